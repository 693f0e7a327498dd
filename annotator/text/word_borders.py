"""In scripts without spaces any run of characters can be spotted. ICU's dictionaries tell which are no words."""

import re
from itertools import accumulate

from xlexica.annotator.mentions import Mention

SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer
HAN = "\u3400-\u9fff"
# A longer match is no accident, even if the dictionary lacks the name and cuts it wrongly.
SHORT = re.compile(f"(?P<letters>[{SOUTHEAST_ASIAN}]{{1,7}})|[{HAN}]{{2,3}}")
REACH = 30  # characters on each side, from which the words are told


def whole_words(text: str, mentions: list[Mention]) -> list[Mention]:
    """Without the mentions that cut a word. In Chinese a name may start or end a longer word, but not straddle two."""
    return [
        mention
        for mention in mentions
        if not (found := SHORT.fullmatch(text, mention.start, mention.end)) or _is_whole(text, found)
    ]


def _is_whole(text: str, found: re.Match[str]) -> bool:
    from icu4py.breakers import WordBreaker

    (start, end), first = found.span(), max(found.start() - REACH, 0)
    borders = set(accumulate(map(len, WordBreaker(text[first : end + REACH], "und")), initial=first))
    return {start, end} <= borders or (not found["letters"] and borders.isdisjoint(range(start + 1, end)))

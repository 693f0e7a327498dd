"""In scripts without spaces any run of characters can be spotted. ICU's dictionaries tell which are no words."""

import re
from functools import lru_cache, partial
from itertools import accumulate

from xlexica.annotator.mentions import Mention

SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer
HAN = "\u3400-\u9fff"
# A longer match is no accident, even if the dictionary lacks the name and cuts it wrongly.
SHORT = re.compile(f"(?P<letters>[{SOUTHEAST_ASIAN}]{{1,7}})|[{HAN}]{{2,3}}")
BLOCK, REACH = 500, 40  # characters: cut into words at once, and read on each side of those


def whole_words(text: str, mentions: list[Mention]) -> list[Mention]:
    """Without the mentions that cut a word. In Chinese a name may start or end a longer word, but not straddle two."""
    borders = lru_cache(1)(partial(_borders, text))
    return [
        mention
        for mention in mentions
        if not (found := SHORT.fullmatch(text, mention.start, mention.end))
        or _is_whole(found, borders(mention.start // BLOCK))
    ]


def _borders(text: str, block: int) -> set[int]:
    from icu4py.breakers import WordBreaker

    first = max(block * BLOCK - REACH, 0)
    return set(accumulate(map(len, WordBreaker(text[first : (block + 1) * BLOCK + REACH], "und")), initial=first))


def _is_whole(found: re.Match[str], borders: set[int]) -> bool:
    start, end = found.span()
    return {start, end} <= borders or (not found["letters"] and borders.isdisjoint(range(start + 1, end)))

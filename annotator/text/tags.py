"""Reads a post as a person would: addresses are no words, and `#NewZealand` or `@new_zealand` are two."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from typing import NamedTuple

# Searching for a few signs is many times faster than searching for what may stand before them.
HINT = re.compile(r"[@#]|/(?:/|(?<=\.[a-z]{2}/)|(?<=\.[a-z]{3}/))|\.(?<=www\.)")
LONGEST_HOST = 64
ADDRESS_OR_TAG = re.compile(
    rf"""(?<![A-Za-z0-9.+-])(?:
        (?:[A-Za-z]{{3,8}}://|www\.|[a-z0-9.-]{{1,{LONGEST_HOST}}}\.[a-z]{{2,3}}/)[^\s<>"\u2e80-\uffff]*
        |[A-Za-z0-9._+-]{{1,{LONGEST_HOST}}}@[A-Za-z0-9-]+\.[A-Za-z0-9.-]*[A-Za-z]
    )|(?<![\w&])[@\#](?P<tag>[^\W\d]\w{{0,63}})""",
    re.X,
)
SHORTEST_WORD = 2


class PlainText(NamedTuple):
    text: str
    added: list[int]  # the offsets in the written text before which a character was put, in order

    def forth(self, start: int, end: int) -> tuple[int, int]:
        """A span of the written text in this one."""
        return start + bisect_right(self.added, start), end + bisect_left(self.added, end)

    def back(self, offset: int) -> int:
        return offset - bisect_left(range(len(self.added)), offset, key=lambda number: self.added[number] + number)


def plain_text(text: str, popularity: Callable[[list[str]], list[int]], blank_addresses: bool) -> PlainText:
    """`popularity` says how much the wiki links each of some phrases, or -1 if it does not know it."""
    pieces, added, done = [], [], 0
    for found in _addresses_and_tags(text):
        if tag := found["tag"]:
            start, cuts = found.start("tag"), _cuts(tag, popularity)
            words = (tag[low:high] for low, high in zip([0, *cuts], [*cuts, len(tag)], strict=True))
            # The comma keeps the tag apart from a capitalised word after it.
            pieces += [text[done:start], " ".join(words).replace("_", " "), ","]
            added += [start + cut for cut in (*cuts, len(tag))]
            done = found.end()
        elif blank_addresses:
            pieces += [text[done : found.start()], "…".ljust(len(found[0]))]
            done = found.end()
    return PlainText("".join((*pieces, text[done:])) if pieces else text, added)


def _addresses_and_tags(text: str) -> Iterator[re.Match[str]]:
    done = 0
    while hint := HINT.search(text, done):
        if not (found := ADDRESS_OR_TAG.search(text, max(hint.start() - LONGEST_HOST - 4, done))):
            return
        yield found
        done = found.end()


def _cuts(tag: str, popularity: Callable[[list[str]], list[int]]) -> list[int]:
    """Where the tag's words part: nowhere if the wiki knows it whole, else at its capitals, or into a known pair."""
    places = range(SHORTEST_WORD, len(tag) - SHORTEST_WORD + 1)
    whole, *pairs = popularity([tag, *(f"{tag[:place]} {tag[place:]}" for place in places)])
    if whole >= max([0, *pairs]):
        return []
    if max(pairs, default=-1) >= 0:
        return [places[pairs.index(max(pairs))]]
    return [
        place
        for place in range(1, len(tag))
        if (tag[place].isupper() and (tag[place - 1].islower() or tag[place + 1 : place + 2].islower()))
        or (tag[place].isdigit() and tag[place - 1].isalpha())
    ]

"""Reads a post as a person would: addresses are no words, and `#NewZealand` or `@new_zealand` are two."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

from xlexica.annotator.mentions import Mention
from xlexica.annotator.text.edits import Edit

# Searching for one sign is many times faster than searching for what may stand before it, or for any of several.
HINTS = tuple(map(re.compile, ("@", "#", r"/(?:/|(?<=\.[a-z]{2}/)|(?<=\.[a-z]{3}/))", r"www\.")))
LONGEST_HOST = 64
ADDRESS_OR_TAG = re.compile(
    rf"""(?<![A-Za-z0-9.+-])(?:
        (?:[A-Za-z]{{3,8}}://|www\.|[a-z0-9.-]{{1,{LONGEST_HOST}}}\.[a-z]{{2,3}}/)[^\s<>"\u2e80-\uffff]*
        |[A-Za-z0-9._+-]{{1,{LONGEST_HOST}}}@[A-Za-z0-9-]+\.[A-Za-z0-9.-]*[A-Za-z]
        |RT(?=\ @)  # a retweet's mark
    )|(?<![\w&])[@\#](?P<tag>[^\W\d]\w{{0,63}})""",
    re.X,
)
SHORTEST_WORD = 2


def read_tags(popularity: Callable[[list[str]], list[int]], blank_addresses: bool, text: str) -> Iterator[Edit]:
    """`popularity` says how much the wiki links each of some phrases, or -1 if it does not know it."""
    for found in _addresses_and_tags(text):
        if tag := found["tag"]:
            start, cuts = found.start("tag"), _cuts(tag, popularity)
            for place, letter in enumerate(tag):
                if place in cuts or letter == "_":
                    yield Edit(start + place, start + place + (letter == "_"), " ")
            yield Edit(found.end(), found.end(), ",")  # it keeps the tag apart from a capitalised word after it
        elif blank_addresses:
            yield Edit(*found.span(), "…")


def without_unknown_tags(text: str, mentions: list[Mention]) -> list[Mention]:
    """Any words make a tag, so only an entity shows that they are a name."""
    edges = [edge for found in _addresses_and_tags(text) for edge in found.span()]
    return [each for each in mentions if each.article is not None or bisect_right(edges, each.start) % 2 == 0]


def _addresses_and_tags(text: str) -> Iterator[re.Match[str]]:
    done = 0
    for hint in sorted(found.start() for pattern in HINTS for found in pattern.finditer(text)):
        while hint >= done:
            if not (found := ADDRESS_OR_TAG.search(text, max(hint - LONGEST_HOST - 4, done))):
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

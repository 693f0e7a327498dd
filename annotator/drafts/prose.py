"""The running text of a page, and where each of its characters stands in the wikitext."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from xlexica.annotator.drafts import markup

LINK = re.compile(r"\[\[(?P<target>[^\[\]{}<>|\n]*)(?:\|(?P<anchor>[^\[\]{}<>|]*))?\]\]")
PREFIXED = re.compile(r":?[^:]+:\S")  # as a file, a category or another wiki's page is
INLINE = re.compile(r"(?P<quotes>'{2,})|(?P<reference>&#?\w{1,31};)|(?P<line>\n)")
BOLD = (3, 4, 5)  # apostrophes
SYNTAX = re.compile(r"[\[\]{}<>|\n]")


class Piece(NamedTuple):
    """Some of the prose, and where it stands in the wikitext."""

    text: str
    start: int
    end: int
    free: bool = True  # a link may go around it
    bold: bool = False
    target: str | None = None  # of the link that it is


class Prose:
    """Templates, notes, tables, headings and files are no part of it. A link shows its anchor."""

    def __init__(self, wikitext: str) -> None:
        self.wikitext = wikitext
        self.pieces = [piece for piece in _with_emphasis(_pieces(wikitext)) if piece.text]
        self.text = "".join(piece.text for piece in self.pieces)
        self.places = [0, *accumulate(len(piece.text) for piece in self.pieces)]

    def bold_names(self) -> list[str]:
        """The first paragraph that has bold words gives the subject's names so."""
        marked = "".join(piece.text if piece.bold or piece.text == "\n" else "\0" for piece in self.pieces)
        paragraphs = ([*filter(None, map(str.strip, line.split("\0")))] for line in marked.split("\n"))
        return next(filter(None, paragraphs), [])

    def free_range(self, start: int, end: int) -> tuple[int, int] | None:
        """Where these characters of the prose are in the wikitext, if a link may go around them."""
        first, last = (bisect_right(self.places, place) - 1 for place in (start, end - 1))
        pieces = self.pieces[first : last + 1]
        if any(piece.bold or not piece.free for piece in pieces) or any(a.end != b.start for a, b in pairwise(pieces)):
            return None
        start, end = pieces[0].start + start - self.places[first], pieces[-1].end - (self.places[last + 1] - end)
        beside = self.wikitext[start - 1 : start] + self.wikitext[end : end + 1]
        return None if SYNTAX.search(self.wikitext, start, end) or "[" in beside or "]" in beside else (start, end)


def _pieces(wikitext: str) -> Iterator[Piece | int]:
    """A number stands for a run of so many apostrophes."""
    place = 0
    for start, end in (*markup.outermost(wikitext), (len(wikitext), len(wikitext))):
        for found in INLINE.finditer(wikitext, place, start):
            yield Piece(wikitext[place : found.start()], place, found.start())
            yield len(found[0]) if found["quotes"] else Piece(html.unescape(found[0]), *found.span())
            place = found.end()
        yield Piece(wikitext[place:start], place, start)
        if (link := LINK.fullmatch(wikitext, start, end)) and not PREFIXED.match(link["target"]):
            anchor = html.unescape(link["anchor"] or link["target"]).replace("''", "")
            yield Piece(anchor, start, end, free=False, target=html.unescape(link["target"]).partition("#")[0])
        elif start < end and not wikitext.startswith("<!--", start):
            yield Piece("\n" if wikitext[start] == "=" else " ", start, end, free=False)
        place = end


def _with_emphasis(pieces: Iterator[Piece | int]) -> Iterator[Piece]:
    bold = False
    for piece in pieces:
        if isinstance(piece, int):
            bold ^= piece in BOLD
        else:
            bold &= piece.text != "\n"
            yield piece._replace(bold=True) if bold else piece

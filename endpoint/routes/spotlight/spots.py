"""The XML in which a client gives its own spots: `<annotation text="…"><surfaceForm name="…" offset="7"/>…`."""

import re
from bisect import bisect_left
from urllib.parse import unquote_plus

from lxml import etree

from xlexica.runtime.errors import LexicaError

FORM_ENCODED = re.compile(r"[\w.*+%-]*", re.ASCII)
ASTRAL = re.compile("[\U00010000-\U0010ffff]")
SHAPE = '<annotation text="I love Bern."><surfaceForm name="Bern" offset="7"/></annotation>'


class Utf16:
    """Converts a text's offsets between code points and Java's UTF-16 code units."""

    def __init__(self, text: str) -> None:
        self.points = [match.start() for match in ASTRAL.finditer(text)]
        self.units = [start + before for before, start in enumerate(self.points)]

    def to_units(self, offset: int) -> int:
        return offset + bisect_left(self.points, offset)

    def to_points(self, offset: int) -> int:
        return offset - bisect_left(self.units, offset)


def read_spots(xml: str) -> tuple[str, list[tuple[int, int]]]:
    """The text and its spans. Clients count and encode in different ways; the names show which one this is."""
    try:
        parser = etree.XMLParser(resolve_entities=False, encoding="utf-8")
        root = etree.fromstring(xml.strip().encode(), parser)
        text = root.attrib["text"]
        spots = [(each.attrib["name"], int(each.attrib["offset"])) for each in root.iter("surfaceForm")]
    except (etree.XMLSyntaxError, KeyError, ValueError):
        raise LexicaError(f"`text` must be XML such as {SHAPE}") from None
    if FORM_ENCODED.fullmatch(text):  # GERBIL encodes the text a second time, and other clients the names too
        decoded = [(unquote_plus(name), offset) for name, offset in spots]
        if spans := located(unquote_plus(text), spots) or located(unquote_plus(text), decoded):
            return unquote_plus(text), spans
    if (spans := located(text, spots)) is None:
        raise LexicaError("a surfaceForm's `name` is not what `text` has at its `offset`")
    return text, spans


def located(text: str, spots: list[tuple[str, int]]) -> list[tuple[int, int]] | None:
    for to_points in (int, Utf16(text).to_points):
        starts = [(name, to_points(offset)) for name, offset in spots]
        if all(name and name == name.strip() and start >= 0 and text.startswith(name, start) for name, start in starts):
            return [(start, start + len(name)) for name, start in starts]
    return None

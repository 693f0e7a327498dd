"""A web page as blocks of visible text, each piece of which knows its node, so that links can be put in place."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from xlexica.annotator.formats.html import LINK_STYLE
from xlexica.annotator.pages.limits import check_limits
from xlexica.annotator.request import Annotation

UNREAD = {
    "script", "style", "template", "noscript", "noembed", "noframes", "iframe", "object", "svg", "math", "canvas",
    "audio", "video", "select", "datalist", "textarea", "button", "rt", "rp", "rtc", "title", "xmp",
    "plaintext",
}  # fmt: skip
BLOCKS = {
    "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "dialog", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hgroup", "hr",
    "legend", "li", "main", "menu", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul",
}  # fmt: skip
CODE = {"code", "kbd", "samp"}
# They part words although they are not blocks: "Bern<sup>1</sup>" is not "Bern1".
GAPS = {"br", "img", "input", "sup", "button", "select", "svg"}
HIDDEN = re.compile(r"display\s*:\s*none", re.I)
# A break within Chinese or Japanese stays, since there it is no space.
LINE_BREAKS = re.compile(r"(?<=[\u2e80-\u9fff])([ \t]*+\n[ \t]*+)(?=[\u2e80-\u9fff])|[\n\r\f]")
XHTML = "http://www.w3.org/1999/xhtml"
SELF_CLOSED = re.compile(r"<(script|style|title|textarea|iframe)\b[^<>]*+(?<=/)>")  # in HTML, these run on


def _unwrapped(gap: re.Match[str]) -> str:
    return gap[1] or " "


class Piece(NamedTuple):
    """A text node that may take links, and where its text starts in the page's."""

    node: LexborNode
    start: int
    text: str


@dataclass
class Block:
    start: int
    end: int = 0
    linked: int = 0  # characters inside the page's own links


@dataclass
class Region:
    """A block-level element and the blocks inside it."""

    tag: str
    attributes: dict[str, str | None]
    blocks: range = field(default=range(0))


class WebPage:
    def __init__(self, source: str) -> None:
        if XHTML in source[:2000]:
            source = SELF_CLOSED.sub(r"\g<0></\1>", source)
        check_limits(source)
        self.tree = LexborHTMLParser(source.removeprefix("\ufeff"), options=LexborDocumentOptions.WO_EVENTS)
        self._empty_anchors()
        self.pieces: list[Piece] = []
        self.blocks = [Block(0)]
        self.regions: list[Region] = []
        self._parts: list[str] = []
        self._length = 0
        if self.tree.body:
            self._read(self.tree.body)
        self.blocks[-1].end = self._length
        self.text = "".join(self._parts)

    def _empty_anchors(self) -> None:
        """Old pages wrap text in <a name>, inside which no link can go."""
        for anchor in self.tree.css("a[name]:not([href])"):
            mark = self.tree.create_node("a")
            mark.attrs["name"] = anchor.attributes["name"]
            anchor.insert_before(mark, move=True)
            anchor.unwrap(delete_empty=True)

    def _read(self, body: LexborNode) -> None:
        # An entry is a node with its state (in a link, closed to links, preformatted), or a region that ends there.
        stack: list[tuple[LexborNode | Region | None, bool, bool, bool]] = [(body.first_child, False, False, False)]
        while stack:
            node, in_link, closed, preformatted = stack.pop()
            if isinstance(node, Region):
                node.blocks = range(node.blocks.start, self._break())
                continue
            while node is not None and (tag := node.tag or "-")[0] == "-":
                text = node.text_content if tag == "-text" else None
                if text and not (text.isspace() and node.parent and node.parent.tag == "ruby"):
                    if not closed and not text.isspace():
                        self.pieces.append(Piece(node, self._length, text))
                    if in_link:
                        self.blocks[-1].linked += len(" ".join(text.split()))
                    self._add(text if preformatted else LINE_BREAKS.sub(_unwrapped, text))
                node = node.next
            if node is None:
                continue
            stack.append((node.next, in_link, closed, preformatted))
            attributes = node.attributes
            if tag in GAPS:
                self._add("\n" if tag == "br" else " ")
            if tag in UNREAD or "hidden" in attributes or HIDDEN.search(attributes.get("style") or ""):
                continue
            if tag in BLOCKS:
                self.regions.append(Region(tag, attributes, range(self._break(), 0)))
                stack.append((self.regions[-1], False, False, False))
            in_link = in_link or (tag == "a" and "href" in attributes)
            stack.append((node.first_child, in_link, closed or tag == "a" or tag in CODE, preformatted or tag == "pre"))

    def _add(self, text: str) -> None:
        self._parts.append(text)
        self._length += len(text)

    def _break(self) -> int:
        """End the current block unless it is empty, and return the number of the next."""
        if self.blocks[-1].start < self._length:
            self.blocks[-1].end = self._length
            self._add("\n\n")
            self.blocks.append(Block(self._length))
        return len(self.blocks) - 1

    def insert(self, annotations: Iterable[Annotation]) -> None:
        """Link mentions of `text`. One that crosses tags gets a link in each node; one that touches a link, none."""
        links: dict[int, list[tuple[int, int, Annotation]]] = {}
        starts = [piece.start for piece in self.pieces]
        for annotation in annotations:
            first, last = max(bisect_right(starts, annotation.start) - 1, 0), bisect_left(starts, annotation.end)
            cuts = [
                (number, max(annotation.start - piece.start, 0), annotation.end - piece.start)
                for number, piece in enumerate(self.pieces[first:last], first)
            ]
            covered = "".join(self.pieces[number].text[start:end] for number, start, end in cuts)
            if "".join(covered.split()) == "".join(annotation.text.split()):
                for number, start, end in cuts:
                    links.setdefault(number, []).append((start, end, annotation))
        for number, spans in links.items():
            node, _, text = self.pieces[number]
            done = 0
            for start, end, annotation in spans:
                node.insert_before(text[done:start])
                node.insert_before(self._link(text[start:end], annotation), move=True)
                done = end
            node.replace_with(text[done:])

    def _link(self, text: str, annotation: Annotation) -> LexborNode:
        link = self.tree.create_node("a")
        attributes = link.attrs
        attributes["class"], attributes["href"], attributes["title"] = "xlexica", annotation.iri, annotation.title
        attributes["data-confidence"], attributes["style"] = str(annotation.confidence), LINK_STYLE
        link.insert_child(text)
        return link

"""Joins the passages of each page into its plain text, with single gaps, and notes where passages and anchors lie."""

from typing import Any, NamedTuple

import numpy as np

from xlexica.lexica_builder.wikitext.marks import ANCHOR_END, ANCHOR_START, DROPPED, PARAGRAPH, PASSAGE
from xlexica.lexica_builder.wikitext.utf8 import character, is_space, starts_character
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, tight

NONE, SPACE, LINE, EMPTY_LINE = range(4)  # of the gaps between two characters, the widest stays
# The bytes of a passage or an anchor within the chunk, and its code points within the page.
SPAN = np.dtype([(name, np.int32) for name in ("start", "end", "first", "last")])
_INVISIBLE = tuple(map(ord, f"{DROPPED}\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\N{LRM}\N{RLM}\N{BYTE ORDER MARK}"))
# Bytes that start no gap, mark or invisible character.
_ORDINARY = np.array([byte > ord(" ") and byte not in (0xC2, 0xE2, 0xE3, 0xEF) for byte in range(256)])


class Layout(NamedTuple):
    text: Array
    passages: Array  # of SPAN
    anchors: Array


def lay_out(text: Array, pages: Array, anchors: int) -> Layout:
    """`pages` has the page of each passage."""
    room = np.empty(2 * len(text), np.uint8)  # a PARAGRAPH becomes two bytes
    layout = Layout(room, np.zeros(len(pages), SPAN), np.zeros(anchors, SPAN))
    return layout._replace(text=room[: _fill(text, pages, *layout)])


@tight
def _fill(text: Array, pages: Array, plain: Array, passages: Array, anchors: Array) -> int:
    """`size` counts the bytes written to `plain`, and `length` the code points of the page."""
    size = length = anchor = 0
    at = 1
    for passage in range(len(pages)):
        if passage and pages[passage] != pages[passage - 1]:
            length = 0
        # A span starts with its first visible character, if it has one.
        gap, passage_waits, anchor_waits = EMPTY_LINE, True, False
        _begin(passages[passage], size, length)
        while text[at] != ord(PASSAGE):
            code, following = character(text, at)
            if is_space(code) or code == ord("\n") or code == ord(PARAGRAPH):
                gap = _widened(gap, code)
            elif code == ord(ANCHOR_START):
                _begin(anchors[anchor], size, length)
                anchor_waits = True
            elif code == ord(ANCHOR_END):
                _end(anchors[anchor], size, length)
                anchor, anchor_waits = anchor + 1, False
            elif code not in _INVISIBLE:
                width = _write_gap(plain, size, gap) if length else 0
                size, length = size + width, length + width
                if passage_waits:
                    _begin(passages[passage], size, length)
                if anchor_waits:
                    _begin(anchors[anchor], size, length)
                gap, passage_waits, anchor_waits = NONE, False, False
                following, copied = _copy_words(text, at, following, plain, size)
                size, length = size + following - at, length + copied
            at = following
        _end(passages[passage], size, length)
        at += 1
    return size


@inlined
def _begin(span: Any, size: int, length: int) -> None:
    span.start, span.first = size, length


@inlined
def _end(span: Any, size: int, length: int) -> None:
    span.end, span.last = size, length


@inlined
def _widened(gap: int, code: int) -> int:
    if is_space(code):
        return max(gap, SPACE)
    return LINE if code == ord("\n") and gap < LINE else EMPTY_LINE


@inlined
def _write_gap(plain: Array, size: int, gap: int) -> int:
    """Returns the number of characters."""
    width = 2 if gap == EMPTY_LINE else int(gap != NONE)
    for at in range(size, size + width):
        plain[at] = ord(" ") if gap == SPACE else ord("\n")
    return width


@inlined
def _copy_words(text: Array, at: int, following: int, plain: Array, size: int) -> tuple[int, int]:
    """Copy up to `following`, and on while only single spaces part ordinary bytes. Returns the end, and the length."""
    length = 0
    while at < following or _ORDINARY[text[at + (text[at] == ord(" "))]]:
        plain[size] = text[at]
        size, length, at = size + 1, length + starts_character(text[at]), at + 1
    return at, length

"""Joins the passages of each page into its plain text, with single gaps, and notes where passages and anchors lie."""

from typing import NamedTuple

import numpy as np

from xlexica.lexica_builder.wikitext.marks import ANCHOR_END, ANCHOR_START, DROPPED, PARAGRAPH, PASSAGE
from xlexica.lexica_builder.wikitext.utf8 import character, is_space
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import tight

NONE, SPACE, LINE, EMPTY_LINE = range(4)  # of the gaps between two characters, the widest stays
START, END, FIRST, LAST = range(4)  # a span's bytes within the chunk, and its code points within the page
_INVISIBLE = (ord(DROPPED), 0xAD, 0x200B, 0x200E, 0x200F, 0xFEFF)
# Bytes that start no gap, mark or invisible character.
_ORDINARY = np.array([byte > ord(" ") and byte not in (0xC2, 0xE2, 0xE3, 0xEF) for byte in range(256)])


class Layout(NamedTuple):
    text: Array
    passages: Array  # a span in each row
    anchors: Array


def lay_out(text: Array, pages: Array, anchors: int) -> Layout:
    """`pages` has the page of each passage."""
    room = np.empty(2 * len(text), np.uint8)  # a PARAGRAPH becomes two bytes
    layout = Layout(room, np.zeros((len(pages), 4), np.int32), np.zeros((anchors, 4), np.int32))
    return layout._replace(text=room[: _fill(text, pages, *layout)])


@tight
def _fill(text: Array, pages: Array, plain: Array, passages: Array, anchors: Array) -> int:
    size = length = anchor = 0
    at = 1
    for passage in range(len(pages)):
        if passage and pages[passage] != pages[passage - 1]:
            length = 0
        # A span starts with its first visible character, if it has one.
        gap, passage_waits, anchor_waits = EMPTY_LINE, True, False
        passages[passage, START], passages[passage, FIRST] = size, length
        while text[at] != ord(PASSAGE):
            code, following = character(text, at)
            if is_space(code):
                gap = max(gap, SPACE)
            elif code == ord("\n") or code == ord(PARAGRAPH):
                gap = LINE if code == ord("\n") and gap < LINE else EMPTY_LINE
            elif code == ord(ANCHOR_START):
                anchors[anchor, START], anchors[anchor, FIRST], anchor_waits = size, length, True
            elif code == ord(ANCHOR_END):
                anchors[anchor, END], anchors[anchor, LAST], anchor_waits = size, length, False
                anchor += 1
            elif code not in _INVISIBLE:
                for _ in range((gap + 1) // 2 if length else 0):
                    plain[size] = ord(" ") if gap == SPACE else ord("\n")
                    size, length = size + 1, length + 1
                if passage_waits:
                    passages[passage, START], passages[passage, FIRST] = size, length
                if anchor_waits:
                    anchors[anchor, START], anchors[anchor, FIRST] = size, length
                gap, passage_waits, anchor_waits = NONE, False, False
                while _ORDINARY[text[at + (text[at] == ord(" "))]] or at < following:
                    plain[size] = text[at]
                    size, length, at = size + 1, length + (text[at] & 0xC0 != 0x80), at + 1
            at = max(at, following)
        passages[passage, END], passages[passage, LAST] = size, length
        at += 1
    return size

"""Finds the links in passages, and leaves of each what a reader sees, with marks around the anchors."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from xlexica.lexica_builder.inputs.editions import LAST_LETTER
from xlexica.lexica_builder.wikitext.marks import ANCHOR_END, ANCHOR_START, DROPPED, PASSAGE
from xlexica.lexica_builder.wikitext.utf8 import byte_class, character, skip, starts_character
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, tight

# For an edition that is not in our table: the small letters of alphabets, and the scripts that have no capitals.
ANY_TRAIL = (
    "".join(c for c in map(chr, range(0x61, 0x590)) if c.islower()) + "א-תء-يپ-ە\u0900-\u0963\u0980-\u0dffა-ჰẠ-ỹ"
)
LONGEST_PREFIX = 60  # bytes; a prefix is a particle, so a longer run of letters is not searched to its start
_IN_TARGET, _NO_BRACKET, _BEFORE_NAME = byte_class(r"[^\[\]|\n]"), byte_class(r"[^\[\]]"), byte_class("[ :]")


class Wikilinks(NamedTuple):
    passage: Array
    target: Array  # where it starts, after the brackets
    pipe: Array  # where it ends: at the pipe, or at `close`
    close: Array  # where the closing brackets are


@cache
def letters(members: str) -> Array:
    """For each code point up to LAST_LETTER, whether it is in the character class."""
    table = np.zeros(LAST_LETTER + 1, bool)
    if members:
        table[[*map(ord, re.findall(f"[{members}]", "".join(map(chr, range(ord(" "), len(table))))))]] = True
    table[ord("[")] = False  # whatever a siteinfo file says, an anchor ends before the next link
    return table


@kernel
def find(text: Array) -> Wikilinks:
    room = len(text) // len("[[a]]") + 1
    passages, targets = np.empty(room, np.int32), np.empty(room, np.int32)
    pipes, closes = np.empty(room, np.int32), np.empty(room, np.int32)
    count, passage, at = 0, -1, 0
    while at < len(text):
        passage += text[at] == ord(PASSAGE)
        if text[at] == ord("[") and text[at + 1] == ord("[") and text[at - 1] != ord("["):
            pipe = skip(text, at + 2, _IN_TARGET)
            close = _label_end(text, pipe) if text[pipe] == ord("|") else pipe
            if pipe > at + 2 and text[close] == ord("]") and text[close + 1] == ord("]"):
                passages[count], targets[count], pipes[count], closes[count] = passage, at + 2, pipe, close
                count, at = count + 1, close
        at += 1
    return Wikilinks(passages[:count], targets[:count], pipes[:count], closes[:count])


@inlined
def _label_end(text: Array, at: int) -> int:
    """The first double bracket, where the one that closes a single bracket does not count."""
    inside = False
    while True:
        at = skip(text, at, _NO_BRACKET)
        closing = inside and text[at] == ord("]")
        if text[at] == ord(PASSAGE) or (text[at + 1] == text[at] and not closing):
            return at
        inside, at = text[at] == ord("["), at + 1


@tight
def mark(
    text: Array, links: Wikilinks, shown: Array, anchored: Array, trail: Array, prefix: Array, entries: Array
) -> None:
    """Rewrite `text` in place, and note in `entries` which links are the first of a list item."""
    done = 1
    for link in range(len(shown)):
        start, pipe, close = links.target[link] - len("[["), links.pipe[link], links.close[link]
        end = close + len("]]")
        entries[link] = _opens_list_item(text, start, done)
        label, label_end = (pipe + 1, close) if pipe + 1 < close else (skip(text, start + 2, _BEFORE_NAME), pipe)
        for at in range(start, end):
            if not (shown[link] and label <= at < label_end):
                text[at] = ord(DROPPED)
            elif anchored[link] and text[at] == ord("\n"):
                text[at] = ord(" ")
        done = _mark_anchor(text, start, end, done, trail, prefix) if anchored[link] else end


@inlined
def _opens_list_item(text: Array, start: int, done: int) -> bool:
    """Whether the line of `start` is a list item that begins after `done`, where the link before ended."""
    line = start
    while line > done and text[line - 1] != ord("\n"):
        line -= 1
    return line > done and (text[line] == ord("*") or text[line] == ord("#"))


@inlined
def _mark_anchor(text: Array, start: int, end: int, done: int, trail: Array, prefix: Array) -> int:
    """The letters that join the anchor move over a bracket, which makes room for the marks. Returns where it ends."""
    first = _prefix_start(text, start, max(done, start - LONGEST_PREFIX), prefix)
    last = _trail_end(text, end, trail) - 1
    for at in range(start, first, -1):
        text[at] = text[at - 1]
    for at in range(end - 1, last):
        text[at] = text[at + 1]
    text[first], text[last] = ord(ANCHOR_START), ord(ANCHOR_END)
    return last + 1


@inlined
def _prefix_start(text: Array, start: int, earliest: int, prefix: Array) -> int:
    for at in range(start - 1, earliest - 1, -1):
        if starts_character(text[at]):
            if not prefix[min(character(text, at)[0], LAST_LETTER)]:
                break
            start = at
    return start


@inlined
def _trail_end(text: Array, at: int, trail: Array) -> int:
    """Catalan's trail takes an apostrophe, but not the two that end italics."""
    while True:
        code, following = character(text, at)
        if not trail[min(code, LAST_LETTER)] or (code == ord("'") and text[following] == code):
            return at
        at = following

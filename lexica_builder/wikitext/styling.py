"""Blanks out what only changes how text looks (headings, lists, quotes, HTML), URLs, and unmatched brackets."""

import numpy as np

from xlexica.lexica_builder.wikitext.marks import DROPPED, PARAGRAPH
from xlexica.lexica_builder.wikitext.utf8 import byte_class, character, is_space, skip
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, tight

BLOCK_TAGS = """p div li ul ol dl dd dt table tbody tr td th caption blockquote center poem hr h1 h2 h3 h4 h5 h6
    references"""
INLINE_TAGS = """a b i u s q big small sub sup span font em strong strike del ins code tt kbd samp var cite abbr dfn bdi
    bdo mark time data wbr ruby rb rt rp noinclude onlyinclude includeonly section ref nowiki pre gallery math img
    translate languages tvar"""
_LEFT_BY = {"br": " "} | dict.fromkeys(BLOCK_TAGS.split(), PARAGRAPH) | dict.fromkeys(INLINE_TAGS.split(), DROPPED)
# A short name of letters and digits is a number to the base 36, whatever its case; 12 digits fit into 63 bits.
_BASE, _LONGEST_NAME = 36, 12
_TAG_NAMES = np.array([int(name, _BASE) for name in _LEFT_BY])
_TAG_LEAVES = np.array([ord(left) for left in _LEFT_BY.values()])
_DIGITS = np.array([int(chr(byte), _BASE) if chr(byte).isalnum() else 0 for byte in range(128)])
_HTTP, _HTTPS, _FTP, _IRC, _MAILTO = (int(scheme, _BASE) for scheme in ("http", "https", "ftp", "irc", "mailto"))

_SYNTAX, _NAME = byte_class(r"[\n<\[\]{}:'_]"), byte_class(r"[^\W_]")
_IN_LINE, _BLANK, _GONE = byte_class("."), byte_class(r"[ \t\x05]"), byte_class(r"\x05")
_EQUALS, _BULLET, _DASH, _QUOTE = byte_class("="), byte_class("[*#:;]"), byte_class("-"), byte_class("'")
_AFTER_NAME, _IN_TAG = byte_class(r"[\s/\\.>]"), byte_class(r"[^<>\x01\x02]")
_IN_URL, _IN_ADDRESS = byte_class(r'[^\s\[\]<>"|{}\x00-\x08]'), byte_class(r"[^\s\[\]\x00-\x08]")
_IN_LABEL, _IN_TARGET = byte_class(r"[^\[\]\n]"), byte_class(r"[^\[\]|\n\x01\x02]")
_SUP, _DIGIT, _EXPONENT = (
    int("sup", _BASE),
    byte_class(r"\d"),
    byte_class(r"[\d\xe2&-]"),
)  # the minus sign, in three ways
_CAPITAL = byte_class(r"[A-Z\x80-\xff]")


@tight
def blank(text: Array) -> None:
    """Each rule returns where its markup ends, or `at` if there is none."""
    at = 0
    while at < len(text):
        byte, start, end, left = text[at], at, at, ord(DROPPED)
        if not _SYNTAX[byte]:
            at += 1
            continue
        if byte == ord("\n"):
            end, left = _line_mark(text, at), ord(PARAGRAPH)
        elif byte == ord("<"):
            end, left = _tag(text, at)
        elif byte == ord(":"):
            start, end = _url(text, at)
        elif text[at + 1] != byte:
            end = _external_link(text, at) if byte == ord("[") else at
        elif byte == ord("'"):
            end = skip(text, at, _QUOTE)
            start += end - at == len("''''")  # an apostrophe before bold text
        elif byte == ord("_"):
            end = _switch(text, at)
        else:
            pipe = skip(text, at + 2, _IN_TARGET) if byte == ord("[") else at
            end = pipe + 1 if text[pipe] == ord("|") else at + 2
        for place in range(start, end):
            text[place] = left if place == start else ord(DROPPED)
        at = max(end, at + 1)


@inlined
def _line_mark(text: Array, at: int) -> int:
    """The start of a list item, a rule or a heading, whose end it blanks."""
    first = skip(text, at + 1, _GONE)
    if text[first] == ord("="):
        title, end = skip(text, first, _EQUALS), skip(text, first, _IN_LINE)
        while _BLANK[text[end - 1]]:
            end -= 1
        if end == title or text[end - 1] != ord("="):
            return at
        while text[end - 1] == ord("="):
            end -= 1
            text[end] = ord(PARAGRAPH)
        return title
    first = skip(text, first, _BLANK)
    if _BULLET[text[first]]:
        return skip(text, first, _BULLET)
    return skip(text, first, _DASH) if skip(text, first, _DASH) - first >= len("----") else at


@inlined
def _name(text: Array, start: int, end: int) -> int:
    if end - start > _LONGEST_NAME or text[start] == ord("0"):
        return 0
    number = 0
    for at in range(start, end):
        number = number * _BASE + _DIGITS[text[at]]
    return number


@inlined
def _tag(text: Array, at: int) -> tuple[int, int]:
    """Also returns what the tag leaves."""
    start = at + 1 + (text[at + 1] == ord("/"))
    name_end = skip(text, start, _NAME)
    name, end = _name(text, start, name_end), skip(text, name_end, _IN_TAG)
    if _AFTER_NAME[text[name_end]] and text[end] == ord(">"):
        if name == _SUP and start == at + 1 and _DIGIT[text[at - 1]] and _EXPONENT[text[end + 1]]:
            return end + 1, ord("^")  # or ten to the 80th would be 1080
        for tag in range(len(_TAG_NAMES)):
            if _TAG_NAMES[tag] == name:
                return end + 1, _TAG_LEAVES[tag]
    return at, 0


@inlined
def _url(text: Array, colon: int) -> tuple[int, int]:
    start = colon - len("http") - (text[colon - 1] == ord("s"))
    if start > 0 and text[colon + 1] == ord("/") and text[colon + 2] == ord("/") and skip(text, start, _NAME) == colon:
        scheme = _name(text, start, colon)
        if scheme in (_HTTP, _HTTPS):
            return start, _address_end(text, colon, _IN_URL)
    return colon, colon


@inlined
def _address_end(text: Array, at: int, among: Array) -> int:
    while among[text[at]] and not is_space(character(text, at)[0]):
        at = character(text, at)[1]
    return at


@inlined
def _external_link(text: Array, at: int) -> int:
    """[URL label] leaves its label."""
    after = skip(text, at + 1, _NAME)
    scheme = _name(text, at + 1, after)
    known = text[after] == ord(":") and scheme in (_HTTP, _HTTPS, _FTP, _IRC, _MAILTO)
    slashes = text[after + known] == ord("/") and text[after + known + 1] == ord("/")
    if (known or after == at + 1) and (slashes or scheme == _MAILTO):
        label = _address_end(text, after, _IN_ADDRESS)
        close = skip(text, label, _IN_LABEL)
        if text[close] == ord("]"):
            text[close] = ord(DROPPED)
            return label + (text[label] == ord(" "))
    return at


@inlined
def _switch(text: Array, at: int) -> int:
    """Such as __NOTOC__, in any script."""
    end = at + 1
    while text[end] == ord("_") and _CAPITAL[text[end + 1]]:
        end = skip(text, end + 1, _CAPITAL)
    closed = text[end] == ord("_") and text[end + 1] == ord("_")
    return end + len("__") if end > at + len("__X") and closed else at

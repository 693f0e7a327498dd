"""Tokens, keys and spellings: the one definition of which phrases count as the same.

A phrase's *key* ignores letter case, Unicode composition, width, Han variants, the kind of apostrophe, and whether a
hyphen or a space parts two words. Its *spelling* ignores only composition and the amount of white space. Scripts
without spaces have one token per character, so spotting needs no word segmenter.

Kernels work on arrays of code points, whose positions are Python's string offsets.
"""

import unicodedata
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, tight

# Kinds of character and of token. From LETTER on they make words.
BREAK, SPACE, DASH, SIGN, MARK, LETTER, KATAKANA, SYLLABLE = range(8)
# What lies between a token and the one before it. No phrase crosses a PARAGRAPH.
TOUCHING, SPACED, PARAGRAPH = range(3)

BASE = np.uint64(0x9E3779B97F4A7C15)
BLANK = np.uint64(ord(" "))
DOT_ABOVE, FIRST_CJK, HANGUL = 0x307, 0x2E80, (0xAC00, 0xD7A3)
OPENING_BYTES = 18


class Characters(NamedTuple):
    """Facts by code point; scripts/characters.py writes them."""

    kind: Array
    upper: Array
    digit: Array
    folded_offsets: Array
    folded: Array
    decomposed_offsets: Array
    decomposed: Array


class Tokens(NamedTuple):
    start: Array
    end: Array
    kind: Array
    gap: Array
    hash: Array  # of the token's key
    scale: Array  # BASE to the power of the key's length, which lets hashes be joined


def _load_characters() -> Characters:
    with np.load(Path(__file__).with_name("characters.npz")) as table:
        columns = [table["kind"], table["upper"], table["digit"]]
        for name in ("folded", "decomposed"):
            lengths = table[f"{name}_lengths"]
            columns.append(np.concatenate(([0], np.cumsum(lengths, dtype=np.int32))).astype(np.uint32))
            columns.append((np.repeat(np.arange(len(lengths)), lengths) + table[f"{name}_shifts"]).astype(np.uint32))
    return Characters(*columns)


CHARACTERS = _load_characters()


def code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def joined(texts: list[str]) -> tuple[Array, Array]:
    """The code points of all texts in one array, and the offsets between them."""
    offsets = np.zeros(len(texts) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, texts), np.int64, len(texts)), out=offsets[1:])
    return code_points("".join(texts)), offsets


def keys(phrases: list[str]) -> list[str]:
    """The keys of phrases, as `xl:key` gives them."""
    lines = _key_lines(CHARACTERS, *joined(phrases)).tobytes().decode("utf-32-le", "surrogatepass")
    return [unicodedata.normalize("NFC", line) for line in lines.split("\n")[:-1]]


def key(phrase: str) -> str:
    return keys([phrase])[0]


def key_opening(key: str) -> str | None:
    """The start of a long key, as `xl:keyOpening` gives it."""
    encoded = key.encode(errors="surrogatepass")
    return encoded[:OPENING_BYTES].decode(errors="ignore") if len(encoded) > OPENING_BYTES else None


@inlined
def tabled(characters: Characters, code: int) -> int:
    """The row of the character table for a code point. Those past its end are all signs."""
    return code if code < len(characters.kind) else 0xFFFD


@inlined
def _is_silent(text: Array, position: int) -> bool:
    """The dot of a decomposed İ, which folds to a plain i."""
    return text[position] == DOT_ABOVE and position > 0 and (text[position - 1] | 0x20) == ord("i")


@inlined
def _wraps(kind: int, code: int) -> bool:
    """Chinese and Japanese are wrapped within words, so a line break between such characters is no space."""
    return kind >= KATAKANA and code >= FIRST_CJK and not HANGUL[0] <= code <= HANGUL[1]


@kernel
def empty_tokens(size: int) -> Tokens:
    return Tokens(
        np.empty(size, np.int32),
        np.empty(size, np.int32),
        np.empty(size, np.uint8),
        np.empty(size, np.uint8),
        np.empty(size, np.uint64),
        np.empty(size, np.uint64),
    )


@tight
def tokenize_into(characters: Characters, text: Array, tokens: Tokens) -> int:
    """Fill `tokens`, which has room for one per character, and return their number."""
    kinds, offsets, folded = characters.kind, characters.folded_offsets, characters.folded
    size, count, position, gap, newlines = len(text), 0, 0, PARAGRAPH, 0
    while position < size:
        kind = kinds[tabled(characters, text[position])]
        between_words = (
            kind == DASH
            and gap == TOUCHING
            and tokens.kind[count - 1] == LETTER
            and position + 1 < size
            and kinds[tabled(characters, text[position + 1])] == LETTER
        )
        if kind <= SPACE or between_words or (kind == MARK and gap != TOUCHING):
            newlines += kind == BREAK
            gap = max(gap, PARAGRAPH if newlines > 1 else SPACED)
            position += 1
            continue
        if newlines == 1 and gap == SPACED and _wraps(kind, text[position]):
            gap = TOUCHING if _wraps(tokens.kind[count - 1], text[tokens.start[count - 1]]) else SPACED
        start, value, scale = position, np.uint64(0), np.uint64(1)
        while True:
            code = tabled(characters, text[position])
            if not _is_silent(text, position):
                for part in range(offsets[code], offsets[code + 1]):
                    value = value * BASE + np.uint64(folded[part])
                    scale *= BASE
            position += 1
            if position == size:
                break
            following = kinds[tabled(characters, text[position])]
            if following != MARK and (following != kind or not LETTER <= kind <= KATAKANA):
                break
        tokens.start[count], tokens.end[count], tokens.kind[count] = start, position, kind
        tokens.gap[count], tokens.hash[count], tokens.scale[count] = gap, value, scale
        count, gap, newlines = count + 1, TOUCHING, 0
    return count


@kernel
def tokenize(characters: Characters, text: Array) -> Tokens:
    t = empty_tokens(len(text))
    n = tokenize_into(characters, text, t)
    return Tokens(t.start[:n], t.end[:n], t.kind[:n], t.gap[:n], t.hash[:n], t.scale[:n])


@inlined
def extend(value: np.uint64, tokens: Tokens, token: int) -> np.uint64:
    """The hash of a phrase's key, given the hash of the key without this last token."""
    if tokens.gap[token] != TOUCHING:
        value = value * BASE + BLANK
    return value * tokens.scale[token] + tokens.hash[token]


@tight
def spelling(characters: Characters, text: Array, start: int, end: int) -> np.uint64:
    """The hash of text[start:end] as it is spelt."""
    value, after_blank = np.uint64(0), False
    for position in range(start, end):
        code = tabled(characters, text[position])
        blank = characters.kind[code] <= SPACE
        if blank:
            value = value if after_blank else value * BASE + BLANK
        elif code != text[position]:
            value = value * BASE + np.uint64(text[position])
        else:
            for part in range(characters.decomposed_offsets[code], characters.decomposed_offsets[code + 1]):
                value = value * BASE + np.uint64(characters.decomposed[part])
        after_blank = blank
    return value


@kernel
def spellings(characters: Characters, text: Array, offsets: Array) -> Array:
    values = np.empty(len(offsets) - 1, np.uint64)
    for row in range(len(values)):
        values[row] = spelling(characters, text, offsets[row], offsets[row + 1])
    return values


@kernel
def longest(offsets: Array) -> int:
    size = 0
    for row in range(len(offsets) - 1):
        size = max(size, offsets[row + 1] - offsets[row])
    return size


@kernel
def _key_lines(characters: Characters, text: Array, offsets: Array) -> Array:
    starts, room = characters.folded_offsets, len(text) + len(offsets)
    for code in text:
        room += starts[tabled(characters, code) + 1] - starts[tabled(characters, code)]
    lines, size, tokens = np.empty(room, np.uint32), 0, empty_tokens(longest(offsets))
    for row in range(len(offsets) - 1):
        phrase = text[offsets[row] : offsets[row + 1]]
        for token in range(tokenize_into(characters, phrase, tokens)):
            if token and tokens.gap[token] != TOUCHING:
                lines[size] = BLANK
                size += 1
            for position in range(tokens.start[token], tokens.end[token]):
                code = tabled(characters, phrase[position])
                if not _is_silent(phrase, position):
                    for part in range(starts[code], starts[code + 1]):
                        lines[size] = characters.folded[part]
                        size += 1
        lines[size] = ord("\n")
        size += 1
    return lines[:size]

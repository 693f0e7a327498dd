"""Many short texts as one table of words."""

from typing import NamedTuple
from zlib import crc32

import numpy as np
import pyarrow as pa

from xlexica.lexica_builder import strings
from xlexica.lexica_store.text import tokens as kinds
from xlexica.lexica_store.text.tokens import BASE, CHARACTERS, tokenize
from xlexica.runtime.arrays import Array

# The shape of a word. That of a sign is its code point, and that of a number DIGITS plus its length.
LOWER, CAPITAL, UPPER, SYLLABLE, DIGITS = range(1, 6)


class Words(NamedTuple):
    row: Array  # of its text
    place: Array  # in that text
    word: Array  # the hash of its key
    shape: Array
    start: Array  # in `text`
    end: Array
    text: Array

    @classmethod
    def of(cls, texts: pa.Array) -> "Words":
        text, offsets = strings.joined(strings.concatenated(texts, "\n\n"))
        tokens = tokenize(CHARACTERS, text)
        firsts = np.searchsorted(tokens.start, offsets)
        row = np.repeat(np.arange(len(texts)), np.diff(firsts))
        first, last = (text[at].clip(max=len(CHARACTERS.kind) - 1) for at in (tokens.start, tokens.end - 1))
        length = tokens.end - tokens.start
        shape = np.where(CHARACTERS.upper[first], np.where(CHARACTERS.upper[last], UPPER, CAPITAL), LOWER)
        shape = np.where(CHARACTERS.digit[first], DIGITS + length.clip(max=5), shape)
        shape = np.where(tokens.kind > kinds.LETTER, SYLLABLE, np.where(tokens.kind < kinds.LETTER, first, shape))
        return cls(row, np.arange(len(row)) - firsts[row], tokens.hash, shape, tokens.start, tokens.end, text)

    def before(self, values: Array) -> Array:
        """The value of the previous word of the same text, or 0."""
        return np.where(self.place > 0, np.roll(values, 1), values.dtype.type(0))

    def after(self, values: Array) -> Array:
        return np.where(np.roll(self.place, -1) > 0, np.roll(values, -1), values.dtype.type(0))

    def so_far(self, marked: Array) -> Array:
        """How many words of its text are marked, up to and with each word."""
        counts = np.cumsum(marked)
        return counts - (counts - marked)[np.arange(len(counts)) - self.place]

    def is_sign(self, signs: str) -> Array:
        return np.isin(self.shape, [*map(ord, signs)])


def mixed(*parts: Array | str) -> Array:
    """One hash for each row of several columns. A string is the same in every row."""
    value = np.zeros(1, np.uint64)
    for part in parts:
        value = (value + (np.uint64(crc32(part.encode())) if isinstance(part, str) else part.astype(np.uint64))) * BASE
        value ^= value >> np.uint64(32)
    return value

"""Tokens as words: their stems, their letter case and where sentences open.

No language has rules of its own. A stem is what remains when the endings that the wiki's anchors add to its titles are
taken off, one after another.
"""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.model import AROUND, SHORT
from xlexica.lexica_store.text.tokens import (
    BASE,
    CHARACTERS,
    LETTER,
    MARK,
    PARAGRAPH,
    SYLLABLE,
    TOUCHING,
    Characters,
    Tokens,
    code_points,
    tabled,
    tokenize,
)
from xlexica.runtime.arrays import Array, HashTable
from xlexica.runtime.hashing import HALF, MIXER, slot
from xlexica.runtime.jit import inlined, kernel

# Shapes of a token. Scripts without letter case are LOWER.
PUNCTUATION, LOWER, CAPITAL, UPPER, NUMBER = range(5)
SHORTEST_STEM = 3
LONGEST_ENDING = 5
LONGEST_WORD = 64
REMEMBERED_STEMS = 512
ACCENTS = (0x300, 0x36F)
FULL_STOPS = tuple(map(ord, ".!?:…。！？؟।"))


class Words(NamedTuple):
    """One row per token."""

    stem: Array  # a hash
    term: Array  # the stem's bucket in the vocabulary, or that of a pair of syllables; 0 for punctuation
    word: Array  # the bucket of the whole word
    shape: Array
    opening: Array  # whether it opens a sentence or a line, where a capital says nothing
    line: Array  # whether it opens a line


class Reading(NamedTuple):
    codes: Array
    tokens: Tokens
    words: Words


class Reader(NamedTuple):
    endings: HashTable
    buckets: int
    recent: Array  # hashes of words and their stems: most words recur, and stemming is the dear part

    @classmethod
    def of(cls, endings: HashTable, buckets: int, remembered: int = REMEMBERED_STEMS) -> "Reader":
        """For one thread. `remembered` is a power of two."""
        return cls(endings, buckets, np.zeros((remembered, 2), np.uint64))

    def read(self, text: str) -> Reading:
        return read(CHARACTERS, self, code_points(text))

    def read_all(self, texts: list[str]) -> tuple[Reading, Array, Array]:
        """Many texts as the paragraphs of one, with the offsets between them in tokens and in code points."""
        starts = np.zeros(len(texts) + 1, np.int64)
        np.cumsum(np.fromiter(map(len, texts), np.int64, len(texts)) + 2, out=starts[1:])
        reading = self.read("\n\n".join(texts))
        return reading, np.searchsorted(reading.tokens.start, starts.astype(np.int32)), starts


@inlined
def bucket(value: np.uint64, buckets: int) -> int:
    """A number from 1 to `buckets - 1`."""
    mixed = ((value ^ (value >> HALF)) * MIXER) >> HALF
    return 1 + np.int64((mixed * np.uint64(buckets - 1)) >> HALF)  # type: ignore[return-value]


@inlined
def plain_letters(characters: Characters, codes: Array, start: int, end: int, letters: Array, size: int) -> int:
    """Append a token's folded letters, without accents, to the `size` that `letters` holds; return the new size."""
    for position in range(start, end):
        code = tabled(characters, codes[position])
        for part in range(characters.folded_offsets[code], characters.folded_offsets[code + 1]):
            letter = characters.folded[part]
            if size < len(letters) and not ACCENTS[0] <= letter <= ACCENTS[1]:
                letters[size] = letter
                size += 1
    return size


@inlined
def _stem(endings: HashTable, letters: Array, size: int) -> np.uint64:
    # A word that has lost one ending keeps a longer stem, or unrelated short words would fall together.
    shortest, cut = SHORTEST_STEM, 1
    while cut:
        cut, ending, scale = 0, np.uint64(0), np.uint64(1)
        for length in range(1, min(LONGEST_ENDING, size - shortest) + 1):
            ending += letters[size - length] * scale
            scale *= BASE
            if endings.numbers[slot(endings, ending)]:
                cut = length
        size, shortest = size - cut, SHORTEST_STEM + 1
    value = np.uint64(0)
    for place in range(size):
        value = value * BASE + letters[place]
    return value


@kernel
def read(characters: Characters, reader: Reader, codes: Array) -> Reading:
    (endings, buckets, recent), tokens = reader, tokenize(characters, codes)
    count = len(tokens.start)
    stems, terms, words = tokens.hash.copy(), np.zeros(count, np.int32), np.zeros(count, np.int32)
    shapes, openings, lines = np.zeros(count, np.uint8), np.zeros(count, np.bool_), np.zeros(count, np.bool_)
    letters, opening = np.empty(LONGEST_WORD, np.uint64), True
    for token in range(count):
        start, end, value = tokens.start[token], tokens.end[token], tokens.hash[token]
        lines[token] = tokens.gap[token] == PARAGRAPH
        for position in range(tokens.end[token - 1] if token else start, start):
            lines[token] |= codes[position] == ord("\n")
        opening = opening or lines[token]
        if tokens.kind[token] < LETTER:
            opening = opening or codes[start] in FULL_STOPS
            continue
        openings[token], opening = opening, False
        capitals, others = 0, 0
        for position in range(start, end):
            code = tabled(characters, codes[position])
            capitals += characters.upper[code]
            others += (not characters.digit[code]) & (characters.kind[code] != MARK)
        others -= capitals
        if characters.digit[tabled(characters, codes[start])]:
            shapes[token] = NUMBER
        else:
            shapes[token] = LOWER + (capitals > 0) + ((capitals > 1) & (others == 0))
        word = bucket(value, buckets)
        if tokens.kind[token] == LETTER and others + capitals:
            seen = word & (len(recent) - 1)
            if recent[seen, 0] != value:
                size = plain_letters(characters, codes, start, end, letters, 0)
                recent[seen, 0], recent[seen, 1] = value, _stem(endings, letters, size)
            stems[token] = recent[seen, 1]
        paired = tokens.gap[token] == TOUCHING and tokens.kind[token] == tokens.kind[token - 1] == SYLLABLE
        words[token] = word
        terms[token] = bucket(stems[token - 1] * BASE + value if paired else stems[token], buckets)
    return Reading(codes, tokens, Words(stems, terms, words, shapes, openings, lines))


@kernel
def stemmed(reading: Reading) -> Tokens:
    """The tokens with their stems for keys, so that the spotter finds inflected phrases."""
    start, end, kind, gap, _, _ = reading.tokens
    return Tokens(start, end, kind, gap, reading.words.stem, np.full(len(start), MIXER))


@kernel
def terms_around(terms: Array, first: Array, after: Array, bounds: Array) -> Array:
    """The AROUND terms on each side of the tokens `first[i]:after[i]`, nearest first, crossing none of `bounds`."""
    around, text = np.zeros((len(first), 2 * AROUND), np.uint16), 0
    for row in range(len(first)):
        while text + 2 < len(bounds) and bounds[text + 1] <= first[row]:
            text += 1
        start, end = max(bounds[text], first[row] - 4 * AROUND), min(bounds[text + 1], after[row] + 4 * AROUND)
        for side in range(2):
            token, count = after[row] if side else first[row] - 1, 0
            while count < AROUND and start <= token < end:
                if terms[token]:
                    around[row, side * AROUND + count] = terms[token] & SHORT
                    count += 1
                token += 2 * side - 1
    return around

"""Tokens as words: their stems, their letter case and where sentences open.

No language has rules of its own. A stem is what remains when the endings that the wiki's anchors add to its titles are
taken off, one after another.
"""

from typing import NamedTuple

import numpy as np

from annotator.model import AROUND, SHORT, Vocabulary
from lexica_store.arrays import Array, HashTable
from lexica_store.hashing import HALF, MIXER, slot
from lexica_store.jit import inlined, kernel
from lexica_store.text import (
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

# Shapes of a token. Scripts without letter case are LOWER.
PUNCTUATION, LOWER, CAPITAL, UPPER, NUMBER = range(5)
SHORTEST_STEM = 3
LONGEST_ENDING = 5
LONGEST_WORD = 64
ACCENTS = (0x300, 0x36F)
FULL_STOPS = tuple(map(ord, ".!?:…。！？؟।"))


class Words(NamedTuple):
    """One row per token."""

    stem: Array  # a hash
    term: Array  # the stem's bucket in the vocabulary, or that of a pair of syllables; 0 for punctuation
    word: Array  # the bucket of the whole word
    shape: Array
    opening: Array  # whether it opens a sentence or a line, where a capital says nothing


class Reading(NamedTuple):
    codes: Array
    tokens: Tokens
    words: Words

    @property
    def stems(self) -> Tokens:
        """The tokens with their stems for keys, so that the spotter finds inflected phrases."""
        return self.tokens._replace(hash=self.words.stem, scale=np.full(len(self.words.stem), MIXER))


class Reader(NamedTuple):
    endings: HashTable
    buckets: int

    @classmethod
    def of(cls, vocabulary: Vocabulary) -> "Reader":
        return cls(vocabulary.endings, len(vocabulary.counts) // 4)

    def read(self, text: str) -> Reading:
        codes = code_points(text)
        tokens = tokenize(CHARACTERS, codes)
        return Reading(codes, tokens, _words(CHARACTERS, self.endings, self.buckets, codes, tokens))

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
def _words(characters: Characters, endings: HashTable, buckets: int, codes: Array, tokens: Tokens) -> Words:
    count = len(tokens.start)
    stems, terms, words = tokens.hash.copy(), np.zeros(count, np.int32), np.zeros(count, np.int32)
    shapes, openings = np.zeros(count, np.uint8), np.zeros(count, np.bool_)
    letters, opening = np.empty(LONGEST_WORD, np.uint64), True
    # Most words recur, and stemming is the dear part.
    recent = np.zeros((1 << 15 if count > 10_000 else 256, 2), np.uint64)
    for token in range(count):
        start, end, value = tokens.start[token], tokens.end[token], tokens.hash[token]
        opening = opening or tokens.gap[token] == PARAGRAPH or codes[start - 1] == ord("\n")
        if tokens.kind[token] < LETTER:
            opening = opening or codes[start] in FULL_STOPS
            continue
        openings[token], opening = opening, False
        capitals, others = 0, 0
        for position in range(start, end):
            code = tabled(characters, codes[position])
            if characters.upper[code]:
                capitals += 1
            elif not characters.digit[code] and characters.kind[code] != MARK:
                others += 1
        if characters.digit[tabled(characters, codes[start])]:
            shapes[token] = NUMBER
        else:
            shapes[token] = LOWER if not capitals else UPPER if capitals > 1 and not others else CAPITAL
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
    return Words(stems, terms, words, shapes, openings)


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

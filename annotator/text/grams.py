"""Phrases as sets of character n-grams, to find and compare titles that a mention does not quite spell."""

import numpy as np

from xlexica.annotator.model import SIGNATURE
from xlexica.annotator.text.words import CAPITAL, LONGEST_WORD, UPPER, Reading, bucket, plain_letters
from xlexica.lexica_store.text.tokens import BASE, LETTER, Characters
from xlexica.runtime.arrays import Array
from xlexica.runtime.bits import count_bits
from xlexica.runtime.jit import inlined, kernel

LONGEST_PHRASE = 12  # tokens; the rest are ignored
BITS = 64 * SIGNATURE


@kernel
def grams(
    characters: Characters, reading: Reading, first: Array, after: Array, buckets: int
) -> tuple[Array, Array, Array, Array]:
    """Describe the phrases `first[i]:after[i]`, without regard to the order of their words.

    Returns their signatures, which have a bit for each trigram; the hashes of their initials, spelt as one word; and,
    unless `buckets` is 0, the buckets of their stems, 4-grams and initials, with the offsets between phrases.
    """
    codes, tokens, words = reading
    signatures, initials = np.zeros((len(first), SIGNATURE), np.uint64), np.zeros(len(first), np.uint64)
    room = 0
    for row in range(len(first) if buckets else 0):
        if after[row] > first[row]:
            room += 2 * min(tokens.end[after[row] - 1] - tokens.start[first[row]], LONGEST_PHRASE * LONGEST_WORD) + 1
    found, offsets, size = np.empty(room, np.int32), np.zeros(len(first) + 1, np.int64), 0
    letters = np.zeros(LONGEST_WORD, np.uint64)
    for row in range(len(first)):
        capitals = 0
        for token in range(first[row], min(after[row], first[row] + LONGEST_PHRASE)):
            if tokens.kind[token] < LETTER:
                continue
            count = plain_letters(characters, codes, tokens.start[token], tokens.end[token], letters, 0)
            if CAPITAL <= words.shape[token] <= UPPER:
                initials[row] = initials[row] * BASE + letters[0]
                capitals += 1
            a = b = c = np.uint64(0)
            for place in range(count + 1):
                letter = letters[place] if place < count else np.uint64(0)
                trigram = (b * BASE + c) * BASE + letter
                bit = bucket(trigram, BITS + 1) - 1
                signatures[row, bit >> 6] |= np.uint64(1) << np.uint64(bit & 63)
                if size < room and (place > 1 or place == count):
                    found[size] = bucket(words.stem[token] if place == count else trigram * BASE + a, buckets)
                    size += 1
                a, b, c = b, c, letter
        if capitals < 2:
            initials[row] = 0
        elif size < room:
            found[size] = bucket(initials[row], buckets)
            size += 1
        offsets[row + 1] = size
    return signatures, initials, found[:size], offsets


@inlined
def overlap(phrases: Array, phrase: int, titles: Array, article: int) -> tuple[float, float]:
    """The share of a phrase's trigrams that a title has, and the share of those of its head that the phrase has."""
    own, in_title, head, in_head = 0, 0, 0, 0
    for word in range(SIGNATURE):
        bits, place = phrases[phrase, word], 2 * SIGNATURE * article + word
        own += count_bits(bits)
        in_title += count_bits(bits & titles[place])
        head += count_bits(titles[place + SIGNATURE])
        in_head += count_bits(bits & titles[place + SIGNATURE])
    return in_title / max(own, 1), in_head / max(head, 1)

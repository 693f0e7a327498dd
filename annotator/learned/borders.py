"""How readily editors start a link after a word, end one before it, or take it into one."""

import numpy as np

from xlexica.annotator.text.words import Reading, bucket
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel

# Words share so many rows. Row 0 stands for the start or end of a line.
ROWS = 1 << 15
BEFORE, AFTER, INSIDE, SEEN = range(4)
USUAL_SIGHTINGS = 10  # that each word is given, so that a rare one says little
SCALE = 16  # of the logarithms, which are stored as bytes


@inlined
def word_row(reading: Reading, token: int) -> int:
    return bucket(reading.tokens.hash[token], ROWS)


@inlined
def row_beside(reading: Reading, token: int, step: int) -> int:
    """The row of the word before a token (-1) or after it (1)."""
    later = max(token, token + step)
    if later == len(reading.tokens.start) or reading.words.line[later]:
        return 0
    return word_row(reading, token + step)


@kernel
def count(reading: Reading, firsts: Array, afters: Array) -> Array:
    """By row and place, the sightings in a text whose links are the tokens `firsts[i]:afters[i]`."""
    counts = np.zeros((ROWS, 4), np.int64)
    for token in range(len(reading.tokens.start)):
        counts[word_row(reading, token), SEEN] += 1
        counts[0, SEEN] += reading.words.line[token]
    for link in range(len(firsts)):
        if firsts[link] < afters[link]:
            counts[row_beside(reading, firsts[link], -1), BEFORE] += 1
            counts[row_beside(reading, afters[link] - 1, 1), AFTER] += 1
        for token in range(firsts[link], afters[link]):
            counts[word_row(reading, token), INSIDE] += 1
    return counts


def ratios(counts: Array) -> Array:
    """For each row and each of the three places, how much more often than usual the word stands there."""
    usual = (counts[:, :SEEN].sum(axis=0) + 1) / (counts[:, SEEN].sum() + 1)
    times = (counts[:, :SEEN] / usual + USUAL_SIGHTINGS) / (counts[:, SEEN:] + USUAL_SIGHTINGS)
    return np.clip(SCALE * np.log(times), -127, 127).round().astype(np.int8).ravel()


@inlined
def ratio(borders: Array, row: int, place: int) -> float:
    return borders[SEEN * row + place] / SCALE

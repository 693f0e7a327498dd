"""Keeping the best few of many: inside kernels, by rows of a sparse matrix, and among overlapping spans."""

import numpy as np

from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, tight


@inlined
def offer(items: Array, scores: Array, item: int, score: float) -> None:
    """Put an item into a list kept best first, if it beats the last. The earlier of equals stays ahead."""
    place = len(scores) - 1
    if score > scores[place]:
        while place > 0 and score > scores[place - 1]:
            items[place], scores[place] = items[place - 1], scores[place - 1]
            place -= 1
        items[place], scores[place] = item, score


@kernel
def best_of_rows(offsets: Array, scores: Array, keep: int) -> tuple[Array, Array]:
    """The positions of each row's `keep` highest positive scores, best first, and the new offsets between rows."""
    kept, kept_offsets = np.empty(len(scores), np.int64), np.zeros(len(offsets), np.int64)
    items, best, size = np.empty(keep, np.int64), np.zeros(keep), 0
    for row in range(len(offsets) - 1):
        count = min(keep, offsets[row + 1] - offsets[row])
        if count:
            top = best[:count]
            for position in range(offsets[row], offsets[row + 1]):
                offer(items, top, position, scores[position])
            for place in range(count):
                kept[size] = items[place]
                size += best[place] > 0
                best[place] = 0
        kept_offsets[row + 1] = size
    return kept[:size], kept_offsets


def without_overlaps(starts: Array, ends: Array, ranks: Array, length: int) -> Array:
    """The rows of the spans that no higher one displaces, in order. The earlier of equals wins; rank 0 never does."""
    ranked, kept = ranks.nonzero()[0], np.zeros(len(ranks), np.bool_)
    _take_in_turn(starts, ends, ranked[(-ranks[ranked]).argsort(kind="stable")], np.zeros(length, np.bool_), kept)
    return kept.nonzero()[0]


@tight
def _take_in_turn(starts: Array, ends: Array, rows: Array, taken: Array, kept: Array) -> None:
    for row in rows:
        kept[row] = True
        for position in range(starts[row], ends[row]):
            kept[row] &= not taken[position]
        for position in range(starts[row], ends[row] if kept[row] else 0):
            taken[position] = True


def best(offsets: Array, scores: Array, keep: int) -> tuple[Array, Array]:
    """`best_of_rows` for arrays of any type, compiled once."""
    return best_of_rows(offsets.astype(np.int64, copy=False), scores.astype(np.float32, copy=False), keep)

"""Trains linear models over hashed clues, one example at a time."""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from xlexica.annotator.learned.tagger.linear import WIDTH, add_scores, row_for
from xlexica.annotator.model import TYPES
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import tight

SLIGHT = 0.01  # an error that is not worth a step; most examples have no more
SPELLING_RATE, CONTEXT_RATE = 0.2, 0.15
EPOCHS, BATCH = 2, 256


class Descent(NamedTuple):
    weights: Array
    squares: Array  # of all their gradients so far
    rate: float

    @classmethod
    def of(cls, rows: int, rate: float) -> "Descent":
        return cls(np.zeros(rows * WIDTH, np.float32), np.ones(rows * WIDTH, np.float32), rate)


@tight
def step(descent: Descent, clues: Array, errors: Array) -> None:
    weights, squares, rate = descent
    for example in range(len(clues)):
        for score in range(WIDTH):
            error = errors[example, score]
            for column in range(clues.shape[1] if abs(error) > SLIGHT else 0):
                place = row_for(clues[example, column], column, len(weights) // WIDTH) * WIDTH + score
                squares[place] += error * error
                weights[place] -= rate * error / np.sqrt(squares[place])


def scores_of(weights: Array, clues: Array) -> Array:
    scores = np.zeros((len(clues), WIDTH), np.float32)
    add_scores(weights, clues, scores)
    return scores


def shuffled_batches(examples: int) -> list[Array]:
    return np.array_split(np.random.default_rng(0).permutation(examples), examples // BATCH + 1)


def fit_types(rows: int, spelling: Array, context: Array, kinds: Array) -> tuple[Array, Array]:
    """The weights by spelling and by context, for names that have a row of clues of each.

    Context is learnt as if all types were equally common. Spelling is learnt as what must be added to it, from the
    scores that each name's context had before it was learnt from.
    """
    by_spelling, by_context = Descent.of(rows, SPELLING_RATE), Descent.of(rows, CONTEXT_RATE)
    right, prior = np.eye(TYPES, dtype=np.float32)[kinds], np.log1p(np.bincount(kinds, minlength=TYPES), dtype="f4")
    batches = shuffled_batches(len(kinds))
    unseen = np.zeros_like(right)
    for batch in batches:
        unseen[batch] = scores = scores_of(by_context.weights, context[batch])
        step(by_context, context[batch], softmax(scores + prior, axis=1) - right[batch])
    for batch in batches * EPOCHS:
        scores = scores_of(by_spelling.weights, spelling[batch]) + unseen[batch]
        step(by_spelling, spelling[batch], softmax(scores, axis=1) - right[batch])
    return by_spelling.weights, by_context.weights

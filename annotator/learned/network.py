"""A small neural network with a direct path from input to output. It starts as a hand-set linear model."""

from typing import NamedTuple

import numpy as np

from lexica_store.arrays import Array

# Products of this many rows stay on the calling thread in BLAS, and each row's result depends on no other row.
BLOCK = 32


def blocks(features: Array) -> Array:
    """A matrix with one row per example, as zero-padded blocks of rows."""
    count, width = features.shape
    padded = np.zeros((count + -count % BLOCK, width), np.float32)
    padded[:count] = features
    return padded.reshape(-1, BLOCK, width)


class Network(NamedTuple):
    """The first feature is always 1. The matrices are stored flat."""

    direct: Array  # [feature]
    first: Array  # [feature, unit]
    second: Array  # [unit, unit]
    output: Array  # [unit]

    def layers(self, rows: Array) -> tuple[Array, Array, Array]:
        """Both hidden layers and the logits, for blocks of rows."""
        lower = rows @ self.first.reshape(len(self.direct), -1)
        np.maximum(lower, 0, out=lower)
        upper = lower @ self.second.reshape(-1, len(self.output))
        np.maximum(upper, 0, out=upper)
        return lower, upper, rows @ self.direct + upper @ self.output

    def __call__(self, features: Array) -> Array:
        return self.layers(blocks(features))[2].ravel()[: len(features)]


def sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def shares(logits: Array, groups: Array) -> Array:
    """A softmax within each group, which also holds the choice of nothing, with logit 0."""
    odds = np.exp(np.minimum(logits, 60, dtype=np.float64))
    return odds / (np.bincount(groups, odds) + 1)[groups]

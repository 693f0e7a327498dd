"""Fits a `Network` by Adam, to choose one row of each group, or none."""

import tempfile
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from xlexica.annotator.learned.network import BLOCK, Network, forward, shares
from xlexica.runtime.arrays import Array

UNITS = (32, 16)
RATE, DECAY = 0.01, 0.5
# Most rows are plainly wrong. One that was less likely than this when last seen is drawn that much less often, but at
# least so often, and weighs more for it.
LIKELY, LEAST_DRAW = 0.05, 0.1
MOST_ROWS = 1_000_000


class Examples(NamedTuple):
    features: Array  # [row, feature]
    groups: Array  # by row, ascending from 0
    right: Array
    pairs: Array  # a number for the row's document and article

    @classmethod
    def join(cls, parts: Iterable["Examples"], scratch: Path) -> "Examples":
        """The parts that fit into MOST_ROWS. Their features take up to half a gigabyte, so they are mapped."""
        size, groups, rest = 0, 0, []
        with tempfile.TemporaryFile(dir=scratch) as file:
            for part in parts:
                if 0 < len(part.groups) <= MOST_ROWS - size:
                    file.write(np.ascontiguousarray(part.features, np.float32).data)
                    rest.append((part.groups + groups, part.right, part.pairs))
                    size, groups = size + len(part.groups), groups + int(part.groups[-1]) + 1
            if not size:
                return cls(*np.empty((len(cls._fields), 0)))
            features = np.asarray(np.memmap(file, np.float32, "r")).reshape(size, -1)
        return cls(features, *map(np.concatenate, zip(*rest, strict=True)))


def linear(direct: Array) -> Network:
    """A network with no hidden part."""
    return Network(direct, np.zeros(len(direct), np.float32), np.zeros(1, np.float32), np.zeros(1, np.float32))


def fit(examples: Examples, importance: Array, start: Array, epochs: int, batch_rows: int) -> Network:
    """Begin from the linear `start`. The seed is fixed and a block is too small for BLAS to split, so runs agree."""
    random, width = np.random.default_rng(0), len(start)
    sample = examples.features[:: len(examples.groups) // 20_000 + 1]
    mean, scale = sample.mean(axis=0), sample.std(axis=0)
    # A feature that never varies here is hidden from the network, which could learn nothing about it.
    scale = np.where(scale > 1e-4, 1 / np.maximum(scale, 0.2), 0).astype(np.float32)
    mean[0], scale[0] = 0, 1
    bases = np.einsum("rf,f->r", examples.features, start)
    chances, count = shares(bases, examples.groups), -(-len(bases) // batch_rows)

    sizes = np.cumsum([width, width * UNITS[0], UNITS[0] * UNITS[1], UNITS[1]])
    weights, gradient, momentum, variance = np.zeros((4, sizes[-1]), np.float32)
    network, slopes = (Network(*np.split(flat, sizes[:-1])) for flat in (weights, gradient))
    network.first[:] = random.normal(0, width**-0.5, len(network.first))
    network.second[:] = random.normal(0, UNITS[0] ** -0.5, len(network.second))
    network.output[:] = random.normal(0, 0.05, UNITS[1])
    batches = _batches(examples, importance, chances, epochs, count, random)
    for step, (chosen, groups, row_weights) in enumerate(batches, start=1):
        rows, lower, upper, logits = forward(network, (examples.features.take(chosen, axis=0) - mean) * scale)
        chances[chosen] = seen = shares(logits + bases[chosen], groups)
        errors = np.zeros((len(rows), 1, BLOCK), np.float32)
        errors.ravel()[: len(chosen)] = (seen - examples.right[chosen]) * row_weights
        at_upper = errors * network.output[:, None] * (upper > 0)
        at_lower = (network.second.reshape(UNITS) @ at_upper) * (lower > 0)
        for slope, inputs, outputs in zip(
            slopes, (rows, rows, lower, upper), (errors, at_lower, at_upper, errors), strict=True
        ):
            slope[:] = (inputs @ outputs.transpose(0, 2, 1)).sum(axis=0).ravel()
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient * gradient - variance)
        rate = RATE * min(step / 20, 1 - (step - 1) / (epochs * count))
        weights -= rate * (momentum / (np.sqrt(variance / (1 - 0.99**step)) + 1e-4) + DECAY * weights)

    # Fold the scaling into the weights, with the shift in those of the constant feature.
    folded = []
    for layer in (network.direct.reshape(width, 1), network.first.reshape(width, -1)):
        folded.append(layer * scale[:, None])
        folded[-1][0] -= mean @ folded[-1]
    return Network(folded[0].ravel() + start, folded[1].ravel(), network.second, network.output)


def _batches(
    examples: Examples, importance: Array, chances: Array, epochs: int, count: int, random: np.random.Generator
) -> Iterator[tuple[Array, Array, Array]]:
    """Rows, their groups counted from 0, and their weights. Each epoch draws by the `chances` as they then are."""
    total = examples.groups[-1] + 1
    for _ in range(epochs):
        draws = np.where(examples.right, 1, np.clip(chances / LIKELY, LEAST_DRAW, 1))
        rows = np.flatnonzero(random.random(len(draws)) < draws)
        groups, rows = np.divmod(np.sort(random.permutation(total)[examples.groups[rows]] << 32 | rows), 1 << 32)
        firsts, weights = np.arange(count + 1) * total // count, importance[rows] / draws[rows]
        for first, (low, high) in zip(firsts.tolist(), pairwise(groups.searchsorted(firsts).tolist()), strict=False):
            yield rows[low:high], groups[low:high] - first, weights[low:high]

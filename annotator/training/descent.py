"""Fits a `Network` by Adam, to choose one row of each group, or none."""

from typing import Any, NamedTuple

import numpy as np

from annotator.learned.network import Network, blocks, shares
from lexica_store.arrays import Array

UNITS = (48, 24)
RATE, DECAY = 0.01, 0.1


class Examples(NamedTuple):
    features: Array  # [row, feature]
    sizes: Array  # of the groups, whose rows are adjacent
    right: Array  # by row
    weights: Array  # by group

    @classmethod
    def join(cls, parts: list["Examples"]) -> "Examples":
        return cls(*(np.concatenate(columns) for columns in zip(*parts, strict=True)))


def linear(direct: Array) -> Network:
    """A network with no hidden part."""
    return Network(direct, np.zeros(len(direct), np.float32), np.zeros(1, np.float32), np.zeros(1, np.float32))


def fit(examples: Examples, start: Array, epochs: int, batch_rows: int) -> Network:
    """Begin from the linear model `start`. The seed is fixed and BLAS keeps to one thread, so runs agree."""
    random, width = np.random.default_rng(0), len(start)
    mean, scale = examples.features[::3].mean(axis=0), examples.features[::3].std(axis=0)
    # A feature that never varies here is hidden from the network, which could learn nothing about it.
    scale = np.where(scale > 1e-4, 1 / np.maximum(scale, 0.2), 0).astype(np.float32)
    mean[0], scale[0] = 0, 1
    batches = _batches(examples, start, mean, scale, batch_rows, random)

    sizes = np.cumsum([width, width * UNITS[0], UNITS[0] * UNITS[1], UNITS[1]])
    weights, gradient, momentum, variance = np.zeros((4, sizes[-1]), np.float32)
    network, slopes = (Network(*np.split(flat, sizes[:-1])) for flat in (weights, gradient))
    network.first[:] = random.normal(0, width**-0.5, len(network.first))
    network.second[:] = random.normal(0, UNITS[0] ** -0.5, len(network.second))
    network.output[:] = random.normal(0, 0.05, UNITS[1])
    order = np.concatenate([random.permutation(len(batches)) for _ in range(epochs)]).tolist()
    for step, number in enumerate(order, start=1):
        rows, base, groups, right, row_weights = batches[number]
        lower, upper, logits = network.layers(rows)
        errors = np.zeros((*logits.shape, 1), np.float32)
        errors.ravel()[: len(groups)] = (shares(logits.ravel()[: len(groups)] + base, groups) - right) * row_weights
        at_upper = errors * network.output * (upper > 0)
        at_lower = (at_upper @ network.second.reshape(UNITS).T) * (lower > 0)
        for slope, inputs, outputs in zip(
            slopes, (rows, rows, lower, upper), (errors, at_lower, at_upper, errors), strict=True
        ):
            slope[:] = (inputs.transpose(0, 2, 1) @ outputs).sum(axis=0).ravel()
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient * gradient - variance)
        rate = RATE * min(step / 20, 1 - (step - 1) / len(order))
        weights -= rate * (momentum / (np.sqrt(variance / (1 - 0.99**step)) + 1e-4) + DECAY * weights)

    # Fold the scaling into the weights, with the shift in those of the constant feature.
    folded = []
    for layer in (network.direct.reshape(width, 1), network.first.reshape(width, -1)):
        folded.append(layer * scale[:, None])
        folded[-1][0] -= mean @ folded[-1]
    return Network(folded[0].ravel() + start, folded[1].ravel(), network.second, network.output)


def _batches(
    examples: Examples, start: Array, mean: Array, scale: Array, batch_rows: int, random: np.random.Generator
) -> list[tuple[Array, Array, Any, Array, Array]]:
    order, by_row = random.permutation(len(examples.sizes)), examples.features
    starts, batches = np.cumsum(examples.sizes) - examples.sizes, []
    for chosen in np.array_split(order, -(-len(by_row) // batch_rows)):
        sizes = examples.sizes[chosen]
        groups = np.repeat(np.arange(len(chosen)), sizes)
        rows = (starts[chosen] - np.cumsum(sizes) + sizes)[groups] + np.arange(len(groups))
        features = by_row[rows]
        batches.append(
            (
                blocks((features - mean) * scale),
                (blocks(features) @ start).ravel()[: len(rows)],
                groups,
                examples.right[rows],
                examples.weights[chosen][groups],
            )
        )
    return batches

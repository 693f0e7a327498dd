"""A small neural network with a direct path from input to output. It starts as a hand-set linear model."""

from typing import Annotated, NamedTuple

import numpy as np

from xlexica.runtime.arrays import Array
from xlexica.runtime.bounds import numbers
from xlexica.runtime.jit import inlined, kernel, tight

# Examples go through side by side, in blocks of so many. Each one's result depends on no other.
BLOCK = 64
AT_ONCE = 8  # inputs added while a sum is in a register


class Network(NamedTuple):
    """The first feature is always 1. The matrices are stored flat."""

    direct: Annotated[Array, numbers("f4", per=".features")]
    first: Annotated[Array, numbers("f4", per=(".features", ".lower"), fewest=1)]
    second: Annotated[Array, numbers("f4", per=(".lower", ".upper"))]
    output: Annotated[Array, numbers("f4", per=".upper")]


class Layers(NamedTuple):
    """All but the logits are by block, then by feature or unit, then by example; the last block is padded."""

    inputs: Array
    lower: Array
    upper: Array
    logits: Array


@kernel
def forward(network: Network, features: Array) -> Layers:
    count, width = features.shape
    blocks = (count + BLOCK - 1) // BLOCK
    inputs, logits = np.zeros((blocks, width, BLOCK), np.float32), np.zeros((blocks, 1, BLOCK), np.float32)
    lower = np.zeros((blocks, len(network.first) // width, BLOCK), np.float32)
    upper = np.zeros((blocks, len(network.output), BLOCK), np.float32)
    for block in range(blocks):
        for example in range(min(BLOCK, count - block * BLOCK)):
            for feature in range(width):
                inputs[block, feature, example] = features[block * BLOCK + example, feature]
        _add_layer(network.first, inputs[block], lower[block], np.float32(0))
        _add_layer(network.second, lower[block], upper[block], np.float32(0))
        _add_layer(network.direct, inputs[block], logits[block], np.float32(-np.inf))
        _add_layer(network.output, upper[block], logits[block], np.float32(-np.inf))
    return Layers(inputs, lower, upper, logits.ravel()[:count])


@tight
def _add_layer(weights: Array, inputs: Array, outputs: Array, floor: np.float32) -> None:
    whole = len(inputs) - len(inputs) % AT_ONCE
    for unit in range(len(outputs)):
        for first in range(0, whole, AT_ONCE):
            _add_inputs(weights, inputs, outputs, unit, first, AT_ONCE)
        for first in range(whole, len(inputs)):
            _add_inputs(weights, inputs, outputs, unit, first, 1)
        for example in range(BLOCK):
            outputs[unit, example] = outputs[unit, example] if outputs[unit, example] > floor else floor


@inlined
def _add_inputs(weights: Array, inputs: Array, outputs: Array, unit: int, first: int, count: int) -> None:
    for example in range(BLOCK):
        total = outputs[unit, example]
        for step in range(count):  # unsigned indexes need no check for wrapping around
            weight = weights[np.uint64((first + step) * len(outputs) + unit)]
            total += weight * inputs[np.uint64(first + step), example]
        outputs[unit, example] = total


@kernel
def sigmoid(logits: Array) -> Array:
    chances = np.empty(len(logits))
    for row in range(len(logits)):
        chances[row] = 1 / (1 + np.exp(-np.float64(logits[row])))
    return chances


@kernel
def shares(logits: Array, groups: Array) -> Array:
    """A softmax within each of the ascending groups, which also holds the choice of nothing, with logit 0."""
    odds, totals = np.empty(len(logits)), np.ones(groups[-1] + 1 if len(groups) else 0)
    for row in range(len(logits)):
        odds[row] = np.exp(min(np.float64(logits[row]), 60.0))
        totals[groups[row]] += odds[row]
    for row in range(len(logits)):
        odds[row] /= totals[groups[row]]
    return odds

"""Logistic regression over an entity's views, which teaches itself from the entities that the cues label.

Each step of training hides some views and features. So a category or a word of any language learns the type that a cue
in another view gave, and then labels entities that have no cue (co-training; Blum and Mitchell, 1998).
"""

from typing import NamedTuple

import numpy as np

from xlexica.lexica_builder.types.cues import LABELS, NONE
from xlexica.lexica_builder.types.evidence import FEATURES, Evidence, View
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel

VIEWS, CLASSES = len(View), len(LABELS)
LEAST_VOTES, LEAD = 2, 3  # a seed needs so many votes, and so many times those of any other label
ROUNDS, EPOCHS = 3, 3
LEARNING_RATE = 0.5
DAMPING = 0.1  # keeps the first steps of a rare feature small
VIEW_HIDDEN = 0.5  # the chance that a step of training does not see a view
BALANCE = 0.75  # 0 would draw examples evenly, and 1 labels
UNUSED = 0  # the row of weights that stays 0
TRUSTED = 0.7  # the probability from which an entity becomes an example for the next round


def seeds(votes: Array) -> Array:
    ranked = np.sort(votes)
    return np.where((ranked[:, -1] >= LEAST_VOTES) & (ranked[:, -1] >= LEAD * ranked[:, -2]), votes.argmax(1), NONE)


class Classifier(NamedTuple):
    row_of: Array  # by feature: its row of `weights`
    weights: Array  # by row and label

    def probabilities(self, evidence: Evidence) -> Array:
        return _probabilities(self.weights, evidence.offsets, self.row_of[evidence.features])


def train(evidence: Evidence, seed_labels: Array) -> Classifier:
    """Each round starts afresh and is averaged with those before it, so that an early mistake does not feed itself."""
    # A feature of one entity alone would only learn that entity's label by heart.
    shared = np.bincount(evidence.features, minlength=FEATURES) > 1
    row_of = np.where(shared, np.cumsum(shared), UNUSED).astype(np.int32)
    features, random, labels = row_of[evidence.features], np.random.default_rng(0), seed_labels
    mean = np.zeros((np.count_nonzero(shared) + 1, CLASSES), np.float32)
    for round in range(ROUNDS):
        if round:
            chances = _probabilities(mean, evidence.offsets, features)
            labels = np.where((seed_labels == NONE) & (chances.max(1) > TRUSTED), chances.argmax(1), seed_labels)
        rows, weights = _balanced(labels, random), np.zeros_like(mean)
        shown = random.random((len(rows), VIEWS)) > VIEW_HIDDEN
        descend(weights, evidence.offsets, features, rows, labels[rows], shown)
        mean = (mean + weights) / 2 if round else weights
    return Classifier(row_of, mean)


def _balanced(labels: Array, random: np.random.Generator) -> Array:
    """Examples for one round. Rare labels repeat, since a label's count says more of its cues than of the wiki."""
    rows = np.flatnonzero(labels != NONE)
    draws = np.bincount(labels[rows])[labels[rows]] ** -BALANCE
    return random.choice(rows, EPOCHS * len(rows), p=draws / draws.sum()) if len(rows) else rows


@inlined
def _predict(weights: Array, offsets: Array, features: Array, row: int, shown: Array, chances: Array) -> None:
    """The softmax of the sum over the shown views, each of which is a unit vector."""
    for label in range(CLASSES):
        chances[label] = 0
    for view in range(VIEWS):
        start, stop = offsets[row * VIEWS + view], offsets[row * VIEWS + view + 1]
        value = np.float32(1 / np.sqrt(stop - start))
        for entry in range(start, stop if shown[view] else start):
            for label in range(CLASSES):
                chances[label] += weights[features[entry], label] * value
    top, total = chances[0], np.float32(0)
    for score in chances:
        top = max(top, score)
    for label in range(CLASSES):
        chances[label] = np.exp(chances[label] - top)
        total += chances[label]
    for label in range(CLASSES):
        chances[label] /= total


@kernel
def _probabilities(weights: Array, offsets: Array, features: Array) -> Array:
    chances, shown = np.empty(((len(offsets) - 1) // VIEWS, CLASSES), np.float32), np.ones(VIEWS, np.bool_)
    for row in range(len(chances)):
        _predict(weights, offsets, features, row, shown, chances[row])
    return chances


@kernel
def descend(weights: Array, offsets: Array, features: Array, rows: Array, labels: Array, shown: Array) -> None:
    """One step of AdaGrad for each of `rows`, with one sum of squared gradients a feature."""
    errors, squares = np.empty(CLASSES, np.float32), np.zeros(len(weights), np.float32)
    for step, row in enumerate(rows):
        _predict(weights, offsets, features, row, shown[step], errors)
        errors[labels[step]] -= 1
        squared = np.float32(0)
        for error in errors:
            squared += error * error
        for view in range(VIEWS):
            start, stop = offsets[row * VIEWS + view], offsets[row * VIEWS + view + 1]
            for entry in range(start, stop if shown[step, view] else start):
                feature = features[entry]
                if feature == UNUSED:
                    continue
                squares[feature] += squared / np.float32(stop - start)
                rate = np.float32(LEARNING_RATE / np.sqrt((squares[feature] + DAMPING) * (stop - start)))
                for label in range(CLASSES):
                    weights[feature, label] -= rate * errors[label]

"""The log odds of a pair: a weighted sum of its signals, with weights that held-out seeds correct."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from xlexica.crosslinker.assignment import SIDES, unclaimed

# Rough weights, which serve alone when there are too few seeds to spare any.
PRIOR = {
    "slots": 1.0,
    "best_slot": 1.5,
    "fits": 2.5,
    "neighbours": 1.0,
    "missing": -2.0,
    "roles": 3.0,
    "companions": 2.0,
    "surroundings": 3.0,
    "degree": 0.0,
    "degree_gap": -0.5,
    "names": 14.0,
    "named": -4.0,
    "words": 5.0,
    "bias": -5.0,
}
# Labels may be anything from keys to noise, so their weights give way sooner than those of the structure.
LOOSE = ("names", "named", "words")
STIFFNESS, LOOSE_STIFFNESS = 200.0, 0.05
HIGHEST_SCORE = 200  # whose exponential still fits a float
# Each round starts from the last one's weights, so neither need converge.
RIVALRY_STEPS, FITTING_STEPS = 8, 40


class Choices(NamedTuple):
    """The candidates of both ends of each held-out seed. `rivalry` is the log chance that no other node takes one."""

    signals: np.ndarray
    chooser: np.ndarray
    right: np.ndarray
    rivalry: np.ndarray


def prior() -> np.ndarray:
    return np.array(list(PRIOR.values()), np.float32)


def choices(pairs: np.ndarray, signals: np.ndarray, weights: np.ndarray, held_out: np.ndarray) -> Choices:
    free = unclaimed(pairs[0], pairs[1], signals @ weights, RIVALRY_STEPS)
    parts = []
    for side in SIDES:
        asked = np.flatnonzero(np.isin(pairs[side], held_out[side]))
        order = np.argsort(held_out[side])
        seed = order[np.searchsorted(held_out[side], pairs[side, asked], sorter=order)]
        right = held_out[1 - side, seed] == pairs[1 - side, asked]
        parts.append((signals[asked].astype(np.float64), 2 * seed + side, right, np.log(free[1 - side][asked])))
    return Choices(*map(np.concatenate, zip(*parts, strict=True)))


def fit(asked: Choices, start: np.ndarray) -> np.ndarray:
    """Weights under which each chooser picks its right candidate, or none if that is not among them."""
    signals, chooser, right, rivalry = asked
    stiffness = np.array([LOOSE_STIFFNESS if name in LOOSE else STIFFNESS for name in PRIOR])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = np.minimum(signals @ weights + rivalry, HIGHEST_SCORE)
        odds = np.exp(scores)
        total = 1 + np.bincount(chooser, odds)
        drift = weights - prior()
        value = np.log(total).sum() - scores[right].sum()
        slope = odds / total[chooser] - right
        return value + stiffness @ drift**2, slope @ signals + 2 * stiffness * drift

    return minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": FITTING_STEPS}).x.astype(np.float32)

"""One-to-one assignment over sparse candidate pairs, in which anything may stay unmatched."""

import numpy as np
from numpy.typing import NDArray


def one_to_one(left: NDArray, right: NDArray, scores: NDArray) -> NDArray:
    """Positions of the pairs that remain when the best are taken first, best first. Ties go to the earlier pair."""
    order = np.argsort(-scores, kind="stable")
    taken_left, taken_right, kept = set(), set(), []
    for position, a, b in zip(order.tolist(), left[order].tolist(), right[order].tolist(), strict=True):
        if a not in taken_left and b not in taken_right:
            taken_left.add(a)
            taken_right.add(b)
            kept.append(position)
    return np.array(kept, np.int64)


def match_probabilities(left: NDArray, right: NDArray, log_odds: NDArray, steps: int = 30) -> NDArray:
    """The chance of each pair once rivals compete, given its log odds against leaving both ends unmatched."""
    free_left, free_right = unclaimed(left, right, log_odds, steps)
    odds = _odds(log_odds) * free_left * free_right
    return odds / (1 + odds)


def unclaimed(left: NDArray, right: NDArray, log_odds: NDArray, steps: int) -> tuple[NDArray, NDArray]:
    """For each pair, the chances that no other pair takes its left end, and its right end.

    Belief propagation over matchings: Sinkhorn's scaling with a "no match" option, except that a pair never competes
    with itself, which makes it exact where the candidates form no cycle.
    """
    odds = _odds(log_odds)

    def free(ends: NDArray, claims: NDArray) -> NDArray:
        return 1 / (1 + (np.bincount(ends, claims)[ends] - claims))

    free_right = np.ones_like(odds)
    for _ in range(steps):
        free_right = free(right, odds * free(left, odds * free_right))
    return free(left, odds * free_right), free_right


def _odds(log_odds: NDArray) -> NDArray:
    # Beyond this, taking one claim from a sum of them would leave only rounding error.
    return np.exp(np.clip(log_odds, -30, 30), dtype=np.float64)

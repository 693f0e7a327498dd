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
    """The chance of each pair once rivals compete, given its log odds against leaving both ends unmatched.

    Belief propagation over matchings (Williams and Lau 2014): Sinkhorn's scaling with a "no match" option, except
    that a pair never competes with itself, which makes it exact where the candidates form no cycle.
    """
    odds = np.exp(np.clip(log_odds, -30, 25), dtype=np.float64)
    free_right = np.ones_like(odds)
    for _ in range(steps):
        claims = odds * free_right
        offers = odds / (1 + np.bincount(left, claims)[left] - claims)
        free_right = 1 / (1 + np.bincount(right, offers)[right] - offers)
    claims = odds * free_right
    return claims / (1 + np.bincount(left, claims)[left])

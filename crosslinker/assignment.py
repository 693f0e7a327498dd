"""One-to-one assignment over sparse candidate pairs, in which anything may stay unmatched."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, min_weight_full_bipartite_matching

# Pairs are arrays of two rows, left ids over right ids, and a side is the number of a row.
SIDES = LEFT, RIGHT = 0, 1
BLOCK_PAIRS = 200_000
LIKELY = 0.5  # no two rivals can both have a greater chance
COST_STEPS = 10_000  # whole costs keep the solver from cycling on rounding errors
SUREST = 30  # log odds beyond which taking one claim from a sum of them would leave only rounding error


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


def max_weight_matching(left: NDArray, right: NDArray, chances: NDArray) -> NDArray:
    """Positions of the distinct pairs that, taken one-to-one, are expected to hold the most right ones.

    Likely pairs are taken as they are. The rest is solved in blocks, since the exact solver's time is quadratic.
    """
    likely = np.flatnonzero(chances > LIKELY)
    kept = [likely[one_to_one(left[likely], right[likely], chances[likely])]]
    size = int(max(left.max(initial=0), right.max(initial=0))) + 1
    taken = np.zeros((2, size), bool)

    def still_open(places: NDArray) -> NDArray:
        taken[0, left[kept[-1]]] = taken[1, right[kept[-1]]] = True
        return places[~taken[0, left[places]] & ~taken[1, right[places]]]

    rest = still_open(np.arange(len(left)))
    rivals = csr_array((np.ones(len(rest), bool), (left[rest], size + right[rest])), (2 * size, 2 * size))
    rest = rest[np.argsort(connected_components(rivals, directed=False)[1][left[rest]], kind="stable")]
    for start in range(0, len(rest), BLOCK_PAIRS):
        if len(block := still_open(rest[start : start + BLOCK_PAIRS])):
            kept.append(block[_solve(left[block], right[block], chances[block])])
    return np.concatenate(kept)


def _solve(left: NDArray, right: NDArray, chances: NDArray) -> NDArray:
    rows, columns = (np.unique(ends, return_inverse=True)[1] for ends in (left, right))
    height, width = rows.max() + 1, columns.max() + 1
    # Each row has a column of its own for "no match".
    costs = np.r_[COST_STEPS + 1 - np.round(chances * COST_STEPS), np.full(height, COST_STEPS + 2)]
    places = np.r_[rows, np.arange(height)], np.r_[columns, width + np.arange(height)]
    partner = min_weight_full_bipartite_matching(csr_array((costs, places)))[1]
    return np.flatnonzero(partner[rows] == columns)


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
    return np.exp(np.clip(log_odds, -SUREST, SUREST), dtype=np.float64)

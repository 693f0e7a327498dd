from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from xlexica.crosslinker import assignment
from xlexica.crosslinker.links import Alignment, Link

ENDS = st.tuples(st.integers(0, 3), st.integers(0, 3))


def matchings(pairs):
    for size in range(len(pairs) + 1):
        for chosen in combinations(range(len(pairs)), size):
            if all(len({pairs[place][side] for place in chosen}) == size for side in (0, 1)):
                yield chosen


def test_the_best_pair_is_taken_first():
    kept = assignment.one_to_one(np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1]), np.array([0.8, 0.9, 0.1, 0.85]))
    assert kept.tolist() == [1, 2]


def test_probabilities_are_exact_where_candidates_form_no_cycle():
    pairs, odds = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (3, 3)], np.array([2, 5, 30, 1, 0.5, 0.25])
    weights = {chosen: odds[list(chosen)].prod() for chosen in matchings(pairs)}
    exact = [sum(w for chosen, w in weights.items() if place in chosen) / sum(weights.values()) for place in range(6)]
    assert assignment.match_probabilities(*np.array(pairs).T, np.log(odds)) == pytest.approx(exact)


def test_two_overwhelming_rivals_share_the_chance():
    chances = assignment.match_probabilities(np.array([0, 1]), np.array([0, 0]), np.array([900.0, 900.0]))
    assert chances == pytest.approx([0.5, 0.5])


@given(st.dictionaries(ENDS, st.integers(1, 50), max_size=8))
def test_no_matching_is_heavier(weights):
    pairs, chances = list(weights), np.array(list(weights.values())) / 100
    kept = assignment.max_weight_matching(*np.array(pairs, int).reshape(-1, 2).T, chances)
    assert tuple(sorted(kept)) in set(matchings(pairs))
    assert chances[kept].sum() == pytest.approx(max(chances[list(chosen)].sum() for chosen in matchings(pairs)))


def test_blocks_do_not_take_a_node_twice(monkeypatch):
    monkeypatch.setattr(assignment, "BLOCK_PAIRS", 7)
    left, right = np.divmod(np.arange(36), 6)
    kept = assignment.max_weight_matching(left, right, np.full(36, 1 / 6))
    assert sorted(left[kept]) == sorted(right[kept]) == list(range(6))


def test_the_table_is_sorted_and_its_cells_stay_text():
    links = [Link("=1+1", '"A" B', 0.5, 2, ("One\ttab.", "Two\nlines.")), Link("'s-Hertogenbosch", "-ing", 1.0, 0)]
    assert list(Alignment(links, "learned", 3).rows()) == [
        "left\tright\tconfidence\tround\tmethod\tevidence\n",
        "'s-Hertogenbosch\t_-ing\t1.0000\t0\taccepted\t\n",
        '_=1+1\t_"A" B\t0.5000\t2\tlearned\tOne tab. Two lines.\n',
    ]

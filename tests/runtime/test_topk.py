"""The kernels against sorting in plain Python."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from xlexica.runtime.topk import best, without_overlaps


@given(st.lists(st.lists(st.integers(-1, 4), max_size=6), max_size=5), st.integers(1, 4))
def test_each_rows_best_positive_scores_come_first_and_ties_stay_in_order(rows, keep):
    offsets, scores = np.cumsum([0, *map(len, rows)]), np.array([score for row in rows for score in row])
    kept, kept_offsets = best(offsets, scores, keep)
    for row, found in enumerate(np.split(kept, kept_offsets[1:])[:-1]):
        positive = [place for place in range(offsets[row], offsets[row + 1]) if scores[place] > 0]
        assert found.tolist() == sorted(positive, key=lambda place: -scores[place])[:keep]


@given(st.lists(st.tuples(st.integers(0, 8), st.integers(1, 3), st.integers(0, 3)), max_size=8))
def test_a_span_stays_unless_a_higher_one_that_stays_overlaps_it(spans):
    starts, lengths, ranks = np.array(spans, np.int64).reshape(-1, 3).T.copy()
    kept, taken = [], set()
    for row in sorted(np.flatnonzero(ranks), key=lambda row: -ranks[row]):
        if not taken & (covered := set(range(starts[row], starts[row] + lengths[row]))):
            kept.append(row)
            taken |= covered
    assert without_overlaps(starts, starts + lengths, ranks.astype(float), 12).tolist() == sorted(kept)

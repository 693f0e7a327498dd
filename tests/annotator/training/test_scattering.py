import numpy as np

from xlexica.annotator.training import scattering


def test_rows_reach_their_places_over_many_runs_and_ranges(tmp_path, monkeypatch):
    monkeypatch.setattr(scattering, "RANGE_BYTES", 150)
    order = np.random.default_rng(0).permutation(100)
    flags, pairs = np.zeros(100, bool), np.zeros((100, 2), np.uint16)
    with scattering.scattered(tmp_path, flags, pairs) as put:
        for rows in np.split(order[:90], [0, 1, 40]):
            put(rows, rows >= 0, np.column_stack((rows, 2 * rows)))
    assert np.array_equal(np.flatnonzero(~flags), np.sort(order[90:]))
    assert np.array_equal(pairs, np.outer(np.arange(100) * flags, [1, 2]))
    assert not list(tmp_path.iterdir())

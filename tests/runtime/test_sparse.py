"""The sparse kernels against dense products."""

import numpy as np
import pytest
from scipy.sparse import csr_array

from xlexica.runtime.arrays import expand
from xlexica.runtime.sparse import nearest, overlaps, sorted_top_k, top_k


def random_matrix(seed, shape):
    """Small whole numbers, so that there are many ties and some empty rows."""
    random = np.random.default_rng(seed)
    return (random.integers(1, 4, shape) * (random.random(shape) < random.random((shape[0], 1)) ** 2)).astype("float32")


def assert_keeps_the_largest(found, dense, keep):
    found = found.toarray()
    assert np.array_equal(found[found > 0], dense[found > 0])
    assert np.array_equal(np.sort(found)[:, -keep:], np.sort(dense)[:, -keep:])
    assert (found > 0).sum(axis=1).max() <= keep


@pytest.mark.parametrize("keep", [1, 2, 5, 40])
def test_top_k_keeps_the_largest_entries_of_each_row(keep):
    dense = random_matrix(keep, (50, 30))
    assert_keeps_the_largest(top_k(csr_array(dense), keep), dense, keep)


@pytest.mark.parametrize("keep", [1, 2, 5, 40])
def test_nearest_is_the_top_of_the_dense_product_among_allowed_columns(keep):
    queries, postings = random_matrix(keep, (50, 20)), random_matrix(keep + 1, (20, 30))
    allowed = np.arange(30) % 3 > 0
    found = nearest(csr_array(queries), csr_array(postings), keep, allowed)
    assert_keeps_the_largest(found, queries @ postings * allowed, keep)


def test_a_search_with_little_effort_reads_only_the_heaviest_tokens():
    queries = sorted_top_k(csr_array(np.array([[1, 3, 2]], "float32")), 3)
    postings, everything = csr_array(np.eye(3, dtype="float32")), np.ones(3, bool)
    assert nearest(queries, postings, 3, everything, effort=2).toarray().tolist() == [[0, 3, 2]]


def test_overlaps_match_the_dense_product_in_any_order():
    one, other = random_matrix(0, (8, 20)), random_matrix(1, (9, 20))
    rows, other_rows = np.random.default_rng(0).integers(8, size=(2, 200))
    products, shared = overlaps(csr_array(one), csr_array(other), rows, other_rows)
    assert np.array_equal(products, (one @ other.T)[rows, other_rows])
    assert np.array_equal(shared, (np.sign(one) @ np.sign(other).T)[rows, other_rows])


def test_expand_lists_the_entries_of_rows():
    owners, places = expand(np.array([0, 2, 2, 5]), np.array([2, 1, 0]))
    assert (owners.tolist(), places.tolist()) == ([0, 0, 0, 2, 2], [2, 3, 4, 0, 1])

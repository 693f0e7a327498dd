"""Sparse products whose cost grows with the number of rows, never with the number of all pairs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from xlexica.runtime.jit import inlined, kernel, prefetch
from xlexica.runtime.topk import best, offer

# Searches use an article's heaviest tokens and a token's heaviest articles, so each costs the same in any wiki.
SEARCH_TOKENS = 32
POSTINGS = 128
UNLIMITED = 2**31
# In a large wiki most of the time would go to waiting for memory, so what is needed some pairs on is sent for now.
PAIRS_AHEAD = 4
ENTRIES_PER_CACHE_LINE = 16


class Csr(NamedTuple):
    """A matrix as kernels take it."""

    starts: np.ndarray
    columns: np.ndarray
    values: np.ndarray

    @classmethod
    def of(cls, matrix: csr_array) -> "Csr":
        # Mapped arrays are read-only; presenting all so spares a second compilation. Unsigned ones index faster.
        starts, columns = (ids.astype(np.int32, copy=False).view(np.uint32) for ids in (matrix.indptr, matrix.indices))
        views = cls(starts, columns, matrix.data.view())
        for view in views:
            view.flags.writeable = False
        return views


class SearchIndex(NamedTuple):
    queries: csr_array  # to search with
    postings: csr_array  # in which to find the same rows


class Overlaps(NamedTuple):
    products: np.ndarray
    shared: np.ndarray  # the number of columns that both rows have


def rows_of(starts: np.ndarray, columns: np.ndarray, values: np.ndarray, width: int) -> csr_array:
    """A CSR matrix in the one set of types that the kernels are compiled for."""
    arrays = values.astype(np.float32, copy=False), columns.astype(np.int32, copy=False), starts.astype(np.int32)
    return csr_array(arrays, shape=(len(starts) - 1, width))


def incidence(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> csr_array:
    """Ones at the given places, however often each is given."""
    matrix = csr_array((np.ones(len(rows), np.float32), (rows.astype(np.int32), columns.astype(np.int32))), shape)
    matrix.data[:] = 1
    return matrix


def sizes(matrix: csr_array) -> np.ndarray:
    """The number of entries in each row."""
    return np.diff(matrix.indptr)


def row_ids(matrix: csr_array) -> np.ndarray:
    """The row of each entry."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), sizes(matrix))


def unit(matrix: csr_array) -> csr_array:
    """Rows scaled to length one."""
    lengths = np.sqrt(np.bincount(row_ids(matrix), np.square(matrix.data), matrix.shape[0]))
    return rows_of(matrix.indptr, matrix.indices, matrix.data / np.repeat(lengths, sizes(matrix)), matrix.shape[1])


def locate(keys: np.ndarray, wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which of the wanted are among the sorted keys, and where those are."""
    places = np.searchsorted(keys, wanted)
    found = np.searchsorted(keys, wanted, side="right") > places
    return found, places[found]


def ranks(rows: np.ndarray) -> np.ndarray:
    """For sorted rows: how many of the same row come before each."""
    return np.arange(len(rows)) - np.searchsorted(rows, rows)


def blocks(ids: np.ndarray, size: int) -> Iterator[np.ndarray]:
    return (ids[start : start + size] for start in range(0, len(ids), size))


def top_k(matrix: csr_array, keep: int) -> csr_array:
    """The `keep` largest entries of each row."""
    starts = np.concatenate([[0], np.cumsum(np.minimum(sizes(matrix), keep))])
    kept = _top_k(matrix.indptr, matrix.data, keep)
    return rows_of(starts, matrix.indices[kept], matrix.data[kept], matrix.shape[1])


def sorted_top_k(matrix: csr_array, keep: int) -> csr_array:
    """As `top_k`, but with the largest entry of each row first, which is slower."""
    kept, starts = best(matrix.indptr, matrix.data, keep)
    return rows_of(starts, matrix.indices[kept], matrix.data[kept], matrix.shape[1])


def postings_of(rows: csr_array) -> csr_array:
    """For each column, the rows in which it weighs most."""
    return top_k(rows.T.tocsr(), POSTINGS)


def search_index(vectors: csr_array) -> SearchIndex:
    queries = sorted_top_k(vectors, SEARCH_TOKENS)
    return SearchIndex(queries, postings_of(queries))


def nearest(
    queries: csr_array, postings: csr_array, keep: int, allowed: np.ndarray, effort: int = UNLIMITED
) -> csr_array:
    """The `keep` largest entries in each row of `queries @ postings`, among the allowed columns, largest first.

    Once a query has read `effort` postings, the rest of its entries are left out.
    """
    return rows_of(*_nearest(Csr.of(queries), Csr.of(postings), allowed, keep, effort), postings.shape[1])


def overlaps(one: csr_array, other: csr_array, rows: np.ndarray, other_rows: np.ndarray) -> Overlaps:
    """For each pair of rows. Fastest when `rows` is sorted."""
    pairs = rows.astype(np.int32), other_rows.astype(np.int32)
    return Overlaps(*_overlaps(Csr.of(one), Csr.of(other), *pairs, one.shape[1]))


@kernel
def _floor(values: np.ndarray, heap: np.ndarray) -> tuple[float, int]:
    """The least of the `len(heap)` largest values, which are positive, and how many of those equal it."""
    heap[:] = 0
    for value in values:
        if value > heap[0]:
            place, child = 0, 1
            while child < len(heap):
                child += child + 1 < len(heap) and heap[child + 1] < heap[child]
                if heap[child] >= value:
                    break
                heap[place] = heap[child]
                place, child = child, 2 * child + 1
            heap[place] = value
    ties = 0
    for value in heap:
        ties += value == heap[0]
    return heap[0], ties


@kernel
def _top_k(starts: np.ndarray, values: np.ndarray, keep: int) -> np.ndarray:
    kept = np.ones(len(values), np.bool_)
    heap = np.empty(keep, np.float32)
    for row in range(len(starts) - 1):
        if starts[row + 1] - starts[row] > keep:
            floor, ties = _floor(values[starts[row] : starts[row + 1]], heap)
            for entry in range(starts[row], starts[row + 1]):
                ties -= values[entry] == floor
                kept[entry] = values[entry] > floor or (values[entry] == floor and ties >= 0)
    return kept


@kernel
def _nearest(
    queries: Csr, postings: Csr, allowed: np.ndarray, keep: int, effort: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    starts = np.zeros(len(queries.starts), np.int32)
    found, scores = np.empty(len(starts) * keep, np.int32), np.zeros(len(starts) * keep, np.float32)
    totals, touched = np.zeros(len(allowed), np.float32), np.empty(len(allowed) + 1, np.uint32)
    for row in range(len(starts) - 1):
        _prefetch_postings(queries, postings, row + 1)
        count = _accumulate(queries, postings, row, effort, totals, touched)
        start = starts[row]
        kept = _keep_best(totals, touched[:count], allowed, found[start : start + keep], scores[start : start + keep])
        starts[row + 1] = start + kept
    return starts, found[: starts[-1]], scores[: starts[-1]]


@inlined
def _prefetch_postings(queries: Csr, postings: Csr, row: int) -> None:
    """This query's postings, and where the next one's start."""
    height = len(queries.starts) - 1
    for entry in range(queries.starts[row], queries.starts[min(row + 2, height)]):
        prefetch(postings.starts, queries.columns[entry])
    for entry in range(queries.starts[row], queries.starts[min(row + 1, height)]):
        prefetch(postings.columns, postings.starts[queries.columns[entry]])
        prefetch(postings.values, postings.starts[queries.columns[entry]])


@inlined
def _accumulate(queries: Csr, postings: Csr, row: int, effort: int, totals: np.ndarray, touched: np.ndarray) -> int:
    """Add a query's products to `totals`, list the columns that they reach in `touched`, and count those."""
    count, spent = np.uint64(0), np.int64(0)
    for entry in range(queries.starts[row], queries.starts[row + 1]):
        if spent >= effort:
            break
        token, weight = queries.columns[entry], queries.values[entry]
        first, end = postings.starts[token], postings.starts[token + 1]
        spent += np.int64(end - first)
        for posting in range(first, end):
            touched[count] = column = postings.columns[posting]
            total, product = totals[column], weight * postings.values[posting]
            count += np.uint64((total == 0) & (product > 0))
            totals[column] = total + product
    return int(count)


@inlined
def _keep_best(
    totals: np.ndarray, touched: np.ndarray, allowed: np.ndarray, leaders: np.ndarray, leads: np.ndarray
) -> int:
    """Move the highest totals into `leads`, clear them all, and count the leaders."""
    floor, count = np.float32(0), 0
    for column in touched:
        if totals[column] > floor and allowed[column]:
            offer(leaders, leads, column, totals[column])
            floor = leads[len(leads) - 1]
        totals[column] = 0
    for score in leads:
        count += score > 0
    return count


@kernel
def _overlaps(
    one: Csr, other: Csr, rows: np.ndarray, other_rows: np.ndarray, width: int
) -> tuple[np.ndarray, np.ndarray]:
    products, shared = np.zeros(len(rows), np.float32), np.zeros(len(rows), np.float32)
    dense, last = np.zeros(width, np.float32), len(rows) - 1
    for pair, row in enumerate(rows):
        prefetch(other.starts, other_rows[min(pair + 2 * PAIRS_AHEAD, last)])
        _prefetch_row(other, other_rows[min(pair + PAIRS_AHEAD, last)])
        if pair == 0 or rows[pair - 1] != row:
            for entry in range(one.starts[row], one.starts[row + 1]):
                dense[one.columns[entry]] = one.values[entry]
        products[pair], shared[pair] = _dot(dense, other, other_rows[pair])
        if pair == last or rows[pair + 1] != row:
            for entry in range(one.starts[row], one.starts[row + 1]):
                dense[one.columns[entry]] = 0
    return products, shared


@inlined
def _prefetch_row(matrix: Csr, row: int) -> None:
    for entry in range(matrix.starts[row], matrix.starts[row + 1], ENTRIES_PER_CACHE_LINE):
        prefetch(matrix.columns, entry)
        prefetch(matrix.values, entry)


@inlined
def _dot(dense: np.ndarray, matrix: Csr, row: int) -> tuple[float, int]:
    """The product of a dense row with a sparse one, and the number of columns that they share."""
    product, shared = 0.0, 0
    for entry in range(matrix.starts[row], matrix.starts[row + 1]):
        value = dense[matrix.columns[entry]]
        product += value * matrix.values[entry]
        shared += value != 0
    return product, shared

"""Sparse products whose cost grows with the number of rows, never with the number of all pairs."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from xlexica.runtime.jit import kernel, prefetch
from xlexica.runtime.topk import best, offer

# Searches use an article's heaviest tokens and a token's heaviest articles, so each costs the same in any wiki.
SEARCH_TOKENS = 32
POSTINGS = 128
UNLIMITED = 2**31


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


def strongest(matrix: csr_array, keep: int) -> csr_array:
    """The `keep` largest entries of each row."""
    starts = np.concatenate([[0], np.cumsum(np.minimum(sizes(matrix), keep))])
    kept = _strongest(matrix.indptr, matrix.data, keep)
    return rows_of(starts, matrix.indices[kept], matrix.data[kept], matrix.shape[1])


def heaviest(matrix: csr_array, keep: int) -> csr_array:
    """As `strongest`, but with the largest entry of each row first, which is slower."""
    kept, starts = best(matrix.indptr, matrix.data, keep)
    return rows_of(starts, matrix.indices[kept], matrix.data[kept], matrix.shape[1])


def postings_of(rows: csr_array) -> csr_array:
    """For each column, the rows in which it weighs most."""
    return strongest(rows.T.tocsr(), POSTINGS)


def search_index(vectors: csr_array) -> tuple[csr_array, csr_array]:
    """Rows to search with, and postings in which to find these rows."""
    queries = heaviest(vectors, SEARCH_TOKENS)
    return queries, postings_of(queries)


def nearest(
    queries: csr_array, postings: csr_array, keep: int, allowed: np.ndarray, effort: int = UNLIMITED
) -> csr_array:
    """The `keep` largest entries in each row of `queries @ postings`, among the allowed columns, largest first.

    Once a query has read `effort` postings, the rest of its entries are left out.
    """
    return rows_of(*_nearest(*parts(queries), *parts(postings), allowed, keep, effort), postings.shape[1])


def overlaps(one: csr_array, other: csr_array, rows: np.ndarray, other_rows: np.ndarray) -> np.ndarray:
    """For each pair of rows: the dot product and the number of shared columns. Fastest when `rows` is sorted."""
    return _overlaps(*parts(one), *parts(other), rows.astype(np.int32), other_rows.astype(np.int32), one.shape[1])


def parts(matrix: csr_array) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Starts, columns and values, as kernels take them."""
    # Mapped arrays are read-only; presenting all arrays so spares a second compilation. Unsigned ones index faster.
    starts, columns = (part.astype(np.int32, copy=False).view(np.uint32) for part in (matrix.indptr, matrix.indices))
    views = starts, columns, matrix.data.view()
    for part in views:
        part.flags.writeable = False
    return views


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
def _strongest(starts: np.ndarray, values: np.ndarray, keep: int) -> np.ndarray:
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
    starts: np.ndarray,
    tokens: np.ndarray,
    weights: np.ndarray,
    posting_starts: np.ndarray,
    holders: np.ndarray,
    holder_weights: np.ndarray,
    allowed: np.ndarray,
    keep: int,
    effort: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    found_starts = np.zeros(len(starts), np.int32)
    found, scores = np.empty(len(starts) * keep, np.int32), np.zeros(len(starts) * keep, np.float32)
    totals, touched = np.zeros(len(allowed), np.float32), np.empty(len(allowed) + 1, np.uint32)
    size = 0
    for row in range(len(starts) - 1):
        count, spent = np.uint64(0), np.int64(0)
        # In a large wiki most of the time would go to waiting for postings, so the next rows' are sent for now.
        for entry in range(starts[row + 1], starts[min(row + 3, len(starts) - 1)]):
            prefetch(posting_starts, tokens[entry])
        for entry in range(starts[row + 1], starts[min(row + 2, len(starts) - 1)]):
            prefetch(holders, posting_starts[tokens[entry]])
            prefetch(holder_weights, posting_starts[tokens[entry]])
        for entry in range(starts[row], starts[row + 1]):
            if spent >= effort:
                break
            first, end, weight = posting_starts[tokens[entry]], posting_starts[tokens[entry] + 1], weights[entry]
            spent += np.int64(end - first)
            for posting in range(first, end):
                touched[count] = holder = holders[posting]
                total, product = totals[holder], weight * holder_weights[posting]
                count += np.uint64((total == 0) & (product > 0))
                totals[holder] = total + product
        leaders, leads, floor = found[size : size + keep], scores[size : size + keep], np.float32(0)
        for place in range(count):
            holder = touched[place]
            if totals[holder] > floor and allowed[holder]:
                offer(leaders, leads, holder, totals[holder])
                floor = leads[keep - 1]
            totals[holder] = 0
        for score in leads:
            size += score > 0
        found_starts[row + 1] = size
    return found_starts, found[:size], scores[:size]


@kernel
def _overlaps(
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    other_starts: np.ndarray,
    other_columns: np.ndarray,
    other_values: np.ndarray,
    rows: np.ndarray,
    other_rows: np.ndarray,
    width: int,
) -> np.ndarray:
    found = np.zeros((2, len(rows)), np.float32)
    spread = np.zeros(width, np.float32)
    for pair in range(len(rows)):
        row, ahead = rows[pair], other_rows[min(pair + 4, len(rows) - 1)]
        prefetch(other_starts, other_rows[min(pair + 8, len(rows) - 1)])
        for entry in range(other_starts[ahead], other_starts[ahead + 1], 16):
            prefetch(other_columns, entry)
            prefetch(other_values, entry)
        if pair == 0 or rows[pair - 1] != row:
            for entry in range(starts[row], starts[row + 1]):
                spread[columns[entry]] = values[entry]
        product, shared = 0.0, 0
        for entry in range(other_starts[other_rows[pair]], other_starts[other_rows[pair] + 1]):
            value = spread[other_columns[entry]]
            product += value * other_values[entry]
            shared += value != 0
        found[0, pair], found[1, pair] = product, shared
        if pair + 1 == len(rows) or rows[pair + 1] != row:
            for entry in range(starts[row], starts[row + 1]):
                spread[columns[entry]] = 0
    return found

"""TF-IDF, one shard of a bag at a time, so that memory holds only what searches need."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from xlexica.crosslinker.wikis.learned.bags import Bag, Shard, frequencies
from xlexica.crosslinker.wikis.scratch import Stored, save, stack, store
from xlexica.runtime import arrays
from xlexica.runtime.sparse import SEARCH_TOKENS, postings_of, row_ids, rows_of, sizes, sorted_top_k, top_k, unit

MOST_TOKENS = 256
MOST_TERMS = 64


@dataclass(frozen=True)
class Rows:
    """One wiki's half of a channel: unit vectors, their lengths before scaling, and what searches use.

    Rows lie in the order in which they were read. The columns of `postings` are articles.
    """

    places: Path  # the row of each article
    vectors: Stored
    lengths: Path
    queries: Stored
    postings: Stored

    def of(self, articles: np.ndarray) -> np.ndarray:
        return arrays.load(self.places)[articles]


@dataclass(frozen=True)
class FeatureChannel:
    sides: list[Rows]
    tokens: Path  # the token of each column
    needs: int | None  # the side whose language links it reads


def weigh(
    bags: list[Bag],
    wanted: list[np.ndarray],
    scratch: Path,
    whole: bool = False,
    needs: int | None = None,
    damp: bool = True,
) -> FeatureChannel:
    """Rows for the `wanted` articles of each side.

    Only tokens that both wikis have are kept; with `whole`, the others still add to a row's length.
    """
    one, other = map(frequencies, bags)
    tokens = np.flatnonzero((one > 0) & (other > 0))
    weights = _Weights(np.add(one, other, out=one), tokens, _height(*bags), damp)
    del other
    return FeatureChannel(
        [_rows(*side, weights, whole, scratch) for side in zip(bags, wanted, strict=True)], save(tokens, scratch), needs
    )


def weigh_terms(bag: Bag, scratch: Path) -> Bag:
    """Each article's heaviest terms, among those that another article of its own wiki has."""
    holders = frequencies(bag)
    weights = _Weights(holders, np.flatnonzero(holders > 1), _height(bag), damp=True)
    return [
        Shard(articles, store(unit(sorted_top_k(weights.of(counts.load())[0], MOST_TERMS)), scratch))
        for articles, counts in bag
    ]


class _Weights:
    def __init__(self, frequencies: np.ndarray, kept: np.ndarray, pages: int, damp: bool) -> None:
        self.frequencies, self.pages, self.damp, self.width = frequencies, pages, damp, len(kept)
        self.columns = np.full(len(frequencies), -1, np.int32)
        self.columns[kept] = np.arange(len(kept))

    def of(self, counts: csr_array) -> tuple[csr_array, np.ndarray]:
        """Weighted rows of the kept tokens, and the weights of all tokens."""
        rarity = np.log1p(self.pages / self.frequencies.take(counts.indices).astype(np.float32))
        values = (1 + np.log(counts.data) if self.damp else counts.data) * rarity
        columns = self.columns.take(counts.indices)
        kept = np.flatnonzero(columns >= 0)
        return rows_of(np.searchsorted(kept, counts.indptr), columns[kept], values[kept], self.width), values


def _rows(bag: Bag, wanted: np.ndarray, weights: _Weights, whole: bool, scratch: Path) -> Rows:
    lengths, searches = [], []

    def vectors() -> Iterator[csr_array]:
        for shard in bag:
            counts = shard.rows.load()[wanted[shard.articles]]
            rows, values = weights.of(counts)
            rows = top_k(rows, MOST_TOKENS)
            squares = (row_ids(counts), values**2) if whole else (row_ids(rows), rows.data**2)
            lengths.append(np.sqrt(np.bincount(*squares, minlength=rows.shape[0]), dtype=np.float32))
            rows.data /= np.repeat(lengths[-1], sizes(rows))
            searches.append(sorted_top_k(rows, SEARCH_TOKENS))
            yield rows

    stored = stack(vectors(), scratch)
    queries = stack(searches, scratch)
    searches.clear()
    articles = np.concatenate([shard.articles[wanted[shard.articles]] for shard in bag])
    places = np.full(len(wanted), len(articles), np.int32)
    places[articles] = np.arange(len(articles))
    found = postings_of(queries.load())
    postings = store(rows_of(found.indptr, articles[found.indices], found.data, len(wanted)), scratch)
    return Rows(save(places, scratch), stored, save(np.concatenate(lengths), scratch), queries, postings)


def _height(*bags: Bag) -> int:
    return sum(len(shard.articles) for bag in bags for shard in bag)

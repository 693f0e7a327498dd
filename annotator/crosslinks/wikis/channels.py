"""Channels: the ways to compare articles. Each gives both wikis weighted rows in one space of tokens."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from annotator.crosslinks.wikis.clues import Bag, Part
from annotator.crosslinks.wikis.pair import SIDES, WikiPair
from annotator.crosslinks.wikis.scratch import Stored, store
from annotator.crosslinks.wikis.sparse import (
    POSTINGS,
    SEARCH_TOKENS,
    blocks,
    expand,
    incidence,
    nearest,
    row_ids,
    rows_of,
    search_index,
    sizes,
    strongest,
    unit,
)
from lexica_store.pool import Pool

MOST_TOKENS = 256
CONCEPTS = 32
ROWS_PER_TASK = 20_000

# Channels that need no seeds, with the bag that each side brings.
DIRECT = {
    kind: (kind, kind)
    for kind in (
        "title",
        "aliases",
        "names",
        "title numbers",
        "numbers",
        "lead numbers",
        "images",
        "urls",
        "infobox",
        "words",
        "lead",
        "link titles",
    )
}
FOREIGN = {"near titles": "title", "foreign names": "names", "foreign words": "words"}
# Where a name is the subject, the part of it that the other wiki lacks counts against a match.
WHOLE = {"title", "aliases", "title numbers", "near titles"}
CONCEPTUAL = ("terms", "lead terms", "title terms", "fields", "categories")


@dataclass(frozen=True)
class Rows:
    """One wiki's half of a channel: unit vectors, their lengths before scaling, and what searches use."""

    vectors: Stored
    lengths: Stored
    queries: Stored
    postings: Stored


@dataclass(frozen=True)
class Channel:
    sides: tuple[Rows, Rows]
    tokens: Stored  # one row, which lists the token of each column
    needs: int | None = None  # the side whose language links it reads


def weigh(
    bags: list[Bag],
    pair: WikiPair,
    scratch: Path,
    whole: bool = False,
    needs: int | None = None,
    weighted: bool = False,
) -> Channel:
    """TF-IDF over both wikis. Only tokens that both have are kept."""
    frequencies = [_frequencies(bag) for bag in bags]
    shared = (frequencies[0] > 0) & (frequencies[1] > 0)
    pages = [len(wiki.pages) for wiki in pair.wikis]
    rarity = _rarity(frequencies[0] + frequencies[1], sum(pages))
    columns, width = np.cumsum(shared, dtype=np.int32) - 1, int(shared.sum())
    sides = []
    for bag, wiki in zip(bags, pair.wikis, strict=True):
        pieces, lengths = [], np.zeros(wiki.size, np.float32)
        for articles, stored in bag:
            counts = stored.load()
            values = (counts.data if weighted else 1 + np.log(counts.data)) * rarity[counts.indices]
            kept = shared[counts.indices]
            starts = np.concatenate([[0], np.cumsum(kept)])[counts.indptr]
            rows = strongest(rows_of(starts, columns[counts.indices[kept]], values[kept], width), MOST_TOKENS)
            squares = np.bincount(row_ids(counts), values**2, len(articles)) if whole else rows.power(2).sum(axis=1)
            lengths[articles] = np.sqrt(squares)
            rows.data /= np.repeat(lengths[articles], sizes(rows))
            pieces.append((articles, rows))
        vectors = _assemble(pieces, wiki.size, width)
        matrices = vectors, csr_array(lengths[None]), *search_index(vectors)
        sides.append(Rows(*(store(matrix, scratch) for matrix in matrices)))
    return Channel((sides[0], sides[1]), store(csr_array(shared[None]), scratch), needs)


def _frequencies(bag: Bag) -> np.ndarray:
    found = np.zeros(bag[0].counts.shape[1], np.int32)
    for part in bag:
        np.add.at(found, part.counts.load().indices, np.int32(1))
    return found


def _rarity(frequencies: np.ndarray, pages: int) -> np.ndarray:
    return np.log1p(pages / np.maximum(frequencies, 1, dtype=np.float32))


def _assemble(pieces: list[tuple[np.ndarray, csr_array]], height: int, width: int) -> csr_array:
    """Rows that come in the order of the dump, put in the order of the articles."""
    starts = np.zeros(height + 1, np.int64)
    for articles, rows in pieces:
        starts[articles + 1] = sizes(rows)
    starts = np.cumsum(starts)
    columns, values = np.empty(starts[-1], np.int32), np.empty(starts[-1], np.float32)
    while pieces:
        articles, rows = pieces.pop()
        places = expand(starts, articles)[1]
        columns[places], values[places] = rows.indices, rows.data
    return rows_of(starts, columns, values, width)


class Channels:
    """Holds what all rounds share, and makes the channels that a set of seeds gives."""

    def __init__(self, pair: WikiPair, bags: list[dict[str, Bag]], pool: Pool, scratch: Path) -> None:
        self.pair, self.pool, self.scratch = pair, pool, scratch
        self.fixed = {name: weigh([bags[0][name], bags[1][name]], pair, scratch, name in WHOLE) for name in DIRECT}
        for kind, own in FOREIGN.items():
            for side in SIDES:
                both = [bags[s][kind if s == side else own] for s in SIDES]
                self.fixed[f"{kind} {side}"] = weigh(both, pair, scratch, kind in WHOLE, needs=side)
        self.graphs: list[dict[str, Stored]] = []
        self.terms: list[dict[str, Stored]] = []
        categories = []
        for side, wiki in enumerate(pair.wikis):
            structure = wiki.structure(wiki.inner_links())
            mentions = _assemble([(p.articles, p.counts.load()) for p in bags[side]["mentions"]], wiki.size, wiki.size)
            sets = [*structure.sets()[:4], mentions, mentions.T.tocsr()]
            names = ("links", "lead links", "in-links", "lead in-links", "mentions", "mentioned by")
            self.graphs.append({name: store(matrix, scratch) for name, matrix in zip(names, sets, strict=True)})
            bags[side]["categories"] = self._bag(side, structure.categories)
            self.terms.append({kind: store(self._terms(bags[side][kind], side), scratch) for kind in CONCEPTUAL})
            categories.append(self._bag(side, _mapped(structure.categories, pair.category_seeds[side])))
        self.fixed["categories"] = weigh(categories, pair, scratch)

    def given(self, seeds: np.ndarray) -> dict[str, Channel]:
        """All channels. No seed counts towards its own rows: it has no link to itself, and is not its own concept."""
        channels = dict(self.fixed)
        for name in self.graphs[0]:
            bags = [self._bag(side, _mapped(self.graphs[side][name].load(), seeds[side])) for side in SIDES]
            channels[name] = weigh(bags, self.pair, self.scratch)
        for kind in CONCEPTUAL:
            bags = [self._concepts(side, self.terms[side][kind], seeds[side]) for side in SIDES]
            channels[f"{kind} concepts"] = weigh(bags, self.pair, self.scratch, weighted=True)
        return channels

    def _bag(self, side: int, matrix: csr_array) -> Bag:
        pages = self.pair.wikis[side].pages
        return [Part(rows, store(matrix[rows], self.scratch)) for rows in blocks(pages, ROWS_PER_TASK)]

    def _terms(self, bag: Bag, side: int) -> csr_array:
        """Each article's heaviest terms, among those that another article of its wiki has."""
        wiki, frequencies = self.pair.wikis[side], _frequencies(bag)
        repeated = frequencies > 1
        rarity, columns = _rarity(frequencies, len(wiki.pages)) * repeated, np.cumsum(repeated, dtype=np.int32) - 1
        pieces, width = [], int(repeated.sum())
        for articles, stored in bag:
            counts = stored.load()
            values = (1 + np.log(counts.data)) * rarity[counts.indices]
            rows = rows_of(counts.indptr, columns[counts.indices], values, width)
            rows.eliminate_zeros()
            pieces.append((articles, unit(strongest(rows, 2 * SEARCH_TOKENS))))
        return _assemble(pieces, wiki.size, width)

    def _concepts(self, side: int, terms: Stored, concepts: np.ndarray) -> Bag:
        """Cross-lingual explicit semantic analysis: each article as the seeds of its own wiki that it most resembles."""
        wiki = self.pair.wikis[side]
        postings = store(strongest(terms.load()[concepts].T.tocsr(), POSTINGS), self.scratch)
        own = np.full(wiki.size, -1)
        own[concepts] = np.arange(len(concepts))
        tasks = [(rows, own[rows]) for rows in blocks(wiki.pages, ROWS_PER_TASK)]
        return self.pool.run(partial(_project, terms, postings, self.scratch), tasks, threads=True)


def _mapped(matrix: csr_array, known: np.ndarray) -> csr_array:
    """Wang's φ: columns become positions among the seeds, and those that are no seed go."""
    return matrix @ incidence(known, np.arange(len(known)), (matrix.shape[1], len(known)))


def _project(terms: Stored, postings: Stored, scratch: Path, task: tuple[np.ndarray, np.ndarray]) -> Part:
    articles, own = task
    found = nearest(terms.load()[articles], postings.load(), CONCEPTS + 1, np.ones(postings.shape[1], bool))
    found.data[found.indices == own[row_ids(found)]] = 0
    found.eliminate_zeros()
    return Part(articles, store(strongest(found, CONCEPTS), scratch))

"""Bags of hashed tokens, kept on disk in the shards that the pool's tasks make."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from anyascii import anyascii
from scipy.sparse import csr_array, vstack

from xlexica.crosslinker.spelling import HashedTokens, hashes, name_sounds, sounds
from xlexica.crosslinker.wikis.pair import codes
from xlexica.crosslinker.wikis.scratch import Stored, store
from xlexica.runtime.arrays import expand
from xlexica.runtime.sparse import blocks, incidence, locate, ranks, row_ids, rows_of

STEM = 5
ROWS_PER_SHARD = 20_000
URL_DRESSING = re.compile(r"^(?:\w+:)?//(?:www\.)?|/$")
NOT_DIGIT = re.compile(r"\D")

Spelling = Callable[[Sequence[str]], list[str]]


class Clues(NamedTuple):
    """Strings as some pages write them. Each has its page's row and a place in `written`, so it is spelt only once."""

    rows: np.ndarray
    places: np.ndarray
    written: list[str]

    @classmethod
    def of(cls, rows: np.ndarray, strings: Iterable[str]) -> "Clues":
        distinct: dict[str, int] = {}
        places = np.array([distinct.setdefault(string, len(distinct)) for string in strings], np.int32)
        return cls(rows, places, list(distinct))

    @classmethod
    def by_row(cls, lists: Iterable[list[str]]) -> "Clues":
        lists = list(lists)
        return cls.of(np.repeat(np.arange(len(lists)), list(map(len, lists))), chain.from_iterable(lists))

    def where(self, kept: np.ndarray) -> "Clues":
        return Clues(self.rows[kept], self.places[kept], self.written)

    def spelt(self, spelling: Spelling) -> "Clues":
        return self._replace(written=spelling(self.written))

    def tokens(self) -> HashedTokens:
        return HashedTokens(self.rows, hashes(self.written)[self.places])

    def pieces(self, split: Callable[[Sequence[str]], HashedTokens]) -> HashedTokens:
        return split(self.written).spread(self.rows, self.places)


class Shard(NamedTuple):
    """A row of token counts, or of weights, for each of some articles."""

    articles: np.ndarray
    rows: Stored


Bag = list[Shard]


def digits(numbers: Sequence[str]) -> list[str]:
    return [NOT_DIGIT.sub("", anyascii(number)) for number in numbers]


def stems(words: Sequence[str]) -> list[str]:
    return [word.casefold()[:STEM] for word in words]


def spoken_stems(words: Sequence[str]) -> list[str]:
    return [sound[: STEM + 1] for sound in sounds(words)]


# How a kind of clue is spelt for comparison. Terms and fields are compared within one wiki, the rest across the two.
SPELLINGS: dict[str, Spelling] = {
    **dict.fromkeys(("numbers", "lead numbers", "title numbers"), digits),
    **dict.fromkeys(("terms", "lead terms", "title terms"), stems),
    **dict.fromkeys(("words", "image words"), spoken_stems),
    "images": lambda names: list(map(str.casefold, names)),
    "urls": lambda urls: [URL_DRESSING.sub("", url) for url in urls],
    "infobox": sounds,
    "fields": list,
    "link titles": name_sounds,
}


def spelt(clues: dict[str, Clues]) -> dict[str, HashedTokens]:
    return {kind: found.spelt(SPELLINGS[kind]).tokens() for kind, found in clues.items()}


def counted(articles: np.ndarray, tokens: dict[str, HashedTokens], width: int, folder: Path) -> dict[str, Shard]:
    """The tokens' rows are places in `articles`."""
    shards = {}
    for kind, found in tokens.items():
        cells, counts = np.unique(found.rows.astype(np.int64) * width + found.hashes % width, return_counts=True)
        starts = np.searchsorted(cells, np.arange(len(articles) + 1) * width)
        shards[kind] = Shard(articles, store(rows_of(starts, cells % width, counts, width), folder))
    return shards


def frequencies(bag: Bag) -> np.ndarray:
    """The number of rows that have each column."""
    found = np.zeros(bag[0].rows.shape[1], np.int32)
    for shard in bag:
        np.add.at(found, shard.rows.load().indices, np.int32(1))
    return found


def of_sets(starts: np.ndarray, members: np.ndarray, width: int, articles: np.ndarray, folder: Path) -> Bag:
    """Rows of ones, from a list of lists with one for each article of the wiki."""
    bag = []
    for block in blocks(articles, ROWS_PER_SHARD):
        rows, places = expand(starts, block)
        bag.append(Shard(block, store(incidence(rows, members[places], (len(block), width)), folder)))
    return bag


def transposed(sets: Bag, articles: np.ndarray, folder: Path) -> Bag:
    """For each of these articles, those whose sets hold it. Only the ids are ever all in memory."""
    starts = np.append(0, np.cumsum(frequencies(sets), dtype=np.int64))
    members, ends = np.empty(starts[-1], np.int32), starts[:-1].copy()
    for shard in sets:
        held = shard.rows.load()
        cells = np.sort(codes(np.stack([held.indices, shard.articles[row_ids(held)]])))
        columns = cells >> 32
        members[ends[columns] + ranks(columns)] = cells.astype(np.int32)
        np.add.at(ends, columns, 1)
    return of_sets(starts, members, len(ends), articles, folder)


def gathered(bag: Bag, articles: np.ndarray) -> csr_array:
    """The rows of these articles, in their order; an article without a page gets an empty one."""
    order = np.argsort(articles)
    ascending, pieces, places = articles[order], [], []
    for shard in bag:
        held, found = locate(ascending, shard.articles)
        pieces.append(shard.rows.load()[held])
        places.append(order[found])
    rows, place = vstack(pieces, format="csr"), np.concatenate(places)
    pieces.clear()
    return incidence(place, np.arange(len(place)), (len(articles), len(place))) @ rows

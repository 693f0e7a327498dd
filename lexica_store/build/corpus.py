"""A wiki's text and link tables, kept as Parquet so that training, evaluation and link prediction need no dump.

articles.parquet        article, title, has_page, doc
redirects.parquet       title, article, same (whether both are about one thing; format 1 lacks it)
categories.parquet      article, category (its title, without the namespace)
category_links.parquet  category, lang, title: language links between categories
language_links.parquet  article, lang, title: as the editors wrote them, section links aside
text/N.parquet          doc, text, prose, files, urls, infobox (a list of "field=value"); one row per page
text/N.npy              the article of each row, or -1 for a disambiguation page or a superseded revision
links/N.parquet         row, article, target, sense, start, end, place, field, red; ordered by row and start

A text is the article's prose, `prose` code points of it, and then its infobox values, captions, table cells and notes.
`start` and `end` are a link's anchor in that text. A link to no article has `target` and `sense` -1 and its title in
`red`; one whose anchor is no surface form has `sense` -1.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from xlexica.runtime.arrays import Array, load
from xlexica.runtime.errors import damaged


@dataclass(frozen=True)
class Links:
    offsets: Array  # the links of row r are range(offsets[r], offsets[r + 1])
    target: Array
    sense: Array
    start: Array
    end: Array
    place: Array  # lexica_store.rdf.vocabulary.Place


@dataclass(frozen=True)
class Chunk:
    """Up to 32 MB of the dump, in its order. Skip the rows whose article is -1."""

    articles: Array
    texts: list[str]
    prose: Array
    links: Links


class Corpus:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __len__(self) -> int:
        """The number of chunks."""
        return len(list(self.folder.glob("text/*.npy")))

    def path(self, table: str, chunk: int | None = None) -> Path:
        return self.folder / (f"{table}.parquet" if chunk is None else f"{table}/{chunk:05}.parquet")

    def read(self, table: str, chunk: int | None = None, columns: list[str] | None = None) -> pa.Table:
        try:
            return pq.ParquetFile(self.path(table, chunk)).read(columns, use_threads=False)
        except (OSError, pa.ArrowInvalid) as error:
            raise damaged(self.path(table, chunk), error) from error

    def batches(self, table: str) -> Iterator[pa.RecordBatch]:
        return pq.ParquetFile(self.path(table)).iter_batches(use_threads=False)

    def articles(self, chunk: int) -> Array:
        return load(self.path("text", chunk).with_suffix(".npy"))

    def links(self, chunk: int) -> Links:
        names = ["target", "sense", "start", "end", "place"]
        table = self.read("links", chunk, ["row", *names])
        offsets = np.searchsorted(table["row"].to_numpy(), np.arange(len(self.articles(chunk)) + 1))
        return Links(offsets, *(np.array(table[name].to_numpy()) for name in names))

    def chunk(self, chunk: int) -> Chunk:
        table = self.read("text", chunk, ["text", "prose"])
        return Chunk(self.articles(chunk), table["text"].to_pylist(), table["prose"].to_numpy(), self.links(chunk))

"""Stage 7: gzipped N-Triples, by language and kind, and the same triples in columns.

Ranges of rows are packed side by side; gzip lets them be joined.
"""

import hashlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count, groupby, pairwise
from typing import NamedTuple

import numpy as np
from isal import igzip

from xlexica.lexica_builder import sql
from xlexica.lexica_builder.rdf import terms, triples
from xlexica.lexica_builder.rdf.extents import Extent
from xlexica.lexica_builder.strings import content
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump
from xlexica.lexica_store.rdf.columns.writing import IRIS, Collision, ColumnWriter, TripleBatch
from xlexica.runtime.arrays import Array
from xlexica.runtime.pool import Pool

PART_TRIPLES = 50_000  # roughly


class RowRange(NamedTuple):
    name: str
    triples: Callable[[Build, str, slice], Iterator[terms.Triples]]
    lang: str
    rows: slice


def write(build: Build, pool: Pool) -> tuple[list[Dump], list[Extent]]:
    salts = count()
    while True:
        shutil.rmtree(build.columns, ignore_errors=True)
        columns = ColumnWriter(build.columns, next(salts))
        written = _write_dumps(build, pool, columns)
        with suppress(Collision), sql.connect(build.columns / "spill", pool.workers, pool.memory) as database:
            columns.finish(database).write(build.columns)
            return written


def _write_dumps(build: Build, pool: Pool, columns: ColumnWriter) -> tuple[list[Dump], list[Extent]]:
    build.dumps.mkdir(exist_ok=True)
    parts, dumps, extents = list(_parts(build)), [], []
    written = pool.map(partial(_packed, build, columns.salt), parts, "RDF dumps", threads=True)
    for name, group in groupby(zip(parts, written, strict=True), key=lambda pair: f"{pair[0].name}.nt.gz"):
        digest, total = hashlib.sha256(), 0
        with (build.dumps / name).open("wb") as dump:
            for _, (packed, batches) in group:
                lines = sum(batch.rows.num_rows for batch in batches if batch.key != IRIS)
                extents.append(Extent(name, dump.tell(), len(packed), lines))
                dump.write(packed)
                digest.update(packed)
                total += lines
                for batch in batches:
                    columns.add(batch)
            size = dump.tell()
        if total:
            dumps.append(Dump(name, size, digest.hexdigest(), total))
        else:
            (build.dumps / name).unlink()
    return dumps, [extent for extent in extents if extent.triples]


def _parts(build: Build) -> Iterator[RowRange]:
    def cut(name: str, lines: Callable, lang: str, weights: Array) -> Iterator[RowRange]:
        """`weights` gives the triples before each row, and after the last."""
        starts = np.searchsorted(weights, np.arange(0, weights[-1], PART_TRIPLES), side="right") - 1
        for start, stop in pairwise(sorted({0, *starts.tolist(), len(weights) - 1})):
            yield RowRange(name, lines, lang, slice(start, stop))

    def each(rows: int, count: int = 1) -> Array:
        return np.arange(0, (rows + 1) * count, count)

    index = build.index
    for lang, lexicon in index.lexicons.items():
        articles = lexicon.articles
        yield from cut(f"{lang}-forms", triples.forms, lang, each(len(lexicon.forms.label), 5))
        yield from cut(f"{lang}-senses", triples.senses, lang, lexicon.forms.senses.astype(np.int64) * 5)
        yield from cut(
            f"{lang}-articles", triples.articles, lang, each(len(articles.title), 3) + articles.categories.offsets
        )
        yield from cut(f"{lang}-redirects", triples.redirects, lang, each(len(lexicon.redirects.title)))
        yield from cut(f"{lang}-categories", triples.categories, lang, each(len(lexicon.categories), 4))
    size = len(index.entities.iri)
    yield from cut("entities", triples.entities, "", each(size, 2))
    titles = np.zeros(size, np.int64)
    for lexicon in index.lexicons.values():
        np.maximum.at(titles, lexicon.articles.entity, np.diff(lexicon.articles.language_links.offsets))
    yield from cut("labels", triples.labels, "", np.append(0, titles.cumsum()))
    if build.manifest.page_links:
        yield from cut("page-links", triples.page_links, "", index.entities.outlinks.offsets)
    yield RowRange("totals", triples.totals, "", slice(0, 0))


def _packed(build: Build, salt: int, part: RowRange) -> tuple[bytes, list[TripleBatch]]:
    blocks = list(part.triples(build, part.lang, part.rows))
    texts = (content(terms.lines(block)) for block in blocks)
    packed = b"".join(igzip.compress(text, 1, mtime=0) for text in texts if text)
    return packed, [batch for block in blocks for batch in terms.batches(block, salt)]

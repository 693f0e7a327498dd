"""Stage 7: gzipped N-Triples, by language and kind. Parts are written side by side; gzip lets them be joined."""

import hashlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from isal import igzip

from xlexica.lexica_builder.rdf import triples
from xlexica.lexica_builder.strings import content
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump
from xlexica.runtime.arrays import Array
from xlexica.runtime.pool import Pool

PART_TRIPLES = 50_000  # roughly


class RowRange(NamedTuple):
    name: str
    lines: Callable[[Build, str, slice], triples.Lines]
    lang: str
    rows: slice


class Extent(NamedTuple):
    """Where a part lies in its dump."""

    name: str
    offset: int
    size: int
    triples: int


def write(build: Build, pool: Pool) -> tuple[list[Dump], list[Extent]]:
    build.dumps.mkdir(exist_ok=True)
    parts, dumps, extents = list(_parts(build)), [], []
    written = pool.map(partial(_packed, build), parts, "RDF dumps", threads=True)
    for name, group in groupby(zip(parts, written, strict=True), key=lambda pair: f"{pair[0].name}.nt.gz"):
        digest, count = hashlib.sha256(), 0
        with (build.dumps / name).open("wb") as dump:
            for _, (packed, lines) in group:
                extents.append(Extent(name, dump.tell(), len(packed), lines))
                dump.write(packed)
                digest.update(packed)
                count += lines
            size = dump.tell()
        if count:
            dumps.append(Dump(name, size, digest.hexdigest(), count))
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


def _packed(build: Build, part: RowRange) -> tuple[bytes, int]:
    """Also returns the number of triples."""
    blocks = [content(lines.drop_null()) for lines in part.lines(build, part.lang, part.rows)]
    count = sum(np.count_nonzero(np.frombuffer(block, np.uint8) == ord("\n")) for block in blocks)
    return b"".join(igzip.compress(block, 1, mtime=0) for block in blocks if block), int(count)

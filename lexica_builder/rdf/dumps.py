"""Stage 8: gzipped N-Triples, by language and kind. Parts are written side by side; gzip lets them be joined."""

import hashlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from isal import igzip

from lexica_builder.rdf import triples
from lexica_store.arrays import Array
from lexica_store.build import Build
from lexica_store.manifest import Dump
from lexica_store.pool import Pool

PART_TRIPLES = 250_000  # roughly


class Part(NamedTuple):
    name: str
    lines: Callable[[Build, str, int, int], triples.Lines]
    lang: str
    start: int
    stop: int


class Piece(NamedTuple):
    """Where a part lies in its dump."""

    name: str
    offset: int
    size: int
    triples: int


def write(build: Build, scratch: Path, pool: Pool) -> tuple[list[Dump], list[Piece]]:
    build.dumps.mkdir(exist_ok=True)
    scratch.mkdir(exist_ok=True)
    parts, dumps, pieces = list(_parts(build)), [], []
    small = build.manifest.counts["entities"] < 5000  # starting processes would take longer
    written = pool.map(partial(_write_part, build, scratch), parts, "RDF dumps", threads=small)
    for name, group in groupby(zip(parts, written, strict=True), key=lambda pair: f"{pair[0].name}.nt.gz"):
        digest, count = hashlib.sha256(), 0
        with (build.dumps / name).open("wb") as dump:
            for _, (path, lines) in group:
                content = path.read_bytes()
                pieces.append(Piece(name, dump.tell(), len(content), lines))
                dump.write(content)
                digest.update(content)
                count += lines
                path.unlink()
            size = dump.tell()
        if count:
            dumps.append(Dump(name, size, digest.hexdigest(), count))
        else:
            (build.dumps / name).unlink()
    return dumps, [piece for piece in pieces if piece.triples]


def _parts(build: Build) -> Iterator[Part]:
    def cut(name: str, lines: Callable, lang: str, weights: Array) -> Iterator[Part]:
        """`weights` gives the triples before each row, and after the last."""
        starts = np.searchsorted(weights, np.arange(0, weights[-1], PART_TRIPLES), side="right") - 1
        for start, stop in pairwise(sorted({0, *starts.tolist(), len(weights) - 1})):
            yield Part(name, lines, lang, start, stop)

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
    yield Part("totals", triples.totals, "", 0, 0)


def _write_part(build: Build, scratch: Path, part: Part) -> tuple[Path, int]:
    path, count = scratch / f"{part.name}-{part.start}.nt.gz", 0
    lines = part.lines(build, part.lang, part.start, part.stop)
    with path.open("wb") as file, igzip.IGzipFile("", "wb", 1, file, mtime=0) as packed:
        while block := "".join(islice(lines, 4096)).encode():
            packed.write(block)
            count += block.count(b"\n")
    return path, count

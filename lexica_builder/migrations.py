"""Reading older formats. The models and the RDF of a generation are derived again, so only the rest is migrated.

Format 1 has today's tables and index, but no recipe: only what the user's files did to the index.
"""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyoxigraph import NamedNode, RdfFormat, Triple, serialize

from xlexica.lexica_builder.inputs.sources import Input
from xlexica.lexica_builder.recipe import Files, kept_files
from xlexica.lexica_store.build import checksums
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.rdf.vocabulary import Source, expand
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.lexica_store.text.titles import LONGEST_TITLE, QUALIFIER
from xlexica.lexica_store.text.tokens import key
from xlexica.runtime.arrays import Array, owners_of
from xlexica.runtime.arrays import expand as entries_of

BATCH = 100_000
Row = tuple[str, str, str]  # form, title and language


def recipe_files(build: Build, scratch: Path) -> Files:
    """The user's files of a generation of any format. Those that must be worked out are written into `scratch`."""
    if build.manifest.format > 1:
        return kept_files(build)
    checksums.check(build.folder, part="index")
    written = {
        "same_as": _write_links(scratch / "same-as.nt", build),
        "aliases": _write_rows(scratch / "aliases.csv", _aliases(build)),
        "block": _write_rows(scratch / "block.csv", dict.fromkeys(_blocked(build))),
    }
    return {kind: [Input.of(path)] for kind, path in written.items() if path}


def _write_links(path: Path, build: Build) -> Path | None:
    entities, same = build.index.entities, NamedNode(expand("owl:sameAs"))
    links = zip(owners_of(entities.same_as.offsets).tolist(), entities.same_as.iri, strict=True)
    serialize(
        (Triple(NamedNode(entities.iri[own]), same, NamedNode(iri)) for own, iri in links), path, RdfFormat.N_TRIPLES
    )
    return path if len(entities.same_as.iri) else None


def _write_rows(path: Path, rows: Iterable[Row]) -> Path | None:
    listed = list(rows)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([("form", "title", "lang"), *listed])
    return path if listed else None


def _aliases(build: Build) -> Iterator[Row]:
    for lang, lexicon in build.index.lexicons.items():
        senses = lexicon.senses
        for sense in np.flatnonzero(senses.source & Source.Alias.value).tolist():
            yield lexicon.forms.label[senses.form[sense]], lexicon.articles.title[senses.article[sense]], lang


def _blocked(build: Build) -> Iterator[Row]:
    """A name that the wiki gives an article, but that the lexicon does not, was blocked."""
    for lang, lexicon in build.index.lexicons.items():
        for names, articles in _names(build, lang):
            keys = find_keys(lexicon.keys.table, names)
            for row in np.flatnonzero(~_has_sense(lexicon, keys, articles)).tolist():
                if len(names[row]) <= LONGEST_TITLE and key(names[row]):
                    yield names[row], lexicon.articles.title[articles[row]] if keys[row] >= 0 else "", lang


def _names(build: Build, lang: str) -> Iterator[tuple[list[str], Array]]:
    """Titles and redirects, with and without their qualifier, and anchors that are no sense, with their articles."""
    lexicon, corpus = build.index[lang], build.corpus(lang)
    own = lexicon.articles.title, np.arange(len(lexicon.articles.title))
    for column, articles in (own, (lexicon.redirects.title, lexicon.redirects.article)):
        for start in range(0, len(column), BATCH):
            titles: pa.Array = column.arrow[start : start + BATCH]
            for names in (titles, pc.replace_substring_regex(titles, QUALIFIER, "")):
                yield names.to_pylist(), articles[start : start + BATCH]
    for chunk in range(len(corpus)):
        links = corpus.links(chunk)
        if len(senseless := np.flatnonzero((links.target >= 0) & (links.sense < 0))):
            texts, rows = corpus.chunk(chunk).texts, owners_of(links.offsets)
            yield (
                [texts[rows[link]][links.start[link] : links.end[link]] for link in senseless],
                links.target[senseless],
            )


def _has_sense(lexicon: Lexicon, keys: Array, articles: Array) -> Array:
    known = np.flatnonzero(keys >= 0)
    owners, senses = entries_of(lexicon.articles.senses.offsets, articles[known])
    own_keys = lexicon.forms.key[lexicon.senses.form[lexicon.articles.senses.values[senses]]]
    found = np.zeros(len(keys), bool)
    found[known[owners[own_keys == keys[known][owners]]]] = True
    return found

"""Builds the concept space of `annotator.xlisa.esa` from the articles' term vectors."""

from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from xlexica.annotator.model import CONCEPTS, TERMS, Descriptions, Postings, WordCounts, column
from xlexica.annotator.training.word_counts import AS_TERM
from xlexica.annotator.xlisa.esa import idf
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime import sparse
from xlexica.runtime.arrays import Array, load_columns, save
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import nearest, rows_of, sizes, top_k

MOST_CONCEPTS = 50_000
CONCEPTS_PER_TERM = 24
# Pages are projected in about so many blocks, which keeps all workers busy. Each block maps the tables anew.
BLOCKS, SMALLEST_BLOCK, LARGEST_BLOCK = 64, 1024, 16_384
SHORTEST = 1e-9  # a vector without length stays zero


def vocabulary_of(build: Build, lang: str) -> WordCounts:
    return load_columns(WordCounts, build.models / lang / "tables.vocabulary")


def term_vectors(vocabulary: WordCounts, pages: Array) -> csr_array:
    """Unit tf-idf rows. `vocabulary.page` gives the page of an article."""
    terms, frequencies = (values.reshape(-1, TERMS)[pages] for values in (vocabulary.terms, vocabulary.frequencies))
    docs = vocabulary.counts.reshape(-1, 4)[:, AS_TERM]
    weights = np.log1p(frequencies, dtype=np.float32) * idf(docs[terms], len(vocabulary.lengths))
    offsets = np.arange(len(pages) + 1) * TERMS
    matrix = rows_of(offsets, terms.ravel(), _unit(weights).ravel(), len(docs))
    matrix.eliminate_zeros()
    return matrix


def invert(concepts: csr_array) -> csr_array:
    """Eq. 5 and 6: from the term vectors of the concepts' articles, the concepts of each term."""
    return top_k(concepts.T.tocsr(), CONCEPTS_PER_TERM)


def project(texts: csr_array, inverted: csr_array) -> Descriptions:
    """Eq. 7: the unit concept vector of each text, as two matrices of width CONCEPTS."""
    vectors = nearest(texts, inverted, CONCEPTS, np.ones(inverted.shape[1], np.bool_))
    filled = np.arange(CONCEPTS) < sizes(vectors)[:, None]
    concepts, weights = np.zeros(filled.shape, np.int32), np.zeros(filled.shape, np.float32)
    concepts[filled], weights[filled] = vectors.indices, vectors.data
    return Descriptions(concepts, _unit(weights))


def build_space(build: Build, lang: str, pool: Pool) -> None:
    """Needs the vocabulary of every language."""
    stem, articles = build.models / lang / "tables.space", build.index[lang].articles
    vocabulary, written = vocabulary_of(build, lang), np.flatnonzero(articles.has_page)
    entities = articles.entity[written]
    worth = np.where(vocabulary.lengths > 0, articles.inlink_count[written] + 1.0, 0)
    chosen = np.sort(np.argsort(-worth, kind="stable")[:MOST_CONCEPTS])
    concept = np.full(len(build.index.entities.iri), -1, np.int32)
    concept[entities[chosen]] = np.arange(len(chosen))
    inverted = invert(term_vectors(vocabulary, chosen))
    postings = Postings(inverted.indptr.astype(np.int32), inverted.indices.astype(np.int32), inverted.data)
    _describe(build, lang, np.arange(len(written)), inverted, Path(f"{stem}.own"), pool)

    # The partner is the language that has the most text on this wiki's entities.
    others = [other for other in build.languages if other != lang]
    partner = max(others, key=lambda other: np.sqrt(_counterparts(build, other, entities)[1]).sum(), default=lang)
    pages, lengths = _counterparts(build, partner, entities)
    shared = (lengths[chosen] > 0) & (partner != lang)
    if shared.any():
        concepts = term_vectors(vocabulary_of(build, partner), pages[chosen]).multiply(shared[:, None]).tocsr()
        _describe(build, partner, pages, invert(concepts), Path(f"{stem}.foreign"), pool)
    else:
        save(Path(f"{stem}.foreign"), Descriptions(np.empty(0, np.int32), np.empty(0, np.float32)))
    # The last row answers for page -1.
    translated = np.append((lengths > vocabulary.lengths) & shared.any(), False)
    columns = {"entity": entities[chosen].astype(np.int32), "concept": concept, "shared": shared}
    for name, values in {**columns, "postings": postings, "translated": translated}.items():
        save(Path(f"{stem}.{name}"), values)


def _counterparts(build: Build, lang: str, entities: Array) -> tuple[Array, Array]:
    """The page of each entity in a language, or -1, and its length."""
    vocabulary, articles = vocabulary_of(build, lang), build.index[lang].article_of[entities]
    pages = np.where(articles >= 0, vocabulary.page[articles], -1)
    return pages, np.where(pages >= 0, vocabulary.lengths[pages], 0)


def _describe(build: Build, lang: str, pages: Array, inverted: csr_array, stem: Path, pool: Pool) -> None:
    concepts = column(stem, "concepts", len(pages), np.int32, CONCEPTS)
    weights = column(stem, "weights", len(pages), np.float32, CONCEPTS)
    rows = np.flatnonzero(pages >= 0)
    blocks = list(sparse.blocks(rows, int(np.clip(len(rows) // BLOCKS, SMALLEST_BLOCK, LARGEST_BLOCK))))
    work = partial(_project_pages, build, lang, inverted)
    described = pool.map(work, [pages[block] for block in blocks], f"{lang}: concept vectors", threads=True)
    for block, descriptions in zip(blocks, described, strict=True):
        concepts[block], weights[block] = descriptions


def _project_pages(build: Build, lang: str, inverted: csr_array, pages: Array) -> Descriptions:
    return project(term_vectors(vocabulary_of(build, lang), pages), inverted)


def _unit(rows: Array) -> Array:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), SHORTEST)

"""Concept annotation (Wang section 2.2): adding the inner links that editors left out."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from xlexica.crosslinker.wikis.pair import InnerLinks, WikiTables
from xlexica.crosslinker.wikis.scratch import Stored, stack, store
from xlexica.lexica_store.index.relatedness import PROBES, milne_witten
from xlexica.lexica_store.rdf.vocabulary import Place, Source
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import Csr, blocks, incidence, row_ids, rows_of, sizes, top_k

# Beyond its most related articles, a candidate counts as unrelated; so weighing it costs the same in any wiki.
MOST_RELATED = 512
ROWS_PER_BLOCK = 1000


def link_probabilities(wiki: WikiTables, links: InnerLinks) -> csr_array:
    """Eq. 1, for concepts by articles. A title that is never an anchor has an entry, of zero."""
    senses, keys = wiki.lexicon.senses, wiki.lexicon.keys
    counts = np.bincount(links.sense[links.sense >= 0], minlength=len(senses.form))
    known = (counts > 0) | (senses.source & (Source.Title | Source.Redirect) > 0)
    places = wiki.lexicon.forms.key[senses.form[known]], senses.article[known]
    totals = csr_array((counts[known], places), (len(keys.text), wiki.size))
    occurrences = np.maximum(keys.occurrences, totals.sum(axis=1)).clip(1)
    return rows_of(totals.indptr, totals.indices, totals.data / occurrences[row_ids(totals)], wiki.size)


def integrated_network(links: csr_array, other_links: csr_array, seeds: np.ndarray) -> csr_array:
    """Definition 3, for one wiki's articles: its links, and the other's whose two ends both have a language link."""
    phi = incidence(seeds[0], seeds[1], (links.shape[0], other_links.shape[0]))
    return (links + phi @ other_links @ phi.T).sign()


def related_articles(network: csr_array, wanted: np.ndarray) -> Iterator[csr_array]:
    """Eq. 3 between each wanted article and those most related to it, in blocks of rows for all articles.

    As in `lexica_store.index.relatedness`, a long list of in-links is sampled.
    """
    inlinks, random = network.T.tocsr(), np.random.default_rng(0)
    counts = sizes(inlinks)
    for block in blocks(np.arange(len(counts)), ROWS_PER_BLOCK):
        probes = inlinks[block]
        probes.data = (1 + random.random(probes.nnz, np.float32)) * wanted[block][row_ids(probes)]
        probes.eliminate_zeros()
        shared = top_k(probes, PROBES).sign() @ network
        shared.data = _related(counts[block][row_ids(shared)], counts[shared.indices], shared.data, len(counts))
        shared.eliminate_zeros()
        yield top_k(shared, MOST_RELATED)


@kernel
def _related(lengths: np.ndarray, other_lengths: np.ndarray, hits: np.ndarray, size: int) -> np.ndarray:
    values = np.empty(len(hits), np.float32)
    for pair in range(len(hits)):
        shared = min(hits[pair] * max(1, lengths[pair] / PROBES), other_lengths[pair])
        values[pair] = milne_witten(lengths[pair], other_lengths[pair], shared, size)
    return values


def annotate(
    wiki: WikiTables, links: InnerLinks, network: csr_array, articles: np.ndarray, pool: Pool, scratch: Path
) -> InnerLinks:
    """Algorithm 1 on the given articles: the links that it adds. Those found in an abstract count as lead links."""
    senses, existing = link_probabilities(wiki, links), incidence(links.article, links.target, network.shape)
    rivals = senses.indices[(senses.data > 0) & ((senses > 0).sum(axis=1) > 1)[row_ids(senses)]]
    related = stack(related_articles(network, wiki.mask(rivals)), scratch)
    stored = [store(senses, scratch), store(existing, scratch), related]
    task = partial(_annotate_chunk, wiki, wiki.mask(articles), stored)
    found = pool.run(task, range(len(wiki.corpus)), f"Annotating {wiki.lang}", threads=True)
    return InnerLinks(*np.hstack(found))


def _annotate_chunk(wiki: WikiTables, wanted: np.ndarray, stored: list[Stored], chunk: int) -> np.ndarray:
    senses, existing, related = (matrix.load() for matrix in stored)
    tables = Csr.of(senses), Csr.of(related), np.zeros(wiki.size, np.float32)
    added = [np.zeros((len(InnerLinks._fields), 0), np.int32)]
    for _, articles, pages in wiki.batches(chunk, wanted):
        rows, concepts, starts = wiki.spot(pages["text"].to_pylist())
        targets, ends = np.empty(len(rows), np.int32), np.searchsorted(rows, np.arange(len(articles) + 1)).tolist()
        for article, (first, end) in zip(articles.tolist(), pairwise(ends), strict=True):
            context = existing.indices[existing.indptr[article] : existing.indptr[article + 1]]
            targets[first:end] = choose_targets(article, concepts[first:end], context, *tables)
        abstracts = np.array([len(wiki.articles.abstract[article]) for article in articles.tolist()])
        places = np.where(starts < abstracts[rows], Place.LEAD, Place.BODY)
        added.append(np.array([articles[rows], targets, np.full(len(rows), -1), places], np.int32)[:, targets >= 0])
    return np.hstack(added)


@kernel
def choose_targets(
    article: int, concepts: np.ndarray, existing: np.ndarray, senses: Csr, related: Csr, in_context: np.ndarray
) -> np.ndarray:
    """The inner loop of Algorithm 1: each concept's new link, or -1 where the article has that link already.

    Each choice joins the context of the next. `in_context` has a zero for each article, before and afterwards.
    """
    chosen, size = np.full(len(concepts), -1, np.int32), len(existing)
    for target in existing:
        in_context[target] = 1
    for number, concept in enumerate(concepts):
        best = _best_sense(senses, concept, related, in_context, size)
        if best >= 0 and best != article and not in_context[best]:
            chosen[number], in_context[best] = best, 1
            size += 1
    for target in existing:
        in_context[target] = 0
    for target in chosen:
        in_context[target] = 0
    return chosen


@inlined
def _best_sense(senses: Csr, concept: int, related: Csr, in_context: np.ndarray, size: int) -> int:
    """The article with the greatest LP × SR (eqs. 1 to 3), or -1. Ties go to the greater LP."""
    best, best_score, best_probability, linked = -1, 0.0, -1.0, 0
    for sense in range(senses.starts[concept], senses.starts[concept + 1]):
        linked += senses.values[sense] > 0
    for sense in range(senses.starts[concept], senses.starts[concept + 1]):
        score, probability = 0.0, senses.values[sense]
        # SR is at most 1, and it decides only among candidates with some LP.
        if size and linked > 1 and probability > 0 and probability >= best_score:
            score = probability * _total_relatedness(related, senses.columns[sense], in_context) / size
        if score > best_score or (score == best_score and probability > best_probability):
            best, best_score, best_probability = int(senses.columns[sense]), score, probability
    return best


@inlined
def _total_relatedness(related: Csr, candidate: int, in_context: np.ndarray) -> np.float32:
    total = np.float32(0)
    for entry in range(related.starts[candidate], related.starts[candidate + 1]):
        total += in_context[related.columns[entry]] * related.values[entry]
    return total

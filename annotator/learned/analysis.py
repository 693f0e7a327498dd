"""One passage, from its text to the features of its candidates. It is one kernel call, so threads run side by side."""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.learned.candidates import ALIAS, LinkCounts, find_candidates
from xlexica.annotator.learned.context import compare_words, relate, vote
from xlexica.annotator.learned.features import add_gaps, detector_rows, matrix, promises, ranker_rows
from xlexica.annotator.learned.network import Network, forward, shares
from xlexica.annotator.learned.passage import look_up
from xlexica.annotator.learned.phrases import find_phrases, near_titles
from xlexica.annotator.mentions import Spans
from xlexica.annotator.model import Held, Tables
from xlexica.annotator.text.words import REMEMBERED_STEMS, Reader, Reading, read, stemmed
from xlexica.annotator.xlisa.esa import concept_vector
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.text.tokens import CHARACTERS, Characters, code_points
from xlexica.runtime.arrays import Array, HashTable, Ragged, load_columns
from xlexica.runtime.jit import kernel
from xlexica.runtime.topk import best_of_rows

GIVEN_CANDIDATES = 12
# An alias is the user's own word for an article, so it outweighs any count.
ALIAS_LOGIT = 20


class WikiTables(NamedTuple):
    """All that the learned method looks up for one language."""

    tables: Tables
    keys: HashTable
    counts: LinkCounts
    entity: Array  # by article
    language_links: Array  # offsets, by article
    inlinks: Ragged
    outlinks: Ragged

    @classmethod
    def open(cls, build: Build, lang: str) -> "WikiTables":
        lexicon, graph = build.index[lang], build.index.entities
        tables, articles = load_columns(Tables, build.models / lang / "tables"), lexicon.articles
        columns = lexicon.keys.table, LinkCounts.of(lexicon), articles.entity, articles.language_links.offsets
        return cls(tables, *columns, graph.inlinks, graph.outlinks)


class Analysis(NamedTuple):
    reading: Reading
    words: Array
    phrases: Array  # the spans first, if any are given
    found: Array  # the candidates of all phrases
    candidates: Array  # those that are scored
    offsets: Array  # between their phrases
    rows: Array  # their features


@kernel
def rank(analysis: Analysis, ranker: Network) -> tuple[Array, Array]:
    """The probability of each candidate, and the best row of each phrase that has any."""
    candidates, offsets = analysis.candidates, analysis.offsets
    logits, phrases = forward(ranker, matrix(analysis.rows)).logits, np.empty(len(candidates), np.int64)
    for row in range(len(candidates)):
        logits[row] += ALIAS_LOGIT * (candidates[row].key_source & ALIAS > 0)
        phrases[row] = candidates[row].phrase
    probabilities, best, size = shares(logits, phrases), np.empty(len(offsets) - 1, np.int64), 0
    for phrase in range(len(best)):
        best[size] = offsets[phrase]
        for row in range(offsets[phrase], offsets[phrase + 1]):
            best[size] = row if probabilities[row] > probabilities[best[size]] else best[size]
        size += offsets[phrase] < offsets[phrase + 1]
    return probabilities, best[:size]


@kernel
def detector_input(analysis: Analysis, borders: Array, rows: Array, probabilities: Array) -> Array:
    """For the best `rows` of spotted phrases: their features, and then the detector's own."""
    articles, ranked = analysis.candidates["article"][rows], matrix(analysis.rows)
    own = matrix(
        detector_rows(borders, analysis.reading, analysis.words, analysis.phrases, articles, probabilities[rows])
    )
    features = np.empty((len(rows), ranked.shape[1] + own.shape[1]), np.float32)
    for number in range(len(rows)):
        for feature in range(ranked.shape[1]):
            features[number, feature] = ranked[rows[number], feature]
        for feature in range(own.shape[1]):
            features[number, ranked.shape[1] + feature] = own[number, feature]
    return features


def analyse(wiki: WikiTables, text: str, spans: Spans | None, held: Held) -> Analysis:
    """With spans, only their candidates are scored, and the spotted phrases serve as context."""
    edges = np.array(() if spans is None else spans, np.int64).reshape(-1, 2)
    return _analyse(CHARACTERS, wiki, code_points(text), edges, spans is not None, held)


@kernel
def _analyse(characters: Characters, wiki: WikiTables, codes: Array, spans: Array, given: bool, held: Held) -> Analysis:
    tables, counts = wiki.tables, wiki.counts
    recent = np.zeros((REMEMBERED_STEMS, 2), np.uint64)
    reading = read(characters, Reader(tables.vocabulary.endings, len(tables.vocabulary.counts) // 4, recent), codes)
    words = look_up(tables, reading, held.article >= 0)
    phrases = find_phrases(characters, wiki.keys, tables.names.variants, reading, stemmed(reading), spans)
    near = near_titles(
        characters, tables.names, counts.key_link_docs, counts.inlink_count, reading, words, phrases[: len(spans)]
    )
    phrases, found = find_candidates(characters, counts, tables.names, held, reading, words, phrases, near)

    weights = np.empty(len(words), np.float32)
    for token in range(len(words)):
        weights[token] = words[token].idf
    vector = concept_vector(tables.space, reading.words.term, weights, held.entity)
    nodes, node_of, table = vote(wiki.entity, phrases, found, len(spans))
    relate(wiki.inlinks, wiki.outlinks, tables.space, vector, nodes, table, held.entity)

    scored = phrases[: len(spans) if given else len(phrases)]
    offsets, row = np.zeros(len(scored) + 1, np.int64), 0
    for phrase in range(len(scored)):
        while row < len(found) and found[row].phrase == phrase:
            row += 1
        offsets[phrase + 1] = row
    candidates = found[:row]
    fits = compare_words(characters, tables, reading, words, scored, candidates, held.article)
    if given:
        scores = promises(phrases, candidates, nodes, node_of, fits)
        kept, offsets = best_of_rows(offsets, scores, np.int64(GIVEN_CANDIDATES))  # type: ignore[arg-type]
        candidates, node_of, fits = candidates[kept], node_of[kept], fits[kept]
    rows = ranker_rows(
        characters, tables, wiki.language_links, reading, words, phrases, candidates, nodes, node_of, fits, vector,
        held.article,
    )  # fmt: skip
    add_gaps(rows, offsets)
    return Analysis(reading, words, phrases, found, candidates, offsets, rows)

"""One passage, from its text to the features of its candidates."""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.learned.candidates import ALIAS, LinkCounts, find_candidates
from xlexica.annotator.learned.context import relate, vote
from xlexica.annotator.learned.features.ranker import ArticleFacts, Signals, ranker_rows, support
from xlexica.annotator.learned.features.rows import log
from xlexica.annotator.learned.passage import look_up
from xlexica.annotator.learned.phrases import SPOTTED, borders, named_phrases, near_titles, spotted_phrases
from xlexica.annotator.learned.tagger.gaps import read_gaps
from xlexica.annotator.learned.tagger.lattice import (
    JOIN,
    LINK_CLOSES,
    LINK_OPENS,
    edge_probabilities,
    find_names,
    name_probability,
)
from xlexica.annotator.learned.tagger.linear import Tagger, add_scores
from xlexica.annotator.learned.tagger.typer import Typing, type_phrases
from xlexica.annotator.learned.usage import compare_words
from xlexica.annotator.mentions import Spans
from xlexica.annotator.model import Held, Tables
from xlexica.annotator.text.words import Reader, Reading, read, stemmed, terms_around
from xlexica.annotator.xlisa.esa import concept_vector, cosines
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.text.tokens import CHARACTERS, Tokens, code_points
from xlexica.runtime.arrays import Array, HashTable, Ragged, load_columns
from xlexica.runtime.jit import kernel
from xlexica.runtime.topk import best_of_rows

GIVEN_CANDIDATES = 12
# A spotted phrase is not scored if it is this surely part of a longer name, or if the log odds of a link's opening and
# closing where it does are below this.
INSIDE_NAME, LEAST_LINK = 0.9, -6.0
MAY_BE_NAME = 0.1
NO_NEAR_TITLES = np.empty((0, 0), np.int64)


class WikiTables(NamedTuple):
    """All that the learned method looks up for one language."""

    tables: Tables
    facts: ArticleFacts
    keys: HashTable
    counts: LinkCounts
    entity: Array  # by article
    inlinks: Ragged
    outlinks: Ragged

    @classmethod
    def open(cls, build: Build, lang: str) -> "WikiTables":
        lexicon, graph, folder = build.index[lang], build.index.entities, build.models / lang
        tables = load_columns(Tables, folder / "tables")
        articles, pages = lexicon.articles, (tables.vocabulary.page, tables.vocabulary.lengths)
        facts = ArticleFacts(tables.names.titles, *pages, articles.language_links.offsets, tables.naming.types)
        columns = lexicon.keys.table, LinkCounts.of(lexicon), articles.entity
        return cls(tables, facts, *columns, graph.inlinks, graph.outlinks)

    def reader(self) -> Reader:
        return Reader.of(self.tables.vocabulary.endings, len(self.tables.vocabulary.counts) // 4)


class Spotting(NamedTuple):
    """A passage with the wiki's surface forms that it holds."""

    reading: Reading
    stems: Tokens
    words: Array
    phrases: Array
    candidates: Array


class Analysis(NamedTuple):
    reading: Reading
    words: Array
    scores: Array  # the tagger's, by gap
    edges: Array  # and their probabilities
    phrases: Array  # by first token and length
    typing: Typing
    candidates: Array  # those that are scored, by phrase
    rows: Array  # their features


def spot(wiki: WikiTables, text: str, held: Held) -> Spotting:
    names, reading = wiki.tables.names, read(CHARACTERS, wiki.reader(), code_points(text))
    words, stems = look_up(wiki.tables.vocabulary, reading, held.article >= 0), stemmed(reading)
    phrases = spotted_phrases(wiki.keys, names.variants, reading.tokens, stems)
    found = find_candidates(CHARACTERS, wiki.counts, names, held, reading, words, phrases, NO_NEAR_TITLES)
    return Spotting(reading, stems, words, *found)


def analyse(wiki: WikiTables, tagger: Tagger, text: str, spans: Spans | None, held: Held) -> Analysis:
    """With spans, the spotted phrases are not scored, and serve only as context."""
    tables, counts, names = wiki.tables, wiki.counts, wiki.tables.names
    reading, stems, words, spotted, senses = spot(wiki, text, held)
    clues, scores = read_gaps(CHARACTERS, tables.naming, reading, words, spotted, senses)
    add_scores(tagger.gaps, clues, scores)
    edges = edge_probabilities(scores)

    given = np.array(() if spans is None else spans, np.int64).reshape(-1, 2)
    named = named_phrases(CHARACTERS, wiki.keys, names.variants, reading, stems, find_names(edges), given)
    near = near_titles(CHARACTERS, names, counts.key_link_docs, counts.inlink_count, reading, words, named)
    named, namesakes = find_candidates(CHARACTERS, counts, names, held, reading, words, named, near)
    phrases, candidates, may_be_names = _merge(spotted, senses, named, namesakes, scores, edges)

    terms = reading.words.term
    around = terms_around(terms, *borders(phrases), np.array([0, len(terms)]))
    typing = type_phrases(CHARACTERS, tables.naming.roles, tagger, reading, words, phrases, around, may_be_names)
    vector = concept_vector(tables.space, terms, np.ascontiguousarray(words["idf"]), held.entity)
    nodes, node_of, table = vote(wiki.entity, phrases, candidates)
    relate(wiki.inlinks, wiki.outlinks, tables.space, vector, nodes, table, held.entity)
    if spans is not None:
        kept = np.flatnonzero(phrases["origin"][candidates["phrase"]] != SPOTTED)
        candidates, node_of = candidates[kept], node_of[kept]
    pages = len(tables.vocabulary.lengths)
    fits = compare_words(
        CHARACTERS, tables.usage, names.titles, pages, reading, words, phrases, around, candidates, held.article
    )
    if spans is not None:
        offsets = candidates["phrase"].searchsorted(np.arange(len(phrases) + 1))
        kept, _ = best_of_rows(offsets, _promise(phrases, candidates, nodes, node_of, fits), GIVEN_CANDIDATES)
        candidates, node_of, fits = candidates[kept], node_of[kept], fits[kept]
    articles = candidates["article"].astype(np.int64)
    signals = Signals(nodes, node_of, fits, *cosines(tables.space, wiki.facts.page, vector, articles, held.article))
    rows = ranker_rows(
        CHARACTERS, wiki.facts, reading, words, edges, typing, phrases, candidates, signals, held.article
    )
    return Analysis(reading, words, scores, edges, phrases, typing, candidates, rows)


@kernel
def _merge(
    spotted: Array, senses: Array, named: Array, namesakes: Array, scores: Array, edges: Array
) -> tuple[Array, Array, Array]:
    """Both lists of phrases as one, with their candidates, and the rows of those that may be names.

    A spotted phrase gives way to a name of the same tokens, and is left out if the tagger speaks against it.
    """
    phrases, candidates = (
        np.empty(len(spotted) + len(named), named.dtype),
        np.empty(len(senses) + len(namesakes), senses.dtype),
    )
    may_be_names, size, count, names = np.empty(len(phrases), np.int64), 0, 0, 0
    spot = sense = name = namesake = 0
    while spot < len(spotted) or name < len(named):
        spot_place = np.int64(spotted[spot].first) << 31 | spotted[spot].after if spot < len(spotted) else 1 << 62
        name_place = np.int64(named[name].first) << 31 | named[name].after if name < len(named) else 1 << 62
        first_row, wanted = count, name_place <= spot_place
        if spot_place <= name_place:
            phrases[size] = phrase = spotted[spot]
            inside = max(edges[phrase.first, JOIN], edges[phrase.after, JOIN]) > INSIDE_NAME
            unlikely = min(scores[phrase.first, LINK_OPENS], scores[phrase.after, LINK_CLOSES]) < LEAST_LINK
            wanted |= senses[sense].key_source & ALIAS > 0 or not (inside or unlikely)
            while sense < len(senses) and senses[sense].phrase == spot:
                candidates[count] = senses[sense]
                sense, count = sense + 1, count + (wanted and spot_place < name_place)
            spot += 1
        if name_place <= spot_place:
            phrases[size] = named[name]
            while namesake < len(namesakes) and namesakes[namesake].phrase == name:
                candidates[count] = namesakes[namesake]
                namesake, count = namesake + 1, count + 1
            name += 1
        if wanted:
            for row in range(first_row, count):
                candidates[row].phrase = size
            may_be_names[names] = size
            names += name_probability(edges, phrases[size].first, phrases[size].after) >= MAY_BE_NAME
            size += 1
    return phrases[:size], candidates[:count], may_be_names[:names]


@kernel
def _promise(phrases: Array, candidates: Array, nodes: Array, node_of: Array, fits: Array) -> Array:
    """A rough score above 0, to choose which of a given span's many candidates the ranker sees."""
    scores = np.empty(len(candidates), np.float32)
    for number in range(len(scores)):
        candidate, node, fit = candidates[number], nodes[node_of[number]], fits[number]
        evidence = 3 * np.sqrt(candidate.share) + 0.15 * log(candidate.inlinks + 0.5)
        spelt = 2 * max(fit.phrase_overlap, fit.is_initials) + fit.title_overlap - 0.1 * fit.title_absent
        context = 0.3 * log(1000 * node.neighbours + 1) + 0.1 * log(fit.usage_passage / (fit.usages + 1) + 1)
        scores[number] = 2 + evidence + spelt + context + 2 * support(node, phrases[candidate.phrase])
    return scores

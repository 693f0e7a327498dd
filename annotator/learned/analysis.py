"""One passage, from its text to the features of its candidates. It is one kernel call, so threads run side by side."""

from typing import Any, NamedTuple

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
from xlexica.annotator.learned.tagger.typer import ABBREVIATION, Typing, type_phrases
from xlexica.annotator.learned.usage import compare_words
from xlexica.annotator.mentions import Spans
from xlexica.annotator.model import Held, Tables
from xlexica.annotator.text.words import Reader, Reading, read, stemmed, terms_around
from xlexica.annotator.xlisa.esa import concept_vector, cosines
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.text.spotting import key_of
from xlexica.lexica_store.text.tokens import CHARACTERS, Characters, Tokens, code_points
from xlexica.runtime.arrays import Array, HashTable, Ragged, load_columns
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.topk import offer

GIVEN_CANDIDATES = 12
# A spotted phrase is not scored if it is this surely part of a longer name. Nor is a sense of it, if the logarithm of
# how often it is linked so, plus the mean log odds that a link opens and closes there, is below this.
INSIDE_NAME, LEAST_LINK = 0.9, -7.0
MAY_BE_NAME = 0.1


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
    return _spot(CHARACTERS, wiki, wiki.reader(), code_points(text), held)


def analyse(wiki: WikiTables, tagger: Tagger, text: str, spans: Spans | None, held: Held) -> Analysis:
    """With spans, the spotted phrases are not scored, and serve only as context."""
    given = np.array(() if spans is None else spans, np.int64).reshape(-1, 2)
    return _analyse(CHARACTERS, wiki, wiki.reader(), tagger, code_points(text), given, spans is not None, held)


@kernel
def _spot(characters: Characters, wiki: WikiTables, reader: Reader, codes: Array, held: Held) -> Spotting:
    names, reading, no_titles = wiki.tables.names, read(characters, reader, codes), np.empty((0, 0), np.int64)
    words, stems = look_up(wiki.tables.vocabulary, reading, held.article >= 0), stemmed(reading)
    phrases = spotted_phrases(wiki.keys, names.variants, reading.tokens, stems)
    phrases, candidates = find_candidates(characters, wiki.counts, names, held, reading, words, phrases, no_titles)
    return Spotting(reading, stems, words, phrases, candidates)


@kernel
def _analyse(
    characters: Characters, wiki: WikiTables, reader: Reader, tagger: Tagger,
    codes: Array, given: Array, only_names: bool, held: Held,
) -> Analysis:  # fmt: skip
    tables, counts, names = wiki.tables, wiki.counts, wiki.tables.names
    reading, stems, words, spotted, senses = _spot(characters, wiki, reader, codes, held)
    clues, scores = read_gaps(characters, tables.naming, reading, words, spotted, senses)
    add_scores(tagger.gaps, clues, scores)
    edges = edge_probabilities(scores)

    named = named_phrases(characters, wiki.keys, names.variants, reading, stems, find_names(edges), given)
    _drop_suffixes(tables.naming.roles, names.variants, reading, stems, named)
    near = near_titles(characters, names, counts.key_link_docs, counts.inlink_count, reading, words, named)
    named, namesakes = find_candidates(characters, counts, names, held, reading, words, named, near)
    phrases, candidates, may_be_names = _merge(spotted, senses, named, namesakes, scores, edges)

    terms, (firsts, afters) = reading.words.term, borders(phrases)
    around = terms_around(terms, firsts, afters, np.array([0, len(terms)]))
    typing = type_phrases(characters, tables.naming.roles, tagger, reading, words, phrases, around, may_be_names)
    vector = concept_vector(tables.space, terms, _idfs(words), held.entity)
    nodes, node_of, table = vote(wiki.entity, phrases, candidates)
    relate(wiki.inlinks, wiki.outlinks, tables.space, vector, nodes, table, held.entity)
    if only_names:
        candidates, node_of = _of_names(phrases, candidates, node_of)
    pages = len(tables.vocabulary.lengths)
    fits = compare_words(
        characters, tables.usage, names.titles, pages, reading, words, phrases, around, candidates, held.article
    )
    if only_names:
        candidates, node_of, fits = _most_promising(phrases, candidates, nodes, node_of, fits)
    context, foreign_context = cosines(tables.space, wiki.facts.page, vector, _articles(candidates), held.article)
    signals = Signals(nodes, node_of, fits, context, foreign_context)
    rows = ranker_rows(
        characters, wiki.facts, reading, words, edges, typing, phrases, candidates, signals, held.article
    )
    return Analysis(reading, words, scores, edges, phrases, typing, candidates, rows)


@inlined
def _drop_suffixes(roles: Array, variants: HashTable, reading: Reading, stems: Tokens, names: Array) -> None:
    """An unknown name that closes with an abbreviation, as "Pfizer Inc.", is a variant of what comes before that."""
    word = reading.words.word
    for row in range(len(names)):
        name, last = names[row], names[row].after - 1
        last -= last > name.first and not word[last]
        if name.group < 0 and last > name.first and roles[word[last]] == ABBREVIATION:
            name.group = key_of(variants, stems, name.first, last - 1 - (last - 1 > name.first and not word[last - 1]))


@kernel
def _idfs(words: Array) -> Array:
    idfs = np.empty(len(words), np.float32)
    for token in range(len(words)):
        idfs[token] = words[token].idf
    return idfs


@kernel
def _articles(candidates: Array) -> Array:
    articles = np.empty(len(candidates), np.int64)
    for row in range(len(candidates)):
        articles[row] = candidates[row].article
    return articles


@inlined
def _move(kept: int, row: int, candidates: Array, node_of: Array) -> int:
    candidates[kept], node_of[kept] = candidates[row], node_of[row]
    return kept + 1


@kernel
def _of_names(phrases: Array, candidates: Array, node_of: Array) -> tuple[Array, Array]:
    kept = 0
    for row in range(len(candidates)):
        if phrases[candidates[row].phrase].origin != SPOTTED:
            kept = _move(kept, row, candidates, node_of)
    return candidates[:kept], node_of[:kept]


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
            odds = (scores[phrase.first, LINK_OPENS] + scores[phrase.after, LINK_CLOSES]) / 2
            while sense < len(senses) and senses[sense].phrase == spot:
                candidates[count] = senses[sense]
                likely = not inside and odds + log(phrase.chance * senses[sense].share) >= LEAST_LINK
                count += spot_place < name_place and (likely or senses[sense].key_source & ALIAS > 0)
                sense += 1
            spot, wanted = spot + 1, wanted or count > first_row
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
def _most_promising(
    phrases: Array, candidates: Array, nodes: Array, node_of: Array, fits: Array
) -> tuple[Array, Array, Array]:
    """Of a given span's many candidates, those that the ranker sees."""
    promises, kept, first = np.empty(len(candidates)), 0, 0
    top, best = np.empty(GIVEN_CANDIDATES, np.int64), np.empty(GIVEN_CANDIDATES)
    for after in range(1, len(candidates) + 1):
        number = candidates[after - 1].phrase
        promises[after - 1] = _promise(
            phrases[number], candidates[after - 1], nodes[node_of[after - 1]], fits[after - 1]
        )
        if after == len(candidates) or candidates[after].phrase != number:
            for rank in range(GIVEN_CANDIDATES):
                best[rank] = 0
            for row in range(first, after):
                offer(top, best, row, promises[row])
            for row in range(first, after):
                if promises[row] >= best[-1]:
                    fits[kept] = fits[row]
                    kept = _move(kept, row, candidates, node_of)
            first = after
    return candidates[:kept], node_of[:kept], fits[:kept]


@inlined
def _promise(phrase: Any, candidate: Any, node: Any, fit: Any) -> float:
    """A rough score above 0."""
    evidence = 3 * np.sqrt(candidate.share) + 0.15 * log(candidate.inlinks + 0.5)
    spelt = 2 * max(fit.phrase_overlap, fit.is_initials) + fit.title_overlap - 0.1 * fit.title_absent
    context = 0.3 * log(1000 * node.neighbours + 1) + 0.1 * log(fit.usage_passage / (fit.usages + 1) + 1)
    return 2 + evidence + spelt + context + 2 * support(node, phrase)

"""The signals of a passage's candidates, as the named columns that the ranker and the detector read."""

import numpy as np

from annotator import esa
from annotator.best import best
from annotator.grams import grams
from annotator.learned.candidates import (
    KEY,
    LINK_DOCS,
    LINKS,
    SPELT,
    TEXT_DOCS,
    VARIANT,
    Candidates,
    Counts,
    find_candidates,
    take,
)
from annotator.learned.context import GRAPH_SIGNALS, WORD_SIGNALS, graph_signals, word_signals
from annotator.learned.network import Network, shares
from annotator.learned.passage import Passage
from annotator.mentions import Spans
from annotator.model import Held, Tables
from annotator.words import NUMBER, PUNCTUATION, UPPER, terms_around
from lexica_store.arrays import Array
from lexica_store.index import Index
from lexica_store.jit import kernel
from lexica_store.text import CHARACTERS, TOUCHING
from lexica_store.vocabulary import Source

GIVEN_CANDIDATES = 12
# An alias is the user's own word for an article, so it outweighs any count.
ALIAS_LOGIT = 20
# Words this common say nothing of a topic.
LEAST_IDF = 1.0

Features = dict[str, Array]


class Wiki:
    """All that the learned method looks up for one language."""

    def __init__(self, index: Index, lang: str, tables: Tables) -> None:
        self.lexicon, self.entities, self.tables = index[lang], index.entities, tables
        self.counts = Counts.of(self.lexicon)


def stack(features: Features) -> Array:
    return np.array(list(features.values()), np.float32)


class Analysis:
    """A passage's phrases and candidates. With spans, only theirs; the other phrases then serve as context."""

    def __init__(self, wiki: Wiki, text: str, spans: Spans | None, held: Held) -> None:
        self.wiki, tables, articles = wiki, wiki.tables, wiki.lexicon.articles
        self.passage = passage = Passage(tables.vocabulary, text, held.article >= 0)
        self.given = len(spans or ())
        self.phrases, found = find_candidates(
            wiki.counts, wiki.lexicon.keys.table, tables.names, passage, spans or (), held
        )
        self.found, phrases, words = found, self.phrases, passage.reading.words

        weights = passage.idf * (passage.idf > LEAST_IDF)
        self.vector = esa.concept_vector(
            tables.space.postings, words.term, weights, len(tables.space.entity), held.concept
        )

        certainty = phrases.chance.copy()
        certainty[: self.given] = 1
        ballots = certainty[found.phrase] * found.share
        entities, nodes = np.unique(articles.entity[found.article], return_inverse=True)
        self.kinds = np.where(phrases.group >= 0, phrases.group, -2 - phrases.key)
        votes, support = _votes(nodes, self.kinds[found.phrase], ballots, len(entities))
        links = wiki.entities
        graph = graph_signals(links.inlinks, links.outlinks, tables.space, self.vector, entities, votes, held.entity)

        rows = np.arange(np.searchsorted(found.phrase, self.given) if spans is not None else len(nodes))
        self.scored = self.given if spans is not None else len(phrases.first)
        first, after = phrases.first[: self.scored], phrases.after[: self.scored]
        signatures = grams(CHARACTERS, passage.reading, first, after, 0)[0]
        around = terms_around(words.term, first, after, np.zeros_like(first), np.full_like(first, passage.size))
        local = word_signals(
            tables.usage, tables.names.titles, words, passage.idf, first, after, around,
            signatures, found.phrase[: len(rows)], found.article[: len(rows)], held.article,
        )  # fmt: skip
        graph, support = graph.take(nodes[rows], axis=1), support[rows]
        if spans is not None:
            rows = self._shortlist(graph, local, support)
            found = Candidates(*take(found, rows))
            graph, local, support = graph.take(rows, axis=1), local.take(rows, axis=1), support[rows]
        self.candidates, self.aliases = found, found.source[:, KEY] & Source.Alias.value > 0
        self.graph = dict(zip(GRAPH_SIGNALS, graph, strict=True))
        self.local = dict(zip(WORD_SIGNALS, local, strict=True))
        self.support = support
        self.pages = np.where(found.article == held.article, -1, tables.vocabulary.page[found.article])
        self.of_phrases = self._phrase_features()
        self.of_candidates = self._candidate_features()
        self.offsets = np.searchsorted(found.phrase, np.arange(self.scored + 1))
        self.matrix = np.concatenate((stack(self.of_phrases).take(found.phrase, axis=1), stack(self.of_candidates)))

    def rank(self, ranker: Network) -> tuple[Array, Array]:
        """The probability of each candidate, and the best row of each phrase that has any."""
        probabilities = shares(ranker(self.matrix) + ALIAS_LOGIT * self.aliases, self.candidates.phrase)
        return probabilities, best(self.offsets, probabilities + 1e-30, 1)[0]

    def _shortlist(self, graph: Array, local: Array, support: Array) -> Array:
        """The rows of each span's most promising candidates."""
        count, signal = graph.shape[1], dict(zip(GRAPH_SIGNALS + WORD_SIGNALS, [*graph, *local], strict=True))
        promise = (
            3 * np.sqrt(self.found.share[:count]) + 2 * support
            + 2 * signal["phrase_overlap"] + signal["title_overlap"] + 0.15 * np.log1p(self.found.inlinks[:count])
            + 0.3 * np.log1p(1000 * signal["neighbours"]) + 0.1 * np.log1p(signal["best_usage_passage"])
            - 0.15 * np.minimum(signal["title_absent"], 3) + 1
        )  # fmt: skip
        return best(np.searchsorted(self.found.phrase, np.arange(self.given + 1)), promise, GIVEN_CANDIDATES)[0]

    def _phrase_features(self) -> Features:
        passage, count = self.passage, self.scored
        first, after = self.phrases.first[:count], self.phrases.after[:count]
        tallies, last = self.phrases.tallies[:count], after - 1
        logs = np.log(tallies + 0.5)
        chances = np.log(tallies[:, :, LINK_DOCS] + 0.1) - np.log1p(tallies[:, :, TEXT_DOCS])
        self.lengths = lengths = np.maximum(after - first, 1)
        return {
            "one": np.ones(count),
            "mention_probability": np.log(self.phrases.chance[:count]),
            "key_chance": chances[:, KEY],
            "spelt_chance": chances[:, SPELT],
            "variant_chance": chances[:, VARIANT],
            "key_total": logs[:, KEY, LINKS],
            "spelt_total": logs[:, SPELT, LINKS],
            "variant_total": logs[:, VARIANT, LINKS],
            "key_seen": logs[:, KEY, TEXT_DOCS],
            "words": np.log(lengths),
            "first_capital": passage.capitalised[first],
            "last_capital": passage.capitalised[last],
            "upper": passage.shape[first] == UPPER,
            "number": passage.shape[first] == NUMBER,
            "case_unsure": passage.unsure[first],
            "usually_capital": passage.capital_share[first],
            "first_idf": passage.idf[first],
            "last_idf": passage.idf[last],
            "passage_size": np.full(count, np.log(passage.size + 10)),
        }

    def _candidate_features(self) -> Features:
        found, passage, tables, graph, local = self.candidates, self.passage, self.wiki.tables, self.graph, self.local
        phrase, article, titles = found.phrase, found.article, tables.names.titles
        first, lengths = self.phrases.first[phrase], self.lengths[phrase]
        priors = (found.links + 0.05) / (self.phrases.tallies[phrase, :, LINKS] + 1)
        logs, (key, spelt, variant) = np.log(priors), found.source.T
        context, foreign_context = esa.cosines(tables.space, self.vector, self.pages)
        capital, title_words = passage.capitalised[first], titles.length[article]
        hashes = np.append(passage.reading.tokens.hash, np.uint64(1))
        links = self.wiki.lexicon.articles.language_links.offsets
        neighbours, usage = np.log1p(1000 * graph["neighbours"]), np.log1p(local["usage_passage"])
        relatedness = np.log1p(100 * graph["relatedness"])
        return {
            "prior": priors[:, KEY],
            "log_share": np.log(found.share + 0.003),
            "key_prior": logs[:, KEY],
            "spelt_prior": logs[:, SPELT],
            "variant_prior": logs[:, VARIANT],
            "is_sense": key > 0,
            "is_variant": variant > 0,
            "is_title": key & Source.Title.value > 0,
            "is_spelt_title": spelt & Source.Title.value > 0,
            "is_variant_title": variant & (Source.Title | Source.Redirect).value > 0,
            "is_redirect": key & Source.Redirect.value > 0,
            "is_listed": key & (Source.Disambiguation | Source.ShortTitle).value > 0,
            "is_initials": (titles.initials[article] == hashes[first]) & (passage.shape[first] == UPPER),
            "inlinks": np.log(found.inlinks + 0.5),
            "foreign_inlinks": np.log1p(np.maximum(graph["all_inlinks"] - found.inlinks, 0)),
            "other_anchors": np.log1p(np.maximum(found.inlinks - found.links[:, KEY], 0)),
            "page_length": np.log1p(tables.vocabulary.lengths[self.pages] * (self.pages >= 0)),
            "editions": np.log1p((links[article + 1] - links[article]) * (self.pages >= 0)),
            "title_words": np.log1p(title_words, dtype=np.float32),
            "title_capitals": titles.capitals[article] > 0,
            "same_capitals": (lengths > 1)
            & (title_words > 1)
            & ((titles.capitals[article] & 1 > 0) == passage.capitalised[np.minimum(first + 1, passage.size)]),
            "bracketed": titles.qualifier[article] == ord("("),
            "comma": titles.qualifier[article] == ord(","),
            "usually_capitalised": local["usually_capitalised"],
            "case_mismatch": np.abs(local["usually_capitalised"] - capital),
            "phrase_overlap": local["phrase_overlap"],
            "title_overlap": local["title_overlap"],
            "both_overlap": (local["phrase_overlap"] * local["title_overlap"]) ** 2,
            "title_in_phrase": local["title_in_phrase"] / lengths,
            "title_in_passage": np.log1p(local["title_in_passage"]),
            "title_nearby": np.log1p(local["title_nearby"]),
            "title_absent": local["title_absent"],
            "support": np.sqrt(self.support),
            "context": np.sqrt(context),
            "foreign_context": np.sqrt(foreign_context),
            "neighbours": neighbours,
            "neighbours_gap": neighbours - _highest(neighbours, phrase),
            "nearest_neighbour": np.log1p(100 * graph["nearest_neighbour"]),
            "text_neighbours": np.log1p(200 * graph["text_neighbours"]),
            "neighbour_count": np.log1p(graph["neighbour_count"]),
            "linked_from_context": np.sqrt(graph["linked_from_context"]),
            "links_to_context": np.log1p(100 * graph["links_to_context"]),
            "relatedness": relatedness,
            "relatedness_gap": relatedness - _highest(relatedness, phrase),
            "best_citer": np.log1p(100 * graph["best_citer"]),
            "citer_text": np.log1p(100 * graph["citer_text"]),
            "best_citer_text": np.log1p(100 * graph["best_citer_text"]),
            "usages": np.log1p(local["usages"]),
            "usage_passage": usage,
            "usage_gap": usage - _highest(usage, phrase),
            "best_usage_passage": np.sqrt(local["best_usage_passage"]),
            "usage_nearby": np.log1p(local["usage_nearby"]),
            "best_usage_nearby": np.sqrt(local["best_usage_nearby"]),
            "same_previous": np.log1p(local["same_previous"]),
            "same_next": np.log1p(local["same_next"]),
        }

    def detector_features(self, rows: Array, probabilities: Array) -> Features:
        """What the detector knows of each phrase, beyond the ranker's columns for its best candidate in `rows`."""
        passage, phrases = self.passage, self.phrases
        first, after, chance = phrases.first, phrases.after, phrases.chance
        tokens, before = passage.reading.tokens, first - 1
        touching = np.append(tokens.gap == TOUCHING, False)
        outer, inner, crossing = _nesting(first, after, chance)
        _, kinds, repeats = np.unique(self.kinds, return_inverse=True, return_counts=True)
        _, same, mentions = np.unique(self.candidates.article[rows], return_inverse=True, return_counts=True)
        previous_name = passage.capitalised[before] & ~passage.opening[first]
        next_name = passage.capitalised[after] & ~passage.opening[after]
        return {
            "sense_probability": probabilities,
            "log_sense_probability": np.log(probabilities + 1e-3),
            "characters": np.log(tokens.end[after - 1] - tokens.start[first]),
            "word_seen": np.log1p(passage.articles[first]),
            "opening": passage.opening[first],
            "last_number": passage.shape[after - 1] == NUMBER,
            "edge_sign": (passage.shape[first] == PUNCTUATION) | (passage.shape[after - 1] == PUNCTUATION),
            "previous_name": previous_name * passage.capital_share[before],
            "next_name": next_name * passage.capital_share[after],
            "previous_sign": passage.shape[before] == PUNCTUATION,
            "next_sign": passage.shape[after] == PUNCTUATION,
            "previous_touches": touching[first],
            "next_touches": touching[after],
            "next_number": passage.shape[after] == NUMBER,
            "previous_number": passage.shape[before] == NUMBER,
            "previous_idf": passage.idf[before],
            "next_idf": passage.idf[after],
            "outer": np.sqrt(outer),
            "inner": np.sqrt(inner),
            "crossing": np.sqrt(crossing),
            "repeats": np.log(repeats)[kinds],
            "mentions": np.log(mentions)[same],
            "density": np.full(len(first), np.log((chance.sum() + 0.5) / (passage.size + 10))),
            "known_words": np.full(len(first), passage.idf.sum() / (passage.size + 1)),
        }


def _highest(values: Array, groups: Array) -> Array:
    """For each row, the highest of the non-negative values in its group."""
    highest = np.zeros(groups[-1] + 1 if len(groups) else 0, values.dtype)
    np.maximum.at(highest, groups, values)
    return highest[groups]


@kernel
def _votes(nodes: Array, kinds: Array, ballots: Array, count: int) -> tuple[Array, Array]:
    """The strongest ballot for each entity; and for each row, the strongest that a phrase of another kind gives it."""
    votes, seconds, leaders = np.zeros(count, np.float32), np.zeros(count, np.float32), np.zeros(count, np.int64)
    for row in range(len(nodes)):
        if ballots[row] > votes[nodes[row]]:
            votes[nodes[row]], leaders[nodes[row]] = ballots[row], kinds[row]
    for row in range(len(nodes)):
        if kinds[row] != leaders[nodes[row]]:
            seconds[nodes[row]] = max(seconds[nodes[row]], ballots[row])
    support = np.empty(len(nodes), np.float32)
    for row in range(len(nodes)):
        support[row] = seconds[nodes[row]] if kinds[row] == leaders[nodes[row]] else votes[nodes[row]]
    return votes, support


@kernel
def _nesting(first: Array, after: Array, chance: Array) -> Array:
    """For each phrase, the highest chance among those that hold it, that it holds, and that cross one of its ends."""
    rivals = np.zeros((3, len(first)), np.float32)
    for a in range(len(first)):
        b = a + 1
        while b < len(first) and first[b] < after[a]:
            of_a, of_b = (0, 1) if first[b] == first[a] else (1, 0) if after[b] <= after[a] else (2, 2)
            rivals[of_a, a], rivals[of_b, b] = max(rivals[of_a, a], chance[b]), max(rivals[of_b, b], chance[a])
            b += 1
    return rivals

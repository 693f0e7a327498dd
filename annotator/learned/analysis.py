"""One passage, from its text to the features of its candidates."""

import numpy as np

from annotator import esa
from annotator.best import best
from annotator.grams import grams
from annotator.learned.candidates import ALIAS, Counts, find_candidates
from annotator.learned.context import compare_words, relate, vote
from annotator.learned.features import Pages, add_gaps, detector_rows, matrix, ranker_rows
from annotator.learned.network import Network, shares
from annotator.learned.passage import Passage
from annotator.mentions import Spans
from annotator.model import Held, Tables
from annotator.words import terms_around
from lexica_store.arrays import Array
from lexica_store.index import Index
from lexica_store.text import CHARACTERS

GIVEN_CANDIDATES = 12
# An alias is the user's own word for an article, so it outweighs any count.
ALIAS_LOGIT = 20


class Wiki:
    """All that the learned method looks up for one language."""

    def __init__(self, index: Index, lang: str, tables: Tables) -> None:
        self.lexicon, self.entities, self.tables = index[lang], index.entities, tables
        self.counts = Counts.of(self.lexicon)
        vocabulary = tables.vocabulary
        self.pages = Pages(vocabulary.page, vocabulary.lengths, self.lexicon.articles.language_links.offsets)
        self.most_idf = float(np.log(len(vocabulary.lengths) + 2))


class Analysis:
    """With spans, only their candidates are scored, and the spotted phrases serve as context."""

    def __init__(self, wiki: Wiki, text: str, spans: Spans | None, held: Held) -> None:
        tables, graph = wiki.tables, wiki.entities
        self.passage = _, reading, words = Passage.read(tables, text, held.article >= 0)
        self.phrases, self.found = find_candidates(
            wiki.lexicon, wiki.counts, tables.names, self.passage, spans or (), held
        )

        terms, space = reading.words.term, tables.space
        vector = esa.concept_vector(space.postings, terms, words["idf"].copy(), len(space.entity), held.concept)
        nodes, node_of, table = vote(wiki.lexicon.articles.entity, self.phrases, self.found, len(spans or ()))
        relate(graph.inlinks, graph.outlinks, space, vector, nodes, table, held.entity)

        phrases = self.phrases if spans is None else self.phrases[: len(spans)]
        self.offsets = self.found["phrase"].searchsorted(np.arange(len(phrases) + 1))
        self.candidates = candidates = self.found[: self.offsets[-1]]
        first, after = phrases["first"].astype(np.int64), phrases["after"].astype(np.int64)
        signatures = grams(CHARACTERS, reading, first, after, 0)[0]
        around = terms_around(terms, first, after, np.array([0, len(terms)]))
        titles = tables.names.titles
        fits = compare_words(
            tables.usage, titles, terms, words, wiki.most_idf, phrases, around, signatures, candidates, held.article
        )
        cosines = esa.cosines(space, wiki.pages.page, vector, candidates["article"].astype(np.int64), held.article)
        self.rows = ranker_rows(
            CHARACTERS,
            titles,
            wiki.pages,
            reading,
            words,
            phrases,
            candidates,
            nodes,
            node_of,
            fits,
            *cosines,
            held.article,
        )
        if spans is not None:
            kept, self.offsets = best(self.offsets, _promise(self.rows, candidates), GIVEN_CANDIDATES)
            self.rows, self.candidates = self.rows.take(kept), candidates.take(kept)
        add_gaps(self.rows, self.offsets)

    def rank(self, ranker: Network) -> tuple[Array, Array]:
        """The probability of each candidate, and the best row of each phrase that has any."""
        logits = ranker(matrix(self.rows)) + ALIAS_LOGIT * (self.candidates["key_source"] & ALIAS > 0)
        probabilities = shares(logits, self.candidates["phrase"])
        return probabilities, best(self.offsets, probabilities + 1e-30, 1)[0]

    def detector_input(self, rows: Array, probabilities: Array) -> tuple[Array, Array]:
        """The detector's own features for the best `rows` of spotted phrases, and its whole input."""
        _, reading, words = self.passage
        own = detector_rows(reading.tokens, words, self.phrases, self.candidates["article"][rows], probabilities[rows])
        return own, np.concatenate((matrix(self.rows).take(rows, axis=0), matrix(own)), axis=1)


def _promise(rows: Array, candidates: Array) -> Array:
    """A rough score, to choose which of a span's many candidates the ranker sees."""
    evidence = 3 * np.sqrt(candidates["share"]) + 2 * rows["support"] + 0.15 * rows["inlinks"]
    spelling = 2 * np.maximum(rows["phrase_overlap"], rows["is_initials"]) + rows["title_overlap"]
    return 2 + evidence + spelling + 0.3 * rows["neighbours"] + 0.1 * rows["usage_passage"] - 0.1 * rows["title_absent"]

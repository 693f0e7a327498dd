"""Teaches that not every Michael Jackson is the singer. A wiki shows too few namesakes, so some are made."""

from random import Random

import numpy as np

from xlexica.annotator.evaluation.heldout import LabelledText
from xlexica.annotator.learned.analysis import WikiTables
from xlexica.annotator.model import PERSON
from xlexica.annotator.text.words import CAPITAL
from xlexica.lexica_store.index.lexicon import Lexicon

SHARE = 0.03  # of the linked people, who are given the name of another
BEST_KNOWN = 3000
OWN_MENTIONS = 2  # articles that hold a person's names for each one that links the person


class Namesakes:
    def __init__(self, lexicon: Lexicon, wiki: WikiTables) -> None:
        self.types, people = wiki.facts.types, np.flatnonzero(wiki.facts.types == PERSON)
        inlinks = lexicon.articles.inlink_count
        people = people[np.argsort(-inlinks[people], kind="stable")[:BEST_KNOWN]]
        self.names = lexicon.articles.title.arrow.take(people).to_pylist()
        reading, bounds, _ = wiki.reader().read_all(self.names)
        articles = np.append(wiki.tables.vocabulary.counts[4 * reading.words.word + CAPITAL], 0)
        # A name is as likely to be shared as others bear its first and its last word.
        first, last = (
            (articles[tokens] - OWN_MENTIONS * inlinks[people]).clip(min=0) for tokens in (bounds[:-1], bounds[1:] - 1)
        )
        self.weights = np.cumsum(np.sqrt(first * 1.0 * last) * inlinks[people] * (np.diff(bounds) == 2)).tolist()

    def put_into(self, document: LabelledText, random: Random) -> LabelledText:
        """The renamed people have no article."""
        if not any(self.weights[-1:]):
            return document
        text, spans, targets, linked, done = "", [], list(document.targets), list(document.linked), 0
        for link, (start, end) in enumerate(document.spans):
            anchor = document.text[start:end]
            if linked[link] >= 0 and self.types[linked[link]] == PERSON and " " in anchor and random.random() < SHARE:
                anchor, targets[link], linked[link] = random.choices(self.names, cum_weights=self.weights)[0], -1, -1
            text, done = text + document.text[done:start] + anchor, end
            spans.append((len(text) - len(anchor), len(text)))
        return document._replace(text=text + document.text[done:], spans=spans, targets=targets, linked=linked)

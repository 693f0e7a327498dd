"""A mention's ranked candidates, each with the features that say most to a reader."""

from operator import attrgetter

import numpy as np

from xlexica.annotator.learned.analysis import Analysis
from xlexica.annotator.learned.features.ranker import RANKER_ROW
from xlexica.annotator.learned.features.rows import matrix, names_of
from xlexica.annotator.matching.in_text import Picks
from xlexica.annotator.mentions import Mention, ScoredArticle
from xlexica.runtime.arrays import Array

SHOWN = ("prior", "context", "foreign_context", "relatedness", "neighbours", "usage_passage", "phrase_overlap")
COLUMNS = [names_of(RANKER_ROW).index(name) for name in SHOWN]
PARTS = (*SHOWN, "mention_probability")


class Explainer:
    """For one passage."""

    def __init__(self, analysis: Analysis, probabilities: Array, entities: Array, foreign: Picks | None) -> None:
        self.foreign = foreign
        phrases, self.articles = analysis.candidates["phrase"], entities[analysis.candidates["article"]]
        self.offsets, self.probabilities = phrases.searchsorted(np.arange(len(analysis.phrases) + 1)), probabilities
        self.parts = np.column_stack((matrix(analysis.rows)[:, COLUMNS], analysis.phrases["chance"][phrases]))

    def explain(self, mention: Mention, phrase: int, is_short_form: bool) -> None:
        """The article of a short form scores its confidence, and the phrase's own candidates share the rest."""
        rows = slice(*self.offsets[phrase : phrase + 2].tolist())
        parts = [dict(zip(PARTS, values, strict=True)) for values in self.parts[rows].tolist()]
        candidates = list(map(ScoredArticle, self.articles[rows].tolist(), self.probabilities[rows].tolist(), parts))
        if self.foreign:
            by_entity = {candidate.article: candidate for candidate in candidates}
            for offer in self.foreign.candidates(phrase):
                by_entity.setdefault(offer.article, offer).score = offer.score
            candidates = list(by_entity.values())
        if is_short_form and mention.article is not None:
            own = (candidate.parts for candidate in candidates if candidate.article == mention.article)
            lent = next(own, {"prior": 0.0, "mention_probability": 0.0}) | {"full_name": 1.0}
            rest = min(1 - mention.confidence, mention.confidence)
            others = [
                ScoredArticle(c.article, c.score * rest, c.parts) for c in candidates if c.article != mention.article
            ]
            candidates = [ScoredArticle(mention.article, mention.confidence, lent), *others]
        mention.candidates = sorted(candidates, key=attrgetter("score"), reverse=True)

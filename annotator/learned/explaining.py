"""A mention's ranked candidates, each with the features that say most to a reader."""

from operator import attrgetter

import numpy as np

from xlexica.annotator.learned.analysis import Analysis
from xlexica.annotator.learned.features import RANKER_FEATURES, matrix
from xlexica.annotator.mentions import Mention, ScoredArticle
from xlexica.runtime.arrays import Array

SHOWN = ("prior", "context", "foreign_context", "relatedness", "neighbours", "usage_passage", "phrase_overlap")
COLUMNS = [RANKER_FEATURES.index(name) for name in SHOWN]
PARTS = (*SHOWN, "mention_probability")


class Explainer:
    """For one passage."""

    def __init__(self, analysis: Analysis, probabilities: Array) -> None:
        self.phrases, self.articles = analysis.candidates["phrase"].copy(), analysis.candidates["article"].copy()
        self.offsets, self.probabilities = analysis.offsets.tolist(), probabilities
        self.parts = np.column_stack((matrix(analysis.rows)[:, COLUMNS], analysis.phrases["chance"][self.phrases]))

    def explain(self, mention: Mention, row: int) -> None:
        """`row` is that of the best candidate, or -1. An article taken from a full name has the whole score."""
        candidates = self._candidates(self.phrases.item(row)) if row >= 0 else []
        if mention.article is not None and (not candidates or candidates[0].article != mention.article):
            own = (candidate.parts for candidate in candidates if candidate.article == mention.article)
            parts = next(own, {"prior": 0.0, "mention_probability": 0.0}) | {"full_name": 1.0}
            others = (ScoredArticle(c.article, 0.0, c.parts) for c in candidates if c.article != mention.article)
            candidates = [ScoredArticle(mention.article, 1.0, parts), *others]
        mention.candidates = candidates

    def _candidates(self, phrase: int) -> list[ScoredArticle]:
        rows = slice(*self.offsets[phrase : phrase + 2])
        parts = [dict(zip(PARTS, values, strict=True)) for values in self.parts[rows].tolist()]
        candidates = map(ScoredArticle, self.articles[rows].tolist(), self.probabilities[rows].tolist(), parts)
        return sorted(candidates, key=attrgetter("score"), reverse=True)

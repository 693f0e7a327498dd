"""The matcher's offers for the names of a passage, which are each other's context."""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.learned.network import shares
from xlexica.annotator.matching.context import coherence, context_of
from xlexica.annotator.matching.evidence import FEATURES
from xlexica.annotator.matching.matcher import Offers
from xlexica.annotator.mentions import ScoredArticle
from xlexica.runtime.arrays import Array, Ragged
from xlexica.runtime.jit import kernel

CONTEXT_WEIGHT, CONTEXT_ENTITIES, SURE = 1.2, 30, 0.5
# The matcher is trained on links, two thirds of which have an entity. A caller's span has one more often, and a name
# in running text less often.
GIVEN_LOGIT, FOUND_LOGIT = 1.5, -0.5
SHOWN = {"spelling": FEATURES.index("share_explained"), "own_language": FEATURES.index("is_own")}


class Picks(NamedTuple):
    """The offers with their probabilities, and the row of the best one of each name that has any."""

    offers: Offers
    probabilities: Array
    best: Array

    @classmethod
    def of(cls, offers: Offers, probabilities: Array) -> "Picks":
        order = np.lexsort((-probabilities, offers.name))
        return cls(offers, probabilities, order[np.flatnonzero(np.diff(offers.name, prepend=-1))])

    def candidates(self, name: int) -> list[ScoredArticle]:
        return [
            ScoredArticle(
                self.offers.entity.item(row),
                self.probabilities.item(row),
                {"prior": 0.0, "mention_probability": 0.0}
                | {part: self.offers.rows.item(row, column) for part, column in SHOWN.items()},
            )
            for row in range(*self.offers.name.searchsorted([name, name + 1]))
        ]


@kernel
def add_context(
    inlinks: Ragged, outlinks: Ragged, names: Array, entities: Array, logits: Array, is_given: bool, known: Array,
    confidences: Array,
) -> None:  # fmt: skip
    """Move the logits of offers. `known` are other entities of the passage, with their `confidences`."""
    for row in range(len(logits)):
        logits[row] += GIVEN_LOGIT if is_given else FOUND_LOGIT
    every, weights = np.empty(len(known) + len(names), np.int64), np.empty(len(known) + len(names))
    probabilities = shares(logits, names)
    for row in range(len(every)):
        every[row] = entities[row] if row < len(names) else known[row - len(names)]
        weights[row] = probabilities[row] if row < len(names) else confidences[row - len(names)]
    context = context_of(every, weights, SURE, np.int64(CONTEXT_ENTITIES))  # type: ignore[arg-type]
    ratios = coherence(inlinks, outlinks, context, entities)
    for row in range(len(logits)):
        logits[row] += CONTEXT_WEIGHT * ratios[row]

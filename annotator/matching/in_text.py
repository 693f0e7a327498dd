"""The matcher's offers for the names of a passage, which are each other's context."""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.matching.context import Context, coherence
from xlexica.annotator.matching.evidence import FEATURES
from xlexica.annotator.matching.matcher import Matcher, Offers
from xlexica.annotator.mentions import ScoredArticle
from xlexica.runtime.arrays import Array

LEAST_LOGIT = -7  # no context lifts an offer from below this
CONTEXT_WEIGHT, CONTEXT_ENTITIES, SURE = 1.2, 30, 0.5
# The matcher is trained on links, two thirds of which have an entity. A caller's span has one more often, and a name
# in running text less often.
GIVEN_LOGIT, FOUND_LOGIT = 1.5, -0.5
SHOWN = {"spelling": FEATURES.index("share_explained"), "own_language": FEATURES.index("is_own")}
NO_CONTEXT = np.empty(0, np.int64), np.empty(0)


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


def in_context(matcher: Matcher, offers: Offers, is_given: bool, known: tuple[Array, Array] = NO_CONTEXT) -> Offers:
    """`known` are other entities of the passage, and their probabilities."""
    offers.logit[:] += GIVEN_LOGIT if is_given else FOUND_LOGIT
    entities, weights = np.append(offers.entity, known[0]), np.append(offers.probabilities, known[1])
    sure, graph = weights > SURE, matcher.index.entities
    context = Context.of(entities[sure], weights[sure], CONTEXT_ENTITIES)
    offers.logit[:] += CONTEXT_WEIGHT * coherence(graph.inlinks, graph.outlinks, context, offers.entity)
    return offers


def mention_probabilities(matcher: Matcher, offers: Offers, rows: Array) -> Array:
    """How readily the editors of the loaded wikis link these offers' entities."""
    return np.minimum(matcher.names.ranked.mention_probability[offers.candidates["rank"][rows]], 1)

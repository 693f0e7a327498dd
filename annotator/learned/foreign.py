"""Names that the text's wiki cannot place are put to the matcher, which knows those of all wikis and language links.

Its offers share the probability that the ranker left for none of the wiki's own candidates. Where those are only
guesses at a spelling that the wiki never has, it judges them too, and an offer that fits better takes from them.
"""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.learned.analysis import Analysis
from xlexica.annotator.learned.phrases import GIVEN, TAGGED
from xlexica.annotator.matching.in_text import Picks, add_context
from xlexica.annotator.matching.matcher import QUICK, THOROUGH, Matcher, Offers
from xlexica.annotator.model import NO_TYPE, record
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import kernel

LEAST_DOUBT, LEAST_DOUBT_OF_GUESS = 0.4, 0.1  # with less left over, no offer is likely to win
WEIGHED_ODDS = 0.2  # for a candidate of the ranker, which has seen most of the same evidence
TYPE_WEIGHT, TYPE_FLOOR, USUAL_TYPE = 0.5, 0.06, 0.25  # the tagger's guess at a type is often wrong

DOUBTFUL = record(
    row="i8",  # of SCORED
    phrase="i8",
    start="i8",  # in the passage
    end="i8",
    first="i8",  # its own candidates
    after="i8",
    doubt="f8",  # that none of those is right
    is_guess="?",
)


class Mixed(NamedTuple):
    """A passage's offers, kept for explanations."""

    offers: Offers
    asked: Array
    probabilities: Array  # 0 for an offer that the ranker had the last word on

    def picks(self) -> Picks:
        """With phrases for names."""
        offers, kept = self.offers._replace(name=self.asked["phrase"][self.offers.name]), self.probabilities > 0
        return Picks.of(offers.where(kept), self.probabilities[kept])


class Abroad(NamedTuple):
    matcher: Matcher
    lang: str
    entities: Array  # by article of the text's wiki

    def improve(
        self, analysis: Analysis, probabilities: Array, scored: Array, offset: int, is_given: bool
    ) -> Mixed | None:
        """Overwrite the rows of SCORED whose best offer beats their own candidate."""
        own, matcher, graph = analysis.candidates, self.matcher, self.matcher.index.entities
        asked = _doubtful(analysis.phrases, own, probabilities, scored, offset, GIVEN if is_given else TAGGED)
        if not len(asked):
            return None
        effort = THOROUGH if is_given and len(matcher.index.lexicons) > 1 else QUICK
        offers = matcher.offers(analysis.reading.codes, asked["start"], asked["end"], self.lang, effort)
        _add_types(asked, offers.candidates, offers.logit, matcher.types, analysis.typing.overall)
        known = scored["entity"].copy(), scored["confidence"].copy()
        add_context(graph.inlinks, graph.outlinks, offers.name, offers.entity, offers.logit, is_given, *known)
        facts = self.entities, matcher.types, matcher.names.ranked.mention_probability
        return Mixed(offers, asked, _mix(asked, offers.candidates, offers.logit, own, probabilities, scored, *facts))


@kernel
def _doubtful(phrases: Array, own: Array, probabilities: Array, scored: Array, offset: int, origin: int) -> Array:
    asked, size, after = np.empty(len(scored), DOUBTFUL), 0, 0
    for row in range(len(scored)):
        name, phrase = asked[size], scored[row].phrase
        name.row, name.phrase, name.first, name.doubt = row, phrase, after, 1
        while after < len(own) and own[after].phrase == phrase:
            name.doubt, after = name.doubt - probabilities[after], after + 1
        name.start, name.end = scored[row].start - offset, scored[row].end - offset
        name.after, name.is_guess = after, phrases[phrase].key < 0
        size += scored[row].origin == origin and name.doubt > (LEAST_DOUBT_OF_GUESS if name.is_guess else LEAST_DOUBT)
    return asked[:size]


@kernel
def _add_types(asked: Array, offers: Array, logits: Array, types: Array, guessed: Array) -> None:
    for row in range(len(offers)):
        kind = types[offers[row].entity]
        if kind != NO_TYPE:
            fit = (guessed[asked[offers[row].query].phrase, kind] + TYPE_FLOOR) / USUAL_TYPE
            logits[row] += TYPE_WEIGHT * np.log(fit)


@kernel
def _mix(
    asked: Array, offers: Array, logits: Array, own: Array, probabilities: Array, scored: Array, entities: Array,
    types: Array, mention_probability: Array,
) -> Array:  # fmt: skip
    """Returns the probability of each offer, with what the ranker gave its entity."""
    mixed, odds, after = np.zeros(len(offers)), np.zeros(len(offers)), 0
    for number in range(len(asked)):
        name, first, every, shared = asked[number], after, 1.0, 1.0
        while after < len(offers) and offers[after].query == number:
            at_home = 0.0
            for candidate in range(name.first, name.after):
                at_home += probabilities[candidate] * (entities[own[candidate].article] == offers[after].entity)
            if name.is_guess or not at_home:
                mixed[after], odds[after] = at_home, np.exp(logits[after]) * (WEIGHED_ODDS if at_home else 1)
            every, shared, after = every + odds[after], shared + odds[after] * (at_home > 0), after + 1
        claim, phrase = name.doubt * (every / shared if name.is_guess else 1), scored[name.row]
        total = 1 - name.doubt + claim
        phrase.confidence /= total
        for row in range(first, after):
            mixed[row], entity = (mixed[row] + odds[row] * claim / every) / total, offers[row].entity
            if mixed[row] > phrase.confidence:
                if entity != phrase.entity:
                    phrase.entity, phrase.type, phrase.links = entity, types[entity], 0
                    phrase.salience = mixed[row] * mention_probability[offers[row].rank]
                phrase.confidence = mixed[row]
    return mixed

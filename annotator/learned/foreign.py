"""Names that the text's wiki cannot place are put to the matcher, which knows those of all wikis and language links.

Its offers share the probability that the ranker left for none of the wiki's own candidates. Where those are only
guesses at a spelling that the wiki never has, it judges them too, and an offer that fits better takes from them.
"""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.learned.analysis import Analysis
from xlexica.annotator.learned.phrases import GIVEN, TAGGED
from xlexica.annotator.matching.in_text import LEAST_LOGIT, Picks, in_context, mention_probabilities
from xlexica.annotator.matching.matcher import QUICK, THOROUGH, Matcher, Offers
from xlexica.annotator.model import NO_TYPE
from xlexica.runtime.arrays import Array

LEAST_DOUBT, LEAST_DOUBT_OF_GUESS = 0.4, 0.1  # with less left over, no offer is likely to win
TYPE_WEIGHT, TYPE_FLOOR, USUAL_TYPE = 0.5, 0.06, 0.25  # the tagger's guess at a type is often wrong


class Abroad(NamedTuple):
    matcher: Matcher
    lang: str
    entities: Array  # by article of the text's wiki

    def improve(
        self, analysis: Analysis, probabilities: Array, scored: Array, offset: int, is_given: bool
    ) -> Picks | None:
        """Overwrite the rows of SCORED whose best offer beats their own candidate. The offers' names are phrases."""
        own, matcher, phrases = analysis.candidates, self.matcher, scored["phrase"]
        doubts = 1 - np.bincount(own["phrase"], probabilities, len(analysis.phrases))[phrases]
        is_guess = analysis.phrases["key"][phrases] < 0
        is_doubtful = doubts > np.where(is_guess, LEAST_DOUBT_OF_GUESS, LEAST_DOUBT)
        rows = np.flatnonzero(is_doubtful & (scored["origin"] == (GIVEN if is_given else TAGGED)))
        if not len(rows):
            return None
        offers = self._offers(analysis, scored, rows, offset, is_given)
        asked, odds = rows[offers.name], np.exp(offers.logit)
        at_home = self._own_probabilities(own, probabilities, phrases[asked], offers.entity)
        kept = is_guess[asked] | (at_home == 0)
        if not kept.any():
            return None

        offers, asked, odds, at_home = offers.where(kept), asked[kept], odds[kept], at_home[kept]
        every, shared = np.bincount(asked, odds, len(scored)), np.bincount(asked, odds * (at_home > 0), len(scored))
        claims = doubts * np.where(is_guess, (1 + every) / (1 + shared), 1)
        totals = 1 - doubts + claims
        scored["confidence"] /= totals
        mixed = (at_home + odds * (claims / (1 + every))[asked]) / totals[asked]
        picks = Picks.of(offers._replace(name=phrases[asked]), mixed)
        wins = picks.best[picks.probabilities[picks.best] > scored["confidence"][asked[picks.best]]]
        won, entities, confidences = asked[wins], offers.entity[wins], picks.probabilities[wins]
        is_new, saliences = (
            entities != scored["entity"][won],
            confidences * mention_probabilities(matcher, offers, wins),
        )
        new, scored["entity"][won], scored["confidence"][won] = won[is_new], entities, confidences
        scored["type"][new], scored["links"][new] = matcher.types[entities[is_new]], 0
        scored["salience"][new] = saliences[is_new]
        return picks

    def _own_probabilities(self, own: Array, probabilities: Array, phrases: Array, entities: Array) -> Array:
        """What the ranker gave each phrase's entity; 0 if it was no candidate."""
        known = np.append(own["phrase"].astype(np.int64) << 32 | self.entities[own["article"]], np.iinfo(np.int64).max)
        order, wanted = np.argsort(known), phrases << 32 | entities
        places = order[known.searchsorted(wanted, sorter=order)]
        return np.append(probabilities, 0)[places] * (known[places] == wanted)

    def _offers(self, analysis: Analysis, scored: Array, rows: Array, offset: int, is_given: bool) -> Offers:
        matcher, starts, ends = self.matcher, scored["start"][rows] - offset, scored["end"][rows] - offset
        effort = THOROUGH if is_given and len(matcher.index.lexicons) > 1 else QUICK
        offers = matcher.offers(analysis.reading.codes, starts, ends, self.lang, effort)
        offers = offers.where(offers.logit > LEAST_LOGIT)
        kinds = matcher.types[offers.entity]
        guessed = analysis.typing.overall[scored["phrase"][rows[offers.name]], kinds]
        offers.logit[:] += TYPE_WEIGHT * np.log((guessed + TYPE_FLOOR) / USUAL_TYPE) * (kinds != NO_TYPE)
        return in_context(matcher, offers, is_given, (scored["entity"], scored["confidence"]))

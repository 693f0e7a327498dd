"""Confidences that come true. The search's own chances run high, because wrong matches can vouch for each other.

So they are corrected by a trial. Held-out seeds show how often a node with a counterpart is matched rightly. *Dangling*
seeds, whose two ends may not be paired, show how often a node without one is matched all the same.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from xlexica.crosslinker.graphs.matching import PLAUSIBLE, SETTLED, GraphMatcher
from xlexica.crosslinker.graphs.neighbours import compact, valued
from xlexica.crosslinker.graphs.scoring import PRIOR
from xlexica.runtime import logistic
from xlexica.runtime.sparse import overlaps

LEAST_SHARE = 0.2  # of nodes with a counterpart; below it, a few dangling seeds would outweigh all else
NEVER_CERTAIN = 1e-6  # keeps log odds finite
BEND = 2  # the log odds above which the correction has a slope of its own
# Weights of `_features`, and the intercept, to start from, which stay when there are too few seeds for a trial.
CAUTIOUS = np.array([0.8, -0.6, 1.0, 0.0, 0.0, 2.0, 1.0, -1.0])


class Trial(NamedTuple):
    recall: float | None = None  # the share of held-out seeds that were among the candidates
    weights: np.ndarray = CAUTIOUS

    def confidences(self, matcher: GraphMatcher) -> np.ndarray:
        return expit(logistic.log_odds(_features(matcher), self.weights))


def calibrate(matcher: GraphMatcher, held_out: np.ndarray, dangling: np.ndarray) -> Trial:
    right = matcher.among(matcher.pairs, held_out)
    importance = np.zeros(len(right))
    for ends, free, held, unpaired in zip(matcher.pairs, matcher.free, held_out, dangling, strict=True):
        # How often all nodes settle lies between how often those with and without a counterpart do.
        settled = np.bincount(ends, matcher.chances > SETTLED, len(free))
        low, high = settled[unpaired].mean(), settled[held].mean()
        share = np.clip((settled[free].mean() - low) / (high - low), LEAST_SHARE, 1) if high > low else LEAST_SHARE
        importance += np.isin(ends, held) + np.isin(ends, unpaired) * (1 - share) / share * len(held) / len(unpaired)
    rows = (importance > 0) & (matcher.chances > PLAUSIBLE)
    weights = logistic.fit(_features(matcher)[rows], right[rows], CAUTIOUS, 1, importance[rows] / 2)
    return Trial(right.sum() / held_out.shape[1], weights)


def _features(matcher: GraphMatcher) -> np.ndarray:
    """The chance itself, and how much of the evidence does not rest on other guesses."""
    own, other = matcher.edges
    anchors = valued(matcher.matches, matcher.matches.data * ~matcher.free[1][matcher.matches.indices])
    anchored = overlaps(compact(own.neighbours @ anchors), other.neighbours, *matcher.pairs).products
    odds = logit(np.clip(matcher.chances, NEVER_CERTAIN, 1 - NEVER_CERTAIN))
    signals = dict(zip(PRIOR, matcher.signals.T, strict=True))
    direct = [signals[name] for name in ("neighbours", "missing", "names", "words")]
    return np.stack([odds, np.maximum(odds - BEND, 0), np.log1p(anchored), *direct], axis=1)

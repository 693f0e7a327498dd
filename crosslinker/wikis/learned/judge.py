"""The judge: boosted trees that see a shortlisted pair beside its rivals, and give the log odds that it is a link."""

from dataclasses import dataclass
from typing import NamedTuple

import lightgbm
import numpy as np
from scipy.special import expit, logit

from xlexica.crosslinker import linear
from xlexica.crosslinker.assignment import one_to_one
from xlexica.crosslinker.wikis.learned.screen import HOPELESS, Shortlist
from xlexica.crosslinker.wikis.pair import SIDES
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import blocks

# A pair that trails a rival by more log odds than this is not judged.
OUTCLASSED = 5
# Pairs below these log odds say nothing about how common true links are.
PLAUSIBLE = -2.5
LONELY_WEIGHT = 0.3
PAIRS_PER_BLOCK = 50_000
# Up to this many examples the trees only correct a logistic model, whose prior weights are these; beyond, it fades.
FEW_EXAMPLES = 100
FEWEST_FOR_TREES = 40
PRIOR = np.array([0.9, -0.3, -0.1, -1])
FOLDS = 3
TREES = 250
TREE_SETTINGS = {
    "objective": "binary",
    "learning_rate": 0.06,
    "num_leaves": 16,
    "feature_fraction": 0.3,
    "extra_trees": True,
    "lambda_l2": 5,
    "min_data_in_leaf": 5,
    "max_bin": 31,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


def rivals(articles: np.ndarray, scores: np.ndarray, floor: float) -> np.ndarray:
    """For each pair, the best score among the other pairs of its article, or `floor`."""
    best, second = np.full((2, articles.max(initial=0) + 1), floor, np.float32)
    scores = np.fmax(scores, floor, dtype=np.float32)
    np.maximum.at(best, articles, scores)
    leads = scores == best[articles]
    np.maximum.at(second, articles[~leads], scores[~leads])
    alone = leads & (np.bincount(articles, leads)[articles] == 1)
    return np.where(alone, second[articles], best[articles])


class Contest:
    """The pairs of a shortlist that could win, with the screen's odds for them and for their articles' rivals."""

    def __init__(self, shortlist: Shortlist) -> None:
        self.shortlist = shortlist
        pairs, measures, odds = shortlist
        against = [rivals(articles, odds, HOPELESS) for articles in pairs]
        standing = np.column_stack([odds, np.maximum(*against), np.minimum(*against)])
        self.places = np.flatnonzero(odds > standing[:, 1] - OUTCLASSED)
        self.pairs, self.standing = pairs[:, self.places], standing[self.places]
        self.margins = np.empty((len(self.places), measures.shape[1]), np.float16)
        for channel, scores in enumerate(measures[:, :, 0].T):
            best = np.maximum(*(rivals(articles, scores, 0) for articles in pairs))
            self.margins[:, channel] = (scores - best)[self.places]

    def features(self, rows: np.ndarray) -> np.ndarray:
        odds, measures = self.standing[rows, :1], self.shortlist.measures[self.places[rows]]
        flat = measures.reshape(len(rows), measures.shape[1] * measures.shape[2])
        return np.hstack([odds, odds - self.standing[rows, 1:], self.margins[rows], flat], dtype=np.float32)


class Lessons(NamedTuple):
    """Pairs whose answer is known."""

    left: np.ndarray
    right: np.ndarray
    standing: np.ndarray
    features: np.ndarray
    labels: np.ndarray
    lonely: np.ndarray  # the best pairs of seeds that were deprived of their counterpart

    @classmethod
    def of(cls, shortlist: Shortlist, labels: np.ndarray, known: np.ndarray) -> "Lessons":
        """Every seed has a counterpart and most articles have none; the lonely seeds teach when to stay silent."""
        contest, without = Contest(shortlist), Contest(shortlist.where(~labels))
        rows = np.flatnonzero(known[contest.places])
        bereft = np.any([np.isin(without.pairs[side], shortlist.pairs[side, labels]) for side in SIDES], axis=0)
        traps = np.flatnonzero(bereft & (without.standing[:, 0] > without.standing[:, 1]))
        left, right = np.hstack([contest.pairs[:, rows], without.pairs[:, traps]])
        return cls(
            left,
            right,
            np.vstack([contest.standing[rows], without.standing[traps]]),
            np.vstack([contest.features(rows), without.features(traps)]),
            np.concatenate([labels[contest.places[rows]], np.zeros(len(traps), bool)]),
            np.arange(len(rows) + len(traps)) >= len(rows),
        )


@dataclass(frozen=True)
class Judge:
    base: np.ndarray
    forests: list[lightgbm.Booster]
    calibration: np.ndarray
    share: float  # of true links among the plausible choices in training

    @classmethod
    def train(cls, rehearsals: list[Lessons], pool: Pool) -> "Judge":
        """Each forest leaves out one fold, and its odds for that fold calibrate the whole on the last rehearsal."""
        left, right, standing, features, labels, lonely = map(np.concatenate, zip(*rehearsals, strict=True))
        weights, examples = np.where(lonely, LONELY_WEIGHT, 1), rehearsals[-1].labels.sum()
        base = linear.logistic(standing, labels, PRIOR, 5, weights) * min(1, FEW_EXAMPLES / max(examples, 1))
        start = linear.log_odds(standing, base)
        odds, folds = start.copy(), np.unique(left, return_inverse=True)[1] % FOLDS

        def grow(fold: int) -> lightgbm.Booster:
            seen = folds != fold
            data = lightgbm.Dataset(features[seen], labels[seen], weight=weights[seen], init_score=start[seen])
            return lightgbm.train(TREE_SETTINGS | {"seed": fold}, data, TREES)

        forests = pool.run(grow, range(FOLDS if examples >= FEWEST_FOR_TREES else 0), threads=True)
        for fold, forest in enumerate(forests):
            odds[folds == fold] += _raw(forest, features[folds == fold])
        last = np.arange(len(labels) - len(rehearsals[-1].labels), len(labels))
        rivalling = last[~lonely[last]]
        chosen = np.append(
            rivalling[one_to_one(left[rivalling], right[rivalling], odds[rivalling])], last[lonely[last]]
        )
        odds, labels, weights = odds[chosen, None], labels[chosen], weights[chosen]
        calibration = linear.logistic(odds, labels, np.array([1.0, 0]), 2, weights)
        weights = weights * (linear.log_odds(odds, calibration) > PLAUSIBLE)
        return cls(base, forests, calibration, (weights @ labels + 1) / (weights.sum() + 2))

    def choose(self, shortlist: Shortlist) -> tuple[np.ndarray, np.ndarray]:
        """One-to-one pairs, best first, and the chance that each is right."""
        contest = Contest(shortlist)
        odds = linear.log_odds(contest.standing, self.base)
        for rows in blocks(np.arange(len(odds)), PAIRS_PER_BLOCK):
            features = contest.features(rows)
            odds[rows] += sum(_raw(forest, features) for forest in self.forests) / FOLDS
        kept = one_to_one(contest.pairs[0], contest.pairs[1], odds)
        odds = linear.log_odds(odds[kept, None], self.calibration)
        return contest.pairs[:, kept], expit(odds + prior_shift(odds[odds > PLAUSIBLE], self.share))


def prior_shift(odds: np.ndarray, trained_share: float) -> float:
    """What to add to log odds, where true links are rarer than in training because few are still missing.

    It is the share of true links that the shifted odds themselves predict, found by expectation-maximisation. Twenty
    imagined pairs steady it, and it never adds confidence.
    """
    shift = 0.0
    for _ in range(100):
        share = (expit(odds + shift).sum() + 20 * trained_share) / (len(odds) + 20)
        shift = logit(share) - logit(trained_share)
    return min(shift, 0)


def _raw(forest: lightgbm.Booster, features: np.ndarray) -> np.ndarray:
    return np.asarray(forest.predict(features, raw_score=True, num_threads=1))

"""The judge: boosted trees that see a shortlisted pair beside its rivals, and give the log odds that it is a link."""

from dataclasses import dataclass
from typing import NamedTuple

import lightgbm
import numpy as np
from scipy.special import expit, logit

from xlexica.crosslinker.assignment import SIDES, one_to_one
from xlexica.crosslinker.wikis.learned.screen import COSINE, HOPELESS, Shortlist
from xlexica.runtime import logistic
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import blocks

# The columns of a pair's standing, which holds log odds; the third has those of the other article's best rival.
OWN, BEST_RIVAL = 0, 1
# A pair that trails a rival by more log odds than this is not judged.
OUTCLASSED = 5
# Pairs below these log odds say nothing about how common true links are.
PLAUSIBLE = -2.5
DANGLING_WEIGHT = 0.3  # of a pair whose seed was deprived of its counterpart, beside a real pair's 1
PAIRS_PER_BLOCK = 50_000
# Up to this many examples the trees only correct a logistic model, whose prior weights are these; beyond, it fades.
FEW_EXAMPLES = 100
FEWEST_FOR_TREES = 40
PRIOR = np.array([0.9, -0.3, -0.1, -1])
PRIOR_STIFFNESS, PLATT_STIFFNESS = 5, 2  # about as many examples as it takes to move those weights
IMAGINED_PAIRS, EM_STEPS = 20, 100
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
        self.places = np.flatnonzero(odds > standing[:, BEST_RIVAL] - OUTCLASSED)
        self.pairs, self.standing = pairs[:, self.places], standing[self.places]
        self.margins = np.empty((len(self.places), measures.shape[1]), np.float16)
        for channel, scores in enumerate(measures[:, :, COSINE].T):
            best = np.maximum(*(rivals(articles, scores, 0) for articles in pairs))
            self.margins[:, channel] = (scores - best)[self.places]

    def features(self, rows: np.ndarray) -> np.ndarray:
        odds, measures = self.standing[rows, OWN, None], self.shortlist.measures[self.places[rows]]
        flat = measures.reshape(len(rows), measures.shape[1] * measures.shape[2])
        return np.hstack([odds, odds - self.standing[rows, BEST_RIVAL:], self.margins[rows], flat], dtype=np.float32)


class TrainingSet(NamedTuple):
    """Pairs whose answer is known."""

    left: np.ndarray
    right: np.ndarray
    standing: np.ndarray
    features: np.ndarray
    labels: np.ndarray
    dangling: np.ndarray  # the best pairs of seeds that were deprived of their counterpart

    @classmethod
    def of(cls, shortlist: Shortlist, labels: np.ndarray, known: np.ndarray) -> "TrainingSet":
        """Every seed has a counterpart and most articles have none; the dangling seeds teach when to stay silent."""
        contest, without = Contest(shortlist), Contest(shortlist.where(~labels))
        rows = np.flatnonzero(known[contest.places])
        lost_counterpart = np.any(
            [np.isin(without.pairs[side], shortlist.pairs[side, labels]) for side in SIDES], axis=0
        )
        hard_negatives = np.flatnonzero(lost_counterpart & (without.standing[:, OWN] > without.standing[:, BEST_RIVAL]))
        left, right = np.hstack([contest.pairs[:, rows], without.pairs[:, hard_negatives]])
        return cls(
            left,
            right,
            np.vstack([contest.standing[rows], without.standing[hard_negatives]]),
            np.vstack([contest.features(rows), without.features(hard_negatives)]),
            np.concatenate([labels[contest.places[rows]], np.zeros(len(hard_negatives), bool)]),
            np.arange(len(rows) + len(hard_negatives)) >= len(rows),
        )


@dataclass(frozen=True)
class Judge:
    base: np.ndarray
    forests: list[lightgbm.Booster]
    calibration: np.ndarray
    share: float  # of true links among the plausible choices in training

    @classmethod
    def train(cls, rehearsals: list[TrainingSet], pool: Pool) -> "Judge":
        """Each forest leaves out one fold, and its odds for that fold calibrate the whole on the last rehearsal."""
        left, right, standing, features, labels, dangling = map(np.concatenate, zip(*rehearsals, strict=True))
        weights, examples = np.where(dangling, DANGLING_WEIGHT, 1), rehearsals[-1].labels.sum()
        base = logistic.fit(standing, labels, PRIOR, PRIOR_STIFFNESS, weights) * min(1, FEW_EXAMPLES / max(examples, 1))
        start = logistic.log_odds(standing, base)
        odds, folds = start.copy(), np.unique(left, return_inverse=True)[1] % FOLDS

        def grow(fold: int) -> lightgbm.Booster:
            seen = folds != fold
            data = lightgbm.Dataset(features[seen], labels[seen], weight=weights[seen], init_score=start[seen])
            return lightgbm.train(TREE_SETTINGS | {"seed": fold}, data, TREES)

        forests = pool.run(grow, range(FOLDS if examples >= FEWEST_FOR_TREES else 0), threads=True)
        for fold, forest in enumerate(forests):
            odds[folds == fold] += _raw(forest, features[folds == fold])
        last = np.arange(len(labels) - len(rehearsals[-1].labels), len(labels))
        rivalling = last[~dangling[last]]
        chosen = np.append(
            rivalling[one_to_one(left[rivalling], right[rivalling], odds[rivalling])], last[dangling[last]]
        )
        odds, labels, weights = odds[chosen], labels[chosen], weights[chosen]
        calibration = logistic.platt(odds, labels, PLATT_STIFFNESS, weights)
        weights = weights * (logistic.log_odds(odds[:, None], calibration) > PLAUSIBLE)
        return cls(base, forests, calibration, (weights @ labels + 1) / (weights.sum() + 2))

    def choose(self, shortlist: Shortlist) -> tuple[np.ndarray, np.ndarray]:
        """One-to-one pairs, best first, and the chance that each is right."""
        contest = Contest(shortlist)
        odds = logistic.log_odds(contest.standing, self.base)
        for rows in blocks(np.arange(len(odds)), PAIRS_PER_BLOCK):
            features = contest.features(rows)
            odds[rows] += sum(_raw(forest, features) for forest in self.forests) / FOLDS
        kept = one_to_one(contest.pairs[0], contest.pairs[1], odds)
        odds = logistic.log_odds(odds[kept, None], self.calibration)
        return contest.pairs[:, kept], expit(odds + prior_shift(odds[odds > PLAUSIBLE], self.share))


def prior_shift(odds: np.ndarray, trained_share: float) -> float:
    """What to add to log odds, where true links are rarer than in training because few are still missing.

    It is the share of true links that the shifted odds themselves predict, found by expectation-maximisation. Some
    imagined pairs steady it, and it never adds confidence.
    """
    shift = 0.0
    for _ in range(EM_STEPS):
        share = (expit(odds + shift).sum() + IMAGINED_PAIRS * trained_share) / (len(odds) + IMAGINED_PAIRS)
        shift = logit(share) - logit(trained_share)
    return min(shift, 0)


def _raw(forest: lightgbm.Booster, features: np.ndarray) -> np.ndarray:
    return np.asarray(forest.predict(features, raw_score=True, num_threads=1))

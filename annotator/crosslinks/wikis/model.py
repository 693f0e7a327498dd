"""From what the channels measure to the chance that a pair is a link.

A logistic *screen* scores each pair alone and cuts the candidates to a shortlist. The *judge* also sees each pair's
rivals: a second logistic model, corrected by boosted trees. Both start from fixed weights, which few seeds move little.
"""

from dataclasses import dataclass
from typing import NamedTuple

import lightgbm
import numpy as np
from scipy.special import expit

from annotator.crosslinks.wikis import linear
from annotator.crosslinks.wikis.sparse import blocks

# The log odds below which a pair is dropped, which is also the score of a rival that does not exist.
HOPELESS = -9
# A pair that trails a rival by more than this is not judged.
OUTCLASSED = 6
FEWEST_FOR_TREES = 40
PAIRS_PER_BLOCK = 100_000
LONELY_WEIGHT = 0.3
STIFFNESS = 0.1
TREES = 150
TREE_SETTINGS = {
    "objective": "binary",
    "learning_rate": 0.06,
    "num_leaves": 12,
    "feature_fraction": 0.3,
    "lambda_l2": 5,
    "min_data_in_leaf": 10,
    "max_bin": 63,
    "num_threads": 1,
    "verbose": -1,
}
# The screen's starting weights for a channel's cosine and shared weight.
PRIOR = {"title": (4, 0)}
PRIOR_ELSE = (2, 1)
PRIOR_INTERCEPT = -8


class Shortlist(NamedTuple):
    pairs: np.ndarray
    measures: np.ndarray
    odds: np.ndarray  # the screen's

    def where(self, kept: np.ndarray) -> "Shortlist":
        return Shortlist(self.pairs[:, kept], self.measures[kept], self.odds[kept])


def screen_features(measures: np.ndarray) -> np.ndarray:
    """Whether a channel applies at all lets a poor match in it count against a pair."""
    cosine, weight = measures[:, :, 0], measures[:, :, 1]
    return np.hstack([np.nan_to_num(cosine), np.nan_to_num(weight), 0.3 * ~np.isnan(cosine)], dtype=np.float32)


def prior_screen(channels: list[str]) -> np.ndarray:
    cosine, weight = np.transpose([PRIOR.get(name, PRIOR_ELSE) for name in channels])
    return np.concatenate([cosine, weight, np.zeros(len(channels)), [PRIOR_INTERCEPT]])


def train_screen(measures: np.ndarray, labels: np.ndarray, prior: np.ndarray) -> np.ndarray:
    return linear.logistic(screen_features(measures), labels, prior, STIFFNESS)


def rivals(articles: np.ndarray, scores: np.ndarray, floor: float) -> np.ndarray:
    """For each pair, the best score among the other pairs of its article."""
    best, second = np.full((2, articles.max(initial=0) + 1), floor, np.float32)
    scores = scores.astype(np.float32)
    np.fmax.at(best, articles, scores)
    leads = scores == best[articles]
    np.fmax.at(second, articles[~leads], scores[~leads])
    alone = leads & (np.bincount(articles, leads)[articles] == 1)
    return np.where(alone, second[articles], best[articles])


class Contest(NamedTuple):
    """The pairs of a shortlist that could win, with the screen's odds for them and for their two best rivals."""

    places: np.ndarray
    standing: np.ndarray
    margins: np.ndarray  # by channel

    @classmethod
    def of(cls, shortlist: Shortlist) -> "Contest":
        pairs, measures, odds = shortlist
        against = [rivals(articles, odds, HOPELESS) for articles in pairs]
        standing = np.column_stack([odds, np.maximum(*against), np.minimum(*against)])
        places = np.flatnonzero(odds > standing[:, 1] - OUTCLASSED)
        margins = np.empty((len(places), measures.shape[1]), np.float16)
        for channel, cosines in enumerate(measures[:, :, 0].T):
            margins[:, channel] = (cosines - np.maximum(*(rivals(articles, cosines, 0) for articles in pairs)))[places]
        return cls(places, standing[places], margins)

    def features(self, shortlist: Shortlist, rows: np.ndarray) -> np.ndarray:
        standing, measures = self.standing[rows], shortlist.measures[self.places[rows]]
        leads = standing[:, :1] - standing[:, 1:]
        flat = measures.reshape(len(rows), measures.shape[1] * measures.shape[2])
        return np.hstack([standing[:, :1], leads, self.margins[rows], flat], dtype=np.float32)


@dataclass(frozen=True)
class Judge:
    weights: np.ndarray
    trees: lightgbm.Booster | None

    @classmethod
    def train(cls, shortlist: Shortlist, labels: np.ndarray, known: np.ndarray) -> "Judge":
        """Seeds all have a counterpart, and most articles have none. So each seed is also shown without its
        counterpart: its best remaining candidate is the very pair on which to stay silent."""
        contest = Contest.of(shortlist)
        rows = np.flatnonzero(known[contest.places])
        without = shortlist.where(~labels)
        lonely = Contest.of(without)
        bereft = [np.isin(without.pairs[side], shortlist.pairs[side, labels]) for side in (0, 1)]
        traps = np.flatnonzero((bereft[0] | bereft[1])[lonely.places] & (lonely.standing[:, 0] > lonely.standing[:, 1]))
        standing = np.vstack([contest.standing[rows], lonely.standing[traps]])
        answers = np.concatenate([labels[contest.places[rows]], np.zeros(len(traps), bool)])
        importance = np.concatenate([np.ones(len(rows)), np.full(len(traps), LONELY_WEIGHT)])
        weights = linear.logistic(standing, answers, np.array([0.9, -0.3, -0.1, -1]), 5, importance)
        if answers.sum() < FEWEST_FOR_TREES:
            return cls(weights, None)
        features = np.vstack([contest.features(shortlist, rows), lonely.features(without, traps)])
        data = lightgbm.Dataset(features, answers, weight=importance, init_score=linear.log_odds(standing, weights))
        return cls(weights, lightgbm.train(TREE_SETTINGS, data, TREES))

    def log_odds(self, shortlist: Shortlist) -> tuple[np.ndarray, np.ndarray]:
        """The pairs that could win, and the log odds of each."""
        contest = Contest.of(shortlist)
        odds = linear.log_odds(contest.standing, self.weights)
        if self.trees:
            for rows in blocks(np.arange(len(odds)), PAIRS_PER_BLOCK):
                odds[rows] += self.trees.predict(contest.features(shortlist, rows), raw_score=True, num_threads=1)
        return shortlist.pairs[:, contest.places], odds


def prior_shift(rehearsed: np.ndarray, labels: np.ndarray, odds: np.ndarray) -> float:
    """What to add to `odds`, as true links may be far rarer among open articles than they were in the rehearsal.

    The EM estimate of Saerens, Latinne and Decaestecker (2002), over the pairs that are at all plausible.
    """
    labels, odds = labels[rehearsed > -4], odds[odds > -4]
    before = (labels.sum() + 1) / (len(labels) + 2)
    shift = 0.0
    for _ in range(100):
        share = (expit(odds + shift).sum() + 20 * before) / (len(odds) + 20)
        shift = np.log(share / (1 - share) * (1 - before) / before)
    return shift

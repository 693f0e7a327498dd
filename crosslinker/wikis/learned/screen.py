"""The screen: a logistic model that scores each candidate pair alone, and so cuts the candidates to a shortlist."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from xlexica.crosslinker.wikis.pair import codes
from xlexica.runtime import logistic
from xlexica.runtime.sparse import blocks, ranks

COSINE, SHARED_WEIGHT = 0, 1  # the first two measures of a channel
SHORTLIST = 4
# The log odds below which a pair is dropped.
HOPELESS = -9
# Where training starts, and where it stays if seeds are few: the weights of a channel's first two measures and of its
# applying at all. They are the rounded means of what the seeds of five pairs of Wikipedias gave.
PRIOR = {
    "title": (0.2, -0.5, 0),
    "aliases": (1, 1, 0),
    "names": (2.5, -0.5, -2),
    "title numbers": (2.5, 2, -2),
    "numbers": (1.5, 0.5, -1),
    "lead numbers": (1.5, 0, -1.5),
    "images": (3.5, 0.5, -1),
    "image words": (3, 0, -1.5),
    "urls": (3, 0.5, 0),
    "infobox": (2, -1, -1),
    "words": (2.5, 0.5, 0),
    "lead": (3, 0, -0.5),
    "link titles": (1, -0.5, -1.5),
    "near titles in title": (0, 0, -0.5),
    "foreign names in names": (2, 0, -1),
    "foreign words in words": (1.5, 0, -0.5),
    "foreign words in image words": (2, 0, -0.5),
    "categories": (2, 0, -0.5),
    "links": (0.5, 0, -1.5),
    "lead links": (1, -0.5, -1),
    "in-links": (0.5, 0, -1),
    "lead in-links": (1.5, 0, 0),
    "mentions": (1.5, 0, -1),
    "mentioned by": (1, 1.5, -1.5),
    "terms concepts": (3, -2, -0.5),
    "lead terms concepts": (1.5, -1, -0.5),
    "title terms concepts": (2.5, -0.5, -2.5),
    "fields concepts": (1, -0.5, -0.5),
    "categories concepts": (2.5, 0, -1.5),
    "link titles concepts": (2, -1.5, -1),
    "mentioned by concepts": (1, -1.5, -0.5),
    "title spelling": (2, -0.5, 0),
    "alias spelling": (1.5, -1, 0),
    "foreign spelling": (3, 1, -1.5),
}
PRIOR_INTERCEPT = -7.5
APPLIES = np.float32(0.3)  # the feature that says so; about a good cosine, so that one penalty suits both
PLAINLY_WRONG, THINNING = -6, 3  # a third of the pairs below these log odds teach as much as all of them
PAIRS_PER_COPY = 10_000


class Shortlist(NamedTuple):
    pairs: np.ndarray
    measures: np.ndarray  # pairs by channels by measures
    odds: np.ndarray  # the screen's

    def where(self, kept: np.ndarray) -> "Shortlist":
        return Shortlist(self.pairs[:, kept], self.measures[kept], self.odds[kept])

    def cut(self, side: int) -> "Shortlist":
        """The best few pairs of each article of one side."""
        order = np.lexsort((-self.odds, self.pairs[side]))
        return self.where(order[(ranks(self.pairs[side, order]) < SHORTLIST) & (self.odds[order] > HOPELESS)])


def merged(parts: Iterable[Shortlist], room: int) -> Shortlist:
    """Each of at most `room` pairs once, though both of its articles may have found it. Nothing is held twice."""
    pairs, odds, size = list[np.ndarray](), [], 0
    for part in parts:
        if not pairs:
            measures = np.empty((room, *part.measures.shape[1:]), np.float16)
        measures[size : size + len(part.odds)] = part.measures
        pairs.append(part.pairs)
        odds.append(part.odds)
        size += len(part.odds)
    first = np.sort(np.unique(codes(np.hstack(pairs)), return_index=True)[1])
    for rows in blocks(np.arange(len(first)), PAIRS_PER_COPY):
        measures[rows] = measures[first[rows]]
    return Shortlist(np.hstack(pairs)[:, first], measures[: len(first)], np.concatenate(odds)[first])


def prior(channels: list[str]) -> np.ndarray:
    """A channel that comes in one copy for each side has the side's number at the end of its name."""
    return np.append(np.transpose([PRIOR[name.rstrip(" 01")] for name in channels]), PRIOR_INTERCEPT)


def train(measures: np.ndarray, labels: np.ndarray, start: np.ndarray) -> np.ndarray:
    kept = labels | (log_odds(measures, start) > PLAINLY_WRONG) | (np.arange(len(labels)) % THINNING == 0)
    return logistic.fit(_features(measures[kept]), labels[kept], start, stiffness=1)


def log_odds(measures: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return logistic.log_odds(_features(measures), weights.astype(np.float32))


def _features(measures: np.ndarray) -> np.ndarray:
    """Knowing that a channel applies lets a poor match in it count against a pair."""
    first, second = measures[:, :, COSINE], measures[:, :, SHARED_WEIGHT]
    return np.hstack([np.fmax(first, 0), np.fmax(second, 0), APPLIES * ~np.isnan(first)], dtype=np.float32)

"""Candidates by sparse top-k search in every channel, and their features."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import vstack

from xlexica.crosslinker.assignment import LEFT, SIDES
from xlexica.crosslinker.wikis.learned.names import Names, likeness
from xlexica.crosslinker.wikis.learned.weighting import FeatureChannel
from xlexica.crosslinker.wikis.similarities import dice
from xlexica.runtime import arrays
from xlexica.runtime.sparse import incidence, nearest, overlaps, row_ids, sizes, top_k

PER_CHANNEL = 12
EFFORT = 1000  # postings read for one article in one channel
ENTRIES_PER_MAP = 20_000_000
CANDIDATES = 20
ABSTENTION = 0.1  # a cosine that takes its share of a channel's vote, so that a lone poor match does not get it all
WEIGHT_SCALE = 5  # brings the log of the shared weight into the range of the other measures
SPELLINGS = ("title spelling", "alias spelling", "foreign spelling")


@dataclass(frozen=True)
class SearchSpace:
    """For each side: the articles that are looking for a counterpart, and those whose language links may be read."""

    present: list[np.ndarray]
    visible: list[np.ndarray]
    barred: Sequence[int] = ()  # the codes of pairs that are no candidates


def candidates(channels: dict[str, FeatureChannel], space: SearchSpace, side: int, articles: np.ndarray) -> np.ndarray:
    """Pairs of these articles with those of the other side that the channels, taken together, rank highest."""
    other = 1 - side
    votes = []
    for channel in channels.values():
        own = channel.sides[side]
        queries, allowed = own.queries.load()[own.of(articles)], space.present[other]
        if channel.needs == side:
            queries.data *= np.repeat(space.visible[side][articles], sizes(queries))
        elif channel.needs == other:
            allowed = allowed & space.visible[other]
        found = nearest(queries, channel.sides[other].postings.load(), PER_CHANNEL, allowed, EFFORT)
        # Each channel has one vote to share out, so one in which many articles tie says little about each.
        found.data /= np.repeat(found.sum(axis=1) + ABSTENTION, sizes(found))
        votes.append(found)
    # A product adds up rows without sorting them.
    each = np.tile(np.arange(len(articles)), len(votes))
    ballots = incidence(each, np.arange(len(each)), (len(articles), len(each)))
    best = top_k(ballots @ vstack(votes, format="csr"), CANDIDATES)
    pairs = np.stack([articles[row_ids(best)], best.indices])
    return pairs if side == LEFT else pairs[::-1]


def measure(
    channels: dict[str, FeatureChannel], names: list[Names], space: SearchSpace, side: int, pairs: np.ndarray
) -> np.ndarray:
    """Three measures of each pair in each channel and in each of SPELLINGS; NaN where an article has nothing there."""
    overlapping = [_overlap(channel, space, side, pairs) for channel in channels.values()]
    return np.stack([found.T for found in [*overlapping, *_spelling(names, space, pairs)]]).transpose(2, 0, 1)


def _overlap(channel: FeatureChannel, space: SearchSpace, side: int, pairs: np.ndarray) -> np.ndarray:
    """The cosine, the weight of what is shared, and Dice's coefficient as in Wang's features."""
    rows = [channel.sides[s].of(pairs[s]) for s in SIDES]
    lengths = np.prod([arrays.load(channel.sides[s].lengths)[rows[s]] for s in SIDES], axis=0)
    starts = [channel.sides[s].vectors.load().indptr for s in SIDES]
    counts = [starts[s][rows[s] + 1] - starts[s][rows[s]] for s in SIDES]
    own, other = channel.sides[side].vectors, channel.sides[1 - side].vectors
    # The candidates lie all over the other wiki. Mapping a stretch of it at a time keeps the memory in use flat.
    stretches = starts[1 - side][rows[1 - side]] // ENTRIES_PER_MAP
    cosine, shared = products = np.zeros((2, pairs.shape[1]), np.float32)
    for stretch in range(stretches.max(initial=0) + 1):
        inside = np.flatnonzero((stretches == stretch) & (lengths > 0))
        products[:, inside] = overlaps(own.load(), other.load(), rows[side][inside], rows[1 - side][inside])
    found = np.array([cosine, np.log1p(cosine * lengths) / WEIGHT_SCALE, dice(shared, *counts)], np.float32).T
    found[lengths == 0] = np.nan
    if channel.needs is not None:
        found[~space.visible[channel.needs][pairs[channel.needs]]] = np.nan
    return found


def _spelling(names: list[Names], space: SearchSpace, pairs: np.ndarray) -> list[np.ndarray]:
    titles = [names[side]["title"].of(pairs[side])[1] for side in SIDES]
    aliases = [likeness(titles[1 - side], names[side]["aliases"], pairs[side]) for side in SIDES]
    title = likeness(titles[1], names[0]["title"], pairs[0])
    foreign = np.full_like(title, np.nan)
    for side in SIDES:
        shown = space.visible[side][pairs[side]]
        found = likeness(titles[1 - side][shown], names[side]["foreign"], pairs[side, shown])
        foreign[shown] = np.fmax(foreign[shown], found)
    # Unrelated names are a third alike by chance; the power leaves only what is well above that.
    return [np.square(np.square(alike)) for alike in (title, np.maximum(*aliases), foreign)]

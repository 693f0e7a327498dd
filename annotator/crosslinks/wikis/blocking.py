"""Candidates by sparse top-k search in every channel, and their features."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from annotator.crosslinks.wikis.channels import Channel
from annotator.crosslinks.wikis.pair import SIDES
from annotator.crosslinks.wikis.similarities import dice
from annotator.crosslinks.wikis.sparse import nearest, overlaps, row_ids, sizes, strongest

PER_CHANNEL = 12
CANDIDATES = 30
MEASURES = ("cosine", "weight", "dice")


@dataclass(frozen=True)
class Scene:
    """For each side: the articles that are looking for a counterpart, and those whose language links may be read."""

    present: list[np.ndarray]
    visible: list[np.ndarray]


def candidates(channels: dict[str, Channel], scene: Scene, side: int, articles: np.ndarray) -> np.ndarray:
    """Pairs of these articles with those of the other side that the channels, taken together, rank highest."""
    other = 1 - side
    votes = csr_array((len(articles), len(scene.present[other])), dtype=np.float32)
    for channel in channels.values():
        queries, allowed = channel.sides[side].queries.load()[articles], scene.present[other]
        if channel.needs == side:
            queries.data *= np.repeat(scene.visible[side][articles], sizes(queries))
        elif channel.needs == other:
            allowed = allowed & scene.visible[other]
        found = nearest(queries, channel.sides[other].postings.load(), PER_CHANNEL, allowed)
        # A channel in which many articles tie says little about each of them.
        found.data *= found.data / np.repeat(found.sum(axis=1) + 0.1, sizes(found))
        votes += found
    best = strongest(votes, CANDIDATES)
    return np.stack([articles[row_ids(best)], best.indices])[:: 1 - 2 * side]


def measure(channels: dict[str, Channel], scene: Scene, side: int, pairs: np.ndarray) -> np.ndarray:
    """An array of pairs by channels by MEASURES; NaN where an article has nothing in a channel."""
    found = np.empty((pairs.shape[1], len(channels), len(MEASURES)), np.float32)
    for number, channel in enumerate(channels.values()):
        vectors = [rows.vectors.load() for rows in channel.sides]
        lengths = [channel.sides[s].lengths.load().toarray()[0][pairs[s]] for s in SIDES]
        cosine, shared = overlaps(vectors[side], vectors[1 - side], pairs[side], pairs[1 - side])
        found[:, number, 0] = cosine
        found[:, number, 1] = np.log1p(cosine * lengths[0] * lengths[1]) / 5
        found[:, number, 2] = dice(shared, *(sizes(vectors[s])[pairs[s]] for s in SIDES))
        empty = lengths[0] * lengths[1] == 0
        if channel.needs is not None:
            empty |= ~scene.visible[channel.needs][pairs[channel.needs]]
        found[empty, number] = np.nan
    return found

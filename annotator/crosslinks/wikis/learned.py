"""The learned method. Each round rehearses on the seeds, as if their links were missing, then links the open articles."""

from functools import partial
from pathlib import Path

import numpy as np
from scipy.special import expit

from annotator.crosslinks.assignment import one_to_one
from annotator.crosslinks.wikis import clues, evidence, linear, model
from annotator.crosslinks.wikis.blocking import Scene, candidates, measure
from annotator.crosslinks.wikis.channels import Channel, Channels
from annotator.crosslinks.wikis.model import Judge, Shortlist
from annotator.crosslinks.wikis.pair import SIDES, Found, WikiPair, codes
from annotator.crosslinks.wikis.sparse import blocks
from lexica_store.pool import Pool

ROUNDS = 2
# By default links are taken, best first, while they are likelier right than wrong and their mean confidence is this.
PRECISION = 0.96
SEED_CONFIDENCE = 0.7
MOST_EXAMPLES = 3000
MOST_BYSTANDERS = 8000
SCREEN_EXAMPLES = 500
SHORTLIST = 4
ARTICLES_PER_TASK = 2500


def find(pair: WikiPair, rounds: int | None, min_confidence: float | None, pool: Pool, scratch: Path) -> Found:
    """Confident links count as seeds in the next round's features, but never as examples, and are judged anew."""
    near = clues.near_editions(pair)
    source = Channels(pair, clues.read_bags(pair, near, pool, scratch), pool, scratch)
    confident, history = pair.seeds[:, :0], []
    for _ in range(rounds or ROUNDS):
        seeds = np.hstack([pair.seeds, confident])
        channels = source.given(seeds)
        pairs, confidence, recall = Round(pair, channels, pool).run()
        history.append(codes(pairs[:, : _taken(confidence, min_confidence)]))
        confident, earlier = pairs[:, confidence >= SEED_CONFIDENCE], confident
        if np.array_equal(np.sort(codes(confident)), np.sort(codes(earlier))):
            break
    pairs, confidence = pairs[:, : len(history[-1])], confidence[: len(history[-1])]
    first_rounds = 1 + np.argmax([np.isin(history[-1], taken) for taken in history], axis=0)
    return Found(
        pairs, confidence, first_rounds, evidence.of_channels(pair, pairs, channels, seeds, near, pool), recall
    )


def _taken(confidence: np.ndarray, min_confidence: float | None) -> int:
    """How many links to take, of those in descending order of confidence."""
    if min_confidence is not None:
        return np.count_nonzero(confidence >= min_confidence)
    means = np.cumsum(confidence) / np.arange(1, len(confidence) + 1)
    return np.count_nonzero((confidence >= 0.5) & (means >= PRECISION))


class Round:
    def __init__(self, pair: WikiPair, channels: dict[str, Channel], pool: Pool) -> None:
        self.pair, self.channels, self.pool = pair, channels, pool
        self.random = np.random.default_rng(0)
        self.examples = self.random.permutation(pair.examples, axis=1)[:, :MOST_EXAMPLES]
        self.linked = [pair.third_editions(side) for side in SIDES]

    def run(self) -> tuple[np.ndarray, np.ndarray, float]:
        """One-to-one links and their confidence, best first, and the recall of blocking."""
        pair, rehearsal = self.pair, self._rehearsal()
        prior, probes = model.prior_screen(list(self.channels)), self.examples[:, :SCREEN_EXAMPLES]
        tried = self._shortlist(rehearsal, list(probes), prior, cut=False)
        screen = model.train_screen(tried.measures, pair.judge(tried.pairs)[0], prior)
        recall = float(np.isin(codes(probes), codes(tried.pairs)).mean())

        rehearsed = self._rehearse(rehearsal, screen)
        judge = Judge.train(rehearsed, *pair.judge(rehearsed.pairs))
        rehearsed_pairs, rehearsed_odds = _assign(*judge.log_odds(rehearsed))
        labels, known = pair.judge(rehearsed_pairs)

        real = self._shortlist(Scene(pair.open, self.linked), [np.flatnonzero(mask) for mask in pair.open], screen)
        pairs, odds = _assign(*judge.log_odds(real.where(~np.isin(codes(real.pairs), pair.rejected))))
        self.shift = model.prior_shift(rehearsed_odds[known], labels[known], odds)
        return pairs, expit(odds + self.shift), recall

    def _rehearsal(self) -> Scene:
        """The examples join the open articles. A link is missing when one article, or both, has no language links,
        so an example shows those of one side or of neither, and half of the other articles hide theirs."""
        shown = self.random.integers(3, size=self.examples.shape[1])
        present, visible = [], []
        for side, wiki in enumerate(self.pair.wikis):
            shows = self.random.random(wiki.size) < 0.5
            shows[self.examples[side]] = shown == side
            present.append(self.pair.open[side] | wiki.mask(self.examples[side]))
            visible.append(shows & self.linked[side])
        return Scene(present, visible)

    def _rehearse(self, scene: Scene, screen: np.ndarray) -> Shortlist:
        """Search from the examples and some articles whose pairs editors can rule out, then from what these found."""
        asked = []
        for side in SIDES:
            bystanders = self.random.permutation(np.flatnonzero(self.pair.open[side] & self.linked[side]))
            asked.append(np.union1d(self.examples[side], bystanders[:MOST_BYSTANDERS]))
        first = self._shortlist(scene, asked, screen)
        reached = first.pairs[:, model.Contest.of(first).places]
        return _merged([first, self._shortlist(scene, [np.setdiff1d(reached[s], asked[s]) for s in SIDES], screen)])

    def _shortlist(self, scene: Scene, asked: list[np.ndarray], screen: np.ndarray, cut: bool = True) -> Shortlist:
        tasks = [(side, block) for side in SIDES for block in blocks(asked[side].astype(np.int32), ARTICLES_PER_TASK)]
        search = partial(_search, self.pair, self.channels, scene, screen, cut)
        return _merged(self.pool.run(search, tasks or [(0, np.zeros(0, np.int32))], "Comparing articles", threads=True))


def _search(
    pair: WikiPair,
    channels: dict[str, Channel],
    scene: Scene,
    screen: np.ndarray,
    cut: bool,
    task: tuple[int, np.ndarray],
) -> Shortlist:
    side, articles = task
    pairs = candidates(channels, scene, side, articles)
    pairs = pairs[:, ~(scene.visible[0][pairs[0]] & scene.visible[1][pairs[1]] & pair.conflicting(pairs))]
    measures = measure(channels, scene, side, pairs)
    odds = linear.log_odds(model.screen_features(measures), screen.astype(np.float32))
    found = Shortlist(pairs, measures.astype(np.float16), odds)
    if not cut:
        return found
    order = np.lexsort((-odds, pairs[side]))
    rank = np.arange(len(order)) - np.searchsorted(pairs[side, order], pairs[side, order])
    return found.where(order[(rank < SHORTLIST) & (odds[order] > model.HOPELESS)])


def _merged(parts: list[Shortlist]) -> Shortlist:
    """Each pair once, though both of its articles may have found it."""
    first = np.zeros(sum(len(part.odds) for part in parts), bool)
    first[np.unique(np.concatenate([codes(part.pairs) for part in parts]), return_index=True)[1]] = True
    for number, kept in enumerate(np.split(first, np.cumsum([len(part.odds) for part in parts[:-1]], dtype=int))):
        parts[number] = parts[number].where(kept)
    pairs, measures, odds = zip(*parts, strict=True)
    return Shortlist(np.hstack(pairs), np.concatenate(measures), np.concatenate(odds))


def _assign(pairs: np.ndarray, odds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    kept = one_to_one(pairs[0], pairs[1], odds)
    return pairs[:, kept], odds[kept]

"""The learned method. A round rehearses on the seeds, as if their links were missing, then links the open articles."""

from functools import partial
from pathlib import Path

import numpy as np

from xlexica.crosslinker.assignment import SIDES
from xlexica.crosslinker.wikis import evidence
from xlexica.crosslinker.wikis.learned import screen
from xlexica.crosslinker.wikis.learned.blocking import CANDIDATES, SPELLINGS, SearchSpace, candidates, measure
from xlexica.crosslinker.wikis.learned.channels import Channels
from xlexica.crosslinker.wikis.learned.judge import Judge, TrainingSet
from xlexica.crosslinker.wikis.learned.names import Names
from xlexica.crosslinker.wikis.learned.screen import Shortlist
from xlexica.crosslinker.wikis.learned.weighting import FeatureChannel
from xlexica.crosslinker.wikis.pair import Predictions, WikiPair, codes
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import blocks

ROUNDS = 2
# By default links are taken, best first, while each has this confidence and all together have this mean.
LEAST_CONFIDENCE = 0.55
PRECISION = 0.95
SEED_CONFIDENCE = 0.7
MOST_EXAMPLES = 3000
MOST_BYSTANDERS = 4000
SCREEN_EXAMPLES = 500
# Log odds above which the rivals of a rehearsed pair matter.
WORTH_ASKING = -5
REHEARSALS_KEPT = 2  # whose pairs train the judge
ARTICLES_PER_TASK = 4000
BYTES_PER_PAGE = 1200  # that the main process holds at most, as measured on generated wikis


def find(pair: WikiPair, rounds: int | None, min_confidence: float | None, pool: Pool, scratch: Path) -> Predictions:
    """Confident links count as seeds in the next round's features, but never as examples, and are judged anew."""
    examples = pair.telling_examples()[:, :MOST_EXAMPLES]
    source = Channels(pair, examples, pool, scratch)
    confident, history, training = pair.seeds[:, :0], [], list[TrainingSet]()
    for _ in range(rounds or ROUNDS):
        seeds = np.hstack([pair.seeds, confident])
        channels = source.given(seeds)
        pairs, confidence, recall = Round(pair, examples, channels, source.names, pool).run(training)
        history.append(codes(pairs[:, : _taken(confidence, min_confidence)]))
        confident, earlier = pairs[:, confidence >= SEED_CONFIDENCE], confident
        if np.array_equal(np.sort(codes(confident)), np.sort(codes(earlier))):
            break
    pairs, (confidence, misses) = pairs[:, : len(history[-1])], np.split(confidence, [len(history[-1])])
    first_rounds = 1 + np.argmax([np.isin(history[-1], taken) for taken in history], axis=0)
    reasons = evidence.of_channels(pair, pairs, channels, seeds, pool)
    return Predictions(pairs, confidence, first_rounds, reasons, recall, misses)


def _taken(confidence: np.ndarray, min_confidence: float | None) -> int:
    """How many links to take, of those in descending order of confidence."""
    if min_confidence is not None:
        return int(np.sum(confidence >= min_confidence))
    means = np.cumsum(confidence) / np.arange(1, len(confidence) + 1)
    return int(np.sum((confidence >= LEAST_CONFIDENCE) & (means >= PRECISION)))


class Round:
    def __init__(
        self, pair: WikiPair, examples: np.ndarray, channels: dict[str, FeatureChannel], names: list[Names], pool: Pool
    ) -> None:
        self.pair, self.channels, self.names, self.pool = pair, channels, names, pool
        self.examples = examples
        self.linked = [pair.third_editions(side) for side in SIDES]

    def run(self, training: list[TrainingSet]) -> tuple[np.ndarray, np.ndarray, float]:
        """One-to-one links and their confidence, best first, and the recall of blocking.

        It adds to `training`. Each round hides other language links, so the last round's are worth learning too.
        """
        random = np.random.default_rng(len(training))
        pair, rehearsal = self.pair, self._rehearsal(random)
        prior, probes = screen.prior([*self.channels, *SPELLINGS]), self.examples[:, :SCREEN_EXAMPLES]
        tried = self._shortlist(rehearsal, list(probes), prior, cut=False)
        weights = screen.train(tried.measures, pair.answers(tried.pairs)[0], prior)
        recall = float(np.isin(codes(probes), codes(tried.pairs)).mean())

        rehearsed = self._rehearse(rehearsal, weights, random)
        training.append(TrainingSet.of(rehearsed, *pair.answers(rehearsed.pairs)))
        judge = Judge.train(training[-REHEARSALS_KEPT:], self.pool)

        space = SearchSpace(pair.open, self.linked, pair.rejected.tolist())
        return *judge.choose(self._shortlist(space, list(map(np.flatnonzero, pair.open)), weights)), recall

    def _rehearsal(self, random: np.random.Generator) -> SearchSpace:
        """The examples join the open articles. A link is missing when one article, or both, has no language links,
        so an example shows those of one side or of neither, and half of the other articles hide theirs."""
        shown = random.integers(3, size=self.examples.shape[1])
        present, visible = [], []
        for side, wiki in enumerate(self.pair.wikis):
            shows = random.random(wiki.size) < 0.5
            shows[self.examples[side]] = shown == side
            present.append(self.pair.open[side] | wiki.mask(self.examples[side]))
            visible.append(shows & self.linked[side])
        return SearchSpace(present, visible)

    def _rehearse(self, space: SearchSpace, weights: np.ndarray, random: np.random.Generator) -> Shortlist:
        """Search from the examples and some articles whose pairs editors can rule out, then from what these found."""
        asked = []
        for side in SIDES:
            bystanders = random.permutation(np.flatnonzero(self.pair.open[side] & self.linked[side]))
            asked.append(np.union1d(self.examples[side], bystanders[:MOST_BYSTANDERS]))
        first = self._shortlist(space, asked, weights)
        reached = first.pairs[:, first.odds > WORTH_ASKING]
        second = self._shortlist(space, [np.setdiff1d(reached[s], asked[s]) for s in SIDES], weights)
        return screen.merged([first, second], len(first.odds) + len(second.odds))

    def _shortlist(
        self, space: SearchSpace, asked: list[np.ndarray], weights: np.ndarray, cut: bool = True
    ) -> Shortlist:
        # In the order of the dump, in which the longest rows lie, a task reads one stretch of them.
        asked = [own[np.argsort(self.channels["words"].sides[side].of(own))] for side, own in enumerate(asked)]
        tasks = [(side, block) for side in SIDES for block in blocks(asked[side].astype(np.int32), ARTICLES_PER_TASK)]
        search = partial(_search, self.pair, self.channels, self.names, space, weights, cut)
        found = self.pool.map(search, tasks or [(0, np.zeros(0, np.int32))], "Comparing", self.pair.is_small)
        return screen.merged(found, sum(map(len, asked)) * (screen.SHORTLIST if cut else CANDIDATES))


def _search(
    pair: WikiPair,
    channels: dict[str, FeatureChannel],
    names: list[Names],
    space: SearchSpace,
    weights: np.ndarray,
    cut: bool,
    task: tuple[int, np.ndarray],
) -> Shortlist:
    side, articles = task
    pairs = candidates(channels, space, side, articles)
    told_apart = space.visible[0][pairs[0]] & space.visible[1][pairs[1]] & pair.conflicting(pairs)
    pairs = pairs[:, ~told_apart & ~np.isin(codes(pairs), space.barred)]
    measures = measure(channels, names, space, side, pairs)
    found = Shortlist(pairs, measures, screen.log_odds(measures, weights))
    found = found.cut(side) if cut else found
    return found._replace(measures=found.measures.astype(np.float16))

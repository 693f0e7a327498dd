"""The method of Wang, Li and Tang (2013): concept annotation and a regression on six features, in rounds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from pathlib import Path

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.sparse import csr_array

from xlexica.crosslinker.assignment import SIDES, one_to_one
from xlexica.crosslinker.wikis import evidence
from xlexica.crosslinker.wikis.pair import InnerLinks, Predictions, WikiPair, codes
from xlexica.crosslinker.wikis.similarities import Similarities
from xlexica.crosslinker.wikis.wang import concept_annotation, linear
from xlexica.runtime.pool import Pool
from xlexica.runtime.sparse import blocks, nearest, row_ids, search_index

ROUNDS = 4
MOST_EXAMPLES = 5000
NEGATIVES = 50
PER_FEATURE = 20
ARTICLES_PER_TASK = 2000
BYTES_PER_PAGE = 7000  # that the main process holds at most, as measured on generated wikis


@dataclass(frozen=True)
class Guesses:
    """The best candidate of each left article that has any."""

    pairs: np.ndarray
    scores: np.ndarray
    blocking_recall: float

    def above(self, threshold: float) -> np.ndarray:
        return self.pairs[:, self.scores > threshold]


class Predictor:
    """The paper's CL predictor (section 2.3), trained on `examples` with the features that `seeds` give."""

    def __init__(self, pair: WikiPair, links: list[InnerLinks], seeds: np.ndarray, examples: np.ndarray, pool: Pool):
        self.pair, self.pool = pair, pool
        left, right = (wiki.structure(own) for wiki, own in zip(pair.wikis, links, strict=True))
        self.similarities = Similarities(left, right, seeds, pair.category_seeds)
        random = np.random.default_rng(0)
        self.examples = examples[:, np.sort(random.permutation(examples.shape[1])[:MOST_EXAMPLES])]
        # The paper contrasts each link with every other link's right article; a sample of those keeps the cost linear.
        size = self.examples.shape[1]
        shifts = 1 + random.permutation(size - 1)[:NEGATIVES]
        others = self.examples[1][(np.arange(size)[:, None] + shifts) % size]
        self.positives = self.similarities.of(*self.examples)
        self.negatives = self.similarities.of(np.repeat(self.examples[0], len(shifts)), others.ravel())

    def regression(self) -> tuple[np.ndarray, float]:
        """Eq. 11: the weights ω, and -ω0."""
        repeats = len(self.negatives) // len(self.positives)
        weights = linear.regression(np.repeat(self.positives, repeats, axis=0) - self.negatives)
        guesses = self.guess(weights, *self.examples)
        correct = np.isin(codes(guesses.pairs), codes(self.examples))
        return weights, linear.best_threshold(guesses.scores, correct, self.examples.shape[1])

    def svm(self) -> tuple[np.ndarray, float]:
        features = np.vstack([self.positives, self.negatives])
        weights = linear.svm(features, np.arange(len(features)) < len(self.positives))
        return weights[:-1], -weights[-1]

    def guess(self, weights: np.ndarray, left: np.ndarray, right: np.ndarray) -> Guesses:
        """For each of the `left` articles, the one of `right` with the highest score."""
        allowed = self.pair.wikis[1].mask(right)
        searches = [
            (search_index(one).queries, search_index(csr_array(other * allowed[:, None].astype(np.float32))).postings)
            for one, other in self.similarities.vectors()
        ]
        examples = codes(self.examples)
        task = partial(_guess, self.similarities, searches, weights, allowed, self.pair.rejected, examples)
        found = self.pool.run(task, [left[:0], *blocks(left, ARTICLES_PER_TASK)], threads=True)
        pairs, scores, recalled = zip(*found, strict=True)
        return Guesses(np.hstack(pairs), np.concatenate(scores), sum(recalled) / len(examples))


def _guess(
    similarities: Similarities,
    searches: list[tuple[csr_array, csr_array]],
    weights: np.ndarray,
    allowed: np.ndarray,
    rejected: np.ndarray,
    examples: np.ndarray,
    left: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, int]:
    found = csr_array(sum(nearest(queries[left], postings, PER_FEATURE, allowed) for queries, postings in searches))
    found.sort_indices()
    pairs = np.stack([left[row_ids(found)], found.indices])
    pairs = pairs[:, ~np.isin(codes(pairs), rejected)]
    scores = similarities.of(*pairs) @ weights
    order = np.lexsort((-scores, pairs[0]))
    best = order[np.unique(pairs[0, order], return_index=True)[1]]
    return pairs[:, best], scores[best], int(np.isin(examples, codes(pairs)).sum())


def enriched(pair: WikiPair, links: list[InnerLinks], seeds: np.ndarray, pool: Pool, scratch: Path) -> list[InnerLinks]:
    """Both wikis' inner links after concept annotation."""
    graphs = [wiki.structure(own).links for wiki, own in zip(pair.wikis, links, strict=True)]
    both = []
    for side, wiki in enumerate(pair.wikis):
        network = concept_annotation.integrated_network(graphs[side], graphs[1 - side], seeds[[side, 1 - side]])
        added = concept_annotation.annotate(wiki, links[side], network, wiki.pages, pool, scratch)
        both.append(InnerLinks(*map(np.concatenate, zip(links[side], added, strict=True))))
    return both


def rounds(
    pair: WikiPair, links_given: Callable[[np.ndarray], list[InnerLinks]], min_confidence: float | None, pool: Pool
) -> Iterator[Predictions]:
    """The links of one round after another, each round's becoming seeds of the next (the paper's figure 2).

    Where the paper would give two articles the same counterpart, the higher score keeps it.
    """
    seeds, is_open = pair.seeds, [mask.copy() for mask in pair.open]
    for number in count(1):
        predictor = Predictor(pair, links_given(seeds), seeds, pair.examples, pool)
        weights, threshold = predictor.regression()
        left, right = (np.flatnonzero(mask).astype(np.int32) for mask in is_open)
        guesses = predictor.guess(weights, left, right)
        trial = predictor.guess(weights, predictor.examples[0], np.union1d(right, predictor.examples[1]))
        confidence = _confidence(pair, guesses, trial)
        kept = one_to_one(guesses.pairs[0], guesses.pairs[1], guesses.scores)
        sure = guesses.scores[kept] > threshold if min_confidence is None else confidence[kept] >= min_confidence
        kept, misses = kept[sure], kept[~sure & ~pair.conflicting(guesses.pairs[:, kept])]
        pairs = guesses.pairs[:, kept]
        reasons = evidence.of_similarities(pair, pairs, predictor.similarities)
        yield Predictions(
            pairs, confidence[kept], np.full(len(kept), number), reasons, trial.blocking_recall, confidence[misses]
        )
        seeds = np.hstack([seeds, pairs])
        for side in SIDES:
            is_open[side][pairs[side]] = False


def _confidence(pair: WikiPair, guesses: Guesses, trial: Guesses) -> np.ndarray:
    """The paper has only a score. This is how often guesses with such a score are right, where that is known."""
    correct, known = pair.answers(np.hstack([trial.pairs, guesses.pairs]))
    if not known.any():
        return np.zeros(len(guesses.scores))
    levels, level = np.unique(np.concatenate([trial.scores, guesses.scores])[known], return_inverse=True)
    counts = np.bincount(level)
    fitted = isotonic_regression(np.bincount(level, correct[known]) / counts, weights=counts)
    # One wrong guess more in each step of the curve keeps a few lucky ones from making it certain.
    support = np.repeat(fitted.weights, np.diff(fitted.blocks))
    return np.interp(guesses.scores, levels, np.maximum.accumulate(fitted.x * support / (support + 1)))


def find(
    pair: WikiPair, most_rounds: int | None, min_confidence: float | None, pool: Pool, scratch: Path
) -> Predictions:
    links = [wiki.inner_links() for wiki in pair.wikis]
    found: list[Predictions] = []
    for new in rounds(pair, partial(enriched, pair, links, pool=pool, scratch=scratch), min_confidence, pool):
        found.append(new)
        if len(found) == (most_rounds or ROUNDS) or not new.pairs.size:
            break
    pairs, confidence, numbers, reasons, recalls, misses = zip(*found, strict=True)
    return Predictions(
        np.hstack(pairs),
        np.concatenate(confidence),
        np.concatenate(numbers),
        list(chain(*reasons)),
        recalls[0],
        misses[-1],
    )

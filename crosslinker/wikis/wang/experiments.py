"""The three experiments of Wang, Li and Tang (section 3) on any two wikis, scaled to the seeds that they have."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from xlexica.crosslinker.wikis.pair import InnerLinks, WikiPair, codes
from xlexica.crosslinker.wikis.scratch import scratch_folder
from xlexica.crosslinker.wikis.wang import concept_annotation
from xlexica.crosslinker.wikis.wang import method as wang
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

FEWEST_SEEDS = 10
REMOVED = 0.7
ANNOTATED_ARTICLES = 1000
TESTED_LINKS = 3000


@dataclass(frozen=True)
class Table:
    """Rows of labels, counts and, as floats, percentages; None where one is undefined."""

    title: str
    columns: list[str]
    rows: list[list[str | int | float | None]]

    def markdown(self) -> str:
        def cell(value: str | int | float | None) -> str:
            return "–" if value is None else f"{value:.1f}" if isinstance(value, float) else str(value)

        lines = [self.columns, ["---"] * len(self.columns), *([cell(value) for value in row] for row in self.rows)]
        return f"{self.title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def precision_recall_f1(found: np.ndarray, wanted: np.ndarray) -> list[float | None]:
    right = len(np.intersect1d(found, wanted))
    return [_share(right, len(found)), _share(right, len(wanted)), _share(2 * right, len(found) + len(wanted))]


def _share(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


class Experiments:
    """The left wiki plays the part of the paper's Chinese one: it is the one that loses links."""

    def __init__(self, pair: WikiPair, pool: Pool, scratch: Path, seed: int) -> None:
        if pair.examples.shape[1] < FEWEST_SEEDS:
            raise LexicaError(
                f"the experiments need {FEWEST_SEEDS} pairs of linked articles, and there are "
                f"{pair.examples.shape[1]}; build with more of the two wikis, or with their langlinks.sql.gz"
            )
        self.pair, self.pool, self.scratch = pair, pool, scratch
        self.random = np.random.default_rng(seed)
        self.known = self.random.permutation(pair.examples, axis=1)
        self.links = [wiki.inner_links() for wiki in pair.wikis]

    def concept_annotation(self) -> Table:
        """Section 3.1. The removed links are also left out of the link probabilities."""
        wiki, other = self.pair.wikis
        articles = self.random.permutation(wiki.pages)[: min(ANNOTATED_ARTICLES, 1 + len(wiki.pages) // 4)]
        remaining, removed = self._thinned(articles)
        graphs = wiki.structure(remaining).links, other.structure(self.links[1]).links
        rows: list[list[str | int | float | None]] = []
        for count in (0, self.known.shape[1] // 2, self.known.shape[1]):
            network = concept_annotation.integrated_network(*graphs, self.known[:, :count])
            added = concept_annotation.annotate(wiki, remaining, network, articles, self.pool, self.scratch)
            rows.append([count, *precision_recall_f1(codes(np.stack(added[:2])), removed)])
        title = f"Recovering {len(removed):,} links removed from {len(articles):,} {wiki.lang} articles (%)"
        return Table(title, ["Seeds", "Precision", "Recall", "F1"], rows)

    def link_prediction(self) -> Table:
        """Section 3.2, table 1. As there, the tested articles are matched among themselves."""
        tested, rest = np.split(self.known, [min(TESTED_LINKS, self.known.shape[1] // 4)], axis=1)
        rows: list[list[str | int | float | None]] = []
        for quarters in (1, 2, 3, 4):
            seeds = rest[:, : rest.shape[1] * quarters // 4]
            both = self.links, wang.enriched(self.pair, self.links, seeds, self.pool, self.scratch)
            predictors = [wang.Predictor(self.pair, links, seeds, seeds, self.pool) for links in both]
            for name, train in (("SVM", wang.Predictor.svm), ("regression", wang.Predictor.regression)):
                rows.append([seeds.shape[1], name])
                for predictor in predictors:
                    weights, threshold = train(predictor)
                    found = predictor.guess(weights, *tested).above(threshold)
                    rows[-1] += precision_recall_f1(codes(found), codes(tested))
        scores = [f"{score} {when}" for when in ("before", "after") for score in ("Precision", "Recall", "F1")]
        title = f"Link prediction on {tested.shape[1]:,} held-out links, before and after concept annotation (%)"
        return Table(title, ["Seeds", "Model", *scores], rows)

    def incremental_linking(self) -> Table:
        """Section 3.3. The paper only counts links; the seeds that were held back also tell how many are right."""
        fewer = self.pair.keeping(self.known[:, : self.known.shape[1] // 5])
        links = [self._thinned(self.pair.wikis[0].pages)[0], self.links[1]]
        annotated = partial(wang.enriched, fewer, links, pool=self.pool, scratch=self.scratch)
        rows: list[list[str | int | float | None]] = [[number + 1] for number in range(wang.ROUNDS)]
        for links_given in (lambda _: links, annotated):
            for row, found in zip(
                rows, islice(wang.rounds(fewer, links_given, None, self.pool), len(rows)), strict=True
            ):
                correct, known = self.pair.answers(found.pairs)
                row += [len(correct), _share(int(correct.sum()), int(known.sum()))]
        title = f"Links by round, from {fewer.seeds.shape[1]:,} seeds and 30% of {fewer.wikis[0].lang}'s inner links"
        return Table(title, ["Round", "Without annotation", "Right (%)", "With annotation", "Right (%)"], rows)

    def _thinned(self, articles: np.ndarray) -> tuple[InnerLinks, np.ndarray]:
        """The left wiki's links without 70% of those in these articles, and the codes of the removed ones."""
        links = self.links[0]
        every = codes(np.stack(links[:2]))
        exposed = np.unique(every[np.isin(links.article, articles)])
        removed = self.random.permutation(exposed)[: round(REMOVED * len(exposed))]
        return links.where(~np.isin(every, removed)), removed


def run(pair: WikiPair, pool: Pool, seed: int = 0) -> Iterator[Table]:
    with scratch_folder(pair.wikis[0].build, pool, pair.is_small) as scratch:
        experiments = Experiments(pair, pool, scratch, seed)
        yield experiments.concept_annotation()
        yield experiments.link_prediction()
        yield experiments.incremental_linking()

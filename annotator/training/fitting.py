"""Trains a language's ranker and detector on its own links, each article left out of the counts that score it."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import msgspec
import numpy as np

from annotator.heldout import Document, documents
from annotator.learned.analysis import Analysis, Wiki
from annotator.learned.features import DETECTOR_FEATURES, RANKER_FEATURES, matrix
from annotator.learned.linking import Networks
from annotator.learned.network import Network, sigmoid
from annotator.learned.passage import passages
from annotator.linker import Tuning, open_wiki
from annotator.model import save_columns
from annotator.training.descent import Examples, fit, linear
from annotator.training.tuning import best_threshold, tune
from annotator.xlisa import Settings
from lexica_store.arrays import Array
from lexica_store.build import Build

# With fewer links than this, a fitted model is worse than the hand-set one.
FEWEST_LINKS = 1500
MOST_ARTICLES = 1500
MOST_LINKS = 25_000
MOST_CHARACTERS = 2_000_000
SNIPPET = 80

HAND_SET_RANKER = {
    "one": -2.0, "log_share": 0.6, "is_sense": 3.0, "is_variant": 1.5, "is_title": 0.3, "is_initials": 2.0,
    "inlinks": 0.1, "both_overlap": 1.0, "phrase_overlap": 1.5, "case_mismatch": -1.0, "title_in_passage": 0.3,
    "title_nearby": 0.3, "support": 1.5, "context": 3.0, "foreign_context": 1.0, "neighbours_gap": 0.3,
    "linked_from_context": 0.5, "relatedness_gap": 0.3, "usage_gap": 0.3, "usage_nearby": 0.2,
}  # fmt: skip
HAND_SET_DETECTOR = {
    "one": -1.2, "mention_probability": 0.9, "sense_probability": 1.5, "words": 0.8, "first_capital": 1.5,
    "number": -1.5, "is_sense": 0.7, "case_mismatch": -1.5, "context": 0.5, "previous_name": -0.5, "next_name": -0.7,
    "outer": -1.5, "is_variant_title": 0.6,
}  # fmt: skip
HAND_SET_THRESHOLD = 0.3


class Sample(NamedTuple):
    """A passage of a document, with the document's links that lie in it."""

    document: Document
    text: str
    spans: list[tuple[int, int]]
    targets: list[int]


def fit_language(build: Build, lang: str, threads: int = 1) -> None:
    wiki = open_wiki(build, lang)
    ranker = linear(_weights(HAND_SET_RANKER, RANKER_FEATURES))
    detector = linear(_weights(HAND_SET_DETECTOR, RANKER_FEATURES + DETECTOR_FEATURES))
    tuning = Tuning(HAND_SET_THRESHOLD, Settings(), 0, 0)

    articles = list(documents(build, lang, wiki.tables, MOST_ARTICLES, reserved=False))
    samples = [sample for number, document in enumerate(articles) for sample in _samples(document, number)]
    ranked = _first([sample for sample in samples if sample.spans], lambda sample: len(sample.spans), MOST_LINKS)
    links = sum(len(sample.spans) for sample in ranked)
    if links >= FEWEST_LINKS:
        with ThreadPoolExecutor(threads) as executor:
            examples = Examples.join(list(executor.map(partial(_ranker_examples, wiki), ranked)))
            settings = executor.submit(tune, build, lang, wiki.tables, articles)
            ranker = fit(examples, ranker.direct, epochs=5, batch_rows=1024) if len(examples.sizes) else ranker
            read = _first(samples, lambda sample: len(sample.text), MOST_CHARACTERS)
            described = executor.map(partial(_detector_examples, wiki, ranker), read)
            detector, threshold = _fit_detector(detector, read, described)
        tuning = Tuning(threshold, settings.result(), len({sample.document.held.article for sample in ranked}), links)
    save_columns(Networks(ranker, detector), build.models / lang / "networks")
    (build.models / lang / "tuning.json").write_bytes(msgspec.json.encode(tuning))


def _first(samples: list[Sample], size: Callable[[Sample], int], total: int) -> list[Sample]:
    return samples[: np.searchsorted(np.cumsum([size(sample) for sample in samples]), total) + 1]


def _weights(by_name: dict[str, float], names: list[str]) -> Array:
    weights = np.zeros(len(names), np.float32)
    weights[[names.index(name) for name in by_name]] = list(by_name.values())
    return weights


def _samples(document: Document, number: int) -> Iterator[Sample]:
    """One passage of a document. Some come in lower case, or also cut to a few words, as queries and posts do."""
    random, text = np.random.default_rng(number), document.text
    if number % 12 == 5 and len(text.lower()) == len(text):
        text = text.lower()
    cuts = [(start, end) for start, end, _ in passages(text, document.spans)]
    cuts = [cuts[random.integers(len(cuts))]]
    if number % 4 == 1:
        start, end = document.spans[random.integers(len(document.spans))]
        before, after = random.integers(SNIPPET, size=2).tolist()
        cuts.append(
            (text.find(" ", max(start - before, 0), start) + 1 or start, max(text.rfind(" ", end, end + after), end))
        )
    for start, end in cuts:
        inside = [row for row, span in enumerate(document.spans) if start <= span[0] and span[1] <= end]
        spans = [(document.spans[row][0] - start, document.spans[row][1] - start) for row in inside]
        yield Sample(document, text[start:end], spans, [document.targets[row] for row in inside])


def _ranker_examples(wiki: Wiki, sample: Sample) -> Examples:
    """Each link is a choice among its anchor's candidates; if its target is none of them, the right choice is none."""
    analysis = Analysis(wiki, sample.text, sample.spans, sample.document.held)
    sizes, found = np.diff(analysis.offsets), analysis.candidates
    right = found["article"] == np.array(sample.targets)[found["phrase"]]
    return Examples(matrix(analysis.rows), sizes[sizes > 0], right, np.ones(np.count_nonzero(sizes)))


def _detector_examples(wiki: Wiki, ranker: Network, sample: Sample) -> tuple[Examples, Array]:
    """A phrase is right if its article is linked anywhere in the document. Also numbers each pair of the two."""
    held, analysis = sample.document.held, Analysis(wiki, sample.text, None, sample.document.held)
    probabilities, rows = analysis.rank(ranker)
    features, articles = analysis.detector_input(rows, probabilities)[1], analysis.candidates["article"][rows]
    # Editors never link an article's own subject, but a reader of other text wants it linked.
    kept = np.flatnonzero(articles != held.article)
    right = (articles[kept, None] == np.array(sample.document.targets)).any(axis=1)
    pairs = held.article << 32 | articles[kept].astype(np.int64)
    return Examples(features[kept], np.ones(len(kept), np.int64), right, np.ones(len(kept))), pairs


def _fit_detector(
    start: Network, samples: list[Sample], described: Iterator[tuple[Examples, Array]]
) -> tuple[Network, float]:
    """The calibrated detector and its threshold. An article counts once in a document, however often it is named."""
    parts, pairs = zip(*described, strict=True)
    examples = Examples.join(list(parts))
    links = {(sample.document.held.article, target) for sample in samples for target in sample.targets}
    wanted = sum(target not in (-1, source) for source, target in links)
    _, pair, repeats = np.unique(np.concatenate(pairs), return_inverse=True, return_counts=True)
    if not examples.right.any():
        return start, HAND_SET_THRESHOLD
    detector = fit(examples._replace(weights=1 / repeats[pair]), start.direct, epochs=3, batch_rows=512)

    # Repeats take the confidence of the surest, so it is that one which must be calibrated.
    logits, right = np.full(len(repeats), -np.inf), np.bincount(pair, examples.right) > 0
    np.maximum.at(logits, pair, detector(examples.features))
    slope, shift = calibrate(logits, right)
    direct = detector.direct * np.float32(slope)
    direct[0] += shift
    detector = detector._replace(direct=direct, output=detector.output * np.float32(slope))
    return detector, best_threshold(sigmoid(slope * logits + shift), right, max(wanted, int(right.sum())))


def calibrate(logits: Array, right: Array) -> tuple[float, float]:
    """Platt scaling: the slope and shift that make the logits most likely, by Newton's method."""
    inputs, line = np.stack((logits, np.ones(len(logits)))), np.array([1.0, 0.0])
    for _ in range(8):
        chances = sigmoid(line[0] * logits + line[1])
        curvature = np.einsum("in,jn->ij", inputs * chances * (1 - chances), inputs) + np.eye(2)
        line -= np.linalg.solve(curvature, (inputs * (chances - right)).sum(axis=1) + line - [1, 0])
    return float(line[0]), float(line[1])

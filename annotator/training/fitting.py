"""Trains a language's ranker and detector on its own links, each article left out of the counts that score it."""

from collections.abc import Iterator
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
MOST_ARTICLES = 800
MOST_LINKS = 20_000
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
    "number": -1.5, "is_sense": 0.7, "is_variant_title": 0.6, "case_mismatch": -1.5, "context": 0.5, "previous_name": -0.5, "next_name": -0.7,
    "outer": -1.5,
}  # fmt: skip
HAND_SET_THRESHOLD = 0.3


class Sample(NamedTuple):
    """A passage of a document, with the document's links that lie in it."""

    document: Document
    text: str
    spans: list[tuple[int, int]]
    targets: list[int]


def fit_language(build: Build, lang: str) -> None:
    wiki = open_wiki(build, lang)
    ranker = linear(_weights(HAND_SET_RANKER, RANKER_FEATURES))
    detector = linear(_weights(HAND_SET_DETECTOR, RANKER_FEATURES + DETECTOR_FEATURES))
    tuning = Tuning(HAND_SET_THRESHOLD, Settings(), 0, 0)

    articles = list(documents(build, lang, wiki.tables, MOST_ARTICLES, reserved=False))
    samples = [list(_samples(document, number)) for number, document in enumerate(articles)]
    links = np.cumsum([sum(len(sample.spans) for sample in own) for own in samples])
    if len(links) and links[-1] >= FEWEST_LINKS:
        count = min(int(np.searchsorted(links, MOST_LINKS)) + 1, len(links))
        ranker = fit(ranker_examples(wiki, samples[:count]), ranker.direct, epochs=6, batch_rows=1024)
        characters = np.cumsum([sum(len(sample.text) for sample in own) for own in samples])
        detector, threshold = _fit_detector(
            wiki, ranker, detector, samples[: np.searchsorted(characters, MOST_CHARACTERS) + 1]
        )
        tuning = Tuning(threshold, tune(build, lang, wiki.tables, articles), count, int(links[count - 1]))
    save_columns(Networks(ranker, detector), build.models / lang / "networks")
    (build.models / lang / "tuning.json").write_bytes(msgspec.json.encode(tuning))


def _weights(by_name: dict[str, float], names: list[str]) -> Array:
    weights = np.zeros(len(names), np.float32)
    weights[[names.index(name) for name in by_name]] = list(by_name.values())
    return weights


def _samples(document: Document, number: int) -> Iterator[Sample]:
    """One passage of a document, for variety. Some come in lower case, or also cut down to a few words, as queries and posts do."""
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


def ranker_examples(wiki: Wiki, samples: list[list[Sample]]) -> Examples:
    """Each link is a choice among its anchor's candidates; if its target is none of them, the right choice is none."""
    parts = []
    for sample in (sample for own in samples for sample in own if sample.spans):
        analysis = Analysis(wiki, sample.text, sample.spans, sample.document.held)
        sizes, found = np.diff(analysis.offsets), analysis.candidates
        right = found["article"] == np.array(sample.targets)[found["phrase"]]
        parts.append(Examples(matrix(analysis.rows), sizes[sizes > 0], right, np.ones(np.count_nonzero(sizes))))
    return Examples.join(parts)


def _fit_detector(wiki: Wiki, ranker: Network, start: Network, samples: list[list[Sample]]) -> tuple[Network, float]:
    """A phrase is right if its article is linked anywhere in the document, so repeats count as much as first mentions."""
    parts, pairs, wanted = [], [], 0
    for number, own in enumerate(samples):
        held, linked = own[0].document.held, np.array(own[0].document.targets)
        wanted += len({target for sample in own for target in sample.targets} - {-1, held.article})
        for sample in own:
            analysis = Analysis(wiki, sample.text, None, held)
            probabilities, rows = analysis.rank(ranker)
            features, articles = analysis.detector_input(rows, probabilities)[1], analysis.candidates["article"][rows]
            # Editors never link an article's own subject, but a reader of other text wants it linked.
            kept = np.flatnonzero(articles != held.article)
            right = (articles[kept, None] == linked).any(axis=1)
            parts.append(Examples(features[kept], np.ones(len(kept), np.int64), right, np.ones(len(kept))))
            pairs.append(number << 32 | articles[kept].astype(np.int64))
    examples = Examples.join(parts)
    _, pair, repeats = np.unique(np.concatenate(pairs), return_inverse=True, return_counts=True)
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

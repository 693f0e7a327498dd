"""Trains a language's ranker and detector on its own links, each article left out of the counts that score it."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from xlexica.annotator.evaluation.heldout import LabelledText, documents
from xlexica.annotator.learned import borders
from xlexica.annotator.learned.analysis import WikiTables, analyse, detector_input, rank
from xlexica.annotator.learned.features import DETECTOR_FEATURES, FEATURES, RANKER_FEATURES, matrix
from xlexica.annotator.learned.linking import Networks
from xlexica.annotator.learned.network import Network, forward, sigmoid
from xlexica.annotator.learned.passage import passages
from xlexica.annotator.linker import Tuning
from xlexica.annotator.text.words import Reader
from xlexica.annotator.training.descent import Examples, fit, linear
from xlexica.annotator.training.tuning import best_threshold, tune
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.arrays import Array, save

# With fewer links than this, a fitted model is worse than the hand-set one.
FEWEST_LINKS = 1500
# What is drawn from a wiki of up to so many tokens. A larger one takes long to build anyway, and gets more.
ARTICLES, LINKS, CHARACTERS, TOKENS = 1500, 25_000, 2_000_000, 20_000_000
MOST_EFFORT = 3
SNIPPET = 80
# A sample is described with the borders counted in the other folds.
FOLDS = 5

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

    document: LabelledText
    text: str
    spans: list[tuple[int, int]]
    targets: list[int]


def fit_language(build: Build, lang: str, threads: int = 1) -> None:
    wiki = WikiTables.open(build, lang)
    ranker = linear(_weights(HAND_SET_RANKER, RANKER_FEATURES))
    detector = linear(_weights(HAND_SET_DETECTOR, RANKER_FEATURES + DETECTOR_FEATURES))
    tuning = Tuning(HAND_SET_THRESHOLD, XlisaSettings(), 0, 0)

    effort = float(np.clip(wiki.tables.vocabulary.lengths.sum(dtype=np.int64) / TOKENS, 1, MOST_EFFORT))
    articles, ranked, read = _draw(documents(build, lang, int(effort * ARTICLES), reserved=False), effort)
    links = sum(len(sample.spans) for sample in ranked)
    counts = np.stack([_count_borders(wiki, [s for s in read if _fold(s) == fold]) for fold in range(FOLDS)])
    if links >= FEWEST_LINKS:
        with ThreadPoolExecutor(threads) as executor:
            described = executor.map(partial(_ranker_examples, wiki), ranked)
            settings = executor.submit(tune, build, lang, wiki.tables, articles)
            ranker = _fit_ranker(ranker, described)
            unseen = [borders.ratios(counts.sum(axis=0) - own) for own in counts]
            described = executor.map(partial(_detector_examples, wiki, ranker, unseen), read)
            detector, threshold = _fit_detector(detector, read, described)
        tuning = Tuning(threshold, settings.result(), len({sample.document.held.article for sample in ranked}), links)
    save(build.models / lang / "networks", Networks(ranker, detector, borders.ratios(counts.sum(axis=0))))
    (build.models / lang / "tuning.json").write_bytes(msgspec.json.encode(replace(tuning, features=FEATURES)))


def _draw(documents: Iterable[LabelledText], effort: float) -> tuple[list[LabelledText], list[Sample], list[Sample]]:
    """As many documents as it takes, with the samples for the ranker and those for the detector."""
    drawn, ranked, read, links, characters = [], [], [], 0, 0
    for number, document in enumerate(documents):
        drawn.append(document)
        for sample in _samples(document, number):
            if sample.spans and links < effort * LINKS:
                ranked.append(sample)
                links += len(sample.spans)
            if characters < effort * CHARACTERS:
                read.append(sample)
                characters += len(sample.text)
        if links >= effort * LINKS and characters >= effort * CHARACTERS:
            break
    return drawn, ranked, read


def _weights(by_name: dict[str, float], names: list[str]) -> Array:
    weights = np.zeros(len(names), np.float32)
    weights[[names.index(name) for name in by_name]] = list(by_name.values())
    return weights


def _samples(document: LabelledText, number: int) -> Iterator[Sample]:
    """One passage of a document. Like users' texts, some come in lower case, on one line, or cut to a few words."""
    random, text = Random(number), document.text
    if number % 12 == 5 and len(text.lower()) == len(text):
        text = text.lower()
    if number % 6 == 2:
        text = text.replace("\n", " ")
    cuts = [(start, end) for start, end, _ in passages(text, document.spans)]
    cuts = [random.choice(cuts)]
    if number % 4 == 1 and document.spans:
        start, end = random.choice(document.spans)
        before, after = random.randrange(SNIPPET), random.randrange(SNIPPET)
        cuts.append(
            (text.find(" ", max(start - before, 0), start) + 1 or start, max(text.rfind(" ", end, end + after), end))
        )
    for start, end in cuts:
        inside = [row for row, span in enumerate(document.spans) if start <= span[0] and span[1] <= end]
        spans = [(document.spans[row][0] - start, document.spans[row][1] - start) for row in inside]
        yield Sample(document, text[start:end], spans, [document.targets[row] for row in inside])


def _fold(sample: Sample) -> int:
    return sample.document.held.article % FOLDS


def _count_borders(wiki: WikiTables, samples: list[Sample]) -> Array:
    vocabulary = wiki.tables.vocabulary
    reading, _, starts = Reader.of(vocabulary.endings, len(vocabulary.counts) // 4).read_all([s.text for s in samples])
    spans = [(start + a, start + b) for start, s in zip(starts.tolist(), samples, strict=False) for a, b in s.spans]
    return borders.count(reading, *reading.tokens.start.searchsorted(np.array(spans, np.int32).reshape(-1, 2).T))


def _ranker_examples(wiki: WikiTables, sample: Sample) -> Examples:
    """Each link is a choice among its anchor's candidates; if its target is none of them, the right choice is none."""
    analysis = analyse(wiki, sample.text, sample.spans, sample.document.held)
    found = analysis.candidates
    right = found["article"] == np.array(sample.targets)[found["phrase"]]
    return Examples(matrix(analysis.rows), found["phrase"], right, _pairs(sample, found["article"]))


def _detector_examples(wiki: WikiTables, ranker: Network, unseen: list[Array], sample: Sample) -> Examples:
    """A phrase is right if its article is linked anywhere in the document."""
    held, analysis = sample.document.held, analyse(wiki, sample.text, None, sample.document.held)
    probabilities, rows = rank(analysis, ranker)
    features = detector_input(analysis, unseen[_fold(sample)], rows, probabilities)
    articles = analysis.candidates["article"][rows]
    # Editors never link an article's own subject, but a reader of other text wants it linked.
    kept = np.flatnonzero(articles != held.article)
    articles = articles[kept]
    right = (articles[:, None] == np.array(sample.document.targets)).any(axis=1)
    return Examples(features[kept], np.arange(len(kept)), right, _pairs(sample, articles))


def _pairs(sample: Sample, articles: Array) -> Array:
    return sample.document.held.article << 32 | articles.astype(np.int64)


def _fit_ranker(start: Network, described: Iterator[Examples]) -> Network:
    examples = Examples.join(described, len(start.direct))
    if not examples.right.any():
        return start
    return fit(examples, np.ones(len(examples.right)), start.direct, epochs=5, batch_rows=1024)


def _fit_detector(start: Network, samples: list[Sample], described: Iterator[Examples]) -> tuple[Network, float]:
    """The calibrated detector and its threshold. An article counts once in a document, however often it is named."""
    examples = Examples.join(described, len(start.direct))
    links = {(sample.document.held.article, target) for sample in samples for target in sample.targets}
    wanted = sum(target not in (-1, source) for source, target in links)
    _, pair, repeats = np.unique(examples.pairs, return_inverse=True, return_counts=True)
    if not examples.right.any():
        return start, HAND_SET_THRESHOLD
    detector = fit(examples, 1 / repeats[pair], start.direct, epochs=3, batch_rows=512)

    # Repeats take the confidence of the surest, so it is that one which must be calibrated.
    logits, right = np.full(len(repeats), -np.inf), np.bincount(pair, examples.right) > 0
    np.maximum.at(logits, pair, forward(detector, examples.features).logits)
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

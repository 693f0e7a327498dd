"""Trains the tagger by Adagrad: first where names are, and then their types. There is one for each fold."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle
from random import Random
from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.learned.analysis import WikiTables, spot
from xlexica.annotator.learned.tagger.gaps import read_gaps
from xlexica.annotator.learned.tagger.lattice import (
    EDGES,
    IMPOSSIBLE,
    JOIN,
    OPEN,
    SPLIT,
    edge_probabilities,
    find_names,
)
from xlexica.annotator.learned.tagger.linear import WIDTH, Tagger, add_scores
from xlexica.annotator.learned.tagger.typer import context_clues, spelling_clues
from xlexica.annotator.model import NOTHING
from xlexica.annotator.text.words import Reading, terms_around
from xlexica.annotator.training.adagrad import Descent, fit_types, step
from xlexica.annotator.training.labels import Labels, label
from xlexica.annotator.training.posts import Slang, as_post
from xlexica.annotator.training.referents import UNKNOWN
from xlexica.annotator.training.samples import FOLDS, Sample
from xlexica.lexica_store.text.tokens import CHARACTERS
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import kernel

UNTRAINED = Tagger(*np.zeros((3, WIDTH), np.float32))
RATE, EPOCHS, BATCH = 0.4, 2, 64
COPIES = (str.lower, None, None, str.title, None, None, str.lower, None, None, str.upper, None)  # of samples in turn
POSTS = 2  # for each snippet
# Rows of weights: one for so many code points of text, up to the most that the processor's cache serves well.
CHARACTERS_PER_ROW, MOST_ROWS, TYPE_ROWS_SHARE = 16, 1 << 17, 4

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]


class Tagged(NamedTuple):
    sample: Sample
    reading: Reading
    words: Array
    clues: Array
    scores: Array  # the hand-set ones
    labels: Labels


def fit_taggers(wiki: WikiTables, slang: Slang, samples: list[Sample], each: Map) -> list[Tagger]:
    """By fold, a tagger that has not seen it."""
    rows = min(sum(len(sample.text) for sample in samples) // CHARACTERS_PER_ROW + 1, MOST_ROWS)
    others = ([sample for sample in samples if sample.fold != fold] or samples for fold in range(FOLDS))
    return list(each(partial(_fit, wiki, slang, rows), others))


def mean(taggers: list[Tagger]) -> Tagger:
    return Tagger(*(np.mean(weights, axis=0) for weights in zip(*taggers, strict=True)))


def _fit(wiki: WikiTables, slang: Slang, rows: int, samples: list[Sample]) -> Tagger:
    passages = [
        passage for sample, recase in zip(samples, cycle(COPIES)) for passage in _read(wiki, slang, sample, recase)
    ]
    gaps = Descent.of(rows, RATE)
    for passage in passages * EPOCHS:
        _learn_gaps(gaps, passage.clues, passage.scores, passage.labels.gaps)
    whole = [passage for passage in passages if not passage.sample.is_snippet]
    examples = zip(*(_typed_names(wiki, gaps.weights, passage) for passage in whole), strict=True)
    spelling, context, kinds = map(np.concatenate, examples)
    return Tagger(gaps.weights, *fit_types(rows // TYPE_ROWS_SHARE + 1, spelling, context, kinds))


def _read(wiki: WikiTables, slang: Slang, sample: Sample, recase: Callable[[str], str] | None) -> Iterator[Tagged]:
    """The labels come from the text as written, so an altered copy teaches the tagger to do without capitals."""
    written = spot(wiki, sample.written, sample.held)
    labels = label(wiki, written, sample.spans, [sample.document.linked[link] for link in sample.links])
    texts = [recase(sample.written)] if recase else []
    if sample.is_snippet and wiki.tables.naming.capitals[0] != NOTHING:
        outside, random = labels.gaps[:, [OPEN, SPLIT, JOIN]].sum(axis=1) == 0, Random(sample.written)
        texts += [as_post(sample.written, written.reading.tokens, outside, slang, random) for _ in range(POSTS)]
    for spotting in (written, *(spot(wiki, text, sample.held) for text in texts if len(text) == len(sample.written))):
        reading, _, words, phrases, candidates = spotting
        if len(words) == len(written.words):
            gaps = read_gaps(CHARACTERS, wiki.tables.naming, reading, words, phrases, candidates)
            yield Tagged(sample, reading, words, *gaps, labels)


@kernel
def _learn_gaps(descent: Descent, clues: Array, hand_set: Array, labels: Array) -> None:
    """The gradient of an edge is its probability, less its probability among the paths that the labels allow."""
    for first in range(0, len(clues), BATCH):
        own, errors = clues[first : first + BATCH], hand_set[first : first + BATCH].copy()
        add_scores(descent.weights, own, errors)
        free = edge_probabilities(errors)
        for gap in range(len(errors)):
            for edge in range(EDGES):
                errors[gap, edge] += IMPOSSIBLE * (not labels[first + gap, edge])
        allowed = edge_probabilities(errors)
        for gap in range(len(errors)):
            for edge in range(EDGES):
                errors[gap, edge] = free[gap, edge] - allowed[gap, edge]
            for border in range(EDGES, WIDTH):
                errors[gap, border] = 1 / (1 + np.exp(-errors[gap, border])) - labels[first + gap, border]
        step(descent, own, errors)


def _typed_names(wiki: WikiTables, weights: Array, passage: Tagged) -> tuple[Array, Array, Array]:
    """The clues and types of a passage's linked names, and of the names that repeat or shorten a link."""
    sample, reading, words, clues, scores, labels = passage
    add_scores(weights, clues, scores)
    found, referents = find_names(edge_probabilities(scores)), sample.referents
    spans = zip(reading.tokens.start[found[:, 0]].tolist(), reading.tokens.end[found[:, 1] - 1].tolist(), strict=True)
    articles = np.array([referents.sure.get(sample.written[start:end], UNKNOWN) for start, end in spans], np.int64)
    linked = np.array([referents.by_link[link] for link in sample.links], np.int64)
    firsts, rows = np.unique(np.append(labels.firsts[labels.is_name], found[:, 0]), return_index=True)
    afters = np.append(labels.afters[labels.is_name], found[:, 1])[rows]
    articles = np.append(linked[labels.is_name], articles)[rows].clip(min=UNKNOWN)
    known = articles >= 0
    firsts, afters, terms = firsts[known], afters[known], reading.words.term
    around = terms_around(terms, firsts, afters, np.array([0, len(terms)]))
    spelling = spelling_clues(CHARACTERS, wiki.tables.naming.roles, reading, words, firsts, afters)
    return spelling, context_clues(around), wiki.facts.types[articles[known]]

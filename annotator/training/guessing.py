"""Guesses the types of articles that have no page, as most of a partial wiki's, from their titles and links."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from scipy.special import softmax

from xlexica.annotator.learned.passage import look_up
from xlexica.annotator.learned.tagger.typer import context_clues, spelling_clues
from xlexica.annotator.model import AROUND, NO_TYPE, SHORT, TYPES, Usage, WordCounts
from xlexica.annotator.text.words import Reader
from xlexica.annotator.training.adagrad import EPOCHS, Descent, scores_of, shuffled_batches, step
from xlexica.lexica_store.index.lexicon import Articles
from xlexica.lexica_store.text.titles import AFTER_HEAD
from xlexica.lexica_store.text.tokens import CHARACTERS
from xlexica.runtime.arrays import Array, Ragged, expand

FEWEST_EXAMPLES, MOST_EXAMPLES, BLOCK, ROWS = 1000, 60_000, 50_000, 1 << 18


class Views(NamedTuple):
    """By article, rows of clues."""

    title: Ragged
    contexts: Ragged  # for each link to it, the terms right beside that
    terms: Ragged  # all those around the links, in no order
    sources: Ragged  # for each link, the type of the article that it is in, also with the term before and after


RATES = (0.15, 0.4, 1.0, 0.2)  # by view


def guess_types(
    articles: Articles, vocabulary: WordCounts, usage: Usage, reader: Reader, types: Array, proper: Array
) -> Array:
    """`types`, with a guess for each `proper` article that has neither a type nor a page."""
    open_ones = np.flatnonzero(proper & (types == NO_TYPE) & ~articles.has_page)
    # Only a page can show that a thing is of none of the types. The other typed ones are those with a telling title.
    described, told = (
        np.flatnonzero(proper & articles.has_page),
        np.flatnonzero((types != NO_TYPE) & ~articles.has_page),
    )
    examples = np.concatenate([own[:: len(own) // MOST_EXAMPLES + 1] for own in (described, told)])
    if not len(open_ones) or len(examples) < FEWEST_EXAMPLES:
        return types
    views_of = partial(_views, articles, vocabulary, usage, reader, types)
    models, guesses = _fit(views_of(examples), types[examples]), types.copy()
    for block in np.array_split(open_ones, len(open_ones) // BLOCK + 1):
        guesses[block] = _scores(models, _clues(views_of(block), np.arange(len(block))), len(block)).argmax(axis=1)
    return guesses


class Clues(NamedTuple):
    rows: Array
    owners: Array
    shares: Array  # an article's rows are much alike, so n of them count as the root of n


def _clues(views: Views, articles: Array) -> list[Clues]:
    found = ((view.values, *expand(view.offsets, articles)) for view in views)
    return [
        Clues(values[own], owners, np.bincount(owners).astype(np.float32)[owners, None] ** -0.5)
        for values, owners, own in found
    ]


def _scores(models: list[Descent], clues: list[Clues], count: int) -> Array:
    scores = np.zeros((count, TYPES), np.float32)
    for model, own in zip(models, clues, strict=True):
        for kind, column in enumerate((scores_of(model.weights, own.rows) * own.shares).T):
            scores[:, kind] += np.bincount(own.owners, column, count)
    return scores


def _fit(views: Views, kinds: Array) -> list[Descent]:
    """All views together: contexts that were learnt alone would make a date of whatever follows "on"."""
    models = [Descent.of(ROWS, rate) for rate in RATES]
    for batch in shuffled_batches(len(kinds)) * EPOCHS:
        errors = softmax(_scores(models, clues := _clues(views, batch), len(batch)), axis=1)
        errors[np.arange(len(batch)), kinds[batch]] -= 1
        for model, own in zip(models, clues, strict=True):
            step(model, own.rows, errors[own.owners] * own.shares)
    return models


def _views(
    articles: Articles, vocabulary: WordCounts, usage: Usage, reader: Reader, types: Array, rows: Array
) -> Views:
    owners, uses = expand(usage.offsets, rows)
    used = usage.source[uses] > 0
    offsets, around = (
        owners[used].searchsorted(np.arange(len(rows) + 1)),
        usage.terms.reshape(-1, 2 * AROUND)[uses[used]],
    )
    source = types[usage.source[uses[used]] - 1].astype(np.uint32) * (SHORT + 1)
    return Views(
        title=Ragged(np.arange(len(rows) + 1), _title_clues(articles, vocabulary, reader, rows)),
        contexts=Ragged(offsets, context_clues(around)),
        terms=Ragged(offsets * 2 * AROUND, around.astype(np.uint32).reshape(-1, 1)),
        sources=Ragged(offsets, np.column_stack((source, source + around[:, 0], source + around[:, AROUND]))),
    )


def _title_clues(articles: Articles, vocabulary: WordCounts, reader: Reader, rows: Array) -> Array:
    """The spelling of the head, and the last word of the qualifier."""
    titles = articles.title.arrow.take(rows)
    reading, bounds, _ = reader.read_all(pc.replace_substring_regex(titles, AFTER_HEAD, "").to_pylist())
    words, no_roles = look_up(vocabulary, reading, False), np.zeros(reader.buckets, np.uint8)
    no_roles.flags.writeable = False  # like the mapped arrays, so that the kernel compiles once
    spelling = spelling_clues(CHARACTERS, no_roles, reading, words, bounds[:-1], bounds[1:])
    qualifiers, ends, _ = reader.read_all(pc.replace_substring_regex(titles, r"^[^(,]*|\)", "").to_pylist())
    last_words = np.append(qualifiers.words.word, 0)[ends[1:] - 1] * (np.diff(ends) > 0)
    return np.column_stack((spelling, last_words.astype(np.uint32)))

"""Guesses the types of articles that have no page, as most of a partial wiki's, from their titles and links."""

import numpy as np
import pyarrow.compute as pc

from xlexica.annotator.learned.passage import look_up
from xlexica.annotator.learned.tagger.typer import context_clues, spelling_clues
from xlexica.annotator.model import AROUND, NO_TYPE, Usage, WordCounts
from xlexica.annotator.text.words import Reader
from xlexica.annotator.training.adagrad import fit_types, scores_of, summed
from xlexica.lexica_store.index.lexicon import Articles
from xlexica.lexica_store.text.tokens import CHARACTERS
from xlexica.runtime.arrays import Array, Ragged, expand

FEWEST_EXAMPLES, MOST_EXAMPLES, BLOCK, ROWS = 1000, 60_000, 50_000, 1 << 18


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
    by_spelling, by_context = fit_types(ROWS, *_clues(articles, vocabulary, usage, reader, examples), types[examples])
    guesses = types.copy()
    for block in np.array_split(open_ones, len(open_ones) // BLOCK + 1):
        spelling, contexts = _clues(articles, vocabulary, usage, reader, block)
        owners = np.repeat(np.arange(len(block)), np.diff(contexts.offsets))
        # Contexts count in full here: a much-linked title is often one word, whose spelling says little.
        scores = scores_of(by_spelling, spelling) + summed(scores_of(by_context, contexts.values), owners, len(block))
        guesses[block] = scores.argmax(axis=1)
    return guesses


def _clues(
    articles: Articles, vocabulary: WordCounts, usage: Usage, reader: Reader, rows: Array
) -> tuple[Array, Ragged]:
    titles = articles.title.arrow.take(rows)
    reading, bounds, _ = reader.read_all(pc.replace_substring_regex(titles, r" \(.*|, .*", "").to_pylist())
    words, no_roles = look_up(vocabulary, reading, False), np.zeros(reader.buckets, np.uint8)
    no_roles.flags.writeable = False  # like the mapped arrays, so that the kernel compiles once
    spelling = spelling_clues(CHARACTERS, no_roles, reading, words, bounds[:-1], bounds[1:])
    qualifiers, ends, _ = reader.read_all(pc.replace_substring_regex(titles, r"^[^(,]*|\)", "").to_pylist())
    last_words = np.append(qualifiers.words.word, 0)[ends[1:] - 1] * (np.diff(ends) > 0)
    owners, uses = expand(usage.offsets, rows)
    used = usage.source[uses] > 0
    contexts = context_clues(usage.terms.reshape(-1, 2 * AROUND)[uses[used]])
    offsets = owners[used].searchsorted(np.arange(len(rows) + 1))
    return np.column_stack((spelling, last_words.astype(np.uint32))), Ragged(offsets, contexts)

"""A text is linked one passage at a time, so time is linear and a far-away topic sways nothing."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import numpy as np

from xlexica.annotator.mentions import Spans
from xlexica.annotator.model import WordCounts, record
from xlexica.annotator.text.words import CAPITAL, LOWER, UPPER, Reading
from xlexica.lexica_store.text.tokens import LETTER
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, prefetch

PASSAGE_CHARACTERS = 5000
BREAKS = ("\n\n", "\n", ". ", "。", " ")
# A word is taken to have another case than it is written in if the wiki writes it so less often than this.
MISCASED = 0.04
# In a headline, words of so many letters are capitalised although the wiki writes them so less often than this.
HEADLINE_LETTERS, COMMON_SHARE = 4, 0.3
# Two letters make "us" as readily as "US", so they count as a name only if so many articles agree.
SHORT_LETTERS, SHORT_WORD_ARTICLES = 2, 20

WORD = record(
    idf="f4",
    articles="f4",  # that hold this very word
    capital_share="f4",
    shape="u1",  # as it would be written in the middle of a sentence
    capitalised="?",
    unsure="?",  # its shape is the usual one, not the written one
    opening="?",
    short="?",
)


def passages(text: str, spans: Spans | None = None) -> Iterator[tuple[int, int, Spans | None]]:
    """Start, end and own spans of each passage. They are of like length and end at the strongest break nearby."""
    start, taken = 0, 0
    while start < len(text):
        left = len(text) - start
        length = left // -(-left // PASSAGE_CHARACTERS)
        end = start + length
        if end < len(text):
            breaks = (text.rfind(mark, end - length // 3, end + length // 5) for mark in BREAKS)
            end = next((place + 1 for place in breaks if place >= 0), end)
        own = None
        if spans is not None:
            own = spans[taken : bisect_left(spans, end, taken, key=lambda span: span[0])]
            taken += len(own)
            end = max(end, own[-1][1]) if own else end
        yield start, end, own
        start = end


@kernel
def look_up(vocabulary: WordCounts, reading: Reading, held_out: bool) -> Array:
    """A WORD for each token, and a blank one that serves for indexes -1 and n.

    It says what the wiki knows of the word, less the sightings in this text if that is one of the wiki's own.
    """
    counts, pages, (_, tokens, written) = vocabulary.counts, len(vocabulary.lengths), reading
    size = len(written.term)
    words, has_lower, has_capital = np.zeros(size + 1, WORD), False, False
    for token in range(size):
        has_lower |= written.shape[token] == LOWER
        has_capital |= CAPITAL <= written.shape[token] <= UPPER
        prefetch(counts, 4 * written.term[token])
        prefetch(counts, 4 * written.word[token])
    for token in range(size):
        word, shape, bucket = words[token], written.shape[token], written.word[token]
        if not bucket:
            continue
        word.opening, word.shape = written.opening[token], shape
        word.idf = np.log((pages + 1) / (max(counts[4 * written.term[token]] - held_out, 0) + 1))
        telling = not (word.opening and shape == CAPITAL)
        lower = max(counts[4 * bucket + LOWER] - (held_out and shape == LOWER), 0)
        capital = max(counts[4 * bucket + CAPITAL] - (held_out and shape == CAPITAL and telling), 0)
        upper = max(counts[4 * bucket + UPPER] - (held_out and shape == UPPER), 0)
        word.articles = articles = lower + capital + upper
        word.capital_share = (capital + upper + 0.3) / (articles + 0.5)
        word.short = tokens.kind[token] == LETTER and tokens.end[token] - tokens.start[token] <= SHORT_LETTERS
        if shape <= UPPER:
            # Case says nothing in text without capitals or without small letters, nor where a sentence opens, nor in
            # "madrid" or "FLIGHTS" anywhere.
            miscased = shape != CAPITAL and articles > 2 and (lower if shape == LOWER else upper) < MISCASED * articles
            if miscased or not (telling and has_lower and has_capital and tokens.kind[token] == LETTER):
                _give_usual_case(word, 2 * upper > articles)
            word.capitalised = word.shape != LOWER
    first = 0
    for after in range(1, size + 1):
        if after == size or written.line[after]:
            if _is_headline(reading, words, first, after):
                for token in range(first, after):
                    if words[token]["shape"] == CAPITAL:
                        _give_usual_case(words[token], False)
            first = after
    return words


@inlined
def _give_usual_case(word: Any, usually_upper: bool) -> None:
    doubtful = word.articles < SHORT_WORD_ARTICLES or word.capital_share < 1 - MISCASED
    word.unsure, word.capitalised = True, word.capital_share >= 0.5 and not (word.short and doubtful)
    word["shape"] = (UPPER if usually_upper else CAPITAL) if word.capitalised else LOWER


@inlined
def _is_headline(reading: Reading, words: Array, first: int, after: int) -> bool:
    """Whether a line capitalises a common word and leaves only short ones in lower case."""
    raised = False
    for token in range(first, after):
        if reading.tokens.end[token] - reading.tokens.start[token] >= HEADLINE_LETTERS:
            if reading.words.shape[token] == LOWER:
                return False
            word = words[token]
            raised |= word["shape"] == CAPITAL and not word.opening and word.capital_share < COMMON_SHARE
    return raised

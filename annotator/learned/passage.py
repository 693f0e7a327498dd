"""A text is linked one passage at a time, so time is linear and a far-away topic sways nothing."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np

from xlexica.annotator.mentions import Spans
from xlexica.annotator.model import Tables, record
from xlexica.annotator.text.words import CAPITAL, LOWER, UPPER, Reading
from xlexica.lexica_store.text.tokens import LETTER
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import kernel, prefetch

PASSAGE_CHARACTERS = 5000
BREAKS = ("\n\n", "\n", ". ", "。", " ")
# A word is taken to have another case than it is written in if the wiki writes it so less often than this.
MISCASED = 0.04
RARE_IDF = 6.5

WORD = record(
    idf="f4",
    articles="f4",  # that hold this very word
    capital_share="f4",
    shape="u1",  # as it would be written in the middle of a sentence
    capitalised="?",
    unsure="?",  # its shape is the usual one, not the written one
    opening="?",
    short="?",
    first_name="?",  # it may be one, or a title such as "Senator"
    given_name="?",  # it is no such title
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
def look_up(tables: Tables, reading: Reading, held_out: bool) -> Array:
    """A WORD for each token, and a blank one that serves for indexes -1 and n.

    It says what the wiki knows of the word, less the sightings in this text if that is one of the wiki's own.
    """
    counts, pages, first_names = tables.vocabulary.counts, len(tables.vocabulary.lengths), tables.names.first_names
    _, tokens, written = reading
    words, has_lower, has_capital = np.zeros(len(written.term) + 1, WORD), False, False
    for shape in written.shape:
        has_lower |= shape == LOWER
        has_capital |= shape in (CAPITAL, UPPER)
    for token in range(len(written.term)):
        prefetch(counts, 4 * written.term[token])
        prefetch(counts, 4 * written.word[token])
        prefetch(first_names, written.word[token])
    for token in range(len(written.term)):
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
        word.short = tokens.kind[token] == LETTER and tokens.end[token] - tokens.start[token] <= 2
        if shape > UPPER:
            continue

        # Case says nothing in text without capitals or without small letters, nor where a sentence opens. There, and
        # for "madrid" or "FLIGHTS" anywhere, a word gets the shape that it usually has.
        miscased = shape != CAPITAL and articles > 2 and (lower if shape == LOWER else upper) < MISCASED * articles
        word.unsure = miscased or not (telling and has_lower and has_capital and tokens.kind[token] == LETTER)
        if word.unsure:
            # Two letters make "us" as readily as "US", so they count as a name only on clear evidence.
            is_lower = word.capital_share < 0.5 or (word.short and (articles < 20 or lower > MISCASED * articles))
            word.shape = LOWER if is_lower else UPPER if 2 * upper > articles else CAPITAL
        word.capitalised = word.shape != LOWER
        votes = first_names[bucket]
        word.first_name = (
            word.capitalised and word.capital_share > (0.25 if votes > 2 else 0.7 if votes else 0.9) and votes >= 0
        )
        rare = word.idf > RARE_IDF and word.capital_share > 0.55 and not word.opening
        word.given_name = word.capitalised and not word.short and (rare or (votes > 0 and word.capital_share > 0.9))
    return words

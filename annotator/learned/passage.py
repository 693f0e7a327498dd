"""A text is linked one passage at a time, so time is linear and a far-away topic sways nothing."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np

from annotator.esa import idf
from annotator.mentions import Spans
from annotator.model import Vocabulary
from annotator.words import CAPITAL, LOWER, UPPER, Reader
from lexica_store.arrays import Array
from lexica_store.text import LETTER

PASSAGE_CHARACTERS = 5000
BREAKS = ("\n\n", "\n", ". ", "。", " ")
# A word is taken to have another case than it is written in if the wiki writes it so less often than this.
MISCASED = 0.04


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


class Passage:
    """Tokens with what the wiki knows of their words. Arrays by token end in a blank row, for indexes -1 and n."""

    def __init__(self, vocabulary: Vocabulary, text: str, held_out: bool) -> None:
        table = vocabulary.counts.reshape(-1, 4)
        self.text, self.reading = text, Reader(vocabulary.endings, len(table)).read(text)
        _, tokens, words = self.reading
        self.size = len(words.term)
        self.written, self.opening = _padded(words.shape), _padded(words.opening)
        counts = table[_padded(words.word)].astype(np.float32)
        counts[:, 0] = table[_padded(words.term), 0]
        letters = (self.written >= LOWER) & (self.written <= UPPER)
        telling = letters & ~(self.opening & (self.written == CAPITAL))
        if held_out:
            counts[:, 0] -= 1
            counts[telling, self.written[telling]] -= 1
            np.maximum(counts, 0, out=counts)
        self.idf = idf(counts[:, 0], len(vocabulary.lengths)) * (self.written > 0)
        lower, capital, upper = counts[:, 1], counts[:, 2], counts[:, 3]
        self.articles = lower + capital + upper
        self.capital_share = (capital + upper + 0.3) / (self.articles + 0.5)
        self.upper_share = upper / (self.articles + 0.5)

        # Case says nothing in text without capitals or without small letters, nor where a sentence opens. There, and
        # for "madrid" or "FLIGHTS" anywhere, a word gets the shape that it usually has.
        shapes = np.bincount(self.written, minlength=UPPER + 1)
        if shapes[LOWER] and shapes[CAPITAL] + shapes[UPPER]:
            share = np.where(self.written == LOWER, lower, upper) / (self.articles + 0.5)
            miscased = (self.written != CAPITAL) & (share < MISCASED) & (self.articles > 2)
            self.unsure = letters & (miscased | ~telling)
        else:
            self.unsure = letters
        usual = np.where(self.capital_share < 0.5, LOWER, np.where(self.upper_share < 0.5, CAPITAL, UPPER))
        # Two letters make "us" as readily as "US", so a few sightings settle nothing.
        self.short = _padded((tokens.end - tokens.start <= 2) & (tokens.kind == LETTER))
        usual[self.short & (self.articles < 20)] = LOWER
        self.unsure |= _padded(tokens.kind > LETTER)
        self.shape = np.where(self.unsure, usual, self.written)
        self.capitalised = (self.shape == CAPITAL) | (self.shape == UPPER)


def _padded(values: Array) -> Array:
    padded = np.zeros(len(values) + 1, values.dtype)
    padded[:-1] = values
    return padded

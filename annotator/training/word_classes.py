"""Three small classes of words that have a capital but are no names: titles, abbreviations, and days and months.

Each word of them is too rare for the tagger to learn by itself, so they share a role.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from babel import Locale, localedata

from xlexica.annotator.learned.tagger.typer import ABBREVIATION, CALENDAR, TITLE
from xlexica.annotator.model import PERSON
from xlexica.annotator.text.words import CAPITAL, Reader, Reading
from xlexica.lexica_store.build.corpus import Corpus
from xlexica.runtime.arrays import Array, owners_of

MOST_CHARACTERS, BATCH = 20_000_000, 50  # to read in all, and texts at once
FEWEST_STOPS, FEWEST_LINKS, LONGEST_ABBREVIATION = 5, 3, 5
# Shares of a word's sightings: before a full stop, before that and a name, before a link to a person, and in a link.
BEFORE_STOP, BEFORE_NAME, BEFORE_LINK, IN_LINK = 0.5, 0.5, 0.03, 0.2


class Sightings(NamedTuple):
    """Of capitalised words: a flag for each token, or a count for each word."""

    seen: Array
    before_stop: Array
    before_name: Array  # it opens a run of capitals, and a stop parts it from the next
    before_person: Array  # a link to one
    opens_person: Array
    opens_link: Array


def mark_classes(roles: Array, corpus: Corpus, types: Array, reader: Reader, lang: str) -> None:
    """Give the words of each class its role."""
    words = Sightings(*np.zeros((len(Sightings._fields), reader.buckets), np.int32))
    for buckets, sightings in _read(corpus, types, reader):
        for counts, flags in zip(words, sightings, strict=True):
            np.add.at(counts, buckets[flags], 1)
    abbreviations = (words.before_stop >= FEWEST_STOPS) & (words.before_stop > BEFORE_STOP * words.seen)
    roles[abbreviations] = ABBREVIATION
    # Editors leave a title out of the link to its bearer, and take a first name in, as they do the "St." of a town.
    left_out = words.before_person > np.maximum(words.opens_person / 2, BEFORE_LINK * words.seen)
    leading = (words.before_name > BEFORE_NAME * words.seen) & (words.opens_link < IN_LINK * words.seen)
    roles[(left_out & (words.before_person >= FEWEST_LINKS)) | (abbreviations & leading)] = TITLE
    if localedata.exists(lang):
        locale = Locale.parse(lang)
        dates = [*locale.days["format"]["wide"].values(), *locale.months["format"]["wide"].values()]
        reading, bounds, _ = reader.read_all(dates)
        roles[reading.words.word[bounds[:-1][np.diff(bounds) == 1]]] = CALENDAR


def _read(corpus: Corpus, types: Array, reader: Reader) -> Iterator[tuple[Array, Sightings]]:
    left = MOST_CHARACTERS
    for number in np.random.default_rng(0).permutation(len(corpus)).tolist():
        chunk = corpus.chunk(number)
        links, owners = chunk.links, owners_of(chunk.links.offsets)
        to_person = (links.target >= 0) & (types[links.target] == PERSON)
        for first in range(0, len(chunk.texts), BATCH):
            rows = range(first, min(first + BATCH, len(chunk.texts)))
            reading, _, starts = reader.read_all([chunk.texts[row][: chunk.prose[row]] for row in rows])
            own = np.arange(links.offsets[rows.start], links.offsets[rows.stop])
            own = own[links.end[own] <= chunk.prose[owners[own]]]
            tokens = reading.tokens.start.searchsorted(starts[owners[own] - first] + links.start[own])
            yield _sightings(reading, tokens, tokens[to_person[own]])
            if (left := left - starts[-1]) <= 0:
                return


def _sightings(reading: Reading, links: Array, people: Array) -> tuple[Array, Sightings]:
    """`links` and `people` are the tokens that open a link, and one to a person."""
    codes, tokens, words = reading
    capital, letters = words.shape == CAPITAL, tokens.end - tokens.start
    rows = np.flatnonzero((capital & (letters > 1))[:-2])
    stop = (letters[rows] <= LONGEST_ABBREVIATION) & (codes[tokens.start[rows + 1]] == ord("."))
    following, opens_link = rows + 1 + stop, np.isin(rows, links)
    return words.word[rows], Sightings(
        seen=np.ones(len(rows), np.bool_),
        before_stop=stop,
        before_name=stop & capital[following] & ~capital[rows - 1] & ~words.line[following],
        before_person=np.isin(following, people) & ~opens_link & ~words.opening[rows] & ~words.line[following],
        opens_person=np.isin(rows, people),
        opens_link=opens_link,
    )

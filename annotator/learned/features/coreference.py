"""What the coreference network reads of a short name and a longer one that it may stand for, its antecedent."""

from typing import Any

import numpy as np

from xlexica.annotator.learned.features.rows import log, matrix, row_of
from xlexica.annotator.learned.scored import DEFINED, FIRST_WORDS, INITIALS, LAST_WORDS
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel


@inlined
def _relation(row: Any, pair: Any, short: Any, full: Any) -> None:
    row.one = 1  # the constant
    row.is_last = pair.relation == LAST_WORDS  # the short name closes the full one
    row.is_first = pair.relation == FIRST_WORDS  # or opens it
    row.is_initials = pair.relation == INITIALS  # or is its initials
    row.is_defined = pair.relation == DEFINED  # or stood in brackets after it
    row.is_inflected = not pair.same_words  # they share only their stems
    row.is_ahead = short.start < full.start  # it comes first, as in a headline
    row.distance = log(abs(short.start - full.start) + 20)  # how far apart they are
    row.short_words = log(short.words)  # the length of the short name
    row.full_words = log(full.words)  # and of the full one
    row.has_small_word = full.has_small_word  # as in "Bank of England" or "Paris, Texas"


@inlined
def _types(row: Any, short: Any, full: Any) -> None:
    row.full_person = full.person  # that the full name is a person's
    row.full_place = full.place  # a place's
    row.full_organisation = full.organisation  # an organisation's
    row.surname = row.is_last * full.person  # that the short name is that person's surname
    row.short_person = short.person  # that by itself it names a person
    row.short_place = short.place  # or a place
    row.said_of_person = log(short.said_of_person + 0.01)  # that the words around it are those around a person
    row.said_of_place = log(short.said_of_place + 0.01)  # a place
    row.said_of_organisation = log(short.said_of_organisation + 0.01)  # an organisation


@inlined
def _senses(row: Any, short: Any, full: Any) -> None:
    differs = short.entity != full.entity
    row.full_confidence = full.confidence  # how sure the ranker is of the full name
    row.agreement = short.confidence * (not differs and short.entity >= 0)  # that the short one means the same anyway
    row.rival = short.confidence * differs  # that it means something else
    row.rival_links = log(short.links * differs + 1)  # how often editors link it to that
    row.rival_place = row.rival * short.place  # that this is a place
    row.rival_place_said = row.rival_place * row.said_of_place  # and the words around say so too
    row.usually_capital = short.capital_share  # how often the wiki gives its first word a capital


COREFERENCE_ROW = row_of(_relation, _types, _senses)


@kernel
def coreference_rows(scored: Array, pairs: Array) -> Array:
    rows = np.zeros(len(pairs), COREFERENCE_ROW)
    for number in range(len(pairs)):
        row, short, full = rows[number], scored[pairs[number].short], scored[pairs[number].full]
        _relation(row, pairs[number], short, full)
        _types(row, short, full)
        _senses(row, short, full)
    return matrix(rows)

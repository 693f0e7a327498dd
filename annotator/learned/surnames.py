"""Points a lone "Curie" at the "Marie Curie" nearby. Editors link a person once, so their links do not teach this."""

from typing import Any

import numpy as np

from xlexica.annotator.model import record
from xlexica.annotator.text.words import CAPITAL, Reading
from xlexica.lexica_store.text.tokens import LETTER, SPACED, TOUCHING
from xlexica.runtime.arrays import Array, HashTable
from xlexica.runtime.hashing import MIXER, empty_table, slot
from xlexica.runtime.jit import inlined, kernel

# In code points: how far a name is remembered after its last use, and how far a headline may run ahead of it.
NAME_REACH, HEADLINE_REACH = 6_000, 1_000

APOSTROPHES = tuple(map(ord, "'’"))

# The last word of a run of capitalised words.
NAME_END = record(
    start="i8",
    end="i8",
    word="u8",
    stem="u8",
    proper="?",  # it is seldom written in lower case
    alone="?",
    after_first_name="?",
    given_name="u8",  # the word before it, if that is surely one
)
NAME = record(
    word="u8",
    row="i8",  # of the full name, or -1 for somebody the wiki does not know
    person="?",
    seen="i8",
)


@kernel
def name_ends(reading: Reading, words: Array, offset: int) -> Array:
    """A word joined to those before it comes whole, as "O'Neal"; after a small letter, as in "d'Obama", also bare."""
    tokens, ends, size = reading.tokens, np.empty(2 * len(words), NAME_END), 0
    for last in range(len(words) - 1):
        word, following = words[last], words[last + 1]
        capitalised = word.capitalised or reading.words.shape[last] == CAPITAL  # "Baker said" may open a sentence
        if not capitalised or word.short or (following.capitalised and not following.opening):
            continue
        for first in (_joined_from(reading, last), last):
            previous, end, size = words[first - 1], ends[size], size + 1
            end.start, end.end = tokens.start[first] + offset, tokens.end[last] + offset
            prefix = tokens.hash[first] * MIXER * np.uint64(first < last)
            end.word, end.stem = prefix + tokens.hash[last], prefix + reading.words.stem[last]
            end.proper, follows = word.capital_share > 0.5, not words[first].opening
            end.alone, end.after_first_name = not (follows and previous.capitalised), follows and previous.first_name
            end.given_name = tokens.hash[first - 1] * np.uint64(follows and previous.given_name)
            if first == last or words[first].capitalised:
                break
    return ends[:size].copy()


@inlined
def _joined_from(reading: Reading, token: int) -> int:
    """The word to which a hyphen or an apostrophe joins this one, or else this one."""
    codes, tokens, _ = reading
    if token > 1 and codes[tokens.start[token - 1]] in APOSTROPHES:
        touching = tokens.gap[token] == tokens.gap[token - 1] == TOUCHING
        return token - 2 if touching and tokens.kind[token - 2] == LETTER else token
    hyphened = tokens.gap[token] == SPACED and codes[tokens.start[token] - 1] == ord("-")
    return token - 1 if hyphened else token


@kernel
def follow_names(scored: Array, ends: Array, sure: float, spotting: bool) -> Array:
    """Change the `scored` phrases that are short for a name at least so `sure`, and return those that it lacks.

    A person's surname always follows the full name. Any other first or last word of a name does so only if the wiki
    has no settled meaning for it: "Vienna" stays the city after "University of Vienna".
    """
    ending, rows = empty_table(len(scored)), np.empty(len(ends), np.int64)
    for row in range(len(scored)):
        place = slot(ending, np.uint64(scored[row].last_end))
        ending.hashes[place], ending.numbers[place] = scored[row].last_end, row + 1
    # A name goes by the stem of its last word, and by its first word with the bits inverted.
    known = empty_table(2 * len(ends))
    names, added, size = np.empty(len(known.hashes), NAME), np.zeros(len(ends), scored.dtype), 0
    for number in range(len(ends) - 1, -1, -1):
        end = ends[number]
        rows[number] = row = ending.numbers[slot(ending, np.uint64(end.end))] - 1
        if row >= 0 and _is_full(scored[row], end, sure) and scored[row].by_last_word:
            _remember(known, names, end.stem, end.word, row, scored[row].person, end.start - HEADLINE_REACH)

    for number in range(len(ends)):
        end, row = ends[number], rows[number]
        if row >= 0 and _is_full(scored[row], end, sure):
            if scored[row].by_last_word:
                _remember(known, names, end.stem, end.word, row, scored[row].person, end.start)
            _remember(known, names, ~scored[row].first_word, scored[row].first_word, row, False, end.start)
            continue
        if row >= 0 and scored[row].start < end.start and (scored[row].confidence >= sure or not spotting):
            continue
        place, opened = slot(known, end.stem), slot(known, ~end.word)
        if known.numbers[opened] and row >= 0 and scored[row].article == scored[names[opened].row].article:
            place = opened  # "Ford" after both "Henry Ford" and "Ford Motor Company" is left to the ranker
        place = place if known.numbers[place] else opened
        word, full, person = names[place].word, names[place].row, names[place].person
        near = known.numbers[place] > 0 and 0 <= end.start - names[place].seen < NAME_REACH
        if end.after_first_name and spotting and not (near and full >= 0 and person):
            word, full, person, near = end.word, -1, True, True
        if near and full >= 0 and end.given_name and end.given_name != scored[full].first_word:
            if row >= 0 and spotting:
                _doubt(scored[row])
            continue
        open_to_it = end.alone and not (row >= 0 and scored[row].settled)
        if not (near and ((person and word == end.word) or (open_to_it and (end.proper or person)))):
            continue
        if not spotting and min(row, full) >= 0 and scored[full].confidence < 0.2 * scored[row].confidence:
            continue
        _remember(known, names, end.stem, word, full, person, end.start)
        if full < 0:
            if row >= 0:
                _doubt(scored[row])
        elif row >= 0 and scored[row].start == end.start:
            own = scored[row].confidence * (scored[row].article == scored[full].article)
            scored[row].article, scored[row].confidence = scored[full].article, max(scored[full].confidence, own)
        elif spotting:
            new, size = added[size], size + 1
            new.start, new.end, new.row = end.start, end.end, -1
            new.article, new.confidence = scored[full].article, scored[full].confidence
    return added[:size]


@inlined
def _is_full(phrase: Any, end: Any, sure: float) -> bool:
    return phrase.full_name and phrase.confidence >= sure and phrase.start < end.start


@inlined
def _doubt(phrase: Any) -> None:
    """It is the surname of somebody whom the wiki does not know."""
    phrase.confidence, phrase.clear_name = 0.2 * phrase.confidence, False


@inlined
def _remember(known: HashTable, names: Array, key: np.uint64, word: int, row: int, person: bool, seen: int) -> None:
    place = slot(known, key)
    known.hashes[place], known.numbers[place] = key, 1
    names[place].word, names[place].row, names[place].person, names[place].seen = word, row, person, seen

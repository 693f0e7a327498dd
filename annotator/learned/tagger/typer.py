"""What kind of thing a name stands for, by its spelling and by the words around it."""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.learned.features.rows import row_of
from xlexica.annotator.learned.tagger.linear import Tagger, add_scores, both, clue_matrix, softmax
from xlexica.annotator.model import AROUND, EVENT, PERSON, TYPES
from xlexica.annotator.text.words import CAPITAL, Reading
from xlexica.lexica_store.text.tokens import Characters, tabled
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel

# The roles of whole classes of words, as of "Mrs", "Inc" and "Monday". The others are coded by `training.naming`.
TITLE, ABBREVIATION, CALENDAR = range(253, 256)
# The steps between the levels of a word's share of capitals, and of the articles that hold it.
CAPITAL_STEPS, ARTICLE_STEPS = (0.03, 0.2, 0.5, 0.8, 0.97), (0, 3, 40)


class Typing(NamedTuple):
    """By phrase, the probability of each type; all are 0 for a phrase that is no name."""

    overall: Array
    by_context: Array  # as if all types were equally common


@inlined
def has_name(kind: int) -> bool:
    return PERSON <= kind <= EVENT


@inlined
def letters(characters: Characters, reading: Reading, start: int, end: int) -> int:
    """A clue for a few code points, in any letter case."""
    value = 0
    for position in range(start, end):
        value = both(value, characters.folded[characters.folded_offsets[tabled(characters, reading.codes[position])]])
    return value


@inlined
def ending(characters: Characters, reading: Reading, token: int, length: int) -> int:
    start, end = reading.tokens.start[token], reading.tokens.end[token]
    return letters(characters, reading, max(start, end - length), end)


@inlined
def commonness(word: Any) -> int:
    """A clue for how often the wiki writes a word with a capital, and how often at all."""
    capitals = articles = 0
    for share in CAPITAL_STEPS:
        capitals += word.capital_share > share
    for count in ARTICLE_STEPS:
        articles += word.articles > count
    return both(capitals, articles)


@inlined
def _spelling(row: Any, characters: Characters, reading: Reading, words: Array, first: int, last: int) -> None:
    word, length, start, shapes = reading.words.word, min(last - first, 3), reading.tokens.start[first], 0
    for token in range(first, last + 1):
        shapes |= 1 << words[token]["shape"]
    second, before_last, opening = min(first + 1, last), max(last - 1, first), min(start + 4, reading.tokens.end[first])
    row.shapes = both(length, shapes)  # how many words it has, and whether signs, digits or small words are among them
    row.first_word = both(length > 0, word[first])  # its first word
    row.last_word = both(length > 0, word[last])  # its last word
    row.last_stem = reading.words.stem[last]  # the same, inflected or not, alone or not
    row.second_word = word[second] * (length > 1)  # its second word, if that is not the last
    row.word_before_last = word[before_last] * (length > 1)  # the word before its last, if that is not the first
    row.short_ending = both(length > 0, ending(characters, reading, last, 2))  # its last two letters
    row.ending = ending(characters, reading, last, 3)  # its last three
    row.long_ending = ending(characters, reading, last, 5)  # its last five, often the head of a compound
    row.first_ending = both(length > 0, ending(characters, reading, first, 3))  # the last three of its first word
    row.opening = letters(characters, reading, start, opening)  # its first four letters
    row.first_common = both(length, commonness(words[first]))  # how common and how proper its first word is
    row.last_common = both(length, commonness(words[last]))  # and its last
    row.initial = both(length, words[second].short and words[second]["shape"] == CAPITAL)  # as in "Ada K. Rook"


@inlined
def _roles(row: Any, roles: Array, word: Array, first: int, last: int) -> None:
    row.first_role = both(last > first, roles[word[first]])  # where its first word stands in known names
    row.last_role = both(last > first, roles[word[last]])  # and its last
    row.roles = both(row.first_role, row.last_role)  # the two together


@inlined
def _context(row: Any, around: Array, number: int) -> None:
    before, after = around[number, 0], around[number, AROUND]
    row.before = before  # the term before it
    row.after = after  # the term after it
    row.both_sides = both(before, after)  # the two together
    row.two_before = both(around[number, 1], before)  # the two terms before it
    row.two_after = both(after, around[number, AROUND + 1])  # the two after it
    row.second_before = around[number, 1]  # the farther of those before
    row.second_after = around[number, AROUND + 1]  # and of those after


SPELLING_CLUES, CONTEXT_CLUES = row_of(_spelling, _roles, dtype="u4"), row_of(_context, dtype="u4")


@kernel
def spelling_clues(
    characters: Characters, roles: Array, reading: Reading, words: Array, firsts: Array, afters: Array
) -> Array:
    """For the tokens `firsts[i]:afters[i]`."""
    rows = np.zeros(len(firsts), SPELLING_CLUES)
    for number in range(len(rows)):
        if firsts[number] < afters[number]:
            first, last = firsts[number], afters[number] - 1
            last -= first < last and not reading.words.word[last]  # the stop of "Inc."
            _spelling(rows[number], characters, reading, words, first, last)
            _roles(rows[number], roles, reading.words.word, first, last)
    return clue_matrix(rows)


@kernel
def context_clues(around: Array) -> Array:
    """From the terms around phrases, as `terms_around` and `Usage` have them."""
    rows = np.zeros(len(around), CONTEXT_CLUES)
    for number in range(len(rows)):
        _context(rows[number], around, number)
    return clue_matrix(rows)


@kernel
def type_phrases(
    characters: Characters, roles: Array, tagger: Tagger, reading: Reading, words: Array,
    phrases: Array, around: Array, names: Array,
) -> Typing:  # fmt: skip
    """`names` are the rows of those phrases that may be names."""
    firsts, afters = np.empty(len(names), np.int64), np.empty(len(names), np.int64)
    own = np.empty((len(names), 2 * AROUND), np.uint16)
    for number, row in enumerate(names):
        firsts[number], afters[number] = phrases[row].first, phrases[row].after
        for column in range(2 * AROUND):
            own[number, column] = around[row, column]
    by_context = np.zeros((len(names), TYPES), np.float32)
    add_scores(tagger.by_context, context_clues(own), by_context)
    overall = by_context.copy()
    add_scores(tagger.by_spelling, spelling_clues(characters, roles, reading, words, firsts, afters), overall)
    typing = Typing(np.zeros((len(phrases), TYPES), np.float32), np.zeros((len(phrases), TYPES), np.float32))
    for number, row in enumerate(names):
        softmax(overall, number)
        softmax(by_context, number)
        for kind in range(TYPES):
            typing.overall[row, kind], typing.by_context[row, kind] = overall[number, kind], by_context[number, kind]
    return typing

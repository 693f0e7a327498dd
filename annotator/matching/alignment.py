"""How well one sound explains another, as a log-likelihood ratio against chance."""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.model import record
from xlexica.lexica_store.text.sounds import BLANK, BLURRED, FIRST_DIGIT, LONGEST_SOUND, MOST_WORDS
from xlexica.runtime.arrays import Array
from xlexica.runtime.bits import count_bits
from xlexica.runtime.jit import inlined, kernel, tight

ROUGH_MATCH, ROUGH_MISS, ROUGH_DIGIT = 2.0, -0.9, -6.0  # for a letter in both or in one, and for a digit of the name
SHORTEST_STEM = 3
# An inflected word adds an ending to its stem, and may lose the name's: a cost for doing so, and one for each letter.
ENDING, ENDING_LETTER, CUT, CUT_LETTER = -2.0, -0.5, -2.0, -0.8
# Of a word that only one side has. The rarer the word, the more it is missed.
EXTRA_WORD, LOST_WORD, RARE_WORD = -1.0, -1.0, -5.0
INITIAL = 1.0  # a letter that stands for a word
TRANSLATION_SHARE = 0.7  # of the score that the word would get if it were the same in both

WORD = record(
    start="i4",
    end="i4",
    blurred="u8",
    rarity="f4",  # from 0 for a word of every name to 1 for a word of none
    perfect="f4",  # its score against itself
    translation="u8",  # the blurred word that English titles have in its place
    certainty="f4",  # of that translation
    partner="i4",  # the word of the other side that it is aligned with, or -1
)
ALIGNMENT = record(
    score="f4",
    edits="f4",  # what the stems lose by not being the same
    ending="f4",  # letters of the query after its stems
    cut="f4",  # and of the name
    extra="f4",  # the rarity of the query's words that the name lacks
    lost="f4",  # and of the name's that the query lacks
    other_number="f4",
    reordered="f4",
    translated="f4",
    abbreviated="f4",
    joined="f4",  # the two part their words differently
)


class Letters(NamedTuple):
    """Scores of turning a name into a query, by symbol."""

    kept: Array  # [the name's, the query's]
    added: Array  # [the query's before it, its own]
    dropped: Array  # [the name's before it, its own]


class Sheet(NamedTuple):
    """Room to work in."""

    grid: Array
    pairs: Array  # an ALIGNMENT for each two words


@kernel
def empty_sheet() -> Sheet:
    grid = np.empty((LONGEST_SOUND + 1, LONGEST_SOUND + 1), np.float32)
    return Sheet(grid, np.zeros((MOST_WORDS + 1, MOST_WORDS), ALIGNMENT))


@inlined
def mark_places(query: Array, places: Array) -> None:
    """For each blurred letter, a bit for each of its places in the query."""
    places[:] = 0
    for position in range(len(query)):
        places[BLURRED[query[position]]] |= np.uint64(1) << np.uint64(position)


@inlined
def common_start(sound: Array, other: Array) -> int:
    length = 0
    while length < min(len(sound), len(other)) and sound[length] == other[length]:
        length += 1
    return length


@inlined
def rough_score(places: Array, length: int, name: Array) -> float:
    """From the longest common subsequence of blurred letters, in one step a letter (Hyyrö 2004)."""
    unmatched, other_digits = ~np.uint64(0), 0
    for position in range(len(name)):
        same = places[BLURRED[name[position]]]
        matched = unmatched & same
        unmatched = (unmatched + matched) | (unmatched - matched)
        other_digits += (name[position] >= FIRST_DIGIT) & (same == 0)
    common = count_bits(~unmatched)
    return ROUGH_MATCH * common + ROUGH_MISS * (length + len(name) - 2 * common) + ROUGH_DIGIT * other_digits


@inlined
def before(sound: Array, position: int) -> Any:
    return sound[position - 1] if position else np.uint8(BLANK)


@tight
def fill(letters: Letters, name: Array, query: Array, grid: Array) -> None:
    """`grid[i, j]` becomes the best score of turning `name[:i]` into `query[:j]`."""
    grid[0, 0] = 0
    for j in range(len(query)):
        grid[0, j + 1] = grid[0, j] + letters.added[before(query, j), query[j]]
    for i in range(len(name)):
        dropped = letters.dropped[before(name, i), name[i]]
        grid[i + 1, 0] = left = grid[i, 0] + dropped
        for j in range(len(query)):
            straight = max(grid[i, j] + letters.kept[name[i], query[j]], grid[i, j + 1] + dropped)
            grid[i + 1, j + 1] = left = max(straight, left + letters.added[before(query, j), query[j]])


@inlined
def perfect_score(letters: Letters, sound: Array, start: int, end: int) -> float:
    total = 0.0
    for position in range(start, end):
        total += letters.kept[sound[position], sound[position]]
    return total


@inlined
def _clear(alignment: Any) -> None:
    alignment.score = alignment.edits = alignment.ending = alignment.cut = alignment.extra = alignment.lost = 0
    alignment.other_number = alignment.reordered = alignment.translated = alignment.abbreviated = alignment.joined = 0


@inlined
def _shortest_stem(word: Array) -> int:
    """A number is never an ending."""
    length = len(word)
    while length > SHORTEST_STEM and word[length - 1] < FIRST_DIGIT and word[length - 1] != BLANK:
        length -= 1
    return length


@tight
def _align_stems(letters: Letters, name: Array, query: Array, grid: Array, found: Any) -> None:
    fill(letters, name, query, grid)
    _clear(found)
    best, kept, stem, shortest = -np.inf, 0, 0, _shortest_stem(query)
    for i in range(_shortest_stem(name), len(name) + 1):
        cut = (CUT + CUT_LETTER * (len(name) - i)) * (i < len(name))
        for j in range(shortest, len(query) + 1):
            score = grid[i, j] + cut + (ENDING + ENDING_LETTER * (len(query) - j)) * (j < len(query))
            if score > best:
                best, kept, stem = score, i, j
    found.score, found.cut, found.ending = best, len(name) - kept, len(query) - stem
    found.edits = perfect_score(letters, query, 0, stem) - grid[kept, stem]


@inlined
def _alone(word: Any, usual: float) -> float:
    return usual + RARE_WORD * word.rarity * word.rarity


@tight
def align(letters: Letters, query: Array, asked: Array, name: Array, words: Array, sheet: Sheet, found: Any) -> None:
    """Pair the WORDs `asked` of the query with the `words` of a name, in any order, the best pair first."""
    for a in range(len(asked)):
        own, asked[a].partner = asked[a], -1
        for b in range(len(words)):
            other, pair, words[b].partner = words[b], sheet.pairs[a, b], -1
            _align_stems(letters, name[other.start : other.end], query[own.start : own.end], sheet.grid, pair)
            is_initial = own.end - own.start == 1 and other.end - other.start > SHORTEST_STEM and len(asked) > 1
            if is_initial and name[other.start] == query[own.start] < FIRST_DIGIT:
                _clear(pair)
                pair.score, pair.abbreviated = INITIAL, 1
            elif own.certainty and own.translation == other.blurred:
                score = TRANSLATION_SHARE * own.perfect + np.log(own.certainty)
                if score > pair.score:
                    _clear(pair)
                    pair.score, pair.translated = score, 1
    _clear(found)
    for _ in range(min(len(asked), len(words))):
        best, left, right = 0.0, -1, -1
        for a in range(len(asked)):
            for b in range(len(words)):
                gain = sheet.pairs[a, b].score - EXTRA_WORD - LOST_WORD
                if asked[a].partner < 0 and words[b].partner < 0 and gain > best:
                    best, left, right = gain, a, b
        if left >= 0:
            asked[left].partner, words[right].partner = right, left
    last = -1
    for a in range(len(asked)):
        own = asked[a]
        if own.partner < 0:
            found.score, found.extra = found.score + EXTRA_WORD, found.extra + own.rarity
            found.other_number = max(found.other_number, query[own.start] >= FIRST_DIGIT)
            continue
        pair = sheet.pairs[a, own.partner]
        found.score, found.edits = found.score + pair.score, found.edits + pair.edits
        found.ending, found.cut = found.ending + pair.ending, found.cut + pair.cut
        found.translated, found.abbreviated = found.translated + pair.translated, found.abbreviated + pair.abbreviated
        found.reordered, last = max(found.reordered, own.partner < last), own.partner
    for b in range(len(words)):
        if words[b].partner < 0:
            found.score, found.lost = found.score + _alone(words[b], LOST_WORD), found.lost + words[b].rarity
            found.other_number = max(found.other_number, name[words[b].start] >= FIRST_DIGIT)

    if len(asked) != len(words):
        whole = sheet.pairs[MOST_WORDS, 0]
        _align_stems(letters, name, query, sheet.grid, whole)
        if whole.score > found.score:
            _clear(found)
            found.score, found.edits, found.ending, found.cut = whole.score, whole.edits, whole.ending, whole.cut
            found.joined = 1

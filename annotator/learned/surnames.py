"""Points a lone "Curie" at the "Marie Curie" nearby. Editors link a person once, so their links do not teach this."""

from typing import Any

import numpy as np

from annotator.model import record
from annotator.words import CAPITAL, Reading
from lexica_store.arrays import Array, HashTable
from lexica_store.hashing import empty_table, slot
from lexica_store.jit import inlined, kernel

# In code points: how far a name is remembered after its last use, and how far a headline may run ahead of it.
NAME_REACH, HEADLINE_REACH = 6_000, 1_000

# The last word of a run of capitalised words.
NAME_END = record(
    start="i8",
    end="i8",
    word="u8",
    stem="u8",
    proper="?",  # it is seldom written in lower case
    alone="?",
    after_first_name="?",
)
NAME = record(
    word="u8",
    row="i8",  # of the full name, or -1 for somebody the wiki does not know
    person="?",
    seen="i8",
)


@kernel
def name_ends(reading: Reading, words: Array, offset: int) -> Array:
    tokens, ends, size = reading.tokens, np.empty(len(words), NAME_END), 0
    for token in range(len(words) - 1):
        previous, word, following, end = words[token - 1], words[token], words[token + 1], ends[size]
        capitalised = word.capitalised or reading.words.shape[token] == CAPITAL  # "Baker said" may open a sentence
        if capitalised and not word.short and not (following.capitalised and not following.opening):
            end.start, end.end = tokens.start[token] + offset, tokens.end[token] + offset
            end.word, end.stem, end.proper = tokens.hash[token], reading.words.stem[token], word.capital_share > 0.5
            end.alone = word.opening or not previous.capitalised
            end.after_first_name = previous.first_name and not word.opening
            size += 1
    return ends[:size].copy()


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
        if row >= 0 and _is_full(scored[row], sure):
            _remember(known, names, end.stem, end.word, row, scored[row].person, end.start - HEADLINE_REACH)

    for number in range(len(ends)):
        end, row = ends[number], rows[number]
        if row >= 0 and _is_full(scored[row], sure):
            _remember(known, names, end.stem, end.word, row, scored[row].person, end.start)
            _remember(known, names, ~scored[row].first_word, scored[row].first_word, row, False, end.start)
            continue
        if row >= 0 and scored[row].start < end.start and (scored[row].confidence >= sure or not spotting):
            continue
        place = slot(known, end.stem)
        place = place if known.numbers[place] else slot(known, ~end.word)
        word, full, person = names[place].word, names[place].row, names[place].person
        near = known.numbers[place] > 0 and 0 <= end.start - names[place].seen < NAME_REACH
        if end.after_first_name and spotting and not (near and full >= 0 and person):
            word, full, person, near = end.word, -1, True, True
        open_to_it = end.alone and not (row >= 0 and scored[row].settled)
        if not (near and ((person and word == end.word) or (open_to_it and (end.proper or person)))):
            continue
        if not spotting and min(row, full) >= 0 and scored[full].confidence < 0.2 * scored[row].confidence:
            continue
        _remember(known, names, end.stem, word, full, person, end.start)
        if full < 0:
            if row >= 0:
                scored[row].confidence *= 0.2
        elif row >= 0 and scored[row].start == end.start:
            own = scored[row].confidence * (scored[row].article == scored[full].article)
            scored[row].article, scored[row].confidence = scored[full].article, max(scored[full].confidence, own)
        elif spotting:
            new, size = added[size], size + 1
            new.start, new.end, new.row = end.start, end.end, -1
            new.article, new.confidence = scored[full].article, scored[full].confidence
    return added[:size]


@inlined
def _is_full(phrase: Any, sure: float) -> bool:
    return phrase.full_name and phrase.confidence >= sure


@inlined
def _remember(known: HashTable, names: Array, key: np.uint64, word: int, row: int, person: bool, seen: int) -> None:
    place = slot(known, key)
    known.hashes[place], known.numbers[place] = key, 1
    names[place].word, names[place].row, names[place].person, names[place].seen = word, row, person, seen

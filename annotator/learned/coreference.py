"""Points "Curie" at the "Marie Curie" nearby, and "ABC" at the name that the text defined it by, across passages."""

import numpy as np

from xlexica.annotator.learned.phrases import SPOTTED
from xlexica.annotator.learned.scored import DEFINED, INITIALS, RELATIONS
from xlexica.annotator.model import record
from xlexica.runtime.arrays import Array, HashTable
from xlexica.runtime.hashing import MIXER, empty_table, slot
from xlexica.runtime.jit import inlined, kernel

# In code points: how far a name is remembered after its last use, and how far a headline may run ahead of it.
NAME_REACH, HEADLINE_REACH = 6_000, 1_000

PAIR = record(short="i8", full="i8", relation="i8", same_words="?")  # rows of SCORED
ANTECEDENT = record(row="i8", spelt="u8", seen="i8")


@kernel
def find_pairs(scored: Array, forms: Array) -> Array:
    """For each name in order, the latest one that it may be short for in each way, or else the first one after it."""
    table, owners, row = empty_table(len(forms)), np.empty(len(forms), np.int64), 0
    for number in range(len(forms)):
        while scored[row].origin == SPOTTED or scored[row].start < forms[number].start:
            row += 1
        owners[number] = row
    known = np.empty(len(table.hashes), ANTECEDENT)
    for number in range(len(forms) - 1, -1, -1):
        _remember(table, known, forms, number, owners[number], forms[number].start - HEADLINE_REACH)

    pairs, size, number = np.empty(RELATIONS * len(scored), PAIR), 0, 0
    for row in range(len(scored)):
        name = scored[row]
        if name.origin == SPOTTED:
            continue
        taken = -1
        for relation in range(RELATIONS * name.may_be_name - 1, -1, -1):
            by_letters = relation in (INITIALS, DEFINED)
            place = slot(table, _key(name.letters if by_letters else name.stems, relation))
            full = known[place]
            if table.numbers[place] and full.row not in (row, taken) and 0 <= name.start - full.seen < NAME_REACH:
                pair, size, taken, full.seen = pairs[size], size + 1, full.row, name.start
                pair.short, pair.full, pair.relation = row, full.row, relation
                pair.same_words = by_letters or full.spelt == name.spelt
        while number < len(forms) and owners[number] == row:
            _remember(table, known, forms, number, row, name.start)
            number += 1
    return pairs[:size].copy()


@inlined
def _key(stems: np.uint64, relation: int) -> np.uint64:
    return (stems + np.uint64(relation) * MIXER) << np.uint64(1) | np.uint64(1)


@inlined
def _remember(table: HashTable, known: Array, forms: Array, number: int, row: int, seen: int) -> None:
    key = _key(forms[number].stems, forms[number].relation)
    place = slot(table, key)
    table.hashes[place], table.numbers[place] = key, 1
    known[place].row, known[place].spelt, known[place].seen = row, forms[number].spelt, seen


@kernel
def resolve(scored: Array, pairs: Array, probabilities: Array) -> None:
    """Mix each short name's own reading with those of its antecedents, by the probability that it stands for each."""
    first = 0
    for after in range(1, len(pairs) + 1):
        if after < len(pairs) and pairs[after].short == pairs[first].short:
            continue
        name, alone, likeliest = scored[pairs[first].short], 1.0, first
        for pair in range(first, after):
            alone -= probabilities[pair]
            likeliest = pair if probabilities[pair] > probabilities[likeliest] else likeliest
        full = scored[pairs[likeliest].full]
        own = _mixed(scored, pairs, probabilities, first, after, alone, name.entity)
        lent = _mixed(scored, pairs, probabilities, first, after, alone, full.entity)
        if lent > own or (name.entity == full.entity and probabilities[likeliest] > alone):
            name.salience = max(full.salience, name.salience * (name.entity == full.entity))
            name.entity, name.type, name.is_short_form = full.entity, full.type, True
        name.confidence = min(max(own, lent), 1.0)
        if probabilities[likeliest] > alone:
            name.name_type = full.name_type or name.name_type
        first = after


@inlined
def _mixed(
    scored: Array, pairs: Array, probabilities: Array, first: int, after: int, alone: float, entity: int
) -> float:
    """The probability that the short name of some pairs refers to an entity."""
    name = scored[pairs[first].short]
    total = max(alone, 0.0) * name.confidence * (name.entity == entity)
    for pair in range(first, after):
        full = scored[pairs[pair].full]
        total += probabilities[pair] * full.confidence * (full.entity == entity)
    return total

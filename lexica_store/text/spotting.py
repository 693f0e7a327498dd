"""Finding every n-gram of a text that is the key of a surface form (X-LiSA 3.2).

The table holds the hash of each key and of each of its prefixes, so the search from a token stops at the first n-gram
that leads nowhere. A slot's number is (key + 1) * 2, plus 1 if a longer key starts with it.
"""

from typing import NamedTuple

import numpy as np

from xlexica.lexica_store.text.tokens import (
    CHARACTERS,
    PARAGRAPH,
    Characters,
    Tokens,
    empty_tokens,
    extend,
    joined,
    longest,
    tokenize_into,
)
from xlexica.runtime.arrays import Array, HashTable
from xlexica.runtime.hashing import AHEAD, expect, slot
from xlexica.runtime.jit import inlined, kernel, tight


class Spots(NamedTuple):
    """Matches, overlapping ones too, ordered by first token and then by length."""

    first: Array
    last: Array  # inclusive
    key: Array


@kernel
def spot(table: HashTable, tokens: Tokens) -> Spots:
    room = 2 * len(tokens.start) + 256
    while True:
        spots = Spots(np.empty(room, np.int32), np.empty(room, np.int32), np.empty(room, np.int32))
        count = _spot_into(table, tokens, spots)
        if count <= room:
            return Spots(spots.first[:count], spots.last[:count], spots.key[:count])
        room = count


@tight
def _spot_into(table: HashTable, tokens: Tokens, spots: Spots) -> int:
    """Returns the number of matches, even if `spots` has no room for them all."""
    size, count = len(tokens.start), 0
    for first in range(size):
        if first + AHEAD + 1 < size:
            expect(table, tokens.hash[first + AHEAD])
            expect(table, extend(tokens.hash[first + AHEAD], tokens, first + AHEAD + 1))
        value, last = tokens.hash[first], first
        while True:
            entry = table.numbers[slot(table, value)]
            if entry > 1 and count < len(spots.key):
                spots.first[count], spots.last[count], spots.key[count] = first, last, (entry >> 1) - 1
            count += entry > 1
            last += 1
            if not entry & 1 or last == size or tokens.gap[last] == PARAGRAPH:
                break
            value = extend(value, tokens, last)
    return count


@inlined
def key_of(table: HashTable, tokens: Tokens, first: int, last: int) -> int:
    """The key that the tokens first to last (inclusive) spell, or -1."""
    value = tokens.hash[first]
    for token in range(first + 1, last + 1):
        value = extend(value, tokens, token)
    return (table.numbers[slot(table, value)] >> 1) - 1


@inlined
def form_of(key_forms: Array, form_spellings: Array, key: int, spelt: np.uint64) -> int:
    """The surface form of a key that has this spelling, or -1."""
    for form in range(key_forms[key], key_forms[key + 1]):
        if form_spellings[form] == spelt:
            return form
    return -1


def find_keys(table: HashTable, phrases: list[str]) -> Array:
    """The key of each whole phrase, or -1."""
    return _find_keys(CHARACTERS, table, *joined(phrases))


@kernel
def _find_keys(characters: Characters, table: HashTable, text: Array, offsets: Array) -> Array:
    found, tokens = np.full(len(offsets) - 1, -1, np.int32), empty_tokens(longest(offsets))
    for row in range(len(found)):
        count = tokenize_into(characters, text[offsets[row] : offsets[row + 1]], tokens)
        if count:
            found[row] = key_of(table, tokens, 0, count - 1)
    return found


@kernel
def entries(characters: Characters, text: Array, offsets: Array, keys: Array) -> tuple[Array, Array]:
    """The hashes and slot numbers that make the given phrases, whose keys are `keys`, spottable."""
    values, numbers = np.empty(len(text), np.uint64), np.empty(len(text), np.int32)
    size, tokens = 0, empty_tokens(longest(offsets))
    for row in range(len(offsets) - 1):
        count = tokenize_into(characters, text[offsets[row] : offsets[row + 1]], tokens)
        for token in range(count):
            values[size] = extend(values[size - 1], tokens, token) if token else tokens.hash[0]
            numbers[size] = (keys[row] + 1) * 2 if token == count - 1 else 1
            size += 1
    return values[:size], numbers[:size]


@kernel
def add_entries(table: HashTable, values: Array, numbers: Array) -> None:
    for row in range(len(values)):
        place = slot(table, values[row])
        entry = table.numbers[place]
        table.hashes[place] = values[row]
        table.numbers[place] = entry | 1 if numbers[row] == 1 else numbers[row] | (entry & 1)

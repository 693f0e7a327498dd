"""An open-addressing table from 64-bit hashes to numbers, in two flat arrays that can be memory-mapped."""

import numpy as np
from numba.extending import register_jitable

from xlexica.runtime.arrays import Array, HashTable
from xlexica.runtime.jit import inlined, kernel, prefetch

MIXER = np.uint64(0xD6E8FEB86659FD93)
HALF = np.uint64(32)
AHEAD = 8  # how many look-ups before its turn one is announced


@register_jitable
def capacity(entries: int) -> int:
    return entries * 2 + 16


@kernel
def empty_table(entries: int) -> HashTable:
    return HashTable(np.zeros(capacity(entries), np.uint64), np.zeros(capacity(entries), np.int32))


@inlined
def _home(table: HashTable, value: np.uint64) -> np.int64:
    mixed = (value ^ (value >> HALF)) * MIXER
    return np.int64(((mixed >> HALF) * np.uint64(len(table.hashes))) >> HALF)


@inlined
def expect(table: HashTable, value: np.uint64) -> None:
    """Announce a look-up. In a table larger than the cache, waiting for memory is most of its time."""
    place = _home(table, value)
    prefetch(table.hashes, place)
    prefetch(table.numbers, place)


@inlined
def slot(table: HashTable, value: np.uint64) -> int:
    """Where `value` is, or where it would go. An empty slot holds the number 0."""
    place = _home(table, value)
    while table.hashes[place] != value and table.hashes[place] != 0:
        place = place + 1 if place + 1 < len(table.hashes) else np.int64(0)
    return place  # type: ignore[return-value]


@kernel
def insert(table: HashTable, values: Array, numbers: Array) -> None:
    for row in range(len(values)):
        place = slot(table, values[row])
        table.hashes[place], table.numbers[place] = values[row], numbers[row] + 1


@kernel
def find(table: HashTable, values: Array) -> Array:
    """The number inserted with each value, or -1."""
    numbers = np.empty(len(values), np.int32)
    for row in range(len(values)):
        numbers[row] = table.numbers[slot(table, values[row])] - 1
    return numbers

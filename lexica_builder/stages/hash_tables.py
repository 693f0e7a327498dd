"""The tables that find a wiki's titles and keys by their hashes. Threads hash; one inserts, so the order is fixed."""

from pathlib import Path

import numpy as np

from xlexica.lexica_builder.columns import ColumnWriter, slices
from xlexica.lexica_builder.strings import joined
from xlexica.lexica_store.text import spotting
from xlexica.lexica_store.text.tokens import CHARACTERS, spellings
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, HashTable, Strings, create, load, load_columns
from xlexica.runtime.pool import Pool


def hash_titles(stem: Path, pool: Pool) -> None:
    """From the spelling of each STEM.title to its row."""
    titles = load_columns(Strings, Path(f"{stem}.title"))

    def hashed(rows: slice) -> tuple[Array, Array]:
        return spellings(CHARACTERS, *joined(titles.arrow[rows])), np.arange(rows.start, rows.stop, dtype=np.int32)

    table = _empty_table(f"{stem}.table", len(titles))
    for hashes, rows in pool.map(hashed, slices(len(titles)), threads=True):
        hashing.insert(table, hashes, rows)


def hash_keys(stem: Path, pool: Pool) -> None:
    """The spelling of each surface form, and the table that spots the keys."""
    labels, keys = load_columns(Strings, Path(f"{stem}.forms.label")), load(Path(f"{stem}.forms.key.npy"))

    def entries(rows: slice) -> tuple[Array, Array]:
        return spotting.entries(CHARACTERS, *joined(labels.arrow[rows]), keys[rows])

    def measured(rows: slice) -> tuple[Array, int]:
        """Keys are sorted, so few entries of one batch come again in another."""
        distinct = 1 + int(np.count_nonzero(np.diff(np.sort(entries(rows)[0]))))
        return spellings(CHARACTERS, *joined(labels.arrow[rows])), distinct

    size = 0
    with ColumnWriter(stem) as writer:
        writer.append("forms.spelling", np.empty(0, np.uint64))
        for spelt, distinct in pool.map(measured, slices(len(labels)), threads=True):
            writer.append("forms.spelling", spelt)
            size += distinct
    table = _empty_table(f"{stem}.keys.table", size)
    for hashes, numbers in pool.map(entries, slices(len(labels)), threads=True):
        spotting.add_entries(table, hashes, numbers)


def _empty_table(stem: str, entries: int) -> HashTable:
    size = hashing.capacity(entries)
    return HashTable(
        create(Path(f"{stem}.hashes.npy"), size, np.uint64), create(Path(f"{stem}.numbers.npy"), size, np.int32)
    )

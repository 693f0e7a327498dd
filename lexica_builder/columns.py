"""Streams columns of any length into the .npy files that runtime.arrays maps."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.sql import Database
from xlexica.lexica_builder.strings import content
from xlexica.runtime.arrays import Array, load, save
from xlexica.runtime.pool import Pool

BATCH = 1 << 18
SORTED_AT_ONCE = 1 << 21  # pairs
SAMPLED = 1 << 10  # one pair in so many tells where to cut
ROW_SHIFT = 32  # a pair is its row and then its value, in 64 bits


class MappedArrays:
    """The files STEM.NAME.npy, each mapped once however many tasks read it. Pickling sends only the stem."""

    def __init__(self, stem: Path) -> None:
        self._stem, self._mapped = stem, dict[str, Array]()

    def __getitem__(self, name: str) -> Array:
        if name not in self._mapped:
            self._mapped[name] = load(Path(f"{self._stem}.{name}.npy"))
        return self._mapped[name]

    def __reduce__(self) -> tuple[type["MappedArrays"], tuple[Path]]:
        return MappedArrays, (self._stem,)


class ColumnWriter(ExitStack):
    """Appends to the columns STEM.NAME. A column has the type of its first values, which may be none."""

    def __init__(self, stem: Path) -> None:
        super().__init__()
        stem.parent.mkdir(parents=True, exist_ok=True)
        self._stem, self._files = stem, dict[str, _ArrayFile]()

    def append(self, name: str, values: pa.Array | Array) -> None:
        if isinstance(values, pa.StringArray | pa.LargeStringArray):
            if f"{name}.offsets" not in self._files:
                self.append(f"{name}.offsets", np.zeros(1, np.int64))
            ends = np.cumsum(pc.binary_length(values), dtype=np.int64) + self.size(f"{name}.values")
            self.append(f"{name}.offsets", ends)
            self.append(f"{name}.values", np.frombuffer(content(values), np.uint8))
            return
        numbers = np.asarray(values)
        if name not in self._files:
            self._files[name] = _ArrayFile(self, Path(f"{self._stem}.{name}.npy"), numbers.dtype)
        self._files[name].append(numbers)

    def size(self, name: str) -> int:
        return self._files[name].size if name in self._files else 0


class _ArrayFile:
    def __init__(self, files: ExitStack, path: Path, dtype: Any) -> None:
        self._file, self._dtype, self.size = files.enter_context(path.open("wb")), dtype, 0
        self._write_header()
        files.callback(self._write_header)

    def append(self, values: Array) -> None:
        self._file.write(np.ascontiguousarray(values, self._dtype).data)
        self.size += len(values)

    def _write_header(self) -> None:
        # numpy pads the header, so that the final size fits where the first was.
        self._file.seek(0)
        header = {"descr": self._dtype.str, "fortran_order": False, "shape": (self.size,)}
        np.lib.format.write_array_header_1_0(self._file, header)


def slices(size: int) -> list[slice]:
    return [slice(start, min(start + BATCH, size)) for start in range(0, size, BATCH)]


def batches(database: Database, query: str) -> Iterator[pa.RecordBatch]:
    """The first is empty, so that every column is seen."""
    reader = database.sql(query).to_arrow_reader(BATCH)
    yield pa.RecordBatch.from_pylist([], reader.schema)
    yield from reader


def save_query(database: Database, query: str, stem: Path, rows: int | None = None, parts: int = 1) -> None:
    """Write each column to STEM.COLUMN.

    With `rows`, the result is a list for each of that many rows: it is sorted by its column `row`, which becomes
    STEM.offsets. It is then sorted in so many `parts`, each a range of the rows.
    """
    offsets = np.zeros((rows or 0) + 1, np.int64)
    ranges = pairwise(len(offsets) * part // parts for part in range(parts + 1))
    queries = [f"FROM ({query}) WHERE row >= {low} AND row < {high}" for low, high in ranges] if parts > 1 else [query]
    with ColumnWriter(stem) as writer:
        for batch in chain.from_iterable(batches(database, query) for query in queries):
            for name in batch.schema.names:
                if name == "row":
                    _count_rows(offsets, batch[name].to_numpy())
                else:
                    writer.append(name, batch[name])
    if rows is not None:
        save(Path(f"{stem}.offsets"), np.cumsum(offsets, out=offsets))


def sorted_pairs(rows: Array, values: Array) -> Array:
    """A run for `save_pairs`."""
    return _distinct(rows.astype(np.int64) << ROW_SHIFT | values)


def save_pairs(runs: Iterable[Array], stem: Path, rows: int, pool: Pool) -> int:
    """Write each row's distinct values in order, as a `Ragged`, and return their number.

    The runs wait on disk, and are merged a range at a time. That is ten times as fast as sorting in DuckDB.
    """
    ends, samples = [0], [np.empty(0, np.int64)]
    with ColumnWriter(stem) as writer:
        writer.append("runs", samples[0])
        for run in runs:
            writer.append("runs", run)
            ends.append(writer.size("runs"))
            samples.append(run[::SAMPLED].copy())
    spilled = load(path := Path(f"{stem}.runs.npy"))
    step = SORTED_AT_ONCE // SAMPLED
    bounds = np.r_[0, np.sort(np.concatenate(samples))[step::step], rows << ROW_SHIFT]
    cuts = np.array([start + spilled[start:end].searchsorted(bounds) for start, end in pairwise(ends)])

    def merged(part: int) -> tuple[Array, Array]:
        pairs = _distinct(np.concatenate([spilled[:0], *(spilled[cut[part] : cut[part + 1]] for cut in cuts)]))
        return pairs >> ROW_SHIFT, pairs.astype(np.int32)

    offsets = np.zeros(rows + 1, np.int64)
    with ColumnWriter(stem) as writer:
        for owners, values in pool.map(merged, range(len(bounds) - 1), threads=True):
            _count_rows(offsets, owners)
            writer.append("values", values)
    path.unlink()
    save(Path(f"{stem}.offsets"), np.cumsum(offsets, out=offsets))
    return int(offsets[-1])


def _distinct(pairs: Array) -> Array:
    pairs.sort()
    return pairs[np.append(True, pairs[1:] != pairs[:-1])] if len(pairs) else pairs


def _count_rows(offsets: Array, rows: Array) -> None:
    """`rows` are sorted."""
    if len(rows):
        offsets[rows[0] + 1 : rows[-1] + 2] += np.bincount(rows - rows[0])

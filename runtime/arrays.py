"""Columns kept as .npy files and read through memory maps, so that opening is free and processes share the pages."""

import dataclasses
import math
import typing
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tokenize import TokenError
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from xlexica.runtime.errors import damaged

Array = NDArray[Any]
Columns = TypeVar("Columns")


def load(path: Path) -> Array:
    """A read-only map of the file. Unlike numpy's own, Arrow's keeps no file open, and a build has hundreds."""
    try:
        with pa.memory_map(str(path)) as file:
            np.lib.format.read_magic(file)
            shape, fortran, dtype = np.lib.format.read_array_header_1_0(file)
            content = memoryview(file.read_buffer()).toreadonly()
        return np.frombuffer(content, dtype, math.prod(shape)).reshape(shape, order="F" if fortran else "C")
    except (FileNotFoundError, ValueError, TokenError) as error:
        raise damaged(path, error) from error


def save(stem: Path, columns: Any) -> None:
    """Write an array, or a named tuple of them, as `load_columns` reads it."""
    if isinstance(columns, np.ndarray):
        stem.parent.mkdir(parents=True, exist_ok=True)
        np.save(f"{stem}.npy", columns.ravel(), allow_pickle=False)
    else:
        for name, values in zip(columns._fields, columns, strict=True):
            save(Path(f"{stem}.{name}"), values)


def create(path: Path, size: int, dtype: Any) -> Array:
    """A zeroed array on disk to fill in place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        header = {"descr": np.dtype(dtype).str, "fortran_order": False, "shape": (int(size),)}
        np.lib.format.write_array_header_1_0(file, header)
        # Writing through a map into a hole of a full disk kills the process; writing the zeros raises an error.
        zeros = memoryview(bytes(1 << 22))
        for left in range(size * np.dtype(dtype).itemsize, 0, -len(zeros)):
            file.write(zeros[:left])
    return np.asarray(np.load(path, mmap_mode="r+"))


class Ragged(NamedTuple):
    """A list of lists: row i is values[offsets[i]:offsets[i + 1]]. Kernels take it as it is."""

    offsets: Array
    values: Array

    def row(self, number: int) -> Array:
        return self.values[self.offsets[number] : self.offsets[number + 1]]


def owners_of(offsets: Array) -> Array:
    """The row of each entry."""
    return np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))


def expand(offsets: Array, rows: Array) -> tuple[Array, Array]:
    """Every entry of the given rows: the place of its row in `rows`, and its own place among the entries."""
    counts = offsets[rows + 1].astype(np.int64) - offsets[rows]
    owners = np.repeat(np.arange(len(rows)), counts)
    return owners, np.arange(len(owners)) + np.repeat(offsets[rows] - (np.cumsum(counts) - counts), counts)


class HashTable(NamedTuple):
    """The arrays behind `runtime.hashing`."""

    hashes: Array
    numbers: Array


class Strings:
    """A column of UTF-8 strings."""

    def __init__(self, offsets: Array, values: Array) -> None:
        self.offsets, self.values = offsets, values
        self._offsets, self._values = offsets.data, values.data  # memory views index faster than arrays

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, number: int) -> str:
        return str(self._values[self._offsets[number] : self._offsets[number + 1]], "utf-8")

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), 4096):
            yield from self.between(start, start + 4096)

    @property
    def arrow(self) -> pa.Array:
        """The same column, not a copy."""
        return pa.LargeStringArray.from_buffers(len(self), pa.py_buffer(self.offsets), pa.py_buffer(self.values))

    def between(self, start: int, stop: int) -> list[str]:
        ends = self.offsets[start : stop + 1]
        content = self._values[ends[0] : ends[-1]].tobytes()
        return [content[low:high].decode() for low, high in pairwise((ends - ends[0]).tolist())]

    def find(self, text: str) -> int | None:
        """The row of `text` in a sorted column."""
        number = bisect_left(self, text)
        return number if number < len(self) and self[number] == text else None

    def starting_with(self, prefix: str) -> range:
        """The rows of a sorted column that start with `prefix`."""
        return range(bisect_left(self, prefix), bisect_left(self, prefix + "\U0010ffff"))


def load_columns(kind: type[Columns], stem: Path) -> Columns:
    """Fill a dataclass from the files STEM.FIELD.npy; Strings, Ragged and nested dataclasses take several."""
    names = dict.fromkeys(("offsets", "values"), Array) if kind is Strings else typing.get_type_hints(kind)
    return kind(**{name: _load_field(field, Path(f"{stem}.{name}")) for name, field in names.items()})


def _load_field(kind: Any, stem: Path) -> Any:
    nested = kind is Strings or dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")
    return load_columns(kind, stem) if nested else load(Path(f"{stem}.npy"))

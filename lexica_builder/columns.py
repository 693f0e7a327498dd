"""Streams the result of a query into the .npy files that runtime.arrays maps."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.job import Database
from xlexica.lexica_builder.strings import content
from xlexica.runtime.arrays import Array, save

BATCH = 1 << 18


def save_query(database: Database, query: str, stem: Path, rows: int | None = None) -> None:
    """Write each column to STEM.COLUMN.

    With `rows`, the result is a list for each of that many rows: it is sorted by its column `row`, which becomes
    STEM.offsets.
    """
    stem.parent.mkdir(parents=True, exist_ok=True)
    batches = database.sql(query).to_arrow_reader(BATCH)
    offsets = np.zeros((rows or 0) + 1, np.int64)
    with ExitStack() as files:
        writers = {
            column.name: _column_writer(files, f"{stem}.{column.name}", column.type)
            for column in batches.schema
            if column.name != "row"
        }
        for batch in batches:
            for name, writer in writers.items():
                writer.append(batch[name])
            if rows:
                np.add.at(offsets[1:], batch["row"].to_numpy(), 1)
    if rows is not None:
        save(Path(f"{stem}.offsets"), np.cumsum(offsets, out=offsets))


def _column_writer(files: ExitStack, stem: str, kind: pa.DataType) -> "_Numbers | _Strings":
    if pa.types.is_string(kind) or pa.types.is_large_string(kind):
        return _Strings(files, stem)
    return _Numbers(files, stem, pa.array([], kind).to_numpy(zero_copy_only=False).dtype)


class _Numbers:
    def __init__(self, files: ExitStack, stem: str, dtype: Any) -> None:
        self._file = files.enter_context(Path(f"{stem}.npy").open("wb"))  # noqa: SIM115
        self._dtype, self.size = np.dtype(dtype), 0
        self._write_header()
        files.callback(self._write_header)

    def append(self, values: pa.Array | Array) -> None:
        self._file.write(np.ascontiguousarray(values, self._dtype).data)
        self.size += len(values)

    def _write_header(self) -> None:
        # numpy pads the header, so that the final size fits where the first was.
        self._file.seek(0)
        header = {"descr": self._dtype.str, "fortran_order": False, "shape": (self.size,)}
        np.lib.format.write_array_header_1_0(self._file, header)


class _Strings:
    def __init__(self, files: ExitStack, stem: str) -> None:
        self._offsets = _Numbers(files, f"{stem}.offsets", np.int64)
        self._values = _Numbers(files, f"{stem}.values", np.uint8)
        self._offsets.append(np.zeros(1))

    def append(self, strings: pa.Array) -> None:
        self._offsets.append(np.cumsum(pc.binary_length(strings), dtype=np.int64) + self._values.size)
        self._values.append(np.frombuffer(content(strings), np.uint8))

"""Fills mapped columns whose rows come in any order.

Filled directly, each page of a large column would be written to disk again and again: for English, hundreds of
gigabytes. So the rows wait in sorted runs, and the columns are filled a range at a time.
"""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from xlexica.runtime.arrays import Array

RANGE_BYTES = 64 << 20


@contextmanager
def scattered(folder: Path, *columns: Array) -> Iterator[Callable[..., None]]:
    """Yields a function of some rows and their values in each column. The columns are filled when the block ends."""
    fields = {f"column{number}": column for number, column in enumerate(columns)}
    entry = np.dtype([("row", np.int64), *((name, column.dtype, column.shape[1:]) for name, column in fields.items())])
    step, cuts = RANGE_BYTES // entry.itemsize, list[Array]()
    bounds = np.arange(0, len(columns[0]) + step, step)

    with tempfile.TemporaryFile(dir=folder) as runs:

        def put(rows: Array, *values: Array) -> None:
            run, order = np.empty(len(rows), entry), np.argsort(rows)
            for name, own in zip(("row", *fields), (rows, *values), strict=True):
                run[name] = own[order]
            cuts.append(runs.tell() + run["row"].searchsorted(bounds) * entry.itemsize)
            runs.write(run.tobytes())

        yield put
        for part in range(len(bounds) - 1):
            for cut in cuts:
                runs.seek(cut[part])
                entries = np.frombuffer(runs.read(cut[part + 1] - cut[part]), entry)
                for name, column in fields.items():
                    column[entries["row"]] = entries[name]

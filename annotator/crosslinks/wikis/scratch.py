"""Matrices kept on disk during a run. A task maps only the one it works on, and a worker is sent only a path."""

import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from lexica_store import arrays
from lexica_store.build import Build
from lexica_store.pool import Pool

PARTS = ("data", "indices", "indptr")


@dataclass(frozen=True)
class Stored:
    stem: Path
    shape: tuple[int, int]

    def load(self) -> csr_array:
        return csr_array(tuple(arrays.load(self.stem.with_suffix(f".{part}.npy")) for part in PARTS), self.shape)


def store(matrix: csr_array, scratch: Path) -> Stored:
    stem = scratch / uuid.uuid4().hex
    for part, dtype in zip(PARTS, (np.float32, np.int32, np.int32), strict=True):
        np.save(stem.with_suffix(f".{part}.npy"), getattr(matrix, part).astype(dtype, copy=False))
    return Stored(stem, matrix.shape)


@contextmanager
def scratch_folder(build: Build, pool: Pool) -> Iterator[Path]:
    """A temporary folder. The workers of a cluster share the build's folder, so for them it lies there."""
    with tempfile.TemporaryDirectory(prefix="xlexica-links-", dir=build.root if pool.scheduler else None) as folder:
        yield Path(folder)

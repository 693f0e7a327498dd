"""Matrices kept on disk during a run. A task maps only the one it works on, and a worker is sent only a path."""

import shutil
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


@dataclass(frozen=True)
class Stored:
    parts: list[Path]
    shape: tuple[int, int]

    def load(self) -> csr_array:
        return csr_array(tuple(map(arrays.load, self.parts)), self.shape)


def save(array: np.ndarray, scratch: Path) -> Path:
    path = scratch / f"{uuid.uuid4().hex}.npy"
    np.save(path, array)
    return path


def store(matrix: csr_array, scratch: Path) -> Stored:
    parts = (matrix.data, np.float32), (matrix.indices, np.int32), (matrix.indptr, np.int32)
    return Stored([save(part.astype(dtype, copy=False), scratch) for part, dtype in parts], matrix.shape)


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    return folder


@contextmanager
def scratch_folder(build: Build, pool: Pool) -> Iterator[Path]:
    """A temporary folder. The workers of a cluster share the build's folder, so for them it lies there."""
    with tempfile.TemporaryDirectory(prefix="xlexica-links-", dir=build.root if pool.scheduler else None) as folder:
        yield Path(folder)

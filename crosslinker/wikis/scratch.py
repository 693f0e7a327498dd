"""Matrices kept on disk during a run. A task maps only the one it works on, and a worker is sent only a path."""

import os
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import filelock
import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.pool import Pool

PREFIX = "xlexica-links-"
IN_USE = "in-use"
ENTRIES = {".values": np.float32, ".columns": np.int32, ".starts": np.int32}


@dataclass(frozen=True)
class Stored:
    stem: Path
    shape: tuple[int, int]

    def load(self) -> csr_array:
        parts = []
        for suffix, dtype in ENTRIES.items():
            with pa.memory_map(f"{self.stem}{suffix}") as file:
                parts.append(np.frombuffer(memoryview(file.read_buffer()).toreadonly(), dtype))
        return csr_array(tuple(parts), self.shape)


def save(array: np.ndarray, scratch: Path) -> Path:
    path = scratch / f"{uuid.uuid4().hex}.npy"
    np.save(path, array)
    return path


def store(matrix: csr_array, scratch: Path) -> Stored:
    return stack([matrix], scratch)


def stack(matrices: Iterable[csr_array], scratch: Path) -> Stored:
    """Matrices one below the other, written as they come."""
    stem, sizes = scratch / uuid.uuid4().hex, [np.zeros(1, np.int32)]
    with stem.with_suffix(".values").open("wb") as values, stem.with_suffix(".columns").open("wb") as columns:
        for matrix in matrices:
            values.write(np.ascontiguousarray(matrix.data, np.float32).data)
            columns.write(np.ascontiguousarray(matrix.indices, np.int32).data)
            sizes.append(np.diff(matrix.indptr))
    starts = np.cumsum(np.concatenate(sizes), dtype=np.int32)
    stem.with_suffix(".starts").write_bytes(starts.data)
    return Stored(stem, (len(starts) - 1, matrix.shape[1]))


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    return folder


@contextmanager
def scratch_folder(build: Build, pool: Pool, is_small: bool = False) -> Iterator[Path]:
    """A temporary folder. For real work it lies in the build's: a cluster shares that, and the system's may be RAM."""
    for parent in (build.root, Path(tempfile.gettempdir())):
        for lock in parent.glob(f"{PREFIX}*/{IN_USE}"):
            _clear_if_abandoned(lock.parent)
    is_local = (is_small and not pool.scheduler) or not os.access(build.root, os.W_OK)
    temporary = tempfile.TemporaryDirectory(prefix=PREFIX, dir=None if is_local else build.root)
    with temporary as name, filelock.FileLock(Path(name, "lock")):
        Path(name, IN_USE).touch()  # only now may other runs try the lock
        try:
            yield Path(name)
        except BaseException:
            pool.abort()  # its workers would write into the folder while it is removed
            raise


def _clear_if_abandoned(folder: Path) -> None:
    """The system frees the lock of a run that was killed."""
    with suppress(OSError):
        if not folder.is_symlink() and folder.stat().st_uid == os.getuid():
            with filelock.FileLock(folder / "lock", timeout=0):
                shutil.rmtree(folder)

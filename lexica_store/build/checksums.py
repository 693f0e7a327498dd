"""Checksums of a generation's index and models. Kernels trust those arrays, so damage must show before they run."""

import os
from pathlib import Path
from typing import NamedTuple

import msgspec
from isal.isal_zlib import crc32

from xlexica.runtime.errors import damaged

FILE = "checksums.json"
# To open a build, only this much of a file is read: all of a small one, and blocks from end to end of a large one.
BLOCK, BLOCKS = 32 << 10, 8


class Sums(NamedTuple):
    size: int
    sampled: int
    whole: int


def write(folder: Path) -> None:
    paths = sorted(path for part in ("index", "models") for path in (folder / part).rglob("*") if path.is_file())
    sums = {path.relative_to(folder).as_posix(): Sums(*_sampled(path), _whole(path)) for path in paths}
    (folder / FILE).write_bytes(msgspec.json.encode(sums))


def check(folder: Path, whole: bool = False, part: str = "") -> None:
    path = folder / FILE
    try:
        for name, sums in msgspec.json.decode(path.read_bytes(), type=dict[str, Sums]).items():
            path = folder / name
            if name.startswith(part) and (_sampled(path) != sums[:2] or (whole and _whole(path) != sums.whole)):
                raise damaged(path, "it is not as it was built")
    except (FileNotFoundError, msgspec.DecodeError) as error:
        raise damaged(path, error) from error


def _sampled(path: Path) -> tuple[int, int]:
    with path.open("rb", buffering=0) as file:
        size = os.fstat(file.fileno()).st_size
        if size <= BLOCK * BLOCKS:
            return size, crc32(file.read())
        starts = ((size - BLOCK) * number // (BLOCKS - 1) for number in range(BLOCKS))
        return size, crc32(b"".join(os.pread(file.fileno(), BLOCK, start) for start in starts))


def _whole(path: Path) -> int:
    value = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            value = crc32(block, value)
    return value

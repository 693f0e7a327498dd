"""Flat arrays as compressed bytes. The bytes name no type and no size but the rows, so a reader knows what it will get.

An array is its number of rows, and then blocks of BLOCK_BYTES. A block holds its numbers in one of three codings, as
planes (all first bytes, then all second bytes, ...) under zstd.
"""

import struct
from collections.abc import Iterator
from typing import IO

import numpy as np
import pyarrow as pa

from xlexica.runtime.arrays import Array
from xlexica.runtime.pool import Pool

BLOCK_BYTES = 4 << 20
TRIAL_ROWS = 1 << 14  # of a block, to choose between numbers and steps
ROWS, BLOCK_HEAD = struct.Struct("<Q"), struct.Struct("<BI")  # the latter: its coding and its length
# As they are; as the steps between them; or, for 16 bits, all SHORTS by frequency and then each number's place there.
PLAIN, STEPS, RANKS = range(3)
SHORTS = 1 << 16
# Text gains a tenth from the slower search; planes of numbers gain nothing.
TEXT_LEVEL, NUMBER_LEVEL = 9, 3


def write(out: IO[bytes], values: Array, pool: Pool) -> None:
    step = BLOCK_BYTES // values.itemsize
    out.write(ROWS.pack(len(values)))
    for block in pool.map(squeezed, [values[at : at + step] for at in range(0, len(values), step)], threads=True):
        out.write(block)


def squeezed(block: Array) -> bytes:
    numbers = np.ascontiguousarray(block).view(f"u{block.itemsize}")
    trial = numbers[len(numbers) // 2 :][:TRIAL_ROWS]
    stepped = block.itemsize > 1 and len(_compressed(_steps(trial))) < len(_compressed(trial))
    codings = {STEPS: _compressed(_steps(numbers))} if stepped else {PLAIN: _compressed(numbers)}
    if block.itemsize == 2 and len(numbers) > SHORTS:
        codings[RANKS] = _compressed(_ranks(numbers))
    coding, content = min(codings.items(), key=lambda coded: len(coded[1]))
    return BLOCK_HEAD.pack(coding, len(content)) + content


def _steps(numbers: Array) -> Array:
    return np.diff(numbers, prepend=numbers.dtype.type(0))  # they wrap around, and so does their sum


def _ranks(numbers: Array) -> Array:
    """The hashes of words are as uneven as words are, but their bytes do not show it."""
    commonest = np.argsort(-np.bincount(numbers, minlength=SHORTS), kind="stable").astype(np.uint16)
    return np.append(commonest, np.argsort(commonest).astype(np.uint16)[numbers])


def _compressed(numbers: Array) -> bytes:
    planes = numbers.view(np.uint8).reshape(-1, numbers.itemsize).T
    codec = pa.Codec("zstd", TEXT_LEVEL if numbers.itemsize == 1 else NUMBER_LEVEL)
    return codec.compress(planes.tobytes(), asbytes=True)


def read_rows(source: IO[bytes]) -> int:
    """Raises ValueError on damage, as `read_blocks` does."""
    return ROWS.unpack(_exactly(source, ROWS.size))[0]


def read_blocks(source: IO[bytes], rows: int, dtype: np.dtype) -> Iterator[Array]:
    step, width = BLOCK_BYTES // dtype.itemsize, dtype.itemsize
    for start in range(0, rows, step):
        coding, length = BLOCK_HEAD.unpack(_exactly(source, BLOCK_HEAD.size))
        if length > 2 * BLOCK_BYTES or coding > (RANKS if width == 2 else STEPS):
            raise ValueError("a block is too long, or of an unknown coding")
        content = _exactly(source, length)
        try:
            planes = pa.Codec("zstd").decompress(
                content, (min(step, rows - start) + SHORTS * (coding == RANKS)) * width
            )
        except OSError as error:  # also if it holds more or fewer bytes
            raise ValueError(error) from error
        numbers = np.stack(list(np.frombuffer(planes, np.uint8).reshape(width, -1)), axis=1).view(f"u{width}").ravel()
        if coding == STEPS:
            numbers = np.cumsum(numbers, dtype=numbers.dtype)
        elif coding == RANKS:
            numbers = numbers[numbers[SHORTS:]]
        yield numbers.view(dtype)


def _exactly(source: IO[bytes], size: int) -> bytes:
    if len(content := source.read(size)) < size:
        raise ValueError("it is cut short")
    return content

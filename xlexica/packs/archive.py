"""The file of a pack: a zip whose members are stored as they are, so that any tool shows its notice and checksums.

A reader asks for the members that it expects. No name in the zip ever becomes a path.
"""

import hashlib
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO, Annotated, Any

import msgspec
import numpy as np
from rich.filesize import decimal

from xlexica.lexica_builder.columns import ColumnWriter
from xlexica.lexica_store.build.manifest import FORMAT
from xlexica.runtime import squeezing
from xlexica.runtime.arrays import Array
from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.pool import Pool

LABEL, SUMS = "pack.json", "SHA256SUMS"
# Real packs expand 3 to 5 times. A tiny one is mostly empty tables.
MOST_EXPANSION, FREE_BYTES = 100, 256 << 20
MOST_PLAIN_BYTES = 64 << 20  # of a member that is not compressed, such as the manifest
MOST_HELD_BYTES = 512 << 20  # of what is read into memory at once, such as one batch of a table
ZIP_FAULTS = (zipfile.BadZipFile, EOFError, NotImplementedError, RuntimeError, ValueError, OverflowError, OSError)


class Label(msgspec.Struct):
    format: int
    version: str  # of xlexica
    bytes: int  # of all arrays, unpacked
    derived_bytes: Annotated[int, msgspec.Meta(ge=0)]  # of those that are made again, as the maker had them


class Damaged(LexicaError):
    """Not the bytes that were packed."""


class Writer:
    def __init__(self, archive: zipfile.ZipFile, pool: Pool) -> None:
        self._zip, self._pool, self.bytes = archive, pool, 0

    def plain(self, name: str, content: bytes) -> None:
        self._zip.writestr(_entry(name), content)

    def member(self, name: str) -> IO[bytes]:
        return self._zip.open(_entry(name), "w", force_zip64=True)

    def append(self, member: IO[bytes], values: Array) -> None:
        squeezing.write(member, values, self._pool)
        self.bytes += values.nbytes

    def array(self, name: str, values: Array) -> None:
        with self.member(name) as member:
            self.append(member, values)

    def content(self, name: str, content: bytes) -> None:
        self.array(name, np.frombuffer(content, np.uint8))

    def finish(self, derived_bytes: int) -> None:
        self.plain(LABEL, msgspec.json.encode(Label(FORMAT, version("xlexica"), self.bytes, derived_bytes)))
        self.plain(SUMS, _sums(self._zip))


def _entry(name: str) -> zipfile.ZipInfo:
    """It has no date, so that one build always gives the same bytes."""
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o644 << 16
    return entry


def _sums(archive: zipfile.ZipFile) -> bytes:
    def line(name: str) -> str:
        member: Any
        with archive.open(name) as member:
            return f"{hashlib.file_digest(member, 'sha256').hexdigest()}  {name}\n"

    return "".join(line(name) for name in archive.namelist() if name != SUMS).encode()


class Reader:
    """Making one verifies every byte. Its arrays together are never larger than its label says."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        size = path.stat().st_size
        try:
            self._zip = zipfile.ZipFile(file)
            entries = self._zip.infolist()
            if sum(max(entry.file_size, entry.compress_size) for entry in entries) > size:
                raise ValueError("its members are compressed twice, or overlap")
            if any(entry.compress_type != zipfile.ZIP_STORED for entry in entries):
                raise ValueError("its members are compressed twice")
            self.names = set(self._zip.namelist())
            if not {LABEL, SUMS} <= self.names or len(self.names) < len(entries):
                raise ValueError("it is some other zip")
            if (sums := _sums(self._zip)) != self.plain(SUMS):
                raise ValueError("a checksum is wrong")
            self.label = msgspec.json.decode(self.plain(LABEL), type=Label)
        except (*ZIP_FAULTS, msgspec.DecodeError) as error:
            raise Damaged(f"it is cut short, damaged or no pack ({str(error)!r:.100}); get it again") from error
        self.digest, self._room = hashlib.sha256(sums).hexdigest(), self.label.bytes
        if self.label.format != FORMAT:
            raise LexicaError(
                f"it has format {self.label.format}, and this version reads {FORMAT}; "
                f"unpack it with xlexica {self.label.version!r:.20}"
            )
        if self.label.bytes > MOST_EXPANSION * size + FREE_BYTES:
            raise TooLarge(f"it expands to more than {MOST_EXPANSION} times its size, which no build does")

    def plain(self, name: str) -> bytes:
        with self.member(name) as member:
            if len(content := member.read(MOST_PLAIN_BYTES + 1)) > MOST_PLAIN_BYTES:
                raise TooLarge(f"{name} is larger than the limit of {decimal(MOST_PLAIN_BYTES)}")
        return content

    @contextmanager
    def member(self, name: str) -> Iterator[IO[bytes]]:
        if name not in self.names:
            raise LexicaError(f"it lacks {name}; it was packed by xlexica {self.label.version!r:.20}")
        with self._zip.open(name) as member:
            try:
                yield member
            except ValueError as error:
                raise LexicaError(f"{name} is malformed: {error}") from error

    def blocks(self, member: IO[bytes], dtype: Any, most_bytes: float = np.inf) -> Iterator[Array]:
        """The member's next array. The first block is empty."""
        rows, dtype = squeezing.read_rows(member), np.dtype(dtype)
        self._room -= rows * dtype.itemsize
        if self._room < 0:
            raise ValueError("the pack holds more than it says")
        if rows * dtype.itemsize > most_bytes:
            raise ValueError(f"it needs more memory than the limit of {decimal(MOST_HELD_BYTES)}")
        yield np.empty(0, dtype)
        yield from squeezing.read_blocks(member, rows, dtype)

    def content(self, name: str) -> bytes:
        with self.member(name) as member:
            return b"".join(block.data for block in self.blocks(member, np.uint8, MOST_HELD_BYTES))

    def copy_array(self, name: str, dtype: str, folder: Path) -> None:
        """To FOLDER/NAME.npy."""
        stem, _, column = name.rpartition(".")
        with self.member(name) as member, ColumnWriter(folder / stem) as writer:
            for block in self.blocks(member, dtype):
                writer.append(column, block)

    def copy_file(self, name: str, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with self.member(name) as member, path.open("wb") as file:
            file.writelines(block.data for block in self.blocks(member, np.uint8))

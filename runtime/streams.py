"""A file's bytes, whatever it is compressed with."""

import codecs
import io
import lzma
import re
import shlex
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

import indexed_bzip2
from isal import igzip, isal_zlib

from xlexica.runtime.errors import LexicaError, TooLarge

BLOCK = 1 << 20
# Full-history dumps reach a few hundred to one.
MOST_EXPANSION = 2000
FREE_BYTES = 64 << 20
DAMAGE: Any = (OSError, EOFError, RuntimeError, ValueError, lzma.LZMAError, isal_zlib.error)
# By their first bytes, what we cannot read, and the command that unpacks it. Fandom's dumps are 7z.
ARCHIVES = {
    b"7z\xbc\xaf\x27\x1c": ("7z", "7z x"),
    b"PK\x03\x04": ("zip", "unzip"),
    b"Rar!": ("rar", "unrar x"),
    rb"\x28\xb5\x2f\xfd": ("zstd", "zstd -d"),
    rb".{256}\0ustar": ("tar", "tar xf"),
}


class UnknownArchive(LexicaError):
    """A file that the user must unpack first."""


def blocks(path: Path, threads: int = 1, size: int = BLOCK) -> Iterator[bytes]:
    """The file's text as UTF-8, a block at a time."""
    room = max(FREE_BYTES, MOST_EXPANSION * path.stat().st_size)
    with ExitStack() as stack:
        try:
            stream = stack.enter_context(_open(path, threads))
            block = stream.read(size).removeprefix(codecs.BOM_UTF8)
            if block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise LexicaError(f"{path} is UTF-16; save it as UTF-8")
            _refuse_archives(path, block)
            while block:
                if (room := room - len(block)) < 0:
                    raise TooLarge(f"{path} expands to more than {MOST_EXPANSION} times its size, which no dump does")
                yield block
                block = stream.read(size)
        except (PermissionError, IsADirectoryError):
            raise
        except DAMAGE as error:
            cause = str(error).partition("\n")[0]
            raise LexicaError(f"{path} is cut short or damaged ({cause}); download it again") from error


def _refuse_archives(path: Path, start: bytes) -> None:
    for mark, (kind, command) in ARCHIVES.items():
        if re.match(mark, start, re.S):
            way_out = f"unpack it with `{command} {shlex.quote(str(path))}` and give what it holds"
            raise UnknownArchive(f"{path} is a {kind} archive, which xlexica cannot read; {way_out}")


def compression(path: Path) -> str | None:
    with path.open("rb") as file:
        magic = file.read(6)
    kinds = {b"BZh": "bz2", b"\x1f\x8b": "gz", b"\xfd7zXZ": "xz"}
    return next((kind for start, kind in kinds.items() if magic.startswith(start)), None)


def _open(path: Path, threads: int) -> IO[bytes]:
    openers: dict[str | None, Any] = {
        "bz2": lambda name: indexed_bzip2.open(name, parallelization=threads),
        "gz": igzip.open,
        "xz": lzma.open,
        None: io.FileIO,
    }
    return openers[compression(path)](str(path))

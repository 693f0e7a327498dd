"""A file's bytes, whatever it is compressed with."""

import codecs
import io
import lzma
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


def blocks(path: Path, threads: int = 1, size: int = BLOCK) -> Iterator[bytes]:
    """The file's text as UTF-8, a block at a time."""
    room = max(FREE_BYTES, MOST_EXPANSION * path.stat().st_size)
    with ExitStack() as stack:
        try:
            stream = stack.enter_context(_open(path, threads))
            block = stream.read(size).removeprefix(codecs.BOM_UTF8)
            if block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise LexicaError(f"{path} is UTF-16; save it as UTF-8")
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

"""Files as callers name them."""

import os
from collections.abc import Iterable
from pathlib import Path

from xlexica.runtime.errors import LexicaError

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def expanded(path: PathLike) -> Path:
    """With `~` read as a shell reads it. `Path.expanduser` would raise where no such user exists."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def existing(paths: Paths) -> list[Path]:
    listed = list(map(expanded, [paths] if isinstance(paths, str | os.PathLike) else paths))
    if missing := [path for path in listed if not path.exists()]:
        raise LexicaError(f"{missing[0]} does not exist")
    return listed


def write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """A failure leaves the file as it was. A device or a pipe is written directly."""
    direct = path.exists() and not path.is_file()
    scratch = path if direct else path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with scratch.open("wb") as file:
            file.writelines(pieces)
        if not direct:
            scratch.replace(path.resolve())
    except OSError as error:
        raise LexicaError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if not direct:
            scratch.unlink(missing_ok=True)


def literally(path: Path) -> str:
    """For DuckDB, to which brackets and stars in a folder's name are patterns."""
    return "".join(f"[{each}]" if each in "[*?" else each for each in str(path))

"""Files as callers name them."""

import os
from collections.abc import Iterable
from pathlib import Path

from xlexica.runtime.errors import LexicaError

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def existing(paths: Paths) -> list[Path]:
    listed = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]
    if missing := [path for path in listed if not path.exists()]:
        raise LexicaError(f"{missing[0]} does not exist")
    return listed

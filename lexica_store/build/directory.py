"""The switch between generations. A generation is never changed once CURRENT has named it.

DIR/CURRENT            the name of the generation in service
DIR/generations/NAME/  that one, and the one before it, which a server may still be reading
DIR/drafts/NAME/       a generation being made
DIR/scans/             what was read from each dump, kept so that no dump is read twice
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xlexica.runtime.errors import LexicaError

LOCK = "xlexica.lock"
OWN_NAMES = ("CURRENT", "generations", "drafts", "scans")


def current(root: Path) -> Path:
    """The folder of the generation in service. Cheap enough to call on every request."""
    try:
        name = (root / "CURRENT").read_text(encoding="utf-8", errors="replace").strip()
    except (FileNotFoundError, NotADirectoryError):
        raise LexicaError(f"{root} holds no finished build; make one with `xlexica build DUMP --out {root}`") from None
    if not name.replace("-", "").isalnum():
        raise LexicaError(f"{root / 'CURRENT'} is damaged; build again from the dumps")
    return root / "generations" / name


@contextmanager
def writing(root: Path) -> Iterator[None]:
    """Hold the folder's one writer's lock. The system frees it when its holder dies."""
    import filelock

    root.mkdir(parents=True, exist_ok=True)
    marker = root / "XLEXICA"
    if not marker.exists() and (taken := [name for name in OWN_NAMES if (root / name).exists()]):
        raise LexicaError(f"{root} holds a {taken[0]!r} that is not xlexica's; choose another folder")
    marker.touch()
    lock = filelock.FileLock(root / LOCK)
    try:
        lock.acquire(timeout=0)
    except filelock.Timeout:
        raise LexicaError(f"another build or publish is writing to {root}; wait for it to end") from None
    try:
        yield
    finally:
        lock.release()


def draft(root: Path, name: str) -> Path:
    """The folder to make a generation in, with whatever an interrupted run of the same work left there."""
    folder = root / "drafts" / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def link_tree(source: Path, target: Path) -> None:
    """Share a finished folder's files with a draft. To change one there, replace it; never write into it."""
    shutil.copytree(source, target, copy_function=link_file, dirs_exist_ok=True)


def link_file(source: str | Path, target: str | Path) -> None:
    Path(target).unlink(missing_ok=True)
    try:
        os.link(source, target)
    except OSError:  # FAT and some network file systems have no hard links
        shutil.copyfile(source, target)


def switch(root: Path, finished: Path) -> Path:
    """Put a finished draft into service, and delete all but the generation that it replaces. Needs `writing`."""
    generations = root / "generations"
    generations.mkdir(exist_ok=True)
    numbers = [int(number) for path in generations.iterdir() if (number := path.name.partition("-")[0]).isdecimal()]
    try:
        previous = current(root)
    except LexicaError:
        previous = None
    _flush(*finished.rglob("*"), finished)
    folder = finished.rename(generations / f"{max(numbers, default=0) + 1:04}-{finished.name}")
    pointer = root / "CURRENT.new"
    pointer.write_text(folder.name + "\n", encoding="utf-8")
    _flush(generations, pointer)
    pointer.replace(root / "CURRENT")
    _flush(root)
    for stale in generations.iterdir():
        if stale not in (folder, previous):
            shutil.rmtree(stale, ignore_errors=True)
    return folder


def _flush(*paths: Path) -> None:
    """After a power cut, CURRENT must not name files that never reached the disk."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

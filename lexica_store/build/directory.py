"""A build's directory, and the switch between its generations. One that CURRENT has named is never changed.

DIR/CURRENT            the name of the generation in service
DIR/generations/NAME/  that one, the one before it, and any that is still being read
DIR/drafts/NAME/       a generation being made
DIR/scans/             what was read from each dump, kept so that no dump is read twice

Users keep files of their own here too, so only folders with names of our making are ever deleted.
"""

import logging
import os
import re
import shutil
import sys
import weakref
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from xlexica.runtime.errors import LexicaError

OWN_NAMES = ("CURRENT", "generations", "drafts", "scans")
DIGEST = "[0-9a-f]{16}"
PUBLISHING = "xlexica-links"  # the draft of a publish; those of builds are named by their digest
SPENT = ".spent"
GENERATION = rf"\d{{4,}}-(?:{DIGEST}|{PUBLISHING}|links)"
PATIENCE_SECONDS = 2  # a longer wait for the lock is announced


def current(root: Path) -> Path:
    """The folder of the generation in service. Cheap enough to call on every request."""
    try:
        name = (root / "CURRENT").read_text(encoding="utf-8", errors="replace").strip()
    except (FileNotFoundError, NotADirectoryError):
        raise LexicaError(f"{root} holds no finished build; make one with `xlexica build DUMP --out {root}`") from None
    if not name.replace("-", "").isalnum():
        raise LexicaError(f"{root / 'CURRENT'} is damaged; build again from the dumps")
    return root / "generations" / name


class Lease:
    """Keeps a generation from being deleted until this object goes, or its process ends. It writes nothing."""

    def __init__(self, folder: Path) -> None:
        _refuse_windows()
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        weakref.finalize(self, os.close, descriptor)
        with suppress(OSError):  # some network file systems cannot lock
            fcntl.flock(descriptor, fcntl.LOCK_SH)


@contextmanager
def building(root: Path) -> Iterator[None]:
    """Hold the right to make a generation from the start. That can take hours, so a second build is refused."""
    import filelock

    try:
        lock = filelock.FileLock(_own(root) / "building.lock").acquire(timeout=0)
    except filelock.Timeout:
        raise LexicaError(f"another build or upgrade is running in {root}; wait for it to end") from None
    with lock:
        yield


@contextmanager
def writing(root: Path) -> Iterator[None]:
    """Wait for the right to change what is in service, or the user's decisions. Calls must not be nested.

    A build holds it only for its last step. The system frees it when its holder dies.
    """
    import filelock

    lock = filelock.FileLock(_own(root) / "xlexica.lock")
    try:
        held = lock.acquire(timeout=PATIENCE_SECONDS)
    except filelock.Timeout:
        logging.getLogger("xlexica").warning("Waiting for another command to finish writing to %s.", root)
        held = lock.acquire()
    with held:
        yield


def _own(root: Path) -> Path:
    """Mark the folder as ours, unless we would have to use a name that is taken."""
    _refuse_windows()
    root.mkdir(parents=True, exist_ok=True)
    taken = [name for name in OWN_NAMES if (root / name).exists()]
    if taken and not (root / "XLEXICA").exists() and not _holds_a_build(root):
        raise LexicaError(f"{root} holds a {taken[0]!r} that is not xlexica's; choose another folder")
    (root / "XLEXICA").touch()
    return root


def _refuse_windows() -> None:
    if sys.platform == "win32":
        raise LexicaError("Windows cannot lock and switch builds as xlexica needs; run it in WSL (`wsl --install`)")


def _holds_a_build(root: Path) -> bool:
    with suppress(LexicaError, OSError):
        return (current(root) / "manifest.json").exists()
    return False


def draft(root: Path, name: str) -> Path:
    """The folder to make a generation in, with whatever an interrupted run of the same work left there."""
    folder = root / "drafts" / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def ours(parent: Path, pattern: str, but: Collection[Path | None] = ()) -> list[Path]:
    """The folders in `parent` whose name is one that we make."""
    named = (path for path in parent.glob("*") if re.fullmatch(pattern, path.name) and path not in but)
    return [path for path in named if path.is_dir() and not path.is_symlink()]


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
    """Put a finished draft into service, and delete the generations that nobody needs. Needs `writing`."""
    generations = root / "generations"
    generations.mkdir(exist_ok=True)
    numbers = [int(path.name.partition("-")[0]) for path in ours(generations, GENERATION)]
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
    for stale in ours(generations, GENERATION, but=(folder, previous)):
        _retire(stale)
    for spent in ours(generations, GENERATION + re.escape(SPENT)):
        shutil.rmtree(spent, ignore_errors=True)
    return folder


def _retire(generation: Path) -> None:
    """Take a generation's name away, unless it is leased. Whoever leases it next then finds none of it, not a part."""
    import fcntl

    with suppress(OSError), _descriptor(generation) as descriptor:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return
        except OSError:
            pass  # where nothing can be locked, a reader has the time until the next switch but one
        generation.rename(generation.with_name(generation.name + SPENT))


def _flush(*paths: Path) -> None:
    """After a power cut, CURRENT must not name files that never reached the disk."""
    for path in paths:
        with _descriptor(path) as descriptor:
            os.fsync(descriptor)


@contextmanager
def _descriptor(path: Path) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)

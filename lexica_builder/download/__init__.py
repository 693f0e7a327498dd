"""Fetches the newest finished dumps from Wikimedia or a mirror into a cache."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import msgspec
import platformdirs
from rich.filesize import decimal

from xlexica.lexica_builder.download.client import Client, RemoteFile, Withdrawn, size_of, unfinished
from xlexica.lexica_builder.download.dumps import RemoteDump, database, newest
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.progress import progress as progress_bar

SITE = "https://dumps.wikimedia.org"
ABANDONED_SECONDS = 30 * 24 * 3600  # a build that nobody has gone on with for so long starts anew
CONNECTIONS = 2  # Wikimedia allows three a client, and used to allow two


def download(
    languages: Sequence[str],
    mirror: str | None = None,
    cache: Path | None = None,
    progress: bool = True,
    check: Callable[[int], None] | None = None,
    choice: Path | None = None,
) -> list[Path]:
    """The articles, tables and site information of each language, verified, as paths in the cache.

    `check` is called with the bytes of compressed articles before any is fetched, and may refuse by raising.
    The file `choice` records the dumps that are taken. Until the caller deletes it, they are taken again.
    """

    def say(message: str) -> None:
        if progress:
            print(message, file=sys.stderr)

    wikis = list(dict.fromkeys(database(lang) for lang in languages if lang.strip()))
    if not wikis:
        raise LexicaError("no language to download; give codes such as en,de")
    client = Client(mirror or SITE, say)
    cache = cache or Path(os.environ.get("XLEXICA_DOWNLOADS") or platformdirs.user_cache_path("xlexica") / "dumps")
    try:
        with _alone(cache, say):
            targets: dict[RemoteFile, Path] = {}
            for dump in (dumps := _chosen(client, wikis, choice, say)):
                folder = cache / dump.wiki / dump.date
                say(_describe(dump, folder))
                targets |= {file: folder / file.name for file in dump.files}
            missing = {file: target for file, target in targets.items() if not file.is_at(target)}
            _check_disk(missing, cache, say)
            if check:
                check(int(sum(file.size * dump.share for dump in dumps for file in dump.files if ".xml" in file.name)))
            if choice:
                choice.parent.mkdir(parents=True, exist_ok=True)
                choice.write_bytes(msgspec.json.encode({client.site: dumps}))
            _fetch(client, missing, progress)
    except Withdrawn:
        if choice:
            choice.unlink(missing_ok=True)
        raise
    except OSError as error:
        raise LexicaError(
            f"cannot keep downloads in {cache} ({error}); set XLEXICA_DOWNLOADS to another folder"
        ) from error
    return list(targets.values())


def _chosen(client: Client, wikis: list[str], choice: Path | None, say: Callable[[str], None]) -> list[RemoteDump]:
    """A newer dump would undo all that an unfinished build has done, so that build's dumps come first."""
    earlier: dict[str, RemoteDump] = {}
    with suppress(OSError, msgspec.DecodeError):
        if choice and time.time() - choice.stat().st_mtime < ABANDONED_SECONDS:
            by_site = msgspec.json.decode(choice.read_bytes(), type=dict[str, list[RemoteDump]])
            earlier = {dump.wiki: dump for dump in by_site.get(client.site, ()) if dump.wiki in wikis}
    if earlier:
        say(f"Going on with the dumps of the unfinished build; to take the newest, delete {choice}")
    return [earlier.get(wiki) or newest(client, wiki) for wiki in wikis]


@contextmanager
def _alone(cache: Path, say: Callable[[str], None]) -> Iterator[None]:
    """One download at a time: two would write the same files, and pass the connection limit together."""
    cache.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(cache / "download.lock")
    try:
        lock.acquire(timeout=0)
    except filelock.Timeout:
        say(f"Waiting for another download into {cache}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _describe(dump: RemoteDump, folder: Path) -> str:
    lines = [f"{dump.wiki} of {dump.date}: {decimal(sum(file.size for file in dump.files))}, kept in {folder}"]
    lines += [f"{decimal(file.size):>12}  {file.name}" for file in dump.files]
    lines += [f"  Note: {note}" for note in dump.notes]
    if others := sum(size_of(path) for path in folder.parent.glob("*/*") if path.parent != folder):
        lines.append(f"  Note: other dumps take {decimal(others)} in {folder.parent}; you may delete them")
    return "\n".join(lines)


def _arrived(file: RemoteFile, target: Path) -> int:
    return min(file.size, size_of(unfinished(target)) or size_of(target))


def _check_disk(missing: dict[RemoteFile, Path], cache: Path, say: Callable[[str], None]) -> None:
    needed = sum(file.size - _arrived(file, target) for file, target in missing.items())
    free = shutil.disk_usage(cache).free
    if needed > free:
        raise LexicaError(
            f"the download needs {decimal(needed)} of disk, but {cache} has {decimal(free)} free; "
            "make room, or set XLEXICA_DOWNLOADS to another folder"
        )
    say(
        f"The download needs {decimal(needed)} of disk; {decimal(free)} are free" if missing else "All are in the cache"
    )


def _fetch(client: Client, missing: dict[RemoteFile, Path], shown: bool) -> None:
    for target in missing.values():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.unlink(missing_ok=True)  # it failed its checksum
    total = sum(file.size for file in missing)
    with ThreadPoolExecutor(CONNECTIONS) as threads, progress_bar("Downloading", total, shown) as report:
        try:
            running = {threads.submit(client.fetch, file, target) for file, target in missing.items()}
            while running:
                ended, running = wait(running, timeout=0.25, return_when=FIRST_EXCEPTION)
                for future in ended:
                    future.result()
                report(sum(_arrived(file, target) for file, target in missing.items()))
        finally:
            client.stopped.set()  # after a failure or Ctrl-C, the other transfers end too

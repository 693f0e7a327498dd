"""HTTP as Wikimedia asks for it: a telling User-Agent, patience when told to wait, and transfers that resume."""

import hashlib
import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import requests
import urllib3

from xlexica.lexica_store.rdf import iris
from xlexica.runtime import network
from xlexica.runtime.errors import LexicaError

TIMEOUT_SECONDS = 60
FIRST_PAUSE_SECONDS = 1.0  # doubles with each failure in a row
LONGEST_PAUSE_SECONDS = 900
ATTEMPTS = 8  # in a row that bring no new byte
FIRST_CONTACT_ATTEMPTS = 3  # a site that has never answered is more likely mistyped than busy
BUSY = (408, 429, 500, 502, 503, 504)

T = TypeVar("T")


@dataclass(frozen=True)
class RemoteFile:
    path: str  # below the site's root
    size: int
    algorithm: str
    checksum: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    def is_at(self, path: Path) -> bool:
        if size_of(path) != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, self.algorithm).hexdigest() == self.checksum.lower()


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def unfinished(path: Path) -> Path:
    """Where a file grows until its checksum is verified."""
    return path.with_name(f".{path.name}.part")


class Withdrawn(LexicaError):
    """The site no longer has the file that it published."""


class _Setback(Exception):
    """A failure that another attempt may not meet."""


class Client:
    """Each call holds one connection, and none stays open after it. Threads may share a client."""

    def __init__(self, site: str, say: Callable[[str], None]) -> None:
        if not re.match(r"https?://[^/\s]", site, re.I):
            raise LexicaError("the mirror must be an http:// or https:// URL; files on disk need no --download")
        self._root = site.rstrip("/")
        self.site = re.sub(r"(?<=//)[^/]*@", "", self._root, count=1)  # for messages: without a password
        self.stopped = threading.Event()
        self._say = say
        self._answered = False
        self._not_before = 0.0
        contact = quote(os.environ.get("XLEXICA_CONTACT") or iris.BASE, safe=":/@+?=&%#; ")
        self._headers = {
            "User-Agent": f"xlexica/{version('xlexica')} ({contact}) {requests.utils.default_user_agent()}",
            "Accept-Encoding": "identity",
        }

    def text(self, path: str, absent: tuple[int, ...] = (404,)) -> str:
        """A listing or status file; empty if the site has none."""

        def attempt() -> str:
            with self._get(path, also=absent) as response:
                return response.content.decode(errors="replace") if response.ok else ""

        return self._retry(path, attempt)

    def size(self, path: str) -> int:
        def attempt() -> int:
            with self._get(path, "0-0") as response:
                size = response.headers.get("Content-Range", response.headers.get("Content-Length", ""))
            if not (total := size.rpartition("/")[2]).isdecimal():
                raise LexicaError(f"{self.site}/{path} comes without a size; try another mirror")
            return int(total)

        return self._retry(path, attempt)

    def fetch(self, file: RemoteFile, target: Path) -> None:
        """Leave the verified file at `target`."""
        part = unfinished(target)
        for _ in range(2):  # the first may have resumed a damaged start
            self._retry(file.path, lambda: self._resume(file, part), gained=lambda: size_of(part))
            if file.is_at(part):
                part.replace(target)
                return
            part.unlink(missing_ok=True)
            self._say(f"{file.name} has the wrong checksum and is discarded")
        raise Withdrawn(
            f"{self.site}/{file.path} came twice with a {file.algorithm} checksum other than the published "
            f"{file.checksum}; try again later, or another mirror"
        )

    def _resume(self, file: RemoteFile, part: Path) -> None:
        have = size_of(part)
        if have >= file.size:
            return
        with self._get(file.path, f"{have}-" if have else None, also=(416,)) as response:
            if response.status_code == 416:  # the site's copy is shorter than published: the checksum will tell
                return
            resumed = response.headers.get("Content-Range", "").startswith(f"bytes {have}-")
            with part.open("ab" if resumed else "wb") as out:
                # Not decoded: some servers label a .gz file as gzip-encoded.
                for block in response.raw.stream(1 << 16, decode_content=False):
                    out.write(block)
                    if self.stopped.is_set() or out.tell() > file.size:
                        break
        if size_of(part) < file.size:
            raise _Setback(f"it ended after {size_of(part):,} of {file.size:,} bytes")

    def _get(self, path: str, span: str | None = None, also: tuple[int, ...] = ()) -> requests.Response:
        headers = self._headers | ({"Range": f"bytes={span}"} if span else {})
        response = requests.get(f"{self._root}/{path}", headers=headers, stream=True, timeout=TIMEOUT_SECONDS)
        self._answered = True
        if response.ok or response.status_code in also:
            return response
        response.close()
        answer = f"HTTP {response.status_code}"
        if response.status_code not in BUSY:
            failure = Withdrawn if response.status_code in (404, 410) else LexicaError
            raise failure(f"{self.site}/{path} answered {answer}; try again later, or another mirror")
        with suppress(urllib3.exceptions.InvalidHeader):
            pause = urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
            if pause > LONGEST_PAUSE_SECONDS:
                raise LexicaError(
                    f"{self.site} asks for a pause of {pause / 60:.0f} minutes ({answer}); try again then"
                )
            self._not_before = max(self._not_before, time.monotonic() + pause)  # for every thread
        raise _Setback(answer)

    def _retry(self, path: str, attempt: Callable[[], T], gained: Callable[[], int] = int) -> T:
        failures, furthest, pause = 0, gained(), 0.0
        while not self.stopped.wait(max(pause, self._not_before - time.monotonic())):
            try:
                return attempt()
            except (_Setback, requests.RequestException, urllib3.exceptions.HTTPError) as error:
                failures = 1 if gained() > furthest else failures + 1
                furthest = max(furthest, gained())
                cause = network.cause(error).replace(self._root, self.site)
                if failures >= (ATTEMPTS if self._answered else FIRST_CONTACT_ATTEMPTS):
                    raise LexicaError(
                        f"could not fetch {self.site}/{path} in {failures} attempts: {cause}. "
                        "What has arrived is kept for the next run"
                    ) from error
                pause = max(FIRST_PAUSE_SECONDS * 2 ** (failures - 1), self._not_before - time.monotonic())
                self._say(f"{path}: {cause}; trying again in {pause:.0f} s")
        raise LexicaError("the download was stopped")

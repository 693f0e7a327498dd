"""A pack from a URL, by the client that downloads dumps: it resumes, retries and waits when told to."""

import hashlib
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from rich.filesize import decimal

from xlexica.lexica_builder.download.client import Client, RemoteFile, size_of, unfinished
from xlexica.packs.archive import Damaged, Reader
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.progress import progress


@dataclass(frozen=True)
class RemotePack(RemoteFile):
    """Its checksums are inside it."""

    def is_at(self, path: Path) -> bool:
        if size_of(path) != self.size:
            return False
        try:
            with path.open("rb") as file:
                return bool(Reader(path, file))
        except Damaged:
            return False


def fetch(url: str, folder: Path, say: Callable[[str], None], verbose: bool) -> Path:
    """Into `folder`, where an earlier run may have left a part. A signed URL's query changes, so it does not count."""
    address = urlsplit(url)
    client = Client(f"{address.scheme}://{address.netloc}", say)
    path = address.path.removeprefix("/") + f"?{address.query}" * bool(address.query)
    remote = RemotePack(path, client.size(path), "SHA-256", "one")
    target = folder / f"{hashlib.sha256(f'{client.site}{address.path} {remote.size}'.encode()).hexdigest()[:16]}.pack"
    folder.mkdir(parents=True, exist_ok=True)
    for other in {*folder.glob("*.pack"), *folder.glob(".*.pack.part")} - {target, unfinished(target)}:
        other.unlink()
    if remote.is_at(target):
        return target
    if (needed := remote.size - size_of(unfinished(target))) > (free := shutil.disk_usage(folder).free):
        raise LexicaError(f"the download needs {decimal(needed)} of disk in {folder}, and {decimal(free)} are free")
    with ThreadPoolExecutor(1) as thread, progress("downloading", remote.size, verbose) as report:
        try:
            transfer = thread.submit(client.fetch, remote, target)
            while wait([transfer], 0.2).not_done:
                report(size_of(unfinished(target)))
            transfer.result()
        finally:
            client.stopped.set()
    return target

"""Whether the disk has room for a build, judged before it starts."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from rich.filesize import decimal

from xlexica.lexica_builder.inputs.sources import Input
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.streams import compression

EXPANSION = {"bz2": 4.5, "xz": 5.0, "gz": 3.3, None: 1.0}
# Peak bytes on disk for a byte of XML; docs/benchmarks.md has the measurements.
INDEX_SHARE, RDF_SHARE = 0.55, 0.85
STORE_BYTES = 250  # for a triple, at the peak of loading


def xml_bytes(given: Input) -> int:
    """An estimate of the unpacked size."""
    return int(given.file.bytes * EXPANSION[compression(given.path)])


def check(folder: Path, size: float, rdf: bool, earlier: Iterable[Path] = ()) -> int:
    """Returns the bytes needed for `size` bytes of XML, less what the `earlier` folders of a resumed build hold."""
    done = sum(path.stat().st_size for own in earlier for path in own.rglob("*"))
    needed = int(size * (INDEX_SHARE + RDF_SHARE * rdf) - done)
    _require(folder, needed, "choose another --out" + (", or pass --no-rdf" if rdf else ""))
    return needed


def check_store(folder: Path, triples: int) -> None:
    """How many triples a byte of XML gives differs much between wikis, so this is asked again once they are counted."""
    _require(folder, triples * STORE_BYTES, "and the same command goes on")


def check_pack(draft: Path, size: int) -> None:
    _require(draft, size - sum(path.stat().st_size for path in draft.rglob("*")), "and the same command goes on")


def _require(folder: Path, needed: int, way_out: str) -> None:
    free = shutil.disk_usage(next(path for path in (folder, *folder.parents) if path.exists())).free
    if needed > free:
        raise LexicaError(
            f"the build needs about {decimal(needed)} of disk, and {decimal(free)} are free; free some space, {way_out}"
        )

"""From the generation in service to one file."""

import os
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np

from xlexica.annotator import stored
from xlexica.crosslinker.review import decisions
from xlexica.lexica_builder.recipe import kept_files
from xlexica.lexica_store.build import checksums
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import WIKIPEDIA_LICENCE, Manifest
from xlexica.lexica_store.index import blocked, predicted
from xlexica.packs import contents, records, tables
from xlexica.packs.archive import LABEL, Writer
from xlexica.runtime import arrays
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import PathLike, expanded
from xlexica.runtime.pool import Pool
from xlexica.runtime.progress import progress

NOTICE = "NOTICE.txt"
OPENING = "Cross-lingual lexica, packed by xlexica. To use them: xlexica unpack FILE DIR"


def pack(
    folder: PathLike, file: PathLike, *, annotate_only: bool = False, workers: int | None = None, verbose: bool = False
) -> Manifest:
    """Write the build in `folder` to one `file`, for `unpack`, and return the manifest that it holds.

    `annotate_only` leaves out what annotation, look-up and reconciliation do not need. What it gives cannot be
    queried with SPARQL, searched for missing links or upgraded.
    """
    build, path = Build.open(expanded(folder)), expanded(file)
    if path.exists() and not _is_pack(path):
        raise LexicaError(f"{path} exists and is no pack; choose another name")
    manifest = msgspec.structs.replace(build.manifest, dumps=[], counts=dict(build.manifest.counts))
    manifest.counts.pop("triples", None)
    if annotate_only:
        manifest.annotate_only, manifest.rdf, manifest.page_links = True, False, False
    checksums.check(build.folder, whole=True)  # new checksums must not vouch for old damage
    # What `unpack` would refuse, the maker should learn now.
    records.manifest(described := msgspec.json.format(msgspec.json.encode(manifest)))
    contents.check(build.folder, manifest)
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with Pool(workers) as pool, zipfile.ZipFile(unfinished, "w") as archive:
            writer = Writer(archive, pool)
            writer.plain(NOTICE, "".join(f"{line}\n" for line in (OPENING, *terms(manifest))).encode())
            writer.plain("manifest.json", described)
            _write_arrays(writer, build, verbose)
            _write_records(writer, build)
            if not manifest.annotate_only:
                _write_sources(writer, build, verbose)
            writer.finish(_derived_bytes(build))
        unfinished.replace(path)
    except OSError as error:
        raise LexicaError(f"cannot pack {folder} into {path}: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            unfinished.unlink()
    return manifest


def _is_pack(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return LABEL in archive.namelist()
    return path.is_file() and not path.stat().st_size


def terms(manifest: Manifest) -> Iterator[str]:
    """Whose work the build holds, and under what licence."""
    for lang, wiki in (each for each in manifest.wikis.items() if not each[1].is_list):
        licence = f"by its editors, under {' '.join(WIKIPEDIA_LICENCE)}" if wiki.wikipedia else "on its owner's terms"
        yield f"{lang}: {wiki.name} ({wiki.page_url}), dump of {wiki.dump_date or 'unknown date'}, {licence}"
    if names := [file.name for files in manifest.recipe.values() for file in files]:
        yield f"It holds what is in {', '.join(names)}, under the terms of those files."


def _write_arrays(writer: Writer, build: Build, verbose: bool) -> None:
    columns = {name: arrays.load(build.folder / f"{name}.npy") for name in contents.shipped(build.manifest)}
    with progress("packing", sum(values.nbytes for values in columns.values()), verbose) as report:
        for name in list(columns):
            writer.array(name, columns.pop(name))
            report(writer.bytes)


def _derived_bytes(build: Build) -> int:
    paths = (path for part in ("index", "models") for path in (build.folder / part).rglob("*.npy"))
    return sum(path.stat().st_size for path in paths if contents.is_derived(path.relative_to(build.folder).as_posix()))


def _write_records(writer: Writer, build: Build) -> None:
    names = [f"index/{blocked.FILE}", *(f"models/{lang}/{name}" for lang in build.languages for name in stored.RECORDS)]
    for name in names:
        writer.content(name, (build.folder / name).read_bytes())
    for name, links in zip(predicted.FILES, predicted.read(build.predicted), strict=True):
        writer.content(f"predicted/{name}", msgspec.json.Encoder().encode_lines(links))
    writer.content("decisions.json", msgspec.json.encode(decisions.kept(build.root)))  # without the user's notes


def _write_sources(writer: Writer, build: Build, verbose: bool) -> None:
    """What an upgrade derives the rest from."""
    for path in dict.fromkeys(given.path for files in kept_files(build).values() for given in files):
        content = np.memmap(path, mode="r") if path.stat().st_size else np.empty(0, np.uint8)
        writer.array(path.relative_to(build.folder).as_posix(), content)
    for lang in build.languages:
        tables.write(writer, build.corpus(lang), lang, verbose)

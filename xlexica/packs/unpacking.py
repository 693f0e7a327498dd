"""From a pack to a generation in service. Nothing reads an array before it has been checked."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from xlexica import deriving
from xlexica.annotator import stored
from xlexica.crosslinker.review import decisions, publishing
from xlexica.crosslinker.review.decisions import Decision
from xlexica.crosslinker.review.selection import select
from xlexica.crosslinking import check_review
from xlexica.lexica_builder import disk
from xlexica.lexica_builder.draft import Draft, digest
from xlexica.lexica_builder.inputs.sources import Input
from xlexica.lexica_builder.rdf.making import making_rdf
from xlexica.lexica_builder.recipe import KINDS, kept_files
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.index import blocked, predicted
from xlexica.lexica_store.index.predicted import Published
from xlexica.packs import contents, records, tables
from xlexica.packs.archive import Reader
from xlexica.packs.contents import Sizes
from xlexica.packs.fetching import fetch
from xlexica.packs.packing import terms
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import PathLike, existing, expanded
from xlexica.runtime.pool import Pool
from xlexica.runtime.progress import progress


def unpack(
    source: PathLike,
    folder: PathLike,
    *,
    rdf: bool = True,
    replace: bool = False,
    workers: int | None = None,
    memory: str | int | None = None,
    verbose: bool = False,
) -> Manifest:
    """Check the pack at `source`, a file or a URL, and put it into service in `folder`. An interrupted call resumes.

    If the packed build had RDF, that is made again, unless `rdf` is false. A build that is in `folder` already gives
    way only with `replace`. Raises LexicaError for a pack that is damaged or unsafe; what was in service then stays.
    """
    say, root = deriving.speaker(verbose), expanded(folder).absolute()
    is_url = isinstance(source, str) and bool(re.match("(?i)https?://", source))
    if not is_url and not existing(source)[0].is_file():
        raise LexicaError(f"{source} is not a file; `xlexica pack` makes one of a build")
    with (
        deriving.named_failures(root, memory),
        Pool(workers, memory, show_progress=verbose) as pool,
        directory.building(root),
    ):
        if (root / "CURRENT").exists() and not replace:
            raise LexicaError(f"{root} holds a build already; choose another folder, or pass --replace")
        check_review(root, deriving.previous_build(root, say))
        path = fetch(str(source), root / "drafts", say, verbose) if is_url else expanded(source)
        with path.open("rb") as file, _refusing(path):
            pack = Reader(path, file)
            manifest, review = _manifest(pack, rdf), _review(pack)
            draft = Draft(root, digest(deriving.code(), pack.digest, manifest.rdf))
            disk.check_pack(draft.folder, pack.label.bytes + pack.label.derived_bytes)
            _extract(pack, manifest, draft, pool)
        for line in terms(manifest):
            say(line)
        draft.once("derived", type(None), partial(contents.derive, Build(draft.folder), pool))
        if manifest.rdf:
            with making_rdf(draft, Build(draft.folder), pool):
                pass  # a build trains meanwhile
        manifest = _switch(draft, *review, say)
        if is_url:
            path.unlink()
        return manifest


@contextmanager
def _refusing(name: object) -> Iterator[None]:
    try:
        yield
    except LexicaError as error:
        raise type(error)(f"cannot unpack {name}: {error}") from error


def _manifest(pack: Reader, rdf: bool) -> Manifest:
    """As it is before links are published."""
    manifest = records.manifest(pack.plain("manifest.json"))
    manifest.id = manifest.id.partition("-")[0]
    manifest.rdf &= rdf and not manifest.annotate_only
    manifest.page_links &= manifest.rdf
    return manifest


def _review(pack: Reader) -> tuple[Published, list[Decision]]:
    names = [f"predicted/{name}" for name in predicted.FILES]
    links = Published(*(records.links(name, pack.content(name)) for name in names))
    return links, records.decisions(pack.content("decisions.json"))


def _extract(pack: Reader, manifest: Manifest, draft: Draft, pool: Pool) -> None:
    try:
        sizes = draft.once("index", dict[str, Sizes], partial(_copy_index, pack, manifest, draft.folder, pool))
        if not manifest.annotate_only:
            draft.once("recipe", type(None), partial(_copy_recipe, pack, Build(draft.folder)))
            for lang in manifest.wikis:
                copy = partial(tables.read, pack, draft.folder, lang, sizes[lang], pool.show_progress)
                draft.once(f"{lang}-tables", type(None), copy)
    except LexicaError:
        shutil.rmtree(draft.folder)
        raise


def _copy_index(pack: Reader, manifest: Manifest, folder: Path, pool: Pool) -> dict[str, Sizes]:
    """With the models."""
    shipped = contents.shipped(manifest)
    with progress("unpacking", len(shipped), pool.show_progress) as report:
        for done, (name, bounds) in enumerate(shipped.items()):
            pack.copy_array(name, bounds.dtype, folder)
            report(done)
    sizes = contents.check(folder, manifest)
    blocked.write(folder / "index", records.blocked(pack.content(f"index/{blocked.FILE}"), manifest))
    for lang in manifest.wikis:
        for file in stored.RECORDS:
            name = f"models/{lang}/{file}"
            records.read(name, content := pack.content(name), *records.MODELS[file])
            (folder / name).write_bytes(content)
    manifest.write(folder)
    return sizes


def _copy_recipe(pack: Reader, build: Build) -> None:
    """These files are read only by the next build or upgrade, which distrusts them as it does any user's."""
    listed = {given.path: given.file for files in kept_files(build).values() for given in files}
    for path, file in listed.items():
        pack.copy_file(name := path.relative_to(build.folder).as_posix(), path)
        if Input.of(path).file != file:
            raise LexicaError(f"{name} is not the file that the manifest names")


def _switch(draft: Draft, offered: Published, decided: list[Decision], say: deriving.Say) -> Manifest:
    """The folder's own decisions go before the pack's, and its links stay for pairs that the pack has none of."""
    build = Build(draft.folder)
    with directory.writing(draft.root):
        if previous := deriving.previous_build(draft.root, lambda line: None):
            pairs = {link.languages for link in offered.every}
            own = predicted.read(previous.predicted).where(lambda link: link.languages not in pairs)
            offered = Published(*(theirs + ours for theirs, ours in zip(offered, own, strict=True)))
            for kind, files in previous.manifest.recipe.items():
                if files != build.manifest.recipe.get(kind):
                    say(f"Dropping the {KINDS[kind]} of the previous build ({', '.join(file.name for file in files)}).")
        ours = decisions.latest(build, decisions.kept(draft.root))
        new = [each for ends, each in decisions.latest(build, decided).items() if ends not in ours]
        publishing.install(build, select(build, offered, [*new, *ours.values()]))
        if new:
            decisions.add(draft.root, new)
        draft.seal()
        return Manifest.read(directory.switch(draft.root, draft.folder))

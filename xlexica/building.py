"""One command from dumps to a generation in service."""

import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import PathLike, Paths, existing
from xlexica.runtime.pool import DEFAULT_MEMORY, Pool


def build(
    dumps: Paths,
    out: PathLike,
    *,
    download: str | Sequence[str] = (),
    mirror: str | None = None,
    lang: str | None = None,
    partial: bool = False,
    rdf: bool = True,
    page_links: bool | None = None,
    same_as: Paths = (),
    aliases: Paths = (),
    block: Paths = (),
    base_iri: str = iris.BASE,
    workers: int | None = None,
    memory: str | int = DEFAULT_MEMORY,
    scheduler: str | None = None,
    verbose: bool = False,
) -> Manifest:
    """Build the lexica of `dumps` (files or folders) in `out`, and put them into service there.

    The options are those of `xlexica build`. Raises LexicaError for bad input; what was in service then stays.
    """
    say: Callable[[str], None] = (lambda line: print(line, file=sys.stderr)) if verbose else (lambda line: None)
    if not re.fullmatch(r"https?://[^\s<>\"{}|\\^`#?%/]+/([^\s<>\"{}|\\^`#?%]*/)?", base_iri):
        raise LexicaError(f"the base IRI {base_iri!r} must be an http(s) address that ends in a slash")
    lists = [existing(files) for files in (same_as, aliases, block)]
    root, paths = Path(out).absolute(), existing(dumps)
    with _named_failures(root, memory), Pool(workers, memory, scheduler, show_progress=verbose) as pool:
        from xlexica.lexica_builder.draft import Draft, Options
        from xlexica.lexica_builder.inputs.sources import find_sources

        options = Options(partial, rdf, page_links, base_iri, *lists)
        if download:
            paths += _download(download, mirror, root, rdf, verbose)
        sources = find_sources(paths, lang, say)
        with directory.writing(root):
            draft = Draft(root, sources, options, pool)
            made = draft.make_index()
            with draft.making_rdf(made) if rdf else nullcontext():
                draft.once("models", type(None), lambda: _train(made, pool))
            for line in _carry_over(root, made):
                say(line)
            draft.finish()
            return Manifest.read(directory.switch(root, draft.folder))


@contextmanager
def _named_failures(root: Path, memory: str | int) -> Iterator[None]:
    import duckdb

    try:
        yield
    except duckdb.OutOfMemoryException as error:
        raise LexicaError(f"the build does not fit into --memory {memory}; give it more, and it goes on") from error
    except (OSError, duckdb.IOException) as error:
        if re.search(r"No space left|\d+ requested and \d+ written", str(error)):  # the latter is numpy's wording
            raise LexicaError(f"the disk of {root} is full; free some space, and the same command goes on") from error
        raise LexicaError(str(error)) from error


def _download(languages: str | Sequence[str], mirror: str | None, root: Path, rdf: bool, verbose: bool) -> list[Path]:
    from xlexica.lexica_builder import disk
    from xlexica.lexica_builder.download import download

    def check(packed: int) -> None:
        needed = disk.check(root, packed * disk.EXPANSION["bz2"], rdf, [root / "drafts", root / "scans"])
        if verbose:
            print(f"The build needs about {max(needed, 0) / 1e9:.1f} GB of disk in {root}.", file=sys.stderr)

    with directory.writing(root):
        pass  # an unusable folder should fail before the download, not after
    return download(
        languages.split(",") if isinstance(languages, str) else languages, mirror, progress=verbose, check=check
    )


def _train(made: Build, pool: Pool) -> None:
    from xlexica.annotator.training import train

    shutil.rmtree(made.models, ignore_errors=True)
    made.models.mkdir()
    train(made, pool)


def _carry_over(root: Path, made: Build) -> list[str]:
    """Keep the published links of the generation in service, and say what became of them."""
    from xlexica.crosslinking import carry_over

    if not (root / "CURRENT").exists():
        return []
    try:
        previous = Build(directory.current(root))  # its links may be whole even where its index is not
    except LexicaError as error:
        return [f"Published links of the previous build, if any, are not carried over: {error}."]
    return carry_over(previous, Build(made.folder))

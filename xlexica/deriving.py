"""The end of every build and upgrade: from a draft's index and tables to a generation in service."""

import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Manifest, NewerFormat
from xlexica.runtime import fingerprints
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

if TYPE_CHECKING:
    from xlexica.lexica_builder.draft import Draft

Say = Callable[[str], None]
DECIDING = ("annotator", "lexica_builder", "lexica_store", "runtime")  # the packages that decide what a build holds


def speaker(verbose: bool) -> Say:
    return (lambda line: print(line, file=sys.stderr)) if verbose else (lambda line: None)


def code() -> str:
    """A digest of the builder and of the training. Work left by another version is not taken up."""
    return fingerprints.of_folders(*DECIDING)


def sharing_compilation(pool: Pool) -> AbstractContextManager[object]:
    from xlexica import precompiling
    from xlexica.runtime.jit import when_compiling

    return when_compiling(precompiling.start) if pool.workers > 1 else nullcontext()


def previous_build(root: Path, say: Say) -> Build | None:
    """What is in service. Its recipe and links may be whole even where its index is not, so nothing is checked."""
    if not (root / "CURRENT").exists():
        return None
    try:
        return Build.in_service(root)
    except NewerFormat:
        raise
    except LexicaError as error:
        say(f"The lists and published links of the previous build, if any, cannot be kept: {error}.")
        return None


def complete(draft: "Draft", pool: Pool, say: Say) -> Manifest:
    """Derive types, names, models and RDF, take over the published links, and switch. Needs `directory.building`."""
    from xlexica.crosslinking import carry_over
    from xlexica.lexica_builder.rdf.making import making_rdf
    from xlexica.lexica_builder.stages import names
    from xlexica.lexica_builder.types.assigning import assign_types

    made = Build(draft.folder)
    draft.once("types", type(None), lambda: assign_types(made, draft.work / "types", pool))
    made.manifest.names = draft.once("names", dict[str, int], lambda: names.run(made, pool))
    made.manifest.write(draft.folder)
    with making_rdf(draft, made, pool) if made.manifest.rdf else nullcontext():
        draft.once("models", type(None), lambda: _train(made, pool))
    # Links may have been published meanwhile, so the previous generation is looked at only now.
    with directory.writing(draft.root):
        if previous := previous_build(draft.root, lambda line: None):
            for line in carry_over(previous, Build(draft.folder)):
                say(line)
        draft.seal()
        return Manifest.read(directory.switch(draft.root, draft.folder))


def _train(made: Build, pool: Pool) -> None:
    from xlexica.annotator.training import train

    shutil.rmtree(made.models, ignore_errors=True)
    made.models.mkdir()
    train(made, pool)


@contextmanager
def named_failures(root: Path, memory: str | int | None) -> Iterator[None]:
    import duckdb

    try:
        yield
    except duckdb.OutOfMemoryException as error:
        budget = memory or "half of this machine's memory"
        raise LexicaError(f"the build does not fit into {budget}; give more --memory, and it goes on") from error
    except (OSError, duckdb.IOException) as error:
        if re.search(r"No space left|\d+ requested and \d+ written", str(error)):  # the latter is numpy's wording
            raise LexicaError(f"the disk of {root} is full; free some space, and the same command goes on") from error
        raise LexicaError(str(error)) from error

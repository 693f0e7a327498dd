"""Bringing a build of an older version to this one, from its generation alone."""

import datetime
import tempfile
from pathlib import Path

import msgspec

from xlexica import deriving
from xlexica.lexica_store.build import checksums, directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import FORMAT, Manifest
from xlexica.runtime.paths import PathLike, expanded
from xlexica.runtime.pool import Pool


def upgrade(
    folder: PathLike, *, workers: int | None = None, memory: str | int | None = None, verbose: bool = False
) -> Manifest:
    """Derive the build's models and RDF again, and put the result into service as a new generation.

    It needs no dump. IRIs, counts, published links, decisions, aliases, the block list and link sets stay.
    """
    say, root = deriving.speaker(verbose), expanded(folder).absolute()
    directory.current(root)  # a folder without a build is left as it is
    with deriving.named_failures(root, memory), directory.building(root):
        old = Build.in_service(root)
        if old.manifest.code == deriving.code():
            say(f"{root} is up to date.")
            return old.manifest
        old.require_whole()
        from xlexica.crosslinking import check_review
        from xlexica.lexica_builder import migrations
        from xlexica.lexica_builder.draft import Draft, digest
        from xlexica.lexica_builder.recipe import Recipe

        check_review(root, old)
        checksums.check(old.folder, whole=True, part="index")  # new checksums must not vouch for old damage
        with (
            Pool(workers, memory, show_progress=verbose) as pool,
            tempfile.TemporaryDirectory() as scratch,
            deriving.sharing_compilation(pool),
        ):
            recipe = Recipe({}, migrations.recipe_files(old, Path(scratch)), old.manifest.base_iri)
            draft = Draft(root, digest(deriving.code(), old.manifest.id.partition("-")[0]))

            def take_over() -> list[str]:
                for part in ("index", "tables"):
                    directory.link_tree(old.folder / part, draft.folder / part)
                now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
                changes = {"format": FORMAT, "id": draft.id, "code": deriving.code(), "created": now, "dumps": []}
                msgspec.structs.replace(old.manifest, recipe=recipe.listed, **changes).write(draft.folder)
                return recipe.store(Build(draft.folder))

            for line in (*recipe.changes(old.manifest), *draft.once("index", list[str], take_over)):
                say(line)
            return deriving.complete(draft, pool, say)

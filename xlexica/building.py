"""One command from dumps to a generation in service."""

import logging
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from xlexica import deriving
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import PathLike, Paths, existing, expanded
from xlexica.runtime.pool import DEFAULT_MEMORY, Pool

if TYPE_CHECKING:
    from xlexica.lexica_builder.inputs.sources import SourceWiki

CHOSEN_DUMPS = "drafts/download.json"  # what an unfinished build has downloaded


def build(
    dumps: Paths,
    out: PathLike,
    *,
    download: str | Sequence[str] = (),
    mirror: str | None = None,
    lang: str | None = None,
    partial: bool = False,
    namespaces: str | Sequence[str] | None = None,
    rdf: bool = True,
    page_links: bool | None = None,
    same_as: Paths | None = None,
    aliases: Paths | None = None,
    block: Paths | None = None,
    types: Paths | None = None,
    entities: Paths | None = None,
    base_iri: str | None = None,
    workers: int | None = None,
    memory: str | int = DEFAULT_MEMORY,
    scheduler: str | None = None,
    verbose: bool = False,
) -> Manifest:
    """Build the lexica of `dumps` (files or folders) in `out`, and put them into service there.

    The options are those of `xlexica build`. Raises LexicaError for bad input; what was in service then stays.
    `namespaces`, `same_as`, `aliases`, `block`, `types`, `entities` and `base_iri` default to those of the build in
    `out`. Pass `[]` to drop one. With `entities`, `dumps` may be empty.
    """
    say, root, paths = deriving.speaker(verbose), expanded(out).absolute(), existing(dumps)
    lists = {"same_as": same_as, "aliases": aliases, "block": block, "types": types, "entities": entities}
    given = {kind: existing(files) for kind, files in lists.items() if files is not None}
    with (
        deriving.named_failures(root, memory),
        Pool(workers, memory, scheduler, show_progress=verbose) as pool,
        directory.building(root),
        tempfile.TemporaryDirectory() as scratch,
        deriving.sharing_compilation(pool),
    ):
        from xlexica.crosslinking import check_review
        from xlexica.lexica_builder import migrations
        from xlexica.lexica_builder.indexing import Indexer, Scope
        from xlexica.lexica_builder.inputs import entity_lists
        from xlexica.lexica_builder.inputs.sources import find_sources, with_lists
        from xlexica.lexica_builder.recipe import Recipe
        from xlexica.lexica_builder.wikitext.titles import TitleRules

        previous = deriving.previous_build(root, say)
        check_review(root, previous)
        try:
            kept = migrations.recipe_files(previous, Path(scratch)) if previous else {}
        except LexicaError as error:
            kept = {}
            say(f"The lists of the previous build, if any, cannot be kept: {error}.")
        kept_iri = previous.manifest.base_iri if previous else iris.BASE
        recipe = Recipe(given, kept, kept_iri if base_iri is None else base_iri)
        if download:
            paths += _download(download, mirror, root, rdf, pool.memory, verbose)
        if namespaces is None:
            namespaces = (
                [name for wiki in previous.manifest.wikis.values() for name in wiki.namespaces] if previous else []
            )
        namespaces = [namespaces] if isinstance(namespaces, str) else namespaces
        sources = find_sources(paths, lang, say, namespaces) if paths or not given.get("entities") else {}
        sources = with_lists(sources, entity_lists.languages(recipe.entities, lang, list(sources)), recipe.base_iri)
        recipe.check_languages(list(sources))
        if previous:
            for line in (*recipe.changes(previous.manifest), *_going(previous.manifest, list(sources), rdf)):
                say(line)

        indexer = Indexer(root, sources, recipe, Scope(partial, rdf, page_links), deriving.code(), pool)
        indexer.make_index()
        for line in (*_lacking(source for source in sources.values() if source.dumps), *indexer.notes):
            logging.getLogger("xlexica").warning(line)
        titles = {lang: TitleRules(source.edition).article for lang, source in sources.items()}
        for line in recipe.store(Build(indexer.draft.folder), titles):
            say(line)
        manifest = deriving.complete(indexer.draft, pool, say)
        indexer.drop_other_scans()
        (root / CHOSEN_DUMPS).unlink(missing_ok=True)
        return manifest


def _lacking(sources: Iterable["SourceWiki"]) -> Iterator[str]:
    for source in sources:
        wiki = source.wiki
        if not wiki.counts["links"]:
            yield f"No link of {wiki.lang} leads to an article. If its dump is only part of the wiki, pass --partial."
        if wiki.lacks_language_links and "langlinks" not in dict(source.tables):
            yield (
                f"{wiki.lang} has next to no language links, so it gives no titles in other languages. "
                "Wikipedia keeps them outside the text: add the dump's langlinks.sql.gz."
            )


def _going(previous: Manifest, languages: Sequence[str], rdf: bool) -> Iterator[str]:
    if absent := [lang for lang in previous.wikis if lang not in languages]:
        yield f"Dropping {', '.join(absent)}, whose dumps were not given."
    if previous.rdf and not rdf:
        yield "Dropping the RDF, and SPARQL with it."


def _download(
    languages: str | Sequence[str], mirror: str | None, root: Path, rdf: bool, budget: int, verbose: bool
) -> list[Path]:
    from xlexica.lexica_builder import disk, memory
    from xlexica.lexica_builder.download import download

    def check(packed: int) -> None:
        memory.check(packed // memory.PACKED_ARTICLE, budget)
        needed = disk.check(root, packed * disk.EXPANSION["bz2"], rdf, [root / "drafts", root / "scans"])
        if verbose and needed > 0:
            print(f"The build needs about {needed / 1e9:.1f} GB of disk in {root}.", file=sys.stderr)

    return download(
        languages.split(",") if isinstance(languages, str) else languages,
        mirror,
        progress=verbose,
        check=check,
        choice=root / CHOSEN_DUMPS,
    )

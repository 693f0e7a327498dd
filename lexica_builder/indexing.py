"""Runs the stages that make a draft's tables and index from the dumps."""

import datetime
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from xlexica.lexica_builder import disk
from xlexica.lexica_builder.draft import Draft, digest
from xlexica.lexica_builder.inputs.sources import SourceWiki
from xlexica.lexica_builder.job import Counts, Job
from xlexica.lexica_builder.recipe import Recipe
from xlexica.lexica_builder.stages import articles, entities, graph, occurrences, scan, senses
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.runtime import fingerprints
from xlexica.runtime.pool import Pool

MOST_PAGE_LINKS = 20_000_000  # they double a large store, so beyond this they are left out unless asked for
SMALL_BYTES = 100 << 20  # threads read this much XML sooner than processes, which must start first
Result = TypeVar("Result")


@dataclass(frozen=True)
class Scope:
    """What counts as an article, and what the RDF holds."""

    partial: bool = False
    rdf: bool = True
    page_links: bool | None = None


class Indexer:
    def __init__(
        self, root: Path, sources: dict[str, SourceWiki], recipe: Recipe, scope: Scope, code: str, pool: Pool
    ) -> None:
        self.root, self.recipe, self.scope, self.code, self.pool = root, recipe, scope, code, pool
        groups = [source.inputs for source in sources.values()] + list(recipe.files.values())
        self.inputs = [given.file for group in groups for given in group]
        contents = [[given.file.sha256 for given in group] for group in groups]
        wikis = [source.wiki for source in sources.values()]
        self.draft = Draft(root, digest(code, contents, wikis, scope, recipe.base_iri))
        scanner = fingerprints.of_logic(scan.__name__)
        scans = {
            given.file.sha256: root / "scans" / f"{lang}-{digest(scanner, given.file.sha256, source.edition)}"
            for lang, source in sources.items()
            for _, given in source.scanned
        }
        lists = recipe.files["same_as"], recipe.aliases, recipe.blocked
        self.job = Job(self.draft.folder, sources, scans, scope.partial, *lists, pool.workers, pool.memory)

    def make_index(self) -> None:
        job, pool, once = self.job, self.pool, self.draft.once
        size = sum(disk.xml_bytes(dump) for source in job.sources.values() for dump in source.dumps)
        disk.check(self.root, size, self.scope.rdf, [job.folder, *job.scans.values()])
        for lang in job.sources:
            self._scan(lang)
        pool.release()
        found = self._per_wiki("articles", articles.run)
        named = self._per_wiki("senses", senses.run)
        for lang, source in job.sources.items():
            counts = found[lang] | named[lang]
            counts |= once(f"{lang}-occurrences", Counts, partial(occurrences.run, job, lang, pool))
            if (last_edit := counts.pop("last_edit")) and not source.wiki.dump_date:
                source.wiki.dump_date = datetime.date.fromordinal(last_edit).isoformat()
            source.wiki.counts = counts
        joined = once("entities", entities.Summary, lambda: self._alone("entities", entities.run))
        edges = once("graph", int, lambda: self._alone("link graph", partial(graph.run, entities=joined.entities)))
        for lang, source in job.sources.items():
            source.wiki.counts["language_links"] = joined.language_links[lang]
        page_links = edges <= MOST_PAGE_LINKS if self.scope.page_links is None else self.scope.page_links
        Manifest(
            id=self.draft.id,
            code=self.code,
            created=datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
            wikis={lang: source.wiki for lang, source in job.sources.items()},
            output_languages=joined.output_languages,
            knowledge_bases=joined.knowledge_bases,
            inputs=self.inputs,
            recipe=self.recipe.listed,
            base_iri=self.recipe.base_iri,
            partial=job.partial,
            rdf=self.scope.rdf,
            page_links=page_links and self.scope.rdf,
            counts={"entities": joined.entities, "page_links": edges},
        ).write(job.folder)

    def drop_other_scans(self) -> None:
        for folder in directory.ours(
            self.root / "scans", f"[a-z-]+-{directory.DIGEST}", but=[*self.job.scans.values()]
        ):
            shutil.rmtree(folder)

    def _scan(self, lang: str) -> None:
        source = self.job.sources[lang]
        size = sum(disk.xml_bytes(given) for given in source.inputs)
        chunks = self._unscanned(source)
        self.pool.run(scan.run, chunks, f"{lang}: reading", size < SMALL_BYTES, total=scan.expected_chunks(size))
        for folder in (self.job.scans[given.file.sha256] for _, given in source.scanned):
            (folder / "done").write_text(_size_of_scan(folder), encoding="utf-8")

    def _unscanned(self, source: SourceWiki) -> Iterator[scan.Chunk]:
        for table, given in source.scanned:
            folder = self.job.scans[given.file.sha256]
            if (folder / "done").exists():
                if (folder / "done").read_text(encoding="utf-8") == _size_of_scan(folder):
                    continue
                shutil.rmtree(folder)  # damaged since
            folder.mkdir(parents=True, exist_ok=True)
            for leftover in folder.glob("unfinished-*"):
                shutil.rmtree(leftover)
            yield from scan.chunks(given.path, bool(table), source.edition, folder, self.pool.workers)

    def _per_wiki(self, name: str, stage: Callable[[Job, str], Counts]) -> dict[str, Counts]:
        """One wiki after the other, since each may use the whole memory budget."""

        def run(lang: str) -> Counts:
            return self._alone(f"{lang}: {name}", partial(stage, lang=lang))  # type: ignore[call-arg]

        return {lang: self.draft.once(f"{lang}-{name}", Counts, partial(run, lang)) for lang in self.job.sources}

    def _alone(self, label: str, stage: Callable[[Job], Result]) -> Result:
        return self.pool.run(stage, [self.job], label)[0]


def _size_of_scan(folder: Path) -> str:
    return str(sum(path.stat().st_size for path in folder.glob("*/*.parquet")))

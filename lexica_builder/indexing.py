"""Runs the stages that make a draft's tables and index from the dumps."""

import datetime
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from xlexica.lexica_builder import disk, memory
from xlexica.lexica_builder.draft import Draft, digest
from xlexica.lexica_builder.inputs.sources import SourceWiki
from xlexica.lexica_builder.job import Job, Statistics
from xlexica.lexica_builder.recipe import Recipe
from xlexica.lexica_builder.stages import anchors, articles, entities, graph, occurrences, own, scan, senses
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.runtime import fingerprints
from xlexica.runtime.pool import WORKER_MEMORY, Pool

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
            (lang, given.file.sha256): root / "scans" / f"{lang}-{digest(scanner, given.file.sha256, source.edition)}"
            for lang, source in sources.items()
            for _, given in source.scanned
        }
        lists = recipe.files["same_as"], recipe.aliases, recipe.blocked
        self.job = Job(self.draft.folder, sources, scans, scope.partial, *lists, pool.workers, pool.memory)
        self.notes: list[str] = []  # for the user
        self.sizes = {lang: sum(map(disk.xml_bytes, source.dumps)) for lang, source in sources.items()}

    def make_index(self) -> None:
        job, pool, once = self.job, self.pool, self.draft.once
        size = sum(self.sizes.values())
        disk.check(self.root, size, self.scope.rdf, [job.folder, *job.scans.values()])
        for lang in job.sources:
            self._scan(lang, threads=size < SMALL_BYTES)
        pool.release()
        memory.check(sum(scan.articles(chunk) for lang in job.sources for chunk in job.chunks(lang)), pool.memory)
        found = self._per_wiki("articles", articles.run, [lang for lang in job.sources if job.sources[lang].dumps])
        if self.recipe.entities:
            place = partial(own.run, own=self.recipe.entities)
            self.notes = once("own", list[str], lambda: self._run("your entities", place, job))
            gaining = once(
                "gaining", list[str], lambda: [lang for lang in job.sources if any(job.own_pages(lang).iterdir())]
            )
            found |= self._per_wiki("articles and yours", articles.run, gaining)
        for lang in job.sources:
            once(f"{lang}-anchors", type(None), partial(anchors.run, job, lang, pool))
        named = self._per_wiki("senses", senses.run, list(job.sources))
        for lang, source in job.sources.items():
            counts = found[lang] | named[lang]
            counts |= once(f"{lang}-occurrences", Statistics, partial(occurrences.run, job, lang, pool))
            if (last_edit := counts.pop("last_edit")) and not source.wiki.dump_date:
                source.wiki.dump_date = datetime.date.fromordinal(last_edit).isoformat()
            source.wiki.counts = counts
        joined = once("entities", entities.Summary, lambda: self._run("entities", entities.run, job))
        edges = once("graph", int, lambda: self._run("link graph", partial(graph.run, entities=joined.entities), job))
        shutil.rmtree(job.work(""), ignore_errors=True)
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

    def _scan(self, lang: str, threads: bool) -> None:
        source = self.job.sources[lang]
        expected = sum(scan.expected_chunks(disk.xml_bytes(given)) for _, given in source.scanned)
        self.pool.run(scan.run, self._unscanned(source), f"{lang}: reading", threads, total=expected)
        for folder in (self.job.scans[source.wiki.lang, given.file.sha256] for _, given in source.scanned):
            (folder / "done").write_text(_size_of_scan(folder), encoding="utf-8")

    def _unscanned(self, source: SourceWiki) -> Iterator[scan.Chunk]:
        for table, given in source.scanned:
            folder = self.job.scans[source.wiki.lang, given.file.sha256]
            if (folder / "done").exists():
                if (folder / "done").read_text(encoding="utf-8") == _size_of_scan(folder):
                    continue
                shutil.rmtree(folder)  # damaged since
            folder.mkdir(parents=True, exist_ok=True)
            for leftover in folder.glob("unfinished-*"):
                shutil.rmtree(leftover)
            yield from scan.chunks(given.path, bool(table), source.edition, folder, self.pool.workers)

    def _per_wiki(self, name: str, stage: Callable[..., Statistics], languages: list[str]) -> dict[str, Statistics]:
        """Small wikis go side by side and share the budget. A large one has it all, and keeps all workers busy."""

        def run(job: Job, lang: str) -> Statistics:
            work = partial(self._run, f"{lang}: {name}", partial(stage, lang=lang), job)
            return self.draft.once(f"{lang}-{name}", Statistics, work)

        job = self.job
        small = [lang for lang in languages if self.sizes[lang] < job.memory // job.workers]
        abreast = max(1, min(len(small), job.workers, job.memory // WORKER_MEMORY))
        share = replace(job, workers=job.workers // abreast, memory=job.memory // abreast)
        with Pool(abreast) as threads:
            results = dict(zip(small, threads.run(partial(run, share), small, threads=True), strict=True))
        return {lang: results.get(lang) or run(job, lang) for lang in languages}

    def _run(self, label: str, stage: Callable[[Job], Result], job: Job) -> Result:
        """A stage that is one task. Its memory is given back before and after."""
        self.pool.release()
        result = self.pool.run(stage, [job], label)[0]
        self.pool.release()
        return result


def _size_of_scan(folder: Path) -> str:
    return str(sum(path.stat().st_size for path in folder.glob("*/*.parquet")))

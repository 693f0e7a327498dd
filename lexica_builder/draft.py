"""A generation in the making: runs the builder's stages, and skips those that an interrupted run has finished."""

import datetime
import hashlib
import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from xlexica.lexica_builder import disk
from xlexica.lexica_builder.inputs import word_lists
from xlexica.lexica_builder.inputs.editions import is_edition
from xlexica.lexica_builder.inputs.sources import Input, SourceWiki
from xlexica.lexica_builder.job import Counts, Job
from xlexica.lexica_builder.stages import articles, entities, graph, occurrences, scan, senses
from xlexica.lexica_builder.wikitext.titles import TitleRules
from xlexica.lexica_store.build import checksums, directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump, Manifest
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

MOST_PAGE_LINKS = 20_000_000  # they double a large store, so beyond this they are left out unless asked for
SMALL_BYTES = 100 << 20  # threads read this much XML sooner than processes, which must start first
Result = TypeVar("Result")


@dataclass(frozen=True)
class Options:
    partial: bool = False
    rdf: bool = True
    page_links: bool | None = None
    base_iri: str = iris.BASE
    same_as: Sequence[Path] = ()
    aliases: Sequence[Path] = ()
    block: Sequence[Path] = ()


class Draft:
    """Needs the lock of `generations.writing`."""

    def __init__(self, root: Path, sources: dict[str, SourceWiki], options: Options, pool: Pool) -> None:
        self.root, self.options, self.pool = root, options, pool
        link_sets, aliases, block = (
            [*map(Input.of, paths)] for paths in (options.same_as, options.aliases, options.block)
        )
        groups = [source.inputs for source in sources.values()] + [link_sets, aliases, block]
        self.inputs = [given.file for group in groups for given in group]
        settings = options.partial, options.rdf, options.page_links, options.base_iri
        wikis = [source.wiki for source in sources.values()]
        self.id = _digest([[given.file.sha256 for given in group] for group in groups], wikis, settings)
        self.folder = directory.draft(root, self.id)
        for other in self.folder.parent.iterdir():
            if not (other == self.folder and (other / "work").exists()):
                shutil.rmtree(other)
        (self.folder / "work").mkdir(parents=True, exist_ok=True)
        scans = {
            given.file.sha256: root / "scans" / f"{lang}-{_digest(given.file.sha256, source.edition)}"
            for lang, source in sources.items()
            for _, given in source.scanned
        }
        added = [entry for given in aliases for entry in word_lists.read(given.path, needs_title=True)]
        blocked = [entry for given in block for entry in word_lists.read(given.path, needs_title=False)]
        self.job = Job(
            self.folder, sources, scans, options.partial, link_sets, added, blocked, pool.workers, pool.memory
        )

    def once(self, name: str, kind: type[Result], stage: Callable[[], Result]) -> Result:
        """Run a stage, unless its result is on record."""
        record = self.job.work(f"{name}.done")
        if not record.exists():
            record.with_suffix(".new").write_bytes(msgspec.json.encode(stage()))
            record.with_suffix(".new").replace(record)
        return msgspec.json.decode(record.read_bytes(), type=kind)

    def make_index(self) -> Build:
        job, pool = self.job, self.pool
        size = sum(disk.xml_bytes(dump) for source in job.sources.values() for dump in source.dumps)
        disk.check(self.root, size, self.options.rdf, [self.folder, *job.scans.values()])
        self._scan()
        pool.release()
        found = self._per_wiki("articles", articles.run)
        named = self._per_wiki("senses", senses.run)
        for lang, source in job.sources.items():
            counts = found[lang] | named[lang]
            counts |= self.once(f"{lang}-occurrences", Counts, partial(occurrences.run, job, lang, pool))
            if (last_edit := counts.pop("last_edit")) and not source.wiki.dump_date:
                source.wiki.dump_date = datetime.date.fromordinal(last_edit).isoformat()
            source.wiki.counts = counts
        joined = self.once("entities", entities.Summary, lambda: self._alone("entities", entities.run))
        edges = self.once("graph", int, lambda: self._alone("link graph", partial(graph.run, entities=joined.entities)))
        for lang, source in job.sources.items():
            source.wiki.counts["language_links"] = joined.language_links[lang]
        page_links = edges <= MOST_PAGE_LINKS if self.options.page_links is None else self.options.page_links
        Manifest(
            id=self.id,
            created=datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
            wikis={lang: source.wiki for lang, source in job.sources.items()},
            output_languages=joined.output_languages,
            knowledge_bases=joined.knowledge_bases,
            inputs=self.inputs,
            base_iri=self.options.base_iri,
            partial=job.partial,
            rdf=self.options.rdf,
            page_links=page_links and self.options.rdf,
            counts={"entities": joined.entities, "page_links": edges},
        ).write(self.folder)
        self._check_lists(build := Build(self.folder))
        return build

    @contextmanager
    def making_rdf(self, build: Build) -> Iterator[None]:
        """The block runs while the store is compacted, which would leave all cores but one idle."""
        from xlexica.lexica_builder.rdf import dumps, store

        files, pieces = self.once("dumps", tuple[list[Dump], list[dumps.Piece]], partial(dumps.write, build, self.pool))
        build.manifest.dumps = files
        build.manifest.counts["triples"] = sum(file.triples for file in files)
        build.manifest.write(self.folder)
        build.release()
        self.pool.release()
        self.once("store", type(None), partial(store.load, build, pieces, self.pool))
        self.pool.release()
        with ThreadPoolExecutor(1) as background:
            compacted = background.submit(store.compact, build)
            yield
            compacted.result()

    def finish(self) -> None:
        """Seal the draft. Drop what only the stages needed, and the scans of dumps that are no longer in the build."""
        checksums.write(self.folder)
        self.job.work("").rename(self.folder.with_name("spent"))
        shutil.rmtree(self.folder.with_name("spent"))
        for folder in (self.root / "scans").iterdir():
            if folder not in self.job.scans.values():
                shutil.rmtree(folder)

    def _scan(self) -> None:
        for lang, source in self.job.sources.items():
            size = sum(disk.xml_bytes(given) for given in source.inputs)
            tasks = self._scan_tasks(source)
            self.pool.run(scan.run, tasks, f"{lang}: reading", size < SMALL_BYTES, total=scan.expected_chunks(size))
            for folder in (self.job.scans[given.file.sha256] for _, given in source.scanned):
                (folder / "done").write_text(_size_of_scan(folder), encoding="utf-8")

    def _scan_tasks(self, source: SourceWiki) -> Iterator[scan.Task]:
        for table, given in source.scanned:
            folder = self.job.scans[given.file.sha256]
            if (folder / "done").exists():
                if (folder / "done").read_text(encoding="utf-8") == _size_of_scan(folder):
                    continue
                shutil.rmtree(folder)  # damaged since
            folder.mkdir(parents=True, exist_ok=True)
            for leftover in folder.glob("unfinished-*"):
                shutil.rmtree(leftover)
            if table:
                yield scan.Task(given.path, source.edition, folder / "table", table)
            else:
                yield from scan.chunk_tasks(given.path, source.edition, folder, self.pool.workers)

    def _per_wiki(self, name: str, stage: Callable[[Job, str], Counts]) -> dict[str, Counts]:
        """One wiki after the other, since each may use the whole memory budget."""

        def run(lang: str) -> Counts:
            return self._alone(f"{lang}: {name}", partial(stage, lang=lang))  # type: ignore[call-arg]

        return {lang: self.once(f"{lang}-{name}", Counts, partial(run, lang)) for lang in self.job.sources}

    def _alone(self, label: str, stage: Callable[[Job], Result]) -> Result:
        return self.pool.run(stage, [self.job], label)[0]

    def _check_lists(self, build: Build) -> None:
        """A title or language that names nothing is a typing error, and passing over it would hide that."""
        titles = {lang: TitleRules(source.edition) for lang, source in self.job.sources.items()}
        for entry in (*self.job.aliases, *self.job.blocked):
            langs = [lang for lang in titles if entry.lang in ("", lang)]
            if not langs and not is_edition(entry.lang):
                raise LexicaError(f"{entry.where}: {entry.lang!r} is not a language code, such as {min(titles)}")
            found = (build.index[lang].article(titles[lang].article(entry.title)) for lang in langs)
            if entry.title and langs and all(article is None for article in found):
                raise LexicaError(f"{entry.where}: there is no article {entry.title!r} in {', '.join(langs)}")


def _size_of_scan(folder: Path) -> str:
    return str(sum(path.stat().st_size for path in folder.glob("*/*")))


def _digest(*facts: Any) -> str:
    return hashlib.sha256(_own_code() + msgspec.json.encode(facts, order="sorted")).hexdigest()[:16]


@cache
def _own_code() -> bytes:
    """Work left by another version of the builder is not taken up."""
    files = sorted(path for path in Path(__file__).parent.rglob("*") if path.suffix in (".py", ".json"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()

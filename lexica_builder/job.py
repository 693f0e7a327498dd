"""What every stage of a build is told: where its files are, and the options."""

from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from xlexica.lexica_builder import sql
from xlexica.lexica_builder.inputs.sources import Input, SourceWiki
from xlexica.lexica_builder.inputs.word_lists import Entry
from xlexica.lexica_store.build.corpus import Corpus

Statistics = dict[str, int]  # what a stage has counted, for the manifest
# A wiki's articles on the user's own entities, with the names and the other IRIs that the list gives those.
_TEXTS = pa.list_(pa.string())
OWN = pa.schema({"title": pa.string(), "iri": pa.string(), "listed": pa.bool_(), "names": _TEXTS, "others": _TEXTS})


@dataclass(frozen=True)
class Job:
    folder: Path  # the draft of the new generation
    sources: dict[str, SourceWiki]
    scans: dict[tuple[str, str], Path]  # by language and the input's SHA-256, the folder with what was read from it
    partial: bool
    link_sets: list[Input]
    aliases: list[Entry]
    blocked: list[Entry]
    workers: int
    memory: int

    def work(self, name: str) -> Path:
        """A file that only later stages need."""
        return self.folder / "work" / "stages" / name

    def index(self, name: str) -> Path:
        return self.folder / "index" / name

    def corpus(self, lang: str) -> Corpus:
        return Corpus(self.folder / "tables" / lang)

    def chunks(self, lang: str, table: str | None = None) -> list[Path]:
        """The folder of each scanned chunk of the XML, or of an SQL table, in the order of the dumps."""
        scans = [self.scans[lang, dump.file.sha256] for name, dump in self.sources[lang].scanned if name == table]
        scans += [] if table else [self.own_pages(lang)]
        return [chunk for scan in scans for chunk in sorted(scan.glob("[0-9]" * 5))]

    def own_pages(self, lang: str) -> Path:
        return self.work(f"{lang}.own")

    def own_table(self, lang: str) -> Path:
        return self.work(f"{lang}.own.parquet")

    def own(self, lang: str) -> pa.Table:
        """Empty until `stages.own` has run."""
        path = self.own_table(lang)
        return pq.ParquetFile(path).read() if path.exists() else OWN.empty_table()

    def database(self, name: str) -> sql.Database:
        self.work("").mkdir(parents=True, exist_ok=True)
        return sql.connect(self.work(f"{name}.spill"), self.workers, self.memory)

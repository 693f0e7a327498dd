"""What every stage of a build is told: where its files are, and the options."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from xlexica.lexica_builder import strings
from xlexica.lexica_builder.inputs.sources import Input, SourceWiki
from xlexica.lexica_builder.inputs.word_lists import Entry
from xlexica.lexica_store.build.corpus import Corpus
from xlexica.lexica_store.text import tokens
from xlexica.runtime.pool import Pool

Counts = dict[str, int]
Database = duckdb.DuckDBPyConnection


@dataclass(frozen=True)
class Job:
    folder: Path  # the draft of the new generation
    sources: dict[str, SourceWiki]
    scans: dict[str, Path]  # by the input's SHA-256, the folder with what was read from it
    partial: bool
    link_sets: list[Input]
    aliases: list[Entry]
    blocked: list[Entry]
    workers: int
    memory: int

    def work(self, name: str) -> Path:
        """A file that only later stages need."""
        return self.folder / "work" / name

    def index(self, name: str) -> Path:
        return self.folder / "index" / name

    def corpus(self, lang: str) -> Corpus:
        return Corpus(self.folder / "tables" / lang)

    def chunks(self, lang: str, table: str | None = None) -> list[Path]:
        """The folder of each scanned chunk of the XML, or of an SQL table, in the order of the dumps."""
        scans = (self.scans[dump.file.sha256] for name, dump in self.sources[lang].scanned if name == table)
        return [chunk for scan in scans for chunk in sorted(scan.glob("[0-9]" * 5))]

    @contextmanager
    def database(self, name: str) -> Iterator[Database]:
        with Pool(self.workers, self.memory).database(self.work(f"{name}.spill")) as connection:
            yield connection


def view(database: Database, name: str, *paths: Path) -> None:
    """Let SQL read Parquet files. Brackets and stars in a folder's name must not act as patterns."""
    patterns = ["".join(f"[{c}]" if c in "[*?" else c for c in str(path)) for path in paths]
    database.read_parquet(patterns, hive_partitioning=False).create_view(name)


def export(database: Database, query: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    database.sql(query).write_parquet(str(path), compression="zstd")


def count(database: Database, table: str) -> int:
    return database.sql(f"SELECT count(*) FROM {table}").fetchall()[0][0]


def define_text_functions(database: Database) -> None:
    """`text_key` and `titled_iri` in SQL, so that each has one definition."""
    define: Any = partial(database.create_function, return_type="VARCHAR", type="arrow")
    define("text_key", lambda column: pa.array(tokens.keys(column.to_pylist()), pa.string()), ["VARCHAR"])
    define(
        "titled_iri", lambda one, other: strings.titled(one.combine_chunks(), other.combine_chunks()), ["VARCHAR"] * 2
    )

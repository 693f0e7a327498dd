"""DuckDB over the columns. It can read their folder, spill into one of its own, and reach nothing else."""

import io
import tempfile
import weakref
from collections.abc import Iterator
from pathlib import Path
from shutil import rmtree
from typing import Any

import duckdb
from pyoxigraph import Store

from xlexica.lexica_store.rdf.columns.layout import Catalogue
from xlexica.lexica_store.rdf.syntax.algebra import ParsedQuery, Untranslatable
from xlexica.lexica_store.rdf.translation.results import Translation, translated
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.runtime import machine
from xlexica.runtime.paths import literally

MOST_THREADS = 8
COUNTED_SHARE = 0.55  # of a query's memory; the rest is for its result, and for what DuckDB does not count
THREAD_MEMORY = 100_000_000  # what a thread needs for its buffers, when several joins spill
SPILL_FACTOR = 10  # times that memory
FETCHED_ROWS = 4096
# The translator orders the joins: it knows the languages and the spread of each table, and DuckDB does not.
UNWANTED_OPTIMIZERS = "join_order,build_side_probe_side"


class ColumnDatabase:
    """Threads may share one."""

    def __init__(
        self, folder: Path, catalogue: Catalogue, store: Store, memory: int | None, spill: Path | None
    ) -> None:
        """Without `memory`, DuckDB may take most of the machine's. `spill` is made when needed."""
        self.folder, self.catalogue, self.store = folder, catalogue, store
        if spill is None:
            spill = Path(tempfile.mkdtemp(prefix="xlexica-"))
            weakref.finalize(self, rmtree, spill, ignore_errors=True)
        settings: dict[str, Any] = {
            "temp_directory": str(spill),
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "enable_external_file_cache": False,
            "async_threads": 0,  # they are for remote files, and their stacks count as memory
            "disabled_optimizers": UNWANTED_OPTIMIZERS,
        }
        if memory:
            memory = int(memory * COUNTED_SHARE)
            threads = max(1, min(machine.cores(), MOST_THREADS, memory // THREAD_MEMORY))
            settings |= {
                "threads": threads,
                "memory_limit": f"{memory}B",
                "max_temp_directory_size": f"{SPILL_FACTOR * memory}B",
                "allocator_background_threads": True,  # or the next query would lack what the last one has freed
            }
        self.connection = duckdb.connect(config=settings)
        self.connection.execute("SET allowed_directories = $1", [[f"{folder}/", f"{literally(folder)}/"]])
        self.connection.execute("SET GLOBAL parquet_metadata_cache = true")
        self.connection.execute("SET enable_external_access = false; SET lock_configuration = true")

    def translate(self, query: ParsedQuery) -> Translation:
        return translated(Statement(self.folder, self.catalogue, self.store, self._scalar), query)

    def run(self, translation: Translation) -> io.BufferedReader:
        """The answer's text, read as it is found. Raises Untranslatable, before any of it, if DuckDB gives up."""
        cursor = self.connection.cursor()
        try:
            cursor.execute(translation.sql, translation.parameters)
            first = cursor.fetchall() if translation.may_fail else cursor.fetchmany(FETCHED_ROWS)
        except duckdb.Error as error:
            raise Untranslatable(f"a query on which it gave up ({str(error).splitlines()[0]})") from error
        return io.BufferedReader(_Blocks(_lines(translation.header, first, cursor)))

    def _scalar(self, expression: str, argument: str) -> Any:
        return self.connection.cursor().execute(f"SELECT {expression}", [argument]).fetchall()[0][0]


def _lines(header: str, rows: list[tuple[str]], cursor: duckdb.DuckDBPyConnection) -> Iterator[bytes]:
    yield header.encode()
    try:
        while rows:
            yield "\n".join([*(line for (line,) in rows), ""]).encode()
            rows = cursor.fetchmany(FETCHED_ROWS)
    except duckdb.OutOfMemoryException as error:
        raise MemoryError from error
    except duckdb.Error as error:
        raise OSError(f"the query failed: {str(error).splitlines()[0]}") from error


class _Blocks(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self.blocks, self.block = filter(None, blocks), io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not (size := self.block.readinto(buffer)):
            self.block = io.BytesIO(next(self.blocks, b""))
            return self.block.readinto(buffer)
        return size

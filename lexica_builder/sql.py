"""DuckDB within a memory limit, whatever the size of the tables.

It spills sorts, joins and aggregates of numbers to disk, but each of those that run at once needs room, and windows
and aggregates of strings may not spill. So a statement has at most one join or aggregate that is as large as a wiki,
with the narrower table on the right; what a window would do is done by `first_rows`, after a sort; and an aggregate
over a wiki's links goes in parts, by `aggregate`, as does the sort of its language links.
"""

from functools import partial
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from xlexica.lexica_builder import strings
from xlexica.lexica_store.text import tokens
from xlexica.runtime.arrays import Strings, load, load_columns
from xlexica.runtime.paths import literally

Database = duckdb.DuckDBPyConnection
COUNTED_SHARE = 0.45  # of the budget; the rest is for Python, for results on their way, and what DuckDB does not count
THREAD_MEMORY = 850 * 10**6  # each thread pins buffers of every partition; with 300 MB, English does not fit
GROUPED_BYTES = 250  # of the budget, for a row with a title that is aggregated without spilling


def connect(scratch: Path, workers: int, memory: int) -> Database:
    limit = int(memory * COUNTED_SHARE)
    settings: dict[str, Any] = {
        "memory_limit": f"{limit}B",
        "threads": max(1, min(workers, limit // THREAD_MEMORY)),
        "temp_directory": str(scratch),
        "autoinstall_known_extensions": False,
    }
    database = duckdb.connect(config=settings)
    database.execute("SET enable_progress_bar = false; SET disabled_optimizers = 'join_order,build_side_probe_side'")
    return database


def view(database: Database, name: str, *paths: Path) -> None:
    """Let SQL read Parquet files."""
    database.read_parquet([*map(literally, paths)], hive_partitioning=False).create_view(name)


def view_arrays(database: Database, name: str, stem: Path, text: str, *numbers: str) -> None:
    """Let SQL read a column of strings and some of numbers, where they are mapped."""
    columns = {column: load(Path(f"{stem}.{column}.npy")) for column in numbers}
    database.register(name, pa.table({text: load_columns(Strings, Path(f"{stem}.{text}")).arrow, **columns}))


def export(database: Database, query: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    database.sql(query).write_parquet(str(path), compression="zstd")


def count(database: Database, table: str) -> int:
    return database.sql(f"SELECT count(*) FROM {table}").fetchall()[0][0]


def parts_of(database: Database, table: str, memory: int) -> int:
    """Into how many parts to cut a table, so that each is grouped or sorted without spilling."""
    return count(database, table) * GROUPED_BYTES // memory + 1


def aggregate(database: Database, table: str, query: str, source: str, number: str, memory: int) -> None:
    """Make `table` with a query that groups the rows of `part`, which is as much of `source` at a time as fits.

    `number` is a column of integers that is one of the keys.
    """
    parts = parts_of(database, source, memory)
    for part in range(parts):
        target = f"INSERT INTO {table}" if part else f"CREATE TABLE {table} AS"
        database.execute(f"{target} WITH part AS (FROM {source} WHERE {number} % {parts} = {part}) {query}")


def first_rows(table: str, group: list[str], best: str = "") -> str:
    """A query for one row of each group, in the groups' order: the first when sorted by `best`."""
    order = ", ".join([*group, *filter(None, [best])])
    opens = " OR ".join(f"{column} IS DISTINCT FROM lag({column}) OVER ()" for column in group)
    return f"FROM (FROM {table} ORDER BY {order}) QUALIFY {opens}"


def define_text_functions(database: Database) -> None:
    """`text_key` and `titled_iri` in SQL, so that each has one definition."""
    define: Any = partial(database.create_function, return_type="VARCHAR", type="arrow")
    define("text_key", lambda column: pa.array(tokens.keys(column.to_pylist()), pa.string()), ["VARCHAR"])
    define(
        "titled_iri", lambda one, other: strings.titled(one.combine_chunks(), other.combine_chunks()), ["VARCHAR"] * 2
    )

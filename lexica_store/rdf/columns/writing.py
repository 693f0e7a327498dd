"""Writes the columns from batches of triples, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from xlexica.lexica_store.rdf.columns import layout
from xlexica.lexica_store.rdf.columns.layout import KINDS, LONG_DECIMAL, Catalogue, Spread, TripleTable
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, tight
from xlexica.runtime.paths import literally

TEXT = pa.large_string()
# Strings are sorted by language within this many bytes, so that a filter on it skips most row groups.
BUFFER_BYTES = 32 << 20
ROW_GROUP = 32_768
SAMPLE_ROWS = 100_000
IRIS = ("", "iris")
REPETITIVE = ["lang", "integer", "decimal", "datatype"]
# With their lengths apart, texts are read a third faster than in the plain encoding.
PARQUET = {
    "compression": "zstd",
    "column_encoding": dict.fromkeys(("string", "iri"), "DELTA_LENGTH_BYTE_ARRAY"),
    "use_dictionary": REPETITIVE,
    "write_statistics": REPETITIVE,
}

_mixed = inlined(layout.mixed)


class Collision(Exception):
    """Two IRIs have one hash. Among a hundred million, one salt in some thousands does that."""


class TripleBatch(NamedTuple):
    """Rows of one table: `subject`, and the columns of its kind. Under the key IRIS, `node` and `iri`."""

    key: tuple[str, str]  # predicate and kind
    rows: pa.Table


def node_ids(iris: pa.Array, salt: int) -> pa.Array:
    """As `layout.node_id`. A null stays one."""
    iris = iris.cast(TEXT)
    _, offsets, text = iris.buffers()
    ids = np.empty(len(iris), np.uint64)
    _hash(np.frombuffer(text, np.uint8), np.frombuffer(offsets, np.int64)[iris.offset :], np.uint64(salt), ids)
    return pa.array(ids.view(np.int64), mask=iris.is_null().to_numpy(False) if iris.null_count else None)


def iri_batch(ids: pa.Array, iris: pa.Array) -> TripleBatch:
    ids, iris = ids.drop_null(), iris.drop_null()
    first = np.sort(np.unique(ids, return_index=True)[1])  # in their own order, IRIs compress far better
    return TripleBatch(IRIS, pa.table({"node": ids, "iri": iris.cast(TEXT)}).take(first))


class ColumnWriter:
    def __init__(self, folder: Path, salt: int, prefix: str = "") -> None:
        """The names of its files start with `prefix`."""
        folder.mkdir(exist_ok=True)
        self.folder, self.salt, self.prefix, self.blank_nodes = folder, salt, prefix, False
        self.files: dict[tuple[str, str], tuple[Path, pq.ParquetWriter]] = {}
        self.buffers: dict[tuple[str, str], list[pa.Table]] = defaultdict(list)
        self.buffered = Counter[tuple[str, str]]()

    def add(self, batch: TripleBatch) -> None:
        if batch.rows.num_rows:
            self.buffers[batch.key].append(batch.rows)
            self.buffered[batch.key] += batch.rows.nbytes
        while self.buffered.total() > 2 * BUFFER_BYTES or self.buffered[batch.key] > BUFFER_BYTES:
            self._flush(self.buffered.most_common(1)[0][0])

    def add_triples(self, triples: Iterable[Triple]) -> None:
        """Any RDF, a triple at a time."""
        tables, nodes = defaultdict(list), dict[str, int]()

        def node(term: NamedNode | BlankNode) -> int:
            self.blank_nodes |= isinstance(term, BlankNode)
            text = str(term) if isinstance(term, BlankNode) else term.value
            return nodes.setdefault(text, layout.node_id(text, self.salt))

        for subject, predicate, value in triples:
            kind, cells = (
                layout.cells(layout.canonical(value)) if isinstance(value, Literal) else ("node", (node(value),))
            )
            row = dict(zip(("subject", *_columns(kind)), (node(subject), *cells), strict=True))
            tables[predicate.value, kind].append(row)
        for key, rows in tables.items():
            self.add(TripleBatch(key, pa.Table.from_pylist(rows)))
        self.add(iri_batch(pa.array(nodes.values(), pa.int64()), pa.array(nodes, TEXT)))

    def finish(self, database: duckdb.DuckDBPyConnection) -> Catalogue:
        """Raises Collision. The catalogue is the caller's to write."""
        for key in list(self.buffers):
            self._flush(key)
        catalogue = Catalogue(self.salt, self.blank_nodes, [], [])
        for key, (path, writer) in self.files.items():
            writer.close()
            database.read_parquet(literally(path), hive_partitioning=False).create_view("stored")
            if key == IRIS:
                _check_hashes(database)
                catalogue.iris.append(path.name)
            else:
                _drop_repeats(database, path)
                catalogue.tables.append(_surveyed(database, path.name, *key))
        return catalogue

    def _flush(self, key: tuple[str, str]) -> None:
        rows = pa.concat_tables(self.buffers.pop(key))
        del self.buffered[key]
        if "lang" in rows.column_names:
            tags = rows["lang"].combine_chunks().dictionary_encode()
            ranks = pc.rank(tags.dictionary).to_numpy().astype(np.uint16)
            rows = rows.take(np.argsort(ranks[tags.indices], kind="stable"))
        if key not in self.files:
            path = self.folder / f"{self.prefix}{len(self.files)}-{key[1]}.parquet"
            self.files[key] = path, pq.ParquetWriter(path, rows.schema, **PARQUET)
        self.files[key][1].write_table(rows, ROW_GROUP)


def _columns(kind: str) -> tuple[str, ...]:
    return KINDS["other" if kind == LONG_DECIMAL else kind]


def _check_hashes(database: duckdb.DuckDBPyConnection) -> None:
    """By DuckDB's own hash of the texts, since an aggregate of strings cannot spill to disk."""
    if database.sql("SELECT node FROM stored GROUP BY node HAVING min(hash(iri)) <> max(hash(iri)) LIMIT 1").fetchall():
        raise Collision


def _drop_repeats(database: duckdb.DuckDBPyConnection, path: Path) -> None:
    """A graph is a set, but two sources may state one triple, such as an owl:sameAs."""
    if database.sql("SELECT count(*) > count(DISTINCT hash(stored)) FROM stored").fetchall()[0][0]:
        unique = path.with_suffix(".new")
        order = "lang" if "lang" in database.table("stored").columns else "subject"
        database.sql(f"SELECT DISTINCT * FROM stored ORDER BY {order}").write_parquet(str(unique), compression="zstd")
        unique.replace(path)


def _surveyed(database: duckdb.DuckDBPyConnection, file: str, predicate: str, kind: str) -> TripleTable:
    tag = "lang" if kind == "string" else "NULL"
    languages = dict(database.sql(f"SELECT {tag}, count(*) FROM stored GROUP BY ALL ORDER BY ALL").fetchall())
    rows = sum(languages.values())
    every = rows // SAMPLE_ROWS + 1

    def spread(columns: str) -> Spread:
        sample = f"SELECT count(*) AS n FROM stored WHERE hash({columns}) % {every} = 0 GROUP BY {columns}"
        ((terms, crowd),) = database.sql(f"SELECT count(*), sum(n * n) / sum(n) FROM ({sample})").fetchall()
        return Spread(terms * every, crowd) if terms else Spread(1, rows)

    spreads = spread("subject"), spread(", ".join(f'"{c}"' for c in _columns(kind)))
    return TripleTable(file, predicate, kind, rows, *spreads, languages if kind == "string" else {})


@tight
def _hash(text: Array, offsets: Array, salt: np.uint64, ids: Array) -> None:
    for row in range(len(ids)):
        start, end = offsets[row], offsets[row + 1]
        state = _mixed(salt, np.uint64(end - start))  # type: ignore[arg-type]
        for place in range(start, end, 8):
            word = np.uint64(0)
            for byte in range(min(8, end - place)):
                word |= np.uint64(text[place + byte]) << np.uint64(8 * byte)
            state = _mixed(state, word)  # type: ignore[arg-type]
        ids[row] = state

"""Answers a query with the engine that suits it: Oxigraph, which can answer all, or DuckDB over the columns."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple

import pyoxigraph as ox

from xlexica.lexica_store.rdf import choice, handover
from xlexica.lexica_store.rdf.columns.layout import Catalogue
from xlexica.lexica_store.rdf.federation import PARSE_ONLY, refuse_service
from xlexica.lexica_store.rdf.syntax.algebra import ParsedQuery, Untranslatable
from xlexica.lexica_store.rdf.syntax.mistakes import explained
from xlexica.lexica_store.rdf.syntax.parser import parse
from xlexica.lexica_store.rdf.syntax.terms import IRI, STRING, Malformed
from xlexica.lexica_store.rdf.vocabulary import PREFIXES
from xlexica.runtime.errors import LexicaError, TooLarge, damaged

if TYPE_CHECKING:
    from xlexica.lexica_store.build.generation import Build
    from xlexica.lexica_store.rdf.columns.database import ColumnDatabase

OXIGRAPH, DUCKDB, BOTH = "oxigraph", "duckdb", "duckdb+oxigraph"
DEEPEST = 500  # at about 2,000, Oxigraph's parser overflows its stack and ends the process
STRING_OR_BRACKET = re.compile(rf"{STRING}|{IRI}|#[^\r\n]*+|\\.|[\"'].*+|([(\[{{])|([)\]}}])")
# Queries that differ only in strings, resources and comments have one shape. Getting it wrong costs only time.
INCIDENTAL = re.compile(rf"{STRING}|/resource/[^\s>]*+|dbr:\S*+|\#(?<![^\s}}]\#)[^\r\n]*+")
MOST_SHAPES, LONGEST_SHAPE = 1000, 4000
LEAST_MEMORY = 200_000_000  # DuckDB's code and threads take a good part of it


class Triples:
    """A graph from the columns, with the methods of Oxigraph's QueryTriples."""

    def __init__(self, text: IO[bytes]) -> None:
        self.quads = ox.parse(text, ox.RdfFormat.N_TRIPLES, lenient=True)

    def __iter__(self) -> Iterator[ox.Triple]:
        return (quad.triple for quad in self.quads)

    def serialize(self, output: IO[bytes], format: ox.RdfFormat) -> None:
        ox.serialize(self.quads, output, format)


GRAPHS = (ox.QueryTriples, Triples)
Result = ox.QuerySolutions | ox.QueryBoolean | ox.QueryTriples | Triples


class Plan(NamedTuple):
    """The engine for a query, and why. DuckDB may give up, so it is named only when it has a result."""

    engine: str
    reason: str
    sql: str = ""
    result: Result | None = None
    rest: str = ""  # the query with DuckDB's rows in it, if Oxigraph is to finish it


SMALL = Plan(OXIGRAPH, "the query only looks up a few rows")


class Engines:
    """Queries know the usual prefixes, and cannot use SERVICE. DuckDB starts with the first query that needs it."""

    def __init__(
        self, store: ox.Store, columns: Path, base_iri: str, memory: int | None = None, spill: Path | None = None
    ) -> None:
        """`memory` is what a query may take, and `spill` a folder for what DuckDB cannot fit into that."""
        self.store, self.catalogue = store, Catalogue.read(columns)
        self._options: dict[str, Any] = {"prefixes": PREFIXES, "base_iri": base_iri}
        self._columns, self._memory, self._spill = columns, memory, spill
        self._small_shapes: set[str] = set()

    @classmethod
    def of(cls, build: "Build") -> "Engines":
        return cls(open_store(build), build.columns, build.manifest.base_iri)

    def query(
        self, text: str, default_graphs: Sequence[str] = (), named_graphs: Sequence[str] = ()
    ) -> tuple[Result, str]:
        """Also returns the engine. Graphs that are given replace FROM and FROM NAMED whole. Raises LexicaError."""
        with self._guarded(text):
            if default_graphs or named_graphs:
                default, named = (list[Any](map(ox.NamedNode, iris)) for iris in (default_graphs, named_graphs))
                return self.store.query(text, default_graph=default, named_graphs=named, **self._options), OXIGRAPH
            plan = self._plan(text)
            if plan.result is None:
                return self.store.query(plan.rest or text, **self._options), plan.engine
            return plan.result, plan.engine

    def explain(self, text: str) -> Plan:
        """Oxigraph does not run the query. Raises LexicaError."""
        with self._guarded(text):
            self._validate(text)
            return self._plan(text)

    def on_columns(self, query: ParsedQuery, reason: str = "") -> Plan:
        """However small the query is. Raises Untranslatable."""
        translation = self._database.translate(query)
        text = self._database.run(translation)
        result = Triples(text) if query.form == "CONSTRUCT" else ox.parse_query_results(text, ox.QueryResultsFormat.TSV)
        return Plan(DUCKDB, reason, translation.sql, result)

    def on_both(self, text: str, query: ParsedQuery, reason: str = "") -> Plan:
        """Raises Untranslatable."""
        if self.catalogue.blank_nodes:
            raise Untranslatable("blank nodes in VALUES")
        parts = handover.divided(text, query, self._database.translate)
        first = self.on_columns(parts.first)
        return Plan(BOTH, reason, first.sql, rest=parts.completed(first.result))  # type: ignore[arg-type]

    @contextmanager
    def _guarded(self, text: str) -> Iterator[None]:
        if len(text) > DEEPEST and sum(map(text.count, "([{")) > DEEPEST and _depth(text) > DEEPEST:
            raise TooLarge(f"the query is nested too deeply, past the limit of {DEEPEST} brackets")
        try:
            refuse_service(text, **self._options)
            yield
        except SyntaxError as error:
            raise explained(text, PREFIXES, error) from None
        except UnicodeError:
            raise LexicaError("the query is not valid UTF-8") from None
        except (RuntimeError, ValueError) as error:
            raise LexicaError(f"the query cannot be run: {error}") from None

    def _validate(self, text: str) -> None:
        """Only Oxigraph decides what is valid."""
        with suppress(RuntimeError):
            self.store.query(text, substitutions=PARSE_ONLY, **self._options)

    def _plan(self, text: str) -> Plan:
        """Parsing takes longer than a look-up, so the shapes of small queries are remembered."""
        if (shape := INCIDENTAL.sub("", text)) in self._small_shapes:
            return SMALL
        try:
            query = parse(text, PREFIXES)
            if choice.is_surely_small(query, self.catalogue):
                self._remember(shape)
                return SMALL
            times = choice.forecast(query, self.catalogue, self.store)
            reason = f"the forecast is {times.oxigraph:,.2f} s for Oxigraph, and {times.columns:,.2f} s for DuckDB"
            if not times.favours_columns:
                return Plan(OXIGRAPH, reason)
            self._validate(text)
            return self._with_duckdb(text, query, reason)
        except Untranslatable as error:
            return Plan(OXIGRAPH, f"DuckDB is not used for {error}")
        except (Malformed, RecursionError):
            return Plan(OXIGRAPH, "DuckDB is used only for SPARQL 1.1 that is not nested too deeply")

    def _with_duckdb(self, text: str, query: ParsedQuery, reason: str) -> Plan:
        try:
            return self.on_columns(query, reason)
        except Untranslatable as error:
            with suppress(Untranslatable):
                return self.on_both(text, query, f"{reason}, which is not used for {error}")
            raise

    def _remember(self, shape: str) -> None:
        if len(self._small_shapes) >= MOST_SHAPES:
            self._small_shapes.clear()
        if len(shape) <= LONGEST_SHAPE:
            self._small_shapes.add(shape)

    @cached_property
    def _database(self) -> "ColumnDatabase":
        if self._memory and self._memory < LEAST_MEMORY:
            raise Untranslatable(f"a query with less than {LEAST_MEMORY // 10**6} MB of memory")
        from xlexica.lexica_store.rdf.columns.database import ColumnDatabase

        return ColumnDatabase(self._columns, self.catalogue, self.store, self._memory, self._spill)


def open_store(build: "Build") -> ox.Store:
    build.require_whole()
    if not build.manifest.rdf:
        raise LexicaError(f"{build.root} was built with --no-rdf, so it has no SPARQL store; build it again without")
    try:
        return ox.Store.read_only(str(build.store))
    except (OSError, RuntimeError) as error:
        raise damaged(build.store, error) from error


def _depth(text: str) -> int:
    return max(accumulate(len(opens) - len(closes) for opens, closes in STRING_OR_BRACKET.findall(text)), default=0)

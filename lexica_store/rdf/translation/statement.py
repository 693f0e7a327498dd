"""One SQL statement in the making. All that comes from a query reaches DuckDB as a parameter, never as SQL."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from pyoxigraph import NamedNode, Store

from xlexica.lexica_store.rdf.columns import layout
from xlexica.lexica_store.rdf.columns.layout import Catalogue
from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable, Variable
from xlexica.runtime.paths import literally

MOST_STEPS = 1000


class Statement:
    def __init__(self, folder: Path, catalogue: Catalogue, store: Store, scalar: Callable[[str, str], Any]) -> None:
        """`scalar` has DuckDB evaluate an expression of one parameter."""
        self.folder, self.catalogue, self.store, self.scalar = folder, catalogue, store, scalar
        self.steps: list[str] = []
        self.parameters: dict[str, Any] = {}
        self.iris: dict[int, str] = {}  # those of the query, which the data may lack
        self.may_fail = False  # on some row, and so perhaps after others were sent
        self.placeholders: set[Variable] = set()
        self._numbers = count()

    def name(self, start: str) -> str:
        return f"{start}{next(self._numbers)}"

    def step(self, select: str) -> str:
        """Add a common table expression, and return its name."""
        if len(self.steps) > MOST_STEPS:
            raise Untranslatable("too many patterns")
        name = self.name("r")
        self.steps.append(f"{name} AS ({select})")
        return name

    def parameter(self, value: Any, type: str = "VARCHAR") -> str:
        name = self.name("p")
        self.parameters[name] = value
        return f"${name}::{type}"

    def node_id(self, iri: NamedNode) -> int:
        number = layout.node_id(iri.value, self.catalogue.salt)
        self.iris[number] = iri.value
        return number

    def file(self, name: str) -> str:
        return f"read_parquet({self.parameter(literally(self.folder / name))}, hive_partitioning = false)"

    def failure(self, reason: str) -> str:
        """SQL that hands the query over to Oxigraph if it is ever evaluated."""
        self.may_fail = True
        return f"error('{reason}')"

    def refuse_blank_nodes(self) -> None:
        if self.catalogue.blank_nodes:
            raise Untranslatable("a function or the order of what may be a blank node")

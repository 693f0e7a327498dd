"""RDF terms in SQL. A term is a slot for each kind that it may have, of which at most one is not null in any row.

With all of them null it is unbound, or an error. A `node` may bring its text along as `iri`.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from pyoxigraph import Literal, NamedNode

from xlexica.lexica_store.rdf.columns import layout
from xlexica.lexica_store.rdf.columns.layout import KINDS, LONG_DECIMAL
from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable
from xlexica.lexica_store.rdf.translation.statement import Statement

TYPES = {"node": "BIGINT", "integer": "BIGINT", "decimal": "HUGEINT", "boolean": "BOOLEAN"}  # others are VARCHAR
COMPANIONS = {"iri": "node", "lang": "string", "datatype": "other"}  # each means nothing where its kind is null
NO_LANG = "''"
MOST_SCALE = 18  # Oxigraph's decimals have this many digits after the point


class Value(Struct, frozen=True):
    slots: dict[str, str]  # the SQL of each
    certain: bool = False  # never unbound
    scale: int = 0  # the slot `decimal` holds the number times 10 ** scale

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in KINDS if kind in self.slots]

    def always(self, kind: str) -> bool:
        return self.certain and self.kinds == [kind]

    def has(self, *kinds: str) -> str:
        """SQL: whether it is of one of these kinds. With none given, whether it is bound."""
        own = [kind for kind in self.kinds if kind in kinds or not kinds]
        if self.certain and own == self.kinds:
            return "true"
        return any_of(f"{self.slots[kind]} IS NOT NULL" for kind in own)

    def tidied(self) -> "Value":
        """With companions that are null wherever their kind is, as rows must have them to be compared."""
        slots = {
            slot: when(self.has(COMPANIONS[slot]), sql) if slot in COMPANIONS else sql
            for slot, sql in self.slots.items()
        }
        return Value(slots, self.certain, self.scale)

    def at_scale(self, scale: int) -> "Value":
        if "decimal" not in self.slots:
            return self
        return Value(self.slots | {"decimal": shifted(self.slots["decimal"], scale - self.scale)}, self.certain, scale)


UNBOUND = Value({})


def all_of(conditions: Iterable[str]) -> str:
    left = [each for each in conditions if each != "true"]
    return f"({' AND '.join(left)})" if left else "true"


def any_of(conditions: Iterable[str]) -> str:
    left = [each for each in conditions if each != "false"]
    return f"({' OR '.join(left)})" if left else "false"


def when(condition: str, sql: str) -> str:
    return sql if condition == "true" else f"(CASE WHEN {condition} THEN {sql} END)"


def first_of(options: Sequence[str]) -> str:
    return options[0] if len(options) == 1 else f"coalesce({', '.join(options)})"


def shifted(number: str, digits: int) -> str:
    return f"({number}::HUGEINT * {10**digits})" if digits else number


def boolean(sql: str, certain: bool = False) -> Value:
    return Value({"boolean": sql}, certain)


def cells(statement: Statement, term: NamedNode | Literal) -> tuple[dict[str, Any], int]:
    """What the slots of a constant hold, and its scale."""
    if isinstance(term, NamedNode):
        return {"node": statement.node_id(term), "iri": term.value}, 0
    term = layout.canonical(term)
    kind, stored = layout.cells(term)
    if kind in ("decimal", LONG_DECIMAL):
        whole, _, fraction = term.value.partition(".")
        if not re.fullmatch(rf"-?[0-9]{{1,18}}(\.[0-9]{{1,{MOST_SCALE}}})?", term.value):
            raise Untranslatable("a decimal of that many digits")
        return {"decimal": int(whole + fraction)}, len(fraction)
    return dict(zip(KINDS[kind], stored, strict=True)), 0


def constant(statement: Statement, term: NamedNode | Literal) -> Value:
    held, scale = cells(statement, term)
    slots = {
        slot: NO_LANG if (slot, cell) == ("lang", "") else statement.parameter(cell, TYPES.get(slot, "VARCHAR"))
        for slot, cell in held.items()
    }
    return Value(slots, True, scale)


def aligned(values: Sequence[Value]) -> list[Value]:
    """With the same slots and scale."""
    scale = max(value.scale for value in values)
    slots = dict.fromkeys(slot for value in values for slot in value.slots)
    if any("node" in value.slots and "iri" not in value.slots for value in values):
        slots.pop("iri", None)
    return [
        Value({slot: value.at_scale(scale).slots.get(slot, "NULL") for slot in slots}, value.certain, scale)
        for value in values
    ]


def chosen(options: Sequence[tuple[str, Value]], certain: bool) -> Value:
    """The value of the first option whose condition holds."""
    values = aligned([value for _, value in options])

    def case(slot: str) -> str:
        pairs = zip(options, values, strict=True)
        return f"(CASE {' '.join(f'WHEN {condition} THEN {value.slots[slot]}' for (condition, _), value in pairs)} END)"

    return Value({slot: case(slot) for slot in values[0].slots}, certain, values[0].scale)


def first_bound(values: Sequence[Value]) -> Value:
    if values and values[0].certain:
        return values[0]
    options = [(value.has(), value) for value in values]
    return chosen(options, any(value.certain for value in values)) if options else UNBOUND


def same(left: Value, right: Value) -> str:
    """SQL that is true if both are the same term, and otherwise false or null. A hash join can use it."""
    scale, kinds = max(left.scale, right.scale), [kind for kind in left.kinds if kind in right.kinds]
    left, right = left.at_scale(scale), right.at_scale(scale)
    slots = [slot for kind in kinds for slot in KINDS[kind]]
    if len(kinds) <= 1:
        return all_of(f"{left.slots[slot]} = {right.slots[slot]}" for slot in slots) if kinds else "false"
    left, right = left.tidied(), right.tidied()
    return all_of([left.has(*kinds), *(f"{left.slots[s]} IS NOT DISTINCT FROM {right.slots[s]}" for s in slots)])


def compatible(left: Value, right: Value) -> str:
    return any_of([same(left, right), *(f"NOT {value.has()}" for value in (left, right) if not value.certain)])


def refuse_other(*values: Value) -> None:
    if any("other" in value.slots for value in values):
        raise Untranslatable("comparing or computing with what may be a double, a date or another such literal")

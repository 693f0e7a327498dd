"""Equality, order and truth of terms. SQL's null plays the part of SPARQL's error."""

from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable
from xlexica.lexica_store.rdf.translation import numbers
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import Value, all_of, any_of, first_of, refuse_other, same, when

NULL = "NULL::BOOLEAN"


def truth(value: Value) -> str:
    """The effective boolean value. In Oxigraph, a string with a language has none."""
    refuse_other(value)
    slots = value.slots
    options = [slots["boolean"]] if "boolean" in slots else []
    options += [f"({slots[kind]} <> 0)" for kind in numbers.NUMERIC if kind in slots]
    if "string" in slots:
        options.append(when(f"{slots['lang']} = ''", f"({slots['string']} <> '')"))
    return first_of(options or [NULL])


def is_equal(left: Value, right: Value) -> str:
    """True where `=` is, and otherwise false or null. That is enough for a filter, and DuckDB can join on it."""
    for one, other in ((left, right), (right, left)):
        if set(other.kinds) - {"node", "string"}:
            refuse_other(one)
    options = [numbers.compared("=", left, right)] if numbers.is_numeric(left, right) else []
    return any_of([*options, same(_without_numbers(left), _without_numbers(right))])


def equal(left: Value, right: Value) -> str:
    for one, other in ((left, right), (right, left)):
        if "string" in other.slots:
            refuse_other(one)
    return decided(is_equal(left, right), left, right)


def decided(condition: str, *values: Value) -> str:
    """The condition with false for null, and an error unless all the values are bound."""
    return when(all_of(value.has() for value in values), f"coalesce({condition}, false)")


def compared(sign: str, left: Value, right: Value) -> str:
    """`<` and its kin. Oxigraph orders strings of one language too, and finds any term equal to itself."""
    refuse_other(left, right)
    if "boolean" in left.slots and "boolean" in right.slots:
        raise Untranslatable("the order of booleans")
    options = [numbers.compared(sign, left, right)] if numbers.is_numeric(left, right) else []
    if "string" in left.slots and "string" in right.slots:
        one_language = f"{left.slots['lang']} = {right.slots['lang']}"
        options.append(when(one_language, f"({left.slots['string']} {sign} {right.slots['string']})"))
    if "node" in left.slots and "node" in right.slots:
        options.append(when(f"{left.slots['node']} = {right.slots['node']}", str("=" in sign).lower()))
    return first_of(options or [NULL])


def sort_keys(statement: Statement, value: Value) -> list[str]:
    """They give the order of ORDER BY, with nulls first. A node needs its `iri`."""
    refuse_other(value)
    slots, keys = value.slots, []
    if sum((numbers.is_numeric(value), "string" in slots, "boolean" in slots)) > 1:
        raise Untranslatable("the order of literals of mixed kinds")
    if numbers.is_numeric(value):
        keys.append(numbers.number(value, value.scale))
    if "string" in slots:  # by text, then datatype, in which rdf:langString is before xsd:string, then language
        keys += [slots["string"], f"({slots['lang']} = '')", slots["lang"]]
    if "boolean" in slots:
        keys.append(slots["boolean"])
    if "node" in slots:
        statement.refuse_blank_nodes()
        keys.append(slots["iri"])
    return keys


def ordered(keys: list[str], descending: bool) -> list[str]:
    return [f"{key} {'DESC NULLS LAST' if descending else 'ASC NULLS FIRST'}" for key in keys]


def _without_numbers(value: Value) -> Value:
    slots = {slot: sql for slot, sql in value.slots.items() if slot not in numbers.NUMERIC}
    return Value(slots, value.certain and slots == value.slots)

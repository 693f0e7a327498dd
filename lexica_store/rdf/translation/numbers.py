"""Arithmetic. A decimal is a whole number with a scale, so all is exact; an overflow makes DuckDB fail."""

from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import (
    MOST_SCALE,
    UNBOUND,
    Value,
    any_of,
    first_of,
    refuse_other,
    shifted,
    when,
)

NUMERIC = ("integer", "decimal")
LARGEST = 10**20  # a little less than Oxigraph's largest decimal


def is_numeric(*values: Value) -> bool:
    """Whether each may be a number."""
    return all(any(kind in value.slots for kind in NUMERIC) for value in values)


def is_certain(*values: Value) -> bool:
    return all(value.has(*NUMERIC) == "true" for value in values)


def number(value: Value, scale: int) -> str:
    """SQL of the number times 10 ** scale, whichever its kind."""
    scales = {"integer": 0, "decimal": value.scale}
    return first_of([shifted(value.slots[kind], scale - scales[kind]) for kind in NUMERIC if kind in value.slots])


def compared(sign: str, left: Value, right: Value) -> str:
    scale = max(left.scale, right.scale)
    return f"({number(left, scale)} {sign} {number(right, scale)})"


def calculated(statement: Statement, sign: str, left: Value, right: Value) -> Value:
    refuse_other(left, right)
    if not is_numeric(left, right):
        return UNBOUND
    statement.may_fail = True
    if sign == "/":
        return quotient(statement, left, right)
    scale = left.scale + right.scale if sign == "*" else max(left.scale, right.scale)
    if scale > MOST_SCALE:
        raise Untranslatable("a product with more than 18 digits after the point")
    slots = {}
    if "integer" in left.slots and "integer" in right.slots:
        slots["integer"] = f"({left.slots['integer']} {sign} {right.slots['integer']})"
    if "decimal" in left.slots or "decimal" in right.slots:
        one, other = (number(value, value.scale if sign == "*" else scale) for value in (left, right))
        result = in_range(statement, f"({one}::HUGEINT {sign} {other})", scale)
        slots["decimal"] = when(any_of([left.has("decimal"), right.has("decimal")]) if slots else "true", result)
    return Value(slots, is_certain(left, right), scale)


def quotient(statement: Statement, left: Value, right: Value) -> Value:
    """Cut off after 18 digits."""
    dividend, divisor = number(left, left.scale), number(right, right.scale)
    result = f"({shifted(dividend, MOST_SCALE - left.scale + right.scale)} // nullif({divisor}, 0))"
    if right.scale:  # Oxigraph takes this for an overflow
        odd = f"{dividend} = 0 AND {divisor} % {10**right.scale} <> 0"
        result = f"(CASE WHEN {odd} THEN {statement.failure('zero divided by a fraction')} ELSE {result} END)"
    return Value({"decimal": result}, False, MOST_SCALE)


def in_range(statement: Statement, decimal: str, scale: int) -> str:
    beyond = statement.failure("a decimal out of range")
    return f"(CASE WHEN abs({decimal}) > {LARGEST * 10**scale} THEN {beyond} ELSE {decimal} END)"


def unary(statement: Statement, name: str, value: Value) -> Value:
    """A sign, ABS, or one of the three ways to round."""
    refuse_other(value)
    statement.may_fail = True
    slots = {kind: value.slots[kind] for kind in NUMERIC if kind in value.slots}
    scale, unit = value.scale, 10**value.scale
    if name in ("+", "-", "ABS"):
        slots = {kind: f"({name}({sql}))" for kind, sql in slots.items()}
    elif "decimal" in slots:
        lift = {"FLOOR": 0, "ROUND": unit // 2, "CEIL": unit - 1}[name]
        raised = f"({slots['decimal']}::HUGEINT + {lift})"
        slots["decimal"], scale = f"({raised} // {unit} - ({raised} % {unit} < 0)::INTEGER)", 0
    return Value(slots, is_certain(value), scale)


def cast(statement: Statement, kind: str, value: Value) -> Value:
    """To xsd:integer or xsd:decimal."""
    if set(value.kinds) - {*NUMERIC, "node"}:
        raise Untranslatable("a cast of what may not be a number")
    if not is_numeric(value):
        return UNBOUND
    statement.may_fail = True
    if kind == "decimal":
        return Value({kind: number(value, value.scale)}, is_certain(value), value.scale)
    return Value({kind: f"({number(value, value.scale)} // {10**value.scale})::BIGINT"}, is_certain(value))


def decimal_text(value: Value) -> str:
    """The canonical form, which has no point if the number is whole."""
    decimal, unit = value.slots["decimal"], 10**value.scale
    if not value.scale:
        return f"{decimal}::VARCHAR"
    fraction = f"rtrim('.' || lpad((abs({decimal}) % {unit})::VARCHAR, {value.scale}, '0'), '0')"
    return f"(if({decimal} < 0, '-', '') || (abs({decimal}) // {unit})::VARCHAR || rtrim({fraction}, '.'))"

"""GROUP BY and the aggregates. In Oxigraph, one unbound row makes all but COUNT and SAMPLE unbound."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from xlexica.lexica_store.rdf.columns.layout import KINDS
from xlexica.lexica_store.rdf.syntax.algebra import Aggregate, Untranslatable, Variable
from xlexica.lexica_store.rdf.translation import comparisons, numbers, relations
from xlexica.lexica_store.rdf.translation.relations import Key, Relation
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import UNBOUND, Value, chosen, refuse_other, when

ZERO = Value({"integer": "0::BIGINT"}, True)


def grouped(
    statement: Statement, relation: Relation, keys: Sequence[Variable], arguments: Mapping[Aggregate, Variable | None]
) -> Relation:
    """Each aggregate's argument is a variable of the relation."""
    values: dict[Key, Value] = {key: relation.values.get(key, UNBOUND) for key in keys}
    columns = [sql for value in values.values() for sql in value.slots.values()]
    for aggregate, argument in arguments.items():
        value = relation.values.get(argument, UNBOUND) if argument else None
        values[aggregate.variable] = _aggregated(statement, aggregate, value, bool(keys)).tidied()
    grouping = f"GROUP BY {', '.join(columns)}" if columns else f"GROUP BY () HAVING count(*) >= {int(bool(keys))}"
    rows = relations.combinations(relation, keys)
    return relations.selected(statement, values, f"FROM {relation.name} {grouping}", rows, relation.distinct)


def _aggregated(statement: Statement, aggregate: Aggregate, value: Value | None, never_empty: bool) -> Value:
    function, distinct = aggregate.function, "DISTINCT " * aggregate.distinct
    if value is None:
        if distinct:
            raise Untranslatable("COUNT(DISTINCT *)")
        return Value({"integer": "count(*)"}, True)
    if function == "COUNT":
        count = _count(value, distinct)
        if not (value.certain or isinstance(aggregate.argument, Variable)):  # Oxigraph skips only some errors
            count = f"if(count(*) FILTER (NOT {value.has()}) = 0, {count}, {statement.failure('an error in COUNT')})"
        return Value({"integer": count}, True)
    if function == "SAMPLE":
        return replace(
            _first(value, _identity(value), f"FILTER ({value.has()})"), certain=value.certain and never_empty
        )
    if function in ("MIN", "MAX"):
        result, kinds = _extreme(statement, function, value), value.kinds
    elif function == "GROUP_CONCAT":
        result, kinds = _concatenation(statement, aggregate, value), ["string"]
    else:
        result, kinds = _sum(statement, value, distinct), list(numbers.NUMERIC)
    if function == "AVG":
        mean = numbers.quotient(statement, result, Value({"integer": _count(value, distinct)}))
        result = mean if never_empty else chosen([("count(*) = 0", ZERO), ("true", mean)], False)
    fit = value.has(*kinds)
    valid = fit if fit == "true" else f"count(*) FILTER (NOT {fit}) = 0"
    slots = {slot: when(valid, sql) for slot, sql in result.slots.items()}
    return Value(slots, fit == "true" and never_empty, result.scale)


def _identity(value: Value) -> list[str]:
    return [value.slots[slot] for kind in value.kinds for slot in KINDS[kind]]


def _count(value: Value, distinct: str) -> str:
    if not (distinct and value.kinds):
        return "count(*)" if value.certain else f"count(*) FILTER ({value.has()})"
    slots = _identity(value)
    return f"count(DISTINCT {slots[0] if len(slots) == 1 else when(value.has(), 'row(' + ', '.join(slots) + ')')})"


def _first(value: Value, order: list[str], condition: str = "") -> Value:
    slots = {slot: f"first({sql} ORDER BY {', '.join(order)}) {condition}" for slot, sql in value.slots.items()}
    return Value(slots, False, value.scale)


def _extreme(statement: Statement, function: str, value: Value) -> Value:
    keys = comparisons.sort_keys(statement, value)
    if len(value.slots) == 1:
        return Value({slot: f"{function}({sql})" for slot, sql in value.slots.items()}, False, value.scale)
    return _first(value, comparisons.ordered(keys, function == "MAX") + _identity(value))


def _sum(statement: Statement, value: Value, distinct: str) -> Value:
    refuse_other(value)
    statement.may_fail = True
    sums = {kind: f"sum({distinct}{value.slots[kind]})" for kind in numbers.NUMERIC if kind in value.slots}
    integers = f"coalesce({sums.get('integer', 'NULL')}, 0)::BIGINT"
    if "decimal" not in sums:
        return Value({"integer": integers})
    total = f"({sums['decimal']} + {integers}::HUGEINT * {10**value.scale})"
    slots = {
        "integer": when(f"{sums['decimal']} IS NULL", integers),
        "decimal": numbers.in_range(statement, total, value.scale),
    }
    return Value(slots, False, value.scale)


def _concatenation(statement: Statement, aggregate: Aggregate, value: Value) -> Value:
    """In alphabetical order; SPARQL leaves that open. Like CONCAT, it keeps a language that all parts have."""
    text, lang = value.slots.get("string", "NULL::VARCHAR"), value.slots.get("lang", "NULL::VARCHAR")
    parts = f"list_sort(list({'DISTINCT ' * aggregate.distinct}{{'text': {text}, 'lang': {lang}}}))"
    joined = (
        f"array_to_string(list_transform({parts}, lambda part: part.text), {statement.parameter(aggregate.separator)})"
    )
    return Value({"string": f"coalesce({joined}, '')", "lang": f"if(min({lang}) = max({lang}), min({lang}), '')"})

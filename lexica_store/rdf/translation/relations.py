"""Tables of solutions, each a step of the statement, and what is done to one of them at a time."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from xlexica.lexica_store.rdf.syntax.algebra import Exists, Variable
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import UNBOUND, Value, aligned

Key = Variable | Exists


class Relation(Struct, frozen=True):
    name: str
    values: dict[Key, Value]  # their slots are its columns
    rows: float  # a guess, like the next
    distinct: dict[Key, float]

    def terms(self, variable: Key) -> float:
        return max(1, min(self.rows, self.distinct.get(variable, self.rows)))

    @property
    def certain(self) -> set[Key]:
        return {variable for variable, value in self.values.items() if value.certain}


def selected(
    statement: Statement,
    values: Mapping[Key, Value],
    rest: str,
    rows: float,
    distinct: Mapping[Key, float] | None = None,
    quantifier: str = "",
) -> Relation:
    """A step that selects these values. `rest` is its SQL from FROM on."""
    names = {variable: statement.name("v") for variable in values}
    name = statement.step(f"SELECT {quantifier}{_columns(values, names)} {rest}")
    return Relation(name, _stored(name, values, names), rows, dict(distinct or {}))


def derived(statement: Statement, relation: Relation, values: Mapping[Key, Value], rest: str = "") -> Relation:
    return selected(statement, values, f"FROM {relation.name} {rest}", relation.rows, relation.distinct)


def filtered(statement: Statement, relation: Relation, condition: str, share: float) -> Relation:
    return replace(derived(statement, relation, relation.values, f"WHERE {condition}"), rows=relation.rows * share)


def extended(statement: Statement, relation: Relation, variable: Key, value: Value) -> Relation:
    return derived(statement, relation, relation.values | {variable: value.tidied()})


def projected(relation: Relation, variables: Iterable[Key]) -> Relation:
    return replace(relation, values={variable: relation.values.get(variable, UNBOUND) for variable in variables})


def deduplicated(statement: Statement, relation: Relation) -> Relation:
    rows = min(relation.rows, combinations(relation, relation.values))
    return selected(statement, relation.values, f"FROM {relation.name}", rows, relation.distinct, "DISTINCT ")


def combinations(relation: Relation, variables: Iterable[Key]) -> float:
    count = 1.0
    for variable in variables:
        count = min(relation.rows, count * relation.terms(variable))
    return count


def united(statement: Statement, relations: Sequence[Relation]) -> Relation:
    if len(relations) == 1:
        return relations[0]
    if not relations:
        return selected(statement, {}, "WHERE false", 0)
    variables = dict.fromkeys(variable for relation in relations for variable in relation.values)
    names = {variable: statement.name("v") for variable in variables}
    options = {variable: aligned([each.values.get(variable, UNBOUND) for each in relations]) for variable in variables}
    selects = (
        f"SELECT {_columns({variable: options[variable][place] for variable in variables}, names)} FROM {relation.name}"
        for place, relation in enumerate(relations)
    )
    name = statement.step(" UNION ALL ".join(selects))
    values = {key: replace(own[0], certain=all(value.certain for value in own)) for key, own in options.items()}
    distinct = {variable: sum(each.terms(variable) for each in relations) for variable in variables}
    return Relation(name, _stored(name, values, names), sum(relation.rows for relation in relations), distinct)


def unspelled(relation: Relation, variables: Iterable[Key]) -> list[Key]:
    own = ((variable, relation.values.get(variable, UNBOUND).slots) for variable in variables)
    return [variable for variable, slots in own if "node" in slots and "iri" not in slots]


def spelled(statement: Statement, relation: Relation, variables: Iterable[Key]) -> Relation:
    """With the `iri` of each of these variables that may be a node. The list of IRIs is read once for all."""
    if not (wanted := unspelled(relation, variables)):
        return relation
    relation = derived(statement, relation, relation.values)  # it is read twice, so DuckDB stores it: keep it narrow
    nodes = {variable: relation.values[variable].slots["node"] for variable in wanted}
    ids = f"SELECT unnest([{', '.join(nodes.values())}]) AS node FROM {relation.name}"
    own = (
        statement.parameter(list(statement.iris), "BIGINT[]"),
        statement.parameter([*statement.iris.values()], "VARCHAR[]"),
    )
    found = [
        f"SELECT node, iri FROM {statement.file(name)} SEMI JOIN ({ids}) USING (node)"
        for name in statement.catalogue.iris
    ]
    texts = " UNION ALL ".join([*found, "SELECT unnest({}) AS node, unnest({}) AS iri".format(*own)])
    iris = statement.step(f"SELECT node, any_value(iri) AS iri FROM ({texts}) GROUP BY node")
    values, joins = dict(relation.values), []
    for variable, node in nodes.items():
        alias = statement.name("t")
        joins.append(f"LEFT JOIN {iris} AS {alias} ON {node} = {alias}.node")
        values[variable] = replace(values[variable], slots=values[variable].slots | {"iri": f"{alias}.iri"})
    return derived(statement, relation, values, " ".join(joins))


def _columns(values: Mapping[Key, Value], names: Mapping[Key, str]) -> str:
    columns = (f"{sql} AS {names[key]}_{slot}" for key, value in values.items() for slot, sql in value.slots.items())
    return ", ".join(columns) or "true AS present"


def _stored(table: str, values: Mapping[Key, Value], names: Mapping[Key, str]) -> dict[Key, Value]:
    return {
        key: replace(value, slots={slot: f"{table}.{names[key]}_{slot}" for slot in value.slots})
        for key, value in values.items()
    }

"""Where rows come from: the tables that a triple pattern matches, the rows of VALUES, and repeated paths."""

from itertools import islice

from pyoxigraph import Literal, NamedNode

from xlexica.lexica_store.rdf.columns.layout import KINDS, LONG_DECIMAL, SCALE, TripleTable
from xlexica.lexica_store.rdf.syntax.algebra import PropertyPath, Term, TriplePattern, Untranslatable, Values, Variable
from xlexica.lexica_store.rdf.translation.relations import Key, Relation, selected, united
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import TYPES, Value, all_of, cells, constant, same

MOST_REACHED = 200_000


def scanned(statement: Statement, pattern: TriplePattern) -> Relation:
    predicate = pattern.predicate.value if isinstance(pattern.predicate, NamedNode) else None
    scans = (_table(statement, pattern, table) for table in statement.catalogue.of(predicate))
    return united(statement, [scan for scan in scans if scan])


def _table(statement: Statement, pattern: TriplePattern, table: TripleTable) -> Relation | None:
    if table.kind == LONG_DECIMAL:
        raise Untranslatable("a predicate with decimals of many digits")
    value = Value({slot: f'"{slot}"' for slot in KINDS[table.kind]}, True, SCALE * (table.kind == "decimal"))
    places = [(pattern.subject, Value({"node": "subject"}, True), table.subjects.distinct)]
    if isinstance(pattern.predicate, Variable):
        number = statement.parameter(statement.node_id(NamedNode(table.predicate)), "BIGINT")
        places.append((pattern.predicate, Value({"node": number}, True), 1))
    places.append((pattern.object, value, table.objects.distinct))
    values, distinct, conditions, rows = dict[Key, Value](), dict[Key, float](), [], float(table.rows)
    for term, stored, terms in places:
        if isinstance(term, Variable) and term not in values:
            values[term], distinct[term] = stored, terms
        else:
            conditions.append(same(stored, values[term] if isinstance(term, Variable) else constant(statement, term)))
            rows /= terms
    if "false" in conditions:
        return None
    values = {variable: value for variable, value in values.items() if variable not in statement.placeholders}
    only_counted = not conditions and values.keys() <= {pattern.predicate}
    source = f"range({table.rows})" if only_counted else statement.file(table.file)
    return selected(statement, values, f"FROM {source} WHERE {all_of(conditions)}", rows, distinct)


def listed(statement: Statement, data: Values) -> Relation:
    """Each slot is one parameter, a list, however many the rows are."""
    values = dict[Key, Value]()
    for place, variable in enumerate(data.variables):
        held = [cells(statement, term) if (term := row[place]) is not None else ({}, 0) for row in data.rows]
        scale = max((digits for _, digits in held), default=0)
        for row, digits in held:
            if "decimal" in row:
                row["decimal"] *= 10 ** (scale - digits)
        slots = {}
        for slot in dict.fromkeys(slot for row, _ in held for slot in row):
            column = statement.parameter([row.get(slot) for row, _ in held], f"{TYPES.get(slot, 'VARCHAR')}[]")
            slots[slot] = f"unnest({column})"
        values[variable] = Value(slots, all(row for row, _ in held), scale)
    copies = 1 if any(value.slots for value in values.values()) else len(data.rows)
    return selected(statement, values, f"FROM range({copies})", len(data.rows))


def reached(statement: Statement, subject: Term, path: PropertyPath, value: Term) -> Values:
    """A path with `*`, `+` or `?` from or to a constant. Oxigraph follows it, as that is a series of look-ups."""
    variables = tuple(end for end in (subject, value) if isinstance(end, Variable))
    if len(variables) != 1:
        raise Untranslatable("a path with *, + or ? that does not join a constant and a variable")
    start, end = ("?end" if isinstance(end, Variable) else end for end in (subject, value))
    solutions = statement.store.query(f"SELECT ?end {{ {start} {_written(path)} {end} }}")
    rows = tuple((row[0],) for row in islice(solutions, MOST_REACHED))  # type: ignore[arg-type]
    if len(rows) == MOST_REACHED or not all(isinstance(term, NamedNode | Literal) for (term,) in rows):
        raise Untranslatable(f"a path that reaches a blank node, or over {MOST_REACHED:,} terms")
    return Values(variables, rows)


def _written(path: PropertyPath | NamedNode) -> str:
    if isinstance(path, NamedNode):
        return str(path)
    parts = [_written(part) for part in path.parts]
    if path.operator == "!":
        raise Untranslatable("a negated path")
    if path.operator in "/|":
        return f"({path.operator.join(parts)})"
    return f"(^{parts[0]})" if path.operator == "^" else f"({parts[0]}{path.operator})"

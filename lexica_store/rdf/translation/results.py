"""A whole query as SQL that gives its answer as lines of text: TSV for a table, N-Triples for a graph."""

import re
from typing import Any, NamedTuple

from xlexica.lexica_store.rdf.columns.layout import XSD
from xlexica.lexica_store.rdf.syntax.algebra import (
    ParsedQuery,
    TriplePattern,
    Untranslatable,
    Variable,
    mentioned,
    placeholders,
)
from xlexica.lexica_store.rdf.translation import relations
from xlexica.lexica_store.rdf.translation.expressions import lexical_forms, value_of
from xlexica.lexica_store.rdf.translation.relations import Relation
from xlexica.lexica_store.rdf.translation.solutions import SolutionTranslator
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import Value, all_of, first_of, when


class Translation(NamedTuple):
    sql: str
    parameters: dict[str, Any]
    header: str  # the line before the others, if any
    may_fail: bool


def translated(statement: Statement, query: ParsedQuery) -> Translation:
    translator, variables, header = SolutionTranslator(statement), query.select.variables, ""
    statement.placeholders = placeholders((query.select, query.template))
    try:
        relation, order = translator.select(query.select)
    except RecursionError:
        raise Untranslatable("deep nesting") from None
    if query.form == "ASK":
        last = f"SELECT (count(*) > 0)::VARCHAR FROM (SELECT 1 FROM {relation.name} LIMIT 1)"
    elif query.form == "CONSTRUCT":
        last = _triples(statement, relation, query.template)
    else:
        relation = relations.spelled(statement, relation, variables)
        cells = (f"coalesce({_spelling(statement, relation.values[variable])}, '')" for variable in variables)
        line = f"concat_ws(chr(9), {', '.join(cells)})" if variables else "''"
        last = f"SELECT {line} FROM {relation.name} {translator.order_by(relation, order) if order else ''}"
        header = "\t".join(f"?{variable.name}" for variable in variables) + "\n"
    sql = "WITH " + ",\n".join(statement.steps) + f"\n{last}"
    used = {name: statement.parameters[name] for name in re.findall(r"\$(p[0-9]+)", sql)}
    return Translation(sql, used, header, statement.may_fail)


def _triples(statement: Statement, relation: Relation, template: tuple[TriplePattern, ...]) -> str:
    variables = mentioned(template)
    if not template or any(variable.name.startswith("#") for variable in variables):
        raise Untranslatable("a template that is empty or has blank nodes")
    relation = relations.spelled(statement, relations.projected(relation, variables), variables)
    lines = []
    for pattern in template:
        if isinstance(pattern.predicate, Variable):
            statement.refuse_blank_nodes()
        terms: list[Any] = [pattern.subject, pattern.predicate, pattern.object]
        values = [value_of(statement, term, relation.values) for term in terms]
        line = " || ' ' || ".join(
            _spelling(statement, value) if isinstance(term, Variable) else statement.parameter(str(term))
            for term, value in zip(terms, values, strict=True)
        )
        lines.append(when(all_of(value.has("node") for value in values[:2]), f"{line} || ' .'"))
    each = f"SELECT unnest([{', '.join(lines)}]::VARCHAR[]) AS line FROM {relation.name}"
    return f"SELECT DISTINCT line FROM ({each}) WHERE line IS NOT NULL ORDER BY line"


def _spelling(statement: Statement, value: Value) -> str:
    """In N-Triples, or null. A string of JSON is one of N-Triples too."""
    options = []
    for kind, text in lexical_forms(value).items():
        if kind == "node":
            iri = f"'<' || {text} || '>'"
            options.append(
                f"if({text} LIKE '\\_:%' ESCAPE '\\', {text}, {iri})" if statement.catalogue.blank_nodes else iri
            )
        elif kind == "string":
            options.append(
                f"to_json({text})::VARCHAR || if({value.slots['lang']} = '', '', '@' || {value.slots['lang']})"
            )
        elif kind == "other":
            options.append(f"to_json({text})::VARCHAR || '^^<' || {value.slots['datatype']} || '>'")
        else:
            options.append(f"'\"' || {text} || '\"^^<{XSD}{kind}>'")
    return f"({first_of(options or ['NULL::VARCHAR'])})"

"""Both engines on one query: DuckDB matches its pattern, and Oxigraph gets the rows as VALUES and does the rest.

So a function that only Oxigraph has, in SELECT, ORDER BY, a FILTER or a closing BIND, does not make the joins slow.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace
from pyoxigraph import QuerySolution

from xlexica.lexica_store.rdf.syntax.algebra import (
    Bind,
    Element,
    Filter,
    GroupPattern,
    ParsedQuery,
    Select,
    Untranslatable,
    Variable,
    in_scope,
    mentioned,
)

MOST_ROWS = 100_000  # Oxigraph takes about a kilobyte for each
MOST_CLAUSES = 30  # each is tried with the whole pattern


class Handover(NamedTuple):
    first: ParsedQuery  # DuckDB's part
    before: str  # the text of Oxigraph's part, around the rows
    after: str

    def completed(self, solutions: Iterable[QuerySolution]) -> str:
        rows = [f"({' '.join('UNDEF' if term is None else str(term) for term in row)})" for row in solutions]
        if len(rows) > MOST_ROWS:
            raise Untranslatable(f"over {MOST_ROWS:,} rows")
        names = " ".join(f"?{variable.name}" for variable in self.first.select.variables)
        return f"{self.before} VALUES ({names}) {{ {' '.join(rows)} }} {self.after}"


def divided(text: str, query: ParsedQuery, translate: Callable[[ParsedQuery], object]) -> Handover:
    """DuckDB gets all of the outer group that it can take. Raises Untranslatable."""
    elements, layout = query.select.pattern.elements, query.layout
    end = max((at + 1 for at, each in enumerate(elements) if not isinstance(each, Filter | Bind)), default=0)
    movable = list[Element](each for each in elements[end:] if isinstance(each, Bind))
    movable += [each for each in elements if isinstance(each, Filter)]
    counts_rows = any(each.distinct and each.argument is None for each in query.select.aggregates)
    if not layout or counts_rows or len(movable) > MOST_CLAUSES:
        raise Untranslatable("this form of query")
    taken, left = list[Element](each for each in elements[:end] if not isinstance(each, Filter)), list[Element]()
    for element in movable:
        missing = in_scope(GroupPattern(tuple(left)))
        waits = missing if isinstance(element, Bind) else missing & mentioned(element)
        (left if waits or not _is_translatable([*taken, element], translate) else taken).append(element)
    # A FILTER goes whole. It does no harm to test again what DuckDB has tested.
    clauses = [clause for clause in layout.clauses if any(each in left for each in clause.elements)]
    needed = mentioned((replace(query.select, pattern=GroupPattern(())), query.template, tuple(clauses)))
    after = [*(text[clause.start : clause.stop] for clause in clauses), text[layout.stop :]]
    return Handover(_selecting(taken, needed), text[: layout.start], " ".join(after))


def _is_translatable(elements: list[Element], translate: Callable[[ParsedQuery], object]) -> bool:
    try:
        translate(_selecting(elements, set()))
    except Untranslatable:
        return False
    return True


def _selecting(elements: list[Element], needed: set[Variable]) -> ParsedQuery:
    pattern = GroupPattern(tuple(elements))
    variables = sorted((each for each in needed & in_scope(pattern) if each.name[0] != "#"), key=lambda each: each.name)
    return ParsedQuery("SELECT", Select(pattern, variables=tuple(variables), limit=MOST_ROWS + 1))

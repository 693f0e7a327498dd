"""Which engine would answer sooner. Oxigraph looks rows up one by one, and the columns read whole tables."""

from collections.abc import Callable
from typing import NamedTuple

from pyoxigraph import NamedNode, Store

from xlexica.lexica_store.rdf.columns.estimates import passing_share
from xlexica.lexica_store.rdf.columns.layout import Catalogue, Spread, TripleTable
from xlexica.lexica_store.rdf.syntax.algebra import (
    Bind,
    Element,
    Filter,
    GroupPattern,
    Minus,
    Optional,
    ParsedQuery,
    PropertyPath,
    Select,
    Term,
    TriplePattern,
    Union,
    Untranslatable,
    Values,
    Variable,
    existences,
    in_scope,
    mentioned,
    parts,
)

# Seconds, measured on two cores. Only their ratios matter. A wrong choice of DuckDB costs a scan, and one of Oxigraph
# can cost hours, so doubts count against Oxigraph.
LOOKUP, ROW, FILTERED_ROW = 6e-6, 1e-6, 3e-6
START, TABLE, COLUMN_ROW = 20e-3, 1e-3, 20e-9
CLUSTERED = 0.1  # the share of its work that a query with a filter may do before its first row, as like lies by like
CLOSURE = 30  # terms that a path with * or + reaches from one
MOST_COUNTED = 5000
MOST_ELEMENTS = 500  # ordering them takes quadratic time
# Oxigraph takes the next pattern by these figures, for whether its subject, predicate and object are known.
RANKS = {"spo": 1, "s-o": 2, "sp-": 10, "s--": 100, "-po": 10**4, "--o": 10**5, "-p-": 10**6, "---": 10**9}

Anchor = Callable[[TriplePattern, float, float], float]  # rows of a pattern with an IRI at one end: typical, at most


class Forecast(NamedTuple):
    """Seconds that each engine may take."""

    oxigraph: float
    columns: float

    @property
    def favours_columns(self) -> bool:
        return self.columns < self.oxigraph


def is_surely_small(query: ParsedQuery, catalogue: Catalogue) -> bool:
    """Whichever resources and strings it names."""
    return not _forecast(query, catalogue, lambda _, typical, most: most).favours_columns


def forecast(query: ParsedQuery, catalogue: Catalogue, store: Store) -> Forecast:
    """Some entities have one link and others a million, so the store counts them."""

    def counted(pattern: TriplePattern, typical: float, most: float) -> float:
        terms = zip((pattern.subject, pattern.predicate, pattern.object), "spo", strict=True)
        text = " ".join(str(term) if isinstance(term, NamedNode) else f"?{place}" for term, place in terms)
        (row,) = store.query(f"SELECT (COUNT(*) AS ?n) {{ SELECT * {{ {text} }} LIMIT {MOST_COUNTED} }}")  # type: ignore[misc]
        count = int(row[0].value)
        return count if count < MOST_COUNTED else max(4 * MOST_COUNTED, typical)

    return _forecast(query, catalogue, counted)


def _forecast(query: ParsedQuery, catalogue: Catalogue, anchor: Anchor) -> Forecast:
    if sum(isinstance(part, Element) for part in parts(query.select)) > MOST_ELEMENTS:
        raise Untranslatable("that many patterns")
    walk = Walk(catalogue, anchor)
    _, seconds = walk.select(query.select, 1 if query.form == "ASK" else query.select.limit)
    tables = [
        table
        for part in parts(query.select)
        if isinstance(part, TriplePattern)
        for table in walk.tables(part.predicate)
    ]
    read = sum(table.rows for table in tables) + walk.unneeded
    return Forecast(seconds + walk.blocking, START + TABLE * len(tables) + COLUMN_ROW * read)


class Walk:
    """Follows a query as Oxigraph would. Its methods return the rows that result, and the seconds to get them."""

    def __init__(self, catalogue: Catalogue, anchor: Anchor) -> None:
        self.catalogue, self.anchor = catalogue, anchor
        self.blocking = 0.0  # seconds that no LIMIT can save
        self.unneeded = 0.0  # rows that a LIMIT spares Oxigraph, but not DuckDB

    def tables(self, predicate: Variable | NamedNode | PropertyPath) -> list[TripleTable]:
        if isinstance(predicate, PropertyPath):
            return [table for part in predicate.parts for table in self.tables(part)]
        return self.catalogue.of(predicate.value if isinstance(predicate, NamedNode) else None)

    def select(self, select: Select, limit: int | None) -> tuple[float, float]:
        """OFFSET plays no part, so that all pages of a result come from one engine, in one order."""
        rows, seconds = self.group(select.pattern, set(), 1)
        if select.order_by or select.aggregates or select.group_by:
            seconds += rows * FILTERED_ROW
        elif limit is not None:
            self.unneeded = max(self.unneeded, rows)
            seconds *= self._share_needed(select, limit / max(rows, 1))
        if select.aggregates and not select.group_by:
            rows = 1
        return min(rows, rows if limit is None else limit), seconds

    def _share_needed(self, select: Select, hoped: float) -> float:
        """Of the work, until a LIMIT is reached. A search may find nothing, and DISTINCT nothing new."""
        conditions = [part.condition for part in parts(select.pattern) if isinstance(part, Filter)]
        if select.distinct or any(passing_share(each, self.catalogue, search=0) == 0 for each in conditions):
            return 1
        return min(1, max(hoped, CLUSTERED * bool(conditions)))

    def group(
        self, pattern: GroupPattern, known: set[Variable], rows: float, blind: bool = False
    ) -> tuple[float, float]:
        """Oxigraph orders the patterns of a `blind` group as if nothing were known from outside."""
        known, own, seconds = set(known), set[Variable](), 0.0
        filters = [each for each in pattern.elements if isinstance(each, Filter)]
        waiting = _flattened(pattern)
        while waiting or filters:
            ready = (each for each in filters if not waiting or mentioned(each) <= known)
            element: Element = next(ready, None) or self._next(waiting, own if blind else known)
            (filters if isinstance(element, Filter) else waiting).remove(element)  # type: ignore[arg-type]
            rows, spent = self._element(element, known, rows)
            own |= in_scope(element)
            known |= own
            seconds += spent
        return rows, seconds

    def _nested(self, pattern: GroupPattern, known: set[Variable], rows: float, blind: bool) -> tuple[float, float]:
        """A group is looked up for each row, unless it has a part that must be worked out whole."""
        if not any(isinstance(part, Minus | Select) for part in parts(pattern)):
            return self.group(pattern, known, rows, blind)
        found, seconds = self.group(pattern, set(), 1)
        self.blocking += seconds
        return (max(rows, found) if known & in_scope(pattern) else rows * found), rows * ROW

    def _test(self, pattern: GroupPattern, known: set[Variable], rows: float) -> float:
        """Seconds for an EXISTS. Its patterns do not help each other: each is matched on its own, for every row."""
        return sum(self._element(element, known, rows)[1] for element in pattern.elements)

    def _next(self, waiting: list[Element], known: set[Variable]) -> Element:
        """Nothing moves past an OPTIONAL, MINUS or BIND."""
        end = next((at for at, each in enumerate(waiting) if isinstance(each, Optional | Minus | Bind)), len(waiting))
        return min(waiting[: end or 1], key=lambda each: (not in_scope(each) & known, _rank(each, known)))

    def _element(self, element: Element, known: set[Variable], rows: float) -> tuple[float, float]:
        match element:
            case TriplePattern():
                found = rows * self._matches(element, known)
                return found, rows * LOOKUP + found * ROW
            case Values(variables, data):
                return rows * (1 if known & set(variables) else len(data)), rows * len(data) * ROW
            case Union(branches):
                each = [self._nested(branch, known, rows, blind=True) for branch in branches]
                return sum(found for found, _ in each), sum(seconds for _, seconds in each)
            case Optional(pattern):
                found, seconds = self._nested(pattern, known, rows, blind=False)
                return max(rows, found), seconds
            case Minus(pattern):
                self.blocking += self.group(pattern, set(), 1)[1]
                return rows, rows * ROW
            case Select(variables=variables):
                found, seconds = self.select(element, element.limit)
                self.blocking += seconds
                return (max(rows, found) if known & set(variables) else rows * found), rows * ROW
        tests = existences(element.condition if isinstance(element, Filter) else element.expression)
        seconds = rows * FILTERED_ROW + sum(self._test(test.pattern, known, rows) for test in tests)
        return rows * (passing_share(element.condition, self.catalogue) if isinstance(element, Filter) else 1), seconds

    def _matches(self, pattern: TriplePattern, known: set[Variable]) -> float:
        """For each row that comes in."""
        tables = self.tables(pattern.predicate)
        total = sum(table.rows for table in tables)
        has_subject, has_object = (_is_known(end, known) for end in (pattern.subject, pattern.object))
        if has_subject == has_object:
            return 1 if has_subject else total
        end = pattern.subject if has_subject else pattern.object
        spreads = [
            (table.rows, table.subjects if has_subject else table.objects)
            for table in tables
            if has_subject or isinstance(end, Variable) or (table.kind == "node") == isinstance(end, NamedNode)
        ]
        typical = sum(_typical(*each) * each[0] for each in spreads) / max(total, 1)
        if isinstance(pattern.predicate, PropertyPath):
            return typical * (len(tables) if pattern.predicate.operator == "|" else CLOSURE)
        if isinstance(end, NamedNode):
            most = max((10 * spread.crowd for _, spread in spreads), default=0) if has_subject else total
            return self.anchor(pattern, typical, most)
        return typical


def _flattened(pattern: GroupPattern) -> list[Element]:
    """Its elements but the filters. Braces around triple patterns change nothing."""
    elements: list[Element] = []
    for element in pattern.elements:
        match element:
            case Union((GroupPattern(inner),)) if all(isinstance(each, TriplePattern) for each in inner):
                elements += inner
            case Filter():
                pass
            case _:
                elements.append(element)
    return elements


def _typical(rows: int, spread: Spread) -> float:
    """Queries tend to pass through well-connected terms, so this lies between the mean and the crowd."""
    return (rows / spread.distinct * spread.crowd) ** 0.5


def _is_known(term: Term | PropertyPath, known: set[Variable]) -> bool:
    return not isinstance(term, Variable) or term in known


def _rank(element: Element, known: set[Variable]) -> float:
    match element:
        case TriplePattern(subject, predicate, value):
            places = zip((subject, predicate, value), "spo", strict=True)
            return RANKS["".join(place if _is_known(term, known) else "-" for term, place in places)]
        case Values(_, rows):
            return len(rows)
        case Union(branches):
            return sum(_least_rank(branch, known) for branch in branches)
        case Select(pattern, limit=limit):
            return min(_least_rank(pattern, set()), RANKS["---"] if limit is None else limit)
    return RANKS["---"]


def _least_rank(pattern: GroupPattern, known: set[Variable]) -> float:
    return min((_rank(element, known) for element in pattern.elements), default=1)

"""Group patterns: the order of joins, where filters apply, and OPTIONAL, MINUS, UNION, BIND and EXISTS."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from itertools import combinations

from msgspec.structs import replace

from xlexica.lexica_store.rdf.columns.estimates import passing_share
from xlexica.lexica_store.rdf.syntax.algebra import (
    Bind,
    Element,
    Exists,
    Expression,
    Filter,
    GroupPattern,
    Minus,
    Operation,
    Optional,
    PropertyPath,
    Select,
    TriplePattern,
    Union,
    Untranslatable,
    Values,
    Variable,
    existences,
    in_scope,
    mentioned,
)
from xlexica.lexica_store.rdf.syntax.triples import spelled_out
from xlexica.lexica_store.rdf.translation import joins, relations, scans, scopes
from xlexica.lexica_store.rdf.translation.expressions import holds, read_as_text, value_of
from xlexica.lexica_store.rdf.translation.relations import Key, Relation
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import all_of, boolean

Seeds = Sequence[Relation]
MOST_OPERANDS = 60  # of one join; ordering them takes cubic time


class Pending:
    """The filters of a group that have not been applied yet. Each waits until its variables can no longer change."""

    def __init__(self, pattern: GroupPattern, outer: Collection[Key]) -> None:
        changing = in_scope(pattern) | set(outer)
        conditions = (element.condition for element in pattern.elements if isinstance(element, Filter))
        self.needs = {condition: mentioned(condition) & changing for condition in conditions}

    def take(self, conditions: list[Expression]) -> list[Expression]:
        for condition in conditions:
            del self.needs[condition]
        return conditions

    def ready(self, certain: set[Key]) -> list[Expression]:
        return [condition for condition, needs in self.needs.items() if needs <= certain]

    def equates(self, left: Relation, right: Relation) -> bool:
        """Whether a filter such as STR(?a) = STR(?b) joins the two."""
        ready = self.ready(left.certain | right.certain)
        equations = (each.arguments for each in ready if isinstance(each, Operation) and each.name in ("=", "SAMETERM"))
        sides = ([mentioned(side) for side in equation] for equation in equations)
        return any(
            one and other and one <= left.certain and other <= right.certain
            for pair in sides
            for one, other in (pair, pair[::-1])
        )


class PatternTranslator(ABC):
    def __init__(self, statement: Statement) -> None:
        self.statement = statement

    @abstractmethod
    def subquery(self, select: Select) -> Relation: ...

    def group(
        self, pattern: GroupPattern, seeds: Seeds = (), outer: Collection[Key] = ()
    ) -> tuple[Relation, list[Expression]]:
        """Rows that match no seed may be left out. Also returns the filters that need the `outer` variables."""
        pending, waiting, done = Pending(pattern, outer), list[Element](), list[Relation]()
        for element in pattern.elements:
            if isinstance(element, Optional | Minus | Bind):
                done, waiting = [self._followed(self._joined(done, waiting, pending, seeds), element)], []
            elif not isinstance(element, Filter):
                waiting.append(element)
        relation = self._joined(done, waiting, pending, seeds)
        open_ = set(outer) - relation.certain
        for condition in pending.take([each for each, needs in pending.needs.items() if not needs & open_]):
            relation = self.filtered(relation, condition)
        return relation, list(pending.needs)

    def filtered(self, relation: Relation, condition: Expression) -> Relation:
        match condition:
            case Exists(pattern) | Operation("!", (Exists(pattern),)):
                relation, other, matches = self._matched(relation, pattern, substituted=True)
                return joins.kept(self.statement, relation, other, matches, isinstance(condition, Exists))
        prepared = self._prepared(relation, condition)
        share = passing_share(condition, self.statement.catalogue)
        passed = relations.filtered(self.statement, prepared, holds(self.statement, condition, prepared.values), share)
        return relations.projected(passed, relation.values)

    def bound(self, relation: Relation, variable: Variable, expression: Expression) -> Relation:
        prepared = self._prepared(relation, expression)
        value = value_of(self.statement, expression, prepared.values)
        extended = relations.extended(self.statement, prepared, variable, value)
        return relations.projected(extended, [*relation.values, variable])

    def _prepared(self, relation: Relation, expression: Expression) -> Relation:
        """With the columns that the expression needs."""
        for exists in existences(expression):
            relation, other, matches = self._matched(relation, exists.pattern, substituted=True)
            mark = boolean(f"EXISTS (SELECT 1 FROM {other.name} WHERE {matches})", True)
            relation = relations.extended(self.statement, relation, exists, mark)
        return relations.spelled(self.statement, relation, read_as_text(expression))

    def _followed(self, relation: Relation, element: Optional | Minus | Bind) -> Relation:
        if isinstance(element, Bind):
            return self.bound(relation, element.variable, element.expression)
        if isinstance(element, Minus):
            return joins.minus(self.statement, relation, self.group(element.pattern, [relation])[0])
        return joins.optional(self.statement, *self._matched(relation, element.pattern))

    def _matched(
        self, left: Relation, pattern: GroupPattern, substituted: bool = False
    ) -> tuple[Relation, Relation, str]:
        """The two sides of an OPTIONAL or EXISTS, and the condition on a pair of their rows."""
        if substituted:
            scopes.check_independent(pattern, set(left.values))
        right, conditions = self.group(pattern, [left], left.values)
        texts = {variable for condition in conditions for variable in read_as_text(condition)}
        left, right = (relations.spelled(self.statement, side, texts) for side in (left, right))
        both = joins.merged(left, right)
        tests = [holds(self.statement, condition, both) for condition in conditions]
        return left, right, all_of([joins.matching(left, right), *tests])

    def _joined(self, done: list[Relation], elements: list[Element], pending: Pending, seeds: Seeds) -> Relation:
        """Nested groups come last, when all else can narrow them."""
        if len(elements) > MOST_OPERANDS:
            raise Untranslatable("too many patterns")
        nested = [each for each in elements if isinstance(each, Union)]
        operands = done + [self._source(each, seeds) for each in elements if not isinstance(each, Union)]
        operands = self._connected(operands, pending)
        for union in nested:
            operands = self._connected([*operands, self._source(union, [*operands, *seeds])], pending)
        operands = [self._sieved(operand, pending, thorough=True) for operand in operands]
        relation, *others = sorted(operands, key=lambda each: each.rows) or [
            scans.listed(self.statement, Values((), ((),)))
        ]
        for other in others:
            product = joins.inner(self.statement, relation, other, relation.rows * other.rows)
            relation = self._sieved(product, pending, thorough=True)
        return relation

    def _connected(self, operands: list[Relation], pending: Pending) -> list[Relation]:
        """Join the pair with the fewest resulting rows, until no two share a variable or an equation."""
        operands = [self._sieved(operand, pending) for operand in operands]
        while True:
            options = [
                (
                    joins.joined_rows(left, right) if joins.shared(left, right) else max(left.rows, right.rows),
                    left,
                    right,
                )
                for left, right in combinations(operands, 2)
                if joins.shared(left, right) or pending.equates(left, right)
            ]
            if not options:
                return operands
            rows, left, right = min(options, key=lambda option: option[0])
            joined = self._sieved(joins.inner(self.statement, left, right, rows), pending)
            operands = [each for each in operands if each is not left and each is not right]
            operands.append(joined if joins.shared(left, right) else replace(joined, rows=rows))

    def _sieved(self, relation: Relation, pending: Pending, thorough: bool = False) -> Relation:
        """Apply the filters that are ready. Those that need a join of their own wait for fewer rows."""
        ready = pending.ready(relation.certain)
        cheap = [
            each
            for each in ready
            if not any(existences(each)) and not relations.unspelled(relation, read_as_text(each))
        ]
        for condition in pending.take(cheap + [each for each in ready if thorough and each not in cheap]):
            relation = self.filtered(relation, condition)
        return relation

    def _source(self, element: Element, seeds: Seeds) -> Relation:
        match element:
            case Union(branches):
                return relations.united(self.statement, [self.group(branch, seeds)[0] for branch in branches])
            case Values():
                return scans.listed(self.statement, element)
            case TriplePattern(subject, PropertyPath("|", options), value):  # Oxigraph gives each pair of ends once
                groups = (GroupPattern(tuple(spelled_out(subject, each, value, self.fresh))) for each in options)
                pairs = self._source(Union(tuple(groups)), seeds)
                ends = [end for end in (subject, value) if isinstance(end, Variable)]
                return relations.deduplicated(self.statement, relations.projected(pairs, ends))
            case TriplePattern(subject, PropertyPath() as path, value):
                return scans.listed(self.statement, scans.reached(self.statement, subject, path, value))
            case TriplePattern():
                return joins.narrowed(self.statement, scans.scanned(self.statement, element), seeds)
        assert isinstance(element, Select)
        return self.subquery(element)

    def fresh(self) -> Variable:
        return Variable(self.statement.name("#step"))

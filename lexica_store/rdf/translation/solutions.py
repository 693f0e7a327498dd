"""SELECT and its modifiers: grouping, ORDER BY, DISTINCT, OFFSET and LIMIT."""

from msgspec.structs import replace

from xlexica.lexica_store.rdf.syntax.algebra import (
    Aggregate,
    Expression,
    OrderKey,
    Select,
    Untranslatable,
    Variable,
    mentioned,
    parts,
)
from xlexica.lexica_store.rdf.translation import aggregates, comparisons, joins, relations, scopes
from xlexica.lexica_store.rdf.translation.patterns import PatternTranslator
from xlexica.lexica_store.rdf.translation.relations import Relation

Order = list[tuple[Variable, bool]]  # each key, and whether it descends
MOST_ROWS = 2**61


class SolutionTranslator(PatternTranslator):
    def subquery(self, select: Select) -> Relation:
        return relations.projected(self.select(select)[0], select.variables)

    def select(self, select: Select) -> tuple[Relation, Order]:
        """The relation has the keys of the order beside the selected variables."""
        scopes.check_sealed(select.pattern, set())
        relation = self.group(select.pattern)[0]
        if select.group_by or select.aggregates:
            relation = self._grouped(relation, select)
        for condition in select.having:
            relation = self.filtered(relation, condition)
        for binding in select.bindings:
            relation = self.bound(relation, binding.variable, binding.expression)
        hidden = [each for each in relation.values if each in mentioned(select.order_by) - set(select.variables)]
        relation = relations.projected(relation, [*select.variables, *hidden])
        if select.distinct and not hidden:
            relation = relations.deduplicated(self.statement, relation)
        order: Order = []
        for key in select.order_by:
            relation, variable = self._named(relation, key.expression)
            if not order and select.limit is not None and not (select.distinct and hidden):
                relation = self._contenders(relation, OrderKey(variable, key.descending), select)
            order.append((variable, key.descending))
        relation = relations.projected(relation, [*select.variables, *dict(order)])
        relation = relations.spelled(self.statement, relation, dict(order))
        if select.distinct and hidden:
            own = relations.projected(relation, select.variables)
            window = f"PARTITION BY {', '.join(_columns(own) or ['true'])} {self.order_by(relation, order)}"
            relation = relations.derived(
                self.statement, relation, relation.values, f"QUALIFY row_number() OVER ({window}) = 1"
            )
        if select.offset or select.limit is not None:
            relation = self._sliced(relation, self.order_by(relation, order), select.offset, select.limit)
        return relation, order

    def order_by(self, relation: Relation, order: Order) -> str:
        """Ties are broken by all other columns, so that pages neither overlap nor leave rows out."""
        keys = [
            sql
            for variable, descending in order
            for sql in comparisons.ordered(comparisons.sort_keys(self.statement, relation.values[variable]), descending)
        ]
        keys += _columns(relation)
        return f"ORDER BY {', '.join(keys)}" if keys else ""

    def _named(self, relation: Relation, expression: Expression) -> tuple[Relation, Variable]:
        if isinstance(expression, Variable) and expression in relation.values:
            return relation, expression
        variable = self.fresh()
        return self.bound(relation, variable, expression), variable

    def _grouped(self, relation: Relation, select: Select) -> Relation:
        if any(each.function in ("GROUP_CONCAT", "SAMPLE") for each in select.aggregates) and any(
            isinstance(part, Select) and part.order_by for part in parts(select.pattern)
        ):
            raise Untranslatable("GROUP_CONCAT or SAMPLE over an ordered subquery")
        for key in select.group_by:
            if key.expression != key.variable:
                if key.variable in relation.values:
                    raise Untranslatable("a key of GROUP BY that takes a variable's name")
                relation = self.bound(relation, key.variable, key.expression)
        arguments: dict[Aggregate, Variable | None] = dict.fromkeys(select.aggregates)
        for aggregate in select.aggregates:
            if aggregate.argument is not None:
                relation, arguments[aggregate] = self._named(relation, aggregate.argument)
        keys = [key.variable for key in select.group_by]
        relation = relations.projected(relation, [*keys, *filter(None, arguments.values())])
        compared = [name for each, name in arguments.items() if name and each.function in ("MIN", "MAX")]
        return aggregates.grouped(
            self.statement, relations.spelled(self.statement, relation, compared), keys, arguments
        )

    def _contenders(self, relation: Relation, first: OrderKey, select: Select) -> Relation:
        """Only the rows that the first key lets reach the limit, if the other keys would need IRIs looked up."""
        value = relation.values[first.expression]  # type: ignore[index]
        if (
            "node" in value.slots
            or not value.slots
            or not relations.unspelled(relation, mentioned(select.order_by[1:]))
        ):
            return relation
        key = comparisons.sort_keys(self.statement, value)[0]
        order = comparisons.ordered([key], first.descending)[0]
        rows = min(select.offset + (select.limit or 0), MOST_ROWS)
        limit = self.statement.parameter(rows, "BIGINT")
        best = self.statement.step(f"SELECT {key} AS best FROM {relation.name} ORDER BY {order} LIMIT {limit}")
        condition = f"{key} IS NOT DISTINCT FROM {best}.best"
        return joins.kept(self.statement, relation, Relation(best, {}, rows, {}), condition, if_matched=True)

    def _sliced(self, relation: Relation, order: str, offset: int, limit: int | None) -> Relation:
        rest = f"{order} LIMIT {self._rows(limit)} OFFSET {self._rows(offset)}"
        sliced = relations.derived(self.statement, relation, relation.values, rest)
        return replace(sliced, rows=min(relation.rows, MOST_ROWS if limit is None else limit))

    def _rows(self, number: int | None) -> str:
        return "ALL" if number is None else self.statement.parameter(min(number, MOST_ROWS), "BIGINT")


def _columns(relation: Relation) -> list[str]:
    return [sql for value in relation.values.values() for slot, sql in value.slots.items() if slot != "iri"]

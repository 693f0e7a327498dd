"""Joins of two relations. DuckDB keeps the order that is given, and holds the right one in memory."""

from collections.abc import Iterable

from msgspec.structs import replace

from xlexica.lexica_store.rdf.translation.relations import Key, Relation, derived, selected
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.values import Value, all_of, any_of, compatible, first_bound, same

WORTH_NARROWING = 8  # times more terms than the seed has


def shared(left: Relation, right: Relation) -> list[Key]:
    return [variable for variable in left.values if variable in right.values]


def joined_rows(left: Relation, right: Relation) -> float:
    terms = (max(left.terms(variable), right.terms(variable)) for variable in shared(left, right))
    return left.rows * right.rows / max(terms, default=1)


def matching(left: Relation, right: Relation) -> str:
    return all_of(compatible(left.values[variable], right.values[variable]) for variable in shared(left, right))


def merged(left: Relation, right: Relation) -> dict[Key, Value]:
    """The values of a pair of matching rows."""
    both = {variable: first_bound([left.values[variable], right.values[variable]]) for variable in shared(left, right)}
    return left.values | right.values | both


def inner(statement: Statement, left: Relation, right: Relation, rows: float) -> Relation:
    left, right = (left, right) if left.rows >= right.rows else (right, left)
    distinct = {
        variable: min(side.terms(variable) for side in (left, right) if variable in side.values)
        for variable in left.values | right.values
    }
    rest = f"FROM {left.name} JOIN {right.name} ON {matching(left, right)}"
    return selected(statement, merged(left, right), rest, rows, distinct)


def optional(statement: Statement, left: Relation, right: Relation, condition: str) -> Relation:
    doubtful = replace(right, values={key: replace(value, certain=False) for key, value in right.values.items()})
    rest = f"FROM {left.name} LEFT JOIN {right.name} ON {all_of([matching(left, right), condition])}"
    rows = max(left.rows, joined_rows(left, right))
    return selected(statement, merged(left, doubtful), rest, rows, right.distinct | left.distinct)


def kept(statement: Statement, left: Relation, right: Relation, condition: str, if_matched: bool) -> Relation:
    """The left rows that have a partner, or those that have none."""
    return derived(statement, left, left.values, f"{'SEMI' if if_matched else 'ANTI'} JOIN {right.name} ON {condition}")


def minus(statement: Statement, left: Relation, right: Relation) -> Relation:
    pairs = [(left.values[variable], right.values[variable]) for variable in shared(left, right)]
    both_bound = [all_of([one.has(), other.has()]) for one, other in pairs]
    overlap = "true" if "true" in both_bound else any_of(both_bound)
    return kept(statement, left, right, all_of([matching(left, right), overlap]), if_matched=False)


def narrowed(statement: Statement, scan: Relation, seeds: Iterable[Relation]) -> Relation:
    """Without the rows that cannot match a much smaller relation, with which it will be joined further out."""
    for seed in seeds:
        for variable in (each for each in shared(seed, scan) if each in seed.certain & scan.certain):
            if seed.rows * WORTH_NARROWING < scan.terms(variable):
                rows = scan.rows * seed.terms(variable) / scan.terms(variable)
                condition = same(scan.values[variable], seed.values[variable])
                narrow = kept(statement, scan, seed, condition, if_matched=True)
                return replace(narrow, rows=rows, distinct=scan.distinct | {variable: seed.terms(variable)})
    return scan

"""Where Oxigraph, which puts a row's terms into a pattern, sees other variables than a join would."""

from collections.abc import Sequence

from xlexica.lexica_store.rdf.syntax.algebra import (
    Bind,
    Element,
    Filter,
    GroupPattern,
    Minus,
    Optional,
    TriplePattern,
    Union,
    Untranslatable,
    Values,
    Variable,
    existences,
    in_scope,
    mentioned,
)
from xlexica.lexica_store.rdf.translation.relations import Key


def check_independent(pattern: GroupPattern, outer: set[Key], top: bool = True) -> None:
    """EXISTS puts the outer row into its pattern. A join does the same only if the pattern cannot tell."""
    own = {variable for each in pattern.elements if isinstance(each, TriplePattern) for variable in in_scope(each)}
    earlier: set[Variable] = set()
    for element in pattern.elements:
        used = mentioned(element) & outer
        if isinstance(element, TriplePattern):
            earlier |= used
        elif isinstance(element, Union):
            for branch in element.branches:
                check_independent(branch, outer, top=False)
        elif not (
            isinstance(element, Values)
            or (isinstance(element, Filter) and (top or used <= own))
            or (isinstance(element, Optional | Bind) and used <= earlier)
            or not used
        ):
            raise Untranslatable("an EXISTS whose inner parts use variables from outside")


def check_sealed(pattern: GroupPattern, beside: set[Variable]) -> None:
    """A nested group's OPTIONAL, MINUS and EXISTS should not see the variables `beside` it. In Oxigraph they may."""
    scopes = [in_scope(element) for element in pattern.elements]
    for place, element in enumerate(pattern.elements):
        seen = pattern.elements if isinstance(element, Filter) else pattern.elements[:place]
        own = mentioned(tuple(each for each in seen if isinstance(each, TriplePattern)))
        for inner in _groups(element):
            if not isinstance(element, Union) and mentioned(inner) & beside - own:
                raise Untranslatable("an OPTIONAL, MINUS or EXISTS in a nested group, with a variable from outside it")
            joined = isinstance(element, Union | Optional)
            check_sealed(inner, beside.union(*scopes[:place], *scopes[place + 1 :]) if joined else set())


def _groups(element: Element) -> Sequence[GroupPattern]:
    match element:
        case Union(branches):
            return branches
        case Optional(pattern) | Minus(pattern):
            return [pattern]
        case Filter(expression) | Bind(_, expression):
            return [exists.pattern for exists in existences(expression)]
    return []

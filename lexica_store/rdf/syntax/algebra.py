"""What a query says. A group keeps its elements in their order, which decides the meaning of OPTIONAL and BIND."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple
from pyoxigraph import Literal, NamedNode


class Untranslatable(Exception):
    """The query has something that the columns would not answer exactly as Oxigraph does. The message names it."""


class Variable(Struct, frozen=True):
    """Blank nodes, the steps of a path and aggregates get names that no query can write, with a leading `#`."""

    name: str


class Operation(Struct, frozen=True):
    """An operator by its sign, a built-in function in capitals, or another function by its IRI."""

    name: str
    arguments: tuple["Expression", ...]


class Exists(Struct, frozen=True):
    pattern: "GroupPattern"


class PropertyPath(Struct, frozen=True):
    operator: str  # one of / | ^ * + ? !
    parts: tuple["PropertyPath | NamedNode", ...]


class TriplePattern(Struct, frozen=True):
    """Sequence and inverse paths are spelled out as several patterns."""

    subject: "Term"
    predicate: "Variable | NamedNode | PropertyPath"
    object: "Term"


class Filter(Struct, frozen=True):
    """One operand of `&&`, so that each can be applied as early as possible."""

    condition: "Expression"


class Bind(Struct, frozen=True):
    variable: Variable
    expression: "Expression"


class Values(Struct, frozen=True):
    variables: tuple[Variable, ...]
    rows: tuple[tuple[NamedNode | Literal | None, ...], ...]


class Optional(Struct, frozen=True):
    pattern: "GroupPattern"


class Minus(Struct, frozen=True):
    pattern: "GroupPattern"


class Union(Struct, frozen=True):
    """A group in braces of its own is a union of one."""

    branches: tuple["GroupPattern", ...]


class GroupPattern(Struct, frozen=True):
    elements: tuple["Element", ...]


class Aggregate(Struct, frozen=True):
    variable: Variable
    function: str
    distinct: bool
    argument: "Expression | None"  # None in COUNT(*)
    separator: str


class OrderKey(Struct, frozen=True):
    expression: "Expression"
    descending: bool


class Select(Struct, frozen=True):
    """The fields are in the order in which they apply."""

    pattern: GroupPattern
    group_by: tuple[Bind, ...] = ()
    aggregates: tuple[Aggregate, ...] = ()
    having: tuple["Expression", ...] = ()
    bindings: tuple[Bind, ...] = ()
    order_by: tuple[OrderKey, ...] = ()
    variables: tuple[Variable, ...] = ()
    distinct: bool = False
    offset: int = 0
    limit: int | None = None


class Clause(Struct, frozen=True):
    """A FILTER or BIND, and its place in the query's text."""

    elements: tuple["Element", ...]
    start: int
    stop: int


class Layout(Struct, frozen=True):
    """Where a group's text is, within its braces."""

    start: int
    stop: int
    clauses: tuple[Clause, ...]


class ParsedQuery(Struct, frozen=True):
    form: str  # SELECT, ASK or CONSTRUCT
    select: Select
    template: tuple[TriplePattern, ...] = ()
    layout: Layout | None = None  # of the pattern, if another may take its place


Term: TypeAlias = Variable | NamedNode | Literal
Expression: TypeAlias = Term | Operation | Exists
Element: TypeAlias = TriplePattern | Filter | Bind | Values | Optional | Minus | Union | Select


def parts(node: object) -> Iterator[object]:
    """The node and all that is in it."""
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        if isinstance(part, Values):
            waiting += part.variables
        elif isinstance(part, tuple):
            waiting += part
        elif isinstance(part, Struct) and not isinstance(part, Variable):
            waiting += astuple(part)


def mentioned(node: object) -> set[Variable]:
    return {part for part in parts(node) if isinstance(part, Variable)}


def placeholders(node: object) -> set[Variable]:
    """The variables that stand once, in a pattern that is no path, so that nothing depends on their terms."""
    counts = Counter(part for part in parts(node) if isinstance(part, Variable))
    patterns = (part for part in parts(node) if isinstance(part, TriplePattern))
    plain = tuple(pattern for pattern in patterns if not isinstance(pattern.predicate, PropertyPath))
    return {variable for variable in mentioned(plain) if counts[variable] == 1}


def in_scope(node: "GroupPattern | Element") -> set[Variable]:
    """The variables that a solution may bind (section 18.2.1)."""
    match node:
        case GroupPattern(members) | Union(members):
            return {variable for member in members for variable in in_scope(member)}
        case TriplePattern():
            return {term for term in astuple(node) if isinstance(term, Variable)}
        case Values() | Select():
            return set(node.variables)
        case Optional(pattern):
            return in_scope(pattern)
        case Bind(variable):
            return {variable}
    return set()


def existences(expression: Expression) -> Iterator[Exists]:
    """Not those within one."""
    if isinstance(expression, Exists):
        yield expression
    elif isinstance(expression, Operation):
        for argument in expression.arguments:
            yield from existences(argument)


def conjuncts(condition: Expression) -> list[Expression]:
    if isinstance(condition, Operation) and condition.name == "&&":
        return [each for argument in condition.arguments for each in conjuncts(argument)]
    return [condition]

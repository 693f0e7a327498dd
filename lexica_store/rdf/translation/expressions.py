"""Expressions: the operators and the functions on any term. Those on numbers and strings are handed on."""

from collections.abc import Mapping, Sequence

from pyoxigraph import Literal, NamedNode

from xlexica.lexica_store.rdf.columns.layout import XSD
from xlexica.lexica_store.rdf.syntax.algebra import Exists, Expression, Operation, Untranslatable, Variable
from xlexica.lexica_store.rdf.translation import comparisons, numbers, strings
from xlexica.lexica_store.rdf.translation.characters import evaluated, in_any_case
from xlexica.lexica_store.rdf.translation.statement import Statement
from xlexica.lexica_store.rdf.translation.strings import string
from xlexica.lexica_store.rdf.translation.values import (
    UNBOUND,
    Value,
    all_of,
    any_of,
    boolean,
    chosen,
    constant,
    first_bound,
    first_of,
    refuse_other,
    same,
    when,
)
from xlexica.lexica_store.rdf.vocabulary import expand

Bindings = Mapping[Variable | Exists, Value]  # an EXISTS is worked out beforehand, as a column
LITERALS = ("string", "integer", "decimal", "boolean", "other")
TESTS = {
    "ISIRI": ("node",),
    "ISURI": ("node",),
    "ISBLANK": ("blank",),
    "ISLITERAL": LITERALS,
    "ISNUMERIC": numbers.NUMERIC,
}
TO_TEXT = ("STR", XSD + "string")
LONGEST_SQL = 200_000  # an operand may be written out several times, so nesting multiplies the length


def holds(statement: Statement, condition: Expression, bindings: Bindings) -> str:
    """SQL that is true where a filter passes, and otherwise false or null."""
    exact = _holds(statement, condition, bindings)
    match condition:
        # Changing the case of every text is slow, so a regular expression first picks out the few that can pass.
        case Operation(name, (Operation(function, (inner,)), wanted)) if (
            name in (*strings.SEARCHES, "=") and function in strings.CASES and (part := _text_of(wanted))
        ):
            if text := value_of(statement, inner, bindings).slots.get("string"):
                pattern = "^" * (name in ("=", "STRSTARTS")) + in_any_case(part, function)
                return when(f"regexp_matches({text}, {statement.parameter(pattern)})", exact)
    return exact


def _text_of(expression: Expression) -> str | None:
    match expression:
        case Literal():
            return expression.value
        case Operation(function, (Literal() as literal,)) if function in strings.CASES:
            return evaluated(f"{function}(?text)", text=literal.value)
    return None


def _holds(statement: Statement, condition: Expression, bindings: Bindings) -> str:
    match condition:
        case Operation("&&" | "||" as sign, operands):
            return (all_of if sign == "&&" else any_of)(holds(statement, each, bindings) for each in operands)
        case Operation("=" | "IN", (left, *options)):
            own = value_of(statement, left, bindings)
            return any_of(comparisons.is_equal(own, value_of(statement, each, bindings)) for each in options)
    return comparisons.truth(value_of(statement, condition, bindings))


def value_of(statement: Statement, expression: Expression, bindings: Bindings) -> Value:
    if isinstance(expression, NamedNode | Literal):
        return constant(statement, expression)
    if isinstance(expression, Exists) and expression not in bindings:
        raise Untranslatable("an EXISTS that depends on two enclosing groups")
    if not isinstance(expression, Operation):
        return bindings.get(expression, UNBOUND)
    values = [value_of(statement, argument, bindings) for argument in expression.arguments]
    if expression.name in strings.FUNCTIONS:
        value = strings.applied(strings.Invocation(statement, expression.name, values, expression.arguments))
    else:
        value = _operation(statement, expression.name, values)
    if sum(map(len, value.slots.values())) > LONGEST_SQL:
        raise Untranslatable("an expression of that size")
    return value


def read_as_text(expression: object, inside: bool = False) -> set[Variable]:
    """The variables whose IRIs must be looked up, if they are nodes."""
    if isinstance(expression, Operation):
        inside = expression.name in TO_TEXT or (inside and expression.name in ("IF", "COALESCE"))
        return {variable for argument in expression.arguments for variable in read_as_text(argument, inside)}
    return {expression} if inside and isinstance(expression, Variable) else set()


def lexical_forms(value: Value) -> dict[str, str]:
    """SQL of its text, for each of its kinds."""
    forms = {kind: f"{value.slots['iri' if kind == 'node' else kind]}::VARCHAR" for kind in value.kinds}
    return forms | ({"decimal": numbers.decimal_text(value)} if "decimal" in forms else {})


def _operation(statement: Statement, name: str, values: Sequence[Value]) -> Value:
    match name, values:
        case "&&" | "||", _:
            return boolean((all_of if name == "&&" else any_of)(map(comparisons.truth, values)))
        case "!", [value]:
            return boolean(f"(NOT {comparisons.truth(value)})", value.always("boolean"))
        case "=" | "IN", [left, *options] if options:
            equal = any_of(comparisons.equal(left, option) for option in options)
            return boolean(equal, all(value.certain for value in values))
        case "<" | ">" | "<=" | ">=", [left, right]:
            return boolean(comparisons.compared(name, left, right), numbers.is_certain(left, right))
        case "SAMETERM", [left, right]:
            return boolean(comparisons.decided(same(left, right), left, right), left.certain and right.certain)
        case "+" | "-" | "*" | "/", [left, right]:
            return numbers.calculated(statement, name, left, right)
        case "+" | "-" | "ABS" | "CEIL" | "FLOOR" | "ROUND", [value]:
            return numbers.unary(statement, name, value)
        case "BOUND", [value]:
            return boolean(value.has(), True)
        case "COALESCE", _:
            return first_bound(values)
        case "IF", [condition, then, otherwise]:
            truth, certain = comparisons.truth(condition), condition.always("boolean")
            return chosen([(truth, then), (f"NOT {truth}", otherwise)], certain and then.certain and otherwise.certain)
        case _, [value]:
            return _function_of_term(statement, name, value)
    raise _unknown(name)


def _function_of_term(statement: Statement, name: str, value: Value) -> Value:
    if name in (*TESTS, *TO_TEXT) and "node" in value.slots:
        statement.refuse_blank_nodes()
    if name in ("ISNUMERIC", XSD + "string"):
        refuse_other(value)
    is_literal = value.has(*LITERALS)
    if name in TESTS:
        return boolean(when(value.has(), value.has(*TESTS[name])), value.certain)
    if name in TO_TEXT:
        return string(first_of([*lexical_forms(value).values()]), certain=value.certain) if value.kinds else UNBOUND
    if name == "LANG":
        tags = [when(value.has("string"), value.slots["lang"])] if "string" in value.slots else []
        others = [when(is_literal, "''")] if value.kinds != ["string"] else []
        return string(first_of(tags + others), certain=is_literal == "true")
    if name == "DATATYPE":
        return _datatype(statement, value)
    if name in (XSD + "integer", XSD + "decimal"):
        return numbers.cast(statement, name.removeprefix(XSD), value)
    raise _unknown(name)


def _datatype(statement: Statement, value: Value) -> Value:
    if "other" in value.slots:
        raise Untranslatable("DATATYPE of what may be a double, a date or another such literal")
    names = [(value.has(kind), f"xsd:{kind}") for kind in value.kinds if kind != "node"]
    if "string" in value.slots:
        names.insert(0, (all_of([value.has("string"), f"{value.slots['lang']} <> ''"]), "rdf:langString"))
    options = [(condition, constant(statement, NamedNode(expand(name)))) for condition, name in names]
    return chosen(options, value.has(*LITERALS) == "true") if options else UNBOUND


def _unknown(name: str) -> Untranslatable:
    return Untranslatable(f"the function {name.replace(XSD, 'xsd:')}")

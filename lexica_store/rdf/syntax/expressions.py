"""The parser's layer for expressions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from xlexica.lexica_store.rdf.syntax.algebra import Aggregate, Exists, Expression, GroupPattern, Operation
from xlexica.lexica_store.rdf.syntax.terms import Malformed, TermParser

AGGREGATES = {"COUNT", "SUM", "MIN", "MAX", "AVG", "SAMPLE", "GROUP_CONCAT"}
COMPARISONS = {"=", "!=", "<", ">", "<=", ">="}
_ARITIES = {
    (0,): "RAND NOW UUID STRUUID",
    (0, 1): "BNODE",
    (1,): """STR LANG DATATYPE BOUND IRI URI ABS CEIL FLOOR ROUND STRLEN UCASE LCASE ENCODE_FOR_URI YEAR MONTH DAY HOURS
        MINUTES SECONDS TIMEZONE TZ MD5 SHA1 SHA256 SHA384 SHA512 ISIRI ISURI ISBLANK ISLITERAL ISNUMERIC LANGDIR
        HASLANG HASLANGDIR SUBJECT PREDICATE OBJECT ISTRIPLE""",
    (2,): "LANGMATCHES CONTAINS STRSTARTS STRENDS STRBEFORE STRAFTER STRLANG STRDT SAMETERM ADJUST",
    (2, 3): "SUBSTR REGEX",
    (3,): "IF STRLANGDIR TRIPLE",
    (3, 4): "REPLACE",
    (): "CONCAT COALESCE",  # any number
}
FUNCTIONS = {name: counts for counts, names in _ARITIES.items() for name in names.split()}


class ExpressionParser(TermParser, ABC):
    def __init__(self, query: str, prefixes: Mapping[str, str]) -> None:
        super().__init__(query, prefixes)
        self.aggregates: list[Aggregate] = []  # of the SELECT that is being read

    @abstractmethod
    def group(self) -> GroupPattern: ...

    def expression(self) -> Expression:
        return self._connected("||", lambda: self._connected("&&", self._comparison))

    def at_constraint(self) -> bool:
        calls = self.key in FUNCTIONS or self.key in AGGREGATES or self.kind in ("iri", "name")
        return calls or self.key in ("(", "NOT", "EXISTS")

    def primary(self) -> Expression:
        if self.accept("("):
            inner = self.expression()
            self.expect(")")
            return inner
        if self.accept("NOT"):
            self.expect("EXISTS")
            return Operation("!", (Exists(self.group()),))
        if self.accept("EXISTS"):
            return Exists(self.group())
        if self.key in AGGREGATES:
            return self._aggregate()
        if self.key in FUNCTIONS:
            return self._call()
        if self.kind in ("iri", "name"):
            iri = self.iri()
            return Operation(iri.value, self._arguments()) if self.key == "(" else iri
        if self.kind == "word" and self.key not in ("TRUE", "FALSE"):
            raise Malformed(f"`{self.text[:40]}` is not a function of SPARQL", self.start)
        return self.term("an expression")

    def _connected(self, sign: str, operand: Callable[[], Expression]) -> Expression:
        operands = [operand()]
        while self.accept(sign):
            operands.append(operand())
        return Operation(sign, tuple(operands)) if len(operands) > 1 else operands[0]

    def _comparison(self) -> Expression:
        left = self._sum()
        if self.key in COMPARISONS:
            sign, operands = self.advance(), (left, self._sum())
            return Operation("!", (Operation("=", operands),)) if sign == "!=" else Operation(sign, operands)
        if self.key in ("IN", "NOT"):
            negated = self.accept("NOT")
            self.expect("IN")
            among = Operation("IN", (left, *self._arguments()))
            return Operation("!", (among,)) if negated else among
        return left

    def _sum(self) -> Expression:
        left = self._product()
        while self.key in ("+", "-"):
            left = Operation(self.advance(), (left, self._product()))
        return left

    def _product(self) -> Expression:
        left = self._unary()
        while self.key in ("*", "/"):
            left = Operation(self.advance(), (left, self._unary()))
        return left

    def _unary(self) -> Expression:
        return Operation(self.advance(), (self._unary(),)) if self.key in ("!", "+", "-") else self.primary()

    def _call(self) -> Operation:
        start, name = self.start, self.advance().upper()
        arguments, counts = self._arguments(), FUNCTIONS[name]
        if counts and len(arguments) not in counts:
            wanted = f"{' or '.join(map(str, counts))} argument{'s' * (counts != (1,))}"
            raise Malformed(f"{name} takes {wanted}, not {len(arguments)}", start)
        return Operation(name, arguments)

    def _arguments(self) -> tuple[Expression, ...]:
        self.expect("(")
        arguments = [] if self.key == ")" else [self.expression()]
        while self.accept(","):
            arguments.append(self.expression())
        self.expect(")")
        return tuple(arguments)

    def _aggregate(self) -> Expression:
        function, separator = self.advance().upper(), " "
        self.expect("(")
        distinct = self.accept("DISTINCT")
        argument = None if function == "COUNT" and self.accept("*") else self.expression()
        if function == "GROUP_CONCAT" and self.accept(";"):
            self.expect("SEPARATOR")
            self.expect("=")
            separator = self.string()
        self.expect(")")
        self.aggregates.append(Aggregate(self.fresh(), function, distinct, argument, separator))
        return self.aggregates[-1].variable

"""The parser's layer for triple patterns and property paths."""

from collections.abc import Callable, Iterator

from pyoxigraph import NamedNode

from xlexica.lexica_store.rdf.syntax.algebra import PropertyPath, Term, TriplePattern, Variable
from xlexica.lexica_store.rdf.syntax.expressions import ExpressionParser
from xlexica.lexica_store.rdf.syntax.terms import NUMBERS
from xlexica.lexica_store.rdf.vocabulary import expand

TYPE, FIRST, REST, NIL = (NamedNode(expand(f"rdf:{name}")) for name in ("type", "first", "rest", "nil"))
Route = PropertyPath | NamedNode


def spelled_out(
    subject: Term, predicate: Variable | Route, value: Term, fresh: Callable[[], Variable]
) -> Iterator[TriplePattern]:
    """Sequence and inverse paths as plain patterns (section 18.2.2.4)."""
    match predicate:
        case PropertyPath("^", (inner,)):
            yield from spelled_out(value, inner, subject, fresh)
        case PropertyPath("/", steps):
            stops = [subject, *(fresh() for _ in steps[1:]), value]
            for start, step, end in zip(stops, steps, stops[1:], strict=False):
                yield from spelled_out(start, step, end, fresh)
        case _:
            yield TriplePattern(subject, predicate, value)


class TripleParser(ExpressionParser):
    def triples(self) -> list[TriplePattern]:
        """Those that share a subject."""
        found: list[TriplePattern] = []
        subject = self._node(found, "a triple pattern, a keyword such as FILTER, or `}`")
        if not found or self._at_predicate():
            self._properties(subject, found)
        return found

    def _at_predicate(self) -> bool:
        return self.kind in ("variable", "iri", "name") or self.text in ("a", "^", "!", "(")

    def _properties(self, subject: Term, found: list[TriplePattern]) -> None:
        while True:
            predicate = self.variable() if self.kind == "variable" else self._path()
            while True:
                found += spelled_out(subject, predicate, self._node(found, "an object"), self.fresh)
                if not self.accept(","):
                    break
            if self.key != ";":
                return
            while self.accept(";"):
                pass
            if not self._at_predicate():
                return

    def _node(self, found: list[TriplePattern], description: str) -> Term:
        if self.accept("["):
            node = self.fresh()
            if self.key != "]":
                self._properties(node, found)
            self.expect("]")
            return node
        if self.accept("("):
            return self._collection(found)
        if self.text.startswith("_:"):
            return Variable("#" + self.advance())
        return self.term(description)

    def _collection(self, found: list[TriplePattern]) -> Term:
        members = []
        while not self.accept(")"):
            members.append(self._node(found, "a member of the list, or `)`"))
        rest: Term = NIL
        for member in reversed(members):
            cell = self.fresh()
            found += [TriplePattern(cell, FIRST, member), TriplePattern(cell, REST, rest)]
            rest = cell
        return rest

    def _path(self) -> Route:
        return self._series("|", lambda: self._series("/", self._step))

    def _series(self, operator: str, part: Callable[[], Route]) -> Route:
        parts = [part()]
        while self.accept(operator):
            parts.append(part())
        return PropertyPath(operator, tuple(parts)) if len(parts) > 1 else parts[0]

    def _step(self) -> Route:
        if self.accept("^"):
            return PropertyPath("^", (self._step(),))
        step = self._primary_step()
        if self.key in ("*", "+", "?"):
            step = PropertyPath(self.advance(), (step,))
            if self.kind in NUMBERS and self.start == self.previous_end:
                self.unsupported.append("a plus between a predicate and a number")
        return step

    def _primary_step(self) -> Route:
        if self.accept("!"):
            return PropertyPath("!", (self._primary_step() if self.key != "^" else self._step(),))
        if self.accept("("):
            inner = self._path()
            self.expect(")")
            return inner
        if self.text == "a":
            self.advance()
            return TYPE
        return self.iri("a predicate")

"""The parser's top layer: groups, solution modifiers and the four forms of query."""

from collections.abc import Mapping

from xlexica.lexica_store.rdf.syntax.algebra import (
    Bind,
    Clause,
    Element,
    Expression,
    Filter,
    GroupPattern,
    Layout,
    Minus,
    Optional,
    OrderKey,
    ParsedQuery,
    Select,
    TriplePattern,
    Union,
    Untranslatable,
    Values,
    Variable,
    conjuncts,
    in_scope,
    mentioned,
)
from xlexica.lexica_store.rdf.syntax.terms import Malformed
from xlexica.lexica_store.rdf.syntax.triples import TripleParser

KEYWORDS = {"{", "FILTER", "OPTIONAL", "MINUS", "BIND", "VALUES", "GRAPH", "SERVICE"}
UPDATES = {"INSERT", "DELETE", "LOAD", "CLEAR", "DROP", "CREATE", "ADD", "MOVE", "COPY", "WITH"}
Column = tuple[int, Variable | Bind]  # with its place in the text


def parse(query: str, prefixes: Mapping[str, str]) -> ParsedQuery:
    """Raises Malformed, or else Untranslatable if the algebra cannot hold the query."""
    parser = QueryParser(query, prefixes)
    try:
        parsed = parser.query()
    except RecursionError:
        raise Untranslatable("deep nesting") from None
    if parser.unsupported:
        raise Untranslatable(parser.unsupported[0])
    return parsed


class QueryParser(TripleParser):
    def query(self) -> ParsedQuery:
        self.layout: Layout | None = None  # of the last group, and then of the last query's pattern
        self._prologue()
        form, template, written = self.key, tuple[TriplePattern, ...](), None
        if form == "SELECT":
            select = self._select()
        elif self.accept("ASK"):
            select = self._solutions([])
        elif self.accept("CONSTRUCT"):
            written = self.group() if self.key == "{" else None
            select = self._solutions([])
            template = tuple(each for each in (written or select.pattern).elements if isinstance(each, TriplePattern))
        elif self.accept("DESCRIBE"):
            self.unsupported.append("DESCRIBE")
            self.accept("*")
            while self.kind in ("variable", "iri", "name"):
                self.term("an IRI or a variable")
            select = self._solutions([], needs_pattern=False)
        elif form in UPDATES:
            raise Malformed("updates are refused: the lexica are read-only", self.start)
        else:
            raise self.expected("SELECT, ASK, CONSTRUCT or DESCRIBE")
        self.take("end", "the end of the query")
        return ParsedQuery(form, select, template, self.layout if written or not template else None)

    def group(self) -> GroupPattern:
        self.expect("{")
        opening, clauses = self.previous_end, []
        elements: list[Element] = [self._select()] if self.key == "SELECT" else []
        while not self.accept("}"):
            if (keyword := self.key) in KEYWORDS:
                start, own = self.start, self._keyword(elements)
                elements += own
                clauses += [Clause(tuple(own), start, self.previous_end)] * (keyword in ("FILTER", "BIND"))
            else:
                elements += self.triples()
                if self.key not in KEYWORDS and self.key not in (".", "}"):
                    raise self.expected("`.`, `;` or `}`")
            self.accept(".")
        self.layout = Layout(opening, self.previous_end - 1, tuple(clauses))
        return GroupPattern(tuple(elements))

    def _prologue(self) -> None:
        while self.key in ("PREFIX", "BASE"):
            prefix = self.take("name", "a prefix such as `ex:`")[:-1] if self.advance().upper() == "PREFIX" else None
            iri = self.bracketed("an IRI in <>")
            if prefix is not None:
                self.prefixes[prefix] = iri

    def _keyword(self, before: list[Element]) -> list[Element]:
        if self.key == "{":
            branches = [self.group()]
            while self.accept("UNION"):
                branches.append(self.group())
            return [Union(tuple(branches))]
        start, keyword = self.start, self.advance().upper()
        if keyword == "FILTER":
            if not self.at_constraint():
                raise self.expected("`(`")
            return [Filter(condition) for condition in conjuncts(self.primary())]
        if keyword == "BIND":
            return [_new(self._binding(), in_scope(GroupPattern(tuple(before))), start)]
        if keyword == "VALUES":
            return [self._values()]
        if keyword in ("GRAPH", "SERVICE"):
            self.unsupported.append(keyword)
            self.accept("SILENT")
            name = self.term("an IRI or a variable")
            return [Union((self.group(),)), Values(tuple(mentioned(name)), ())]
        return [Optional(self.group()) if keyword == "OPTIONAL" else Minus(self.group())]

    def _binding(self, unnamed: bool = False) -> Bind:
        self.expect("(")
        expression = self.expression()
        if unnamed and self.accept(")"):
            return Bind(expression if isinstance(expression, Variable) else self.fresh(), expression)
        self.expect("AS")
        binding = Bind(self.variable(), expression)
        self.expect(")")
        return binding

    def _values(self) -> Values:
        variables, rows = [], []
        if single := not self.accept("("):
            variables.append(self.variable())
        while not single and not self.accept(")"):
            variables.append(self.variable())
        self.expect("{")
        while not self.accept("}"):
            if not single:
                self.expect("(")
            rows.append(tuple(None if self.accept("UNDEF") else self.constant("a value") for _ in variables))
            if not single:
                self.expect(")")
        return Values(tuple(variables), tuple(rows))

    def _select(self) -> Select:
        self.expect("SELECT")
        outer, self.aggregates = self.aggregates, []
        if self.accept("REDUCED"):
            self.unsupported.append("REDUCED")
        distinct, columns = self.accept("DISTINCT"), list[Column]()
        while self.kind == "variable" or self.key == "(":
            columns.append((self.start, self._binding() if self.key == "(" else self.variable()))
        if not columns and not self.accept("*"):
            raise self.expected("`*`, a variable or `(… AS ?name)`")
        select = self._solutions(columns, distinct)
        self.aggregates = outer
        return select

    def _solutions(self, columns: list[Column], distinct: bool = False, needs_pattern: bool = True) -> Select:
        """All from FROM on. With no columns, all variables are selected."""
        while self.accept("FROM"):
            self.unsupported.append("FROM")
            self.accept("NAMED")
            self.iri()
        pattern = self.group() if self.accept("WHERE") or needs_pattern or self.key == "{" else GroupPattern(())
        layout, group_by, having = self.layout, self._group_by(), list[Expression]()
        if self.accept("HAVING"):
            while not having or self.at_constraint():
                having += conjuncts(self.primary())
        order, (offset, limit) = self._order_by(), self._slice()
        grouped = bool(group_by or self.aggregates)
        self.layout = layout
        if self.accept("VALUES"):
            pattern, self.layout = GroupPattern((Union((pattern,)), self._values())), None
            if grouped or having:
                self.unsupported.append("VALUES after GROUP BY")
        keys = {each.variable for each in group_by} | {each.variable for each in self.aggregates}
        known = keys if grouped else in_scope(pattern)
        variables = _checked(columns, set(known), grouped) or sorted(
            (variable for variable in known if variable.name[0] != "#"), key=lambda variable: variable.name
        )
        bindings = tuple(column for _, column in columns if isinstance(column, Bind))
        aggregates = tuple(self.aggregates)
        return Select(
            pattern, group_by, aggregates, tuple(having), bindings, order, tuple(variables), distinct, offset, limit
        )

    def _group_by(self) -> tuple[Bind, ...]:
        keys: list[Bind] = []
        if self.accept("GROUP"):
            self.expect("BY")
            while not keys or self.kind == "variable" or self.at_constraint():
                if self.key == "(":
                    keys.append(self._binding(unnamed=True))
                else:
                    key = self.primary()
                    keys.append(Bind(key if isinstance(key, Variable) else self.fresh(), key))
        return tuple(keys)

    def _order_by(self) -> tuple[OrderKey, ...]:
        keys: list[OrderKey] = []
        if self.accept("ORDER"):
            self.expect("BY")
            while not keys or self.kind == "variable" or self.key in ("ASC", "DESC") or self.at_constraint():
                descending = not self.accept("ASC") and self.accept("DESC")
                if self.previous.upper() in ("ASC", "DESC") and self.key != "(":
                    raise self.expected("`(`")
                keys.append(OrderKey(self.primary(), descending))
        return tuple(keys)

    def _slice(self) -> tuple[int, int | None]:
        numbers = {}
        while self.key in ("LIMIT", "OFFSET"):
            keyword = self.advance().upper()
            numbers[keyword] = int(self.take("integer", "a whole number")[:100])
        return numbers.get("OFFSET", 0), numbers.get("LIMIT")


def _new(binding: Bind, known: set[Variable], position: int) -> Bind:
    if binding.variable in known:
        raise Malformed(f"?{binding.variable.name} is already in use; choose another name after AS", position)
    return binding


def _checked(columns: list[Column], known: set[Variable], grouped: bool) -> list[Variable]:
    variables = []
    for position, column in columns:
        if grouped and isinstance(column, Variable) and column not in known:
            reason = f"?{column.name} is selected, but neither grouped nor aggregated; add it to GROUP BY"
            raise Malformed(reason, position)
        variables.append(_new(column, known, position).variable if isinstance(column, Bind) else column)
        if isinstance(column, Bind):
            known.add(column.variable)
    return variables

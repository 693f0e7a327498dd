"""Seeded RDF and SPARQL. Most expressions have operands of the right type, so that most answers are not empty."""

import json
import random
import re

NODES = [f"dbr:{name}" for name in ("A", "B", "C", "D", "É", "a_b")]
TEXTS = ["", "a", "Ab", "ab", "b a", "ΟΔΟΣ", "İz", "Straße", 'q"\\\n\t', "中國", "1", "é😀", "\\u0041"]
TAGS = ["", "@en", "@en", "@de", "@en-gb"]
INTEGERS = ["0", "1", "2", "3", "-2", "10"]
DECIMALS = ["0.0", "0.5", "1.0", "-1.5", "2.25", "0.333333333"]
OTHERS = ["true", "false", '"2020-01-02"^^xsd:date', "1e0", '"x"^^xl:unknown']
PATTERNS = ["a", "^a", "b$", "^.$", "[A-Z]", "[^a-z]+", "a|Σ", "(a)(b)?", r"\w\W", r"\d", r"\bab?", r"\ba\b", "ß"]
VARIABLES = {"node": "abc", "string": "st", "number": "mn", "any": "xy"}
PREDICATES = {"node": ["xl:p", "xl:q"], "string": ["xl:name"], "number": ["xl:count", "xl:share", "xl:number"]}
PREDICATES["any"] = ["xl:mixed", "xl:mixed", "xl:odd", "?p"]


class Generator(random.Random):
    def constant(self, kind):
        if kind == "node":
            return self.choice(NODES)
        if kind == "string":
            return json.dumps(self.choice(TEXTS), ensure_ascii=False) + self.choice(TAGS)
        return self.choice(INTEGERS + DECIMALS) if kind == "number" else self.constant(self.kind())

    def kind(self, *more):
        return self.choice(["node", "string", "number", *more])

    def data(self):
        objects = {
            "xl:p": lambda: self.constant("node"),
            "xl:q": lambda: self.constant("node"),
            "xl:name": lambda: self.constant("string"),
            "xl:count": lambda: self.choice(INTEGERS),
            "xl:share": lambda: self.choice(DECIMALS),
            "xl:number": lambda: self.constant("number"),
            "xl:mixed": lambda: self.constant("any"),
            "xl:odd": lambda: self.choice(OTHERS),
        }
        counts = {predicate: 20 if predicate == "xl:name" else 7 for predicate in objects}
        return "".join(f"{self.choice(NODES)} {p} {objects[p]()} .\n" for p in objects for _ in range(counts[p]))

    def variable(self, kind):
        """One that is in use, if there is any."""
        names = [f"?{name}" for name in VARIABLES[kind]]
        return self.choice([name for name in names if name in self.used] or names)

    def new(self):
        self.made += 1
        return f"?v{self.made}"

    def path(self, depth=2):
        if not depth or self.random() < 0.4:
            return self.choice(PREDICATES["node"])
        return self.choice(["({}/{})", "({}|{})", "(^{})"]).format(self.path(depth - 1), self.path(depth - 1))

    def triple(self):
        kind = self.kind("node", "string", "any")
        subject = self.variable("node") if self.random() < 0.9 else self.constant("node")
        value = f"?{self.choice(VARIABLES[kind])}" if self.random() < 0.9 else self.constant(kind)
        predicate = self.path() if kind == "node" and self.random() < 0.3 else self.choice(PREDICATES[kind])
        if kind == "node" and (subject[0] == "?") != (value[0] == "?") and self.random() < 0.5:
            predicate = f"({predicate}){self.choice('*+?')} "
        self.used |= {term for term in (subject, predicate, value) if term[0] == "?"}
        return f"{subject} {predicate} {value} ."

    def expression(self, kind, depth=2):
        if self.random() < 0.05:
            kind = self.kind("any", "boolean")
        if kind != "boolean" and (depth <= 0 or self.random() < 0.4):
            return self.variable(kind) if self.random() < 0.7 else self.constant(kind)
        if depth < 0:
            return f"BOUND({self.variable(self.kind('any'))})"
        if self.foreign and kind in FOREIGN and self.random() < 0.3:
            return FOREIGN[kind].format_map(Operands(self, kind, depth - 1))
        form = self.choice([*FORMS.get(kind, ()), "IF({boolean}, {same}, {same})", "COALESCE({same}, {same})"])
        return form.format_map(Operands(self, kind, depth - 1))

    def group(self, depth=2):
        elements = [self.triple()] if self.random() < 0.95 else []
        for _ in range(self.randint(0, 3 if depth == 2 else 1)):
            elements.append(self.element(depth - 1) if depth and self.random() < 0.7 else self.triple())
        if self.random() < 0.3:
            elements.insert(self.randint(0, len(elements)), f"FILTER({self.expression('boolean')})")
        return f"{{ {' '.join(elements)} }}"

    def element(self, depth):
        form = self.choice(["OPTIONAL", "OPTIONAL", "MINUS", "UNION", "", "EXISTS", "BIND", "BIND", "VALUES", "SELECT"])
        if form == "UNION":
            return f"{self.group(depth)} UNION {self.group(depth)}"
        if form == "EXISTS":
            test = self.choice(["FILTER {}", "FILTER NOT {}", "FILTER(BOUND(?y) || {})", f"BIND({{}} AS {self.new()})"])
            return test.format(f"EXISTS {self.group(depth)}")
        if form == "BIND":
            kind = self.kind("any", "boolean", "string", "number")
            expression = self.expression(kind)
            name = next((f"?{name}" for name in VARIABLES.get(kind, "") if f"?{name}" not in self.used), self.new())
            self.used.add(name)
            return f"BIND({expression} AS {name})"
        if form == "VALUES":
            kinds = self.sample(sorted(VARIABLES), self.randint(1, 2))
            names = [self.variable(kind) for kind in kinds]
            self.used.update(names)
            rows = ([self.choice([self.constant(kind)] * 5 + ["UNDEF"]) for kind in kinds] for _ in range(4))
            return f"VALUES ({' '.join(names)}) {{ {' '.join('(' + ' '.join(row) + ')' for row in rows)} }}"
        if form == "SELECT":
            return f"{{ {self.select(depth, inner=True)[0]} }}"
        return f"{form} {self.group(depth)}"

    def aggregate(self):
        distinct, kind = self.choice(["", "", "DISTINCT "]), self.kind("any")
        return self.choice(
            [
                "COUNT(*)",
                f"COUNT({distinct}{self.expression(kind, 1)})",
                f"{self.choice(['SUM', 'AVG'])}({distinct}{self.expression('number', 1)})",
                f"STR({self.choice(['MIN', 'MAX'])}({self.expression(kind, 1)}))",  # 1 and 1.0 tie
                f"{self.choice(['STRLEN', 'LANG'])}(GROUP_CONCAT({distinct}{self.expression('string', 1)}))",
                f"COALESCE(isLITERAL(SAMPLE({self.variable('string')})), 0)",
            ]
        )

    def select(self, depth, inner=False):
        """Also returns whether it is ordered, which it then is fully."""
        pattern = self.group(depth)
        names = self.sample(sorted(self.used), min(len(self.used), self.randint(1, 3))) or ["?a"]
        columns, rest = list(names), ""
        if self.random() < 0.35:
            names = names[: self.randint(0, 2)]
            rest = f"GROUP BY {' '.join(names)} " + self.choice(["", "", "HAVING(COUNT(*) > 1) "]) if names else ""
            columns = [*names, f"({self.aggregate()} AS {(name := self.new())})"]
            names.append(name)
        elif self.random() < 0.5:
            columns.append(f"({self.expression(self.kind('boolean'), 3)} AS {(name := self.new())})")
            names.append(name)
        # Oxigraph can crash on sorting numbers among strings. Where DuckDB is alone, it refuses those first.
        if ordered := self.random() < 0.3 and not self.foreign:
            keys = [self.expression(self.kind(), 1)] * (not rest and "(" not in columns[-1] and self.random() < 0.5)
            keys += self.sample(names, len(names))
            rest += "ORDER BY " + " ".join(f"{self.choice(['ASC', 'DESC'])}({key})" for key in keys)
            if not (inner and {"?m", "?n"} & set(names)):
                rest += self.choice(["", " LIMIT 3", " LIMIT 4 OFFSET 2", " OFFSET 1"])
        elif not rest and "(" not in columns[-1] and self.random() < 0.5:
            columns = ["*"]
        return f"SELECT {self.choice(['', '', 'DISTINCT '])}{' '.join(columns)} {pattern} {rest}", ordered

    def query(self, foreign=False):
        """With `foreign`, it may have functions that only Oxigraph has."""
        self.used, self.made, self.foreign = set(), 0, foreign
        if (form := self.random()) < 0.05:
            return f"ASK {self.group()}", False
        if form < 0.1:
            return f"CONSTRUCT {{ ?a xl:p ?s, ?m . ?x ?b 1.50 }} {self.group()}", False
        return self.select(2)


FORMS = {
    "boolean": [
        *(f"({{{kind}}} {sign} {{{kind}}})" for kind in ("number", "string") for sign in ("=", "!=", "<", ">=")),
        *("({node} != {node})", "({node} <= {any})", "({any} = {any})", "({any} > {any})", "sameTerm({any}, {any})"),
        *("({boolean} && {boolean})", "({boolean} || {boolean})", "(!({boolean}))", "(!({any}))"),
        *("({any} IN ({any}, {number}))", "({string} NOT IN ({string}, {node}))"),
        *(f"{name}({{any}})" for name in ("isIRI", "isBlank", "isLiteral", "isNumeric")),
        *(f"{name}({{string}}, {{string}})" for name in ("CONTAINS", "STRSTARTS", "STRENDS")),
        *('(LANG({string}) = "en")', 'LANGMATCHES(LANG({string}), "EN")', 'LANGMATCHES(LANG({any}), "*")'),
        *('CONTAINS(LCASE({string}), "a")', 'STRSTARTS(LCASE(STR({any})), "i")', '(LCASE(STR({string})) = "ab")'),
        *("REGEX({string}, {pattern})", 'REGEX(STR({any}), {pattern}, "i")'),
    ],
    "string": [
        *(f"{name}({{string}})" for name in ("LCASE", "UCASE", "ENCODE_FOR_URI", "MD5", "LANG")),
        *(f"{name}({{string}}, {{string}})" for name in ("CONCAT", "STRBEFORE", "STRAFTER")),
        *("STR({any})", "STR({node})", "STR({number})", "xsd:string({any})", 'STRLANG({string}, "de")'),
        *("SUBSTR({string}, {number})", "SUBSTR({string}, {number}, {number})"),
        *('REPLACE({string}, {pattern}, "-")', 'REPLACE({string}, "(a)(b)?", "[$2$1]", "i")'),
    ],
    "number": [
        *(f"({{number}} {sign} {{number}})" for sign in "+-*/"),
        *(f"{name}({{number}})" for name in ("-", "ABS", "ROUND", "CEIL", "FLOOR", "xsd:integer", "xsd:decimal")),
        "STRLEN({string})",
    ],
    "node": ["DATATYPE({any})"],
}
FOREIGN = {"boolean": "(xsd:double({number}) > 0.4)", "string": "SHA512({string})", "node": "IRI(STR({node}))"}


def every_operand():
    """Data, and a query for each form that applies it to all that fits its gaps, and to some that does not."""
    strings = [json.dumps(text, ensure_ascii=False) + tag for text in TEXTS for tag in ("", "@en")]
    strings += ['"a"@en-gb', '"ab"@de']
    misfits = [NODES[0], '"a"', '"a"@en', "2", "0.5"]
    values = {"string": strings, "number": [*INTEGERS, *DECIMALS, "-0.5", "2.5"], "node": NODES[:2]}
    values |= {"boolean": ["false", "0", '""'], "any": ['""', '"b"', '"a"@de', "2.0", "0", NODES[1]]}
    data = "".join(f"dbr:A xl:{kind} {', '.join(own + misfits)} .\n" for kind, own in values.items())
    queries = []
    for form in (form for forms in FORMS.values() for form in forms):
        kinds = re.findall(r"{(\w+)}", form := form.replace("{pattern}", '"a|Σ"'))
        expression = re.sub(r"{\w+}", "{}", form).format(*(f"?v{place}" for place in range(len(kinds))))
        patterns = " ".join(f"dbr:A xl:{kind} ?v{place} ." for place, kind in enumerate(kinds))
        queries.append(f"SELECT * {{ {patterns} BIND({expression} AS ?result) }}")
    return data, queries


class Operands:
    """Fills each gap of a form anew."""

    def __init__(self, generator, kind, depth):
        self.generator, self.kind, self.depth = generator, kind, depth

    def __getitem__(self, kind):
        if kind == "pattern":
            return json.dumps(self.generator.choice(PATTERNS), ensure_ascii=False)
        if kind == "any":
            kind = self.generator.kind("any")
        return self.generator.expression(self.kind if kind == "same" else kind, self.depth)

"""The lowest layer of the parser: tokens, and the RDF terms that they spell."""

import re
from collections.abc import Mapping
from itertools import count

from pyoxigraph import Literal, NamedNode

from xlexica.lexica_store.rdf.syntax.algebra import Term, Variable
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.patterns import run_of

STRING = "|".join(
    [quote * 3 + run_of(rf"[^{quote}\\]++", r"\\.", f"{quote}(?!{quote * 2})") + quote * 3 for quote in "\"'"]
    + [quote + run_of(rf"[^{quote}\\\n\r]++", r"\\.") + quote for quote in "\"'"]
)
IRI = r'<[^<>"{}|^`\x00-\x20]*+>'
_LETTER = r"[^\x00-/:-@\[-^`{-\x7f]"  # also digits, the underscore and all beyond ASCII: Oxigraph is stricter for us
_LOCAL = rf"{_LETTER}|[-:%]|\\."
_BLANKS = run_of(r"[ \t\r\n]++", r"\#[^\r\n]*+")
TOKEN = re.compile(
    rf"""{_BLANKS}(?:
      (?P<variable>[?$]{_LETTER}++) | (?P<iri>{IRI}) | (?P<string>{STRING})
    | (?P<double>(?:[0-9]++\.?[0-9]*+|\.[0-9]++)[eE][-+]?[0-9]++)
    | (?P<decimal>[0-9]*+\.[0-9]++) | (?P<integer>[0-9]++)
    | (?P<name>(?:{_LETTER}{run_of(_LETTER, "-", rf"[.](?={_LETTER})")})?:{run_of(_LOCAL, rf"[.]++(?={_LOCAL})")})
    | (?P<tag>@[a-zA-Z][-a-zA-Z0-9]*+) | (?P<word>{_LETTER}{run_of(_LETTER, rf"[-.](?={_LETTER})")})
    | (?P<sign>&&|\|\||[!<>]=|\^\^|<<|\{{\||.) | (?P<end>\Z))""",
    re.VERBOSE | re.DOTALL,
)
NUMBERS = ("integer", "decimal", "double")
ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(.))", re.DOTALL)
ESCAPED = {"t": "\t", "b": "\b", "n": "\n", "r": "\r", "f": "\f"}
PLAIN_IRI = re.compile(r"[a-zA-Z][-+.a-zA-Z0-9]*:(?!.*/\.\.?(?:[/?#]|$))")  # absolute, with no dots to resolve
UNRESOLVED = NamedNode("about:unresolved")
SPARQL_1_2 = {"<<", "{|", "~", "LATERAL", "VERSION"}


class Malformed(Exception):
    """The text is no SPARQL 1.1 query. Without a position, it is written in a later version."""

    def __init__(self, reason: str, position: int | None) -> None:
        super().__init__(reason)
        self.position = position


class TermParser:
    """`kind`, `text` and `start` are those of the next token. `key` is its text, in capitals if it is a word."""

    def __init__(self, query: str, prefixes: Mapping[str, str]) -> None:
        self.prefixes = dict(prefixes)
        self.unsupported: list[str] = []  # what was read, but has no place in the algebra
        self._tokens, self._numbers = TOKEN.finditer(query), count()
        self.kind = self.text = self.key = ""
        self.start = 0
        self.advance()

    def advance(self) -> str:
        """Returns the text of the token that is left behind."""
        self.previous, self.previous_end = self.text, self.start + len(self.text)
        if self.kind != "end":
            token = next(self._tokens)
            self.kind = kind = token.lastgroup or ""
            self.text, self.start = token[kind], token.start(kind)
            self.key = self.text.upper() if kind == "word" else self.text
        return self.previous

    def accept(self, key: str) -> bool:
        if found := self.key == key:
            self.advance()
        return found

    def expect(self, key: str) -> None:
        if not self.accept(key):
            raise self.expected(f"`{key}`")

    def take(self, kind: str, description: str) -> str:
        if self.kind != kind:
            raise self.expected(description)
        return self.advance()

    def expected(self, what: str) -> Malformed:
        if self.key in SPARQL_1_2:
            return Malformed("the syntax of SPARQL 1.2", None)
        if self.key in ("'", '"'):
            return Malformed("this string is not closed on its line", self.start)
        found = "the end of the query" if self.kind == "end" else f"`{_one_line(self.text)}`"
        return Malformed(f"expected {what}, but found {found}", self.start)

    def fresh(self) -> Variable:
        return Variable(f"#{next(self._numbers)}")

    def variable(self) -> Variable:
        return Variable(self.take("variable", "a variable")[1:])

    def term(self, description: str) -> Term:
        return self.variable() if self.kind == "variable" else self.constant(description)

    def constant(self, description: str) -> NamedNode | Literal:
        if self.kind == "string":
            return self._literal()
        if self.key in ("TRUE", "FALSE"):
            return Literal(self.advance().lower() == "true")
        sign = self.advance() if self.key in ("+", "-") else ""
        if self.kind in NUMBERS:
            datatype = NamedNode(expand(f"xsd:{self.kind}"))
            return Literal(sign + self.advance(), datatype=datatype)
        if sign:
            raise self.expected("a number")
        return self.iri(description)

    def iri(self, description: str = "an IRI") -> NamedNode:
        start = self.start
        if self.kind == "name":
            prefix, _, local = self.advance().partition(":")
            if prefix not in self.prefixes:
                raise Malformed(f"the prefix `{prefix}:` is not declared; add a line `PREFIX {prefix}: <…>`", start)
            iri = self.prefixes[prefix] + local.replace("\\", "")
        else:
            iri = self.bracketed(description)
        if not PLAIN_IRI.match(iri):
            self.unsupported.append("a relative IRI")
            return UNRESOLVED
        try:
            return NamedNode(iri)
        except ValueError as error:
            raise Malformed(f"this IRI is not valid: {error}", start) from None

    def bracketed(self, description: str) -> str:
        if self.key == "<":
            raise Malformed('this IRI is not closed, or holds a space or one of " { } | ^ `', self.start)
        return self._unescaped(self.take("iri", description)[1:-1])

    def string(self) -> str:
        text = self.take("string", "a string")
        return self._unescaped(text[3:-3] if text[:3] == text[0] * 3 else text[1:-1])

    def _literal(self) -> Literal:
        value = self.string()
        if self.accept("^^"):
            return Literal(value, datatype=self.iri("a datatype"))
        if self.kind != "tag":
            return Literal(value)
        start, tag = self.start, self.advance()
        try:
            return Literal(value, language=tag[1:])
        except ValueError:
            raise Malformed(f"`{tag[:40]}` is not a language tag", None if "--" in tag else start) from None

    def _unescaped(self, text: str) -> str:
        """Of the token just left behind."""

        def character(escape: re.Match[str]) -> str:
            if escape[3] and escape[3] in "tbnrf\"'\\":
                return ESCAPED.get(escape[3], escape[3])
            if not escape[3] and (code := int(escape[1] or escape[2], 16)) < 0x110000 and not 0xD800 <= code < 0xE000:
                return chr(code)
            reason = f"`{escape[0].strip()}` is not an escape; write a backslash as `\\\\`"
            raise Malformed(reason, self.previous_end - len(self.previous))

        return ESCAPE.sub(character, text) if "\\" in text else text


def _one_line(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:40])

"""Where and what a syntax error is, in one line. Oxigraph only lists the characters that could have come next."""

import re
from collections.abc import Mapping

from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable
from xlexica.lexica_store.rdf.syntax.parser import parse
from xlexica.lexica_store.rdf.syntax.terms import Malformed
from xlexica.runtime.errors import LexicaError

PLACE = re.compile(r"error at (\d+):(\d+)")
SENTENCE = re.compile(r"[A-Z][A-Za-z]*(?: [A-Za-z*]+){3,}")  # among the characters, Oxigraph names a broken rule so
# Titles hold characters that end a prefixed name: dbr:Mercury_(planet), dbr:AC/DC, dbr:Paris,_Texas
CUT_NAME = re.compile(r"(?<![^\s({\[,;])([A-Za-z][-\w]*+:[-\w.%]++)([(/,'&!+])[^\s?$<:]++(?!\S)")


def explained(query: str, prefixes: Mapping[str, str], error: SyntaxError) -> LexicaError:
    if not query.strip():
        return LexicaError("the query is empty")
    try:
        parse(query, prefixes)
    except Malformed as mistake:
        if mistake.position is not None:
            reason, position = _cut_name(query, mistake.position) or (str(mistake), mistake.position)
            return _at(query.count("\n", 0, position) + 1, position - query.rfind("\n", 0, position), reason)
    except Untranslatable:
        pass
    if not (place := PLACE.search(str(error))):
        return LexicaError(f"the query is not valid SPARQL: {str(error).splitlines()[0][:200]}")
    rule = SENTENCE.search(str(error), place.end())
    return _at(int(place[1]), int(place[2]), rule[0] if rule else "what stands before this place is not allowed there")


def _cut_name(query: str, position: int) -> tuple[str, int] | None:
    for name in CUT_NAME.finditer(query, max(position - 200, 0), position + 200):
        if name.start(2) <= position < name.end():
            reason = f"a prefixed name cannot hold `{name[2]}`; write `\\{name[2]}`, or the whole IRI in <>"
            return reason, name.start(2)
    return None


def _at(line: int, column: int, reason: str) -> LexicaError:
    return LexicaError(f"the query is not valid SPARQL: line {line}, column {column}: {reason}")

"""RDF terms and triples as N-Triples spells them, a column at a time. A null term leaves its triple out."""

import re
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.strings import concatenated, each_distinct, mended
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.arrays import Array

Term: TypeAlias = pa.Array | str
_UNQUOTABLE = '["\\\\\\x00-\\x1f\\x7f\x85\u2028\u2029]'


def name(short: str) -> str:
    return f"<{expand(short)}>"


def iri(*parts: Term) -> pa.Array:
    return concatenated("<", *parts, ">")


def quoted(text: str) -> str:
    return f'"{_escaped(text)}"'


def literal(texts: pa.Array, tag: Term) -> pa.Array:
    return concatenated('"', mended(_escaped, texts, _UNQUOTABLE, texts), '"@', tag)


def integer(numbers: Array, where: Array | None = None) -> pa.Array:
    return concatenated('"', pa.array(numbers, mask=None if where is None else ~where), f'"^^{name("xsd:integer")}')


def share(parts: Array, wholes: Array) -> pa.Array:
    """In the canonical form, so that the dumps and the store spell it alike."""
    shares = pa.array(parts / np.maximum(wholes, 1), mask=wholes == 0)
    digits = each_distinct(lambda value: f"{value:.9f}".rstrip("0").rstrip("."), shares)
    return concatenated('"', digits, f'"^^{name("xsd:decimal")}')


def only(term: Term, where: Array | pa.Array) -> pa.Array:
    return pc.if_else(where, term, None)


def triple(subject: Term, predicate: str, value: Term) -> pa.Array:
    return concatenated(subject, f" {name(predicate)} ", value, " .\n")


def described(subject: pa.Array, *facts: tuple[str, pa.Array]) -> pa.Array:
    """The triples of each subject stay together, which makes a dump easier to read and far smaller."""
    return concatenated(*(triple(subject, *fact) for fact in facts), nulls="replace")


def _escaped(text: str) -> str:
    return re.sub(_UNQUOTABLE, lambda found: f"\\u{ord(found[0]):04X}", text)

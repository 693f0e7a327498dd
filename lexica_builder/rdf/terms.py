"""RDF terms and triples, a column at a time, for the dumps and for the columns. A null term leaves its triple out."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.strings import TEXT, concatenated, each_distinct, mended
from xlexica.lexica_store.rdf.columns.layout import KINDS, SCALE
from xlexica.lexica_store.rdf.columns.writing import TripleBatch, iri_batch, node_ids
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.arrays import Array

Texts: TypeAlias = pa.Array | str
_TYPES = {str: TEXT, bool: pa.bool_()}
_UNQUOTABLE = '["\\\\\\x00-\\x1f\\x7f\x85\u2028\u2029]'


class Terms(NamedTuple):
    """A term for each row, or one for all of them."""

    kind: str  # one of KINDS
    spelling: Texts  # in N-Triples
    value: pa.Array | str | bool  # the first column of its kind; of a node, the IRI
    qualifier: Texts = ""  # the second: a language or a datatype
    listed: bool = False  # other rows put these IRIs into the columns' list

    def take(self, rows: Array) -> "Terms":
        return self._replace(spelling=self.spelling.take(rows), value=self.value.take(rows))  # type: ignore[union-attr]


# Rows of equal number. A dump has the triples of each row together, which makes it easier to read and far smaller.
Triples: TypeAlias = list[tuple[Terms, str, Terms]]


def name(short: str) -> Terms:
    return Terms("node", f"<{expand(short)}>", expand(short))


def iri(*parts: Texts, listed: bool = False) -> Terms:
    iris = concatenated(*parts)
    return Terms("node", concatenated("<", iris, ">"), iris, listed=listed)


def quoted(text: str) -> Terms:
    return Terms("string", f'"{_escaped(text)}"', text)


def literal(texts: pa.Array, tag: Texts) -> Terms:
    spelling = concatenated('"', mended(_escaped, texts, _UNQUOTABLE, texts), '"@', tag)
    return Terms("string", spelling, texts.cast(TEXT), tag)


def integer(numbers: Array, where: Array | None = None) -> Terms:
    values = pa.array(numbers, mask=None if where is None else ~where).cast(pa.int64())
    return Terms("integer", concatenated('"', values, _typed("xsd:integer")), values)


def share(parts: Array, wholes: Array) -> Terms:
    """In the canonical form, so that the dumps and the store spell it alike."""
    shares = pa.array(parts / np.maximum(wholes, 1), mask=wholes == 0)
    digits = each_distinct(lambda value: f"{value:.{SCALE}f}".rstrip("0").rstrip("."), shares)
    values = pc.round(pc.multiply(digits.cast(pa.float64()), 10**SCALE)).cast(pa.int64())
    return Terms("decimal", concatenated('"', digits, _typed("xsd:decimal")), values)


def boolean(value: bool) -> Terms:
    return Terms("boolean", f'"{str(value).lower()}{_typed("xsd:boolean")}', value)


def date(day: str) -> Terms:
    return Terms("other", f'"{day}{_typed("xsd:date")}', day, expand("xsd:date"))


def only(terms: Terms, where: Array | pa.Array) -> Terms:
    return terms._replace(spelling=pc.if_else(where, terms.spelling, None), value=pc.if_else(where, terms.value, None))


def triple(subject: Terms, predicate: str, value: Terms) -> Triples:
    return [(subject, expand(predicate), value)]


def described(subject: Terms, *facts: tuple[str, Terms]) -> Triples:
    return [(subject, expand(predicate), value) for predicate, value in facts]


def lines(triples: Triples) -> pa.Array:
    each = (concatenated(subject.spelling, f" <{verb}> ", value.spelling, " .\n") for subject, verb, value in triples)
    return concatenated(*each, nulls="replace")


def batches(triples: Triples, salt: int) -> Iterator[TripleBatch]:
    size = len(triples[0][0].spelling)

    def column(cells: pa.Array | str | bool) -> pa.Array:
        return cells if isinstance(cells, pa.Array) else pa.repeat(pa.scalar(cells, _TYPES[type(cells)]), size)

    ids = {}
    for terms in (terms for subject, _, value in triples for terms in (subject, value) if terms.kind == "node"):
        if id(terms) not in ids:
            ids[id(terms)] = node_ids(column(terms.value), salt)
            if not terms.listed:
                yield iri_batch(ids[id(terms)], column(terms.value))
    for subject, predicate, value in triples:
        cells = ids[id(value)] if value.kind == "node" else value.value, value.qualifier
        rows = {key: column(each) for key, each in zip(KINDS[value.kind], cells, strict=False)}
        yield TripleBatch((predicate, value.kind), pa.table({"subject": ids[id(subject)], **rows}).drop_null())


def _typed(datatype: str) -> str:
    return f'"^^<{expand(datatype)}>'


def _escaped(text: str) -> str:
    return re.sub(_UNQUOTABLE, lambda found: f"\\u{ord(found[0]):04X}", text)

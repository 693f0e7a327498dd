"""How terms are stored, and the catalogue that lists the tables."""

import re
import struct
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Annotated

import msgspec
from pyoxigraph import Literal, Store

from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.errors import damaged

CATALOGUE = "catalogue.json"
# The columns of each kind of object. The first has the kind's name, and is never null in a table.
KINDS = {
    "node": ("node",),
    "string": ("string", "lang"),  # lang is empty for xsd:string
    "integer": ("integer",),
    "decimal": ("decimal",),  # a whole number: the value times 10 ** SCALE
    "boolean": ("boolean",),
    "other": ("other", "datatype"),
}
SCALE = 9
LONG_DECIMAL = "long-decimal"  # one that does not fit is kept like "other", and its table is left to Oxigraph
XSD = expand("xsd:")
WORD = 2**64 - 1
MULTIPLIER = 0xD6E8FEB86659FD93

# A build may come from a stranger, so the catalogue is checked as it is read.
File = Annotated[str, msgspec.Meta(pattern=r"\A[-a-z0-9]+\.parquet\Z")]
Kind = Annotated[str, msgspec.Meta(pattern=rf"\A({'|'.join([*KINDS, LONG_DECIMAL])})\Z")]
Count = Annotated[int, msgspec.Meta(ge=1, le=2**53)]
Estimate = Annotated[float, msgspec.Meta(ge=1, le=2**53)]


class Spread(msgspec.Struct):
    """How a table's rows fall on its subjects, or on its objects. Both figures are from a sample."""

    distinct: Estimate
    crowd: Estimate  # how many rows share the term of a random row


class TripleTable(msgspec.Struct):
    file: File
    predicate: str
    kind: Kind
    rows: Count
    subjects: Spread
    objects: Spread
    languages: dict[str, Count]  # rows by language tag


class Catalogue(msgspec.Struct, dict=True):
    salt: int  # of the hash
    blank_nodes: bool  # whether there are any; their texts start with `_:`
    iris: list[File]
    tables: list[TripleTable]

    @classmethod
    def read(cls, folder: Path) -> "Catalogue":
        try:
            return msgspec.json.decode((folder / CATALOGUE).read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise damaged(folder / CATALOGUE, error) from error

    def write(self, folder: Path) -> None:
        (folder / CATALOGUE).unlink(missing_ok=True)  # it may be shared with the generation in service
        (folder / CATALOGUE).write_bytes(msgspec.json.encode(self))

    def of(self, predicate: str | None) -> list[TripleTable]:
        return [table for table in self.tables if predicate in (None, table.predicate)]

    @cached_property
    def language_shares(self) -> dict[str, float]:
        """Of all strings."""
        rows = sum((Counter(table.languages) for table in self.tables), Counter[str]())
        total = rows.total()
        return {tag: count / total for tag, count in rows.items()}


def mixed(state: int, word: int) -> int:
    """A step of the hash. It is compiled into the writer's kernel too, where these are 64-bit numbers."""
    state = ((state ^ word) * MULTIPLIER) & WORD
    state = ((state ^ (state >> 32)) * MULTIPLIER) & WORD
    return state ^ (state >> 32)


def node_id(iri: str, salt: int) -> int:
    text = iri.encode()
    state = mixed(salt, len(text))
    for (word,) in struct.iter_unpack("<Q", text + bytes(-len(text) % 8)):
        state = mixed(state, word)
    return state - 2**64 if state >= 2**63 else state


def canonical(literal: Literal) -> Literal:
    """Oxigraph stores values, not spellings: `01` and `"1"^^xsd:int` are both the integer 1."""
    if literal.language or literal.datatype.value == XSD + "string":
        return literal
    return next(iter(Store().query(f"SELECT ?x {{ VALUES ?x {{ {literal} }} }}")))[0]  # type: ignore[arg-type]


def cells(literal: Literal) -> tuple[str, tuple[str | int, ...]]:
    """The kind and columns of a canonical literal. What Oxigraph could not read as a number is none here either."""
    name, text = literal.datatype.value.removeprefix(XSD), literal.value
    if literal.language or name == "string":
        return "string", (text, literal.language or "")
    if name == "integer" and re.fullmatch(r"-?[0-9]{1,19}", text) and -(2**63) <= int(text) < 2**63:
        return "integer", (int(text),)
    if name == "decimal" and (digits := re.fullmatch(rf"(-?[0-9]{{1,9}})(?:\.([0-9]{{1,{SCALE}}}))?", text)):
        return "decimal", (int(digits[1] + (digits[2] or "").ljust(SCALE, "0")),)
    if name == "boolean" and text in ("true", "false"):
        return "boolean", (text == "true",)
    return LONG_DECIMAL if name == "decimal" else "other", (text, literal.datatype.value)

"""RDF files of any syntax, read into numbered graphs."""

import bz2
import gzip
import io
import lzma
import re
import unicodedata
import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any, TypeGuard
from urllib.parse import unquote
from xml.parsers import expat

import numpy as np
from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, parse

from xlexica.lexica_store.rdf.vocabulary import PREFIXES, expand
from xlexica.runtime.errors import LexicaError, TooLarge

SAME = (expand("owl:sameAs"), "http://www.w3.org/2004/02/skos/core#exactMatch")
NAMING = {"label", "preflabel", "altlabel", "name", "title"}
NUMERIC = {"decimal", "double", "float", "integer", "int", "long", "short", "nonNegativeInteger", "positiveInteger"}
OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
BYTE_ORDER_MARK = "\ufeff".encode()
# The parser has no limits of its own here, and would run out of memory or stack.
LONGEST_ENTITY = 10_000
DEEPEST_TRIPLE_TERM = 500

Node = NamedNode | BlankNode | str  # a literal is a node too, known by its plain value


@dataclass
class Graph:
    """Nodes and predicates are numbered from 0, and `triples` has the rows subject, predicate and object."""

    nodes: list[Node]
    numbers: dict[Node, int]
    predicates: list[NamedNode]
    triples: np.ndarray
    labels: dict[int, list[str]]


def read_graph(path: Path) -> Graph:
    nodes: dict[Any, int] = {}
    predicates: dict[NamedNode, int] = {}
    naming, labels, triples = set(), defaultdict(list), array("i")
    for subject, predicate, value, _ in statements(path):
        if (number := predicates.get(predicate)) is None:
            number = predicates[predicate] = len(predicates)
            if local_name(predicate).lower() in NAMING:
                naming.add(number)
        source = nodes.setdefault(subject, len(nodes))
        if isinstance(value, Literal):
            if number in naming:
                labels[source].append(value.value)
            triples.extend((source, number, nodes.setdefault(plain_value(value), len(nodes))))
        elif isinstance(value, NamedNode | BlankNode):
            triples.extend((source, number, nodes.setdefault(value, len(nodes))))
    if not triples:
        raise LexicaError(f"{path} holds no triples")
    return Graph(list(nodes), nodes, list(predicates), np.array(triples, np.int64).reshape(-1, 3).T, dict(labels))


def read_seeds(path: Path) -> list[tuple[Any, Any]]:
    pairs = [(quad.subject, quad.object) for quad in statements(path) if quad.predicate.value in SAME]
    if not pairs:
        raise LexicaError(f"{path} holds no owl:sameAs or skos:exactMatch triples, so it gives no seeds")
    return pairs


def statements(path: Path) -> Iterator[Quad]:
    """The syntax and compression are those that the file's name ends in."""
    opener = OPENERS.get(path.suffix.lower())
    ending = (path.with_suffix("") if opener else path).suffix.lower()[1:]
    if (syntax := RdfFormat.from_extension("rdf" if ending == "owl" else ending)) is None:
        raise LexicaError(
            f"cannot tell the RDF syntax of {path}; its name must end in .nt, .nq, .ttl, .trig, .n3, .rdf, .owl, "
            ".xml or .jsonld, and then perhaps .gz, .bz2 or .xz"
        )
    try:
        with (opener or open)(path, "rb") as file:
            if syntax == RdfFormat.RDF_XML:
                _check_entities(file, path)
                file.seek(0)
            if file.peek(3).startswith(BYTE_ORDER_MARK):
                file.read(3)
            # Real dumps hold odd language tags and sloppy addresses, which must not stop the run.
            base = path.absolute().as_uri()
            yield from parse(_Shallow(file, path), syntax, base_iri=base, rename_blank_nodes=True, lenient=True)
    except (SyntaxError, expat.ExpatError, ValueError, LookupError) as error:  # expat's last two are about encodings
        if "LoadDocumentCallback" in str(error):
            raise LexicaError(f"{path} names a remote @context, which is not fetched; put it into the file") from None
        hint = "; if it is Turtle, end its name in .ttl" * (ending == "owl")
        raise LexicaError(f"{path} is not valid {syntax.name} in UTF-8: {error.args[0]}{hint}") from error
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise LexicaError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error


def _check_entities(file: Any, path: Path) -> None:
    lengths: dict[str, int] = {}

    def declare(name: str, _is_parameter: bool, value: str | None, *_: Any) -> None:
        lengths[name] = len(value or "") + sum(lengths.get(used, 0) for used in re.findall(r"&([^&;]+);", value or ""))
        if lengths[name] > LONGEST_ENTITY:
            raise TooLarge(f"{path} declares an XML entity of more than {LONGEST_ENTITY:,} characters")

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = declare
    parser.ParseFile(file)


class _Shallow(io.BytesIO):
    """Hands the parser a file in small blocks, and stops where triple terms nest too deeply."""

    def __init__(self, file: Any, path: Path) -> None:
        self.file, self.path, self.depth = file, path, 0

    def read(self, size: int | None = -1) -> bytes:
        block = self.file.read(min(size or 0, 8192))
        self.depth = max(0, self.depth + block.count(b"<<(") - block.count(b")>>"))
        if self.depth > DEEPEST_TRIPLE_TERM:
            raise TooLarge(f"{self.path} nests triple terms more than {DEEPEST_TRIPLE_TERM} deep")
        return block


def plain_value(literal: Literal) -> str:
    """What two publishers would agree on: no language tag, datatype, letter case or trailing zeros."""
    if literal.datatype.value.removeprefix(PREFIXES["xsd"]) in NUMERIC:
        try:
            return f"{float(Decimal(literal.value)):.15g}"
        except (InvalidOperation, ValueError):
            pass
    return " ".join(unicodedata.normalize("NFKC", literal.value).casefold().split())


def is_iri(node: Node) -> TypeGuard[NamedNode]:
    """Whether it is a valid one, which may be written out."""
    with suppress(ValueError):
        return isinstance(node, NamedNode) and NamedNode(node.value) == node
    return False


def local_name(node: NamedNode) -> str:
    last = node.value.rstrip("/#").rpartition("/")[2].rpartition("#")[2]
    return unquote(last).replace("_", " ")

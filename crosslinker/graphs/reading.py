"""RDF files of any syntax, read into numbered graphs."""

import re
import unicodedata
from array import array
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from pyoxigraph import BlankNode, Literal, NamedNode

from xlexica.lexica_store.rdf.vocabulary import PREFIXES
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.rdf_files import same_as_pairs, statements

POSITION, MEMBER = re.compile(re.escape(PREFIXES["rdf"]) + r"_\d+"), NamedNode(PREFIXES["rdfs"] + "member")
BLANK = ("P", "Z", "Cc", "Cf")  # Unicode's punctuation, spaces, controls and invisible marks
NAMING = {"label", "preflabel", "altlabel", "name", "title"}
NUMERIC = {"decimal", "double", "float", "integer", "int", "long", "short", "nonNegativeInteger", "positiveInteger"}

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
            # A member's position in a container says nothing of it, and each would be a predicate of its own.
            predicate = MEMBER if POSITION.fullmatch(predicate.value) else predicate
            number = predicates.setdefault(predicate, len(predicates))
            if local_name(predicate).lower() in NAMING:
                naming.add(number)
        source = nodes.setdefault(subject, len(nodes))
        if isinstance(value, Literal):
            if not _is_placeholder(value.value):
                if number in naming:
                    labels[source].append(value.value)
                triples.extend((source, number, nodes.setdefault(plain_value(value), len(nodes))))
        elif isinstance(value, NamedNode | BlankNode):
            triples.extend((source, number, nodes.setdefault(value, len(nodes))))
    if not triples:
        raise LexicaError(f"{path} holds no triples, or only empty values")
    return Graph(list(nodes), nodes, list(predicates), np.array(triples, np.int64).reshape(-1, 3).T, dict(labels))


def read_seeds(path: Path) -> list[tuple[Any, Any]]:
    pairs = list(same_as_pairs(path))
    if not pairs:
        raise LexicaError(f"{path} holds no owl:sameAs or skos:exactMatch triples, so it gives no seeds")
    return pairs


def plain_value(literal: Literal) -> str:
    """What two publishers would agree on: no language tag, datatype, letter case or trailing zeros."""
    if literal.datatype.value.removeprefix(PREFIXES["xsd"]) in NUMERIC:
        try:
            return f"{float(Decimal(literal.value)):.15g}"
        except (InvalidOperation, ValueError):
            pass
    return " ".join(unicodedata.normalize("NFKC", literal.value).casefold().split())


def _is_placeholder(text: str) -> bool:
    """Whether it has only spaces and punctuation, as "" and "–" do. That two nodes lack a value is no likeness."""
    return not text[:1].isalnum() and all(unicodedata.category(sign).startswith(BLANK) for sign in text)


def local_name(node: NamedNode) -> str:
    last = node.value.rstrip("/#").rpartition("/")[2].rpartition("#")[2]
    return unquote(last).replace("_", " ")

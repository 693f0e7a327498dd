"""Types as DBpedia publishes them: `dbr:Vienna a dbo:City`, in any RDF syntax."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pyoxigraph import NamedNode

from xlexica.lexica_store.index.types import CLASS
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.rdf_files import statements

TYPE, SUBCLASS = expand("rdf:type"), expand("rdfs:subClassOf")


class Fact(NamedTuple):
    subject: str  # an entity's IRI, or the name of a subclass
    name: str  # of a class
    is_subclass: bool


def read(path: Path) -> Iterator[Fact]:
    """Classes of other ontologies are passed over."""
    found = False
    for subject, predicate, value, _ in statements(path):
        if isinstance(subject, NamedNode) and isinstance(value, NamedNode) and (name := class_name(value.value)):
            if predicate.value == TYPE:
                found = True
                yield Fact(subject.value, name, False)
            elif predicate.value == SUBCLASS and (subclass := class_name(subject.value)):
                found = True
                yield Fact(subclass, name, True)
    if not found:
        raise LexicaError(f"{path} holds no rdf:type with a class of the DBpedia ontology, such as dbo:Place")


@lru_cache(4096)
def class_name(iri: str) -> str | None:
    match = re.fullmatch(rf"https?://dbpedia\.org/ontology/({CLASS})", iri)
    return match[1] if match else None

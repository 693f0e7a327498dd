"""owl:sameAs link sets between DBpedia and other linked data, in any RDF syntax."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError

NAMES = {"d-nb": "gnd"}


def links(path: Path) -> Iterator[tuple[str, str, str, str]]:
    """Language, title, knowledge base and IRI of each link that has DBpedia or Wikipedia on exactly one side."""
    from pyoxigraph import NamedNode

    from xlexica.runtime.rdf_files import is_iri, same_as_pairs

    count = 0
    for ends in same_as_pairs(path):
        for ours, theirs in (ends, ends[::-1]):
            article = isinstance(ours, NamedNode) and iris.article_named(ours.value)
            # A relative IRI has become a file: one, which would publish a path of this machine.
            iri = theirs.value if is_iri(theirs) and not theirs.value.startswith("file:") else None
            if article and iri and not iris.article_named(iri):
                count += 1
                yield *article, knowledge_base(iri), iri
    if not count:
        raise LexicaError(f"{path} holds no owl:sameAs link between DBpedia and another source")


def knowledge_base(iri: str) -> str:
    """A source's name is that of its domain: `geonames` for http://sws.geonames.org."""
    return _named_after("/".join(iri.split("/", 3)[:3]))


@lru_cache(1024)
def _named_after(origin: str) -> str:
    scheme, _, host = origin.lower().partition("://")
    labels = host.partition(":")[0].split(".") if host else [scheme.partition(":")[0]]
    named = [label for label in labels[:-1] if label not in ("co", "ac", "gov", "org", "com")] or labels
    return NAMES.get(named[-1], named[-1])

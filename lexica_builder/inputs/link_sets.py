"""owl:sameAs link sets between DBpedia and other linked data, in any RDF syntax."""

import io
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from xlexica.lexica_builder.inputs.streams import blocks
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.errors import LexicaError

SAME = {expand("owl:sameAs"), "http://www.w3.org/2004/02/skos/core#exactMatch"}
NAMES = {"d-nb": "gnd"}


def links(path: Path) -> Iterator[tuple[str, str, str, str]]:
    """Language, title, knowledge base and IRI of each link that has DBpedia or Wikipedia on exactly one side."""
    from pyoxigraph import NamedNode, RdfFormat, parse

    syntaxes = (RdfFormat.from_extension(suffix[1:].lower()) for suffix in reversed(path.suffixes))
    if not (syntax := next(filter(None, syntaxes), None)):
        raise LexicaError(f"{path}: its name does not tell the RDF syntax; end it in .nt, .ttl, .nq, .rdf or .jsonld")
    count = 0
    try:
        for quad in parse(io.BufferedReader(_Reader(blocks(path))), syntax):
            ends = [end.value for end in (quad.subject, quad.object) if isinstance(end, NamedNode)]
            if quad.predicate.value in SAME and len(ends) == 2:
                for ours, theirs in (ends, ends[::-1]):
                    if (article := iris.article_named(ours)) and not iris.article_named(theirs):
                        count += 1
                        yield *article, _knowledge_base("/".join(theirs.split("/", 3)[:3])), theirs
    except SyntaxError as error:
        raise LexicaError(f"{path} is not valid {syntax.name}: {error}") from error
    if not count:
        raise LexicaError(f"{path} holds no owl:sameAs link between DBpedia and another source")


@lru_cache(1024)
def _knowledge_base(origin: str) -> str:
    """A source's name is that of its domain: `geonames` for http://sws.geonames.org."""
    scheme, _, host = origin.lower().partition("://")
    labels = host.partition(":")[0].split(".") if host else [scheme.partition(":")[0]]
    named = [label for label in labels[:-1] if label not in ("co", "ac", "gov", "org", "com")] or labels
    return NAMES.get(named[-1], named[-1])


class _Reader(io.RawIOBase):
    def __init__(self, source: Iterator[bytes]) -> None:
        self._source, self._block = source, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if size := self._block.readinto(buffer):
            return size
        self._block = io.BytesIO(next(self._source, b""))
        return self._block.readinto(buffer)

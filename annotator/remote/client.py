"""Queries to a SPARQL endpoint, through SPARQLWrapper."""

from collections.abc import Iterable, Iterator
from http.client import HTTPException
from itertools import islice
from urllib.parse import urlsplit

import msgspec
from SPARQLWrapper import JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import EndPointNotFound, SPARQLWrapperException

from xlexica.annotator.request import Unreachable
from xlexica.lexica_store.rdf.vocabulary import PREFIXES
from xlexica.runtime.errors import LexicaError

TIMEOUT_SECONDS = 60
BATCH = 2000
PROLOGUE = "".join(f"PREFIX {prefix}: <{namespace}>\n" for prefix, namespace in PREFIXES.items())

Row = dict[str, str]


class BoundValue(msgspec.Struct, gc=False):
    value: str


class Results(msgspec.Struct):
    bindings: list[dict[str, BoundValue]]


class SelectResults(msgspec.Struct):
    results: Results


class Endpoint:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise LexicaError(f"a SPARQL endpoint's URL looks like http://127.0.0.1:8080/sparql, not {url!r}")
        self.url = url

    def select(self, query: str) -> list[Row]:
        client = SPARQLWrapper(self.url, returnFormat=JSON, agent="xlexica")
        client.setMethod(POST)
        client.setTimeout(TIMEOUT_SECONDS)
        client.setQuery(PROLOGUE + query)
        try:
            with client.query().response as response:
                answer = msgspec.json.decode(response.read(), type=SelectResults)
                if most := response.headers.get("X-SPARQL-MaxRows"):
                    raise Unreachable(f"{self.url} cut a result off at {most} rows; raise its limit")
        except (OSError, HTTPException, SPARQLWrapperException) as error:
            cause = " ".join(str(getattr(error, "reason", error)).split())
            hint = "; is that its SPARQL address?" * (isinstance(error, EndPointNotFound) or "Not Allowed" in cause)
            raise Unreachable(f"cannot query {self.url}: {cause:.400}{hint}") from None
        except (msgspec.DecodeError, UnicodeError):
            raise Unreachable(f"{self.url} did not answer with SPARQL results; is that its SPARQL address?") from None
        return [{name: term.value for name, term in row.items()} for row in answer.results.bindings]

    def select_each(self, variable: str, terms: Iterable[object], pattern: str, batch: int = BATCH) -> Iterator[Row]:
        """The solutions of a pattern for each of the RDF terms as `variable`, many terms to a query."""
        terms = iter(terms)
        while values := " ".join(map(str, islice(terms, batch))):
            yield from self.select(f"SELECT * {{ VALUES ?{variable} {{ {values} }} {pattern} }}")

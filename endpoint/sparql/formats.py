"""Result and RDF formats, and the choice among them."""

from functools import lru_cache
from typing import NamedTuple

from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from xlexica.endpoint.transport.problems import Refusal

LONGEST_ACCEPT = 2000


class Format(NamedTuple):
    name: str  # in Oxigraph
    iri: str  # in the W3C's list of formats
    media_types: tuple[str, ...]  # we send the first
    short_names: tuple[str, ...]

    @property
    def content_type(self) -> str:
        media_type = self.media_types[0]
        return f"{media_type}; charset=utf-8" if media_type.startswith("text/") else media_type


def _format(name: str, iri: str, media_types: str, short_names: str) -> Format:
    return Format(name, f"http://www.w3.org/ns/formats/{iri}", tuple(media_types.split()), tuple(short_names.split()))


# The first of each is the default.
TABLES = (
    _format("JSON", "SPARQL_Results_JSON", "application/sparql-results+json application/json", "json srj"),
    _format("XML", "SPARQL_Results_XML", "application/sparql-results+xml application/xml text/xml", "xml srx"),
    _format("CSV", "SPARQL_Results_CSV", "text/csv", "csv"),
    _format("TSV", "SPARQL_Results_TSV", "text/tab-separated-values", "tsv"),
)
GRAPHS = (
    _format("TURTLE", "Turtle", "text/turtle application/turtle application/x-turtle", "turtle ttl"),
    _format("N_TRIPLES", "N-Triples", "application/n-triples text/plain", "n-triples ntriples nt"),
    _format("JSON_LD", "JSON-LD", "application/ld+json application/json", "json-ld jsonld json"),
    _format("RDF_XML", "RDF_XML", "application/rdf+xml application/xml text/xml", "rdf+xml rdfxml rdf xml"),
    _format("N3", "N3", "text/n3 text/rdf+n3 application/n3", "n3"),
    _format("N_QUADS", "N-Quads", "application/n-quads", "n-quads nquads nq"),
    _format("TRIG", "TriG", "application/trig", "trig"),
)


def accepted(header: str) -> MIMEAccept:
    """Parameters such as `charset` and `profile` do not tell our formats apart, so they are dropped."""
    if len(header) > LONGEST_ACCEPT:
        raise Refusal(431, f"the Accept header is over the limit of {LONGEST_ACCEPT} characters")
    ranges = parse_accept_header(header.replace("q=.", "q=0.") or "*/*", MIMEAccept)  # Java sends q=.2
    return MIMEAccept([(media_range.partition(";")[0].strip(), quality) for media_range, quality in ranges])


def named(formats: tuple[Format, ...], name: str) -> Format | None:
    name = name.lower().replace(" ", "+")  # an unescaped plus arrives as a space
    return next((each for each in formats if name in each.short_names + each.media_types), None)


def choose(formats: tuple[Format, ...], accept: MIMEAccept, name: str) -> Format | None:
    """A media type asked for outright wins, then the short name, then wildcards and second choices."""
    offers = {media_type: each for each in formats for media_type in each.media_types}
    best = accept.best_match(offers)
    outright = any(media_range.lower() == best and quality == 1 for media_range, quality in accept)
    by_header = offers[best] if best else None
    return by_header if outright else named(formats, name) or by_header


@lru_cache(maxsize=64)
def negotiate(accept: str, name: str) -> tuple[Format, Format]:
    """The formats for a table and for a graph. Clients send one `Accept` for both, so a misfit gets the default."""
    table, graph = (choose(formats, accepted(accept), name) for formats in (TABLES, GRAPHS))
    if not (table or graph):
        offers = ", ".join(each.media_types[0] for each in TABLES + GRAPHS)
        raise Refusal(406, f"no format fits the Accept header; choose among {offers}")
    return table or TABLES[0], graph or GRAPHS[0]

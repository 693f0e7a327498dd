"""Small RDF documents, in the format that the client asks for."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import Annotated, Any

import msgspec
import pyoxigraph as ox
from flask import Response
from msgspec import Meta

from xlexica.endpoint.openapi import JSON, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import HTML
from xlexica.endpoint.sparql.formats import GRAPHS, named
from xlexica.lexica_store.rdf import vocabulary
from xlexica.runtime.errors import LexicaError

PREFIXES = vocabulary.PREFIXES | {
    "sd": "http://www.w3.org/ns/sparql-service-description#",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "dcat": "http://www.w3.org/ns/dcat#",
    "spdx": "http://spdx.org/rdf/terms#",
}
OFFERS = tuple(media_type for each in GRAPHS for media_type in each.media_types)
REPLIES = texts(*(each.media_types[0] for each in GRAPHS))


class Choice(msgspec.Struct):
    format: Annotated[str | None, Meta(description="turtle, json-ld, n-triples, rdf+xml…; overrides Accept.")] = None


def media_type(short_name: str | None, has_page: bool = True) -> str:
    """The media type to answer in. Plain JSON means JSON-LD, unless the route has JSON of its own."""
    if not short_name:
        return exchange.negotiated(*OFFERS, *[HTML] * has_page)
    if own := {"json": JSON, "html": HTML if has_page else None}.get(short_name.lower()):
        return own
    if chosen := named(GRAPHS, short_name):
        return chosen.media_types[0]
    raise LexicaError(f"format must be one of {', '.join(each.short_names[0] for each in GRAPHS)}, not {short_name!r}")


def reply(triples: Iterable[Any], media_type: str) -> Response:
    chosen = named(GRAPHS, media_type) or GRAPHS[0]
    # JSON-LD goes without prefixes, in expanded form, which is the same to every reader.
    prefixes = None if chosen.name == "JSON_LD" else PREFIXES
    content = ox.serialize(triples, format=getattr(ox.RdfFormat, chosen.name), prefixes=prefixes)
    return exchange.conditional(exchange.reply(content or b"", chosen.media_types[0]))


def term(name: str) -> ox.NamedNode:
    """A prefixed name or a whole IRI."""
    prefix, _, local = name.partition(":")
    try:
        return ox.NamedNode(PREFIXES[prefix] + local if prefix in PREFIXES else name)
    except ValueError as error:
        raise LexicaError(f"{name!r} is not a valid IRI: {error}") from None


def about(subject: str, statements: dict[str, Any]) -> Iterator[ox.Triple]:
    """Triples from properties and their values, or lists of them. A string is an IRI, and None is left out."""
    for name, values in statements.items():
        for value in values if isinstance(values, list) else [values]:
            if value is not None:
                yield ox.Triple(term(subject), term(name), _object(value))


def _object(value: Any) -> Any:
    if isinstance(value, date):
        return ox.Literal(
            value.isoformat(), datatype=term("xsd:dateTime" if isinstance(value, datetime) else "xsd:date")
        )
    if isinstance(value, int):
        return ox.Literal(value)
    return term(value) if isinstance(value, str) else value

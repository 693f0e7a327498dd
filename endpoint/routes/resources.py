"""/resource/…: linked data. RDF comes from the store, so it is what SPARQL and the dumps say; JSON from the index."""

from contextlib import suppress
from typing import Annotated, Any, NamedTuple
from urllib.parse import unquote

import pyoxigraph as ox
from flask import Blueprint, Response
from msgspec import Meta

from xlexica.endpoint.addresses import entity_at
from xlexica.endpoint.openapi import JSON, described, texts
from xlexica.endpoint.routes import exchange, rdf
from xlexica.endpoint.routes.exchange import HTML, generation
from xlexica.endpoint.sparql.pool import Query
from xlexica.endpoint.transport.problems import Refusal
from xlexica.lexica_store.index.lookup import Form
from xlexica.lexica_store.rdf import iris

blueprint = Blueprint("resources", __name__)

REPLIES = rdf.REPLIES | {JSON: dict} | texts(HTML)
# A thing's own triples, its senses if it is a form, and its senses with their forms if it is an entity.
DESCRIPTION = """CONSTRUCT {{ ?s ?p ?o }} WHERE {{
  {{ {0} ?p ?o BIND({0} AS ?s) }}
  UNION {{ GRAPH ?graph {{ {0} ?p ?o }} BIND({0} AS ?s) }}
  UNION {{ {0} ontolex:sense ?s . ?s ?p ?o }}
  UNION {{ ?s ontolex:reference {0} ; ?p ?o }}
  UNION {{ ?o ontolex:reference {0} . ?s ontolex:sense ?o BIND(ontolex:sense AS ?p) }}
  UNION {{ ?sense ontolex:reference {0} . ?s ontolex:sense ?sense ; rdfs:label ?o BIND(rdfs:label AS ?p) }}
}}"""


class ByIri(rdf.Choice, kw_only=True):
    iri: Annotated[str, Meta(description="Any IRI of the data set, or an article's URL in any edition.")]


class Thing(NamedTuple):
    """What a path names. Besides entities and forms there are senses, wikis and so on, which only the store knows."""

    iri: str
    entity: int | None = None
    form: Form | None = None
    asked_as: str | None = None  # such as a redirect, which has triples of its own


@blueprint.get("/resource")
@described(REPLIES, ByIri)
def by_iri() -> Response:
    """The description of an entity, a surface form or anything else, by its IRI."""
    asked, own = exchange.read(ByIri), generation().base_iri + "resource/"
    if asked.iri.startswith(own + "form/"):
        lang, _, label = asked.iri.removeprefix(own + "form/").partition("/")
        return describe(form_thing(lang, iris.unescape(label)), asked)
    if not (found := entity_thing(entity_at(generation().index, asked.iri))):
        return describe(Thing(asked.iri), asked)
    with suppress(ValueError):  # a page's URL need not be a valid IRI
        found = found._replace(asked_as=ox.NamedNode(asked.iri).value)
    return describe(found, asked)


@blueprint.get("/resource/form/<lang>/<rest:label>")
@described(REPLIES, rdf.Choice)
def form(lang: str, label: str) -> Response:
    """A surface form with its senses."""
    # The path arrives decoded, so an underscore is a space unless the form really has one.
    return describe(form_thing(lang, label) or form_thing(lang, label.replace("_", " ")), exchange.read(rdf.Choice))


@blueprint.get("/resource/entity/<lang>/<rest:title>")
@described(REPLIES, rdf.Choice)
def entity(lang: str, title: str) -> Response:
    """An entity with its surface forms, by its title in a loaded language or in English, or by a reconciled id."""
    return describe(titled(lang, title) or titled(*title.partition(":")[::2]), exchange.read(rdf.Choice))


@blueprint.get("/resource/<rest:name>")
@described(REPLIES, rdf.Choice)
def by_name(name: str) -> Response:
    """An entity by its title, as on DBpedia, or a sense, wiki or predicted link by the end of its IRI."""
    current = generation()
    entities = (titled(lang, name) for lang in ["en", *current.build.languages])
    other = Thing(f"{current.base_iri}resource/{iris.escape(name.replace('_', ' '))}")
    return describe(next(filter(None, entities), other), exchange.read(rdf.Choice))


def titled(lang: str, title: str) -> Thing | None:
    """OpenRefine percent-encodes an id that is so already, hence the second try."""
    index, spellings = generation().index, (title.replace("_", " "), iris.unescape(title))
    named = [index.article_iri(lang, each) for each in spellings]
    if index.own:  # the id of one of the user's entities is its IRI, and a local one ends in own/ID
        named += [title, unquote(title), iris.own(title.removeprefix("own/"), generation().base_iri)]
    return next(filter(None, (entity_thing(index.entity(iri)) for iri in named)), None)


def entity_thing(entity: int | None) -> Thing | None:
    return None if entity is None else Thing(generation().index.entities.iri[entity], entity=entity)


def form_thing(lang: str, label: str) -> Thing | None:
    current = generation()
    if lang not in current.build.languages or not (found := current.lookup.spelling(label, lang)):
        return None
    return Thing(iris.form(lang, found.form, current.base_iri), form=found)


def describe(thing: Thing | None, choice: rdf.Choice) -> Response:
    media_type = rdf.media_type(choice.format)
    indexed = thing is not None and (thing.form is not None or thing.entity is not None)
    in_store = thing is not None and generation().build.manifest.rdf
    if media_type == HTML:
        return exchange.page(200 if indexed or (thing and in_store and is_described(thing.iri)) else 404)
    if thing and indexed and media_type == JSON:
        found = thing.form if thing.entity is None else generation().lookup.describe(thing.entity)
        return exchange.conditional(exchange.json_reply(found))
    if thing and (indexed or in_store) and (triples := triples_of(thing.iri, thing.asked_as or thing.iri)):
        return rdf.reply(triples, media_type)
    raise Refusal(404, "this build has no such entity, surface form or other resource")


def is_described(iri: str) -> bool:
    try:
        return bool(triples_of(ox.NamedNode(iri).value))
    except ValueError:
        return False


def triples_of(*subjects: str) -> list[Any]:
    queries = (Query(DESCRIPTION.format(rdf.term(iri)), graph_format="N_TRIPLES") for iri in set(subjects))
    found = b"".join(generation().query(query).body for query in queries)
    return sorted({quad.triple for quad in ox.parse(found, ox.RdfFormat.N_TRIPLES)}, key=str)

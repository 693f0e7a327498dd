"""What the data set and the endpoint say of themselves in RDF: VoID, the service description and the vocabulary."""

from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path

import msgspec
import pyoxigraph as ox
from flask import Blueprint, Response, request
from pyoxigraph import Literal

from xlexica import ontologies
from xlexica.endpoint.openapi import described, texts
from xlexica.endpoint.routes import exchange, rdf
from xlexica.endpoint.routes.exchange import HTML, generation
from xlexica.endpoint.routes.rdf import about
from xlexica.endpoint.sparql.formats import GRAPHS, TABLES
from xlexica.endpoint.sparql.pool import Query
from xlexica.endpoint.sparql.protocol import DIRECT
from xlexica.lexica_store.build.manifest import WIKIPEDIA_LICENCE
from xlexica.lexica_store.index import predicted
from xlexica.lexica_store.rdf.vocabulary import PREFIXES, XL

blueprint = Blueprint("dataset", __name__)

VOID = ".well-known/void"


class Licence(msgspec.Struct):
    name: str
    url: str


class SparqlQuery(msgspec.Struct, rename="kebab"):
    query: str | None = None
    default_graph_uri: list[str] = []
    named_graph_uri: list[str] = []
    format: str | None = None


def licence() -> Licence | None:
    """Wikipedia's, if every wiki is one. We cannot know another wiki's, and must not give its content away."""
    if generation().is_wikipedia:
        return Licence(*WIKIPEDIA_LICENCE)
    return None


@blueprint.route("/sparql", methods=["GET", "POST"], strict_slashes=False)
@described(texts(*(each.media_types[0] for each in TABLES + GRAPHS)), SparqlQuery, texts(DIRECT))
def sparql() -> Response:
    """SPARQL 1.1 Protocol, read-only. With no query, the service description, or the editor for a browser."""
    # Queries never get here: endpoint.sparql.protocol answers them.
    media_type = rdf.media_type(exchange.read(rdf.Choice).format)
    return exchange.page() if media_type == HTML else rdf.reply(service_description(request.root_url), media_type)


@blueprint.get(f"/{VOID}")
@described(rdf.REPLIES, rdf.Choice)
def void() -> Response:
    """The data set in VoID: counts, dump dates, files and licence."""
    return rdf.reply(void_description(request.root_url), rdf.media_type(exchange.read(rdf.Choice).format, False))


@blueprint.get("/ontology")
@described(rdf.REPLIES | texts(HTML), rdf.Choice)
def ontology() -> Response:
    """The vocabulary."""
    media_type = rdf.media_type(exchange.read(rdf.Choice).format)
    return exchange.page() if media_type == HTML else rdf.reply(packaged(ontologies.VOCABULARY), media_type)


@blueprint.get("/ontology/shapes")
@described(rdf.REPLIES, rdf.Choice)
def shapes() -> Response:
    """The SHACL shapes that the data conforms to."""
    return rdf.reply(packaged(ontologies.SHAPES), rdf.media_type(exchange.read(rdf.Choice).format, False))


def packaged(path: Path) -> list[ox.Triple]:
    return [quad.triple for quad in ox.parse(path=path)]


def service_description(root: str) -> Iterator[ox.Triple]:
    here = f"{root}sparql"
    yield from about(
        f"{here}#service",
        {
            "rdf:type": "sd:Service",
            "sd:endpoint": here,
            "sd:supportedLanguage": "sd:SPARQL11Query",
            "sd:resultFormat": [each.iri for each in TABLES + GRAPHS],
            "sd:defaultDataset": f"{root}{VOID}#lexica",
        },
    )
    default, named = triple_counts()
    graphs = {"sd:defaultGraph": f"{here}#default", "sd:namedGraph": f"{here}#predicted" if named else None}
    yield from about(f"{root}{VOID}#lexica", {"rdf:type": "sd:Dataset"} | graphs)
    yield from about(f"{here}#default", {"rdf:type": "sd:Graph", "void:triples": default})
    if named:
        name = predicted.graph_iri(generation().base_iri)
        yield from about(f"{here}#predicted", {"rdf:type": "sd:NamedGraph", "sd:name": name, "sd:graph": name})
        yield from about(name, {"rdf:type": "sd:Graph", "void:triples": named})


def triple_counts() -> tuple[int | None, int]:
    """Of the default graph, and of the small named one with the predicted links. The manifest has their sum."""
    manifest = generation().build.manifest
    if not any(dump.name == predicted.DUMP for dump in manifest.dumps):
        return manifest.counts.get("triples"), 0
    answer = generation().query(Query("SELECT (COUNT(*) AS ?n) { GRAPH ?g { ?s ?p ?o } }", table_format="CSV"))
    named = int(answer.body.split()[1])
    return manifest.counts["triples"] - named, named


def void_description(root: str) -> Iterator[ox.Triple]:
    manifest, here = generation().build.manifest, f"{root}{VOID}"
    terms = licence() if generation().is_public else None  # it does not cover what the user added
    yield from about(here, {"rdf:type": "void:DatasetDescription", "foaf:primaryTopic": f"{here}#lexica"})
    yield from about(
        f"{here}#lexica",
        {
            "rdf:type": "void:Dataset",
            "dct:title": Literal(f"Cross-lingual lexica of {', '.join(manifest.wikis)}", language="en"),
            "dct:identifier": Literal(manifest.id),
            "dct:created": datetime.fromisoformat(manifest.created),
            "dct:license": terms and terms.url,
            "foaf:homepage": root,
            "void:sparqlEndpoint": f"{root}sparql" if manifest.rdf else None,
            "void:uriLookupEndpoint": f"{root}resource?iri=",
            "void:vocabulary": [XL, PREFIXES["ontolex"]],
            "void:triples": triple_counts()[0],
            "void:entities": manifest.counts.get("entities"),
            "void:dataDump": [f"{root}dumps/{dump.name}" for dump in manifest.dumps],
            "void:subset": [f"{here}#{lang}" for lang in manifest.wikis],
        },
    )
    for lang, wiki in manifest.wikis.items():
        own = [dump for dump in manifest.dumps if dump.name.rpartition("-")[0] == lang]
        yield from about(
            f"{here}#{lang}",
            {
                "rdf:type": "void:Dataset",
                "dct:title": Literal(f"{wiki.name} ({lang})"),
                "dct:language": Literal(wiki.tag),
                "dct:source": wiki.page_url,
                "dct:date": date.fromisoformat(wiki.dump_date) if wiki.dump_date else None,
                "void:entities": wiki.counts.get("articles"),
                "void:triples": sum(dump.triples for dump in own) if own else None,
                "void:dataDump": [f"{root}dumps/{dump.name}" for dump in own],
            },
        )
    for dump in manifest.dumps:
        file = f"{root}dumps/{dump.name}"
        yield from about(file, {"dcat:byteSize": dump.bytes, "spdx:checksum": f"{file}#sha256"})
        checksum = Literal(dump.sha256, datatype=rdf.term("xsd:hexBinary"))
        yield from about(
            f"{file}#sha256", {"spdx:algorithm": "spdx:checksumAlgorithm_sha256", "spdx:checksumValue": checksum}
        )

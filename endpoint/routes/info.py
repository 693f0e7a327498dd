"""/info and /examples: what a client needs to know to offer this build to its users."""

from importlib.metadata import version
from typing import Annotated

import msgspec
from flask import Blueprint, Response
from msgspec import Meta

from xlexica.annotator.request import METHODS
from xlexica.endpoint.openapi import JSON, described
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.dataset import Licence, licence
from xlexica.endpoint.routes.exchange import generation
from xlexica.endpoint.routes.links import Pair, pairs
from xlexica.endpoint.settings import MB
from xlexica.endpoint.sparql.examples import Example
from xlexica.lexica_store.index.lookup import largest
from xlexica.lexica_store.rdf.iris import language_tag
from xlexica.lexica_store.rdf.vocabulary import PREFIXES

blueprint = Blueprint("info", __name__)

TEXTS, TEXTS_CONSIDERED, GOOD_LENGTH = 3, 50, 200


class Language(msgspec.Struct):
    lang: Annotated[str, Meta(description="The edition's code, which requests use.")]
    tag: Annotated[str, Meta(description="Its BCP 47 tag, which RDF uses.")]
    name: str
    site: str
    dump_date: str | None
    counts: dict[str, int]


class OutputLanguage(msgspec.Struct):
    tag: str
    names: Annotated[int, Meta(description="How many the build has in it. Its texts can be annotated.")]


class Text(msgspec.Struct):
    lang: str
    title: str
    text: str


class Info(msgspec.Struct, kw_only=True):
    build: str
    created: str
    version: str
    languages: list[Language]
    output_languages: list[str]
    editions: dict[str, OutputLanguage]
    kbs: list[str]
    methods: list[str]
    counts: dict[str, int]
    has_rdf: bool
    partial: bool
    base_iri: str
    licence: Licence | None
    predicted: list[Pair]
    limits: dict[str, float]
    examples: Annotated[list[Text], Meta(description="Texts to try: the abstracts of much-linked articles.")]


class ExampleQueries(msgspec.Struct):
    prefixes: Annotated[dict[str, str], Meta(description="A query may use these without declaring them.")]
    examples: list[Example]


@blueprint.get("/info")
@described({JSON: Info})
def info() -> Response:
    """The build's languages, counts and dump dates, and the server's limits."""
    current, settings = generation(), exchange.service().settings
    manifest = current.build.manifest
    facts = Info(
        build=manifest.id,
        created=manifest.created,
        version=version("xlexica"),
        languages=[
            Language(lang, wiki.tag, wiki.name, wiki.page_url, wiki.dump_date, wiki.counts)
            for lang, wiki in manifest.wikis.items()
        ],
        output_languages=manifest.output_languages,
        editions={lang: OutputLanguage(language_tag(lang), names) for lang, names in manifest.names.items()},
        kbs=manifest.knowledge_bases,
        methods=list(METHODS),
        counts=manifest.counts,
        has_rdf=manifest.rdf,
        partial=manifest.partial,
        base_iri=current.base_iri,
        licence=licence(),
        predicted=pairs(),
        limits={
            "max_text_bytes": int(settings.max_text_mb * MB),
            "max_batch": settings.max_batch,
            "annotation_memory_bytes": int(settings.annotation_memory_mb * MB),
            "max_query_bytes": int(settings.max_query_mb * MB),
            "query_timeout_s": settings.query_timeout,
            "query_memory_bytes": settings.query_memory_mb * MB,
            "max_result_bytes": int(settings.max_result_mb * MB),
        },
        examples=[text for lang in manifest.wikis for text in example_texts(lang)],
    )
    return exchange.conditional(exchange.json_reply(facts))


@blueprint.get("/examples")
@described({JSON: ExampleQueries})
def examples() -> Response:
    """Example SPARQL queries, filled with terms of this build."""
    return exchange.conditional(exchange.json_reply(ExampleQueries(PREFIXES, generation().examples)))


def example_texts(lang: str) -> list[Text]:
    articles = generation().index[lang].articles
    popular = largest(articles.inlink_count, TEXTS_CONSIDERED)
    texts = [Text(lang, articles.title[row], articles.abstract[row]) for row in popular if articles.abstract[row]]
    return sorted(texts, key=lambda each: -min(len(each.text.encode()), GOOD_LENGTH))[:TEXTS]

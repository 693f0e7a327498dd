"""/nif/LANG: a NIF web service, as GERBIL calls it."""

from typing import Annotated, Literal

import msgspec
from flask import Blueprint, Response, request
from msgspec import Meta

from xlexica.annotator.documents import RENDERING_BYTES
from xlexica.annotator.formats import nif
from xlexica.annotator.request import Mentions, Method, Request
from xlexica.endpoint.openapi import described, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import generation
from xlexica.endpoint.routes.spans import link_spans
from xlexica.endpoint.transport.visit import VISIT

blueprint = Blueprint("nif", __name__)

TURTLE = "text/turtle"
OTHER_SYNTAXES = ("application/n-triples", "application/rdf+xml", "application/ld+json")


class NifOptions(msgspec.Struct, kw_only=True):
    task: Annotated[
        Literal["a2kb", "d2kb"] | None,
        Meta(description="a2kb finds mentions; d2kb links those given. Default: d2kb for a document that has some."),
    ] = None
    output_lang: Annotated[str | None, Meta(description="The entities' language. Default: the text's.")] = None
    kb: str = "dbpedia"
    method: Method | None = None
    mentions: Mentions = "all"
    min_confidence: Annotated[float, Meta(ge=0, le=1)] | None = None


@blueprint.post("/nif/<lang>")
@described(texts(TURTLE, "application/x-turtle"), NifOptions, texts(TURTLE, *OTHER_SYNTAXES), posts_form=False)
def annotate(lang: str) -> Response:
    """Annotate each context of a NIF document, for GERBIL's A2KB and D2KB tasks."""
    in_url = {name: [value.lower() for value in values] for name, values in exchange.in_url().items()}
    lang, options = exchange.named_language(lang), msgspec.structs.asdict(exchange.read(NifOptions, in_url))
    task, media_type = options.pop("task"), exchange.negotiated(TURTLE, "application/x-turtle", "application/n-triples")
    content, written = exchange.body(), []
    with exchange.turn(len(content)):
        documents = nif.read(content, request.mimetype if request.mimetype in OTHER_SYNTAXES else TURTLE)
        exchange.check_batch(documents, "documents")
        for document in documents:
            asked = Request(text=document.text, lang=lang, **options)
            if task == "d2kb" or (document.phrases and task is None):
                reply = link_spans(asked, [(phrase.start, phrase.end) for phrase in document.phrases])
            else:
                reply = generation().annotator.annotate(asked)
            VISIT.get().reserve(RENDERING_BYTES * len(document.text.encode()))
            syntax = media_type if media_type in OTHER_SYNTAXES else TURTLE
            written.append(nif.write(reply, document.text, document.iri, syntax))
            VISIT.get().keep(2 * sum(map(len, written)))
    return exchange.reply(b"\n".join(written), media_type)

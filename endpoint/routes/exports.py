"""/export: glossaries, synonyms and gazetteers, written as they are sent."""

import contextlib
from typing import Annotated

import msgspec
from flask import Blueprint, Response
from msgspec import Meta

from xlexica import exporting
from xlexica.endpoint.openapi import described, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import generation

blueprint = Blueprint("exports", __name__)

MEDIA_TYPES = {
    "tsv": "text/tab-separated-values",
    "csv": "text/csv",
    "tbx": "application/x-tbx",
    "txt": "text/plain",
    "jsonl": "application/jsonl",
}


class Order(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    kind: Annotated[exporting.Export, Meta(description="What to export.")]
    lang: Annotated[str, Meta(description="The language of the terms.")]
    output_lang: Annotated[str | None, Meta(description="The language of their translations.")] = None
    format: Annotated[
        str | None, Meta(description="For a table: tsv, the default, or csv; for a glossary also tbx.")
    ] = None
    kb: Annotated[str, Meta(description="The knowledge base of the IRIs.")] = "dbpedia"
    only_types: Annotated[list[str], Meta(description="Keep only these types.")] = []
    min_count: Annotated[int | None, Meta(description="Keep only terms with so many links.")] = None


@blueprint.get("/export")
@described(texts(*MEDIA_TYPES.values()), Order)
def export() -> Response:
    """The lexica as a file for other tools, as `xlexica export` writes it."""
    asked = exchange.read(Order)
    with contextlib.ExitStack() as held:
        held.enter_context(exchange.service().exports)
        pieces = exporting.pieces(generation().build, **msgspec.structs.asdict(asked))
        format = (asked.format or exporting.FORMATS[asked.kind][0]).lower()
        response = Response(pieces, mimetype=MEDIA_TYPES[format])
        response.headers.set("Content-Disposition", "attachment", filename=f"{asked.kind}.{format}")
        response.call_on_close(held.pop_all().close)
    return response

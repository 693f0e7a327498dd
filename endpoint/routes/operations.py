"""Routes for operators."""

import msgspec
from flask import Blueprint, Response, current_app, request

from xlexica.endpoint import openapi
from xlexica.endpoint.openapi import JSON, described, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import generation
from xlexica.endpoint.transport import metrics

blueprint = Blueprint("operations", __name__)


class Health(msgspec.Struct):
    status: str
    build: str
    languages: list[str]
    dump_dates: dict[str, str | None]


@blueprint.get("/health")
@described({JSON: Health})
async def health() -> Response:
    """Whether the server is up, and which build it serves."""
    build = generation().build
    dates = {lang: wiki.dump_date for lang, wiki in build.manifest.wikis.items()}
    return exchange.json_reply(Health("ok", build.manifest.id, build.languages, dates))


@blueprint.get("/metrics")
@described(texts("text/plain"))
def prometheus() -> Response:
    """Prometheus metrics, summed over all server processes."""
    return exchange.reply(metrics.exposition(), "text/plain; version=0.0.4")


@blueprint.get("/openapi.json")
@described({JSON: dict})
def document() -> Response:
    """This document."""
    return exchange.json_reply(openapi.document(current_app, request.script_root, generation().build.languages))

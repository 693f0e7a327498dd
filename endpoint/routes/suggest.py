"""/suggest: a draft in wikitext, with links added."""

from functools import partial

from flask import Blueprint, Response, request

from xlexica.annotator.drafts import suggesting
from xlexica.annotator.drafts.suggesting import Draft, Suggested
from xlexica.endpoint.openapi import JSON, described, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import generation
from xlexica.endpoint.transport.parameters import utf8

blueprint = Blueprint("suggest", __name__)

RAW_BODIES = ("text/plain", "text/x-wiki")


@blueprint.post("/suggest")
@described({JSON: Suggested}, Draft, {JSON: Draft} | texts(*RAW_BODIES))
async def suggest() -> Response:
    """Add links to a page's wikitext, at first mentions. The URL's parameters are the defaults for a body."""
    if request.mimetype == JSON or request.mimetype in RAW_BODIES:
        body = exchange.body()
        given = exchange.from_json(body, dict) if request.mimetype == JSON else {"wikitext": utf8(body)}
        draft = exchange.converted(exchange.flattened(Draft, exchange.in_url()) | given, Draft)
    else:
        draft = exchange.read(Draft)
    work = partial(suggesting.suggest, generation().build, generation().annotator, draft)
    return exchange.json_reply(await exchange.work(work, len(draft.wikitext)))

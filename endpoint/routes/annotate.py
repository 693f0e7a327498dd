"""/annotate: text or a web page in, entities out."""

import json
from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from flask import Blueprint, Response, request
from msgspec import Meta

from xlexica.annotator import formats
from xlexica.annotator.batch import answer, failure, own_keys
from xlexica.annotator.json_lines import flattened
from xlexica.annotator.request import FIELDS, Failure, Reply, Request, parse
from xlexica.endpoint.openapi import JSON, described, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import HTML, generation
from xlexica.endpoint.transport.parameters import utf8
from xlexica.endpoint.transport.problems import Refusal
from xlexica.endpoint.transport.visit import VISIT
from xlexica.runtime.errors import LexicaError, TooLarge

blueprint = Blueprint("annotate", __name__)

FORMATS = {
    JSON: "json",
    "application/xml": "xml",
    "text/xml": "xml",
    "text/turtle": "nif",
    "application/x-turtle": "nif",
    HTML: "html",
    "text/csv": "csv",
}
RAW_BODIES = {"text/plain": "text", HTML: "html"}
MOST_URLS = 10
LONE_SURROGATE = "the JSON is not valid Unicode: it has half of a surrogate pair, as when an emoji is cut in two"


class AnnotateForm(Request, kw_only=True):
    """A request as parameters of a URL or form."""

    spans: Annotated[str | None, Meta(description="Link exactly these ranges, as JSON: `[[0, 4]]`.")] = None  # type: ignore[assignment]
    format: Annotated[Literal["json", "xml", "nif", "html", "csv"] | None, Meta(description="Overrides Accept.")] = None


@blueprint.route("/annotate", methods=["GET", "POST"])
@described(
    {JSON: Reply | list[dict[str, Any]]} | texts("application/xml", "text/turtle", HTML, "text/csv"),
    AnnotateForm,
    {JSON: Request | list[Request]} | texts(*RAW_BODIES),
)
async def annotate() -> Response:
    """Link the names in a text or web page to entities, in any output language.

    A JSON array is a batch, answered by an array in which a bad request gives `{"id", "error"}`. The URL's parameters
    are the defaults for a JSON, plain text or HTML body.
    """
    media_type = request.mimetype if request.method == "POST" else ""
    if media_type != JSON and media_type not in RAW_BODIES:
        return await annotate_one(form_fields(exchange.in_url_and_form()))
    defaults, content = form_fields(exchange.in_url()), exchange.body()
    if media_type in RAW_BODIES:
        return await annotate_one(defaults | {RAW_BODIES[media_type]: utf8(content)})
    given = read_json(content)
    if isinstance(given, list):
        return await annotate_batch(given, defaults, len(content))
    return await annotate_one(with_defaults(given, defaults))


def read_json(content: bytes) -> Any:
    """In a batch, a request with half a surrogate pair is read as its `Failure`."""
    try:
        return exchange.from_json(content)
    except LexicaError:
        if not isinstance(mended := exchange.from_json(content, mend=True), list):
            raise LexicaError(LONE_SURROGATE) from None
        pairs = zip(mended, json.loads(content), strict=True)
        return [fields if fields == sent else failure(fields, LONE_SURROGATE) for fields, sent in pairs]


def form_fields(parameters: dict[str, list[str]]) -> dict[str, Any]:
    has_page = any(any(parameters.get(name, ())) for name in ("url", "html"))
    fields = exchange.flattened(Request, parameters, blank=() if has_page else ("text",))
    if "spans" in fields:
        fields["spans"] = exchange.from_json(fields["spans"][0], what="spans")
    return fields


def with_defaults(fields: object, defaults: dict[str, Any]) -> Any:
    if not isinstance(fields, dict):
        return fields
    return fields | {name: value for name, value in defaults.items() if fields.get(name) is None}


def chosen_format(fields: dict[str, Any]) -> str:
    name = str(fields.get("format") or FORMATS[exchange.negotiated(*FORMATS)]).lower()
    if name not in FORMATS.values():
        raise LexicaError(f"format must be one of {', '.join(dict.fromkeys(FORMATS.values()))}, not {name!r:.60}")
    return name


async def annotate_one(fields: Any) -> Response:
    asked = parse(fields, strict=False)
    name = chosen_format(fields)
    brief = asked.text is not None and asked.method != "xlisa" and not (asked.explain or asked.only_categories)
    render, size = partial(generation().annotator.render, asked, name), len(asked.text or asked.html or "")
    response = exchange.reply(await exchange.work(render, size, bool(asked.url), brief), formats.MEDIA_TYPES[name])
    if name == "html":
        response.headers["Content-Security-Policy"] = formats.HTML_POLICY
    return response


async def annotate_batch(batch: list[Any], defaults: dict[str, Any], size: int) -> Response:
    exchange.check_batch(batch, "documents")
    if chosen_format(defaults) != "json":
        raise Refusal(406, "a batch is answered in JSON only; send one request at a time for other formats")
    batch = [with_defaults(each, {name: defaults[name] for name in defaults.keys() & FIELDS}) for each in batch]
    urls = sum(
        isinstance(fields, dict) and bool(fields.get("url")) and "url" not in own_keys(fields) for fields in batch
    )
    if urls > MOST_URLS:
        raise TooLarge(f"{urls} URLs are over the limit of {MOST_URLS} in one batch")
    return await exchange.work(partial(answer_each, batch), size, fetches=bool(urls))


def answer_each(batch: list[Any]) -> Response:
    replies, size = [], 0
    for fields in batch:
        reply = fields if isinstance(fields, Failure) else answer(generation().annotator, fields, {}, strict=False)
        replies.append(msgspec.Raw(msgspec.json.encode(flattened(reply))))
        size += len(replies[-1])
        VISIT.get().keep(2 * size)  # each reply by itself, and again in the array
    return exchange.json_reply(replies)

"""/spotlight/LANG/…: DBpedia Spotlight's REST interface, for the clients that already speak it."""

from collections.abc import Callable
from itertools import product

from flask import Blueprint, Response

from xlexica.annotator.request import Request
from xlexica.endpoint.openapi import JSON, described, texts
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import generation
from xlexica.endpoint.routes.spans import link_spans
from xlexica.endpoint.routes.spotlight import filters, replies
from xlexica.endpoint.routes.spotlight.filters import SpotlightOptions
from xlexica.endpoint.routes.spotlight.spots import read_spots
from xlexica.runtime.errors import LexicaError

blueprint = Blueprint("spotlight", __name__)

SUMMARIES = {
    "annotate": "Find and link the names in a text or web page, as Spotlight does.",
    "spot": "Find the names in a text or web page, as Spotlight does.",
    "candidates": "Find the names with their ranked candidates, as Spotlight does.",
    "disambiguate": "Link the names that the XML in `text` marks, as Spotlight does.",
}


def answer(action: str, lang: str, output_lang: str | None, utf16: bool) -> Response:
    lang, options = exchange.named_language(lang), exchange.read(SpotlightOptions, blank=("text",))
    if utf16:
        options.offsets = "utf16"
    media_type = exchange.negotiated(*replies.offers(action))
    output_lang = generation().index.output_language(output_lang or options.output_lang or lang)
    filters.refuse_unsupported(options)
    if options.text is None and not options.url:
        raise LexicaError("give `text` or `url`")
    url = None if options.text else options.url
    spots_given = action == "disambiguate" or options.spotter == "SpotXmlParser"
    text, spans = read_spots(options.text or "") if spots_given else (options.text, None)
    asked = Request(
        text=None if url else text,
        url=url,
        lang=lang,
        method=options.method,
        mentions=options.mentions,
        min_confidence=options.confidence,
        explain=True,
    )
    listed = filters.listed_entities(options)
    with exchange.turn(len(text or ""), fetches=bool(url)):
        reply = generation().annotator.annotate(asked) if spans is None else link_spans(asked, spans)
        mentions = filters.passing(reply, output_lang, options, listed)
        return replies.render(action, media_type, replies.Result(reply, reply.text or text or "", mentions, options))


def view(action: str, utf16: bool) -> Callable[..., Response]:
    def route(lang: str, output_lang: str | None = None) -> Response:
        return answer(action, lang, output_lang, utf16)

    route.__doc__ = SUMMARIES[action] + " Offsets count UTF-16 units, as Java does." * utf16
    return described(texts(*replies.offers(action)) | {JSON: dict}, SpotlightOptions)(route)


# Some clients take only a base URL, so the output language and the unit of offsets have a place in it too.
for name, base, unit in product(SUMMARIES, ("/spotlight/<lang>", "/spotlight/<lang>/<output_lang>"), ("", "/utf16")):
    path = f"{base}{unit}/{name}"
    blueprint.add_url_rule(path, path, view(name, utf16=bool(unit)), methods=["GET", "POST"])

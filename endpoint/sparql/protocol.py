"""The SPARQL 1.1 Protocol's query operation. It stays on the event loop: Flask costs more than a small query."""

import hashlib
import marshal
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_etags, parse_options_header

from xlexica.endpoint.following import Generation
from xlexica.endpoint.settings import MB, Settings
from xlexica.endpoint.sparql import formats
from xlexica.endpoint.sparql.cache import is_repeatable
from xlexica.endpoint.sparql.pool import Query
from xlexica.endpoint.transport import metrics
from xlexica.endpoint.transport.parameters import Parameters, decode, utf8
from xlexica.endpoint.transport.problems import Refusal
from xlexica.endpoint.transport.traffic import GENERATION, ROUTE, Handler
from xlexica.endpoint.transport.transfer import HttpResponse
from xlexica.runtime.errors import LexicaError, TooLarge

PATHS = ("/sparql", "/sparql/")
FORM, DIRECT, UPDATE = "application/x-www-form-urlencoded", "application/sparql-query", "application/sparql-update"
READ_ONLY = "this endpoint is read-only: updates are refused"


def read_parameters(environ: WSGIEnvironment, settings: Settings) -> Parameters:
    """The parameters of the URL and the body together, whichever of the three request forms is used."""
    limit = int(settings.max_query_mb * MB)
    in_url, body, media_type = environ["QUERY_STRING"].encode("latin-1"), b"", FORM
    if environ["REQUEST_METHOD"] == "POST":
        media_type, options = parse_options_header(environ.get("CONTENT_TYPE", "").lower())
        if media_type == UPDATE:
            raise Refusal(403, READ_ONLY)
        if media_type not in (FORM, DIRECT) or options.get("charset", "utf-8") not in ("utf-8", "utf8"):
            raise Refusal(415, f"post the query in UTF-8, with the Content-Type {FORM} or {DIRECT}")
        body = environ["wsgi.input"].getvalue()
    if len(in_url) + len(body) > limit:
        raise TooLarge(f"the query is over the size limit of {settings.limit('max_query_mb')}")
    if media_type == FORM:
        return decode(in_url + b"&" + body if body else in_url)
    parameters = decode(in_url)
    parameters.setdefault("query", []).append(utf8(body))
    return parameters


class Protocol:
    """Answers queries at /sparql; all else, a GET without a query included, goes on to `others`."""

    def __init__(self, others: Handler, settings: Settings) -> None:
        self.others, self.settings = others, settings

    async def __call__(self, environ: WSGIEnvironment) -> HttpResponse:
        if environ["PATH_INFO"] not in PATHS or environ["REQUEST_METHOD"] not in ("GET", "POST", "HEAD"):
            return await self.others(environ)
        environ[ROUTE] = PATHS[0]
        parameters = read_parameters(environ, self.settings)
        if "update" in parameters:
            raise Refusal(403, READ_ONLY)
        if "query" not in parameters and environ["REQUEST_METHOD"] != "POST":
            return await self.others(environ)
        return await self.answer(environ, parameters)

    async def answer(self, environ: WSGIEnvironment, parameters: Parameters) -> HttpResponse:
        texts = parameters.get("query", [])
        if len(texts) != 1:
            raise LexicaError(f"send exactly one `query` parameter, not {len(texts)}")
        short_name = (parameters.get("format") or parameters.get("output") or parameters.get("results") or [""])[0]
        table, graph = formats.negotiate(environ.get("HTTP_ACCEPT", ""), short_name[:100])
        query = Query(
            texts[0].removeprefix("\ufeff"),
            tuple(filter(None, parameters.get("default-graph-uri", ()))),  # HTML forms send an empty one
            tuple(filter(None, parameters.get("named-graph-uri", ()))),
            table.name,
            graph.name,
        )
        generation: Generation = environ[GENERATION]
        headers = [("Vary", "Accept")]
        if is_repeatable(query):
            tag = hashlib.blake2b(marshal.dumps((generation.id, *query), 2), digest_size=12).hexdigest()
            headers += [("ETag", f'W/"{tag}"'), ("Cache-Control", "no-cache")]
            held = environ.get("HTTP_IF_NONE_MATCH")
            if held and environ["REQUEST_METHOD"] != "POST" and tag in parse_etags(held).as_set(include_weak=True):
                return HttpResponse(304, headers, b"")
        answer = await generation.answer(query)
        if answer.cached:
            metrics.CACHE_HITS.inc()
        headers += [
            ("Content-Type", (graph if answer.is_graph else table).content_type),
            ("Cache-Status", "xlexica; hit" if answer.cached else "xlexica; fwd=miss"),
            ("SPARQL-Engine", answer.engine),
        ]
        return HttpResponse(200, headers, answer.body)

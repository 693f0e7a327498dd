"""The application: traffic, then the SPARQL protocol on the event loop, then Flask for every other route."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.routing import PathConverter

from xlexica.annotator.request import Unreachable
from xlexica.endpoint import web
from xlexica.endpoint.generation import Follower
from xlexica.endpoint.routes import (
    annotate,
    dataset,
    dumps,
    info,
    links,
    lookup,
    nif,
    operations,
    reconcile,
    resources,
    spotlight,
)
from xlexica.endpoint.routes.exchange import Service
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.sparql.protocol import Protocol
from xlexica.endpoint.transport.gate import NeedsThread, Places
from xlexica.endpoint.transport.problems import problem, status_of
from xlexica.endpoint.transport.traffic import ROUTE, Traffic
from xlexica.endpoint.transport.transfer import Reply
from xlexica.runtime.errors import LexicaError

ROUTES = (annotate, lookup, info, links, resources, dataset, dumps, spotlight, nif, reconcile, operations, web)
# Beyond those that queries and large annotations may hold while they wait.
SPARE_THREADS = 64
MOST_UNANSWERED = 1024
# These routes do no long work but in an `exchange.turn`.
MAY_BE_BRIEF, MOST_BRIEF_BYTES = ("/annotate", "/lookup", "/health"), 6000


class Threads:
    """Runs the Flask application beside the event loop. A brief request stays on it, and saves two hand-overs."""

    def __init__(self, app: Flask, settings: Settings) -> None:
        self.app = app
        self.threads = ThreadPoolExecutor(settings.query_workers + settings.query_queue + SPARE_THREADS)
        self.admitted = Places(MOST_UNANSWERED, "too many requests are waiting")

    async def __call__(self, environ: WSGIEnvironment) -> Reply:
        size = len(environ["QUERY_STRING"]) + len(environ["wsgi.input"].getbuffer())
        if environ["PATH_INFO"] in MAY_BE_BRIEF and size < MOST_BRIEF_BYTES:
            with contextlib.suppress(NeedsThread):
                return self.run(environ)
        with self.admitted:
            return await asyncio.get_running_loop().run_in_executor(self.threads, self.run, environ)

    def run(self, environ: WSGIEnvironment) -> Reply:
        with self.app.request_context(environ):
            response = self.app.full_dispatch_request()
        blocks, _, headers = response.get_wsgi_response(environ)
        return Reply(response.status_code, headers, b"".join(blocks) if response.is_sequence else blocks)


class RestOfPath(PathConverter):
    """A title or surface form, which may start with a slash."""

    regex, part_isolating = "(?s:.+)", False


def create_app(settings: Settings) -> Traffic:
    app = Flask("endpoint", static_folder=None)
    app.extensions["xlexica"] = Service(settings)
    app.url_map.merge_slashes = False  # titles may hold "//"
    app.url_map.converters["rest"] = RestOfPath
    for module in ROUTES:
        app.register_blueprint(module.blueprint)
    app.before_request(name_route)
    app.register_error_handler(LexicaError, refuse)
    app.register_error_handler(HTTPException, refuse_as_http)
    return Traffic(Protocol(Threads(app, settings), settings), Follower(settings).current, settings)


def name_route() -> None:
    if request.url_rule:
        request.environ[ROUTE] = request.url_rule.rule


def refuse(error: LexicaError) -> Response:
    status, headers, body = problem(424 if isinstance(error, Unreachable) else status_of(error), str(error))
    return Response(body, status, headers)


def refuse_as_http(error: HTTPException) -> Response:
    status, headers, body = problem(error.code or 400, error.description or error.name)
    return Response(body, status, headers + [pair for pair in error.get_headers() if pair[0] != "Content-Type"])

"""The WSGI application: traffic, then the SPARQL protocol, then Flask with every other route."""

from collections.abc import Iterable
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.routing import PathConverter

from annotator.request import Unreachable
from endpoint import web
from endpoint.generation import Follower
from endpoint.problems import problem, status_of
from endpoint.routes import (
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
from endpoint.routes.exchange import Service, release_body
from endpoint.settings import Settings
from endpoint.sparql.protocol import Protocol
from endpoint.traffic import ROUTE, Traffic
from lexica_store.errors import LexicaError

ROUTES = (annotate, lookup, info, links, resources, dataset, dumps, spotlight, nif, reconcile, operations, web)


class WholeResponse(Response):
    def get_app_iter(self, environ: WSGIEnvironment) -> Iterable[bytes]:
        """granian writes a list in one step, and any other iterable piece by piece through a channel."""
        body = super().get_app_iter(environ)
        return list(body) if self.is_sequence else body


class RestOfPath(PathConverter):
    """A title or surface form, which may start with a slash."""

    regex, part_isolating = "(?s:.+)", False


def create_app(settings: Settings) -> WSGIApplication:
    follower = Follower(settings)
    app = Flask("endpoint", static_folder=None)
    service = app.extensions["xlexica"] = Service(settings, follower.current)
    app.response_class = WholeResponse
    app.url_map.merge_slashes = False  # titles may hold "//"
    app.url_map.converters["rest"] = RestOfPath
    app.config.update(PROPAGATE_EXCEPTIONS=True, MAX_CONTENT_LENGTH=service.largest_body, MAX_FORM_MEMORY_SIZE=None)
    for module in ROUTES:
        app.register_blueprint(module.blueprint)
    app.before_request(name_route)
    app.teardown_request(release_body)
    app.register_error_handler(LexicaError, refuse)
    app.register_error_handler(HTTPException, refuse_as_http)
    return Traffic(Protocol(app, follower.current, settings), settings)


def name_route() -> None:
    if request.url_rule:
        request.environ[ROUTE] = request.url_rule.rule


def refuse(error: LexicaError) -> Response:
    status, headers, body = problem(424 if isinstance(error, Unreachable) else status_of(error), str(error))
    return WholeResponse(body, status, headers)


def refuse_as_http(error: HTTPException) -> Response:
    status, headers, body = problem(error.code or 400, error.description or error.name)
    return WholeResponse(body, status, headers + [pair for pair in error.get_headers() if pair[0] != "Content-Type"])

"""The ASGI application: traffic, then the SPARQL protocol, then Flask for every other route."""

import inspect
from dataclasses import fields
from os import PathLike
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.routing import PathConverter

from xlexica.annotator.request import Unreachable
from xlexica.endpoint import web
from xlexica.endpoint.following import Follower
from xlexica.endpoint.routes import (
    annotate,
    dataset,
    dumps,
    exchange,
    exports,
    info,
    links,
    nif,
    operations,
    reconcile,
    resources,
    spotlight,
    suggest,
    surface_forms,
)
from xlexica.endpoint.settings import LISTENING, Settings
from xlexica.endpoint.sparql.protocol import Protocol
from xlexica.endpoint.transport.problems import problem, readable, status_of
from xlexica.endpoint.transport.traffic import ROUTE, Traffic
from xlexica.endpoint.transport.transfer import HttpResponse, Send
from xlexica.endpoint.transport.visit import Message, Receive
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import expanded

ROUTES = (
    annotate,
    suggest,
    surface_forms,
    info,
    links,
    resources,
    dataset,
    dumps,
    exports,
    spotlight,
    nif,
    reconcile,
    operations,
    web,
)


class Application:
    """The service as an ASGI 3 application, for asyncio. It needs no lifespan events, which a mount seldom gets."""

    def __init__(self, settings: Settings) -> None:
        self.follower = Follower(settings)
        self.traffic = Traffic(Protocol(Views(settings), settings), self.follower.current, settings)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            self.follower.start()
            await self.traffic(scope, receive, send)
        elif scope["type"] == "lifespan":
            await self.live(receive, send)
        else:
            await send({"type": "websocket.close"})

    async def live(self, receive: Receive, send: Send) -> None:
        await receive()
        try:
            self.follower.start()
        except LexicaError as error:
            await send({"type": "lifespan.startup.failed", "message": str(error)})
            return
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self.follower.stop()
        await send({"type": "lifespan.shutdown.complete"})


def create_app(directory: str | PathLike[str], **settings: Any) -> Application:
    """Open a build as an ASGI application with every route of `xlexica serve`, whose flags are the `settings`.

    `workers` tells it how many processes run the application, since they share the machine's memory.
    """
    known = [row.name for row in fields(Settings) if row.metadata and row.name not in LISTENING]
    if unknown := settings.keys() - known:
        raise TypeError(f"unknown setting {min(unknown)!r}; the settings are {', '.join(known)}")
    if isinstance(host := settings.get("allow_host"), str):
        settings["allow_host"] = (host,)
    # The server around it has an address and a log of its own.
    defaults: dict[str, Any] = {"host": "", "workers": 1, "access_log": False}
    return Application(Settings(expanded(directory).absolute(), **defaults | settings))


class RestOfPath(PathConverter):
    """A title or surface form, which may start with a slash."""

    regex, part_isolating = "(?s:.+)", False


class Views:
    """Runs Flask's views: an `async def` on the event loop, which saves two hand-overs, and any other in a thread."""

    def __init__(self, settings: Settings) -> None:
        self.app = app = Flask("endpoint", static_folder=None)
        app.extensions["xlexica"] = exchange.Service(settings)
        app.url_map.merge_slashes = False  # titles may hold "//"
        app.url_map.converters["rest"] = RestOfPath
        for module in ROUTES:
            app.register_blueprint(module.blueprint)
        self.on_loop: dict[str, Any] = {
            name: view for name, view in app.view_functions.items() if inspect.iscoroutinefunction(view)
        }

    async def __call__(self, environ: WSGIEnvironment) -> HttpResponse:
        with self.app.request_context(environ):
            try:
                response = await self.dispatch()
            except LexicaError as error:
                response = refusal(424 if isinstance(error, Unreachable) else status_of(error), str(error))
            except HTTPException as error:
                response = refusal(error.code or 400, error.description or error.name)
                # Such as a 405's Allow and a redirect's Location.
                response.headers.extend(
                    pair for pair in error.get_response().headers if pair[0] not in response.headers
                )
        blocks, _, headers = response.get_wsgi_response(environ)
        return HttpResponse(response.status_code, headers, b"".join(blocks) if response.is_sequence else blocks)

    async def dispatch(self) -> Response:
        if rule := request.url_rule:
            request.environ[ROUTE] = rule.rule
            if (view := self.on_loop.get(rule.endpoint)) and request.method != "OPTIONS":
                return await view(**request.view_args or {})
        return self.app.make_response(await exchange.in_thread(self.app.dispatch_request))


def refusal(status: int, detail: str) -> Response:
    _, headers, body = problem(status, detail)
    response = web.problem_page(readable(detail)) if web.is_browsed() else Response(body, headers=headers)
    response.status_code = status
    return response

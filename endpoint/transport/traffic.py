"""What every request goes through: its transfer, the proxy's prefix, CORS, metrics and the log."""

import contextlib
import logging
import os
import time
import traceback
from collections.abc import Awaitable, Callable
from http import HTTPMethod
from typing import Any
from urllib.parse import unquote, urlsplit
from wsgiref.types import WSGIEnvironment

from granian.rsgi import Scope

from xlexica.endpoint.generation import Generation
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.transport import metrics
from xlexica.endpoint.transport.problems import problem, status_of
from xlexica.endpoint.transport.transfer import Reply, Transfers, environ_of
from xlexica.runtime.errors import LexicaError

ROUTE = "xlexica.route"  # the route's pattern, never the path: paths hold what users look up
GENERATION = "xlexica.generation"  # taken once, so that a request never sees two builds
METHODS = frozenset(method.value for method in HTTPMethod)
PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS"),
    ("Access-Control-Allow-Headers", "*, Authorization, Content-Type, Accept"),
    ("Access-Control-Max-Age", "86400"),
]

Handler = Callable[[WSGIEnvironment], Awaitable[Reply]]

log = logging.getLogger("xlexica")


class Traffic:
    def __init__(self, handler: Handler, current: Callable[[], Generation], settings: Settings) -> None:
        self.handler, self.current, self.settings = handler, current, settings
        self.transfers = Transfers(settings)
        self.public = urlsplit(settings.base_url)
        self.prefix = unquote(self.public.path.rstrip("/"), "latin-1")

    async def __call__(self, scope: Scope, protocol: Any) -> None:
        began, environ = time.perf_counter(), environ_of(scope)
        method = environ["REQUEST_METHOD"]
        if self.public.netloc:
            self.take_public_address(environ)
        status, headers, body = await self.answer(environ, protocol)
        headers.append(("X-Content-Type-Options", "nosniff"))
        if origin := environ.get(GENERATION, self.current()).cors_origin:
            headers += [("Access-Control-Allow-Origin", origin), ("Access-Control-Expose-Headers", "*")]
            headers += PREFLIGHT if method == "OPTIONS" else []
        self.record(environ, method if method in METHODS else "OTHER", status, time.perf_counter() - began)
        await self.transfers.send(protocol, Reply(status, headers, body))

    async def answer(self, environ: WSGIEnvironment, protocol: Any) -> Reply:
        body = environ["wsgi.input"]
        try:
            if environ["REQUEST_METHOD"] == "POST" and (refusal := await self.transfers.receive(protocol, environ)):
                return Reply(*problem(status_of(refusal), str(refusal)))
            environ[GENERATION] = self.current()
            return await self.handler(environ)
        except LexicaError as error:
            return Reply(*problem(status_of(error), str(error)))
        except Exception as error:
            # Without the message, which may quote the user's text.
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            return Reply(*problem(500, "the server failed; its log has the cause"))
        finally:
            self.transfers.release(body)

    def take_public_address(self, environ: WSGIEnvironment) -> None:
        """Links come from --base-url, not from headers that anyone can send. The proxy may strip the prefix or not."""
        environ["wsgi.url_scheme"], environ["HTTP_HOST"] = self.public.scheme, self.public.netloc
        environ["SCRIPT_NAME"] = self.prefix
        if (environ["PATH_INFO"] + "/").startswith(self.prefix + "/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(self.prefix) or "/"

    def record(self, environ: WSGIEnvironment, method: str, status: int, seconds: float) -> None:
        route = environ.get(ROUTE, "unknown")
        metrics.count_request(route, status, seconds)
        if self.settings.access_log:
            line = (
                f'{{"time":{time.time():.3f},"client":"{environ["REMOTE_ADDR"]}","method":"{method}",'
                f'"route":"{route}","status":{status},"ms":{seconds * 1000:.1f}}}\n'
            )
            with contextlib.suppress(OSError):  # a full disk or a closed pipe must not stop the service
                os.write(2, line.encode())

"""What every request goes through: its transfer, the proxy's prefix, CORS, metrics and the log."""

import contextlib
import logging
import os
import time
import traceback
from collections.abc import Awaitable, Callable
from http import HTTPMethod
from urllib.parse import unquote, urlsplit
from wsgiref.types import WSGIEnvironment

from xlexica.endpoint.following import Generation
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.transport import metrics
from xlexica.endpoint.transport.problems import problem, status_of
from xlexica.endpoint.transport.transfer import HttpResponse, Message, Receive, Send, Transfers, environ_of, take_prefix
from xlexica.runtime.errors import LexicaError

ROUTE = "xlexica.route"  # the route's pattern, never the path: paths hold what users look up
GENERATION = "xlexica.generation"  # taken once, so that a request never sees two builds
METHODS = frozenset(method.value for method in HTTPMethod)
PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS"),
    ("Access-Control-Allow-Headers", "*, Authorization, Content-Type, Accept"),
    ("Access-Control-Max-Age", "86400"),
]

Handler = Callable[[WSGIEnvironment], Awaitable[HttpResponse]]

log = logging.getLogger("xlexica")


class Traffic:
    def __init__(self, handler: Handler, current: Callable[[], Generation], settings: Settings) -> None:
        self.handler, self.current, self.settings = handler, current, settings
        self.transfers = Transfers(settings)
        self.public = urlsplit(settings.base_url)
        self.prefix = unquote(self.public.path.rstrip("/"), "latin-1")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        began, environ = time.perf_counter(), environ_of(scope)
        method = environ["REQUEST_METHOD"]
        if self.public.netloc:
            self.take_public_address(environ)
        status, headers, body = await self.answer(environ, receive)
        headers.append(("X-Content-Type-Options", "nosniff"))
        if origin := environ.get(GENERATION, self.current()).cors_origin:
            headers += [("Access-Control-Allow-Origin", origin), ("Access-Control-Expose-Headers", "*")]
            headers += PREFLIGHT if method == "OPTIONS" else []
        self.record(environ, method if method in METHODS else "OTHER", status, time.perf_counter() - began)
        await self.transfers.send(send, HttpResponse(status, headers, body))

    async def answer(self, environ: WSGIEnvironment, receive: Receive) -> HttpResponse:
        body = environ["wsgi.input"]
        try:
            if environ["REQUEST_METHOD"] == "POST":
                await self.transfers.receive(receive, environ)
            environ[GENERATION] = self.current()
            return await self.handler(environ)
        except LexicaError as error:
            return HttpResponse(*problem(status_of(error), str(error)))
        except Exception as error:
            # Without the message, which may quote the user's text.
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            return HttpResponse(*problem(500, "the server failed; its log has the cause"))
        finally:
            self.transfers.release(body)

    def take_public_address(self, environ: WSGIEnvironment) -> None:
        """Links come from --base-url, not from headers that anyone can send."""
        environ["wsgi.url_scheme"], environ["HTTP_HOST"] = self.public.scheme, self.public.netloc
        take_prefix(environ, self.prefix)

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

"""What every request goes through: its transfer, the proxy's prefix, CORS, metrics and the log."""

import contextlib
import ipaddress
import logging
import os
import re
import time
import traceback
from collections.abc import Awaitable, Callable
from functools import lru_cache
from http import HTTPMethod
from urllib.parse import unquote, urlsplit
from wsgiref.types import WSGIEnvironment

from xlexica.endpoint.following import Generation
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.transport import metrics
from xlexica.endpoint.transport.problems import Headers, Refusal, problem, status_of
from xlexica.endpoint.transport.transfer import HttpResponse, Send, Transfers, environ_of, take_prefix
from xlexica.endpoint.transport.visit import Abandoned, Memory, Message, Receive, Visit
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


@lru_cache(maxsize=16)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return f".{host}".lower().endswith(".localhost")


class Traffic:
    def __init__(self, handler: Handler, current: Callable[[], Generation], settings: Settings) -> None:
        self.handler, self.current, self.settings = handler, current, settings
        self.transfers, self.memory = Transfers(settings), Memory(settings)
        self.is_local = settings.cors_origin == "auto" and not settings.base_url and is_loopback(settings.host)
        self.public = urlsplit(settings.base_url)
        self.prefix = unquote(self.public.path.rstrip("/"), "latin-1")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        began, environ = time.perf_counter(), environ_of(scope)
        if self.public.netloc:
            self.take_public_address(environ)
        with Visit(receive, self.memory) as visit:
            response = await self.answer(environ, visit)
            self.add_headers(environ, response.headers)
            self.record(environ, response.status, time.perf_counter() - began)
            del environ  # a slow reader should hold neither its request nor a retired build
            await self.transfers.send(send, response, visit)

    def add_headers(self, environ: WSGIEnvironment, headers: Headers) -> None:
        headers.append(("X-Content-Type-Options", "nosniff"))
        if origin := environ.get(GENERATION, self.current()).cors_origin:
            headers += [("Access-Control-Allow-Origin", origin), ("Access-Control-Expose-Headers", "*")]
            headers += PREFLIGHT if environ["REQUEST_METHOD"] == "OPTIONS" else []

    async def answer(self, environ: WSGIEnvironment, visit: Visit) -> HttpResponse:
        body = environ["wsgi.input"]
        try:
            if environ["REQUEST_METHOD"] == "POST":
                await self.transfers.receive(visit.receive, environ)
            visit.watch_soon()
            environ[GENERATION] = generation = self.current()
            if self.is_local and not generation.is_public:
                self.check_host(environ.get("HTTP_HOST", "localhost"))
            return self.transfers.admit(await self.handler(environ))
        except Abandoned as error:
            return HttpResponse(*problem(error.refusal.status, str(error.refusal)))
        except LexicaError as error:
            return HttpResponse(*problem(status_of(error), str(error)))
        except Exception as error:
            # Without the message, which may quote the user's text.
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            return HttpResponse(*problem(500, "the server failed; its log has the cause"))
        finally:
            self.transfers.release(body)
            visit.keep(0)

    def check_host(self, host: str) -> None:
        """A web page can point a name of its own at this machine, and its browser then sees no other origin."""
        if not is_loopback(re.sub(r":\d*$", "", host)):
            raise Refusal(403, f"this build is private, so {host:.100} needs --base-url; or use localhost")

    def take_public_address(self, environ: WSGIEnvironment) -> None:
        """Links come from --base-url, not from headers that anyone can send."""
        environ["wsgi.url_scheme"], environ["HTTP_HOST"] = self.public.scheme, self.public.netloc
        take_prefix(environ, self.prefix)

    def record(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        route = environ.get(ROUTE, "unknown")
        metrics.count_request(route, status, seconds)
        if self.settings.access_log:
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in METHODS else "OTHER"
            line = (
                f'{{"time":{time.time():.3f},"client":"{environ["REMOTE_ADDR"]}","method":"{method}",'
                f'"route":"{route}","status":{status},"ms":{seconds * 1000:.1f}}}\n'
            )
            with contextlib.suppress(OSError):  # a full disk or a closed pipe must not stop the service
                os.write(2, line.encode())

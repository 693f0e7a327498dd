"""What every request goes through: the proxy's prefix, CORS, metrics and the log."""

import contextlib
import logging
import os
import time
import traceback
from collections.abc import Iterable
from http import HTTPMethod, HTTPStatus
from typing import Any
from urllib.parse import unquote, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from endpoint import metrics
from endpoint.problems import Headers, problem
from endpoint.settings import MB, Settings

ROUTE = "xlexica.route"  # the route's pattern, never the path: paths hold what users look up
STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}
METHODS = frozenset(method.value for method in HTTPMethod)
MOST_DRAINED_MB = 100

log = logging.getLogger("xlexica")


class Traffic:
    def __init__(self, application: WSGIApplication, settings: Settings) -> None:
        self.application, self.settings = application, settings
        self.public = urlsplit(settings.base_url)
        self.prefix = unquote(self.public.path.rstrip("/"), "latin-1")
        self.headers = [("X-Content-Type-Options", "nosniff")]
        self.preflight: Headers = []
        if settings.cors_origin:
            self.headers += [
                ("Access-Control-Allow-Origin", settings.cors_origin),
                ("Access-Control-Expose-Headers", "*"),
            ]
            self.preflight = [
                ("Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS"),
                ("Access-Control-Allow-Headers", "*, Authorization, Content-Type, Accept"),
                ("Access-Control-Max-Age", "86400"),
            ]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, method, code = time.perf_counter(), environ["REQUEST_METHOD"], "500"

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            nonlocal code
            code = status[:3]
            return start_response(status, headers + self.headers + (self.preflight if method == "OPTIONS" else []))

        if self.public.netloc:
            self.take_public_address(environ)
        try:
            body = self.application(environ, start)
        except Exception as error:
            # Without the message, which may quote the user's text.
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            status, headers, content = problem(500, "the server failed; its log has the cause")
            start(STATUS_LINES[status], headers)
            body = [content]
        if code >= "400" and method == "POST":
            drain(environ)
        self.record(environ, method if method in METHODS else "OTHER", code, time.perf_counter() - began)
        return body

    def take_public_address(self, environ: WSGIEnvironment) -> None:
        """Links come from --base-url, not from headers that anyone can send. The proxy may strip the prefix or not."""
        environ["wsgi.url_scheme"], environ["HTTP_HOST"] = self.public.scheme, self.public.netloc
        environ["SCRIPT_NAME"] = self.prefix
        if (environ["PATH_INFO"] + "/").startswith(self.prefix + "/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(self.prefix) or "/"

    def record(self, environ: WSGIEnvironment, method: str, code: str, seconds: float) -> None:
        route = environ.get(ROUTE, "unknown")
        metrics.count_request(route, code, seconds)
        if self.settings.access_log:
            line = (
                f'{{"time":{time.time():.3f},"client":"{environ.get("REMOTE_ADDR", "")}","method":"{method}",'
                f'"route":"{route}","status":{code},"ms":{seconds * 1000:.1f}}}\n'
            )
            with contextlib.suppress(OSError):  # a full disk or a closed pipe must not stop the service
                os.write(2, line.encode())


def drain(environ: WSGIEnvironment) -> None:
    """Most clients read no reply until they have sent everything, and would see a reset in place of the error."""
    for _ in range(MOST_DRAINED_MB):
        if not environ["wsgi.input"].read(MB):
            return

"""Fetching a page that a stranger names: public http(s) addresses only, within limits of size and time."""

import logging
import socket
import threading
import time
from collections.abc import Collection
from contextlib import ExitStack, suppress
from html import escape
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress
from requests_hardened.ip_filter_adapter import IPFilterAdapter
from w3lib.encoding import html_to_unicode

from xlexica.annotator.request import Unreachable
from xlexica.runtime import network
from xlexica.runtime.errors import LexicaError, TooLarge

TIMEOUT_SECONDS = 15.0
MAX_REDIRECTS = 5
PAGE_TYPES = ("text/html", "application/xhtml+xml", "text/plain")
HEADERS = {"User-Agent": "xlexica (entity annotator)", "Accept": ", ".join(PAGE_TYPES), "Accept-Encoding": "gzip"}

# The refusal is raised, so it need not be printed as well.
logging.getLogger("requests_hardened").addHandler(logging.NullHandler())


class Deadline(ExitStack):
    """Cuts its connections when time is up. A socket's own timeout starts anew with every byte that arrives."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._end = time.monotonic() + seconds
        self._sockets: list[socket.socket] = []
        timer = threading.Timer(seconds, self._cut)
        timer.start()
        self.callback(timer.cancel)

    @property
    def left(self) -> float:
        return self._end - time.monotonic()

    def watch(self, adapter: HTTPAdapter) -> None:
        def watched(pool: Any) -> type:
            class Connection(pool.ConnectionCls):
                def connect(connection) -> None:
                    super().connect()
                    self._sockets.append(connection.sock)
                    if self.left <= 0:
                        self._cut()

            return type(pool.__name__, (pool,), {"ConnectionCls": Connection})

        manager = self.enter_context(adapter.poolmanager)
        manager.pool_classes_by_scheme = {name: watched(pool) for name, pool in manager.pool_classes_by_scheme.items()}

    def _cut(self) -> None:
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


def fetch(
    url: str, max_bytes: int, allow_hosts: Collection[str] = (), seconds: float = TIMEOUT_SECONDS
) -> tuple[str, str]:
    """The page's HTML, and its address after redirects. An allowed host is `name` or `name:port`."""
    with Deadline(seconds) as deadline:
        try:
            page = _follow(url.strip(), max_bytes, {host.lower() for host in allow_hosts}, deadline)
        except InvalidIPAddress:
            raise LexicaError(
                f"{url:.200} leads to an address that is not public; allow its host with --allow-host"
            ) from None
        except ValueError:
            raise LexicaError(f"cannot fetch {url!r:.200}: it is, or redirects to, no valid http(s) address") from None
        except (OSError, urllib3.exceptions.HTTPError) as error:
            if deadline.left > 0:
                raise Unreachable(f"cannot fetch {url:.200}: {network.cause(error)}") from None
        if deadline.left <= 0:
            raise Unreachable(f"{url:.200} took longer than the limit of {seconds:g} s")
        return page


def _follow(url: str, max_bytes: int, allowed: set[str], deadline: Deadline) -> tuple[str, str]:
    # No Session: it would read a redirect's body without limit, and take proxies and passwords from the environment.
    for _ in range(MAX_REDIRECTS + 1):
        if urlsplit(url).scheme not in ("http", "https"):
            raise LexicaError(f"cannot fetch {url!r:.200}: only http:// and https:// addresses are fetched")
        request = requests.Request("GET", url, HEADERS).prepare()
        parts = urlsplit(str(request.url))
        secure, host = parts.scheme == "https", f"[{parts.hostname}]" if "[" in parts.netloc else parts.hostname
        names = {parts.hostname, host, f"{host}:{parts.port or (443 if secure else 80)}"}
        # The filter resolves the name once, checks that address and connects to it, so DNS cannot change its mind.
        adapter = HTTPAdapter() if names & allowed else IPFilterAdapter(is_https_proto=secure)
        deadline.watch(adapter)
        with adapter.send(request, stream=True, timeout=max(deadline.left, 0.001)) as response:
            if not response.is_redirect:
                return _read(response, url, max_bytes), url
            url = urljoin(url, requests.Session().get_redirect_target(response))
    raise Unreachable(f"{url:.200} is reached by more than {MAX_REDIRECTS} redirects")


def _read(response: requests.Response, url: str, max_bytes: int) -> str:
    if not response.ok:
        raise Unreachable(f"{url:.200} answered with HTTP status {response.status_code}")
    content_type = response.headers.get("Content-Type", "text/html").lower()
    if not content_type.startswith(PAGE_TYPES):
        raise LexicaError(f"{url:.200} is {content_type!r:.60}, not a web page")
    body = response.raw.read(max_bytes + 1, decode_content=True)
    if len(body) > max_bytes:
        raise TooLarge(f"{url:.200} is larger than the limit of {max_bytes / 1e6:g} MB")
    source = html_to_unicode(content_type, body)[1]
    if content_type.startswith("text/plain"):
        return f'<pre style="white-space:pre-wrap">{escape(source)}</pre>'
    return source

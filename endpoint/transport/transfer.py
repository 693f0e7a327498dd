"""Requests in and replies out, over ASGI. It runs on the event loop, so a slow client holds no thread."""

import asyncio
import io
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from xlexica.endpoint.settings import MB, Settings
from xlexica.endpoint.transport.problems import Headers, Overloaded, Refusal
from xlexica.endpoint.transport.visit import Abandoned, Message, Receive, Visit
from xlexica.runtime.errors import LexicaError, TooLarge

LARGE_BYTES = 100_000
SMALL_BODIES_ROOM = 1.25  # times that of the large, which therefore cannot crowd them out
# A server queues a few blocks for each client, beyond what we count.
BLOCK_BYTES = 1 << 18
MOST_DRAINED_BYTES = 100 * MB
CONSTANTS = {
    "wsgi.version": (1, 0),
    "wsgi.errors": sys.stderr,
    "wsgi.input_terminated": True,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}

Send = Callable[[Message], Awaitable[None]]


class HttpResponse(NamedTuple):
    status: int
    headers: Headers
    body: bytes | Iterable[bytes]  # a file comes in blocks, and is closed afterwards


def environ_of(scope: Message) -> WSGIEnvironment:
    """The request as WSGI has it, still without its body."""
    name, port = scope.get("server") or ("localhost", None)
    environ: WSGIEnvironment = CONSTANTS | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": name,
        "SERVER_PORT": str(port or 80),
        "SERVER_PROTOCOL": f"HTTP/{scope.get('http_version', '1.1')}",
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.input": io.BytesIO(),
    }
    take_prefix(environ, scope.get("root_path", "").rstrip("/").encode().decode("latin-1"))
    for header, value in scope["headers"]:
        key, value = environ_key(header), value.decode("latin-1")
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ


@lru_cache(maxsize=64)
def environ_key(header: bytes) -> str:
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if header in (b"content-type", b"content-length") else f"HTTP_{key}"


def take_prefix(environ: WSGIEnvironment, prefix: str) -> None:
    """Whatever is in front of the application, a proxy or a framework, may have stripped its prefix or not."""
    environ["SCRIPT_NAME"] = prefix
    if (environ["PATH_INFO"] + "/").startswith(prefix + "/"):
        environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix) or "/"


class Transfers:
    """Bounds the time that a client may take over each megabyte, and the memory of all bodies in and out together."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.held, self.room = settings, 0, settings.transfer_mb * MB
        # Percent-encoding and JSON's escapes make a text up to three times as long.
        self.largest = int(max(3 * settings.max_text_mb, settings.max_query_mb) * MB) + LARGE_BYTES

    async def receive(self, receive: Receive, environ: WSGIEnvironment) -> None:
        """Fill in the body, which counts as held until `release`."""
        body = environ["wsgi.input"]
        length = -1 if "HTTP_TRANSFER_ENCODING" in environ else int(environ.get("CONTENT_LENGTH", "-1").split(",")[0])
        size, ended = 0, length > max(self.largest, MOST_DRAINED_BYTES)
        refusal = self.refusal(length) if ended else None
        began, allowance = asyncio.get_running_loop().time(), self.settings.client_timeout
        try:
            # After a refusal we read on: most clients would see a reset in place of the error.
            while not ended and not (refusal and size > MOST_DRAINED_BYTES):
                async with asyncio.timeout_at(began + allowance * (1 + size // MB)):
                    message = await receive()
                if message["type"] == "http.disconnect":
                    raise LexicaError("the request's body is cut short or malformed")
                size += len(part := message.get("body", b""))
                ended = size == length or not message.get("more_body")  # the length saves a trip to the server
                if not (refusal := refusal or self.refusal(size)):
                    self.held += body.write(part)
        except TimeoutError:
            limit = self.settings.limit("client_timeout")
            refusal = refusal or Refusal(408, f"the request came too slowly: each megabyte may take {limit}")
        if refusal:
            raise refusal
        body.seek(0)

    def refusal(self, size: int) -> LexicaError | None:
        if size > self.largest:
            text, query = self.settings.limit("max_text_mb"), self.settings.limit("max_query_mb")
            return TooLarge(f"the request is too large: the limit is {text} for a text, and {query} for a query")
        return self.overload() if self.held > self.room * (1 if size > LARGE_BYTES else SMALL_BODIES_ROOM) else None

    def overload(self) -> Overloaded:
        return Overloaded(
            f"large requests and replies in transit are at the limit of {self.settings.limit('transfer_mb')}"
        )

    def release(self, body: io.BytesIO) -> None:
        self.held -= body.seek(0, io.SEEK_END)

    def admit(self, response: HttpResponse) -> HttpResponse:
        """Refuse a large reply while slow clients hold the room."""
        if isinstance(response.body, bytes) and len(response.body) > BLOCK_BYTES and self.held > self.room:
            raise self.overload()
        return response

    async def send(self, send: Send, response: HttpResponse, visit: Visit) -> None:
        """A reply that is not read in time is left unfinished, so the server closes its connection."""
        status, headers, body = response
        encoded = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
        size = len(body) if isinstance(body, bytes) else 0
        if size and not any(name == b"content-length" for name, _ in encoded):
            encoded.append((b"content-length", b"%d" % size))
        self.held += size
        try:
            await send({"type": "http.response.start", "status": status, "headers": encoded})
            if not isinstance(body, bytes):
                await visit.while_wanted(self.stream(send, read_aside(iter(body))))
            elif size > BLOCK_BYTES:
                await visit.while_wanted(self.stream(send, sliced(body)))
            else:
                await send({"type": "http.response.body", "body": body})
        except (OSError, Abandoned):  # a timeout, or the client has gone
            pass
        finally:
            self.held -= size
            if hasattr(body, "close"):
                body.close()

    async def stream(self, send: Send, blocks: AsyncIterator[bytes]) -> None:
        sent, began = 0, asyncio.get_running_loop().time()
        async for block in blocks:
            async with asyncio.timeout_at(began + self.settings.client_timeout):
                await send({"type": "http.response.body", "body": block, "more_body": True})
            if (sent := sent + len(block)) >= MB:
                sent, began = 0, asyncio.get_running_loop().time()
        await send({"type": "http.response.body"})


async def sliced(body: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(body), BLOCK_BYTES):
        yield body[start : start + BLOCK_BYTES]


async def read_aside(blocks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while block := await asyncio.to_thread(next, filter(None, blocks), b""):
        yield block

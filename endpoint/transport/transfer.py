"""Requests in and replies out, over granian's RSGI. It runs on the event loop, so a slow client holds no thread."""

import asyncio
import contextlib
import io
import sys
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from granian.rsgi import RSGIProtocolClosed, RSGIReadError, Scope

from xlexica.endpoint.settings import MB, Settings
from xlexica.endpoint.transport.problems import Headers, Overloaded, Refusal
from xlexica.runtime.errors import LexicaError, TooLarge

LARGE_BYTES = 100_000
LARGEST_BODIES_HELD = 24
MOST_DRAINED_BYTES = 100 * MB
CONSTANTS = {
    "SCRIPT_NAME": "",
    "wsgi.version": (1, 0),
    "wsgi.errors": sys.stderr,
    "wsgi.input_terminated": True,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes | Iterable[bytes]  # a file comes in blocks, and is closed afterwards


def environ_of(scope: Scope) -> WSGIEnvironment:
    """The request as WSGI has it, still without its body."""
    name, _, port = scope.server.rpartition(":")
    environ: WSGIEnvironment = CONSTANTS | {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": name,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input": io.BytesIO(),
    }
    for header, value in scope.headers.items():
        key = header.upper().replace("-", "_")
        key = key if header in ("content-type", "content-length") else f"HTTP_{key}"
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ


class Transfers:
    """Bounds the time that a client may take over each megabyte, and the memory of all requests' bodies together."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.held = settings, 0
        # Percent-encoding and JSON's escapes make a text up to three times as long.
        self.largest = int(max(3 * settings.max_text_mb, settings.max_query_mb) * MB) + LARGE_BYTES

    async def receive(self, protocol: Any, environ: WSGIEnvironment) -> LexicaError | None:
        """Fill in the body, which counts as held until `release`, or say why not.

        The refusal is not raised: its traceback would keep the reader alive, and with that the connection.
        """
        body = environ["wsgi.input"]
        length = -1 if "HTTP_TRANSFER_ENCODING" in environ else int(environ.get("CONTENT_LENGTH", "0").split(",")[0])
        if length > max(self.largest, MOST_DRAINED_BYTES):
            return self.refusal(length)
        size, refusal, ended, reader = 0, None, False, protocol.reader()
        began, allowance = asyncio.get_running_loop().time(), self.settings.client_timeout
        try:
            # After a refusal we read on: most clients would see a reset in place of the error.
            while not ended and not (refusal and size > MOST_DRAINED_BYTES):
                async with asyncio.timeout_at(began + allowance * (1 + size // MB)):
                    part, ended = await reader.read()
                size += len(part)
                ended |= size == length  # or the end would take one more trip to granian's thread
                if not (refusal := refusal or self.refusal(size)):
                    self.held += body.write(part)
        except TimeoutError:
            limit = self.settings.limit("client_timeout")
            refusal = refusal or Refusal(408, f"the request came too slowly: each megabyte may take {limit}")
        except RSGIReadError:
            refusal = LexicaError("the request's body is cut short or malformed")
        body.seek(0)
        return refusal

    def refusal(self, size: int) -> LexicaError | None:
        if size > self.largest:
            text, query = self.settings.limit("max_text_mb"), self.settings.limit("max_query_mb")
            return TooLarge(f"the request is too large: the limit is {text} for a text, and {query} for a query")
        # Small requests have room beyond that of the large, which therefore cannot crowd them out.
        if self.held > LARGEST_BODIES_HELD * self.largest * (1 if size > LARGE_BYTES else 2):
            return Overloaded("too many large requests are being received")
        return None

    def release(self, body: io.BytesIO) -> None:
        self.held -= body.seek(0, io.SEEK_END)

    async def send(self, protocol: Any, reply: Reply) -> None:
        status, headers, body = reply
        if isinstance(body, bytes):
            if len(body) <= MB:
                protocol.write_bytes(status, headers, body)
                return
            headers = [*(each for each in headers if each[0] != "Content-Length"), ("Content-Length", str(len(body)))]
        writer = protocol.writer(status, headers)
        try:
            async for block in sliced(body) if isinstance(body, bytes) else read_aside(iter(body)):
                async with asyncio.timeout(self.settings.client_timeout):
                    await writer.write_bytes(block)
        except (TimeoutError, RSGIProtocolClosed):
            writer.abort()
        finally:
            with contextlib.suppress(AttributeError):
                body.close()  # type: ignore[union-attr]


async def sliced(body: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(body), MB):
        yield body[start : start + MB]


async def read_aside(blocks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while block := await asyncio.to_thread(next, blocks, b""):
        yield block

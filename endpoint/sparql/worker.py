"""A query process. Oxigraph cannot be interrupted, so going over the time or memory limit ends the whole process.

It is started often and imports little.
"""

import fcntl
import io
import marshal
import os
import resource
import signal
import struct
import sys
import time
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from xlexica.lexica_store.rdf.sparql import GRAPHS, Engines
from xlexica.runtime.errors import LexicaError

LENGTH = struct.Struct("<Q")
READ_BYTES = 1 << 16
TICK_SECONDS = 0.01
READY, UNREADABLE, TABLE, GRAPH, REFUSED, TOO_LARGE = range(6)


def framed(message: Any) -> bytes:
    data = marshal.dumps(message)
    return LENGTH.pack(len(data)) + data


class MessageSocket:
    """Messages over a socket. If that does not block, `receive` may raise BlockingIOError, and be tried again."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor, self.unread = descriptor, bytearray()

    def send(self, message: Any) -> None:
        rest = memoryview(framed(message))
        while rest:
            rest = rest[os.write(self.descriptor, rest) :]

    def receive(self) -> Any:
        unread = self.unread
        while len(unread) < LENGTH.size or len(unread) < (end := LENGTH.size + LENGTH.unpack_from(unread)[0]):
            if not (part := os.read(self.descriptor, READ_BYTES)):
                raise EOFError
            unread += part
        message = marshal.loads(memoryview(unread)[LENGTH.size : end])
        del unread[:end]
        return message


class Bounded(io.BytesIO):
    """Takes a result, and stops its query as soon as it is too large."""

    room = 0

    def write(self, data: Any) -> int:
        self.room -= len(data)
        if self.room < 0:
            raise OverflowError
        return super().write(data)


def evaluate(engines: Engines, request: tuple[Any, ...], room: int) -> tuple[int, bytes | str, str]:
    """The kind of outcome, its body, and the engine that found it."""
    query, default_graphs, named_graphs, table_format, graph_format = request
    output = Bounded()
    output.room = room
    try:
        result, engine = engines.query(query, default_graphs, named_graphs)
        if isinstance(result, GRAPHS):
            result.serialize(output, getattr(ox.RdfFormat, graph_format))
            return GRAPH, output.getvalue(), engine
        result.serialize(output, getattr(ox.QueryResultsFormat, table_format))
        return TABLE, output.getvalue(), engine
    except (LexicaError, SyntaxError, RuntimeError, ValueError, OSError, OverflowError) as error:
        return TOO_LARGE if output.room < 0 else REFUSED, str(error), ""


def bound_memory(allowance: int) -> None:
    """Allow this much beyond what the open store takes already."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform != "linux":  # no other system counts mapped memory as data
        return
    limit = int(Path("/proc/self/statm").read_bytes().split()[5]) * resource.getpagesize() + allowance
    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (limit if hard == resource.RLIM_INFINITY else min(limit, hard), hard))


def die_with_parent() -> None:
    """Standard input is a pipe that only the pool holds; when it closes, SIGIO ends us even in mid-query."""
    fcntl.fcntl(0, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(0, fcntl.F_SETFL, os.O_ASYNC)


def main(channel: MessageSocket) -> None:
    die_with_parent()
    store, columns, base_iri, seconds, memory, room, spill = channel.receive()
    try:
        engines = Engines(ox.Store.read_only(store), Path(columns), base_iri, memory, Path(spill))
    except (LexicaError, OSError, RuntimeError) as error:
        return channel.send((UNREADABLE, str(error), "", False))
    bound_memory(memory)
    channel.send((READY, "", "", False))
    while True:
        batch = channel.receive()
        deadline = time.monotonic() + TICK_SECONDS / 2  # so the rest is dropped by the time the pool takes it back
        if len(batch) > 1:
            channel.send((READY, "", "", True))
        # Unhandled, SIGALRM ends the process. Every query that is run starts within half a tick of now.
        signal.setitimer(signal.ITIMER_REAL, seconds + TICK_SECONDS / 2)
        for number, request in enumerate(batch, 1):
            kind, body, engine = evaluate(engines, request, room)
            if not (goes_on := number < len(batch) and len(body) < READ_BYTES and time.monotonic() < deadline):
                signal.setitimer(signal.ITIMER_REAL, 0)
            channel.send((kind, body, engine, goes_on))
            del body
            if not goes_on:
                break


if __name__ == "__main__":
    try:
        main(MessageSocket(int(sys.argv[1])))
    except MemoryError:
        os.abort()  # as Oxigraph does when an allocation fails
    except (EOFError, ConnectionError):
        os._exit(0)

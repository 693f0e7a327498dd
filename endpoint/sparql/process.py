"""The server's handle on a query process."""

import asyncio
import contextlib
import os
import socket
import subprocess
import sys
import tempfile
from collections import deque
from typing import Any, NamedTuple

from xlexica.endpoint.sparql import worker
from xlexica.runtime.errors import LexicaError

MOST_SECONDS_TO_BEGIN = 5
LOW_PRIORITY = 5  # a third of an ordinary process's share of the processor
ALLOCATORS = {
    # With glibc's 7 spare blocks of each size, finding memory is half of a small query's time.
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=1000",
    # DuckDB would keep the addresses of memory that it has given back, and the limit counts addresses.
    "DUCKDB_JE_MALLOC_CONF": "retain:false",
}


class Completion(NamedTuple):
    kind: int  # one of those in `worker`
    body: Any
    engine: str
    goes_on: bool  # the process has begun the next query of its batch


class QueryProcess:
    """Making one blocks until the store is open, so it is done in a thread. All else runs on the event loop."""

    def __init__(self, setup: tuple[Any, ...], loop: asyncio.AbstractEventLoop) -> None:
        self.spill = tempfile.TemporaryDirectory(prefix="xlexica-query-")  # a killed process could not remove it
        self.socket, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", worker.__name__, str(theirs.fileno())],
                env=ALLOCATORS | dict(os.environ),
                pass_fds=[theirs.fileno()],
                stdin=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # a crash may quote the query, and logs hold no users' text
                process_group=0,  # Ctrl-C is for the server, which lets running queries finish
            )
        self.channel = worker.MessageSocket(self.socket.fileno())
        try:
            self.channel.send((*setup, self.spill.name))
            kind, reason, *_ = self.channel.receive()
        except (EOFError, ConnectionError):
            kind, reason = worker.UNREADABLE, "its process ended"
        if kind != worker.READY:
            self.end()
            raise LexicaError(f"the RDF store {setup[0]} cannot be opened: {reason}")
        self.loop, self.ended = loop, False
        self.completions: deque[Completion] = deque()
        self.news: asyncio.Future[None] | None = None
        self.stopping: asyncio.Future[int] | None = None
        self.socket.setblocking(False)
        loop.call_soon_threadsafe(loop.add_reader, self.channel.descriptor, self.collect)

    def collect(self) -> None:
        try:
            self.completions.append(Completion(*self.channel.receive()))
            while self.channel.unread:
                self.completions.append(Completion(*self.channel.receive()))
        except BlockingIOError:
            pass
        except (EOFError, ConnectionError):
            self.ended = True
            self.loop.remove_reader(self.channel.descriptor)
        if self.completions or self.ended:
            self.wake()

    def wake(self) -> None:
        if self.news and not self.news.done():
            self.news.set_result(None)

    async def begin(self, batch: list[tuple[Any, ...]]) -> None:
        """Return once the process is at work, so that its wait for a busy processor is not taken for a slow query."""
        await self.loop.sock_sendall(self.socket, worker.framed(batch))
        if len(batch) > 1 and not await self.next_completion(MOST_SECONDS_TO_BEGIN):
            raise EOFError

    async def next_completion(self, seconds: float) -> Completion | None:
        """None if nothing comes in that time; EOFError if the process has ended."""
        if not (self.completions or self.ended):
            self.news, alarm = self.loop.create_future(), self.loop.call_later(seconds, self.wake)
            await self.news
            alarm.cancel()
            if not (self.completions or self.ended):
                self.collect()  # after a busy spell the loop rings its alarms before it looks at its sockets
        if self.completions:
            return self.completions.popleft()
        if self.ended:
            raise EOFError
        return None

    def lower_priority(self) -> None:
        """Of the process group, since on Linux a process's priority is only that of its first thread."""
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PGRP, self.process.pid, os.getpriority(os.PRIO_PROCESS, 0) + LOW_PRIORITY)

    def stop(self) -> asyncio.Future[int]:
        """End the process. The result is the signal that ended it."""
        if not self.stopping:  # by a second call, the descriptor may be another process's
            self.loop.remove_reader(self.channel.descriptor)
            self.stopping = self.loop.run_in_executor(None, self.end)
        return self.stopping

    def end(self) -> int:
        self.process.kill()
        self.socket.close()
        self.process.communicate()
        self.spill.cleanup()
        return -self.process.returncode

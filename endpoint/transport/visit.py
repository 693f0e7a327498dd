"""One request in progress: whether its client is still there, and the memory that its work has reserved."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, MutableMapping
from contextvars import ContextVar
from typing import Any, Self, TypeVar

from xlexica.endpoint.budget import MB
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.transport.gate import LONGEST_WAIT_SECONDS
from xlexica.endpoint.transport.problems import CLIENT_GONE, Overloaded, Refusal
from xlexica.runtime.errors import TooLarge

# Watching a client costs as much as a small query, so it begins only for a request that lasts.
UNWATCHED_SECONDS = 0.05
# Work this small goes uncounted, so that large work cannot hold it up. It is more than brief work can ask for.
UNCOUNTED_BYTES = 10 * MB

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Result = TypeVar("Result")


class Abandoned(Exception):
    """Ends a whole request, where a `LexicaError` would fail only one document of a batch."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class Memory:
    """What the annotations of one server process may take together."""

    def __init__(self, settings: Settings) -> None:
        self.size = self.free = int(settings.annotation_memory_mb * MB)
        self.limit, self.changed = settings.limit("annotation_memory_mb"), threading.Condition()

    def take(self, count: int) -> None:
        """Wait for so many bytes, or give them back if `count` is negative."""
        with self.changed:
            if not self.changed.wait_for(lambda: self.free >= count, LONGEST_WAIT_SECONDS):
                raise Abandoned(Overloaded(f"other texts hold the memory for annotation, {self.limit}"))
            self.free -= count
            self.changed.notify_all()


class Visit:
    """While it is entered, `VISIT` has it, also in the request's threads."""

    def __init__(self, receive: Receive, memory: Memory) -> None:
        self.receive, self.memory = receive, memory
        self.reserved = 0
        self.gone = False
        self.waiting: asyncio.Timeout | None = None
        self.watcher: asyncio.TimerHandle | asyncio.Task[None] | None = None

    def __enter__(self) -> Self:
        self.token = VISIT.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        if self.watcher:
            self.watcher.cancel()
        self.watcher = None
        VISIT.reset(self.token)

    def watch_soon(self) -> None:
        """Call once the body is read: all that the server can then tell is that the client has gone."""
        self.watcher = asyncio.get_running_loop().call_later(UNWATCHED_SECONDS, self.begin_watching)

    def begin_watching(self) -> None:
        self.watcher = asyncio.create_task(self.watch())

    async def watch(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass
        self.gone = True
        if self.waiting:
            self.waiting.reschedule(0)

    def check(self) -> None:
        """For threads, which cannot be cancelled, between the steps of their work."""
        if self.gone:
            raise Abandoned(Refusal(CLIENT_GONE, "the client has gone"))

    async def while_wanted(self, work: Awaitable[Result]) -> Result:
        """Cancel `work` if the client goes."""
        try:
            async with asyncio.timeout(0 if self.gone else None) as self.waiting:
                return await work
        except TimeoutError:
            self.check()
            raise
        finally:
            self.waiting = None

    def reserve(self, more: int) -> None:
        """Wait for room for the next step of the work. It is held until `keep` or the end of the work."""
        self.keep(self.reserved + more)
        self.check()

    def keep(self, total: int) -> None:
        if total > self.memory.size:
            raise TooLarge(
                f"this needs about {total / MB:.0f} MB of memory, and the limit is {self.memory.limit}; "
                "send it in parts, or ask for JSON without explain"
            )
        if change := counted(total) - counted(self.reserved):
            self.memory.take(change)
        self.reserved = total


def counted(size: int) -> int:
    return size if size > UNCOUNTED_BYTES else 0


VISIT: ContextVar[Visit] = ContextVar("visit")

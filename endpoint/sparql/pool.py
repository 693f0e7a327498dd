"""The query processes of one store, started on demand and replaced when a query ends one.

Nobody can tell a runaway query beforehand, so each works its way through three stages:

quick  One dispatcher sends all waiting queries as a batch to one process. That keeps the processor's caches warm:
       spread over eight processes, a small query takes three times as long.
slow   After a tick the query keeps that process for itself, and the rest of its batch goes to another.
long   After a second it needs one of the places for long queries, which are fewer than the processes, and drops to a
       low priority. So other queries soon find a process, and annotation the processor.

A query whose client has gone is dropped, or its process is ended.
"""

import asyncio
import contextlib
import logging
import signal
import time
from collections import deque
from typing import Any, NamedTuple

from xlexica.endpoint.settings import MB, Settings
from xlexica.endpoint.sparql import worker
from xlexica.endpoint.sparql.process import Completion, QueryProcess
from xlexica.endpoint.transport import metrics
from xlexica.endpoint.transport.gate import LONGEST_WAIT_SECONDS, Places
from xlexica.endpoint.transport.problems import Overloaded
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError

LONG_SECONDS = 1
BATCH_QUERIES, BATCH_CHARACTERS = 32, 30_000

log = logging.getLogger("xlexica")


class Query(NamedTuple):
    """All that decides an answer. The formats are Oxigraph's names; which applies shows once the query is parsed."""

    text: str
    default_graphs: tuple[str, ...] = ()
    named_graphs: tuple[str, ...] = ()
    table_format: str = "JSON"
    graph_format: str = "TURTLE"


class Answer(NamedTuple):
    is_graph: bool
    body: bytes
    engine: str
    cached: bool = False


class Ticket(NamedTuple):
    query: Query
    issued: float
    reply: asyncio.Future[Completion | QueryProcess | Overloaded]  # the process, if the query is slow

    def settle(self, outcome: Completion | QueryProcess | Overloaded) -> bool:
        """Whether anyone still waits for it."""
        if wanted := not self.reply.cancelled():
            self.reply.set_result(outcome)
        return wanted


class Capacity:
    """Shared by the pools of all generations, so that a switch does not double the load."""

    def __init__(self, settings: Settings) -> None:
        self.loop = asyncio.get_event_loop()
        long = settings.query_workers // 2
        refusal = f"too many queries are waiting: the limit is {settings.limit('query_queue')}"
        self.admitted = Places(settings.query_workers + settings.query_queue, refusal)
        self.processes = asyncio.Semaphore(settings.query_workers)
        self.long = Places(long, f"too many long queries are running: the limit is {long} (half of --query-workers)")


class QueryPool:
    def __init__(self, build: Build, settings: Settings, capacity: Capacity) -> None:
        self.settings, self.capacity = settings, capacity
        memory, room = settings.query_memory_mb * MB, int(settings.max_result_mb * MB)
        self.setup = (
            str(build.store),
            str(build.columns),
            build.manifest.base_iri,
            settings.query_timeout,
            memory,
            room,
        )
        self.waiting: deque[Ticket] = deque()
        self.idle = [self.start()]
        self.dispatcher: asyncio.Task[None] | None = None
        self.spare: asyncio.Task[None] | None = None
        self.closed = False

    def start(self) -> QueryProcess:
        return QueryProcess(self.setup, self.capacity.loop)

    async def run(self, query: Query) -> Answer:
        self.waiting.append(ticket := Ticket(query, time.monotonic(), self.capacity.loop.create_future()))
        if not self.dispatcher or self.dispatcher.done():
            self.dispatcher = asyncio.create_task(self.dispatch())
        try:
            reply = await ticket.reply
        except asyncio.CancelledError:
            if not ticket.reply.cancelled() and isinstance(process := ticket.reply.result(), QueryProcess):
                self.release(process, reusable=False)
            raise
        if isinstance(reply, Overloaded):
            raise reply
        kind, body, engine, _ = await self.wait_for(reply) if isinstance(reply, QueryProcess) else reply
        if kind == worker.TOO_LARGE:
            raise self.over("max_result_mb", "the result is over the size limit of {}; page it, or take a dump")
        if kind == worker.REFUSED:
            raise LexicaError(body)
        return Answer(kind == worker.GRAPH, body, engine)

    def close(self) -> None:
        """End the processes once their queries are done."""
        self.closed = True
        while self.idle:
            self.idle.pop().stop()

    async def dispatch(self) -> None:
        waiting = self.waiting
        while waiting:
            # When slow queries hold every process, those that have waited longest are likely more of the same.
            newest_first = self.capacity.processes.locked()
            await self.capacity.processes.acquire()
            while len(waiting) > 1 and time.monotonic() - waiting[0].issued > LONGEST_WAIT_SECONDS:
                waiting.popleft().settle(Overloaded(f"no query process was free for {LONGEST_WAIT_SECONDS} s"))
            batch, characters = deque[Ticket](), 0
            while waiting and len(batch) < BATCH_QUERIES and characters < BATCH_CHARACTERS:
                if not (ticket := waiting.pop() if newest_first else waiting.popleft()).reply.cancelled():
                    batch.append(ticket)
                    characters += len(ticket.query.text)
            if not batch:
                self.capacity.processes.release()
                return
            await self.run_batch(batch)
            if batch:
                self.waiting = waiting = deque(sorted([*batch, *waiting], key=lambda ticket: ticket.issued))

    async def run_batch(self, batch: deque[Ticket]) -> None:
        """Answer at least one ticket, and take those answered out of `batch`."""
        try:
            process = await self.begin([tuple(ticket.query) for ticket in batch])
        except (LexicaError, OSError) as error:
            self.capacity.processes.release()
            log.error("%s", error)
            batch.popleft().settle(Overloaded("no query process could be started, and the server's log says why"))
            return
        with contextlib.suppress(EOFError):
            while completion := await process.next_completion(worker.TICK_SECONDS):
                batch.popleft().settle(completion)
                if not completion.goes_on:
                    self.release(process, reusable=True)
                    return
        if not batch.popleft().settle(process):
            self.release(process, reusable=False)

    async def begin(self, batch: list[tuple[Any, ...]]) -> QueryProcess:
        while True:
            # The last one used has the warmest caches.
            process = self.idle.pop() if self.idle else await asyncio.to_thread(self.start)
            if not (self.idle or self.closed) and (not self.spare or self.spare.done()):
                self.spare = asyncio.create_task(self.start_spare())
            try:
                await process.begin(batch)
            except (ConnectionError, EOFError):
                process.stop()  # it was killed while idle
            else:
                return process

    async def wait_for(self, process: QueryProcess) -> Completion:
        reusable = False
        try:
            if completion := await process.next_completion(LONG_SECONDS):
                reusable = not completion.goes_on
                return completion
            with self.capacity.long:
                process.lower_priority()  # for good: only root could raise it again
                while not (completion := await process.next_completion(LONG_SECONDS)):
                    pass
                return completion
        except EOFError:
            raise self.cause_of_death(await process.stop()) from None
        finally:
            self.release(process, reusable)

    async def start_spare(self) -> None:
        """So that the queries behind a slow one need not wait for a process to start."""
        with contextlib.suppress(LexicaError, OSError):  # that query would meet the same error, and report it
            process = await asyncio.to_thread(self.start)
            self.idle.insert(0, process)
        if self.closed:
            self.close()

    def release(self, process: QueryProcess, reusable: bool) -> None:
        if reusable and not self.closed:
            self.idle.append(process)
        else:
            process.stop()
        self.capacity.processes.release()

    def cause_of_death(self, number: int) -> LexicaError:
        if number == signal.SIGALRM:
            return self.over("query_timeout", "the query timed out: the time limit is {}")
        if number == signal.SIGABRT:
            return self.over("query_memory_mb", "the query went over the memory limit of {}")
        if number == signal.SIGSEGV:
            return LexicaError("the query is nested too deeply, or has too many terms, for the query engine's stack")
        return Overloaded("the query's process was ended from outside")

    def over(self, setting: str, message: str) -> LexicaError:
        metrics.QUERY_LIMITS.labels(setting).inc()
        return LexicaError(message.format(self.settings.limit(setting)))

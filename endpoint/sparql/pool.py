"""The query processes of one store, started on demand and replaced when a query ends one.

Nobody can tell a runaway query beforehand, so each works its way through three stages:

quick  One dispatcher sends all waiting queries as a batch to one process. That keeps the processor's caches warm:
       spread over eight processes, a small query takes three times as long.
slow   After a tick the query keeps that process for itself, and the rest of its batch goes to another.
long   After a second it needs one of the places for long queries, which are fewer than the processes, and drops to a
       low priority. So other queries soon find a process, and annotation the processor.
"""

import contextlib
import logging
import signal
import threading
import time
from collections import deque
from itertools import accumulate, islice, takewhile
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from endpoint import metrics
from endpoint.gate import LONGEST_WAIT_SECONDS, Places
from endpoint.problems import Overloaded
from endpoint.settings import MB, Settings
from endpoint.sparql import worker
from endpoint.sparql.process import Outcome, QueryProcess
from lexica_store.errors import LexicaError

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
    cached: bool = False


class Ticket(NamedTuple):
    query: Query
    issued: float
    reply: SimpleQueue[Outcome | QueryProcess | Exception]  # the process, if the query is slow


class Capacity:
    """Shared by the pools of all generations, so that a switch does not double the load."""

    def __init__(self, settings: Settings) -> None:
        long = settings.query_workers // 2
        refusal = f"too many queries are waiting: the limit is {settings.limit('query_queue')}"
        self.admitted = Places(settings.query_workers + settings.query_queue, refusal)
        self.processes = threading.Semaphore(settings.query_workers)
        self.long = Places(long, f"too many long queries are running: the limit is {long} (half of --query-workers)")


class QueryPool:
    def __init__(self, store: Path, settings: Settings, capacity: Capacity, **options: Any) -> None:
        """`options` go to every `Store.query`."""
        self.settings, self.capacity = settings, capacity
        memory, room = settings.query_memory_mb * MB, int(settings.max_result_mb * MB)
        self.setup = (str(store), settings.query_timeout, memory, room, options)
        self.inbox: SimpleQueue[Ticket] = SimpleQueue()
        self.idle = [QueryProcess(self.setup)]
        self.starting = threading.Lock()
        self.closed = False
        threading.Thread(target=self.dispatch, daemon=True).start()

    def run(self, query: Query) -> Answer:
        ticket = Ticket(query, time.monotonic(), SimpleQueue())
        self.inbox.put(ticket)
        if self.closed:  # the request began before a switch, and the dispatcher may have gone
            self.dispatch()
        reply = ticket.reply.get()
        if isinstance(reply, Exception):
            raise reply
        kind, body, _ = self.wait_for(reply) if isinstance(reply, QueryProcess) else reply
        if kind == worker.TOO_LARGE:
            raise self.over("max_result_mb", "the result is over the size limit of {}; page it, or take a dump")
        if kind == worker.REFUSED:
            raise LexicaError(body)
        return Answer(kind == worker.GRAPH, body)

    def close(self) -> None:
        """End the processes once their queries are done."""
        self.closed = True

    def dispatch(self) -> None:
        waiting: deque[Ticket] = deque()
        while waiting or not (self.closed and self.inbox.empty()):
            if not waiting:
                try:
                    waiting.append(self.inbox.get(timeout=1))
                except Empty:
                    continue
            # When slow queries hold every process, those that have waited longest are likely more of the same.
            if crowded := not self.capacity.processes.acquire(blocking=False):
                self.capacity.processes.acquire()
            with contextlib.suppress(Empty):
                while True:
                    waiting.append(self.inbox.get_nowait())
            while len(waiting) > 1 and time.monotonic() - waiting[0].issued > LONGEST_WAIT_SECONDS:
                waiting.popleft().reply.put(Overloaded(f"no query process was free for {LONGEST_WAIT_SECONDS} s"))
            self.run_batch(waiting, newest_first=crowded)
        self.stop_idle()

    def run_batch(self, waiting: deque[Ticket], newest_first: bool) -> None:
        """Answer at least one ticket, and take those answered out of `waiting`."""
        take = waiting.pop if newest_first else waiting.popleft
        queries = [ticket.query for ticket in islice(reversed(waiting) if newest_first else waiting, BATCH_QUERIES)]
        sizes = takewhile(BATCH_CHARACTERS.__ge__, accumulate(len(query.text) for query in queries))
        try:
            process = self.begin([tuple(query) for query in queries[: max(len(list(sizes)), 1)]])
        except (LexicaError, OSError) as error:
            self.capacity.processes.release()
            log.error("%s", error)
            take().reply.put(Overloaded("no query process could be started, and the server's log says why"))
            return
        with contextlib.suppress(EOFError):
            while outcome := process.next_outcome():
                take().reply.put(outcome)
                if not outcome.goes_on:
                    self.release(process, reusable=True)
                    return
        take().reply.put(process)

    def begin(self, batch: list[tuple[Any, ...]]) -> QueryProcess:
        while True:
            try:
                process = self.idle.pop()  # the last one used has the warmest caches
            except IndexError:
                process = QueryProcess(self.setup)
            if not self.idle and self.starting.acquire(blocking=False):
                threading.Thread(target=self.start_spare, daemon=True).start()
            try:
                process.begin(batch)
            except (ConnectionError, EOFError):
                process.stop()  # it was killed while idle
            else:
                return process

    def wait_for(self, process: QueryProcess) -> Outcome:
        long_from, reusable = time.monotonic() + LONG_SECONDS, False
        try:
            while time.monotonic() < long_from:
                if outcome := process.next_outcome():
                    reusable = not outcome.goes_on
                    return outcome
            with self.capacity.long:
                process.lower_priority()  # for good: only root could raise it again
                while not (outcome := process.next_outcome()):
                    pass
                return outcome
        except EOFError:
            raise self.cause_of_death(process.stop()) from None
        finally:
            self.release(process, reusable)

    def start_spare(self) -> None:
        """So that the queries behind a slow one need not wait for a process to start."""
        with contextlib.suppress(LexicaError, OSError):  # that query would meet the same error, and report it
            self.idle.insert(0, QueryProcess(self.setup))
        self.starting.release()
        if self.closed:
            self.stop_idle()

    def release(self, process: QueryProcess, reusable: bool) -> None:
        if reusable:
            self.idle.append(process)
        else:
            process.stop()
        self.capacity.processes.release()
        if self.closed:
            self.stop_idle()

    def stop_idle(self) -> None:
        with contextlib.suppress(IndexError):
            while True:
                self.idle.pop().stop()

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

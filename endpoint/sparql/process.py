"""The server's handle on a query process."""

import contextlib
import os
import socket
import struct
import subprocess
import sys
from typing import Any, NamedTuple

from endpoint.sparql import worker
from lexica_store.errors import LexicaError

MOST_TICKS_TO_BEGIN = 500
LOW_PRIORITY = 5  # a third of an ordinary process's share of the processor


class Outcome(NamedTuple):
    kind: int  # one of those in `worker`
    body: Any
    goes_on: bool  # the process has begun the next query of its batch


class QueryProcess:
    def __init__(self, setup: tuple[Any, ...]) -> None:
        self.socket, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", worker.__name__, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # a crash may quote the query, and logs hold no users' text
                process_group=0,  # Ctrl-C is for the server, which lets running queries finish
            )
        self.channel = worker.Channel(self.socket.fileno())
        try:
            self.channel.send(setup)
            kind, reason, _ = self.channel.receive()
        except (EOFError, ConnectionError):
            kind, reason = worker.UNREADABLE, "its process ended"
        if kind != worker.READY:
            self.stop()
            raise LexicaError(f"the RDF store {setup[0]} cannot be opened: {reason}")
        # The kernel's time-out costs no system call, unlike `settimeout`, which polls before each read.
        tick = struct.pack("ll", 0, int(worker.TICK_SECONDS * 1e6))
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, tick)

    def begin(self, batch: list[tuple[Any, ...]]) -> None:
        """Return once the process is at work, so that its wait for a busy processor is not taken for a slow query."""
        self.channel.send(batch)
        if len(batch) > 1 and not any(self.next_outcome() for _ in range(MOST_TICKS_TO_BEGIN)):
            raise EOFError

    def next_outcome(self) -> Outcome | None:
        """None if nothing comes within a tick; EOFError if the process has ended."""
        try:
            return Outcome(*self.channel.receive())
        except BlockingIOError:
            return None
        except ConnectionError:
            raise EOFError from None

    def lower_priority(self) -> None:
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, self.process.pid, os.getpriority(os.PRIO_PROCESS, 0) + LOW_PRIORITY)

    def stop(self) -> int:
        """End the process, and return the signal that ended it."""
        self.process.kill()
        self.socket.close()
        self.process.communicate()
        return -self.process.returncode

"""Admission control: a few requests work, a few more wait, and the rest get 503 at once."""

import queue

from xlexica.endpoint.transport.problems import Overloaded

LONGEST_WAIT_SECONDS = 10


class Places:
    """A semaphore on a queue, which is several times cheaper to pass than `threading.Semaphore`."""

    def __init__(self, count: int, refusal: str, wait_seconds: float = 0) -> None:
        self.refusal, self.wait_seconds = refusal, wait_seconds
        self.free: queue.SimpleQueue[None] = queue.SimpleQueue()
        for _ in range(count):
            self.free.put(None)

    def __enter__(self) -> None:
        try:
            self.free.get(timeout=self.wait_seconds)
        except queue.Empty:
            raise Overloaded(self.refusal) from None

    def __exit__(self, *_: object) -> None:
        self.free.put(None)


class Gate:
    """Use as `with gate.admitted, gate.working:`. Bounding the waiters keeps threads free for other routes."""

    def __init__(self, working: int, waiting: int, refusal: str) -> None:
        self.admitted = Places(working + waiting, refusal)
        self.working = Places(working, refusal, LONGEST_WAIT_SECONDS)

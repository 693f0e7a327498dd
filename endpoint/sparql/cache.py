"""Answers already known. A build never changes, so they stay true for as long as it is served."""

import re
import threading
from collections.abc import Callable
from concurrent.futures import Future

from cachetools import LRUCache

from endpoint.sparql.pool import Answer, Query

# Matching too much, say a label, only costs the caching.
VOLATILE = re.compile(r"(?:rand|now|uuid|bnode)\s*[(#]")
ENTRY_OVERHEAD = 600


def is_repeatable(query: Query) -> bool:
    return not VOLATILE.search(query.text.lower())


class AnswerCache:
    """Least recently used answers, bounded in bytes. Equal queries that arrive together are run once."""

    def __init__(self, size: int, run: Callable[[Query], Answer]) -> None:
        self.run = run
        self.known: LRUCache[Query, tuple[Answer, int]] = LRUCache(size, getsizeof=lambda entry: entry[1])
        self.running: dict[Query, list[Future[Answer]]] = {}
        self.lock = threading.Lock()

    def answer(self, query: Query) -> Answer:
        if not (self.known.maxsize and is_repeatable(query)):
            return self.run(query)
        with self.lock:
            if entry := self.known.get(query):
                return entry[0]
            shared: Future[Answer] | None = None
            if query in self.running:
                self.running[query].append(shared := Future())
            else:
                self.running[query] = []
        return shared.result() if shared else self.run_for_all(query)

    def run_for_all(self, query: Query) -> Answer:
        try:
            answer = self.run(query)
        except BaseException as error:
            with self.lock:
                waiting = self.running.pop(query)
            for future in waiting:
                future.set_exception(error)
            raise
        known = Answer(answer.is_graph, answer.body, cached=True)
        texts = (query.text, *query.default_graphs, *query.named_graphs)
        size = len(answer.body) + sum(text.__sizeof__() for text in texts) + ENTRY_OVERHEAD
        with self.lock:
            waiting = self.running.pop(query)
            if size <= self.known.maxsize / 4:  # one large result must not push out all the others
                self.known[query] = known, size
        for future in waiting:
            future.set_result(known)
        return answer

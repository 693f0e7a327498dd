"""Answers already known. A build never changes, so they stay true for as long as it is served."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from xlexica.endpoint.sparql.pool import Answer, Query

# Matching too much, say a label, only costs the caching.
VOLATILE = re.compile(r"(?:rand|now|uuid|bnode)\s*[(#]")
ENTRY_OVERHEAD = 600


def is_repeatable(query: Query) -> bool:
    return not VOLATILE.search(query.text.lower())


class AnswerCache:
    """Least recently used answers, bounded in bytes. Equal queries that arrive together are run once."""

    def __init__(self, size: int, run: Callable[[Query], Awaitable[Answer]]) -> None:
        self.run = run
        self.known: LRUCache[Query, tuple[Answer, int]] = LRUCache(size, getsizeof=lambda entry: entry[1])
        self.running: dict[Query, list[asyncio.Future[Answer | None]]] = {}

    async def answer(self, query: Query) -> Answer:
        if not (self.known.maxsize and is_repeatable(query)):
            return await self.run(query)
        if entry := self.known.get(query):
            return entry[0]
        while query in self.running:
            self.running[query].append(shared := asyncio.Future[Answer | None]())
            if answer := await shared:
                return answer
        self.running[query] = []
        try:
            answer = await self.run(query)
        except asyncio.CancelledError:  # its client has gone, so the next one runs it
            for future in self._followers(query):
                future.set_result(None)
            raise
        except Exception as error:
            for future in self._followers(query):
                future.set_exception(error)
            raise
        known = answer._replace(cached=True)
        texts = (query.text, *query.default_graphs, *query.named_graphs)
        size = len(answer.body) + sum(text.__sizeof__() for text in texts) + ENTRY_OVERHEAD
        if size <= self.known.maxsize / 4:  # one large result must not push out all the others
            self.known[query] = known, size
        for future in self._followers(query):
            future.set_result(known)
        return answer

    def _followers(self, query: Query) -> list[asyncio.Future[Answer | None]]:
        return [future for future in self.running.pop(query) if not future.cancelled()]

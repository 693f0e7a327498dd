"""The generation in service, and the move to a new one without a restart."""

import asyncio
import contextlib
import logging
from functools import cached_property

from xlexica.annotator.annotator import Annotator
from xlexica.endpoint.reconciliation import Reconciler
from xlexica.endpoint.settings import MB, Settings
from xlexica.endpoint.sparql.cache import AnswerCache
from xlexica.endpoint.sparql.examples import Example, examples
from xlexica.endpoint.sparql.pool import Answer, Capacity, Query, QueryPool
from xlexica.endpoint.transport import metrics
from xlexica.endpoint.transport.problems import Refusal
from xlexica.endpoint.transport.visit import VISIT
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.lookup import Lookup

POLL_SECONDS, RETRY_SECONDS = 0.25, 2

log = logging.getLogger("xlexica")


class MeteredAnnotator(Annotator):
    """Works only while its client waits, and within the memory that all requests share."""

    def reserve(self, size: int) -> None:
        if visit := VISIT.get(None):
            visit.reserve(size)


class Generation:
    """All that answers from one build. A request takes it once, so it never sees two builds."""

    def __init__(self, build: Build, settings: Settings) -> None:
        self.build, self.id, self.index = build, build.manifest.id, build.index
        self.base_iri = build.manifest.base_iri
        self.is_wikipedia = all(wiki.wikipedia for wiki in build.manifest.wikis.values())
        # Any web page may read what is public anyway. Another wiki may be private, and so may a user's own names.
        self.is_public = self.is_wikipedia and build.manifest.recipe.keys() <= {"block", "types"}
        self.cors_origin = settings.cors_origin if settings.cors_origin != "auto" else "*" if self.is_public else ""
        self.settings, self.lookup = settings, Lookup(build)
        self.annotator = MeteredAnnotator(build, int(settings.max_text_mb * MB), settings.allow_host)
        # No request should wait for kernels to load.
        self.annotator.warm()
        self.matcher = self.annotator.linker.matcher
        Reconciler(self.matcher, build.languages[0]).match("a", context=["b"])
        self.lookup.forms(["a"], build.languages[0])
        self.lookup.prefix("a", build.languages[0])

    def start(self, capacity: Capacity) -> None:
        """Start a query process, which belongs to the event loop of `capacity`."""
        self.capacity, build, settings = capacity, self.build, self.settings
        if build.manifest.rdf:
            self._pool = QueryPool(build, settings, capacity)
            self._cache = AnswerCache(int(settings.cache_mb * MB), self._pool.run)

    async def answer(self, query: Query) -> Answer:
        if not self.build.manifest.rdf:
            raise Refusal(404, "this build was made with --no-rdf, so it has no RDF; /lookup and /annotate work")
        with self.capacity.admitted:
            return await VISIT.get().while_wanted(self._cache.answer(query))

    def query(self, query: Query) -> Answer:
        """`answer`, for a route's thread."""
        return asyncio.run_coroutine_threadsafe(self.answer(query), self.capacity.loop).result()

    @cached_property
    def examples(self) -> list[Example]:
        return examples(self.build)

    def retire(self) -> None:
        if self.build.manifest.rdf:
            self._pool.close()


class Follower:
    """Opens each new generation beside the old one, which serves until the new one is ready."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.generation = Generation(Build.open(settings.directory), settings)
        self.following: asyncio.Task[None] | None = None

    def current(self) -> Generation:
        return self.generation

    def start(self) -> None:
        """Begin on the running event loop, unless that is done. Test clients bring a new loop with each request."""
        if not self.following or self.following.done():
            self.generation.start(Capacity(self.settings))
            self.following = asyncio.create_task(self.follow())
            self.following.add_done_callback(lambda _: self.generation.retire())

    async def stop(self) -> None:
        if self.following:
            self.following.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self.following

    def opened(self) -> Generation:
        generation = Generation(Build.open(self.settings.directory), self.settings)
        generation.start(self.generation.capacity)
        return generation

    async def follow(self) -> None:
        reported = ""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                await self.catch_up()
                reported = ""
            except Exception as error:  # whatever is wrong with a new build, the old one serves and the next may do
                if reported != str(error):
                    log.error("still serving build %s: %s", self.generation.id, reported := str(error))
                await asyncio.sleep(RETRY_SECONDS)

    async def catch_up(self) -> None:
        if not (old := self.generation).build.is_in_service():
            self.generation = await asyncio.to_thread(self.opened)
            old.retire()
            metrics.SWITCHES.inc()
            log.info("now serving build %s", self.generation.id)

"""All the RDF of a draft, derived from its index."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from xlexica.lexica_builder.draft import Draft
from xlexica.lexica_builder.rdf import dumps, store
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump
from xlexica.runtime.pool import Pool

ROOM_FOR_BOTH = 3 * 10**9  # the least budget that holds the store's last batch beside training


@contextmanager
def making_rdf(draft: Draft, build: Build, pool: Pool) -> Iterator[None]:
    """The block runs while the store is finished, which would leave all cores but one idle."""
    files, extents = draft.once("dumps", tuple[list[Dump], list[dumps.Extent]], partial(dumps.write, build, pool))
    build.manifest.dumps = files
    build.manifest.counts["triples"] = sum(file.triples for file in files)
    build.manifest.write(draft.folder)
    build.release()
    pool.release()
    draft.once("store", type(None), partial(store.load, build, extents, pool))
    pool.release()
    with ThreadPoolExecutor(1) as background:
        finished = background.submit(store.finish, build, extents)
        if pool.memory < ROOM_FOR_BOTH:
            finished.result()
            pool.release()
        yield
        finished.result()

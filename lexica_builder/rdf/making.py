"""All the RDF of a draft, derived from its index."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from xlexica.lexica_builder import disk
from xlexica.lexica_builder.draft import Draft
from xlexica.lexica_builder.rdf import dumps, store
from xlexica.lexica_builder.rdf.extents import Extent, batches
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Dump
from xlexica.runtime.pool import Pool

ROOM_FOR_BOTH = 3 * 10**9  # the least budget that holds the store's last batch beside training


@contextmanager
def making_rdf(draft: Draft, build: Build, pool: Pool) -> Iterator[None]:
    """The block runs while the store is finished, which would leave all cores but one idle."""
    files, extents = draft.once("dumps", tuple[list[Dump], list[Extent]], partial(dumps.write, build, pool))
    build.manifest.dumps = files
    build.manifest.counts["triples"] = sum(file.triples for file in files)
    build.manifest.write(draft.folder)
    build.release()
    pool.release()
    *earlier, last = batches(extents)
    # One process must own the store, even with a cluster. It is not this one: RocksDB's memory goes only with it.
    with Pool(1, pool.memory) as owner:
        draft.once("store", type(None), partial(_load, build, earlier, pool, owner))
        finished = owner.start(store.finish, build, last)
        if pool.memory < ROOM_FOR_BOTH:
            finished()
            owner.release()
        yield
        finished()


def _load(build: Build, earlier: list[list[Extent]], pool: Pool, owner: Pool) -> None:
    shutil.rmtree(build.store, ignore_errors=True)
    disk.check_store(build.folder, build.manifest.counts["triples"])
    owner.start(store.load, build, earlier, pool.workers, pool.memory, pool.show_progress)()

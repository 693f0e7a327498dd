"""Stage 8: bulk-load the dumps into Oxigraph, a batch at a time so that memory stays within the budget."""

import resource
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from isal import igzip
from pyoxigraph import RdfFormat, Store

from xlexica.lexica_builder import disk
from xlexica.lexica_builder.rdf.dumps import Extent
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

BATCH_TRIPLES = 500_000
BYTES_PER_TRIPLE = 1500  # in a batch that is being loaded, with a margin


def load(build: Build, extents: list[Extent], pool: Pool) -> None:
    """All batches but the last, which `finish` takes."""
    shutil.rmtree(build.store, ignore_errors=True)
    disk.check_store(build.folder, sum(extent.triples for extent in extents))
    loaders = max(1, min(pool.workers, pool.memory // 2 // (BATCH_TRIPLES * BYTES_PER_TRIPLE)))
    # One process must own the store, so this stage stays here even with a cluster.
    with _opened(build) as store, Pool(loaders, pool.memory, show_progress=pool.show_progress) as threads:
        threads.run(partial(_load_batch, build, store), list(_batches(extents))[:-1], "SPARQL store", threads=True)


def finish(build: Build, extents: list[Extent]) -> None:
    """Load the last batch and merge them all, so that a look-up reads one file. It takes one core; twice is safe."""
    with _opened(build) as store:
        _load_batch(build, store, list(_batches(extents))[-1])
        store.optimize()
        store.flush()
    build.tidy_store()


@contextmanager
def _opened(build: Build) -> Iterator[Store]:
    _raise_open_file_limit()
    try:
        yield Store(build.store)
    except (OSError, RuntimeError, ValueError) as error:
        if "open files" in str(error) or "file descriptors" in str(error):
            limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
            raise LexicaError(
                f"the store needs more than the limit of {limit} open files; raise `ulimit -n`"
            ) from error
        raise OSError(f"the SPARQL store could not be written: {error}") from error


def _batches(extents: list[Extent]) -> Iterator[list[Extent]]:
    batch: list[Extent] = []
    for extent in extents:
        if batch and sum(earlier.triples for earlier in batch) + extent.triples > BATCH_TRIPLES:
            yield batch
            batch = []
        batch.append(extent)
    yield batch


def _load_batch(build: Build, store: Store, batch: list[Extent]) -> None:
    packed = bytearray()
    for extent in batch:
        with (build.dumps / extent.name).open("rb") as dump:
            dump.seek(extent.offset)
            packed += dump.read(extent.size)
    # Lenient, because our own IRIs need no checking; the tests parse the dumps strictly.
    store.bulk_load(igzip.decompress(packed), RdfFormat.N_TRIPLES, lenient=True)


def _raise_open_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10240 if hard == resource.RLIM_INFINITY else hard), hard))

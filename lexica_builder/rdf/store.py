"""Stage 8: bulk-load the dumps into Oxigraph, a batch at a time so that memory stays within the budget."""

import resource
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from isal import igzip
from pyoxigraph import RdfFormat, Store

from xlexica.lexica_builder.rdf.extents import BATCH_TRIPLES, Extent
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

BYTES_PER_TRIPLE = 1500  # in a batch that is being loaded, with a margin


def load(build: Build, batches: list[list[Extent]], workers: int, memory: int, show_progress: bool) -> None:
    loaders = max(1, min(workers, memory // 2 // (BATCH_TRIPLES * BYTES_PER_TRIPLE)))
    with _opened(build) as store, Pool(loaders, memory, show_progress=show_progress) as threads:
        threads.run(partial(_load_batch, build, store), batches, "SPARQL store", threads=True)


def finish(build: Build, batch: list[Extent]) -> None:
    """Load the last batch and merge them all, so that a look-up reads one file. It takes one core; twice is safe."""
    with _opened(build) as store:
        _load_batch(build, store, batch)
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

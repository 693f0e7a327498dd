"""The gzip members of the dumps, each of which can be read by itself."""

from collections.abc import Iterator
from typing import NamedTuple

BATCH_TRIPLES = 500_000


class Extent(NamedTuple):
    """Where a part lies in its dump."""

    name: str
    offset: int
    size: int
    triples: int


def batches(extents: list[Extent]) -> Iterator[list[Extent]]:
    batch: list[Extent] = []
    for extent in extents:
        if batch and sum(earlier.triples for earlier in batch) + extent.triples > BATCH_TRIPLES:
            yield batch
            batch = []
        batch.append(extent)
    yield batch

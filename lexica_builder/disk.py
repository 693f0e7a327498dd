"""Whether the disk has room for a build, judged before it starts."""

import shutil

from lexica_builder.inputs.sources import Input
from lexica_builder.inputs.streams import compression
from lexica_builder.job import Job
from lexica_store.errors import LexicaError

EXPANSION = {"bz2": 4.5, "xz": 5.0, "gz": 3.3, None: 1.0}
# Peak bytes on disk for a byte of XML; docs/benchmarks.md has the measurements.
INDEX_SHARE, RDF_SHARE = 0.6, 1.4


def xml_bytes(given: Input) -> int:
    """An estimate of the unpacked size."""
    return int(given.file.bytes * EXPANSION[compression(given.path)])


def check(job: Job, rdf: bool) -> None:
    size = sum(xml_bytes(dump) for source in job.sources.values() for dump in source.dumps)
    earlier = (path for folder in (job.folder, *job.scans.values()) for path in folder.rglob("*"))
    needed = size * (INDEX_SHARE + RDF_SHARE * rdf) - sum(path.stat().st_size for path in earlier)
    if needed > (free := shutil.disk_usage(job.folder).free):
        way_out = "free some space, choose another --out" + (", or pass --no-rdf" if rdf else "")
        raise LexicaError(
            f"the build needs about {needed / 1e9:.2f} GB of disk, and {free / 1e9:.2f} GB are free; {way_out}"
        )

"""Stage 3: find the article that each link leads to, and collect the anchors.

Most anchors are the title of an article or a redirect, just as the link has it. For those, one flag a title is enough.
"""

from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from xlexica.lexica_builder.columns import MappedArrays
from xlexica.lexica_builder.job import Job
from xlexica.lexica_builder.strings import joined
from xlexica.lexica_store.text.tokens import CHARACTERS, spellings
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, HashTable, save
from xlexica.runtime.pool import Pool


def run(job: Job, lang: str, pool: Pool) -> None:
    arrays = MappedArrays(job.work(lang))
    is_anchor = np.zeros(len(arrays["names.article"]), np.bool_)
    chunks = list(enumerate(job.chunks(lang)))
    for names in pool.map(partial(_resolve, job, lang, arrays), chunks, f"{lang}: links", threads=True):
        is_anchor[names] = True
    save(job.work(f"{lang}.names.is_anchor"), is_anchor)


def result(job: Job, lang: str, number: int, name: str) -> Path:
    """What this stage leaves for a chunk.

    targets.npy     each link's article, or -1
    piped.parquet   label, article: the anchors that differ from the title beside them
    listed.parquet  doc, article, entries: the links of pages that are no articles
    """
    return job.work(f"{lang}.links/{number:05}.{name}")


def articles_of(arrays: MappedArrays, docs: Array) -> Array:
    """The article of each scanned page, or -1."""
    known = arrays["pages.doc"]
    places = np.searchsorted(known, docs).clip(max=len(known) - 1)
    return np.where(known[places] == docs, arrays["pages.article"][places], -1)


def _resolve(job: Job, lang: str, arrays: MappedArrays, numbered: tuple[int, Path]) -> Array:
    """Returns the names that are anchors."""
    number, chunk = numbered
    links = pq.ParquetFile(chunk / "links.parquet").read(["doc", "targets", "anchors", "entries"], use_threads=False)
    table = HashTable(arrays["names.table.hashes"], arrays["names.table.numbers"])
    names = hashing.find(table, spellings(CHARACTERS, *joined(links["targets"].combine_chunks())))
    targets = np.where(names >= 0, arrays["names.article"][names], -1)
    save(result(job, lang, number, "targets"), targets)

    in_article = articles_of(arrays, links["doc"].to_numpy()) >= 0
    counted, plain = in_article & (names >= 0), pc.equal(links["anchors"], links["targets"]).to_numpy()
    piped = pa.table({"label": links["anchors"], "article": targets}).filter(counted & ~plain)
    listed = links.select(["doc", "entries"]).append_column("article", [targets]).filter(~in_article)
    for name, rows in {"piped": piped, "listed": listed}.items():
        pq.write_table(rows, result(job, lang, number, f"{name}.parquet"), use_dictionary=False, write_statistics=False)
    return names[counted & plain]

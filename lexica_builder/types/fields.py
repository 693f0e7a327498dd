"""For each entity, a few of its infobox fields, and of those in which other articles link to it."""

from functools import partial
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.types import cues
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.arrays import Array, create, load
from xlexica.runtime.pool import Pool

# A field's 16-bit hash chooses its slot, so an entity keeps a sample of its fields without any sorting.
OWN_SLOTS, LINKING_SLOTS = 16, 4


class Fields(NamedTuple):
    own: Array  # by entity and slot; 0 is an empty slot
    linking: Array
    labels: Array  # by entity, a bit for each label that one of its own fields is a cue for

    @classmethod
    def load(cls, folder: Path) -> "Fields":
        own, linking, labels = (load(folder / f"{name}.npy") for name in cls._fields)
        return cls(own.reshape(-1, OWN_SLOTS), linking.reshape(-1, LINKING_SLOTS), labels)


class Sightings(NamedTuple):
    entities: Array
    hashes: Array
    labels: Array


def collect(build: Build, folder: Path, pool: Pool) -> None:
    size = len(build.index.entities.iri)
    own, linking = (
        create(folder / f"{name}.npy", size * slots, np.uint16).reshape(size, slots)
        for name, slots in (("own", OWN_SLOTS), ("linking", LINKING_SLOTS))
    )
    labels = create(folder / "labels.npy", size, np.uint8)
    chunks = [(lang, chunk) for lang in build.languages for chunk in range(len(build.corpus(lang)))]
    for in_own, in_linking in pool.map(partial(_read, build), chunks, "types: infoboxes", threads=True):
        for table, seen in ((own, in_own), (linking, in_linking)):
            # The larger hash wins a slot, so that the result does not depend on how the dump was cut into chunks.
            np.maximum.at(table, (seen.entities, seen.hashes % table.shape[1]), seen.hashes)
        cued = in_own.labels != cues.NONE
        np.bitwise_or.at(labels, in_own.entities[cued], (1 << in_own.labels[cued]).astype(np.uint8))


def _read(build: Build, chunk: tuple[str, int]) -> tuple[Sightings, Sightings]:
    (lang, number), corpus = chunk, build.corpus(chunk[0])
    entity_of = build.index[lang].articles.entity

    def sightings(articles: Array, names: pa.Array) -> Sightings:
        distinct = names.filter(articles >= 0).dictionary_encode()
        plain = [name.lower().replace("_", " ") for name in distinct.dictionary.to_pylist()]
        hashes = np.array([crc32(name.rstrip("0123456789 ").encode()) % 0xFFFF + 1 for name in plain], np.uint16)
        labels, rows = np.array([cues.FIELDS.get(name, cues.NONE) for name in plain], int), np.asarray(distinct.indices)
        return Sightings(entity_of[articles[articles >= 0]], hashes[rows], labels[rows])

    boxes = corpus.read("text", number, ["infobox"])["infobox"].combine_chunks()
    names = pc.list_element(pc.split_pattern(boxes.flatten(), "=", max_splits=1), 0)
    links = corpus.read("links", number, ["target", "field"]).drop_null()
    return (
        sightings(corpus.articles(number)[np.asarray(boxes.value_parent_indices())], names),
        sightings(links["target"].to_numpy(), links["field"].combine_chunks()),
    )

"""What kind of thing each entity is, as classes of the DBpedia ontology."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
import pyarrow as pa

from xlexica.runtime.arrays import Array, Ragged, Strings, load_columns, save
from xlexica.runtime.bounds import ids, text
from xlexica.runtime.errors import LexicaError

# The types that a build learns by itself. An entity's `coarse` type is its place here plus 1, or 0 for none.
COARSE = ("Person", "Place", "Organisation", "Work", "Event", "Species", "TimePeriod")
UNTYPED = "Thing"  # where a label is needed
NAMED = frozenset(COARSE[:5])  # a species or a month is a term like any other
ONTOLOGY = "http://dbpedia.org/ontology/"
CLASS = "[A-Z][A-Za-z0-9_]*"
STEM = "entities.types"
Classes = tuple[str, ...]


@dataclass(frozen=True)
class TypeColumns:
    """Few sets of classes occur, so an entity has the number of its set."""

    sets: Annotated[Strings, text(per="type sets", pattern=f"(?:{CLASS}(?: {CLASS})*)?")]  # names, parted by spaces
    set: Annotated[Array, ids("type sets", per="entities")]
    coarse: Annotated[Array, ids(len(COARSE) + 1, "u1", per="entities")]


class EntityTypes:
    def __init__(self, index: Path) -> None:
        columns = load_columns(TypeColumns, index / STEM)
        self.set, self.coarse = columns.set, columns.coarse
        self.sets = [tuple(names.split()) for names in columns.sets]
        self.names = sorted({*COARSE, *(name for classes in self.sets for name in classes)})

    def __getitem__(self, entity: int) -> Classes:
        return self.sets[self.set[entity]]

    def of(self, entities: slice) -> pa.Array:
        """The list of classes of each."""
        return pa.array(self.sets, pa.list_(pa.large_string())).take(self.set[entities])


def write(index: Path, sets: Sequence[Classes], set_of: Array) -> None:
    for path in index.glob(f"{STEM}.*"):
        path.unlink()  # it may be shared with the generation in service
    names = [" ".join(classes).encode() for classes in sets]
    save(index / f"{STEM}.sets", Ragged(np.cumsum([0, *map(len, names)]), np.frombuffer(b"".join(names), np.uint8)))
    save(index / f"{STEM}.set", set_of.astype(np.int32))
    save(index / f"{STEM}.coarse", np.array([*map(coarse, sets)], np.uint8)[set_of])


def coarse(classes: Classes) -> int:
    """The first that fits, since DBpedia also counts a person as a species."""
    return next((number for number, name in enumerate(COARSE, start=1) if name in classes), 0)


def local_name(written: str) -> str:
    return re.sub(rf"(?i)^({re.escape(ONTOLOGY)}|dbo:|dbpedia:)", "", written.strip())


def named(written: Iterable[str], known: Sequence[str]) -> frozenset[str]:
    """The classes that a user means: by local name, prefixed name or IRI, in any letter case."""
    names = {name.lower(): name for name in known} | {"organization": "Organisation"}

    def name_of(text: str) -> str:
        if (local := local_name(text).lower()) not in names:
            finer = "and those given to it" if len(known) > len(COARSE) else "and finer ones only with `build --types`"
            raise LexicaError(
                f"there is no type {text!r:.60} in this build, whose types are {', '.join(COARSE)}, {finer}"
            )
        return names[local]

    return frozenset(map(name_of, written))

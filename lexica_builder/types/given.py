"""The types that the user gives. DBpedia's main file has only the most specific class, so those above it are added."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np

from xlexica.lexica_builder.inputs.instance_types import Fact
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.index.types import Classes
from xlexica.runtime.arrays import Array
from xlexica.runtime.errors import TooLarge

SUBCLASSES = tomllib.loads(Path(__file__).with_name("subclasses.toml").read_text(encoding="utf-8"))
MOST_CLASSES = 100  # of one entity; DBpedia's deepest has about ten


class GivenTypes:
    """`sets[set_of[entity]]` are its classes, the more specific first. Set 0 is empty."""

    def __init__(self, index: Index, facts: Iterable[Fact]) -> None:
        self._parents = defaultdict[str, set[str]](set)
        for parent, children in SUBCLASSES.items():
            for child in children.split():
                self._parents[child].add(parent)
        numbers: dict[frozenset[str], int] = {frozenset(): 0}
        stated, entity_of = [*numbers], lru_cache(1)(index.entity)
        self.set_of: Array = np.zeros(len(index.entities.iri), np.int32)
        for fact in facts:
            if fact.is_subclass:
                self._parents[fact.subject].add(fact.name)
            elif (entity := entity_of(fact.subject)) is not None:
                if len(classes := stated[self.set_of[entity]] | {fact.name}) > MOST_CLASSES:
                    raise TooLarge(f"{fact.subject} has more types than the limit of {MOST_CLASSES}")
                if classes not in numbers:
                    numbers[classes] = len(stated)
                    stated.append(classes)
                self.set_of[entity] = numbers[classes]
        self.sets = [self._closed(classes) for classes in stated]

    def is_placed(self, classes: Classes) -> bool:
        """Whether we know where any of them stands in the ontology."""
        return any(name in self._parents or name in SUBCLASSES for name in classes)

    def _closed(self, classes: frozenset[str]) -> Classes:
        depths = {name: len([*_above(name, self._parents)]) for each in classes for name in _above(each, self._parents)}
        return tuple(sorted(depths, key=lambda name: (-depths[name], name)))


def _above(name: str, parents: Mapping[str, set[str]]) -> Iterator[str]:
    """The class and all above it, each once."""
    seen, waiting = {name}, [name]
    while waiting:
        yield (lowest := waiting.pop())
        waiting += parents.get(lowest, set()) - seen
        seen.update(waiting)

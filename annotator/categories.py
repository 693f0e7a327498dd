"""A category as a filter names it."""

from typing import NamedTuple

from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text import titles
from xlexica.runtime.arrays import Strings


class Category(NamedTuple):
    given: str
    names: tuple[str, ...]  # what it may mean: a colon either ends the namespace or is part of the name
    is_prefix: bool

    @classmethod
    def named(cls, given: str) -> "Category":
        """From a name, with or without its namespace, or from an IRI or URL. A final * stands for any ending."""
        named = iris.article_named(given.strip())
        name = titles.typed(named[1] if named else given)
        stem = name.removesuffix("*")
        stems = [part for part in (stem, stem.partition(":")[2].lstrip()) if part]
        return cls(given, tuple({*stems, *map(titles.capitalised, stems)}), stem != name)

    def is_among(self, categories: Strings) -> bool:
        """Whether it is among a wiki's sorted categories."""
        rows = (categories.starting_with(name) for name in self.names)
        return any(self.matches(categories[found[0]]) for found in rows if found)

    def matches(self, category: str) -> bool:
        return category.startswith(self.names) if self.is_prefix else category in self.names

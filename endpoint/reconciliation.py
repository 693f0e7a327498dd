"""Matching a table's cell to articles. A cell is scored by itself, with the other cells of its row as context."""

import heapq
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from xlexica.lexica_store.index.blocked import bans
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text import tokens
from xlexica.lexica_store.text.spotting import find_keys

# Odds, set by judgement: how much likelier a candidate is if it is linked with what another cell names.
CONTEXT_ODDS = 20
SURE = 0.9
MOST_WEIGHED = 30
LEAST_SIMILARITY, MOST_COMPARED, LONGEST_MISSPELLING, LONGEST_NAME = 80, 2000, 100, 1000


class Match(NamedTuple):
    article: int
    share: float
    sure: bool


class Reconciler:
    def __init__(self, index: Index, lang: str) -> None:
        self.index, self.lang, self.lexicon = index, lang, index[lang]

    def match(self, name: str, categories: Sequence[str] = (), context: Sequence[str] = ()) -> list[Match]:
        """Best first. A misspelt name, or one with no sense in the categories, gets candidates but no sure one."""
        if (article := self.identified(name)) is not None:
            return [Match(article, 1.0, self.is_in(article, categories))]
        weights, similarity, nearest = self.senses(name), 1.0, name
        if not weights:
            nearest, similarity = self.nearest_key(name)
            weights = self.senses(nearest)
        entity = self.lexicon.articles.entity
        for ban in bans(self.index, self.lang, [name, nearest]):
            weights = {article: weight for article, weight in weights.items() if not ban.forbids(entity[article])}
        fitting = {article: weight for article, weight in weights.items() if self.is_in(article, categories)}
        weights = fitting or weights
        likeliest = heapq.nlargest(MOST_WEIGHED, weights, key=weights.__getitem__)
        for cell in context if len(weights) > 1 else ():
            named = list(self.senses(cell)) if (exact := self.identified(cell)) is None else [exact]
            for article in likeliest:
                weights[article] *= CONTEXT_ODDS if self.is_linked(article, named) else 1
        total, trusted = sum(weights.values()), similarity == 1 and bool(fitting)
        return [
            Match(article, similarity * weight / total, trusted and weight / total >= SURE)
            for article, weight in sorted(weights.items(), key=lambda pair: -pair[1])
        ]

    def identified(self, name: str) -> int | None:
        """The article that an IRI names, or an id that cannot be taken for a name, such as `Jaguar_Cars`."""
        for iri in (name.strip(), re.split("[?#]", name.strip())[0]) if "://" in name else ():
            if (entity := self.index.entity(iri)) is not None:
                return self.index.members(entity).get(self.lang)
        return self.by_id(name) if iris.unescape(name) != name else None

    def by_id(self, identifier: str) -> int | None:
        if self.index.own and (entity := self.index.entities.iri.find(identifier)) is not None:
            return self.index.members(entity).get(self.lang)
        return self.lexicon.article(iris.unescape(identifier))

    def id_of(self, article: int) -> str:
        """Its title as in an IRI, or the whole IRI of one of the user's own entities."""
        own, entity = self.index.own, self.lexicon.articles.entity[article]
        is_own = own and own.entities[entity]
        return self.index.entities.iri[entity] if is_own else iris.escape(self.lexicon.articles.title[article])

    def senses(self, name: str) -> dict[int, float]:
        """Links from the name to each article, plus one. The article of that title gets as much again as all."""
        weights: dict[int, float] = {}
        keys, forms, senses = self.lexicon.keys, self.lexicon.forms, self.lexicon.senses
        if len(name) <= LONGEST_NAME and (key := find_keys(keys.table, [name])[0]) >= 0:
            rows = slice(*forms.senses[keys.forms[key : key + 2]])
            for article, links in zip(senses.article[rows].tolist(), senses.links[rows].tolist(), strict=True):
                weights[article] = weights.get(article, 1) + links
        if (titled := self.lexicon.article(name.strip())) is not None:
            weights[titled] = weights.get(titled, 1) + sum(weights.values())
        return weights

    def nearest_key(self, name: str) -> tuple[str, float]:
        """The most similar key among those that start alike, and its similarity."""
        wanted, keys = tokens.key(name[:LONGEST_MISSPELLING]), self.lexicon.keys.text
        starts = (keys.starting_with(wanted[:length]) for length in range(1, len(wanted) + 1))
        rows = next((rows for rows in starts if len(rows) <= MOST_COMPARED), range(0))
        best = process.extractOne(
            wanted, keys.between(rows.start, rows.stop), scorer=fuzz.ratio, score_cutoff=LEAST_SIMILARITY
        )
        return (best[0], min(best[1] / 100, 0.99)) if best else ("", 0.0)

    def is_in(self, article: int, categories: Sequence[str]) -> bool:
        own = (self.lexicon.categories[row] for row in self.lexicon.articles.categories.row(article).tolist())
        return not categories or any(category in categories for category in own)

    def is_linked(self, article: int, others: list[int]) -> bool:
        entity_of, links = self.lexicon.articles.entity, self.index.entities
        wanted, entity = entity_of[np.array(others, int)], entity_of[article]
        rows = (links.outlinks.row(entity), links.inlinks.row(entity))
        return any((row.searchsorted(wanted) < row.searchsorted(wanted, "right")).any() for row in rows)

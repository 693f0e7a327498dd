"""Matching a table's cell to entities: the matcher's odds, moved by the wanted type, by years and by its row.

An id is a title with underscores. For an entity that the language's wiki lacks it is `LANG:Title`, as in wikitext,
and for one of the user's own it is its IRI.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xlexica.annotator.matching.context import coherence, context_of
from xlexica.annotator.matching.matcher import EXHAUSTIVE, LEAST_PROBABILITY, QUICK, Matcher, Offers, ranked
from xlexica.annotator.matching.search import YEAR, without_dates
from xlexica.lexica_store.index.types import local_name
from xlexica.lexica_store.rdf import iris

SURE = 0.9
# Set by judgement: odds for a candidate that agrees with a given type or year, says nothing of it, or contradicts it.
AGREES, SILENT, CONTRADICTS = 3.0, 0.3, 0.02
CONTEXT_WEIGHT, CONTEXT_ENTITIES = 3.0, 50
LEAST_LOGIT = -8  # nothing in a row lifts a candidate from below this
LONGEST_NAME = 1000


class Verdict(NamedTuple):
    entity: int
    probability: float
    sure: bool


class Reconciler:
    def __init__(self, matcher: Matcher, lang: str) -> None:
        self.matcher, self.index, self.lang = matcher, matcher.index, lang
        self.lexicon = self.index.lexicons.get(lang)

    def match(self, name: str, types: Sequence[str] = (), context: Sequence[str] = ()) -> list[Verdict]:
        """Best first. A match is sure if it is likely, spelt right, of a wanted type, and contradicts no year."""
        if (entity := self.identified(name)) is not None:
            return [Verdict(entity, 1.0, not types or self._type_odds(entity, types) == AGREES)]
        name = name[:LONGEST_NAME].strip()
        bare = name if self.by_id(name) is not None else without_dates(name)
        offers = self.matcher.offers_for([bare], self.lang, EXHAUSTIVE)
        offers = offers.where(offers.logit > LEAST_LOGIT)
        plausible = set(offers.entity[offers.probabilities >= LEAST_PROBABILITY].tolist())

        entities, own_years = offers.entity.tolist(), {*YEAR.findall(name[len(bare) :])}
        row_years = {year for cell in context if not re.search(r"[^\W\dTZ]", cell) for year in YEAR.findall(cell)}
        by_type = {entity: self._type_odds(entity, types) if types else 1 for entity in entities}
        by_year = {entity: self._year_odds(entity, own_years, row_years) for entity in entities}
        offers.logit[:] += np.log([by_type[entity] * by_year[entity] for entity in entities])
        if context:
            offers.logit[:] += CONTEXT_WEIGHT * self._coherence(offers, context)

        (matches,) = ranked(offers, 1, least=0)
        if matches and by_type[matches[0].entity] == AGREES:
            matches = [match for match in matches if by_type[match.entity] == AGREES]
        return [
            Verdict(entity, chance, is_exact and chance >= SURE and min(by_type[entity], by_year[entity]) >= 1)
            for entity, chance, is_exact in matches
            if entity in plausible or chance >= LEAST_PROBABILITY
        ]

    def identified(self, name: str) -> int | None:
        """The entity that an IRI names, or an id that cannot be taken for a name, such as `Jaguar_Cars`."""
        for iri in (name.strip(), re.split("[?#]", name.strip())[0]) if "://" in name else ():
            if (entity := self.index.entity(iri)) is not None:
                return entity
        is_id = iris.unescape(name) != name or name.partition(":")[0] in self.index.lexicons
        return self.by_id(name) if is_id else None

    def by_id(self, identifier: str) -> int | None:
        if self.index.own and (entity := self.index.entities.iri.find(identifier)) is not None:
            return entity
        for lang, title in ((self.lang, identifier), identifier.partition(":")[::2]):
            lexicon = self.index.lexicons.get(lang)
            if lexicon and (article := lexicon.article(iris.unescape(title))) is not None:
                return int(lexicon.articles.entity[article])
        return None

    def id_of(self, entity: int) -> str:
        if self.index.own and self.index.own.entities[entity]:
            return self.index.entities.iri[entity]
        lang, article = self.article_of(entity)
        return f"{lang}:" * (lang != self.lang) + iris.escape(self.index[lang].articles.title[article])

    def article_of(self, entity: int) -> tuple[str, int]:
        members = self.index.members(entity)
        return next((lang, members[lang]) for lang in (self.lang, "en", *members) if lang in members)

    def categories(self, lang: str, article: int) -> list[str]:
        lexicon = self.index[lang]
        return [lexicon.categories[row] for row in lexicon.articles.categories.row(article).tolist()]

    def _type_odds(self, entity: int, wanted: Sequence[str]) -> float:
        """A category serves as a type too."""
        own = {name.lower() for name in self.index.types[entity]}
        categories = {name for member in self.index.members(entity).items() for name in self.categories(*member)}
        if any(local_name(name).lower() in own or name in categories for name in wanted):
            return AGREES
        return CONTRADICTS if own else SILENT

    def _year_odds(self, entity: int, of_name: set[str], of_row: set[str]) -> float:
        """All years after a name must be the article's, and one of the row's. A place has no years of its own."""
        if not of_name and (not of_row or "Place" in self.index.types[entity]):
            return 1
        told = set[str]()
        for lang, article in self.index.members(entity).items():
            articles = self.index[lang].articles
            texts = articles.title[article], articles.abstract[article], *self.categories(lang, article)
            told.update(YEAR.findall(" ".join(texts)))
        if not told:
            return 1
        return AGREES if (of_name <= told or told < of_name if of_name else of_row & told) else CONTRADICTS

    def _coherence(self, offers: Offers, cells: Sequence[str]) -> np.ndarray:
        named = self.matcher.offers_for(cells, self.lang, QUICK)
        given = np.array([entity for entity in map(self.identified, cells) if entity is not None], np.int64)
        weights = np.append(named.probabilities, np.ones(len(given)))
        context = context_of(np.append(named.entity, given), weights, 0.0, CONTEXT_ENTITIES)
        return coherence(self.index.entities.inlinks, self.index.entities.outlinks, context, offers.entity)

"""Which links may stand together. owl:sameAs is transitive, so each is judged by all that it would join."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from xlexica.crosslinker.review.decisions import Decision
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.index.predicted import Counterparts, PredictedLink

ABSENT = "a language is not in the build"
MISSING = "an article is gone or renamed"
KNOWN = "editors have made the link"
EDITORS = "an editor's link says otherwise"
REJECTED = "you rejected the pair"
RIVAL = "an accepted or surer link says otherwise"


@dataclass
class Group:
    """Entities that links have joined, and the title that editors give them in each language that counts."""

    entities: set[int]
    titles: set[tuple[str, str]]

    def clashes(self, other: "Group") -> bool:
        return any(lang == code and own != title for lang, own in self.titles for code, title in other.titles)


class Joins:
    """Offer it first the links that should win."""

    def __init__(self, index: Index, rejected: Iterable[Decision]) -> None:
        self.index = index
        self.groups: dict[int, Group] = {}
        self.apart: dict[int, set[int]] = defaultdict(set)
        for a, b in filter(None, map(self._entities, rejected)):
            self.apart[a].add(b)
            self.apart[b].add(a)

    def add(self, link: PredictedLink) -> str | None:
        """Join two articles, or say why not."""
        if not (ends := self._entities(link)):
            return MISSING if link.languages <= self.index.lexicons.keys() else ABSENT
        a, b = ends
        iris = self.index.entities.iri
        if a == b or any(iri == iris[y] for x, y in ((a, b), (b, a)) for _, iri in self.index.same_as(x)):
            return KNOWN
        alone = self._alone(a), self._alone(b)
        if alone[0].clashes(alone[1]):
            return EDITORS
        one, other = self.groups.get(a, alone[0]), self.groups.get(b, alone[1])
        if one is other:
            return None
        if any(self.apart.get(entity, set()) & other.entities for entity in one.entities):
            return REJECTED
        if one.clashes(other):
            return RIVAL
        joined = Group(one.entities | other.entities, one.titles | other.titles)
        self.groups.update(dict.fromkeys(joined.entities, joined))
        return None

    def counterparts(self) -> Counterparts:
        """For each article, the articles that the links give its entity."""
        found: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        members = {entity: self.index.members(entity) for entity in self.groups}
        for entity, group in self.groups.items():
            for lang, article in members[entity].items():
                for other in group.entities - {entity}:
                    for other_lang, counterpart in members[other].items():
                        found[lang, other_lang][article] = counterpart
        return found

    def _entities(self, pair: Decision | PredictedLink) -> list[int] | None:
        entities = []
        for lang, title in ((pair.left_lang, pair.left), (pair.right_lang, pair.right)):
            lexicon = self.index.lexicons.get(lang)
            if lexicon is None or (entity := lexicon.entity(title)) is None:
                return None
            entities.append(entity)
        return entities

    def _alone(self, entity: int) -> Group:
        # Links to other editions cannot be checked for redirects, so they prove no difference. English ones do
        # count, because they name the entities.
        titles = set()
        for lang, article in self.index.members(entity).items():
            titles.add((lang, self.index[lang].articles.title[article]))
            links = self.index.language_links(lang, article).items()
            titles.update(link for link in links if link[0] == "en" or link[0] in self.index.lexicons)
        return Group({entity}, titles)

"""From a linking, which numbers entities, to a reply, which names, filters and weighs them."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from xlexica.annotator.categories import Category
from xlexica.annotator.mentions import Linking, Mention
from xlexica.annotator.request import Annotation, Candidate, Edge, Entity, Relevance, Reply, Request
from xlexica.lexica_store.index.index import Grounding
from xlexica.lexica_store.index.types import COARSE, NAMED
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError

SHOWN_CANDIDATES = 10
GRAPH_ENTITIES = 30
GRAPH_CANDIDATES = 3
GUESSES = ((), *((name,) for name in COARSE))  # by a mention's `type`


class WikiView(Protocol):
    """The wiki of a request's language, in a build or behind an endpoint, named as the request wants."""

    lang: str
    output_lang: str
    build: str

    @property
    def method(self) -> str: ...

    @property
    def threshold(self) -> float:
        """The confidence that the request's method needs by default."""

    def link(self, text: str) -> Linking: ...

    def ground(self, entity: int) -> Grounding: ...

    def entity(self, entity: int) -> str:
        """Its own IRI."""

    def titles(self, entity: int) -> dict[str, str]:
        """Its title in every edition that has one."""

    def languages(self, entity: int) -> Collection[str]:
        """The editions of `titles`."""

    def aliases(self, entity: int) -> Collection[str]:
        """Its IRIs outside DBpedia and Wikipedia."""

    def abstract(self, entity: int) -> tuple[str, str]:
        """The text and its language."""

    def types(self, entity: int) -> Sequence[str]: ...

    def types_named(self, written: Sequence[str]) -> frozenset[str]:
        """The classes that a user means. Raises LexicaError for one that no entity can have."""

    def unknown_titles(self, titles: Collection[str]) -> Collection[str]:
        """Those that no entity has in the input or output language."""

    def has_category(self, category: Category) -> bool: ...

    def categories(self, entity: int) -> Collection[str]:
        """The categories of its articles in all loaded wikis, and those above them to the request's depth."""


def reply(view: WikiView, request: Request, text: str) -> Reply:
    linking = view.link(text) if text else Linking([])
    mentions = _filtered(view, request, linking.mentions)
    names: dict[int | None, tuple[str | None, str, str | None, bool, Sequence[str]]]
    names = {None: (None, view.lang, None, False, ())}
    annotations = []
    for mention in mentions:
        if (name := names.get(mention.article)) is None:
            name = names[mention.article] = *view.ground(mention.article), view.types(mention.article)  # type: ignore[arg-type]
        start, end = mention.start, mention.end
        title, lang, iri, predicted, types = name
        scores, classes = (
            (_rounded(mention.confidence), _rounded(mention.salience)),
            [*(types or GUESSES[mention.type])],
        )
        annotations.append(Annotation(start, end, text[start:end], title, lang, iri, *scores, classes, predicted))
    answer = Reply(request.id, view.lang, view.output_lang, view.build, annotations)
    if request.weights or request.explain:
        weights = _weights(mentions)
        answer.entities = _entities(view, mentions, weights)
    if request.explain:
        for annotation, mention in zip(annotations, mentions, strict=True):
            annotation.candidates = _candidates(view, mention)
        answer.graph = _graph(view.ground, linking, set(list(weights)[:GRAPH_ENTITIES]))
        answer.default_min_confidence = view.threshold
    return answer


def relevance(weight: float) -> Relevance:
    """X-LiSA's three categories; the paper gives no bounds."""
    return "high" if weight >= 2 / 3 else "medium" if weight >= 1 / 3 else "low"


def _rounded(value: float) -> float:
    """To four places, in a fifth of the time of `round(value, 4)`."""
    return round(value * 1e4) / 1e4


def _filtered(view: WikiView, request: Request, mentions: list[Mention]) -> list[Mention]:
    """Filters apply after linking: a mention of something else is left out, not bent to an entity of the list."""
    kept = mentions
    if request.mentions == "names" and request.spans is None and view.method != "learned":
        kept = _of_types(view, kept, NAMED)  # these methods have no tagger
    if request.only_types is not None:
        kept = _of_types(view, kept, view.types_named(request.only_types))
    if request.only_categories is not None or request.only_entities is not None:
        entities = {mention.article for mention in kept if mention.article is not None}
        if request.only_categories is not None:
            entities = _in_categories(view, entities, request.only_categories)
        if request.only_entities is not None:
            entities = _listed(view, entities, request.only_entities)
        kept = [mention for mention in kept if mention.article in entities]
    if request.spans is None or kept is mentions:
        return kept
    starts = {mention.start for mention in kept}
    return [m if m.start in starts else Mention(m.start, m.end, None, 0.0, m.candidates) for m in mentions]


def _types(view: WikiView, mention: Mention) -> Sequence[str]:
    return (mention.article is not None and view.types(mention.article)) or GUESSES[mention.type]


def _of_types(view: WikiView, mentions: list[Mention], wanted: frozenset[str]) -> list[Mention]:
    return [mention for mention in mentions if not wanted.isdisjoint(_types(view, mention))]


def _listed(view: WikiView, entities: set[int], given: Sequence[str]) -> set[int]:
    """A list of IRIs often comes from a larger knowledge base, so only an unknown title is a mistake."""
    wanted, names = {_comparable(name): name for name in given}, {entity: _names(view, entity) for entity in entities}
    met = {name for own in names.values() for name in own}
    titles = [
        _title(wanted[name]) for name in wanted if isinstance(name, str) and "://" not in name and name not in met
    ]
    if titles and (unknown := view.unknown_titles(titles)):
        languages = " or ".join(dict.fromkeys((view.lang, view.output_lang)))
        raise LexicaError(
            f"no entity has the title {min(unknown)!r:.200} in {languages}; `xlexica lookup` finds titles"
        )
    return {entity for entity, own in names.items() if not wanted.keys().isdisjoint(own)}


def _in_categories(view: WikiView, entities: set[int], given: Sequence[str]) -> set[int]:
    categories = [Category.named(name) for name in dict.fromkeys(given)]
    for category in categories:
        if not view.has_category(category):
            raise LexicaError(f"no loaded wiki has an article in the category {category.given!r:.200}")
    names = {name for category in categories for name in category.names if not category.is_prefix}
    prefixes = tuple(name for category in categories for name in category.names if category.is_prefix)
    return {
        entity
        for entity in entities
        if any(name in names or name.startswith(prefixes) for name in view.categories(entity))
    }


def _comparable(name: str) -> str | tuple[str, str]:
    name = unicodedata.normalize("NFC", name.strip())
    return iris.article_named(name) or (name if "://" in name else _title(name).casefold())


def _title(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).replace("_", " ")


def _names(view: WikiView, entity: int) -> list[str | tuple[str, str]]:
    titles, shown = view.titles(entity), view.ground(entity)
    titles[shown.lang] = shown.title
    plain = titles.get(view.lang, shown.title).casefold(), shown.title.casefold()
    return [*plain, *titles.items(), shown.iri, view.entity(entity), *view.aliases(entity)]


def _weights(mentions: list[Mention]) -> dict[int, float]:
    """Weightiest first; of equals, the one mentioned first."""
    sums: dict[int, float] = defaultdict(float)
    for mention in mentions:
        if mention.article is not None:
            sums[mention.article] += mention.confidence
    largest = max(sums.values(), default=0) or 1
    weights = {entity: _rounded(total / largest) for entity, total in sums.items()}
    return dict(sorted(weights.items(), key=lambda item: -item[1]))


def _entities(view: WikiView, mentions: list[Mention], weights: dict[int, float]) -> list[Entity]:
    counts, entities = Counter(mention.article for mention in mentions), []
    types = {mention.article: _types(view, mention) for mention in mentions}
    for entity, weight in weights.items():
        title, lang, iri, _ = view.ground(entity)
        languages = sorted({*view.languages(entity), lang})
        names = title, lang, iri, view.entity(entity), [*types[entity]]
        entities.append(Entity(*names, weight, relevance(weight), counts[entity], languages, *view.abstract(entity)))
    return entities


def _candidates(view: WikiView, mention: Mention) -> list[Candidate]:
    return [
        Candidate(
            *view.ground(candidate.article)[:3],
            view.entity(candidate.article),
            _rounded(candidate.score),
            {name: _rounded(value) for name, value in candidate.parts.items()},
        )
        for candidate in mention.candidates[:SHOWN_CANDIDATES]
    ]


def _graph(ground: Callable[[int], Grounding], linking: Linking, weightiest: set[int]) -> list[Edge]:
    rivals = (m.candidates[:GRAPH_CANDIDATES] for m in linking.mentions if m.article in weightiest)
    nodes = weightiest | {candidate.article for candidates in rivals for candidate in candidates}
    edges = []
    for edge in linking.edges:
        if edge.left in nodes and edge.right in nodes:
            source, target = sorted((ground(edge.left).iri, ground(edge.right).iri))
            edges.append(Edge(source, target, _rounded(edge.relatedness)))
    return sorted(edges, key=lambda edge: (-edge.relatedness, edge.source, edge.target))

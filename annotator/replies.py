"""From a linking, which numbers entities, to a reply, which names, filters and weighs them."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from xlexica.annotator.categories import Category
from xlexica.annotator.mentions import Linking, Mention
from xlexica.annotator.request import Annotation, Candidate, Edge, Entity, Relevance, Reply, Request
from xlexica.lexica_store.index.index import Grounding
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError

SHOWN_CANDIDATES = 10
GRAPH_ENTITIES = 30
GRAPH_CANDIDATES = 3


class WikiView(Protocol):
    """The wiki of a request's language, in a build or behind an endpoint, named as the request wants."""

    lang: str
    output_lang: str
    build: str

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
        confidence = _rounded(mention.confidence)
        annotations.append(Annotation(start, end, text[start:end], title, lang, iri, confidence, [*types], predicted))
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
    if request.only_entities is None and request.only_types is None and request.only_categories is None:
        return mentions
    kept = {mention.article for mention in mentions if mention.article is not None}
    if request.only_categories is not None:
        kept = _in_categories(view, kept, request.only_categories)
    if request.only_types is not None:
        types = view.types_named(request.only_types)
        kept = {entity for entity in kept if not types.isdisjoint(view.types(entity))}
    if request.only_entities is not None:
        wanted = {_comparable(name) for name in request.only_entities}
        kept = {entity for entity in kept if not wanted.isdisjoint(_names(view, entity))}
    if request.spans is None:
        return [mention for mention in mentions if mention.article in kept]
    return [m if m.article in kept else Mention(m.start, m.end, None, 0.0, m.candidates) for m in mentions]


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
    return iris.article_named(name) or (name if "://" in name else name.replace("_", " ").casefold())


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
    for entity, weight in weights.items():
        title, lang, iri, _ = view.ground(entity)
        languages = sorted({*view.languages(entity), lang})
        names = title, lang, iri, view.entity(entity), [*view.types(entity)]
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

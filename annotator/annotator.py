"""The annotator of a local build."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import product
from typing import TYPE_CHECKING

from xlexica.annotator.categories import Category
from xlexica.annotator.documents import DocumentAnnotator
from xlexica.annotator.mentions import Linking, RelatedPair, Spans
from xlexica.annotator.request import MAX_BYTES, METHODS, Request
from xlexica.annotator.titles import unknown_titles
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index import types
from xlexica.lexica_store.index.index import UNKNOWN_LANGUAGE, Grounding
from xlexica.runtime.errors import LexicaError

if TYPE_CHECKING:
    from xlexica.annotator.linker import Linker
    from xlexica.annotator.text.languages import Run

REMEMBERED_NAMES, REMEMBERED_LISTS = 1 << 16, 4


class Annotator(DocumentAnnotator):
    def __init__(self, build: Build, max_bytes: int = MAX_BYTES, allow_hosts: Collection[str] = ()) -> None:
        super().__init__(max_bytes, allow_hosts)
        self.build, self.index, self.languages = build, build.index, build.languages
        self.linked_languages = build.manifest.output_languages
        self.name = lru_cache(REMEMBERED_NAMES)(self.index.name)
        self.unknown_titles = lru_cache(REMEMBERED_LISTS)(partial(unknown_titles, self.index))

    @cached_property
    def linker(self) -> "Linker":
        from xlexica.annotator.linker import Linker

        return Linker(self.build)

    def view(self, request: Request, lang: str, runs: Sequence["Run"] = ()) -> "LocalView":
        lang = lang if lang in self.languages else self.index.text_language(lang)
        if request.lang and lang not in self.languages and request.method in ("xlisa", "prior"):
            raise LexicaError(f"the method {request.method} needs the wiki of {lang}, which is not loaded; use learned")
        return LocalView(self, request, lang, runs)

    def samples(self) -> Mapping[str, str]:
        from xlexica.annotator.text.languages import sample

        articles = {lang: lexicon.articles for lang, lexicon in self.index.lexicons.items()}
        return {lang: sample(own.abstract) or sample(own.title) for lang, own in articles.items()}

    def warm(self) -> None:
        """Load now what the first requests would wait for."""
        for lang in self.languages:
            articles = self.index[lang].articles
            text = " ".join(articles.title[article] for article in range(min(len(articles.title), 20)))
            for method, spans in product(METHODS, (None, [(0, 1), (1, len(text) + 1)])):
                self.annotate(Request(text=f"{text}.", lang=lang, method=method, spans=spans, explain=True))
        self.detect("")
        self.annotate(Request(text=text, lang=UNKNOWN_LANGUAGE))


class LocalView:
    def __init__(self, annotator: Annotator, request: Request, lang: str, runs: Sequence["Run"]) -> None:
        self.runs = runs
        self.annotator, self.index, self.request = annotator, annotator.index, request
        self.lang, self.build, self.method = lang, annotator.build.manifest.id, request.method or "learned"
        self.output_lang = self.index.output_language(request.output_lang, lang) if request.output_lang else lang
        self.kb = self.index.knowledge_base(request.kb)

    @property
    def threshold(self) -> float:
        return self.annotator.linker.threshold(self.lang, self.method)

    def link(self, text: str) -> Linking:
        spans = self.request.spans
        if len(self.runs) < 2:
            return self._link(text, self.lang, spans)
        mentions, edges, start, taken = [], list[RelatedPair](), 0, 0
        for _, end, lang in self.runs:
            own = None
            if spans is not None:
                given = spans[taken : bisect_left(spans, end, taken, key=lambda span: span[0])]
                own, taken = [(first - start, after - start) for first, after in given], taken + len(given)
                end = max(end, given[-1][1] if given else start)  # a span may reach into the next run
            part = self._link(text[start:end], lang, own)
            for mention in part.mentions:
                mention.start, mention.end = mention.start + start, mention.end + start
            mentions += part.mentions
            edges += part.edges
            start = end
        return Linking(mentions, list(dict.fromkeys(edges)))

    def _link(self, text: str, lang: str, spans: Spans | None) -> Linking:
        request = self.request
        options = request.min_confidence, request.explain
        return self.annotator.linker.link(text, lang, self.method, spans, *options, mentions=request.mentions)

    def ground(self, entity: int) -> Grounding:
        return self.annotator.name(entity, self.lang, self.output_lang, self.kb)

    def entity(self, entity: int) -> str:
        return self.index.entities.iri[entity]

    def titles(self, entity: int) -> dict[str, str]:
        return self.index.titles(entity)

    def languages(self, entity: int) -> Collection[str]:
        members, linked = self.index.members(entity), set[int]()
        for lang, member in members.items():
            links = self.index[lang].articles.language_links
            linked.update(links.lang[links.offsets[member] : links.offsets[member + 1]].tolist())
        return (
            set(map(self.index.manifest.output_languages.__getitem__, linked))
            .difference(self.index.lexicons)
            .union(members)
        )

    def aliases(self, entity: int) -> Collection[str]:
        return [iri for _, iri in self.index.same_as(entity)]

    def abstract(self, entity: int) -> tuple[str, str]:
        return self.index.abstract(entity, self.output_lang, self.lang)

    def types(self, entity: int) -> Sequence[str]:
        return self.index.types[entity]

    def types_named(self, written: Sequence[str]) -> frozenset[str]:
        return types.named(written, self.index.types.names)

    def unknown_titles(self, titles: Collection[str]) -> Collection[str]:
        return self.annotator.unknown_titles(frozenset(titles), self.output_lang)

    def has_category(self, category: Category) -> bool:
        return any(category.is_among(lexicon.categories) for lexicon in self.index.lexicons.values())

    def categories(self, entity: int) -> Collection[str]:
        names: list[str] = []
        for lang, member in self.index.members(entity).items():
            lexicon = self.index[lang]
            found = level = set(lexicon.articles.categories.row(member).tolist())
            for _ in range(self.request.category_depth):
                level = {parent for child in level for parent in lexicon.category_parents.row(child).tolist()} - found
                found = found | level
            names += map(lexicon.categories.__getitem__, found)
        return names

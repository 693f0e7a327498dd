"""Annotating with no local build: the look-ups of `annotator.xlisa.method` as batched queries to a SPARQL endpoint."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from pyoxigraph import Literal, NamedNode

from xlexica.annotator.categories import Category
from xlexica.annotator.documents import DocumentAnnotator
from xlexica.annotator.mentions import Linking, Spans, select
from xlexica.annotator.remote.client import Endpoint, Row
from xlexica.annotator.request import MAX_BYTES, Request, Unreachable
from xlexica.annotator.text.edits import link_edited
from xlexica.annotator.text.languages import Run
from xlexica.annotator.text.typography import tidy
from xlexica.annotator.text.word_borders import whole_words
from xlexica.annotator.xlisa import method as xlisa
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.annotator.xlisa.source import FormCounts, Mentions, SpottedForms
from xlexica.lexica_store.index import types
from xlexica.lexica_store.index.index import UNKNOWN_LANGUAGE, Grounding
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.lexica_store.text.tokens import CHARACTERS, PARAGRAPH, TOUCHING, code_points, key_opening, keys, tokenize
from xlexica.runtime.errors import LexicaError

SETTINGS = XlisaSettings(alpha=1.0)
SAMPLE_ABSTRACTS = 300
GRAMS_AT_ONCE = 200_000
LINKS_AT_ONCE = 9000  # under the 10,000 rows at which public endpoints tend to stop

WIKIS = """SELECT * {
  ?lexica a xl:Lexica ; xl:build ?build ; xl:entityCount ?entities ; xl:hasPageLinks ?pageLinks ; xl:wiki ?wiki .
  ?wiki xl:edition ?lang ; xl:pageUrl ?wikipedia ; xl:resourcePrefix ?dbpedia ; xl:longestKey ?longest .
} ORDER BY ?lang"""
SENSES = """
  ?form xl:key ?key ; xl:linkDocCount ?linkDocs ; xl:textDocCount ?textDocs ; ontolex:sense ?sense .
  ?sense ontolex:reference ?entity ; xl:linkCount ?links .
  OPTIONAL { ?form xl:keyLinkDocCount ?keyLinkDocs }
  OPTIONAL { ?form xl:keyTextDocCount ?keyTextDocs }
  OPTIONAL { ?entity xl:inLinkCount ?inLinks }"""
OPENINGS = "FILTER EXISTS { ?form xl:keyOpening ?opening }"
LABELS = "?entity rdfs:label ?value BIND(LANG(?value) AS ?tag)"
ABSTRACTS = "?entity dbo:abstract ?value BIND(LANG(?value) AS ?tag)"
TYPES = "?entity a ?value"
ALIASES = "?entity owl:sameAs ?value"
CATEGORIES = "?entity dct:subject{} ?category . ?category rdfs:label ?value"
ENTITIES_AT_ONCE = 40  # each may have 300 labels


class KeyCounts(NamedTuple):
    """Of one key, summed over its spellings. A sense is an article and its links; the most linked comes first."""

    link_docs: int
    text_docs: int
    senses: list[tuple[int, int]]


class RemoteAnnotator(DocumentAnnotator):
    def __init__(self, url: str, max_bytes: int = MAX_BYTES, allow_hosts: Collection[str] = ()) -> None:
        super().__init__(max_bytes, allow_hosts)
        self.endpoint = Endpoint(url)
        rows = self.endpoint.select(WIKIS)
        if not rows:
            raise LexicaError(f"{url} holds no lexica; load all of a build's dumps into its default graph")
        if len({row["build"] for row in rows}) > 1:
            raise LexicaError(f"{url} holds the dumps of several builds, whose counts would mix; load only one")
        self.wikis = {row["lang"]: row for row in rows}
        self.languages = list(self.wikis)
        linked = self.endpoint.select("SELECT ?lang { ?lexica xl:linkedEdition ?lang } ORDER BY ?lang")
        self.output_languages = list(dict.fromkeys([*self.languages, *(row["lang"] for row in linked)]))
        self.editions = {iris.language_tag(lang): lang for lang in reversed(self.output_languages)}

    def view(self, request: Request, lang: str, runs: Sequence[Run] = ()) -> "RemoteView":
        return RemoteView(
            self, request, self.language(lang, [*self.languages, UNKNOWN_LANGUAGE] if runs else self.languages)
        )

    def language(self, code: str, known: list[str]) -> str:
        if lang := iris.edition_among(code, known):
            return lang
        raise LexicaError(f"language {code!r} is not at {self.endpoint.url}, which has: {', '.join(known)}")

    def samples(self) -> Mapping[str, str]:
        samples = {}
        for lang in self.languages:
            # A store may give its shortest texts first, and those are dates and stubs.
            wanted = f"LANG(?text) = {Literal(iris.language_tag(lang))} && STRLEN(?text) > 40"
            query = f"SELECT ?text {{ ?entity dbo:abstract ?text FILTER({wanted}) }} LIMIT {SAMPLE_ABSTRACTS}"
            samples[lang] = " ".join(row["text"] for row in self.endpoint.select(query))
        return samples


class EndpointSource:
    """A `WikiSource` for one text. Entities are numbered as they are met."""

    def __init__(self, endpoint: Endpoint, wiki: Row) -> None:
        self.endpoint, self.lang, self.size = endpoint, wiki["lang"], int(wiki["entities"])
        self.longest, self.base = int(wiki["longest"]), wiki["wiki"].removesuffix(iris.wiki(self.lang, base=""))
        self.numbers: dict[str, int] = {}
        self.entities: dict[int, str] = {}  # only those that are a sense, and so have a title
        self.titles: dict[int, str] = {}
        self._link_counts: dict[int, int] = {}
        self._sources: dict[int, np.ndarray] = {}

    def spots(self, text: str, spans: Spans | None) -> SpottedForms:
        ranges, spots = iter(self._grams(text) if spans is None else spans), []
        rows, counts = dict[str, int](), [KeyCounts(0, 0, [])]
        while some := list(islice(ranges, GRAMS_AT_ONCE)):
            spelt = keys([text[start:end] for start, end in some])
            for key, known in self._senses(set(spelt).difference(rows)).items():
                rows[key] = len(counts)
                counts.append(known)
            spots += [(*span, rows.get(key, 0)) for span, key in zip(some, spelt, strict=True) if key in rows or spans]
        link_docs, text_docs, senses = zip(*counts, strict=True)
        offsets, columns = np.cumsum([0, *map(len, senses)]), np.array([*chain(*senses)], np.int64).reshape(-1, 2).T
        starts, ends, found = np.array(sorted(spots) if spans is None else spots, np.int32).reshape(-1, 3).T.copy()
        return SpottedForms(
            starts, ends, found, FormCounts(np.array(link_docs), np.array(text_docs), offsets, *columns)
        )

    def in_links(self, articles: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        batch, rows = list[int](), 0
        for article in articles.tolist():
            if article not in self._sources:
                if rows + self._link_counts[article] > LINKS_AT_ONCE:
                    self._fetch_links(batch)
                    batch, rows = [], 0
                batch.append(article)
                rows += self._link_counts[article]
        self._fetch_links(batch)
        sources = [self._sources[article] for article in articles.tolist()]
        offsets = np.cumsum([0, *map(len, sources)])
        return offsets[:-1], offsets[1:], np.concatenate(sources)

    def similarities(self, text: str, mentions: Mentions) -> np.ndarray:
        """The dumps hold no concept vectors."""
        return np.zeros(len(mentions.articles))

    def _grams(self, text: str) -> Iterator[tuple[int, int]]:
        """Every short n-gram, and the longer ones that open as some key does."""
        tokens = tokenize(CHARACTERS, code_points(text))
        starts, ends, gaps = tokens.start.tolist(), tokens.end.tolist(), tokens.gap.tolist()
        words = keys([text[start:end] for start, end in zip(starts, ends, strict=True)])

        def grams(first: int) -> Iterator[tuple[int, str]]:
            last, key = first, words[first]
            while len(key) <= self.longest:
                yield ends[last], key
                last += 1
                if last == len(starts) or gaps[last] == PARAGRAPH:
                    break
                key += " " * (gaps[last] != TOUCHING) + words[last]

        opened = defaultdict[str, list[int]](list)
        for first, start in enumerate(starts):
            for end, key in grams(first):
                if opening := key_opening(key):
                    opened[opening].append(first)
                    break
                yield start, end
        asked = (Literal(opening, language=iris.language_tag(self.lang)) for opening in opened)
        for row in self.endpoint.select_each("opening", asked, OPENINGS):
            for first in opened[row["opening"]]:
                yield from ((starts[first], end) for end, key in grams(first) if key_opening(key))

    def _senses(self, wanted: set[str]) -> dict[str, KeyCounts]:
        """Those of the keys that the wiki knows."""
        tag, forms = iris.language_tag(self.lang), iris.form(self.lang, "", self.base)
        docs, links = {}, defaultdict[str, Counter[int]](Counter)
        for row in self.endpoint.select_each("key", (Literal(key, language=tag) for key in sorted(wanted)), SENSES):
            if row["form"].startswith(forms):
                article, label = self._number(row["entity"]), iris.unescape(row["form"].removeprefix(forms))
                self.entities[article], self._link_counts[article] = row["entity"], int(row.get("inLinks", 0))
                self.titles[article] = iris.unescape(
                    row["sense"].removeprefix(iris.sense(self.lang, label, "", self.base))
                )
                links[row["key"]][article] += int(row["links"])
                docs[row["key"]] = row.get("keyLinkDocs", row["linkDocs"]), row.get("keyTextDocs", row["textDocs"])
        return {
            key: KeyCounts(
                int(link_docs),
                int(text_docs),
                sorted(links[key].items(), key=lambda sense: (-sense[1], self.titles[sense[0]])),
            )
            for key, (link_docs, text_docs) in docs.items()
        }

    def _fetch_links(self, articles: list[int]) -> None:
        targets = (NamedNode(self.entities[article]) for article in articles if self._link_counts[article])
        sources: dict[int, list[int]] = {article: [] for article in articles}
        for row in self.endpoint.select_each("target", targets, "?source dbo:wikiPageWikiLink ?target"):
            sources[self.numbers[row["target"]]].append(self._number(row["source"]))
        for article, found in sources.items():
            if len(found) != self._link_counts[article]:
                raise Unreachable(
                    f"{self.endpoint.url} gave {len(found)} of the {self._link_counts[article]} links to "
                    f"{self.entities[article]}; load the page links and lift its row limit, or use --method prior"
                )
            self._sources[article] = np.sort(np.array(found, np.int32))

    def _number(self, iri: str) -> int:
        return self.numbers.setdefault(iri, len(self.numbers))


class RemoteView:
    def __init__(self, annotator: RemoteAnnotator, request: Request, lang: str) -> None:
        self.annotator, self.request, self.lang = annotator, request, lang
        wiki = annotator.wikis.get(lang) or annotator.wikis[annotator.languages[0]]
        self.output_lang = (
            annotator.language(request.output_lang, annotator.output_languages) if request.output_lang else lang
        )
        self.build, self.method, self.kb = wiki["build"], request.method or "xlisa", request.kb.strip().lower()
        self.threshold = SETTINGS.threshold(self.method)
        if self.method == "learned":
            raise LexicaError("the method learned needs a local build; with an endpoint, use xlisa or prior")
        if self.method == "xlisa" and wiki["pageLinks"] not in ("true", "1"):
            raise LexicaError(
                f"the method xlisa needs page links, which {annotator.endpoint.url} lacks; "
                "use --method prior, or build with --page-links"
            )
        if self.kb not in ("dbpedia", "wikipedia", "wikidata"):
            raise LexicaError(f"with an endpoint, kb must be dbpedia, wikipedia or wikidata, not {request.kb!r:.60}")
        self.source = EndpointSource(annotator.endpoint, wiki)
        self._shown: list[int] = []
        self._facts: dict[str, dict[int, list[Row]]] = {}

    def link(self, text: str) -> Linking:
        request = self.request
        if self.lang == UNKNOWN_LANGUAGE:
            return Linking(select([], request.spans or (), 0))

        def link(text: str, spans: Spans | None) -> Linking:
            found = xlisa.link(self.source, text, self.method, spans, request.min_confidence, request.explain, SETTINGS)
            return Linking(whole_words(text, found.mentions), found.edges) if spans is None else found

        linking = link_edited([tidy], link, text, request.spans)
        shown = {mention.article for mention in linking.mentions if mention.article is not None}
        self._shown = sorted(shown | {c.article for mention in linking.mentions for c in mention.candidates})
        return linking

    def ground(self, article: int) -> Grounding:
        title = self.titles(article).get(self.output_lang) if self.output_lang != self.lang else None
        lang, title = (self.output_lang, title) if title else (self.lang, self.source.titles[article])
        prefix = (iris.wikipedia_prefix if self.kb == "wikipedia" else iris.dbpedia_prefix)(lang)
        if wiki := self.annotator.wikis.get(lang):
            prefix = wiki["wikipedia" if self.kb == "wikipedia" else "dbpedia"]
        items = [iri for iri in self.aliases(article) if iri.startswith(iris.WIKIDATA)] if self.kb == "wikidata" else []
        is_own = any(row["value"] == expand("xl:OwnEntity") for row in self._about(TYPES, article))
        return Grounding(
            title, lang, min(items, default=self.entity(article) if is_own else iris.titled(prefix, title))
        )

    def entity(self, article: int) -> str:
        return self.source.entities[article]

    def titles(self, article: int) -> dict[str, str]:
        return self._by_language(LABELS, article) | {self.lang: self.source.titles[article]}

    def languages(self, article: int) -> Collection[str]:
        return self.titles(article)

    def aliases(self, article: int) -> Collection[str]:
        return [row["value"] for row in self._about(ALIASES, article)]

    def abstract(self, article: int) -> tuple[str, str]:
        abstracts = self._by_language(ABSTRACTS, article)
        lang = self.output_lang if self.output_lang in abstracts else self.lang
        return abstracts.get(lang, ""), lang

    def types(self, article: int) -> Sequence[str]:
        classes = (row["value"] for row in self._about(TYPES, article))
        return sorted(iri.removeprefix(types.ONTOLOGY) for iri in classes if iri.startswith(types.ONTOLOGY))

    def types_named(self, written: Sequence[str]) -> frozenset[str]:
        finer = (name for name in map(types.local_name, written) if re.fullmatch(types.CLASS, name))
        known = (name for name in finer if self.annotator.endpoint.select(f"SELECT ?e {{ ?e a dbo:{name} }} LIMIT 1"))
        return types.named(written, list(dict.fromkeys((*types.COARSE, *known))))

    def unknown_titles(self, titles: Collection[str]) -> Collection[str]:
        """An endpoint finds a label only as it is spelt, so the usual ways to write it are tried."""
        tags = {iris.language_tag(lang) for lang in (self.lang, self.output_lang)}
        spellings = {spelt for title in titles for spelt in (title, title[:1].upper() + title[1:], title.title())}
        labels = (Literal(spelt, language=tag) for spelt in sorted(spellings) for tag in sorted(tags))
        rows = self.annotator.endpoint.select_each("label", labels, "?entity rdfs:label ?label")
        known = {row["label"].casefold() for row in rows}
        return [title for title in titles if title.casefold() not in known]

    def has_category(self, category: Category) -> bool:
        if category.is_prefix:
            return True  # to know better, the endpoint would have to read every label
        tags = [iris.language_tag(lang) for lang in self.annotator.languages]
        labels = " ".join(str(Literal(name, language=tag)) for name in category.names for tag in tags)
        named = f"VALUES ?name {{ {labels} }} ?category rdfs:label ?name ."
        queries = (
            f"SELECT ?name {{ {named} ?member {link} ?category }} LIMIT 1" for link in ("dct:subject", "skos:broader")
        )
        return any(map(self.annotator.endpoint.select, queries))

    def categories(self, article: int) -> Collection[str]:
        patterns = (CATEGORIES.format("/skos:broader" * depth) for depth in range(self.request.category_depth + 1))
        return [row["value"] for pattern in patterns for row in self._about(pattern, article)]

    def _by_language(self, pattern: str, article: int) -> dict[str, str]:
        editions = self.annotator.editions
        return {editions.get(row["tag"].lower(), row["tag"]): row["value"] for row in self._about(pattern, article)}

    def _about(self, pattern: str, article: int) -> list[Row]:
        """One kind of fact is fetched for all of the reply's entities as soon as one of them needs it."""
        if pattern not in self._facts:
            self._facts[pattern] = defaultdict(list)
            entities = (NamedNode(self.source.entities[shown]) for shown in self._shown)
            for row in self.annotator.endpoint.select_each("entity", entities, pattern, ENTITIES_AT_ONCE):
                self._facts[pattern][self.source.numbers[row["entity"]]].append(row)
        return self._facts[pattern][article]

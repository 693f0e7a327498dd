"""Look-ups in the index, in batches: surface forms to their senses, and entities to their surface forms."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

import msgspec
import numpy as np
from msgspec import Meta

from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.rdf.iris import titled
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text import tokens
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.runtime.arrays import Array

COMPLETIONS = 10
NEIGHBOURS = 30
SOURCES = [tuple(str(flag.name).lower() for flag in Source(bits)) for bits in range(2 ** len(Source))]

Match = Literal["spelling", "key"]
Types = Annotated[tuple[str, ...], Meta(description="Classes of the DBpedia ontology by local name.")]


class Sense(msgspec.Struct, omit_defaults=True, gc=False):
    """An entity that a surface form names. `iri`, `title` and `lang` follow the output language and knowledge base."""

    entity: Annotated[str, Meta(description="The entity's own IRI, the same from every language.")]
    iri: str
    title: str
    lang: str
    link_count: Annotated[int, Meta(description="Times the form links to the entity.")]
    prior_probability: Annotated[float, Meta(description="Its share of the form's links.")]
    sources: tuple[str, ...]
    types: Types
    abstract: str | None = None


class Form(msgspec.Struct, gc=False):
    """A surface form of one language, with its senses, most linked first."""

    form: str
    lang: str
    match: Annotated[Match | None, Meta(description="Found as spelt, or as the sum of its key's spellings, or not.")]
    link_doc_count: Annotated[int, Meta(description="Articles that use it as an anchor.")]
    text_doc_count: Annotated[int, Meta(description="Articles that contain it.")]
    mention_probability: float
    senses: list[Sense]


class Name(msgspec.Struct, gc=False):
    """A surface form of an entity."""

    form: str
    link_count: int
    prior_probability: float


class Neighbour(msgspec.Struct, gc=False):
    title: str
    inlinks: int


class Article(msgspec.Struct):
    """An entity's article in a loaded wiki. Its neighbours are the most linked ones in all loaded wikis' links."""

    lang: str
    title: str
    iri: str
    url: str
    abstract: str
    inlinks: int
    predicted: Annotated[bool, Meta(description="It is joined to the entity by a predicted language link.")]
    categories: list[str]
    links_out: list[Neighbour]
    links_in: list[Neighbour]
    links_out_count: Annotated[int, Meta(description="How many there are, listed or not.")]
    links_in_count: int


class SameAs(msgspec.Struct):
    iri: str
    predicted: bool


class EntityNames(msgspec.Struct):
    """An entity's titles and surface forms by language. All are empty for an IRI that the build does not know."""

    entity: str
    labels: dict[str, str]
    abstracts: dict[str, str]
    forms: dict[str, list[Name]]
    types: Types


class Description(EntityNames):
    """All that the index knows of an entity."""

    articles: list[Article]
    same_as: list[SameAs]


def largest(values: Array, count: int) -> list[int]:
    """The positions of the `count` largest values, largest first; of equals, the earlier."""
    ranks = np.arange(len(values)) - values.astype(np.int64) * len(values)
    chosen = np.argpartition(ranks, count)[:count] if count < len(values) else np.arange(len(values))
    return list(chosen[np.argsort(ranks[chosen])].tolist())


def tidied(label: str) -> str:
    return unicodedata.normalize("NFC", " ".join(label.split()))


class FormReader:
    """Reads the forms of one language. It goes through memory views, which give plain numbers, and fast."""

    def __init__(self, index: Index, lang: str, output_lang: str, kb: str, limit: int | None, details: bool) -> None:
        self.index, self.lang, self.output_lang, self.kb = index, lang, output_lang, kb
        self.limit, self.details = limit, details
        self.lexicon = lexicon = index[lang]
        self.spellings, self.first_sense = lexicon.keys.forms.data, lexicon.forms.senses.data
        self.key_docs = lexicon.keys.link_docs.data, lexicon.keys.text_docs.data
        self.form_docs = lexicon.forms.link_docs.data, lexicon.forms.text_docs.data
        self.article, self.links = lexicon.senses.article.data, lexicon.senses.links.data
        self.source, self.entity = lexicon.senses.source.data, lexicon.articles.entity.data
        self.labels, self.titles, self.iris = lexicon.forms.label, lexicon.articles.title, index.entities.iri
        self.type_set, self.type_sets = index.types.set.data, index.types.sets
        # In its own edition an article's IRI is a prefix and its title, and needs no grounding.
        is_plain = output_lang == lang and kb in ("dbpedia", "wikipedia") and not index.own
        self.prefix = index.prefix(lang, kb) if is_plain else ""

    def read(self, label: str, key: int, fold: bool = False) -> Form:
        if key < 0:
            return Form(label, self.lang, None, 0, 0, 0.0, [])
        first, end = self.spellings[key], self.spellings[key + 1]
        for form in () if fold else range(first, end):
            if (spelt := self.labels[form]) == label or spelt == tidied(label):
                return self.summed(label, "spelling", form, form + 1, self.form_docs, form)
        return self.summed(label, "key", first, end, self.key_docs, key)

    def nearest(self, label: str, key: int) -> Form:
        """The key's form that is spelt as `label`, or else its most linked."""
        forms, wanted = range(self.spellings[key], self.spellings[key + 1]), tidied(label)
        return self.form(max(forms, key=lambda form: (self.labels[form] == wanted, self.form_docs[0][form])))

    def form(self, form: int) -> Form:
        return self.summed(self.labels[form], "spelling", form, form + 1, self.form_docs, form)

    def summed(self, label: str, match: Match, first: int, end: int, docs: Sequence[memoryview], row: int) -> Form:
        start, stop = self.first_sense[first], self.first_sense[end]
        if stop - start == 1:  # as for most forms
            senses = [self.sense(self.article[start], self.links[start], self.links[start], self.source[start])]
        else:
            links: dict[int, int] = {}
            sources: dict[int, int] = {}
            for sense in range(start, stop):
                article = self.article[sense]
                links[article] = links.get(article, 0) + self.links[sense]
                sources[article] = sources.get(article, 0) | self.source[sense]
            total, ranked = sum(links.values()), sorted(links, key=links.__getitem__, reverse=True)
            senses = [self.sense(article, links[article], total, sources[article]) for article in ranked[: self.limit]]
        link_docs, text_docs = docs[0][row], docs[1][row]
        return Form(label, self.lang, match, link_docs, text_docs, link_docs / (text_docs or 1), senses)

    def sense(self, article: int, links: int, total: int, sources: int) -> Sense:
        if self.prefix:
            title, lang = self.titles[article], self.lang
            iri = titled(self.prefix, title)
        else:
            title, lang, iri, _ = self.index.ground(self.lang, article, self.output_lang, self.kb)
        abstract = self.lexicon.articles.abstract[article] if self.details else None
        entity = self.entity[article]
        types = self.type_sets[self.type_set[entity]]
        return Sense(
            self.iris[entity], iri, title, lang, links, links / (total or 1), SOURCES[sources], types, abstract
        )


class Lookup:
    """Without `lang`, every loaded language is searched."""

    def __init__(self, build: Build) -> None:
        self.build, self.index = build, build.index

    def forms(
        self,
        labels: Iterable[str],
        lang: str | None = None,
        output_lang: str | None = None,
        kb: str = "dbpedia",
        limit: int | None = None,
        *,
        fold: bool = False,
        details: bool = False,
    ) -> list[Form]:
        """One form per label and language, with up to `limit` senses.

        A label that the wiki never spells so, or any label with `fold`, gets the sum over all spellings of its key.
        """
        labels = [labels] if isinstance(labels, str) else list(labels)
        by_language = [
            [
                reader.read(label, key, fold)
                for label, key in zip(labels, find_keys(reader.lexicon.keys.table, labels).tolist(), strict=True)
            ]
            for reader in self._readers(lang, output_lang, kb, limit, details)
        ]
        return [form for forms in zip(*by_language, strict=True) for form in forms]

    def spelling(self, label: str, lang: str) -> Form | None:
        """The surface form spelt so, or else the most linked one with the same key, with its senses' abstracts."""
        (reader,) = self._readers(lang, None, "dbpedia", None, details=True)
        key = int(find_keys(reader.lexicon.keys.table, [label])[0])
        return None if key < 0 else reader.nearest(label, key)

    def prefix(
        self,
        prefix: str,
        lang: str | None = None,
        output_lang: str | None = None,
        kb: str = "dbpedia",
        limit: int | None = None,
        *,
        details: bool = False,
    ) -> list[Form]:
        """Up to `limit` forms whose key starts with that of `prefix`: the prefix as spelt, then the most linked."""
        limit = COMPLETIONS if limit is None else limit
        readers, start, ranked = self._readers(lang, output_lang, kb, COMPLETIONS, details), tokens.key(prefix), []
        for number, reader in enumerate(readers):
            keys = reader.lexicon.keys
            rows = keys.text.starting_with(start)
            popular = [rows[place] for place in largest(keys.link_docs[rows.start : rows.stop], limit)]
            ranked += [
                (keys.text[key] != start, -int(keys.link_docs[key]), number, key) for key in {*rows[:1], *popular}
            ]
        forms = [readers[number].nearest(prefix, key) for *_, number, key in sorted(ranked)[:limit]]
        return sorted(forms, key=lambda form: form.form != tidied(prefix))

    def entities(self, iris: Iterable[str], lang: str | None = None, limit: int | None = None) -> list[EntityNames]:
        """The names of each entity, with up to `limit` surface forms per language, most linked first."""
        languages = self._languages(lang)
        found = ((iri, self._entity(iri, languages)) for iri in ([iris] if isinstance(iris, str) else iris))
        return [
            EntityNames(iri, {}, {}, {}, ()) if entity is None else self._names(entity, languages, limit)
            for iri, entity in found
        ]

    def describe(self, entity: int, limit: int | None = None) -> Description:
        names = self._names(entity, self.build.languages, limit)
        members, predicted = self.index.members(entity), self.predicted_members(entity)
        same_as = [
            self.index.article_iri(lang, title) if lang in members else titled(self.index.prefix(lang), title)
            for lang, title in names.labels.items()
        ]
        same_as += [iri for _, iri in self.index.same_as(entity)]
        articles = [self._article(lang, article, lang in predicted) for lang, article in (members | predicted).items()]
        return Description(
            *msgspec.structs.astuple(names),
            articles=articles,  # type: ignore[misc]
            same_as=[SameAs(iri, False) for iri in dict.fromkeys(same_as) if iri != names.entity]
            + [SameAs(article.iri, True) for article in articles if article.predicted],
        )

    def predicted_members(self, entity: int) -> dict[str, int]:
        """The articles that predicted links give the entity, in languages where it has none."""
        members = self.index.members(entity)
        return {
            other_lang: other
            for other_lang in self.build.languages
            for lang, article in members.items()
            if other_lang not in members
            and (other := self.index.predicted.counterpart(lang, article, other_lang)) is not None
        }

    def _entity(self, name: str, languages: list[str]) -> int | None:
        """By its IRI, or else by its title in these languages or any other. Of several, the most linked."""
        if (entity := self.index.entity(name)) is not None:
            return entity
        for lexicons in ([self.index[lang] for lang in languages], self.index.lexicons.values()):
            articles = ((lexicon, lexicon.article(tidied(name.replace("_", " ")))) for lexicon in lexicons)
            if found := [int(lexicon.articles.entity[article]) for lexicon, article in articles if article is not None]:
                return max(found, key=lambda entity: len(self.index.entities.inlinks.row(entity)))
        return None

    def _languages(self, lang: str | None) -> list[str]:
        return [self.build.language(lang)] if lang else self.build.languages

    def _readers(
        self, lang: str | None, output_lang: str | None, kb: str, limit: int | None, details: bool
    ) -> list[FormReader]:
        own, kb = lang and self.index.manifest.language(lang), self.index.knowledge_base(kb)
        output_lang = output_lang and self.index.output_language(output_lang, own)
        return [FormReader(self.index, each, output_lang or each, kb, limit, details) for each in self._languages(lang)]

    def _names(self, entity: int, languages: list[str], limit: int | None) -> EntityNames:
        members = {lang: article for lang, article in self.index.members(entity).items() if lang in languages}
        return EntityNames(
            self.index.entities.iri[entity],
            self.index.titles(entity),
            {lang: self.index[lang].articles.abstract[article] for lang, article in members.items()},
            {lang: self._surface_forms(lang, article, limit) for lang, article in members.items()},
            self.index.types[entity],
        )

    def _surface_forms(self, lang: str, article: int, limit: int | None) -> list[Name]:
        forms, senses = self.index[lang].forms, self.index[lang].senses
        own, names = self.index[lang].articles.senses.row(article), []
        for sense in own[largest(senses.links[own], len(own) if limit is None else limit)].tolist():
            form, count = int(senses.form[sense]), int(senses.links[sense])
            total = sum(senses.links.data[forms.senses[form] : forms.senses[form + 1]])
            names.append(Name(forms.label[form], count, count / (total or 1)))
        return names

    def _article(self, lang: str, article: int, predicted: bool) -> Article:
        lexicon, entities = self.index[lang], self.index.entities
        articles = lexicon.articles
        title, entity = articles.title[article], int(articles.entity[article])

        linked = (lexicon.article_of[links.row(entity)] for links in (entities.outlinks, entities.inlinks))
        outward, inward = (here[here >= 0] for here in linked)

        def neighbours(here: Array) -> list[Neighbour]:
            best = here[largest(articles.inlink_count[here], NEIGHBOURS)].tolist()
            return [Neighbour(articles.title[other], int(articles.inlink_count[other])) for other in best]

        return Article(
            lang,
            title,
            self.index.article_iri(lang, title),
            self.index.article_iri(lang, title, "wikipedia"),
            articles.abstract[article],
            int(articles.inlink_count[article]),
            predicted,
            [lexicon.categories[category] for category in articles.categories.row(article).tolist()],
            neighbours(outward),
            neighbours(inward),
            len(outward),
            len(inward),
        )

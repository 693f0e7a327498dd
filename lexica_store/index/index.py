"""The memory-mapped index: a lexicon per language, the entities that join them, and their names in any language."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np

from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.index import blocked as block_list
from xlexica.lexica_store.index import names as names_index
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.index.own import OwnEntities
from xlexica.lexica_store.index.predicted import PredictedLinks
from xlexica.lexica_store.index.types import EntityTypes
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.arrays import Array, Ragged, Strings, load_columns
from xlexica.runtime.bounds import counts, ids, lists, offsets, text
from xlexica.runtime.errors import LexicaError

GLANCE = 1 << 16  # language links; they nearly always show that a language can be reached
STRAY_SHARE = 0.01  # of the articles of a wiki that lacks its table of language links: so many are no way to a language
# Pages show these as links, so a scheme that a browser would run is not among them.
IRI = r'(?i:https?|ftp|urn|tag|info|doi|ark|hdl|mailto):[^\x00-\x20<>"{}|\\^`]*'
UNKNOWN_LANGUAGE = "und"
ENGLISH = iris.dbpedia_prefix("en")


@dataclass(frozen=True)
class SameAs:
    """Each entity's IRIs in the link sets given with --same-as."""

    offsets: Annotated[Array, offsets("same-as links", per="entities")]
    kb: Annotated[Array, ids("knowledge bases", per="same-as links")]
    iri: Annotated[Strings, text(per="same-as links", pattern=IRI)]


@dataclass(frozen=True)
class Entities:
    """Sorted by IRI. The link graph merges all loaded languages; its rows are sorted and have no repeats or loops."""

    iri: Annotated[Strings, text(per="entities", pattern=IRI)]
    wikidata: Annotated[Array, counts("i8", per="entities")]  # the item's number, or 0
    inlinks: Annotated[Ragged, lists("entities", per="entities")]
    outlinks: Annotated[Ragged, lists("entities", per="entities")]
    same_as: SameAs


class Grounding(NamedTuple):
    title: str
    lang: str
    iri: str
    predicted: bool = False  # reached by a predicted language link


class Index:
    def __init__(self, generation: Path, manifest: Manifest) -> None:
        folder = self._folder = generation / "index"
        self.manifest = manifest
        self.entities = load_columns(Entities, folder / "entities")
        self.lexicons = {lang: load_columns(Lexicon, folder / lang) for lang in manifest.wikis}
        self.predicted = PredictedLinks(generation / "predicted")
        self.own = OwnEntities(folder, manifest) if "entities" in manifest.recipe else None
        self._numbers = {lang: number for number, lang in enumerate(self.manifest.output_languages)}
        self._reachable: set[tuple[str, str | None]] = set()

    def __getitem__(self, lang: str) -> Lexicon:
        return self.lexicons.get(lang) or self.lexicons[self.manifest.language(lang)]

    @cached_property
    def blocked(self) -> block_list.Blocked:
        return block_list.read(self._folder)

    @cached_property
    def types(self) -> EntityTypes:
        return EntityTypes(self._folder)

    @cached_property
    def names(self) -> names_index.Names:
        return load_columns(names_index.Names, self._folder / names_index.STEM)

    def output_language(self, code: str, lang: str | None = None) -> str:
        """The code of a language that is loaded or that a language link names, and that `lang` has a way to."""
        found = iris.edition_among(code, self._numbers)
        if lang and lang in self.lexicons and (lang, found) not in self._reachable:
            if found and self._reaches(lang, found):
                self._reachable.add((lang, found))
            elif self.manifest.wikis[lang].lacks_language_links:
                raise LexicaError(f"{lang} has no language links to {code!r}; build it with its langlinks.sql")
            elif found:
                raise LexicaError(f"no language link joins {lang} and {found}; `xlexica crosslink` may find some")
        if found:
            return found
        raise LexicaError(f"no language link in this build leads to {code!r}; they lead to: {', '.join(self._numbers)}")

    def _reaches(self, lang: str, output_lang: str) -> bool:
        number, wiki = self._numbers[output_lang], self.manifest.wikis[lang]
        strays = STRAY_SHARE * wiki.counts["pages"] * wiki.lacks_language_links
        if lang == output_lang or (self[lang].articles.language_links.lang[:GLANCE] == number).sum() > strays:
            return True
        named = np.zeros(len(self.entities.iri), bool)
        for code, lexicon in self.lexicons.items():
            links = lexicon.articles.language_links
            linking = links.offsets.searchsorted(np.flatnonzero(links.lang == number), "right") - 1
            named[lexicon.articles.entity if code == output_lang else lexicon.articles.entity[linking]] = True
        return named[self[lang].articles.entity].sum() > strays or any(lang in pair for pair in self.predicted.pairs())

    def text_language(self, code: str) -> str:
        """The code of a language that the build has names in, or that of a text whose language is not known."""
        if found := iris.edition_among(code, [*self.lexicons, *self._numbers, UNKNOWN_LANGUAGE]):
            return found
        linked = len(self._numbers) - len(self.lexicons)
        others = f", and names in {linked} more (`xlexica info` lists them)" if linked else ""
        raise LexicaError(f"language {code!r:.60} is not in this build, which has: {', '.join(self.lexicons)}{others}")

    def knowledge_base(self, name: str) -> str:
        if (wanted := name.strip().lower()) in self.manifest.knowledge_bases:
            return wanted
        hint = " (Wikidata ids come from page_props.sql)" if wanted == "wikidata" else ""
        known = ", ".join(self.manifest.knowledge_bases)
        raise LexicaError(f"knowledge base {name!r} is not in this build, which has: {known}{hint}")

    def members(self, entity: int) -> dict[str, int]:
        """The entity's article in each loaded language that has one."""
        articles = ((lang, int(lexicon.article_of[entity])) for lang, lexicon in self.lexicons.items())
        return {lang: article for lang, article in articles if article >= 0}

    def language_links(self, lang: str, article: int) -> dict[str, str]:
        links, names = self[lang].articles.language_links, self.manifest.output_languages
        start, stop = links.offsets[article : article + 2].tolist()
        langs = map(names.__getitem__, links.lang[start:stop].tolist())
        return dict(zip(langs, links.title.between(start, stop), strict=True)) if start < stop else {}

    def titles(self, entity: int) -> dict[str, str]:
        """The entity's title in every language that is loaded or linked."""
        members, titles = self.members(entity), {}
        for lang, article in reversed(members.items()):
            titles.update(self.language_links(lang, article))
        titles = {lang: title for lang, title in titles.items() if lang not in members and not self._has_dump(lang)}
        return {lang: self[lang].articles.title[article] for lang, article in members.items()} | titles

    def _has_dump(self, lang: str) -> bool:
        return lang in self.lexicons and not self.manifest.wikis[lang].is_list

    def abstract(self, entity: int, *preferred: str) -> tuple[str, str]:
        """The text and its language: the first of `preferred` that has one, or else any."""
        members = self.members(entity)
        own = (
            (self[lang].articles.abstract[members[lang]], lang) for lang in (*preferred, *members) if lang in members
        )
        return next((abstract for abstract in own if abstract[0]), ("", preferred[-1]))

    def same_as(self, entity: int) -> list[tuple[str, str]]:
        """The entity's (knowledge base, IRI) pairs outside DBpedia and Wikipedia."""
        links, names = self.entities.same_as, self.manifest.knowledge_bases
        pairs = [(names[links.kb[row]], links.iri[row]) for row in range(*links.offsets[entity : entity + 2])]
        item = self.entities.wikidata[entity]
        return [("wikidata", f"{iris.WIKIDATA}Q{item}"), *pairs] if item else pairs

    def entity(self, iri: str) -> int | None:
        """The entity behind its own IRI, or behind the DBpedia IRI or page URL of one of its articles."""
        named = iris.article_named(iri)
        for spelt in (iris.dbpedia(*named), iri) if named else (iri,):
            if (entity := self.entities.iri.find(spelt)) is not None:
                return entity
        if named and not self._has_dump(named[0]):
            named = None
        for lang, wiki in self.manifest.wikis.items():
            if iri.startswith(wiki.page_url):
                named = lang, iris.unescape(iri.removeprefix(wiki.page_url))
        if named and named[0] in self.lexicons and (article := self[named[0]].article(named[1])) is not None:
            return int(self[named[0]].articles.entity[article])
        return None

    def ground(self, lang: str, article: int, output_lang: str, kb: str = "dbpedia") -> Grounding:
        return self.name(int(self[lang].articles.entity[article]), lang, output_lang, kb)

    def name(self, entity: int, lang: str, output_lang: str, kb: str = "dbpedia") -> Grounding:
        """An entity's name in the output language, or else in the text's, in English, or in a wiki that has it.

        Where a knowledge base such as Wikidata lacks the entity, the IRI is DBpedia's.
        """
        title, shown, predicted = next(name for name in self._names(entity, lang, output_lang) if name[0])
        iri = iris.titled(self.prefix(shown, kb), title)
        if self.own and self.own.entities[entity]:
            iri = self.article_iri(shown, title, kb) if kb == "wikipedia" else self.entities.iri[entity]
        if kb not in ("dbpedia", "wikipedia"):
            iri = next((other for name, other in self.same_as(entity) if name == kb), iri)
        return Grounding(title, shown, iri, predicted)

    def _names(self, entity: int, lang: str, output_lang: str) -> Iterator[tuple[str, str, bool]]:
        """Titles by preference, empty where there is none, with their language and whether they are predicted."""
        yield self._title(entity, lang, output_lang), output_lang, False
        members = self.members(entity)
        for member in sorted(members, key=lang.__ne__):
            for other_lang, other in self.predicted.counterparts(member, members[member]).items():
                yield (
                    self._title(int(self[other_lang].articles.entity[other]), other_lang, output_lang),
                    output_lang,
                    True,
                )
        for fallback in (lang, "en", *members):
            yield self._title(entity, lang, fallback), fallback, False

    def article_iri(self, lang: str, title: str, kb: str = "dbpedia") -> str:
        """An article that is made from the user's list has no IRI but its entity's."""
        if self.own and lang in self.lexicons:
            articles = self.lexicons[lang].articles
            if (article := articles.title.find(title)) is not None and self.own.listed[lang][article]:
                return self.entities.iri[articles.entity[article]]
        return iris.titled(self.prefix(lang, kb), title)

    def prefix(self, lang: str, kb: str = "dbpedia") -> str:
        """Of the IRIs of a wiki's articles."""
        if self._has_dump(lang):
            wiki = self.manifest.wikis[lang]
            return wiki.page_url if kb == "wikipedia" else wiki.resource_prefix
        return iris.wikipedia_prefix(lang) if kb == "wikipedia" else iris.dbpedia_prefix(lang)

    def _title(self, entity: int, lang: str, wanted: str) -> str:
        """Its article there, or else what its articles link to, that of `lang` first.

        Another entity's title comes last. Where it is the only one, a wiki has two articles on one thing.
        """
        lexicon = self.lexicons.get(wanted)
        if lexicon and (article := int(lexicon.article_of[entity])) >= 0:
            return lexicon.articles.title[article]
        at_home = lang in self.lexicons and self.lexicons[lang].article_of[entity] >= 0
        if wanted == "en" and not at_home and (iri := self.entities.iri[entity]).startswith(ENGLISH):
            return iris.unescape(iri.removeprefix(ENGLISH))  # the title that most of its articles give
        shared = ""
        for member in sorted(self.lexicons, key=lang.__ne__):
            article = int(self.lexicons[member].article_of[entity])
            if article >= 0 and (title := self._linked_title(member, article, wanted)):
                owner = self._owner(wanted, title, entity)
                # The language's own link holds, unless it would give two of its articles one title.
                if owner == entity or (member == lang and self.lexicons[lang].article_of[owner] < 0):
                    return title
                shared = shared or title
        return shared

    def _owner(self, lang: str, title: str, entity: int) -> int:
        """The entity that has a title: the one that links to it, unless another is known to."""
        if lang in self.lexicons:
            articles = self.lexicons[lang].articles
            return entity if (article := articles.title.find(title)) is None else int(articles.entity[article])
        iri, own = iris.dbpedia(lang, title), self.entities.iri
        return entity if lang != "en" or own[entity] == iri or (owner := own.find(iri)) is None else owner

    def _linked_title(self, lang: str, article: int, output_lang: str) -> str | None:
        links, wanted = self.lexicons[lang].articles.language_links, self._numbers.get(output_lang)
        first = int(links.offsets[article])
        langs = links.lang[first : links.offsets[article + 1]].tolist()
        return links.title[first + langs.index(wanted)] if wanted in langs else None

"""One language's part of the index. Everything is numbered from 0, and -1 means none.

key --< surface form --< sense >-- article >-- entity

With offsets, the forms of key k are `range(keys.forms[k], keys.forms[k + 1])`.
"""

from dataclasses import dataclass
from typing import Annotated

from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.titles import capitalised
from xlexica.runtime.arrays import Array, HashTable, Ragged, Strings
from xlexica.runtime.bounds import counts, ids, lists, numbers, offsets, slots, text


@dataclass(frozen=True)
class Keys:
    """Sorted by text. The counts cover every spelling of the key."""

    text: Annotated[Strings, text(per="keys")]
    table: Annotated[HashTable, slots("keys", scale=2)]  # for lexica_store.text.spotting
    forms: Annotated[Array, offsets("forms", "i4", per="keys")]
    link_docs: Annotated[Array, counts(per="keys")]  # articles that use it as an anchor
    text_docs: Annotated[Array, counts(per="keys")]  # articles that contain it, linked or not
    occurrences: Annotated[Array, counts(per="keys")]  # times it occurs, linked or not


@dataclass(frozen=True)
class Forms:
    """Surface forms as they are spelt, sorted by key and then by label."""

    label: Annotated[Strings, text(per="forms")]
    key: Annotated[Array, ids("keys", per="forms")]
    spelling: Annotated[Array, numbers("u8", per="forms")]  # lexica_store.text.tokens.spelling of the label
    senses: Annotated[Array, offsets("senses", "i4", per="forms")]
    link_docs: Annotated[Array, counts(per="forms")]
    text_docs: Annotated[Array, counts(per="forms")]


@dataclass(frozen=True)
class Senses:
    """Sorted by form and then by article, so those of one key are adjacent too."""

    form: Annotated[Array, ids("forms", per="senses")]
    article: Annotated[Array, ids("articles", per="senses")]
    links: Annotated[Array, counts(per="senses")]  # times the form links to the article
    link_docs: Annotated[Array, counts(per="senses")]  # articles in which it does
    source: Annotated[Array, ids(2 ** len(Source), "u1", per="senses")]  # any of its flags


@dataclass(frozen=True)
class LanguageLinks:
    """Each article's usable links to other editions, sorted by language; redirects in loaded wikis are followed."""

    offsets: Annotated[Array, offsets("language links", per="articles")]
    lang: Annotated[Array, ids("output languages", "i2", per="language links")]
    title: Annotated[Strings, text(per="language links")]


@dataclass(frozen=True)
class Articles:
    """Sorted by title. Redirects and disambiguation pages are not articles."""

    title: Annotated[Strings, text(per="articles")]
    entity: Annotated[Array, ids("entities", per="articles")]
    has_page: Annotated[Array, numbers("?", per="articles", fewest=1)]  # false for a link target that --partial adds
    abstract: Annotated[Strings, text(per="articles")]
    inlink_count: Annotated[Array, counts(per="articles")]  # articles of this wiki that link to it
    senses: Annotated[Ragged, lists("senses", per="articles")]
    categories: Annotated[Ragged, lists("categories", per="articles")]
    language_links: LanguageLinks


@dataclass(frozen=True)
class Redirects:
    """Sorted by title; chains are followed to their end."""

    title: Annotated[Strings, text(per="redirects")]
    article: Annotated[Array, ids("articles", per="redirects")]


@dataclass(frozen=True)
class Lexicon:
    keys: Keys
    forms: Forms
    senses: Senses
    articles: Articles
    redirects: Redirects
    categories: Annotated[Strings, text(per="categories")]  # sorted, without the namespace
    category_parents: Annotated[Ragged, lists("categories", per="categories")]
    article_of: Annotated[Array, ids("articles", per="entities", none=True)]

    def entity(self, title: str) -> int | None:
        """That of the article with this very title. A redirect may lead to a wider subject, so it is not followed."""
        article = self.articles.title.find(title)
        return None if article is None else int(self.articles.entity[article])

    def article(self, title: str) -> int | None:
        """The article with this title, or the one it redirects to."""
        for spelt in (title, capitalised(title)):
            if (article := self.articles.title.find(spelt)) is not None:
                return article
            if (redirect := self.redirects.title.find(spelt)) is not None:
                return int(self.redirects.article[redirect])
        return None

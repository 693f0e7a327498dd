"""One language's part of the index. Everything is numbered from 0, and -1 means none.

key --< surface form --< sense >-- article >-- entity

A field named in the plural with one row more than its table holds offsets: the forms of key k are
`range(keys.forms[k], keys.forms[k + 1])`.
"""

from dataclasses import dataclass

from xlexica.runtime.arrays import Array, HashTable, Ragged, Strings


@dataclass(frozen=True)
class Keys:
    """Sorted by text. The counts cover every spelling of the key."""

    text: Strings
    table: HashTable  # for lexica_store.text.spotting
    forms: Array
    link_docs: Array  # articles that use it as an anchor
    text_docs: Array  # articles that contain it, linked or not
    occurrences: Array  # times it occurs, linked or not


@dataclass(frozen=True)
class Forms:
    """Surface forms as they are spelt, sorted by key and then by label."""

    label: Strings
    key: Array
    spelling: Array  # lexica_store.text.tokens.spelling of the label
    senses: Array
    link_docs: Array
    text_docs: Array


@dataclass(frozen=True)
class Senses:
    """Sorted by form and then by article, so those of one key are adjacent too."""

    form: Array
    article: Array
    links: Array  # times the form links to the article
    link_docs: Array  # articles in which it does
    source: Array  # lexica_store.rdf.vocabulary.Source


@dataclass(frozen=True)
class LanguageLinks:
    """Each article's usable links to other editions, sorted by language; redirects in loaded wikis are followed."""

    offsets: Array
    lang: Array  # position in the manifest's output_languages
    title: Strings


@dataclass(frozen=True)
class Articles:
    """Sorted by title. Redirects and disambiguation pages are not articles."""

    title: Strings
    entity: Array
    has_page: Array  # false for a link target that only --partial made an article
    abstract: Strings
    inlink_count: Array  # articles of this wiki that link to it
    senses: Ragged
    categories: Ragged
    language_links: LanguageLinks


@dataclass(frozen=True)
class Redirects:
    """Sorted by title; chains are followed to their end."""

    title: Strings
    article: Array


@dataclass(frozen=True)
class Lexicon:
    keys: Keys
    forms: Forms
    senses: Senses
    articles: Articles
    redirects: Redirects
    categories: Strings  # sorted, without the namespace
    category_parents: Ragged
    article_of: Array  # by entity

    def article(self, title: str) -> int | None:
        """The article with this title, or the one it redirects to."""
        for spelt in (title, title[:1].upper() + title[1:]):
            if (article := self.articles.title.find(spelt)) is not None:
                return article
            if (redirect := self.redirects.title.find(spelt)) is not None:
                return int(self.redirects.article[redirect])
        return None

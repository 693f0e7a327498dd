"""What it takes to read one wiki's wikitext: its namespaces, prefixes, redirect words and link trail."""

import json
import re
from dataclasses import dataclass, field, fields, replace
from functools import cache
from pathlib import Path

from xlexica.lexica_store.rdf.iris import language_code

TABLE = Path(__file__).with_name("editions.json")  # written by scripts/editions.py
SPECIAL, ARTICLE, FILE, TEMPLATE, CATEGORY = -1, 0, 6, 10, 14
FIRST_CUSTOM = 100  # namespace
LAST_LETTER = 0xFFFF  # no edition's trail or prefix goes beyond the Basic Multilingual Plane
CASE_SENSITIVE = {"jbo", "pwn", "szy", "tay", "tok"}  # Wikipedias whose titles may start with a small letter
TRANSLATION = re.compile(r"(.+)/([a-z]{2,3}(?:-[a-z]+)*)")  # a page and a language, for the Translate extension
_SUBJECTS = {2: "user", 4: "project", 6: "file", 8: "mediawiki", 10: "template", 12: "help", 14: "category"}
CANONICAL = {"media": -2, "special": SPECIAL, "talk": 1, "image": FILE, "image talk": FILE + 1} | {
    name + talk: number + bool(talk) for number, name in _SUBJECTS.items() for talk in ("", " talk")
}


@dataclass(frozen=True)
class Site:
    """Settings of a wiki, as far as one source gives them. Names are in lower case."""

    namespaces: dict[str, int] = field(default_factory=dict)
    content: dict[str, int] = field(default_factory=dict)  # further namespaces of articles, as titles spell them
    languages: dict[str, str] = field(default_factory=dict)  # prefix -> edition
    interwikis: list[str] = field(default_factory=list)
    redirect_words: list[str] = field(default_factory=list)
    image_options: list[str] = field(default_factory=list)  # with $1 for a value
    disambiguation_words: list[str] = field(default_factory=list)
    trail: str | None = None  # the inside of a character class
    prefix: str | None = None
    first_letter: bool | None = None  # whether titles start with a capital

    def updated(self, other: "Site") -> "Site":
        """Names add up; of single settings, those of `other` win."""
        changes = {}
        for name in (column.name for column in fields(Site)):
            old, new = getattr(self, name), getattr(other, name)
            if isinstance(new, dict):
                changes[name] = old | new
            elif isinstance(new, list):
                changes[name] = list(dict.fromkeys(old + new))
            elif new is not None:
                changes[name] = new
        return replace(self, **changes)


@dataclass(frozen=True)
class Edition:
    lang: str
    wikipedia: bool
    site: Site
    # Where one wiki holds its pages in several languages, each language is an edition.
    endings: tuple[str, ...] = ()  # of the titles of all translations, such as "de" in "Help/de"
    ending: str = ""  # of this edition's, if it is a translation
    original: str = ""  # the language that it is translated from


def known_site(lang: str, wikipedia: bool) -> Site:
    """The shipped settings. Another wiki in the same language shares the words, but not Wikipedia's prefixes."""
    table = _table()
    site = Site(CANONICAL, redirect_words=["#REDIRECT"], disambiguation_words=["__DISAMBIG__"], first_letter=True)
    site = site.updated(Site(**table[""])).updated(Site(**table.get(lang, {})))
    if wikipedia:
        return site.updated(
            Site({"wikipedia": 4, "wikipedia talk": 5, "wp": 4}, first_letter=lang not in CASE_SENSITIVE)
        )
    built_in = {
        name: number for name, number in site.namespaces.items() if number < FIRST_CUSTOM and number not in (4, 5)
    }
    return replace(site, namespaces=CANONICAL | built_in, interwikis=["wikipedia"])


def edition_code(code: str) -> str:
    """The edition behind a prefix or database name, such as `no` for `nb`."""
    code = language_code(code)
    return _table()[""]["languages"].get(code, code)


def is_edition(code: str) -> bool:
    return code in _table()[""]["languages"]


@cache
def _table() -> dict[str, dict]:
    return json.loads(TABLE.read_text(encoding="utf-8"))

"""MediaWiki's rules for turning a link's target into a title."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

from lexica_builder.inputs.editions import ARTICLE, CATEGORY, FILE, Edition
from lexica_builder.wikitext.styling import decode_entities

_BLANKS = re.compile("[ _\xa0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_DIRECTIONS = re.compile("[\u200e\u200f\u202a-\u202e]")
_ILLEGAL = re.compile(r"[<>\[\]{}|\x00-\x1f\x7f\ufffd]|%[0-9A-Fa-f]{2}|&\w+;|~~~|(?:^|/)\.\.?(?:/|$)")
# Most targets, with or without a language prefix, need none of the steps below but the capital.
_ODD = r"\x00-\x20\x7f-\xa0#%&/:<>\[\]_{|}~\u1680\u180e\u2000-\u200a\u200e\u200f\u2028-\u202f\u205f\u3000\ufffd"
_PLAIN = re.compile(rf"(?:([a-z-]++):)?+((?!\.)[^{_ODD}]++(?: [^{_ODD}]++)*+)")
MEDIA_FILE = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|og[gav]|webm|webp|pdf|djvu|wav|mp3|midi?|xcf)\s*$", re.I)
DOTTED_I = {"az", "tr", "kaa", "kk"}


class Kind:
    """Plain numbers: looking up an Enum's member is slow, and this is done for every link."""

    ARTICLE = 0
    CATEGORY = 1
    LANGUAGE = 2
    FILE = 3
    TEXT = 4  # shown, but no link to an article of this wiki


class Target(NamedTuple):
    kind: int
    title: str = ""
    lang: str = ""
    section: bool = False


TEXT = Target(Kind.TEXT)


def tidy(title: str) -> str:
    """One spelling of a title's characters and spaces."""
    return _BLANKS.sub(" ", _DIRECTIONS.sub("", unicodedata.normalize("NFC", title))).strip(" ")


def capitalised(title: str, lang: str) -> str:
    first = "İ" if title[:1] == "i" and lang in DOTTED_I else title[:1].title()
    return first + title[1:] if len(first) == 1 else title


def foreign(lang: str, written: str) -> Target:
    """A language link. Nothing is known of the other wiki's namespaces."""
    if (plain := _plain(written)) and not plain[1]:
        return Target(Kind.LANGUAGE, capitalised(written, lang), lang)
    title, _, section = tidy(written).partition("#")
    title = title.strip(" :")
    return Target(Kind.LANGUAGE, capitalised(title, lang) if _is_legal(title) else "", lang, bool(section))


class Titles:
    def __init__(self, edition: Edition) -> None:
        self.lang, self.site = edition.lang, edition.site
        self.interwikis = set(edition.site.interwikis)
        self.own = {prefix for prefix, lang in edition.site.languages.items() if lang == edition.lang}
        if edition.wikipedia and edition.lang == "en":
            self.own.add("w")
        taken = {*self.own, *edition.site.namespaces}
        self.languages = {prefix: lang for prefix, lang in edition.site.languages.items() if prefix not in taken}

    def target(self, written: str) -> Target:
        if plain := _plain(written):
            if not plain[1]:
                return Target(Kind.ARTICLE, capitalised(written, self.lang) if self.site.first_letter else written)
            if lang := self.languages.get(plain[1]):
                return Target(Kind.LANGUAGE, capitalised(plain[2], lang), lang)
        text = tidy(decode_entities(unquote(written))) if len(written) < 2000 else ""
        visible, text = text.startswith(":"), text.removeprefix(":").lstrip()
        while True:
            prefix, colon, rest = text.partition(":")
            prefix, rest = prefix.rstrip().lower(), rest.lstrip()
            if not colon or prefix not in self.own or prefix in self.site.namespaces:
                break
            text, visible = rest, True
        namespace = self.site.namespaces.get(prefix, ARTICLE) if colon else ARTICLE
        if colon and prefix in self.languages:
            return TEXT if visible else foreign(self.languages[prefix], rest)
        if colon and namespace == ARTICLE and (prefix in self.interwikis or prefix in ("http", "https")):
            return TEXT
        if colon and namespace == ARTICLE and MEDIA_FILE.search(rest):
            namespace = FILE  # under an alias that neither the dump nor our table names
        title, _, section = (text if namespace == ARTICLE else rest).partition("#")
        title = self.cased(title.rstrip())
        if namespace in (FILE, CATEGORY) and not visible:
            return Target(Kind.FILE if namespace == FILE else Kind.CATEGORY, title if _is_legal(title) else "")
        return Target(Kind.ARTICLE, title, "", bool(section)) if namespace == ARTICLE and _is_legal(title) else TEXT

    def page(self, title: str, namespace: int | None) -> tuple[int, str]:
        """A page's namespace, which old exports leave out, and its title within it."""
        prefix, colon, rest = (title := tidy(title)).partition(":")
        if namespace is None:
            namespace = self.site.namespaces.get(prefix.lower(), ARTICLE) if colon else ARTICLE
        return namespace, self.cased(rest.lstrip() if colon and namespace != ARTICLE else title)

    def cased(self, title: str) -> str:
        return capitalised(title, self.lang) if self.site.first_letter else title


def _plain(text: str) -> re.Match[str] | None:
    return _PLAIN.fullmatch(text) if len(text) < 64 and unicodedata.is_normalized("NFC", text) else None


def _is_legal(title: str) -> bool:
    return bool(title) and not title.startswith(":") and len(title.encode()) <= 255 and not _ILLEGAL.search(title)

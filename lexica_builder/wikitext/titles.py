"""MediaWiki's rules for turning a link's target into a title."""

import re
import unicodedata
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.inputs.editions import (
    ARTICLE,
    CASE_SENSITIVE,
    CATEGORY,
    FILE,
    SPECIAL,
    TRANSLATION,
    Edition,
)
from xlexica.lexica_builder.strings import concatenated, each_distinct
from xlexica.lexica_builder.wikitext import character_references
from xlexica.lexica_store.text.titles import capitalised, tidy
from xlexica.runtime.arrays import Array

_ILLEGAL = re.compile(r"[<>\[\]{}|\x00-\x1f\x7f\ufffd]|%[0-9A-Fa-f]{2}|&\w+;|~~~|(?:^|/)\.\.?(?:/|$)")
# A plain title needs no step but its capital, which for "i" depends on the language.
_ODD = r"\x00-\x20\x7f-\xa0#%&/:<>\[\]_{|}~\p{Z}\x{180e}\x{200e}\x{200f}\x{202a}-\x{202e}\x{fffd}"
_PLAIN = rf"^(?:[^:]*:)?[^.i{_ODD}](?: ?[^{_ODD}])*$"
LONGEST_TITLE = 255  # bytes, as in MediaWiki
LONGEST_PLAIN = LONGEST_TITLE - 5  # its capital may take more bytes than its small letter
LONGEST_WRITTEN = 2000  # characters: a title may be written in escapes, but nothing longer can be one
_MY_LANGUAGE = "mylanguage/"  # a special page that leads to a page in the reader's language
MEDIA_FILE = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|og[gav]|webm|webp|pdf|djvu|wav|mp3|midi?|xcf)\s*$", re.I)
_is_composed = partial(unicodedata.is_normalized, "NFC")


class Kind:
    """Plain numbers, so that they fit into arrays."""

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


class Targets(NamedTuple):
    kind: Array
    title: pa.Array
    lang: pa.Array
    section: Array


def foreign(lang: str, written: str) -> Target:
    """A language link. Nothing is known of the other wiki's namespaces."""
    title, _, section = tidy(written).partition("#")
    title = title.strip(" :")
    title = title if lang in CASE_SENSITIVE else capitalised(title, lang)
    return Target(Kind.LANGUAGE, title if _is_legal(title) else "", lang, bool(section))


def foreign_titles(langs: pa.Array, written: pa.Array) -> pa.Array:
    """The title that `foreign` gives for each, or none for a link to a section. Of a plain one it sees the initial."""

    def title(link: str) -> str:
        target = foreign(*link.split("\0", 1))
        return "" if target.section else target.title

    plain = _are_plain(written, written) & ~np.asarray(pc.match_substring(written, ":"))
    asked = pc.if_else(plain, pc.utf8_slice_codeunits(written, 0, 1), written)
    rest = pc.if_else(plain, pc.utf8_slice_codeunits(written, 1), "")
    return concatenated(each_distinct(title, concatenated(langs, "\0", asked)), rest)


def _are_plain(written: pa.Array, names: pa.Array) -> Array:
    """`names` are the titles without their prefixes."""
    plain = np.asarray(pc.match_substring_regex(written, _PLAIN))
    plain = plain & (np.asarray(pc.binary_length(written)) <= LONGEST_PLAIN)
    unsure = plain & ~np.asarray(pc.string_is_ascii(names))
    plain[unsure] = [*map(_is_composed, names.filter(unsure).to_pylist())]
    return plain


class TitleRules:
    def __init__(self, edition: Edition) -> None:
        self.lang, self.site, self.wikipedia = edition.lang, edition.site, edition.wikipedia
        self.endings, self.ending, self.original = edition.endings, edition.ending, edition.original
        self.content = {number: name for name, number in edition.site.content.items()}
        self.interwikis = set(edition.site.interwikis)
        self.own = {prefix for prefix, lang in edition.site.languages.items() if lang == edition.lang}
        if edition.wikipedia and edition.lang == "en":
            self.own.add("w")
        taken = {*self.own, *edition.site.namespaces}
        self.languages = {prefix: lang for prefix, lang in edition.site.languages.items() if prefix not in taken}

    def targets(self, written: pa.Array) -> Targets:
        """`target` of each. It is asked only once for each prefix, each initial, and each title that is not plain."""
        if self.endings:
            return self._each(written)  # a title's ending counts too, so none is plain
        parts = pc.split_pattern(written, ":", max_splits=1)
        offsets = parts.offsets.to_numpy()
        first, names = parts.values.take(offsets[:-1]), parts.values.take(offsets[1:] - 1)
        plain = _are_plain(written, names)

        # What a prefix does to "x", it does to any plain title.
        probes = pc.if_else(plain & (np.diff(offsets) == 2), pc.binary_join_element_wise(first, ":x", ""), "x")
        probed = self._each(probes)
        capital = np.asarray(pc.equal(probed.title, "X"))
        plain &= capital | np.asarray(pc.equal(probed.title, "x"))
        initials = each_distinct(capitalised, pc.utf8_slice_codeunits(names, 0, 1))
        titles = pc.if_else(capital, concatenated(initials, pc.utf8_slice_codeunits(names, 1)).cast(names.type), names)

        odd = self._each(written.filter(~plain))
        probed.kind[~plain], probed.section[~plain] = odd.kind, odd.section
        langs = pc.replace_with_mask(probed.lang, ~plain, odd.lang)
        return Targets(probed.kind, pc.replace_with_mask(titles, ~plain, odd.title), langs, probed.section)

    def _each(self, written: pa.Array) -> Targets:
        distinct = written.dictionary_encode()
        found, rows = [*map(self.target, distinct.dictionary.to_pylist())], distinct.indices.to_numpy()
        kinds, titles, langs, sections = zip(*found, TEXT, strict=True)
        return Targets(
            np.array(kinds)[rows], pa.array(titles).take(rows), pa.array(langs).take(rows), np.array(sections)[rows]
        )

    def target(self, written: str) -> Target:
        if len(written) >= LONGEST_WRITTEN:
            return TEXT
        text = tidy(character_references.decode(unquote(written).encode()).decode())
        visible, text = text.startswith(":"), text.removeprefix(":").lstrip()
        while True:
            head, colon, rest = text.partition(":")
            prefix, rest = head.rstrip().lower(), rest.lstrip()
            # Another wiki may have no sisters, and a page "IT: Helpdesk".
            coded = bool(colon) and (self.wikipedia or head.islower())
            if not coded or prefix not in self.own or prefix in self.site.namespaces:
                break
            text, visible = rest, True
        namespace = self.site.namespaces.get(prefix, ARTICLE) if colon else ARTICLE
        if namespace == SPECIAL and rest.lower().startswith(_MY_LANGUAGE):
            return self.target(":" + rest[len(_MY_LANGUAGE) :])
        if namespace in self.content:
            namespace, text = self._placed(text, namespace)
        if coded and prefix in self.languages:
            return TEXT if visible else foreign(self.languages[prefix], rest)
        if colon and namespace == ARTICLE and (prefix in self.interwikis or prefix in ("http", "https")):
            return TEXT
        if colon and namespace == ARTICLE and MEDIA_FILE.search(rest):
            namespace = FILE  # under an alias that neither the dump nor our table names
        title, _, section = (text if namespace == ARTICLE else rest).partition("#")
        title = self.cased(title.rstrip())
        if namespace in (FILE, CATEGORY) and not visible:
            return Target(Kind.FILE if namespace == FILE else Kind.CATEGORY, title if _is_legal(title) else "")
        if namespace != ARTICLE or not _is_legal(title):
            return TEXT
        return Target(
            Kind.ARTICLE, self._untranslated(title)[0] + f"/{self.ending}" * bool(self.ending), "", bool(section)
        )

    def article(self, written: str) -> str:
        """The title that a user means; one with another wiki's or namespace's prefix stays as it is."""
        return target.title if (target := self.target(written)).kind == Kind.ARTICLE else written

    def page(self, title: str, namespace: int | None) -> tuple[int, str]:
        """A page's namespace, which old exports leave out, and its title within it. Another edition's has no title."""
        namespace, title = self._placed(title, namespace)
        return namespace, title if self._untranslated(title)[1] == self.ending else ""

    def implied_link(self, title: str) -> str:
        """The language link from a translation to its original, as wikitext."""
        return f"[[{self.original}:{self._untranslated(title)[0]}]]" if self.ending else ""

    def _untranslated(self, title: str) -> tuple[str, str]:
        parts = TRANSLATION.fullmatch(title) if self.endings else None
        return (parts[1], parts[2]) if parts and parts[2] in self.endings else (title, "")

    def _placed(self, title: str, namespace: int | None) -> tuple[int, str]:
        prefix, colon, rest = (title := tidy(title)).partition(":")
        if namespace is None:
            namespace = self.site.namespaces.get(prefix.lower(), ARTICLE) if colon else ARTICLE
        if namespace in self.content:
            return ARTICLE, f"{self.content[namespace]}:{self.cased(rest.lstrip())}"
        return namespace, self.cased(rest.lstrip() if colon and namespace != ARTICLE else title)

    def cased(self, title: str) -> str:
        return capitalised(title, self.lang) if self.site.first_letter else title


def _is_legal(title: str) -> bool:
    return title[:1] not in ("", ":") and len(title.encode()) <= LONGEST_TITLE and not _ILLEGAL.search(title)

"""A first look through the export of a wiki that is no Wikipedia: which namespaces and translations it has."""

import html
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from xlexica.lexica_builder.inputs import xml_dump
from xlexica.lexica_builder.inputs.editions import ARTICLE, TRANSLATION, Site, is_edition

LEAST_TRANSLATED = 0.1  # of the pages marked for translation; each language that is built reads the export again
# Users, files, messages, templates, categories, modules and the Translate extension's units are never articles.
NEVER_ARTICLES = {ARTICLE, 2, 6, 8, 10, 14, 828, 1198}
_TITLE = re.compile(rb"<title>([^<]*)</title>")


class Survey(NamedTuple):
    namespaces: Counter[int]  # pages, of those that could hold articles
    translations: dict[str, float]  # by the ending of their titles, the share of the marked pages that have one


def may_hold_articles(namespace: int) -> bool:
    """Odd numbers are talk pages."""
    return namespace > 0 and namespace % 2 == 0 and namespace not in NEVER_ARTICLES


def survey(dumps: Iterable[Path], site: Site) -> Survey:
    """The Translate extension keeps the German of a page that has <translate> tags as PAGE/de."""
    namespaces, marked, subpages = Counter[int](), set(), set()
    for chunk in (chunk for dump in dumps for chunk in xml_dump.chunks(dump)):
        for page in chunk.split(xml_dump.PAGE_END):
            if found := _TITLE.search(page):
                title = html.unescape(found[1].decode(errors="replace"))
                prefix, colon, _ = title.partition(":")
                namespaces[site.namespaces.get(prefix.lower(), ARTICLE) if colon else ARTICLE] += 1
                if b"&lt;translate" in page:
                    marked.add(title)
                elif parts := TRANSLATION.fullmatch(title):
                    subpages.add(parts.groups())
    endings = Counter(ending for page, ending in subpages if page in marked and is_edition(ending.partition("-")[0]))
    return Survey(
        Counter({number: count for number, count in namespaces.items() if may_hold_articles(number)}),
        {ending: count / len(marked) for ending, count in sorted(endings.items())},
    )

"""Links as commands for Wikidata's QuickStatements, in its tab-separated V1 syntax."""

from collections.abc import Iterable

from xlexica.crosslinker.links import Link
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError

RENAMED_SITES = {"be-tarask": "be-x-old"}  # Wikidata keeps an edition's first name


def check(build: Build, *langs: str) -> None:
    if others := [lang for lang in langs if not build.manifest.wikis[lang].wikipedia]:
        raise LexicaError(f"QuickStatements are written for Wikipedias only, and {others[0]} is another kind of wiki")
    if "wikidata" not in build.manifest.knowledge_bases:
        raise LexicaError(
            "QuickStatements need Wikidata ids, and this build has none; "
            "build again with each wiki's page_props.sql.gz beside its XML dump"
        )


def commands(build: Build, left_lang: str, right_lang: str, links: Iterable[Link]) -> list[str]:
    """Two items are merged, and an article without an item joins the other's.

    Two articles without an item give no command: either may have one that the build does not know of.
    """
    check(build, left_lang, right_lang)

    def item(lang: str, title: str) -> int:
        articles = build.index[lang].articles
        return int(build.index.entities.wikidata[articles.entity[articles.title.find(title)]])

    lines = []
    for link in links:
        left, right = item(left_lang, link.left), item(right_lang, link.right)
        if left and right:
            lines.append(f"MERGE\tQ{max(left, right)}\tQ{min(left, right)}\n")
        elif left or right:
            lang, title = (right_lang, link.right) if left else (left_lang, link.left)
            site = RENAMED_SITES.get(lang, lang).replace("-", "_")
            lines.append(f'Q{left or right}\tS{site}wiki\t"{title}"\n')
    return lines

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

    Two articles without an item give no command: either may have one that the build does not know of. Nor does a pair
    of which one side links into the other's wiki already, if only to a page that is newer than that wiki's dump.
    """
    check(build, left_lang, right_lang)
    has_sitelink = {lang: _linking_into(build, lang) for lang in (left_lang, right_lang)}

    lines = []
    for link in links:
        one, other = build.index[left_lang].entity(link.left), build.index[right_lang].entity(link.right)
        if one is None or other is None or one in has_sitelink[right_lang] or other in has_sitelink[left_lang]:
            continue
        left, right = build.index.entities.wikidata[[one, other]].tolist()
        if left and right:
            lines.append(f"MERGE\tQ{max(left, right)}\tQ{min(left, right)}\n")
        elif left or right:
            lang, title = (right_lang, link.right) if left else (left_lang, link.left)
            site = RENAMED_SITES.get(lang, lang).replace("-", "_")
            lines.append(f'Q{left or right}\tS{site}wiki\t"{title}"\n')
    return lines


def _linking_into(build: Build, lang: str) -> set[int]:
    """The entities that have an article in this language, or a language link into it from any wiki."""
    import pyarrow.compute as pc  # which a review need not wait for

    entities = set(build.index[lang].articles.entity.tolist())
    for source in build.languages:
        written = build.corpus(source).read("language_links", columns=["article", "lang"])
        articles = written.filter(pc.field("lang") == lang)["article"].to_numpy()
        entities.update(build.index[source].articles.entity[articles].tolist())
    return entities

"""Searching for entities by a name in any language and spelling."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec import Meta

from xlexica.lexica_store.index.lookup import Types

if TYPE_CHECKING:
    from xlexica.annotator.matching.matcher import Match, Matcher

RESULTS = 10
YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
# As catalogues write them: ", 1874-1965", " (b. 1950)", " 1874–". "Expo 1900" keeps its year.
_DATE, _DASH = r"(?:[^\W\d]{1,5}\.? ?|[*†] ?)?\d{3,4}\??", r" ?[-‐-―] ?"
DATES = re.compile(rf"(?:, ?| ?[(\[]| (?=\d{{4}}{_DASH}))(?:{_DATE}(?:{_DASH}(?:{_DATE})?)?|{_DASH}{_DATE})[)\]]?\.?$")


class Found(msgspec.Struct, omit_defaults=True, gc=False):
    """An entity that a name may mean. `iri`, `title` and `lang` follow the output language and knowledge base."""

    entity: Annotated[str, Meta(description="The entity's own IRI, the same from every language.")]
    iri: str
    title: str
    lang: str
    probability: Annotated[float, Meta(description="That the name means this entity.")]
    types: Types
    abstract: str | None = None


class Search(msgspec.Struct, gc=False):
    name: str
    matches: Annotated[list[Found], Meta(description="Likeliest first.")]


def without_dates(name: str) -> str:
    return DATES.sub("", name.strip()) or name


def search(
    matcher: "Matcher",
    names: Sequence[str],
    lang: str | None = None,
    output_lang: str | None = None,
    kb: str = "dbpedia",
    limit: int | None = None,
    *,
    details: bool = False,
) -> list[Search]:
    """Without `lang`, a name is read in each loaded language, and an entity gets its best probability."""
    index, limit = matcher.index, RESULTS if limit is None else limit
    languages = [index.text_language(lang)] if lang else list(index.lexicons)
    output_lang, kb = output_lang and index.output_language(output_lang), index.knowledge_base(kb)

    def found(match: "Match", lang: str) -> Found:
        entity, shown = match.entity, output_lang or lang
        title, title_lang, iri, _ = index.name(entity, lang, shown, kb)
        abstract = index.abstract(entity, shown, lang)[0] if details else None
        probability = round(match.probability, 4)
        return Found(index.entities.iri[entity], iri, title, title_lang, probability, index.types[entity], abstract)

    searches, bare = [], [*map(without_dates, names)]
    for name, *readings in zip(names, *(matcher.match(bare, each, limit) for each in languages), strict=True):
        read = [(match, each) for own, each in zip(readings, languages, strict=True) for match in own]
        best: dict[int, tuple[Match, str]] = {}
        for pair in sorted(read, key=lambda pair: -pair[0].probability):
            best.setdefault(pair[0].entity, pair)
        searches.append(Search(name, [found(*pair) for pair in list(best.values())[:limit]]))
    return searches

"""The entity behind an address that a user pastes: any IRI that the build gives it, or its page's URL as browsed."""

import re
from urllib.parse import parse_qs

import numpy as np
import pyarrow.compute as pc

from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.arrays import Array, Strings

SCRIPT = "/w/index.php"
WIKIDATA_ITEM = re.compile(r"https?://(?:www\.|m\.)?wikidata\.org/(?:entity|wiki)/Q([1-9]\d{0,8})")


def entity_at(index: Index, address: str) -> int | None:
    """It may read whole columns of the index, so it is for one address at a time."""
    found = (find(index, each) for each in spellings(address.strip()) for find in (Index.entity, elsewhere))
    return next((entity for entity in found if entity is not None), None)


def spellings(address: str) -> list[str]:
    """As given; without its fragment; without its query too; and the page that `index.php?title=` names."""
    page, _, query = (whole := address.partition("#")[0]).partition("?")
    titles = parse_qs(query).get("title", []) if page.endswith(SCRIPT) else []
    named = [f"{page.removesuffix(SCRIPT)}/wiki/{iris.escape(title.replace('_', ' '))}" for title in titles]
    return list(dict.fromkeys([address, whole, page, *named]))


def elsewhere(index: Index, iri: str) -> int | None:
    """By its IRI in Wikidata, in a link set, or in an edition that is linked but not loaded."""
    entities, languages = index.entities, index.manifest.output_languages
    if item := WIKIDATA_ITEM.fullmatch(iri):
        found = np.flatnonzero(entities.wikidata == int(item[1]))
        if len(found):
            return int(found[0])
    if len(rows := rows_of(entities.same_as.iri, iri)):
        return owner(entities.same_as.offsets, rows[0])
    if (named := iris.article_named(iri)) and named[0] in languages and named[0] not in index.lexicons:
        for lexicon in index.lexicons.values():
            links = lexicon.articles.language_links
            rows = rows_of(links.title, named[1])
            if len(rows := rows[links.lang[rows] == languages.index(named[0])]):
                return int(lexicon.articles.entity[owner(links.offsets, rows[0])])
    return None


def rows_of(column: Strings, text: str) -> Array:
    return np.asarray(pc.indices_nonzero(pc.equal(column.arrow, text)), np.int64)


def owner(offsets: Array, row: int) -> int:
    return int(np.searchsorted(offsets, row, "right")) - 1

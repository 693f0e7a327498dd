"""Wanted articles: a wiki's red links, the most linked first, each with the article that another wiki has on it."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder import sql
from xlexica.lexica_builder.exports.terms import Selection
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.lexica_store.text.titles import DISAMBIGUATION_TITLE
from xlexica.runtime import spreadsheets
from xlexica.runtime.arrays import Array
from xlexica.runtime.pool import LEAST_MEMORY

COLUMNS = pa.schema(
    {"title": pa.string(), "count": pa.int64()}
    | dict.fromkeys(("other_lang", "other_title"), pa.string())
    | {"probability": pa.float64()}
    | dict.fromkeys(("existing", "type", "entity"), pa.string())
)
BATCH = 1024  # titles; the first rows come soon
LEAST_PROBABILITY = 0.5

Likeliest = Callable[[list[str]], list[tuple[int, float] | None]]  # each title's entity, with its probability


def table(build: Build, selection: Selection, likeliest: Likeliest, format: str) -> Iterator[bytes]:
    yield spreadsheets.header(COLUMNS.names, format)
    for batch in _red_links(build, selection):
        batch = batch.filter(~_are_disambiguated(build.index[selection.lang], batch["title"]))
        rows = [
            row | (_counterpart(build.index, selection, *match) if match and match[1] >= LEAST_PROBABILITY else {})
            for row, match in zip(batch.to_pylist(), likeliest(batch["title"].to_pylist()), strict=True)
        ]
        if rows := [row for row in rows if not selection.types or selection.types & {*row.get("types", ())}]:
            yield spreadsheets.lines(pa.Table.from_pylist(rows, COLUMNS), format)


def _red_links(build: Build, selection: Selection) -> Iterator[pa.RecordBatch]:
    """Each title, with the number of articles that link to it."""
    corpus = build.corpus(selection.lang)
    with tempfile.TemporaryDirectory() as scratch, sql.connect(Path(scratch), 1, LEAST_MEMORY) as database:
        sql.view(database, "link", *(corpus.path("links", chunk) for chunk in range(len(corpus))))
        database.execute("CREATE TABLE red AS SELECT DISTINCT red AS title, article FROM link WHERE red != ''")
        database.execute("CREATE TABLE wanted AS SELECT title, count(*) AS count FROM red GROUP BY title")
        ranked = f"FROM wanted WHERE count >= {selection.min_count or 0:d} ORDER BY count DESC, title"
        yield from database.sql(ranked).to_arrow_reader(BATCH)


def _are_disambiguated(lexicon: Lexicon, titles: pa.Array) -> Array:
    """A link to a disambiguation page leads to no article, but is not red. Such a page's name has its senses."""
    names = pc.replace_substring_regex(titles, DISAMBIGUATION_TITLE, "").to_pylist()
    keys, forms = lexicon.keys.forms, lexicon.forms

    def is_offered(name: str, key: int) -> bool:
        spelt = (form for form in range(*keys[key : key + 2]) if forms.label[form] == name)
        sources = (lexicon.senses.source[slice(*forms.senses[form : form + 2])] for form in spelt)
        return any((own & Source.Disambiguation.value).any() for own in sources)

    found = zip(names, find_keys(lexicon.keys.table, names).tolist(), strict=True)
    return np.array([key >= 0 and is_offered(name, key) for name, key in found], bool)


def _counterpart(index: Index, selection: Selection, entity: int, probability: float) -> dict[str, object]:
    titles, types = index.titles(entity), index.types[entity]
    existing = titles.pop(selection.lang, None)
    other = next((lang for lang in (selection.output_lang, "en", *titles) if lang in titles), None)
    iri = index.name(entity, selection.lang, other or selection.lang, selection.kb).iri
    return {"other_lang": other, "other_title": other and titles[other], "probability": round(probability, 4)} | {
        "existing": existing,
        "type": next(iter(types), None),
        "types": types,
        "entity": index.entities.iri[entity] if selection.kb == "dbpedia" else iri,
    }

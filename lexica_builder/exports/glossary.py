"""A bilingual glossary: as a table with a row for each term and entity, or as TBX with an entry for each entity."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.sax.saxutils import escape

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.exports.terms import Selection, Terms, batches, terms_of
from xlexica.lexica_builder.exports.translations import coarse_types, entity_iris, translations
from xlexica.lexica_builder.strings import TEXT, concatenated, content, mended
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.rdf.iris import language_tag
from xlexica.runtime import spreadsheets
from xlexica.runtime.arrays import Array, expand

COLUMNS = ("term", "translation", "probability", "count", "synonyms", "translation_synonyms", "type", "entity")
MOST_SYNONYMS = 8  # in a cell; each term has a row of its own too
TBX_START = """<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX" xml:lang="{lang}">
<martifHeader><fileDesc><sourceDesc><p>{source}</p></sourceDesc></fileDesc></martifHeader>
<text><body>
"""
TBX_END = b"</body></text>\n</martif>\n"


class Entries(NamedTuple):
    """The articles of a batch that have a term in both languages."""

    articles: Array
    source: Terms
    target: Terms


def table(index: Index, selection: Selection, format: str) -> Iterator[bytes]:
    yield spreadsheets.header(COLUMNS, format)
    for articles, source, target in _entries(index, selection):
        owner, main = source.owner, np.searchsorted(target.owner, np.arange(len(articles)))
        columns = (
            source.text,
            target.text.take(main[owner]),
            source.prior.round(4),
            source.links,
            _synonyms(source, np.arange(len(owner))),
            _synonyms(target, main).take(owner),
            coarse_types(index, selection.lang, articles).take(owner),
            entity_iris(index, selection, articles).take(owner),
        )
        yield spreadsheets.lines(pa.table(columns, names=COLUMNS), format)


def tbx(index: Index, selection: Selection) -> Iterator[bytes]:
    """TBX 2008, the dialect that most translation tools import."""
    lang, output_lang = selection.lang, selection.output_lang or selection.lang
    wiki = index.manifest.wikis[lang]
    source_note = escape(f"{wiki.name}, dump of {wiki.dump_date}; xlexica build {index.manifest.id}")
    yield TBX_START.format(lang=wiki.tag, source=source_note).encode()
    for articles, source, target in _entries(index, selection):
        types = coarse_types(index, lang, articles)
        subject = concatenated('<descrip type="subjectField">', types, "</descrip>")
        entries = concatenated(
            '<termEntry id="e', pa.array(articles), '">', pc.if_else(pc.equal(types, ""), types, subject),
            '<xref type="externalCrossReference" target="', _escaped(entity_iris(index, selection, articles)), '"/>\n',
            _language_set(source, lang, len(articles)), _language_set(target, output_lang, len(articles)),
            "</termEntry>\n",
        )  # fmt: skip
        yield content(entries).to_pybytes()
    yield TBX_END


def _entries(index: Index, selection: Selection) -> Iterator[Entries]:
    for articles in batches(index, selection):
        target = translations(index, selection.lang, articles, selection.output_lang or selection.lang)
        translated = np.unique(target.owner)
        source = terms_of(index, selection.lang, articles[translated], selection.min_count)
        source = source._replace(owner=translated[source.owner])
        if len(both := np.unique(source.owner)):
            sides = source, target.kept(np.isin(target.owner, both))
            yield Entries(articles[both], *(each._replace(owner=np.searchsorted(both, each.owner)) for each in sides))


def _synonyms(terms: Terms, rows: Array) -> pa.Array:
    """For each of these terms, the first few others of its article."""
    starts, stops = (np.searchsorted(terms.owner, terms.owner[rows], side) for side in ("left", "right"))
    bounds = np.column_stack((starts, stops.clip(max=starts + MOST_SYNONYMS + 1))).ravel()
    owners, others = expand(bounds, 2 * np.arange(len(rows)))
    other = others != rows[owners]
    offsets = np.searchsorted(owners[other], np.arange(len(rows) + 1))
    return pc.binary_join(pa.LargeListArray.from_arrays(offsets, terms.text.take(others[other])), pa.scalar("|", TEXT))


def _language_set(terms: Terms, lang: str, articles: int) -> pa.Array:
    status = pc.if_else(terms.is_title, "preferredTerm-admn-sts", "admittedTerm-admn-sts")
    counted = concatenated(
        "<note>", pa.array(terms.links), " links, probability ", pa.array(terms.prior.round(4)), "</note>"
    )
    groups = concatenated(
        "<tig><term>", _escaped(terms.text), '</term><termNote type="administrativeStatus">', status, "</termNote>",
        pc.if_else(terms.links > 0, counted, pa.scalar("", TEXT)), "</tig>",
    )  # fmt: skip
    joined = pc.binary_join(terms._replace(text=groups).lists(articles), pa.scalar("", TEXT))
    return concatenated(f'<langSet xml:lang="{language_tag(lang)}">', joined, "</langSet>\n")


def _escaped(texts: pa.Array) -> pa.Array:
    return mended(lambda text: escape(text, {'"': "&quot;"}), texts, '[&<>"]', texts)

"""The plain text, links, categories, language links and files of a chunk of pages."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.inputs.editions import Edition
from xlexica.lexica_builder.wikitext import character_references, links, styling
from xlexica.lexica_builder.wikitext.layout import Layout, lay_out
from xlexica.lexica_builder.wikitext.marks import PASSAGE
from xlexica.lexica_builder.wikitext.passages import Cutter, Passages
from xlexica.lexica_builder.wikitext.titles import Kind, Targets, TitleRules
from xlexica.lexica_builder.wikitext.utf8 import slices
from xlexica.lexica_store.rdf.vocabulary import Place
from xlexica.runtime.arrays import Array

WORDS = pa.list_(pa.string())


class Scanned(NamedTuple):
    # A row for each page. Of its `text`, the first `prose` code points are running text, and the first `lead` its lead.
    pages: pa.Table
    # A row for each link to an article, in the order of the texts. `entries` are the first links of list items.
    links: pa.Table


class Scanner:
    def __init__(self, edition: Edition) -> None:
        site = edition.site
        self.titles = TitleRules(edition)
        self._cutter = Cutter(self.titles)
        self._trail = links.letters(links.ANY_TRAIL if site.trail is None else site.trail)
        self._prefix = links.letters(site.prefix or "")
        words = "|".join(map(re.escape, sorted(site.redirect_words, key=len, reverse=True)))
        self._redirect = re.compile(rf"\s*+(?:{words})\s*+:?\s*+\[\[([^\[\]|\n]++)", re.I)

    def redirect(self, wikitext: str) -> str | None:
        """The target as it is written."""
        written = self._redirect.match(wikitext)
        return written[1] if written else None

    def scan(self, wikitexts: Iterable[str]) -> Scanned:
        content, pages = bytearray(PASSAGE.encode()), []
        for page in map(self._cutter.cut, wikitexts):
            content += "".join(f"\n{text}\n{PASSAGE}" for text in page.texts).encode()
            pages.append(page._replace(texts=[]))
        fields = pa.array([name for page in pages for name in page.fields], pa.string())
        leads = np.cumsum([0, *(len(page.fields) for page in pages)])
        page_of = np.repeat(np.arange(len(pages), dtype=np.int32), np.diff(leads))
        places = np.where(fields.is_valid(), Place.INFOBOX, Place.BODY).astype(np.uint8)
        places[leads[:-1]] = Place.LEAD

        text = np.frombuffer(content, np.uint8)
        found = links.find(text)
        targets = self.titles.targets(slices(text, found.target, found.pipe))
        shown = (targets.kind == Kind.ARTICLE) | (targets.kind == Kind.TEXT)
        anchored = (targets.kind == Kind.ARTICLE) & (found.pipe + 1 != found.close)  # not with an empty label
        entries = np.zeros(len(shown), bool)
        links.mark(text, found, shown, anchored, self._trail, self._prefix, entries)
        styling.blank(text)
        layout = lay_out(np.frombuffer(character_references.decode(text.data), np.uint8), page_of, anchored.sum())

        passages = found.passage[anchored]
        columns = {
            "page": page_of[passages],
            "targets": targets.title.filter(anchored),
            "anchors": slices(layout.text, layout.anchors["start"], layout.anchors["end"]),
            "starts": layout.anchors["first"],
            "places": places[passages],
            "fields": fields.take(passages),
            "entries": entries[anchored],
        }
        facts = _texts(layout, fields, page_of, leads) | _lists(pages, targets, page_of[found.passage])
        return Scanned(pa.table(facts), pa.table(columns))


def _texts(layout: Layout, fields: pa.Array, page_of: Array, leads: Array) -> dict[str, pa.Array]:
    spans = layout.passages
    ends = np.append(0, spans["end"][leads[1:] - 1])
    filled = np.flatnonzero(np.asarray(fields.is_valid()) & (spans["start"] < spans["end"]))
    values = slices(layout.text, spans["start"][filled], spans["end"][filled])
    return {
        "text": slices(layout.text, ends[:-1], ends[1:]),
        "lead": pa.array(spans["last"][leads[:-1]]),
        "prose": pa.array(spans["last"][leads[:-1] + 1]),
        "infobox": _by_page(
            pc.binary_join_element_wise(fields.take(filled), values, "="), page_of[filled], len(ends) - 1
        ),
    }


def _lists(pages: list[Passages], targets: Targets, page_of: Array) -> dict[str, pa.Array]:
    def listed(kind: int, column: pa.Array) -> pa.Array:
        return _by_page(column.filter(targets.kind == kind), page_of[targets.kind == kind], len(pages))

    files = zip(pages, listed(Kind.FILE, targets.title).to_pylist(), strict=True)
    return {
        "disambiguation": pa.array([page.disambiguation for page in pages], pa.bool_()),
        "categories": listed(Kind.CATEGORY, targets.title),
        "link_langs": listed(Kind.LANGUAGE, targets.lang),
        "link_titles": listed(Kind.LANGUAGE, pc.if_else(targets.section, "", targets.title)),
        "files": pa.array([list(dict.fromkeys(filter(None, page.files + bare))) for page, bare in files], WORDS),
        "urls": pa.array([page.urls for page in pages], WORDS),
    }


def _by_page(values: pa.Array, page_of: Array, pages: int) -> pa.Array:
    return pa.ListArray.from_arrays(np.searchsorted(page_of, np.arange(pages + 1)).astype(np.int32), values)

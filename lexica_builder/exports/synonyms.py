"""Synonyms in Solr's format, which Elasticsearch and OpenSearch read too: a line of terms for each entity."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.exports.terms import Selection, batches, terms_of
from xlexica.lexica_builder.exports.translations import translations
from xlexica.lexica_builder.strings import TEXT, concatenated, content
from xlexica.lexica_store.index.index import Index

# A search engine expands a term whatever its context, so it must nearly always mean this entity.
LEAST_PRIOR = 0.8


def solr(index: Index, selection: Selection) -> Iterator[bytes]:
    for articles in batches(index, selection):
        sides = [terms_of(index, selection.lang, articles, selection.min_count)]
        if selection.output_lang:
            sides.append(translations(index, selection.lang, articles, selection.output_lang))
        sides = [terms.kept(terms.prior >= LEAST_PRIOR) for terms in sides]
        owners, texts = np.concatenate([t.owner for t in sides]), pa.concat_arrays([t.text for t in sides])
        folded = np.asarray(pc.utf8_lower(texts).dictionary_encode().indices)
        rows = np.sort(np.unique(owners * len(texts) + folded, return_index=True)[1])
        rows = rows[np.argsort(owners[rows], kind="stable")]
        rows = rows[np.isin(owners[rows], sides[0].owner) & (np.bincount(owners[rows])[owners[rows]] > 1)]
        offsets = np.append(np.flatnonzero(np.diff(owners[rows], prepend=-1)), len(rows))
        escaped = pc.replace_substring_regex(texts.take(rows), r"[\\,=#]", r"\\\0")
        lines = pc.binary_join(pa.LargeListArray.from_arrays(offsets, escaped), pa.scalar(", ", TEXT))
        if len(lines):
            yield content(concatenated(lines, "\n")).to_pybytes()

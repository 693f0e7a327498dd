"""Patterns for spaCy's entity ruler, as JSON Lines."""

from collections.abc import Iterator

import msgspec

from xlexica.lexica_builder.exports.terms import Selection, batches, terms_of
from xlexica.lexica_builder.exports.translations import coarse_types, entity_iris
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.index.types import UNTYPED

# The ruler marks every occurrence. So a term goes to one entity at most, and a title such as "It" to none.
LEAST_PRIOR, LEAST_MENTION_PROBABILITY = 0.5, 0.05


class Pattern(msgspec.Struct, gc=False):
    label: str
    pattern: str
    id: str


def patterns(index: Index, selection: Selection) -> Iterator[bytes]:
    for articles in batches(index, selection):
        terms = terms_of(index, selection.lang, articles, selection.min_count)
        terms = terms.kept((terms.prior > LEAST_PRIOR) & (terms.mention_probability >= LEAST_MENTION_PROBABILITY))
        labels = coarse_types(index, selection.lang, articles, UNTYPED).take(terms.owner)
        columns = labels, terms.text, entity_iris(index, selection, articles).take(terms.owner)
        yield msgspec.json.Encoder().encode_lines(map(Pattern, *(column.to_pylist() for column in columns)))

"""The terms of some articles: their surface forms without the noise, each key in its most linked spelling."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.lexica_store.text.titles import QUALIFIER
from xlexica.runtime.arrays import Array, expand

BATCH = 20_000  # articles
LEAST_PAGES = 2  # that link with a form or redirect from it; else it is one editor's wording
# Below these, a form such as "here" or "the city" is a way to link, and not a name.
LEAST_PRIOR, LEAST_MENTION_PROBABILITY = 0.01, 0.01
NO_TERM = rf"^\PL*$|{QUALIFIER}"  # a number, or a title with its qualifier


class Selection(NamedTuple):
    lang: str
    output_lang: str | None = None
    kb: str = "dbpedia"
    types: frozenset[str] | None = None  # None stands for all but dates
    min_count: int | None = None  # of links; None keeps titles and aliases whatever their count


class Terms(NamedTuple):
    """By article; its title first, and then the most linked."""

    owner: Array  # the place of its article among those asked for
    text: pa.Array
    links: Array
    prior: Array  # of all links with this text, the share to this article
    mention_probability: Array
    is_title: Array

    def kept(self, chosen: Array) -> "Terms":
        return Terms(*(column.filter(chosen) if column is self.text else column[chosen] for column in self))

    def lists(self, articles: int) -> pa.Array:
        """The texts of each article."""
        return pa.LargeListArray.from_arrays(np.searchsorted(self.owner, np.arange(articles + 1)), self.text)


def batches(index: Index, selection: Selection) -> Iterator[Array]:
    """The articles of the wanted types."""
    types, entities = selection.types, index[selection.lang].articles.entity
    wanted = np.array([bool(types & {*own}) if types else "TimePeriod" not in own for own in index.types.sets])
    for start in range(0, len(entities), BATCH):
        yield start + np.flatnonzero(wanted[index.types.set[entities[start : start + BATCH]]])


def without_qualifier(titles: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(titles, QUALIFIER, "")


def terms_of(index: Index, lang: str, articles: Array, min_count: int | None = None) -> Terms:
    keys, forms, senses, table = (getattr(index[lang], name) for name in ("keys", "forms", "senses", "articles"))
    owners, entries = expand(table.senses.offsets, articles)
    sense = table.senses.values[entries]
    key = forms.key[senses.form[sense]]
    order = np.lexsort((senses.source[sense] & Source.Title.value == 0, -senses.links[sense], key, owners))
    owners, sense, key = owners[order], sense[order], key[order]
    opens = (np.diff(owners, prepend=-1) != 0) | (np.diff(key, prepend=-1) != 0)
    group = np.cumsum(opens) - 1
    sources = (senses.source[sense] & source.value > 0 for source in (Source.Alias, Source.Redirect))
    links, link_docs, aliased, redirected = (
        np.bincount(group, values).astype(np.int64)
        for values in (senses.links[sense], senses.link_docs[sense], *sources)
    )
    owners, sense, key = owners[opens], sense[opens], key[opens]

    distinct, of_key = np.unique(key, return_inverse=True)
    starts, stops = forms.senses[keys.forms[distinct]], forms.senses[keys.forms[distinct + 1]]
    rivals, rival = expand(np.column_stack((starts, stops)).ravel(), 2 * np.arange(len(distinct)))
    totals, senses_of_key = np.bincount(rivals, senses.links[rival])[of_key], (stops - starts)[of_key]
    # The senses of a key that nobody links share it equally.
    prior = np.where(totals > 0, links / np.maximum(totals, 1), np.bincount(group) / senses_of_key)
    mention_probability = (keys.link_docs[key] + 1) / (keys.text_docs[key] + 1)

    text = forms.label.arrow.take(senses.form[sense])
    is_title = key == find_keys(keys.table, without_qualifier(table.title.arrow.take(articles)).to_pylist())[owners]
    is_name = (prior >= LEAST_PRIOR) & (mention_probability >= LEAST_MENTION_PROBABILITY)
    recurs = link_docs + (redirected > 0) >= (LEAST_PAGES if min_count is None else 0)
    useful = is_title | (aliased > 0) | (is_name & recurs)
    useful &= (links >= (min_count or 0)) & ~np.asarray(pc.match_substring_regex(text, NO_TERM))
    rows = np.flatnonzero(useful)
    rows = rows[np.lexsort((-links[rows], ~is_title[rows], owners[rows]))]
    return Terms(owners[rows], text.take(rows), links[rows], prior[rows], mention_probability[rows], is_title[rows])

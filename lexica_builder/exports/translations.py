"""What the articles of one wiki are called in another language, and their entities' IRIs and types."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.exports.terms import Selection, Terms, terms_of, without_qualifier
from xlexica.lexica_builder.strings import TEXT
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.index.types import COARSE
from xlexica.runtime.arrays import Array, expand


def translations(index: Index, lang: str, articles: Array, output_lang: str) -> Terms:
    """In a loaded language all their terms, and in another the titles that language links give."""
    if output_lang not in index.lexicons:
        return _linked_titles(index, lang, articles, output_lang)
    others = index[output_lang].article_of[index[lang].articles.entity[articles]]
    others = np.where(others < 0, index.predicted.counterparts_in(lang, articles, output_lang), others)
    rows = np.flatnonzero(others >= 0)
    terms = terms_of(index, output_lang, others[rows])
    terms = terms._replace(owner=rows[terms.owner])
    if not index.manifest.wikis[output_lang].is_list:
        return terms
    titles = _linked_titles(index, lang, articles, output_lang)  # a list has terms only for the user's entities
    both = terms, titles.kept(others[titles.owner] < 0)
    order = np.argsort(np.concatenate([each.owner for each in both]), kind="stable")
    join = (pa.concat_arrays if name == "text" else np.concatenate for name in Terms._fields)
    return Terms(*(joined(columns).take(order) for joined, *columns in zip(join, *both, strict=True)))


def _linked_titles(index: Index, lang: str, articles: Array, output_lang: str) -> Terms:
    entities = index[lang].articles.entity[articles]
    wanted, owners, titles = index.manifest.output_languages.index(output_lang), [], []
    for lexicon in (index[lang], *index.lexicons.values()):  # the article's own link comes first
        links, rows = lexicon.articles.language_links, np.flatnonzero(lexicon.article_of[entities] >= 0)
        linking, entries = expand(links.offsets, lexicon.article_of[entities[rows]])
        owners.append(rows[linking[links.lang[entries] == wanted]])
        titles.append(links.title.arrow.take(entries[links.lang[entries] == wanted]))
    owner, first = np.unique(np.concatenate(owners), return_index=True)
    ones = np.ones(len(owner))
    text = without_qualifier(pa.concat_arrays(titles).take(first))
    return Terms(owner, text, np.zeros_like(owner), ones, ones, ones > 0)


def entity_iris(index: Index, selection: Selection, articles: Array) -> pa.Array:
    """By default each entity's own, the same from every language."""
    lang, kb = selection.lang, selection.kb
    if kb == "dbpedia":
        return index.entities.iri.arrow.take(index[lang].articles.entity[articles])
    output_lang = selection.output_lang or lang
    return pa.array([index.ground(lang, article, output_lang, kb).iri for article in articles.tolist()], TEXT)


def coarse_types(index: Index, lang: str, articles: Array, unknown: str = "") -> pa.Array:
    return pc.take(pa.array((unknown, *COARSE), TEXT), index.types.coarse[index[lang].articles.entity[articles]])

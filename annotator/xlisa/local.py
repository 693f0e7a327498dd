"""The look-ups of a `WikiSource`, answered from a build's index. Its ids are entities, as in the link graph."""

import numpy as np

from xlexica.annotator.mentions import Spans
from xlexica.annotator.model import Held, Tables
from xlexica.annotator.text.words import Reader
from xlexica.annotator.xlisa import esa
from xlexica.annotator.xlisa.method import MIN_MENTION_PROBABILITY
from xlexica.annotator.xlisa.source import FormCounts, Mentions, SpottedForms
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.spotting import find_keys, spot
from xlexica.lexica_store.text.tokens import CHARACTERS, code_points, tokenize
from xlexica.runtime.arrays import Array, expand

# A mention's context is its sentence and the two beside it, but no more tokens than this on each side.
CONTEXT_TOKENS = 60


class IndexSource:
    def __init__(self, index: Index, lang: str, tables: Tables, held: Held) -> None:
        self.lexicon, self.graph, self.tables, self.held = index[lang], index.entities.inlinks, tables, held
        self.size = len(index.entities.iri)

    def spots(self, text: str, spans: Spans | None) -> SpottedForms:
        keys = self.lexicon.keys
        if spans is None:
            tokens = tokenize(CHARACTERS, code_points(text))
            first, last, found = spot(keys.table, tokens)
            # Most n-grams are common words; they would be dropped anyway, so their senses are not read.
            likely = keys.link_docs[found] + 1 >= MIN_MENTION_PROBABILITY * keys.text_docs[found]
            starts, ends, found = tokens.start[first[likely]], tokens.end[last[likely]], found[likely]
        else:
            starts, ends = np.array(spans, np.int32).reshape(-1, 2).T
            found = find_keys(keys.table, [text[start:end] for start, end in spans])
        distinct, rows = np.unique(found, return_inverse=True)
        return SpottedForms(starts, ends, rows, self._forms(distinct))

    def _forms(self, keys: Array) -> FormCounts:
        """Each key as one form: the sum of its spellings, less what the held article gave. Key -1 has no senses."""
        lexicon, held, known = self.lexicon, self.held, np.flatnonzero(keys >= 0)
        spelt, forms = expand(lexicon.keys.forms, keys[known])
        owners, senses = expand(lexicon.forms.senses, forms)
        owners, articles = known[spelt[owners]], lexicon.senses.article[senses]
        own = held.senses.searchsorted(senses, "right") - held.senses.searchsorted(senses)
        links, linked_here = lexicon.senses.links[senses] - own, np.bincount(owners, own, len(keys)) > 0
        if len(held.senses):
            left = (links > 0) | ((lexicon.senses.source[senses] != Source.Anchor) & held.leaves(lexicon, articles))
            owners, articles, links = owners[left], articles[left], links[left]
        pairs, repeats = np.unique(owners << 32 | articles, return_inverse=True)
        links = np.bincount(repeats, links).astype(np.int64)
        order = np.lexsort((-links, pairs >> 32))
        link_docs, text_docs = np.zeros((2, len(keys)), np.int64)
        link_docs[known], text_docs[known] = lexicon.keys.link_docs[keys[known]], lexicon.keys.text_docs[keys[known]]
        return FormCounts(
            link_docs - linked_here,
            np.maximum(text_docs - (held.article >= 0), 0),
            np.searchsorted(pairs >> 32, np.arange(len(keys) + 1)),
            lexicon.articles.entity[pairs[order] & 0xFFFFFFFF].astype(np.int64),
            links[order],
        )

    def in_links(self, articles: Array) -> tuple[Array, Array, Array]:
        starts, ends = (self.graph.offsets[articles + shift].astype(np.int64) for shift in (0, 1))
        if self.held.article < 0:
            return starts, ends, self.graph.values
        rows = [row[row != self.held.entity] for row in map(self.graph.row, articles.tolist())]
        offsets, sources = np.cumsum([0, *map(len, rows)]), np.concatenate(rows)
        sources.flags.writeable = False  # like the mapped arrays, so that the kernels compile once
        return offsets[:-1], offsets[1:], sources

    def similarities(self, text: str, mentions: Mentions) -> Array:
        vocabulary, space = self.tables.vocabulary, self.tables.space
        _, tokens, words = Reader.of(vocabulary.endings, len(vocabulary.counts) // 4).read(text)
        weights = esa.idf(vocabulary.counts[::4][words.term], len(vocabulary.lengths)) * (words.term > 0)
        first = np.searchsorted(tokens.start, mentions.starts)
        bounds = np.concatenate(([0, 0], np.flatnonzero(words.opening), [len(weights)] * 2))
        following = np.searchsorted(bounds[:-2], first, "right")
        lows = np.maximum(bounds[following - 2], first - CONTEXT_TOKENS)
        highs = np.minimum(bounds[following + 1], first + CONTEXT_TOKENS)
        articles = self.lexicon.article_of[mentions.articles].astype(np.int64)
        windows, offsets = np.column_stack((lows, highs)), mentions.offsets
        return esa.context_similarities(
            space, vocabulary.page, words.term, weights, windows, offsets, articles, self.held.entity, self.held.article
        )

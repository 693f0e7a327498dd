"""The runs of tokens that may be mentions: spotted by key or by stems, or given by the caller."""

import numpy as np

from annotator.best import offer
from annotator.grams import grams, overlap
from annotator.learned.passage import Passage
from annotator.mentions import Spans
from annotator.model import Names, Titles, record
from annotator.words import UPPER
from lexica_store.arrays import Array, HashTable, Ragged
from lexica_store.jit import kernel
from lexica_store.lexicon import Lexicon
from lexica_store.spotting import find_keys, key_of, spot
from lexica_store.text import CHARACTERS, LETTER, Tokens

NEAR_TITLES = 40
# Titles compared with a span; fewer if editors have often linked its words, whose senses are then likelier.
NEAR_POSTINGS, NEAR_POSTINGS_IF_LINKED = 900, 150
RAREST_GRAMS = 12

PHRASE = record(
    first="i4",
    after="i4",
    key="i4",
    group="i4",  # of keys with the same stems
    chance="f4",  # of being linked, roughly
    **{
        f"{level}_{count}": "i4"
        for level in ("key", "spelt", "variant")
        for count in ("link_docs", "text_docs", "links")
    },
)


def spotted_phrases(lexicon: Lexicon, names: Names, passage: Passage) -> Array:
    """PHRASEs by first token and then by length, with no counts yet."""
    return _spotted(lexicon.keys.table, names.variants, passage.reading.tokens, passage.reading.stems)


def given_phrases(lexicon: Lexicon, names: Names, passage: Passage, spans: Spans) -> tuple[Array, Array]:
    """A PHRASE for each span, and a row of the articles whose titles are most like it, padded with -1."""
    reading, edges, table = passage.reading, np.array(spans, np.int32), lexicon.keys.table
    tokens = reading.tokens
    first, after = np.searchsorted(tokens.end, edges[:, 0], "right"), np.searchsorted(tokens.start, edges[:, 1])
    keys = find_keys(table, [passage.text[start:end] for start, end in spans])
    phrases = _given(table, names.variants, tokens, reading.stems, first, after, keys)
    signatures, _, found, offsets = grams(CHARACTERS, reading, first, after, len(names.near.offsets) - 1)
    budgets, acronyms = np.full(len(first), NEAR_POSTINGS), np.zeros(len(first), np.uint64)
    known, upper = np.flatnonzero(keys >= 0), passage.words["shape"][first] == UPPER
    budgets[known[lexicon.keys.link_docs[keys[known]] >= 5]] = NEAR_POSTINGS_IF_LINKED
    acronyms[upper] = tokens.hash[first[upper]]
    inlinks = lexicon.articles.inlink_count
    return phrases, _near_titles(names.near, names.titles, inlinks, signatures, found, offsets, acronyms, budgets)


@kernel
def _spotted(table: HashTable, variants: HashTable, tokens: Tokens, stems: Tokens) -> Array:
    exact, inflected = spot(table, tokens), spot(variants, stems)
    phrases, a, b, size = np.zeros(len(exact.key) + len(inflected.key), PHRASE), 0, 0, 0
    while a < len(exact.key) or b < len(inflected.key):
        left = np.int64(exact.first[a]) << 31 | exact.last[a] if a < len(exact.key) else 1 << 62
        right = np.int64(inflected.first[b]) << 31 | inflected.last[b] if b < len(inflected.key) else 1 << 62
        phrase, place = phrases[size], min(left, right)
        phrase.first, phrase.after = place >> 31, (place & 0x7FFFFFFF) + 1
        phrase.key = exact.key[a] if left == place else -1
        phrase.group = inflected.key[b] if right == place else -1
        a, b, size = a + (left == place), b + (right == place), size + 1
    return phrases[:size]


@kernel
def _given(
    table: HashTable, variants: HashTable, tokens: Tokens, stems: Tokens, first: Array, after: Array, keys: Array
) -> Array:
    """A span that is no key as it stands is tried without the punctuation at its ends."""
    phrases = np.zeros(len(first), PHRASE)
    for row in range(len(first)):
        phrase, start, last = phrases[row], first[row], after[row] - 1
        while start < last and tokens.kind[start] < LETTER:
            start += 1
        while start < last and tokens.kind[last] < LETTER:
            last -= 1
        phrase.first, phrase.after, phrase.key, phrase.group = first[row], after[row], keys[row], -1
        if start <= last:
            phrase.group = key_of(variants, stems, start, last)
            if phrase.key < 0:
                phrase.key = key_of(table, tokens, start, last)
    return phrases


@kernel
def _near_titles(
    near: Ragged, titles: Titles, inlinks: Array,
    signatures: Array, found: Array, offsets: Array, acronyms: Array, budgets: Array,
) -> Array:  # fmt: skip
    """Look under each phrase's rarest grams, at the most linked titles first."""
    articles, scores = np.full((len(budgets), NEAR_TITLES), -1, np.int64), np.zeros((len(budgets), NEAR_TITLES))
    starts, postings, signature, initials = near.offsets, near.values, titles.signature, titles.initials
    for phrase in range(len(budgets)):
        rarest, rarity = np.zeros(RAREST_GRAMS, np.int64), np.zeros(RAREST_GRAMS)
        for gram in found[offsets[phrase] : offsets[phrase + 1]]:
            if starts[gram + 1] > starts[gram]:
                offer(rarest, rarity, gram, 1 / (starts[gram + 1] - starts[gram]))
        top, best, budget = articles[phrase], scores[phrase], budgets[phrase]
        for rank in range(RAREST_GRAMS):
            count = min(starts[rarest[rank] + 1] - starts[rarest[rank]], budget // 3) if rarity[rank] else 0
            budget -= count
            for entry in range(starts[rarest[rank]], starts[rarest[rank]] + count):
                article = postings[entry]
                of_phrase, of_title = overlap(signatures, phrase, signature, article)
                if acronyms[phrase] and initials[article] == acronyms[phrase]:
                    of_phrase = 1.0
                if of_phrase + of_title > 0.55 and of_phrase + 0.6 * of_title + 0.3 > best[-1]:
                    listed = False
                    for place in range(NEAR_TITLES):
                        listed |= top[place] == article
                    if not listed:
                        popularity = inlinks[article] / (inlinks[article] + 15)
                        offer(top, best, article, of_phrase + 0.6 * of_title + 0.3 * popularity)
    return articles

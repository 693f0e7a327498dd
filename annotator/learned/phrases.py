"""The runs of tokens that may be mentions: spotted by key or by stems, or given by the caller."""

import numpy as np

from xlexica.annotator.model import NameTables, record
from xlexica.annotator.text.grams import grams, overlap
from xlexica.annotator.text.words import UPPER, Reading
from xlexica.lexica_store.index.relatedness import seek
from xlexica.lexica_store.text.spotting import key_of, spot
from xlexica.lexica_store.text.tokens import LETTER, Characters, Tokens, tokenize
from xlexica.runtime.arrays import Array, HashTable
from xlexica.runtime.jit import kernel
from xlexica.runtime.topk import offer

# Titles compared with a span, and kept; fewer if editors have often linked its words, whose senses are then likelier.
NEAR_POSTINGS, NEAR_POSTINGS_IF_LINKED = 900, 150
NEAR_TITLES, NEAR_TITLES_IF_LINKED = 24, 8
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


@kernel
def find_phrases(
    characters: Characters, table: HashTable, variants: HashTable, reading: Reading, stems: Tokens, spans: Array
) -> Array:
    """A PHRASE for each span, and then the spotted ones by first token and length. They have no counts yet."""
    tokens, exact, inflected = reading.tokens, spot(table, reading.tokens), spot(variants, stems)
    phrases, first = np.zeros(len(spans) + len(exact.key) + len(inflected.key), PHRASE), 0
    for row in range(len(spans)):
        phrase, written = phrases[row], tokenize(characters, reading.codes[spans[row, 0] : spans[row, 1]])
        first = seek(tokens.end, first, len(tokens.end), spans[row, 0] + 1)
        phrase.first, phrase.after, phrase.group = first, seek(tokens.start, first, len(tokens.end), spans[row, 1]), -1
        phrase.key = key_of(table, written, 0, len(written.start) - 1) if len(written.start) else -1
        # A span that is no key as it stands is tried without the punctuation at its ends.
        start, last = first, phrase.after - 1
        while start < last and tokens.kind[start] < LETTER:
            start += 1
        while start < last and tokens.kind[last] < LETTER:
            last -= 1
        if start <= last:
            phrase.group = key_of(variants, stems, start, last)
            if phrase.key < 0:
                phrase.key = key_of(table, tokens, start, last)

    a, b, size = 0, 0, len(spans)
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
def near_titles(
    characters: Characters, names: NameTables, link_docs: Array, inlinks: Array,
    reading: Reading, words: Array, phrases: Array,
) -> Array:  # fmt: skip
    """For each phrase, a row of the articles whose titles are most like it, padded with -1.

    They are sought under the phrase's rarest grams, among the most linked titles first.
    """
    (starts, postings), signature, initials = names.near, names.titles.signature, names.titles.initials
    signatures, _, found, offsets = grams(characters, reading, *edges(phrases), len(starts) - 1)
    articles, scores = np.full((len(phrases), NEAR_TITLES), -1, np.int64), np.zeros((len(phrases), NEAR_TITLES))
    rarest, rarity = np.zeros(RAREST_GRAMS, np.int64), np.zeros(RAREST_GRAMS)
    met, likeness = np.empty(NEAR_POSTINGS, np.int64), np.empty(NEAR_POSTINGS)
    for row in range(len(phrases)):
        phrase, size = phrases[row], 0
        linked = phrase.key >= 0 and link_docs[phrase.key] >= 5
        budget, keep = (NEAR_POSTINGS_IF_LINKED, NEAR_TITLES_IF_LINKED) if linked else (NEAR_POSTINGS, NEAR_TITLES)
        top, best = articles[row], scores[row, :keep]
        acronym = reading.tokens.hash[phrase.first] if words[phrase.first]["shape"] == UPPER else np.uint64(0)
        for gram in found[offsets[row] : offsets[row + 1]]:
            if starts[gram + 1] > starts[gram]:
                offer(rarest, rarity, gram, 1 / (starts[gram + 1] - starts[gram]))
        for rank in range(RAREST_GRAMS):
            low = starts[rarest[rank]]
            count = min(starts[rarest[rank] + 1] - low, (budget - size) // 3) if rarity[rank] else 0
            for entry in range(count):
                met[size + entry] = postings[low + entry]
            rarity[rank], size = 0, size + count
        # Each title is a cache miss; in a loop of their own, the processor waits for many at once.
        for place in range(size):
            of_phrase, of_title = overlap(signatures, row, signature, met[place])
            if acronym and initials[met[place]] == acronym:
                of_phrase = 1.0
            likeness[place] = (of_phrase + 0.6 * of_title) * (of_phrase + of_title > 0.55)
        for place in range(size):
            if likeness[place]:
                likeness[place] += 0.3 * inlinks[met[place]] / (inlinks[met[place]] + 15)
        for place in range(size):
            if likeness[place] > best[-1]:
                listed = False
                for rank in range(NEAR_TITLES):
                    listed |= top[rank] == met[place]
                if not listed:
                    offer(top, best, met[place], likeness[place])
    return articles


@kernel
def edges(phrases: Array) -> tuple[Array, Array]:
    """The first token of each phrase, and the one after its last."""
    first, after = np.empty(len(phrases), np.int64), np.empty(len(phrases), np.int64)
    for row in range(len(phrases)):
        first[row], after[row] = phrases[row].first, phrases[row].after
    return first, after

"""The runs of tokens that may be mentions: spotted by key or by stems, found by the tagger, or given by the caller."""

import numpy as np

from xlexica.annotator.model import NameTables, record
from xlexica.annotator.text.grams import grams, overlap
from xlexica.annotator.text.words import UPPER, Reading
from xlexica.lexica_store.index.relatedness import seek
from xlexica.lexica_store.text.spotting import key_of, spot
from xlexica.lexica_store.text.tokens import LETTER, Characters, Tokens, tokenize
from xlexica.runtime.arrays import Array, HashTable
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.topk import offer

# Where a phrase comes from: the wiki's surface forms, the tagger, or the caller.
SPOTTED, TAGGED, GIVEN = range(3)

# A key that so many articles link hardly ever means an article that none of them links. By origin.
OFTEN_LINKED = (0, 3, 5)
# Titles compared with a given span, and kept; fewer if it is often linked. A tagged name must be quick.
NEAR_POSTINGS, NEAR_POSTINGS_IF_LINKED, NEAR_POSTINGS_OF_NAME = 900, 150, 90
NEAR_TITLES, NEAR_TITLES_IF_LINKED, NEAR_TITLES_OF_NAME = 24, 8, 3
RAREST_GRAMS = 12
# A title is near if its two overlaps with the phrase add up to this. What else it says, and its fame, count for less.
LEAST_OVERLAPS, TITLE_WEIGHT, FAME_WEIGHT, FAMOUS_INLINKS = 0.55, 0.6, 0.3, 15
LEAST_OF_NAME = 0.65  # the share of a tagged name's trigrams that it must have

PHRASE = record(
    start="i4",  # in code points
    end="i4",
    first="i4",  # in tokens
    after="i4",
    origin="i4",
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
def spotted_phrases(table: HashTable, variants: HashTable, tokens: Tokens, stems: Tokens) -> Array:
    """By first token and length. They have no counts yet."""
    exact, inflected = spot(table, tokens), spot(variants, stems)
    phrases, a, b, size = np.zeros(len(exact.key) + len(inflected.key), PHRASE), 0, 0, 0
    while a < len(exact.key) or b < len(inflected.key):
        left = np.int64(exact.first[a]) << 31 | exact.last[a] if a < len(exact.key) else 1 << 62
        right = np.int64(inflected.first[b]) << 31 | inflected.last[b] if b < len(inflected.key) else 1 << 62
        phrase, place = phrases[size], min(left, right)
        phrase.first, phrase.after = place >> 31, (place & 0x7FFFFFFF) + 1
        phrase.start, phrase.end = tokens.start[phrase.first], tokens.end[phrase.after - 1]
        phrase.key = exact.key[a] if left == place else -1
        phrase.group = inflected.key[b] if right == place else -1
        a, b, size = a + (left == place), b + (right == place), size + 1
    return phrases[:size]


@kernel
def named_phrases(
    characters: Characters, table: HashTable, variants: HashTable, reading: Reading, stems: Tokens,
    names: Array, spans: Array,
) -> Array:  # fmt: skip
    """In order, the given `spans` of code points, and those of the tagger's `names`, in tokens, that touch none."""
    tokens, phrases, size, name = reading.tokens, np.zeros(len(names) + len(spans), PHRASE), 0, 0
    for span in range(len(spans) + 1):
        start, end = (spans[span, 0], spans[span, 1]) if span < len(spans) else (1 << 31, 1 << 31)
        while name < len(names) and tokens.start[names[name, 0]] < end:
            first, last, name = names[name, 0], names[name, 1] - 1, name + 1
            if tokens.end[last] <= start:
                phrase, size = phrases[size], size + 1
                phrase.start, phrase.end, phrase.origin = tokens.start[first], tokens.end[last], TAGGED
                phrase.first, phrase.after = first, last + 1
                phrase.key, phrase.group = key_of(table, tokens, first, last), key_of(variants, stems, first, last)
        if span == len(spans):
            break
        phrase, size, written = phrases[size], size + 1, tokenize(characters, reading.codes[start:end])
        phrase.start, phrase.end, phrase.origin, phrase.group = start, end, GIVEN, -1
        phrase.first = seek(tokens.end, 0, len(tokens.end), start + 1)
        phrase.after = seek(tokens.start, phrase.first, len(tokens.end), end)
        phrase.key = key_of(table, written, 0, len(written.start) - 1) if len(written.start) else -1
        # A span that is no key as it stands is tried without the punctuation at its ends.
        first, last = _without_signs(tokens, phrase.first, phrase.after - 1)
        if first <= last:
            phrase.group = key_of(variants, stems, first, last)
            if phrase.key < 0:
                phrase.key = key_of(table, tokens, first, last)
    return phrases[:size]


@inlined
def _without_signs(tokens: Tokens, first: int, last: int) -> tuple[int, int]:
    while first < last and tokens.kind[first] < LETTER:
        first += 1
    while first < last and tokens.kind[last] < LETTER:
        last -= 1
    return first, last


@kernel
def near_titles(
    characters: Characters, names: NameTables, link_docs: Array, inlinks: Array,
    reading: Reading, words: Array, phrases: Array,
) -> Array:  # fmt: skip
    """For each phrase, a row of the articles whose titles are most like it, padded with -1.

    They are sought under the phrase's rarest grams, among the most linked titles first.
    """
    (starts, postings), signature, initials = names.near, names.titles.signature, names.titles.initials
    firsts, afters = borders(phrases)
    budgets, keeps = np.empty(len(phrases), np.int64), np.empty(len(phrases), np.int64)
    for row in range(len(phrases)):
        linked = phrases[row].key >= 0 and link_docs[phrases[row].key] >= OFTEN_LINKED[phrases[row].origin]
        budgets[row], keeps[row] = _effort(phrases[row].origin, linked)
        afters[row] = afters[row] if keeps[row] else firsts[row]
    signatures, _, found, offsets = grams(characters, reading, firsts, afters, len(starts) - 1)
    articles, scores = np.full((len(phrases), NEAR_TITLES), -1, np.int64), np.zeros((len(phrases), NEAR_TITLES))
    rarest, rarity = np.zeros(RAREST_GRAMS, np.int64), np.zeros(RAREST_GRAMS)
    met, likeness = np.empty(NEAR_POSTINGS, np.int64), np.empty(NEAR_POSTINGS)
    for row in range(len(phrases)):
        if not keeps[row]:
            continue
        for gram in found[offsets[row] : offsets[row + 1]]:
            if starts[gram + 1] > starts[gram]:
                offer(rarest, rarity, gram, 1 / (starts[gram + 1] - starts[gram]))
        size, first = 0, phrases[row].first
        for rank in range(RAREST_GRAMS):
            low = starts[rarest[rank]]
            count = min(starts[rarest[rank] + 1] - low, (budgets[row] - size) // 3) if rarity[rank] else 0
            for entry in range(count):
                met[size + entry] = postings[low + entry]
            rarity[rank], size = 0, size + count
        # Each title is a cache miss; in a loop of their own, the processor waits for many at once.
        acronym = reading.tokens.hash[first] if words[first]["shape"] == UPPER else np.uint64(0)
        for place in range(size):
            of_phrase, of_title = overlap(signatures, row, signature, met[place])
            if acronym and initials[met[place]] == acronym:
                of_phrase = 1.0
            near = of_phrase + of_title > LEAST_OVERLAPS and (phrases[row].origin == GIVEN or of_phrase > LEAST_OF_NAME)
            likeness[place] = (of_phrase + TITLE_WEIGHT * of_title) * near
        for place in range(size):
            if likeness[place]:
                likeness[place] += FAME_WEIGHT * inlinks[met[place]] / (inlinks[met[place]] + FAMOUS_INLINKS)
        _keep_distinct(articles[row], scores[row, : keeps[row]], met, likeness, size)
    return articles


@inlined
def _effort(origin: int, linked: bool) -> tuple[int, int]:
    if origin == GIVEN:
        return (NEAR_POSTINGS_IF_LINKED, NEAR_TITLES_IF_LINKED) if linked else (NEAR_POSTINGS, NEAR_TITLES)
    return (0, 0) if linked else (NEAR_POSTINGS_OF_NAME, NEAR_TITLES_OF_NAME)


@inlined
def _keep_distinct(top: Array, best: Array, met: Array, likeness: Array, size: int) -> None:
    for place in range(size):
        if likeness[place] > best[-1]:
            listed = False
            for rank in range(len(best)):
                listed |= top[rank] == met[place]
            if not listed:
                offer(top, best, met[place], likeness[place])


@kernel
def borders(phrases: Array) -> tuple[Array, Array]:
    """The first token of each phrase, and the one after its last."""
    first, after = np.empty(len(phrases), np.int64), np.empty(len(phrases), np.int64)
    for row in range(len(phrases)):
        first[row], after[row] = phrases[row].first, phrases[row].after
    return first, after

"""Phrases and the articles they may refer to: the senses of their key, of keys with the same stems, and near titles."""

from typing import NamedTuple

import numpy as np

from annotator.best import offer
from annotator.grams import grams
from annotator.learned.passage import Passage
from annotator.mentions import Spans
from annotator.model import SIGNATURE, Held, Names, Titles
from annotator.relatedness import seek
from lexica_store.arrays import Array, HashTable, Ragged
from lexica_store.jit import inlined, kernel
from lexica_store.lexicon import Lexicon
from lexica_store.spotting import find_keys, form_of, key_of, spot
from lexica_store.text import CHARACTERS, LETTER, Characters, Tokens, spelling
from lexica_store.vocabulary import Source

# Evidence comes at three levels: from the phrase's key, from its very spelling, and from other keys with its stems.
KEY, SPELT, VARIANT = range(3)
LINK_DOCS, TEXT_DOCS, LINKS = range(3)
ANCHOR, TITLE, ALIAS = int(Source.Anchor), int(Source.Title), int(Source.Alias)

# A phrase that is linked more rarely than this is not worth scoring.
LEAST_CHANCE, LEAST_CHANCE_OF_NAME = 0.008, 0.0005
MOST_VARIANTS = 8
MOST_SENSES = 256
SPOTTED_SENSES, LEAST_SHARE = 5, 0.02
GIVEN_SENSES = 40
NEAR_TITLES, NEAR_POSTINGS = 40, 1000


class Counts(NamedTuple):
    """The columns of the lexicon that the kernels read."""

    key_forms: Array
    key_link_docs: Array
    key_text_docs: Array
    form_spelling: Array
    form_senses: Array
    form_link_docs: Array
    form_text_docs: Array
    sense_article: Array
    sense_link_docs: Array
    sense_source: Array
    has_page: Array
    inlink_count: Array

    @classmethod
    def of(cls, lexicon: Lexicon) -> "Counts":
        keys, forms, senses, articles = lexicon.keys, lexicon.forms, lexicon.senses, lexicon.articles
        return cls(
            *(keys.forms, keys.link_docs, keys.text_docs),
            *(forms.spelling, forms.senses, forms.link_docs, forms.text_docs),
            *(senses.article, senses.link_docs, senses.source),
            *(articles.has_page, articles.inlink_count),
        )


class Phrases(NamedTuple):
    """Runs of tokens; the caller's spans come first."""

    first: Array
    after: Array
    key: Array
    group: Array  # of keys with the same stems
    tallies: Array  # [phrase, level, LINK_DOCS | TEXT_DOCS | LINKS]
    chance: Array  # of being linked, roughly


class Candidates(NamedTuple):
    """One row per phrase and article, ordered by phrase."""

    phrase: Array
    article: Array
    inlinks: Array
    share: Array  # a rough prior
    links: Array  # [row, level]: articles in which the phrase links to it
    source: Array  # [row, level]


def take(columns: tuple[Array, ...], rows: Array) -> list[Array]:
    return [column.take(rows, axis=0) for column in columns]


def find_candidates(
    counts: Counts, table: HashTable, names: Names, passage: Passage, spans: Spans, held: Held
) -> tuple[Phrases, Candidates]:
    """Every span gives a phrase, with or without candidates; the spotted phrases that have some follow."""
    reading = passage.reading
    tokens, stems = reading.tokens, reading.stems
    found = _merge(spot(table, tokens), spot(names.variants, stems))
    near = np.empty((0, NEAR_TITLES), np.int64)
    if spans:
        edges = np.array(spans, np.int32)
        first, after = np.searchsorted(tokens.end, edges[:, 0], "right"), np.searchsorted(tokens.start, edges[:, 1])
        keys = find_keys(table, [passage.text[start:end] for start, end in spans])
        given = _given(table, names.variants, tokens, stems, first, after, keys)
        described = grams(CHARACTERS, reading, first, after, len(names.near.offsets) - 1)
        near = _near_titles(names.near, names.titles, counts.inlink_count, tokens.hash, first, *described)
        found = np.concatenate((given, found))
    return _gather(
        CHARACTERS, counts, names.variant_keys, names.aliased, held, reading.codes, tokens,
        passage.unsure, passage.capitalised, passage.articles, found, near,
    )  # fmt: skip


@kernel
def _merge(exact: tuple[Array, Array, Array], inflected: tuple[Array, Array, Array]) -> Array:
    """Rows of first token, token after, key and group, from two lists of spots."""
    found = np.full((len(exact[0]) + len(inflected[0]), 4), -1, np.int64)
    a, b, size = 0, 0, 0
    while a < len(exact[0]) or b < len(inflected[0]):
        left = np.int64(exact[0][a]) << 31 | exact[1][a] if a < len(exact[0]) else 1 << 62
        right = np.int64(inflected[0][b]) << 31 | inflected[1][b] if b < len(inflected[0]) else 1 << 62
        if left <= right:
            found[size, 0], found[size, 1], found[size, 2] = exact[0][a], exact[1][a] + 1, exact[2][a]
            a += 1
        if right <= left:
            found[size, 0], found[size, 1], found[size, 3] = inflected[0][b], inflected[1][b] + 1, inflected[2][b]
            b += 1
        size += 1
    return found[:size]


@kernel
def _given(
    table: HashTable, variants: HashTable, tokens: Tokens, stems: Tokens, first: Array, after: Array, keys: Array
) -> Array:
    """The same rows for spans. One that is no key as it stands is tried without the punctuation at its ends."""
    found = np.full((len(first), 4), -1, np.int64)
    for row in range(len(first)):
        start, last = first[row], after[row] - 1
        while start < last and tokens.kind[start] < LETTER:
            start += 1
        while start < last and tokens.kind[last] < LETTER:
            last -= 1
        found[row, 0], found[row, 1], found[row, 2] = first[row], after[row], keys[row]
        if start <= last:
            found[row, 3] = key_of(variants, stems, start, last)
            if keys[row] < 0:
                found[row, 2] = key_of(table, tokens, start, last)
    return found


@inlined
def _bits(value: np.uint64) -> int:
    value -= (value >> np.uint64(1)) & np.uint64(0x5555555555555555)
    value = (value & np.uint64(0x3333333333333333)) + ((value >> np.uint64(2)) & np.uint64(0x3333333333333333))
    value = (value + (value >> np.uint64(4))) & np.uint64(0x0F0F0F0F0F0F0F0F)
    return np.int64((value * np.uint64(0x0101010101010101)) >> np.uint64(56))  # type: ignore[return-value]


@inlined
def overlap(phrases: Array, phrase: int, titles: Array, article: int) -> tuple[float, float]:
    """The share of a phrase's trigrams that a title has, and the share of those of its head that the phrase has."""
    own, in_title, head, in_head = 0, 0, 0, 0
    for word in range(SIGNATURE):
        bits, place = phrases[phrase, word], 2 * SIGNATURE * article + word
        own += _bits(bits)
        in_title += _bits(bits & titles[place])
        head += _bits(titles[place + SIGNATURE])
        in_head += _bits(bits & titles[place + SIGNATURE])
    return in_title / max(own, 1), in_head / max(head, 1)


@kernel
def _near_titles(
    near: Ragged, titles: Titles, inlinks: Array, hashes: Array, first: Array,
    signatures: Array, _initials: Array, found: Array, offsets: Array,
) -> Array:  # fmt: skip
    """For each phrase, the articles whose titles are most like it, looked for under its rarest grams; padded with -1."""
    articles, scores = np.full((len(first), NEAR_TITLES), -1, np.int64), np.zeros((len(first), NEAR_TITLES))
    starts, postings, signature, initials = near.offsets, near.values, titles.signature, titles.initials
    rarest, rarity = np.zeros(12, np.int64), np.zeros(12)
    for phrase in range(len(first)):
        if offsets[phrase] == offsets[phrase + 1]:
            continue
        rarity[:] = 0
        for gram in found[offsets[phrase] : offsets[phrase + 1]]:
            if starts[gram + 1] > starts[gram]:
                offer(rarest, rarity, gram, 1 / (starts[gram + 1] - starts[gram]))
        top, best, budget = articles[phrase], scores[phrase], NEAR_POSTINGS
        for rank in range(len(rarest)):
            count = min(starts[rarest[rank] + 1] - starts[rarest[rank]], budget // 3) if rarity[rank] else 0
            budget -= count
            for entry in range(starts[rarest[rank]], starts[rarest[rank]] + count):
                article = postings[entry]
                of_phrase, of_title = overlap(signatures, phrase, signature, article)
                if initials[article] == hashes[first[phrase]]:
                    of_phrase = 1.0
                if of_phrase + of_title > 0.55 and of_phrase + 0.6 * of_title + 0.3 > best[-1]:
                    score = of_phrase + 0.6 * of_title + 0.3 * inlinks[article] / (inlinks[article] + 15)
                    if score > best[-1]:
                        listed = False
                        for place in range(NEAR_TITLES):
                            listed |= top[place] == article
                        if not listed:
                            offer(top, best, article, score)
    return articles


@inlined
def _holds(values: Array, low: int, high: int) -> int:
    """1 if the sorted `values` have one from `low` up to `high`, else 0."""
    place = seek(values, 0, len(values), low)
    return 1 if place < len(values) and values[place] < high else 0


@kernel
def _gather(
    characters: Characters, counts: Counts, variant_keys: Ragged, aliased: Array, held: Held, codes: Array, tokens: Tokens,
    unsure: Array, capitalised: Array, word_articles: Array, found: Array, near: Array,
) -> tuple[Phrases, Candidates]:  # fmt: skip
    """Count the evidence for each phrase and sense, less what the held article gave, and keep the likeliest."""
    key_forms, key_link_docs, key_text_docs, spellings, form_senses, form_link_docs, form_text_docs = counts[:7]
    sense_article, sense_link_docs, sense_source, has_page, inlink_count = counts[7:]
    groups, members, own_senses, own_targets = variant_keys.offsets, variant_keys.values, held.senses, held.targets
    given, in_text = len(near), 1 if held.article >= 0 else 0
    room = given * (GIVEN_SENSES + NEAR_TITLES) + (len(found) - given) * SPOTTED_SENSES
    kept, tallies, chances = (
        np.empty((4, len(found)), np.int64),
        np.empty((len(found), 3, 3), np.float32),
        np.empty(len(found), np.float32),
    )
    rows, shares, evidence = np.empty((3, room), np.int64), np.empty(room, np.float32), np.empty((2, room, 3), np.int32)
    articles, met = np.empty(MOST_SENSES + NEAR_TITLES, np.int64), np.empty((2, MOST_SENSES + NEAR_TITLES, 3), np.int32)
    top, top_shares = np.empty(GIVEN_SENSES + NEAR_TITLES, np.int64), np.empty(GIVEN_SENSES + NEAR_TITLES)
    phrases, size = 0, 0
    for row in range(len(found)):
        first, after, key, group = found[row, 0], found[row, 1], found[row, 2], found[row, 3]
        asked = row < given or (key >= 0 and aliased[key])
        floor = 0.0 if asked else LEAST_CHANCE_OF_NAME if capitalised[first] else LEAST_CHANCE
        if key >= 0 and key_link_docs[key] + 1 < floor * key_text_docs[key]:
            continue
        form, sure = -1, first < after
        for token in range(first, after):
            sure &= not unsure[token]
        if key >= 0 and sure:
            spelt = spelling(characters, codes, np.int64(tokens.start[first]), np.int64(tokens.end[after - 1]))
            form = form_of(key_forms, spellings, key, spelt)

        tallies[phrases], count = 0, 0
        others = min(groups[group + 1] - groups[group], MOST_VARIANTS) if group >= 0 else 0
        for member in range(-1, others):
            level, current = (KEY, key) if member < 0 else (VARIANT, np.int64(members[groups[group] + member]))
            if current < 0 or (member >= 0 and current == key):
                continue
            low, high = form_senses[key_forms[current]], form_senses[key_forms[current + 1]]
            alive = spelt_alive = False
            for sense in range(low, high):
                links, source, article = (
                    sense_link_docs[sense] - _holds(own_senses, sense, sense + 1),
                    np.int32(sense_source[sense]),
                    sense_article[sense],
                )
                if not links:
                    source &= ~ANCHOR
                    if not source or (
                        not has_page[article] and inlink_count[article] <= _holds(own_targets, article, article + 1)
                    ):
                        continue
                alive = True
                as_spelt = level == KEY and (
                    not sure or (form >= 0 and form_senses[form] <= sense < form_senses[form + 1])
                )
                spelt_alive |= as_spelt
                tallies[phrases, level, LINKS] += links
                tallies[phrases, SPELT, LINKS] += links * as_spelt
                if (links + 1) * MOST_SENSES < key_link_docs[current] and not source & (TITLE | ALIAS):
                    continue
                place = 0
                while place < count and articles[place] != article:
                    place += 1
                if place == count:
                    if count == MOST_SENSES:
                        continue
                    articles[place] = article
                    for column in range(3):
                        met[0, place, column] = met[1, place, column] = 0
                    count += 1
                met[0, place, level] += links
                met[1, place, level] |= source
                if as_spelt:
                    met[0, place, SPELT] += links
                    met[1, place, SPELT] |= source
            if alive:
                own = _holds(own_senses, low, high)
                tallies[phrases, level, LINK_DOCS] += key_link_docs[current] - own
                tallies[phrases, level, TEXT_DOCS] += max(key_text_docs[current] - (own if level else in_text), 0)
            if spelt_alive and sure:
                tallies[phrases, SPELT, LINK_DOCS] = form_link_docs[form] - _holds(
                    own_senses, form_senses[form], form_senses[form + 1]
                )
                tallies[phrases, SPELT, TEXT_DOCS] = max(form_text_docs[form] - in_text, 0)
            elif spelt_alive:
                tallies[phrases, SPELT, LINK_DOCS] = tallies[phrases, KEY, LINK_DOCS]
                tallies[phrases, SPELT, TEXT_DOCS] = tallies[phrases, KEY, TEXT_DOCS]

        linked, seen = tallies[phrases, KEY, LINK_DOCS], tallies[phrases, KEY, TEXT_DOCS]
        kin = (linked + tallies[phrases, VARIANT, LINK_DOCS] + 0.3) / (seen + tallies[phrases, VARIANT, TEXT_DOCS] + 1)
        chance = min((linked + kin) / ((word_articles[first] if not seen and after - first == 1 else seen) + 1), 1.0)
        if row >= given and (chance < floor or not count):
            continue

        limit, least = (GIVEN_SENSES, 0.0) if row < given else (SPOTTED_SENSES, LEAST_SHARE)
        top_shares[:limit] = least
        total, variant_total = tallies[phrases, KEY, LINKS] + 1, tallies[phrases, VARIANT, LINKS] + 1
        for place in range(count):
            inlinks = inlink_count[articles[place]]
            unlinked = 0.2 + 0.1 * inlinks / (inlinks + 5)
            direct = met[0, place, KEY] + (0.5 if met[1, place, KEY] & TITLE else unlinked if met[1, place, KEY] else 0)
            inflected = (met[0, place, VARIANT] + (unlinked if met[1, place, VARIANT] else 0)) / variant_total
            offer(
                top,
                top_shares[:limit],
                place,
                1.0 if met[1, place, KEY] & ALIAS else (direct + inflected) / (total + 0.5),
            )
        chosen = 0
        while chosen < limit and top_shares[chosen] > least:
            chosen += 1
        for rank in range(NEAR_TITLES if row < given else 0):
            article = near[row, rank]
            new = article >= 0 and (
                has_page[article] or inlink_count[article] > _holds(own_targets, article, article + 1)
            )
            for place in range(count):
                new &= articles[place] != article
            if new:
                articles[count], met[:, count], top[chosen], top_shares[chosen] = article, 0, count, 0
                count, chosen = count + 1, chosen + 1
        for rank in range(chosen):
            article = articles[top[rank]]
            rows[0, size], rows[1, size], shares[size] = phrases, article, top_shares[rank]
            rows[2, size] = inlink_count[article] - _holds(own_targets, article, article + 1)
            for column in range(3):
                evidence[0, size, column], evidence[1, size, column] = (
                    met[0, top[rank], column],
                    met[1, top[rank], column],
                )
            size += 1
        if chosen or row < given:
            kept[0, phrases], kept[1, phrases], kept[2, phrases], kept[3, phrases] = first, after, key, group
            chances[phrases] = chance
            phrases += 1
    return (
        Phrases(
            kept[0, :phrases],
            kept[1, :phrases],
            kept[2, :phrases],
            kept[3, :phrases],
            tallies[:phrases],
            chances[:phrases],
        ),
        Candidates(
            rows[0, :size], rows[1, :size], rows[2, :size], shares[:size], evidence[0, :size], evidence[1, :size]
        ),
    )

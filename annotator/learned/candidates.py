"""Phrases and the articles they may refer to: the senses of their key, of keys with the same stems, and near titles.

Evidence comes at three levels: from the phrase's key, from its very spelling, and from its variants, the other keys
with the same stems. Every count is taken less what the held article gave.
"""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.learned.phrases import GIVEN, NEAR_TITLES, NEAR_TITLES_OF_NAME, SPOTTED
from xlexica.annotator.model import Held, NameTables, record
from xlexica.annotator.text.words import Reading
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.index.relatedness import seek
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.spotting import form_of
from xlexica.lexica_store.text.tokens import Characters, spelling
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, prefetch
from xlexica.runtime.topk import offer

ANCHOR, TITLE, ALIAS = int(Source.Anchor), int(Source.Title), int(Source.Alias)

# A phrase that is linked more rarely than this is not worth scoring.
LEAST_CHANCE, LEAST_CHANCE_OF_NAME = 0.03, 0.001
# Nor is a sense of a common word, if its share times that chance is below this.
LEAST_PRODUCT = 0.008
# A key that so many articles link needs no help from its variants.
WELL_KNOWN, MOST_VARIANTS = 20, 6
MOST_SENSES, GIVEN_SENSES, SPOTTED_SENSES, LEAST_SHARE = 256, 40, 8, 0.025
UNSEEN_CHANCE = 0.3  # that a phrase of which nothing is known would be linked
# In place of a surface form: the phrase spells none, or its letter case says nothing, so that it spells them all.
NO_FORM, ANY_FORM = -1, -2

CANDIDATE = record(
    phrase="i4",
    article="i4",
    inlinks="i4",
    share="f4",  # a rough prior
    key_links="i4",  # articles in which the phrase links to it
    spelt_links="i4",
    variant_links="i4",
    key_source="u1",
    spelt_source="u1",
    variant_source="u1",
)


class LinkCounts(NamedTuple):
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
    def of(cls, lexicon: Lexicon) -> "LinkCounts":
        keys, forms, senses, articles = lexicon.keys, lexicon.forms, lexicon.senses, lexicon.articles
        return cls(
            *(keys.forms, keys.link_docs, keys.text_docs),
            *(forms.spelling, forms.senses, forms.link_docs, forms.text_docs),
            *(senses.article, senses.link_docs, senses.source),
            *(articles.has_page, articles.inlink_count),
        )


@inlined
def _holds(values: Array, low: int, high: int) -> int:
    """1 if the sorted `values` have one from `low` up to `high`, else 0."""
    place = seek(values, 0, len(values), low)
    return 1 if place < len(values) and values[place] < high else 0


@kernel
def find_candidates(
    characters: Characters, counts: LinkCounts, names: NameTables, held: Held,
    reading: Reading, words: Array, phrases: Array, near: Array,
) -> tuple[Array, Array]:  # fmt: skip
    """The phrases with their counts, and their CANDIDATEs, likeliest first.

    Of spotted phrases only the promising ones stay. The others all stay, and bring a row of `near` titles each.
    """
    (groups, members), aliased, room = names.variant_keys, names.aliased, 0
    for phrase in phrases:
        room += GIVEN_SENSES + NEAR_TITLES if phrase.origin == GIVEN else SPOTTED_SENSES + NEAR_TITLES_OF_NAME
    candidates, met, blank = np.empty(room, CANDIDATE), np.empty(MOST_SENSES, CANDIDATE), np.zeros(1, CANDIDATE)[0]
    top, wide = np.empty(GIVEN_SENSES, np.int64), np.empty(GIVEN_SENSES)
    narrow, kept, size = wide[:SPOTTED_SENSES], 0, 0
    for row in range(len(phrases)):
        phrase = phrases[row]
        _expect(counts, groups, members, phrases, row)
        key, word = phrase.key, words[phrase.first]
        floor = LEAST_CHANCE_OF_NAME if word.capitalised else LEAST_CHANCE
        floor = 0 if phrase.origin != SPOTTED or (key >= 0 and aliased[key]) else floor
        word_docs = word.articles * (phrase.after - phrase.first == 1)
        link_docs, text_docs = (counts.key_link_docs[key], counts.key_text_docs[key]) if key >= 0 else (0, word_docs)
        if link_docs + 1 < floor * text_docs:
            continue

        count, form = 0, _form(characters, counts, reading, words, phrase)
        if key >= 0:
            count = _read_senses(counts, held, phrase, key, form, met, count, blank)
        if phrase.group >= 0 and phrase.key_link_docs < WELL_KNOWN:
            for member in range(
                groups[phrase.group], min(groups[phrase.group + 1], groups[phrase.group] + MOST_VARIANTS)
            ):
                if members[member] != key:
                    count = _read_senses(counts, held, phrase, members[member], NO_FORM, met, count, blank)
        phrase.chance = _chance(phrase, word_docs)
        if phrase.chance < floor:
            continue

        first_row, least = size, max(LEAST_SHARE, LEAST_PRODUCT / phrase.chance if floor == LEAST_CHANCE else 0)
        if phrase.origin == GIVEN:
            size = _add_likeliest(counts, held, phrase, met, count, top, wide, 0.0, candidates, size)
        else:
            size = _add_likeliest(counts, held, phrase, met, count, top, narrow, least, candidates, size)
        if phrase.origin != SPOTTED:
            size = _add_near(counts, held, near, row, met, count, candidates, size, blank)
        if size > first_row or phrase.origin != SPOTTED:
            for added in range(first_row, size):
                candidates[added].phrase = kept
            phrases[kept] = phrase
            kept += 1
    return phrases[:kept], candidates[:size]


@inlined
def _form(characters: Characters, counts: LinkCounts, reading: Reading, words: Array, phrase: Any) -> int:
    """The surface form that the phrase spells."""
    sure = phrase.first < phrase.after and phrase.key >= 0
    for token in range(phrase.first, phrase.after):
        sure &= not words[token].unsure
    if not sure:
        return ANY_FORM
    spelt = spelling(
        characters, reading.codes, reading.tokens.start[phrase.first], reading.tokens.end[phrase.after - 1]
    )
    return form_of(counts.key_forms, counts.form_spelling, phrase.key, spelt)


@inlined
def _read_senses(
    counts: LinkCounts, held: Held, phrase: Any, key: int, form: int, met: Array, count: int, blank: Any
) -> int:
    """Add the senses of the phrase's key, or of a variant, to the `count` candidates `met`; return how many are now."""
    form_senses, own, of_key = counts.form_senses, held.senses, key == phrase.key
    rare = (1 / MOST_SENSES if phrase.origin == GIVEN else LEAST_SHARE) * counts.key_link_docs[key]
    low, high, alive, spelt_alive = form_senses[counts.key_forms[key]], form_senses[counts.key_forms[key + 1]], 0, 0
    own_first = own_next = seek(own, 0, len(own), low)
    for sense in range(low, high):
        article, source = counts.sense_article[sense], np.int64(counts.sense_source[sense])
        links = counts.sense_link_docs[sense] - (own_next < len(own) and own[own_next] == sense)
        while own_next < len(own) and own[own_next] == sense:
            own_next += 1
        if _holds(held.hidden, article, article + 1):
            continue
        if not links:
            source &= ~ANCHOR
            if not source or not _exists(counts, held, article):
                continue
        spelt = form == ANY_FORM or (form >= 0 and form_senses[form] <= sense < form_senses[form + 1])
        alive, spelt_alive = 1, spelt_alive | spelt
        phrase.key_links += links * of_key
        phrase.spelt_links += links * spelt
        phrase.variant_links += links * (not of_key)
        if links + 1 < rare and not source & (TITLE | ALIAS):
            continue
        place = 0
        while place < count and met[place].article != article:
            place += 1
        if place == count < MOST_SENSES:
            prefetch(counts.inlink_count, article)
            met[place] = blank
            met[place].article, count = article, count + 1
        if place < count:
            _add_sense(met[place], links, source, of_key, spelt)
    if alive:
        _count_articles(counts, held, phrase, key, form if spelt_alive else NO_FORM, own_next > own_first)
    return count


@inlined
def _count_articles(counts: LinkCounts, held: Held, phrase: Any, key: int, form: int, linked_here: bool) -> None:
    """Note how many articles link a key and its form, and how many hold them."""
    link_docs, in_text = counts.key_link_docs[key] - linked_here, held.article >= 0
    if key != phrase.key:
        phrase.variant_link_docs += link_docs
        phrase.variant_text_docs += max(counts.key_text_docs[key] - linked_here, 0)
        return
    phrase.key_link_docs, phrase.key_text_docs = link_docs, max(counts.key_text_docs[key] - in_text, 0)
    if form == ANY_FORM:
        phrase.spelt_link_docs, phrase.spelt_text_docs = phrase.key_link_docs, phrase.key_text_docs
    elif form >= 0:
        own = _holds(held.senses, counts.form_senses[form], counts.form_senses[form + 1])
        phrase.spelt_link_docs = counts.form_link_docs[form] - own
        phrase.spelt_text_docs = max(counts.form_text_docs[form] - in_text, 0)


@inlined
def _chance(phrase: Any, word_docs: float) -> float:
    """The mention probability, smoothed with one more article that links the phrase as often as its variants."""
    link_docs, text_docs = phrase.key_link_docs, phrase.key_text_docs
    kin = (link_docs + phrase.variant_link_docs + UNSEEN_CHANCE) / (text_docs + phrase.variant_text_docs + 1)
    return min((link_docs + kin) / ((text_docs or word_docs) + 1), 1.0)


@inlined
def _add_likeliest(
    counts: LinkCounts, held: Held, phrase: Any, met: Array, count: int,
    top: Array, shares: Array, least: float, candidates: Array, size: int,
) -> int:  # fmt: skip
    """Append as many as `shares` has room for, if their share is above the `least`; return the new size."""
    for rank in range(len(shares)):
        shares[rank] = least
    for place in range(count):
        met[place].inlinks = _inlinks(counts, held, met[place].article)
        met[place].share = _share(phrase, met[place])
        offer(top, shares, place, met[place].share)
    for rank in range(len(shares)):
        if shares[rank] > least:
            candidates[size] = met[top[rank]]
            size += 1
    return size


@inlined
def _add_near(
    counts: LinkCounts, held: Held, near: Array, row: int, met: Array, count: int,
    candidates: Array, size: int, blank: Any,
) -> int:  # fmt: skip
    for rank in range(NEAR_TITLES):
        article = near[row, rank]
        if article < 0:
            break
        new = _exists(counts, held, article)
        for place in range(count):
            new &= met[place].article != article
        if new:
            candidates[size] = blank
            candidates[size].article, candidates[size].inlinks = article, _inlinks(counts, held, article)
            size += 1
    return size


@inlined
def _expect(counts: LinkCounts, groups: Array, members: Array, phrases: Array, row: int) -> None:
    """Announce what the next phrases will read. Each table leads to the next, so the first is asked for earliest."""
    if row + 9 < len(phrases):
        far, middle, near = phrases[row + 9], phrases[row + 6], phrases[row + 3]
        prefetch(counts.key_link_docs, far.key)
        prefetch(counts.key_text_docs, far.key)
        prefetch(counts.key_forms, far.key)
        prefetch(groups, far.group)
        prefetch(counts.form_senses, counts.key_forms[middle.key])
        prefetch(counts.form_spelling, counts.key_forms[middle.key])
        prefetch(members, groups[middle.group])
        sense = counts.form_senses[counts.key_forms[near.key]]
        prefetch(counts.sense_article, sense)
        prefetch(counts.sense_link_docs, sense)
        prefetch(counts.sense_source, sense)


@inlined
def _inlinks(counts: LinkCounts, held: Held, article: int) -> int:
    return counts.inlink_count[article] - _holds(held.targets, article, article + 1)


@inlined
def _exists(counts: LinkCounts, held: Held, article: int) -> bool:
    """In a partial wiki, the held article's link may be all there is of an article."""
    exists = counts.has_page[article] or _inlinks(counts, held, article) > 0
    return exists and not _holds(held.hidden, article, article + 1)


@inlined
def _add_sense(candidate: Any, links: int, source: Any, of_key: bool, spelt: bool) -> None:
    if of_key:
        candidate.key_links += links
        candidate.key_source |= source
    else:
        candidate.variant_links += links
        candidate.variant_source |= source
    if spelt:
        candidate.spelt_links += links
        candidate.spelt_source |= source


@inlined
def _share(phrase: Any, candidate: Any) -> float:
    """The prior, smoothed: a sense with no links counts as part of one, and all the variants together as two."""
    if candidate.key_source & ALIAS:
        return 1.0
    unlinked = 0.2 + 0.1 * candidate.inlinks / (candidate.inlinks + 5)
    direct = candidate.key_links + (0.5 if candidate.key_source & TITLE else unlinked * (candidate.key_source > 0))
    inflected = (candidate.variant_links + unlinked * (candidate.variant_source > 0)) / (phrase.variant_links + 1)
    return (direct + 2 * inflected) / (phrase.key_links + (2.5 if phrase.variant_links else 1.5))

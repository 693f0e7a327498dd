"""Phrases and the articles they may refer to: the senses of their key, of keys with the same stems, and near titles.

Evidence comes at three levels: from the phrase's key, from its very spelling, and from its variants, the other keys
with the same stems. Every count is taken less what the held article gave.
"""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.learned.phrases import NEAR_TITLES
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
MOST_SENSES, GIVEN_SENSES, SPOTTED_SENSES, LEAST_SHARE = 256, 40, 8, 0.015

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
    """The phrases with their counts, and their CANDIDATEs. The given ones, with a row of `near` each, all stay."""
    key_forms, key_link_docs, key_text_docs, spellings, form_senses, form_link_docs, form_text_docs = counts[:7]
    sense_article, sense_link_docs, sense_source, has_page, inlink_count = counts[7:]
    (codes, tokens, _), (groups, members), aliased = reading, names.variant_keys, names.aliased
    own_senses, own_targets, in_text, given = held.senses, held.targets, held.article >= 0, len(near)
    candidates = np.empty(given * (GIVEN_SENSES + NEAR_TITLES) + (len(phrases) - given) * SPOTTED_SENSES, CANDIDATE)
    met, blank = np.empty(MOST_SENSES, CANDIDATE), np.zeros(1, CANDIDATE)
    top, wide = np.empty(GIVEN_SENSES, np.int64), np.empty(GIVEN_SENSES)
    narrow, kept, size = wide[:SPOTTED_SENSES], 0, 0
    for row in range(len(phrases)):
        phrase = phrases[row]
        _expect(counts, groups, members, phrases, row)
        key, single = phrase.key, phrase.after - phrase.first == 1
        floor = LEAST_CHANCE_OF_NAME if words[phrase.first].capitalised else LEAST_CHANCE
        floor = 0 if row < given or (key >= 0 and aliased[key]) else floor
        seen = key_text_docs[key] if key >= 0 else words[phrase.first].articles * single
        if (key_link_docs[key] if key >= 0 else 0) + 1 < floor * seen:
            continue
        form, sure = -1, phrase.first < phrase.after
        for token in range(phrase.first, phrase.after):
            sure &= not words[token].unsure
        if key >= 0 and sure:
            start, end = tokens.start[phrase.first], tokens.end[phrase.after - 1]
            form = form_of(key_forms, spellings, key, spelling(characters, codes, start, end))

        rare = 1 / MOST_SENSES if row < given else LEAST_SHARE
        # The phrase's own key comes first, as member -1.
        count, others = 0, groups[phrase.group + 1] - groups[phrase.group] if phrase.group >= 0 else 0
        for member in range(-1, min(others, MOST_VARIANTS)):
            current = key if member < 0 else members[groups[phrase.group] + member]
            if current < 0 or (member >= 0 and (current == key or phrase.key_link_docs >= WELL_KNOWN)):
                continue
            low, high, alive, spelt_alive = form_senses[key_forms[current]], form_senses[key_forms[current + 1]], 0, 0
            own_first = own_next = seek(own_senses, 0, len(own_senses), low)
            for sense in range(low, high):
                article, source = sense_article[sense], np.int64(sense_source[sense])
                links = sense_link_docs[sense] - (own_next < len(own_senses) and own_senses[own_next] == sense)
                while own_next < len(own_senses) and own_senses[own_next] == sense:
                    own_next += 1
                if not links:
                    source &= ~ANCHOR
                    if not source or not _exists(has_page, inlink_count, own_targets, article):
                        continue
                spelt = member < 0 and (not sure or (form >= 0 and form_senses[form] <= sense < form_senses[form + 1]))
                alive, spelt_alive = 1, spelt_alive | spelt
                phrase.key_links += links * (member < 0)
                phrase.spelt_links += links * spelt
                phrase.variant_links += links * (member >= 0)
                if links + 1 < rare * key_link_docs[current] and not source & (TITLE | ALIAS):
                    continue
                place = 0
                while place < count and met[place].article != article:
                    place += 1
                if place == count < MOST_SENSES:
                    prefetch(inlink_count, article)
                    met[place] = blank[0]
                    met[place].article, count = article, count + 1
                if place < count:
                    _add_sense(met[place], links, source, member < 0, spelt)

            own = int(own_next > own_first)
            if alive and member >= 0:
                phrase.variant_link_docs += key_link_docs[current] - own
                phrase.variant_text_docs += max(key_text_docs[current] - own, 0)
            elif alive:
                phrase.spelt_link_docs = phrase.key_link_docs = key_link_docs[key] - own
                phrase.spelt_text_docs = phrase.key_text_docs = max(key_text_docs[key] - in_text, 0)
                if sure and spelt_alive:
                    own = _holds(own_senses, form_senses[form], form_senses[form + 1])
                    phrase.spelt_link_docs = form_link_docs[form] - own
                    phrase.spelt_text_docs = max(form_text_docs[form] - in_text, 0)
                elif sure:
                    phrase.spelt_link_docs = phrase.spelt_text_docs = 0

        kin = (phrase.key_link_docs + phrase.variant_link_docs + 0.3) / (
            phrase.key_text_docs + phrase.variant_text_docs + 1
        )
        seen = phrase.key_text_docs or words[phrase.first].articles * single
        phrase.chance = min((phrase.key_link_docs + kin) / (seen + 1), 1.0)
        if phrase.chance < floor:
            continue

        least = max(LEAST_SHARE, LEAST_PRODUCT / phrase.chance if floor == LEAST_CHANCE else 0)
        shares, least, first_row = (wide, 0.0, size) if row < given else (narrow, least, size)
        for rank in range(len(shares)):
            shares[rank] = least
        for place in range(count):
            article = met[place].article
            met[place].inlinks = inlink_count[article] - _holds(own_targets, article, article + 1)
            met[place].phrase, met[place].share = kept, _share(phrase, met[place])
            offer(top, shares, place, met[place].share)
        for rank in range(len(shares)):
            if shares[rank] > least:
                candidates[size] = met[top[rank]]
                size += 1
        for rank in range(NEAR_TITLES if row < given else 0):
            article = near[row, rank]
            new = article >= 0 and _exists(has_page, inlink_count, own_targets, article)
            for place in range(count):
                new &= met[place].article != article
            if new:
                candidates[size] = blank[0]
                candidates[size].phrase, candidates[size].article = kept, article
                candidates[size].inlinks = inlink_count[article] - _holds(own_targets, article, article + 1)
                size += 1
        if size > first_row or row < given:
            phrases[kept] = phrase
            kept += 1
    return phrases[:kept], candidates[:size]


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
def _exists(has_page: Array, inlink_count: Array, own_targets: Array, article: int) -> bool:
    """In a partial wiki, the held article's link may be all there is of an article."""
    return has_page[article] or inlink_count[article] > _holds(own_targets, article, article + 1)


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

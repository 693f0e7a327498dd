"""From the phrases of all passages to the mentions of a text: repeats, overlaps, surnames and the threshold."""

from typing import Any

import numpy as np

from xlexica.annotator.learned.candidates import ALIAS, TITLE
from xlexica.annotator.learned.context import kind_of
from xlexica.annotator.learned.surnames import follow_names
from xlexica.annotator.model import record
from xlexica.annotator.text.words import CAPITAL, LOWER, PUNCTUATION, Reading
from xlexica.runtime.arrays import Array
from xlexica.runtime.hashing import MIXER, empty_table, slot
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.topk import without_overlaps

REPEAT_REACH = 20_000  # code points
COMMON_IDF = 1.5  # of words such as "of"
# Editors leave well-known names unlinked, but readers of other text expect them. By default, a whole proper name with
# a clear meaning needs only a share of the threshold: less in a short text, since a query is about its names.
SHORT_TEXT, SHORT_DISCOUNT, LONG_TEXT, LONG_DISCOUNT = 200, 0.15, 1000, 0.6

SCORED = record(
    start="i8",
    end="i8",
    article="i8",
    confidence="f8",
    row="i8",  # of the best candidate, in its passage
    kind="i8",  # the same for the same stems and letter case
    last_end="i8",  # of its last word, which a full stop may follow
    first_word="u8",
    clear_name="?",
    slight="?",  # never linked
    embedded="?",  # it touches another proper word, so it may be part of a longer name
    settled="?",  # these very words are the article's title, or have often been linked to it
    full_name="?",  # it has several words, and opens and closes with capitals
    person="?",
    by_last_word="?",  # that may stand for it, unlike in "Paris, Texas" or "Bank of England"
)


@kernel
def describe(
    reading: Reading, words: Array, phrases: Array, candidates: Array, has_page: Array,
    rows: Array, probabilities: Array, confidences: Array, offset: int,
) -> Array:  # fmt: skip
    """The phrase of each of the candidates `rows` as SCORED, with its place in the whole text."""
    tokens, described = reading.tokens, np.zeros(len(rows), SCORED)
    for number in range(len(rows)):
        scored, candidate = described[number], candidates[rows[number]]
        phrase = phrases[candidate.phrase]
        if phrase.first >= phrase.after:
            continue
        previous, first = words[phrase.first - 1], words[phrase.first]
        after = phrase.after - (phrase.after - phrase.first > 1 and words[phrase.after - 1]["shape"] == PUNCTUATION)
        last, following, length = words[after - 1], words[phrase.after], after - phrase.first
        scored.last_end = tokens.end[after - 1] + offset
        scored.start, scored.end = tokens.start[phrase.first] + offset, tokens.end[phrase.after - 1] + offset
        scored.article, scored.confidence, scored.row = candidate.article, confidences[number], rows[number]
        scored.kind, scored.first_word = kind_of(phrase) * 8 + first["shape"], tokens.hash[phrase.first]
        scored.embedded = (previous.capitalised and previous.capital_share > 0.8 and not first.opening) or (
            following.capitalised and following.capital_share > 0.8 and not following.opening
        )
        titled = candidate.key_source & TITLE and has_page[candidate.article]
        scored.settled = candidate.key_links > 2 or titled or candidate.key_source & ALIAS
        # A title's first word may be a common one that opens the sentence, as in "Jaguar Cars is".
        opens = first.capitalised or (titled and reading.words.shape[phrase.first] == CAPITAL)
        scored.full_name = scored.by_last_word = length > 1 and opens and last.capitalised
        scored.person = scored.full_name and first.first_name and length < 6
        for token in range(phrase.first + 1, after):
            lower, comma = words[token]["shape"] == LOWER, reading.codes[tokens.start[token]] == ord(",")
            scored.by_last_word &= not (comma or (lower and words[token].idf < COMMON_IDF))
            scored.person &= scored.by_last_word and (words[token].short or not lower)
        proper = (
            last.capitalised and (last.capital_share > 0.9 or scored.full_name) and not (last.short and length == 1)
        )
        known = scored.settled or candidate.variant_links > 2
        scored.clear_name = proper and known and not scored.embedded and probabilities[rows[number]] > 0.5
        # "us" is not the US, unless editors link it spelt so.
        if (
            phrase.after - phrase.first == 1
            and first.short
            and first["shape"] == LOWER
            and (first.unsure or phrase.spelt_link_docs < 2)
        ):
            scored.slight = not candidate.key_source & ALIAS
    return described


@kernel
def settle(scored: Array, ends: Array, length: int, threshold: float, least: float) -> Array:
    """The mentions among the spotted phrases, in order. A negative `least` confidence stands for the default.

    Of overlapping phrases that pass the threshold the longest wins, else the surest.
    """
    share_confidence(scored)
    discount = SHORT_DISCOUNT + (LONG_DISCOUNT - SHORT_DISCOUNT) * (length - SHORT_TEXT) / (LONG_TEXT - SHORT_TEXT)
    discount, sure = min(max(discount, SHORT_DISCOUNT), LONG_DISCOUNT), threshold / 2
    floor, ranks = sure if least < 0 else min(sure, least), np.zeros(len(scored))
    for row in range(len(scored)):
        phrase = scored[row]
        standing = phrase.confidence / _share_needed(phrase, discount)
        if standing >= floor and not phrase.slight:
            ranks[row] = standing + (phrase.end - phrase.start) * 10 * (standing >= threshold)
    scored = scored[without_overlaps(scored["start"], scored["end"], ranks, length)]

    added = follow_names(scored, ends, sure, np.bool_(True))  # type: ignore[arg-type]
    mentions, size, row, new = np.empty(len(scored) + len(added), SCORED), 0, 0, 0
    while row < len(scored) or new < len(added):
        if new == len(added) or (row < len(scored) and scored[row].start <= added[new].start):
            mention, row = scored[row], row + 1
        else:
            mention, new = added[new], new + 1
        if mention.confidence < (threshold * _share_needed(mention, discount) if least < 0 else least):
            continue
        # An added surname gives way to a longer phrase around it, unless that is unsure.
        if not size or mentions[size - 1].end <= mention.start:
            mentions[size], size = mention, size + 1
        elif mentions[size - 1].confidence < min(mention.confidence, sure):
            mentions[size - 1] = mention
    return mentions[:size]


@inlined
def _share_needed(phrase: Any, discount: float) -> float:
    return discount if phrase.clear_name else 1.0


@kernel
def share_confidence(scored: Array) -> None:
    """Make each phrase as sure as the surest of its repeats."""
    table, chains, surest = empty_table(len(scored)), np.empty(len(scored), np.int64), np.zeros(len(scored))
    for row in range(len(scored)):
        name = np.uint64(scored[row].kind) * MIXER + np.uint64(scored[row].article) << np.uint64(1) | np.uint64(1)
        place = slot(table, name)
        last = table.numbers[place] - 1
        chains[row] = chains[last] if last >= 0 and scored[row].start - scored[last].start <= REPEAT_REACH else row
        surest[chains[row]] = max(surest[chains[row]], scored[row].confidence)
        table.hashes[place], table.numbers[place] = name, row + 1
    for row in range(len(scored)):
        if not scored[row].embedded:
            scored[row].confidence = surest[chains[row]]

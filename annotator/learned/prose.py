"""What holds across a whole text and editors' links teach badly, since they link a thing once: repeats and surnames."""

from typing import NamedTuple

import numpy as np

from annotator.learned.candidates import ALIAS, TITLE
from annotator.learned.context import kind_of
from annotator.mentions import Mention
from annotator.model import record
from annotator.words import CAPITAL, LOWER, PUNCTUATION, Reading
from lexica_store.arrays import Array, HashTable
from lexica_store.hashing import MIXER, slot
from lexica_store.jit import kernel

# In code points: how far a name is remembered after its last use, and how far a headline may run ahead of it.
REPEAT_REACH, NAME_REACH, HEADLINE_REACH = 20_000, 6_000, 1_000
# Editors leave well-known names unlinked, but readers of other text expect them. By default, a whole proper name with
# a clear meaning needs only a share of the threshold: less in a short text, since a query is about its names.
NAME_DISCOUNTS = ((200, 1000), (0.15, 0.6))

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
)
# The last word of a run of capitalised words.
NAME_END = record(
    start="i8",
    end="i8",
    word="u8",
    stem="u8",
    proper="?",  # it is seldom written in lower case
    alone="?",
    after_first_name="?",
)


class Name(NamedTuple):
    word: int
    mention: Mention | None  # none for somebody the wiki does not know
    person: bool
    seen: int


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
        scored.full_name = length > 1 and first.capitalised and last.capitalised
        scored.person = scored.full_name and first.first_name and length < 6
        for token in range(phrase.first, after):
            scored.person &= words[token]["shape"] != LOWER or words[token].short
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
def name_ends(reading: Reading, words: Array, offset: int) -> Array:
    tokens, ends, size = reading.tokens, np.empty(len(words), NAME_END), 0
    for token in range(len(words) - 1):
        previous, word, following, end = words[token - 1], words[token], words[token + 1], ends[size]
        capitalised = word.capitalised or reading.words.shape[token] == CAPITAL  # "Baker said" may open a sentence
        if capitalised and not word.short and not (following.capitalised and not following.opening):
            end.start, end.end = tokens.start[token] + offset, tokens.end[token] + offset
            end.word, end.stem, end.proper = tokens.hash[token], reading.words.stem[token], word.capital_share > 0.5
            end.alone = word.opening or not previous.capitalised
            end.after_first_name = previous.first_name and not word.opening
            size += 1
    return ends[:size]


@kernel
def share_confidence(scored: Array) -> None:
    """Make each phrase as sure as the surest of its repeats."""
    table = HashTable(np.zeros(2 * len(scored) + 2, np.uint64), np.zeros(2 * len(scored) + 2, np.int32))
    chains, surest = np.empty(len(scored), np.int64), np.zeros(len(scored))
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


def discounts(scored: Array, length: int) -> Array:
    """The share of the default threshold that each phrase needs."""
    return np.where(scored["clear_name"], np.interp(length, *NAME_DISCOUNTS), 1)


def without_overlaps(scored: Array, threshold: float, floor: float, length: int) -> Array:
    """The rows that reach `floor`, in order. Of those that pass the threshold the longest wins, else the surest."""
    standing = scored["confidence"] / discounts(scored, length) * ~scored["slight"]
    rank = standing + (scored["end"] - scored["start"]) * 10 * (standing >= threshold)
    order = np.argsort(-rank, kind="stable")
    return np.flatnonzero(_claim(scored, order[standing[order] >= max(floor, 1e-9)], length))


@kernel
def _claim(scored: Array, order: Array, length: int) -> Array:
    taken, kept = np.zeros(length, np.bool_), np.zeros(len(scored), np.bool_)
    for row in order:
        kept[row] = True
        for position in range(scored[row].start, scored[row].end):
            kept[row] &= not taken[position]
        for position in range(scored[row].start, scored[row].end if kept[row] else 0):
            taken[position] = True
    return kept


def follow_names(mentions: list[Mention], scored: Array, ends: Array, sure: float, spotting: bool) -> list[Mention]:
    """Point a lone "Curie" at the "Marie Curie" nearby. `mentions` are the rows of `scored`; new ones are returned.

    A person's surname always follows the full name. Any other first or last word of a name does so only if the wiki
    has no settled meaning for it: "Vienna" stays the city after "University of Vienna".
    """
    row_ending = {end: row for row, end in enumerate(scored["last_end"].tolist())}
    settled, listed = scored["settled"].tolist(), ends.tolist()
    full = np.flatnonzero(scored["full_name"] & (scored["confidence"] >= sure))
    full_names = dict(zip(full.tolist(), scored[["person", "first_word"]][full].tolist(), strict=True))
    names: dict[int, Name] = {}
    for start, end, word, stem, _, _, _ in reversed(listed):
        if (row := row_ending.get(end, -1)) in full_names:
            names[stem] = Name(word, mentions[row], full_names[row][0], start - HEADLINE_REACH)

    added = []
    for start, end, word, stem, proper, alone, after_first_name in listed:
        row = row_ending.get(end, -1)
        own = mentions[row] if row >= 0 else None
        if row in full_names:
            person, first_word = full_names[row]
            names[stem], names[~first_word] = Name(word, own, person, start), Name(first_word, own, False, start)
            continue
        if own and own.start < start and (own.confidence >= sure or not spotting):
            continue
        name = names.get(stem) or names.get(~word)
        if name and not 0 <= start - name.seen < NAME_REACH:
            name = None
        if after_first_name and spotting and not (name and name.mention and name.person):
            name = Name(word, None, True, start)
        open_to_it = alone and not (own and settled[row])
        doubtful = own and name and name.mention and name.mention.confidence < 0.2 * own.confidence and not spotting
        if (
            not name
            or doubtful
            or not ((name.person and word == name.word) or (open_to_it and (proper or name.person)))
        ):
            continue
        names[stem] = name._replace(seen=start)
        if name.mention is None:
            if own:
                own.confidence *= 0.2
        elif own and own.start == start:
            same = own.article == name.mention.article
            own.article, own.confidence = name.mention.article, max(name.mention.confidence, own.confidence * same)
        elif spotting:
            added.append(Mention(start, end, name.mention.article, name.mention.confidence))
    return added

"""What holds across a whole text and editors' links teach badly, since they link a thing once: repeats and surnames."""

from typing import NamedTuple

import numpy as np

from annotator.learned.passage import Passage
from annotator.mentions import Mention
from lexica_store.arrays import Array
from lexica_store.jit import kernel

# In code points: how far a name is remembered after its last use.
REPEAT_REACH = 20_000
NAME_REACH = 6_000


class Scored(NamedTuple):
    """Phrases with their best article. They may overlap."""

    start: Array
    end: Array
    article: Array
    confidence: Array
    kind: Array  # the same for the same stems and letter case
    embedded: Array  # it touches another proper word, so it may be part of a longer name
    settled: Array  # editors have often linked these very words to this article
    full_name: Array  # 1 for several words that open and close with capitals; 2 if the first is a first name
    first_word: Array


class NameEnds(NamedTuple):
    """The last word of each run of capitalised words."""

    start: Array
    end: Array
    word: Array
    stem: Array
    proper: Array  # it is seldom written in lower case
    alone: Array
    first_name: Array  # where the first name just before it starts, or -1


class Name(NamedTuple):
    word: int
    mention: Mention | None  # none for somebody the wiki does not know
    person: bool
    seen: int


def is_first_name(passage: Passage, first_names: Array, tokens: Array) -> Array:
    votes = first_names[passage.reading.words.word[tokens]]
    return passage.capital_share[tokens] > np.where(votes > 2, 0.25, np.where(votes > 0, 0.7, 2))


def name_ends(passage: Passage, first_names: Array, offset: int) -> NameEnds:
    (_, tokens, words), capitalised = passage.reading, passage.capitalised
    joined = capitalised & ~passage.opening
    last = np.flatnonzero(capitalised[:-1] & ~joined[1:])
    alone = ~(joined[last] & capitalised[last - 1])
    named = ~alone & is_first_name(passage, first_names, last - 1)
    return NameEnds(
        tokens.start[last] + offset,
        tokens.end[last] + offset,
        tokens.hash[last],
        words.stem[last],
        passage.capital_share[last] > 0.5,
        alone,
        np.where(named, tokens.start[last - 1] + offset, -1),
    )


def share_confidence(scored: Scored) -> Array:
    """Each phrase is as sure as the surest of its repeats."""
    order = np.lexsort((scored.article, scored.kind))
    kind, article, start = scored.kind[order], scored.article[order], scored.start[order]
    fresh = np.ones(len(order), np.bool_)
    fresh[1:] = (kind[1:] != kind[:-1]) | (article[1:] != article[:-1]) | (start[1:] - start[:-1] > REPEAT_REACH)
    shared = np.empty_like(scored.confidence)
    shared[order] = np.maximum.reduceat(scored.confidence[order], np.flatnonzero(fresh))[np.cumsum(fresh) - 1]
    return np.where(scored.embedded, scored.confidence, shared)


def without_overlaps(scored: Scored, threshold: float, length: int) -> Array:
    """The rows to keep, in order. Of phrases that pass the threshold the longest wins, and of the others the surest."""
    rank = scored.confidence + (scored.end - scored.start) * (scored.confidence >= threshold)
    return np.flatnonzero(_claim(scored.start, scored.end, np.argsort(-rank, kind="stable"), length))


@kernel
def _claim(start: Array, end: Array, order: Array, length: int) -> Array:
    taken, kept = np.zeros(length, np.bool_), np.zeros(len(order), np.bool_)
    for row in order:
        kept[row] = True
        for position in range(start[row], end[row]):
            kept[row] &= not taken[position]
        for position in range(start[row], end[row] if kept[row] else 0):
            taken[position] = True
    return kept


def follow_names(mentions: list[Mention], scored: Scored, ends: NameEnds, sure: float, spotting: bool) -> list[Mention]:
    """Point a lone "Curie" at the "Marie Curie" nearby. `mentions` are the rows of `scored`; new ones are returned.

    A person's surname always follows the full name. Any other first or last word of a name does so only if the wiki
    has no settled meaning for it: "Vienna" stays the city after "University of Vienna".
    """
    row_ending = {mention.end: row for row, mention in enumerate(mentions)}
    full_name, settled, first_word = scored.full_name.tolist(), scored.settled.tolist(), scored.first_word.tolist()
    rows = list(zip(*(column.tolist() for column in ends), strict=True))
    names: dict[int, Name] = {}
    # A headline may use the surname before the text gives the full name.
    for start, end, word, stem, *_ in reversed(rows):
        if (row := row_ending.get(end)) is not None and full_name[row] and mentions[row].confidence >= sure:
            names[stem] = Name(word, mentions[row], full_name[row] > 1, start - NAME_REACH + 1000)

    added = []
    for start, end, word, stem, proper, alone, first_name in rows:
        row = row_ending.get(end)
        own = None if row is None else mentions[row]
        if row is not None and own and own.start < start and (own.confidence >= sure or not spotting):
            if full_name[row] and own.confidence >= sure:
                names[stem] = Name(word, own, full_name[row] > 1, start)
                names[~first_word[row]] = Name(first_word[row], own, False, start)
            continue
        name = names.get(stem) or names.get(~word)
        if name and not start - NAME_REACH < name.seen <= start:
            name = None
        if first_name >= 0 and spotting and not (name and name.mention and name.person):
            name = Name(word, None, True, start)
        strong = row is not None and settled[row]
        if not name or not ((name.person and word == name.word) or (alone and not strong and (proper or name.person))):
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

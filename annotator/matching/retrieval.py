"""From a query's sound to the few names worth aligning with it, in a time that the size of the index does not set."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit

from xlexica.annotator.matching.alignment import ROUGH_MATCH, common_start, mark_places, rough_score
from xlexica.annotator.matching.alignment import WORD as WORD_FACTS
from xlexica.annotator.model import record
from xlexica.lexica_store.index.names import ANCHOR, CAPITALISED, INITIALS, SHORT_TITLE, SYMBOLS, TITLE, Names
from xlexica.lexica_store.text.sounds import (
    FIRST_DIGIT,
    LONGEST_SOUND,
    MOST_HASHES,
    MOST_WORDS,
    SKELETON,
    WHOLE,
    WORD,
    bucket_of,
    buckets_into,
    split_words,
    word_hash,
)
from xlexica.runtime.arrays import Array
from xlexica.runtime.hashing import HALF, MIXER
from xlexica.runtime.jit import inlined, kernel, prefetch, tight
from xlexica.runtime.topk import offer

LONGEST_ENDING, SHORTEST_STEM = 8, 3
MOST_TRANSLATED = 4  # words, of which every choice is looked up
EXAMPLES_READ, MOST_EXAMPLE_WORDS = 48, 64  # to translate a word
MOST_PROBES = MOST_HASHES + 2 * MOST_WORDS * (LONGEST_ENDING + 1) + 2**MOST_TRANSLATED + len(SYMBOLS)
# In the rough score of a name: for each whole hash and each part that led to it, and for each doubling of its rank.
WHOLE_VOTE, PART_VOTE, RANK_COST, TOP_RANKS = 3.0, 0.7, 0.5, 100
START_VOTE, LONGEST_START = 0.7, 5  # and for each letter with which both start
# How much a spelling counts beside a title. An anchor counts half of its due with so many links.
OTHER_NAME, HALF_LINKS, STRAY_INITIALS = 0.5, 2, 0.01

QUERY = record(
    start="i8",
    end="i8",
    key="i4",
    is_acronym="?",
    is_capitalised="?",
    # The rest is for training, which hides a part of what the query's own language knows.
    titles_only="?",  # as if its wiki were not loaded
    lacking="f4",  # the share of entities that it has no name for
    seed="u4",  # which those are
    held="i4",  # 1 + the entity that this very query is a link to
)


class Effort(NamedTuple):
    postings: int  # read for a query, besides as many of the names that sound the same
    names: int  # aligned
    entities: int  # scored
    misspelt: bool  # whether even the first letter may be wrong


class Tongue(NamedTuple):
    """The queries' language."""

    lang: int  # among the output languages, or -1
    english: int
    affinity: Array


class Desk(NamedTuple):
    """Room to work in."""

    starts: Array
    words: Array
    probes: Array
    sizes: Array
    wholes: Array  # the hash of the query, for each choice of words to translate; 0 if one of them cannot be
    places: Array
    met: Array
    votes: Array
    slots: Array
    example_words: Array
    example_votes: Array


@kernel
def empty_desk(effort: Effort) -> Desk:
    room = 2 * effort.postings + MOST_PROBES
    return Desk(
        np.empty(MOST_WORDS + 1, np.int64),
        np.zeros(MOST_WORDS, WORD_FACTS),
        np.empty(MOST_PROBES, np.int64),
        np.empty(MOST_PROBES, np.int64),
        np.empty(2**MOST_TRANSLATED, np.uint64),
        np.empty(len(SYMBOLS), np.uint64),
        np.empty(room, np.int64),
        np.empty(room, np.float32),
        np.empty(2 * room, np.int32),
        np.empty(MOST_EXAMPLE_WORDS, np.uint64),
        np.empty(MOST_EXAMPLE_WORDS),
    )


@njit(inline="always")  # pasted into its callers, since a tight kernel cannot return a slice
def sound_of(names: Names, name: int) -> Array:
    start = names.sounds.offsets[name]
    return names.sounds.letters[start : min(names.sounds.offsets[name + 1], start + LONGEST_SOUND)]


@inlined
def is_lacking(query: Any, rank: int) -> bool:
    draw = np.uint64(rank + query.seed) * MIXER
    return ((draw ^ draw >> HALF) * MIXER >> HALF) < query.lacking * 2.0**32


@inlined
def links_of(names: Names, tongue: Tongue, query: Any, rank: int, spelling: int) -> Any:
    """A spelling's links, or -1 if it is hidden from the query."""
    spellings = names.spellings
    kind, links = spellings.kind[spelling], np.int64(spellings.links[spelling])
    if spellings.lang[spelling] != tongue.lang:
        return links
    if is_lacking(query, rank):
        return -1
    if query.titles_only:
        return 0 if kind & (TITLE | SHORT_TITLE | INITIALS) else -1
    if links and query.held and spellings.key[spelling] == query.key and names.ranked.entity[rank] == query.held - 1:
        return links - 1 if links > 1 or kind & ~CAPITALISED != ANCHOR else -1
    return links


@tight
def weight_of(names: Names, tongue: Tongue, query: Any, name: int) -> float:
    """How likely the query's language is to use a name, given its entity."""
    spellings, total = names.spellings, 0.0
    for spelling in range(spellings.offsets[name], spellings.offsets[name + 1]):
        kind, links = (
            spellings.kind[spelling] & ~CAPITALISED,
            links_of(names, tongue, query, names.rank[name], spelling),
        )
        if kind & TITLE:
            weight = 1.0
        elif kind == INITIALS:
            weight = OTHER_NAME if query.is_acronym else STRAY_INITIALS
        else:
            weight = OTHER_NAME * ((links + 1) / (links + 1 + HALF_LINKS) if kind == ANCHOR else 1)
        total += weight * tongue.affinity[spellings.lang[spelling]] * (links >= 0)
    return total


@tight
def read_words(names: Names, sound: Array, starts: Array, words: Array) -> int:
    """Fill in the place, hash and rarity of each word, and return their number."""
    count, offsets = split_words(sound, starts), names.postings.offsets
    for number in range(count):
        word = words[number]
        word.start, word.end = starts[number], starts[number + 1] - 1
        word.blurred, word.certainty = word_hash(sound, word.start, word.end, WORD), 0
        bucket = bucket_of(word.blurred, WORD, len(offsets) - 1)
        word.rarity = 1 - np.log(offsets[bucket + 1] - offsets[bucket] + 1) / np.log(len(names.postings.values) + 2)
    return count


@tight
def translate(names: Names, tongue: Tongue, query: Any, word: Any, desk: Desk) -> None:
    """Find what English titles have where names of the query's language have this word. The index is the dictionary."""
    (offsets, postings), spellings, size, examples = names.postings, names.spellings, 0, 0.5
    bucket, last = bucket_of(word.blurred, WORD, len(offsets) - 1), -1
    for place in range(offsets[bucket], min(offsets[bucket + 1], offsets[bucket] + EXAMPLES_READ)):
        name, is_own = postings[place], False
        rank = names.rank[name]
        for spelling in range(spellings.offsets[name], spellings.offsets[name + 1] if rank != last else 0):
            is_own |= spellings.lang[spelling] == tongue.lang and links_of(names, tongue, query, rank, spelling) >= 0
        if not is_own:
            continue
        pivot = min(names.ranked.names[rank], name)
        if spellings.lang[min(spellings.offsets[pivot], len(spellings.lang) - 1)] != tongue.english:
            continue
        own, holds = desk.words[: _hash_words(sound_of(names, name), desk.starts, desk.words)], False
        for number in range(len(own)):
            holds |= own[number].blurred == word.blurred
        english, first = sound_of(names, pivot), size
        for number in range(split_words(english, desk.starts) if holds else 0):
            other, is_new = word_hash(english, desk.starts[number], desk.starts[number + 1] - 1, WORD), True
            for known in range(len(own)):
                is_new &= own[known].blurred != other
            if is_new and size < MOST_EXAMPLE_WORDS:
                desk.example_words[size], size = other, size + 1
        for number in range(first, size):
            desk.example_votes[number] = 1 / (size - first)
        examples, last = examples + holds, rank
    for number in range(size):
        votes = 0.0
        for later in range(number, size):
            votes += desk.example_votes[later] * (desk.example_words[later] == desk.example_words[number])
        if votes / examples > word.certainty:
            word.translation, word.certainty = desk.example_words[number], votes / examples


@inlined
def _hash_words(sound: Array, starts: Array, words: Array) -> int:
    count = split_words(sound, starts)
    for number in range(count):
        words[number].blurred = word_hash(sound, starts[number], starts[number + 1] - 1, WORD)
    return count


@tight
def _probe(sound: Array, words: Array, buckets: int, misspelt: bool, desk: Desk) -> tuple[int, int]:
    """Write the buckets to read. Returns how many there are, and from which on they are of whole names again."""
    probes, whole, skeleton = desk.probes, np.uint64(0), np.uint64(0)
    size = buckets_into(sound, desk.starts, split_words(sound, desk.starts), np.bool_(True), buckets, probes)
    for word in words:
        whole, skeleton = whole + word.blurred, skeleton + word_hash(sound, word.start, word.end, SKELETON)
        if word.certainty:
            probes[size], size = bucket_of(word.translation, WORD, buckets), size + 1
    parts, desk.wholes[:], desk.wholes[0] = size, 0, whole
    for word in words:
        others = skeleton - word_hash(sound, word.start, word.end, SKELETON)
        for end in range(max(word.start + SHORTEST_STEM, word.end - LONGEST_ENDING), word.end):
            probes[size] = bucket_of(whole - word.blurred + word_hash(sound, word.start, end, WORD), WHOLE, buckets)
            probes[size + 1] = bucket_of(others + word_hash(sound, word.start, end, SKELETON), SKELETON, buckets)
            size += 1 + (len(words) > 1)  # the skeleton of one stem would say too little
    for choice in range(1, 1 << min(len(words), MOST_TRANSLATED)):
        value, is_known = whole, True
        for number in range(min(len(words), MOST_TRANSLATED)):
            if choice >> number & 1:
                value += words[number].translation - words[number].blurred
                is_known &= words[number].certainty > 0
        if is_known:
            desk.wholes[choice], probes[size], size = value, bucket_of(value, WHOLE, buckets), size + 1
    written = sound[0]
    for letter in range(1, FIRST_DIGIT if misspelt else 0):
        sound[0] = letter
        value = whole - words[0].blurred + word_hash(sound, 0, words[0].end, WORD)
        probes[size], size = bucket_of(value, WHOLE, buckets), size + 1
    sound[0] = written
    return size, parts


@tight
def _gather(names: Names, count: int, parts: int, budget: int, desk: Desk) -> int:
    """The distinct names at the start of the buckets, with their votes. Short lists leave their share to long ones."""
    (offsets, postings), probes, sizes, size = names.postings, desk.probes, desk.sizes, 0
    for probe in range(count):
        prefetch(offsets, probes[probe])
    for probe in range(count):
        sizes[probe] = offsets[probes[probe] + 1] - offsets[probes[probe]]
        prefetch(postings, offsets[probes[probe]])
        for earlier in range(probe):
            sizes[probe] *= probes[earlier] != probes[probe]
    share, total = budget, 2 * budget
    while total > budget and share > 1:
        share, total = share * 3 // 4, 0
        for probe in range(1, count):
            total += min(sizes[probe], share)
    slots = desk.slots[: 2 * (total + min(sizes[0], budget)) + 1]
    slots[:] = -1
    for probe in range(count):
        vote = PART_VOTE if 2 <= probe < parts else WHOLE_VOTE
        for place in range(
            offsets[probes[probe]], offsets[probes[probe]] + min(sizes[probe], share if probe else budget)
        ):
            name = postings[place]
            slot = np.int64((np.uint64(name) * MIXER >> HALF) * np.uint64(len(slots)) >> HALF)
            while slots[slot] >= 0 and desk.met[slots[slot]] != name:
                slot = slot + 1 if slot + 1 < len(slots) else np.int64(0)
            if slots[slot] < 0:
                prefetch(names.sounds.offsets, name)
                slots[slot], desk.met[size], desk.votes[size], size = size, name, 0, size + 1
            desk.votes[slots[slot]] += vote
    return size


@inlined
def _has_the_words(name: Array, desk: Desk) -> bool:
    """Whether a name is the query with its words in another order, or translated."""
    whole, found = np.uint64(0), False
    for number in range(_hash_words(name, desk.starts, desk.words)):
        whole += desk.words[number].blurred
    for wanted in desk.wholes:
        found |= wanted == whole
    return found


@tight
def retrieve(
    names: Names, tongue: Tongue, query: Any, sound: Array, words: Array, effort: Effort, desk: Desk,
    best: Array, scores: Array,
) -> None:  # fmt: skip
    """Fill `best` with the names that are roughly most alike, and the rest of it with -1."""
    count, parts = _probe(sound, words, len(names.postings.offsets) - 1, effort.misspelt, desk)
    met = desk.met[: _gather(names, count, parts, effort.postings, desk)]
    for name in met:
        prefetch(names.sounds.letters, names.sounds.offsets[name])
        prefetch(names.rank, name)
    mark_places(sound, desk.places)
    best[:], scores[:] = -1, -np.inf
    for place in range(len(met)):
        name = met[place]
        other, votes = sound_of(names, name), desk.votes[place]
        score = rough_score(desk.places, len(sound), other)
        if len(words) > 1 and votes >= WHOLE_VOTE and _has_the_words(other, desk):
            score = ROUGH_MATCH * len(sound)
        score += votes + START_VOTE * min(common_start(sound, other), LONGEST_START)
        if score > scores[-1]:  # the other terms only lower it
            score -= RANK_COST * np.log2(names.rank[name] / TOP_RANKS + 1)
        if score > scores[-1]:
            offer(best, scores, name, score + np.log(min(weight_of(names, tongue, query, name), 1.0)))

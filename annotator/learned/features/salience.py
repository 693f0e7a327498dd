"""What the salience network reads of a phrase, besides all that the ranker read of its best candidate."""

from typing import Any

import numpy as np

from xlexica.annotator.learned.context import kind_of
from xlexica.annotator.learned.features.rows import log, matrix, row_of
from xlexica.annotator.learned.phrases import SPOTTED
from xlexica.annotator.learned.tagger.lattice import JOIN, LINK_CLOSES, LINK_GOES_ON, LINK_OPENS
from xlexica.annotator.model import record
from xlexica.annotator.text.words import LOWER, NUMBER, PUNCTUATION, Reading, bucket
from xlexica.lexica_store.text.tokens import TOUCHING
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel

# The likeliest of the phrases that hold a phrase, that it holds, and that cross one of its ends.
OVERLAPS = record(outer="f4", inner="f4", crossing="f4")


@inlined
def _sense(row: Any, phrase: Any, first: Any, last: Any, probability: float) -> None:
    slight = first.short and first["shape"] == LOWER and (first.unsure or phrase.spelt_link_docs < 2)
    row.sense_probability = probability  # that the candidate is right, if the phrase is linked at all
    row.log_sense_probability = log(probability + 1e-3)  # its logarithm
    row.characters = log(phrase.end - phrase.start)  # the phrase's length
    row.word_seen = log(first.articles + 1)  # articles that hold its first word
    row.last_number = last["shape"] == NUMBER  # it closes with a number
    row.edge_sign = first["shape"] == PUNCTUATION or last["shape"] == PUNCTUATION  # a sign is at one of its ends
    row.slight = slight and phrase.after - phrase.first == 1  # it is a tiny word such as "us", not linked so spelt


@inlined
def _sides(row: Any, gaps: Array, phrase: Any, previous: Any, first: Any, following: Any) -> None:
    row.opening = first.opening  # it opens a sentence
    row.previous_name = previous.capital_share * (previous.capitalised and not first.opening)  # a proper word precedes
    row.next_name = following.capital_share * (following.capitalised and not following.opening)  # or follows
    row.previous_sign = previous["shape"] == PUNCTUATION  # a sign precedes
    row.next_sign = following["shape"] == PUNCTUATION  # or follows
    row.previous_number = previous["shape"] == NUMBER  # a number precedes
    row.next_number = following["shape"] == NUMBER  # or follows
    row.previous_touches = phrase.first < len(gaps) and gaps[phrase.first] == TOUCHING  # with no space before it
    row.next_touches = phrase.after < len(gaps) and gaps[phrase.after] == TOUCHING  # or after it
    row.previous_idf = previous.idf  # how rare the word before it is
    row.next_idf = following.idf  # and the word after it


@inlined
def _tagging(row: Any, phrase: Any, scores: Array, edges: Array) -> None:
    row.is_tagged = phrase.origin != SPOTTED  # it is one of the tagger's names, or given
    row.joined_left = edges[phrase.first, JOIN]  # that a name goes on to its left
    row.joined_right = edges[phrase.after, JOIN]  # or to its right
    row.link_opens = scores[phrase.first, LINK_OPENS]  # the odds that a link opens where it does
    row.link_closes = scores[phrase.after, LINK_CLOSES]  # that one closes where it does
    row.link_from_left = scores[phrase.first, LINK_GOES_ON]  # that one runs into it
    row.link_to_right = scores[phrase.after, LINK_GOES_ON]  # or out of it


@inlined
def _passage(row: Any, phrase: Any, overlaps: Any, repeats: int, mentions: int, density: float, line: int) -> None:
    row.outer = overlaps.outer  # how readily a phrase that holds it is linked
    row.inner = overlaps.inner  # one that it holds
    row.crossing = overlaps.crossing  # one that crosses an end of it
    row.repeats = log(repeats)  # how often the passage has the phrase
    row.mentions = log(mentions)  # and its article
    row.density = log(density)  # how much there is to link
    row.line_length = log(line)  # a short line is often an item of a list, or a caption
    row.line_share = min((phrase.end - phrase.start) / line, 1)  # how much of its line it fills


SALIENCE_ROW = row_of(_sense, _sides, _tagging, _passage)


@kernel
def salience_rows(
    reading: Reading, words: Array, scores: Array, edges: Array,
    phrases: Array, candidates: Array, ranked: Array, probabilities: Array, best: Array,
) -> Array:  # fmt: skip
    """As plain numbers, for the candidates `best`: their rows of `ranked`, and then their own."""
    rows, slots, density = np.zeros(len(best), SALIENCE_ROW), 16 * len(best) + 2, 0.5
    repeats, mentions = np.zeros(slots, np.int32), np.zeros(slots, np.int32)
    for chosen in best:
        repeats[bucket(np.uint64(kind_of(phrases[candidates[chosen].phrase])), slots)] += 1
        mentions[bucket(np.uint64(candidates[chosen].article), slots)] += 1
    for phrase in phrases:
        density += phrase.chance
    overlaps, lines = np.zeros(len(phrases), OVERLAPS), np.ones(len(words), np.int64)
    _find_overlaps(phrases, overlaps)
    _measure_lines(reading, lines)
    for number, chosen in enumerate(best):
        row, candidate = rows[number], candidates[chosen]
        phrase = phrases[candidate.phrase]
        first, last = words[phrase.first], words[phrase.after - 1]
        repeated = repeats[bucket(np.uint64(kind_of(phrase)), slots)]
        mentioned = mentions[bucket(np.uint64(candidate.article), slots)]
        _sense(row, phrase, first, last, probabilities[chosen])
        _sides(row, reading.tokens.gap, phrase, words[phrase.first - 1], first, words[phrase.after])
        _tagging(row, phrase, scores, edges)
        spread = density / (len(words) + 10)
        _passage(row, phrase, overlaps[candidate.phrase], repeated, mentioned, spread, lines[phrase.first])
    own, width = matrix(rows), ranked.shape[1]
    features = np.empty((len(best), width + own.shape[1]), np.float32)
    for number in range(len(best)):
        for feature in range(width):
            features[number, feature] = ranked[best[number], feature]
        for feature in range(own.shape[1]):
            features[number, width + feature] = own[number, feature]
    return features


@inlined
def _find_overlaps(phrases: Array, overlaps: Array) -> None:
    for number in range(len(phrases)):
        phrase, own, chance, later = phrases[number], overlaps[number], np.sqrt(phrases[number].chance), number + 1
        while later < len(phrases) and phrases[later].first < phrase.after:
            rival, rivals_chance = overlaps[later], np.sqrt(phrases[later].chance)
            if phrases[later].first == phrase.first:
                own.outer, rival.inner = max(own.outer, rivals_chance), max(rival.inner, chance)
            elif phrases[later].after <= phrase.after:
                own.inner, rival.outer = max(own.inner, rivals_chance), max(rival.outer, chance)
            else:
                own.crossing, rival.crossing = max(own.crossing, rivals_chance), max(rival.crossing, chance)
            later += 1


@inlined
def _measure_lines(reading: Reading, lengths: Array) -> None:
    """For each token, the length of its line in code points."""
    tokens, first = reading.tokens, 0
    for after in range(1, len(tokens.start) + 1):
        if after == len(tokens.start) or reading.words.line[after]:
            for token in range(first, after):
                lengths[token] = tokens.end[after - 1] - tokens.start[first]
            first = after

"""How well an entity fits its passage by words: those around the links to it, and those of its title."""

from typing import Any

import numpy as np

from xlexica.annotator.learned.phrases import borders
from xlexica.annotator.model import AROUND, SHORT, SIGNATURE, TITLE_TERMS, TitleFacts, Usage, record
from xlexica.annotator.text.grams import grams, overlap
from xlexica.annotator.text.words import UPPER, Reading
from xlexica.lexica_store.text.tokens import Characters
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, prefetch

NEARBY = 12  # tokens
WEIGHT, IS_NEAR, IS_INSIDE = 63, 64, 128  # the bits of a term's mark

FIT = record(
    usages="f4",
    usage_passage="f4",
    best_usage_passage="f4",
    usage_nearby="f4",
    best_usage_nearby="f4",
    same_previous="f4",
    same_next="f4",
    usually_capitalised="f4",
    title_in_phrase="f4",
    title_in_passage="f4",
    title_nearby="f4",
    title_absent="f4",
    phrase_overlap="f4",
    title_overlap="f4",
    is_initials="f4",
)


@kernel
def compare_words(
    characters: Characters, usage: Usage, titles: TitleFacts, pages: int,
    reading: Reading, words: Array, phrases: Array, around: Array, candidates: Array, held: int,
) -> Array:  # fmt: skip
    """The FIT of each candidate: the terms around links to it, and those of its title, against the passage's."""
    offsets, terms = usage.offsets, reading.words.term
    (firsts, afters), most_idf = borders(phrases), np.log(pages + 2)
    signatures = grams(characters, reading, firsts, afters, np.int64(0))[0]  # type: ignore[arg-type]
    title_terms, title_signatures, fits = titles.terms, titles.signature, np.zeros(len(candidates), FIT)
    # By short term: its weight if it is in the passage, and flags for the phrase at hand.
    marks = np.zeros(SHORT + 1, np.uint8)
    for token in range(len(terms)):
        marks[terms[token] & SHORT] = WEIGHT * (words[token].idf / most_idf) ** 2
    for candidate in candidates:
        prefetch(offsets, candidate.article)
    row = 0
    while row < len(candidates):
        number = candidates[row].phrase
        first, after = phrases[number].first, phrases[number].after
        low, high = max(first - NEARBY, 0), min(after + NEARBY, len(terms))
        for token in range(low, high):
            marks[terms[token] & SHORT] |= IS_INSIDE if first <= token < after else IS_NEAR
        while row < len(candidates) and candidates[row].phrase == number:
            article, fit = candidates[row].article, fits[row]
            _expect(usage, titles, candidates[min(row + 3, len(candidates) - 1)].article)
            _compare_usage(usage, article, held, marks, around[number, 0], around[number, AROUND], fit)
            _compare_title(title_terms, article, marks, fit)
            fit.phrase_overlap, fit.title_overlap = overlap(signatures, number, title_signatures, article)
            fit.is_initials = words[first]["shape"] == UPPER and titles.initials[article] == reading.tokens.hash[first]
            row += 1
        for token in range(low, high):
            marks[terms[token] & SHORT] &= WEIGHT
    return fits


@inlined
def _expect(usage: Usage, titles: TitleFacts, article: int) -> None:
    """Announce what `compare_words` will read of an article."""
    for use in range(usage.offsets[article], usage.offsets[article + 1], 2):
        prefetch(usage.terms, use * 2 * AROUND)
    prefetch(usage.source, usage.offsets[article])
    prefetch(usage.capitalised, usage.offsets[article])
    prefetch(titles.terms, article * TITLE_TERMS)
    prefetch(titles.signature, article * 2 * SIGNATURE)


@inlined
def _compare_usage(usage: Usage, article: int, held: int, marks: Array, before: int, after: int, fit: Any) -> None:
    """The sums are kept apart from `fit`, and the indexes unsigned, so that the loop stays in registers."""
    usages = capitalised = in_passage = best_in_passage = nearby = best_nearby = same_previous = same_next = 0
    for use in range(usage.offsets[article], usage.offsets[article + 1]):
        if usage.source[use] and usage.source[use] != held + 1:
            weight, near, start = 0, 0, np.uint64(use * 2 * AROUND)
            for column in range(2 * AROUND):
                mark = marks[usage.terms[start + np.uint64(column)]]
                weight += mark & WEIGHT
                near += (mark & WEIGHT) * (mark >> 6 == 1)
            usages, capitalised = usages + 1, capitalised + usage.capitalised[use]
            in_passage, best_in_passage = in_passage + weight, max(best_in_passage, weight)
            nearby, best_nearby = nearby + near, max(best_nearby, near)
            same_previous += usage.terms[start] == before
            same_next += usage.terms[start + np.uint64(AROUND)] == after
    fit.usages, fit.usually_capitalised = usages, capitalised
    fit.usage_passage, fit.best_usage_passage = in_passage, best_in_passage
    fit.usage_nearby, fit.best_usage_nearby = nearby, best_nearby
    fit.same_previous, fit.same_next = same_previous * (marks[before] & WEIGHT), same_next * (marks[after] & WEIGHT)


@inlined
def _compare_title(title_terms: Array, article: int, marks: Array, fit: Any) -> None:
    for column in range(TITLE_TERMS):
        term = title_terms[article * TITLE_TERMS + column]
        if term:
            if marks[term] & IS_INSIDE:
                fit.title_in_phrase += 1
            else:
                fit.title_in_passage += marks[term] & WEIGHT
                fit.title_nearby += (marks[term] & WEIGHT) * (marks[term] >= IS_NEAR)
                fit.title_absent += not marks[term]

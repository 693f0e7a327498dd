"""What is kept of a passage once it is scored: each phrase with its best entity, and the short forms of its names."""

from typing import Any

import numpy as np

from xlexica.annotator.learned.candidates import ALIAS
from xlexica.annotator.learned.context import kind_of
from xlexica.annotator.learned.phrases import GIVEN, SPOTTED
from xlexica.annotator.learned.tagger.lattice import JOIN
from xlexica.annotator.learned.tagger.linear import both
from xlexica.annotator.learned.tagger.typer import Typing
from xlexica.annotator.model import NO_TYPE, ORGANISATION, PERSON, PLACE, TYPES, record
from xlexica.annotator.text.words import CAPITAL, LOWER, PUNCTUATION, UPPER, Reading, plain_letters
from xlexica.lexica_store.text.tokens import BASE, LETTER, Characters
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel

LEAST_TYPE = 0.35  # the probability that a name's type needs
LONGEST_PART = 6  # tokens, which in Chinese are characters

SCORED = record(
    start="i8",  # in the whole text
    end="i8",
    entity="i8",  # or -1
    confidence="f8",
    salience="f8",
    type="i8",  # of its entity
    name_type="i8",  # by the words alone
    origin="i8",
    phrase="i8",  # in its passage
    kind="i8",  # the same for the same stems and letter case
    is_alias="?",
    is_short_form="?",  # it has its entity from a longer name
    # The rest is for names. Their words are hashed as stems, as they are, and run together, as in "U.N.".
    stems="u8",
    spelt="u8",
    letters="u8",
    words="i4",
    may_be_name="?",  # a given span need not be one
    has_small_word="?",
    capital_share="f4",
    links="f4",  # from these words to the entity
    person="f4",
    place="f4",
    organisation="f4",
    said_of_person="f4",
    said_of_place="f4",
    said_of_organisation="f4",
)

# How a short form comes from a name.
LAST_WORDS, FIRST_WORDS, INITIALS, DEFINED = range(4)
RELATIONS = 4
SHORT_FORM = record(start="i8", relation="i8", stems="u8", spelt="u8")  # `start` is the name's


@kernel
def describe(
    reading: Reading, words: Array, edges: Array, typing: Typing, types: Array, entities: Array, phrases: Array,
    candidates: Array, best: Array, probabilities: Array, saliences: Array, offset: int,
) -> Array:  # fmt: skip
    """The phrases that have one of the `best` candidates, and the names and given spans that have none, as SCORED."""
    described, size, next_best = np.zeros(len(phrases), SCORED), 0, 0
    for number in range(len(phrases)):
        phrase, scored = phrases[number], described[size]
        has_best = next_best < len(best) and candidates[best[next_best]].phrase == number
        if phrase.origin == SPOTTED and not has_best:
            continue
        scored.start, scored.end, scored.entity = phrase.start + offset, phrase.end + offset, -1
        scored.origin, scored.phrase, size = phrase.origin, number, size + 1
        scored.kind = both(kind_of(phrase), words[phrase.first]["shape"])
        if has_best:
            candidate, probability = candidates[best[next_best]], probabilities[best[next_best]]
            scored.entity, scored.links = entities[candidate.article], candidate.key_links
            scored.type = types[candidate.article]
            scored.is_alias = candidate.key_source & ALIAS > 0
            # Words that are part of a longer name do not refer to an entity of their own.
            alone = (1 - edges[phrase.first, JOIN]) * (1 - edges[phrase.after, JOIN])
            scored.confidence = probability * (1 if phrase.origin == GIVEN or scored.is_alias else max(alone, 0))
            scored.salience = probability if scored.is_alias else saliences[next_best]
            next_best += 1
        if phrase.origin != SPOTTED:
            _describe_words(scored, reading, words, phrase)
            _describe_types(scored, typing, number)
    return described[:size]


@inlined
def _describe_words(scored: Any, reading: Reading, words: Array, phrase: Any) -> None:
    scored.stems, scored.spelt = _hashes(reading, phrase.first, phrase.after)
    scored.capital_share = words[phrase.first].capital_share
    for token in range(phrase.first, phrase.after):
        word = words[token]
        if word["shape"] == PUNCTUATION:
            scored.has_small_word |= reading.codes[reading.tokens.start[token]] == ord(",")
        else:
            scored.letters = scored.letters * reading.tokens.scale[token] + reading.tokens.hash[token]
            scored.has_small_word |= word["shape"] == LOWER and words[phrase.first].capitalised
            scored.words += 1
    scored.words = max(scored.words, 1)


@inlined
def _describe_types(scored: Any, typing: Typing, number: int) -> None:
    overall, by_context, likeliest, of_article = typing.overall, typing.by_context, PERSON, scored.type
    for kind in range(PERSON, TYPES):
        likeliest = kind if overall[number, kind] > overall[number, likeliest] else likeliest
    scored.may_be_name = overall[number, likeliest] > 0
    scored.name_type = likeliest if overall[number, likeliest] >= LEAST_TYPE else NO_TYPE
    sure = scored.confidence * (of_article != NO_TYPE)
    scored.person = sure * (of_article == PERSON) + (1 - sure) * overall[number, PERSON]
    scored.place = sure * (of_article == PLACE) + (1 - sure) * overall[number, PLACE]
    scored.organisation = sure * (of_article == ORGANISATION) + (1 - sure) * overall[number, ORGANISATION]
    scored.said_of_person, scored.said_of_place = by_context[number, PERSON], by_context[number, PLACE]
    scored.said_of_organisation = by_context[number, ORGANISATION]


@inlined
def _hashes(reading: Reading, first: int, after: int) -> tuple[np.uint64, np.uint64]:
    """Of the stems and of the words among some tokens."""
    stems = spelt = np.uint64(0)
    for token in range(first, after):
        if reading.tokens.kind[token] >= LETTER:
            stems = (stems + reading.words.stem[token]) * BASE
            spelt = (spelt + reading.tokens.hash[token]) * BASE
    return stems, spelt


@kernel
def short_forms(characters: Characters, reading: Reading, words: Array, phrases: Array, offset: int) -> Array:
    """A SHORT_FORM for each way in which a name of several words may be shortened, in the order of the names."""
    room, size, letter = 0, 0, np.zeros(1, np.uint64)
    for phrase in phrases:
        room += 2 * min(phrase.after - phrase.first, LONGEST_PART) + 2 if phrase.origin != SPOTTED else 0
    forms, (codes, tokens, _) = np.zeros(room, SHORT_FORM), reading
    for phrase in phrases:
        first, after, start = phrase.first, phrase.after, phrase.start + offset
        if phrase.origin == SPOTTED or first >= after:
            continue
        for length in range(1, min(after - first, LONGEST_PART + 1)):
            if tokens.kind[after - length] >= LETTER:
                size = _add(forms, size, start, LAST_WORDS, *_hashes(reading, after - length, after))
            if tokens.kind[first + length - 1] >= LETTER:
                size = _add(forms, size, start, FIRST_WORDS, *_hashes(reading, first, first + length))
        initials, count = np.uint64(0), 0
        for token in range(first, after):
            if CAPITAL <= words[token]["shape"] <= UPPER:
                initials, count = initials * BASE + _initial(characters, reading, token, letter), count + 1
        if count > 1:
            size = _add(forms, size, start, INITIALS, initials, initials)
        if after + 2 < len(words) - 1 and reading.words.shape[after + 1] == UPPER:
            brackets = codes[tokens.start[after]] == ord("(") and codes[tokens.start[after + 2]] == ord(")")
            initial, shared = _initial(characters, reading, after + 1, letter), False
            for token in range(first, after):
                shared |= _initial(characters, reading, token, letter) == initial
            if brackets and shared:  # which "Fort Collins (USA)" is not
                size = _add(forms, size, start, DEFINED, tokens.hash[after + 1], tokens.hash[after + 1])
    return forms[:size].copy()


@inlined
def _initial(characters: Characters, reading: Reading, token: int, letter: Array) -> np.uint64:
    plain_letters(characters, reading.codes, reading.tokens.start[token], reading.tokens.start[token] + 1, letter, 0)
    return letter[0]


@inlined
def _add(forms: Array, size: int, start: int, relation: int, stems: np.uint64, spelt: np.uint64) -> int:
    form = forms[size]
    form.start, form.relation, form.stems, form.spelt = start, relation, stems, spelt
    return size + 1

"""Links a text in a language that has no wiki in the build, or that is not known at all.

No model knows its words, so mentions are its capitalised runs and the titles that language links give in it.
"""

from typing import Any

import numpy as np

from xlexica.annotator.learned.passage import passages
from xlexica.annotator.matching.evidence import FEATURES
from xlexica.annotator.matching.in_text import SURE, Picks, add_context
from xlexica.annotator.matching.matcher import QUICK, ROUNDING, SHORTFALL, THOROUGH, Matcher, Offers
from xlexica.annotator.mentions import Mention, Spans
from xlexica.annotator.model import EVENT, NO_TYPE, record
from xlexica.annotator.text.words import FULL_STOPS
from xlexica.lexica_store.index.index import UNKNOWN_LANGUAGE
from xlexica.lexica_store.index.names import SHORT_TITLE, TITLE, Names
from xlexica.lexica_store.text.sounds import (
    LONGEST_SOUND,
    MOST_HASHES,
    MOST_WORDS,
    SOUNDS,
    buckets_into,
    short_key,
    sound_into,
    split_words,
)
from xlexica.lexica_store.text.tokens import (
    CHARACTERS,
    LETTER,
    PARAGRAPH,
    SYLLABLE,
    TOUCHING,
    Characters,
    Tokens,
    code_points,
    tabled,
    tokenize,
)
from xlexica.runtime.arrays import Array, Ragged
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.topk import without_overlaps

LONGEST_TITLE, LONGEST_RUN, NAMES_READ = 5, 8, 32  # in words, of which a syllable is half
SHORTEST_TERM = 4  # letters; shorter words that are titles are mostly meant otherwise
LEAST_SALIENCE, LEAST_NAME_SALIENCE = 0.2, 0.03
LEAST_LOGIT = -7  # no context lifts an offer from below this
SURE_IF_UNKNOWN = 0.6
FULL_NAME_LOGIT = 3  # for an entity that a longer name of the passage is sure of
FIRST_CASELESS, LATIN_AND_GREEK_EXTENDED = 0x590, (0x1E00, 0x1FFF)
UNLINKED_RANK = 1e-3
IS_OWN = FEATURES.index("is_own")
# How a span is written: with capitals that mark a name, with one that may only open a sentence, in small letters, or
# in a script that has no capitals.
RUN, OPENING, LOWER_CASE, CASELESS = range(4)
SPAN = record(start="i8", end="i8", look="i8")


def link(
    matcher: Matcher, lang: str, text: str, spans: Spans | None, mentions: str, least_confidence: float, explain: bool
) -> list[Mention]:
    found = []
    for start, end, own in passages(text, spans):
        codes = code_points(text[start:end])
        if own is None:
            asked = _find_spans(CHARACTERS, SOUNDS, matcher.names, matcher.language(lang).tongue.lang, codes)
        else:
            asked = np.zeros(len(own), SPAN)
            asked["start"], asked["end"] = np.array(own, np.int64).reshape(-1, 2).T - start
        picks = _picks(matcher, lang, codes, asked, own is not None)
        entities, confidences, saliences = np.full(len(asked), -1), np.zeros(len(asked)), np.zeros(len(asked))
        rows = picks.best[picks.probabilities[picks.best] >= least_confidence]
        if lang == UNKNOWN_LANGUAGE and own is None:
            is_exact = abs(picks.offers.rows[rows, SHORTFALL]) < ROUNDING
            rows = rows[is_exact & (picks.probabilities[rows] >= SURE_IF_UNKNOWN)]
        linked = picks.offers.name[rows]
        entities[linked], confidences[linked] = picks.offers.entity[rows], picks.probabilities[rows]
        saliences[linked] = (
            confidences[linked] * matcher.names.ranked.mention_probability[picks.offers.candidates["rank"][rows]]
        )
        kept = np.arange(len(asked))
        if own is None:
            kept = _select(asked, linked, matcher.types[entities[linked]], picks.offers.rows[rows, IS_OWN] > 0,
                           confidences, saliences, mentions)  # fmt: skip
        for row in kept.tolist():
            (first, after, _), entity = asked.item(row), entities.item(row)
            ranked = sorted(picks.candidates(row), key=lambda each: -each.score) if explain else ()
            scores = confidences.item(row), ranked, saliences.item(row)
            found.append(Mention(start + first, start + after, None if entity < 0 else entity, *scores))
    return found


def _picks(matcher: Matcher, lang: str, codes: Array, asked: Array, is_given: bool) -> Picks:
    offers = matcher.offers(codes, asked["start"], asked["end"], lang, THOROUGH if is_given else QUICK)
    offers = offers.where(offers.logit > LEAST_LOGIT)
    offers.logit[:] += FULL_NAME_LOGIT * _shortens(offers, asked)
    graph, nothing = matcher.index.entities, (np.empty(0, np.int64), np.empty(0))
    add_context(graph.inlinks, graph.outlinks, offers.name, offers.entity, offers.logit, is_given, *nothing)
    return Picks.of(offers, offers.probabilities)


def _shortens(offers: Offers, asked: Array) -> Array:
    """Whether each offer is of a part of a name, whose entity is sure elsewhere by the whole."""
    is_part, is_name = offers.rows[:, FEATURES.index("lost")] > 0, asked["look"][offers.name] != LOWER_CASE
    return is_part & is_name & np.isin(offers.entity, offers.entity[(offers.probabilities > SURE) & ~is_part])


def _select(
    asked: Array, linked: Array, kinds: Array, is_own: Array, confidences: Array, saliences: Array, mentions: str
) -> Array:
    """The spans to give. `kinds` and `is_own` are of the `linked` ones."""
    look, has_name, is_name = asked["look"][linked], (kinds > NO_TYPE) & (kinds <= EVENT), asked["look"] == RUN
    is_name[linked] |= has_name & is_own & (look != LOWER_CASE) & (saliences[linked] >= LEAST_NAME_SALIENCE)
    is_term = np.zeros(len(asked), bool)
    is_term[linked] = (saliences[linked] >= LEAST_SALIENCE) & (
        (look == RUN) | (is_own & ~(has_name & (look == LOWER_CASE)))
    )
    wanted = {"all": is_name | is_term, "names": is_name, "wiki": is_term}[mentions]
    ranks = ((asked["end"] - asked["start"]) * confidences + UNLINKED_RANK * (mentions == "names")) * wanted
    starts, ends = asked["start"].astype(np.int32), asked["end"].astype(np.int32)
    kept = without_overlaps(starts, ends, ranks, int(ends.max(initial=0)))
    return kept[np.argsort(starts[kept])]


@kernel
def _find_spans(characters: Characters, sounds: Ragged, names: Names, lang: int, codes: Array) -> Array:
    """The capitalised runs, and the other phrases that are titles in the language."""
    tokens = tokenize(characters, codes)
    count, size = len(tokens.start), 0
    spans, looks = np.empty(count * (2 * LONGEST_TITLE + 1), SPAN), np.full(count + 1, -1)
    run_ends, opens = np.arange(1, count + 2), True
    for token in range(count):
        code = tabled(characters, codes[tokens.start[token]])
        for position in range(tokens.end[token - 1] if token else 0, tokens.start[token]):
            opens |= codes[position] == ord("\n")
        if tokens.kind[token] < LETTER:
            is_initial = token > 0 and looks[token - 1] == RUN and tokens.end[token - 1] - tokens.start[token - 1] == 1
            opens |= codes[tokens.start[token]] in FULL_STOPS and not is_initial
        elif not characters.digit[code]:
            is_cased = code < FIRST_CASELESS or LATIN_AND_GREEK_EXTENDED[0] <= code <= LATIN_AND_GREEK_EXTENDED[1]
            looks[token] = (
                (OPENING if opens else RUN) if characters.upper[code] else LOWER_CASE if is_cased else CASELESS
            )
        opens &= tokens.kind[token] < LETTER
    for token in range(count - 1, -1, -1):
        if RUN <= looks[token] <= OPENING and looks[token + 1] == RUN:
            run_ends[token] = run_ends[token + 1]

    sound, starts = np.empty(LONGEST_SOUND, np.uint8), np.empty(MOST_WORDS + 1, np.int64)
    buckets = np.empty(MOST_HASHES, np.int64)
    for first in range(count):
        look, run_end = looks[first], run_ends[first]
        follows = look == RUN and first > 0 and looks[first - 1] == RUN
        is_run = RUN <= look <= OPENING and not follows and run_end - first <= LONGEST_RUN
        if is_run:
            size = _add(spans, size, tokens, first, run_end, RUN if run_end - first > 1 else look)
        longest = LONGEST_TITLE * (1 + (tokens.kind[first] == SYLLABLE)) if look >= RUN and lang >= 0 else 0
        rest = Tokens(
            tokens.start[first:], tokens.end[first:], tokens.kind[first:], tokens.gap[first:], tokens.hash[first:],
            tokens.scale[first:],
        )  # fmt: skip
        for length in range(1, min(longest, count - first) + 1):
            after = first + length
            if length > 1 and tokens.gap[after - 1] == PARAGRAPH:
                break
            is_short = tokens.end[after - 1] - tokens.start[first] < (2 if rest.kind[0] == SYLLABLE else SHORTEST_TERM)
            # One word of a run is no name of its own, and a run that was added need not be found again.
            is_spare = look <= OPENING and (length == 1 or (is_run and after == run_end))
            if is_short or is_spare or (tokens.kind[after - 1] < LETTER and tokens.gap[after - 1] != TOUCHING):
                continue
            written = sound[: sound_into(characters, sounds, codes, rest, length, sound)]
            words = split_words(written, starts)
            buckets_into(written, starts, words, np.bool_(False), len(names.postings.offsets) - 1, buckets)
            if _is_title(names, buckets[0], lang, short_key(rest, length)):
                is_named = look == LOWER_CASE and looks[after - 1] == RUN  # such as "mji wa Roma"
                size = _add(spans, size, tokens, first, after, CASELESS if is_named else look)
    return spans[:size]


@inlined
def _add(spans: Array, size: int, tokens: Tokens, first: int, after: int, look: Any) -> int:
    spans[size].start, spans[size].end, spans[size].look = tokens.start[first], tokens.end[after - 1], look
    return size + 1


@inlined
def _is_title(names: Names, bucket: int, lang: int, key: int) -> bool:
    (offsets, postings), spellings = names.postings, names.spellings
    for place in range(offsets[bucket], min(offsets[bucket + 1], offsets[bucket] + NAMES_READ)):
        for spelling in range(spellings.offsets[postings[place]], spellings.offsets[postings[place] + 1]):
            is_spelt = spellings.lang[spelling] == lang and spellings.key[spelling] == key
            if is_spelt and spellings.kind[spelling] & (TITLE | SHORT_TITLE):
                return True
    return False

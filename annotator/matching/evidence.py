"""What speaks for each entity that a query may name, as the features of the matcher's network."""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.matching.alignment import (
    ALIGNMENT,
    WORD,
    Letters,
    Sheet,
    align,
    common_start,
    empty_sheet,
    perfect_score,
)
from xlexica.annotator.matching.retrieval import (
    Desk,
    Effort,
    Tongue,
    empty_desk,
    is_lacking,
    links_of,
    read_words,
    retrieve,
    sound_of,
    translate,
    weight_of,
)
from xlexica.annotator.model import record
from xlexica.lexica_store.index.names import (
    ALIAS,
    CAPITALISED,
    INITIALS,
    OF_A_PART,
    REDIRECT,
    SHORT_TITLE,
    TITLE,
    Names,
)
from xlexica.lexica_store.index.types import COARSE
from xlexica.lexica_store.text.sounds import LONGEST_SOUND, MOST_WORDS, short_key, sound_into
from xlexica.lexica_store.text.tokens import LETTER, Characters, Tokens, empty_tokens, tabled, tokenize_into
from xlexica.runtime.arrays import Array, Ragged
from xlexica.runtime.jit import inlined, kernel, tight
from xlexica.runtime.topk import offer

LONGEST_QUERY = 255  # code points; the rest is not read
UNIT = 10  # of scores, so that features are near 1
AMPLE = 40.0  # a score that chance never gives
LINKS_POWER = 0.7  # on an entity's in-links, in choosing those to score
LEAST_AFFINITY = 1e-3
NOTHING = -30.0  # the score of a name that is not there
PERSON, PLACE, SPECIES = (COARSE.index(name) + 1 for name in ("Person", "Place", "Species"))

CANDIDATE = record(
    query="i4",
    entity="i4",
    rank="i4",
    name="i4",  # that explains the query best
    best="f8",  # its score with its weight
    odds="f8",  # summed over the entity's names
    own_score="f4",  # of its best name in the query's language
    # Over the spellings with the query's key: in its language, and in the others.
    own_kind="i4",
    own_links="i4",
    cased_links="i4",  # whose first letter has the query's case too
    other_kind="i4",
    same_key="f4",
)
FEATURES = [
    "bias",
    *("likelihood", "strength", "shortfall", "own_shortfall", "share_explained", "affinity", "common_start"),
    *("edits", "ending", "cut", "extra", "lost", "other_number", "reordered", "translated", "abbreviated", "joined"),
    *("is_own", "has_own_title", "own_inflected", "same_key", "initials"),
    *("own_title", "own_short_title", "own_redirect", "own_alias", "own_links", "own_prior", "cased_prior"),
    *("editions", "links_at_home", "links_elsewhere", "lower_case", "untyped", "person", "place", "species"),
    *("length", "words", "capitalised", "acronym", "loaded", "case_differs"),
]
ROW = record(**dict.fromkeys(FEATURES, "f4"))


class Home(NamedTuple):
    """The wiki of the queries' language. Its arrays are empty if it is not loaded."""

    article_of: Array
    inlink_count: Array
    stands_in: bool  # training has no other wiki to count links in when it hides this one


class Field(NamedTuple):
    """One query's names and entities."""

    names: Array
    scores: Array
    met: Array  # CANDIDATEs, and a blank one
    alignments: Array  # of their best names, and a spare one
    kept: Array
    merits: Array


@kernel
def weigh(
    characters: Characters, sounds: Ragged, names: Names, types: Array, tongue: Tongue, letters: Letters, home: Home,
    effort: Effort, text: Array, queries: Array,
) -> tuple[Array, Array]:  # fmt: skip
    """The CANDIDATEs of all QUERYs in order, and a ROW for each."""
    candidates = np.empty(len(queries) * effort.entities, CANDIDATE)
    rows, size = np.zeros(len(candidates), ROW), 0
    desk, sheet, tokens = empty_desk(effort), empty_sheet(), empty_tokens(LONGEST_QUERY)
    written, asked = np.empty(LONGEST_SOUND, np.uint8), np.zeros(MOST_WORDS, WORD)
    field = Field(
        np.empty(effort.names, np.int64),
        np.empty(effort.names),
        np.zeros(effort.names + 1, CANDIDATE),
        np.zeros(effort.names + 1, ALIGNMENT),
        np.empty(effort.entities, np.int64),
        np.empty(effort.entities),
    )
    for number in range(len(queries)):
        query = queries[number]
        phrase = text[query.start : min(query.end, query.start + LONGEST_QUERY)]
        count = tokenize_into(characters, phrase, tokens)
        if not count:
            continue
        sound = written[: sound_into(characters, sounds, phrase, tokens, count, written)]
        _note_spelling(characters, phrase, tokens, count, query)
        words = asked[: read_words(names, sound, desk.starts, asked)]
        for word in words:
            word.perfect = perfect_score(letters, sound, word.start, word.end)
            if len(words) > 1 and tongue.lang != tongue.english:
                translate(names, tongue, query, word, desk)
        retrieve(names, tongue, query, sound, words, effort, desk, field.names, field.scores)
        met = field.met[: _align_names(names, tongue, letters, query, sound, words, desk, sheet, field)]
        links, cased_links = _choose(names, met, field)
        for place in field.kept[: len(met)]:
            candidate, row = met[place], rows[size]
            candidate.query, candidate.entity = number, names.ranked.entity[candidate.rank]
            _of_query(query, sound, words, home, row)
            _of_entity(names, types, tongue, home, query, candidate, row)
            _of_name(names, query, sound, words, candidate, field.alignments[place], row)
            _of_key(query, candidate, links, cased_links, row)
            candidates[size], size = candidate, size + 1
    return candidates[:size], rows[:size]


@tight
def _align_names(
    names: Names, tongue: Tongue, letters: Letters, query: Any, sound: Array, words: Array, desk: Desk, sheet: Sheet,
    field: Field,
) -> int:  # fmt: skip
    """Returns the number of entities that the field's names belong to."""
    met, alignment, count = field.met, field.alignments[-1], 0
    for name in field.names:
        if name < 0:
            break
        place, other = 0, sound_of(names, name)
        while place < count and met[place].rank != names.rank[name]:
            place += 1
        if place == count:
            met[place], count = met[-1], count + 1
            met[place].rank, met[place].best, met[place].own_score = names.rank[name], -np.inf, NOTHING
        its_words = desk.words[: read_words(names, other, desk.starts, desk.words)]
        align(letters, sound, words, other, its_words, sheet, alignment)
        is_same = len(sound) == len(other) == common_start(sound, other)
        if _add_name(names, tongue, query, name, alignment.score, is_same, met[place]):
            field.alignments[place] = alignment
    return count


@inlined
def _choose(names: Names, met: Array, field: Field) -> tuple[int, int]:
    """Keep the likeliest entities. Returns the links of the query's key, in any case and in its own."""
    field.merits[:], links, cased_links = -np.inf, 0, 0
    for place in range(len(met)):
        candidate = met[place]
        links, cased_links = links + candidate.own_links, cased_links + candidate.cased_links
        prior = LINKS_POWER * np.log(names.ranked.inlinks[candidate.rank] + 1) + np.log(candidate.own_links + 1)
        offer(field.kept, field.merits, place, np.log(candidate.odds) + prior)
    return links, cased_links


@inlined
def _note_spelling(characters: Characters, phrase: Array, tokens: Tokens, count: int, query: Any) -> None:
    first = 0
    while first + 1 < count and tokens.kind[first] < LETTER:
        first += 1
    start, capitals = tokens.start[first], 0
    for position in range(start, tokens.end[first]):
        capitals += characters.upper[tabled(characters, phrase[position])]
    query.key, query.is_capitalised = short_key(tokens, count), capitals > 0
    query.is_acronym = capitals == tokens.end[first] - start > 1


@tight
def _add_name(names: Names, tongue: Tongue, query: Any, name: int, score: float, is_same: bool, to: Any) -> bool:
    """Returns whether it is the candidate's best name so far."""
    spellings, weight = names.spellings, weight_of(names, tongue, query, name)
    for spelling in range(spellings.offsets[name], spellings.offsets[name + 1]):
        kind, links = spellings.kind[spelling], links_of(names, tongue, query, to.rank, spelling)
        has_key = is_same and spellings.key[spelling] == query.key
        if spellings.lang[spelling] != tongue.lang:
            to.same_key += has_key * tongue.affinity[spellings.lang[spelling]]
            to.other_kind |= has_key * kind
        elif links >= 0 and (query.is_acronym or kind & ~CAPITALISED != INITIALS):
            to.own_score = max(to.own_score, score)
            to.own_kind |= has_key * (kind & (TITLE | SHORT_TITLE | INITIALS) if query.titles_only else kind)
            to.own_links += has_key * links
            to.cased_links += has_key * links * ((kind & CAPITALISED > 0) == query.is_capitalised)
    to.odds += weight * np.exp(max(score, NOTHING))
    if score + np.log(weight) <= to.best:
        return False
    to.name, to.best = name, score + np.log(weight)
    return True


@inlined
def _of_query(query: Any, sound: Array, words: Array, home: Home, row: Any) -> None:
    row.bias, row.length, row.words = 1, np.log(len(sound)), np.log(len(words))
    row.capitalised, row.acronym = query.is_capitalised, query.is_acronym
    row.loaded = len(home.article_of) > 0 and not query.titles_only


@tight
def _of_entity(names: Names, types: Array, tongue: Tongue, home: Home, query: Any, candidate: Any, row: Any) -> None:
    spellings, rank, starts = names.spellings, candidate.rank, names.ranked.names
    offered, editions, links, lower_links, is_hidden = LEAST_AFFINITY, 0, 0, 0, is_lacking(query, rank)
    for spelling in range(spellings.offsets[starts[rank]], spellings.offsets[starts[rank + 1]]):
        kind, is_own = spellings.kind[spelling], spellings.lang[spelling] == tongue.lang
        is_title = (kind & TITLE > 0) & ~(is_own & is_hidden)
        own = spellings.links[spelling] * ~(is_own & (is_hidden | query.titles_only))
        offered, editions = offered + is_title * tongue.affinity[spellings.lang[spelling]], editions + is_title
        links, lower_links = links + own, lower_links + own * (kind & CAPITALISED == 0)
        row.has_own_title += is_title & is_own
    row.has_own_title, row.editions = row.has_own_title > 0, np.log(editions + 1)
    row.likelihood, row.lower_case = np.log(candidate.odds / offered) / UNIT, lower_links / (links + 1)
    row.case_differs = row.lower_case if query.is_capitalised else (links - lower_links) / (links + 1)

    article = home.article_of[candidate.entity] if len(home.article_of) else -1
    at_home, is_seen = home.inlink_count[article] if article >= 0 else 0, row.loaded and not is_hidden
    elsewhere = names.ranked.inlinks[rank] - (0 if home.stands_in and not is_seen else at_home)
    at_home -= query.held == candidate.entity + 1
    row.links_at_home, row.links_elsewhere = (
        np.log(max(at_home, 0) + 1) if is_seen else 0,
        np.log(max(elsewhere, 0) + 1),
    )
    kind = types[candidate.entity]
    row.untyped, row.person, row.place, row.species = kind == 0, kind == PERSON, kind == PLACE, kind == SPECIES


@tight
def _of_name(names: Names, query: Any, sound: Array, words: Array, candidate: Any, aligned: Any, row: Any) -> None:
    perfect, name = 0.0, sound_of(names, candidate.name)
    for word in words:
        perfect += word.perfect
    row.shortfall = (perfect - aligned.score) / UNIT
    row.own_shortfall = min(perfect - candidate.own_score, -NOTHING) / UNIT * row.has_own_title
    row.share_explained, row.affinity = aligned.score / max(perfect, 1), candidate.best - aligned.score
    row.likelihood -= perfect / UNIT
    row.strength = min(aligned.score, AMPLE) / UNIT
    row.common_start = common_start(sound, name) / max(len(name), 1)
    row.edits, row.ending, row.cut = aligned.edits / UNIT, np.log(aligned.ending + 1), np.log(aligned.cut + 1)
    row.extra, row.lost, row.other_number = aligned.extra, aligned.lost, aligned.other_number
    row.reordered, row.translated = aligned.reordered, aligned.translated
    row.abbreviated, row.joined = aligned.abbreviated, aligned.joined
    row.is_own = candidate.own_score >= aligned.score
    row.own_inflected = row.is_own and aligned.edits < 1 and not aligned.extra
    row.initials = query.is_acronym and (candidate.own_kind | candidate.other_kind) & INITIALS > 0


@inlined
def _of_key(query: Any, candidate: Any, links: int, cased_links: int, row: Any) -> None:
    kind = candidate.own_kind
    row.same_key = np.log(candidate.same_key / LEAST_AFFINITY + 1)
    row.own_title, row.own_short_title, row.own_alias = kind & TITLE > 0, kind & SHORT_TITLE > 0, kind & ALIAS > 0
    row.own_redirect = kind & (REDIRECT | OF_A_PART) == REDIRECT
    row.own_links, row.own_prior = np.log(candidate.own_links + 1), np.log((candidate.own_links + 1) / (links + 1))
    row.cased_prior = np.log((candidate.cased_links + 1) / (cased_links + 1))

"""Which tokens of a wiki's text are in names, as far as its links and capitals tell.

These labels are partial: a token is surely inside a name, surely outside, or left open, and training sums over all the
ways to fill them in (Tsuboi et al. 2008). Arrays by token have a blank at the end, which serves for index -1 too.
"""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.learned.analysis import Spotting, WikiTables
from xlexica.annotator.learned.tagger.lattice import (
    CLOSE,
    JOIN,
    LINK_CLOSES,
    LINK_GOES_ON,
    LINK_OPENS,
    OPEN,
    OUTSIDE,
    SPLIT,
)
from xlexica.annotator.learned.tagger.linear import WIDTH
from xlexica.annotator.learned.tagger.typer import ABBREVIATION, CALENDAR, TITLE
from xlexica.annotator.model import EVENT, NAMES, NO_TYPE, NOTHING, ORGANISATION, PERSON, PLACE, SHORT, TITLE_TERMS
from xlexica.annotator.text.words import CAPITAL, NUMBER, PUNCTUATION, UPPER
from xlexica.annotator.training.naming import usual_roles
from xlexica.runtime.arrays import Array

INSIDE, OUT, OPEN_TO_BOTH = range(3)
# A word is proper or common if the wiki gives it a capital more or less often than this.
PROPER_SHARE, COMMON_SHARE = 0.85, 0.5
SHORT_WORD = 3  # letters, as in "von" and "Mrs"
LONGEST_TITLE = 3  # words before a name, as in "Deputy Prime Minister"
RARE_NOUN = 10  # articles
# A word that so many articles hold, and so few of them link, is no name by itself: "Monday", "Mrs".
FREQUENT, HARDLY_LINKED = 20, 0.01


class Labels(NamedTuple):
    gaps: Array  # by gap: the edges that it may be, and whether a link opens, closes and goes on there
    firsts: Array  # the tokens of each link
    afters: Array
    is_name: Array  # by link


class Text(NamedTuple):
    """By token."""

    shape: Array
    capital: Array  # as written
    letters: Array
    code: Array  # its first code point
    opening: Array
    proper: Array
    common: Array
    idle: Array  # usually capitalised, but hardly ever linked
    rare: Array
    of_person: Array  # it is usually in people's names
    role: Array
    hyphened: Array  # to the token before it
    is_surname: Array  # of a person whom the passage names
    named: Array  # in a surface form of something that has a name
    joined: Array  # to the token before it, in one of those that is no person's
    closes_name: Array  # it is the last token of one
    termed: Array  # in one of a species or a date


def label(wiki: WikiTables, spotting: Spotting, spans: list[tuple[int, int]], linked: list[int]) -> Labels:
    """`spotting` is that of the text as it was written, whose `spans` link to the articles `linked`."""
    tokens, capitals, text = spotting.reading.tokens, wiki.tables.naming.capitals[0], _text(wiki, spotting)
    starts, ends = np.array(spans, np.int32).reshape(-1, 2).T
    firsts, afters, articles = (
        tokens.end.searchsorted(starts, "right"),
        tokens.start.searchsorted(ends),
        np.array(linked, np.int64),
    )
    kinds = np.where(articles >= 0, wiki.facts.types[articles], NO_TYPE)
    is_name, is_term = _judge_links(wiki, text, firsts, afters, articles, kinds)
    titles = _titles(text, firsts[is_name], kinds[is_name]) & (capitals == NAMES)
    # Editors link an office, and now and then a title with its bearer. Neither is a name.
    is_name &= ~titles[afters - 1] & ~(
        titles[firsts] & (kinds == PERSON) & ~_in_title(wiki, spotting, firsts, articles)
    )
    in_name, in_place = (
        _covered(text.shape, firsts[own], afters[own]) for own in (is_name, is_name & (kinds == PLACE))
    )

    states = _by_capitals(text) if capitals == NAMES else _by_wiki(text, _covered(text.shape, firsts, afters))
    states[titles | _covered(states, firsts[is_term], afters[is_term])] = OUT
    states[in_name] = INSIDE
    states[in_place & (text.code == ord(","))] = states[-1] = OUT  # "Paris, Texas" is two names

    gaps, may_in, may_out = np.zeros((len(states), WIDTH), np.bool_), states != OUT, states != INSIDE
    was_in, was_out = _shifted(may_in, 1), _shifted(may_out, 1)
    gaps[:, OUTSIDE], gaps[:, OPEN], gaps[:, CLOSE] = was_out & may_out, was_out & may_in, was_in & may_out
    gaps[:, SPLIT] = was_in & may_in & ~_covered(states, firsts[is_name] + 1, afters[is_name])
    gaps[:, JOIN] = was_in & may_in
    ends_name = is_name & (text.role[afters] != ABBREVIATION)  # an editor may leave "Inc." out
    gaps[firsts[is_name], JOIN] = gaps[afters[ends_name], JOIN] = False
    suffixes = (text.role == ABBREVIATION) & text.capital & ~text.opening & _shifted(text.capital, 1)
    gaps[suffixes & was_in & may_in & gaps[:, JOIN], :JOIN] = False
    stops = _shifted(text.role == ABBREVIATION, 1) & (text.code == ord(".")) & gaps[:, JOIN]
    gaps[stops, CLOSE] = gaps[stops, SPLIT] = False  # an abbreviation keeps its stop
    gaps[firsts, LINK_OPENS] = gaps[afters, LINK_CLOSES] = True
    gaps[:, LINK_GOES_ON] = _covered(states, firsts + 1, afters)
    return Labels(gaps, firsts, afters, is_name)


def _shifted(values: Array, steps: int) -> Array:
    """For each token, the value so many tokens before it. It is `np.roll`, in a tenth of the time."""
    return np.concatenate((values[-steps:], values[:-steps]))


def _covered(like: Array, firsts: Array, afters: Array) -> Array:
    size = len(like) + 1
    return np.cumsum(np.bincount(firsts, minlength=size) - np.bincount(afters, minlength=size))[:-1] > 0


def _echoes(words: Array, tokens: Array) -> Array:
    """By token, whether its word is also that of one of `tokens`."""
    known = np.sort(words[tokens])
    return known.searchsorted(words) < known.searchsorted(words, "right")


def _covered_counts(flags: Array, firsts: Array, afters: Array) -> Array:
    sums = np.append(0, np.cumsum(flags))
    return sums[afters] - sums[firsts]


def _in_title(wiki: WikiTables, spotting: Spotting, tokens: Array, articles: Array) -> Array:
    terms = np.append(spotting.reading.words.term, 0)[tokens] & SHORT
    return (wiki.facts.titles.terms.reshape(-1, TITLE_TERMS)[articles] == terms[:, None]).any(axis=1)


def _text(wiki: WikiTables, spotting: Spotting) -> Text:
    (codes, tokens, written), _, words, phrases, candidates = spotting
    shape = np.append(written.shape, PUNCTUATION)
    capital, share = (shape == CAPITAL) | (shape == UPPER), words["capital_share"]
    naming, firsts, afters = wiki.tables.naming, phrases["first"], phrases["after"]
    articles = candidates["article"][candidates["phrase"].searchsorted(np.arange(len(phrases)))]
    kinds, linked = naming.types[articles], phrases["chance"] > HARDLY_LINKED
    named = _has_name(kinds) | (naming.proper[articles] & (kinds == NO_TYPE) & (naming.capitals[0] == NAMES))
    named &= linked & (capital[firsts] | (naming.capitals[0] == NOTHING))
    word = np.append(written.word, 0)
    role = naming.roles[word]
    of_person = usual_roles(role)[0] == PERSON
    in_names = _covered(shape, firsts[linked], afters[linked]) | of_person
    in_named = _covered(shape, firsts[named], afters[named])
    echoes = _echoes(word, in_named & capital)
    people = named & (kinds == PERSON) & (afters - firsts > 1)
    idle = (words["articles"] >= FREQUENT) & ~in_names & ~echoes
    return Text(
        shape=shape,
        capital=capital,
        letters=np.append(tokens.end - tokens.start, 0),
        code=np.append(codes[tokens.start], 0),
        opening=words["opening"],
        proper=((share > PROPER_SHARE) & ~idle) | ((words["articles"] == 0) & (echoes | ~words["opening"])),
        common=(share < COMMON_SHARE) | idle,
        idle=idle & (share >= COMMON_SHARE),
        of_person=of_person,
        role=role,
        hyphened=np.append(codes[tokens.start - 1] == ord("-"), False) & (shape != PUNCTUATION),
        is_surname=_echoes(word, afters[people] - 1) & capital,
        rare=words["articles"] < RARE_NOUN,
        named=in_named,
        joined=_covered(shape, firsts[named & (kinds != PERSON)] + 1, afters[named & (kinds != PERSON)]),
        closes_name=_covered(shape, afters[named] - 1, afters[named]),
        termed=_covered(shape, firsts[kinds > EVENT], afters[kinds > EVENT]) | (role == CALENDAR),
    )


def _has_name(kinds: Array) -> Array:
    return (kinds >= PERSON) & (kinds <= EVENT)


def _judge_links(
    wiki: WikiTables, text: Text, firsts: Array, afters: Array, articles: Array, kinds: Array
) -> tuple[Array, Array]:
    """Which anchors are surely names, and which surely none."""
    capitals, lasts = wiki.tables.naming.capitals[0], afters - 1
    whole = (firsts < afters) & (text.shape[firsts] != PUNCTUATION)
    if capitals != NAMES:
        described = (articles >= 0) & (wiki.facts.page[articles] >= 0)
        is_name = whole & _has_name(kinds) & (text.capital[firsts] | (capitals == NOTHING))
        return is_name, ~_has_name(kinds) & (described | (kinds != NO_TYPE))
    lasts -= (text.code[lasts] == ord(".")) & (lasts > firsts)  # as in "U.S."
    proper = (articles >= 0) & wiki.tables.naming.proper[articles] & ~text.opening[firsts]
    opens = text.capital[firsts] & ((lasts > firsts) | text.proper[firsts] | proper | _has_name(kinds))
    # Many languages give only a name's first word a capital. Such an anchor counts if it is as long as its title.
    titled = _has_name(kinds) & (wiki.facts.titles.length[articles] == afters - firsts)
    # Works and events have long titles full of small words, which would teach the tagger to run on where it knows none.
    phrase = _covered_counts(~text.capital & (text.shape != PUNCTUATION), firsts, afters) > 0
    runs_on = phrase & ~text.joined[lasts] & ~((kinds >= PERSON) & (kinds <= ORGANISATION))
    return whole & opens & (text.capital[lasts] | titled) & (kinds <= EVENT) & ~runs_on, kinds > EVENT


def _by_capitals(text: Text) -> Array:
    """The states of unlinked tokens, where capitals mark names."""
    capital, is_sign = text.capital, text.shape == PUNCTUATION
    # Small words, signs and numbers may join capitals, as in "Bank of the West", "AT&T" and "Apollo 11".
    small = ~capital & (text.letters <= SHORT_WORD) & (text.code != ord(","))
    telling = capital & ~(text.opening & text.common)
    after_capital = _shifted(telling, 1) | (_shifted(telling, 2) & _shifted(small, 1))
    before_capital = _shifted(capital, -1) | (_shifted(capital, -2) & _shifted(small, -1))
    closes = _shifted(capital, 1) & ((text.shape == NUMBER) | (text.code == ord(".")))
    particle = small & _shifted(capital, -1) & (text.of_person | _shifted(text.hyphened, -1))  # "van Dam", "al-Sadr"
    joins = (
        (small & after_capital & before_capital)
        | closes
        | particle
        | (text.hyphened & text.rare & _shifted(capital, 1))
    )

    alone = ~(_shifted(telling, 1) | _shifted(capital, -1) | (_shifted(is_sign & joins, 1) & (text.letters == 1)))
    alone &= ~(_shifted(is_sign, -1) & _shifted(capital, -2) & (text.letters == 1))
    # A common word that has a capital within a sentence is left open: "the King", but also "the Jets".
    ordinary = (text.common & text.opening) | (text.idle & ~text.named)
    plain = text.termed | (text.letters == 1) | (ordinary & (text.shape != UPPER))
    sure = text.proper & ((text.letters > SHORT_WORD) | (text.shape == UPPER)) & ~text.termed
    return np.select(
        [
            (capital & sure) | text.is_surname,
            capital & alone & plain,
            capital | joins | (text.named & (text.code != ord(","))),
        ],
        [INSIDE, OUT, OPEN_TO_BOTH],
        OUT,
    )


def _by_wiki(text: Text, linked: Array) -> Array:
    """The states of tokens elsewhere. Only a link or a known name may be one, or a rare word with a capital."""
    return np.where(linked | text.named | (text.capital & text.rare), OPEN_TO_BOTH, OUT)


def _titles(text: Text, firsts: Array, kinds: Array) -> Array:
    """By token, the capitalised words before a name that are not of it: "The", "Prime Minister", "Dr."."""
    titles, plain = np.zeros_like(text.capital), text.capital & ~text.proper & ~text.of_person
    titles[firsts - 1] = (plain & ~text.named)[firsts - 1]
    people = text.of_person & text.proper & text.capital & ~text.joined
    people[firsts[kinds == PERSON]] = True
    known = text.capital & (text.role == TITLE) & ~text.joined & ~_shifted(text.joined, -1)
    stop = _shifted(text.code, -1) == ord(".")
    titles |= (plain & _shifted(people, -1)) | (known & (stop | _shifted(people | text.proper | known, -1)))
    for _ in range(LONGEST_TITLE - 1):
        titles |= plain & ~text.closes_name & _shifted(titles, -1)
    return titles

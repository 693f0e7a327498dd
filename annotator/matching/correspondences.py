"""How a language spells other languages' names, learned from the titles that language links pair with its own.

It takes some milliseconds, so it is done when a language is first asked for, and hundreds cost a build nothing.
"""

from typing import NamedTuple

import numpy as np

from xlexica.annotator.matching.alignment import Letters, before, fill, mark_places, rough_score
from xlexica.annotator.matching.retrieval import sound_of
from xlexica.lexica_store.index.names import SYMBOLS, TITLE, Names
from xlexica.lexica_store.text.sounds import BLANK, BLURRED, CONSONANTS, FIRST_DIGIT, LONGEST_SOUND
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import kernel

SCANNED_SPELLINGS, SAMPLED_TITLES, ROUNDS = 4_000_000, 1000, 5
SHARPNESS = 0.5  # on rough scores, which overstate
UNEXPLAINED = 0.1  # the weight of a title's being like no other
NEAREST = 0.3  # the affinity of the nearest other language; the language itself has 1
COGNATE_SCORE = 0.8  # a letter; less alike titles teach no letters
IMAGINED_TITLES, IMAGINED_LETTERS = 0.5, 30
# Before anything is learned: how much likelier a letter stays, or becomes a related one, than any other.
SAME, BLURRED_ALIKE, RELATED = 400, 25, 8
USUAL_GAP, BLANK_GAP, DIGIT_ODDS = 0.04, 0.3, 1e-4
COUNT = len(SYMBOLS)


class Correspondences(NamedTuple):
    affinity: Array  # by language: how likely a name is to follow that one's
    letters: Letters


class Tally(NamedTuple):
    """The first three are as in `Letters`."""

    kept: Array
    added: Array
    dropped: Array
    met: Array  # [the name's letter before, its letter]


def learn(names: Names, lang: int, languages: int) -> Correspondences:
    spellings = names.spellings
    own = np.flatnonzero(spellings.lang[:SCANNED_SPELLINGS] == lang)
    own = own[spellings.kind[own] & TITLE > 0]
    titles = np.searchsorted(spellings.offsets, own[:: len(own) // SAMPLED_TITLES + 1].astype(np.int32), "right") - 1
    title, other, langs, scores = _counterparts(names, titles, lang)
    odds, affinity = np.exp(SHARPNESS * scores), np.ones(languages) / languages
    # A title follows one of the languages that have its entity, chosen by their affinities. This is EM for that model.
    for _ in range(ROUNDS):
        offered = np.bincount(title, affinity[langs], len(titles))[title]
        shares = affinity[langs] * odds / offered
        shares /= np.bincount(title, shares, len(titles))[title] + UNEXPLAINED
        chances = np.bincount(langs, 1 / offered, languages)
        affinity = (np.bincount(langs, shares, languages) + IMAGINED_TITLES) / (chances + IMAGINED_TITLES * languages)
    affinity *= NEAREST / affinity.max()
    affinity[np.arange(languages) == lang] = 1

    lengths = np.diff(names.sounds.offsets[np.stack((titles, titles + 1))], axis=0)[0]
    taught = (shares > UNEXPLAINED) & (scores > COGNATE_SCORE * lengths[title])
    tally = Tally(*np.zeros((4, COUNT, COUNT)))
    _count(names, _letters(tally), titles[title[taught]], other[taught], shares[taught], tally)
    return Correspondences(affinity.astype(np.float32), _letters(tally))


def _letters(tally: Tally) -> Letters:
    symbols = np.arange(COUNT)
    is_digit, is_letter = symbols >= FIRST_DIGIT, (symbols != BLANK) & (symbols < FIRST_DIGIT)

    def alike(classes: Array) -> Array:
        return (classes[:, None] == classes) & is_letter[:, None] & is_letter

    def smoothed(counts: Array, totals: Array, usual: Array) -> Array:
        return (counts + IMAGINED_LETTERS * usual) / (totals + IMAGINED_LETTERS)

    likeness = 1 + SAME * np.eye(COUNT) + BLURRED_ALIKE * alike(BLURRED) + RELATED * alike(CONSONANTS)
    written = tally.kept.sum(0) + tally.added.sum(0)
    chance = (written + IMAGINED_LETTERS) / (written + IMAGINED_LETTERS).sum()
    kept = smoothed(tally.kept, tally.kept.sum(1, keepdims=True), likeness / likeness.sum(1, keepdims=True))
    gap = np.where(symbols == BLANK, BLANK_GAP, USUAL_GAP)
    added = smoothed(tally.added, written[:, None], smoothed(tally.added.sum(0), written.sum(), gap * chance))
    dropped = smoothed(tally.dropped, tally.met, smoothed(tally.dropped.sum(0), tally.met.sum(0), gap))
    kept[(is_digit[:, None] | is_digit) & (symbols[:, None] != symbols)] *= DIGIT_ODDS
    added[:, is_digit] *= DIGIT_ODDS
    dropped[:, is_digit] *= DIGIT_ODDS
    return Letters(*(np.log(odds).astype(np.float32) for odds in (kept / chance, added / chance, dropped)))


@kernel
def _counterparts(names: Names, titles: Array, lang: int) -> tuple[Array, Array, Array, Array]:
    """Each title's entity's titles in other languages: the place in `titles`, the name, its language and its score."""
    spellings, starts, room = names.spellings, names.ranked.names, 0
    for title in titles:
        room += spellings.offsets[starts[names.rank[title] + 1]] - spellings.offsets[starts[names.rank[title]]]
    found, scores, size = np.empty((3, room), np.int64), np.empty(room), 0
    places = np.empty(COUNT, np.uint64)
    for number in range(len(titles)):
        sound, rank = sound_of(names, titles[number]), names.rank[titles[number]]
        if not len(sound) or sound.max() >= FIRST_DIGIT:
            continue  # dates and numbers are alike everywhere
        mark_places(sound, places)
        for name in range(starts[rank], starts[rank + 1]):
            score = rough_score(places, len(sound), sound_of(names, name))
            for spelling in range(spellings.offsets[name], spellings.offsets[name + 1]):
                if spellings.kind[spelling] & TITLE and spellings.lang[spelling] != lang:
                    found[0, size], found[1, size], found[2, size] = number, name, spellings.lang[spelling]
                    scores[size], size = score, size + 1
    return found[0, :size], found[1, :size], found[2, :size], scores[:size]


@kernel
def _count(names: Names, letters: Letters, titles: Array, others: Array, weights: Array, tally: Tally) -> None:
    """Tally the steps of the best way from each other name to the title."""
    grid = np.empty((LONGEST_SOUND + 1, LONGEST_SOUND + 1), np.float32)
    for pair in range(len(titles)):
        name, title = sound_of(names, others[pair]), sound_of(names, titles[pair])
        fill(letters, name, title, grid)
        i, j = len(name), len(title)
        while i or j:
            if i and j and grid[i, j] == grid[i - 1, j - 1] + letters.kept[name[i - 1], title[j - 1]]:
                i, j = i - 1, j - 1
                tally.kept[name[i], title[j]] += weights[pair]
            elif not j or (i and grid[i, j] == grid[i - 1, j] + letters.dropped[before(name, i - 1), name[i - 1]]):
                i -= 1
                tally.dropped[before(name, i), name[i]] += weights[pair]
            else:
                j -= 1
                tally.added[before(title, j), title[j]] += weights[pair]
                continue
            tally.met[before(name, i), name[i]] += weights[pair]

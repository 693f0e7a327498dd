"""Builds `Naming`: the articles' types, the roles of words in their names, and what the wiki's capitals mark."""

import numpy as np

from xlexica.annotator.learned.tagger.typer import TITLE
from xlexica.annotator.model import EVENT, NAMES, NO_TYPE, NOTHING, NOUNS, PERSON, TYPES, Naming, Usage, WordCounts
from xlexica.annotator.text.words import CAPITAL, LOWER, Reader, Reading
from xlexica.annotator.training.concept_space import vocabulary_of
from xlexica.annotator.training.guessing import guess_types
from xlexica.annotator.training.word_classes import mark_classes
from xlexica.annotator.training.word_counts import open_reader
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.lexicon import Keys
from xlexica.runtime.arrays import Array, load_columns, owners_of, save

MOST_FORMS, BLOCK = 400_000, 50_000  # to learn roles from, and to read at once
PROPER_SHARE = 0.75
FIRST, INNER, LAST = PLACES = range(3)
# A word has a role from so many forms on, since one or two may be those of the very entity in question.
COUNT_STEPS, PURITY_STEPS = (3, 8, 40), (0.5, 0.8)
# Capitals mark something if this share of the links to named things has one. They mark nouns if this share of the
# other links has one too, and this share of the commonest words.
OF_NAMED, OF_OTHERS, OF_COMMONEST = 0.5, 0.75, 0.12
COMMONEST_WORDS, FEWEST_ARTICLES, OFTEN_LINKED = 200, 5, 0.2


def build_naming(build: Build, lang: str, buckets: int) -> None:
    lexicon, folder, reader = build.index[lang], build.models / lang, open_reader(build, lang, buckets)
    usage, types = load_columns(Usage, folder / "tables.usage"), build.index.types.coarse[lexicon.articles.entity]
    vocabulary, (uses, capitalised) = vocabulary_of(build, lang), _count_uses(usage)
    capitals = _capitals(lexicon.keys, vocabulary, reader, types, uses, capitalised)
    proper = (capitalised >= PROPER_SHARE * uses) | (capitals == NOTHING)
    types = guess_types(lexicon.articles, vocabulary, usage, reader, types, proper)
    senses, sightings = np.arange(0, len(lexicon.senses.form), len(lexicon.senses.form) // MOST_FORMS + 1), []
    for block in np.array_split(senses, len(senses) // BLOCK + 1):
        reading, bounds, _ = reader.read_all(lexicon.forms.label.arrow.take(lexicon.senses.form[block]).to_pylist())
        sightings.append(_sightings(reading, bounds, types[lexicon.senses.article[block]]))
    codes = roles(np.concatenate(sightings), buckets)
    if capitals == NAMES:
        mark_classes(codes, build.corpus(lang), types, reader, lang)
    save(folder / "tables.naming", Naming(types, proper, codes, np.array([capitals], np.uint8)))


def _count_uses(usage: Usage) -> tuple[Array, Array]:
    """By article, the links to it whose surroundings are known, and those of them with a capital."""
    counts = np.zeros((2, len(usage.offsets) - 1), np.uint8)
    for start in range(0, counts.shape[1], BLOCK):
        offsets = usage.offsets[start : start + BLOCK + 1]
        own = slice(offsets[0], offsets[-1])
        for row, flags in enumerate((usage.source[own] > 0, usage.capitalised[own])):
            counts[row, start : start + BLOCK] = np.diff(np.append(0, np.cumsum(flags))[offsets - offsets[0]])
    return counts[0], counts[1]


def _capitals(keys: Keys, vocabulary: WordCounts, reader: Reader, types: Array, uses: Array, capitalised: Array) -> int:
    named, others = (types >= PERSON) & (types <= EVENT), types == NO_TYPE
    if capitalised[named].sum() < OF_NAMED * uses[named].sum():
        return NOTHING
    if capitalised[others].sum() <= OF_OTHERS * uses[others].sum():
        return NAMES
    counts = vocabulary.counts.reshape(-1, 4)
    articles = counts[:, LOWER] + counts[:, CAPITAL]
    least = max(np.partition(articles, -COMMONEST_WORDS)[-COMMONEST_WORDS], FEWEST_ARTICLES)
    # In a small wiki, many of the commonest words are the names that it is about. Editors link those.
    frequent = np.flatnonzero(keys.text_docs >= least)
    linked = frequent[keys.link_docs[frequent] > OFTEN_LINKED * keys.text_docs[frequent]]
    articles[reader.read_all(keys.text.arrow.take(linked).to_pylist())[0].words.word] = 0
    commonest = counts[articles >= least]
    nouns = np.count_nonzero(commonest[:, CAPITAL] > commonest[:, LOWER])
    return NOUNS if nouns > OF_COMMONEST * len(commonest) + 1 else NAMES


def _sightings(reading: Reading, bounds: Array, types: Array) -> Array:
    """For each word of some forms, one number for the word, the type of what the form names, and the word's place."""
    forms, tokens = owners_of(bounds), np.arange(bounds[-1])
    places = np.select([tokens == bounds[forms + 1] - 1, tokens == bounds[forms]], [LAST, FIRST], INNER)
    sightings = (reading.words.word.astype(np.int64) * TYPES + types[forms]) * len(PLACES) + places
    return sightings[reading.words.word > 0]


def roles(sightings: Array, buckets: int) -> Array:
    """By word, one byte for its commonest type and place, for how often it is seen, and for how often just so."""
    cells, counts = np.unique(sightings, return_counts=True)
    order = np.argsort(counts, kind="stable")
    words, usual = np.divmod(cells[order], TYPES * len(PLACES))
    totals = np.bincount(words, counts[order], buckets)[words]
    seen, pure = np.searchsorted(COUNT_STEPS, totals, "right"), np.searchsorted(PURITY_STEPS, counts[order] / totals)
    codes = np.zeros(buckets, np.uint8)
    # Of a word's cells the last is written last, and that is its commonest.
    codes[words] = ((usual * len(COUNT_STEPS) + seen - 1) * (len(PURITY_STEPS) + 1) + pure + 1) * (seen > 0)
    return codes


def usual_roles(codes: Array) -> tuple[Array, Array]:
    """The type and the place that `roles` coded; NO_TYPE for a word without a role."""
    return np.divmod(
        ((codes * (codes < TITLE)).clip(min=1) - 1) // (len(COUNT_STEPS) * (len(PURITY_STEPS) + 1)), len(PLACES)
    )

"""Votes for an entity's type, from the words and patterns of cues.toml. They label the classifier's first examples."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.types.words import DIGITS, SYLLABLE, Words, mixed
from xlexica.lexica_store.index.types import COARSE
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, HashTable

LABELS = ("Other", *COARSE)
OTHER, PERSON = LABELS.index("Other"), LABELS.index("Person")
NONE, COPULA = -1, len(LABELS)
CUES = tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))
LANGUAGES = (*CUES["copulas"], "la")
FIELDS = {
    field.replace("_", " "): LABELS.index(name) for name, text in CUES["fields"].items() for field in text.split()
}
EXAMPLES = {
    title: LABELS.index(name) for name, text in CUES["examples"].items() for title in text.replace("\n", "|").split("|")
}
DEFINITION_WORDS = 12  # how far behind "is" the noun of "X is a …" may stand
LIFE_YEARS = range(18, 106)

Votes = tuple[Array, Array]  # rows, and the label that each gets


@cache
def _table() -> HashTable:
    entries = [
        (lang, noun + ending, LABELS.index(name))
        for ending in ("s", "")  # a later entry replaces an earlier one
        for name, nouns in CUES["nouns"].items()
        for lang, text in nouns.items()
        for noun in text.replace("_", "-").split()
    ] + [(lang, word, COPULA) for lang, text in CUES["copulas"].items() for word in text.split()]
    langs, texts, labels = zip(*entries, strict=True)
    words = Words.of(pa.array(texts))
    last = words.after(np.ones(len(words.row), bool)) == 0
    table = hashing.empty_table(len(entries))
    phrases = mixed(numbered(langs), words.before(words.word)[last], words.word[last])
    hashing.insert(table, phrases, np.array(labels, np.int32))
    return table


def numbered(langs: tuple[str, ...] | list[str]) -> Array:
    return np.array([mixed(lang)[0] for lang in langs], np.uint64)


class Nouns(NamedTuple):
    """By word: the label of the cue that ends with it, and the place at which that cue starts."""

    label: Array
    first: Array


def nouns(words: Words, langs: Array) -> Nouns:
    """`langs` are `numbered`, by text."""
    lang = langs[words.row]
    pair = hashing.find(_table(), mixed(lang, words.before(words.word), words.word))
    single = hashing.find(_table(), mixed(lang, np.zeros_like(lang), words.word))
    label = np.where(pair == NONE, single, pair)
    within_a_word = (words.shape == SYLLABLE) & (words.after(words.shape) == SYLLABLE) & (label != COPULA)
    return Nouns(np.where(within_a_word, NONE, label), (words.place - (pair != NONE)).clip(min=0))


def head_noun(words: Words, labels: Array, allowed: Array) -> Votes:
    """Of each text's first run of nouns, the last: a "film director" is a person."""
    is_noun = allowed & (labels != NONE) & (labels != COPULA)
    ends_run = is_noun & ~words.after(is_noun)
    head = ends_run & (words.so_far(ends_run) == 1)
    return words.row[head], labels[head]


def definition(words: Words, labels: Array) -> Votes:
    """The noun of "X is a …"."""
    depth = words.so_far(words.is_sign("(（")) - words.so_far(words.is_sign(")）"))
    defined = words.so_far((labels == COPULA) & (depth == 0)) > 0
    return head_noun(words, labels, defined & (depth == 0) & (words.so_far(defined) <= DEFINITION_WORDS))


def title_ends(words: Words, found: Nouns, in_head: Array) -> Votes:
    """Lake Como is a place and Kyoto University an organisation, but "Lake" is a concept, and Stephen King no king."""
    opens, closes = in_head & (found.first == 0), in_head & ~words.after(in_head)
    is_noun = (found.label != NONE) & (found.label != COPULA)
    opens_name = opens & (words.shape != SYLLABLE)  # Chinese and Japanese have the noun last
    whole = is_noun & opens & closes & (found.label < LABELS.index("Species"))
    voting = whole | (is_noun & ((opens_name & ~closes) | (closes & ~opens & (found.label != PERSON))))
    return words.row[voting], np.where(whole, OTHER, found.label)[voting]


def title_patterns(titles: pa.Array, langs: Array, own: Array) -> Iterator[Votes]:
    for name, patterns in CUES["titles"].items():
        for lang, pattern in patterns.items():
            rows = np.flatnonzero(own if lang == "any" else langs == mixed(lang))
            rows = rows[np.asarray(pc.match_substring_regex(titles.take(rows), pattern))]
            yield rows, np.full(len(rows), LABELS.index(name))


def examples(titles: pa.Array, langs: Array) -> Votes:
    rows = np.flatnonzero(langs == mixed("en"))
    found = np.asarray(pc.index_in(titles.take(rows), pa.array(EXAMPLES, titles.type)).fill_null(NONE))
    return rows[found != NONE], np.array([*EXAMPLES.values()])[found[found != NONE]]


def lifespans(words: Words) -> Votes:
    """Two years in an abstract's first brackets, a life apart. It holds in any language."""
    bracketed = (words.so_far(words.is_sign("(（")) == 1) & (words.so_far(words.is_sign(")）")) == 0)
    years = np.flatnonzero(bracketed & (words.shape == DIGITS + 4))
    digits = words.text[words.start[years, None] + np.arange(4)].astype(np.int64) - ord("0")
    rows, lengths = words.row[years], np.diff(digits @ (1000, 100, 10, 1))
    lives = rows[1:][(rows[1:] == rows[:-1]) & (lengths >= LIFE_YEARS.start) & (lengths < LIFE_YEARS.stop)]
    return lives, np.full(len(lives), PERSON)

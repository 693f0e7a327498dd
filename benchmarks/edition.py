"""A seeded wiki of any size, with the long tails of a real one: titles, anchors, redirects, categories and words.

A concept has a popularity rank, a topic and an endless list of facts (links, words, numbers), each a hash of its
number. An edition writes articles on some concepts, from those facts and from noise, in words of its own. So two
editions of one seed resemble each other as two Wikipedias do, and the true language links are known.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.stats import lognorm

from benchmarks import markup
from xlexica.lexica_builder.strings import TEXT, concatenated

SHARED_FACTS = 0.6  # of an article's slots; the others are noise
TOPIC_SIZE = 300
SKELETONS = 500
SYLLABLES = [
    *map("".join, product("bcdfghklmnprstvw", "aeiou", ("", "n", "r", "s"))),
    *("lé", "mü", "ñe", "rø"),
]
SLOTS = "wtfCFnyTLRAMK"
NUMBERS = 10_000
ARTICLES_AT_ONCE, STUBS_AT_ONCE = 500, 10_000


class Shape(NamedTuple):
    """What the mean article comes with. The defaults are English Wikipedia's."""

    length: float  # in the unit of `skeleton`
    words: float  # of its text, which decide the size of the vocabulary
    skeleton: Callable[[Random, int], str] = markup.article
    redirects: float = 1.6
    categories: float = 0.3
    name_lengths: tuple[float, ...] = (0.2, 0.7)  # the share of names with at most one word, two words...


class Pages(NamedTuple):
    namespace: int
    titles: pa.Array
    texts: pa.Array  # escaped
    redirects: pa.Array | None = None


def zipf(uniform: np.ndarray, size: int, flat: float = 1) -> np.ndarray:
    """Ranks below `size`, with a chance of about 1 / (rank + flat)."""
    return np.minimum((flat * (size / flat + 1) ** uniform - flat).astype(np.int64), size - 1)


def hashed(*keys: np.ndarray | int) -> np.ndarray:
    """Uniform numbers in [0, 1) that depend on the keys alone."""
    state = np.zeros(1, np.uint64)
    for key in keys:
        state = (state + np.asarray(key).astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
        state ^= state >> np.uint64(31)
        state *= np.uint64(0xBF58476D1CE4E5B9)
        state ^= state >> np.uint64(29)
    return (state >> np.uint64(11)) / 2.0**53


def subjects(sizes: list[int], shared: int, seed: int) -> list[np.ndarray]:
    """The concepts that one or two editions write about: the most notable in both, and the next in one alone."""
    ranks = np.arange(2 * max(sizes))
    notable = np.argsort((ranks + 1) * 20 ** hashed(seed, 1, ranks))
    own = sum(size - shared for size in sizes)
    in_first = np.diff(np.arange(own + 1) * (sizes[0] - shared) // max(own, 1)) > 0
    rest = notable[shared : shared + own]
    return [np.r_[notable[:shared], rest[in_first != bool(side)]] for side in range(len(sizes))]


def _namesakes(names: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """For each name: a number that its equals share, and how many of them come before it."""
    groups = names.dictionary_encode().indices.to_numpy()
    order, sizes, before = np.argsort(groups, kind="stable"), np.bincount(groups), np.empty(len(groups), np.int64)
    before[order] = np.arange(len(groups)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return groups, before


def _lines(pieces: pa.Array, lengths: np.ndarray | list[int]) -> pa.Array:
    """Each run of so many pieces, joined."""
    return pc.binary_join(pa.LargeListArray.from_arrays(np.r_[0, np.cumsum(lengths)], pieces), pa.scalar("", TEXT))


class Edition:
    """A wiki with articles on the `subjects` among so many `concepts`. `side` is 1 for the second of a pair."""

    def __init__(self, lang: str, side: int, subjects: np.ndarray, concepts: int, shape: Shape, seed: int) -> None:
        self.lang, self.side, self.concepts, self.shape, self.seed = lang, side, concepts, shape, seed
        self.random = np.random.default_rng([seed, side])
        self.topics = max(1, concepts // TOPIC_SIZE)
        self.vocabulary = int(5 * (concepts / 2 * shape.words) ** 0.6) + 1000  # Heaps' law
        self.articles = self.random.permutation(subjects)
        self.words = self._spell().cast(TEXT)
        self.names = pc.utf8_capitalize(self.words)
        self._name()
        self._tabulate()

    def _spell(self) -> pa.Array:
        """A word is its rank written in syllables. Of the rarer ones, some are alike in both languages."""
        rest = np.arange(1, self.vocabulary + 1)
        likeness = np.where(rest > len(SYLLABLES), hashed(self.seed, 2, rest), 0)
        syllables = pa.array([*Random(self.seed).sample(SYLLABLES, len(SYLLABLES)), ""])
        parts: list[pa.Array] = []
        while rest.any():
            translated = likeness < (0.5 if parts else 0.7)
            digit = (rest - 1 + self.side * 101 * translated) % len(SYLLABLES)
            parts.insert(0, syllables.take(np.where(rest > 0, digit, len(SYLLABLES))))
            rest = np.maximum(rest - 1, 0) // len(SYLLABLES)
        return pc.binary_join_element_wise(*parts, "")

    def _phrases(self, count: int, salt: int) -> tuple[pa.Array, np.ndarray]:
        """Names of a few words, and the last word of each. The commoner words make some names equal."""
        numbers = np.arange(count)
        lengths = np.digitize(hashed(self.seed, salt, numbers), self.shape.name_lengths) + 1
        ends = np.cumsum(lengths)
        places = np.arange(lengths.sum()) - np.repeat(ends - lengths, lengths)
        words = zipf(hashed(self.seed, salt, places, np.repeat(numbers, lengths)), self.vocabulary, 300)
        listed = pa.LargeListArray.from_arrays(np.r_[0, ends], self.names.take(words))
        return pc.binary_join(listed, pa.scalar(" ", TEXT)), words[ends - 1]

    def _unique(self, names: pa.Array) -> pa.Array:
        """The first of equal names stays as it is, and the others get a qualifier each."""
        groups, before = _namesakes(names)
        qualifiers = self.words.take(pa.array((7 * groups + before) % self.vocabulary, mask=before == 0))
        return concatenated(names, concatenated(" (", qualifiers, ")"), nulls="replace")

    def _name(self) -> None:
        size = len(self.articles)
        self.bases, self.surnames = self._phrases(self.concepts, 3)
        self.categories = self._unique(self._phrases(int(self.shape.categories * size) + 1, 4)[0])
        count = int(self.shape.redirects * size)
        self.redirected = np.sort(self.articles)[np.sort(zipf(self.random.random(count), size, size / 100))]
        self.first_redirect = np.r_[0, np.cumsum(np.bincount(self.redirected, minlength=self.concepts))]
        surnames = self.names.take(self.surnames[self.redirected])
        redirects = concatenated(self._phrases(count, 5 + self.side)[0], " ", surnames)
        titles = self._unique(pa.concat_arrays([self.bases, redirects]))
        self.titles, self.redirects = titles[: self.concepts], titles[self.concepts :]

    def _tabulate(self) -> None:
        """Put every string into one table, and each skeleton into an array of its rows, with slots below zero."""
        literals: dict[str, int] = defaultdict(lambda: len(literals))
        random = Random(self.seed + self.side)
        lengths = lognorm.ppf((np.arange(SKELETONS) + 0.5) / SKELETONS, 1.2)[::-1]
        self.skeletons = []
        for length in lengths * self.shape.length / lengths.mean():
            pieces = re.findall(r"\$.|[^$]+", escape(self.shape.skeleton(random, round(length)), {'"': "&quot;"}))
            rows = [~SLOTS.index(piece[1]) if piece[0] == "$" else literals[piece] for piece in pieces]
            self.skeletons.append(np.array(rows, np.int32))
        sections = {
            "literal": pa.array(list(literals), TEXT),
            "word": concatenated(" ", self.words),
            "name": self.names,
            "number": pa.array(np.arange(NUMBERS)).cast(TEXT),
            "title": self.titles,
            "base": self.bases,
            "redirect": self.redirects,
            "category": self.categories,
        }
        self.first = dict(zip(sections, np.cumsum([0, *map(len, sections.values())]), strict=False))
        self.strings = pa.concat_arrays(list(sections.values()))

    def _fact(self, slot: str, concepts: np.ndarray, facts: int) -> np.ndarray:
        """A uniform number for each slot: one of its concept's facts, which any edition may tell, or noise."""
        told = hashed(self.seed, ord(slot), concepts, zipf(self.random.random(len(concepts)), facts, 3))
        return np.where(self.random.random(len(concepts)) < SHARED_FACTS, told, self.random.random(len(concepts)))

    def _near(self, fact: np.ndarray, concepts: np.ndarray, size: int, share: float) -> np.ndarray:
        """Ranks below `size`, of which `share` are within the concept's topic."""
        local = concepts % self.topics + self.topics * zipf(fact / share % 1, max(1, size // self.topics), 3)
        return np.where(fact < share, local % size, zipf((fact - share) / (1 - share) % 1, size, 10))

    def _fill(self, slot: str, concepts: np.ndarray, before: np.ndarray) -> np.ndarray:
        """Rows of the string table for one kind of slot. `before` is the row two pieces earlier."""
        first, uniform = self.first, self.random.random(len(concepts))
        match slot:
            case "w" | "C":
                return first["word" if slot == "w" else "name"] + zipf(uniform, self.vocabulary, 1.5)
            case "t":
                topical = hashed(self.seed, 7, concepts % self.topics, zipf(uniform, 1000, 3))
                return first["word"] + zipf(topical, self.vocabulary, 300)
            case "f" | "F":
                own = zipf(self._fact("f", concepts, 100), self.vocabulary, 300)
                return first["word" if slot == "f" else "name"] + own
            case "n":
                return first["number"] + zipf(self._fact(slot, concepts, 30), NUMBERS, 10)
            case "y":
                return first["number"] + 2026 - zipf(self._fact(slot, concepts, 10), 1000, 20)
            case "T":
                return first["base"] + concepts
            case "K":
                return first["category"] + self._near(
                    self._fact(slot, concepts, 4), concepts, len(self.categories), 0.7
                )
            case "A":
                target = before - first["title"]
                nickname = zipf(hashed(self.seed, 8, target, zipf(uniform / 0.3 % 1, 20)), self.vocabulary, 300)
                choices = [first["name"] + nickname, first["name"] + self.surnames[target], first["base"] + target]
                return np.choose(np.digitize(uniform, [0.3, 0.8]), choices)
        target = self._near(self._fact("L", concepts, 300), concepts, self.concepts, 0.5)
        if slot == "R":
            start, end = self.first_redirect[target], self.first_redirect[target + 1]
            redirect = first["redirect"] + start + (uniform * (end - start)).astype(np.int64)
            return np.where(end > start, redirect, first["title"] + target)
        return first["title" if slot == "L" else "base"] + target

    def _texts(self, concepts: np.ndarray, skeletons: np.ndarray) -> pa.Array:
        chosen = [self.skeletons[number] for number in skeletons]
        lengths = [len(skeleton) for skeleton in chosen]
        rows, owners = np.concatenate(chosen), np.repeat(concepts, lengths)
        for number, slot in enumerate(SLOTS):
            if len(places := np.flatnonzero(rows == ~number)):
                rows[places] = self._fill(slot, owners[places], rows[places - 2])
        return _lines(self.strings.take(rows), lengths)

    def pages(self) -> Iterator[Pages]:
        """Articles come first, in the order of `articles`, and then the redirects."""
        # Popular concepts tend to have the longer articles.
        standing = np.argsort(np.argsort((self.articles + 1) * self.random.lognormal(0, 1.5, len(self.articles))))
        skeletons = ((standing + 0.5) * SKELETONS / len(standing)).astype(int)
        for start in range(0, len(self.articles), ARTICLES_AT_ONCE):
            rows = slice(start, start + ARTICLES_AT_ONCE)
            yield Pages(0, self.titles.take(self.articles[rows]), self._texts(self.articles[rows], skeletons[rows]))
        for rows in _batches(self.random.permutation(len(self.redirects))):
            targets = self.titles.take(self.redirected[rows])
            texts = concatenated("#REDIRECT [[", targets, "]]\n\n{{R from alternative name}}")
            yield Pages(0, self.redirects.take(rows), texts, targets)
        yield from self._disambiguations()
        for rows in _batches(np.arange(len(self.categories))):
            parents = self.categories.take(pa.array(rows // 8, mask=rows == 0))
            texts = concatenated("[[Category:", parents, "]]").fill_null("")
            yield Pages(14, concatenated("Category:", self.categories.take(rows)), texts)

    def _disambiguations(self) -> Iterator[Pages]:
        groups, _ = _namesakes(self.bases.take(self.articles))
        sizes = np.bincount(groups)
        shared = np.flatnonzero(sizes[groups] > 1)
        listed, sizes = self.articles[shared[np.argsort(groups[shared], kind="stable")]], sizes[sizes > 1]
        entries = _lines(concatenated("* [[", self.titles.take(listed), "]]\n"), sizes)
        bases = self.bases.take(listed[np.cumsum(sizes) - 1])
        for rows in _batches(np.arange(len(sizes))):
            texts = concatenated("'''", bases.take(rows), "''' may refer to:\n", entries.take(rows), "\n{{Disambig}}")
            yield Pages(0, concatenated(bases.take(rows), " (disambiguation)"), texts)


def _batches(rows: np.ndarray) -> Iterator[np.ndarray]:
    return (rows[start : start + STUBS_AT_ONCE] for start in range(0, len(rows), STUBS_AT_ONCE))

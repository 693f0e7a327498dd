"""Seeded wikis of any size, with the long tails of a real one: titles, anchors, redirects, categories and words.

A concept has a popularity rank, a topic and an endless list of facts (links, words, numbers), each a hash of its
number. An edition writes articles on some concepts, from those facts and from noise, in words of its own. So two
editions of one seed resemble each other as two Wikipedias do, and the true language links are known.
"""

import argparse
import bz2
import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from random import Random
from xml.sax.saxutils import escape

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.stats import lognorm

from benchmarks import markup

# English Wikipedia has about 14 kB of XML, 1.6 redirects, a third of a category and 5 language links for each article.
XML_PER_ARTICLE = 14_000
SENTENCES = 57  # in the mean article, to reach that size
REDIRECTS = 1.6
CATEGORIES = 0.3
LANGUAGE_LINKS = 5
LINKED_EDITIONS = "de fr es it ru pl nl ja pt zh sv uk ca ar fa no fi cs hu ko tr id ro he da bg el eo et eu".split()  # noqa: SIM905

SHARED_ARTICLES = 0.6  # of each edition in a pair
SHARED_FACTS = 0.6  # of an article's slots; the others are noise
TOPIC_SIZE = 300
SKELETONS = 500
SYLLABLES = [
    *map("".join, product("bcdfghklmnprstvw", "aeiou", ("", "n", "r", "s"))),
    *("lé", "mü", "ñe", "rø"),
]
SLOTS = "wtfCFnyTLRAMK"
NUMBERS = 10_000

HEADER = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="{0}">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>{0}wiki</dbname>
    <base>https://{0}.wikipedia.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
"""
PAGE = """  <page>
    <title>{title}</title>
    <ns>{namespace}</ns>
    <id>{id}</id>{redirect}
    <revision>
      <id>{id}</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Generator</username>
        <id>1</id>
      </contributor>
      <comment>A generated page</comment>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{text}</text>
      <sha1 />
    </revision>
  </page>
"""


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


class Edition:
    """One language's wiki. `side` is 0, or 1 for the second of a pair."""

    def __init__(self, lang: str, side: int, size: int, sentences: int, seed: int) -> None:
        self.lang, self.side, self.seed = lang, side, seed
        self.random = np.random.default_rng([seed, side])
        self.concepts = 2 * size
        self.topics = max(1, self.concepts // TOPIC_SIZE)
        self.vocabulary = int(5 * (size * sentences * 200) ** 0.6) + 1000  # Heaps' law

        ranks = np.arange(self.concepts)
        notable = np.argsort((ranks + 1) * 20 ** hashed(seed, 1, ranks))
        shared = int(SHARED_ARTICLES * size)
        self.articles = self.random.permutation(np.r_[notable[:shared], notable[shared + side :: 2][: size - shared]])

        self.words = self._spell()
        self._name()
        self._tabulate(sentences)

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

    def _phrases(self, count: int, salt: int) -> list[str]:
        """Names of one to three words; the commoner words make some of them equal."""
        numbers = np.arange(count)
        lengths = np.digitize(hashed(self.seed, salt, numbers), [0.2, 0.7]) + 1
        columns = [
            pc.utf8_capitalize(self.words.take(zipf(hashed(self.seed, salt, place, numbers), self.vocabulary, 300)))
            for place in range(3)
        ]
        columns = [pc.if_else(lengths > place, column, None) for place, column in enumerate(columns)]
        return pc.binary_join_element_wise(*columns, " ", null_handling="skip").to_pylist()

    def _name(self) -> None:
        taken: set[str] = set()

        def unique(name: str) -> str:
            title = name
            while title in taken:
                title = f"{name} ({self.words[self.random.integers(self.vocabulary)]})"
            taken.add(title)
            return title

        self.bases = self._phrases(self.concepts, 3)
        self.titles = [unique(base) for base in self.bases]
        self.categories = [unique(name) for name in self._phrases(int(CATEGORIES * len(self.articles)) + 1, 4)]
        by_rank = np.sort(self.articles)
        count = int(REDIRECTS * len(by_rank))
        self.redirected = np.sort(by_rank[zipf(self.random.random(count), len(by_rank), len(by_rank) / 100)])
        self.redirects = [
            unique(f"{other} {self.bases[concept].split()[-1]}")
            for concept, other in zip(self.redirected.tolist(), self._phrases(count, 5 + self.side), strict=True)
        ]

    def _tabulate(self, sentences: int) -> None:
        """Put every string into one table, and each skeleton into an array of its rows, with slots below zero."""
        literals: dict[str, int] = defaultdict(lambda: len(literals))
        random = Random(self.seed + self.side)
        lengths = lognorm.ppf((np.arange(SKELETONS) + 0.5) / SKELETONS, 1.2)[::-1]
        self.skeletons = []
        for length in lengths * sentences / lengths.mean():
            pieces = re.findall(r"\$.|[^$]+", escape(markup.article(random, round(length)), {'"': "&quot;"}))
            self.skeletons.append(np.array([~SLOTS.index(p[1]) if p[0] == "$" else literals[p] for p in pieces]))
        sections = {
            "literal": list(literals),
            "word": pc.binary_join_element_wise("", self.words, " "),
            "name": pc.utf8_capitalize(self.words),
            "number": [str(number) for number in range(NUMBERS)],
            "title": self.titles,
            "base": self.bases,
            "surname": [base.split()[-1] for base in self.bases],
            "redirect": self.redirects,
            "category": self.categories,
        }
        self.first = dict(zip(sections, np.cumsum([0, *map(len, sections.values())]), strict=False))
        self.strings = pa.concat_arrays([pa.array(section, pa.string()) for section in sections.values()])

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
                choices = [first["name"] + nickname, first["surname"] + target, first["base"] + target]
                return np.choose(np.digitize(uniform, [0.3, 0.8]), choices)
        target = self._near(self._fact("L", concepts, 300), concepts, self.concepts, 0.5)
        if slot == "R":
            start, end = np.searchsorted(self.redirected, [target, target + 1])
            redirect = first["redirect"] + start + (uniform * (end - start)).astype(np.int64)
            return np.where(end > start, redirect, first["title"] + target)
        return first["title" if slot == "L" else "base"] + target

    def _texts(self, concepts: np.ndarray, skeletons: np.ndarray) -> list[str]:
        chosen = [self.skeletons[number] for number in skeletons]
        lengths = [len(skeleton) for skeleton in chosen]
        rows, owners = np.concatenate(chosen), np.repeat(concepts, lengths)
        for number, slot in enumerate(SLOTS):
            places = np.flatnonzero(rows == ~number)
            rows[places] = self._fill(slot, owners[places], rows[places - 2])
        pieces = pa.ListArray.from_arrays(np.cumsum([0, *lengths]), self.strings.take(rows))
        return pc.binary_join(pieces, "").to_pylist()

    def pages(self) -> Iterator[tuple[str, int, str, str]]:
        """Title, namespace, redirect target and escaped text. Articles come first, in the order of `articles`."""
        # Popular concepts tend to have the longer articles.
        standing = np.argsort(np.argsort((self.articles + 1) * self.random.lognormal(0, 1.5, len(self.articles))))
        skeletons = ((standing + 0.5) * SKELETONS / len(standing)).astype(int)
        for start in range(0, len(self.articles), 200):
            concepts = self.articles[start : start + 200]
            for concept, text in zip(concepts, self._texts(concepts, skeletons[start : start + 200]), strict=True):
                yield self.titles[concept], 0, "", text
        for number in self.random.permutation(len(self.redirects)):
            target = self.titles[self.redirected[number]]
            yield self.redirects[number], 0, target, f"#REDIRECT [[{target}]]\n\n{{{{R from alternative name}}}}"
        namesakes = defaultdict(list)
        for concept in self.articles:
            namesakes[self.bases[concept]].append(self.titles[concept])
        for base, titles in namesakes.items():
            if len(titles) > 1:
                entries = "".join(f"* [[{title}]]\n" for title in titles)
                yield f"{base} (disambiguation)", 0, "", f"'''{base}''' may refer to:\n{entries}\n{{{{Disambig}}}}"
        for number, name in enumerate(self.categories):
            yield f"Category:{name}", 14, "", f"[[Category:{self.categories[number // 8]}]]" if number else ""

    def write(self, folder: Path, links: Iterable[tuple[int, str, str]], compress: bool = False) -> list[Path]:
        """The XML dump, and a langlinks table of (position in `articles`, language, title)."""
        folder.mkdir(parents=True, exist_ok=True)
        dump = folder / f"{self.lang}wiki-20270101-pages-articles.xml{'.bz2' if compress else ''}"
        with bz2.open(dump, "wt", encoding="utf-8") if compress else dump.open("w", encoding="utf-8") as file:
            file.write(HEADER.format(self.lang))
            for number, (title, namespace, target, text) in enumerate(self.pages(), 1):
                redirect = target and f'\n    <redirect title="{target}" />'
                file.write(PAGE.format(title=title, namespace=namespace, id=number, redirect=redirect, text=text))
            file.write("</mediawiki>\n")
        table = folder / f"{self.lang}wiki-20270101-langlinks.sql.gz"
        rows = (f"({position + 1},'{lang}','{title}')" for position, lang, title in links)
        with gzip.GzipFile(table, "wb", compresslevel=1, mtime=0) as sql:
            sql.write(
                b"CREATE TABLE `langlinks` (\n  `ll_from` int(8) unsigned NOT NULL,\n"
                b"  `ll_lang` varbinary(35) NOT NULL,\n  `ll_title` varbinary(255) NOT NULL\n);\n"
            )
            while values := ",".join(islice(rows, 10_000)):
                sql.write(f"INSERT INTO `langlinks` VALUES {values};\n".encode())
        return [dump, table]


def wiki(folder: Path, size: float, seed: int = 0, compress: bool = False) -> list[Path]:
    """An English wiki of about `size` bytes of XML: its dump and its langlinks table."""
    edition = Edition("en", 0, max(10, round(size / XML_PER_ARTICLE)), SENTENCES, seed)
    counts = edition.random.geometric(1 / (LANGUAGE_LINKS + 1), len(edition.articles)) - 1
    links = (
        (position, lang, f"{edition.titles[concept]} {lang}")
        for position, concept in enumerate(edition.articles)
        for lang in LINKED_EDITIONS[: counts[position]]
    )
    return edition.write(folder, links, compress)


@dataclass
class Pair:
    files: list[Path]  # the dumps and langlinks tables of `en` and `de`
    known: list[tuple[str, str]]  # English and German titles
    hidden: list[tuple[str, str]]  # also in gold.tsv


def pair(folder: Path, articles: int, seed: int = 0, known: float = 0.5, sentences: int = 10) -> Pair:
    """Two wikis of `articles` articles each, in folder/dumps, with the share `known` of their true language links."""
    left, right = (Edition(lang, side, articles, sentences, seed) for side, lang in enumerate(("en", "de")))
    shared = np.intersect1d(left.articles, right.articles)
    given = set(shared[hashed(seed, 9, shared) < known].tolist())
    result = Pair([], [], [])
    for one, other in ((left, right), (right, left)):
        links = ((at, other.lang, other.titles[concept]) for at, concept in enumerate(one.articles) if concept in given)
        result.files += one.write(folder / "dumps", links)
    for concept in shared:
        (result.known if concept in given else result.hidden).append((left.titles[concept], right.titles[concept]))
    gold = "".join(f"{one}\t{other}\n" for one, other in [("left", "right"), *result.hidden])
    (folder / "gold.tsv").write_text(gold, encoding="utf-8")
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description="Write a generated wiki, or a pair with missing language links.")
    parser.add_argument("folder", type=Path)
    kind = parser.add_mutually_exclusive_group(required=True)
    kind.add_argument("--gb", type=float, help="one wiki with about this many gigabytes of XML")
    kind.add_argument("--pair", type=int, metavar="ARTICLES", help="two wikis with this many articles each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bz2", action="store_true", help="compress the dump of --gb")
    options = parser.parse_args()
    if options.pair:
        files = pair(options.folder, options.pair, options.seed).files
    else:
        files = wiki(options.folder, options.gb * 1e9, options.seed, options.bz2)
    print(*files, sep="\n")


if __name__ == "__main__":
    main()

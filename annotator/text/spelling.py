"""Reads each word as the wiki spells it, whatever marks, letter variants, alphabet or joined prefix the text gives it.

A word's *loose* spelling leaves out all that the readers of its language do not tell apart.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np

from xlexica.annotator.text.edits import Edit
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.lexica_store.text.tokens import CHARACTERS, LETTER, MARK
from xlexica.runtime.arrays import Array, HashTable, Strings
from xlexica.runtime.bounds import counts, slots, text

SHORTEST_STEM = 2  # after a prefix
LONGEST_WORD = 64
SAMPLED_LETTERS = 2000


class Vocabulary(NamedTuple):
    """It is empty for a language whose words are read as they are written."""

    # From the key of each word, and from each loose spelling, to the word. A rare variant is no word.
    table: Annotated[HashTable, slots(".words", scale=2)]
    words: Annotated[Strings, text(per=".words")]
    counts: Annotated[Array, counts(per=".words")]
    prefixes: Annotated[Strings, text(per=".prefixes")]  # loose; `written=read` if the word loses its start to it


@cache
def word_pattern() -> re.Pattern[str]:
    """Python's `\\w` has no combining marks."""
    within = np.isin(CHARACTERS.kind[:0x10000], (MARK, LETTER))
    edges = np.flatnonzero(np.diff(within, prepend=False, append=False)).reshape(-1, 2)
    ranges = "".join(f"{chr(first)}-{chr(after - 1)}" for first, after in edges.tolist())
    return re.compile(f"[{ranges}]{{1,{LONGEST_WORD}}}")


class Orthography:
    """The rules of orthographies.toml for one wiki."""

    def __init__(self, lang: str, words: Strings) -> None:
        sample = "".join(words[row] for row in range(0, len(words), len(words) // SAMPLED_LETTERS + 1))
        scripts = [unicodedata.name(letter, "").partition(" ")[0] for letter in sample if letter.isalpha()]
        table, script = _orthographies(), max(sorted(set(scripts)), key=scripts.count, default="")
        own: dict[str, str] = next(
            (rules for editions, rules in table["editions"].items() if lang in editions.split()), {}
        )
        of_script = table["scripts"].get(script)
        self.is_plain = of_script is None and "letters" not in own
        self.prefixes: list[str] = own.get("prefixes", "").split()
        pairs = (pair.split("=") for rules in (of_script or {}, own) for pair in rules.get("letters", "").split())
        self._letters = {pair[0]: pair[1] for pair in pairs}
        self._variants = re.compile("|".join(sorted(self._letters, key=len, reverse=True)) or "(?!)")
        self._marks = {} if of_script is None else dict.fromkeys([*map(ord, of_script.get("marks", ""))] or _marks())

    def loose(self, word: str) -> str:
        bare = unicodedata.normalize("NFD", word.replace("İ", "i").lower()).translate(self._marks)
        return self._variants.sub(lambda found: self._letters[found[0]], unicodedata.normalize("NFC", bare))


@cache
def _orthographies() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("orthographies.toml").read_text(encoding="utf-8"))


def _marks() -> list[int]:
    return list(np.flatnonzero(CHARACTERS.kind == MARK).tolist())


class Speller:
    """An `Editor`."""

    def __init__(self, orthography: Orthography, vocabulary: Vocabulary) -> None:
        self.loose, self.vocabulary = orthography.loose, vocabulary
        self.prefixes = dict(prefix.partition("=")[::2] for prefix in vocabulary.prefixes)
        self.lengths = sorted({*map(len, self.prefixes)})

    def __call__(self, text: str) -> Iterator[Edit]:
        changes = self._changes(list({*word_pattern().findall(text)}))
        for found in word_pattern().finditer(text) if changes else ():
            if change := changes.get(found[0]):
                (start, end), (cut, word) = found.span(), change
                if cut:
                    yield Edit(start + cut, start + cut, " ")
                yield Edit(start + cut, end, word)

    def _changes(self, words: list[str]) -> dict[str, tuple[int, str]]:
        """For each word that is to be read otherwise: the length of its prefix, and the wiki's spelling of the rest."""
        table, usual, uses, _ = self.vocabulary
        loose, own = [*map(self.loose, words)], find_keys(table, words)
        rows = np.where(own >= 0, own, find_keys(table, loose)).tolist()
        changes = {
            word: (0, _in_case_of(word, usual[row]))
            for word, row in zip(words, rows, strict=True)
            if row >= 0 and usual[row].lower() != word.lower()
        }
        cuts = [
            (number, length, self.prefixes[word[:length]] + word[length:])
            for number, word in enumerate(loose)
            for length in self.lengths
            if word[:length] in self.prefixes and len(word) - length >= SHORTEST_STEM
        ]
        # A prefixed word is rarer than its stem; one that is not only looks prefixed.
        most = [uses.item(row) - 1 if row >= 0 else 0 for row in rows]
        for (number, length, _), row in zip(cuts, find_keys(table, [cut[-1] for cut in cuts]).tolist(), strict=True):
            word = words[number]
            if row >= 0 and uses.item(row) > most[number] and (cut := self._after_prefix(word, length)):
                most[number], changes[word] = uses.item(row), (cut, _in_case_of(word[cut:], usual[row]))
        return changes

    def _after_prefix(self, word: str, length: int) -> int:
        """Where a prefix of so many loose letters ends. In a script with capitals, one must follow it; else 0."""
        cut = next((cut for cut in range(len(word)) if len(self.loose(word[: cut + 1])) > length), 0)
        cut -= bool(cut and self.prefixes.get(self.loose(word[:cut])))  # its last letter is the word's too
        return 0 if word[cut].islower() or word[0].isupper() else cut


def _in_case_of(written: str, word: str) -> str:
    return (word[:1].title() if written[0].isupper() else word[:1].lower()) + word[1:]

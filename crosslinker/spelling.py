"""Spellings that can be compared across scripts. Each function takes many strings, for speed."""

import re
import string
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from anyascii import anyascii

from xlexica.runtime.arrays import expand

QUALIFIER = re.compile(r"\s*[(（][^()（）]*[)）]$")
# Letters that transliterations and orthographies use for one sound.
DIGRAPHS = {b"ph": b"f", **{bytes([letter]) + b"h": bytes([letter]) for letter in b"ckgtszd"}}
SIGNS = bytes(code for code in range(1, 128) if chr(code) not in string.ascii_lowercase + string.digits)
ALIKE = bytes.maketrans(b"cqwyjzx" + SIGNS, b"kkviiss" + b" " * len(SIGNS))
CONSONANTS = str.maketrans("bdg", "ptk", "aeiouh ")
MIXER = np.uint64(0x9E3779B97F4A7C15)


class HashedTokens(NamedTuple):
    """Hashes, each with the row that it belongs to."""

    rows: np.ndarray
    hashes: np.ndarray

    @classmethod
    def join(cls, *parts: "HashedTokens") -> "HashedTokens":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def spread(self, owners: np.ndarray, rows: np.ndarray) -> "HashedTokens":
        """The tokens of each of `rows`, given to its owner."""
        order = np.argsort(self.rows, kind="stable")
        repeats, places = expand(np.searchsorted(self.rows[order], np.arange(rows.max(initial=0) + 2)), rows)
        return HashedTokens(owners[repeats], self.hashes[order[places]])


def hashes(texts: Sequence[str]) -> np.ndarray:
    return np.fromiter(map(zlib.crc32, map(str.encode, texts)), np.uint32, len(texts))


def sounds(texts: Sequence[str]) -> list[str]:
    """Lower-case ASCII in which Philadelphia and Филадельфия nearly meet."""
    plain = "".join([anyascii(text).replace("\0", " ") + "\0" for text in texts]).encode().lower()
    for digraph, letter in DIGRAPHS.items():
        plain = plain.replace(digraph, letter)
    letters = np.frombuffer(plain.translate(ALIKE, b"'`"), np.uint8)
    doubled = (letters == np.roll(letters, 1)) & ((letters >= ord("a")) | (letters == ord(" ")))
    return list(map(str.strip, letters[~doubled].tobytes().decode().split("\0")[:-1]))


def name_sounds(titles: Sequence[str]) -> list[str]:
    """The sounds of titles without their qualifiers in brackets."""
    return sounds([QUALIFIER.sub("", title) or title if title.endswith((")", "）")) else title for title in titles])


def grams(spoken: Sequence[str], size: int) -> HashedTokens:
    """The character n-grams of ASCII strings."""
    rows = np.repeat(np.arange(len(spoken), dtype=np.int32), list(map(len, spoken)))
    letters, count = np.frombuffer("".join(spoken).encode(), np.uint8), max(len(rows) - size + 1, 0)
    packed = np.zeros(count, np.uint64)
    for place in range(size):
        packed <<= 8
        packed |= letters[place : place + count]
    whole = rows[:count] == rows[size - 1 :]
    return HashedTokens(rows[:count][whole], (packed[whole] * MIXER >> 32).astype(np.uint32))


def whole_words(spoken: Sequence[str], longest: int | None = None) -> HashedTokens:
    words = list(map(str.split, spoken))
    rows = np.repeat(np.arange(len(spoken), dtype=np.int32), list(map(len, words)))
    return HashedTokens(rows, hashes([word[:longest] for own in words for word in own]))


def name_grams(spoken: Sequence[str]) -> HashedTokens:
    """Character n-grams of each name and of its consonants, and its whole words."""
    padded = [name and f" {name} " for name in spoken]  # two names that have no sound are not alike
    skeletons = [f"^{name.translate(CONSONANTS).upper()}$" for name in spoken]
    return HashedTokens.join(grams(padded, 2), grams(padded, 3), grams(skeletons, 3), whole_words(spoken))

"""Spellings that can be compared across scripts."""

import re
from functools import lru_cache

from anyascii import anyascii

QUALIFIER = re.compile(r"\s*[(（][^()（）]*[)）]$")
# Letters that transliterations and orthographies use for one sound.
DIGRAPHS = re.compile(r"ph|(?<=[ckgtszd])h|['`]")
ALIKE = str.maketrans("cqwyjzx", "kkviiss")
DOUBLED = re.compile(r"([a-z])\1+")
SEPARATORS = re.compile(r"[^a-z0-9]+")
VOWELS = str.maketrans("bdg", "ptk", "aeiouh ")


def without_qualifier(title: str) -> str:
    return QUALIFIER.sub("", title) or title


@lru_cache(1 << 17)
def sound(text: str) -> str:
    """Lower-case ASCII in which Philadelphia and Филадельфия nearly meet."""
    plain = DIGRAPHS.sub(lambda found: "f" * (found[0] == "ph"), anyascii(text).lower()).translate(ALIKE)
    return SEPARATORS.sub(" ", DOUBLED.sub(r"\1", plain)).strip()


def name_sound(title: str) -> str:
    return sound(without_qualifier(title))


def grams(title: str) -> list[str]:
    """Character n-grams of a name and of its consonants, and its whole words."""
    spoken = name_sound(title)
    padded, skeleton = f" {spoken} ", f"^{spoken.translate(VOWELS).upper()}$"
    pieces = [padded[start : start + size] for size in (2, 3) for start in range(len(padded) - size + 1)]
    pieces += [skeleton[start : start + 3] for start in range(len(skeleton) - 2)]
    return pieces + [f"={word}" for word in spoken.split()]

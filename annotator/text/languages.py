"""Which of the loaded languages a text is in: naive Bayes over hashed character n-grams of each wiki's abstracts."""

import unicodedata
from collections.abc import Mapping

import numpy as np

from xlexica.runtime.arrays import Array, Strings

SAMPLE_BYTES = 120_000
READ_CHARACTERS = 900
LONGEST_GRAM = 5
BITS = 18
# What an unseen n-gram gets. It is the same for every language, so that a large wiki has no edge over a small one.
FLOOR = 1e-6
# From here on a character is a syllable or a word. Counting it more keeps a Latin name from outvoting a sentence.
FIRST_IDEOGRAPH, IDEOGRAPH_WEIGHT = 0x2E80, 8
MULTIPLIER = np.uint32(0x9E3779B1)


class Detector:
    def __init__(self, samples: Mapping[str, str]) -> None:
        self.languages = list(samples)
        self.scores = np.zeros((1 << BITS, len(samples)), np.uint8)
        for column, text in enumerate(samples.values()):
            grams = _grams(text)
            shares = np.bincount(grams, minlength=1 << BITS).astype(np.float32) * (LONGEST_GRAM / max(len(grams), 1))
            self.scores[:, column] = 16 * np.log1p(shares / FLOOR)

    def detect(self, text: str) -> str:
        if len(text) > READ_CHARACTERS:
            # The start alone may be a heading or a quotation in another language.
            step = len(text) // 3
            text = " ".join(text[part * step :][: READ_CHARACTERS // 3] for part in range(3))
        return self.languages[self.scores.take(_grams(text), axis=0).sum(axis=0, dtype=np.int32).argmax()]


def sample(abstracts: Strings) -> str:
    """Abstracts from all over a wiki."""
    written = np.flatnonzero(np.diff(abstracts.offsets))
    step = len(abstracts.values) // SAMPLE_BYTES + 1
    return " ".join(abstracts[article] for article in written[::step].tolist())


def _grams(text: str) -> Array:
    words = unicodedata.normalize("NFC", text).lower().split()
    codes = np.frombuffer(f" {' '.join(words)} ".encode("utf-32-le"), np.uint32)
    # Digits and ASCII signs tell more of a text's topic than of its language.
    telling = (codes >= ord("a")) | (codes == ord("'"))
    codes = np.where(telling, codes, np.uint32(ord(" ")))
    hashes, grams, any_telling = codes * MULTIPLIER, [], telling
    grams.append(hashes[codes >= FIRST_IDEOGRAPH].repeat(IDEOGRAPH_WEIGHT))
    for length in range(1, LONGEST_GRAM + 1):
        grams.append(hashes[any_telling])
        hashes = (hashes[:-1] ^ codes[length:]) * MULTIPLIER
        any_telling = any_telling[:-1] | telling[length:]
    return np.concatenate(grams) >> (32 - BITS)

"""A name's *sound*: its words in the letters a to z and digits, whatever its script.

A name is filed under several hashes of its sound, from which a spelling that is only near it still finds it: the whole
name *blurred*, its consonant *skeleton*, each blurred word, and the 4-grams of those. Word order never counts.
"""

import string
from pathlib import Path

import numpy as np

from xlexica.lexica_store.index.names import SYMBOLS
from xlexica.lexica_store.text.tokens import BASE, LETTER, TOUCHING, Characters, Tokens, extend, tabled
from xlexica.runtime.arrays import Array, Ragged
from xlexica.runtime.hashing import HALF, MIXER
from xlexica.runtime.jit import inlined, tight

LONGEST_SOUND = 63  # so that a machine word has a bit for each letter
MOST_WORDS = 10  # the last takes in the rest
BLANK, FIRST_DIGIT = SYMBOLS.index(" "), SYMBOLS.index("0")
SILENCE = SYMBOLS.index("h")  # the sound of a name with no letters, such as "!!!"
WHOLE, SKELETON, WORD, GRAM = map(np.uint64, range(4))  # kinds of hash
GRAM_LETTERS, LETTER_BITS = 4, 6
MOST_HASHES = 2 + MOST_WORDS + LONGEST_SOUND


def _classes(groups: str) -> Array:
    """A number for each group of letters and for each digit; 0 for the letters that are left out."""
    members = [*groups.split(), *string.digits]
    numbers = {letter: SYMBOLS.index(group[0]) for group in members for letter in group}
    return np.array([numbers.get(symbol, 0) for symbol in SYMBOLS], np.uint8)


# Letters that orthographies and transliterations use for one sound, and consonants that often become each other.
BLURRED = _classes("a b kcq d e pf g iyj l m n o r szx t u vw")
CONSONANTS = _classes("pbfvw kcgq szx td l r m n")


def _load_sounds() -> Ragged:
    with np.load(Path(__file__).with_name("sounds.npz")) as table:
        return Ragged(np.append(0, np.cumsum(table["lengths"])).astype(np.uint32), table["symbols"])


SOUNDS = _load_sounds()  # by code point; scripts/characters.py writes them


@tight
def sound_into(characters: Characters, sounds: Ragged, text: Array, tokens: Tokens, count: int, sound: Array) -> int:
    """Write the sound of the first `count` tokens, and return its length, which is at least 1."""
    size, parted = 0, False
    for token in range(count):
        parted |= tokens.gap[token] != TOUCHING or tokens.kind[token] < LETTER
        for position in range(tokens.start[token], tokens.end[token]):
            code = tabled(characters, text[position])
            for part in range(sounds.offsets[code], sounds.offsets[code + 1]):
                parted &= size > 0
                if size + parted < LONGEST_SOUND:
                    sound[size] = BLANK
                    sound[size + parted] = sounds.values[part]
                    size, parted = size + parted + 1, False
    if not size:
        sound[0] = SILENCE
    return max(size, 1)


@inlined
def short_key(tokens: Tokens, count: int) -> int:
    """16 bits of the key's hash, which tell apart spellings that sound the same."""
    value = tokens.hash[0]
    for token in range(1, count):
        value = extend(value, tokens, token)
    return np.int64(_mixed(value) >> np.uint64(48))  # type: ignore[return-value]


@inlined
def split_words(sound: Array, starts: Array) -> int:
    """Returns the number of words. Word i is `sound[starts[i] : starts[i + 1] - 1]`."""
    count, starts[0] = 1, 0
    for position in range(len(sound)):
        if sound[position] == BLANK and count < MOST_WORDS:
            starts[count], count = position + 1, count + 1
    starts[count] = len(sound) + 1
    return count


@inlined
def _mixed(value: np.uint64) -> np.uint64:
    value = (value ^ (value >> HALF)) * MIXER
    return (value ^ (value >> HALF)) * MIXER


@tight
def word_hash(sound: Array, start: int, end: int, kind: np.uint64) -> np.uint64:
    """Of the skeleton if `kind` is SKELETON, else of the blurred word. A name's hash is the sum of its words'."""
    value, last = np.uint64(0), 0
    for position in range(start, end):
        letter = CONSONANTS[sound[position]] if kind == SKELETON else BLURRED[sound[position]]
        if letter and (letter != last or letter >= FIRST_DIGIT):
            value = value * BASE + np.uint64(letter)
        last = letter
    return _mixed(value)


@inlined
def bucket_of(value: np.uint64, kind: np.uint64, buckets: int) -> int:
    return np.int64(((_mixed(value + kind * BASE) >> HALF) * np.uint64(buckets)) >> HALF)  # type: ignore[return-value]


@tight
def buckets_into(
    sound: Array, starts: Array, words: int, with_grams: bool | np.bool_, buckets: int, found: Array
) -> int:
    """Write up to MOST_HASHES buckets of a name, that of the whole first, and return their number."""
    whole, skeleton, size = np.uint64(0), np.uint64(0), 2
    for word in range(words):
        start, end = starts[word], starts[word + 1] - 1
        blurred = word_hash(sound, start, end, WORD)
        whole, skeleton = whole + blurred, skeleton + word_hash(sound, start, end, SKELETON)
        found[size], size = bucket_of(blurred, WORD, buckets), size + 1
        gram, letters, last = np.uint64(0), 1, 0  # the word's start counts as a letter
        for position in range(start, end if with_grams else start):
            letter = BLURRED[sound[position]]
            if letter and letter != last:
                gram = (gram << np.uint64(LETTER_BITS) | np.uint64(letter)) % np.uint64(1 << GRAM_LETTERS * LETTER_BITS)
                letters += 1
                if letters >= GRAM_LETTERS:
                    found[size], size = bucket_of(gram, GRAM, buckets), size + 1
            last = letter
    found[0], found[1] = bucket_of(whole, WHOLE, buckets), bucket_of(skeleton, SKELETON, buckets)
    return size

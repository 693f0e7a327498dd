"""Write the tables behind tokens, keys and sounds: characters.npz and sounds.npz in lexica_store/text.

They are shipped so that a build does not depend on the Unicode version of the Python that runs. Changing one changes
what stored builds mean, so it needs a new format version.
"""

import string
import unicodedata
from pathlib import Path

import numpy as np
import opencc
import regex
from anyascii import anyascii

BREAK, SPACE, DASH, SIGN, MARK, LETTER, KATAKANA, SYLLABLE = range(8)
CODE_POINTS = 0x32400  # past the last Han block
TABLE = Path(__file__).parent.parent / "lexica_store/text/characters.npz"
SYMBOLS = f" {string.ascii_lowercase}{string.digits}"

ACCENT = regex.compile(r"[\u0300-\u036f]")
INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u0640]")
KINDS = [
    (BREAK, regex.compile(r"[\n\u2028\u2029\x0b\x0c]")),
    (SPACE, regex.compile(r"[\s\u200b]")),
    (DASH, regex.compile(r"[-\u2010-\u2013\u2212]")),
    (MARK, regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}\u1160-\u11ff]")),
    (KATAKANA, regex.compile(r"[\p{Katakana}ーｰ]")),
    # Scripts without spaces, and Hangul, whose particles are written onto the name.
    (SYLLABLE, regex.compile(r"(?=\p{L}|\p{Nl})[\p{Han}\p{Hiragana}\p{Hangul}\p{Yi}\p{Line_Break=SA}]")),
    (LETTER, regex.compile(r"[\p{L}\p{Nd}\p{Nl}]")),
]
LOOK_ALIKES = {"’": "'", "‘": "'", "ʼ": "'", "´": "'", "“": '"', "”": '"', "„": '"', "İ": "i", "・": "·", "‧": "·"}
SIMPLIFIED = opencc.OpenCC("t2s")


def kind(character: str) -> int:
    return next((kind for kind, pattern in KINDS if pattern.match(character)), SIGN)


def fold(character: str) -> str:
    if INVISIBLE.match(character):
        return ""
    if kind(character) == DASH:
        return "-"
    character = LOOK_ALIKES.get(character, character)
    if kind(character) >= LETTER or "\uff00" <= character <= "\uffef":
        character = unicodedata.normalize("NFKC", character).replace(" ", "")
    if regex.match(r"\p{Han}", character):
        character = SIMPLIFIED.convert(SIMPLIFIED.convert(character))
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", character).casefold())


def sound(character: str) -> list[int]:
    """Its transliteration, as places in SYMBOLS. A letter sounds the same whether its accent is composed or not."""
    plain = unicodedata.normalize("NFC", ACCENT.sub("", fold(character))) if kind(character) >= MARK else ""
    return [SYMBOLS.index(letter) for letter in anyascii(plain).lower() if letter.isalnum()]


def packed(name: str, expansions: list[str]) -> dict[str, np.ndarray]:
    """Most characters expand to themselves, so differences compress to almost nothing."""
    shifts = [ord(part) - code for code, parts in enumerate(expansions) for part in parts]
    return {f"{name}_lengths": np.uint8([len(parts) for parts in expansions]), f"{name}_shifts": np.int32(shifts)}


if __name__ == "__main__":
    characters = ["\ufffd" if 0xD800 <= code < 0xE000 else chr(code) for code in range(CODE_POINTS)]
    np.savez_compressed(
        TABLE,
        kind=np.uint8([kind(c) for c in characters]),
        upper=np.bool_([c.isupper() or c.istitle() for c in characters]),
        digit=np.bool_([c.isdecimal() for c in characters]),
        **packed("folded", [fold(c) for c in characters]),
        **packed("decomposed", [unicodedata.normalize("NFD", c) for c in characters]),
    )
    sounds = [sound(c) for c in characters]
    np.savez_compressed(
        TABLE.with_name("sounds.npz"),
        lengths=np.uint8([*map(len, sounds)]),
        symbols=np.uint8([symbol for own in sounds for symbol in own]),
    )

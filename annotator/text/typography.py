"""Undoes what typesetting does to words: invisible characters, hyphens at the ends of lines, and ligatures."""

import re
import unicodedata
from collections.abc import Callable, Iterator

import numpy as np

from xlexica.annotator.text.edits import Edit
from xlexica.lexica_store.text.tokens import CHARACTERS

LONGEST_PART = 40
# PDF readers give the last two for a hyphen that the typesetter added.
SOFT_HYPHENS = "\xad\x02\ufffe"
# In Arabic, Indic and Southeast Asian scripts these belong to the spelling, or part words.
JOINERS, LAST_ALPHABETIC = "\u200b\u200c\u200d", "\u058f"
# Those that keys ignore: Unicode's default ignorable code points, and the Arabic tatweel.
INVISIBLE = "".join(map(chr, np.flatnonzero(np.diff(CHARACTERS.folded_offsets) == 0))) + SOFT_HYPHENS
LIGATURES = "\u0132\u0133\ufb00-\ufb06\ufb13-\ufb4f\ufb50-\ufd3d\ufd50-\ufdc7\ufe80-\ufefc"  # presentation forms
STRESS, CYRILLIC_VOWELS = "\u0301", "аеиоуыэюяієїАЕИОУЫЭЮЯІЄЇ"
_GAP = r"[ \t]*+\r?[\n\f][ \t\f]*+"
ODDITY = re.compile(
    rf"[-\u2010{INVISIBLE}{LIGATURES}{STRESS}]"  # one class comes first, which makes the search fast
    rf"(?:(?<=[^\W\d_][-\u2010{SOFT_HYPHENS}])(?P<gap>{_GAP}| )(?=[^\W\d_])|(?<![-\u2010]))"
)
LAST_WORD, FIRST_WORD = re.compile(r"\w+$"), re.compile(rf"\w{{1,{LONGEST_PART}}}")


def tidy(text: str, is_known: Callable[[str], bool] = lambda phrase: False) -> Iterator[Edit]:
    """`is_known` says whether a name is spelt so, or starts so."""
    for found in ODDITY.finditer(text):
        (start, end), sign = found.span(), found[0][0]
        before = text[max(start - 1, 0) : start]
        if sign in SOFT_HYPHENS:
            yield Edit(start, end, "")
        elif found["gap"]:
            yield from _at_a_break(text, start, end, is_known)
        elif sign == STRESS:
            if before and before in CYRILLIC_VOWELS:
                yield Edit(start, end, "")
        elif sign not in INVISIBLE:
            yield Edit(start, end, unicodedata.normalize("NFKC", sign))
        elif sign not in JOINERS or (before.isalpha() and before <= LAST_ALPHABETIC and text[end : end + 1].islower()):
            yield Edit(start, end, "")


def _at_a_break(text: str, start: int, end: int, is_known: Callable[[str], bool]) -> Iterator[Edit]:
    """A hyphen before a line break is the typesetter's, as in "Copen-hagen", or the name's, as in "Jean-Paul"."""
    before, after = LAST_WORD.search(text, max(start - LONGEST_PART, 0), start), FIRST_WORD.match(text, end)
    if before and after:
        ends_line = text[start + 1 : end] != " "  # lines may have been joined by spaces
        if is_known(f"{before[0]}-{after[0]}"):
            yield Edit(start + 1, end, "")
        elif is_known(before[0] + after[0]) or (ends_line and not after[0][0].isupper()):
            yield Edit(start, end, "")
        elif ends_line:
            yield Edit(start + 1, end, "")

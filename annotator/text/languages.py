"""Which language each line of a text is in.

Naive Bayes over hashed character n-grams of each wiki's abstracts tells the loaded languages apart, the small ones too,
which no library knows. A line that fits none of them as well as their own abstracts do is put to py3langid.
"""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from xlexica.lexica_store.index.index import UNKNOWN_LANGUAGE
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text.tokens import BLANK, CHARACTERS, FIRST_CJK, MARK, Characters, code_points, tabled
from xlexica.runtime.arrays import Array, Strings
from xlexica.runtime.hashing import MIXER
from xlexica.runtime.jit import kernel

SAMPLE_BYTES, HELD_OUT, PIECE = 120_000, 8, 150  # one piece in so many, of so many characters, shows the usual fit
READ_CHARACTERS, LIBRARY_CHARACTERS = 300, 1000  # of a line
LONGEST_GRAM, BITS = 5, 18
# What an unseen n-gram gets. It is the same for every language, so that a large wiki has no edge over a small one.
FLOOR, SCALE = 1e-6, 16
# Counting a syllable or an ideograph more keeps a Latin name from outvoting a sentence.
IDEOGRAPH_WEIGHT = 8
# A fit is a share of the usual one. Text in the language has about 1, in another about 0.8, and in another script 0.
SURE_FIT, LIKELY_FIT, FOREIGN_FIT, DOUBTFUL_FIT, POOR_FIT, NO_FIT = 0.92, 0.85, 0.8, 0.72, 0.6, 0.25
SHORT_GRAMS = 150  # about 30 letters; fewer tell no language from its relatives
AMPLE_GRAMS = 500  # from which a fit is reliable
FEW_LINES = 20  # of a text with more, only the lines that fit badly are put to the library, which is slow
MARGIN = 0.08  # of fit, by which a line must prefer another loaded language to that of its text
SURE_LIBRARY, FAIR_LIBRARY, LIKELY_LIBRARY = 0.9, 0.6, 0.4
RELATIVE_PIECES, RELATIVE_SHARE = 40, 0.1
# Where py3langid's code is not that of an edition, or of its tag.
EDITIONS = {"fuv": "ff", "gug": "gn", "kik": "ki", "uzs": "uz", "hbo": "he", "grc": "el", "sdh": "ku"}


class Run(NamedTuple):
    """Lines in one language."""

    start: int
    end: int
    lang: str


class Detector:
    """`samples` are of the loaded languages. Text in none of those and none of the `others` is "und"."""

    def __init__(self, samples: Mapping[str, str], others: Collection[str] = ()) -> None:
        self.samples, self.languages, self.others = samples, list(samples), others
        self.relatives = cache(self._relatives)
        self.scores = np.zeros((1 << BITS, len(samples)), np.uint8)
        self.usual = np.ones(len(samples))
        for column, text in enumerate(samples.values()):
            grams, offsets = _grams(CHARACTERS, code_points(text), np.append(np.arange(0, len(text), PIECE), len(text)))
            counts = np.bincount(grams, minlength=1 << BITS)
            held = grams[np.repeat(np.arange(len(offsets) - 1) % HELD_OUT == 0, np.diff(offsets))]
            seen = np.flatnonzero(counts)
            self.scores[seen, column] = _score(counts[seen], len(grams))
            if len(held):
                elsewhere = (counts - np.bincount(held, minlength=len(counts)))[held]
                self.usual[column] = max(_score(elsewhere, len(grams) - len(held)).mean(), 1)

    def runs(self, text: str) -> list[Run]:
        """They cover the text. A line that says too little goes with the one before it."""
        codes = code_points(text)
        edges = np.concatenate(([0], np.flatnonzero(codes[:-1] == ord("\n")) + 1, [len(codes)]))
        grams, offsets = _grams(CHARACTERS, codes, edges)
        totals, sizes = _totals(self.scores, grams, offsets), np.diff(offsets)
        main = int(totals.sum(axis=0).argmax())
        fits, is_long = totals[:, main] / np.maximum(sizes, 1) / self.usual[main], sizes >= SHORT_GRAMS
        is_apart = is_long & (
            (fits < (SURE_FIT if is_long.sum() <= FEW_LINES else FOREIGN_FIT))
            | (totals.max(axis=1) * (1 - MARGIN) > totals[:, main])
        )
        is_apart |= (fits < NO_FIT) & (sizes >= SHORT_GRAMS // 2)
        if len(sizes) == 1 or not is_apart.any():
            return [Run(0, len(text), self._language(text, totals.sum(axis=0), len(grams), is_alone=True))]

        lines = [text[start:end] for start, end in pairwise(edges.tolist())]
        langs, usual = [""] * len(lines), np.flatnonzero(is_long & ~is_apart).tolist()
        if usual:
            alike = " ".join(lines[line] for line in usual)
            lang = self._language(alike, totals[usual].sum(axis=0), sizes[usual].sum(), is_alone=True)
            for line in usual:
                langs[line] = lang
        for line in np.flatnonzero(is_apart).tolist():
            langs[line] = self._language(lines[line], totals[line], sizes[line], is_alone=False)
        first = next(filter(None, langs), "") or self._language(text, totals.sum(axis=0), len(grams), is_alone=True)
        filled = list(accumulate(langs, lambda before, lang: lang or before, initial=first))[1:]
        starts = [line for line in range(len(lines)) if not line or filled[line] != filled[line - 1]]
        return [Run(edges.item(line), edges.item(end), filled[line]) for line, end in pairwise([*starts, len(lines)])]

    def _language(self, text: str, totals: Array, size: int, is_alone: bool) -> str:
        """Empty if it cannot be told, unless the text `is_alone`, with no other lines to go with."""
        column, is_short = int(totals.argmax()), size < SHORT_GRAMS
        own, fit = self.languages[column], totals[column] / size / self.usual[column] if size else 1
        if fit >= SURE_FIT or (is_short and fit >= POOR_FIT):
            return own
        (code, probability), tag = _classify(text), iris.language_tag(own).partition("-")[0]
        if code == tag:
            return own
        # The library takes a language that it lacks for a relative, and is often sure of that.
        is_lacking = tag not in _library().nb_classes
        may_be_own = is_lacking and fit >= POOR_FIT and (not is_alone or code in self.relatives(own))
        needed = SURE_LIBRARY if may_be_own else FAIR_LIBRARY if is_lacking else LIKELY_LIBRARY
        if probability >= needed and not (may_be_own and fit >= FOREIGN_FIT):
            return iris.edition_among(code, [*self.languages, *self.others]) or UNKNOWN_LANGUAGE
        least = NO_FIT if is_short or may_be_own or not is_alone else DOUBTFUL_FIT if size < AMPLE_GRAMS else LIKELY_FIT
        return UNKNOWN_LANGUAGE if fit < least else own if is_alone else ""

    def _relatives(self, lang: str) -> set[str]:
        """What the library takes a loaded language for."""
        text = self.samples[lang]
        starts = range(0, len(text), max(len(text) // RELATIVE_PIECES, PIECE))
        codes = [_classify(text[start : start + PIECE])[0] for start in starts]
        return {code for code in codes if codes.count(code) >= RELATIVE_SHARE * len(codes)}


def _classify(text: str) -> tuple[str, float]:
    code, probability = _library().classify(text[:LIBRARY_CHARACTERS])
    return EDITIONS.get(code, code), probability


def sample(abstracts: Strings, size: int = SAMPLE_BYTES) -> str:
    """About `size` bytes of abstracts from all over a wiki."""
    written = np.flatnonzero(np.diff(abstracts.offsets))
    return " ".join(abstracts[article] for article in written[:: len(abstracts.values) // size + 1].tolist())


@cache
def _library() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def _score(counts: Array, grams: int) -> Array:
    return SCALE * np.log1p(counts * (LONGEST_GRAM / max(grams, 1) / FLOOR))


@kernel
def _grams(characters: Characters, codes: Array, edges: Array) -> tuple[Array, Array]:
    """The n-grams at the start of each piece, and the offsets between pieces. Digits and signs count as spaces."""
    room = 0
    for piece in range(len(edges) - 1):
        room += min(edges[piece + 1] - edges[piece], READ_CHARACTERS) + 1
    grams, offsets = np.empty(room * (LONGEST_GRAM + IDEOGRAPH_WEIGHT), np.int32), np.zeros(len(edges), np.int64)
    hashes, size = np.empty(LONGEST_GRAM, np.uint64), 0  # of the n-grams that end here, by length
    for piece in range(len(edges) - 1):
        hashes[:], last, end = BLANK * MIXER, BLANK, min(edges[piece + 1], edges[piece] + READ_CHARACTERS)
        for position in range(edges[piece], end + 1):
            code, letter = tabled(characters, codes[position]) if position < end else ord(" "), BLANK
            if characters.kind[code] >= MARK and not characters.digit[code]:
                letter = np.uint64(0)
                for part in range(characters.folded_offsets[code], characters.folded_offsets[code + 1]):
                    letter = letter * MIXER + np.uint64(characters.folded[part])
            if not letter or letter == last == BLANK:
                continue
            for length in range(LONGEST_GRAM - 1, -1, -1):
                hashes[length] = ((hashes[length - 1] if length else np.uint64(0)) ^ letter) * MIXER
                grams[size] = hashes[length] >> np.uint64(64 - BITS)
                size += length > 0 or letter != BLANK
            for _ in range(IDEOGRAPH_WEIGHT if code >= FIRST_CJK and letter != BLANK else 0):
                grams[size], size = grams[size - 1], size + 1
            last = letter
        offsets[piece + 1] = size
    return grams[:size], offsets


@kernel
def _totals(scores: Array, grams: Array, offsets: Array) -> Array:
    totals = np.zeros((len(offsets) - 1, scores.shape[1]), np.int32)
    for piece in range(len(totals)):
        for gram in grams[offsets[piece] : offsets[piece + 1]]:
            for column in range(scores.shape[1]):
                totals[piece, column] += scores[gram, column]
    return totals

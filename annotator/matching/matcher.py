"""The matcher of one build."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, NamedTuple

import numpy as np

from xlexica.annotator.learned.network import Network, forward, shares
from xlexica.annotator.matching import correspondences
from xlexica.annotator.matching.alignment import Letters
from xlexica.annotator.matching.evidence import FEATURES, Home, weigh
from xlexica.annotator.matching.retrieval import QUERY, Effort, Tongue
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.blocked import bans
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.index.names import OF_A_PART
from xlexica.lexica_store.text.sounds import SOUNDS
from xlexica.lexica_store.text.tokens import CHARACTERS, joined
from xlexica.runtime.arrays import Array, load_columns
from xlexica.runtime.bounds import Given, numbers
from xlexica.runtime.errors import LexicaError

STEM = "matcher"  # in a build's models
# For the names that a text is searched for, for those that a caller gives, and for one that a person waits for.
QUICK = Effort(postings=80, names=5, entities=3, misspelt=False)
THOROUGH = Effort(postings=1500, names=40, entities=12, misspelt=True)
EXHAUSTIVE = Effort(postings=3000, names=96, entities=48, misspelt=True)
AT_ONCE = 256  # names
LEAST_PROBABILITY = 0.005
SHORTFALL = FEATURES.index("shortfall")
ROUNDING = 1e-3
FEATURE_NAMES = np.frombuffer(" ".join(FEATURES).encode(), np.uint8)


class Model(NamedTuple):
    network: Annotated[Network, Given(features=len(FEATURES))]
    features: Annotated[Array, numbers("u1", per=".bytes")]  # the FEATURE_NAMES that it was trained on


class Offers(NamedTuple):
    """The candidates of some names, in the order of those."""

    name: Array
    entity: Array
    logit: Array  # the log odds against the name's meaning no entity of the build
    rows: Array  # the features
    candidates: Array

    @property
    def probabilities(self) -> Array:
        return shares(self.logit, self.name)

    def where(self, kept: Array) -> "Offers":
        return Offers(*(column[kept] for column in self))


class Match(NamedTuple):
    entity: int
    probability: float
    is_exact: bool  # the name is one of its own, but for accents, script, letter case and the order of the words


class Language(NamedTuple):
    tongue: Tongue
    letters: Letters
    home: Home


class Evidence:
    """Finds candidates and their features. Safe to share between threads."""

    def __init__(self, index: Index) -> None:
        self.index, self.names, self.types = index, index.names, index.types.coarse
        self.language = cache(self._language)

    def weigh(self, language: Language, effort: Effort, text: Array, queries: Array) -> tuple[Array, Array]:
        candidates, rows = weigh(CHARACTERS, SOUNDS, self.names, self.types, *language, effort, text, queries)
        return candidates, rows.view(np.float32).reshape(-1, len(FEATURES))

    def _language(self, lang: str) -> Language:
        numbers = {code: number for number, code in enumerate(self.index.manifest.output_languages)}
        affinity, letters = correspondences.learn(self.names, numbers.get(lang, -1), len(numbers))
        lexicon, nothing = self.index.lexicons.get(lang), self.names.rank[:0]
        home = (lexicon.article_of, lexicon.articles.inlink_count) if lexicon else (nothing, nothing)
        return Language(Tongue(numbers.get(lang, -1), numbers.get("en", -1), affinity), letters, Home(*home, False))


class Matcher(Evidence):
    def __init__(self, build: Build) -> None:
        super().__init__(build.index)
        self.network, features = load_columns(Model, build.models / STEM)
        if not np.array_equal(features, FEATURE_NAMES):
            raise LexicaError(
                f"the matcher in {build.root} was trained on other features than this version of xlexica computes; "
                f"run `xlexica upgrade {build.root}`"
            )

    def offers(self, text: Array, starts: Array, ends: Array, lang: str, effort: Effort) -> Offers:
        """For spans of a text's code points. `lang` need not be loaded, nor even known."""
        candidates, rows = self.weigh(self.language(lang), effort, text, queries_at(starts, ends))
        logits = forward(self.network, rows).logits.astype(np.float64)
        return Offers(candidates["query"].astype(np.int64), candidates["entity"].copy(), logits, rows, candidates)

    def offers_for(self, names: Sequence[str], lang: str, effort: Effort) -> Offers:
        """For names that stand alone. What is blocked is left out, and a part is at best as likely as not its whole."""
        text, offsets = joined(list(names))
        offers = self.offers(text, offsets[:-1], offsets[1:], lang, effort)
        offers.logit[(offers.candidates["own_kind"] & OF_A_PART > 0) & (offers.logit > 0)] = 0
        if not any(self.index.blocked.values()):
            return offers
        banned = bans(self.index, lang, list(names))
        pairs = zip(offers.name.tolist(), offers.entity.tolist(), strict=True)
        return offers.where(np.array([not banned[name].forbids(entity) for name, entity in pairs], bool))

    def match(self, names: Sequence[str], lang: str, limit: int = 10, effort: Effort = THOROUGH) -> list[list[Match]]:
        """The likeliest entities of each name, best first."""
        matches: list[list[Match]] = []
        for start in range(0, len(names), AT_ONCE):
            some = names[start : start + AT_ONCE]
            matches += (own[:limit] for own in ranked(self.offers_for(some, lang, effort), len(some)))
        return matches


def ranked(offers: Offers, names: int, least: float = LEAST_PROBABILITY) -> list[list[Match]]:
    probabilities, matches = offers.probabilities, [list[Match]() for _ in range(names)]
    exact = (abs(offers.rows[:, SHORTFALL]) < ROUNDING) & (offers.candidates["own_kind"] & OF_A_PART == 0)
    for row in np.argsort(-probabilities, kind="stable")[: np.count_nonzero(probabilities >= least)].tolist():
        matches[offers.name[row]].append(Match(offers.entity.item(row), probabilities.item(row), exact.item(row)))
    return matches


def queries_at(starts: Array, ends: Array) -> Array:
    queries = np.zeros(len(starts), QUERY)
    queries["start"], queries["end"] = starts, ends
    return queries

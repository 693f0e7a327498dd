"""Links text in one language of a build to its entities, by any of the three methods."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from xlexica.annotator.learned import linking
from xlexica.annotator.learned.analysis import WikiTables
from xlexica.annotator.learned.features import FEATURES
from xlexica.annotator.learned.linking import Networks
from xlexica.annotator.mentions import Linking, Mention, Spans
from xlexica.annotator.model import NOTHING_HELD, Held
from xlexica.annotator.request import METHODS
from xlexica.annotator.text import punctuation
from xlexica.annotator.xlisa import method as xlisa
from xlexica.annotator.xlisa.local import IndexSource
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.blocked import bans
from xlexica.lexica_store.index.index import Index
from xlexica.runtime.arrays import load_columns
from xlexica.runtime.errors import LexicaError, damaged


class Tuning(msgspec.Struct):
    """What training chose for a language, and on how much. With no links, the networks are the hand-set ones."""

    threshold: float
    xlisa: XlisaSettings
    articles: int
    links: int
    features: dict[str, list[str]] = {}  # what each network reads

    @classmethod
    def read(cls, path: Path) -> "Tuning":
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise damaged(path, error) from error


class Model(NamedTuple):
    wiki: WikiTables
    networks: Networks
    tuning: Tuning


def _open_model(build: Build, lang: str) -> Model:
    tuning = Tuning.read(build.models / lang / "tuning.json")
    if tuning.features != FEATURES:
        raise LexicaError(
            f"the models in {build.root} were trained on other features than this version of xlexica computes; "
            f"run `xlexica upgrade {build.root}`"
        )
    return Model(WikiTables.open(build, lang), load_columns(Networks, build.models / lang / "networks"), tuning)


class Linker:
    """Safe to share between threads. `settings` replace the tuned ones of `prior` and `xlisa`."""

    def __init__(self, build: Build, settings: XlisaSettings | None = None) -> None:
        self.build, self._settings = build, settings
        # All is mapped now, so that the generation can be pruned while it is in use.
        self.models = {lang: _open_model(build, lang) for lang in build.languages}

    def settings(self, lang: str) -> XlisaSettings:
        return self._settings or self.models[self.build.language(lang)].tuning.xlisa

    def threshold(self, lang: str, method: str = "learned") -> float:
        """The confidence that a mention needs when the caller names none."""
        if method == "learned":
            return self.models[self.build.language(lang)].tuning.threshold
        return self.settings(lang).threshold(method)

    def link(
        self,
        text: str,
        lang: str,
        method: str = "learned",
        spans: Spans | None = None,
        min_confidence: float | None = None,
        explain: bool = False,
        held: Held = NOTHING_HELD,
    ) -> Linking:
        """Mentions in order, never overlapping. `spans` must be so too, and each gets exactly one mention."""
        if method not in METHODS:
            raise LexicaError(f"method {method!r} is unknown; choose one of {', '.join(METHODS)}")
        lang = self.build.language(lang)
        wiki, networks, tuning = self.models[lang]
        source = IndexSource(self.build.index, lang, wiki.tables, held)
        if method == "learned":
            mentions = linking.link(wiki, networks, tuning.threshold, text, spans, min_confidence, explain, held)
            for mention in mentions:
                mention.article = None if mention.article is None else wiki.entity.item(mention.article)
                for candidate in mention.candidates:
                    candidate.article = wiki.entity.item(candidate.article)
            if spans is None:
                punctuation.trim(source, text, mentions)
            rivals = [[candidate.article for candidate in mention.candidates] for mention in mentions]
            found = Linking(mentions, xlisa.edges(source, rivals) if explain else ())
        else:
            found = xlisa.link(source, text, method, spans, min_confidence, explain, self.settings(lang))
        return Linking(_unblocked(self.build.index, lang, text, found.mentions, spans is not None), found.edges)


def _unblocked(index: Index, lang: str, text: str, mentions: list[Mention], given: bool) -> list[Mention]:
    """Whatever led a method to a blocked entity, the link is not made. A given span stays, without it."""
    if not any(index.blocked.values()):
        return mentions
    kept = []
    for mention, ban in zip(mentions, bans(index, lang, [text[m.start : m.end] for m in mentions]), strict=True):
        mention.candidates = [candidate for candidate in mention.candidates if not ban.forbids(candidate.article)]
        if mention.article is None or not ban.forbids(mention.article):
            kept.append(mention)
        elif given:
            kept.append(Mention(mention.start, mention.end, None, 0.0, mention.candidates))
    return kept

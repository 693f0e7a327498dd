"""Links text in one language of a build to its entities, by any of the three methods."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from xlexica.annotator.learned import linking
from xlexica.annotator.learned.analysis import WikiTables
from xlexica.annotator.learned.linking import FEATURES, Networks
from xlexica.annotator.matching.matcher import Matcher
from xlexica.annotator.mentions import Linking, Mention, Spans
from xlexica.annotator.model import NOTHING_HELD, Held
from xlexica.annotator.request import METHODS
from xlexica.annotator.text import punctuation
from xlexica.annotator.text.tags import plain_text
from xlexica.annotator.xlisa import method as xlisa
from xlexica.annotator.xlisa.local import IndexSource
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.blocked import bans
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.runtime.arrays import load_columns
from xlexica.runtime.errors import LexicaError, damaged


class Tuning(msgspec.Struct):
    """What training chose for a language, and on how much. With no links, the networks are the hand-set ones."""

    least_salience: float  # from which an editor is taken to link a phrase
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
        self.matcher = Matcher(build)
        self.models = {lang: _open_model(build, lang) for lang in build.languages}

    def settings(self, lang: str) -> XlisaSettings:
        return self._settings or self.models[self.build.language(lang)].tuning.xlisa

    def threshold(self, lang: str, method: str = "learned") -> float:
        """The confidence that a mention needs when the caller names none."""
        if method == "learned":
            return linking.LEAST_CONFIDENCE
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
        mentions: str = "all",
    ) -> Linking:
        """Mentions in order, never overlapping. `spans` must be so too, and each gets exactly one mention."""
        if method not in METHODS:
            raise LexicaError(f"method {method!r} is unknown; choose one of {', '.join(METHODS)}")
        lang = self.build.language(lang)
        model = self.models[lang]
        source = IndexSource(self.build.index, lang, model.wiki.tables, held)
        if method == "learned":
            linked = _link_learned(model, text, spans, mentions, min_confidence, explain, held)
            if spans is None:
                punctuation.trim(source, text, [mention for mention in linked if mention.article is not None])
            rivals = ([candidate.article for candidate in mention.candidates] for mention in linked)
            found = Linking(linked, xlisa.edges(source, list(rivals)) if explain else ())
        else:
            found = xlisa.link(source, text, method, spans, min_confidence, explain, self.settings(lang))
        stays = spans is not None or (mentions == "names" and method == "learned")
        return Linking(_unblocked(self.build.index, lang, text, found.mentions, stays), found.edges)


def _link_learned(
    model: Model, text: str, spans: Spans | None, mentions: str, min_confidence: float | None, explain: bool, held: Held
) -> list[Mention]:
    wiki, networks, tuning = model
    plain = plain_text(text, partial(_popularity, wiki), blank_addresses=spans is None)
    own = [plain.forth(*span) for span in spans] if spans and plain.added else spans
    found = linking.link(
        wiki, networks, tuning.least_salience, plain.text, own, mentions, min_confidence, explain, held
    )
    for mention in found if plain.added else ():
        mention.start, mention.end = plain.back(mention.start), plain.back(mention.end)
    return [mention for mention in found if mention.start < mention.end]


def _popularity(wiki: WikiTables, phrases: list[str]) -> list[int]:
    return [wiki.counts.key_link_docs.item(key) if key >= 0 else -1 for key in find_keys(wiki.keys, phrases).tolist()]


def _unblocked(index: Index, lang: str, text: str, mentions: list[Mention], stays: bool) -> list[Mention]:
    """Whatever led a method to a blocked entity, the link is not made. A span or a name `stays`, without it."""
    if not any(index.blocked.values()):
        return mentions
    kept = []
    for mention, ban in zip(mentions, bans(index, lang, [text[m.start : m.end] for m in mentions]), strict=True):
        mention.candidates = [candidate for candidate in mention.candidates if not ban.forbids(candidate.article)]
        if mention.article is None or not ban.forbids(mention.article):
            kept.append(mention)
        elif stays:
            kept.append(Mention(mention.start, mention.end, None, 0.0, mention.candidates))
    return kept

"""Links text in one language to the entities of a build, by any of the three methods."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from xlexica.annotator.learned import linking
from xlexica.annotator.learned.analysis import WikiTables
from xlexica.annotator.learned.foreign import Abroad
from xlexica.annotator.learned.linking import FEATURES, Networks
from xlexica.annotator.matching import unloaded
from xlexica.annotator.matching.matcher import Matcher
from xlexica.annotator.mentions import Linking, Mention, Spans, select
from xlexica.annotator.model import NOTHING_HELD, Held
from xlexica.annotator.request import METHODS
from xlexica.annotator.text import punctuation
from xlexica.annotator.text.edits import Editor, link_edited
from xlexica.annotator.text.spelling import Orthography, Speller, Vocabulary
from xlexica.annotator.text.tags import read_tags, without_unknown_tags
from xlexica.annotator.text.typography import tidy
from xlexica.annotator.text.word_borders import whole_words
from xlexica.annotator.xlisa import method as xlisa
from xlexica.annotator.xlisa.local import IndexSource
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.blocked import bans
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.text.spotting import entries, find_keys
from xlexica.lexica_store.text.tokens import CHARACTERS, joined
from xlexica.runtime import hashing
from xlexica.runtime.arrays import load_columns
from xlexica.runtime.errors import LexicaError, damaged

TUNING = "tuning.json"


class Tuning(msgspec.Struct):
    """What training chose for a language, and on how much. With no links, the networks are the hand-set ones."""

    least_salience: float  # from which an editor is taken to link a phrase
    xlisa: XlisaSettings
    articles: int
    links: int
    features: dict[str, list[str]] = {}  # what each network reads

    @classmethod
    def read(cls, folder: Path) -> "Tuning":
        path = folder / TUNING
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise damaged(path, error) from error

    def write(self, folder: Path) -> None:
        (folder / TUNING).write_bytes(msgspec.json.encode(self))


class Model(NamedTuple):
    wiki: WikiTables
    networks: Networks
    tuning: Tuning
    speller: Speller | None  # if the language has rules of spelling


def _open_model(build: Build, lang: str) -> Model:
    tuning = Tuning.read(build.models / lang)
    if tuning.features != FEATURES:
        raise LexicaError(
            f"the models in {build.root} were trained on other features than this version of xlexica computes; "
            f"run `xlexica upgrade {build.root}`"
        )
    vocabulary = load_columns(Vocabulary, build.models / lang / "spelling")
    speller = (
        Speller(Orthography(lang, build.index[lang].articles.title), vocabulary) if len(vocabulary.words) else None
    )
    return Model(
        WikiTables.open(build, lang), load_columns(Networks, build.models / lang / "networks"), tuning, speller
    )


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
        if method == "learned" or lang not in self.models:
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
        lang = lang if lang in self.models else self.build.index.text_language(lang)
        model, editors = self.models.get(lang), list[Editor]()
        editors.append(partial(tidy, is_known=partial(_starts_a_name, model)))
        if method == "learned":
            editors.append(partial(read_tags, partial(_popularity, model), spans is None))
        if model and model.speller:
            editors.append(model.speller)

        def link(text: str, spans: Spans | None) -> Linking:
            if method == "learned":
                found = self._link_learned(text, lang, spans, mentions, min_confidence, explain, held)
            elif model:
                source = IndexSource(self.build.index, lang, model.wiki.tables, held)
                found = xlisa.link(source, text, method, spans, min_confidence, explain, self.settings(lang))
            else:
                found = Linking(select([], spans or (), 0))
            stays = spans is not None or (mentions == "names" and method == "learned")
            kept = found.mentions if spans is not None or text.isascii() else whole_words(text, found.mentions)
            return Linking(_unblocked(self.build.index, lang, text, kept, stays), found.edges)

        found = link_edited(editors, link, text, spans)
        if spans is None and mentions == "names":
            found.mentions = without_unknown_tags(text, found.mentions)
        return found

    def _link_learned(
        self, text: str, lang: str, spans: Spans | None, mentions: str, min_confidence: float | None, explain: bool,
        held: Held,
    ) -> Linking:  # fmt: skip
        if min_confidence is None:
            min_confidence = linking.LEAST_CONFIDENCE if spans is None else linking.LEAST_GIVEN_CONFIDENCE
        # Only the link graph is read of another language's source, and all share that.
        wiki, networks, tuning, _ = self.models.get(lang) or self.models[self.build.languages[0]]
        source = IndexSource(
            self.build.index, lang if lang in self.models else self.build.languages[0], wiki.tables, held
        )
        if lang in self.models:
            # With one wiki, the matcher knows no entity that the ranker does not. It cannot leave an article out.
            has_more = (len(self.models) > 1 or spans is not None) and held.article < 0
            abroad = Abroad(self.matcher, lang, wiki.entity) if has_more else None
            options = mentions, min_confidence, explain, held, abroad
            linked = linking.link(wiki, networks, tuning.least_salience, text, spans, *options)
            if spans is None:
                punctuation.trim(source, text, [mention for mention in linked if mention.article is not None])
        else:
            linked = unloaded.link(self.matcher, lang, text, spans, mentions, min_confidence, explain)
        rivals = ([candidate.article for candidate in mention.candidates] for mention in linked)
        return Linking(linked, xlisa.edges(source, list(rivals)) if explain else ())


def _popularity(model: Model | None, phrases: list[str]) -> list[int]:
    if not model:
        return [-1] * len(phrases)
    keys, link_docs = find_keys(model.wiki.keys, phrases).tolist(), model.wiki.counts.key_link_docs
    return [link_docs.item(key) if key >= 0 else -1 for key in keys]


def _starts_a_name(model: Model | None, phrase: str) -> bool:
    if not model:
        return False
    hashes, _ = entries(CHARACTERS, *joined([phrase]), np.zeros(1, np.int32))
    return bool((hashing.find(model.wiki.keys, hashes[-1:]) >= 0).any())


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

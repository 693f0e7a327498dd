"""What the JSON in a pack may say. Its strings end up in paths, SQL, RDF, headers and pages, so each has a rule."""

import datetime
import math
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from pyoxigraph import Literal, NamedNode

from xlexica.annotator.linker import TUNING, Tuning
from xlexica.crosslinker.review.decisions import Decision
from xlexica.lexica_builder.inputs.sources import LANGUAGE_CODE
from xlexica.lexica_builder.recipe import KINDS
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.index.blocked import EVERY_ARTICLE, Blocked
from xlexica.lexica_store.index.predicted import PredictedLink
from xlexica.lexica_store.text.titles import typed
from xlexica.runtime.checking import OutOfBounds

Record = TypeVar("Record")
Rule = Callable[[Any], object]
# By the path of fields, without the keys and places of dicts and lists. "PATH:" is for a dict's keys.
Rules = Mapping[str, Rule]

LARGEST_COUNT = 1 << 48
WIKI_COUNTS = {"articles", "pages", "redirects", "disambiguations", "categories", "links", "language_links", "forms"}
WIKI_COUNTS |= {"senses", "longest_key", "skipped_other_namespaces", "skipped_older_copies", "skipped_redirects"}
WIKI_COUNTS |= {"skipped_links"}


def _matching(pattern: str) -> Rule:
    return re.compile(pattern).fullmatch


def _is_time(text: str) -> object:
    return re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|\+00:00)", text) and datetime.datetime.fromisoformat(text)


def _is_date(text: str) -> object:
    return re.fullmatch(r"\d{4}-\d\d-\d\d", text) and datetime.date.fromisoformat(text)


def _is_share(number: float) -> bool:
    return 0 <= number <= 1


WORDS, WORD = _matching(r"[^\x00-\x1f\x7f-\x9f]{0,2000}"), _matching(r"[\w.+-]{1,100}")
LANGUAGE, SHA256 = LANGUAGE_CODE.fullmatch, _matching("[0-9a-f]{64}")
ADDRESS = _matching(r'https?://[^\x00-\x20\x7f-\x9f<>"{}|\\^`]{1,2000}')
FILE_NAME = _matching(r"(?!\.\.?$)[^/\x00-\x1f\x7f-\x9f]{1,255}")

MANIFEST: Rules = {
    "id": _matching("[0-9a-f]{16}(-[0-9a-f]{8})?"),
    "code": _matching("[0-9a-f]{0,16}"),
    "created": _is_time,
    "wikis:": LANGUAGE,
    "wikis.lang": LANGUAGE,
    "wikis.name": WORDS,
    "wikis.page_url": ADDRESS,
    "wikis.dump_date": _is_date,
    "wikis.category_namespace": WORDS,
    "wikis.counts:": WORD,
    "wikis.namespaces": WORDS,
    "wikis.skipped_namespaces:": WORDS,
    "output_languages": LANGUAGE,
    "names:": LANGUAGE,
    "knowledge_bases": WORD,
    "inputs.name": WORDS,
    "inputs.sha256": SHA256,
    "recipe:": KINDS.__contains__,
    "recipe.name": FILE_NAME,
    "recipe.sha256": SHA256,
    "base_iri": ADDRESS,
    "counts:": WORD,
}
LINK: Rules = {
    "left_lang": LANGUAGE,
    "left": WORDS,
    "right_lang": LANGUAGE,
    "right": WORDS,
    "confidence": _is_share,
    "method": WORD,
    "evidence": lambda sentence: True,  # it may quote an infobox, and is escaped wherever it is shown
    "published": _is_time,
    "version": WORD,
}
# Of each file in `annotator.stored.RECORDS`.
MODELS: dict[str, tuple[type, Rules]] = {
    TUNING: (
        Tuning,
        {"features:": WORD, "features": WORDS, "xlisa.alpha": _is_share, "xlisa.damping": lambda share: 0 <= share < 1},
    )
}


def read(name: str, content: bytes, kind: type[Record], rules: Rules) -> Record:
    try:
        record = msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise OutOfBounds(name, f"is malformed: {str(error)!r:.200}") from error
    _check(name, record, "", rules)
    return record


def _check(name: str, value: Any, path: str, rules: Rules) -> None:
    """A number without a rule is a count or a weight. A string without one is refused, so a new field needs its own."""
    if isinstance(value, msgspec.Struct):
        for field in value.__struct_fields__:
            _check(name, getattr(value, field), f"{path}.{field}".lstrip("."), rules)
    elif isinstance(value, dict):
        _check(name, list(value), f"{path}:", rules)
        _check(name, list(value.values()), path, rules)
    elif isinstance(value, list | tuple):
        for item in value:
            _check(name, item, path, rules)
    elif value is not None and not _obeys(value, rules.get(path)):
        raise OutOfBounds(name, f"has {value!r:.80} in {path.rstrip(':') or 'its content'}, where it cannot stand")


def _obeys(value: Any, rule: Rule | None) -> bool:
    if rule is None:
        return (
            math.isfinite(value) if isinstance(value, float) else isinstance(value, int) and 0 <= value < LARGEST_COUNT
        )
    try:
        return bool(rule(value))
    except ValueError:
        return False


def manifest(content: bytes) -> Manifest:
    found = read("manifest.json", content, Manifest, MANIFEST)
    faults = {
        "names no wiki": not found.wikis,
        "lacks a count": "entities" not in found.counts
        or any(WIKI_COUNTS - wiki.counts.keys() for wiki in found.wikis.values()),
        "disagrees on its languages": any(lang != wiki.lang for lang, wiki in found.wikis.items())
        or found.wikis.keys() - found.output_languages
        or len(set(found.output_languages)) < len(found.output_languages),
    }
    if fault := next((fault for fault, holds in faults.items() if holds), None):
        raise OutOfBounds("manifest.json", fault)
    try:
        for wiki in found.wikis.values():
            NamedNode(wiki.page_url), NamedNode(found.base_iri), Literal("", language=wiki.tag)
    except ValueError as error:
        raise OutOfBounds("manifest.json", f"has an address or a language that RDF cannot hold: {error}") from error
    return found


def links(name: str, content: bytes) -> list[PredictedLink]:
    return [read(name, line, PredictedLink, LINK) for line in content.splitlines()]


def decisions(content: bytes) -> list[Decision]:
    return read("decisions.json", content, list[Decision], {"": lambda cell: isinstance(cell, bool) or _is_cell(cell)})


def _is_cell(text: str) -> object:
    return WORDS(text) and typed(text)


def blocked(content: bytes, manifest: Manifest) -> Blocked:
    name, rules = "index/blocked.json", {":": WORDS, "": lambda article: article >= EVERY_ARTICLE}
    found: Blocked = read(name, content, Blocked, rules)
    if found.keys() != manifest.wikis.keys() or any(
        article >= manifest.wikis[lang].counts["articles"]
        for lang, keys in found.items()
        for articles in keys.values()
        for article in articles
    ):
        raise OutOfBounds(name, "does not agree with the manifest")
    return found

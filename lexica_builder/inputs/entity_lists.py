"""The user's own entities: a table with a row for each entity and language, or a SKOS thesaurus."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pyoxigraph import Literal, NamedNode

from xlexica.lexica_builder.inputs import instance_types
from xlexica.lexica_builder.inputs.editions import edition_code, is_edition
from xlexica.lexica_store.index import types
from xlexica.lexica_store.index.index import IRI
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.lexica_store.text.titles import LONGEST_TITLE, tidy, typed
from xlexica.runtime import rdf_files, sheets
from xlexica.runtime.errors import LexicaError

NEEDED = ("id", "label", "lang")
SYNONYMS = {"iri": "id", "uri": "id", "language": "lang", "alias": "aliases", "types": "type", "sameas": "same_as"}
UNTAGGED = ""  # the language of a SKOS label that names none
SKOS, SKOS_XL = expand("skos:"), "http://www.w3.org/2008/05/skos-xl#"
LABELS, NOTES = ("prefLabel", "altLabel", "hiddenLabel"), ("definition", "scopeNote")
NO_CONCEPTS = {NamedNode(SKOS + name) for name in ("ConceptScheme", "Collection", "OrderedCollection")}
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


@dataclass
class Entry:
    """What an entity is called in one language."""

    names: list[str] = field(default_factory=list)  # the label comes first
    description: str = ""


@dataclass
class Entity:
    iri: str
    where: str  # for messages
    entries: dict[str, Entry] = field(default_factory=dict)
    types: list[str] = field(default_factory=list)
    same_as: list[str] = field(default_factory=list)

    def add(self, where: str, lang: str, names: Iterable[str], description: str = "") -> None:
        entry = self.entries.setdefault(lang, Entry())
        for name in (" ".join(name.split()) for name in names):
            if len(name) > LONGEST_TITLE or _UNWRITABLE.search(name) or not tidy(name):
                raise LexicaError(f"{where}: {name!r:.60} is no name; one has up to {LONGEST_TITLE} visible characters")
            entry.names += [name] * (name not in entry.names)
        entry.description = entry.description or _UNWRITABLE.sub(" ", description).strip()


def read(paths: Sequence[Path], base_iri: str) -> list[Entity]:
    """Sorted by IRI. What several files say of one entity is put together."""
    entities: dict[str, Entity] = {}
    for path in paths:
        is_table = not rdf_files.syntax_of(path) or path.suffix.lower() == ".txt"
        if not (_read_table(path, base_iri, entities) if is_table else _read_thesaurus(path, entities)):
            raise LexicaError(f"{path} holds no {'row below its header' if is_table else 'concept with a SKOS label'}")
    return [entities[iri] for iri in sorted(entities)]


def languages(entities: Sequence[Entity], stated: str | None, loaded: Sequence[str]) -> set[str]:
    """Labels without one are first put into each language that their concept has, or else the loaded or stated ones."""
    default = loaded or [*filter(None, [_edition(stated or "")])]
    for entity in entities:
        if entry := entity.entries.pop(UNTAGGED, None):
            if not (own := list(entity.entries) or default):
                raise LexicaError(f"{entity.where}: its labels name no language; tag them, or give --lang")
            for lang in own:
                entity.add(entity.where, lang, entry.names, entry.description)
    return {lang for entity in entities for lang in entity.entries}


def _read_table(path: Path, base_iri: str, entities: dict[str, Entity]) -> int:
    labels: dict[tuple[str, str], tuple[str, str]] = {}
    for where, cells in sheets.rows(path, NEEDED, SYNONYMS):
        if missing := [name for name in NEEDED if not cells.get(name)]:
            raise LexicaError(f"{where} has no {missing[0]}")
        if not (lang := _edition(cells["lang"])):
            raise LexicaError(f"{where}: {cells['lang']!r:.60} is not a language code, such as en")
        iri = _address(where, cells["id"]) or iris.own(cells["id"], base_iri)
        label, first = labels.setdefault((iri, iris.language_code(cells["lang"])), (cells["label"], where))
        if label != cells["label"]:
            line = first.rpartition(", ")[2]
            raise LexicaError(
                f"{where}: {cells['id']!r:.60} has the label {label!r} in {lang} already ({line}); "
                "put its other names under aliases, or give another entity another id"
            )
        entity = entities.setdefault(iri, Entity(iri, where))
        entity.add(where, lang, [label, *_parts(cells.get("aliases"))], cells.get("description", ""))
        entity.types += [_class_name(where, name) for name in _parts(cells.get("type"))]
        entity.same_as += [_counterpart(where, name, lang) for name in _parts(cells.get("same_as"))]
    return len(labels)


def _parts(cell: str | None) -> list[str]:
    return [part.strip() for part in (cell or "").split("|") if part.strip()]


def _edition(tag: str) -> str | None:
    """The longest start of the tag that names one: `pt` for pt-BR."""
    parts = iris.language_code(tag).split("-")
    codes = (edition_code("-".join(parts[:length])) for length in range(len(parts), 0, -1))
    return next(filter(is_edition, codes), None)


def _address(where: str, written: str) -> str | None:
    """None for what is not meant as an IRI. `SKU:12` is not, since only some schemes may stand in a link."""
    iri = written.removeprefix("<").removesuffix(">")
    if not re.match(IRI, iri) and "://" not in iri:
        return None
    if not _is_iri(iri):
        raise LexicaError(f"{where}: {written!r:.100} is not an IRI that a link may have, such as https://… or urn:…")
    return iri


def _is_iri(iri: str) -> bool:
    try:
        return bool(re.fullmatch(IRI, NamedNode(iri).value))
    except ValueError:
        return False


def _counterpart(where: str, written: str, lang: str) -> str:
    """An IRI, a Wikidata item, or a title in the row's language."""
    if re.fullmatch(r"Q\d+", written):
        return iris.WIKIDATA + written
    if iris.article_named(written):  # browsers show such addresses with spaces and quotes
        return _as_thing(written)
    return _as_thing(_address(where, written) or iris.dbpedia(lang, typed(written)))


def _as_thing(iri: str) -> str:
    """The IRI of what a page of Wikipedia or Wikidata is about."""
    if named := iris.article_named(iri):
        return iris.dbpedia(named[0], typed(named[1]))
    return re.sub(r"^https?://(?:www\.)?wikidata\.org/(?:wiki|entity)/(?=Q\d+$)", iris.WIKIDATA, iri)


def _class_name(where: str, written: str) -> str:
    """`musical artist` is MusicalArtist."""
    words = types.local_name(written).split()
    name = "".join(word[0].upper() + (word[1:].lower() if word.isupper() else word[1:]) for word in words)
    if not re.fullmatch(types.CLASS, name):
        raise LexicaError(f"{where}: the type {written!r:.60} is not a name in the letters A to Z, such as Person")
    return "Organisation" if name == "Organization" else name


def _read_thesaurus(path: Path, entities: dict[str, Entity]) -> int:
    facts: dict[Any, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for subject, predicate, value, _ in rdf_files.statements(path):
        if predicate.value in rdf_files.SAME:
            facts[subject]["same"].append(value)
            facts[value]["same"].append(subject)
        elif predicate.value.startswith((SKOS, SKOS_XL)) or predicate.value.endswith(("#type", "owl#deprecated")):
            facts[subject][predicate.value.rpartition("#")[2]].append(value)

    def texts(own: dict[str, list[Any]], names: Sequence[str]) -> Iterator[tuple[str, str]]:
        """With their language. One that no edition has is passed over."""
        for value in (value for name in names for value in own.get(name, ())):
            for text in [value] if isinstance(value, Literal) else facts.get(value, {}).get("literalForm", ()):
                if isinstance(text, Literal) and text.value.strip():
                    lang = _edition(text.language) if text.language else UNTAGGED
                    yield from [] if lang is None else [(lang, text.value)]

    count = 0
    for subject, own in facts.items():
        is_retired = any(getattr(value, "value", "") in ("true", "1") for value in own["deprecated"])
        if not (labels := list(texts(own, LABELS))) or is_retired or NO_CONCEPTS.intersection(own["type"]):
            continue
        if not (isinstance(subject, NamedNode) and _is_iri(subject.value)):
            raise LexicaError(
                f"{path}: the concept {labels[0][1]!r:.60} needs a whole IRI, such as https://… or urn:…; "
                "give relative ones a base"
            )
        count, where = count + 1, f"{path}, {subject}"
        entity = entities.setdefault(subject.value, Entity(subject.value, where))
        for lang, name in labels:
            entity.add(where, lang, [name])
        for lang, note in texts(own, NOTES):
            for entry_lang in {lang} & entity.entries.keys() if lang else list(entity.entries):
                entity.add(where, entry_lang, [], note)
        classes, others = (
            [node.value for node in own[name] if isinstance(node, NamedNode)] for name in ("type", "same")
        )
        entity.types += filter(None, map(instance_types.class_name, classes))
        entity.same_as += filter(_is_iri, map(_as_thing, others))
    return count

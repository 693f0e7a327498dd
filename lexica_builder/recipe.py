"""What the user adds to the dumps. A generation keeps a copy of each file, so that the next build can use it again."""

import re
import shutil
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from xlexica.lexica_builder.inputs import entity_lists, instance_types, link_sets, word_lists
from xlexica.lexica_builder.inputs.editions import is_edition
from xlexica.lexica_builder.inputs.sources import Input
from xlexica.lexica_builder.inputs.word_lists import Entry
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import File, Manifest
from xlexica.lexica_store.index import blocked as block_list
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text.titles import typed
from xlexica.lexica_store.text.tokens import key
from xlexica.runtime.errors import LexicaError

KINDS = {"same_as": "link sets", "aliases": "aliases", "block": "block list", "types": "types", "entities": "entities"}
Files = Mapping[str, Sequence[Input]]


def kept_files(build: Build) -> Files:
    listed = build.manifest.recipe.items()
    return {kind: [Input(_place(build, kind, file), file) for file in files] for kind, files in listed}


def _place(build: Build, kind: str, file: File) -> Path:
    return build.recipe / kind / file.sha256[:16] / file.name


class Recipe:
    """Files that are `given` replace the `kept` ones of their kind. Making one reads and checks them all."""

    def __init__(self, given: Mapping[str, Sequence[Path]], kept: Files, base_iri: str) -> None:
        if not re.fullmatch(r"https?://[^\s<>\"{}|\\^`#?%/]+/([^\s<>\"{}|\\^`#?%]*/)?", base_iri):
            raise LexicaError(f"the base IRI {base_iri!r} must be an http(s) address that ends in a slash")
        self.base_iri, self._given, self._kept = base_iri, given, kept
        self.files = {kind: [*(map(Input.of, given[kind]) if kind in given else kept.get(kind, ()))] for kind in KINDS}
        if lost := [(kind, file.path) for kind in KINDS for file in self.files[kind] if not file.path.exists()]:
            kind, path = lost[0]
            raise LexicaError(f"the build's copy of its {KINDS[kind]} is missing ({path}); give {_flag(kind)} again")
        self._entries = {
            kind: [(file, word_lists.read(file.path, needs_title=kind == "aliases")) for file in self.files[kind]]
            for kind in ("aliases", "block")
        }
        self.aliases, self.blocked = ([e for _, read in files for e in read] for files in self._entries.values())
        self.entities = entity_lists.read([file.path for file in self.files["entities"]], base_iri)
        for file in self._new("types"):
            deque(instance_types.read(file.path), maxlen=0)
        new_links = (given.path for given in self._new("same_as"))
        self._knowledge_bases = {path: {kb for _, _, kb, _ in link_sets.links(path)} for path in new_links}

    @property
    def listed(self) -> dict[str, list[File]]:
        return {kind: [given.file for given in files] for kind, files in self.files.items() if files}

    def changes(self, previous: Manifest) -> Iterator[str]:
        """Sentences on what is kept of the previous build's recipe, and what is going."""
        for kind, kept in self._kept.items():
            staying = {given.file.sha256 for given in self.files[kind]}
            going = [given for given in kept if given.file.sha256 not in staying]
            if kept and kind not in self._given:
                yield f"Keeping the {KINDS[kind]} ({_names(kept)}); to drop it, pass --forget {_flag(kind)[2:]}."
            elif going:
                instead = f", for {_names(self.files[kind])}" if staying else ""
                yield f"Dropping the {KINDS[kind]} of the previous build ({_names(going)}){instead}."
        if previous.base_iri != self.base_iri:
            yield f"The base IRI changes from {previous.base_iri} to {self.base_iri}."
        elif self.base_iri != iris.BASE:
            yield f"Keeping the base IRI {self.base_iri}."

    def check_languages(self, loaded: Sequence[str]) -> None:
        for kind, files in self._entries.items():
            for entry in (entry for file, entries in files if file in self._new(kind) for entry in entries):
                if entry.lang and entry.lang not in loaded and not is_edition(entry.lang):
                    raise LexicaError(f"{entry.where}: {entry.lang!r} is not a language code, such as {min(loaded)}")

    def store(self, build: Build, spellers: Mapping[str, Callable[[str], str]] = {}) -> list[str]:
        """Copy the files into a draft that has its index. `spellers` give a title as each language's wiki spells it.

        In a new file, what names nothing is a typing error. In one that was used before, it has left the wiki or the
        build, and waits for its return: the result has sentences on that.
        """

        def articles(entry: Entry) -> dict[str, int | None]:
            langs = (lang for lang in build.languages if entry.lang in ("", lang))
            if not entry.title:
                return dict.fromkeys(langs, block_list.EVERY_ARTICLE)
            return {lang: build.index[lang].article(spellers.get(lang, typed)(entry.title)) for lang in langs}

        notes = []
        for kind, files in self._entries.items():
            for file, entries in files:
                idle = [(entry, found) for entry in entries if set((found := articles(entry)).values()) == {None}]
                if idle:
                    entry, langs = idle[0]
                    cause = f"there is no article {entry.title!r} in {', '.join(langs)}"
                    if file in self._new(kind):
                        raise LexicaError(f"{entry.where}: {cause}")
                    notes.append(f"Kept but did not apply {len(idle):,} of the rows of {file.file.name}: {cause}.")
        for path, named in self._knowledge_bases.items():
            if named.isdisjoint(build.manifest.knowledge_bases):
                raise LexicaError(f"no link in {path} names an entity of this build; leave it out")

        for file in self._new("types"):
            facts = instance_types.read(file.path)
            if not any(fact.is_subclass or build.index.entity(fact.subject) is not None for fact in facts):
                raise LexicaError(f"no type in {file.path} is of an entity of this build; leave it out")

        blocked: block_list.Blocked = {lang: {} for lang in build.languages}
        for entry in self.blocked:
            for lang, article in articles(entry).items():
                if article is not None:
                    blocked[lang].setdefault(key(entry.form), []).append(article)
        block_list.write(build.folder / "index", blocked)
        for kind, inputs in self.files.items():
            for given in inputs:
                (copy := _place(build, kind, given.file)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(given.path, copy)
        return notes

    def _new(self, kind: str) -> list[Input]:
        used = {given.file.sha256 for given in self._kept.get(kind, ())}
        return [given for given in self.files[kind] if given.file.sha256 not in used]


def _flag(kind: str) -> str:
    return "--" + kind.replace("_", "-")


def _names(files: Sequence[Input]) -> str:
    return ", ".join(given.file.name for given in files)

"""The arrays of a generation's index and models, as their fields declare them."""

from collections.abc import Iterator
from pathlib import Path

from xlexica.annotator import stored
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.index import types
from xlexica.lexica_store.index.index import Entities
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.runtime import arrays, checking
from xlexica.runtime.bounds import Bounds

Declared = dict[str, Bounds]  # by the file's path within the generation, without ".npy"


def entities() -> Declared:
    kinds = {"entities": Entities, types.STEM: types.TypeColumns}
    return {name: own for stem, kind in kinds.items() for name, own in checking.declared(kind, f"index/{stem}")}


def lexicon(lang: str) -> Declared:
    return dict(checking.declared(Lexicon, f"index/{lang}"))


def models(lang: str) -> Declared:
    kinds = stored.ARRAYS.items()
    return {name: own for stem, kind in kinds for name, own in checking.declared(kind, f"models/{lang}/{stem}")}


def check(folder: Path, declared: Declared, sizes: dict[str, int]) -> dict[str, int]:
    return checking.check({name: arrays.load(folder / f"{name}.npy") for name in declared}, declared, sizes)


def check_index(folder: Path, manifest: Manifest) -> Iterator[tuple[str, dict[str, int]]]:
    """Each language, with the sizes that its models and tables must agree with."""
    listed = {"output languages": len(manifest.output_languages), "knowledge bases": len(manifest.knowledge_bases)}
    shared = check(folder, entities(), listed)
    for lang in manifest.wikis:
        yield lang, check(folder, lexicon(lang), shared)

"""The arrays of a generation's index and models, as their fields declare them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from xlexica.annotator import stored
from xlexica.annotator.training.concept_space import build_space, vocabulary_of
from xlexica.annotator.training.names import build_titles, build_variants
from xlexica.lexica_builder.columns import save_pairs, slices, sorted_pairs
from xlexica.lexica_builder.stages.hash_tables import hash_keys
from xlexica.lexica_builder.stages.names import write_postings
from xlexica.lexica_builder.stages.senses import list_by_article
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.lexica_store.index import names, types
from xlexica.lexica_store.index.index import Entities
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.index.own import ArticleMarks, EntityMarks
from xlexica.lexica_store.text.sounds import BLANK, LONGEST_SOUND
from xlexica.runtime import arrays, checking
from xlexica.runtime.arrays import Array, Ragged, load_columns
from xlexica.runtime.bounds import Bounds
from xlexica.runtime.checking import OutOfBounds
from xlexica.runtime.pool import Pool

Declared = dict[str, Bounds]  # by the file's path within the generation, without ".npy"
Sizes = dict[str, int]

# These compress badly and follow from the others, so `derive` makes them again.
DERIVED = ("entities.inlinks.", ".keys.table.", ".forms.spelling.", ".articles.senses.", "entities.names.postings.")
DERIVED_MODELS = ("/tables.names.", "/tables.space.")


def entities(manifest: Manifest) -> Declared:
    """What all languages share."""
    kinds = {Entities: "entities", types.TypeColumns: types.STEM, names.Names: names.STEM}
    indexed = _in_index(kinds | ({EntityMarks: "entities"} if "entities" in manifest.recipe else {}))
    shared = stored.SHARED.items()
    return indexed | {name: own for stem, kind in shared for name, own in checking.declared(kind, f"models/{stem}")}


def lexicon(manifest: Manifest, lang: str) -> Declared:
    return _in_index({Lexicon: lang} | ({ArticleMarks: f"{lang}.articles"} if "entities" in manifest.recipe else {}))


def _in_index(stems: Mapping[Any, str]) -> Declared:
    return {name: own for kind, stem in stems.items() for name, own in checking.declared(kind, f"index/{stem}")}


def models(lang: str) -> Declared:
    kinds = stored.ARRAYS.items()
    return {name: own for stem, kind in kinds for name, own in checking.declared(kind, f"models/{lang}/{stem}")}


def declared(manifest: Manifest) -> Declared:
    every = entities(manifest)
    for lang in manifest.wikis:
        every |= lexicon(manifest, lang) | models(lang)
    return every


def shipped(manifest: Manifest) -> Declared:
    return _underived(declared(manifest))


def is_derived(name: str) -> bool:
    return any(part in f"{name}." for part in DERIVED + DERIVED_MODELS)


def _underived(declared: Declared) -> Declared:
    return {name: own for name, own in declared.items() if not is_derived(name)}


def check(folder: Path, manifest: Manifest) -> dict[str, Sizes]:
    """Hold the shipped arrays against their bounds and the manifest. Returns each language's sizes."""

    def checked(declared: Declared, known: Sizes) -> Sizes:
        own = _underived(declared)
        return checking.check({name: arrays.load(folder / f"{name}.npy") for name in own}, own, known)

    listed = {"output languages": len(manifest.output_languages), "knowledge bases": len(manifest.knowledge_bases)}
    shared, sizes = checked(entities(manifest), listed | {"entities": manifest.counts["entities"]}), {}
    _check_names(folder / "index" / names.STEM)
    for lang, wiki in manifest.wikis.items():
        counted = {name: wiki.counts[name] for name in ("articles", "pages", "forms", "senses")}
        sizes[lang] = checked(lexicon(manifest, lang) | models(lang), shared | counted)
        _check_agreement(folder / "index" / lang, wiki.counts["pages"])
        # More would give a word no finite weight.
        if arrays.load(folder / f"models/{lang}/tables.vocabulary.counts.npy").max() > wiki.counts["pages"]:
            raise OutOfBounds(f"models/{lang}/tables.vocabulary.counts", "counts more pages than there are")
    return sizes


def _check_names(stem: Path) -> None:
    """The matcher reads the first letter of each word, and the first spelling of each name."""
    offsets, letters = load_columns(names.Sounds, Path(f"{stem}.sounds"))
    spellings = arrays.load(Path(f"{stem}.spellings.offsets.npy"))
    for rows in slices(len(offsets) - 1):
        ends = slice(rows.start, rows.stop + 1)
        lengths = np.diff(offsets[ends])
        if not 0 < lengths.min() <= lengths.max() <= LONGEST_SOUND or (letters[offsets[ends][1:] - 1] == BLANK).any():
            raise OutOfBounds(f"index/{stem.name}.sounds", "holds a sound that is empty, too long or ends in a blank")
        if not np.diff(spellings[ends]).all():
            raise OutOfBounds(f"index/{stem.name}.spellings", "leaves a name without any")


def _check_agreement(stem: Path, pages: int) -> None:
    """Kernels go from a sense to its form and back, and from an article to its entity and back."""

    def column(name: str) -> Array:
        return arrays.load(Path(f"{stem}.{name}.npy"))

    for starts, owners in (("keys.forms", "forms.key"), ("forms.senses", "senses.form")):
        offsets, owner = column(starts), column(owners)
        for rows in slices(len(offsets) - 1):
            own = offsets[rows.start : rows.stop + 1]
            if not np.diff(own).all() or (owner[own[0] : own[-1]] != arrays.owners_of(own) + rows.start).any():
                raise OutOfBounds(f"index/{stem.name}.{owners}", f"does not agree with {starts}")
    entity, article_of = column("articles.entity"), column("article_of")
    if (article_of >= 0).sum() != len(entity) or (article_of[entity] != np.arange(len(entity))).any():
        raise OutOfBounds(f"index/{stem.name}.article_of", "does not agree with articles.entity")
    if not np.diff(column("articles.title.offsets")).all():
        raise OutOfBounds(f"index/{stem.name}.articles.title", "holds an empty title")
    if column("articles.has_page").sum() != pages:
        raise OutOfBounds(f"index/{stem.name}.articles.has_page", "does not agree with the manifest")


def derive(build: Build, pool: Pool) -> None:
    """From arrays that have been checked."""
    _derive_index(build.folder / "index", build.manifest, pool)
    for lang in build.languages:
        buckets = len(vocabulary_of(build, lang).counts.reshape(-1, 4))
        build_variants(build, lang, buckets, pool)
        build_titles(build, lang, buckets, pool)
        build_space(build, lang, pool)
        pool.release()


def _derive_index(index: Path, manifest: Manifest, pool: Pool) -> None:
    for lang, wiki in manifest.wikis.items():
        hash_keys(index / lang, pool)
        list_by_article(index / lang, wiki.counts["articles"], pool)
    write_postings(index, pool)
    offsets, targets = load_columns(Ragged, index / "entities.outlinks")

    def turned(links: slice) -> Array:
        return sorted_pairs(targets[links], offsets.searchsorted(np.arange(links.start, links.stop), "right") - 1)

    runs = pool.map(turned, slices(len(targets)), "link graph", threads=True)
    save_pairs(runs, index / "entities.inlinks", len(offsets) - 1, pool)

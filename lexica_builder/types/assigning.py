"""Gives each entity its types: the user's, or else the one that the classifier is sure of."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from xlexica.lexica_builder.inputs import entity_lists, instance_types
from xlexica.lexica_builder.inputs.instance_types import Fact
from xlexica.lexica_builder.recipe import kept_files
from xlexica.lexica_builder.types import classifier, evidence, fields
from xlexica.lexica_builder.types.classifier import Classifier
from xlexica.lexica_builder.types.cues import NONE, OTHER
from xlexica.lexica_builder.types.evidence import Evidence
from xlexica.lexica_builder.types.fields import Fields
from xlexica.lexica_builder.types.given import GivenTypes
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index import types
from xlexica.runtime.arrays import Array
from xlexica.runtime.pool import Pool

MOST_EXAMPLES = 48_000  # entities to learn from, so that a large wiki needs no more memory
BATCH = 6_000
# Training hides evidence and repeats rare types, so the classifier's figure is no plain probability. From this one on,
# more than 95% of its types are right; docs/types.md has the count.
SURE = 0.7
FEW_SEEDS = 300  # from fewer, little can be learned, and an entity's own cues are the better guide


def assign_types(build: Build, scratch: Path, pool: Pool) -> None:
    given = GivenTypes(build.index, _facts(build))
    # By set: the label that its classes imply, if they imply any.
    implied = np.array([types.coarse(names) if given.is_placed(names) else NONE for names in given.sets], np.int8)
    known = implied[given.set_of]
    fields.collect(build, scratch, pool)
    labels = np.where(known == NONE, _learned(build, scratch, known, pool), OTHER)
    if own := build.index.own:  # nothing is added to the types in the user's own list
        labels[own.entities & (given.set_of > 0)] = OTHER
    pair_of = given.set_of * classifier.CLASSES + labels
    pairs = np.unique(pair_of, sorted=True)
    set_of = pairs.searchsorted(pair_of)
    learned = [(), *((name,) for name in types.COARSE)]
    sets = [given.sets[own] + learned[label] for own, label in zip(*np.divmod(pairs, classifier.CLASSES), strict=True)]
    types.write(build.folder / "index", sets, set_of)


def _facts(build: Build) -> Iterator[Fact]:
    files, lists = ([file.path for file in kept_files(build).get(kind, ())] for kind in ("types", "entities"))
    for path in files:
        yield from instance_types.read(path)
    for entity in entity_lists.read(lists, build.manifest.base_iri):
        yield from (Fact(entity.iri, name, False) for name in entity.types)


def _learned(build: Build, scratch: Path, known: Array, pool: Pool) -> Array:
    """The label of each entity; OTHER where we are not sure."""
    sample, rest = _sample(build)
    examples = evidence.joined(pool.run(partial(_gather, build, scratch), _batches(sample), "types", threads=True))
    seeds = np.where(known[sample] == NONE, classifier.seeds(examples.votes), known[sample])
    model = classifier.train(examples, seeds) if np.count_nonzero(seeds != NONE) >= FEW_SEEDS else None
    labels = np.zeros(len(known), np.uint8)
    labels[sample] = _decide(model, examples)
    decided = pool.map(partial(_label, build, scratch, model), batches := _batches(rest), "types", threads=True)
    for batch, own in zip(batches, decided, strict=True):
        labels[batch] = own
    return labels


def _sample(build: Build) -> tuple[Array, Array]:
    """The entities to learn from, and the others. In a partial wiki few have a page, and those teach the most."""
    order = np.random.default_rng(0).random(len(build.index.entities.iri), np.float32)
    for lexicon in build.index.lexicons.values():
        order[lexicon.articles.entity[lexicon.articles.has_page]] /= 100
    chosen = np.zeros(len(order), bool)
    chosen[np.argsort(order, kind="stable")[:MOST_EXAMPLES]] = True
    return np.flatnonzero(chosen), np.flatnonzero(~chosen)


def _batches(entities: Array) -> list[Array]:
    return [entities[start : start + BATCH] for start in range(0, len(entities), BATCH)]


def _gather(build: Build, scratch: Path, entities: Array) -> Evidence:
    return evidence.gather(build.index, Fields.load(scratch), entities)


def _label(build: Build, scratch: Path, model: Classifier | None, entities: Array) -> Array:
    return _decide(model, _gather(build, scratch, entities))


def _decide(model: Classifier | None, known: Evidence) -> Array:
    if model is None:
        return classifier.seeds(known.votes).clip(min=OTHER)
    chances = model.probabilities(known)
    return np.where(chances.max(1) > SURE, chances.argmax(1), OTHER)

"""How much likelier an entity is for the others that are named beside it, by the links of all loaded wikis."""

from typing import NamedTuple

import numpy as np

from xlexica.lexica_store.index.relatedness import seek
from xlexica.runtime.arrays import Array, Ragged
from xlexica.runtime.jit import inlined, kernel

IMAGINED_LINKS = 0.5  # both found and expected, so that a thin context says little


class Context(NamedTuple):
    entities: Array  # ascending
    weights: Array  # how sure each is, up to 1


@kernel
def context_of(entities: Array, weights: Array, least: float, most: int) -> Context:
    """The `most` surest of the entities that weigh more than `least`. They may repeat."""
    kept, sureness, size = np.empty(most, np.int32), np.empty(most), 0
    for row in range(len(entities)):
        if weights[row] <= least:
            continue
        place = seek(kept, 0, size, entities[row])
        if place < size and kept[place] == entities[row]:
            sureness[place] = max(sureness[place], weights[row])
            continue
        spare = size
        if size == most:
            spare = 0
            for other in range(size):
                spare = other if sureness[other] < sureness[spare] else spare
            if sureness[spare] >= weights[row]:
                continue
        place, size = place - (spare < place), min(size + 1, most)
        while spare != place:
            nearer = spare + 1 if spare < place else spare - 1
            kept[spare], sureness[spare], spare = kept[nearer], sureness[nearer], nearer
        kept[place], sureness[place] = entities[row], weights[row]
    return Context(kept[:size], sureness[:size])


@inlined
def _degree(inlinks: Ragged, outlinks: Ragged, entity: int) -> int:
    return (
        inlinks.offsets[entity + 1] - inlinks.offsets[entity] + outlinks.offsets[entity + 1] - outlinks.offsets[entity]
    )


@kernel
def coherence(inlinks: Ragged, outlinks: Ragged, context: Context, entities: Array) -> Array:
    """For each entity, the log of its links with the context over those that its degree would give it by chance."""
    ratios, shares = np.empty(len(entities)), np.empty(len(context.entities))
    for place in range(len(shares)):
        shares[place] = _degree(inlinks, outlinks, context.entities[place]) / (2 * len(inlinks.values) + 1)
    for row in range(len(entities)):
        entity, found, expected = entities[row], IMAGINED_LINKS, IMAGINED_LINKS
        source, last_source = inlinks.offsets[entity], inlinks.offsets[entity + 1]
        target, last_target = outlinks.offsets[entity], outlinks.offsets[entity + 1]
        for place in range(len(shares)):
            other = context.entities[place]
            source = seek(inlinks.values, source, last_source, other)
            target = seek(outlinks.values, target, last_target, other)
            is_linked = (source < last_source and inlinks.values[source] == other) or (
                target < last_target and outlinks.values[target] == other
            )
            chance = shares[place] * _degree(inlinks, outlinks, entity) * (other != entity)
            found += context.weights[place] * is_linked
            expected += context.weights[place] * chance / (1 + chance)
        ratios[row] = np.log(found / expected)
    return ratios

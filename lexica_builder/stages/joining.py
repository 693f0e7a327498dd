"""Joins articles into entities, by the strongest evidence first, and refuses a join that conflicts.

Language links are noisy: their transitive closure would join Scotland to the politics of Scotland. Here an article is
a *node*, and its *claims* are its own title and its language links: one title for each language, sorted by language.
"""

from typing import NamedTuple

import numpy as np

from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import kernel

CONFLICT, SILENCE, AGREEMENT, MUTUAL, SAME_ITEM = -1, 0, 1, 2, 3


class Nodes(NamedTuple):
    wiki: Array  # in the numbering of `lang`
    item: Array  # Wikidata's, or 0
    offsets: Array
    lang: Array
    title: Array  # hashed


def join(nodes: Nodes, left: Array, right: Array) -> Array:
    """For each node, the first node of its entity. `left` and `right` are the pairs to consider."""
    grades, margins = _grade(nodes, left, right)
    order = np.lexsort((right, left, -margins, -grades))
    order = order[grades[order] > SILENCE]
    return _merge(nodes, left[order], right[order])


@kernel
def evidence(nodes: Nodes, a: int, b: int) -> tuple[int, int]:
    """What two articles say of being about one thing, and by how many languages their agreement leads."""
    shared, differing, direct = 0, 0, 0
    i, j = nodes.offsets[a], nodes.offsets[b]
    while i < nodes.offsets[a + 1] and j < nodes.offsets[b + 1]:
        lang, other = nodes.lang[i], nodes.lang[j]
        if lang == other and nodes.title[i] == nodes.title[j]:
            shared += 1
            direct += lang == nodes.wiki[a] or lang == nodes.wiki[b]
        elif lang == other:
            differing += 1
        i, j = i + (lang <= other), j + (other <= lang)
    margin = shared - differing
    if nodes.wiki[a] == nodes.wiki[b]:
        return CONFLICT, margin
    if nodes.item[a] and nodes.item[b]:
        return (SAME_ITEM if nodes.item[a] == nodes.item[b] else CONFLICT), margin
    if direct == 2:
        return MUTUAL, margin
    return (AGREEMENT if margin > 0 else CONFLICT if differing else SILENCE), margin


@kernel
def _grade(nodes: Nodes, left: Array, right: Array) -> tuple[Array, Array]:
    grades, margins = np.empty(len(left), np.int8), np.empty(len(left), np.int16)
    for pair in range(len(left)):
        grades[pair], margins[pair] = evidence(nodes, left[pair], right[pair])
    return grades, margins


@kernel
def _merge(nodes: Nodes, left: Array, right: Array) -> Array:
    first = np.arange(len(nodes.wiki), dtype=np.int32)
    following = np.full(len(first), -1, np.int32)  # an entity's nodes are a linked list
    for pair in range(len(left)):
        low, high = min(first[left[pair]], first[right[pair]]), max(first[left[pair]], first[right[pair]])
        a, last, fits = low, low, low != high
        while fits and a >= 0:
            b = high
            while fits and b >= 0:
                fits = evidence(nodes, a, b)[0] != CONFLICT
                b = following[b]
            last, a = a, following[a]
        if fits:
            following[last] = b = high
            while b >= 0:
                first[b], b = low, following[b]
    return first

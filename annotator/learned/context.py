"""How well an entity fits its passage by the link graph.

Relatedness between all pairs of candidates is quadratic, and dear for much-linked entities. Here the likely entities of
a passage instead elect its *neighbours*, the articles that link to most of them, and a candidate is scored by the
neighbours that link to it. Every list is read through a sample of bounded size.
"""

from typing import Any, NamedTuple

import numpy as np

from xlexica.annotator.learned.phrases import GIVEN, TAGGED
from xlexica.annotator.model import ConceptSpace, record
from xlexica.annotator.xlisa.esa import squared_length
from xlexica.lexica_store.index.relatedness import seek
from xlexica.runtime.arrays import Array, HashTable, Ragged
from xlexica.runtime.hashing import empty_table, slot
from xlexica.runtime.jit import inlined, kernel, prefetch
from xlexica.runtime.topk import offer

LEAST_VOTE = 0.04
# The most links read: to a voter, to a candidate, and from a neighbour.
VOTER_LINKS, CANDIDATE_LINKS, NEIGHBOUR_LINKS = 48, 12, 1000
# Neighbours elected by links, by likeness of text, and for being likely entities themselves.
BY_LINKS, BY_TEXT, BY_VOTE = 20, 10, 10
# An article with few links would otherwise seem close to any passage that shares one.
DEGREE_FLOOR = 20

NODE = record(
    entity="i4",
    leader="i8",  # the kind of phrase that gives its vote
    vote="f4",  # how sure the passage is of it
    second="f4",  # the best vote from another kind of phrase
    weight="f4",
    inlinks="f4",  # in all languages
    neighbours="f4",
    nearest_neighbour="f4",
    text_neighbours="f4",
    neighbour_count="f4",
    linked_from_context="f4",
    links_to_context="f4",
    relatedness="f4",  # of the articles that link to it, by links
    best_citer="f4",
    citer_text="f4",  # and by text
    best_citer_text="f4",
)


class Poll(NamedTuple):
    """The articles that link to a passage's likely entities, with the summed weights of those."""

    citers: HashTable
    weights: Array
    norm: float


class Topic(NamedTuple):
    """A passage's vector in the concept space."""

    concept: Array  # by entity
    vector: Array
    length: float


@inlined
def kind_of(phrase: Any) -> int:
    """A number that phrases with the same stems share."""
    return phrase["group"] if phrase["group"] >= 0 else -2 - phrase["key"]


@kernel
def vote(entities: Array, phrases: Array, candidates: Array) -> tuple[Array, Array, HashTable]:
    """A NODE for each distinct entity, the node of each candidate, and a table from entity + 1 to node + 1."""
    table = empty_table(4 * len(candidates))  # most probes in `relate` miss, and should do so at once
    nodes, node_of, count = np.zeros(len(candidates), NODE), np.empty(len(candidates), np.int64), 0
    for candidate in candidates:
        prefetch(entities, candidate.article)
    for row in range(len(candidates)):
        entity, phrase = entities[candidates[row].article], phrases[candidates[row].phrase]
        place = slot(table, np.uint64(entity + 1))
        if not table.numbers[place]:
            nodes[count].entity, count = entity, count + 1
            table.hashes[place], table.numbers[place] = entity + 1, count
        node_of[row] = table.numbers[place] - 1
        node, ballot = nodes[node_of[row]], candidates[row].share * _is_mention(phrase)
        if kind_of(phrase) != node.leader:
            node.second = max(node.second, min(ballot, node.vote))
        if ballot > node.vote:
            node.vote, node.leader = ballot, kind_of(phrase)
    return nodes[:count], node_of, table


@inlined
def _is_mention(phrase: Any) -> float:
    """How sure it is that a phrase refers to any of its candidates. Editors leave many a name unlinked."""
    return 1.0 if phrase.origin == GIVEN else np.sqrt(phrase.chance) if phrase.origin == TAGGED else phrase.chance


@kernel
def relate(
    inlinks: Ragged, outlinks: Ragged, space: ConceptSpace, vector: Array, nodes: Array, table: HashTable, held: int
) -> None:
    """Fill in the nodes' signals from the link graph and the passage's concept vector."""
    neighbours, ranks = np.full(BY_LINKS + BY_TEXT + BY_VOTE, -1, np.int64), np.zeros(BY_LINKS + BY_TEXT + BY_VOTE)
    ballots, norm = _weigh(inlinks, outlinks, nodes, held, neighbours[-BY_VOTE:], ranks[-BY_VOTE:])
    slots = 2 * ballots + 8
    poll = Poll(HashTable(np.zeros(slots, np.uint64), np.zeros(0, np.int32)), np.zeros(slots, np.float32), norm)
    _elect(inlinks, outlinks, nodes, poll, held, neighbours[:BY_LINKS], ranks[:BY_LINKS])
    length = _most_alike(space.entity, vector, neighbours[BY_LINKS:-BY_VOTE], ranks[BY_LINKS:-BY_VOTE])
    topic, hits = Topic(space.concept, vector, length), np.empty(NEIGHBOUR_LINKS, np.int64)
    for rank in range(len(neighbours)):
        new = neighbours[rank] >= 0
        for earlier in range(rank):
            new &= neighbours[earlier] != neighbours[rank]
        if new:
            _follow(outlinks, neighbours[rank], topic, norm, nodes, table, hits)
    for node in nodes:
        _ask_citers(inlinks, outlinks, poll, topic, node, held)


@inlined
def _weigh(
    inlinks: Ragged, outlinks: Ragged, nodes: Array, held: int, voters: Array, standing: Array
) -> tuple[int, float]:
    """Weigh each likely entity by its rarity, and keep the weightiest. Returns their ballots and the weights' norm."""
    (offsets, citers), ballots, norm = inlinks, 0, 0.0
    for row in range(len(nodes)):
        prefetch(offsets, nodes[row].entity)
        prefetch(outlinks.offsets, nodes[row].entity)
    for row in range(len(nodes)):
        node = nodes[row]
        low, high = offsets[node.entity], offsets[node.entity + 1]
        prefetch(citers, low)
        prefetch(citers, (low + high) // 2)
        place = seek(citers, low, high, held) if held >= 0 else high
        node.inlinks = high - low - (place < high and citers[place] == held)
        if node.vote >= LEAST_VOTE and node.entity != held:
            node.weight = node.vote * np.log(len(offsets) / (node.inlinks + 1))
            ballots, norm = ballots + min(high - low, VOTER_LINKS), norm + node.weight**2
            if outlinks.offsets[node.entity + 1] > outlinks.offsets[node.entity]:
                offer(voters, standing, node.entity, node.weight)
    return ballots, np.sqrt(norm) + 1


@inlined
def _elect(inlinks: Ragged, outlinks: Ragged, nodes: Array, poll: Poll, held: int, top: Array, best: Array) -> None:
    """Each likely entity gives its weight to a sample of its citers. Keep those that get most for their size."""
    (offsets, citers), polled, weights = inlinks, poll.citers.hashes, poll.weights
    for row in range(len(nodes)):
        node = nodes[row]
        low, length = offsets[node.entity], offsets[node.entity + 1] - offsets[node.entity]
        stride = max(length / VOTER_LINKS, 1)
        for probe in range(min(length, VOTER_LINKS) if node.weight else 0):
            citer = citers[low + int(probe * stride)]
            place = slot(poll.citers, np.uint64(citer + 1))
            polled[place] = citer + 1
            weights[place] += node.weight
    for place in range(len(weights)):
        if weights[place] > best[-1] * np.sqrt(DEGREE_FLOOR) and polled[place] != held + 1:
            elected = int(np.int64(polled[place]) - 1)
            offer(top, best, elected, weights[place] / _spread(outlinks, elected))


@inlined
def _most_alike(entities: Array, vector: Array, top: Array, best: Array) -> float:
    """Keep the entities of the vector's largest dimensions, and return its length."""
    for dimension in range(len(vector)):
        if vector[dimension] > best[-1]:
            offer(top, best, entities[dimension], vector[dimension])
    return np.sqrt(squared_length(vector))


@inlined
def _follow(
    outlinks: Ragged, neighbour: int, topic: Topic, norm: float, nodes: Array, table: HashTable, hits: Array
) -> None:
    """Credit the nodes that a neighbour links to with its likeness to the passage."""
    size, shared, low = 0, 0.0, outlinks.offsets[neighbour]
    for link in range(low, min(outlinks.offsets[neighbour + 1], low + NEIGHBOUR_LINKS)):
        number = table.numbers[slot(table, np.uint64(outlinks.values[link] + 1))]
        if number:
            hits[size], size, shared = number - 1, size + 1, shared + nodes[number - 1].weight
    own, scale = table.numbers[slot(table, np.uint64(neighbour + 1))], 1 / (norm * _spread(outlinks, neighbour))
    by_text = _likeness(topic, neighbour)
    for hit in range(size):
        node = nodes[hits[hit]]
        similarity = max(shared - node.weight, 0.0) * scale  # a candidate's own vote says nothing about it
        node.neighbours += similarity**2
        node.nearest_neighbour = max(node.nearest_neighbour, similarity)
        node.text_neighbours += by_text**2
        node.neighbour_count += similarity > 0
        node.linked_from_context += nodes[own - 1].vote if own else 0


@inlined
def _ask_citers(inlinks: Ragged, outlinks: Ragged, poll: Poll, topic: Topic, node: Any, held: int) -> None:
    """How like the passage a node's own article is, and a sample of those that link to it."""
    if node.entity != held:
        node.links_to_context = _polled(poll, node.entity) / (poll.norm * _spread(outlinks, node.entity))
    low, read = inlinks.offsets[node.entity], 0
    size = inlinks.offsets[node.entity + 1] - low
    stride, sampled = max(size / VOTER_LINKS, 1), min(size, VOTER_LINKS)
    # These are among the citers that the entity itself voted for.
    for probe in range(0, sampled, (sampled - 1) // CANDIDATE_LINKS + 1 if sampled else 1):
        citer = inlinks.values[low + int(probe * stride)]
        if citer != held:
            similarity = max(_polled(poll, citer) - node.weight, 0.0) / (poll.norm * _spread(outlinks, citer))
            by_text = _likeness(topic, citer)
            node.relatedness, node.best_citer = node.relatedness + similarity, max(node.best_citer, similarity)
            node.citer_text, node.best_citer_text = node.citer_text + by_text, max(node.best_citer_text, by_text)
            read += 1
    node.relatedness /= max(read, 1)
    node.citer_text /= max(read, 1)


@inlined
def _polled(poll: Poll, entity: int) -> float:
    return poll.weights[slot(poll.citers, np.uint64(entity + 1))]


@inlined
def _likeness(topic: Topic, entity: int) -> float:
    return topic.vector[topic.concept[entity]] / topic.length if topic.concept[entity] >= 0 else 0.0


@inlined
def _spread(outlinks: Ragged, entity: int) -> float:
    return np.sqrt(outlinks.offsets[entity + 1] - outlinks.offsets[entity] + DEGREE_FLOOR)

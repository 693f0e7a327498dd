"""What the structure says of a pair of nodes, given the matches so far. Each signal is a sparse dot product.

An edge runs both ways: role 2p is predicate p from subject to object, and role 2p + 1 is its inverse. A *slot* is a
role together with the node that it leads to, such as "born in Vienna".
"""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from xlexica.crosslinker.assignment import LIKELY
from xlexica.crosslinker.graphs.reading import Graph
from xlexica.runtime.arrays import expand
from xlexica.runtime.sparse import blocks, incidence, locate, overlaps, ranks, row_ids, rows_of, sizes, top_k

TRANSLATIONS = 4  # roles of the other graph that one role may correspond to
COMPANIONS = 20  # roles of the other graph that one role makes likelier in a counterpart
MOST_ROLES = 256  # of one node or pair that are compared with its counterpart's, each with each
SMOOTHING = 10  # imagined matches, in which a role says nothing of the counterpart's
IMAGINED_MISSES = 2  # edges that were not repeated, so that one lucky edge does not make a role certain
# What a telling shared neighbour, and a telling role, are worth; dividing by them brings the signals near 1.
NATS, ROLE_NATS = 5, 3
NORM = 4  # a p-norm this high stands for the maximum, and is still a dot product
PAIRS_PER_BLOCK = 512  # whose vectors stay in the processor's cache
TRUST = 100  # the odds that a node's roles are explained by those of its counterpart, not by chance


def compact(matrix: Any) -> csr_array:
    matrix = matrix.tocsr()
    return valued(matrix, matrix.data)


def valued(matrix: csr_array, values: np.ndarray) -> csr_array:
    """The same entries with other values."""
    return rows_of(matrix.indptr, matrix.indices, values, matrix.shape[1])


class Edges:
    """One graph's edges between the `kept` nodes, sorted by node and then by the other end."""

    def __init__(self, graph: Graph, kept: np.ndarray) -> None:
        subject, predicate, target = graph.triples
        self.size, self.width = len(graph.nodes), 2 * len(graph.predicates)
        node, other, role = np.r_[subject, target], np.r_[target, subject], np.r_[2 * predicate, 2 * predicate + 1]
        self.roles = incidence(node[kept[node]], role[kept[node]], (self.size, self.width))
        usable = kept[node] & kept[other] & (node != other)
        self.slot_keys, slot = np.unique(other[usable] * self.width + role[usable], return_inverse=True)
        self.slot_node, self.slot_role = np.divmod(self.slot_keys, self.width)
        self.slots = incidence(node[usable], slot, (self.size, len(self.slot_keys)))
        self.holders = np.bincount(self.slots.indices, minlength=len(self.slot_keys))
        self.node = row_ids(self.slots).astype(np.int64)
        self.other, self.role = self.slot_node[self.slots.indices], self.slot_role[self.slots.indices]
        self.pair_keys, parallel = np.unique(self.node * self.size + self.other, return_counts=True)
        self.pair_edges = np.append(0, np.cumsum(parallel))
        # Parallel edges tell little more than one does, so they share one vote.
        self.votes = valued(self.slots, 1 / np.repeat(parallel, parallel))
        self.neighbours = incidence(self.node, self.other, (self.size, self.size))
        self.degree = sizes(self.neighbours)


class Translation:
    """The nodes of one graph, described in the roles, slots and nodes of the other."""

    def __init__(self, own: Edges, other: Edges, matches: csr_array) -> None:
        self.own, self.other, self.matches = own, other, matches
        roles, repeated = corresponding_roles(own, other, matches)
        self.roles = compact(own.roles @ roles.sqrt())
        self.companions, self.unexplained = companion_roles(own, other, matches)
        self.neighbours = compact(own.neighbours @ matches)
        # An edge that the other graph usually repeats is evidence against a pair that does not.
        surprise = -np.log1p(-repeated)[own.role] * own.votes.data
        self.expected = compact(csr_array((surprise, (own.node, own.other)), (own.size, own.size)) @ matches.power(2))

        slot, entry = expand(matches.indptr, own.slot_node)
        match, choice = expand(roles.indptr, own.slot_role[slot])
        keys = matches.indices[entry[match]].astype(np.int64) * other.width + roles.indices[choice]
        found, target = locate(other.slot_keys, keys)
        source, sure, fit = slot[match[found]], np.sqrt(matches.data[entry[match[found]]]), roles.data[choice[found]]
        lift = np.log1p(fit * other.size / other.holders[target])  # over the chance that any node holds the slot
        shape = len(own.slot_keys), len(other.slot_keys)
        self.slots, self.fits = (
            compact(own.votes @ csr_array((sure * weight, (source, target)), shape)) for weight in (lift, fit)
        )

    def signals(self, rows: np.ndarray, columns: np.ndarray) -> dict[str, np.ndarray]:
        """For pairs of own and other nodes, sorted by the former."""
        other = self.other

        def dot(mine: csr_array, theirs: csr_array, values: np.ndarray | None = None) -> np.ndarray:
            return overlaps(mine if values is None else valued(mine, values), theirs, rows, columns).products

        rarity = np.log((other.size + 1) / (other.degree + 1))[self.neighbours.indices]
        missing = self.expected.sum(axis=1)[rows] - dot(self.expected, other.neighbours)
        roles = np.maximum(sizes(other.roles)[columns], 1)
        return {
            "slots": np.log1p(dot(self.slots, other.slots) / NATS),
            "best_slot": dot(self.slots, other.slots, self.slots.data**NORM) ** (1 / NORM) / NATS,
            "fits": np.log1p(dot(self.fits, other.slots)),
            "neighbours": np.log1p(dot(self.neighbours, other.neighbours, self.neighbours.data * rarity) / NATS),
            "missing": np.log1p(np.maximum(missing, 0)),
            "roles": dot(self.roles, other.roles, np.minimum(self.roles.data, 1)) / roles,
            "companions": (dot(self.companions, other.roles) + roles * self.unexplained[rows])
            / np.sqrt(roles)
            / ROLE_NATS,
        }


def corresponding_roles(own: Edges, other: Edges, matches: csr_array) -> tuple[csr_array, np.ndarray]:
    """Of a role's edges between matched nodes, the share that the other graph repeats in each role, and in any."""
    partner = partners(matches)
    start, end = partner[own.node], partner[own.other]
    inside = (start >= 0) & (end >= 0)
    role = own.role[inside]
    repeated, pair = locate(other.pair_keys, start[inside] * other.size + end[inside])
    first, parallel = other.pair_edges[pair], np.minimum(np.diff(other.pair_edges)[pair], MOST_ROLES)
    edge = np.repeat(np.arange(len(pair)), parallel)
    twin = first[edge] + ranks(edge)
    counts = csr_array((np.ones(len(edge)), (role[repeated][edge], other.role[twin])), (own.width, other.width))
    totals = np.bincount(role, minlength=own.width)
    shares = top_k(valued(counts, counts.data / (totals[row_ids(counts)] + IMAGINED_MISSES)), TRANSLATIONS)
    return shares, (np.bincount(role[repeated], minlength=own.width) + 1) / (totals + 1 + IMAGINED_MISSES)


def companion_roles(own: Edges, other: Edges, matches: csr_array) -> tuple[csr_array, np.ndarray]:
    """The log of how much likelier each role of the other graph is in a node's counterpart than in any node.

    It is the sum of a sparse part and of a floor for each node, which is 0 while nothing is known of the node's roles.
    """
    together = compact(_commonest_roles(own).T @ matches @ _commonest_roles(other))
    totals, share = together.sum(axis=1) + SMOOTHING, (together.sum(axis=0) + 1) / (together.sum() + 1)
    together = top_k(together, COMPANIONS)
    lift = valued(together, together.data / totals[row_ids(together)] / share[together.indices])
    mean = valued(own.roles, 1 / sizes(own.roles)[row_ids(own.roles)])
    floor, lifts = 1 + TRUST * (mean @ (SMOOTHING / totals)), compact(mean @ lift)
    return valued(lifts, np.log1p(TRUST * lifts.data / floor[row_ids(lifts)])), np.log(floor / (1 + TRUST))


def _commonest_roles(edges: Edges) -> csr_array:
    holders = np.bincount(edges.roles.indices, minlength=edges.width)
    return top_k(valued(edges.roles, holders[edges.roles.indices]), MOST_ROLES).sign()


def partners(matches: csr_array) -> np.ndarray:
    """Each row's likely match, or -1."""
    partner = np.full(matches.shape[0], -1, np.int64)
    likely = matches.data > LIKELY
    partner[row_ids(matches)[likely]] = matches.indices[likely]
    return partner


def surroundings(sides: list[Edges], matches: csr_array, projections: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """The cosine of the matches two steps from each end of a pair. A match has one random vector in both graphs."""
    ends = []
    for edges, vectors in zip(
        sides, (projections * matches.sum(axis=1)[:, None], matches.T @ projections), strict=True
    ):
        step = valued(edges.neighbours, 1 / np.log(2 + edges.degree[edges.neighbours.indices]))
        for _ in range(2):
            vectors = step @ vectors
            vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None] + 1e-9
        ends.append(vectors)
    cosines = np.empty(pairs.shape[1], np.float32)
    for block in blocks(np.arange(len(cosines)), PAIRS_PER_BLOCK):
        cosines[block] = np.einsum("ij,ij->i", ends[0][pairs[0, block]], ends[1][pairs[1, block]])
    return cosines

"""One round of blocking, scoring and soft assignment. Its likely matches are the next round's evidence."""

import numpy as np
from scipy.sparse import csr_array, hstack

from xlexica.crosslinker.assignment import LEFT, SIDES, match_probabilities
from xlexica.crosslinker.graphs import scoring, texts
from xlexica.crosslinker.graphs.neighbours import Edges, Translation, compact, surroundings, valued
from xlexica.crosslinker.graphs.reading import Graph
from xlexica.runtime.sparse import incidence, nearest, overlaps, row_ids, search_index, sizes, top_k

CANDIDATES = 30
RIVALS = 3  # candidates of a node that is settled
TEXT_CANDIDATES = 5
# With these three, a node's search costs the same in a graph of any size.
QUERY_TERMS = 64  # slots, neighbours and roles that a search uses
HOLDERS = 300  # nodes that are looked at behind each of those
HUB_LIMIT = 200  # nodes that may have one node as a candidate
SETTLED = 0.9
PLAUSIBLE = 0.005
DAMPING = 0.4  # all nodes choose at once, so without it two neighbours can swap their matches back and forth
TAKEN_APPEAL = 0.3  # what is left of a candidate's weight in a search when it has a sure match already
DEGREE_POWER = 0.25  # a hub shares something with every node, so its weight in a search is damped
DIMENSIONS = 128  # of the random projections that stand for a node's surroundings
STEPS = 15  # of belief propagation
NO_PAIRS = np.empty((2, 0), np.int64)


class GraphMatcher:
    """`pairs` are the current candidates, left nodes over right nodes, with their `signals` and `chances`.

    `beliefs` blend those chances with the earlier rounds'.
    """

    def __init__(self, graphs: list[Graph], shared: np.ndarray) -> None:
        self.literal = [np.array([isinstance(node, str) for node in graph.nodes]) for graph in graphs]
        # A literal that the other graph lacks would only be an edge that can never match.
        self.edges = [
            Edges(graph, ~literal | np.isin(np.arange(len(literal)), known))
            for graph, literal, known in zip(graphs, self.literal, shared, strict=True)
        ]
        self.shape = self.edges[0].size, self.edges[1].size
        self.names, self.words = texts.name_vectors(graphs), texts.word_vectors(graphs)
        self.projections = np.random.default_rng(0).standard_normal((self.shape[0], DIMENSIONS), np.float32)
        self.weights = scoring.prior()
        self.alike = np.hstack([self._alike(vectors, side) for vectors in (self.names, self.words) for side in SIDES])
        self.forget()

    def forget(self) -> None:
        """Drop the matches, and keep the weights."""
        self.pairs, self.chances, self.beliefs = NO_PAIRS, np.empty(0), np.empty(0)

    def step(self, anchors: np.ndarray, held_out: np.ndarray = NO_PAIRS, forbidden: np.ndarray = NO_PAIRS) -> None:
        """`anchors` are taken as certain. `held_out` pairs are searched for like any other, and correct the weights."""
        free = self.free = [~literal for literal in self.literal]
        free[0][anchors[0]] = free[1][anchors[1]] = False
        kept = (self.beliefs > PLAUSIBLE) & free[0][self.pairs[0]] & free[1][self.pairs[1]]
        chances = np.r_[np.ones(anchors.shape[1]), self.beliefs[kept]]
        self.matches = compact(csr_array((chances, tuple(np.hstack([anchors, self.pairs[:, kept]]))), self.shape))
        one, other = self.edges
        views = [Translation(one, other, self.matches), Translation(other, one, compact(self.matches.T))]

        found = [_candidates(views[0], *free), _candidates(views[1], *free[::-1])[::-1]]
        pairs = np.hstack([*found, self.alike, self.pairs[:, kept]])
        left, right = pairs[:, free[0][pairs[0]] & free[1][pairs[1]] & ~self.among(pairs, forbidden)]
        self.pairs = _entries(incidence(left, right, self.shape))

        self.signals = self._signals(views)
        if held_out.size:
            self.weights = scoring.fit(scoring.choices(self.pairs, self.signals, self.weights, held_out), self.weights)
        self.chances = match_probabilities(self.pairs[0], self.pairs[1], self.signals @ self.weights, STEPS)
        self.beliefs = self.chances
        if kept.any():
            self.beliefs = (1 - DAMPING) * self.chances + DAMPING * self.matches[self.pairs[0], self.pairs[1]]

    def among(self, pairs: np.ndarray, wanted: np.ndarray) -> np.ndarray:
        """Which pairs are among the wanted, which are one-to-one."""
        partner = np.full(self.shape[0], -1)
        partner[wanted[0]] = wanted[1]
        return partner[pairs[0]] == pairs[1]

    def _alike(self, vectors: list[csr_array], side: int) -> np.ndarray:
        queries, postings = search_index(vectors[side]).queries, search_index(vectors[1 - side]).postings
        found = nearest(queries, postings, TEXT_CANDIDATES, np.ones(self.shape[1 - side], bool))
        candidates, askers = _entries(top_k(compact(found.T), HUB_LIMIT))
        return np.stack([askers, candidates] if side == LEFT else [candidates, askers])

    def _signals(self, views: list[Translation]) -> np.ndarray:
        left, right = self.pairs
        order = np.argsort(right, kind="stable")
        found = views[0].signals(left, right)
        for name, values in views[1].signals(right[order], left[order]).items():
            found[name][order] = (found[name][order] + values) / 2
        degrees = np.log1p([self.edges[0].degree[left], self.edges[1].degree[right]])
        found |= {
            "surroundings": surroundings(self.edges, self.matches, self.projections, self.pairs),
            "degree": np.log1p(degrees.min(axis=0)) - 1,
            "degree_gap": np.abs(degrees[0] - degrees[1]),
            "names": overlaps(self.names[0], self.names[1], left, right).products,
            "named": (sizes(self.names[0])[left] > 0) & (sizes(self.names[1])[right] > 0),
            "words": overlaps(self.words[0], self.words[1], left, right).products,
            "bias": np.ones(len(left)),
        }
        return np.stack([found[name] for name in scoring.PRIOR], axis=1, dtype=np.float32)


def _candidates(view: Translation, free: np.ndarray, other_free: np.ndarray) -> np.ndarray:
    """For each free node, the free nodes that hold most of its translated slots, neighbours and roles."""
    other = view.other
    holdings = compact(hstack([other.votes, other.neighbours, other.roles], format="csr"))
    appeal = other_free * (1 + TAKEN_APPEAL - view.matches.max(axis=0).toarray()) / (1.0 + other.degree) ** DEGREE_POWER
    postings = compact(valued(holdings, holdings.data * appeal[row_ids(holdings)]).T)
    postings.eliminate_zeros()
    rare = view.roles.data * (sizes(postings)[-other.width :] <= HOLDERS)[view.roles.indices]
    queries = compact(hstack([view.slots, view.neighbours, valued(view.roles, rare)], format="csr"))
    queries.eliminate_zeros()
    postings, queries = top_k(postings, HOLDERS), top_k(queries, QUERY_TERMS)
    settled = view.matches.max(axis=1).toarray() > SETTLED
    pairs = []
    for chosen, keep in ((free & settled, RIVALS), (free & ~settled, CANDIDATES)):
        nodes = np.flatnonzero(chosen)
        found = nearest(compact(queries[nodes]), postings, keep, other_free)
        candidates, places = _entries(top_k(compact(found.T), HUB_LIMIT))
        pairs.append(np.stack([nodes[places], candidates]))
    return np.hstack(pairs)


def _entries(matrix: csr_array) -> np.ndarray:
    return np.stack([row_ids(matrix), matrix.indices], dtype=np.int64)

"""A conditional random field over the gaps between tokens. Gap i lies before token i.

A token is inside a name or outside, so a gap is one of five edges. The tagger scores each, and the names follow.
"""

import numpy as np

from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel

# Between other words; before a name; after one; between two; within one.
OUTSIDE, OPEN, CLOSE, SPLIT, JOIN = range(5)
EDGES = 5
# The other scores of a gap are the log odds that an editor's link, on a name or not, opens, closes or goes on there.
LINK_OPENS, LINK_CLOSES, LINK_GOES_ON = range(EDGES, EDGES + 3)
IMPOSSIBLE = -1000.0
FAINTEST = -40.0  # no edge is less likely than this in log odds, so that some path always remains
# The cut that gives the best F1 is half that F1.
LEAST_NAME = 0.35
LONGEST_NAME = 16  # tokens


@inlined
def _exp(value: float) -> np.float32:
    """To within 6%, written into the float's bits. The model is trained with it, so that costs nothing."""
    return np.int32(np.float32(value) * np.float32((1 << 23) / np.log(2)) + np.float32(127 << 23)).view(np.float32)


@kernel
def edge_probabilities(scores: Array) -> Array:
    """For each gap, the probability of each edge: the forward-backward algorithm."""
    edges, outside, inside = np.empty((len(scores), EDGES), np.float32), 0.5, 0.5
    for gap in range(len(scores)):
        top = max(max(scores[gap, OUTSIDE], scores[gap, OPEN]), max(scores[gap, CLOSE], scores[gap, SPLIT]))
        top = max(top, scores[gap, JOIN])
        for edge in range(EDGES):
            edges[gap, edge] = _exp(max(scores[gap, edge] - top, FAINTEST))
        # Each edge's share of the paths that lead to the same state.
        stays, closes = outside * edges[gap, OUTSIDE], inside * edges[gap, CLOSE]
        opens, splits, joins = outside * edges[gap, OPEN], inside * edges[gap, SPLIT], inside * edges[gap, JOIN]
        outside, inside = stays + closes, opens + splits + joins
        edges[gap, OUTSIDE], edges[gap, CLOSE] = stays / outside, closes / outside
        edges[gap, OPEN], edges[gap, SPLIT], edges[gap, JOIN] = opens / inside, splits / inside, joins / inside
        outside, inside = outside / (outside + inside), inside / (outside + inside)
    for gap in range(len(scores) - 1, -1, -1):
        for edge in range(EDGES):
            edges[gap, edge] *= outside if edge in (OUTSIDE, CLOSE) else inside
        outside = edges[gap, OUTSIDE] + edges[gap, OPEN]
        inside = edges[gap, CLOSE] + edges[gap, SPLIT] + edges[gap, JOIN]
    return edges


@inlined
def in_name(edges: Array, token: int) -> float:
    return edges[token, OPEN] + edges[token, SPLIT] + edges[token, JOIN]


@inlined
def name_probability(edges: Array, first: int, after: int) -> float:
    """That exactly these tokens are a name."""
    probability = (edges[first, OPEN] + edges[first, SPLIT]) * (first < after)
    for gap in range(first + 1, after + 1):
        going_on = edges[gap, JOIN] / (in_name(edges, gap - 1) + 1e-12)
        probability *= going_on if gap < after else max(1 - going_on, 0.0)
    return probability


@kernel
def find_names(edges: Array) -> Array:
    """The first token of each name and the one after it. Of two that overlap, the likelier stays."""
    names, size, kept = np.empty((len(edges), 2), np.int64), 0, 0.0
    for first in range(len(edges) - 1):
        reached, after = edges[first, OPEN] + edges[first, SPLIT], first
        while reached >= LEAST_NAME and after < min(first + LONGEST_NAME, len(edges) - 1):
            after += 1
            probability = name_probability(edges, first, after)
            overlaps = size > 0 and names[size - 1, 1] > first
            if probability >= LEAST_NAME and not (overlaps and probability <= kept):
                size += not overlaps
                names[size - 1, 0], names[size - 1, 1], kept = first, after, probability
            reached -= probability
    return names[:size]

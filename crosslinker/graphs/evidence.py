"""Why two nodes were linked, in words."""

from functools import cache

import numpy as np
from pyoxigraph import NamedNode

from xlexica.crosslinker.graphs import scoring, texts
from xlexica.crosslinker.graphs.matching import GraphMatcher
from xlexica.crosslinker.graphs.neighbours import partners
from xlexica.crosslinker.graphs.reading import Graph, local_name
from xlexica.runtime.arrays import expand
from xlexica.runtime.sparse import locate

SHOWN = 3
ALIKE = 0.3
LONGEST = 60


def sentences(graphs: list[Graph], matcher: GraphMatcher, chosen: np.ndarray) -> list[tuple[str, ...]]:
    """For each of the chosen candidate pairs."""
    pairs, (own, other) = matcher.pairs[:, chosen], matcher.edges
    partner = partners(matcher.matches)
    link, entry = expand(own.neighbours.indptr, pairs[0])
    neighbour = own.neighbours.indices[entry]
    wanted = np.where(partner[neighbour] >= 0, pairs[1, link] * other.size + partner[neighbour], -2)
    repeated = locate(other.pair_keys, wanted)[0]
    link, neighbour = link[repeated], neighbour[repeated]
    rarest_first = neighbour[np.lexsort((own.degree[neighbour], link))].tolist()
    starts = np.searchsorted(link, np.arange(len(chosen) + 1)).tolist()
    signals = dict(zip(scoring.PRIOR, matcher.signals[chosen].T, strict=True))

    @cache
    def both(left: int, right: int) -> str:
        return " / ".join(dict.fromkeys((_shown(graphs[0], left), _shown(graphs[1], right))))

    found = []
    for number, (left, right) in enumerate(pairs.T.tolist()):
        said = [f"Named alike: {both(left, right)}."] if signals["names"][number] > ALIKE else []
        shared = rarest_first[starts[number] : starts[number + 1]]
        for opening, is_literal in (("Both have the values", True), ("Both are connected to", False)):
            if nodes := [node for node in shared if matcher.literal[0][node] == is_literal]:
                more = f" and {len(nodes) - SHOWN} more" * (len(nodes) > SHOWN)
                said.append(f"{opening} {'; '.join(both(node, partner[node]) for node in nodes[:SHOWN])}{more}.")
        if not said and signals["words"][number] > ALIKE:
            said.append("Their literals share rare words.")
        found.append(tuple(said or ["They have only a like place in their graphs."]))
    return found


def _shown(graph: Graph, node: int) -> str:
    term = graph.nodes[node]
    if isinstance(term, str):
        return f"“{term[:LONGEST]}”"
    names = texts.names(graph, node) or [local_name(term) if isinstance(term, NamedNode) else "a blank node"]
    return names[0][:LONGEST]

"""From two RDF files and their seeds to links. A trial without some seeds comes first, to learn and to measure."""

from pathlib import Path
from typing import Any

import numpy as np
from pyoxigraph import NamedNode

from xlexica.crosslinker.assignment import LIKELY, max_weight_matching
from xlexica.crosslinker.graphs import evidence
from xlexica.crosslinker.graphs.calibration import Trial, calibrate
from xlexica.crosslinker.graphs.matching import GraphMatcher
from xlexica.crosslinker.graphs.reading import Graph, read_graph, read_seeds
from xlexica.crosslinker.links import Alignment, Link, near_misses
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.rdf_files import is_iri

ROUNDS = 8
TRIAL_ROUNDS = 4
MIN_CONFIDENCE = 0.85
FEW_SEEDS = 100
SPARED_SHARE = 0.25
MOST_SPARED = 1500
SPARED_PER_DANGLING = 3


def align_files(
    left: Path, right: Path, seeds: Path | None, min_confidence: float | None, rounds: int | None
) -> Alignment:
    given = read_seeds(seeds) if seeds else []
    graphs = [read_graph(left), read_graph(right)]
    folder = left.absolute().parent.as_uri()
    for node in graphs[0].numbers.keys() & graphs[1].numbers.keys():
        if isinstance(node, NamedNode) and node.value.startswith(folder):
            raise LexicaError(f"both files name {node} by a relative IRI; give each file its own @base")
    known, strays = _numbered(graphs, given)
    if given and not known.size:
        example = " and ".join(map(str, given[0]))
        raise LexicaError(f"no seed in {seeds} joins a node of {left} to one of {right}; the first joins {example}")
    found = align(graphs, known, MIN_CONFIDENCE if min_confidence is None else min_confidence, rounds or ROUNDS)
    if strays:
        found.notes.append(
            f"Skipped {strays:,} of the seeds, which do not join a node of one graph to one of the other."
        )
    return found


def align(graphs: list[Graph], seeds: np.ndarray, min_confidence: float, rounds: int) -> Alignment:
    # An IRI or a value that is in both graphs is the same thing in both.
    shared = _as_pairs([(number, graphs[1].numbers.get(node, -1)) for node, number in graphs[0].numbers.items()])
    shared = shared[:, shared[1] >= 0]
    anchors = np.unique(np.hstack([seeds, shared]), axis=1)
    matcher = GraphMatcher(graphs, shared)
    if not anchors.size and not matcher.alike.size:
        raise LexicaError(
            "the graphs share no IRI, label or value, so there is nowhere to start; give some owl:sameAs links as seeds"
        )
    trial = _trial(matcher, anchors, seeds, min(rounds, TRIAL_ROUNDS))
    partner, since = np.full(matcher.shape[0], -1), np.zeros(matcher.shape[0], int)
    for number in range(1, rounds + 1):
        matcher.step(anchors)
        left, right = matcher.pairs[:, matcher.chances > LIKELY]
        since[left[partner[left] != right]] = number
        partner[left] = right

    chosen = max_weight_matching(matcher.pairs[0], matcher.pairs[1], matcher.beliefs)
    confidence = trial.confidences(matcher)
    # A blank node or a malformed IRI cannot be written out.
    iris = [[node.value if is_iri(node) else "" for node in graph.nodes] for graph in graphs]
    chosen = chosen[np.array([bool(iris[0][a] and iris[1][b]) for a, b in matcher.pairs[:, chosen].T.tolist()], bool)]
    sure, links = chosen[confidence[chosen] >= min_confidence], []
    for place, said in zip(sure.tolist(), evidence.sentences(graphs, matcher, sure), strict=True):
        a, b = matcher.pairs[:, place].tolist()
        first_found = int(since[a]) if partner[a] == b else rounds
        links.append(Link(iris[0][a], iris[1][b], float(confidence[place]), first_found, said))
    notes = [] if links else near_misses(confidence[chosen].tolist())
    if trial.recall is None:
        note = f"It takes {FEW_SEEDS} seeds to measure anything, so the confidences are rough: read the evidence."
        return Alignment(links, "graph", seeds.shape[1], notes=[note, *notes])
    precision = float(np.mean([link.confidence for link in links])) if links else None
    return Alignment(links, "graph", seeds.shape[1], precision, trial.recall, notes)


def _numbered(graphs: list[Graph], given: list[tuple[Any, Any]]) -> tuple[np.ndarray, int]:
    """The seeds as pairs of node numbers, whichever way round they are written, and how many fit neither way."""
    left, right = (graph.numbers for graph in graphs)
    turned = ((a, b) if a in left and b in right else (b, a) for a, b in given)
    pairs = [(left[a], right[b]) for a, b in turned if a in left and b in right]
    return np.unique(_as_pairs(pairs), axis=1), len(given) - len(pairs)


def _as_pairs(pairs: list[tuple[int, int]]) -> np.ndarray:
    return np.array(pairs, np.int64).reshape(-1, 2).T


def _trial(matcher: GraphMatcher, anchors: np.ndarray, seeds: np.ndarray, rounds: int) -> Trial:
    """Run without some of the one-to-one seeds, to fit the matcher's weights and to see how often it is right."""
    single = [np.bincount(ends)[ends] == 1 for ends in anchors]
    eligible = np.flatnonzero(single[0] & single[1] & np.isin(anchors[0], seeds[0]))
    if len(eligible) < FEW_SEEDS:
        return Trial()
    spared = np.random.default_rng(0).permutation(eligible)[: min(int(len(eligible) * SPARED_SHARE), MOST_SPARED)]
    dangling, held_out = np.hsplit(anchors[:, spared], [len(spared) // SPARED_PER_DANGLING])
    for _ in range(rounds):
        matcher.step(np.delete(anchors, spared, axis=1), held_out, dangling)
    trial = calibrate(matcher, held_out, dangling)
    matcher.forget()
    return trial

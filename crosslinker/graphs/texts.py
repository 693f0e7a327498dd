"""What the literals say of a pair of nodes: how alike their names and their words are."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np
from pyoxigraph import NamedNode
from scipy.sparse import csr_array

from xlexica.crosslinker.graphs.reading import Graph, local_name
from xlexica.crosslinker.spelling import HashedTokens, name_grams, name_sounds, sounds, whole_words
from xlexica.runtime.sparse import incidence, rows_of, unit

# An IRI that ends in words serves as a label; one that ends in a code, such as Q42 or item_7, does not.
WORDS_ALONE = re.compile(r"\D{2,}")
LONGEST_TEXT = 1000
TEXTS_PER_BLOCK = 10_000


def names(graph: Graph, node: int) -> list[str]:
    term = graph.nodes[node]
    if node in graph.labels or not isinstance(term, NamedNode):
        return graph.labels.get(node, [])
    name = local_name(term)
    return [name] if WORDS_ALONE.fullmatch(name) else []


def name_vectors(graphs: list[Graph]) -> list[csr_array]:
    def named(graph: Graph) -> Iterator[tuple[int, str]]:
        return ((node, name) for node in range(len(graph.nodes)) for name in names(graph, node))

    return tf_idf(graphs, [_tokens(named(graph), lambda texts: name_grams(name_sounds(texts))) for graph in graphs])


def word_vectors(graphs: list[Graph]) -> list[csr_array]:
    def values(graph: Graph) -> Iterator[tuple[int, str]]:
        ends = graph.triples[::2].T.tolist()
        return ((subject, value) for subject, target in ends if isinstance(value := graph.nodes[target], str))

    return tf_idf(graphs, [_tokens(values(graph), lambda texts: whole_words(sounds(texts))) for graph in graphs])


def tf_idf(graphs: list[Graph], sides: list[HashedTokens]) -> list[csr_array]:
    """For each side, unit rows of nodes by tokens; a token weighs by how rare it is on both sides together."""
    distinct, columns = np.unique(HashedTokens.join(*sides).hashes, return_inverse=True)
    found = [
        incidence(tokens.rows, own, (len(graph.nodes), len(distinct) + 1))
        for graph, tokens, own in zip(graphs, sides, np.split(columns, [len(sides[0].rows)]), strict=True)
    ]
    holders = sum(matrix.sum(axis=0) for matrix in found)
    rarity = np.log1p(sum(len(graph.nodes) for graph in graphs) / (holders + 1))
    return [unit(rows_of(matrix.indptr, matrix.indices, rarity[matrix.indices], len(rarity))) for matrix in found]


def _tokens(texts: Iterator[tuple[int, str]], split: Callable[[list[str]], HashedTokens]) -> HashedTokens:
    parts = [split([])]
    while block := list(islice(texts, TEXTS_PER_BLOCK)):
        rows, hashes = split([text[:LONGEST_TEXT] for _, text in block])
        parts.append(HashedTokens(np.array([node for node, _ in block], np.int32)[rows], hashes))
    return HashedTokens.join(*parts)

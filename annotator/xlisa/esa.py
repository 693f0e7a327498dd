"""Explicit semantic analysis (X-LiSA eq. 5-9): a text is the vector of its similarities to a set of articles.

The dimensions, or concepts, are entities, so a text and an article in another language meet in the concepts that both
wikis describe. Term vectors are tf-idf, and every vector is cut to its largest entries.
"""

import numpy as np

from xlexica.annotator.model import CONCEPTS, ConceptSpace, Descriptions
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel, prefetch

# Words this common say nothing of a topic.
LEAST_IDF = 1.0


def idf(articles_with_term: Array, articles: int) -> Array:
    return np.log((articles + 1) / (articles_with_term + np.float32(1)), dtype=np.float32)


@kernel
def concept_vector(space: ConceptSpace, terms: Array, weights: Array, without: int) -> Array:
    """Eq. 8 for the tokens `terms`, each of which adds its weight. The entity `without`, unless -1, stays 0."""
    vector, postings = np.zeros(len(space.entity), np.float32), space.postings
    for term in terms:
        prefetch(postings.offsets, term)
    for term in terms:
        prefetch(postings.concepts, postings.offsets[term])
        prefetch(postings.weights, postings.offsets[term])
    for token in range(len(terms)):
        if weights[token] > LEAST_IDF:
            for entry in range(postings.offsets[terms[token]], postings.offsets[terms[token] + 1]):
                vector[postings.concepts[entry]] += weights[token] * postings.weights[entry]
    if without >= 0 and space.concept[without] >= 0:
        vector[space.concept[without]] = 0
    return vector


@inlined
def squared_length(vector: Array) -> float:
    """Never 0. It is summed in four parts, so that no addition waits for the one before."""
    first = second = third = fourth = np.float32(0)
    whole = len(vector) - len(vector) % 4
    for start in range(0, whole, 4):
        first, second = first + vector[start] ** 2, second + vector[start + 1] ** 2
        third, fourth = third + vector[start + 2] ** 2, fourth + vector[start + 3] ** 2
    for rest in range(whole, len(vector)):
        first += vector[rest] ** 2
    return 1e-20 + float(first + second + third + fourth)


@inlined
def _product(descriptions: Descriptions, page: int, vector: Array) -> float:
    total = 0.0
    for entry in range(page * CONCEPTS, min((page + 1) * CONCEPTS, len(descriptions.concepts))):
        total += descriptions.weights[entry] * vector[descriptions.concepts[entry]]
    return total


@kernel
def cosines(space: ConceptSpace, pages: Array, vector: Array, articles: Array, without: int) -> tuple[Array, Array]:
    """Eq. 9 between a text and each article: by its own text, and by that of the partner language's article.

    It is 0 for an article with no page, and for the article `without`.
    """
    whole, shared = squared_length(vector), 1e-20
    for concept in range(len(vector) if len(space.foreign.concepts) else 0):
        shared += vector[concept] ** 2 * space.shared[concept]
    own, foreign = np.zeros(len(articles), np.float32), np.zeros(len(articles), np.float32)
    for row in range(len(articles)):
        if pages[articles[row]] >= 0 and articles[row] != without:
            own[row] = _product(space.own, pages[articles[row]], vector) / np.sqrt(whole)
            foreign[row] = _product(space.foreign, pages[articles[row]], vector) / np.sqrt(shared)
    return own, foreign


@kernel
def context_similarities(
    space: ConceptSpace, pages: Array, terms: Array, weights: Array, windows: Array, offsets: Array, articles: Array,
    held_entity: int, held_article: int,
) -> Array:  # fmt: skip
    """CS(m, e) for the mentions whose contexts are the tokens `windows[m]`, and whose senses lie between the offsets.

    Each entity is described by the longer of its two articles.
    """
    values, first = np.zeros(len(articles)), 0
    for mention in range(len(windows)):
        low, high = windows[mention]
        if mention + 1 < len(windows) and windows[mention + 1, 0] == low and windows[mention + 1, 1] == high:
            continue
        vector, after = concept_vector(space, terms[low:high], weights[low:high], held_entity), offsets[mention + 1]
        own, foreign = cosines(space, pages, vector, articles[first:after], held_article)
        for row in range(first, after):
            values[row] = foreign[row - first] if space.translated[pages[articles[row]]] else own[row - first]
        first = after
    return values

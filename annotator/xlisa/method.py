"""The methods `prior` and `xlisa`, after Zhang and Rettinger (2014), over any source of look-ups.

Where the paper is silent: counts are smoothed, the longest of overlapping n-grams is the mention, an entity with no
edge out hands its mass back to the mentions, and a long text is linked in runs of mentions.
"""

from collections.abc import Sequence
from itertools import repeat

import msgspec
import numpy as np

from xlexica.annotator.mentions import Linking, Mention, RelatedPair, ScoredArticle, Spans, select
from xlexica.annotator.text import punctuation
from xlexica.annotator.xlisa.source import FormCounts, Mentions, WikiSource
from xlexica.lexica_store.index.relatedness import connections, relatedness
from xlexica.runtime.arrays import Array, expand, owners_of
from xlexica.runtime.jit import kernel
from xlexica.runtime.topk import without_overlaps

MIN_MENTION_PROBABILITY = 0.005
MIN_PRIOR = 0.01
# A title or redirect that nobody links still needs a prior above zero.
PSEUDO_LINKS = 0.1
GRAPH_MENTIONS = 200


class XlisaSettings(msgspec.Struct, frozen=True):
    """A build tunes these for each language. With `alpha` at 1, context has no weight."""

    alpha: float = 0.7
    damping: float = 0.85
    prior_threshold: float = 0.15
    xlisa_threshold: float = 0.15

    def threshold(self, method: str) -> float:
        return self.xlisa_threshold if method == "xlisa" else self.prior_threshold


def prior_probabilities(forms: FormCounts) -> Array:
    """Eq. 1 and 4, smoothed, for each sense."""
    owners, links = owners_of(forms.offsets), forms.links + PSEUDO_LINKS
    return links / np.bincount(owners, links)[owners]


def mention_probability(forms: FormCounts) -> Array:
    """Eq. 2, smoothed: a phrase seen once is not certain."""
    return (forms.link_docs + 0.5) / (np.maximum(forms.text_docs, forms.link_docs) + 1)


def semantic_similarity(prior: Array, context: Array, alpha: float) -> Array:
    """Eq. 3."""
    return alpha * prior + (1 - alpha) * context


@kernel
def pagerank(seeds: Array, left: Array, right: Array, weights: Array, damping: float) -> Array:
    """Eq. 11 for the entity nodes, given the mass that the mentions send each of them and the undirected edges.

    No edge leads to a mention, so the mentions drop out of the iteration. Handing the mass of dead ends back to them
    only scales the solution, which the last line does.
    """
    totals = np.zeros(len(seeds))
    for edge in range(len(weights)):
        totals[left[edge]] += weights[edge]
        totals[right[edge]] += weights[edge]
    ranks, wave, mass = np.zeros(len(seeds)), damping * seeds, 1.0
    while wave.sum() > 1e-7:
        mass += wave.sum()
        ranks += wave
        passed = np.zeros(len(seeds))
        for edge in range(len(weights)):
            a, b = left[edge], right[edge]
            passed[b] += damping * wave[a] * weights[edge] / totals[a]
            passed[a] += damping * wave[b] * weights[edge] / totals[b]
        wave = passed
    return ranks / mass


def related_pairs(source: WikiSource, articles: Array) -> tuple[Array, Array, Array]:
    """The edges among ascending `articles`, as two arrays of positions and one of relatedness above zero."""
    starts, ends, sources = source.in_links(articles)
    left, right = np.divmod(np.flatnonzero(connections(articles, starts, ends, sources)), len(articles))
    weights = relatedness(starts, ends, sources, left, right, source.size)
    related = weights > 0
    return left[related], right[related], weights[related]


def edges(source: WikiSource, candidates: Sequence[Sequence[int]]) -> list[RelatedPair]:
    """The disambiguation graph's edges, given the candidates of each mention."""
    found: dict[RelatedPair, None] = {}
    for run in _runs(len(candidates)):
        articles = np.unique([article for own in candidates[run] for article in own])
        if len(articles):
            left, right, weights = related_pairs(source, articles)
            found |= dict.fromkeys(
                map(RelatedPair, articles[left].tolist(), articles[right].tolist(), weights.tolist())
            )
    return list(found)


class DisambiguationGraph:
    """Mentions and their candidates (section 3.3). The flat arrays have one row for each edge from a mention."""

    def __init__(self, source: WikiSource, mentions: Mentions) -> None:
        self.priors, self.owners = mentions.priors, mentions.owners
        articles, self.nodes = np.unique(mentions.articles, return_inverse=True)
        self.edges = related_pairs(source, articles)
        self.importance = mentions.probabilities / mentions.probabilities.sum()  # eq. 13

    def walk(self, contexts: Array, alpha: float, damping: float) -> Array:
        """The PageRank of each row's entity."""
        similarity = semantic_similarity(self.priors, contexts, alpha)
        transition = similarity / np.bincount(self.owners, similarity)[self.owners]  # eq. 12
        seeds = np.bincount(self.nodes, self.importance[self.owners] * transition)
        return pagerank(seeds, *self.edges, damping)[self.nodes]


def detect(source: WikiSource, text: str, spans: Spans | None) -> Mentions:
    """The spots that have candidates, without their unlikely senses."""
    starts, ends, rows, forms = source.spots(text, spans)
    probabilities, has_senses = mention_probability(forms)[rows], np.diff(forms.offsets)[rows] > 0
    if spans is None:
        likely = has_senses & (probabilities >= MIN_MENTION_PROBABILITY)
        kept = without_overlaps(starts, ends, (ends - starts + probabilities) * likely, len(text))
    else:
        kept = np.flatnonzero(has_senses)
    priors, rows = prior_probabilities(forms), rows[kept]
    senses = np.union1d(np.flatnonzero(priors >= MIN_PRIOR), forms.offsets[rows])
    owners, places = expand(np.searchsorted(senses, forms.offsets), rows)
    offsets, senses = np.searchsorted(owners, np.arange(len(kept) + 1)), senses[places]
    return Mentions(starts[kept], ends[kept], probabilities[kept], offsets, forms.articles[senses], priors[senses])


def link(
    source: WikiSource,
    text: str,
    method: str = "xlisa",
    spans: Spans | None = None,
    min_confidence: float | None = None,
    explain: bool = False,
    settings: XlisaSettings = XlisaSettings(),  # noqa: B008 (frozen)
) -> Linking:
    """Link by `prior` or `xlisa`. Confidence is the best candidate's share of the score times eq. 2, the salience."""
    found = detect(source, text, spans)
    scores, owners, offsets = found.priors, found.owners, found.offsets
    parts = {"prior": found.priors}
    if method == "xlisa" and len(owners):
        contexts = source.similarities(text, found) if settings.alpha < 1 else np.zeros(len(owners))
        ranks = np.zeros(len(owners))
        for run in _runs(len(found.starts)):
            rows, graph = slice(offsets[run.start], offsets[run.stop]), DisambiguationGraph(source, found.part(run))
            ranks[rows] = graph.walk(contexts[rows], settings.alpha, settings.damping)
        parts |= {"context": contexts, "pagerank": ranks}
        # Rounding keeps ties as ties, however the look-up numbers its articles.
        scores = (ranks / np.bincount(owners, ranks)[owners]).round(9)
    parts["mention_probability"] = found.probabilities[owners]

    if min_confidence is None:
        min_confidence = settings.threshold(method) if spans is None else 0
    ranked = np.lexsort((-scores, owners))
    best = ranked[offsets[:-1]]
    confidences = scores[best] * found.probabilities
    kept = np.flatnonzero(confidences >= (min_confidence if spans is None else 0))
    columns = found.starts, found.ends, found.articles[best], confidences, found.probabilities
    *linked, saliences = (column[kept].tolist() for column in columns)
    mentions = list(map(Mention, *linked, repeat(()), saliences))
    if explain:
        values = np.column_stack(list(parts.values()))[ranked].tolist()
        named = (dict(zip(parts, row, strict=True)) for row in values)
        candidates = list(map(ScoredArticle, found.articles[ranked].tolist(), scores[ranked].tolist(), named))
        for mention, first, after in zip(mentions, offsets[kept].tolist(), offsets[kept + 1].tolist(), strict=True):
            mention.candidates = candidates[first:after]
    if spans is None:
        punctuation.trim(source, text, mentions)
    else:
        mentions = select(mentions, spans, min_confidence)
    if not explain or method == "prior":
        return Linking(mentions)
    return Linking(mentions, edges(source, [[c.article for c in mention.candidates] for mention in mentions]))


def _runs(count: int) -> list[slice]:
    """Runs of nearly equal length, each small enough for one graph."""
    runs = -(-count // GRAPH_MENTIONS)
    return [slice(run * count // runs, (run + 1) * count // runs) for run in range(runs)]

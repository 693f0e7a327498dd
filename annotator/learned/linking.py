"""Links a text: the ranker picks each phrase's article, and the detector says whether an editor would link it."""

from bisect import bisect_right
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, TypeVar

import numpy as np

from annotator.learned.candidates import KEY, LINK_DOCS, SPELT
from annotator.learned.features import Analysis, Features, Wiki, stack
from annotator.learned.network import Network, sigmoid
from annotator.learned.passage import passages
from annotator.learned.prose import (
    NameEnds,
    Scored,
    follow_names,
    is_first_name,
    name_ends,
    share_confidence,
    without_overlaps,
)
from annotator.mentions import Candidate, Mention, Spans
from annotator.model import Held
from annotator.words import LOWER
from annotator.xlisa import select
from lexica_store.arrays import Array

# A span that is no surface form gets no article unless one is at least this likely.
LEAST_GUESS = 0.01
# A given name that is this sure of its article lends it to its short forms.
SURE_NAME = 0.15
EXPLAINED = ("context", "foreign_context", "relatedness", "neighbours", "usage_passage", "phrase_overlap")

Table = TypeVar("Table", Scored, NameEnds)


@dataclass(frozen=True)
class Networks:
    ranker: Network
    detector: Network


class Ranking(NamedTuple):
    analysis: Analysis
    probabilities: Array
    phrases: Array  # that of each scored row


def detector_input(analysis: Analysis, ranker: Network) -> tuple[Array, Array, Features, Array]:
    """The candidates' probabilities, each phrase's best row, the detector's own features, and its whole input."""
    probabilities, rows = analysis.rank(ranker)
    features = analysis.detector_features(rows, probabilities[rows])
    return probabilities, rows, features, np.concatenate((analysis.matrix.take(rows, axis=1), stack(features)))


def link(
    wiki: Wiki,
    networks: Networks,
    threshold: float,
    text: str,
    spans: Spans | None,
    min_confidence: float | None,
    explain: bool,
    held: Held,
) -> list[Mention]:
    parts, runs, rankings = [], [], []
    for start, end, own in passages(text, spans):
        analysis = Analysis(wiki, text[start:end], own and [(a - start, b - start) for a, b in own], held)
        scored, ranking = _spotted(analysis, networks, start) if own is None else _given(analysis, networks, own, start)
        parts.append(scored)
        runs.append(name_ends(analysis.passage, wiki.tables.names.first_names, start))
        rankings += [ranking] * explain
    if min_confidence is None:
        min_confidence = threshold if spans is None else 0
    if not sum(len(part.start) for part in parts):
        return select([], spans, min_confidence)

    scored = _joined(parts)
    if spans is None:
        scored = scored._replace(confidence=share_confidence(scored))
        rows = without_overlaps(scored, threshold, len(text))
    else:
        rows = np.arange(len(scored.start))
    scored = Scored(*(column[rows] for column in scored))
    mentions = list(map(Mention, *(column.tolist() for column in scored[:4])))
    added = follow_names(mentions, scored, _joined(runs), threshold / 2 if spans is None else SURE_NAME, spans is None)
    if explain:
        firsts = np.cumsum([0, *(len(part.start) for part in parts)]).tolist()
        for mention, row in zip(mentions, rows.tolist(), strict=True):
            if mention.confidence >= min_confidence or spans is not None:
                part = bisect_right(firsts, row) - 1
                mention.candidates = _explain(rankings[part], row - firsts[part])
        for mention in mentions + added:
            _explain_name(mention)
    return select(_merged(mentions, added), spans, min_confidence)


def _spotted(analysis: Analysis, networks: Networks, offset: int) -> tuple[Scored, Ranking]:
    probabilities, rows, features, matrix = detector_input(analysis, networks.ranker)
    passage, phrases = analysis.passage, analysis.phrases
    first, tokens = phrases.first, passage.reading.tokens
    # "us" is not the US, unless editors link it spelt so.
    slight = (analysis.lengths == 1) & passage.short[first] & (passage.shape[first] == LOWER)
    slight &= passage.unsure[first] | (phrases.tallies[:, SPELT, LINK_DOCS] < 2)
    confidence = sigmoid(networks.detector(matrix)).astype(np.float64) * ~slight
    confidence = np.where(analysis.aliases[rows], probabilities[rows], confidence)
    embedded = np.maximum(features["previous_name"], features["next_name"]) > 0.8
    start, end = tokens.start[first] + offset, tokens.end[phrases.after - 1] + offset
    every = np.arange(len(first))
    scored = _scored(analysis, every, start, end, analysis.candidates.article[rows], confidence)
    settled = (analysis.candidates.links[rows, KEY] > 2) | analysis.aliases[rows]
    return scored._replace(embedded=embedded, settled=settled), Ranking(analysis, probabilities, every)


def _given(analysis: Analysis, networks: Networks, spans: Spans, offset: int) -> tuple[Scored, Ranking]:
    """The spans that have an article, after the full names spotted around them, which their short forms may follow."""
    probabilities, rows = analysis.rank(networks.ranker)
    candidates, phrases, found = analysis.candidates, analysis.phrases, analysis.found
    rows = rows[(probabilities[rows] >= LEAST_GUESS) | (candidates.source[rows, KEY] > 0)]
    named = (phrases.after - phrases.first > 1) & (phrases.chance > 0.1) & analysis.passage.capitalised[phrases.first]
    spotted = np.flatnonzero((found.phrase >= len(spans)) & (found.share > 0.5) & named[found.phrase])
    edges, tokens = np.array(spans, np.int32).reshape(-1, 2)[candidates.phrase[rows]], analysis.passage.reading.tokens
    names = found.phrase[spotted]
    chosen = np.concatenate((names, candidates.phrase[rows]))
    scored = _scored(
        analysis,
        chosen,
        np.concatenate((tokens.start[phrases.first[names]] + offset, edges[:, 0])),
        np.concatenate((tokens.end[phrases.after[names] - 1] + offset, edges[:, 1])),
        np.concatenate((found.article[spotted], candidates.article[rows])),
        np.concatenate((found.share[spotted], probabilities[rows])),
    )
    scored.settled[len(names) :] = candidates.links[rows, KEY] > 2
    return scored, Ranking(analysis, probabilities, chosen)


def _scored(analysis: Analysis, phrases: Array, start: Array, end: Array, article: Array, confidence: Array) -> Scored:
    passage, first, after = analysis.passage, analysis.phrases.first[phrases], analysis.phrases.after[phrases]
    full_name = (after - first > 1) & passage.capitalised[first] & passage.capitalised[after - 1]
    person = (after - first < 6) & is_first_name(passage, analysis.wiki.tables.names.first_names, first)
    kind = analysis.kinds[phrases] * 8 + passage.shape[first]
    embedded, settled = np.zeros((2, len(first)), np.bool_)
    first_word = passage.reading.tokens.hash[first]
    return Scored(start, end, article, confidence, kind, embedded, settled, full_name * (1 + person), first_word)


def _joined(parts: list[Table]) -> Table:
    return parts[0] if len(parts) == 1 else type(parts[0])(*map(np.concatenate, zip(*parts, strict=True)))


def _merged(mentions: list[Mention], added: list[Mention]) -> list[Mention]:
    """Both lists in order; where an added surname lies within an unsure phrase, the surer stays."""
    if not added:
        return mentions
    merged: list[Mention] = []
    for mention in sorted(mentions + added, key=attrgetter("start")):
        if not merged or merged[-1].end <= mention.start:
            merged.append(mention)
        elif mention.confidence > merged[-1].confidence:
            merged[-1] = mention
    return merged


def _explain(ranking: Ranking, row: int) -> list[Candidate]:
    analysis, phrase = ranking.analysis, ranking.phrases[row]
    if phrase >= analysis.scored:
        return []
    rows, features = slice(*analysis.offsets[phrase : phrase + 2]), analysis.of_candidates
    columns = {name: features[name][rows].tolist() for name in ("prior", *EXPLAINED)}
    chance = {"mention_probability": float(analysis.phrases.chance[phrase])}
    candidates = [
        Candidate(article, probability, chance | dict(zip(columns, values, strict=True)))
        for article, probability, *values in zip(
            analysis.candidates.article[rows].tolist(),
            ranking.probabilities[rows].tolist(),
            *columns.values(),
            strict=True,
        )
    ]
    return sorted(candidates, key=attrgetter("score"), reverse=True)


def _explain_name(mention: Mention) -> None:
    """Put first the article that a short form took from its full name."""
    if mention.article is not None and (not mention.candidates or mention.candidates[0].article != mention.article):
        own = (candidate.parts for candidate in mention.candidates if candidate.article == mention.article)
        parts = next(own, {"prior": 0.0, "mention_probability": 0.0}) | {"full_name": 1.0}
        others = (candidate for candidate in mention.candidates if candidate.article != mention.article)
        mention.candidates = [Candidate(mention.article, 1.0, parts), *others]

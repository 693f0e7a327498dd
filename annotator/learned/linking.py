"""Links a text. The ranker picks each phrase's article or none, and the other networks judge what it picked."""

from bisect import bisect_right
from typing import Annotated, NamedTuple

import numpy as np

from xlexica.annotator.learned.analysis import Analysis, WikiTables, analyse
from xlexica.annotator.learned.candidates import ALIAS
from xlexica.annotator.learned.coreference import find_pairs, resolve
from xlexica.annotator.learned.explaining import Explainer
from xlexica.annotator.learned.features.coreference import COREFERENCE_ROW, coreference_rows
from xlexica.annotator.learned.features.ranker import RANKER_ROW
from xlexica.annotator.learned.features.rows import matrix, names_of
from xlexica.annotator.learned.features.salience import SALIENCE_ROW, salience_rows
from xlexica.annotator.learned.foreign import Abroad
from xlexica.annotator.learned.network import Network, forward, shares, sigmoid
from xlexica.annotator.learned.passage import passages
from xlexica.annotator.learned.scored import describe, short_forms
from xlexica.annotator.learned.selection import select, share_salience
from xlexica.annotator.learned.tagger.gaps import GAP_CLUES
from xlexica.annotator.learned.tagger.linear import Tagger
from xlexica.annotator.learned.tagger.typer import CONTEXT_CLUES, SPELLING_CLUES
from xlexica.annotator.mentions import Mention, Spans
from xlexica.annotator.model import Held
from xlexica.lexica_store.text.tokens import CHARACTERS
from xlexica.runtime.arrays import Array
from xlexica.runtime.bounds import Given
from xlexica.runtime.jit import kernel

# The cut that gives the best F1 is half that F1. A caller who gives a span expects an answer unless it is hopeless.
LEAST_CONFIDENCE, LEAST_GIVEN_CONFIDENCE = 0.3, 0.02
# An alias is the user's own word for an article, so it outweighs any count.
ALIAS_LOGIT = 20
TOLD = ("start", "end", "entity", "confidence", "salience", "type")

FEATURES = {
    "tagger": names_of(GAP_CLUES),
    "typer": names_of(SPELLING_CLUES) + names_of(CONTEXT_CLUES),
    "ranker": names_of(RANKER_ROW),
    "salience": names_of(RANKER_ROW) + names_of(SALIENCE_ROW),
    "coreference": names_of(COREFERENCE_ROW),
}


class Networks(NamedTuple):
    tagger: Tagger
    ranker: Annotated[Network, Given(features=len(FEATURES["ranker"]))]
    salience: Annotated[Network, Given(features=len(FEATURES["salience"]))]
    coreference: Annotated[Network, Given(features=len(FEATURES["coreference"]))]


class Ranking(NamedTuple):
    probabilities: Array  # by candidate
    best: Array  # the likeliest candidate of each phrase that has any
    features: Array  # what the salience network reads of those


def link(
    wiki: WikiTables, networks: Networks, least_salience: float, text: str, spans: Spans | None, mentions: str,
    min_confidence: float, explain: bool, held: Held, abroad: Abroad | None = None,
) -> list[Mention]:  # fmt: skip
    parts, forms, starts, explainers = [], [], [], []
    for start, end, own in passages(text, spans):
        own = own and [(a - start, b - start) for a, b in own]
        analysis = analyse(wiki, networks.tagger, text[start:end], own, held)
        ranking = rank(analysis, networks.ranker)
        saliences = sigmoid(forward(networks.salience, ranking.features).logits)
        parts.append(score(wiki, analysis, ranking, saliences, start))
        mixed = abroad and abroad.improve(analysis, ranking.probabilities, parts[-1], start, own is not None)
        forms.append(short_forms(CHARACTERS, analysis.reading, analysis.words, analysis.phrases, start))
        if explain:
            starts.append(start)
            explainers.append(Explainer(analysis, ranking.probabilities, wiki.entity, mixed and mixed.picks()))
    if not parts:
        return []

    scored = _joined(parts)
    share_salience(scored)
    if len(pairs := find_pairs(scored, _joined(forms))):
        logits = forward(networks.coreference, coreference_rows(scored, pairs)).logits
        resolve(scored, pairs, shares(logits, pairs["short"].copy()))
    chosen = select(scored, mentions if spans is None else None, min_confidence, least_salience, len(text))
    found = [
        Mention(start, end, None if entity < 0 else entity, confidence, (), salience, kind)
        for start, end, entity, confidence, salience, kind in zip(*(chosen[n].tolist() for n in TOLD), strict=True)
    ]
    if explain:
        for mention, phrase, is_short_form in zip(found, chosen["phrase"], chosen["is_short_form"], strict=True):
            explainers[bisect_right(starts, mention.start) - 1].explain(mention, phrase, is_short_form)
    return found


def rank(analysis: Analysis, ranker: Network) -> Ranking:
    reading, words, scores, edges, phrases, _, candidates, rows = analysis
    ranked = matrix(rows)
    probabilities, best = _compete(candidates, forward(ranker, ranked).logits)
    features = salience_rows(reading, words, scores, edges, phrases, candidates, ranked, probabilities, best)
    return Ranking(probabilities, best, features)


def score(wiki: WikiTables, analysis: Analysis, ranking: Ranking, saliences: Array, offset: int) -> Array:
    reading, words, _, edges, phrases, typing, candidates, _ = analysis
    picked = candidates, ranking.best, ranking.probabilities, saliences
    return describe(reading, words, edges, typing, wiki.facts.types, wiki.entity, phrases, *picked, offset)


@kernel
def _compete(candidates: Array, logits: Array) -> tuple[Array, Array]:
    """A phrase's candidates compete with each other, and with none of them being right."""
    phrases, best, size = np.empty(len(candidates), np.int64), np.empty(len(candidates), np.int64), 0
    for row in range(len(candidates)):
        logits[row] += ALIAS_LOGIT * (candidates[row].key_source & ALIAS > 0)
        phrases[row] = candidates[row].phrase
        if not row or phrases[row] != phrases[row - 1]:
            best[size], size = row, size + 1
        elif logits[row] > logits[best[size - 1]]:
            best[size - 1] = row
    return shares(logits, phrases), best[:size]


def _joined(parts: list[Array]) -> Array:
    """As plain bytes, since numpy would copy records field by field."""
    return parts[0] if len(parts) == 1 else np.concatenate([part.view(np.uint8) for part in parts]).view(parts[0].dtype)

"""Links a text: the ranker picks each phrase's article, and the detector says whether an editor would link it."""

from bisect import bisect_right
from typing import Annotated, NamedTuple

import numpy as np

from xlexica.annotator.learned.analysis import Analysis, WikiTables, analyse, detector_input, rank
from xlexica.annotator.learned.borders import ROWS, SEEN
from xlexica.annotator.learned.candidates import ALIAS
from xlexica.annotator.learned.explaining import Explainer
from xlexica.annotator.learned.features import FEATURES
from xlexica.annotator.learned.network import Network, forward, sigmoid
from xlexica.annotator.learned.passage import passages
from xlexica.annotator.learned.prose import describe, settle
from xlexica.annotator.learned.surnames import follow_names, name_ends
from xlexica.annotator.mentions import Mention, Spans, select
from xlexica.annotator.model import Held
from xlexica.runtime.arrays import Array
from xlexica.runtime.bounds import Given, numbers
from xlexica.runtime.jit import kernel

# A span that is no surface form gets no article unless one is at least this likely, or its title this much alike.
LEAST_GUESS, LEAST_OVERLAP = 0.01, 1.0
# A given name that is this sure of its article lends it to its short forms.
SURE_NAME = 0.03


class Networks(NamedTuple):
    ranker: Annotated[Network, Given(features=len(FEATURES["ranker"]))]
    detector: Annotated[Network, Given(features=len(FEATURES["detector"]))]
    borders: Annotated[Array, numbers("i1", per=(ROWS, SEEN))]  # which the detector reads


def link(
    wiki: WikiTables,
    networks: Networks,
    threshold: float,
    text: str,
    spans: Spans | None,
    min_confidence: float | None,
    explain: bool,
    held: Held,
) -> list[Mention]:
    parts, runs, starts, explainers, has_page = [], [], [], [], wiki.counts.has_page
    for start, end, own in passages(text, spans):
        analysis = analyse(wiki, text[start:end], own and [(a - start, b - start) for a, b in own], held)
        if own is None:
            probabilities, scored, ends = _spotted(analysis, networks, has_page, start)
        else:
            probabilities, scored, ends = _given(analysis, networks.ranker, has_page, start, own)
        parts.append(scored)
        runs.append(ends)
        if explain:
            starts.append(start)
            explainers.append(Explainer(analysis, probabilities))
    if not parts:
        return []

    scored, ends = _joined(parts), _joined(runs)
    if spans is None:
        scored = settle(scored, ends, len(text), threshold, -1.0 if min_confidence is None else float(min_confidence))
    else:
        follow_names(scored, ends, SURE_NAME, False)
    mentions = list(map(Mention, *(scored[name].tolist() for name in ("start", "end", "article", "confidence"))))
    if explain:
        for mention, row in zip(mentions, scored["row"].tolist(), strict=True):
            explainers[bisect_right(starts, mention.start) - 1].explain(mention, row)
    return mentions if spans is None else select(mentions, spans, min_confidence or 0)


@kernel
def _spotted(analysis: Analysis, networks: Networks, has_page: Array, offset: int) -> tuple[Array, Array, Array]:
    """The candidates' probabilities, each phrase with its best article, and the ends of names."""
    reading, words, phrases, _, candidates, _, _ = analysis
    probabilities, rows = rank(analysis, networks.ranker)
    features = detector_input(analysis, networks.borders, rows, probabilities)
    confidences = sigmoid(forward(networks.detector, features).logits)
    for number, row in enumerate(rows):
        if candidates[row].key_source & ALIAS:
            confidences[number] = probabilities[row]
    scored = describe(reading, words, phrases, candidates, has_page, rows, probabilities, confidences, offset)
    return probabilities, scored, name_ends(reading, words, offset)


def _given(
    analysis: Analysis, ranker: Network, has_page: Array, offset: int, spans: Spans
) -> tuple[Array, Array, Array]:
    """As `_spotted`, for the spans that have an article. Before them come the full names that they may follow."""
    reading, words, phrases, found, candidates, _, features = analysis
    likely = np.flatnonzero(
        (found["phrase"] >= len(spans)) & (found["share"] > 0.5) & (phrases["chance"][found["phrase"]] > 0.1)
    )
    shares = found["share"].astype(np.float64)
    spotted = describe(reading, words, phrases, found, has_page, likely, shares, shares[likely], offset)
    spotted["row"] = -1

    probabilities, rows = rank(analysis, ranker)
    alike = features["phrase_overlap"] + features["title_overlap"] >= LEAST_OVERLAP
    rows = rows[((probabilities >= LEAST_GUESS) | alike | (features["is_sense"] + features["is_variant"] > 0))[rows]]
    given = describe(reading, words, phrases, candidates, has_page, rows, probabilities, probabilities[rows], offset)
    given["start"], given["end"] = np.array(spans, np.int64).reshape(-1, 2)[candidates["phrase"][rows]].T
    return probabilities, _joined([spotted[spotted["full_name"]], given]), name_ends(reading, words, offset)


def _joined(parts: list[Array]) -> Array:
    """As plain bytes, since numpy would copy records field by field."""
    return parts[0] if len(parts) == 1 else np.concatenate([part.view(np.uint8) for part in parts]).view(parts[0].dtype)

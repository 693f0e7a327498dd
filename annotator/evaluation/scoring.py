"""Scores each method against gold links: a wiki's reserved articles, or the user's own file."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

import msgspec
import numpy as np

from xlexica.annotator.evaluation.heldout import LabelledText
from xlexica.annotator.evaluation.names import count_names
from xlexica.annotator.linker import Linker
from xlexica.annotator.mentions import Mention

BINS = 10
GIVEN_MISTAKES = ("no candidates", "right article not a candidate", "wrong choice")
FOUND_MISTAKES = ("not spotted", "below the threshold", "other boundaries", "wrong article", "not in the gold")


class Scores(msgspec.Struct):
    """Percentages, and counts of mistakes by kind."""

    method: str
    accuracy: float  # on given spans whose article the build knows
    precision: float  # of the articles found in each document, however often
    recall: float
    f1: float
    mention_f1: float  # of mentions with the right boundaries and article
    name_precision: float  # of names with the right boundaries, whatever they are linked to
    name_recall: float
    name_f1: float
    typed: float  # the gold's typed names that were found with that type
    given_calibration_error: float  # of confidence
    found_calibration_error: float  # of confidence, where a found mention is one of the gold's
    salience_calibration_error: float
    given_mistakes: dict[str, int]
    found_mistakes: dict[str, int]


class Report(msgspec.Struct):
    lang: str
    documents: int
    mentions: int
    unknown: int  # further mentions, of articles that the build lacks
    methods: list[Scores]


def evaluate(linker: Linker, lang: str, documents: Sequence[LabelledText], methods: Sequence[str]) -> Report:
    unknown = sum(document.targets.count(-1) for document in documents)
    mentions = sum(len(document.spans) for document in documents) - unknown
    return Report(
        lang, len(documents), mentions, unknown, [_score(linker, lang, documents, method) for method in methods]
    )


def calibration_error(answers: Sequence[tuple[float, bool]]) -> float:
    """The mean gap, in points, between confidence and the share of right answers, over bins of equal width."""
    confidences, right = np.array(answers, np.float64).reshape(-1, 2).T
    gaps = np.bincount(np.minimum(confidences * BINS, BINS - 1).astype(int), confidences - right, minlength=1)
    return _percent(float(np.abs(gaps).sum()), len(answers))


def _score(linker: Linker, lang: str, documents: Sequence[LabelledText], method: str) -> Scores:
    counts, names = Counter[str](), Counter[str]()
    given: list[tuple[float, bool]] = []
    found: list[tuple[float, bool]] = []
    salient: list[tuple[float, bool]] = []
    entity_of = linker.build.index[lang].articles.entity
    for document in documents:
        text, spans, articles, held = document[:4]
        names += count_names(linker, lang, document, method)
        targets = [-1 if article < 0 else entity_of.item(article) for article in articles]
        answers = linker.link(text, lang, method, spans, explain=True, held=held).mentions
        for answer, target in zip(answers, targets, strict=True):
            if answer.article is not None:
                given.append((answer.confidence, answer.article == target))
            if target >= 0:
                counts[_given_outcome(answer, target)] += 1

        # Editors link an article once and never its own subject, so the main figure compares sets of articles.
        spotted = linker.link(text, lang, method, min_confidence=0, held=held).mentions
        linked = linker.link(text, lang, method, held=held, mentions="wiki" if held.article >= 0 else "all").mentions
        linked = [mention for mention in linked if mention.article != held.entity]
        surest = {m.article: m.salience for m in sorted(linked, key=lambda mention: mention.salience)}
        wanted = set(targets) - {-1, held.entity}
        salient += [(salience, article in wanted) for article, salience in surest.items()]
        gold = dict(zip(spans, targets, strict=True))
        found += [(m.confidence, m.article == gold[m.start, m.end]) for m in spotted if (m.start, m.end) in gold]
        starts, exact = [mention.start for mention in spotted], {(m.start, m.end, m.article) for m in linked}
        for span, target in zip(spans, targets, strict=True):
            if target in wanted:
                place = bisect_right(starts, span[1] - 1)
                nearest = spotted[place - 1] if place and spotted[place - 1].end > span[0] else None
                outcome = "exact" if (*span, target) in exact else _miss(nearest, span, target)
                counts[outcome] += outcome == "exact" or target not in surest
                counts["gold mentions"] += 1
        counts.update({"wanted": len(wanted), "linked mentions": len(linked)})

    hits = sum(right for _, right in salient)
    counts["not in the gold"] = len(salient) - hits
    return Scores(
        method,
        _percent(counts["right"], counts["right"] + sum(counts[kind] for kind in GIVEN_MISTAKES)),
        _percent(hits, len(salient)),
        _percent(hits, counts["wanted"]),
        _percent(2 * hits, len(salient) + counts["wanted"]),
        _percent(2 * counts["exact"], counts["linked mentions"] + counts["gold mentions"]),
        _percent(names["right"], names["found"]),
        _percent(names["right"], names["gold"]),
        _percent(2 * names["right"], names["found"] + names["gold"]),
        _percent(names["typed right"], names["typed"]),
        calibration_error(given),
        calibration_error(found),
        calibration_error(salient),
        {kind: counts[kind] for kind in GIVEN_MISTAKES},
        {kind: counts[kind] for kind in FOUND_MISTAKES},
    )


def _given_outcome(answer: Mention, target: int) -> str:
    if answer.article == target:
        return "right"
    if any(candidate.article == target for candidate in answer.candidates):
        return "wrong choice"
    return "right article not a candidate" if answer.candidates else "no candidates"


def _miss(mention: Mention | None, span: tuple[int, int], target: int) -> str:
    if mention is None:
        return "not spotted"
    if (mention.start, mention.end) != span:
        return "other boundaries"
    return "below the threshold" if mention.article == target else "wrong article"


def _percent(part: float, whole: float) -> float:
    return round(100 * part / whole, 1) if whole else 0.0

"""Chooses what X-LiSA leaves open (alpha, damping, thresholds) on articles left out of the counts."""

from itertools import product

import numpy as np

from xlexica.annotator.evaluation.heldout import LabelledText
from xlexica.annotator.model import Tables
from xlexica.annotator.xlisa import method as xlisa
from xlexica.annotator.xlisa.local import IndexSource
from xlexica.annotator.xlisa.method import DisambiguationGraph, XlisaSettings
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.arrays import Array
from xlexica.runtime.topk import best

# The paper's damping comes first, so it wins a tie.
GRID = tuple(product((0.7, 0.3, 0.9), (0.85, 0.5, 0.2)))
MOST_ARTICLES = 60
MOST_LINKS = 1200
CHARACTERS_PER_ARTICLE = 4000
CHARACTERS = 60_000


def best_threshold(confidences: Array, right: Array, wanted: int) -> float:
    """For calibrated confidences: half the best F1, which is steadier than the cut at which that F1 was seen."""
    return round(float(_f1_by_cut(confidences, right, wanted)[1].max(initial=0)) / 2, 3)


def _f1_by_cut(confidences: Array, right: Array, wanted: int) -> tuple[Array, Array]:
    order = np.argsort(-confidences, kind="stable")
    return confidences[order], 2 * np.cumsum(right[order]) / (np.arange(1, len(order) + 1) + wanted)


def tune(build: Build, lang: str, tables: Tables, articles: list[LabelledText]) -> XlisaSettings:
    entities = build.index[lang].articles.entity
    hits, links, characters, wanted = np.zeros(len(GRID)), 0, 0, 0
    confidences: list[float] = []
    right: list[bool] = []
    for text, spans, targets, held, *_ in articles[:MOST_ARTICLES]:
        text, source = text[:CHARACTERS_PER_ARTICLE], IndexSource(build.index, lang, tables, held)
        gold = {
            span: entities[target]
            for span, target in zip(spans, targets, strict=True)
            if target >= 0 and span[1] <= len(text)
        }
        if links < MOST_LINKS and len((found := xlisa.detect(source, text, list(gold))).starts):
            graph, contexts = DisambiguationGraph(source, found), source.similarities(text, found)
            answers = np.array([gold[span] for span in zip(found.starts.tolist(), found.ends.tolist(), strict=True)])
            correct = found.articles == answers[found.owners]
            hits += [correct[best(found.offsets, graph.walk(contexts, *setting), 1)[0]].sum() for setting in GRID]
            links += len(answers)
        if characters < CHARACTERS:
            mentions = sorted(xlisa.link(source, text, "prior", min_confidence=0).mentions, key=lambda m: m.confidence)
            surest, linked = {m.article: m.confidence for m in mentions if m.article != held.entity}, set(gold.values())
            confidences += surest.values()
            right += [entity in linked for entity in surest]
            characters, wanted = characters + len(text), wanted + len(linked)
    # The mean of the cuts that come near the best F1 is steadier than the best.
    cuts, f1 = _f1_by_cut(np.array(confidences), np.array(right), wanted)
    threshold = round(float(cuts[f1 >= 0.97 * f1.max()].mean()), 3) if any(right) else XlisaSettings().prior_threshold
    return XlisaSettings(*GRID[int(hits.argmax())], threshold, threshold)

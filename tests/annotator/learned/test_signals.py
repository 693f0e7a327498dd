"""The kernels behind the features, against plain formulas, on the sample wiki."""

from collections import Counter
from math import log, sqrt

import numpy as np
import pytest

from xlexica.annotator.learned import context
from xlexica.annotator.learned.analysis import analyse
from xlexica.annotator.linker import Linker
from xlexica.annotator.model import CONCEPTS, NOTHING_HELD
from xlexica.annotator.xlisa.esa import LEAST_IDF

TEXT = "Mercury is a planet near the Sun. Paris took Helen to Troy, and Mozart went from Vienna to Prague."
ROUGH_LOG = 0.06  # how far the features' quick logarithm may be off


@pytest.fixture(scope="module")
def wiki(sample):
    return Linker(sample).models["en"].wiki


@pytest.fixture(scope="module")
def analysis(wiki):
    return analyse(wiki, TEXT, None, NOTHING_HELD)


def test_relatedness_is_the_mean_likeness_of_a_candidates_citers_to_the_passage(wiki, analysis):
    entities = wiki.entity[analysis.candidates["article"]].tolist()
    ballots = analysis.candidates["share"] * analysis.phrases["chance"][analysis.candidates["phrase"]]
    votes = dict(sorted(zip(entities, ballots.tolist(), strict=True)))  # the highest of each entity
    citers = {entity: wiki.inlinks.row(entity).tolist() for entity in votes}
    weights = {
        entity: vote * log(len(wiki.inlinks.offsets) / (len(citers[entity]) + 1)) * (vote >= context.LEAST_VOTE)
        for entity, vote in votes.items()
    }
    polls, norm = Counter(), sqrt(sum(weight**2 for weight in weights.values())) + 1
    for entity, weight in weights.items():
        polls.update(dict.fromkeys(citers[entity], weight))

    def likeness(citer, entity):
        return (polls[citer] - weights[entity]) / norm / sqrt(len(wiki.outlinks.row(citer)) + context.DEGREE_FLOOR)

    few = [row for row, entity in enumerate(entities) if len(citers[entity]) <= context.CANDIDATE_LINKS]
    plain = [np.mean([likeness(citer, entities[row]) for citer in citers[entities[row]]] or 0) for row in few]
    assert max(plain) > 0.05
    assert analysis.rows["relatedness"][few] == pytest.approx(np.log(100 * np.array(plain) + 1), abs=ROUGH_LOG)


def test_context_is_the_cosine_of_concept_vectors(wiki, analysis):
    space, vector = wiki.tables.space, np.zeros(len(wiki.tables.space.entity))
    for term, idf in zip(analysis.reading.words.term, analysis.words["idf"], strict=False):
        postings = slice(*space.postings.offsets[term : term + 2])
        vector[space.postings.concepts[postings]] += (idf > LEAST_IDF) * idf * space.postings.weights[postings]
    pages = wiki.tables.vocabulary.page[analysis.candidates["article"]]
    for name, described, seen in (("context", space.own, 1), ("foreign_context", space.foreign, space.shared)):
        concepts, weights = (column.reshape(-1, CONCEPTS)[pages] for column in described)
        plain = (vector[concepts] * weights).sum(axis=1) / np.linalg.norm(vector * seen)
        assert plain.max() > 0.1
        assert analysis.rows[name] ** 2 == pytest.approx(plain, abs=1e-4)


@pytest.mark.parametrize("phrase", ["Switserland", "Wolfgang Mozart", "Einstein Albert", "Univerzity Vienna"])
def test_overlaps_are_shares_of_common_trigrams(sample, wiki, phrase):
    def trigrams(text):
        return {f"  {word} "[start : start + 3] for word in text.lower().split() for start in range(len(word) + 1)}

    analysis = analyse(wiki, phrase, [(0, len(phrase))], NOTHING_HELD)
    best = analysis.rows["phrase_overlap"].argmax()
    own, title = trigrams(phrase), trigrams(sample.index["en"].articles.title[analysis.candidates["article"][best]])
    plain = len(own & title) / len(own), len(own & title) / len(title)
    # Trigrams share 256 bits, so a few fall together.
    assert analysis.rows[["phrase_overlap", "title_overlap"]][best].tolist() == pytest.approx(plain, abs=0.1)
    assert min(plain) > 0.5

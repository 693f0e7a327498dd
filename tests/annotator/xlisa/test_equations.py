"""X-LiSA's equations, against values worked out by hand or by plain dense algebra."""

from math import log, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.wikis import build_wikis
from xlexica.annotator.linker import Linker
from xlexica.annotator.xlisa import method as xlisa
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.annotator.xlisa.source import FormCounts, SpottedForms
from xlexica.lexica_store.index.relatedness import PROBES, connections, relatedness


def graph(*rows):
    offsets = np.cumsum([0, *map(len, rows)])
    sources = np.array([source for row in rows for source in sorted(row)], np.int32)
    sources.flags.writeable = False
    return offsets[:-1], offsets[1:], sources


def related(left, right, size):
    return relatedness(*graph(left, right), np.array([0]), np.array([1]), size)[0]


def parts(mention, lexicon, name):
    return {lexicon.articles.title[lexicon.article_of[each.article]]: each.parts[name] for each in mention.candidates}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    english = {
        "Bass (fish)": "river river fins",
        "Bass (guitar)": "strings amplifier",
        "Angling": "[[Bass (fish)|bass]] [[Bass (fish)|bass]]",
        "Cooking": "[[Bass (fish)|bass]]",
        "Rock": "[[Bass (guitar)|bass]]",
        "Choir": "bass voices",
        "Lake": "river water [[de:See]]",
        "Band": "strings drums [[de:Kapelle]]",
        "Pike (fish)": "[[de:Hecht]]",
        "Pike (weapon)": "[[de:Pike]]",
    }
    german = {
        "See": "Wasser Ufer [[en:Lake]]",
        "Kapelle": "Saiten Trommeln [[en:Band]]",
        "Hecht": "Ufer Schuppen [[en:Pike (fish)]]",
        "Pike": "Spitze Schaft [[en:Pike (weapon)]]",
    }
    return build_wikis(tmp_path_factory.mktemp("equations"), {"en": english, "de": german})


def test_prior_counts_links_and_mention_probability_counts_articles(small):
    (mention,) = Linker(small).link("bass", "en", "prior", explain=True).mentions
    # Three links against one, each sense with 0.1 more; three of four articles link the word, with 0.5 and 1 more.
    assert parts(mention, small.index["en"], "prior") == pytest.approx(
        {"Bass (fish)": 3.1 / 4.2, "Bass (guitar)": 1.1 / 4.2}
    )
    assert mention.confidence == pytest.approx(3.1 / 4.2 * 3.5 / 5)


def test_context_similarity_is_the_cosine_of_concept_vectors(small):
    # Of ten articles, two hold "river" and "strings" each, and one holds each of the other words.
    common, rare = log(11 / 3), log(11 / 2)
    fish = np.array([log(3) * common, log(2) * rare, 0])  # river, fins, water
    lake = np.array([common, 0, rare])
    fish, lake = fish / np.linalg.norm(fish), lake / np.linalg.norm(lake)
    entity, context = np.array([1, fish @ lake]), np.array([0, lake[2]])  # in the concepts Bass (fish) and Lake
    # "bass" is in four articles, so it is below the least idf and only "water" counts.
    (mention,) = Linker(small).link("bass water", "en", "xlisa", spans=[(0, 4)], explain=True).mentions
    expected = entity @ context / sqrt((entity @ entity) * (context @ context))
    assert parts(mention, small.index["en"], "context") == pytest.approx({"Bass (fish)": expected, "Bass (guitar)": 0})


def test_an_entity_is_scored_by_its_article_in_another_language(small):
    # The English pages are empty. German "Hecht" shares "Ufer" with "See", which is English "Lake", which has "water".
    common, rare = log(5 / 3), log(5 / 2)
    with_lake = common**2 / (common**2 + rare**2)
    (mention,) = Linker(small).link("pike water", "en", "xlisa", spans=[(0, 4)], explain=True).mentions
    expected = {"Pike (fish)": with_lake / sqrt(1 + with_lake**2), "Pike (weapon)": 0}
    assert parts(mention, small.index["en"], "context") == pytest.approx(expected)
    assert small.index.titles(mention.article)["en"] == "Pike (fish)"


def test_relatedness_by_hand():
    assert related({1, 2, 3, 4, 5, 6, 7, 8}, {7, 8, 9, 10}, 64) == pytest.approx(1 - 2 / 4)  # in logarithms to base 2
    assert related({1, 2}, {3}, 64) == 0
    assert related({1, 2}, {1, 2}, 2) == 1
    assert related(set(range(9)), set(range(8, 16)), 16) == 0  # clamped


@given(st.lists(st.sets(st.integers(0, 11)), min_size=12, max_size=12), st.sets(st.integers(0, 11), min_size=1))
def test_connections_are_links_in_either_direction(inlinks, chosen):
    articles = sorted(chosen)
    found = connections(np.array(articles), *graph(*(inlinks[article] for article in articles)))
    assert found.tolist() == [[a < b and (a in inlinks[b] or b in inlinks[a]) for b in articles] for a in articles]


@given(st.sets(st.integers(0, 30), min_size=1), st.sets(st.integers(0, 30), min_size=1))
def test_relatedness_is_the_plain_formula(left, right):
    few, many = sorted((len(left), len(right)))
    plain = 1 - log(many / len(left & right)) / log(64 / few) if left & right else 0
    assert related(left, right, 64) == pytest.approx(max(plain, 0))


def test_relatedness_of_much_linked_entities_is_estimated_closely():
    random = np.random.default_rng(0)
    left, right = (set(random.choice(100_000, 40 * PROBES, replace=False).tolist()) for _ in range(2))
    exact = 1 - log(len(left) / len(left & right)) / log(7e6 / len(left))
    assert related(left, right, 7_000_000) == pytest.approx(exact, abs=0.02)


class Table:
    """Look-ups from plain values. Entity 0 links to 2, and 2 to 3; entity 1 has no edge."""

    size = 64
    inlinks = ({10, 11, 12, 13}, {20}, {0, 10, 11, 14, 15, 16, 17, 18}, {2, 14})

    def spots(self, text, spans):
        forms = FormCounts(*map(np.array, ([3, 1, 2], [6, 5, 4], [0, 2, 3, 5], [1, 0, 2, 3, 1], [6, 4, 5, 1, 1])))
        return SpottedForms(np.array([0, 2, 4], np.int32), np.array([1, 3, 5], np.int32), np.arange(3), forms)

    def in_links(self, articles):
        return graph(*(self.inlinks[article] for article in articles))

    def similarities(self, text, mentions):
        return np.array([0.1, 0.5, 0.3, 0.2, 0.0])


def test_the_walk_solves_the_papers_equation():
    alpha, damping = 0.6, 0.85
    near, far = 1 - log(8 / 2) / log(64 / 4), 1 - log(8 / 1) / log(64 / 2)
    weights = np.zeros((7, 7))  # three mentions, then entities 0 to 3
    weights[0, [4, 3]] = alpha * np.array([6.1, 4.1]) / 10.2 + (1 - alpha) * np.array([0.1, 0.5])
    weights[1, 5] = alpha + (1 - alpha) * 0.3
    weights[2, [6, 4]] = alpha * 0.5 + (1 - alpha) * np.array([0.2, 0.0])
    weights[3, 5] = weights[5, 3] = near
    weights[5, 6] = weights[6, 5] = far
    start = np.array([3.5 / 7, 1.5 / 6, 2.5 / 5, 0, 0, 0, 0]) / 1.25
    weights[4] = start  # a dead end hands its mass back
    transitions = weights / weights.sum(axis=1, keepdims=True)
    ranks = np.linalg.solve(np.eye(7) - damping * transitions.T, (1 - damping) * start)[3:]

    mentions, edges = (
        (linking := xlisa.link(Table(), "a b c", "xlisa", None, 0, True, XlisaSettings(alpha, damping))).mentions,
        linking.edges,
    )
    found = {candidate.article: candidate.parts["pagerank"] for mention in mentions for candidate in mention.candidates}
    assert found == pytest.approx(dict(enumerate(ranks)), rel=1e-5)
    assert {(edge.left, edge.right): edge.relatedness for edge in edges} == pytest.approx({(0, 2): near, (2, 3): far})
    assert mentions[0].article == 0  # against its prior
    assert mentions[0].confidence == pytest.approx(ranks[0] / (ranks[0] + ranks[1]) * 0.5, rel=1e-5)
    assert xlisa.link(Table(), "a b c", "prior").mentions[0].article == 1

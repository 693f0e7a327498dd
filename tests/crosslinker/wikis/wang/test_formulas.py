"""Each formula of Wang, Li and Tang against a value worked out from the paper's text."""

import math

import numpy as np
import pytest
from scipy.sparse import csr_array

from xlexica.crosslinker.wikis.similarities import Similarities, Structure
from xlexica.crosslinker.wikis.wang import linear
from xlexica.crosslinker.wikis.wang.concept_annotation import choose_targets, integrated_network, related_articles
from xlexica.runtime.sparse import Csr, incidence


def matrix(rows, height, width):
    places = np.array([(row, column) for row, columns in rows.items() for column in columns]).reshape(-1, 2)
    return incidence(places[:, 0], places[:, 1], (height, width))


# Left articles 1, 2 and 3 are the right ones 4, 3 and 2; left category 0 is right category 1. The pair asked is 0, 0.
LEFT = Structure(
    links=matrix({0: [1, 2, 4], 1: [0], 2: [0], 3: [0], 4: [0]}, 5, 5),
    prominent_links=matrix({0: [1], 1: [0], 2: [0]}, 5, 5),
    categories=matrix({0: [0, 1], 1: [0], 2: [0], 3: [1], 4: [1]}, 5, 2),
)
RIGHT = Structure(
    links=matrix({0: [1, 2, 3, 4, 5], 1: [0], 4: [0]}, 6, 6),
    prominent_links=matrix({0: [2, 4], 4: [0]}, 6, 6),
    categories=matrix({0: [0, 1, 2], 2: [0], 3: [1], 4: [1], 5: [1]}, 6, 3),
)
SEEDS, CATEGORY_SEEDS = np.array([[1, 2, 3], [4, 3, 2]]), np.array([[0], [1]])
EXPECTED = [
    2 * 2 / (2 + 5),  # eq. 4: φ(O) = {4, 3} and O = {1, 2, 3, 4, 5}
    2 * 1 / (1 + 2),  # eq. 5: {4} and {2, 4}
    2 * 1 / (3 + 2),  # eq. 6: {4, 3, 2} and {1, 4}
    2 * 1 / (2 + 1),  # eq. 7: {4, 3} and {4}
    2 * 1 / (1 + 3),  # eq. 8: {1} and {0, 1, 2}
    # Eqs. 9 and 10: of 2 × 3 pairs of categories, {4, 3} meets {0, 3, 4, 5} and {2} meets {0, 2}.
    (2 * 2 / (2 + 4) + 2 * 1 / (1 + 2)) / (2 * 3),
]


def test_the_six_features():
    found = Similarities(LEFT, RIGHT, SEEDS, CATEGORY_SEEDS).of(np.array([0]), np.array([0]))
    assert found[0].tolist() == pytest.approx(EXPECTED)


def test_a_seed_does_not_count_towards_its_own_features():
    seeds = np.hstack([SEEDS, [[0], [0]]])
    found = Similarities(LEFT, RIGHT, seeds, CATEGORY_SEEDS).of(np.array([0]), np.array([0]))
    assert found[0].tolist() == pytest.approx(EXPECTED)


def test_articles_with_nothing_in_common_score_zero():
    assert not Similarities(LEFT, RIGHT, SEEDS, CATEGORY_SEEDS).of(np.array([4]), np.array([1])).any()


def test_the_integrated_network_copies_a_link_only_when_both_ends_have_a_language_link():
    own, other = matrix({0: [1]}, 4, 4), matrix({4: [3, 0], 0: [2], 2: [4]}, 5, 5)
    network = integrated_network(own, other, SEEDS)
    assert sorted(zip(*network.nonzero(), strict=True)) == [(0, 1), (1, 2), (3, 1)]


def annotate(concepts, existing):
    """In a wiki of 16 articles, r(1, 3) = 1 - log(4/2) / log(16/4) = 1/2 and r(2, 3) = 1 - log(4/1) / log(16/2) = 1/3.

    Article 4 has the in-links of 2, and 5 shares none with any.
    """
    inlinks = matrix({1: [8, 9, 10, 11], 2: [12, 15], 3: [10, 11, 12, 13], 4: [12, 15], 5: [7]}, 16, 16)
    senses = csr_array(
        np.array([[concept.get(article, 0) for article in range(16)] for concept in concepts], "float32")
    )
    (related,) = related_articles(inlinks.T.tocsr(), np.ones(16, bool))
    arrays = [Csr.of(senses), Csr.of(related), np.zeros(16, "float32")]
    return choose_targets(0, np.arange(len(concepts), dtype="int32"), np.array(existing, "int32"), *arrays).tolist()


@pytest.mark.parametrize(("probability", "winner"), [(0.29, 1), (0.31, 2)])
def test_the_candidate_with_the_greatest_product_wins(probability, winner):
    assert annotate([{1: 0.2, 2: probability}], existing=[3]) == [winner]  # 0.2 × 1/2 = 0.3 × 1/3


@pytest.mark.parametrize(("factor", "winner"), [(0.98, 1), (1.02, 2)])
def test_relatedness_is_the_mean_over_the_context(factor, winner):
    balance = 0.8 * (1 / 2 + 0) / (1 / 3 + 1)
    assert annotate([{1: 0.8, 2: balance * factor}], existing=[3, 4]) == [winner]


def test_each_choice_joins_the_context_of_the_next():
    assert annotate([{1: 0.2, 2: 0.2}], existing=[3]) == [1]
    assert annotate([{4: 0.1}, {1: 0.2, 2: 0.2}], existing=[3]) == [4, 2]


def test_link_probability_decides_without_a_related_context():
    assert annotate([{1: 0.1, 2: 0.2}], existing=[]) == annotate([{1: 0.1, 2: 0.2}], existing=[5]) == [2]


def test_no_link_is_added_twice_or_to_the_article_itself():
    assert annotate([{3: 0.5}, {0: 0.5}, {1: 0.5}, {1: 0.1}], existing=[3]) == [-1, -1, 1, -1]


def test_the_regression_has_no_intercept():
    # The normal equations are [[2, 1], [1, 5]] ω = [2, 3].
    assert linear.regression(np.array([[1.0, 0], [0, 2], [1, 1]])).tolist() == pytest.approx([7 / 9, 4 / 9])


def test_the_threshold_maximises_f1():
    # With 4 true links, F1 after each guess is 2/5, 2/6, 4/7, 6/8, 6/9, 6/10.
    scores, correct = np.array([0.9, 0.8, 0.7, 0.6, 0.4, 0.3]), np.array([1, 0, 1, 1, 0, 0], bool)
    assert linear.best_threshold(scores, correct, 4) == pytest.approx(0.5)


def test_the_threshold_cannot_part_equal_scores():
    scores, correct = np.array([0.9, 0.5, 0.5, 0.5, 0.5, 0.5]), np.array([1, 1, 0, 0, 0, 0], bool)
    assert linear.best_threshold(scores, correct, 2) == pytest.approx(0.7)
    assert linear.best_threshold(scores, np.zeros(6, bool), 2) == math.inf


def test_the_svm():
    # The intercept is 0 by symmetry, and 2 (1 - w)² + w² / 2 is least at 4/5.
    assert linear.svm(np.array([[1.0], [-1.0]]), np.array([True, False])).tolist() == pytest.approx([0.8, 0], abs=1e-4)


def test_relatedness_is_milne_and_wittens_for_every_pair():
    network = np.random.default_rng(0).random((30, 30)) < 0.2
    (related,) = related_articles(csr_array(network.astype("float32")), np.ones(30, bool))
    inlinks = [set(np.flatnonzero(column)) for column in network.T]

    def plain(one, other):
        if not one & other:
            return 0
        few, many = sorted((len(one), len(other)))
        return max(0, 1 - math.log(many / len(one & other)) / math.log(30 / few))

    assert related.toarray() == pytest.approx(np.array([[plain(a, b) for b in inlinks] for a in inlinks]), abs=1e-5)

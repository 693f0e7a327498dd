"""The matcher's kernels beside plain formulas."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from xlexica.annotator.matching import alignment
from xlexica.annotator.matching.context import IMAGINED_LINKS, coherence, context_of
from xlexica.annotator.matching.search import without_dates
from xlexica.lexica_store.index.names import SYMBOLS
from xlexica.lexica_store.text.sounds import BLURRED

SOUNDS = st.text("abcky ", min_size=1, max_size=9).map(lambda text: np.uint8([*map(SYMBOLS.index, text)]))


@given(SOUNDS, SOUNDS)
def test_the_rough_score_counts_the_longest_common_subsequence(query, name):
    @cache
    def common(i, j):
        if not i or not j:
            return 0
        is_same = BLURRED[query[i - 1]] == BLURRED[name[j - 1]]
        return max(common(i - 1, j), common(i, j - 1), common(i - 1, j - 1) + is_same)

    places, shared = np.empty(len(SYMBOLS), np.uint64), common(len(query), len(name))
    alignment.mark_places.py_func(query, places)
    with np.errstate(over="ignore"), pytest.MonkeyPatch.context() as patch:
        patch.setattr(alignment, "count_bits", np.bitwise_count)
        score = alignment.rough_score.py_func(places, len(query), name)
    missed = len(query) + len(name) - 2 * shared
    assert score == pytest.approx(alignment.ROUGH_MATCH * shared + alignment.ROUGH_MISS * missed)


@given(SOUNDS, SOUNDS)
def test_the_grid_holds_the_best_way_from_a_name_to_a_query(query, name):
    letters = alignment.Letters(*np.random.default_rng(0).normal(size=(3, len(SYMBOLS), len(SYMBOLS))).astype("f4"))

    @cache
    def best(i, j):
        ways = [] if i or j else [0]
        ways += [best(i - 1, j - 1) + letters.kept[name[i - 1], query[j - 1]]] if i and j else []
        ways += [best(i - 1, j) + letters.dropped[name[i - 2] if i > 1 else 0, name[i - 1]]] if i else []
        ways += [best(i, j - 1) + letters.added[query[j - 2] if j > 1 else 0, query[j - 1]]] if j else []
        return max(ways)

    grid, query.flags.writeable, name.flags.writeable = alignment.empty_sheet().grid, False, False
    alignment.fill(letters, name, query, grid)
    assert grid[len(name), len(query)] == pytest.approx(best(len(name), len(query)), abs=1e-4)


def test_coherence_is_links_found_over_links_expected(sample):
    graph, order = sample.index.entities, np.random.default_rng(0).permutation(60) % 30
    context = context_of(np.arange(0, 90, 3)[order], np.linspace(0.1, 1, 30)[order], 0.0, 20)
    assert context.entities.tolist() == list(range(30, 90, 3))

    def neighbours(entity):
        return [*graph.inlinks.row(entity), *graph.outlinks.row(entity)]

    def expected(entity):
        found = chance = IMAGINED_LINKS
        for other, weight in zip(*context, strict=True):
            odds = len(neighbours(entity)) * len(neighbours(other)) / (2 * len(graph.inlinks.values) + 1)
            found += weight * (other in neighbours(entity))
            chance += weight * odds / (1 + odds) * (other != entity)
        return np.log(found / chance)

    ratios = coherence(graph.inlinks, graph.outlinks, context, np.arange(60, dtype=np.int32))
    assert ratios == pytest.approx([*map(expected, range(60))])
    assert ratios.max() > 0 > ratios.min()


@pytest.mark.parametrize(
    "dates", [", 1874-1965", " (1874–1965)", ", 1874-", " (b. 1874)", " 1874-1965.", " [1874?-1965]", ", -1965", ""]
)
def test_dates_after_a_name_are_no_part_of_it(dates):
    assert without_dates(f"Churchill, Winston{dates}") == "Churchill, Winston"


@pytest.mark.parametrize("name", ["Expo 1900", "1984", "(1984)", "Apollo 13"])
def test_a_number_may_be_part_of_a_name(name):
    assert without_dates(name) == name

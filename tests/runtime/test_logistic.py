import numpy as np
import pytest
from scipy.special import expit

from xlexica.runtime import logistic


def test_platt_scaling_finds_the_line_behind_the_labels():
    random = np.random.default_rng(0)
    logits = random.normal(0, 3, 50_000)
    labels = random.random(len(logits)) < expit(0.5 * logits - 1)
    assert logistic.platt(logits, labels).tolist() == pytest.approx([0.5, -1], abs=0.03)


def test_without_examples_that_count_the_logits_stay_as_they_are():
    assert logistic.platt(np.array([5.0, -5]), np.array([False, True]), importance=0).tolist() == [1, 0]

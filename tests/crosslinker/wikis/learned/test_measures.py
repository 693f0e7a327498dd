"""What a channel says of a pair, against TF-IDF on dense arrays."""

import numpy as np
import pytest
from scipy.sparse import csr_array

from xlexica.crosslinker.wikis.learned.bags import Shard
from xlexica.crosslinker.wikis.learned.blocking import SearchSpace, _overlap, candidates
from xlexica.crosslinker.wikis.learned.weighting import weigh
from xlexica.crosslinker.wikis.scratch import store

EVERYONE = [np.ones(6, bool)] * 2
PAIRS = np.array(np.divmod(np.arange(36), 6))


@pytest.fixture
def counts():
    random = np.random.default_rng(1)
    return random.integers(1, 5, (2, 6, 20)) * (random.random((2, 6, 20)) < 0.3)


def channel(counts, folder, **options):
    bags = [[Shard(np.arange(6), store(csr_array(side.astype("float32")), folder))] for side in counts]
    return weigh(bags, EVERYONE, folder, **options)


@pytest.mark.parametrize("whole", [False, True])
def test_cosine_shared_weight_and_dice(counts, tmp_path, whole):
    held, in_both = counts > 0, counts.any(axis=1).all(axis=0)
    weights = held * (1 + np.log(counts.clip(1))) * np.log1p(12 / held.sum(axis=(0, 1)).clip(1))
    lengths = np.linalg.norm(weights if whole else weights * in_both, axis=2)
    product, sizes = weights[0] @ weights[1].T, (held & in_both).sum(axis=2)
    plain = product / np.outer(*lengths), np.log1p(product) / 5, 2 * (1 * held[0] @ held[1].T) / np.add.outer(*sizes)
    found = _overlap(channel(counts, tmp_path, whole=whole), SearchSpace(EVERYONE, EVERYONE), 0, PAIRS)
    assert found == pytest.approx(np.reshape(plain, (3, 36)).T, abs=1e-5)


@pytest.mark.parametrize("side", [0, 1])
def test_hidden_language_links_give_neither_candidates_nor_measures(counts, tmp_path, side):
    foreign, space = channel(counts, tmp_path, needs=0), SearchSpace(EVERYONE, [np.arange(6) < 3, EVERYONE[1]])
    assert set(candidates({"foreign": foreign}, space, side, np.arange(6))[0]) == {0, 1, 2}
    assert np.array_equal(np.isnan(_overlap(foreign, space, side, PAIRS)[:, 0]), PAIRS[0] >= 3)

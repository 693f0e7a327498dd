import io

import numpy as np
import pytest

from support.packs import decoded, encoded
from xlexica.runtime import squeezing


@pytest.mark.parametrize("dtype", ["?", "u1", "i2", "i4", "f4", "i8", "u8"])
@pytest.mark.parametrize("rows", [0, 1, 1000])
def test_any_array_comes_back(monkeypatch, dtype, rows):
    monkeypatch.setattr(squeezing, "BLOCK_BYTES", 512)
    noise = np.frombuffer(np.random.default_rng(0).bytes(rows * np.dtype(dtype).itemsize), dtype)
    for values in (noise, np.sort(noise)[::-1]):
        (found,), rest = decoded(encoded(values), dtype)
        assert (found.tobytes(), rest) == (values.tobytes(), b"")


def test_ascending_numbers_cost_only_their_steps():
    offsets = np.cumsum(np.random.default_rng(0).integers(0, 16, 100_000))
    assert len(encoded(offsets)) < 0.55 * len(offsets)  # four bits each


def test_hashes_of_words_cost_about_what_the_words_do():
    random = np.random.default_rng(0)
    hashes = random.integers(0, 1 << 16, 200, np.uint16)[random.integers(0, 200, 500_000)]
    content = encoded(hashes)
    assert len(content) < 1.1 * len(hashes)
    assert (decoded(content, "u2")[0][0] == hashes).all()


@pytest.mark.parametrize("rows", [99, 101, 1 << 60])
def test_a_block_of_another_size_than_its_rows_is_refused(rows):
    blocks = io.BytesIO(encoded(np.arange(100))[squeezing.ROWS.size :])
    with pytest.raises(ValueError, match="ZSTD"):
        list(squeezing.read_blocks(blocks, rows, np.dtype("i8")))

"""Milne-Witten relatedness (X-LiSA eq. 10) over sorted lists of in-links.

The in-links of entity `i` are `sources[starts[i]:ends[i]]`, so any CSR matrix serves without a copy.
"""

from typing import Any

import numpy as np

from xlexica.runtime.jit import inlined, kernel

# The overlap of two lists is exact while the shorter has at most this many links, and sampled beyond.
PROBES = 1024


@inlined
def milne_witten(left: float, right: float, shared: float, size: float) -> float:
    """Eq. 10 from the sizes of two sets of in-links, of their intersection and of the wiki; clamped to [0, 1]."""
    if shared <= 0:
        return 0.0
    distance = np.log(max(left, right) / shared)
    scale = np.log(size / min(left, right))
    if distance <= 0:
        return 1.0
    return 1 - distance / scale if distance < scale else 0.0


@inlined
def seek(sources: np.ndarray, low: Any, high: Any, wanted: int) -> Any:
    """The first place in `sources[low:high]` that is not below `wanted`."""
    while low < high:
        middle = (low + high) >> 1
        if sources[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def relatedness(
    starts: np.ndarray, ends: np.ndarray, sources: np.ndarray, left: np.ndarray, right: np.ndarray, size: int
) -> np.ndarray:
    """The relatedness of each pair `left[k]`, `right[k]`, in time logarithmic in the number of in-links."""
    values = np.zeros(len(left))
    for pair in range(len(left)):
        few, many = left[pair], right[pair]
        if ends[few] - starts[few] > ends[many] - starts[many]:
            few, many = many, few
        length = ends[few] - starts[few]
        probes = min(length, PROBES)
        place, end, hits = np.int64(starts[many]), np.int64(ends[many]), 0
        for probe in range(probes):
            source = sources[starts[few] + probe * length // probes]
            place = seek(sources, place, end, source)
            hits += place < end and sources[place] == source
        if hits:
            values[pair] = milne_witten(length, ends[many] - starts[many], hits * length / probes, size)
    return values


@kernel
def connections(articles: np.ndarray, starts: np.ndarray, ends: np.ndarray, sources: np.ndarray) -> np.ndarray:
    """A matrix that is true at `i < j` if one of `articles[i]`, `articles[j]` links to the other. Ids ascend."""
    count = len(articles)
    connected = np.zeros((count, count), np.bool_)
    for target in range(count):
        place, end, source = np.int64(starts[target]), np.int64(ends[target]), 0
        # Each list skips ahead to the other's next value, so the shorter one sets the cost.
        while place < end and source < count:
            if sources[place] < articles[source]:
                place = seek(sources, place, end, articles[source])
            elif sources[place] > articles[source]:
                source = seek(articles, source, count, sources[place])
            else:
                connected[min(source, target), max(source, target)] = source != target
                source += 1
    return connected

"""The size of a build's --annotate-only pack, by part. With --step N it is estimated from every Nth block."""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

from benchmarks.harness import table
from xlexica.lexica_store.build import directory
from xlexica.packs.contents import is_derived
from xlexica.runtime import arrays, squeezing


def packed_bytes(values: arrays.Array, step: int) -> float:
    rows = squeezing.BLOCK_BYTES // values.itemsize
    blocks = [values[start : start + rows] for start in range(0, len(values), rows)]
    sample = blocks[min(step, len(blocks)) // 2 :: step]
    return sum(len(squeezing.squeezed(block)) for block in sample) * len(values) / max(sum(map(len, sample)), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build, or a folder with index/ and models/")
    parser.add_argument("--step", type=int, default=1)
    parser.add_argument("--lang", help="leave out the other languages' own arrays")
    arguments = parser.parse_args()
    folder = arguments.build if (arguments.build / "index").exists() else directory.current(arguments.build)
    stored, packed, started = Counter[str](), Counter[str](), time.process_time()
    for path in (*folder.glob("index/*.npy"), *folder.glob("models/*/*.npy")):
        name = path.relative_to(folder).as_posix().removesuffix(".npy")
        _, owner, *words = re.split("[/.]", name)
        if arguments.lang in (None, owner) or owner == "entities":
            part, values = ".".join([owner] * (owner == "entities") + words[:2]), arrays.load(path)
            stored[part] += values.nbytes
            packed[part] += 0 if is_derived(name) else packed_bytes(values, arguments.step)
    rows = [[part, f"{stored[part] / 1e6:,.1f}", f"{size / 1e6:,.1f}"] for part, size in packed.most_common()]
    total = ["all", f"{stored.total() / 1e6:,.1f}", f"{packed.total() / 1e6:,.1f}"]
    print(table(["Part", "Stored, MB", "Packed, MB"], [*rows, total]))
    print(f"{time.process_time() - started:.0f} CPU seconds")


if __name__ == "__main__":
    main()

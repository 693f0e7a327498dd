"""Whether the memory budget has room for a build. Tables spill to disk, but some numbers for each article do not."""

import math

from xlexica.runtime.errors import LexicaError

ARTICLE_BYTES = 300  # of the budget; docs/benchmarks.md has the measurements
PACKED_ARTICLE = 3000  # bytes of a large Wikipedia's bzip2 for each of its articles


def check(articles: int, budget: int) -> None:
    if (needed := articles * ARTICLE_BYTES) > budget:
        raise LexicaError(
            f"about {articles / 1e6:.1f} million articles do not fit into {budget / 1e9:.1f} GB of memory; "
            f"give --memory {math.ceil(needed / 1e9)}GB or more"
        )

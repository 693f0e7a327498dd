"""Predicting the missing language links between two wikis of a build.

wang     concepts -> similarities -> linear regression, as in Wang, Li and Tang (2013)
learned  clues, names -> bags -> channels -> blocking -> screen -> judge
"""

import math
from contextlib import AbstractContextManager, nullcontext

from xlexica.crosslinker.links import Alignment, Link, near_misses
from xlexica.crosslinker.wikis.pair import Pairs, WikiPair
from xlexica.crosslinker.wikis.scratch import scratch_folder
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import WORKER_MEMORY, Pool

FEW_SEEDS = 100
IDLE_MEMORY = 400 * 10**6  # of the main process, before it holds anything for the pages


def predict(
    build: Build,
    left: str,
    right: str,
    *,
    pool: Pool,
    method: str = "learned",
    rounds: int | None = None,
    min_confidence: float | None = None,
    accepted: Pairs = (),
    rejected: Pairs = (),
) -> Alignment:
    """New one-to-one links. `accepted` pairs of article ids serve as seeds, and `rejected` ones are never returned."""
    # Imported late: workers, and the alignment of graphs, use parts of this package without the models.
    from xlexica.crosslinker.wikis.learned import method as learned
    from xlexica.crosslinker.wikis.wang import method as wang

    methods = {"learned": learned, "wang": wang}
    if method not in methods:
        raise LexicaError(f"there is no method {method!r}; choose {' or '.join(methods)}")
    pair = WikiPair(build, left, right, accepted, rejected)
    seeds = pair.examples.shape[1]
    if full := [wiki.lang for wiki, is_open in zip(pair.wikis, pair.open, strict=True) if not is_open.any()]:
        return Alignment([], method, seeds, notes=[f"Every article of {full[0]} has its language link already."])
    held = sum(len(wiki.pages) for wiki in pair.wikis) * methods[method].BYTES_PER_PAGE
    with _leaving_room(pool, held) as workers, scratch_folder(build, workers, pair.is_small) as scratch:
        found = methods[method].find(pair, rounds, min_confidence, workers, scratch)
    titles = [wiki.articles.title for wiki in pair.wikis]
    links = []
    rows = zip(found.pairs.T.tolist(), found.confidence.tolist(), found.rounds.tolist(), found.evidence, strict=True)
    for (one, other), confidence, number, said in rows:
        links.append(Link(titles[0][one], titles[1][other], confidence, number, said + _repairs(pair, one, other)))
    precision = float(found.confidence.mean()) if links and seeds >= FEW_SEEDS else None
    notes = _notes(method, seeds) + ([] if links else near_misses(found.near_misses.tolist()))
    return Alignment(links, method, seeds, precision, found.blocking_recall, notes)


def _leaving_room(pool: Pool, held: int) -> AbstractContextManager[Pool]:
    """The pool, or one with fewer workers if they and this process, which holds `held` bytes, would not fit."""
    if (least := held + WORKER_MEMORY) > pool.memory:
        raise LexicaError(f"these two wikis need more memory; give --memory {math.ceil(least / 10**9)}GB or more")
    workers = max(1, (pool.memory - held - IDLE_MEMORY) // WORKER_MEMORY)
    if pool.scheduler or workers >= pool.workers:
        return nullcontext(pool)
    return Pool(workers, pool.memory, show_progress=pool.show_progress)


def _repairs(pair: WikiPair, *articles: int) -> tuple[str, ...]:
    return tuple(
        f"The {wiki.lang} page links to “{broken[article]}”, which is no article in the dump of {other.lang}."
        for wiki, other, broken, article in zip(pair.wikis, pair.wikis[::-1], pair.broken, articles, strict=True)
        if article in broken
    )


def _notes(method: str, seeds: int) -> list[str]:
    notes = []
    if seeds < FEW_SEEDS:
        notes.append(
            f"With fewer than {FEW_SEEDS} seeds the precision cannot be measured and the confidences are rough: read "
            "each link's evidence before you rely on it. Each wiki's langlinks.sql.gz may give more seeds."
        )
    if method == "wang":
        notes.append(
            "The paper's threshold assumes that every article has a counterpart, so many of these links may be wrong; "
            "the learned method is the one to publish from."
        )
    return notes

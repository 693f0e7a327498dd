"""From the scored phrases of all passages to the mentions that were asked for."""

import numpy as np

from xlexica.annotator.learned.phrases import GIVEN, SPOTTED, TAGGED
from xlexica.runtime.arrays import Array
from xlexica.runtime.hashing import MIXER, empty_table, slot
from xlexica.runtime.jit import kernel
from xlexica.runtime.topk import without_overlaps

REPEAT_REACH = 20_000  # code points
# Of overlapping phrases the longest wins, but a name beats any term, and the user's own alias any name.
NAME_RANK, ALIAS_RANK = 1e4, 2e4


@kernel
def share_salience(scored: Array) -> None:
    """An editor links one of a phrase's repeats, so each is as salient as the most salient."""
    table, chains, highest = empty_table(len(scored)), np.empty(len(scored), np.int64), np.zeros(len(scored))
    for row in range(len(scored)):
        name = np.uint64(scored[row].kind) * MIXER + np.uint64(scored[row].entity) << np.uint64(1) | np.uint64(1)
        place = slot(table, name)
        last = table.numbers[place] - 1
        chains[row] = chains[last] if last >= 0 and scored[row].start - scored[last].start <= REPEAT_REACH else row
        highest[chains[row]] = max(highest[chains[row]], scored[row].salience)
        table.hashes[place], table.numbers[place] = name, row + 1
    for row in range(len(scored)):
        scored[row].salience = highest[chains[row]]


def select(scored: Array, mentions: str | None, least_confidence: float, least_salience: float, length: int) -> Array:
    """The mentions in order; with no kind of `mentions`, the given spans. One that is too unsure has no entity."""
    linked = (scored["entity"] >= 0) & (scored["confidence"] >= least_confidence)
    if mentions in ("all", "wiki"):
        starts, ends, ranks = _ranks(scored, linked, least_salience, mentions == "all")
        rows = without_overlaps(starts, ends, ranks, length)
        return scored.take(rows[linked[rows]])
    rows = np.flatnonzero(scored["origin"] == (TAGGED if mentions else GIVEN))
    chosen, unlinked = scored.take(rows), ~linked[rows]
    chosen["entity"][unlinked], chosen["confidence"][unlinked], chosen["salience"][unlinked] = -1, 0, 0
    chosen["type"][unlinked] = chosen["name_type"][unlinked]
    return chosen


@kernel
def _ranks(scored: Array, linked: Array, least_salience: float, every_name: bool) -> tuple[Array, Array, Array]:
    starts, ends, ranks = np.empty(len(scored), np.int32), np.empty(len(scored), np.int32), np.zeros(len(scored))
    for row in range(len(scored)):
        phrase = scored[row]
        starts[row], ends[row], length = phrase.start, phrase.end, phrase.end - phrase.start
        is_name = every_name and phrase.origin != SPOTTED
        if linked[row] and (is_name or phrase.salience >= least_salience):
            ranks[row] = length + phrase.salience + (ALIAS_RANK if phrase.is_alias else NAME_RANK * is_name)
        elif is_name:
            ranks[row] = length  # it has no entity, and keeps its parts from getting one
    return starts, ends, ranks

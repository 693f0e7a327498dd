"""Linear models over hashed clues. A clue is any number; it picks a row of WIDTH weights, one for each score."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from xlexica.runtime.arrays import Array
from xlexica.runtime.bounds import numbers
from xlexica.runtime.hashing import HALF, MIXER
from xlexica.runtime.jit import inlined, kernel, tight

WIDTH = 8
COMBINER = 0x9E3779B1


class Tagger(NamedTuple):
    """Rows of weights, stored flat: for the gaps between tokens, and for the types of names."""

    gaps: Annotated[Array, numbers("f4", per=(".gaps", WIDTH), fewest=WIDTH)]
    by_spelling: Annotated[Array, numbers("f4", per=(".spellings", WIDTH), fewest=WIDTH)]
    by_context: Annotated[Array, numbers("f4", per=(".contexts", WIDTH), fewest=WIDTH)]


def _add_row(typing: Any, target: Any, target_row: Any, source: Any, source_row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def row(kind: Any, array: Any, number: Any) -> Any:
            items = context.make_array(kind)(context, builder, array).data
            return builder.gep(builder.bitcast(items, ir.VectorType(ir.FloatType(), WIDTH).as_pointer()), [number])

        sums, added = row(target, *arguments[:2]), row(source, *arguments[2:])
        builder.store(builder.fadd(builder.load(sums, align=4), builder.load(added, align=4)), sums, align=4)
        return context.get_dummy_value()

    return numba.void(target, numba.intp, source, numba.intp), generate


# In a kernel, add_row(a, i, b, j) is a[i] += b[j] for contiguous rows of WIDTH float32, in one instruction, not eight.
add_row = cast(Callable[[Any, Any, Any, Any], None], intrinsic(_add_row))


@inlined
def both(first: Any, second: Any) -> int:
    """The clue that two others hold at once."""
    return (np.int64(first) + 1) * COMBINER + np.int64(second)  # type: ignore[return-value]


@inlined
def row_for(clue: int, column: int, rows: int) -> int:
    mixed = ((np.uint64(clue) | np.uint64(column + 1) << HALF) * MIXER) >> HALF
    return np.int64((mixed * np.uint64(rows)) >> HALF)  # type: ignore[return-value]


@kernel
def clue_matrix(rows: Array) -> Array:
    """Records of clues as plain numbers."""
    return rows.view(np.uint32).reshape(len(rows), rows.itemsize // 4)


@tight
def add_scores(weights: Array, clues: Array, scores: Array) -> None:
    """To each row of `scores`, add the weights of that row of `clues`."""
    rows = len(weights) // WIDTH
    for example in range(len(clues)):
        for column in range(clues.shape[1]):
            add_row(scores, example, weights, row_for(clues[example, column], column, rows))


@inlined
def softmax(scores: Array, row: int) -> None:
    """In place."""
    top, total = scores[row, 0], np.float32(0)
    for column in range(WIDTH):
        top = max(top, scores[row, column])
    for column in range(WIDTH):
        scores[row, column] = np.exp(scores[row, column] - top)
        total += scores[row, column]
    for column in range(WIDTH):
        scores[row, column] /= total

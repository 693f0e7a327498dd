"""Holds stored arrays against the bounds that their fields declare."""

import math
import typing
from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.runtime.arrays import Array, Strings
from xlexica.runtime.bounds import Bounds, Given
from xlexica.runtime.errors import LexicaError

BLOCK = 1 << 20  # rows checked at a time
LARGEST_FLOAT = 1e6  # no stored weight comes near it, and products of such floats stay finite
_CONTROL = r"[\x00-\x08\x0e-\x1f]"  # XML cannot hold these, so no wiki does; a terminal would obey them


class OutOfBounds(LexicaError):
    """Its arguments are what is stored, and what is wrong with it."""

    def __str__(self) -> str:
        return " ".join(self.args)


def declared(kind: type, stem: str, given: Mapping[str, int] = {}) -> Iterator[tuple[str, Bounds]]:
    """The name and the bounds of each array that `arrays.load_columns(kind, stem)` reads."""
    for field, hint in typing.get_type_hints(kind, include_extras=True).items():
        name = f"{stem}.{field}"
        inner, said = typing.get_args(hint) if typing.get_origin(hint) is typing.Annotated else (hint, Given())
        if isinstance(said, Bounds):
            yield name, _placed(said, stem, name, given)
        elif not isinstance(said, Given):
            yield from ((f"{name}.{part}", _placed(bounds, stem, name, given)) for part, bounds in said.items())
        elif isinstance(inner, type) and typing.get_type_hints(inner):
            yield from declared(inner, name, said)
        else:
            raise TypeError(f"{kind.__name__}.{field} declares no bounds; see runtime/bounds.py")


def _placed(bounds: Bounds, stem: str, field: str, given: Mapping[str, int]) -> Bounds:
    """With the sizes of a tuple or a field named after its place, so that those of no other are confused with them."""

    def place(size: str | int) -> str | int:
        if isinstance(size, str) and size.startswith("."):
            return given.get(size[1:], stem + size)
        return field + size if isinstance(size, str) and size.startswith("/") else size

    return bounds._replace(per=tuple(map(place, bounds.factors)), below=bounds.below and place(bounds.below))


def check(arrays: Mapping[str, Array], bounds: Mapping[str, Bounds], known: Mapping[str, int]) -> dict[str, int]:
    """Raises OutOfBounds for the first fault. Returns the `known` sizes and those that the arrays fix."""
    sizes = dict(known)
    for name, own in bounds.items():
        if arrays[name].dtype != own.dtype or arrays[name].ndim != 1:
            raise OutOfBounds(name, f"is not a column of {np.dtype(own.dtype)}")
        _check_length(name, len(arrays[name]), own, sizes)
    for name, own in bounds.items():
        _check_values(name, arrays[name], own, sizes)
    for name, own in bounds.items():
        if own.pattern is not None:
            _check_text(name, Strings(arrays[name.removesuffix("values") + "offsets"], arrays[name]), own.pattern)
    return sizes


def _check_length(name: str, length: int, bounds: Bounds, sizes: dict[str, int]) -> None:
    if length < max(bounds.fewest, bounds.extra):
        raise OutOfBounds(name, f"has {length} rows, which is too few")
    factors = [sizes.get(size, size) if isinstance(size, str) else size for size in bounds.factors]
    product = math.prod(factor for factor in factors if isinstance(factor, int))
    if unknown := [factor for factor in factors if isinstance(factor, str)]:
        (size,) = unknown
        sizes[size] = (length - bounds.extra) // max(product, 1)
        product *= sizes[size]
    if length != product + bounds.extra:
        raise OutOfBounds(name, f"has {length:,} rows, where {product + bounds.extra:,} belong")


def _check_values(name: str, values: Array, bounds: Bounds, sizes: Mapping[str, int]) -> None:
    if bounds.has_gap and values.all():
        raise OutOfBounds(name, "has no empty slot")
    if not len(values):
        return
    if values.dtype.kind == "b" and values.view(np.uint8).max() > 1:
        raise OutOfBounds(name, "holds a truth value that is neither 0 nor 1")
    if values.dtype.kind == "f" and not -LARGEST_FLOAT < values.min() <= values.max() < LARGEST_FLOAT:
        raise OutOfBounds(name, "holds a number that is out of range")
    if bounds.least is not None and values.min() < bounds.least:
        raise OutOfBounds(name, f"holds {values.min()}, which is below {bounds.least}")
    if bounds.below is None:
        return
    size = sizes[bounds.below] if isinstance(bounds.below, str) else bounds.below
    if bounds.ascending:
        blocks = (values[start : start + BLOCK + 1] for start in range(0, len(values), BLOCK))
        if values[0] or values[-1] != size or any((block[1:] < block[:-1]).any() for block in blocks):
            raise OutOfBounds(name, f"does not ascend from 0 to {size:,}")
    elif int(values.max()) >= (size + bounds.base) * bounds.scale:
        raise OutOfBounds(name, f"holds {values.max():,}, which is none of {size:,} rows")


def _check_text(name: str, strings: Strings, pattern: str) -> None:
    for start, stop in pairwise([*range(0, len(strings), BLOCK), len(strings)]):
        block = strings.arrow[start:stop]
        try:
            block.validate(full=True)
        except pa.ArrowInvalid as error:
            raise OutOfBounds(name, "is not UTF-8") from error
        if (odd := first_odd(block, pattern)) is not None:
            raise OutOfBounds(name, f"holds {odd!r:.80}, which cannot stand there")


def first_odd(texts: pa.Array, pattern: str) -> str | None:
    """The first text that has a control character or, if there is a pattern, does not match it."""
    odd = pc.match_substring_regex(texts, _CONTROL)
    if pattern:
        odd = pc.or_(odd, pc.invert(pc.match_substring_regex(texts, f"^(?:{pattern})$")))
    return texts[row].as_py() if (row := pc.index(odd, True).as_py()) >= 0 else None

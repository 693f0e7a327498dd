from typing import Annotated, NamedTuple

import numpy as np
import pytest

from xlexica.runtime import checking
from xlexica.runtime.arrays import Array, HashTable, Ragged, Strings
from xlexica.runtime.bounds import Given, counts, ids, lists, numbers, slots, text


class Layer(NamedTuple):
    weights: Annotated[Array, numbers("f4", per=(".inputs", ".units"))]
    output: Annotated[Array, numbers("?", per=".units", extra=1)]


class Towns(NamedTuple):
    name: Annotated[Strings, text(per="towns", pattern="[^<]*")]
    people: Annotated[Array, counts(per="towns")]
    twin: Annotated[Array, ids("towns", per="towns", none=True)]
    roads: Annotated[Ragged, lists("towns", per="towns")]
    table: Annotated[HashTable, slots("towns", scale=2)]
    wide: Annotated[Layer, Given(inputs=2)]
    narrow: Annotated[Layer, Given(inputs=1)]


BOUNDS = dict(checking.declared(Towns, "t"))
SOUND = {
    "name.offsets": [0, 2, 3],
    "name.values": list("Åb".encode()),
    "people": [0, 9],
    "twin": [1, -1],
    "roads.offsets": [0, 0, 1],
    "roads.values": [1],
    "table.hashes": [7, 0, 8],
    "table.numbers": [2, 0, 5],
    "wide.weights": [1, 2, 3, 4],
    "wide.output": [0, 1, 1],
    "narrow.weights": [1],
    "narrow.output": [1, 0],
}


def check(changes):
    columns = {f"t.{name}": values for name, values in (SOUND | changes).items()}
    arrays = {name: v if isinstance(v, np.ndarray) else np.array(v, BOUNDS[name].dtype) for name, v in columns.items()}
    return checking.check(arrays, BOUNDS, {})


def test_sound_arrays_fix_their_sizes():
    sizes = check({})
    assert (sizes["towns"], sizes["t.wide.units"], sizes["t.narrow.units"]) == (2, 2, 1)


@pytest.mark.parametrize(
    ("name", "values", "fault"),
    [
        ("name.offsets", [0, 2, 4], "does not ascend from 0 to 3"),
        ("name.offsets", [1, 2, 3], "does not ascend"),
        ("name.offsets", [0, 1, 3], "is not UTF-8"),
        ("name.offsets", [], "too few"),
        ("name.values", list(b"a<b"), "holds 'a<'"),
        ("name.values", list(b"a\x1bb"), "cannot stand there"),
        ("people", [0, -1], "below 0"),
        ("people", [0], "has 1 rows, where 2 belong"),
        ("people", np.zeros(2), "not a column of int32"),
        ("twin", [2, 0], "none of 2 rows"),
        ("twin", [-2, 0], "below -1"),
        ("roads.offsets", [0, 2, 1], "does not ascend"),
        ("roads.values", [-1], "below 0"),
        ("table.hashes", [7, 9, 8], "no empty slot"),
        ("table.numbers", [2, 0, 6], "none of 2 rows"),
        ("wide.weights", [1, 2, 3], "has 3 rows"),
        ("wide.weights", [1, 2, 3, np.nan], "out of range"),
        ("wide.weights", [1, 2, 3, -1e30], "out of range"),
        ("wide.output", np.array([0, 1, 2], np.uint8).view(bool), "neither 0 nor 1"),
    ],
)
def test_each_kind_of_fault_is_named(name, values, fault):
    with pytest.raises(checking.OutOfBounds, match=f"t.{name.partition('.')[0]}.* .*{fault}"):
        check({name: values})


@pytest.mark.parametrize("kind", [Array, Strings, Ragged, HashTable])
def test_a_field_must_declare_its_bounds(kind):
    with pytest.raises(TypeError, match="declares no bounds"):
        list(checking.declared(NamedTuple("Bare", [("column", kind)]), "t"))

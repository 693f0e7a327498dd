"""Rows of features. The functions that fill a row also define it, so a feature is written down once."""

import dis
from collections.abc import Callable
from typing import Any

import numpy as np

from xlexica.annotator.model import record
from xlexica.runtime.arrays import Array
from xlexica.runtime.jit import inlined, kernel


def row_of(*groups: Callable[..., Any], dtype: str = "f4") -> np.dtype:
    """A record with a field for each attribute that the functions assign, in their order."""
    steps = (step for group in groups for step in dis.get_instructions(getattr(group, "py_func", group)))
    return record(**{step.argval: dtype for step in steps if step.opname == "STORE_ATTR"})


def names_of(row: np.dtype) -> list[str]:
    return list(row.names or ())


@kernel
def matrix(rows: Array) -> Array:
    """Rows of features as plain numbers."""
    return rows.view(np.float32).reshape(len(rows), rows.itemsize // 4)


@inlined
def log(value: float) -> float:
    """The natural logarithm to within 0.06, read off the float's bits: ample for a feature, and many times faster."""
    return np.float32(value).view(np.int32) * (np.log(2) / (1 << 23)) - 127 * np.log(2)

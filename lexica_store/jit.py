"""Compiled kernels. numba takes a while to import, so only modules with kernels import this one."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use and cache on disk; numba turns to the user's cache folder if the install is read-only."""
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def inlined(function: Function) -> Function:
    """A small helper of kernels. Inlining spares the reference counting of its array arguments."""
    return cast(Function, numba.njit(inline="always", error_model="numpy")(function))

"""Compiled kernels. numba takes a while to import, so only modules with kernels import this one."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])
CACHED: dict[str, Any] = {"cache": True, "nogil": True, "error_model": "numpy"}
UNCOUNTED: dict[str, Any] = {"_nrt": False}


def kernel(function: Function) -> Function:
    """Compile on first use and cache on disk; numba turns to the user's cache folder if the install is read-only."""
    return cast(Function, numba.njit(**CACHED)(function))


def tight(function: Function) -> Function:
    """A kernel that makes and returns no arrays. It counts no references, which in a hot loop is most of the time."""
    return cast(Function, numba.njit(**CACHED, **UNCOUNTED)(function))


def inlined(function: Function) -> Function:
    """A small helper that is compiled into the kernels that call it."""
    return cast(Function, numba.njit(inline="always", error_model="numpy")(function))

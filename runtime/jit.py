"""Compiled kernels. numba takes a while to import, so only modules with kernels import this one."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import caching, cgutils, event
from numba.extending import intrinsic

from xlexica.runtime import fingerprints
from xlexica.runtime.progress import compiling

Function = TypeVar("Function", bound=Callable[..., Any])
OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile on first use and cache on disk; numba turns to the user's cache folder if the install is read-only."""
    return _cached(function)


def tight(function: Function) -> Function:
    """A kernel that makes and returns no arrays. It counts no references, which in a hot loop is most of the time."""
    return _cached(function, _nrt=False)


def inlined(function: Function) -> Function:
    """A small, tight helper that only kernels call. It is compiled into them."""
    options: dict[str, Any] = {"forceinline": True, "_nrt": False, "no_cpython_wrapper": True}
    return cast(Function, numba.njit(**OPTIONS, **options)(function))


class _Stamped:
    """numba looks only at a kernel's own file, so after an upgrade it would run the old code of what that calls."""

    def __init__(self, function: Callable[..., Any], path: str) -> None:
        super().__init__(function, path)  # type: ignore[call-arg]
        self.module = function.__module__

    def get_source_stamp(self) -> bytes:
        return fingerprints.of_source(self.module)


class InChosenFolder(_Stamped, caching.UserProvidedCacheLocator): ...


class BesideSource(_Stamped, caching.InTreeCacheLocator): ...


class InUserCache(_Stamped, caching.UserWideCacheLocator): ...


LOCATORS = ",".join(f"{__name__}.{locator.__name__}" for locator in (InChosenFolder, BesideSource, InUserCache))


def _cached(function: Function, **options: Any) -> Function:
    compiled: Any = numba.njit(nogil=True, **OPTIONS, **options)(function)
    settings = vars(numba.config)
    theirs, settings["CACHE_LOCATOR_CLASSES"] = settings["CACHE_LOCATOR_CLASSES"], LOCATORS
    try:
        compiled.enable_caching()
    except RuntimeError:
        _warn_of_no_cache()
    finally:
        settings["CACHE_LOCATOR_CLASSES"] = theirs  # the user's own kernels keep numba's ways
    return compiled


@cache
def _warn_of_no_cache() -> None:
    log = logging.getLogger("xlexica")
    log.warning("No folder is writable for compiled kernels, so each start is slow; set NUMBA_CACHE_DIR to one.")


class _Notice(event.Listener):
    """numba tells of a compilation only where its cache has none."""

    given = False

    def on_start(self, started: event.Event) -> None:
        if not self.given and started.data["dispatcher"].py_func.__module__.startswith("xlexica."):
            self.given = True
            compiling.warning("xlexica is compiling for this machine. That takes up to a minute, and is kept.")

    def on_end(self, ended: event.Event) -> None: ...


event.register("numba:compile", _Notice())


def _prefetch(typing: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        items = context.make_array(array)(context, builder, arguments[0]).data
        address, flag = builder.bitcast(builder.gep(items, [arguments[1]]), cgutils.voidptr_t), ir.IntType(32)
        hint = builder.module.declare_intrinsic(
            "llvm.prefetch", [address.type], ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
        )
        builder.call(hint, [address, flag(0), flag(3), flag(1)])  # to read, into all caches, data
        return context.get_dummy_value()

    return numba.void(array, numba.intp), generate


# In a kernel, prefetch(array, index) starts to fetch an item that will be read soon. Any index is safe.
prefetch = cast(Callable[[Any, Any], None], intrinsic(_prefetch))

"""Compiled kernels. numba takes a while to import, so only modules with kernels import this one."""

import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import caching, cgutils, event
from numba.core.compiler_lock import global_compiler_lock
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
_has_compiled = threading.Event()


def _cached(function: Function, **options: Any) -> Function:
    compiled: Any = numba.njit(nogil=True, **OPTIONS, **options)(function)
    settings = vars(numba.config)
    theirs, settings["CACHE_LOCATOR_CLASSES"] = settings["CACHE_LOCATOR_CLASSES"], LOCATORS
    try:
        compiled.enable_caching()
        lock = Path(compiled.stats.cache_path, f"{function.__module__}.{function.__name__}.lock")
        compiled.compile = partial(_in_turn, compiled.compile, lock)
    except RuntimeError:
        _warn_of_no_cache()
    finally:
        settings["CACHE_LOCATOR_CLASSES"] = theirs  # the user's own kernels keep numba's ways
    return compiled


def _in_turn(compile: Callable[[Any], Any], lock: Path, signature: Any) -> Any:
    """Of processes that need one kernel at once, one compiles it and the others find it in the cache."""
    if not _has_compiled.is_set():  # the usual start finds all in the cache, and needs no lock
        return compile(signature)
    from filelock import FileLock

    with global_compiler_lock, FileLock(lock, mode=0o666):
        return compile(signature)


@cache
def _warn_of_no_cache() -> None:
    log = logging.getLogger("xlexica")
    log.warning("No folder is writable for compiled kernels, so each start is slow; set NUMBA_CACHE_DIR to one.")


class _Listener(event.Listener):
    """numba tells of a compilation only where its cache has none."""

    def __init__(self, action: Callable[[], None]) -> None:
        self.action = action

    def on_start(self, started: event.Event) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith("xlexica."):
            self.action()

    def on_end(self, ended: event.Event) -> None: ...


def when_compiling(action: Callable[[], None]) -> AbstractContextManager[object]:
    """Within the block, the action is called before each of our kernels is compiled."""
    return event.install_listener("numba:compile", _Listener(action))


def _announce() -> None:
    if not _has_compiled.is_set():
        _has_compiled.set()
        compiling.warning("xlexica is compiling for this machine. That takes up to a minute, and is kept.")


event.register("numba:compile", _Listener(_announce))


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

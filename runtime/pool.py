"""Runs a stage's function over its chunks: in this process, in worker processes, or on a Dask cluster."""

import gc
import os
import re
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import Any, Self, TypeVar

from xlexica.runtime import machine
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.progress import compiling, progress

Item = TypeVar("Item")
Result = TypeVar("Result")

DEFAULT_MEMORY: Any = None
DEFAULT_SHARE = 0.5  # of the machine's memory; the rest keeps mapped files at hand
LEAST_MEMORY = 10**9
WORKER_MEMORY = 600 * 10**6
GC_THRESHOLD = 200_000  # stages make many small objects and next to no cycles
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def parse_size(size: str | int) -> int:
    """Bytes in a size such as `4GB` or `512 MiB`."""
    if isinstance(size, int):
        return size
    if not (match := re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*([kmgt])(i?)b?\s*", size, re.I)):
        raise LexicaError(f"{size!r} is not a size; write it like 4GB or 1500MB")
    return int(float(match[1]) * (1024 if match[3] else 1000) ** ("kmgt".index(match[2].lower()) + 1))


def give_back_memory() -> None:
    """What has been freed stays with this process's allocators until they are told."""
    import pyarrow as pa

    for allocator in (pa.default_memory_pool(), pa.system_memory_pool()):  # the latter is numpy's too
        allocator.release_unused()


class Pool(ExitStack):
    """Use it in a `with` block. Workers start when first needed, and no more than `memory` has room for at `each`.

    Without `memory`, the budget follows the machine, and a number of workers that is given is taken as it is.
    """

    def __init__(
        self,
        workers: int | None = None,
        memory: str | int | None = None,
        scheduler: str | None = None,
        show_progress: bool = False,
        each: int = WORKER_MEMORY,
    ) -> None:
        super().__init__()
        self.scheduler, self.show_progress = scheduler, show_progress
        self.memory = max(int(machine.memory() * DEFAULT_SHARE), LEAST_MEMORY) if memory is None else parse_size(memory)
        if self.memory < LEAST_MEMORY:
            raise LexicaError(f"a memory budget of {memory} is too small; the least is 1GB")
        if workers is not None and workers < 1:
            raise LexicaError(f"the number of workers must be at least 1, not {workers}")
        self.workers = workers if workers and memory is None else min(workers or machine.cores(), self.memory // each)

    def __enter__(self) -> Self:
        self.callback(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(GC_THRESHOLD)
        return super().__enter__()

    def release(self) -> None:
        """Give back the memory of finished stages. Worker processes start again when needed."""
        if processes := vars(self).pop("_processes", None):
            processes.shutdown()
        give_back_memory()

    def abort(self) -> None:
        """Once this returns, no task of this machine is running. Workers start again when needed."""
        if processes := vars(self).pop("_processes", None):
            processes.shutdown(kill_workers=True)
        if threads := vars(self).pop("_threads", None):
            threads.shutdown(cancel_futures=True)

    def map(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        label: str = "",
        threads: bool = False,
        total: int | None = None,
    ) -> Iterator[Result]:
        """Results in the order of `items`, which are drawn only a few ahead, so memory stays flat.

        `function` must be picklable (`functools.partial` binds arguments) and safe to run twice. Pass `threads=True`
        if it spends its time in kernels or libraries that release the GIL: that spares starting processes. `total`
        is a guess at the number of items, for the progress bar.
        """
        size = len(items) if isinstance(items, Sized) else None
        with progress(label, size or total, self.show_progress and bool(label)) as report:
            inline = not self.scheduler and (self.workers == 1 or size == 1)
            results = map(function, items) if inline else self._spread(function, items, threads)
            for done, result in enumerate(results, start=1):
                report(done)
                yield result

    def run(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        label: str = "",
        threads: bool = False,
        total: int | None = None,
    ) -> list[Result]:
        return list(self.map(function, items, label, threads, total))

    def start(self, function: Callable[..., Result], *arguments: object) -> Callable[[], Result]:
        """Begin a task in a worker process of this machine. The function returned waits for its result."""
        with _naming_deaths():
            return _naming_deaths()(self._processes.submit(function, *arguments).result)

    def _spread(self, function: Callable[[Item], Result], items: Iterable[Item], threads: bool) -> Iterator[Result]:
        if self.scheduler:
            executor, ahead = self._cluster.get_executor(pure=False), 2 * sum(self._cluster.nthreads().values()) + 2
        else:
            executor, ahead = self._threads if threads else self._processes, 2 * self.workers
        running: deque[Any] = deque()
        try:
            with _naming_deaths():
                for item in items:
                    running.append(executor.submit(function, item))
                    while running and (len(running) > ahead or running[0].done()):
                        yield running.popleft().result()
                while running:
                    yield running.popleft().result()
        finally:
            for future in running:
                future.cancel()

    @cached_property
    def _threads(self) -> ThreadPoolExecutor:
        return self.enter_context(ThreadPoolExecutor(self.workers))

    @cached_property
    def _processes(self) -> Any:
        # Unlike multiprocessing, loky neither forks a threaded process nor runs the caller's script again.
        import loky

        settings = ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}  # it would take the mapped index for a leak
        executor = loky.ProcessPoolExecutor(
            self.workers, env=settings, initializer=start_worker, initargs=(os.getpid(),)
        )
        self.push(lambda failure, *_: executor.shutdown(kill_workers=failure is not None))
        return executor

    @cached_property
    def _cluster(self) -> Any:
        try:
            from distributed import Client
        except ImportError:
            raise LexicaError("--scheduler needs Dask: pip install 'xlexica[cluster]'") from None
        try:
            return self.enter_context(Client(self.scheduler, timeout=10, set_as_default=False))
        except (OSError, ValueError) as error:
            raise LexicaError(f"cannot reach the Dask scheduler at {self.scheduler}: {error}") from error


@contextmanager
def _naming_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise LexicaError("a worker process died, perhaps for lack of memory; run the command again") from error


def start_worker(parent: int) -> None:
    """A worker ends with its parent, even a killed one: an orphan could write into the folder of the next run."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.1)
        os._exit(1)

    compiling.disabled = True  # the parent shows the stage's progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
    gc.set_threshold(GC_THRESHOLD)

"""Progress on standard error: a bar in a terminal, an occasional line in a log, and nothing for short work."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

QUIET_SECONDS = 0.5
LOG_SECONDS = 10

compiling = logging.getLogger("xlexica.compiling")


@contextmanager
def progress(label: str, total: float | None, shown: bool = True) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the amount done so far. `total` may be a guess."""
    started = logged = time.monotonic()
    bar = None

    def draw(done: float) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - started > QUIET_SECONDS:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True, redirect_stdout=False))
            bar.add_task(label, total=total)
        if bar:
            bar.update(bar.task_ids[0], completed=done)

    def log(done: float) -> None:
        nonlocal logged
        if time.monotonic() - logged > LOG_SECONDS:
            logged = time.monotonic()
            print(f"{label}: {min(done / total, 1):.0%}" if total else f"{label}: {done:,.0f}", file=sys.stderr)

    with ExitStack() as stack:
        yield (draw if sys.stderr.isatty() else log) if shown else lambda done: None

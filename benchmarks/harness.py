"""What the benchmarks share: the cost of a command over all its processes, and Markdown tables."""

import os
import platform
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

XLEXICA = (sys.executable, "-m", "xlexica")
MB = 10**6
GB = 10**9


@dataclass
class Usage:
    wall: float = 0  # seconds
    cpu: float = 0  # seconds, user and system
    memory: int = 0  # peak bytes, resident pages of mapped files included
    heap: int = 0  # the same without those pages, which the system can drop
    disk: int = 0  # peak bytes under the watched folder
    alone: float = 0  # CPU seconds with no second thread ready to run: what more cores cannot shorten

    def __add__(self, later: "Usage") -> "Usage":
        """The cost of one command after another."""
        peaks = max(self.memory, later.memory), max(self.heap, later.heap), max(self.disk, later.disk)
        return Usage(self.wall + later.wall, self.cpu + later.cpu, *peaks, self.alone + later.alone)


def measure(
    *command: object, output: Path | None = None, env: Mapping[str, str] | None = None, watch: Path | None = None
) -> Usage:
    """Run a command to its end, with its standard output in `output`. If it fails, exit with its messages."""
    words = [str(word) for word in command]
    usage, cpu_by_process, ended = Usage(), dict[int, float](), threading.Event()

    def sample(root: psutil.Process) -> None:
        pause = 0.02
        while not ended.wait(pause):
            began, before = time.thread_time(), sum(cpu_by_process.values())
            memory, heap = _memory(root, cpu_by_process)
            usage.alone += (sum(cpu_by_process.values()) - before) * is_alone(cpu_by_process)
            usage.memory, usage.heap = max(usage.memory, memory), max(usage.heap, heap)
            if watch:
                usage.disk = max(usage.disk, folder_size(watch))
            pause = max(0.02, 50 * (time.thread_time() - began))  # take at most 2% of a core from the command

    with tempfile.TemporaryFile() as messages, (output or Path(os.devnull)).open("wb") as results:
        started = time.perf_counter()
        process = subprocess.Popen(words, stdout=results, stderr=messages, env={**os.environ, **(env or {})})
        sampler = threading.Thread(target=sample, args=[psutil.Process(process.pid)], daemon=True)
        sampler.start()
        _, status, spent = os.wait4(process.pid, 0)
        usage.wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        ended.set()
        sampler.join()
        if process.returncode:
            messages.seek(0)
            last = messages.read()[-4000:].decode(errors="replace")
            sys.exit(f"{shlex.join(words)} ended with status {process.returncode}:\n{last}")
    # The system's total is exact, but misses workers that outlive their parent, such as a fork server's.
    usage.cpu = max(spent.ru_utime + spent.ru_stime, sum(cpu_by_process.values()))
    return usage


def _memory(root: psutil.Process, cpu_by_process: dict[int, float]) -> tuple[int, int]:
    """The bytes that a process tree holds now, with and without mapped files. Notes each process's CPU time."""
    total = heap = 0
    with suppress(psutil.Error):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                held = process.memory_full_info()
                total += getattr(held, "pss", held.rss)  # Linux counts shared pages once
                heap += held.rss - getattr(held, "shared", 0)
                times = process.cpu_times()
                cpu_by_process[process.pid] = times.user + times.system
    return total, heap


def is_alone(processes: Iterable[int]) -> bool:
    """Whether at most one of their threads runs or waits for a core."""
    ready = 0
    for process in processes:
        with suppress(OSError):
            threads = Path(f"/proc/{process}/task").glob("*/stat")
            ready += sum(path.read_text().rpartition(") ")[2].startswith("R") for path in threads)
    return ready < 2


def folder_size(folder: Path) -> int:
    """Bytes on disk, a file with several hard links counted once. The folder may be changing."""
    sizes = {}
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                status = Path(parent, name).lstat()
                sizes[status.st_ino] = status.st_blocks * 512
    return sum(sizes.values())


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table. Integers get thousands separators, and floats about three digits."""
    lines = [header, ["---"] * len(header), *([_cell(value) for value in row] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def machine() -> str:
    """The hardware line that goes with a table."""
    return (
        f"{os.cpu_count()} cores ({platform.machine()}), {psutil.virtual_memory().total / GB:.0f} GB of memory, "
        f"{platform.system()}, Python {platform.python_version()}"
    )

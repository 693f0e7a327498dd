"""The cores and the memory that this process may use: the machine's, or less in a container."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MEMBERSHIP, GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


def cores() -> int:
    counts = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for quota in (*_limits("", "cpu.max"), *_limits("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us")):
        counts.append(math.ceil(quota[0] / quota[1]))
    return min(counts)


def memory() -> int:
    """In bytes."""
    limits = (*_limits("", "memory.max"), *_limits("memory", "memory.limit_in_bytes"))
    return min([os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"), *(limit[0] for limit in limits)])


def _limits(controller: str, *files: str) -> Iterator[list[int]]:
    """The numbers in the files of each control group that holds this process. Version 2 names no controller."""
    for line in MEMBERSHIP.read_text(encoding="utf-8").splitlines() if MEMBERSHIP.exists() else ():
        _, controllers, path = line.split(":", 2)
        if controller in controllers.split(","):
            own = Path(path.lstrip("/"))
            for group in (own, *own.parents):  # a container sees its own group at the root
                with suppress(OSError):
                    words = " ".join((GROUPS / controller / group / name).read_text("ascii") for name in files).split()
                    if words[0].isdecimal():  # no limit is "max" or -1
                        yield [*map(int, words)]

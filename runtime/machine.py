"""What this process may use of its machine."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

# A controller as /proc/self/cgroup names it -> where it is mounted, and its file of the limit. Version 2 has no name.
MEMORY_LIMITS = {"": ("", "memory.max"), "memory": ("memory", "memory.limit_in_bytes")}


def memory() -> int:
    """Bytes: the machine's, or the limit of a container or service if that is lower."""
    return min([os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), *memory_limits(Path("/"))])


def memory_limits(root: Path) -> Iterator[int]:
    """Of our control group and all above it. In a container only the top one may be visible."""
    listing = root / "proc/self/cgroup"
    for line in listing.read_text("utf-8").splitlines() if listing.exists() else ():
        _, controllers, group = line.split(":", 2)
        for mount, name in (MEMORY_LIMITS[each] for each in controllers.split(",") if each in MEMORY_LIMITS):
            own = Path(group.lstrip("/"))
            for folder in (own, *own.parents):
                with suppress(OSError, ValueError):  # absent, or "max"
                    yield int((root / "sys/fs/cgroup" / mount / folder / name).read_text("utf-8"))

import os

import psutil
import pytest

from xlexica.runtime import machine

MEMORY, CORES = psutil.virtual_memory().total, 64
QUOTA = {"cpu/cpu.cfs_quota_us": "250000", "cpu/cpu.cfs_period_us": "100000"}


@pytest.mark.parametrize(
    ("listing", "files", "memory", "cores"),
    [
        ("0::/", {"memory.max": "max", "cpu.max": "max 100000"}, MEMORY, CORES),
        ("0::/", {"memory.max": "512", "cpu.max": "50000 100000"}, 512, 1),
        ("0::/a/b", {"a/b/memory.max": "9", "a/memory.max": "7", "c/memory.max": "1"}, 7, CORES),
        ("3:cpu,cpuacct:/x\n2:memory:/docker/1f", {"memory/memory.limit_in_bytes": "9", **QUOTA}, 9, 3),
        (
            "3:cpu:/\n2:memory:/",
            {"memory/memory.limit_in_bytes": str(2**63), "cpu/cpu.cfs_quota_us": "-1"},
            MEMORY,
            CORES,
        ),
    ],
)
def test_the_lowest_limit_of_the_machine_and_its_control_groups_holds(
    tmp_path, monkeypatch, listing, files, memory, cores
):
    for name, text in (files | {"listing": listing}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    monkeypatch.setattr(machine, "GROUPS", tmp_path)
    monkeypatch.setattr(machine, "MEMBERSHIP", tmp_path / "listing")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(CORES), raising=False)
    assert (machine.memory(), machine.cores()) == (memory, cores)

import psutil
import pytest

from xlexica.runtime import machine


@pytest.mark.parametrize(
    ("listing", "files", "limits"),
    [
        ("0::/", {"memory.max": "512"}, [512]),
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": "7", "c/memory.max": "1"}, [7]),
        ("3:cpu,cpuacct:/x\n2:memory:/docker/1f", {"memory/memory.limit_in_bytes": "9"}, [9]),
    ],
)
def test_the_limits_of_control_groups_are_found(tmp_path, listing, files, limits):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()} | {"proc/self/cgroup": listing}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert list(machine.memory_limits(tmp_path)) == limits


@pytest.mark.parametrize(("limits", "expected"), [([], psutil.virtual_memory().total), ([2**63, 512], 512)])
def test_the_lowest_limit_holds(monkeypatch, limits, expected):
    monkeypatch.setattr(machine, "memory_limits", lambda root: limits)
    assert machine.memory() == expected

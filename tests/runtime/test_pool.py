import os
import time

import psutil
import pytest

from xlexica.runtime import machine
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool, parse_size


def test_results_keep_their_order_and_items_are_drawn_lazily():
    drawn = []
    with Pool(2) as pool:
        results = pool.map(abs, (drawn.append(number) or -number for number in range(50)))
        assert next(results) == 0
        assert len(drawn) < 10
        assert list(results) == list(range(1, 50))


def test_a_dead_worker_is_a_clear_error():
    with pytest.raises(LexicaError, match="worker process died"), Pool(2) as pool:
        pool.run(os._exit, [1, 1])
    with pytest.raises(LexicaError, match="worker process died"), Pool(1) as pool:
        pool.start(os._exit, 1)()


def test_a_started_task_has_a_process_that_an_interrupt_ends():
    with pytest.raises(KeyboardInterrupt), Pool(1) as pool:
        worker = pool.start(os.getpid)()
        pool.start(time.sleep, 3600)
        raise KeyboardInterrupt
    assert not psutil.pid_exists(worker)


def test_memory_limits_the_workers():
    assert Pool(64, "2GB").workers == 3
    assert [parse_size(size) for size in ("4GB", "1.5 g", "512MiB")] == [4 * 10**9, 15 * 10**8, 2**29]


def test_without_a_budget_the_machine_decides(monkeypatch):
    monkeypatch.setattr(machine, "cores", lambda: 16)
    monkeypatch.setattr(machine, "memory", lambda: 32 * 10**9)
    assert (Pool().workers, Pool().memory) == (16, 16 * 10**9)
    monkeypatch.setattr(machine, "memory", lambda: 8 * 10**9)
    assert (Pool().workers, Pool(each=250 * 10**6).workers, Pool(12).workers) == (6, 16, 12)

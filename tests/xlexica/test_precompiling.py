import subprocess
import sys

import pytest

from xlexica import deriving, precompiling
from xlexica.packs import contents
from xlexica.runtime import checking, hashing
from xlexica.runtime.arrays import load
from xlexica.runtime.jit import kernel
from xlexica.runtime.pool import Pool

# Prints the blank build's share of the kernels that it and the sample need.
SHARE = """
import gc, sys
from numba.core.registry import CPUDispatcher
from xlexica import precompiling
from xlexica.annotator.annotator import Annotator
from xlexica.lexica_store.build.generation import Build

def loaded():
    return {(f.__name__, types) for f in gc.get_objects() if type(f) is CPUDispatcher for types in f.signatures}

precompiling.annotate_blank()
blank = loaded()
Annotator(Build.open(sys.argv[1])).warm()
print(len(blank) / len(loaded()))
"""


def test_a_blank_build_keeps_the_bounds_that_kernels_rely_on(tmp_path):
    manifest = precompiling.blank_build(tmp_path).manifest
    declared = {name: bounds._replace(pattern=None) for name, bounds in contents.declared(manifest).items()}
    known = {"output languages": 2, "knowledge bases": 1}
    assert checking.check({name: load(tmp_path / f"{name}.npy") for name in declared}, declared, known)


def test_a_blank_build_calls_nearly_all_the_kernels_that_a_real_one_does(sample_dir):
    assert float(subprocess.check_output([sys.executable, "-c", SHARE, sample_dir])) > 0.9


@pytest.mark.parametrize(("workers", "helped"), [(1, False), (2, True)])
def test_the_second_process_starts_when_a_build_with_workers_compiles(monkeypatch, workers, helped):
    started = []
    monkeypatch.setattr(precompiling, "start", lambda: started.append(True))
    uncached = kernel(hashing.empty_table.py_func)
    uncached._cache.disable()
    with deriving.sharing_compilation(Pool(workers)):
        assert not started
        uncached(1)
    assert bool(started) == helped

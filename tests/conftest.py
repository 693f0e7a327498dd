import os

import pytest
from filelock import FileLock
from hypothesis import settings

import xlexica
from support.servers import server  # noqa: F401
from support.wikis import SAMPLE
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.progress import compiling

compiling.disabled = True  # whether a test compiles depends on those before it
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sample_dir(tmp_path_factory):
    """The sample wiki, built once for all test processes. Copy it before changing it."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "sample"
    with FileLock(f"{folder}.lock"):
        if not (folder / "CURRENT").exists():
            xlexica.build(SAMPLE, folder, workers=1)
    return folder


@pytest.fixture(scope="session")
def sample(sample_dir):
    return Build.open(sample_dir)

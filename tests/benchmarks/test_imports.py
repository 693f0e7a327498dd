import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_benchmark_finds_what_it_imports():
    """They are too slow to run here, but a module that has moved need not wait for the next measurement."""
    names = sorted(f"benchmarks.{path.stem}" for path in ROOT.glob("benchmarks/[a-z]*.py"))
    ended = subprocess.run([sys.executable, "-c", f"import {', '.join(names)}"], cwd=ROOT, capture_output=True)
    assert (ended.returncode, ended.stderr.decode()) == (0, "")

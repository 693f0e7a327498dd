"""The programs that xlexica is measured against, in a virtual environment of their own."""

import subprocess
import sys
from pathlib import Path

from benchmarks.harness import Usage, measure

DEFAULT = Path("build/peers")
PACKAGES = ("wikipedia2vec==2.0.0", "spacy>=3.8,<3.9")


def install(folder: Path) -> Path:
    """The environment's folder of programs. Installs the peers unless they are there."""
    programs = folder.absolute() / "bin"
    if not all((programs / name).exists() for name in ("wikipedia2vec", "spacy")):
        print(f"Installing {' and '.join(PACKAGES)} into {folder}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", *PACKAGES], check=True)
    return programs


def wikipedia2vec(programs: Path, dump: Path, out: Path) -> Usage:
    """Its four steps from a dump to a mention database, on all cores. They leave out/{pages,words,links,mentions}."""
    out.mkdir(parents=True, exist_ok=True)
    pages, words = out / "pages", out / "words"
    steps = (
        ("build-dump-db", dump, pages),
        ("build-dictionary", "--min-entity-count", 1, pages, words),
        ("build-link-graph", pages, words, out / "links"),
        ("build-mention-db", pages, words, out / "mentions"),
    )
    return sum((measure(programs / "wikipedia2vec", *step) for step in steps), Usage())

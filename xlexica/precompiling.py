"""A first build compiles its kernels one after the other. Meanwhile a second process compiles the annotator's.

Kernels compile when they are first called, so that process annotates with a blank build.
"""

import math
import os
import subprocess
import sys
import tempfile
import threading
from functools import cache, partial
from pathlib import Path

import numpy as np

from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.build.manifest import Manifest, Wiki
from xlexica.lexica_store.index import blocked
from xlexica.runtime.arrays import Array, save
from xlexica.runtime.bounds import Bounds
from xlexica.runtime.pool import start_worker

SIZE = 8  # of everything in a blank build; a hash table's must be a power of two
LANGUAGES = ["de", "en"]  # some kernels run only where there are two wikis


@cache
def start() -> None:
    """The process goes on after the build, until it is done or this one ends. Nothing depends on its success."""
    command = [sys.executable, "-P", "-m", __name__, str(os.getpid())]
    silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    threading.Thread(target=partial(subprocess.run, command, **silent), daemon=True).start()


def annotate_blank() -> None:
    from xlexica.annotator.annotator import Annotator

    with tempfile.TemporaryDirectory() as folder:  # gone before the long part, which may be cut short
        annotator = Annotator(blank_build(Path(folder)))
        _mapped = annotator.linker, annotator.index.blocked
    annotator.warm()


def blank_build(folder: Path) -> Build:
    """Its arrays say nothing, but keep the lengths and ranges that kernels rely on."""
    from xlexica.annotator.learned.linking import FEATURES
    from xlexica.annotator.linker import Tuning
    from xlexica.annotator.matching import matcher
    from xlexica.annotator.xlisa.method import XlisaSettings
    from xlexica.packs import contents

    wikis = {lang: Wiki(lang, lang, "https://example.org/", False, None) for lang in LANGUAGES}
    manifest = Manifest(id="", created="", wikis=wikis, output_languages=LANGUAGES, knowledge_bases=["dbpedia"])
    manifest.write(folder)
    for name, bounds in contents.declared(manifest).items():
        save(folder / name, _blank(bounds))
    build, tuning = Build(folder), Tuning(0, XlisaSettings(), 0, 0, FEATURES)
    save(build.models / f"{matcher.STEM}.features", matcher.FEATURE_NAMES)
    blocked.write(folder / "index", {lang: {} for lang in LANGUAGES})
    for lang in LANGUAGES:
        tuning.write(build.models / lang)
    return build


def _blank(bounds: Bounds) -> Array:
    length = math.prod(SIZE if isinstance(size, str) else size for size in bounds.factors) + bounds.extra
    if bounds.ascending:
        return np.arange(length, dtype=bounds.dtype)
    return np.full(length, 0 if bounds.pattern is None else ord("A"), bounds.dtype)


if __name__ == "__main__":
    start_worker(int(sys.argv[1]))
    annotate_blank()

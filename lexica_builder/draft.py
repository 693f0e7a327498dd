"""A generation in the making, which remembers the stages that an interrupted run has finished."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from xlexica.lexica_store.build import checksums, directory

Result = TypeVar("Result")


class Draft:
    """Needs the lock of `directory.building`. Its `id` must cover all that decides the result, the code too."""

    def __init__(self, root: Path, id: str) -> None:
        self.root, self.id = root, id
        self.folder = root / "drafts" / id
        self.work = self.folder / "work"
        for other in directory.ours(root / "drafts", directory.DIGEST, but=[self.folder] * self.work.exists()):
            shutil.rmtree(other)
        self.work.mkdir(parents=True, exist_ok=True)

    def once(self, name: str, kind: type[Result], stage: Callable[[], Result]) -> Result:
        """Run a stage, unless its result is on record."""
        record = self.work / f"{name}.done"
        if not record.exists():
            record.with_suffix(".new").write_bytes(msgspec.json.encode(stage()))
            record.with_suffix(".new").replace(record)
        return msgspec.json.decode(record.read_bytes(), type=kind)

    def seal(self) -> None:
        """Drop what only the stages needed. It leaves in one step, so that no run resumes with a part of it."""
        checksums.write(self.folder)
        shutil.rmtree(self.work.rename(self.folder / "spent"))


def digest(*facts: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()[:16]

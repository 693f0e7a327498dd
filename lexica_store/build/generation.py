"""One generation of a build, opened for reading."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from xlexica.lexica_store.build import checksums, directory
from xlexica.lexica_store.build.manifest import Manifest

if TYPE_CHECKING:
    from xlexica.lexica_store.build.corpus import Corpus
    from xlexica.lexica_store.index.index import Index


class Build:
    """A generation's folder. Making one reads only the manifest; pickling sends only the path."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.root = self.folder.parent.parent
        self.manifest = Manifest.read(folder)
        self.tables = self.folder / "tables"
        self.models = self.folder / "models"
        self.dumps = self.folder / "dumps"
        self.store = self.folder / "store"
        self.predicted = self.folder / "predicted"

    @classmethod
    def open(cls, root: str | Path) -> "Build":
        """The generation in service under `root`, if it passes a quick check."""
        build = cls(directory.current(Path(root)))
        checksums.check(build.folder)
        return build

    def __reduce__(self) -> tuple[type["Build"], tuple[Path]]:
        return Build, (self.folder,)

    @property
    def languages(self) -> list[str]:
        return list(self.manifest.wikis)

    def language(self, code: str) -> str:
        return self.manifest.language(code)

    @cached_property
    def index(self) -> "Index":
        from xlexica.lexica_store.index.index import Index

        return Index(self.folder, self.manifest)

    def release(self) -> None:
        """Unmap the index, which frees its pages. It is mapped again when needed."""
        vars(self).pop("index", None)

    def corpus(self, lang: str) -> "Corpus":
        from xlexica.lexica_store.build.corpus import Corpus

        return Corpus(self.tables / self.language(lang))

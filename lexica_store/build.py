"""One generation of a build, opened for reading."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from lexica_store import checksums, generations, iris
from lexica_store.errors import LexicaError
from lexica_store.manifest import Manifest

if TYPE_CHECKING:
    from lexica_store.corpus import Corpus
    from lexica_store.index import Index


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
        build = cls(generations.current(Path(root)))
        checksums.check(build.folder)
        return build

    def __reduce__(self) -> tuple[type["Build"], tuple[Path]]:
        return Build, (self.folder,)

    @property
    def languages(self) -> list[str]:
        return list(self.manifest.wikis)

    def language(self, code: str) -> str:
        """A loaded language's code, given as users write it: any letter case, or its BCP 47 tag."""
        if found := iris.edition_among(code, self.manifest.wikis):
            return found
        raise LexicaError(f"language {code!r} is not in this build, which has: {', '.join(self.languages)}")

    @cached_property
    def index(self) -> "Index":
        from lexica_store.index import Index

        return Index(self)

    def release(self) -> None:
        """Unmap the index, which frees its pages. It is mapped again when needed."""
        vars(self).pop("index", None)

    def corpus(self, lang: str) -> "Corpus":
        from lexica_store.corpus import Corpus

        return Corpus(self.tables / self.language(lang))

"""One generation of a build, opened for reading."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from xlexica.lexica_store.build import checksums, directory
from xlexica.lexica_store.build.manifest import FORMAT, Manifest
from xlexica.runtime.errors import LexicaError, damaged

if TYPE_CHECKING:
    from xlexica.lexica_store.build.corpus import Corpus
    from xlexica.lexica_store.index.index import Index


class Build:
    """A generation's folder, which is not deleted while this object lives.

    Making one reads only the manifest. Pickling sends only the path, so the sender must outlive the receiver's work.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.root = self.folder.parent.parent
        try:
            self._lease = directory.Lease(self.folder) if self.folder.parent.name == "generations" else None
            self._identity = _identity(self.folder)
        except OSError as error:
            raise damaged(error.filename, error.strerror) from error
        self.manifest = Manifest.read(folder)
        self.tables = self.folder / "tables"
        self.recipe = self.folder / "recipe"
        self.models = self.folder / "models"
        self.dumps = self.folder / "dumps"
        self.store = self.folder / "store"
        self.columns = self.folder / "columns"
        self.predicted = self.folder / "predicted"

    @classmethod
    def open(cls, root: str | Path) -> "Build":
        """The generation in service under `root`, if it has this version's format and passes a quick check."""
        build = cls.in_service(Path(root))
        if build.manifest.format < FORMAT:
            raise LexicaError(f"{root} was built by an older version of xlexica; run `xlexica upgrade {root}`")
        checksums.check(build.folder)
        return build

    @classmethod
    def in_service(cls, root: Path) -> "Build":
        """The same, unchecked and of any released format."""
        while True:
            folder = directory.current(root)
            try:
                return cls(folder)
            except LexicaError:
                if directory.current(root) == folder:  # or else it was replaced and deleted just before its lease
                    raise

    def is_in_service(self) -> bool:
        """False after a switch, and also if another generation has taken this one's path."""
        try:
            return _identity(directory.current(self.root)) == self._identity
        except (OSError, LexicaError):
            return False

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

        self.require_whole()
        return Corpus(self.tables / self.language(lang))

    def tidy_store(self) -> None:
        """Builds get shared. The logs name this machine's paths, and Oxigraph keeps what a killed load had written."""
        for leftover in (*self.store.glob("LOG*"), *self.store.glob("bulk-*.sst")):
            leftover.unlink()

    def require_whole(self) -> None:
        if self.manifest.annotate_only:
            raise LexicaError(f"{self.root} was packed with --annotate-only; this needs a whole pack, or a build")


def _identity(folder: Path) -> tuple[int, ...]:
    """The lease keeps the folder's inode from being used again. The manifest shows a copy made over the folder."""
    place, manifest = folder.stat(), (folder / "manifest.json").stat()
    return place.st_dev, place.st_ino, manifest.st_ino, manifest.st_mtime_ns, manifest.st_size

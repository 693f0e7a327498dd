"""Which entities and articles come from the user's own list. Only a build that was given one has these arrays."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from xlexica.lexica_store.build.manifest import Manifest
from xlexica.runtime.arrays import Array, load_columns
from xlexica.runtime.bounds import numbers


@dataclass(frozen=True)
class EntityMarks:
    own: Annotated[Array, numbers("?", per="entities")]  # its IRI is the user's, in every language


@dataclass(frozen=True)
class ArticleMarks:
    listed: Annotated[Array, numbers("?", per="articles")]  # made from the list, so no wiki has a page for it


class OwnEntities:
    def __init__(self, index: Path, manifest: Manifest) -> None:
        self.entities = load_columns(EntityMarks, index / "entities").own
        self.listed = {lang: load_columns(ArticleMarks, index / f"{lang}.articles").listed for lang in manifest.wikis}

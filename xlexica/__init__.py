"""Cross-lingual lexica from Wikipedia dumps. Names are imported on first use, so that the command line starts fast."""

import importlib
from typing import TYPE_CHECKING, Any

from xlexica.runtime.errors import LexicaError as LexicaError
from xlexica.runtime.errors import TooLarge as TooLarge

if TYPE_CHECKING:
    from xlexica.annotator.drafts.suggesting import Suggested as Suggested
    from xlexica.annotator.drafts.suggesting import Suggestion as Suggestion
    from xlexica.annotator.formats.rows import rows as rows
    from xlexica.annotator.matching.search import Found as Found
    from xlexica.annotator.matching.search import Search as Search
    from xlexica.annotator.request import Annotation as Annotation
    from xlexica.annotator.request import Candidate as Candidate
    from xlexica.annotator.request import Edge as Edge
    from xlexica.annotator.request import Entity as Entity
    from xlexica.annotator.request import Failure as Failure
    from xlexica.annotator.request import Format as Format
    from xlexica.annotator.request import Mentions as Mentions
    from xlexica.annotator.request import Method as Method
    from xlexica.annotator.request import Reply as Reply
    from xlexica.annotator.request import Request as Request
    from xlexica.building import build as build
    from xlexica.crosslinker.links import Alignment as Alignment
    from xlexica.crosslinker.links import Link as Link
    from xlexica.crosslinker.links import Review as Review
    from xlexica.crosslinking import align as align
    from xlexica.crosslinking import crosslink as crosslink
    from xlexica.crosslinking import review as review
    from xlexica.endpoint.app import Application as Application
    from xlexica.endpoint.app import create_app as create_app
    from xlexica.exporting import Export as Export
    from xlexica.lexica import Lexica as Lexica
    from xlexica.lexica import Options as Options
    from xlexica.lexica import RemoteLexica as RemoteLexica
    from xlexica.lexica import connect as connect
    from xlexica.lexica import open as open
    from xlexica.lexica_store.build.manifest import Dump as Dump
    from xlexica.lexica_store.build.manifest import File as File
    from xlexica.lexica_store.build.manifest import Manifest as Manifest
    from xlexica.lexica_store.build.manifest import Wiki as Wiki
    from xlexica.lexica_store.index.lookup import EntityNames as EntityNames
    from xlexica.lexica_store.index.lookup import Form as Form
    from xlexica.lexica_store.index.lookup import Name as Name
    from xlexica.lexica_store.index.lookup import Sense as Sense
    from xlexica.packs.packing import pack as pack
    from xlexica.packs.unpacking import unpack as unpack
    from xlexica.runtime.paths import PathLike as PathLike
    from xlexica.runtime.paths import Paths as Paths
    from xlexica.runtime.pool import Pool as Pool
    from xlexica.upgrading import upgrade as upgrade

_EXPORTS = {
    "xlexica.annotator.drafts.suggesting": ("Suggested", "Suggestion"),
    "xlexica.annotator.formats.rows": ("rows",),
    "xlexica.annotator.matching.search": ("Found", "Search"),
    "xlexica.annotator.request": (
        "Annotation",
        "Candidate",
        "Edge",
        "Entity",
        "Failure",
        "Format",
        "Mentions",
        "Method",
        "Reply",
        "Request",
    ),
    "xlexica.building": ("build",),
    "xlexica.crosslinker.links": ("Alignment", "Link", "Review"),
    "xlexica.crosslinking": ("align", "crosslink", "review"),
    "xlexica.endpoint.app": ("Application", "create_app"),
    "xlexica.exporting": ("Export",),
    "xlexica.lexica": ("Lexica", "Options", "RemoteLexica", "connect", "open"),
    "xlexica.lexica_store.build.manifest": ("Dump", "File", "Manifest", "Wiki"),
    "xlexica.lexica_store.index.lookup": ("EntityNames", "Form", "Name", "Sense"),
    "xlexica.packs.packing": ("pack",),
    "xlexica.packs.unpacking": ("unpack",),
    "xlexica.runtime.paths": ("PathLike", "Paths"),
    "xlexica.runtime.pool": ("Pool",),
    "xlexica.upgrading": ("upgrade",),
}
__all__ = ["LexicaError", "TooLarge", *(name for names in _EXPORTS.values() for name in names)]


def __getattr__(name: str) -> Any:
    for module, names in _EXPORTS.items():
        if name in names:
            return getattr(importlib.import_module(module), name)
    raise AttributeError(f"module 'xlexica' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

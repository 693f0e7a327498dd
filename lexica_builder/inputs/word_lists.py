"""The user's own aliases and block list."""

from pathlib import Path
from typing import NamedTuple

from xlexica.lexica_builder.inputs.editions import edition_code
from xlexica.runtime import sheets
from xlexica.runtime.errors import LexicaError


class Entry(NamedTuple):
    form: str
    title: str  # in a block list, empty blocks every sense
    lang: str  # empty for every language
    where: str


def read(path: Path, needs_title: bool) -> list[Entry]:
    needed, entries = ["form", "title"] if needs_title else ["form"], []
    for where, cells in sheets.rows(path, needed, {"alias": "form", "language": "lang"}):
        if missing := [name for name in needed if not cells.get(name)]:
            raise LexicaError(f"{where} has no {missing[0]}")
        entries.append(Entry(cells["form"], cells.get("title", ""), edition_code(cells.get("lang", "")), where))
    return entries

"""The user's own aliases and block list, as CSV or TSV."""

import csv
import io
import unicodedata
from pathlib import Path
from typing import NamedTuple

from lexica_builder.inputs.editions import edition_code
from lexica_builder.inputs.streams import blocks
from lexica_store.errors import LexicaError

COLUMNS = {"form": "form", "alias": "form", "title": "title", "lang": "lang", "language": "lang"}


class Entry(NamedTuple):
    form: str
    title: str  # in a block list, empty blocks every sense
    lang: str  # empty for every language
    where: str


def read(path: Path, needs_title: bool) -> list[Entry]:
    try:
        text = unicodedata.normalize("NFC", b"".join(blocks(path)).decode())
    except UnicodeDecodeError as error:
        raise LexicaError(f"{path} is not UTF-8 (byte {error.start}); save it as UTF-8") from error
    try:
        for delimiter in "\t;,":
            if (entries := _entries(path, text, delimiter, needs_title)) is not None:
                return entries
    except csv.Error as error:
        raise LexicaError(f"{path} cannot be read as CSV: {error}") from error
    needed = "form and title" if needs_title else "form, and optionally title"
    raise LexicaError(f"{path} needs a header row with the columns {needed}, and optionally lang")


def _entries(path: Path, text: str, delimiter: str, needs_title: bool) -> list[Entry] | None:
    """None if, with this delimiter, no row is a header."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    for row in reader:
        header = [COLUMNS.get(cell.strip().lower()) for cell in row]
        if "form" in header and ("title" in header or not needs_title):
            break
    else:
        return None
    entries = []
    for row in reader:
        cells, where = [" ".join(cell.split()) for cell in row], f"{path}, line {reader.line_num}"
        if not any(cells) or [COLUMNS.get(cell.lower()) for cell in cells] == header:
            continue
        if any(cells[len(header) :]):
            raise LexicaError(f"{where} has more cells than the header; put quotes around a cell with {delimiter!r}")
        named = dict(zip(header, cells, strict=False))
        entry = Entry(named.get("form", ""), named.get("title", ""), edition_code(named.get("lang", "")), where)
        if not entry.form or (needs_title and not entry.title):
            raise LexicaError(f"{where} has no {'title' if entry.form else 'form'}")
        entries.append(entry)
    return entries

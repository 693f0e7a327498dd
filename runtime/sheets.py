"""A table that a user keeps in a spreadsheet, saved with tabs, semicolons or commas."""

import csv
import io
import os
import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from xlexica.runtime.errors import LexicaError

SAVE_AS = 'save it as UTF-8, which Excel calls "CSV UTF-8"'


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def text(path: Path) -> str:
    try:
        content = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        raise LexicaError(f"{path} is not UTF-8 (byte {error.start}); {SAVE_AS}") from error
    except OSError as error:
        raise LexicaError(f"cannot read {path}: {error.strerror}") from error
    if "\0" in content:
        raise LexicaError(f"{path} is not UTF-8 text; {SAVE_AS}")
    return content


def header(content: str, needed: Sequence[str], synonyms: Mapping[str, str] = {}) -> Header | None:
    """The first row that names the `needed` columns."""
    for number, line in enumerate(io.StringIO(content), start=1):
        for delimiter in sorted("\t;,", key=line.count, reverse=True):
            if set(needed) <= set(names := _names(line.replace('"', "").split(delimiter), synonyms)):
                return Header(number, delimiter, names)
    return None


def rows(path: Path, needed: Sequence[str], synonyms: Mapping[str, str] = {}) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row below the header that names the `needed` columns: where it stands, for messages, and its cells."""
    content = text(path)
    above, delimiter, names = _required_header(path, content, needed, synonyms)
    lines = islice(io.StringIO(content), above, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            if any(cells[len(names) :]):
                raise csv.Error(f"there are more cells than columns; put quotes around a cell with {delimiter!r}")
            if any(cells) and _names(cells, synonyms) != names:  # joined files repeat it
                yield f"{path}, line {above + reader.line_num}", dict(zip(names, cells, strict=False))
    except csv.Error as error:
        raise LexicaError(f"{path}, line {above + reader.line_num}: {error}") from error


def append(path: Path, columns: Sequence[str], added: Iterable[Sequence[str]]) -> None:
    """Add rows in the file's own layout, all or none, and leave every byte that it has. A new file gets tabs."""
    path = path.resolve()
    before = path.read_bytes() if path.exists() else b""
    content, ending = text(path) if before else "", "\r\n" if b"\r\n" in before else "\n"
    lines = io.StringIO()
    if before and not before.endswith((b"\n", b"\r")):
        lines.write(ending)
    if not content.strip():
        lines.write((content := "\t".join(columns)) + ending)
    _, delimiter, names = _required_header(path, content, columns, {})
    writer = csv.writer(lines, delimiter=delimiter, lineterminator=ending)
    writer.writerows([row[columns.index(name)] if name in columns else "" for name in names] for row in added)
    scratch = path.with_name(f".{path.name}.xlexica")
    with scratch.open("wb") as file:
        if path.exists():
            shutil.copymode(path, scratch)
        file.write(before + lines.getvalue().encode())
        file.flush()
        os.fsync(file.fileno())
    scratch.replace(path)


def _required_header(path: Path, content: str, needed: Sequence[str], synonyms: Mapping[str, str]) -> Header:
    if not (found := header(content, needed, synonyms)):
        raise LexicaError(f"{path} needs a header row that names the columns {', '.join(needed)}")
    if doubled := [name for name in needed if found.names.count(name) > 1]:
        raise LexicaError(f"{path}, line {found.line}: two columns are called {doubled[0]}; rename one")
    return found


def _names(cells: list[str], synonyms: Mapping[str, str]) -> list[str]:
    return [synonyms.get(name, name) for name in ("_".join(cell.lower().split()) for cell in cells)]

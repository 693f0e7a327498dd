"""A table that a user keeps in a spreadsheet, saved with tabs, semicolons or commas."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from xlexica.runtime.errors import LexicaError


def rows(path: Path, needed: Sequence[str], synonyms: Mapping[str, str] = {}) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row below the header that names the `needed` columns: where it stands, for messages, and its cells."""

    def names(cells: list[str]) -> list[str]:
        return [synonyms.get(name, name) for name in ("_".join(cell.lower().split()) for cell in cells)]

    try:
        lines = io.StringIO(unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError as error:
        raise LexicaError(f"{path} is not UTF-8 (byte {error.start}); save it as UTF-8") from error
    except OSError as error:
        raise LexicaError(f"cannot read {path}: {error.strerror}") from error
    headers = (
        (number, delimiter, names(line.replace('"', "").split(delimiter)))
        for number, line in enumerate(lines, start=1)
        for delimiter in sorted("\t;,", key=line.count, reverse=True)
    )
    if not (found := next((header for header in headers if set(needed) <= set(header[2])), None)):
        raise LexicaError(f"{path} needs a header row that names the columns {', '.join(needed)}")
    above, delimiter, header = found
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            if any(cells[len(header) :]):
                raise csv.Error(f"there are more cells than columns; put quotes around a cell with {delimiter!r}")
            if any(cells) and names(cells) != header:  # joined files repeat it
                yield f"{path}, line {above + reader.line_num}", dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise LexicaError(f"{path}, line {above + reader.line_num}: {error}") from error

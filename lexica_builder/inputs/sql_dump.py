"""MediaWiki's SQL dumps, in either line layout, with the columns that their CREATE TABLE gives."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from xlexica.runtime.arrays import Array
from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.streams import blocks

# The tables that a build uses, and the columns that it takes from each.
TABLES = {
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
    "page_props": ("pp_page", "pp_propname", "pp_value"),
    "redirect": ("rd_from", "rd_namespace", "rd_title", "rd_interwiki", "rd_fragment"),
}
OPTIONAL = {"rd_interwiki", "rd_fragment"}
LONGEST_LINE = 64 << 20  # mysqldump writes about 1 MB
CHUNK_BYTES = 8 << 20

_CREATE = re.compile(rb"^CREATE TABLE (?:IF NOT EXISTS )?`?(\w+)`? ?\(", re.M | re.I)
_COLUMN = re.compile(rb"[(,]\s*`(\w+)`\s+[a-z]", re.I)
_INSERT = re.compile(rb"INSERT\s+(?:IGNORE\s+)?INTO\s+`?(\w+)`?\s*(?:\(([^()]*)\)\s*)?VALUES\s*", re.I)
_OPEN, _CLOSE, _COMMA, _SEMICOLON, _QUOTE, _BACKSLASH, _SPACE = b"(),;'\\ "
_BINARY, _NULL = tuple(b"_binary "), tuple(b"NULL")
_UNESCAPED = np.frombuffer(bytes.maketrans(b"nrt0Zb", b"\n\r\t\0\x1a\b"), np.uint8)
_END = b"\0"  # put after the rows, so that no step reads past them


class Layout(NamedTuple):
    table: str
    columns: list[str]


def table_name(start: bytes) -> str | None:
    created = _CREATE.search(start)
    return created[1].decode() if created else None


def chunks(path: Path) -> Iterator[tuple[Layout, bytes]]:
    """Runs of whole rows, for `columns`. Where they are cut depends on the file alone."""
    start = next(blocks(path))
    if not (created := _CREATE.search(start)):
        raise LexicaError(f"{path} has no CREATE TABLE, so its columns are unknown")
    table = created[1].decode()
    columns = [name.decode() for name in _COLUMN.findall(start[created.end() - 1 :].partition(b";")[0])]
    if missing := [name for name in TABLES[table] if name not in columns and name not in OPTIONAL]:
        raise LexicaError(f"{path}: the table {table} has no column {missing[0]}")
    for named, runs in groupby(_statements(path, created[1]), key=itemgetter(1)):
        layout, chunk = Layout(table, named or columns), bytearray()
        for values, _ in runs:
            chunk += values
            if len(chunk) >= CHUNK_BYTES:
                yield layout, bytes(chunk)
                chunk.clear()
        if chunk:
            yield layout, bytes(chunk)


def columns(path: Path, layout: Layout, chunk: bytes) -> list[pa.Array]:
    """The bytes of each value, for every column in TABLES. NULL is empty."""
    width = len(layout.columns)
    content, offsets, reached = _values(np.frombuffer(chunk + _END, np.uint8), width)
    if reached < len(chunk):
        unread = chunk[reached : reached + 60].decode(errors="replace")
        raise LexicaError(f"{path}: cannot read {unread!r} as a row of {layout.table}")
    values = pa.Array.from_buffers(pa.binary(), len(offsets) - 1, [None, *map(pa.py_buffer, (offsets, content))])
    return [
        values.take(np.arange(layout.columns.index(name), len(values), width))
        if name in layout.columns
        else pa.repeat(b"", len(values) // width)
        for name in TABLES[layout.table]
    ]


def text(values: pa.Array) -> pa.Array:
    try:
        return values.cast(pa.string())
    except pa.ArrowInvalid:  # old titles may be cut within a character
        return pa.array([value.decode(errors="replace") for value in values.to_pylist()])


@kernel
def _values(rows: Array, width: int) -> tuple[Array, Array, int]:
    """The values of all rows in one series, the offsets between them, and how far there are rows."""
    content, offsets = np.empty(len(rows), np.uint8), np.zeros(len(rows) // 2 + 2, np.int32)
    count, reached = 0, 0
    while rows[reached] == _OPEN:
        at = reached
        for column in range(width):
            at, offsets[count + 1] = _value(rows, _after_blanks(rows, at + 1), content, offsets[count])
            if at < 0 or rows[at] != (_CLOSE if column == width - 1 else _COMMA):
                return content, offsets[:1], reached
            count += 1
        at = _after_blanks(rows, at + 1)
        reached = _after_blanks(rows, at + (rows[at] == _COMMA or rows[at] == _SEMICOLON))
    return content, offsets[: count + 1], reached


@inlined
def _value(rows: Array, at: int, content: Array, size: int) -> tuple[int, int]:
    """Append a value to the `size` bytes of `content`. Returns where the next sign is, or -1, and the new size."""
    at += len(_BINARY) * _spells(rows, at, _BINARY)
    if _spells(rows, at, _NULL):
        return _after_blanks(rows, at + len(_NULL)), size
    if rows[at] != _QUOTE:
        start = at
        while rows[at] > _SPACE and rows[at] not in (_COMMA, _OPEN, _CLOSE, _QUOTE):
            content[size], at, size = rows[at], at + 1, size + 1
        return _after_blanks(rows, at) if at > start else -1, size
    at += 1
    while at < len(rows) - len(_END):
        if rows[at] == _QUOTE and rows[at + 1] != _QUOTE:
            return _after_blanks(rows, at + 1), size
        escaped = rows[at] == _QUOTE or rows[at] == _BACKSLASH
        content[size] = _UNESCAPED[rows[at + 1]] if escaped else rows[at]
        at, size = at + 1 + escaped, size + 1
    return -1, size


@inlined
def _spells(rows: Array, at: int, word: tuple[int, ...]) -> bool:
    matched = 0
    while matched < len(word) and rows[at + matched] == word[matched]:
        matched += 1
    return matched == len(word)


@inlined
def _after_blanks(rows: Array, at: int) -> int:
    while 0 < rows[at] <= _SPACE:
        at += 1
    return at


def _statements(path: Path, table: bytes) -> Iterator[tuple[bytes, list[str]]]:
    """Runs of whole rows, and the columns that their INSERT names, if any. Strings escape their line ends."""
    inserting, named = False, []
    for lines in _lines(path):
        run = []
        for line in map(bytes.strip, lines):
            if not inserting and line[:6].upper() == b"INSERT":
                if not (insert := _INSERT.match(line)) or insert[1] != table:
                    raise LexicaError(f"{path}: cannot read {line[:60].decode(errors='replace')!r}; one table a file")
                inserting, line = True, line[insert.end() :]
                named = re.findall(r"\w+", (insert[2] or b"").decode(errors="replace"))
            if inserting:
                run.append(line)
                inserting = not line.endswith(b";")
        yield b"".join(run), named
    if inserting:
        raise LexicaError(f"{path} is cut short: its last INSERT does not end; download it again")


def _lines(path: Path) -> Iterator[list[bytes]]:
    rest = bytearray()
    for block in blocks(path):
        whole, newline, tail = block.rpartition(b"\n")
        if newline:
            yield bytes(rest + whole).split(b"\n")
            rest.clear()
        rest += tail
        if len(rest) > LONGEST_LINE:
            raise TooLarge(f"{path} has a line of over {LONGEST_LINE >> 20} MB")
    yield [bytes(rest)]

"""MediaWiki's SQL dumps, in either line layout, with the columns that their CREATE TABLE gives."""

import re
from collections.abc import Iterator
from pathlib import Path

from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.patterns import run_of
from xlexica.runtime.streams import blocks

# The tables that a build uses, and the columns that it takes from each.
TABLES = {
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
    "page_props": ("pp_page", "pp_propname", "pp_value"),
    "redirect": ("rd_from", "rd_namespace", "rd_title", "rd_interwiki", "rd_fragment"),
}
OPTIONAL = {"rd_interwiki", "rd_fragment"}
LONGEST_LINE = 64 << 20  # mysqldump writes about 1 MB

_CREATE = re.compile(rb"^CREATE TABLE (?:IF NOT EXISTS )?`?(\w+)`? ?\(", re.M | re.I)
_COLUMN = re.compile(rb"[(,]\s*`(\w+)`\s+[a-z]", re.I)
_INSERT = re.compile(rb"INSERT\s+(?:IGNORE\s+)?INTO\s+`?(\w+)`?\s*(?:\(([^()]*)\)\s*)?VALUES\s*", re.I)
_STRING = run_of(r"[^'\\]++", r"\\.", "''")
_VALUE = rf"\s*+(?:_binary )?('{_STRING}'|[^,()'\s]++)\s*+".encode()
_ESCAPE = re.compile(rb"\\(.)|'(')", re.S)
_ESCAPES = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"0": b"\0", b"Z": b"\x1a", b"b": b"\b"}


def table_name(start: bytes) -> str | None:
    created = _CREATE.search(start)
    return created[1].decode() if created else None


def rows(path: Path) -> Iterator[list[list[bytes]]]:
    """Batches of rows, each as one list of raw SQL values for every column in TABLES."""
    start = next(blocks(path))
    if not (created := _CREATE.search(start)):
        raise LexicaError(f"{path} has no CREATE TABLE, so its columns are unknown")
    table = created[1].decode()
    columns = [name.decode() for name in _COLUMN.findall(start[created.end() - 1 :].partition(b";")[0])]
    if missing := [name for name in TABLES[table] if name not in columns and name not in OPTIONAL]:
        raise LexicaError(f"{path}: the table {table} has no column {missing[0]}")
    # Anything that is not a row falls into the last group, so no row is passed over in silence.
    row = re.compile(rb"\(" + b",".join([_VALUE] * len(columns)) + rb"\)\s*+[,;]?\s*+|(.+)", re.S)
    for values, named in _statements(path, created[1]):
        if not (found := row.findall(values)):
            continue
        if unread := found[-1][-1]:
            raise LexicaError(f"{path}: cannot read {unread[:60].decode(errors='replace')!r} as a row of {table}")
        by_name = dict(zip(named or columns, zip(*found, strict=True), strict=False))
        yield [list(by_name.get(name, [b"NULL"] * len(found))) for name in TABLES[table]]


def text(value: bytes) -> str:
    """A raw value as text. Some values are not UTF-8, but none of those that a build uses."""
    if not value.startswith(b"'"):
        return "" if value == b"NULL" else value.decode(errors="replace")
    value = value[1:-1]
    if b"\\" in value or b"''" in value:
        value = _ESCAPE.sub(lambda escape: escape[2] or _ESCAPES.get(escape[1], escape[1]), value)
    return value.decode(errors="replace")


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

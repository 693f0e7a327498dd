"""Replies as one table, with a row for each mention."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from xlexica.annotator.request import Failure, Reply

COLUMNS = ("document", "start", "end", "text", "title", "lang", "iri", "type", "confidence", "salience")
OTHER = "other"  # a table is written as it comes, so own keys that turn up late share this column, as JSON
EXACT = 2**53  # a spreadsheet rounds a greater number


def rows(replies: Reply | Iterable[Reply | Failure]) -> Iterator[dict[str, Any]]:
    """A dict for each mention, with its document's id and own keys; `pandas.DataFrame` takes them as they come.

    A document that failed has one row, with its `error`.
    """
    for reply in [replies] if isinstance(replies, Reply) else replies:
        own = {column_for(key): value for key, value in (reply.own or {}).items()}
        if isinstance(reply, Failure):
            yield dict.fromkeys(COLUMNS) | {"document": reply.id, **own, "error": reply.error}
            continue
        for found in reply.annotations:
            cells = found.start, found.end, found.text, found.title, found.lang, found.iri, (*found.types, None)[0]
            yield dict(zip(COLUMNS, (reply.id, *cells, found.confidence, found.salience), strict=True)) | own


def column_for(key: str) -> str:
    """A document's `title` is not its entity's."""
    return f"document_{key}" if key in (*COLUMNS, OTHER, "error") else key


def write(reply: Reply, text: str) -> bytes:
    return csv_header(COLUMNS) + csv_lines(COLUMNS, [reply])


def csv_header(columns: Sequence[str]) -> bytes:
    from xlexica.runtime import spreadsheets

    return spreadsheets.header(columns, "csv")


def csv_lines(columns: Sequence[str], replies: Iterable[Reply | Failure]) -> bytes:
    import pyarrow as pa

    from xlexica.runtime import spreadsheets

    listed = list(rows(reply for reply in replies if isinstance(reply, Reply)))
    for row in listed if OTHER in columns else ():
        row[OTHER] = {key: value for key, value in row.items() if key not in columns} or None

    def column(name: str) -> pa.Array:
        values = [row.get(name) for row in listed]
        if all(value is None or (type(value) in (int, float) and abs(value) < EXACT) for value in values):
            return pa.array(values)
        return pa.array([*map(_text, values)], pa.string())

    return spreadsheets.lines(pa.table([*map(column, columns)], names=columns), "csv") if listed else b""


def _text(value: object) -> str | None:
    return value if value is None or isinstance(value, str) else msgspec.json.encode(value).decode()

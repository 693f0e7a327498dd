"""The rows of a DataFrame as requests."""

from collections.abc import Iterator
from typing import Any

from xlexica.runtime.errors import LexicaError

CONTENT = {"text", "html", "url"}


def records(frame: Any) -> Iterator[dict[str, Any]]:
    """Of pandas or any library that speaks Arrow. Without an `id`, a row has its index label, or its place."""
    names = [*map(str, getattr(frame, "column_names", frame.columns))]
    if CONTENT.isdisjoint(names):
        raise LexicaError(f"the table needs a column called text, html or url, but has: {', '.join(names)}")
    if hasattr(frame, "itertuples"):
        rows = frame.astype(object).where(frame.notna(), None).itertuples(name=None)
    else:
        import pyarrow as pa

        values = (row.values() for batch in pa.table(frame).to_batches() for row in batch.to_pylist())
        rows = ((place, *cells) for place, cells in enumerate(values))
    for label, *cells in rows:
        yield {"id": label if isinstance(label, str | int) else str(label)} | dict(zip(names, cells, strict=True))

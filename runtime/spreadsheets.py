"""Tables for people to open in a spreadsheet, where no text may turn into a formula."""

import codecs
import io
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

# A spreadsheet runs a cell that starts so, and looks past blanks and a quote for it.
FORMULA = '^([\\s"]*[=+\\-@＝＋－＠])'
BREAKS = r"[\x00-\x1f\x{85}\x{2028}\x{2029}]+"


def header(names: Sequence[str], format: str) -> bytes:
    """Without a byte-order mark, Excel reads a CSV file in a local encoding."""
    row = pa.table([[name] for name in names], names=[str(place) for place in range(len(names))])
    return codecs.BOM_UTF8 * (format == "csv") + lines(row, format)


def lines(table: pa.Table, format: str) -> bytes:
    """A line for each row."""
    columns = [_inert(column) if _is_text(column) else column for column in table.columns]
    if format == "csv":
        options = pyarrow.csv.WriteOptions(include_header=False)
        pyarrow.csv.write_csv(pa.table(columns, names=table.column_names), out := io.BytesIO(), options)
        return out.getvalue()
    # A cell that opens with a quote would be read as a quoted one, up to the next quote in any later line.
    cells = (pc.replace_substring_regex(column.cast(pa.string()).fill_null(""), '^"', "'\"") for column in columns)
    return "".join(f"{line}\n" for line in pc.binary_join_element_wise(*cells, "\t").to_pylist()).encode()


def _is_text(column: pa.ChunkedArray) -> bool:
    return pa.types.is_string(column.type) or pa.types.is_large_string(column.type)


def _inert(texts: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.replace_substring_regex(pc.replace_substring_regex(texts, BREAKS, " "), FORMULA, "'\\1")

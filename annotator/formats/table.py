"""Tables for a terminal."""

import re
from collections.abc import Iterable, Sequence

from xlexica.annotator.request import Failure, Reply

# Control characters would let a text move the cursor or recolour the terminal.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
WIDEST_PADDING = 48


def write(reply: Reply, text: str) -> bytes:
    rows = [("start", "end", "text", "title", "lang", "type", "confidence", "salience", "iri")]
    for found in reply.annotations:
        title = (found.title or "-") + " (predicted link)" * found.predicted
        span = str(found.start), str(found.end), found.text
        scores = f"{found.confidence:.2f}", f"{found.salience:.2f}"
        rows.append((*span, title, found.lang, next(iter(found.types), "-"), *scores, found.iri or "-"))
        for candidate in found.candidates or ():
            parts = " ".join(f"{name}={value:.3g}" for name, value in candidate.parts.items())
            rows.append(("", "", "", f"· {candidate.title}", candidate.lang, "", f"{candidate.score:.2f}", "", parts))
    tables = [aligned(rows) if reply.annotations else f"No annotations (language: {reply.lang})."]
    if reply.entities:
        weights = [(e.title, f"{e.weight:.2f}", e.relevance, str(e.mentions), e.iri) for e in reply.entities]
        tables.append(aligned([("entity", "weight", "relevance", "mentions", "iri"), *weights]))
    return "\n\n".join(tables).encode()


def headed(replies: Iterable[Reply | Failure]) -> bytes:
    """A table for each document, under its id."""
    shown = (reply for reply in replies if isinstance(reply, Reply))
    return b"".join(b"%b:\n%b\n\n" % (CONTROLS.sub(" ", str(reply.id)).encode(), write(reply, "")) for reply in shown)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    *padded, last = zip(*rows, strict=True)
    columns = [*map(_padded, padded), [CONTROLS.sub(" ", cell) for cell in last]]
    return "\n".join(map("  ".join, zip(*columns, strict=True)))


def _padded(column: Sequence[str]) -> list[str]:
    from rich.cells import cell_len

    shown = {cell: CONTROLS.sub(" ", cell) for cell in set(column)}
    widths = {cell: len(text) if text.isascii() else cell_len(text) for cell, text in shown.items()}
    widest = min(max(widths.values()), WIDEST_PADDING)
    shown = {cell: text + " " * (widest - widths[cell]) for cell, text in shown.items()}
    return [shown[cell] for cell in column]

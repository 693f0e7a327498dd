"""A reply as JSON, X-LiSA's XML, NIF, highlighted HTML, CSV or a table."""

import msgspec

from xlexica.annotator.formats import html, nif, rows, table, xml
from xlexica.annotator.formats.html import HTML_POLICY
from xlexica.annotator.request import Reply
from xlexica.runtime.errors import LexicaError

__all__ = ["HTML_POLICY", "MEDIA_TYPES", "check", "render"]

MEDIA_TYPES = {
    "json": "application/json",
    "xml": "application/xml",
    "nif": "text/turtle",
    "html": "text/html",
    "csv": "text/csv",
    "table": "text/plain",
}


def check(format: str) -> str:
    if format.lower() not in MEDIA_TYPES:
        raise LexicaError(f"format must be one of {', '.join(MEDIA_TYPES)}, not {format!r:.60}")
    return format.lower()


def render(reply: Reply, text: str, format: str) -> bytes:
    """The reply to `text`, in UTF-8."""
    if (format := check(format)) == "json":
        return msgspec.json.encode(reply)
    return {"xml": xml, "nif": nif, "html": html, "csv": rows, "table": table}[format].write(reply, text)

"""Documents as files: plain text, web pages, PDF and Word."""

import importlib
import io
import re
import sys
import threading
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, cast

from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.patterns import run_of

STANDARD_INPUT = Path("-")
PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
SUFFIXES = (".txt", ".text", ".md", ".pdf", ".docx", *PAGE_SUFFIXES)
COMMENTS = run_of(r"<!--.*?-->\s*")
PAGE_START = re.compile(
    rf"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?{COMMENTS}<(?:!doctype\s+)?html".encode(), re.I | re.S
)
PDF, ZIP = b"%PDF-", b"PK\x03\x04"
OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": "an old or encrypted Office file", b"{\\rtf": "RTF"}
LARGEST_FILE = 200_000_000  # of a PDF or Word file, packed or not; most of it is pictures
WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_PDFIUM = threading.Lock()  # it is not safe in threads


def listed(path: Path, skipped: Callable[[Path], None] = lambda path: None) -> list[Path]:
    """A file, or the documents in a folder and below it. Hidden files and Word's lock files do not count."""
    if path == STANDARD_INPUT or not path.is_dir():
        return [path]
    found = []
    for inner in sorted(path.rglob("*")):
        if inner.is_file() and not any(part.startswith((".", "~$")) for part in inner.relative_to(path).parts):
            found.append(inner) if inner.suffix.lower() in SUFFIXES else skipped(inner)
    if not found:
        raise LexicaError(f"{path} holds no document; their names end in {', '.join(SUFFIXES)}")
    return found


def name_of(path: Path) -> str:
    """A file's name need not be valid Unicode."""
    return str(path).encode(errors="replace").decode()


def opened(path: Path) -> io.BufferedReader:
    try:
        return cast(io.BufferedReader, sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb")
    except OSError as error:
        raise LexicaError(f"cannot read {path}: {error.strerror}") from None


def read(path: Path, max_bytes: int) -> tuple[dict[str, str], bool]:
    """The `text` or `html` of a request, and whether that text was extracted, so that the file does not show it."""
    with opened(path) as stream:
        return _content(stream, path, max_bytes)


def _content(stream: BinaryIO, path: Path, max_bytes: int) -> tuple[dict[str, str], bool]:
    content = stream.read(max_bytes + 1)
    if content.startswith((PDF, ZIP)):
        if len(content := content + stream.read(LARGEST_FILE)) > LARGEST_FILE:
            raise TooLarge(f"{path} is larger than the limit of {LARGEST_FILE / 1e6:g} MB")
        parts = _pdf_pages(content, path) if content.startswith(PDF) else _word_paragraphs(content, path)
        return {"text": _joined(parts, path, max_bytes)}, True
    if kind := next((name for start, name in OTHER_FORMATS.items() if content.startswith(start)), None):
        raise LexicaError(f"{path} is {kind}; save it as docx, PDF or text")
    if len(content) > max_bytes:
        raise _too_large(path, max_bytes)
    if path.suffix.lower() in PAGE_SUFFIXES or PAGE_START.match(content):
        from w3lib.encoding import html_to_unicode

        return {"html": html_to_unicode(None, content)[1]}, False
    try:
        return {"text": content.decode("utf-8-sig")}, False
    except UnicodeDecodeError as error:
        raise LexicaError(f"{path} is not UTF-8 text (at byte {error.start}); save it as UTF-8") from None


def _joined(parts: Iterable[str], path: Path, max_bytes: int) -> str:
    kept, size = [], 0
    for part in filter(None, map(str.strip, parts)):
        kept.append(part)
        if (size := size + len(part)) > max_bytes:
            raise _too_large(path, max_bytes)
    if not kept:
        raise LexicaError(f"{path} holds no text; if its pages are scanned pictures, run OCR on it first")
    return "\n\n".join(kept)


def _pdf_pages(content: bytes, path: Path) -> Iterator[str]:
    pdfium = _library("pypdfium2", path, "PDF")
    try:
        with _PDFIUM, pdfium.PdfDocument(content) as document:
            for page in document:
                # PDFium marks the hyphen of a word that it has joined across two lines.
                yield re.sub("[\x02\ufffe]", "", page.get_textpage().get_text_range()).replace("\r\n", "\n")
                page.close()
    except pdfium.PdfiumError as error:
        raise LexicaError(f"{path} cannot be read as a PDF: {error}") from None


def _word_paragraphs(content: bytes, path: Path) -> Iterator[str]:
    """Of the body, in tables and text boxes too, as they read with all tracked changes accepted."""
    docx = _library("docx", path, "Word")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
                raise TooLarge(f"{path} unpacks to more than the limit of {LARGEST_FILE / 1e6:g} MB")
        body = docx.Document(io.BytesIO(content)).element.body
    except LexicaError:
        raise
    except Exception as error:  # the library lets through whatever its archive and XML readers raise
        raise LexicaError(f"{path} is an archive, but no Word document (docx) that can be read: {error}") from None
    for paragraph in body.iter(f"{WORD}p"):
        if not any(outer.tag.endswith("}Fallback") for outer in paragraph.iterancestors()):  # a text box's second copy
            runs = (run for run in paragraph.iter(f"{WORD}r") if next(run.iterancestors(f"{WORD}p")) is paragraph)
            yield "".join(run.text for run in runs)


def _library(name: str, path: Path, kind: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise LexicaError(f"{path} is a {kind} file, which needs an extra: pip install 'xlexica[documents]'") from None


def _too_large(path: Path, max_bytes: int) -> TooLarge:
    return TooLarge(f"{path} is larger than the limit of {max_bytes / 1e6:g} MB (--max-text-mb)")

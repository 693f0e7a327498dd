"""`xlexica annotate`."""

import io
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click
import msgspec

from xlexica.annotator.request import Request, parse
from xlexica.cli import options
from xlexica.cli.options import PATH
from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.patterns import run_of

if TYPE_CHECKING:
    from xlexica.annotator.batch import AnnotatorSpec

PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
COMMENTS = run_of(r"<!--.*?-->\s*")
PAGE_START = re.compile(
    rf"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?{COMMENTS}<(?:!doctype\s+)?html".encode(), re.I | re.S
)
DOCUMENT_FIELDS = ("text", "html", "url", "id")
# A list takes one flag for each of its items.
ITEM_FLAGS = {
    "spans": "--span",
    "only_entities": "--only-entity",
    "only_types": "--only-type",
    "only_categories": "--only-category",
}


def request_flags(command: Callable[..., None]) -> Callable[..., None]:
    """A flag for each field of a request. Its value stays a string, which `parse` reads as it does a form's."""
    for field in reversed(msgspec.structs.fields(Request)):
        if field.name not in DOCUMENT_FIELDS:
            repeats = field.name in ITEM_FLAGS
            command = click.option(
                ITEM_FLAGS.get(field.name, "--" + field.name.replace("_", "-")),
                field.name,
                default=field.default,
                is_flag=field.default is False,
                multiple=repeats,
                metavar="START:END" if field.name == "spans" else None,
                help=field.type.__metadata__[0].description.replace("`", "") + " Repeatable." * repeats,
            )(command)
    return command


@click.command(short_help="Link the names in a text or web page to entities.")
@options.build_folder(metavar="[DIR]", required=False)
@click.option("--text", help="The text to annotate.")
@click.option("--file", type=PATH, help="A file of UTF-8 text or a web page; - is standard input.")
@click.option("--url", metavar="URL", help="The address of a web page.")
@click.option("--jsonl", type=PATH, help="One JSON request a line, with the flags as defaults; or -.")
@click.option("--endpoint", metavar="URL", help="A SPARQL endpoint that holds the dumps, in place of DIR.")
@request_flags
@click.option("--format", help="table, json, xml, nif or html. [default: table]")
@click.option("--allow-host", multiple=True, help="A host to fetch from although it is not public; repeatable.")
@click.option("--max-text-mb", default=5.0, help="The size limit of a document.")
@click.option("--workers", type=int, help="Processes for --jsonl. [default: one a core]")
@click.option("--scheduler", metavar="ADDRESS", help="A Dask cluster to run --jsonl on.")
def command(
    directory: Path | None,
    text: str | None,
    file: Path | None,
    url: str | None,
    jsonl: Path | None,
    endpoint: str | None,
    format: str | None,
    allow_host: tuple[str, ...],
    max_text_mb: float,
    workers: int | None,
    scheduler: str | None,
    **fields: Any,
) -> None:
    """Link the names in a text or web page to entities, in any language."""
    from xlexica.annotator import formats
    from xlexica.annotator.batch import AnnotatorSpec
    from xlexica.lexica_store.build.generation import Build

    if (directory is None) == (endpoint is None):
        raise LexicaError("give either a build's folder or --endpoint")
    if [text, file, url, jsonl].count(None) != 3:
        raise LexicaError("give exactly one of --text, --file, --url and --jsonl")
    if not 0 < max_text_mb <= 2000:
        raise LexicaError(f"--max-text-mb must be above 0 and at most 2000, not {max_text_mb}")
    format = formats.check(format or ("json" if jsonl else "table"))
    fields["spans"] = tuple(map(_span, fields["spans"]))
    checked = parse({name: value for name, value in fields.items() if value != ()}, strict=False)
    fields = {name: getattr(checked, name) for name in fields}
    build = Build.open(directory) if directory else None  # it keeps the generation while workers come and go
    source = build.folder if build else str(endpoint)
    spec = AnnotatorSpec(source, round(max_text_mb * 1e6), allow_host)
    if jsonl:
        if format != "json":
            raise LexicaError(f"--jsonl prints JSON Lines, so it cannot go with --format {format}")
        _stream(spec, jsonl, fields, workers, scheduler)
    elif scheduler:
        raise LexicaError("--scheduler spreads the lines of --jsonl, so it cannot go with a single document")
    else:
        request = parse(fields | (_document(file, spec.max_bytes) if file else {"text": text, "url": url}))
        sys.stdout.buffer.write(spec.make().render(request, format) + b"\n" * (format != "html" or sys.stdout.isatty()))


def _span(written: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,12})\s*[:,-]\s*(\d{1,12})\s*", written):
        return int(match[1]), int(match[2])
    raise LexicaError(f"--span must be two offsets such as 0:6, not {written!r}")


def _opened(path: Path) -> io.BufferedReader:
    try:
        return cast(io.BufferedReader, sys.stdin.buffer) if str(path) == "-" else path.open("rb")
    except OSError as error:
        raise LexicaError(f"cannot read {path}: {error.strerror}") from None


def _document(path: Path, max_bytes: int) -> dict[str, str]:
    with _opened(path) as stream:
        content = stream.read(max_bytes + 1)
    if len(content) > max_bytes:
        raise TooLarge(f"{path} is larger than the limit of {max_bytes / 1e6:g} MB (--max-text-mb)")
    if path.suffix.lower() in PAGE_SUFFIXES or PAGE_START.match(content):
        from w3lib.encoding import html_to_unicode

        return {"html": html_to_unicode(None, content)[1]}
    try:
        return {"text": content.decode("utf-8-sig")}
    except UnicodeDecodeError as error:
        raise LexicaError(f"{path} is not UTF-8 text (at byte {error.start}); save it as UTF-8") from None


def _stream(
    spec: "AnnotatorSpec", path: Path, defaults: dict[str, Any], workers: int | None, scheduler: str | None
) -> None:
    from xlexica.annotator.batch import WORKER_MEMORY, annotate_lines, check_defaults, shared
    from xlexica.runtime.pool import Pool
    from xlexica.runtime.progress import progress

    documents = failures = 0
    with _opened(path) as stream, Pool(workers, scheduler=scheduler, each=WORKER_MEMORY) as pool:
        check_defaults(shared(spec), defaults)
        size = path.stat().st_size if str(path) != "-" and path.is_file() else None
        with progress("Annotating", size, shown=not sys.stdout.isatty()) as report:
            for answers in annotate_lines(spec, stream, defaults, pool):
                sys.stdout.buffer.write(answers.data)
                sys.stdout.buffer.flush()
                documents, failures = documents + answers.documents, failures + answers.failures
                report(stream.tell() if size else documents)
    if failures:
        raise LexicaError(f'{failures} of {documents} lines failed; their replies have an "error"')

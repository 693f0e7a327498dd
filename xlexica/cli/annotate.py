"""`xlexica annotate`."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from xlexica.annotator.request import Request, parse
from xlexica.cli import options
from xlexica.cli.options import PATH
from xlexica.runtime.errors import LexicaError

if TYPE_CHECKING:
    from xlexica.annotator.batch import AnnotatorSpec, Answers, Writer
    from xlexica.runtime.pool import Pool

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
@click.option(
    "--file",
    "paths",
    type=PATH,
    multiple=True,
    help="Text, HTML, PDF, docx, a folder, or -. Repeatable.",
)
@click.option("--url", metavar="URL", help="The address of a web page.")
@click.option("--jsonl", type=PATH, help="One JSON request a line, with the flags as defaults; or -.")
@click.option("--endpoint", metavar="URL", help="A SPARQL endpoint that holds the dumps, in place of DIR.")
@request_flags
@click.option("--format", help="table, json, csv, xml, nif or html. [default: table]")
@click.option("--allow-host", multiple=True, help="A host to fetch from although it is not public; repeatable.")
@click.option("--max-text-mb", default=5.0, help="The size limit of a document.")
@click.option("--workers", type=int, help="Processes for many documents. [default: one a core]")
@click.option("--scheduler", metavar="ADDRESS", help="A Dask cluster to annotate many documents on.")
def command(
    directory: Path | None,
    text: str | None,
    paths: tuple[Path, ...],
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
    from xlexica.annotator.batch import WORKER_MEMORY, AnnotatorSpec, check_defaults, shared
    from xlexica.lexica_store.build.generation import Build
    from xlexica.runtime.pool import Pool

    if (directory is None) == (endpoint is None):
        raise LexicaError("give either a build's folder or --endpoint")
    if [text, paths or None, url, jsonl].count(None) != 3:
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
    if jsonl or len(paths) > 1 or any(path.is_dir() for path in paths):
        with Pool(workers, scheduler=scheduler, each=WORKER_MEMORY) as pool:
            check_defaults(shared(spec), fields)
            _lines(spec, jsonl, fields, format, pool) if jsonl else _files(spec, paths, fields, format, pool)
    elif scheduler:
        raise LexicaError("--scheduler spreads many documents, so it cannot go with a single one")
    else:
        document = {"text": text, "url": url}
        written = (
            _file(spec, paths[0], fields, format) if paths else spec.make().render(parse(fields | document), format)
        )
        sys.stdout.buffer.write(written + b"\n" * (format != "csv" and (format != "html" or sys.stdout.isatty())))


def _span(written: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,12})\s*[:,-]\s*(\d{1,12})\s*", written):
        return int(match[1]), int(match[2])
    raise LexicaError(f"--span must be two offsets such as 0:6, not {written!r}")


def _file(spec: "AnnotatorSpec", path: Path, fields: dict[str, Any], format: str) -> bytes:
    from xlexica.annotator import files

    document, extracted = files.read(path, spec.max_bytes)
    named = {"id": files.name_of(path)} if format == "csv" else {}
    return spec.make().render(parse(fields | document | named), format, with_text=extracted)


def _files(spec: "AnnotatorSpec", given: Iterable[Path], defaults: dict[str, Any], format: str, pool: "Pool") -> None:
    from xlexica.annotator import files
    from xlexica.annotator.batch import annotate_files

    skipped: list[Path] = []
    paths = list(dict.fromkeys(path for each in given for path in files.listed(each, skipped.append)))
    if files.STANDARD_INPUT in paths:
        raise LexicaError("--file - is standard input, which cannot go with other files")
    if kinds := Counter(path.suffix.lower() or "no ending" for path in skipped):
        counts = ", ".join(f"{number:,} with {kind}" for kind, number in kinds.most_common())
        click.echo(f"Passing over files that are no documents by their names: {counts}.", err=True)
    _print(annotate_files(spec, paths, defaults, _writer(format, ()), pool), format, "files", len(paths))


def _lines(spec: "AnnotatorSpec", path: Path, defaults: dict[str, Any], format: str, pool: "Pool") -> None:
    from xlexica.annotator import files, json_lines
    from xlexica.annotator.batch import annotate_lines, own_keys
    from xlexica.annotator.formats.rows import OTHER, column_for

    with files.opened(path) as stream:
        blocks, own = json_lines.blocks(stream, spec.max_bytes), dict[str, Any]()
        if format == "csv" and (first := next((lines for lines in blocks if lines.data != b""), None)):
            own = {key: None for _, value in json_lines.decoded(first, spec.max_bytes) for key in own_keys(value)}
            blocks = chain([first], blocks)
        answers = annotate_lines(spec, blocks, defaults, _writer(format, [*map(column_for, own), OTHER]), pool)
        size = path.stat().st_size if path != files.STANDARD_INPUT and path.is_file() else None
        _print(answers, format, "lines", size, stream.tell if size else None)


def _writer(format: str, own_columns: Iterable[str]) -> "Writer":
    """For many documents. It prints the header, if the format has one."""
    from xlexica.annotator import json_lines
    from xlexica.annotator.formats import rows, table

    if format == "csv":
        columns = list(dict.fromkeys((*rows.COLUMNS, *own_columns)))
        sys.stdout.buffer.write(rows.csv_header(columns))
        return partial(rows.csv_lines, columns)
    if format not in ("json", "table"):
        raise LexicaError(f"--format {format} holds one document; for many, choose csv, json or table")
    return json_lines.encoded if format == "json" else table.headed


def _print(
    batches: Iterator["Answers"], format: str, unit: str, total: int | None, place: Callable[[], int] | None = None
) -> None:
    """`total` counts documents, or else whatever `place` counts."""
    from xlexica.runtime.progress import progress

    documents = failures = 0
    with progress("Annotating", total, shown=not sys.stdout.isatty()) as report:
        for answers in batches:
            sys.stdout.buffer.write(answers.data)
            sys.stdout.buffer.flush()
            for failure in answers.failures if format != "json" else ():
                named = unit == "lines" or str(failure.id) in failure.error
                click.echo(
                    f"xlexica: {failure.error}" if named else f"xlexica: {failure.id}: {failure.error}", err=True
                )
            documents, failures = documents + answers.documents, failures + len(answers.failures)
            report(place() if place else documents)
    if failures:
        raise LexicaError(
            f"{failures} of {documents} {unit} failed" + '; their replies have an "error"' * (format == "json")
        )

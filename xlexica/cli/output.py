"""Where the verbs' results go."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from xlexica.runtime.errors import LexicaError

if TYPE_CHECKING:
    from xlexica.crosslinker.links import Alignment


class Remarks(io.FileIO):
    """Standard error. The work goes on when nobody reads it any more, as after `2>&1 | head`."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


@contextmanager
def reader_may_leave() -> Iterator[None]:
    """A reader such as `head` closes the pipe when it has what it wanted. That is no error."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def check_outputs(outputs: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    """Refuse at once what could not be written, or would overwrite a review or another file of the run."""
    from xlexica.crosslinker.links import spare_reviews

    used = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in used:
            raise LexicaError(f"{path} is already in use in this run, and would be overwritten; choose another name")
        if path.is_dir() or not path.parent.is_dir():
            raise LexicaError(f"cannot write {path}: it must be a file in a folder that exists")
        spare_reviews(path)
        used.add(path.resolve())


def report(found: "Alignment", out: Path | None) -> None:
    if out and str(out) != "-":
        found.write_tsv(out)
    else:
        with reader_may_leave():  # publishing and other files are still to come
            sys.stdout.buffer.writelines(line.encode() for line in found.rows())
    click.echo("\n".join(found.summary()), err=True)

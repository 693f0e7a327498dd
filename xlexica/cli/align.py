"""`xlexica align`: find the nodes of two RDF graphs that name the same thing."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lexica_store.errors import LexicaError
from xlexica.cli import options
from xlexica.cli.options import PATH

if TYPE_CHECKING:
    from annotator.crosslinks.links import Alignment


@click.command()
@click.argument("left", type=PATH)
@click.argument("right", type=PATH)
@click.option("--seeds", type=PATH, help="An RDF file of known owl:sameAs links between them.")
@options.links_file
@click.option("--min-confidence", type=float, help="From 0 to 1. [default: 0.85]")
@click.option("--rounds", type=int, help="Rounds in which new links serve as seeds. [default: 8]")
@click.option("--same-as", type=PATH, help="Also write the links as owl:sameAs, in N-Triples.")
def command(
    left: Path, right: Path, seeds: Path | None, out: Path | None, same_as: Path | None, **settings: Any
) -> None:
    """Find the nodes of two RDF graphs that name the same thing.

    It goes by their structure, labels and literals. LEFT and RIGHT are RDF files of any syntax, perhaps compressed.
    """
    # The dense products are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from lexica_store.vocabulary import expand
    from xlexica.crosslinking import align

    check_outputs([out, same_as], [left, right, seeds])
    found = align(left, right, seeds, **settings)
    report(found, out)
    if same_as:
        triples = (f"<{link.left}> <{expand('owl:sameAs')}> <{link.right}> .\n" for link in found)
        same_as.write_text("".join(triples), encoding="utf-8")


def check_outputs(outputs: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    """Refuse before the work what could not be written after it, or would overwrite another file of the run."""
    used = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in used:
            raise LexicaError(f"{path} is already in use in this run, and would be overwritten; choose another name")
        if path.is_dir() or not path.parent.is_dir():
            raise LexicaError(f"cannot write {path}: it must be a file in a folder that exists")
        used.add(path.resolve())


def report(found: "Alignment", out: Path | None) -> None:
    if out:
        found.write_tsv(out)
    else:
        sys.stdout.buffer.writelines(line.encode() for line in found.rows())
        sys.stdout.flush()
    click.echo("\n".join(found.summary()), err=True)

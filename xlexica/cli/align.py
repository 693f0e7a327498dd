"""`xlexica align`: find the nodes of two RDF graphs that name the same thing."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexica_store.errors import LexicaError

if TYPE_CHECKING:
    from annotator.crosslinks.links import Alignment

OUT = typer.Option(help="Where to write the table of links; standard output by default.")


def command(
    left: Annotated[Path, typer.Argument(metavar="LEFT", help="An RDF file of any syntax, perhaps compressed.")],
    right: Annotated[Path, typer.Argument(metavar="RIGHT", help="The other RDF file.")],
    seeds: Annotated[Path | None, typer.Option(help="An RDF file of known owl:sameAs links between them.")] = None,
    out: Annotated[Path | None, OUT] = None,
    min_confidence: Annotated[float | None, typer.Option(help="From 0 to 1; 0.85 by default.")] = None,
    rounds: Annotated[int | None, typer.Option(help="Rounds in which new links serve as seeds; 8 by default.")] = None,
    same_as: Annotated[Path | None, typer.Option(help="Also write the links as owl:sameAs, in N-Triples.")] = None,
) -> None:
    """Find the nodes of two RDF graphs that name the same thing, from their structure, labels and literals."""
    # The dense products are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from lexica_store.vocabulary import expand
    from xlexica.crosslinking import align

    check_outputs([out, same_as], [left, right, seeds])
    found = align(left, right, seeds, min_confidence=min_confidence, rounds=rounds)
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
    typer.echo("\n".join(found.summary()), err=True)

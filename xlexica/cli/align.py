"""`xlexica align`: find the nodes of two RDF graphs that name the same thing."""

import os
from pathlib import Path
from typing import Any

import click

from xlexica.cli import options
from xlexica.cli.options import PATH
from xlexica.cli.output import check_outputs, report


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
    from xlexica.crosslinking import align
    from xlexica.lexica_store.rdf.vocabulary import expand

    check_outputs([out, same_as], [left, right, seeds])
    found = align(left, right, seeds, **settings)
    report(found, out)
    if same_as:
        triples = (f"<{link.left}> <{expand('owl:sameAs')}> <{link.right}> .\n" for link in found)
        same_as.write_text("".join(triples), encoding="utf-8")

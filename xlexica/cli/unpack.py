"""`xlexica unpack`."""

from pathlib import Path
from typing import Any

import click

from xlexica.cli import options
from xlexica.cli.options import flag


@click.command(short_help="Check a pack, from a file or a URL, and make a build of it.")
@click.argument("source", metavar="FILE_OR_URL")
@options.build_folder()
@click.option(
    "--rdf/--no-rdf", default=True, help="Make the RDF dumps and the SPARQL store, if the packed build had them."
)
@flag("--replace", help="Take the place of the build in DIR. Your decisions stay.")
@options.workers
@options.memory
def command(source: str, directory: Path, **settings: Any) -> None:
    """Check a pack and make a build of it in DIR. After an interruption, the same command goes on."""
    from xlexica.cli.info import summary
    from xlexica.packs.unpacking import unpack

    print(summary(unpack(source, directory, verbose=True, **settings)))

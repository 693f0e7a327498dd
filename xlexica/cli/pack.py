"""`xlexica pack`."""

from pathlib import Path

import click

from xlexica.cli import options
from xlexica.cli.options import PATH, flag
from xlexica.runtime.paths import expanded


@click.command(short_help="Write a build to one file, to hand to others.")
@options.build_folder()
@click.argument("file", type=PATH)
@flag("--annotate-only", help="Leave out what annotation, look-up and reconciliation do not need.")
@options.workers
def command(directory: Path, file: Path, annotate_only: bool, workers: int | None) -> None:
    """Write a build to one compressed file, with its checksums, licence and dump dates."""
    from rich.filesize import decimal

    from xlexica.packs.packing import pack, terms

    manifest = pack(directory, file, annotate_only=annotate_only, workers=workers, verbose=True)
    print(*terms(manifest), f"Wrote {file}: {decimal(expanded(file).stat().st_size)}.", sep="\n")

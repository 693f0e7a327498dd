"""`xlexica upgrade`."""

from pathlib import Path

import click

from xlexica.cli import options


@click.command(short_help="Bring a build of an older version to this one.")
@options.build_folder()
@options.workers
@options.memory
def command(directory: Path, workers: int | None, memory: str) -> None:
    """Bring a build of an older version to this one. It needs no dump, and keeps all that you added to the build."""
    from xlexica.cli.info import summary
    from xlexica.upgrading import upgrade

    print(summary(upgrade(directory, workers=workers, memory=memory, verbose=True)))

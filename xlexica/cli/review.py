"""`xlexica review`: apply accepted and rejected language links."""

from pathlib import Path

import click

from xlexica.cli import options
from xlexica.cli.options import PATH


@click.command(short_help="Apply your review of predicted links.")
@options.build_folder()
@click.argument("decisions", metavar="[FILE]", type=PATH, required=False)
@click.option("--pair", nargs=2, metavar="LANG_A LANG_B", help="The languages of rows that name none.")
def command(directory: Path, decisions: Path | None, pair: tuple[str, str] | None) -> None:
    """Put the accepted links of FILE into service, and withdraw the rejected ones. No search runs.

    The build keeps the decisions in DIR/decisions.tsv. Without FILE, that file is applied.
    """
    from xlexica.crosslinking import review

    click.echo("\n".join(review(directory, decisions, pair=pair).summary()), err=True)

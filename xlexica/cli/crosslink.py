"""`xlexica crosslink`: find and publish the missing language links between two wikis of a build."""

from pathlib import Path
from typing import Any

import click

from xlexica.cli import options
from xlexica.cli.options import PATH, flag
from xlexica.cli.output import check_outputs, report
from xlexica.runtime.errors import LexicaError


@click.command(short_help="Find and publish missing language links.")
@options.build_folder()
@click.argument("left", metavar="LANG_A")
@click.argument("right", metavar="LANG_B")
@options.links_file
@click.option("--method", metavar="learned|wang", default="learned", help="wang follows the paper.")
@click.option("--rounds", type=int, help="Rounds in which new links serve as seeds.")
@click.option("--min-confidence", type=float, help="From 0 to 1. [default: the method's own]")
@click.option(
    "--decisions", type=PATH, help="Accepted and rejected pairs to search with. To only apply them, see review."
)
@flag("--publish", help="Add the links to the build as owl:sameAs.")
@flag("--unpublish", help="Only withdraw the two languages' links.")
@click.option("--quickstatements", type=PATH, help="Also write the links as Wikidata commands.")
@options.workers
@options.memory
@options.scheduler
def command(
    directory: Path,
    left: str,
    right: str,
    out: Path | None,
    decisions: Path | None,
    publish: bool,
    unpublish: bool,
    quickstatements: Path | None,
    workers: int | None,
    memory: str,
    scheduler: str | None,
    **settings: Any,
) -> None:
    """Find the language links that editors have not made yet, and publish them if asked."""
    from xlexica import crosslinking
    from xlexica.crosslinker.review.decisions import FILE
    from xlexica.crosslinker.review.quickstatements import check
    from xlexica.lexica_store.build.generation import Build
    from xlexica.runtime.pool import Pool

    if unpublish:
        if publish or out or decisions or quickstatements:
            raise LexicaError("--unpublish only withdraws links; give --publish and files in another run")
        click.echo(f"Withdrew {crosslinking.unpublish(directory, left, right):,} links.", err=True)
        return
    check_outputs([out, quickstatements], [decisions, directory / FILE])
    if quickstatements:
        build = Build.open(directory)
        check(build, build.language(left), build.language(right))
    with Pool(workers, memory, scheduler, show_progress=True) as pool:
        found, put_into_service = crosslinking.search(
            directory, left, right, decisions=decisions, pool=pool, **settings
        )
    report(found, out)
    if quickstatements:
        count = crosslinking.write_quickstatements(directory, left, right, found, quickstatements)
        rest = f"; the other {len(found) - count:,} have no known item, or a sitelink there already" * (
            count < len(found)
        )
        click.echo(f"Wrote QuickStatements for {count:,} links{rest}.", err=True)
    for note in put_into_service() if publish else crosslinking.rejected_but_published(directory):
        click.echo(note, err=True)

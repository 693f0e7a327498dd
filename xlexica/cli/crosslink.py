"""`xlexica crosslink`: find, review and publish the missing language links between two wikis of a build."""

from pathlib import Path
from typing import Annotated

import typer

from lexica_store.errors import LexicaError
from xlexica.cli.align import OUT, check_outputs, report


def command(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The build.")],
    left: Annotated[str, typer.Argument(metavar="LANG_A", help="The language of the left column.")],
    right: Annotated[str, typer.Argument(metavar="LANG_B", help="The language of the right column.")],
    out: Annotated[Path | None, OUT] = None,
    method: Annotated[str, typer.Option(metavar="learned|wang", help="wang follows the paper.")] = "learned",
    rounds: Annotated[int | None, typer.Option(help="Rounds in which new links serve as seeds.")] = None,
    min_confidence: Annotated[float | None, typer.Option(help="From 0 to 1; each method has its own default.")] = None,
    decisions: Annotated[
        Path | None, typer.Option(help="Accepted and rejected pairs, kept for all later runs.")
    ] = None,
    publish: Annotated[bool, typer.Option("--publish", help="Add the links to the build as owl:sameAs.")] = False,
    unpublish: Annotated[bool, typer.Option("--unpublish", help="Only withdraw the two languages' links.")] = False,
    quickstatements: Annotated[Path | None, typer.Option(help="Also write the links as Wikidata commands.")] = None,
    workers: Annotated[int | None, typer.Option(help="Cores to use; all by default.")] = None,
    memory: Annotated[str, typer.Option(help="The memory budget.")] = "4GB",
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
) -> None:
    """Find the language links that editors have not made yet, and publish them if asked."""
    from annotator.crosslinks.decisions import FILE
    from annotator.crosslinks.quickstatements import check
    from lexica_store.build import Build
    from lexica_store.pool import Pool
    from xlexica import crosslinking

    if unpublish:
        if publish or out or decisions or quickstatements:
            raise LexicaError("--unpublish only withdraws links; give --publish and files in another run")
        typer.echo(f"Withdrew {crosslinking.unpublish(directory, left, right):,} links.", err=True)
        return
    check_outputs([out, quickstatements], [decisions, directory / FILE])
    if quickstatements:
        build = Build.open(directory)
        check(build, build.language(left), build.language(right))
    with Pool(workers, memory, scheduler, show_progress=True) as pool:
        found = crosslinking.crosslink(
            directory,
            left,
            right,
            method=method,
            rounds=rounds,
            min_confidence=min_confidence,
            decisions=decisions,
            pool=pool,
        )
    report(found, out)
    if quickstatements:
        count = crosslinking.write_quickstatements(directory, left, right, found, quickstatements)
        rest = f"; neither article of the other {len(found) - count:,} has a known item" * (count < len(found))
        typer.echo(f"Wrote QuickStatements for {count:,} links{rest}.", err=True)
    if publish:
        notes = crosslinking.publish_links(directory, left, right, found)
    else:
        notes = crosslinking.rejected_but_published(directory)
    for note in notes:
        typer.echo(note, err=True)

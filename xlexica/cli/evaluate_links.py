"""`xlexica evaluate-links`: the experiments of Wang, Li and Tang on two wikis of a build."""

from pathlib import Path

import click

from xlexica.cli import options


@click.command(short_help="Repeat the experiments of Wang, Li and Tang.")
@options.build_folder()
@click.argument("left", metavar="LANG_A")
@click.argument("right", metavar="LANG_B")
@click.option("--seed", type=click.IntRange(0), default=0, help="Another seed holds out other links.")
@options.workers
def command(directory: Path, left: str, right: str, seed: int, workers: int | None) -> None:
    """Repeat the three experiments of Wang, Li and Tang (2013) on two wikis, and print Markdown tables.

    LANG_A is the wiki that loses inner links.
    """
    from xlexica.crosslinker.wikis.pair import WikiPair
    from xlexica.crosslinker.wikis.wang import experiments
    from xlexica.lexica_store.build.generation import Build
    from xlexica.runtime.pool import Pool

    pair = WikiPair(Build.open(directory), left, right)
    with Pool(workers, show_progress=True) as pool:
        for table in experiments.run(pair, pool, seed):
            print(table.markdown(), flush=True)

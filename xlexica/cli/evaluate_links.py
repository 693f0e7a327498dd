"""`xlexica evaluate-links`: the experiments of Wang, Li and Tang on two wikis of a build."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The build.")],
    left: Annotated[str, typer.Argument(metavar="LANG_A", help="The wiki that loses inner links.")],
    right: Annotated[str, typer.Argument(metavar="LANG_B", help="The other wiki.")],
    seed: Annotated[int, typer.Option(min=0, help="Another seed holds out other links.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")] = None,
) -> None:
    """Repeat the three experiments of Wang, Li and Tang (2013) on two wikis, and print Markdown tables."""
    from annotator.crosslinks.wikis import experiments
    from annotator.crosslinks.wikis.pair import WikiPair
    from lexica_store.build import Build
    from lexica_store.pool import Pool

    pair = WikiPair(Build.open(directory), left, right)
    with Pool(workers, show_progress=True) as pool:
        for table in experiments.run(pair, pool, seed):
            print(table.markdown(), flush=True)

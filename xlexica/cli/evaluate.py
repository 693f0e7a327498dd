"""`xlexica evaluate`: how well a build links text, beside the baselines."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from xlexica.cli import options
from xlexica.cli.options import PATH, flag

if TYPE_CHECKING:
    from xlexica.annotator.evaluation.scoring import Report

FIGURES = {
    "accuracy": "Given spans: accuracy",
    "precision": "Found articles: precision",
    "recall": "Found articles: recall",
    "f1": "Found articles: F1",
    "mention_f1": "Found mentions: F1",
    "name_precision": "Names: precision",
    "name_recall": "Names: recall",
    "name_f1": "Names: F1",
    "typed": "Names: found with the right type",
    "given_calibration_error": "Calibration error: given spans",
    "found_calibration_error": "Calibration error: found mentions",
    "salience_calibration_error": "Calibration error: salience",
}


@click.command(short_help="Score a build's linking beside the baselines.")
@options.build_folder()
@click.option("--gold", type=PATH, help="Your gold links, as JSON Lines or NIF (.ttl). [default: the wiki's own]")
@click.option("--lang", help="The wiki to score, or the gold's language. [default: all]")
@click.option("--articles", type=click.IntRange(1), default=200, help="At most so many held-out articles of each wiki.")
@click.option("--pair", metavar="A B", nargs=2, help="Score language links instead: see evaluate-links.")
@flag("--json", help="Print one JSON object for each language.")
def command(
    directory: Path, gold: Path | None, lang: str | None, articles: int, pair: tuple[str, str] | None, json: bool
) -> None:
    """Score the methods learned, xlisa and prior on held-out articles or a gold file, with mistakes by kind."""
    from xlexica.runtime.errors import LexicaError

    if pair:
        from xlexica.cli import evaluate_links

        if gold or lang or json:
            raise LexicaError("--pair scores language links, and does not go with --gold, --lang or --json")
        click.get_current_context().invoke(evaluate_links.command, directory=directory, left=pair[0], right=pair[1])
        return

    import msgspec

    from xlexica.annotator.evaluation import gold as gold_files
    from xlexica.annotator.evaluation import heldout
    from xlexica.annotator.evaluation.scoring import evaluate
    from xlexica.annotator.linker import Linker
    from xlexica.annotator.request import METHODS
    from xlexica.lexica_store.build.generation import Build

    build = Build.open(directory)
    linker = Linker(build)
    if gold:
        documents = gold_files.read(build, gold, lang)
    else:
        documents = {
            code: own
            for code in ([build.language(lang)] if lang else build.languages)
            if (own := list(heldout.documents(build, code, articles, reserved=True)))
        }
        if not documents:
            raise LexicaError("no held-out article has both links and enough text; pass a gold file with --gold")
    for code, own in documents.items():
        report = evaluate(linker, code, own, METHODS)
        print(msgspec.json.encode(report).decode() if json else _table(report), flush=True)


def _table(report: "Report") -> str:
    methods = report.methods
    rows = {"": [scores.method for scores in methods]}
    rows |= {label: [f"{getattr(scores, name):.1f}" for scores in methods] for name, label in FIGURES.items()}
    for title, name in (("Mistakes on given spans", "given_mistakes"), ("Mistakes in finding", "found_mistakes")):
        rows[title] = []
        rows |= {f"  {kind}": [f"{getattr(s, name)[kind]:,}" for s in methods] for kind in getattr(methods[0], name)}
    heading = (
        f"{report.lang}: {report.documents:,} documents, {report.mentions:,} mentions "
        f"({report.unknown:,} more lead to no article of this build)"
    )
    lines = (f"{label:<36}{''.join(f'{cell:>10}' for cell in cells)}".rstrip() for label, cells in rows.items())
    return "\n".join((heading, *lines, ""))

"""The scores of `xlexica evaluate` for each wiki of some builds, as one table, and the same for altered text.

python -m benchmarks.linking BUILD... [--articles N] [--altered]
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import table
from xlexica.annotator.evaluation import heldout
from xlexica.annotator.evaluation.scoring import Scores, evaluate
from xlexica.annotator.linker import Linker
from xlexica.lexica_store.build.generation import Build

COLUMNS = ("Wiki", "Links", "`prior`", "`xlisa`", "`learned`", "Names", "Typed", "Calibration errors")
ALTERATIONS: dict[str, Callable[[str], str]] = {
    "as written": str,
    "in lower case": str.lower,
    "in capitals": str.upper,
    "without line breaks": lambda text: text.replace("\n", " "),
}


def linked(scores: Scores) -> str:
    return f"{scores.accuracy:.1f} / {scores.f1:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("builds", type=Path, nargs="+")
    parser.add_argument("--articles", type=int, default=200, help="at most so many of each wiki")
    parser.add_argument("--altered", action="store_true", help="also in other letter case, and on one line")
    arguments, rows, altered = parser.parse_args(), [], []
    for build in map(Build.open, arguments.builds):
        linker = Linker(build)
        for lang in build.languages:
            documents = list(heldout.documents(build, lang, arguments.articles, reserved=True))
            report = evaluate(linker, lang, documents, ("prior", "xlisa", "learned"))
            own = report.methods[-1]
            errors = own.given_calibration_error, own.found_calibration_error, own.salience_calibration_error
            names = f"{own.name_f1:.1f}", f"{own.typed:.1f}", " / ".join(map(str, errors))
            rows.append([lang, report.mentions, *map(linked, report.methods), *names])
            for name, alter in ALTERATIONS.items() if arguments.altered else ():
                # A few letters, such as ß, change their length with their case.
                kept = (
                    each for each in documents if len(each.text.upper()) == len(each.text.lower()) == len(each.text)
                )
                changed = [each._replace(text=alter(each.text)) for each in kept]
                altered.append([lang, name, linked(evaluate(linker, lang, changed, ["learned"]).methods[0])])
    print(table(COLUMNS, rows))
    if altered:
        print(f"\n{table(('Wiki', 'Text', '`learned`'), altered)}")


if __name__ == "__main__":
    main()

"""Time, memory and quality of `xlexica crosslink` on generated wiki pairs of growing size, and on builds of yours."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import GB, XLEXICA, machine, measure, table
from xlexica.lexica_store.build.generation import Build

COLUMNS = ("Wikis", "Articles", "Links", "Precision, %", "Recall, %", "Wall, s", "CPU, s", "Peak memory, GB")


def generated(work: Path, articles: int, memory: str) -> Path:
    """A folder with gold.tsv and a build, made unless an earlier run left it."""
    folder = work / f"pair-{articles}"
    if not (folder / "build" / "CURRENT").exists():
        print(f"Generating and building {folder}", file=sys.stderr)
        measure(sys.executable, "-m", "benchmarks.generate", folder, "--pair", articles)
        measure(*XLEXICA, "build", folder / "dumps", "--out", folder / "build", "--no-rdf", "--memory", memory)
    return folder


def pairs(path: Path) -> set[tuple[str, ...]]:
    return {tuple(line.split("\t")[:2]) for line in path.read_text(encoding="utf-8").splitlines()[1:]}


def run(build: Path, gold: Path | None, flags: list[str]) -> list[object]:
    wikis = Build.open(build).manifest.wikis
    left, right = list(wikis)[:2] if gold is None else ("en", "de")
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "links.tsv")
        usage = measure(*XLEXICA, "crosslink", build, left, right, "--out", out, *flags)
        links = pairs(out)
    quality: list[object] = ["–", "–"]
    if gold:
        wanted = pairs(gold)
        quality = [100 * len(links & wanted) / max(len(total), 1) for total in (links, wanted)]
    articles = " + ".join(f"{wikis[lang].counts['pages']:,}" for lang in (left, right))
    name = "generated" if gold else f"{left}–{right}"
    return [name, articles, len(links), *quality, usage.wall, usage.cpu, usage.memory / GB]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs="*", help="builds of two wikis each")
    parser.add_argument(
        "--articles", type=int, nargs="*", default=[5000], help="in each generated wiki (default: 5000)"
    )
    parser.add_argument("--method", default="learned")
    parser.add_argument("--memory", default="4GB", help="the limit of each command (default: 4GB)")
    parser.add_argument("--work", type=Path, default=Path("build/crosslink"), help="generated pairs are kept here")
    options = parser.parse_args()
    flags = ["--method", options.method, "--memory", options.memory]
    # The first run compiles the kernels.
    run(generated(options.work, 300, options.memory) / "build", None, flags)
    cases: list[tuple[Path, Path | None]] = [(build, None) for build in options.builds]
    folders = (generated(options.work, size, options.memory) for size in sorted(options.articles))
    cases += [(folder / "build", folder / "gold.tsv") for folder in folders]
    rows = []
    for build, gold in cases:
        rows.append(run(build, gold, flags))
        print(table(COLUMNS, rows[-1:]), file=sys.stderr)
    print(table(COLUMNS, rows))
    print(f"{machine()}. `{' '.join(flags)}`.")


if __name__ == "__main__":
    main()

"""`xlexica build` beside Wikipedia2Vec's four build steps, on the same dumps, each with all cores."""

import argparse
import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import indexed_bzip2

from benchmarks import generate, peers
from benchmarks.harness import MB, XLEXICA, Usage, folder_size, machine, measure, table

HEADER = ("Dump", "Program", "Wall, s", "CPU, s", "Peak memory, MB", "Output, MB", "Times as fast as Wikipedia2Vec")
GENERATED_BYTES = 30 * MB


def warm_up(out: Path) -> None:
    """Build the sample, which compiles the kernels."""
    measure(*XLEXICA, "build", files("xlexica") / "sample", "--out", out)
    shutil.rmtree(out)


def xml_bytes(dump: Path) -> int:
    with indexed_bzip2.open(str(dump)) if dump.suffix == ".bz2" else dump.open("rb") as xml:
        return xml.seek(0, io.SEEK_END)


def compare(dump: Path, flags: list[str], programs: Path, out: Path, runs: int) -> Iterator[list[object]]:
    name = f"{dump.name.partition('-')[0]}, {xml_bytes(dump) / MB:.0f} MB of XML"
    ours = (*XLEXICA, "build", dump, "--out", out, *flags)
    contenders = {
        "Wikipedia2Vec": lambda: peers.wikipedia2vec(programs, dump, out),
        "xlexica, `--no-rdf`": lambda: measure(*ours, "--no-rdf"),
        "xlexica": lambda: measure(*ours),
    }
    usages: dict[str, list[Usage]] = {program: [] for program in contenders}
    for _ in range(runs):  # in turns, so that a slow spell of the machine meets them all
        for program, run in contenders.items():
            print(f"{name}: {program}", file=sys.stderr)
            usages[program].append(usage := run())
            usage.disk = folder_size(out)
            shutil.rmtree(out)  # or the next build would reuse its scans
    medians = {program: sorted(each, key=lambda usage: usage.wall)[runs // 2] for program, each in usages.items()}
    for program, usage in medians.items():
        speed = medians["Wikipedia2Vec"].wall / usage.wall
        yield [name, program, usage.wall, usage.cpu, usage.memory / MB, usage.disk / MB, speed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="*", type=Path, help=".xml.bz2 files; by default, a generated wiki")
    parser.add_argument("--partial", action="append", default=[], type=Path, help="a dump to build with --partial")
    parser.add_argument("--peers", type=Path, default=peers.DEFAULT, help="their virtual environment, made if missing")
    parser.add_argument("--runs", type=int, default=1, help="the run with the median wall time is shown")
    options = parser.parse_args()
    dumps: list[tuple[Path, list[str]]] = [(dump, []) for dump in options.dumps] + [
        (dump, ["--partial"]) for dump in options.partial
    ]
    for dump, _ in dumps:
        if dump.suffix != ".bz2" or not dump.is_file():
            parser.error(f"{dump} is not a .bz2 file, and Wikipedia2Vec reads no other")

    programs = peers.install(options.peers)
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        warm_up(out)
        dumps = dumps or [(generate.wiki(Path(scratch), GENERATED_BYTES, compress=True)[0], [])]
        rows = [row for dump, flags in dumps for row in compare(dump, flags, programs, out, options.runs)]
    print(table(HEADER, rows))
    print(
        f"{machine()}. Runs of each: {options.runs}.{'' if options.dumps or options.partial else ' A generated wiki.'}"
    )


if __name__ == "__main__":
    main()

"""`xlexica build` beside Wikipedia2Vec's four build steps, on the same dumps, each with all cores."""

import argparse
import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import indexed_bzip2

from benchmarks import generate, peers
from benchmarks.harness import MB, XLEXICA, Usage, folder_size, machine, measure, table

HEADER = ("Dump", "Program", "Wall, s", "CPU, s", "On one core, %", "Memory, MB", "Output, MB", "Times as fast")
GENERATED_BYTES = 30 * MB


def warm_up(dump: Path, flags: list[str], out: Path) -> None:
    """Compile the kernels. The sample is too small to need those of training."""
    measure(*XLEXICA, "build", dump, "--out", out, "--no-rdf", *flags)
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
        speed, alone = medians["Wikipedia2Vec"].wall / usage.wall, round(100 * usage.alone / usage.cpu)
        yield [name, program, usage.wall, usage.cpu, alone, usage.memory / MB, usage.disk / MB, speed]


def dump_parser(description: str | None) -> argparse.ArgumentParser:
    """The arguments of every comparison with the peers."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("dumps", nargs="*", type=_bz2, help=".xml.bz2 files; by default, a generated wiki")
    parser.add_argument("--partial", action="append", default=[], type=_bz2, help="a dump to build with --partial")
    parser.add_argument("--peers", type=Path, default=peers.DEFAULT, help="their virtual environment, made if missing")
    return parser


def _bz2(name: str) -> Path:
    if not name.endswith(".bz2") or not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"{name} is not a .bz2 file, and Wikipedia2Vec reads no other")
    return Path(name)


def chosen_dumps(options: argparse.Namespace, scratch: Path) -> list[tuple[Path, list[str]]]:
    """Each dump with the flags of its build."""
    if not options.dumps and not options.partial:
        print("No dump was given, so these figures are for a generated wiki.\n", flush=True)
        return [(generate.wiki(scratch, GENERATED_BYTES, compress=True)[0], [])]
    return [*((dump, []) for dump in options.dumps), *((dump, ["--partial"]) for dump in options.partial)]


def main() -> None:
    parser = dump_parser(__doc__)
    parser.add_argument("--runs", type=int, default=1, help="the run with the median wall time is shown")
    options = parser.parse_args()
    programs = peers.install(options.peers)
    with tempfile.TemporaryDirectory() as scratch:
        out, dumps = Path(scratch, "out"), chosen_dumps(options, Path(scratch))
        warm_up(*dumps[0], out)
        rows = [row for dump, flags in dumps for row in compare(dump, flags, programs, out, options.runs)]
    print(table(HEADER, rows))
    print(f"{machine()}. Runs of each: {options.runs}.")


if __name__ == "__main__":
    main()

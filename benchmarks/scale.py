"""Time, memory and disk of `xlexica build` on generated wikis of growing size, projected to English Wikipedia."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.build import warm_up, xml_bytes
from benchmarks.harness import GB, XLEXICA, folder_size, machine, measure, table
from xlexica.lexica_store.build.generation import Build

ENGLISH_GB = 100
# English Wikipedia has too many page links for the default store, so the smaller wikis must not be charged for them.
VARIANTS = {"index": "--no-rdf", "rdf": "--no-page-links"}
MEASURED = (
    *("Build", "XML, GB", "Articles", "Links", "Surface forms"),
    *("Wall, s", "Times the first", "CPU, s", "Peak memory, GB", "Of it heap, GB"),
    *("Peak disk, GB", "Final disk, GB"),
)
PROJECTED = ("Build", "Hours", "Peak disk, GB", "Final disk, GB")


def generated(work: Path, gigabytes: float, compress: bool) -> Path:
    """The folder of a generated wiki, made unless an earlier run left it."""
    folder = work / f"wiki-{gigabytes:g}GB{'-bz2' if compress else ''}"
    if not folder.exists():
        print(f"Generating {folder}", file=sys.stderr)
        draft = work / "generating"
        shutil.rmtree(draft, ignore_errors=True)
        measure(sys.executable, "-m", "benchmarks.generate", draft, "--gb", gigabytes, *["--bz2"] * compress)
        draft.rename(folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gb", type=float, nargs="+", default=[0.5, 5], help="sizes of XML (default: 0.5 5)")
    parser.add_argument("--memory", default="4GB", help="the build's limit (default: 4GB)")
    parser.add_argument("--only", choices=VARIANTS, help="the index alone, or only the build with RDF")
    parser.add_argument("--bz2", action="store_true", help="compress the dumps, as Wikimedia does; slow to generate")
    parser.add_argument("--work", type=Path, default=Path("build/scale"), help="generated wikis are kept here")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    folders = [generated(options.work, size, options.bz2) for size in sorted(options.gb)]
    wikis = {xml_bytes(next(folder.glob("*.xml*"))) / GB: folder for folder in folders}

    measured, projected = [], []
    with tempfile.TemporaryDirectory(dir=options.work) as scratch:
        out = Path(scratch, "out")
        warm_up(out)
        for flag in [VARIANTS[options.only]] if options.only else VARIANTS.values():
            first = None
            for size, wiki in wikis.items():
                usage = measure(*XLEXICA, "build", wiki, "--out", out, "--memory", options.memory, flag, watch=out)
                counts, final = Build.open(out).manifest.wikis["en"].counts, folder_size(out)
                shutil.rmtree(out)
                first, peak = first or usage, max(usage.disk, final)
                row = [f"`{flag}`", size, counts["articles"], counts["links"], counts["forms"]]
                row += [usage.wall, usage.wall / first.wall, usage.cpu, usage.memory / GB, usage.heap / GB]
                row += [peak / GB, final / GB]
                measured.append(row)
                print(table(MEASURED, [row]), file=sys.stderr)
            factor = ENGLISH_GB / size
            projected.append([f"`{flag}`", factor * usage.wall / 3600, factor * peak / GB, factor * final / GB])

    print(table(MEASURED, measured))
    print(f"{machine()}. `--memory {options.memory}`, {'bzip2' if options.bz2 else 'uncompressed'} XML.\n")
    print(
        f"Projected in proportion from {size:.3g} GB to English Wikipedia's {ENGLISH_GB} GB, without the dump itself:\n"
    )
    print(table(PROJECTED, projected), end="")


if __name__ == "__main__":
    main()

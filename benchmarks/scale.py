"""`xlexica build --download` on generated wikis with English's counts: time, memory and disk, stage by stage.

Other options go to the build. Run again, it takes up an unfinished build.
"""

import argparse
import mmap
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.generate import DATE
from benchmarks.harness import GB, XLEXICA, folder_size, is_alone, machine, measure, table
from tests.support.dumpsite import TABLES, Site, dump_site

HEADER = ("Stage", "Wall, s", "CPU, s", "On one core, s", "Heap, GB", "With mapped files, GB", "Disk, GB")
SAMPLE_SECONDS, DISK_SECONDS = 0.2, 4


@dataclass
class Stage:
    name: str = ""
    wall: float = 0
    cpu: float = 0
    alone: float = 0  # as in `harness.Usage`
    heap: int = 0
    resident: int = 0  # the heaps, and the most that one process has mapped
    disk: int = 0

    def row(self) -> list[object]:
        return [self.name, self.wall, self.cpu, self.alone, self.heap / GB, self.resident / GB, self.disk / GB]


def offer(site: Site, folder: Path, lang: str) -> None:
    """A dated run of the wiki. Its parts get the ending that the downloader asks for; builds go by the content."""
    jobs: dict[str, dict[str, mmap.mmap]] = {}
    for path in folder.glob(f"{lang}wiki-*"):
        ending = path.name.partition(f"{DATE}-")[2].replace(".xml.gz", ".xml.bz2")
        job = next((job for job, name in TABLES.items() if name == ending), "articlesdump")
        with path.open("rb") as file:
            jobs.setdefault(job, {})[ending] = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    site.add_run(f"{lang}wiki", DATE, jobs, sums=["sha1"])


def _finished(out: Path) -> dict[str, None]:
    """The stages that have left their mark."""
    names = []
    with suppress(FileNotFoundError):
        names += ["download" for _ in out.glob("drafts/*/work")]
        names += [f"{path.parent.name.rpartition('-')[0]}-scan" for path in out.glob("scans/*/done")]
        names += [path.stem for path in out.glob("drafts/*/work/*.done")]
    return dict.fromkeys(names)


def stages(build: psutil.Popen, out: Path) -> Iterator[Stage]:
    """Watch a build to its end."""
    stage, known, spent = Stage(), _finished(out), dict[int, float]()
    sampled = sized = time.monotonic()
    while build.poll() is None:
        time.sleep(SAMPLE_SECONDS)
        before, heap, mapped = sum(spent.values()), 0, 0
        with suppress(psutil.Error):
            for process in (build, *build.children(recursive=True)):
                with suppress(psutil.Error, OSError):
                    held, spent[process.pid] = process.memory_info(), sum(process.cpu_times()[:2])
                    heap, mapped = heap + held.rss - held.shared, max(mapped, held.shared)
        now, cpu = time.monotonic(), sum(spent.values()) - before
        stage.wall, stage.cpu, sampled = stage.wall + now - sampled, stage.cpu + cpu, now
        stage.alone += cpu * is_alone(spent)
        stage.heap, stage.resident = max(stage.heap, heap), max(stage.resident, heap + mapped)
        ended = [name for name in _finished(out) if name not in known]
        if ended or now - sized > DISK_SECONDS or build.poll() is not None:
            stage.disk, sized = max(stage.disk, folder_size(out)), now
        if ended:
            stage.name = ", ".join(ended)
            yield stage
            stage, known = Stage(), known | dict.fromkeys(ended)
    stage.name = "failed" if build.returncode else "sealing"
    yield stage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=0.05, help="of English's counts (default: 0.05)")
    parser.add_argument("--languages", default="en,de", help="en alone, or both (the default)")
    parser.add_argument("--work", type=Path, default=Path("build/scale"), help="dumps and the build are kept here")
    options, flags = parser.parse_known_args()
    work = options.work / f"{options.share:g}"
    dumps, out = work / "dumps", work / "lexica"
    if not dumps.exists():
        print(f"Generating {dumps}", file=sys.stderr)
        measure(sys.executable, "-m", "benchmarks.generate", work / "generating", "--english", options.share)
        (work / "generating").rename(dumps)

    with dump_site() as site:
        for lang in options.languages.split(","):
            offer(site, dumps, lang)
        command = [*XLEXICA, "build", "--download", options.languages, "--out", out, "--mirror", site.url, *flags]
        settings = os.environ | {"XLEXICA_DOWNLOADS": str(work / "downloads")}
        build, done = psutil.Popen(command, env=settings, stdin=subprocess.DEVNULL), []
        for stage in stages(build, out):
            done.append(stage)
            print(table(HEADER, [stage.row()]).splitlines()[-1], file=sys.stderr)
    columns = list(zip(*(stage.row() for stage in done), strict=True))
    total = ["all", *map(sum, columns[1:4]), *map(max, columns[4:])]  # type: ignore[arg-type]
    print(table(HEADER, [*(stage.row() for stage in done), total]))
    print(f"{machine()}. Disk is without the dumps.")
    sys.exit(build.returncode)


if __name__ == "__main__":
    main()

"""How long the matcher takes for a name, and what it costs annotation.

    python -m benchmarks.matching BUILD --lang gd [--alone BUILD_OF_THAT_WIKI]

The names are titles from all over the wiki, each with one letter changed. With --alone, its own prose is annotated
by both builds in turn.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from xlexica.annotator.annotator import Annotator
from xlexica.annotator.evaluation import heldout
from xlexica.annotator.matching.matcher import EXHAUSTIVE, QUICK, THOROUGH, Matcher
from xlexica.annotator.request import Request
from xlexica.lexica_store.build.generation import Build

NAMES, ARTICLES, TURNS = 1000, 300, 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("--lang", required=True)
    parser.add_argument("--alone", type=Path)
    arguments = parser.parse_args()
    build = Build.open(arguments.build)
    time_names(build, arguments.lang)
    if arguments.alone:
        time_annotation(build, Build.open(arguments.alone), arguments.lang)


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def heap() -> int:
    memory = psutil.Process().memory_info()
    return memory.rss - memory.shared


def time_names(build: Build, lang: str) -> None:
    matcher, articles, chance = Matcher(build), build.index[lang].articles, random.Random(0)
    matcher.match(["to load the kernels"], lang)
    print(f"{len(matcher.names.rank):,} names")
    for label, effort in {"in a text": QUICK, "given": THOROUGH, "reconciled": EXHAUSTIVE}.items():
        before, times, found = heap(), [], 0
        for article in chance.choices(range(len(articles.title)), k=NAMES):
            title = articles.title[article]
            place = chance.randrange(len(title))
            name, start = title[:place] + chance.choice(title) + title[place + 1 :], time.process_time()
            (matches,) = matcher.match([name], lang, 1, effort)
            times.append(time.process_time() - start)
            found += bool(matches) and matches[0].entity == articles.entity[article]
        median, worst = 1000 * np.percentile(times, [50, 99])
        print(
            f"{label:12}{median:.2f} ms, 99th percentile {worst:.2f} ms, {100 * found / NAMES:.0f}% found, "
            f"heap {(heap() - before) / 1e6:+.0f} MB"
        )


def time_annotation(together: Build, alone: Build, lang: str) -> None:
    texts = [document.text for document in heldout.documents(alone, lang, ARTICLES, reserved=True)]

    def annotate(annotator: Annotator) -> None:
        for text in texts:
            annotator.annotate(Request(text=text, lang=lang))

    works = [partial(annotate, Annotator(build)) for build in (alone, together)]
    speeds = len("".join(texts).encode()) / 1e6 / np.min([[*map(cpu_seconds, works)] for _ in range(TURNS)], axis=0)
    print(f"{speeds[0]:.2f} MB/s alone, {speeds[1]:.2f} MB/s together: {100 * speeds[1] / speeds[0]:.0f}%")


if __name__ == "__main__":
    main()

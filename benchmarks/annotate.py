"""Annotation on one core, beside Wikipedia2Vec's `detect_mentions` and spaCy's entity linker, on a wiki's own text."""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import annotate_peers, peers
from benchmarks.annotate_peers import SLOW_TEXTS, throughput
from benchmarks.build import chosen_dumps, dump_parser
from benchmarks.harness import MB, XLEXICA, machine, measure, table
from xlexica.annotator.annotator import Annotator
from xlexica.annotator.evaluation import heldout
from xlexica.annotator.linker import Linker
from xlexica.annotator.request import METHODS, Request
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.relatedness import relatedness

SPEEDS = ("Wiki", "Program", "MB a CPU second", "Default annotation is faster by")
TIMES = ("Wiki", "Opening, ms", "Sentence, ms", "5 kB, ms", "0.5 MB, s", "5 MB, s")
TEXT_BYTES = 1.5 * MB
ROUNDS, RUNS = 3, 2


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def cut(text: str, size: int) -> str:
    """`size` bytes of a text, repeated if need be."""
    encoded = text.encode()
    return (encoded * (size // len(encoded) + 1))[:size].decode(errors="ignore")


def compare(folder: Path, programs: Path) -> tuple[list[list[object]], list[object]]:
    """The rows of both tables, for the build and the Wikipedia2Vec files in a folder."""
    started = time.perf_counter()
    build = Build.open(folder / "xlexica")
    linker, lang = Linker(build), build.languages[0]
    opening, annotator = time.perf_counter() - started, Annotator(build)

    def annotate(text: str, method: str = "learned") -> object:
        return annotator.annotate(Request(text=text, lang=lang, method=method))

    texts = [document.text for document in heldout.documents(build, lang, 1000, True)]
    texts = texts[: int(np.searchsorted(np.cumsum([len(text.encode()) for text in texts]), TEXT_BYTES)) + 1]
    # spaCy gets only the surface forms that its texts hold, which favours it.
    forms = {
        text[mention.start : mention.end]: {str(c.article): c.score for c in mention.candidates}
        for text in texts[::SLOW_TEXTS]
        for mention in linker.link(text, lang, "prior", explain=True).mentions
    }
    task, output = folder / "task.json", folder / "peers.json"
    task.write_text(json.dumps({"texts": texts, "forms": forms, "runs": RUNS}), encoding="utf-8")
    peer, rounds = (programs / "python", "-P", annotate_peers.__file__, folder / "wikipedia2vec", task), []
    for _ in range(ROUNDS):  # in turns, since a shared machine's speed drifts
        measure(*peer, output=output, env={"OMP_NUM_THREADS": "1"})
        own = {method: throughput(partial(annotate, method=method), texts, RUNS) for method in METHODS}
        rounds.append(own | json.loads(output.read_text(encoding="utf-8")))
    best = {name: max(each[name] for each in rounds) for name in rounds[0]}
    speeds = {f"xlexica, `{method}`": best[method] for method in METHODS} | {
        "Wikipedia2Vec `detect_mentions` (spots only), line by line": best["wikipedia2vec"],
        "the same on whole articles": best["wikipedia2vec whole"],
        "spaCy entity ruler and linker": best["spacy"],
    }

    whole = "\n\n".join(texts)
    places = range(0, len(whole) - 5000, len(whole) // 200)
    medians = [
        1000 * statistics.median(seconds(partial(annotate, cut(whole[at : at + size], size))) for at in places)
        for size in (120, 5000)
    ]
    long = [seconds(partial(annotate, cut(whole, size))) for size in (MB // 2, 5 * MB)]
    rows: list[list[object]] = [[lang, name, speed, best["learned"] / speed] for name, speed in speeds.items()]
    return rows, [lang, 1000 * opening, *medians, *long]


def relatedness_row(inlinks: int, articles: int = 7_000_000, pairs: int = 1000) -> list[object]:
    """The cost of eq. 10 for two entities with so many in-links each."""
    random = np.random.default_rng(0)
    sources = np.concatenate([np.sort(random.choice(articles, inlinks, replace=False)) for _ in range(2)]).astype(
        np.int32
    )
    bounds, left = np.array([0, inlinks, 2 * inlinks]), np.zeros(pairs, np.int64)
    work = partial(relatedness, bounds[:-1], bounds[1:], sources, left, left + 1, articles)
    return [inlinks, min(seconds(work), seconds(work)) / pairs * 1e6]


def main() -> None:
    parser = dump_parser(__doc__)
    parser.add_argument("--work", type=Path, help="keep Wikipedia2Vec's files here, to reuse them in later runs")
    options = parser.parse_args()
    programs, speeds, times = peers.install(options.peers), [], []
    with tempfile.TemporaryDirectory() as scratch:
        work = options.work or Path(scratch)
        for dump, flags in chosen_dumps(options, Path(scratch)):
            print(f"Building {dump.name}", file=sys.stderr)
            folder = work / dump.name.partition(".")[0]
            measure(*XLEXICA, "build", dump, "--out", folder / "xlexica", "--no-rdf", *flags)
            if not (folder / "wikipedia2vec" / "mentions").exists():
                peers.wikipedia2vec(programs, dump, folder / "wikipedia2vec")
            rows, row = compare(folder, programs)
            speeds += rows
            times.append(row)
    print(machine(), table(SPEEDS, speeds), table(TIMES, times), sep="\n\n")
    print(table(("In-links of each entity", "Relatedness, µs a pair"), map(relatedness_row, (100, 10_000, 1_000_000))))


if __name__ == "__main__":
    main()

"""Quality and cost of `xlexica align`, on given tasks and on generated graphs of growing size.

    python -m benchmarks.align [TASK...] [--nodes 10000 50000]

A task is a folder with left.nt, right.nt, seeds.nt and gold.json, which maps the other left IRIs to their right ones.
"""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.harness import MB, XLEXICA, machine, measure, table
from xlexica.crosslinker.graphs.aligning import MIN_CONFIDENCE
from xlexica.lexica_store.rdf.vocabulary import expand

HEADER = ("Graphs", "Hits@1", "Links by default", "Precision", "Recall", "CPU s", "Wall s", "Peak MB")
PREDICATES = 40
EDGES_PER_NODE = 5
KEPT = 0.8  # of the edges, on each side
SEEDS = 0.3


def generate(folder: Path, nodes: int, alone: float = 0.1) -> Path:
    """Two noisy views of one graph with hubs, under unrelated IRIs. Each view lacks a share `alone` of the nodes."""
    folder.mkdir(parents=True)
    random, edges = np.random.default_rng(0), nodes * EDGES_PER_NODE
    subjects, objects = random.integers(nodes, size=edges), (nodes * random.random(edges) ** 3).astype(int)
    predicates = (objects + random.integers(3, size=edges)) % PREDICATES
    iris, seen = [], []
    for side in ("left", "right"):
        names = [f"http://{side}.example/e{number}" for number in random.permutation(nodes)]
        present, renamed = random.random(nodes) >= alone, random.permutation(PREDICATES)
        kept = random.permutation(np.flatnonzero((random.random(edges) < KEPT) & present[subjects] & present[objects]))
        triples = zip(subjects[kept], renamed[predicates[kept]], objects[kept], strict=True)
        lines = (f"<{names[s]}> <http://{side}.example/p{p}> <{names[o]}> .\n" for s, p, o in triples)
        (folder / f"{side}.nt").write_text("".join(lines), encoding="utf-8")
        iris.append(names)
        seen.append(np.union1d(subjects[kept], objects[kept]))
    pairs = [(iris[0][node], iris[1][node]) for node in random.permutation(np.intersect1d(*seen))]
    cut = int(len(pairs) * SEEDS)
    seeds = (f"<{left}> <{expand('owl:sameAs')}> <{right}> .\n" for left, right in pairs[:cut])
    (folder / "seeds.nt").write_text("".join(seeds), encoding="utf-8")
    (folder / "gold.json").write_text(json.dumps(dict(pairs[cut:])), encoding="utf-8")
    return folder


def run(task: Path, out: Path) -> list[object]:
    """Precision counts the links of which the gold knows either end."""
    files = task / "left.nt", task / "right.nt", "--seeds", task / "seeds.nt"
    usage = measure(*XLEXICA, "align", *files, "--min-confidence", 0, "--out", out)
    gold = json.loads((task / "gold.json").read_text(encoding="utf-8"))
    links = [line.split("\t")[:3] for line in out.read_text(encoding="utf-8").splitlines()[1:]]
    hits = sum(gold.get(left) == right for left, right, _ in links)
    sure, rights = [link for link in links if float(link[2]) >= MIN_CONFIDENCE], set(gold.values())
    judged = [gold.get(left) == right for left, right, _ in sure if left in gold or right in rights]
    shares = 100 * sum(judged) / max(len(judged), 1), 100 * sum(judged) / len(gold)
    return [task.name, 100 * hits / len(gold), len(sure), *shares, usage.cpu, usage.wall, usage.memory // MB]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tasks", nargs="*", type=Path, metavar="TASK")
    parser.add_argument("--nodes", nargs="*", type=int, default=[10_000, 50_000], help="sizes of the generated graphs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(generate(scratch / "warm-up", 500), scratch / "links.tsv")  # compiles the kernels, once per install
        tasks = arguments.tasks + [generate(scratch / f"generated-{nodes}", nodes) for nodes in arguments.nodes]
        print(table(HEADER, [run(task, scratch / "links.tsv") for task in tasks]))
    print(machine())


if __name__ == "__main__":
    main()

"""Queries that scan and join, uncached, on our server beside Oxigraph's and Virtuoso's.

    python -m benchmarks.sparql BUILD [--queries FOLDER] [--cap 30] [--alone]

The peers need the `oxigraph` package, and `virtuoso-t` and `isql-vt` on the PATH. All servers are started on loopback.
"""

import argparse
import statistics
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import requests

from benchmarks.harness import machine, table
from benchmarks.service import oxigraph
from tests.support.servers import VIRTUOSO_GRAPH, serve, virtuoso
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.sparql.examples import examples
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.vocabulary import PREFIXES

HEAD = "".join(f"PREFIX {name}: <{iri}>\n" for name, iri in PREFIXES.items())
ACCEPT = {"Accept": "application/sparql-results+json, application/n-triples;q=0.9, text/plain;q=0.8"}
RUNS = 5
LONG_SECONDS = 3  # after so much, a query is not run again


class Timing(NamedTuple):
    seconds: float
    rows: int | None = None  # None if there was no answer
    note: str = ""  # our engine, or why there was no answer


def timed(url: str, query: str, cap: float, **parameters: str) -> Timing:
    """The median of the runs after a first, which warms up. A query without an answer counts as its time so far."""
    times: list[float] = []
    with requests.Session() as session:
        while len(times) <= RUNS and sum(times) < LONG_SECONDS:
            began = time.perf_counter()
            try:
                reply = session.post(url, {"query": HEAD + query, **parameters}, headers=ACCEPT, timeout=cap)
            except requests.RequestException:
                return Timing(time.perf_counter() - began, note="stopped")
            times.append(time.perf_counter() - began)
            if not reply.ok:
                return Timing(times[-1], note=" ".join(reply.text.split())[:200])
    if "json" in reply.headers["Content-Type"]:
        rows = len(reply.json().get("results", {"bindings": [True]})["bindings"])
    else:
        rows = reply.text.count("\n")
    return Timing(statistics.median(times[1:] or times), rows, reply.headers.get("SPARQL-Engine", ""))


def cell(timing: Timing, ours: Timing) -> str:
    milliseconds = f"{1000 * timing.seconds:,.{int(timing.seconds < 0.01)}f}"
    if timing.rows is None:
        return f"over {milliseconds}"
    return milliseconds + f" ({timing.rows:,} rows)" * (timing.rows != ours.rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("--queries", type=Path, action="append", help="a folder of .rq files; default: the examples")
    parser.add_argument("--cap", type=int, default=30, help="seconds after which a peer is stopped")
    parser.add_argument("--alone", action="store_true", help="leave the peers out")
    arguments = parser.parse_args()
    build, cap = Build.open(arguments.build), arguments.cap
    files = (path for folder in arguments.queries or () for path in sorted(folder.glob("*.rq")))
    queries = {path.stem: path.read_text("utf-8-sig") for path in files}
    queries = queries or {example.name: example.query for example in examples(build)}
    results: dict[str, list[Timing]] = {}
    with ExitStack() as servers:
        ours = servers.enter_context(serve(arguments.build, "--cache-mb", 0))
        theirs = None if arguments.alone else servers.enter_context(virtuoso(build.dumps, cap))
        for name, query in queries.items():
            results[name] = [timed(f"{ours.url}/sparql", query, 2 * Settings.query_timeout)]
            if theirs:
                with oxigraph(build) as url:  # anew each time, since it goes on with a query that was given up
                    results[name].append(timed(f"{url}/sparql", query, cap))
                results[name].append(timed(theirs, query, cap + 1, **{"default-graph-uri": VIRTUOSO_GRAPH}))
    print(f"{machine()}; {build.manifest.counts['triples']:,} triples\n")
    columns = list(zip(*results.values(), strict=True))
    means = [1000 * statistics.geometric_mean(each.seconds for each in column) for column in columns]
    rows: list[list[object]] = [
        [name, own[0].rows or 0, own[0].note, *(cell(each, own[0]) for each in own)] for name, own in results.items()
    ]
    rows += [["Geometric mean", "", "", *means], ["Times our time", "", "", *(mean / means[0] for mean in means)]]
    print(table(["Query", "Rows", "Engine", *["xlexica, ms", "Oxigraph, ms", "Virtuoso, ms"][: len(means)]], rows))


if __name__ == "__main__":
    main()

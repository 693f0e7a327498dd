"""The service beside `oxigraph serve-read-only` on the same store, its annotation latency, and a soak.

    python -m benchmarks.service BUILD [--lang L] [--seconds 5] [--soak 300]

Needs `wrk` on the PATH and the `oxigraph` package. All load goes to servers that it starts on loopback.
"""

import argparse
import contextlib
import http.client
import itertools
import json
import os
import random
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import numpy as np
import psutil
from pyoxigraph import Literal

from benchmarks.harness import MB, machine, table
from tests.support.servers import free_port, serve, wait_for
from xlexica.endpoint.settings import Settings
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.iris import language_tag
from xlexica.lexica_store.rdf.vocabulary import PREFIXES

CONNECTIONS, BATCH, ROUNDS, CLIENTS, RUNAWAY_CLIENTS = 32, 1000, 3, 128, 8
HEAD = "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in ("rdfs", "ontolex", "xl"))
SENSES = "ontolex:sense ?sense . ?sense ontolex:reference ?entity ; xl:linkCount ?links"
# One spins in DuckDB until the time limit, and the other fills its memory in Oxigraph.
RUNAWAYS = [
    "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f FILTER(CONTAINS(STR(?c), STR(?f))) }",
    "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i MINUS { GRAPH ?x {} } }",
]
SPARQL, JSON = "application/sparql-query", "application/json"
# wrk posts the file's lines in turn. A query ends in a new comment each time, so no cache can know it.
SCRIPT = """
local bodies, sent, comment = {}, 0, nil
function init(args)
  for line in io.lines(args[1]) do bodies[#bodies + 1] = line end
  wrk.headers["Content-Type"], wrk.headers["Accept"], comment = args[2], "application/sparql-results+json", args[3]
end
function request()
  sent = sent + 1
  return wrk.format("POST", nil, nil, bodies[sent % #bodies + 1] .. (comment and comment .. sent or ""))
end
"""


class Call(NamedTuple):
    path: str
    media_type: str
    body: str


class Client:
    def __init__(self, url: str) -> None:
        self.connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)

    def send(self, call: Call) -> tuple[int, bytes]:
        headers = {"Content-Type": call.media_type, "Accept": f"application/sparql-results+json, {JSON}"}
        self.connection.request("POST", call.path, call.body.encode(), headers)
        reply = self.connection.getresponse()
        return reply.status, reply.read()

    def seconds(self, call: Call) -> float:
        began = time.perf_counter()
        status, body = self.send(call)
        if status != 200:
            sys.exit(f"{call.path} answered {status}: {body[:300]!r}")
        return time.perf_counter() - began


class Workload:
    """Labels and texts drawn from the build."""

    def __init__(self, build: Build, lang: str) -> None:
        self.lang, self.draw, labels = lang, random.Random(0), build.index[lang].forms.label
        self.labels = [labels[row] for row in self.draw.choices(range(len(labels)), k=20 * BATCH)]
        chunk = build.corpus(lang).chunk(0)
        texts = [text[:end] for text, end in zip(chunk.texts, chunk.prose, strict=True)]
        self.draw.shuffle(texts)
        sentences = (line for text in texts for line in re.findall(r"[^.。\n]+[.。]", text))
        self.sentences = list(itertools.islice((line for line in sentences if 80 <= len(line.encode()) <= 200), 300))
        # Where a wiki has few long articles, several short ones make up the 5 kB.
        joined = "\n\n".join(sorted(texts, key=lambda text: len(text.encode()) < 5000)[:2000]).encode()[:500_000]
        self.articles = [joined[at : at + 5000].decode(errors="ignore") for at in range(0, len(joined) - 4999, 5000)]

    def literal(self, label: str) -> Literal:
        return Literal(label, language=language_tag(self.lang))

    def query(self, label: str) -> Call:
        return Call(
            "/sparql", SPARQL, f"{HEAD}SELECT ?entity ?links {{ ?form rdfs:label {self.literal(label)} ; {SENSES} }}"
        )

    def batch_query(self, labels: list[str]) -> Call:
        values = " ".join(str(self.literal(label)) for label in labels)
        where = f"VALUES ?label {{ {values} }} ?form rdfs:label ?label ; {SENSES}"
        return Call("/sparql", SPARQL, f"{HEAD}SELECT ?label ?entity ?links {{ {where} }}")

    def lookup(self, labels: list[str]) -> Call:
        return Call("/lookup", JSON, json.dumps({"lang": self.lang, "forms": labels}))

    def annotation(self, text: str) -> Call:
        return Call("/annotate", JSON, json.dumps({"lang": self.lang, "text": text}))


@contextlib.contextmanager
def oxigraph(build: Build) -> Iterator[str]:
    port, program = free_port(), shutil.which("oxigraph") or Path(sys.executable).with_name("oxigraph")
    command = [program, "serve-read-only", "--location", build.store, "--bind", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def throughput(url: str, calls: list[Call], seconds: int, connections: int) -> float:
    """Requests a second."""
    with tempfile.TemporaryDirectory() as folder:
        script, bodies = Path(folder, "script.lua"), Path(folder, "bodies")
        script.write_text(SCRIPT)
        bodies.write_text("\n".join(call.body for call in calls), encoding="utf-8")
        path, media_type, _ = calls[0]
        comment = [f" #{time.time_ns()}-"] if media_type == SPARQL else []
        load = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", str(script)]
        command = ["wrk", *load, url + path, "--", str(bodies), media_type, *comment]
        report = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    if "Non-2xx" in report or "Socket errors" in report:
        sys.exit(f"some requests to {url}{path} failed:\n{report}")
    return float(report.partition("Requests/sec:")[2].split()[0])


def check_agreement(ours: str, theirs: str, work: Workload) -> None:
    """The speeds compare only if all three give the same senses."""
    clients = Client(ours), Client(theirs)
    for label in work.labels[:100]:
        (form,) = json.loads(clients[0].send(work.lookup([label]))[1])["forms"]
        for client in clients:
            rows = json.loads(client.send(work.query(label))[1])["results"]["bindings"]
            senses = sorted((row["entity"]["value"], int(row["links"]["value"])) for row in rows)
            if senses != sorted((sense["entity"], sense["link_count"]) for sense in form["senses"]):
                sys.exit(f"SPARQL and /lookup disagree on {label!r}")


def compare_throughput(ours: str, theirs: str, work: Workload, seconds: int) -> list[list[object]]:
    queries, batches = list(map(work.query, work.labels)), [work.labels[at::20] for at in range(20)]
    few, rates = 2 * (os.cpu_count() or 1), defaultdict(list)
    for length in (1, *[seconds] * ROUNDS):  # the first round warms up
        rates["ours"].append(throughput(ours, queries, length, CONNECTIONS))
        rates["theirs"].append(throughput(theirs, queries, length, CONNECTIONS))
        rates["lookup"].append(BATCH * throughput(ours, list(map(work.lookup, batches)), length, 4 * few))
        rates["values"].append(BATCH * throughput(theirs, list(map(work.batch_query, batches)), length, few))
    one, peer, lookup, values = (statistics.median(runs[1:]) for runs in rates.values())
    return [
        ["One-label SPARQL, uncached (queries/s)", one, peer, one / peer],
        [f"`/lookup` of {BATCH}, against one-label queries (labels/s)", lookup, peer, lookup / peer],
        [f"`/lookup` of {BATCH}, against `VALUES` of {BATCH} (labels/s)", lookup, values, lookup / values],
    ]


def latency(url: str, work: Workload) -> Iterator[list[object]]:
    client = Client(url)
    for name, texts in (("A sentence", work.sentences), ("5 kB", work.articles)):
        times = [1000 * client.seconds(work.annotation(text)) for text in itertools.islice(itertools.cycle(texts), 300)]
        yield [name, statistics.median(times), statistics.quantiles(times, n=100)[-1]]


def memory(pid: int, query_processes: bool) -> float:
    total = 0
    for process in psutil.Process(pid).children(recursive=query_processes):
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / MB


def soak(directory: Path, work: Workload, seconds: int) -> bool:
    """Each answer under load must be the one that the idle server gave."""
    calls = {
        "annotation": list(map(work.annotation, work.sentences[:100] + work.articles[:10])),
        "look-up": [work.lookup(work.labels[at::2000]) for at in range(100)],
        "one-label SPARQL": list(map(work.query, work.labels[:100])),
    }
    with serve(directory, "--workers", Settings(directory).workers, "--query-timeout", 5, "--cache-mb", 1) as server:
        idle = Client(server.url)
        expected = {call: idle.send(call) for kind in calls.values() for call in kind}
        end, times = time.monotonic() + seconds, defaultdict(list)

        def run(number: int) -> Counter[tuple[str, str]]:
            client, draw, seen = Client(server.url), random.Random(number), Counter[tuple[str, str]]()
            while time.monotonic() < end:
                kind = "runaway query" if number < RUNAWAY_CLIENTS else draw.choice(list(calls))
                call = draw.choice(calls[kind]) if kind in calls else Call("/sparql", SPARQL, RUNAWAYS[number % 2])
                uncached = call._replace(body=f"{call.body} #{draw.random()}") if call.media_type == SPARQL else call
                began = time.perf_counter()
                status, body = client.send(uncached)
                times[kind].append(1000 * (time.perf_counter() - began))
                right = (status, body) == expected[call] if kind in calls else b"limit" in body
                seen[kind, "503" if status == 503 else "right" if right and status < 500 else "wrong"] += 1
                time.sleep(2 if status == 503 else 0)
            return seen

        with ThreadPoolExecutor(CLIENTS) as threads:
            running, sizes = threads.map(run, range(CLIENTS)), []
            while time.monotonic() < end:
                time.sleep(seconds / 50)
                sizes.append([memory(server.process.pid, everything) for everything in (False, True)])
            seen = sum(running, Counter[tuple[str, str]]())
    rows = [
        [kind, *(seen[kind, each] for each in ("right", "503", "wrong")), *np.percentile(times[kind], [50, 99])]
        for kind in sorted(times)
    ]
    print(table([f"{CLIENTS} clients for {seconds} s", "Right", "503", "Wrong or 500", "Median ms", "99% ms"], rows))
    fifths = [np.median(part, axis=0).tolist() for part in np.array_split(np.array(sizes), 5)]
    memories = zip(["Server processes", "With query processes"], *fifths, strict=True)
    print(table(["Median memory (MB) by fifth of the run", *"12345"], memories))
    return not any(verdict == "wrong" for _, verdict in seen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("--lang", help="whose labels and texts to use; default: the largest wiki")
    parser.add_argument("--seconds", type=int, default=5, help="of each throughput run")
    parser.add_argument("--soak", type=int, metavar="SECONDS", help="run the soak in place of the comparisons")
    arguments = parser.parse_args()
    build = Build.open(arguments.build)
    lang = build.language(arguments.lang or max(build.languages, key=lambda lang: len(build.index[lang].forms.label)))
    work = Workload(build, lang)
    print(f"{machine()}; {build.manifest.counts['triples']:,} triples, language {lang}\n")
    if arguments.soak:
        sys.exit(not soak(arguments.build, work, arguments.soak))
    with serve(arguments.build, "--workers", Settings(arguments.build).workers) as server, oxigraph(build) as peer:
        check_agreement(server.url, peer, work)
        rows = compare_throughput(server.url, peer, work, arguments.seconds)
        print(table(["Job", "xlexica", "oxigraph serve-read-only", "Our speed over its"], rows))
        print(table(["`/annotate`, one client", "Median (ms)", "99th percentile (ms)"], latency(server.url, work)))


if __name__ == "__main__":
    main()

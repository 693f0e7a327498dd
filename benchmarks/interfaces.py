"""Every feature through each interface that offers it, on small and large inputs, as one table.

    python -m benchmarks.interfaces DUMP DUMP... [--only REGEX] [--build DIR] [--cpu]

Give Wikipedias in several scripts. The texts and names are their own. All servers are started here, on loopback.
"""

import argparse
import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from html import escape
from itertools import count, cycle
from pathlib import Path
from typing import Any, NamedTuple, get_args
from urllib.parse import urlencode

import psutil
import requests

import xlexica
from benchmarks.align import generate
from benchmarks.harness import MB, machine, table
from benchmarks.service import JSON, SPARQL, Call, Client, Workload
from tests.support.dumpsite import dump_site
from tests.support.servers import serve
from tests.support.sites import page, site
from xlexica.crosslinking import publish_links
from xlexica.endpoint.openapi import FORM
from xlexica.endpoint.sparql.examples import examples
from xlexica.exporting import Export
from xlexica.lexica_store.build.generation import Build

SAMPLE = sorted(Path(xlexica.__file__).with_name("sample").glob("*.xml"))
SIZES = {"120 B": 120, "5 kB": 5000, "1 MB": MB}
FORMATS = ("csv", "xml", "nif", "html", "table")
UNLOADED = "fr"  # which every Wikipedia has language links to
LEAST_SECONDS = 0.25

Job = Callable[[], object]


class Row(NamedTuple):
    name: str
    python: Job | None = None
    http: Job | None = None
    command: Sequence[object] | None = None  # Python's arguments
    once: bool = False  # it is long, or changes something


def verb(*words: object) -> tuple[object, ...]:
    return "-m", "xlexica", *words


def as_flags(options: dict[str, Any]) -> list[str]:
    return [f"--{key}={value}".replace("_", "-").removesuffix("=True") for key, value in options.items() if value]


def in_turn(call: Callable[[Any], object], inputs: Sequence[Any]) -> Job:
    return partial(next, map(call, cycle(inputs)))


def web_page(text: str) -> str:
    menu = "".join(f'<li><a href="/{number}">Section {number}</a>' for number in range(20))
    paragraphs = "".join(f'<p class="text">{escape(part)} <a href="#n">*</a></p>' for part in text.split("\n\n"))
    return f"<!doctype html><title>Page</title><nav><ul>{menu}</ul></nav><article>{paragraphs}</article>"


class Wiki:
    """The rows of one wiki of a build, which is served at `url`."""

    def __init__(self, build: Build, lang: str, url: str, scratch: Path) -> None:
        self.build, self.lang, self.url, self.scratch = build, lang, url, scratch
        self.lexica, self.work = xlexica.open(build.root, allow_hosts="127.0.0.1"), Workload(build, lang)
        self.source = self.prose()
        self.texts = {name: self.cut(size, min(MB // size, 500)) for name, size in SIZES.items()}

    def prose(self) -> Iterator[str]:
        corpus = self.build.corpus(self.lang)
        for chunk in cycle(map(corpus.chunk, range(len(corpus)))):
            texts = zip(chunk.articles, chunk.texts, chunk.prose, strict=True)
            yield from (text[:length] for article, text, length in texts if article >= 0 and length > 100)

    def cut(self, size: int, number: int) -> list[str]:
        """Texts of `size` bytes, each from the start of an article."""
        texts = []
        for _ in range(number):
            data = bytearray()
            while len(data) < size:
                data += next(self.source).encode() + b"\n\n"
            texts.append(data[:size].decode(errors="ignore"))
        return texts

    def saved(self, name: str, content: str) -> Path:
        (self.scratch / name).write_text(content, encoding="utf-8")
        return self.scratch / name

    def post(self, *calls: Call) -> Job:
        return in_turn(Client(self.url).seconds, calls)

    def annotation(self, name: str, size: str, given: str = "text", format: Any = None, **options: Any) -> Row:
        options, texts = {"lang": self.lang} | options, self.texts[size]
        texts = list(map(web_page, texts)) if given == "html" else texts
        call = partial(self.lexica.render, format=format) if format else self.lexica.annotate
        path, format = f"/annotate?format={format or 'json'}", format or "json"
        file = self.saved("input.html" if given == "html" else "input.txt", texts[0])
        return Row(
            f"{name}, {size}",
            in_turn(lambda text: call(**{given: text}, **options), texts),
            self.post(*(Call(path, JSON, json.dumps({given: text} | options, ensure_ascii=False)) for text in texts))
            if format != "table"
            else None,
            verb("annotate", self.build.root, "--file", file, "--format", format, *as_flags(options)),
        )

    def batch(self, size: str, number: int) -> Row:
        documents = [{"text": text, "lang": self.lang} for text in self.cut(SIZES[size], number)]
        lines = self.saved("input.jsonl", "".join(json.dumps(document) + "\n" for document in documents))
        return Row(
            f"Batch of {number:,} texts of {size}",
            lambda: list(self.lexica.annotate_many(documents)),
            self.post(Call("/annotate", JSON, json.dumps(documents, ensure_ascii=False))),
            verb("annotate", self.build.root, "--jsonl", lines),
        )

    def annotating(self) -> Iterator[Row]:
        yield from (self.annotation("Annotate", size) for size in SIZES)
        yield self.annotation("Annotate into English, language detected", "120 B", lang=None, output_lang="en")
        yield self.annotation("Annotate names only", "1 MB", mentions="names")
        yield from (self.annotation("Annotate as if not loaded", size, lang=UNLOADED) for size in ("120 B", "1 MB"))
        yield from (self.annotation(f"Annotate by `{name}`", "1 MB", method=name) for name in ("xlisa", "prior"))
        yield from (self.annotation("Annotate and explain", size, explain=True) for size in ("5 kB", "1 MB"))
        yield from (self.annotation(f"Annotate as {name}", "1 MB", format=name) for name in FORMATS)
        yield self.annotation("Web page, main text", "1 MB", "html")
        yield self.annotation("Web page, links in place", "1 MB", "html", "html")
        with site({"/": page(web_page(self.texts["5 kB"][0]), Content_Type="text/html; charset=utf-8")}) as web:
            asked = {"url": web.url, "lang": self.lang}
            yield Row(
                "Web page by URL, 5 kB",
                partial(self.lexica.annotate, **asked),
                self.post(Call("/annotate", JSON, json.dumps(asked))),
                verb("annotate", self.build.root, "--url", web.url, "--lang", self.lang, "--allow-host", "127.0.0.1"),
            )
        yield from (self.batch(size, 1000) for size in ("120 B", "5 kB"))
        endpoint, texts = f"{self.url}/sparql", self.texts["5 kB"]
        yield Row(
            "Annotate through an endpoint, 5 kB",
            in_turn(partial(xlexica.connect(endpoint).annotate, lang=self.lang), texts),
            command=verb("annotate", "--endpoint", endpoint, "--lang", self.lang, "--text", texts[0]),
        )
        calls = (Call(f"/spotlight/{self.lang}/annotate", FORM, urlencode({"text": text})) for text in texts)
        yield Row("Spotlight's annotate, 5 kB", http=self.post(*calls))
        yield from map(self.suggestion, ("5 kB", "1 MB"))

    def suggestion(self, size: str) -> Row:
        texts, lang = self.texts[size], self.lang
        return Row(
            f"Suggest links, {size}",
            in_turn(partial(self.lexica.suggest, lang=lang), texts),
            self.post(*(Call("/suggest", JSON, json.dumps({"wikitext": text, "lang": lang})) for text in texts)),
            verb("suggest", self.build.root, "--lang", lang, "--file", self.saved("draft.wiki", texts[0])),
        )

    def export(self, kind: Any) -> Row:
        options, out = {"lang": self.lang, "output_lang": None if kind == "gazetteer" else "en"}, self.scratch / kind
        return Row(
            f"Export `{kind}`",
            partial(self.lexica.export, kind, out, **options),
            lambda: requests.get(f"{self.url}/export", options | {"kind": kind}).raise_for_status(),
            verb("export", self.build.root, kind, "--out", out, *as_flags(options)),
        )

    def looking_up(self) -> Iterator[Row]:
        work, look_up = self.work, partial(self.lexica.lookup, lang=self.lang)
        for name, size in {"one form": 1, "1,000 forms": 1000}.items():
            batches = [work.labels[at : at + size] for at in range(0, len(work.labels), size)]
            command = verb("lookup", self.build.root, "--lang", self.lang, "--", *batches[0])
            yield Row(f"Look up {name}", in_turn(look_up, batches), self.post(*map(work.lookup, batches)), command)
            yield Row(
                f"Match {name}",
                in_turn(partial(self.lexica.match, lang=self.lang), batches),
                self.post(*(Call("/lookup", JSON, json.dumps({"names": own, "lang": self.lang})) for own in batches)),
                verb("lookup", self.build.root, "--match", "--lang", self.lang, "--", *batches[0]),
            )
        yield from map(self.export, get_args(Export))
        cells = json.dumps({f"q{number}": {"query": label} for number, label in enumerate(work.labels[:1000])})
        call = Call(f"/reconcile/{self.lang}", FORM, urlencode({"queries": cells}))
        yield Row("Reconcile 1,000 cells", http=self.post(call))
        yield self.query("Query one form's senses", [work.query(label).body for label in work.labels])
        yield self.query("Query 1,000 forms' senses", [work.batch_query(work.labels[:1000]).body])

    def query(self, name: str, texts: list[str], format: str = "json") -> Row:
        calls = (Call(f"/sparql?format={format}", SPARQL, text) for text in texts)
        command = verb("query", self.build.root, texts[0], "--format", format)
        return Row(name, in_turn(self.lexica.query, texts), self.post(*calls), command)

    def whole_build(self) -> Iterator[Row]:
        """Rows that do not depend on the wiki."""
        queries = {each.name: each.query for each in examples(self.build)}
        yield self.query("Query the most linked entities", [queries["most-linked"]])
        yield self.query("Query a glossary", [queries["glossary"]])
        yield self.query("Query 50,000 rows", ["SELECT * { ?s ?p ?o } LIMIT 50000"])
        yield self.query("Query 50,000 triples", ["CONSTRUCT WHERE { ?s ?p ?o } LIMIT 50000"], "turtle")


class Run:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.folders = (scratch / str(number) for number in count())
        self.times: dict[str, list[list[float]]] = defaultdict(lambda: [[], [], []])
        self.dumps: dict[str, Path] = {dump.name.partition("wiki")[0]: dump for dump in options.dumps}

    @cached_property
    def build(self) -> Build:
        """All the wikis together, in a folder that may be changed."""
        folder = next(self.folders)
        if self.options.build:
            shutil.copytree(self.options.build, folder)
        else:
            xlexica.build(self.options.dumps, folder)
        return Build.open(folder)

    def clock(self) -> float:
        if not self.options.cpu:
            return time.perf_counter()
        others = sum(sum(each.cpu_times()[:4]) for each in psutil.Process().children(recursive=True))
        return time.process_time() + sum(os.times()[2:4]) + others

    def seconds(self, job: Job, once: bool) -> float:
        """The mean of the runs that fill LEAST_SECONDS, after one that warms up."""
        if not once:
            job()
        began, deadline, runs = self.clock(), time.monotonic() + LEAST_SECONDS, 0
        while not runs or (not once and time.monotonic() < deadline):
            job()
            runs += 1
        return (self.clock() - began) / runs

    def python(self, *arguments: object) -> None:
        ended = subprocess.run([self.options.python, *map(str, arguments)], capture_output=True)
        if ended.returncode:
            sys.exit(f"{arguments[:4]} failed:\n{ended.stderr.decode()[-4000:]}")

    def time(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if re.search(self.options.only, row.name):
                jobs = row.python, row.http, row.command and partial(self.python, *row.command)
                for times, job, once in zip(self.times[row.name], jobs, (row.once, row.once, True), strict=True):
                    warm = bool(times) and times[0] > LEAST_SECONDS / 2  # by the wiki before, and long enough alone
                    times += [self.seconds(job, once or warm)] if job else []
                print(row.name, *(cell(times[-1:], 0.001) for times in self.times[row.name]), sep="\t", file=sys.stderr)

    def starting(self) -> Iterator[Row]:
        def start_server() -> None:
            servers.enter_context(serve(root))

        root = self.build.root
        yield Row("`--help`", command=verb("--help"))
        yield Row("Open a build; `info`", lambda: xlexica.open(root).info(), command=verb("info", root))
        with contextlib.ExitStack() as servers:
            yield Row("Start a server", http=start_server, once=True)

    def packing(self) -> Iterator[Row]:
        root, pack = self.build.root, self.scratch / "lexica.pack"
        yield Row("Pack", partial(xlexica.pack, root, pack), command=verb("pack", root, pack), once=True)
        command = verb("unpack", pack, next(self.folders), "--no-rdf")
        yield Row("Unpack, no RDF", partial(xlexica.unpack, pack, next(self.folders), rdf=False), None, command, True)

    def building(self, name: str, dumps: Sequence[Path], *flags: str, **options: Any) -> Row:
        command = verb("build", *dumps, "--out", next(self.folders), *flags)
        return Row(name, partial(xlexica.build, dumps, next(self.folders), **options), command=command, once=True)

    def downloading(self, lang: str, dump: Path) -> Iterator[Row]:
        def download() -> None:
            row.python()  # type: ignore[misc]
            os.environ["XLEXICA_DOWNLOADS"] = str(next(self.folders))  # so that the command finds no copy

        with dump_site() as mirror:
            mirror.add_export(f"{lang}wiki", "2027-01-01", {"p1p999999": dump.read_bytes()})
            os.environ["XLEXICA_DOWNLOADS"] = str(next(self.folders))
            flags = "--no-rdf", "--download", lang, "--mirror", mirror.url
            row = self.building("Download and build, no RDF", [], *flags, rdf=False, download=lang, mirror=mirror.url)
            yield row._replace(python=download)

    def linking(self, left: str, right: str) -> Iterator[Row]:
        root, found = self.build.root, []
        yield Row(
            "Crosslink with the next wiki",
            lambda: found.append(xlexica.open(root).crosslink(left, right)),
            command=verb("crosslink", root, left, right),
            once=True,
        )
        if found:
            yield Row("Crosslink: publish those links", partial(publish_links, root, left, right, *found), once=True)
            yield Row("Crosslink: withdraw them", command=verb("crosslink", root, left, right, "--unpublish"))

    def small_jobs(self) -> Iterator[Row]:
        """Their first runs compile any kernel that is not yet in the cache."""
        root, graphs = next(self.folders), {nodes: generate(next(self.folders), nodes) for nodes in (500, 5000)}
        xlexica.build(SAMPLE, root)
        yield self.building("Build the sample", SAMPLE)
        yield Row(
            "Crosslink and publish, the sample",
            lambda: xlexica.open(root).crosslink("de", "en", publish=True),
            command=verb("crosslink", root, "en", "es", "--publish"),
        )
        for nodes, folder in graphs.items():
            left, right, seeds = (folder / f"{name}.nt" for name in ("left", "right", "seeds"))
            command = verb("align", left, right, "--seeds", seeds)
            yield Row(f"Align {nodes:,} nodes", partial(xlexica.align, left, right, seeds), None, command, nodes > 500)

    def time_all(self) -> None:
        languages = list(self.dumps)
        with serve(self.build.root, "--cache-mb", 0, "--allow-host", "127.0.0.1") as server:
            for lang in languages:
                wiki = Wiki(self.build, lang, server.url, self.scratch)
                self.time(wiki.annotating())
                self.time(wiki.looking_up())
            self.time(wiki.whole_build())
        self.time(self.starting())
        self.time(self.packing())
        self.time(self.small_jobs())
        for lang, other in zip(languages, languages[1:] + languages[:1], strict=True):
            self.time([self.building("Build the wiki", [self.dumps[lang]])])
            self.time(self.downloading(lang, self.dumps[lang]))
            self.time(self.linking(lang, other))


def cell(times: list[float], unit: float) -> str:
    return " / ".join(f"{each / unit:,.0f}" if each / unit >= 9.95 else f"{each / unit:#.2g}" for each in times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dumps", nargs="+", type=Path, metavar="DUMP", help="named LANGwiki-….xml.bz2; at least two")
    parser.add_argument("--only", default="", metavar="REGEX", help="time only the rows whose names match")
    parser.add_argument("--build", type=Path, metavar="DIR", help="a build of these dumps, to save making it")
    parser.add_argument("--cpu", action="store_true", help="CPU time over all processes, for a busy machine")
    parser.add_argument("--python", default=sys.executable, help="the interpreter that runs the command line")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run = Run(options, Path(scratch))
        run.time_all()
    print(f"{machine()}. {'CPU' if options.cpu else 'Wall'} time; several figures are {' / '.join(run.dumps)}.\n")
    rows = ([name, *map(cell, times, (0.001, 0.001, 1))] for name, times in run.times.items())
    print(table(["Job", "Python, ms", "HTTP, ms", "Command line, s"], rows))


if __name__ == "__main__":
    main()

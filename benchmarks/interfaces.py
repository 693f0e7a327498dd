"""Each feature of the annotator through Python and the command line, on small and large inputs.

    python -m benchmarks.interfaces BUILD [--lang L ...] [--megabytes 8] [--seconds 0.4]

The texts are the build's own articles. The endpoint is a server that it starts on loopback.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from itertools import cycle
from pathlib import Path
from typing import Any

import xlexica
from annotator.formats import MEDIA_TYPES
from benchmarks.harness import MB, XLEXICA, machine, measure, table
from lexica_store.build import Build
from lexica_store.iris import language_tag
from tests.servers import serve

SIZES = {"120 B": 120, "5 kB": 5000, "1 MB": MB}
SENTENCES = 20_000
QUERY = 'SELECT * {{ ?form rdfs:label "{}"@{} ; ontolex:sense ?sense . ?sense ontolex:reference ?entity }}'


def prose(build: Build, lang: str) -> Iterator[str]:
    corpus = build.corpus(lang)
    for number in cycle(range(len(corpus))):
        chunk = corpus.chunk(number)
        texts = zip(chunk.articles, chunk.texts, chunk.prose, strict=True)
        yield from (text[:length] for article, text, length in texts if article >= 0 and length > 100)


def cut(texts: Iterator[str], size: int) -> str:
    """The next `size` bytes, from the start of an article."""
    data = bytearray()
    while len(data) < size:
        data += next(texts).encode() + b"\n\n"
    return data[:size].decode(errors="ignore")


def web_page(text: str) -> str:
    menu = "".join(f'<li><a href="/{number}">Section {number}</a>' for number in range(20))
    paragraphs = "".join(f'<p class="text">{escape(part)} <a href="#n">*</a></p>' for part in text.split("\n\n"))
    return f"<!doctype html><title>Page</title><nav><ul>{menu}</ul></nav><article>{paragraphs}</article>"


def median_ms(call: Callable[[Any], object], inputs: list[Any], seconds: float) -> float:
    call(inputs[-1][:200])
    times: list[float] = []
    for given in cycle(inputs):
        started = time.perf_counter()
        call(given)
        times.append(time.perf_counter() - started)
        if sum(times) > seconds or len(times) == 2000:
            break
    return 1000 * statistics.median(times)


def in_python(build: Build, lang: str, seconds: float) -> str:
    lexica, source = xlexica.open(build.root), prose(build, lang)
    texts = [[cut(source, size) for _ in range(min(MB // size, 500))] for size in SIZES.values()]
    pages = [[web_page(text) for text in some] for some in texts]
    other = next((code for code in ("en", "de") if code != lang and code in build.manifest.output_languages), lang)
    annotate, render = partial(lexica.annotate, lang=lang), partial(lexica.render, lang=lang)
    features: dict[str, tuple[Callable[[Any], object], list[list[str]]]] = {
        "annotate": (annotate, texts),
        f"language detected, output in `{other}`": (partial(lexica.annotate, output_lang=other), texts),
        **{f"method `{method}`": (partial(annotate, method=method), texts) for method in ("xlisa", "prior")},
        "weights": (partial(annotate, weights=True), texts),
        "explain": (partial(annotate, explain=True), texts),
        **{f"as {format}": (partial(render, format=format), texts) for format in MEDIA_TYPES},
        "web page, main text": (lambda html: annotate(html=html), pages),
        "web page, links in place": (lambda html: render(html=html, format="html"), pages),
    }
    rows: list[list[object]] = [
        [name, *(median_ms(call, some, seconds) for some in inputs)] for name, (call, inputs) in features.items()
    ]
    if build.manifest.page_links:
        with serve(build.root, "--cache-mb", 0) as server:
            remote = partial(xlexica.connect(server.url + "/sparql").annotate, lang=lang)
            rows.append(
                ["through an endpoint", *(median_ms(remote, some, 2 * seconds) for some in texts[:2]), "not run"]
            )

    forms = [found.text for found in annotate(texts[-1][0][:200_000]).annotations if found.text.isalnum()][:1000]
    look_up = partial(lexica.lookup, lang=lang)
    calls = [
        ["look up one form", median_ms(look_up, forms, seconds)],
        [f"look up {len(forms):,} forms", median_ms(look_up, [forms], seconds)],
        ["open the build", median_ms(lambda _: xlexica.open(build.root), [""], seconds)],
    ]
    if build.manifest.rdf:
        ask = partial(median_ms, lambda form: lexica.query(QUERY.format(form, language_tag(lang))))
        calls.append(["query one form's senses", ask(forms, seconds)])
    header = [f"Python, `{lang}`, median ms", *(f"{size} of text" for size in SIZES)]
    return table(header, rows) + "\n" + table([f"Python, `{lang}`", "Median ms"], calls)


def on_the_command_line(build: Build, lang: str, megabytes: float, folder: Path) -> str:
    source = prose(build, lang)
    sentence, long = cut(source, 120), cut(source, MB)
    (folder / "long.txt").write_text(long, encoding="utf-8")
    (folder / "long.html").write_text(web_page(long), encoding="utf-8")
    for name, (size, count) in {"short": (120, SENTENCES), "articles": (5000, int(megabytes * MB / 5000))}.items():
        lines = (json.dumps({"id": n, "text": cut(source, size)}) + "\n" for n in range(count))
        with (folder / f"{name}.jsonl").open("w") as file:
            file.writelines(lines)
    annotate = ("annotate", build.root, "--lang", lang)
    commands: dict[str, tuple[object, ...]] = {
        "`--help`": ("annotate", "--help"),
        "120 B of text": (*annotate, "--text", sentence),
        "120 B, language detected": ("annotate", build.root, "--text", sentence),
        "1 MB of text as JSON": (*annotate, "--file", folder / "long.txt", "--format", "json"),
        "1 MB web page, links in place": (*annotate, "--file", folder / "long.html", "--format", "html"),
        f"{SENTENCES:,} lines of 120 B, all cores": (*annotate, "--jsonl", folder / "short.jsonl"),
        f"{megabytes:g} MB in lines of 5 kB, all cores": (*annotate, "--jsonl", folder / "articles.jsonl"),
        f"{megabytes:g} MB in lines of 5 kB, one core": (
            *annotate,
            "--jsonl",
            folder / "articles.jsonl",
            "--workers",
            1,
        ),
    }
    if build.manifest.rdf:
        commands["query one form's senses"] = ("query", build.root, QUERY.format("London", language_tag(lang)))
    usages = {name: measure(*XLEXICA, *command) for name, command in commands.items()}
    rows = [[name, usage.wall, usage.cpu, usage.memory // MB] for name, usage in usages.items()]
    return table([f"Command line, `{lang}`", "Seconds", "CPU seconds", "Peak MB"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("--lang", nargs="+", help="default: the language with the most articles")
    parser.add_argument("--megabytes", type=float, default=8, help="text in a batch")
    parser.add_argument("--seconds", type=float, default=0.4, help="least time spent on each figure in Python")
    arguments = parser.parse_args()
    build = Build.open(arguments.build)
    largest = max(build.languages, key=lambda lang: len(build.index[lang].articles.title))
    print(machine(), end="\n\n")
    for lang in map(build.language, arguments.lang or [largest]):
        print(in_python(build, lang, arguments.seconds), flush=True)
        with tempfile.TemporaryDirectory() as folder:
            print(on_the_command_line(build, lang, arguments.megabytes, Path(folder)), flush=True)


if __name__ == "__main__":
    main()

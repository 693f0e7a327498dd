"""The templates that leave a gap in a sentence, and the share of abstracts that show one."""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import table
from xlexica.lexica_builder.inputs import xml_dump
from xlexica.lexica_builder.inputs.sources import find_sources
from xlexica.lexica_builder.wikitext.abstracts import abstracts, opening_sentences
from xlexica.lexica_builder.wikitext.scanner import Scanner

# The trace of missing words: a sign after a space or after another sign. French puts a space before ; and : by rule.
# It is looked for before abstracts close up such spaces. A gap between two words leaves none, but counts by template.
GAP = re.compile(r" [,.](?: |$)| \)|^[,;.] |[,;:] ?[,;)]|\( ?[,;)]|« ?»")
TEMPLATE = re.compile(r"\{\{\s*([^{}|:\n]+)(?:[^{}]|\{\{[^{}]*\}\})*+\}\}")
NOTE = re.compile(r"<ref[^<>]*/>|<ref[^<>]*>.*?</ref>|<!--.*?-->", re.S)
FORMULA = re.compile(r"<math.*?</math>", re.S)
MARK = "\N{OBJECT REPLACEMENT CHARACTER}"


def in_sentences(wikitext: str) -> Iterator[re.Match[str]]:
    """The templates in paragraphs that stand where a word would: after a space or a bracket, with more to follow."""
    for line in NOTE.sub("", wikitext).split("\n"):
        if re.match(r"\w|''|\[\[[^:\]]*\]\]", line):
            for found in TEMPLATE.finditer(line):
                if re.search(r"\w.{0,4}(?<![.!?])[ (]$", line[max(found.start() - 8, 0) : found.start()]):
                    yield from [found] * (found.end() < len(line))


def gaps(scanner: Scanner, wikitexts: list[str]) -> list[re.Match[str] | None]:
    return [*map(GAP.search, opening_sentences(scanner.scan(wikitexts).pages).to_pylist())]


def filled(wikitext: str) -> str:
    """With a word for each formula, and each template within a line. A gap that stays is the editors' own typing."""
    text = FORMULA.sub("word", NOTE.sub("", wikitext))
    return TEMPLATE.sub(
        lambda found: "word" if text[found.start() - 1 : found.start()].strip("\n}") else found[0], text
    )


def measure(dump: Path, step: int, show: int) -> list[str]:
    (source,) = find_sources([dump], None, print).values()
    scanner, totals, silent = Scanner(source.edition), Counter[str](), Counter[str]()
    for chunk in xml_dump.chunks(dump):
        texts = [page.text for page in xml_dump.pages(dump, chunk) if not page.namespace and page.redirect is None]
        marred = [text for text, gap in zip(texts, gaps(scanner, texts), strict=True) if gap]
        visible = sum(bool(GAP.search(text)) for text in abstracts(scanner.scan(marred).pages).to_pylist())
        ours = gaps(scanner, [*map(filled, marred)]).count(None)
        used = [found for text in texts[::step] for found in in_sentences(text)]
        shown = scanner.scan(f"word {found[0]}{MARK}" for found in used).pages["text"].to_pylist()
        silent.update(
            found[1].strip().lower() for found, text in zip(used, shown, strict=True) if f"word {MARK}" in text
        )
        totals.update(abstracts=len(texts), marred=len(marred), ours=ours, visible=visible, templates=len(used))
    if show:
        print(f"{source.wiki.lang}:", ", ".join(f"{name} {count:,}" for name, count in silent.most_common(show)))
    shares = (f"{totals[name] / totals['abstracts']:.2%}" for name in ("marred", "ours", "visible"))
    in_use = f"{totals['templates']:,}", f"{silent.total() / max(totals['templates'], 1):.1%}"
    return [source.wiki.lang, f"{totals['abstracts']:,}", *shares, *in_use]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", type=Path, nargs="+")
    parser.add_argument("--step", type=int, default=10, help="count the templates of every Nth page")
    parser.add_argument("--show", type=int, default=0, help="list so many of the templates that show nothing")
    arguments = parser.parse_args()
    rows = [measure(dump, arguments.step, arguments.show) for dump in arguments.dumps]
    traces = ["With a trace", "… left by markup", "… in the stored abstract"]
    print(table(["Wiki", "Abstracts", *traces, "Templates in sentences", "Showing nothing"], rows))


if __name__ == "__main__":
    main()

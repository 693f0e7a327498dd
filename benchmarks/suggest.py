"""How many of the editors' links `suggest` finds again, on held-out articles whose links are removed.

python -m benchmarks.suggest DUMP... [--salt a] [--articles 300] [--work FOLDER]
"""

import argparse
import hashlib
import re
import tempfile
from pathlib import Path

import mwparserfromhell
import numpy as np

import xlexica
from benchmarks.harness import table
from xlexica.annotator.drafts.suggesting import MIN_SCORE
from xlexica.lexica_builder.inputs import xml_dump
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.text.titles import typed
from xlexica.runtime.streams import blocks

PRECISION = 0.8
SHORTEST, MOST_HELD = 500, 0.1  # characters of an article; share of the articles


def hold_out(dump: Path, rest: Path, salt: str, count: int) -> dict[str, str]:
    """Write the dump without some of its articles, as if they were drafts, and return those."""
    head, *pages = re.split(rb"(?=<page>|</mediawiki>)", b"".join(blocks(dump)))
    read = {page: next(xml_dump.pages(dump, page)) for page in pages[:-1]}
    articles = [page for page, each in read.items() if not each.namespace and len(each.text) >= SHORTEST]
    articles.sort(key=lambda page: hashlib.sha256(f"{salt}{read[page].title}".encode()).digest())
    held = set(articles[: min(count, int(MOST_HELD * len(articles)))])
    rest.write_bytes(b"".join([head, *(page for page in pages if page not in held)]))
    return {read[page].title: read[page].text for page in held}


def unlinked(wikitext: str) -> tuple[str, list[str]]:
    """Without the links of its running text, and their targets."""
    parts, targets = [], []
    for node in mwparserfromhell.parse(wikitext, skip_style_tags=True).nodes:
        if isinstance(node, mwparserfromhell.nodes.Wikilink) and not re.search(r":\S", str(node.title)):
            targets.append(typed(str(node.title).partition("#")[0]))
            node = node.text or node.title
        parts.append(str(node))
    return "".join(parts), targets


def measure(dump: Path, work: Path, salt: str, count: int) -> list[str]:
    rest = work / dump.name.removesuffix(".bz2")
    drafts = hold_out(dump, rest, salt, count)
    if not (folder := work / f"{rest.stem}.{salt}.{count}").exists():
        xlexica.build(rest, folder, rdf=False, workers=1)
    lexica, build = xlexica.open(folder), Build.open(folder)
    (lang,), linked, wanted, judged = build.languages, 0, 0, []
    for title, wikitext in drafts.items():
        bare, targets = unlinked(wikitext)
        if not (gold := {build.index[lang].article(target) for target in targets} - {None}):
            continue  # nobody has linked it yet, so it cannot tell which links are right
        linked += 1
        links = lexica.suggest(bare, lang, title=title, min_score=0).links
        judged += [(link.score, build.index[lang].article(link.title) in gold) for link in links]
        wanted += len(gold)
    scores, right = np.array(sorted(judged, key=lambda pair: -pair[0])).T
    found = np.cumsum(right)
    precision, recall, default = found / np.arange(1, len(found) + 1), found / wanted, np.sum(scores >= MIN_SCORE) - 1
    figures = recall[precision >= PRECISION].max(initial=0), precision[default], recall[default]
    return [lang, str(linked), f"{wanted:,}", *(f"{100 * figure:.1f}" for figure in figures)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--salt", default="a")
    parser.add_argument("--articles", type=int, default=300)
    parser.add_argument("--work", type=Path, help="where to keep the builds")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        rows = [measure(dump, asked.work or Path(scratch), asked.salt, asked.articles) for dump in asked.dumps]
    print(table(["Wiki", "Drafts", "Links", "Recall at 80% precision", "Default: precision", "Recall"], rows))


if __name__ == "__main__":
    main()

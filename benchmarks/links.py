"""How well our wikitext scanner and mwparserfromhell agree on the article links of real dumps."""

import argparse
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import mwparserfromhell

from benchmarks.harness import table
from xlexica.lexica_builder.inputs import xml_dump
from xlexica.lexica_builder.inputs.sources import find_sources
from xlexica.lexica_builder.wikitext.scanner import Scanner
from xlexica.lexica_builder.wikitext.titles import Kind

PICTURES = re.compile(r"<(gallery|imagemap)[^>]*>(.*?)</\1>", re.S | re.I)
LINK_TEMPLATES = re.compile(r"\{\{[^{}\[\]]*\}\}")


def their_links(wikitext: str, scanner: Scanner) -> Counter[str]:
    """Both sides use our title rules: what is compared is which links are found."""
    targets = (scanner.titles.target(str(link.title)) for link in mwparserfromhell.parse(wikitext).ifilter_wikilinks())
    return Counter(target.title for target in targets if target.kind == Kind.ARTICLE)


def unparsed_links(wikitext: str, scanner: Scanner) -> Counter[str]:
    """Links that MediaWiki shows but mwparserfromhell is not meant to: in galleries and image maps, or by templates."""
    links: Counter[str] = Counter()
    for _, content in PICTURES.findall(wikitext):
        links += their_links(content, scanner)
    return links + our_links(LINK_TEMPLATES.findall(wikitext), scanner)


def our_links(wikitexts: list[str], scanner: Scanner) -> Counter[str]:
    return Counter(scanner.scan(wikitexts).links["targets"].to_pylist())


def compare(dump: Path, step: int, show: bool) -> list[str]:
    (source,) = find_sources([dump], None, print).values()
    scanner, totals = Scanner(source.edition), Counter[str]()
    pages = (page for chunk in xml_dump.chunks(dump) for page in xml_dump.pages(dump, chunk) if page.namespace == 0)
    for page in islice(pages, 0, None, step):
        ours, theirs = our_links([page.text], scanner), their_links(page.text, scanner)
        unexplained = ours - theirs - unparsed_links(page.text, scanner)
        totals.update(ours=ours.total(), theirs=theirs.total(), both=(ours & theirs).total(), rest=unexplained.total())
        if show and (unexplained or theirs - ours):
            print(f"{page.title}: only ours {list(unexplained)[:4]}, only theirs {list(theirs - ours)[:4]}")
    shares = totals["both"] / totals["theirs"], totals["both"] / totals["ours"], 1 - totals["rest"] / totals["ours"]
    return [source.wiki.lang, f"{totals['theirs']:,}", *(f"{share:.2%}" for share in shares)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dumps", type=Path, nargs="+")
    parser.add_argument("--step", type=int, default=1, help="compare every Nth page")
    parser.add_argument("--show", action="store_true", help="list the pages that differ")
    arguments = parser.parse_args()
    rows = [compare(dump, arguments.step, arguments.show) for dump in arguments.dumps]
    print(
        table(
            [
                "Wiki",
                "Their links",
                "Theirs that we find",
                "Ours that they find",
                "… with galleries and link templates",
            ],
            rows,
        )
    )


if __name__ == "__main__":
    main()

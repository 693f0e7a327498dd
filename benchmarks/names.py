"""How well a build finds, links and types the names in English news or posts.

    python -m benchmarks.names BUILD FILE...

A file has a JSON object on each line, made from one of ELEVANT's benchmarks: the `text`, the range of it that is
`scored`, the spans that are `ignored`, and its `names`. A name has `start`, `end`, its `types` in lower case, and, if
it has an entity, a `wikidata` id with that item's `label` and its `titles` in Wikipedia. An answer that is not in the
gold counts against us only if it starts with a capital, since the sets differ in which other words they mark.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

import xlexica
from benchmarks.harness import table
from xlexica.annotator.evaluation.scoring import calibration_error

COLUMNS = ("Set", "Names", "Found: precision", "Recall", "F1", "Linked: F1", "Typed", "Calibration error")


def same_entity(title: str, name: dict[str, Any]) -> bool:
    """Without titles there is only the label, which has no qualifier."""
    spellings = [title] if name["titles"] else [title, re.split(r" \(|, ", title)[0]]
    ours, theirs = (
        {"".join(filter(str.isalnum, each.casefold().removeprefix("the "))) for each in own}
        for own in (spellings, [name["label"] or "", *name["titles"]])
    )
    return bool(name["wikidata"]) and not ours.isdisjoint(theirs)


def row(lexica: xlexica.Lexica, path: Path) -> list[object]:
    counts, links = Counter[str](), []
    for document in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        gold, (low, high) = {(name["start"], name["end"]): name for name in document["names"]}, document["scored"]
        for name in gold.values():
            counts.update(gold=1, linkable=bool(name["wikidata"]), typable=bool(name["types"]))
        for found in lexica.annotate(document["text"], lang="en", mentions="names").annotations:
            span = found.start, found.end
            counted = low <= found.start and found.end <= high and [*span] not in document["ignored"]
            if span in gold or (counted and found.text[0].isupper()):
                counts.update(found=1, linked=found.title is not None)
            if span in gold:
                counts.update(right=1, typed=any(kind.lower() in gold[span]["types"] for kind in found.types))
                links += [(found.confidence, same_entity(found.title, gold[span]))] if found.title else []
    shares = (
        counts["right"] / counts["found"],
        counts["right"] / counts["gold"],
        2 * counts["right"] / (counts["found"] + counts["gold"]),
        2 * sum(right for _, right in links) / (counts["linked"] + counts["linkable"]),
        counts["typed"] / counts["typable"],
    )
    return [path.stem, counts["gold"], *(f"{100 * share:.1f}" for share in shares), f"{calibration_error(links):.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()
    lexica = xlexica.open(arguments.build)
    print(table(COLUMNS, [row(lexica, path) for path in arguments.files]))


if __name__ == "__main__":
    main()

"""What a search for links returns, and its table, links.tsv."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from xlexica.lexica_store.index.predicted import ACCEPTED

COLUMNS = ("left", "right", "confidence", "round", "method", "evidence")
# A spreadsheet runs a cell that starts like a formula, and strips a leading quote before it looks.
FORMULA_STARTS = tuple('=+-@"＝＋－＠')
BREAKS = re.compile(r"[\x00-\x1f\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Link:
    """Two titles, or two IRIs, found to name one thing. `evidence` holds sentences; round 0 is the user's word."""

    left: str
    right: str
    confidence: float
    round: int = 1
    evidence: tuple[str, ...] = ()


@dataclass
class Alignment:
    """One-to-one links, best first, and how far to trust them. `notes` holds sentences for the user."""

    links: list[Link]
    method: str
    seeds: int
    expected_precision: float | None = None
    blocking_recall: float | None = None
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.links = sorted(self.links, key=lambda link: (-link.confidence, link.left, link.right))

    def __iter__(self) -> Iterator[Link]:
        return iter(self.links)

    def __len__(self) -> int:
        return len(self.links)

    def method_of(self, link: Link) -> str:
        return self.method if link.round else ACCEPTED

    def rows(self) -> Iterator[str]:
        """The lines of links.tsv, header first."""
        yield row(COLUMNS)
        for link in self.links:
            confidence, evidence = f"{link.confidence:.4f}", " ".join(link.evidence)
            yield row((link.left, link.right, confidence, str(link.round), self.method_of(link), evidence))

    def write_tsv(self, path: str | Path) -> None:
        with Path(path).open("w", encoding="utf-8", newline="") as file:
            file.writelines(self.rows())

    def summary(self) -> list[str]:
        """A few sentences on the run."""
        lines = [f"Found {len(self.links):,} links from {self.seeds:,} seeds."]
        if self.blocking_recall is not None:
            lines.append(f"The candidates held {self.blocking_recall:.1%} of the seeds that were tried.")
        if self.expected_precision is not None and self.links:
            lines.append(f"About {self.expected_precision:.0%} of the links should be right.")
        return lines + self.notes


def row(cells: Iterable[str]) -> str:
    """One line of a table. A wiki ignores a title's leading underscore, so that guard leaves it the same title."""
    texts = (BREAKS.sub(" ", cell) for cell in cells)
    return "\t".join(f"_{text}" if text.startswith(FORMULA_STARTS) else text for text in texts) + "\n"

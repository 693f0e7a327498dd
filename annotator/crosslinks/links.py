"""What a search for links returns, and its table, links.tsv."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

COLUMNS = ("left", "right", "confidence", "round", "method", "evidence")
# A spreadsheet runs a cell that starts like a formula, and strips a leading quote before it looks.
FORMULA_STARTS = tuple('=+-@"＝＋－＠')


@dataclass(frozen=True, slots=True)
class Link:
    """Two titles, or two IRIs, found to name one thing. `evidence` holds sentences; rounds count from 1."""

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

    def rows(self) -> Iterator[str]:
        """The lines of links.tsv, header first."""
        yield row(COLUMNS)
        for link in self.links:
            confidence = f"{link.confidence:.4f}"
            yield row((link.left, link.right, confidence, str(link.round), self.method, " ".join(link.evidence)))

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
    texts = (" ".join(cell.split()) for cell in cells)
    return "\t".join(f"_{text}" if text.startswith(FORMULA_STARTS) else text for text in texts) + "\n"

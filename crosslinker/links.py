"""What a search for links and a review of them return, and the table of links, links.tsv."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from xlexica.lexica_store.index.predicted import ACCEPTED
from xlexica.runtime import sheets
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import expanded

COLUMNS = ("left", "right", "confidence", "round", "method", "evidence")
VERDICTS = {
    "accept": True,
    "accepted": True,
    "yes": True,
    "reject": False,
    "rejected": False,
    "no": False,
    "undo": None,
}
ENDS_IN_VERDICT = re.compile(rf"(?im)[\t;,] *\"?(?:{'|'.join(VERDICTS)})\"?[ \t;,]*$")
NEAR = (0.1, 0.01, 0)  # the confidences at which to look for near misses, in turn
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
        """Raises LexicaError, and writes nothing, if the file holds a review."""
        spare_reviews(expanded(path))
        with expanded(path).open("w", encoding="utf-8", newline="") as file:
            file.writelines(self.rows())

    def summary(self) -> list[str]:
        """A few sentences on the run."""
        lines = [f"Found {len(self.links):,} links from {self.seeds:,} seeds."]
        if self.blocking_recall is not None:
            lines.append(f"The candidates held {self.blocking_recall:.1%} of the seeds that were tried.")
        if self.expected_precision is not None and self.links:
            lines.append(f"About {self.expected_precision:.0%} of the links should be right.")
        return lines + self.notes


@dataclass
class Review:
    """The numbers of pairs that a review decided on, and of all links in service after it."""

    accepted: int
    rejected: int
    undone: int
    published: int
    notes: list[str] = field(default_factory=list)

    def summary(self) -> list[str]:
        verdicts = f"{self.accepted:,} accepted, {self.rejected:,} rejected" + f", {self.undone:,} undone" * bool(
            self.undone
        )
        return [f"Applied the review: {verdicts}. Links in service: {self.published:,}.", *self.notes]


def near_misses(confidences: Sequence[float]) -> list[str]:
    """For a run that found no link: a sentence on the pairs that fell short, if there are any."""
    for least in NEAR:
        if count := sum(confidence >= least for confidence in confidences):
            return [
                f"No pair was sure enough. There {'is 1 near miss' if count == 1 else f'are {count:,} near misses'}, "
                f"with a confidence of up to {max(confidences):.2f}; to list them, add --min-confidence {least}."
            ]
    return []


def row(cells: Iterable[str]) -> str:
    """One line of a table."""
    return "\t".join(map(as_text, cells)) + "\n"


def as_text(cell: str) -> str:
    """A wiki ignores a title's leading underscore, so that guard against formulas leaves it the same title."""
    text = BREAKS.sub(" ", cell)
    return f"_{text}" if text.startswith(FORMULA_STARTS) else text


def spare_reviews(path: Path) -> None:
    """Refuse a file that holds verdicts or notes on links, and one that cannot be read well enough to tell."""
    if not path.is_file():
        return
    try:
        text = sheets.text(path)
        rows = sheets.rows(path, ("left", "right")) if sheets.header(text, ("left", "right")) else ()
        reviewed = ENDS_IN_VERDICT.search(text) or any(
            cells[name] for _, cells in rows for name in cells.keys() - COLUMNS
        )
    except LexicaError as error:
        raise LexicaError(
            f"{path} may hold your decisions, and would be overwritten; choose another name ({error})"
        ) from None
    if reviewed:
        raise LexicaError(f"{path} holds your decisions or notes, which would be overwritten; choose another name")

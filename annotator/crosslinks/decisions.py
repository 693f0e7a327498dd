"""The pairs that the user has accepted or rejected. They are kept beside the generations, so they outlive them."""

import csv
import io
import os
import unicodedata
from pathlib import Path
from typing import NamedTuple

from annotator.crosslinks.links import row
from lexica_store import generations
from lexica_store.build import Build
from lexica_store.errors import LexicaError

FILE = "decisions.tsv"
COLUMNS = ("left_lang", "left", "right_lang", "right", "decision")
VERDICTS = {"accept": True, "accepted": True, "yes": True, "reject": False, "rejected": False, "no": False}

Article = tuple[str, int]


class Decision(NamedTuple):
    left_lang: str
    left: str
    right_lang: str
    right: str
    accepted: bool

    @property
    def ends(self) -> frozenset[tuple[str, str]]:
        return frozenset({(self.left_lang, self.left), (self.right_lang, self.right)})


class Verdicts(NamedTuple):
    """Decisions as articles of one generation, the latest first. `lost` ones name an article that it lacks."""

    accepted: list[tuple[Article, Article]]
    rejected: list[tuple[Article, Article]]
    lost: list[Decision]


def remember(build: Build, path: Path, left_lang: str, right_lang: str) -> None:
    """Add a file's decisions to those of the build. Rows without languages are about the two given."""
    with generations.writing(build.root):
        decisions = {decision.ends: decision for decision in kept(build)}
        for line, decision in read(path, left_lang, right_lang):
            # A title that was once accepted here has left the wiki since; any other unknown one is a typing error.
            if decision.ends not in decisions:
                try:
                    decision = _spelt(build, decision)
                except LexicaError as error:
                    raise LexicaError(f"{path}, line {line}: {error}") from None
            decisions.pop(decision.ends, None)
            decisions[decision.ends] = decision
        rows = ((*decision[:4], "accept" if decision.accepted else "reject") for decision in decisions.values())
        scratch = build.root / f"{FILE}.new"
        with scratch.open("w", encoding="utf-8", newline="") as file:
            file.writelines(map(row, (COLUMNS, *rows)))
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(build.root / FILE)


def kept(build: Build) -> list[Decision]:
    path = build.root / FILE
    return [decision for _, decision in read(path)] if path.exists() else []


def verdicts(build: Build) -> Verdicts:
    latest: dict[frozenset[Article], tuple[Article, Article, bool]] = {}
    lost = []
    for decision in reversed(kept(build)):
        try:
            left, right = _articles(build, decision)
        except LexicaError:
            lost.append(decision)
        else:
            latest.setdefault(frozenset((left, right)), (left, right, decision.accepted))
    accepted, rejected = ([(a, b) for a, b, said in latest.values() if said is wanted] for wanted in (True, False))
    return Verdicts(accepted, rejected, lost)


def read(path: Path, left_lang: str = "", right_lang: str = "") -> list[tuple[int, Decision]]:
    """The decisions with their line numbers. A row with an empty decision is not decided yet."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise LexicaError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise LexicaError(f"cannot read {path}: {error.strerror}") from error
    first = next((line for line in text.splitlines() if "decision" in line.lower()), "")
    rows = csv.reader(io.StringIO(text), delimiter=max("\t;,", key=first.count), strict=True)
    needed = {"left", "right", "decision"} if left_lang else set(COLUMNS)
    decisions = []
    try:
        headers = ([_clean(cell).lower().replace(" ", "_") for cell in cells] for cells in rows)
        if (header := next((names for names in headers if needed <= set(names)), None)) is None:
            raise LexicaError(f"{path} needs a header row that names the columns {', '.join(COLUMNS)}")
        for cells in rows:
            if any(map(str.strip, cells[len(header) :])):
                raise csv.Error("there are more cells than the header has columns")
            given = {name: _clean(cell) for name, cell in zip(header, cells, strict=False)}
            if decision := _decision(given, left_lang, right_lang):
                decisions.append((rows.line_num, decision))
    except csv.Error as error:
        raise LexicaError(f"{path}, line {rows.line_num}: {error}") from error
    return decisions


def _decision(cells: dict[str, str], left_lang: str, right_lang: str) -> Decision | None:
    if (verdict := cells.get("decision", "").lower()) in ("", "decision"):  # joined files repeat the header
        if any(cells.values()) and not cells.get("right"):
            raise csv.Error("the row has no right title; separate its cells as the header does")
        return None
    if verdict not in VERDICTS:
        raise csv.Error(f"the decision is {verdict!r}, but must be accept or reject")
    left_lang, right_lang = cells.get("left_lang") or left_lang, cells.get("right_lang") or right_lang
    return Decision(left_lang, cells.get("left", ""), right_lang, cells.get("right", ""), VERDICTS[verdict])


def _clean(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).replace("_", " ").split())


def _articles(build: Build, decision: Decision) -> list[Article]:
    found = []
    for code, title in ((decision.left_lang, decision.left), (decision.right_lang, decision.right)):
        lang = build.language(code.replace(" ", "-"))
        if (article := build.index[lang].article(title)) is None:
            raise LexicaError(f"there is no article {title!r} in {lang}")
        found.append((lang, article))
    if found[0][0] == found[1][0]:
        raise LexicaError(f"both articles are in {lang}, but a language link joins two languages")
    return found


def _spelt(build: Build, decision: Decision) -> Decision:
    """With the build's own language codes and titles."""
    left, right = ((lang, build.index[lang].articles.title[n]) for lang, n in _articles(build, decision))
    return Decision(*left, *right, decision.accepted)

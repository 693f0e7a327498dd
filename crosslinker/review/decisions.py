"""The pairs that the user has accepted or rejected. They are kept beside the generations, so they outlive them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from xlexica.crosslinker.links import row
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.text import titles
from xlexica.runtime import sheets
from xlexica.runtime.errors import LexicaError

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


def remember(build: Build, path: Path, left_lang: str, right_lang: str) -> list[Decision]:
    """Add a file's decisions to the build's, and return those that reverse one. The languages are the rows' default."""
    with directory.writing(build.root):
        earlier = {decision.ends: decision for decision in kept(build)}
        decisions = dict(earlier)
        for where, decision in read(path, left_lang, right_lang):
            # A title that was once accepted here has left the wiki since; any other unknown one is a typing error.
            if decision.ends not in decisions:
                try:
                    decision = _spelt(build, decision)
                except LexicaError as error:
                    raise LexicaError(f"{where}: {error}") from None
            decisions.pop(decision.ends, None)
            decisions[decision.ends] = decision
        rows = ((*decision[:4], "accept" if decision.accepted else "reject") for decision in decisions.values())
        scratch = build.root / f"{FILE}.new"
        with scratch.open("w", encoding="utf-8", newline="") as file:
            file.writelines(map(row, (COLUMNS, *rows)))
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(build.root / FILE)
    return [now for ends, before in earlier.items() if (now := decisions[ends]).accepted != before.accepted]


def are_in(path: Path) -> bool:
    """Whether a file holds verdicts."""
    with suppress(LexicaError):
        return path.is_file() and any(cells.get("decision") for _, cells in sheets.rows(path, ("left", "decision")))
    return False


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


def read(path: Path, left_lang: str = "", right_lang: str = "") -> Iterator[tuple[str, Decision]]:
    """The decisions, each with where it stands. A row with an empty decision is not decided yet."""
    for where, written in sheets.rows(path, ("left", "right", "decision") if left_lang else COLUMNS):
        cells = {name: titles.typed(written.get(name, "")) for name in COLUMNS}
        if not cells["right"]:
            raise LexicaError(f"{where}: the row has no right title; separate its cells as the header does")
        if verdict := cells["decision"].lower():
            if verdict not in VERDICTS:
                raise LexicaError(f"{where}: the decision is {verdict!r}, but must be accept or reject")
            left, right = cells["left_lang"] or left_lang, cells["right_lang"] or right_lang
            yield where, Decision(left, cells["left"], right, cells["right"], VERDICTS[verdict])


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

"""The pairs that the user has accepted or rejected.

They are kept in a file beside the generations, so they outlive them. It is the user's file: rows are only added to it.
"""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from xlexica.crosslinker.links import VERDICTS, as_text
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.predicted import PredictedLink
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text import titles
from xlexica.runtime import sheets
from xlexica.runtime.errors import LexicaError

FILE = "decisions.tsv"
COLUMNS = ("left_lang", "left", "right_lang", "right", "decision")
WORDS = {True: "accept", False: "reject", None: "undo"}

Pair = tuple[str, str]  # of languages, left and right
Ends = frozenset[tuple[str, str]]  # two languages with a title each, in no order


class Decision(NamedTuple):
    left_lang: str
    left: str
    right_lang: str
    right: str
    accepted: bool | None  # None takes an earlier decision back

    @classmethod
    def on(cls, link: PredictedLink, accepted: bool | None = None) -> "Decision":
        return cls(link.left_lang, link.left, link.right_lang, link.right, accepted)

    @property
    def ends(self) -> Ends:
        return frozenset({(self.left_lang, self.left), (self.right_lang, self.right)})

    @property
    def languages(self) -> frozenset[str]:
        return frozenset({self.left_lang, self.right_lang})

    def spelt(self, build: Build) -> "Decision":
        """With the build's own language codes and titles, following redirects. What the build lacks stays as it is."""
        left, right = _spelt(build, self.left_lang, self.left), _spelt(build, self.right_lang, self.right)
        return Decision(*left, *right, self.accepted)

    def fault(self, build: Build) -> str | None:
        """Why it cannot apply to this build."""
        left_lang, left, right_lang, right, _ = self.spelt(build)
        for lang, title in ((left_lang, left), (right_lang, right)):
            if lang not in build.languages:
                return f"language {lang!r} is not in this build, which has: {', '.join(build.languages)}"
            if build.index[lang].article(title) is None:
                return f"there is no article {title!r} in {lang}"
        if left_lang == right_lang:
            return f"both articles are in {left_lang}, but a language link joins two languages"
        return None


class Merged(NamedTuple):
    """A review's last word on each pair, and those of them that overturn an earlier decision."""

    decisions: list[Decision]
    reversals: list[Decision]


def kept(root: Path) -> list[Decision]:
    path = root / FILE
    return [decision for _, decision in read(path)] if _has_content(path) else []


def latest(build: Build, decisions: Iterable[Decision]) -> dict[Ends, Decision]:
    """The last word on each pair of articles, in the build's spelling. The most recent comes last."""
    found: dict[Ends, Decision] = {}
    for decision in (written.spelt(build) for written in decisions):
        found.pop(decision.ends, None)
        found[decision.ends] = decision
    return found


def remember(build: Build, path: Path, languages: Pair | None, offered: Collection[Ends] = ()) -> Merged:
    """Add to the build's decisions what is new in a file. Needs `directory.writing`.

    `languages` are the rows' default. A pair that the build lacks is a typing error, unless it is decided already or
    is among the `offered` ones.
    """
    earlier, rows = latest(build, kept(build.root)), read(path, languages)
    for where, decision in rows:
        ends = decision.spelt(build).ends
        if ends not in earlier and ends not in offered and (fault := decision.fault(build)):
            raise LexicaError(f"{where}: {fault}")
    review = latest(build, (decision for _, decision in rows))
    before = {ends: decision.accepted for ends, decision in earlier.items()}
    if new := [
        decision for ends, decision in review.items() if ends not in before or before[ends] != decision.accepted
    ]:
        add(build.root, new)
    return Merged(list(review.values()), [now for now in new if before.get(now.ends) is not None])


def add(root: Path, new: Iterable[Decision]) -> None:
    cells = [(*map(as_text, decision[:-1]), WORDS[decision.accepted]) for decision in new]
    sheets.append(root / FILE, COLUMNS, cells)


def read(path: Path, languages: Pair | None = None) -> list[tuple[str, Decision]]:
    """The decisions, each with where it stands. A row with an empty decision is not decided yet."""
    found, default = [], dict(zip(("left_lang", "right_lang"), languages or ("", ""), strict=True))
    for where, written in sheets.rows(path, ("left", "right", "decision")):
        cells = {name: titles.typed(written.get(name, "")) or default.get(name, "") for name in COLUMNS}
        if not cells["right"]:
            raise LexicaError(f"{where}: the row has no right title; separate its cells as the header does")
        if not (verdict := cells.pop("decision").lower()):
            continue
        if verdict not in VERDICTS:
            raise LexicaError(f"{where}: the decision is {verdict!r}, but must be accept, reject or undo")
        if not (cells["left_lang"] and cells["right_lang"]):
            option = "" if path.name == FILE else ", or give the two languages with --pair"
            raise LexicaError(f"{where}: the row names no languages; fill the columns left_lang and right_lang{option}")
        found.append((where, Decision(**cells, accepted=VERDICTS[verdict])))
    return found


def _has_content(path: Path) -> bool:
    return (path.exists() or path.is_symlink()) and bool(sheets.text(path).strip())


def _spelt(build: Build, code: str, title: str) -> tuple[str, str]:
    code = code.replace(" ", "-")
    if (lang := iris.edition_among(code, build.manifest.wikis)) is None:
        return iris.language_code(code), title
    article = build.index[lang].article(title)
    return lang, title if article is None else build.index[lang].articles.title[article]

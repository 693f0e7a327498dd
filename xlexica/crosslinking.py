"""Finding missing links, between two wikis of a build or two RDF files, and publishing the former."""

import dataclasses
import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from importlib.metadata import version
from itertools import combinations
from pathlib import Path
from typing import Any

from xlexica.crosslinker.links import Alignment, Link
from xlexica.crosslinker.review import decisions as decided
from xlexica.crosslinker.review import publishing, quickstatements
from xlexica.crosslinker.review.consistency import KNOWN, Joins, precedence
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.predicted import PredictedLink, PredictedLinks
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import PathLike
from xlexica.runtime.pool import Pool


def crosslink(
    directory: PathLike,
    left: str,
    right: str,
    *,
    method: str = "learned",
    rounds: int | None = None,
    min_confidence: float | None = None,
    decisions: PathLike | None = None,
    publish: bool = False,
    pool: Pool | None = None,
) -> Alignment:
    """The missing language links between two wikis of a build, as titles. The options are those of the command."""
    from xlexica.crosslinker import wikis

    _check(rounds, min_confidence)
    build = Build.open(Path(directory))
    left, right = _languages(build, left, right)
    changed = decided.remember(build, Path(decisions), left, right) if decisions is not None else []
    verdicts = decided.verdicts(build)
    joins, refused = Joins(build.index, verdicts.rejected), defaultdict(list)
    others = sorted((link for link in build.index.predicted.links if link.languages != {left, right}), key=precedence)

    def stands(link: Link) -> bool:
        """As it would if published, beside the links of other languages."""
        while others and precedence(others[-1]) >= precedence(link):
            other = others.pop()
            joins.add(other.left_lang, other.left, other.right_lang, other.right)
        if (reason := joins.add(left, link.left, right, link.right)) and reason != KNOWN:
            refused[reason].append(link)
        return reason is None

    titles = build.index[left].articles.title, build.index[right].articles.title
    vouched = {
        (a, b): Link(titles[0][a], titles[1][b], 1.0, 0, ("Accepted in a decisions file.",))
        for a, b in _between(verdicts.accepted, left, right)
    }
    accepted = {pair: link for pair, link in vouched.items() if stands(link)}
    with nullcontext(pool) if pool else Pool() as workers:
        found = wikis.predict(
            build,
            left,
            right,
            pool=workers,
            method=method.strip().lower(),
            rounds=rounds,
            min_confidence=min_confidence,
            accepted=list(accepted),
            rejected=_between(verdicts.rejected, left, right),
        )
    found = dataclasses.replace(found, links=[*accepted.values(), *filter(stands, found.links)])
    found.notes += _refusals(refused, "Left out") + _lost(verdicts.lost)
    found.notes += [f"Reversed your earlier decision on {_some(changed)}."] if changed else []
    if publish:
        found.notes += publish_links(directory, left, right, found)
    return found


def publish_links(directory: PathLike, left: str, right: str, found: Alignment) -> list[str]:
    """Put links into service in place of those published for the two languages. Returns sentences on what happened."""
    build = Build.open(Path(directory))
    left, right = _languages(build, left, right)
    run = datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ"), version("xlexica")
    links = [
        PredictedLink(
            *(left, link.left, right, link.right, round(link.confidence, 4)),
            *(found.method_of(link), link.round, link.evidence, *run),
        )
        for link in found
    ]
    outcome = publishing.publish(build.root, {left, right}, links)
    now, before = (sum(link.languages == {left, right} for link in each) for each in (outcome.links, outcome.before))
    replaced = f", in place of {before:,}" if before else ""
    return [f"Published {now:,} links between {left} and {right}{replaced}.", *_refusals(outcome.refused, "Held back")]


def rejected_but_published(directory: PathLike) -> list[str]:
    """A sentence on the links that stay in service until the next publication, if there are any."""
    build = Build.open(Path(directory))
    rejected = {decision.ends for decision in decided.kept(build) if not decision.accepted}
    links = PredictedLinks(build.predicted).links if rejected else []
    stale = [link for link in links if {(link.left_lang, link.left), (link.right_lang, link.right)} in rejected]
    return [f"Still published: {_some(stale)} that you rejected. Publish again to withdraw them."] if stale else []


def unpublish(directory: PathLike, left: str, right: str) -> int:
    """Withdraw the links published for two languages, and return their number. Decisions stay."""
    build = Build.open(Path(directory))
    languages = set(_languages(build, left, right))
    return sum(link.languages == languages for link in publishing.publish(build.root, languages, []).before)


def write_quickstatements(directory: PathLike, left: str, right: str, links: Iterable[Link], path: PathLike) -> int:
    """Write commands that make the links on Wikidata, and return their number."""
    build = Build.open(Path(directory))
    lines = quickstatements.commands(build, *_languages(build, left, right), links)
    Path(path).write_text("".join(lines), encoding="utf-8")
    return len(lines)


def publish_missing_links(directory: PathLike) -> int:
    """Find and publish the links of every pair of languages, with the default settings. Returns their number."""
    with Pool(1) as pool:
        for left, right in combinations(Build.open(Path(directory)).languages, 2):
            crosslink(directory, left, right, publish=True, pool=pool)
    return len(PredictedLinks(Build.open(Path(directory)).predicted).links)


def carry_over(previous: Build, draft: Build) -> list[str]:
    """Give a new build the links of the one that it will replace. Returns sentences on what became of them."""
    notes = []
    if links := PredictedLinks(previous.predicted).links:
        kept, refused = publishing.install(draft, links)
        notes = [f"Kept {len(kept):,} of {len(links):,} published links.", *_refusals(refused, "Dropped")]
    return notes + _lost(decided.verdicts(draft).lost)


def align(
    left: PathLike,
    right: PathLike,
    seeds: PathLike | None = None,
    *,
    min_confidence: float | None = None,
    rounds: int | None = None,
) -> Alignment:
    """The nodes of two RDF files that name the same thing, as IRIs. `seeds` is an RDF file of owl:sameAs links."""
    from xlexica.crosslinker.graphs.aligning import align_files

    _check(rounds, min_confidence)
    return align_files(Path(left), Path(right), None if seeds is None else Path(seeds), min_confidence, rounds)


def _check(rounds: int | None, min_confidence: float | None) -> None:
    if rounds is not None and rounds < 1:
        raise LexicaError(f"the number of rounds must be at least 1, not {rounds}")
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise LexicaError(f"the least confidence must lie between 0 and 1, not {min_confidence}")


def _languages(build: Build, left: str, right: str) -> tuple[str, str]:
    left, right = build.language(left), build.language(right)
    if left == right:
        raise LexicaError(f"language links join two different wikis, but both are {left!r}")
    return left, right


def _between(pairs: Iterable[tuple[decided.Article, decided.Article]], left: str, right: str) -> list[tuple[int, int]]:
    return [(ends[left], ends[right]) for ends in map(dict, pairs) if ends.keys() == {left, right}]


def _refusals(refused: Mapping[str, Sequence[Any]], verb: str) -> list[str]:
    return [f"{verb} {_some(links)} because {reason}." for reason, links in refused.items()]


def _lost(lost: Sequence[decided.Decision]) -> list[str]:
    return [f"Kept but did not apply the decisions on {_some(lost)}: the build lacks an article."] if lost else []


def _some(pairs: Sequence[Any]) -> str:
    named = "; ".join(f"{pair.left} = {pair.right}" for pair in pairs[:3]) + "; …" * (len(pairs) > 3)
    return f"{len(pairs):,} pair{'s' * (len(pairs) > 1)} ({named})"

"""Finding missing links, between two wikis of a build or two RDF files; reviewing and publishing the former."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import nullcontext
from functools import partial
from itertools import combinations
from pathlib import Path

from xlexica.crosslinker.links import Alignment, Link, Review, spare_reviews
from xlexica.crosslinker.review import decisions as decided
from xlexica.crosslinker.review import notes, publishing, quickstatements
from xlexica.crosslinker.review.consistency import ABSENT, KNOWN, MISSING
from xlexica.crosslinker.review.decisions import Decision, Merged, Pair
from xlexica.crosslinker.review.selection import DOUBTFUL, VOUCHED, Selection, replacing, select, stamped
from xlexica.lexica_store.build.directory import writing
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index import predicted
from xlexica.lexica_store.index.predicted import ACCEPTED, PredictedLink
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import PathLike, expanded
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
    with nullcontext(pool) if pool else Pool() as workers:
        found, put_into_service = search(directory, left, right, method, rounds, min_confidence, decisions, workers)
    if publish:
        found.notes += put_into_service()
    return found


def search(
    directory: PathLike,
    left: str,
    right: str,
    method: str,
    rounds: int | None,
    min_confidence: float | None,
    decisions: PathLike | None,
    pool: Pool,
) -> tuple[Alignment, Callable[[], list[str]]]:
    """The links, and a function that publishes them and says what happened."""
    from xlexica.crosslinker import wikis

    _check(rounds, min_confidence)
    build, method, merged = Build.open(expanded(directory)), method.strip().lower(), Merged([], [])
    pair = _languages(build, left, right)
    if decisions is not None:
        with writing(build.root):
            merged = _remember(build, expanded(decisions), pair)
    kept, published = decided.kept(build.root), predicted.read(build.predicted)

    def as_if_published(links: list[PredictedLink]) -> Selection:
        return select(build, replacing(build, published, kept, pair, links), kept, [pair])

    accepted = [link for link in as_if_published([]).published.links if link.method == ACCEPTED]
    rejected = [made for made in decided.latest(build, kept).values() if made.accepted is False]
    found = wikis.predict(
        build,
        *pair,
        pool=pool,
        method=method,
        rounds=rounds,
        min_confidence=min_confidence,
        accepted=_articles(build, pair, map(Decision.on, accepted)),
        rejected=_articles(build, pair, rejected),
    )
    selection, by_titles = as_if_published(stamped(pair, found)), {(link.left, link.right): link for link in found}
    standing = [link.facing(pair[0]) for link in selection.published.links if link.languages == {*pair}]
    links = [
        Link(link.left, link.right, 1.0, 0, (VOUCHED,))
        if link.method == ACCEPTED
        else by_titles.get((link.left, link.right))
        for link in standing
    ]
    found = dataclasses.replace(found, links=list(filter(None, links)))
    refused = {why: [link for link in each if link.languages == {*pair}] for why, each in selection.refused.items()}
    found.notes += notes.refusals(refused, "Left out") + notes.unapplied(build, kept) + notes.reversals(merged)
    if decisions is not None and not merged.decisions:
        found.notes.append(f"{decisions} holds no decision yet.")
    # With no option of its own, such a run is meant to apply a review, and not to replace the links under review.
    adding = decisions is not None and (method, rounds, min_confidence) == ("learned", None, None)
    return found, partial(_publish, build.root, pair, found, adding, _reviewed_pairs(merged))


def publish_links(directory: PathLike, left: str, right: str, found: Alignment) -> list[str]:
    """Put links into service in place of those published for the two languages. Returns sentences on what happened."""
    build = Build.open(expanded(directory))
    return _publish(build.root, _languages(build, left, right), found)


def _publish(
    root: Path, pair: Pair, found: Alignment, adding: bool = False, reviewed: Iterable[Pair] = ()
) -> list[str]:
    def stays(link: PredictedLink) -> bool:
        return link.method != ACCEPTED and (adding or found.method == DOUBTFUL != link.method)

    # The search ran on an earlier generation. Others may have published, reviewed or rebuilt since.
    with writing(root):
        build = Build.open(root)
        kept, before, new = decided.kept(root), predicted.read(build.predicted), stamped(pair, found)
        selection = select(build, replacing(build, before, kept, pair, new, stays), kept, [pair, *reviewed])
        publishing.publish(build, selection)
    if absent := [lang for lang in pair if lang not in build.languages]:
        return [f"A rebuild has left out {absent[0]} meanwhile, so the links wait for its return."]
    now, earlier = (
        [link for link in each.links if link.languages == {*pair}] for each in (selection.published, before)
    )
    listed = {Decision.on(link).ends for link in new}
    spared = sum(link.method != ACCEPTED and Decision.on(link).ends not in listed for link in now)
    replaced = f", in place of {len(earlier):,}" * bool(earlier)
    said = [f"Published {notes.count(len(now), 'link')} between {pair[0]} and {pair[1]}{replaced}."]
    said += [f"An earlier run found {spared:,} of them; to withdraw those, run --unpublish first."] * bool(spared)
    return said + notes.refusals(selection.refused, "Held back")


def review(directory: PathLike, decisions: PathLike | None = None, *, pair: Pair | None = None) -> Review:
    """Apply a file of decisions, or else the build's own: accepted pairs go into service and rejected ones out.

    No search runs. `pair` gives the languages of rows that name none.
    """
    root = Build.open(expanded(directory)).root
    path = root / decided.FILE if decisions is None else expanded(decisions)
    with writing(root):
        build = Build.open(root)
        merged = _remember(build, path, pair and _languages(build, *pair))
        if not merged.decisions:
            raise LexicaError(f"{path} holds no decision; write accept or reject into its decision column")
        kept, before = decided.kept(root), predicted.read(build.predicted)
        selection = select(build, before, kept, _reviewed_pairs(merged))
        publishing.publish(build, selection)
    verdicts = Counter(decision.accepted for decision in merged.decisions)
    said = notes.refusals(selection.refused, "Held back") + notes.unapplied(build, kept) + notes.reversals(merged)
    return Review(verdicts[True], verdicts[False], verdicts[None], len(selection.published.links), said)


def unpublish(directory: PathLike, left: str, right: str) -> int:
    """Withdraw the links published for two languages, and return their number. Decisions stay."""
    root = Build.open(expanded(directory)).root
    with writing(root):
        build = Build.open(root)
        before = predicted.read(build.predicted)
        waiting = [link for link in before.reserve if not link.languages <= {*build.languages}]
        pair = _languages(build, left, right, {lang for link in waiting for lang in link.languages})
        others = before.where(lambda link: link.languages != {*pair})
        if others != before:
            publishing.publish(build, select(build, others, decided.kept(root)))
    return len({Decision.on(link).ends for link in before.links + waiting if link.languages == {*pair}})


def rejected_but_published(directory: PathLike) -> list[str]:
    """A sentence on the links that stay in service until the decisions are applied, if there are any."""
    build = Build.open(expanded(directory))
    verdicts = decided.latest(build, decided.kept(build.root))
    rejected = {ends for ends, decision in verdicts.items() if decision.accepted is False}
    stale = [link for link in (build.index.predicted.links if rejected else ()) if Decision.on(link).ends in rejected]
    advice = f"To withdraw them, run `xlexica review {directory}`."
    return [f"Still published: {notes.some(stale)} that you rejected. {advice}"] if stale else []


def write_quickstatements(directory: PathLike, left: str, right: str, links: Iterable[Link], path: PathLike) -> int:
    """Write commands that make the links on Wikidata, and return their number."""
    build = Build.open(expanded(directory))
    lines = quickstatements.commands(build, *_languages(build, left, right), links)
    spare_reviews(expanded(path))
    expanded(path).write_text("".join(lines), encoding="utf-8")
    return len(lines)


def publish_missing_links(directory: PathLike) -> int:
    """Find and publish the links of every pair of languages, with the default settings. Returns their number."""
    with Pool(1) as pool:
        for left, right in combinations(Build.open(expanded(directory)).languages, 2):
            crosslink(directory, left, right, publish=True, pool=pool)
    return len(Build.open(expanded(directory)).index.predicted.links)


def check_review(root: Path, previous: Build | None) -> None:
    """Fail now on whatever `carry_over` could not read."""
    decided.kept(root)
    if previous:
        predicted.read(previous.predicted)


def carry_over(previous: Build, draft: Build) -> list[str]:
    """Give a new build the links of the one that it will replace. Returns sentences on what became of them."""
    kept, before = decided.kept(draft.root), predicted.read(previous.predicted)
    selection = select(draft, before, kept)
    if before.every or draft.predicted.exists():  # an interrupted run may have left its own there
        publishing.install(draft, selection)
    served, now = (
        {Decision.on(link).spelt(draft).ends for link in each.links} for each in (before, selection.published)
    )
    said = [f"Kept {len(served & now):,} of {len(served):,} published links."] * bool(served)
    if returned := len(now - served):
        said.append(f"Put {notes.count(returned, 'link')} into service that waited or that you accepted.")
    if waiting := selection.refused.get(ABSENT):
        absent = sorted({lang for link in waiting for lang in link.languages} - {*draft.languages})
        said.append(f"Set {notes.count(len(waiting), 'link')} aside until {', '.join(absent)} is built again.")
    held = {Decision.on(link).ends for link in before.reserve if link.method == ACCEPTED}
    dropped = {
        why: [link for link in each if why not in (KNOWN, MISSING) or Decision.on(link).ends not in held]
        for why, each in selection.refused.items()
    }
    return said + notes.refusals(dropped, "Dropped", unsaid=[ABSENT]) + notes.unapplied(draft, kept)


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
    return align_files(
        expanded(left), expanded(right), None if seeds is None else expanded(seeds), min_confidence, rounds
    )


def _check(rounds: int | None, min_confidence: float | None) -> None:
    if rounds is not None and rounds < 1:
        raise LexicaError(f"the number of rounds must be at least 1, not {rounds}")
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise LexicaError(f"the least confidence must lie between 0 and 1, not {min_confidence}")


def _languages(build: Build, left: str, right: str, absent: Collection[str] = ()) -> Pair:
    left, right = (iris.edition_among(code, absent) or build.language(code) for code in (left, right))
    if left == right:
        raise LexicaError(f"language links join two different wikis, but both are {left!r}")
    return left, right


def _remember(build: Build, path: Path, pair: Pair | None) -> Merged:
    offered = {Decision.on(link).ends for link in predicted.read(build.predicted).every}
    return decided.remember(build, path, pair, offered)


def _reviewed_pairs(merged: Merged) -> list[Pair]:
    return [(made.left_lang, made.right_lang) for made in merged.decisions if made.accepted and len(made.languages) > 1]


def _articles(build: Build, pair: Pair, decisions: Iterable[Decision]) -> list[tuple[int, int]]:
    """Those of the decisions that are between these languages, as article ids."""
    titles = (dict(decision.ends) for decision in decisions if decision.languages == {*pair})
    ids = ([build.index[lang].article(both[lang]) for lang in pair] for both in titles)
    return [(left, right) for left, right in ids if left is not None and right is not None]

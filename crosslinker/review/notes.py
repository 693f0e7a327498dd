"""Sentences on what became of links and decisions."""

from collections.abc import Collection, Mapping, Sequence

from xlexica.crosslinker.review.consistency import ABSENT, KNOWN, MISSING
from xlexica.crosslinker.review.decisions import Decision, Merged, latest
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.predicted import PredictedLink

NAMED = 3


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def some(pairs: Sequence[Decision | PredictedLink]) -> str:
    named = "; ".join(f"{pair.left} = {pair.right}" for pair in pairs[:NAMED]) + "; …" * (len(pairs) > NAMED)
    return f"{count(len(pairs), 'pair')} ({named})"


def refusals(
    refused: Mapping[str, Sequence[PredictedLink]], verb: str, unsaid: Collection[str] = (ABSENT, KNOWN)
) -> list[str]:
    return [
        f"{verb} {some(links)} because {reason}." for reason, links in refused.items() if links and reason not in unsaid
    ]


def reversals(merged: Merged) -> list[str]:
    return [f"Reversed your earlier decision on {some(merged.reversals)}."] if merged.reversals else []


def unapplied(build: Build, decided: list[Decision]) -> list[str]:
    """The decisions that name what the build lacks."""
    lost = [made for made in latest(build, decided).values() if made.accepted is not None and made.fault(build)]
    waiting = [made for made in lost if not made.languages <= {*build.languages}]
    gone = [made for made in lost if made.languages <= {*build.languages}]
    causes = (waiting, ABSENT), (gone, MISSING)
    return [f"Kept but did not apply the decisions on {some(pairs)}: {cause}." for pairs, cause in causes if pairs]

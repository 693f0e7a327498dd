"""Which links are in service: the one rule behind every publish, review and rebuild.

A generation keeps the links that runs have offered. For the pairs of languages that it has any of, the accepted pairs
go first, and then the predictions that nobody has decided on, as far as editors and each other allow.
"""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable
from importlib.metadata import version
from typing import NamedTuple

from msgspec.structs import replace

from xlexica.crosslinker.links import Alignment
from xlexica.crosslinker.review.consistency import ABSENT, MISSING, Joins
from xlexica.crosslinker.review.decisions import Decision, Ends, Pair, latest
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.predicted import ACCEPTED, Counterparts, PredictedLink, Published

VOUCHED = "Accepted in a decisions file."
DOUBTFUL = "wang"  # the method whose confidences assume that every article has a counterpart


class Selection(NamedTuple):
    published: Published
    counterparts: Counterparts
    refused: dict[str, list[PredictedLink]]  # by reason


def select(build: Build, offered: Published, decided: list[Decision], pairs: Iterable[Pair] = ()) -> Selection:
    """Of two offers of one link, the surer counts, or else the first. `pairs` of languages count as published too."""
    left_of: dict[frozenset[str], str] = {}
    for pair in (*((link.left_lang, link.right_lang) for link in offered.every), *pairs):
        left_of.setdefault(frozenset(pair), pair[0])

    def turned(link: PredictedLink) -> PredictedLink:
        return link.facing(left_of.get(link.languages, link.left_lang))

    def ends(link: PredictedLink) -> Ends:
        return Decision.on(link).spelt(build).ends

    verdicts, now = latest(build, [*_recorded(offered), *decided]), _stamp()
    predictions = [turned(link) for link in _predictions(offered)]
    keys = list(map(ends, predictions)) if verdicts else [frozenset()] * len(predictions)
    vouched = {ends(link): link for link in reversed(offered.every) if link.method == ACCEPTED}
    predicted = dict(zip(keys, predictions, strict=True))

    joins = Joins(build.index, (decision for decision in verdicts.values() if decision.accepted is False))
    links, reserve, rejected = published = Published([], [], [])
    refused, unpublished = defaultdict(list), False
    for key, decision in reversed(verdicts.items()):
        if decision.accepted:
            link = turned(_accepted(decision, vouched.get(key), predicted.get(key), now))
            reason = joins.add(link)
            if link.languages not in left_of:
                unpublished = True
            elif not reason:
                links.append(link)
            elif reason != MISSING or key in vouched:
                reserve.append(link)
                refused[reason].append(link)
    for key, link in zip(keys, predictions, strict=True):
        if key in verdicts and verdicts[key].accepted is not None:
            (reserve if verdicts[key].accepted else rejected).append(link)  # in case the decision is undone
        elif reason := joins.add(link):
            refused[reason].append(link)
            reserve += [link] * (reason == ABSENT)
        else:
            links.append(link)

    if unpublished:  # such accepted pairs have had their say, but must not be reached through
        joins = Joins(build.index, ())
        for link in links:
            joins.add(link)
    links.sort(key=lambda link: -link.confidence)
    return Selection(published, joins.counterparts(), dict(refused))


def replacing(
    build: Build,
    published: Published,
    kept: list[Decision],
    pair: Pair,
    new: list[PredictedLink],
    stays: Callable[[PredictedLink], bool] = lambda link: False,
) -> Published:
    """With `new` in place of the pair's links. Those that a decision covers stay, so that it can be undone."""
    verdicts = {ends for ends, decision in latest(build, kept).items() if decision.accepted is not None}

    def remains(link: PredictedLink) -> bool:
        return link.languages != {*pair} or Decision.on(link).spelt(build).ends in verdicts

    links, reserve, _ = published.where(lambda link: remains(link) or stays(link))
    return Published(links + new, reserve, published.where(remains).rejected)


def stamped(pair: Pair, found: Alignment) -> list[PredictedLink]:
    now = _stamp()
    return [
        PredictedLink(
            *(pair[0], link.left, pair[1], link.right, round(link.confidence, 4)),
            *(found.method_of(link), link.round, link.evidence, *now),
        )
        for link in found
    ]


def _recorded(offered: Published) -> list[Decision]:
    """The verdicts that the generation shows. They hold where the decisions file is silent, or was left behind."""
    accepted = [link for link in reversed(offered.every) if link.method == ACCEPTED]
    return [Decision.on(link, False) for link in offered.rejected] + [Decision.on(link, True) for link in accepted]


def _predictions(offered: Published) -> list[PredictedLink]:
    """Each once, in the order in which they may claim their articles."""
    found: dict[Ends, PredictedLink] = {}
    for link in sorted(offered.every, key=lambda link: (link.method == DOUBTFUL, -link.confidence)):
        if link.method != ACCEPTED:
            found.setdefault(Decision.on(link).ends, link)
    return list(found.values())


def _accepted(
    decision: Decision, earlier: PredictedLink | None, prediction: PredictedLink | None, now: tuple[str, str]
) -> PredictedLink:
    """It keeps the evidence that the user saw, and the time at which it first went into service."""
    link = PredictedLink(
        decision.left_lang, decision.left, decision.right_lang, decision.right, 1.0, ACCEPTED, 0, (VOUCHED,), *now
    )
    if earlier:
        link = replace(link, evidence=earlier.evidence, published=earlier.published, version=earlier.version)
    return replace(link, evidence=(VOUCHED, *prediction.evidence)) if prediction else link


def _stamp() -> tuple[str, str]:
    """When a link is published, and by which version."""
    return datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ"), version("xlexica")

"""/links: the published predictions of language links, for review."""

from typing import Annotated

import msgspec
from flask import Blueprint, Response
from msgspec import Meta

from xlexica.endpoint.openapi import JSON, described
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import generation
from xlexica.lexica_store.index.predicted import ACCEPTED, PredictedLink

blueprint = Blueprint("links", __name__)

Ends = Annotated[list[str], Meta(description="The left language and title, then the right ones.")]


class Selection(msgspec.Struct):
    left: Annotated[str | None, Meta(description="The language on the left. Default: any.")] = None
    right: Annotated[str | None, Meta(description="The language on the right. Default: any.")] = None
    min_confidence: Annotated[float, Meta(ge=0, le=1)] = 0.0
    offset: Annotated[int, Meta(ge=0)] = 0
    limit: Annotated[int, Meta(ge=0, le=1000)] = 100


class Pair(msgspec.Struct):
    left: str
    right: str
    count: int


class ShownLink(msgspec.Struct):
    left_lang: str
    left: str
    left_iri: str
    left_url: str
    left_abstract: str
    right_lang: str
    right: str
    right_iri: str
    right_url: str
    right_abstract: str
    confidence: float
    method: str
    round: int
    evidence: tuple[str, ...]


class ReviewQueue(msgspec.Struct):
    pairs: list[Pair]
    total: Annotated[int, Meta(description="How many links are selected, before `offset` and `limit`.")]
    links: list[ShownLink]


class Verdicts(msgspec.Struct):
    accept: list[Ends]
    reject: list[Ends]
    undecided: list[Ends]


@blueprint.get("/links")
@described({JSON: ReviewQueue}, Selection)
def links() -> Response:
    """Predicted language links with their evidence, surest first."""
    asked, predicted = exchange.read(Selection), generation().index.predicted
    left, right = (exchange.loaded(lang) if lang else None for lang in (asked.left, asked.right))
    selected = [
        link.facing(left or (min(link.languages - {right}) if right else link.left_lang))
        for link in predicted.links
        if link.confidence >= asked.min_confidence
        and {left, right} <= {None, *link.languages}
        and not (left and left == right)
    ]
    shown = [shown_link(link) for link in selected[asked.offset :][: asked.limit]]
    return exchange.conditional(exchange.json_reply(ReviewQueue(pairs(), len(selected), shown)))


@blueprint.get("/links/verdicts")
@described({JSON: Verdicts})
def verdicts() -> Response:
    """Every link that was published for review, by the verdict that the build has applied to it."""
    predicted, found = generation().index.predicted, Verdicts([], [], [])
    for link in predicted.links:
        (found.accept if link.method == ACCEPTED else found.undecided).append(ends(link))
    found.reject += map(ends, predicted.rejected)
    return exchange.conditional(exchange.json_reply(found))


def ends(link: PredictedLink) -> Ends:
    return [link.left_lang, link.left, link.right_lang, link.right]


def pairs() -> list[Pair]:
    return [Pair(*languages, count) for languages, count in generation().index.predicted.pairs().items()]


def shown_link(link: PredictedLink) -> ShownLink:
    sides = *side(link.left_lang, link.left), *side(link.right_lang, link.right)
    return ShownLink(*sides, link.confidence, link.method, link.round, link.evidence)


def side(lang: str, title: str) -> tuple[str, str, str, str, str]:
    index = generation().index
    article = index[lang].article(title)
    abstract = "" if article is None else index[lang].articles.abstract[article]
    return lang, title, index.article_iri(lang, title), index.article_iri(lang, title, "wikipedia"), abstract

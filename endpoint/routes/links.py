"""/links: the published predictions of language links, for review."""

from typing import Annotated

import msgspec
from flask import Blueprint, Response
from msgspec import Meta

from xlexica.endpoint.openapi import JSON, described
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import generation
from xlexica.lexica_store.index.predicted import PredictedLink

blueprint = Blueprint("links", __name__)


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


@blueprint.get("/links")
@described({JSON: ReviewQueue}, Selection)
def links() -> Response:
    """Predicted language links with their evidence, surest first."""
    asked, predicted = exchange.read(Selection), generation().index.predicted
    left, right = (lang and exchange.loaded(lang) for lang in (asked.left, asked.right))
    selected = [
        link
        for link in (predicted.between(left, right) if left and right else predicted.links)
        if link.confidence >= asked.min_confidence and {left, right} <= {link.left_lang, link.right_lang, None}
    ]
    shown = [shown_link(link) for link in selected[asked.offset :][: asked.limit]]
    return exchange.conditional(exchange.json_reply(ReviewQueue(pairs(), len(selected), shown)))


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

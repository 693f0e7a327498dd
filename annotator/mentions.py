"""What linking returns, whichever the method. An answer is the number of an entity, whichever wiki has its article."""

from collections.abc import Sequence

import msgspec

Spans = Sequence[Sequence[int]]


class ScoredArticle(msgspec.Struct, gc=False):
    """An article that a mention may refer to, with its share of the mention's score and that score's parts."""

    article: int
    score: float
    parts: dict[str, float]


class Mention(msgspec.Struct, gc=False):
    """A span in code points. Only a name, or a span that the caller gave, can be without an entity."""

    start: int
    end: int
    article: int | None
    confidence: float
    candidates: Sequence[ScoredArticle] = ()
    salience: float = 0.0
    type: int = 0  # the tagger's guess, for a name whose entity is unknown or has no page: a place in COARSE plus 1


class RelatedPair(msgspec.Struct, frozen=True, gc=False):
    """Two candidates of which one links to the other, with their relatedness (X-LiSA eq. 10)."""

    left: int
    right: int
    relatedness: float


class Linking(msgspec.Struct):
    """Mentions in order. Candidates (best first) and the disambiguation graph's edges come only with `explain`."""

    mentions: list[Mention]
    edges: Sequence[RelatedPair] = ()


def select(mentions: list[Mention], spans: Spans, min_confidence: float) -> list[Mention]:
    """A mention for each given span. One that is not sure enough stays in its place, without an article."""
    for mention in mentions:
        if mention.confidence < min_confidence:
            mention.article, mention.confidence, mention.salience = None, 0.0, 0.0
    linked = {(mention.start, mention.end): mention for mention in mentions}
    return [linked.get((start, end)) or Mention(start, end, None, 0.0) for start, end in spans]

"""Keeps punctuation out of mentions. An editor's slip such as [[Prague|Prague.]] makes "Prague." a surface form."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from annotator.mentions import Mention

if TYPE_CHECKING:
    from annotator.xlisa import Lookup

MARKS = " .,;:!?\"'()[]“”„‘’«»。，、；：！？（）《》「」『』"


def trim(lookup: "Lookup", text: str, mentions: list[Mention], entity: Callable[[int], int] = int) -> None:
    """Drop the marks at a mention's ends if editors link its entity more often without them. "U.S." keeps its stop."""
    marked = [mention for mention in mentions if text[mention.start] in MARKS or text[mention.end - 1] in MARKS]
    spans = []
    for mention in marked:
        phrase = text[mention.start : mention.end]
        start = mention.end - len(phrase.lstrip(MARKS) or phrase)
        spans += [(mention.start, mention.end), (start, start + len(phrase.strip(MARKS) or phrase))]
    spots = lookup.spots(text, spans) if spans else []
    for mention, whole, bare in zip(marked, spots[::2], spots[1::2], strict=True):
        sense = entity(mention.article or 0)
        if dict(bare.senses).get(sense, 0) > dict(whole.senses).get(sense, 0):
            mention.start, mention.end = bare.start, bare.end

"""Keeps punctuation out of mentions. An editor's slip such as [[Prague|Prague.]] makes "Prague." a surface form."""

import numpy as np

from xlexica.annotator.mentions import Mention
from xlexica.annotator.xlisa.source import WikiSource
from xlexica.lexica_store.text.punctuation import MARKS
from xlexica.runtime.arrays import expand


def trim(source: WikiSource, text: str, mentions: list[Mention]) -> None:
    """Drop the marks at a mention's ends if editors link its entity more often without them. "U.S." keeps its stop."""
    marked = [mention for mention in mentions if text[mention.start] in MARKS or text[mention.end - 1] in MARKS]
    if not marked:
        return
    spans = []
    for mention in marked:
        phrase = text[mention.start : mention.end]
        start = mention.end - len(phrase.lstrip(MARKS) or phrase)
        spans += [(mention.start, mention.end), (start, start + len(phrase.strip(MARKS) or phrase))]
    _, _, rows, forms = source.spots(text, spans)
    owners, senses = expand(forms.offsets, rows)
    wanted = np.repeat([mention.article or 0 for mention in marked], 2)
    links = np.bincount(owners, forms.links[senses] * (forms.articles[senses] == wanted[owners]), len(spans))
    for number in np.flatnonzero(links[1::2] > links[::2]).tolist():
        marked[number].start, marked[number].end = spans[2 * number + 1]

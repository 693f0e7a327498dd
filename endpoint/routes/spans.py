"""Linking the spans of a gold standard, which may repeat and overlap, as the annotator's may not."""

from collections.abc import Iterable

import msgspec

from xlexica.annotator.request import Reply, Request
from xlexica.endpoint.routes.exchange import generation
from xlexica.runtime.errors import TooLarge

DEEPEST = 8


def link_spans(asked: Request, spans: Iterable[tuple[int, int]]) -> Reply:
    """Sort the spans into layers without overlaps, and link each layer by itself."""
    layers: list[list[tuple[int, int]]] = [[]]
    for start, end in sorted(set(spans)):
        layer = next((layer for layer in layers if not layer or layer[-1][1] <= start), None)
        if layer is None:
            layers.append(layer := [])
        if len(layers) > DEEPEST:
            raise TooLarge(f"more than {DEEPEST} mentions overlap at offset {start}")
        layer.append((start, end))
    replies = [generation().annotator.annotate(msgspec.structs.replace(asked, spans=layer)) for layer in layers]
    annotations = sorted((each for reply in replies for each in reply.annotations), key=lambda each: each.start)
    return msgspec.structs.replace(replies[0], annotations=annotations)

"""A text as it is read, beside the text as it was sent, whose offsets every reply must count."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from xlexica.annotator.mentions import Linking, Spans


class Edit(NamedTuple):
    start: int
    end: int
    text: str


Editor = Callable[[str], Iterable[Edit]]  # its edits are in order and do not overlap


def link_edited(
    editors: Sequence[Editor], link: Callable[[str, Spans | None], Linking], text: str, spans: Spans | None
) -> Linking:
    """Link the text as the editors leave it, one after another."""
    if not editors:
        return link(text, spans)
    edits = list(editors[0](text))
    if spans and edits:
        edits = _sparing(edits, spans)
    if not edits:
        return link_edited(editors[1:], link, text, spans)
    pieces, undoing, done, size = [], [], 0, 0
    for start, end, new in edits:
        pieces += [text[done:start], new]
        size, done = size + start - done + len(new), end
        undoing.append(Edit(size - len(new), size, text[start:end]))
    forth, back = _Moves(edits, undoing), _Moves(undoing, edits)
    linking = link_edited(
        editors[1:], link, "".join((*pieces, text[done:])), spans and [forth(*span) for span in spans]
    )
    for number, mention in enumerate(linking.mentions):
        mention.start, mention.end = spans[number] if spans else back(mention.start, mention.end)
    if not spans:  # two mentions may lie in what was one character
        reached, found, linking.mentions = 0, linking.mentions, []
        for mention in found:
            if reached <= mention.start < mention.end:
                linking.mentions.append(mention)
                reached = mention.end
    return linking


def _sparing(edits: list[Edit], spans: Spans) -> list[Edit]:
    """Without the edits that reach across the edge of a span, or that could leave nothing of one."""
    edges, starts = list(chain.from_iterable(spans)), {span[0] for span in spans}
    return [
        edit
        for edit in edits
        if bisect_right(edges, edit.start) >= bisect_left(edges, edit.end) and (edit.text or edit.start not in starts)
    ]


class _Moves:
    """Where a span goes. It takes in what replaces a part of it, but not what is put in or left out at its edges."""

    def __init__(self, before: list[Edit], after: list[Edit]) -> None:
        self.starts, self.ends, self.after = [edit.start for edit in before], [edit.end for edit in before], after

    def __call__(self, start: int, end: int) -> tuple[int, int]:
        first, last = bisect_right(self.starts, start) - 1, bisect_left(self.starts, end) - 1
        if first >= 0:
            is_within = start < self.ends[first]
            start = self.after[first].start if is_within else self.after[first].end + start - self.ends[first]
        return start, self.after[last].end + max(end - self.ends[last], 0) if last >= 0 else end

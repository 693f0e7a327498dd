"""Scores the finding of names, and their types."""

from bisect import bisect_right
from collections import Counter

import numpy as np

from xlexica.annotator.evaluation.heldout import LabelledText
from xlexica.annotator.linker import Linker
from xlexica.annotator.mentions import Mention
from xlexica.annotator.model import EVENT, NO_TYPE, PERSON, Held

Span = tuple[int, int]


def count_names(linker: Linker, lang: str, document: LabelledText, method: str) -> Counter[str]:
    """A user's gold marks every name. A wiki's links do not, so there a name counts only where it touches a link."""
    is_wiki, (names, others) = document.held.article >= 0, _gold(linker, lang, document)
    found = _find(linker, lang, document.text, method, document.held)
    judged, ends = [], sorted(end for _, end in (*names, *others))
    starts = sorted(start for start, _ in (*names, *others))
    for start, end in found:
        place = bisect_right(ends, start)
        if not is_wiki or (place < len(starts) and starts[place] < end):
            judged.append((start, end))
    counts = Counter({"gold": len(names), "found": len(judged), "right": len(names.keys() & found)})
    if is_wiki:
        # A linked name just repeats its entity's type, so the tagger is asked as if the wiki had none of the entities.
        found = _find(linker, lang, document.text, method, document.held._replace(hidden=document.held.targets))
    typed = {span: kind for span, kind in names.items() if kind != NO_TYPE}
    return counts + Counter({"typed": len(typed), "typed right": len(typed.items() & found.items())})


def _gold(linker: Linker, lang: str, document: LabelledText) -> tuple[dict[Span, int], list[Span]]:
    """The names with their types, and the mentions that are surely no names."""
    index, names, others = linker.build.index, {}, []
    kinds = document.types
    if document.held.article >= 0:
        linked = np.array(document.linked, np.int64)
        kinds = (index.types.coarse[index[lang].articles.entity[linked]] * (linked >= 0)).tolist()
    for (start, end), kind in zip(document.spans, kinds, strict=True):
        is_lower = document.text[start].islower()
        if document.held.article < 0 and (PERSON <= kind <= EVENT or (kind == NO_TYPE and not is_lower)):
            names[start, end] = kind
        elif is_lower or kind > EVENT:
            others.append((start, end))
        elif kind != NO_TYPE and "," not in document.text[start:end]:  # "Paris, Texas" is one link, but two names
            names[start, end] = kind
    return names, others


def _find(linker: Linker, lang: str, text: str, method: str, held: Held) -> dict[Span, int]:
    def kind(mention: Mention) -> int:
        return (mention.article is not None and linker.build.index.types.coarse.item(mention.article)) or mention.type

    found = {(m.start, m.end): kind(m) for m in linker.link(text, lang, method, held=held, mentions="names").mentions}
    return {span: kind for span, kind in found.items() if method == "learned" or PERSON <= kind <= EVENT}

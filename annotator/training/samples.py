"""The passages that the models are trained on, cut from its own articles and made to look like users' texts."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from xlexica.annotator.evaluation.heldout import LabelledText
from xlexica.annotator.learned.analysis import WikiTables
from xlexica.annotator.learned.passage import passages
from xlexica.annotator.model import PERSON, Held
from xlexica.annotator.training.namesakes import Namesakes
from xlexica.annotator.training.referents import Referents
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.runtime.arrays import Array

# One document in so many is recased in each of these ways, one is put on a single line, and one also gives snippets.
RECASINGS = ((12, str.lower), (25, str.title), (49, str.upper))
ONE_LINE_EVERY, SNIPPETS_EVERY = 7, 2
SNIPPETS, SURNAME_REACH = (30, 80, 80), 3000  # code points: on each side of a mention, and after a full name
# In news, about this share of the names has no article. Where a wiki has more of them, its rarest are hidden.
UNKNOWN_SHARE = 0.2
# A sample is read by the tagger that was trained on the other folds.
FOLDS = 2


class Sample(NamedTuple):
    """A passage of a document, with the document's links that lie in it."""

    document: LabelledText
    referents: Referents
    held: Held  # the document's, with some articles hidden
    written: str
    text: str  # the same, maybe in other letter case
    spans: list[tuple[int, int]]
    links: list[int]  # their numbers in the document
    is_snippet: bool

    @property
    def fold(self) -> int:
        return self.held.article % FOLDS


def samples(lexicon: Lexicon, wiki: WikiTables, documents: Iterable[LabelledText]) -> Iterator[Sample]:
    namesakes = Namesakes(lexicon, wiki)
    for number, original in enumerate(documents, start=1):
        document = namesakes.put_into(original, random := Random(number))
        referents = Referents(document, lexicon.articles.title[document.held.article], wiki.facts.types)
        held = document.held._replace(hidden=_rarest(lexicon, document))
        cuts = [random.choice([(start, end) for start, end, _ in passages(document.text, document.spans)])]
        if number % SNIPPETS_EVERY == 0 and document.spans:
            cuts.append(_snippet(document.text, random.choice(document.spans), random))
        if surnames := _surnames(document, wiki.facts.types):
            cuts.append(_snippet(document.text, random.choice(surnames), random))
        for start, end in cuts:
            written = document.text[start:end]
            text = next((recase(written) for every, recase in RECASINGS if number % every == 0), written)
            text = text if len(text) == len(written) else written
            text = text.replace("\n", " ") if number % ONE_LINE_EVERY == 0 else text
            links = [link for link, span in enumerate(document.spans) if start <= span[0] and span[1] <= end]
            spans = [(document.spans[link][0] - start, document.spans[link][1] - start) for link in links]
            yield Sample(document, referents, held, written, text, spans, links, (start, end) != cuts[0])


def _rarest(lexicon: Lexicon, document: LabelledText) -> Array:
    targets = np.array(document.targets, np.int32)
    known = targets[targets >= 0]
    wanted = int(UNKNOWN_SHARE * len(targets)) - (len(targets) - len(known))
    return np.unique(known[np.argsort(lexicon.articles.inlink_count[known], kind="stable")[: max(wanted, 0)]])


def _surnames(document: LabelledText, types: Array) -> list[tuple[int, int]]:
    """Where the text next has the last word of each linked person."""
    text, found = document.text, []
    for (start, end), article in zip(document.spans, document.linked, strict=True):
        if article >= 0 and types[article] == PERSON and " " in text[start:end]:
            surname = text[text.rindex(" ", start, end) : end]
            if (place := text.find(surname, end, end + SURNAME_REACH)) >= 0:
                found.append((place + 1, place + len(surname)))
    return found


def _snippet(text: str, mention: tuple[int, int], random: Random) -> tuple[int, int]:
    """A few words around a mention, like a headline or a query. Many open with it."""
    (start, end), reach = mention, random.choice(SNIPPETS)
    before, after = max(random.randrange(-reach // 2, reach), 0), random.randrange(reach)
    return text.find(" ", max(start - before, 0), start) + 1 or start, max(text.rfind(" ", end, end + after), end)

"""A wiki's own articles as labelled documents, each with what it takes to leave it out of the counts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from xlexica.annotator.model import NOTHING_HELD, Held
from xlexica.lexica_store.build.corpus import Links
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.runtime.arrays import Array, owners_of

# One article in so many is kept from training and tuning, for evaluation.
RESERVED = 5
# A dump is in order of age, so articles come from at least so many places in it.
FEWEST_CHUNKS = 12
FEWEST_CHARACTERS = 300


class LabelledText(NamedTuple):
    """Spans are in order and do not overlap. A span whose article the wiki does not know has target -1."""

    text: str
    spans: list[tuple[int, int]]
    targets: list[int]
    held: Held = NOTHING_HELD
    linked: Sequence[int] = ()  # the targets, with those too that only this article's links make known
    types: Sequence[int] = ()  # as a user's gold gives them


def _shuffled(articles: Array) -> Array:
    """A fixed pseudo-random number for each article."""
    mixed = (articles.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    return ((mixed ^ mixed >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9) >> np.uint64(33)).astype(np.int64)


def documents(build: Build, lang: str, count: int, reserved: bool) -> Iterator[LabelledText]:
    """Up to `count` articles with links in their prose, from chunks spread over the wiki; always the same ones."""
    corpus, lexicon = build.corpus(lang), build.index[lang]
    chunks: dict[int, tuple[Array, Links, Array]] = {}
    listed: list[tuple[int, int, int]] = []
    for number in np.argsort(_shuffled(np.arange(len(corpus)))).tolist():
        if len(chunks) >= FEWEST_CHUNKS and len(listed) >= count:
            break
        articles, links = corpus.articles(number), corpus.links(number)
        prose = corpus.read("text", number, ["prose"])["prose"].to_numpy()
        owners = owners_of(links.offsets)
        linked = np.bincount(owners[(links.end <= prose[owners]) & (links.target >= 0)], minlength=len(articles)) > 0
        draws = _shuffled(articles)
        rows = np.flatnonzero(
            (articles >= 0) & linked & (prose >= FEWEST_CHARACTERS) & ((draws % RESERVED == 0) == reserved)
        )
        listed += zip(draws[rows].tolist(), [number] * len(rows), rows.tolist(), strict=True)
        if len(rows):
            chunks[number] = articles, links, prose
    chosen, texts = sorted(listed)[:count], dict[tuple[int, int], str]()
    for number in sorted({number for _, number, _ in chosen}):
        column = corpus.read("text", number, ["text"])["text"]
        texts |= {(number, row): column[row].as_py() for _, chunk, row in chosen if chunk == number}
    for _, number, row in chosen:
        articles, links, prose = chunks[number]
        yield _document(lexicon, int(articles[row]), texts.pop((number, row))[: prose[row]], links, row)


def _document(lexicon: Lexicon, article: int, text: str, links: Links, row: int) -> LabelledText:
    own = slice(*links.offsets[row : row + 2])
    senses, targets = links.sense[own], links.target[own]
    held = Held(
        article,
        lexicon.articles.entity.item(article),
        np.sort(senses[senses >= 0]).astype(np.int32, copy=False),
        np.array(sorted(set(targets.tolist()) - {-1, article}), np.int32),
    )
    spans, kept, reached = [], [], 0
    for link, (start, end) in enumerate(zip(links.start[own].tolist(), links.end[own].tolist(), strict=True)):
        if reached <= start < end <= len(text):
            spans.append((start, reached := end))
            kept.append(link)
    known = np.where(held.leaves(lexicon, targets), targets, -1)
    return LabelledText(text, spans, known[kept].tolist(), held, targets[kept].tolist())

"""One pass over a wiki's prose: word counts, each article's telling terms, and the terms around its links."""

import unicodedata
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix

from xlexica.annotator.model import AROUND, TERMS, column, record
from xlexica.annotator.text.words import (
    ACCENTS,
    CAPITAL,
    LONGEST_ENDING,
    NUMBER,
    SHORTEST_STEM,
    UPPER,
    Reader,
    Words,
    terms_around,
)
from xlexica.annotator.training.scattering import scattered
from xlexica.annotator.xlisa.esa import idf
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.text.tokens import CHARACTERS, code_points, keys, tokenize
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, HashTable, load_columns, owners_of, save
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.pool import Pool
from xlexica.runtime.topk import best

SAMPLED_SENSES = 15_000
ENDING_SHARE = 0.003  # of all endings seen; rarer ones are accidents
LINKS_PER_ARTICLE = 16
BATCH_CHARACTERS = 250_000  # their tokens stay in the processor's cache
REMEMBERED_STEMS = 1 << 16
# A vocabulary grows about as the root of the text's length.
BUCKETS_PER_ROOT, FEWEST_BUCKETS, MOST_BUCKETS = 500, 1 << 16, 1 << 22
LEAST_IDF = np.float32(0.1)  # so that an article has terms even where all articles share them
MOST_FREQUENT = np.iinfo(np.uint8).max
AS_TERM = 0  # the first of a bucket's counts in `WordCounts`; the others go by the word's shape
WITHOUT_ACCENTS = dict.fromkeys(range(ACCENTS[0], ACCENTS[1] + 1))


class ChunkWords(NamedTuple):
    """What one chunk adds."""

    buckets: Array
    counts: Array
    articles: Array
    lengths: Array
    terms: Array
    frequencies: Array
    sources: Array
    targets: Array
    capitalised: Array
    around: Array


# A bucket's counts, the last text that held it as a term and where that was listed, and the last text that held it as a
# word and in which shapes, a bit for each.
TALLIED = record(docs="4i4", term_text="i4", listed="i4", word_text="i4", shapes="i4")


class Tally(NamedTuple):
    """A chunk meets few of the buckets. They get rows in the order met, so that the usual ones share the cache."""

    row: Array  # by bucket, from 1; its first number is the last row given out
    bucket: Array  # by row
    seen: Array  # by row, TALLIED

    @classmethod
    def of(cls, buckets: int, characters: int) -> "Tally":
        room = min(buckets, 2 * characters + 1)
        return cls(np.zeros(buckets, np.int32), np.zeros(room, np.int32), np.zeros(room, TALLIED))


def learn_endings(lexicon: Lexicon) -> list[str]:
    """The endings by which the words of anchors often differ from those of the titles they lead to."""
    senses = lexicon.senses
    sample = np.arange(0, len(senses.form), max(1, len(senses.form) // (4 * SAMPLED_SENSES)))
    sample = sample[senses.links[sample] > 0]
    sample = sample[:: max(1, len(sample) // SAMPLED_SENSES)]
    anchors = [lexicon.keys.text[key] for key in lexicon.forms.key[senses.form[sample]].tolist()]
    titles = keys([lexicon.articles.title[article] for article in senses.article[sample].tolist()])
    stems: set[tuple[str, str]] = set()
    for anchor, title in zip(anchors, titles, strict=True):
        if anchor != title:
            by_start = {word[:SHORTEST_STEM]: word for word in _plain(title).split()}
            for word in _plain(anchor).split():
                if (other := by_start.get(word[:SHORTEST_STEM], word)) != word and (word + other).isalpha():
                    stem = word[: Prefix.similarity(word, other)]
                    stems.update((stem, form[len(stem) :]) for form in (word, other))
    counts = Counter(ending for _, ending in stems if 0 < len(ending) <= LONGEST_ENDING)
    return sorted(ending for ending, count in counts.items() if count >= max(2, ENDING_SHARE * counts.total()))


def _plain(key: str) -> str:
    return key if key.isascii() else unicodedata.normalize("NFD", key).translate(WITHOUT_ACCENTS)


def endings_table(endings: list[str]) -> HashTable:
    size = 8 * hashing.capacity(len(endings))  # nearly every probe misses, and should do so at once
    table = HashTable(np.zeros(size, np.uint64), np.zeros(size, np.int32))
    hashes = tokenize(CHARACTERS, code_points(" ".join(endings))).hash
    hashing.insert(table, hashes, np.zeros(len(hashes), np.int32))
    return table


def build_endings(build: Build, lang: str) -> int:
    """Write the endings, and return the number of buckets that the vocabulary needs."""
    lexicon, stem = build.index[lang], build.models / lang / "tables.vocabulary.endings"
    save(stem, endings_table(learn_endings(lexicon)))
    tokens = lexicon.keys.occurrences.sum(dtype=np.int64)
    return int(np.clip(BUCKETS_PER_ROOT * np.sqrt(tokens), FEWEST_BUCKETS, MOST_BUCKETS))


def build_vocabulary(build: Build, lang: str, buckets: int, pool: Pool) -> None:
    """Write `WordCounts` and `Usage`. Chunks are merged in order, so the number of workers changes nothing."""
    articles, folder = build.index[lang].articles, build.models / lang
    stem, pages = folder / "tables.vocabulary", int(np.count_nonzero(articles.has_page))
    page = np.where(articles.has_page, np.cumsum(articles.has_page, dtype=np.int32) - 1, -1)
    save(folder / "tables.vocabulary.page", page)
    counts, lengths = np.zeros((buckets, 4), np.int32), column(stem, "lengths", pages, np.int32)
    terms, frequencies = (
        column(stem, "terms", pages, np.int32, TERMS),
        column(stem, "frequencies", pages, np.uint8, TERMS),
    )
    # `Usage` has the first links to each article, as many as it has room for.
    usage = folder / "tables.usage"
    offsets = np.append(0, np.cumsum(np.minimum(articles.inlink_count, LINKS_PER_ARTICLE), dtype=np.int64))
    save(Path(f"{usage}.offsets"), offsets)
    free, size = offsets[:-1].copy(), offsets[-1]
    sources, capitalised = column(usage, "source", size, np.int32), column(usage, "capitalised", size, np.bool_)

    work = partial(_read_chunk, build, lang, buckets)
    with (
        scattered(folder, lengths, terms, frequencies) as put_pages,
        scattered(folder, sources, capitalised, column(usage, "terms", size, np.uint16, 2 * AROUND)) as put_uses,
    ):
        for words in pool.map(work, range(len(build.corpus(lang))), f"{lang}: words", threads=True):
            counts[words.buckets] += words.counts
            put_pages(page[words.articles], words.lengths, words.terms, words.frequencies)
            rows = _allot(words.targets, free, offsets)
            kept = np.flatnonzero(rows >= 0)
            put_uses(rows[kept], words.sources[kept] + 1, words.capitalised[kept], words.around[kept])
    save(folder / "tables.vocabulary.counts", counts)


def open_reader(build: Build, lang: str, buckets: int) -> Reader:
    endings = load_columns(HashTable, build.models / lang / "tables.vocabulary.endings")
    return Reader.of(endings, buckets, REMEMBERED_STEMS)


def _read_chunk(build: Build, lang: str, buckets: int, number: int) -> ChunkWords:
    chunk, reader = build.corpus(lang).chunk(number), open_reader(build, lang, buckets)
    rows, links = np.flatnonzero(chunk.articles >= 0), chunk.links
    owners = owners_of(links.offsets)
    in_prose = np.flatnonzero((links.target >= 0) & (links.end <= chunk.prose[owners]) & (chunk.articles[owners] >= 0))
    _, firsts = np.unique(owners[in_prose] << 32 | links.target[in_prose], return_index=True)
    used = in_prose[np.sort(firsts)]

    tally, parts = Tally.of(buckets, int(chunk.prose.sum())), []
    batches = np.cumsum(chunk.prose[rows], dtype=np.int64) // BATCH_CHARACTERS
    for batch in np.split(rows, np.flatnonzero(np.diff(batches)) + 1):
        reading, bounds, starts = reader.read_all([chunk.texts[row][: chunk.prose[row]] for row in batch.tolist()])
        own = used[np.isin(owners[used], batch, kind="table")]
        texts = np.searchsorted(batch, owners[own])
        edges = starts[texts] + np.stack((links.start[own], links.end[own]))
        first, after = np.searchsorted(reading.tokens.start, edges.astype(np.int32))
        shapes = np.append(reading.words.shape, 0)[first]
        around = terms_around(reading.words.term, first, after, bounds)
        parts.append((*_count(reading.words, bounds, batch + 1, tally), np.diff(bounds), shapes, around))
    sizes, terms, frequencies, lengths, shapes, around = map(np.concatenate, zip(*parts, strict=True))

    # The chunk's own counts are good enough to choose terms by; their weights come from the whole wiki's.
    docs = tally.seen["docs"]
    weights = np.log1p(frequencies, dtype=np.float32) * (idf(docs[terms, AS_TERM], len(rows)) + LEAST_IDF)
    kept, offsets = best(np.append(0, np.cumsum(sizes)), weights, TERMS)
    filled = np.arange(TERMS) < np.diff(offsets)[:, None]
    top_terms, top_frequencies = np.zeros(filled.shape, np.int32), np.zeros(filled.shape, np.uint8)
    top_terms[filled] = tally.bucket[terms[kept]]
    top_frequencies[filled] = np.minimum(frequencies[kept], MOST_FREQUENT)
    seen = slice(1, tally.row[0] + 1)
    return ChunkWords(
        tally.bucket[seen].copy(),
        docs[seen].copy(),
        chunk.articles[rows],
        lengths,
        top_terms,
        top_frequencies,
        chunk.articles[owners[used]],
        links.target[used].astype(np.int32),
        (shapes == CAPITAL) | (shapes == UPPER),
        around,
    )


@inlined
def _row(tally: Tally, bucket: int) -> int:
    if not tally.row[bucket]:
        tally.row[0] += 1
        tally.row[bucket], tally.bucket[tally.row[0]] = tally.row[0], bucket
    return tally.row[bucket]


@kernel
def _count(words: Words, bounds: Array, stamps: Array, tally: Tally) -> tuple[Array, Array, Array]:
    """Add texts to the tally; return how many distinct terms each has, the rows of those, and their frequencies."""
    sizes, size = np.zeros(len(stamps), np.int64), 0
    terms, frequencies = np.empty(len(words.term), np.int32), np.zeros(len(words.term), np.int32)
    for text in range(len(stamps)):
        for token in range(bounds[text], bounds[text + 1]):
            if not words.term[token]:
                continue
            row, shape = _row(tally, words.term[token]), words.shape[token]
            term = tally.seen[row]
            if term.term_text != stamps[text]:
                term.docs[AS_TERM] += 1
                term.term_text, term.listed, terms[size] = stamps[text], size, row
                sizes[text] += 1
                size += 1
            frequencies[term.listed] += 1
            if shape != NUMBER and not (shape == CAPITAL and words.opening[token]):
                word = tally.seen[_row(tally, words.word[token])]
                shapes = word.shapes * (word.word_text == stamps[text])
                word.docs[shape] += not shapes >> shape & 1
                word.word_text, word.shapes = stamps[text], shapes | 1 << shape
    return sizes, terms[:size].copy(), frequencies[:size].copy()


@kernel
def _allot(targets: Array, free: Array, offsets: Array) -> Array:
    """The next free row of each target, or -1 once its rows are used up."""
    rows = np.full(len(targets), -1, np.int64)
    for link in range(len(targets)):
        if free[targets[link]] < offsets[targets[link] + 1]:
            rows[link] = free[targets[link]]
            free[targets[link]] += 1
    return rows

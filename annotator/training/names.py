"""Tables that find an article by other spellings than its surface forms: inflected, partial or slightly different."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from xlexica.annotator.model import SHORT, TITLE_TERMS, TitleFacts, column, record
from xlexica.annotator.text.grams import grams
from xlexica.annotator.text.words import CAPITAL, UPPER, Reading, stemmed
from xlexica.annotator.training.word_counts import open_reader
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text import spotting
from xlexica.lexica_store.text.tokens import CHARACTERS, PARAGRAPH, Tokens, extend, joined, spellings
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, Ragged, save
from xlexica.runtime.jit import kernel
from xlexica.runtime.pool import Pool

# Only the most linked of a large wiki are found by other spellings, which bounds memory.
MOST_VARIANTS = 3_000_000
MOST_NEAR_TITLES = 1_000_000
LONGEST_VARIANT = 4
# Some wikis title people "Surname, First Middle", which no text writes.
INVERTED = re.compile(r"([^\s,]+), ([^\s,]+)( [^\s,(]+)?")
BLOCK = 30_000
SPARE_GRAM_BUCKETS = 4096  # so that the grams of a tiny wiki do not collide
LONGEST_HEAD = 9  # words: the first, and one for each bit of `capitals`
HEAD = record(after="i8", length="u1", capitals="u1", qualifier="u1")  # the token after it, and as in `TitleFacts`


class ReadTitles(NamedTuple):
    facts: TitleFacts
    grams: Ragged


def most_linked(counts: Array, keep: int) -> Array:
    """The rows of the `keep` highest counts, highest first. Sorting all keys of a large wiki would take gigabytes."""
    best = np.empty(0, np.int32)
    for start in range(0, len(counts), MOST_VARIANTS):
        rows = np.append(best, np.arange(start, min(start + MOST_VARIANTS, len(counts)), dtype=np.int32))
        best = rows[np.argsort(~np.minimum(counts[rows], 0xFFFF).astype(np.uint16), kind="stable")[:keep]]
    return best


def _blocks(rows: Array) -> list[Array]:
    return [rows[start : start + BLOCK] for start in range(0, max(len(rows), 1), BLOCK)]


def build_variants(build: Build, lang: str, buckets: int, pool: Pool) -> None:
    """Group the keys that have the same stems, and mark the user's aliases."""
    lexicon, stem = build.index[lang], build.models / lang / "tables.names"
    aliased = np.zeros(len(lexicon.keys.text), np.bool_)
    aliased[lexicon.forms.key[lexicon.senses.form[lexicon.senses.source & Source.Alias.value > 0]]] = True
    save(Path(f"{stem}.aliased"), aliased)
    blocks = _blocks(most_linked(lexicon.keys.link_docs, MOST_VARIANTS))
    parts = pool.map(partial(_stem_keys, build, lang, buckets), blocks, f"{lang}: variants", threads=True)
    keys, hashes, prefixes = map(np.concatenate, zip(*parts, strict=True))
    distinct, groups = np.unique(hashes, return_inverse=True)
    prefixes = np.unique(prefixes, sorted=True)
    table = hashing.empty_table(len(distinct) + len(prefixes))
    spotting.add_entries(table, distinct, np.arange(1, len(distinct) + 1, dtype=np.int32) * 2)
    spotting.add_entries(table, prefixes, np.ones(len(prefixes), np.int32))
    save(Path(f"{stem}.variants"), table)
    save(Path(f"{stem}.variant_keys"), _inverted(Ragged(np.arange(len(keys) + 1), groups), keys, len(distinct)))


def _stem_keys(build: Build, lang: str, buckets: int, block: Array) -> tuple[Array, Array, Array]:
    """Keys, the hash of the stems of each, and the hashes of all their beginnings."""
    texts = build.index[lang].keys.text.arrow.take(block).to_pylist()
    turned = [
        (key, name)
        for key, text in zip(block.tolist(), texts, strict=True)
        if ", " in text and (match := INVERTED.fullmatch(text))
        for name in dict.fromkeys((f"{match[2]} {match[1]}", f"{match[2]}{match[3] or ''} {match[1]}"))
    ]
    keys = np.append(block, np.array([key for key, _ in turned], np.int32))
    reading, bounds, _ = open_reader(build, lang, buckets).read_all(texts + [name for _, name in turned])
    lengths, hashes = np.diff(bounds), _running_hashes(stemmed(reading))
    usable = (lengths > 0) & (lengths <= LONGEST_VARIANT)
    ends, inner = bounds[1:][usable] - 1, np.repeat(usable, lengths)
    inner[ends] = False
    return keys[usable], hashes[ends], hashes[inner]


@kernel
def _running_hashes(tokens: Tokens) -> Array:
    """For each token, the hash of its paragraph up to there."""
    hashes = tokens.hash.copy()
    for token in range(1, len(hashes)):
        if tokens.gap[token] != PARAGRAPH:
            hashes[token] = extend(hashes[token - 1], tokens, token)
    return hashes


def _inverted(groups: Ragged, owners: Array, count: int) -> Ragged:
    """From the groups of each owner, the owners of each group in their order. Transposing is a counting sort."""
    places = groups.values.astype(np.int32, copy=False), groups.offsets.astype(np.int32)
    matrix = csr_array((np.ones(len(groups.values), np.bool_), *places), (len(owners), count + 1)).tocsc()
    return Ragged(matrix.indptr[:-1].astype(np.int32), owners[matrix.indices])


def build_titles(build: Build, lang: str, buckets: int, pool: Pool) -> None:
    articles, stem = build.index[lang].articles, build.models / lang / "tables.names"
    count, columns = len(articles.title), dict[str, Array]()
    order, gram_buckets = (
        most_linked(articles.inlink_count, count),
        SPARE_GRAM_BUCKETS + 2 * min(count, MOST_NEAR_TITLES),
    )
    near, blocks = list[Ragged](), _blocks(order)
    read = pool.map(partial(_read_titles, build, lang, buckets, gram_buckets), blocks, f"{lang}: titles", threads=True)
    for block, titles in zip(blocks, read, strict=True):
        for name, values in titles.facts._asdict().items():
            if name not in columns:
                columns[name] = column(Path(f"{stem}.titles"), name, count, values.dtype, values[0].size)
            columns[name][block] = values
        if len(near) * BLOCK < MOST_NEAR_TITLES:
            near.append(titles.grams)
    offsets = np.append(0, np.cumsum(np.concatenate([np.diff(part.offsets) for part in near])))
    listed = Ragged(offsets, np.concatenate([part.values for part in near]))
    near.clear()
    save(Path(f"{stem}.near"), _inverted(listed, order[: len(offsets) - 1], gram_buckets))


def _read_titles(build: Build, lang: str, buckets: int, gram_buckets: int, block: Array) -> ReadTitles:
    lexicon = build.index[lang]
    texts = lexicon.articles.title.arrow.take(block).to_pylist()
    reading, bounds, _ = open_reader(build, lang, buckets).read_all(texts)
    first, after, heads = bounds[:-1], bounds[1:], np.zeros(len(block), HEAD)
    terms = _title_words(reading, bounds, heads)
    whole, initials, found, offsets = grams(CHARACTERS, reading, first, after, gram_buckets)
    of_head, qualified = whole.copy(), np.flatnonzero(heads["after"] < after)
    of_head[qualified], initials[qualified] = grams(
        CHARACTERS, reading, first[qualified], heads["after"][qualified], 0
    )[:2]
    facts = TitleFacts(
        signature=np.hstack([whole, of_head]),
        terms=terms,
        initials=initials,
        characters=np.minimum([*map(len, texts)], np.iinfo(np.uint8).max).astype(np.uint8),
        spelling=spellings(CHARACTERS, *joined([text[1:] for text in texts])),
        length=heads["length"],
        capitals=heads["capitals"],
        qualifier=heads["qualifier"],
    )
    return ReadTitles(facts, Ragged(offsets, found.copy()))


@kernel
def _title_words(reading: Reading, bounds: Array, heads: Array) -> Array:
    """Fill in the HEAD of each title, and return its terms."""
    terms, words = np.zeros((len(heads), TITLE_TERMS), np.uint16), reading.words
    for title in range(len(heads)):
        head, count = heads[title], 0
        head.after = bounds[title + 1]
        for token in range(bounds[title], bounds[title + 1]):
            code = reading.codes[reading.tokens.start[token]]
            if count and not head.qualifier and code in (ord("("), ord(",")):
                head.after, head.qualifier = token, code
            elif words.term[token]:
                # Of a long title, keep the start and the last word, which is often the qualifier.
                terms[title, min(count, TITLE_TERMS - 1)] = words.term[token] & SHORT
                if not head.qualifier and count < LONGEST_HEAD:
                    head.length += 1
                    if count and CAPITAL <= words.shape[token] <= UPPER:
                        head.capitals |= 1 << (count - 1)
                count += 1
    return terms

"""Tables that find an article by other spellings than its surface forms: inflected, partial or slightly different."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from xlexica.annotator.model import SHORT, SIGNATURE, TITLE_TERMS, column
from xlexica.annotator.text.grams import grams
from xlexica.annotator.text.words import CAPITAL, UPPER, Reading, stemmed
from xlexica.annotator.training.word_counts import open_reader
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text import spotting
from xlexica.lexica_store.text.tokens import CHARACTERS, PARAGRAPH, Tokens, extend, joined, spellings
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, Ragged, Strings, save
from xlexica.runtime.jit import kernel

# Only the most linked of a large wiki are found by other spellings, which bounds memory.
MOST_VARIANTS = 3_000_000
MOST_NEAR_TITLES = 1_000_000
LONGEST_VARIANT = 4
# Some wikis title people "Surname, First Middle", which no text writes.
INVERTED = re.compile(r"([^\s,]+), ([^\s,]+)( [^\s,(]+)?")
BLOCK = 30_000


def _most_linked(counts: Array, keep: int) -> Array:
    """The rows of the `keep` highest counts, highest first. Sorting all keys of a large wiki would take gigabytes."""
    best = np.empty(0, np.int32)
    for start in range(0, len(counts), MOST_VARIANTS):
        rows = np.append(best, np.arange(start, min(start + MOST_VARIANTS, len(counts)), dtype=np.int32))
        best = rows[np.argsort(~np.minimum(counts[rows], 0xFFFF).astype(np.uint16), kind="stable")[:keep]]
    return best


def _blocks(strings: Strings, rows: Array) -> Iterator[tuple[Array, list[str]]]:
    for start in range(0, max(len(rows), 1), BLOCK):
        block = rows[start : start + BLOCK]
        yield block, strings.arrow.take(block).to_pylist()


def build_variants(build: Build, lang: str, buckets: int) -> None:
    """Group the keys that have the same stems, and mark the user's aliases."""
    lexicon, reader, stem = build.index[lang], open_reader(build, lang, buckets), build.models / lang / "tables.names"
    aliased = np.zeros(len(lexicon.keys.text), np.bool_)
    aliased[lexicon.forms.key[lexicon.senses.form[lexicon.senses.source & Source.Alias.value > 0]]] = True
    save(Path(f"{stem}.aliased"), aliased)
    parts = []
    for block, texts in _blocks(lexicon.keys.text, _most_linked(lexicon.keys.link_docs, MOST_VARIANTS)):
        turned = [
            (key, name)
            for key, text in zip(block.tolist(), texts, strict=True)
            if ", " in text and (match := INVERTED.fullmatch(text))
            for name in dict.fromkeys((f"{match[2]} {match[1]}", f"{match[2]}{match[3] or ''} {match[1]}"))
        ]
        keys = np.append(block, np.array([key for key, _ in turned], np.int32))
        reading, bounds, _ = reader.read_all(texts + [name for _, name in turned])
        lengths, hashes = np.diff(bounds), _running_hashes(stemmed(reading))
        usable = (lengths > 0) & (lengths <= LONGEST_VARIANT)
        ends, inner = bounds[1:][usable] - 1, np.repeat(usable, lengths)
        inner[ends] = False
        parts.append((keys[usable], hashes[ends], hashes[inner]))
    keys, hashes, prefixes = map(np.concatenate, zip(*parts, strict=True))
    distinct, groups = np.unique(hashes, return_inverse=True)
    prefixes = np.unique(prefixes, sorted=True)
    table = hashing.empty_table(len(distinct) + len(prefixes))
    spotting.add_entries(table, distinct, np.arange(1, len(distinct) + 1, dtype=np.int32) * 2)
    spotting.add_entries(table, prefixes, np.ones(len(prefixes), np.int32))
    save(Path(f"{stem}.variants"), table)
    save(Path(f"{stem}.variant_keys"), _grouped(groups, keys, len(distinct)))


@kernel
def _running_hashes(tokens: Tokens) -> Array:
    """For each token, the hash of its paragraph up to there."""
    hashes = tokens.hash.copy()
    for token in range(1, len(hashes)):
        if tokens.gap[token] != PARAGRAPH:
            hashes[token] = extend(hashes[token - 1], tokens, token)
    return hashes


def _grouped(groups: Array, values: Array, count: int) -> Ragged:
    """Values by group, in their given order. Transposing a sparse matrix is a counting sort."""
    matrix = csr_array(
        (values, groups.astype(np.int32, copy=False), np.array([0, len(values)], np.int32)), (1, count + 1)
    ).tocsc()
    return Ragged(matrix.indptr[:-1].astype(np.int32), matrix.data)


def build_titles(build: Build, lang: str, buckets: int) -> None:
    lexicon, reader, stem = build.index[lang], open_reader(build, lang, buckets), build.models / lang / "tables.names"
    count = len(lexicon.articles.title)

    new = partial(column, Path(f"{stem}.titles"), rows=count)
    signature, terms = (
        new("signature", dtype=np.uint64, width=2 * SIGNATURE),
        new("terms", dtype=np.uint16, width=TITLE_TERMS),
    )
    initials, spelling = new("initials", dtype=np.uint64), new("spelling", dtype=np.uint64)
    length, capitals, qualifier, characters = (
        new(name, dtype=np.uint8) for name in ("length", "capitals", "qualifier", "characters")
    )
    gram_buckets, listed, near = 4096 + 2 * min(count, MOST_NEAR_TITLES), 0, []
    first_names = np.zeros(buckets, np.int32)
    for block, texts in _blocks(lexicon.articles.title, _most_linked(lexicon.articles.inlink_count, count)):
        reading, bounds, starts = reader.read_all(texts)
        characters[block] = np.minimum(np.diff(starts) - 2, 255)
        spelling[block] = spellings(CHARACTERS, *joined([text[1:] for text in texts]))
        first, after = bounds[:-1], bounds[1:]
        head, terms[block], facts = _title_words(reading, bounds)
        length[block], capitals[block], qualifier[block] = facts.T
        whole, letters, found, offsets = grams(CHARACTERS, reading, first, after, gram_buckets)
        heads, qualified = whole.copy(), np.flatnonzero(head < after)
        heads[qualified], letters[qualified] = grams(CHARACTERS, reading, first[qualified], head[qualified], 0)[:2]
        signature[block], initials[block] = np.hstack([whole, heads]), letters
        if listed < MOST_NEAR_TITLES:
            near.append((found.copy(), np.repeat(block, np.diff(offsets))))
            listed += len(block)

        # "Ada" opens names whose last word means little alone; "South" or "Lake" those where it is better known.
        names = np.flatnonzero((facts[:, 0] == 2) & (facts[:, 1] == 1) & (head - first == 2))
        keys = (hashing.find(lexicon.keys.table, reading.tokens.hash[first[names] + 1]) + 1 >> 1) - 1
        known = (keys >= 0) & (lexicon.keys.link_docs[keys] > lexicon.articles.inlink_count[block[names]])
        np.add.at(first_names, reading.words.word[first[names]], np.where(known, -1, 1).astype(np.int32))
    found, articles = map(np.concatenate, zip(*near, strict=True))
    save(Path(f"{stem}.near"), _grouped(found, articles, gram_buckets))
    save(Path(f"{stem}.first_names"), np.clip(first_names, -100, 100).astype(np.int8))


@kernel
def _title_words(reading: Reading, bounds: Array) -> tuple[Array, Array, Array]:
    """For each title: the token after its head, its terms, and the `length`, `capitals` and `qualifier` of `Titles`."""
    head, words = bounds[1:].copy(), reading.words
    terms, facts = np.zeros((len(head), TITLE_TERMS), np.uint16), np.zeros((len(head), 3), np.uint8)
    for title in range(len(head)):
        count = 0
        for token in range(bounds[title], bounds[title + 1]):
            code = reading.codes[reading.tokens.start[token]]
            if count and not facts[title, 2] and code in (ord("("), ord(",")):
                head[title], facts[title, 2] = token, code
            elif words.term[token]:
                # Of a long title, keep the start and the last word, which is often the qualifier.
                terms[title, min(count, TITLE_TERMS - 1)] = words.term[token] & SHORT
                if not facts[title, 2] and count < 9:
                    facts[title, 0] += 1
                    if count and CAPITAL <= words.shape[token] <= UPPER:
                        facts[title, 1] |= 1 << (count - 1)
                count += 1
    return head, terms, facts

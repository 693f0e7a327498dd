"""The index of all entities' names, from the lexicons' senses and language links. It works a block at a time."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.columns import BATCH, ColumnWriter, save_pairs, slices, sorted_pairs
from xlexica.lexica_builder.strings import joined
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.index.names import (
    ANCHOR,
    CAPITALISED,
    INITIALS,
    OF_A_PART,
    REDIRECT,
    SHORT_TITLE,
    STEM,
    TITLE,
    Sounds,
)
from xlexica.lexica_store.text.sounds import (
    LONGEST_SOUND,
    MOST_HASHES,
    MOST_WORDS,
    SOUNDS,
    buckets_into,
    short_key,
    sound_into,
    split_words,
)
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.lexica_store.text.tokens import (
    BASE,
    CHARACTERS,
    TOUCHING,
    Characters,
    Tokens,
    empty_tokens,
    longest,
    tabled,
    tokenize_into,
)
from xlexica.runtime.arrays import Array, Ragged, expand, load_columns
from xlexica.runtime.hashing import MIXER, empty_table, slot
from xlexica.runtime.jit import inlined, kernel
from xlexica.runtime.pool import Pool

BUCKETS_PER_NAME, SPARE_BUCKETS, MOST_BUCKETS = 4, 1 << 16, 1 << 25
# The list of a 4-gram is read only as far as the best known names, so the others are not filed under any.
MOST_WITH_GRAMS = 2_000_000
RAREST_ANCHOR = 1 / 50  # of its key's links; a sense below that is no name of the entity
FEWEST_INITIALS, MOST_INITIALS = 3, 6
QUALIFYING = tuple(map(ord, "(（,"))
WHOLE_NAME, HEAD, ITS_INITIALS = range(3)  # what a title gives
SPELLING = np.dtype([("name", "i4"), ("lang", "i2"), ("kind", "u2"), ("key", "u2"), ("links", "u2")], align=True)
MOST_LINKS = np.iinfo(np.uint16).max


class Written(NamedTuple):
    """Names as they are written. `owner` is the place of the entity in its block."""

    owner: Array
    lang: Array
    kind: Array
    links: Array


class Filed(NamedTuple):
    """A block's part of the index, numbered from 0."""

    owners: Array  # by name
    sounds: Sounds
    spellings: Array
    mention_probability: Array  # by entity


def run(build: Build, pool: Pool) -> dict[str, int]:
    """Returns the number of distinct names in each language."""
    stem, languages = build.folder / "index" / STEM, build.manifest.output_languages
    for path in stem.parent.glob(f"{STEM}.*"):
        path.unlink()  # it may be shared with the generation in service
    order, inlinks, sizes = _ranked(build)
    blocks = np.split(order, np.flatnonzero(np.diff((np.cumsum(sizes) - sizes) // BATCH)) + 1)
    counts = np.zeros(len(languages), np.int64)
    work = partial(_file, build, {lang: _parts(build, lang) for lang in build.languages})
    with ColumnWriter(stem) as writer:
        for name, dtype in {"ranked.names": "i4", "spellings.offsets": "i4", "sounds.offsets": "i8"}.items():
            writer.append(name, np.zeros(1, dtype))
        for entities, filed in zip(blocks, pool.map(work, blocks, "names", threads=True), strict=True):
            written = filed.spellings["kind"] & ~np.uint16(CAPITALISED) != INITIALS
            counts += np.bincount(filed.spellings["lang"][written], minlength=len(counts))
            _append(writer, entities, inlinks[entities], filed)
    write_postings(stem.parent, pool)
    return dict(zip(languages, counts.tolist(), strict=True))


def write_postings(index: Path, pool: Pool) -> None:
    offsets, letters = load_columns(Sounds, index / f"{STEM}.sounds")
    count = len(offsets) - 1
    buckets = min(BUCKETS_PER_NAME * count + SPARE_BUCKETS, MOST_BUCKETS)

    def filed(names: slice) -> Array:
        sounds = Sounds(offsets[names.start : names.stop + 1], letters)
        found, owners = _buckets(sounds, names.start < MOST_WITH_GRAMS, buckets)
        return sorted_pairs(found, owners + names.start)

    runs = pool.map(filed, slices(count), "names: hashing", threads=True)
    save_pairs(runs, index / f"{STEM}.postings", buckets, pool)


def _ranked(build: Build) -> tuple[Array, Array, Array]:
    """The entities by rank, the in-links of each entity, and about how many names each rank has."""
    inlinks, editions, sizes = np.zeros((3, len(build.index.entities.iri)), np.int32)
    for lexicon in build.index.lexicons.values():
        articles = lexicon.articles
        linked = np.diff(articles.language_links.offsets)
        inlinks[articles.entity] += articles.inlink_count
        editions[articles.entity] = np.maximum(editions[articles.entity], linked)
        sizes[articles.entity] += linked + np.diff(articles.senses.offsets)
    order = np.argsort(-(inlinks + editions), kind="stable").astype(np.int32)
    return order, inlinks, sizes[order].astype(np.int64)


def _parts(build: Build, lang: str) -> Array:
    """The keys of the redirects that are about something else than their article. Format 1 did not record them."""
    table, keys = build.index[lang].keys.table, [np.empty(0, np.int32)]
    for batch in build.corpus(lang).batches("redirects"):
        if "same" in batch.schema.names:
            keys.append(find_keys(table, batch["title"].filter(pc.invert(batch["same"])).to_pylist()))
    return np.unique(np.concatenate(keys))


def _append(writer: ColumnWriter, entities: Array, inlinks: Array, filed: Filed) -> None:
    def ends(owners: Array, count: int, earlier: str) -> Array:
        return np.cumsum(np.bincount(owners, minlength=count)) + writer.size(earlier)

    writer.append("ranked.names", ends(filed.owners, len(entities), "rank"))
    writer.append("rank", filed.owners + np.int32(writer.size("ranked.entity")))
    writer.append("ranked.entity", entities)
    writer.append("ranked.inlinks", inlinks)
    writer.append("ranked.mention_probability", filed.mention_probability)
    writer.append("sounds.offsets", filed.sounds.offsets[1:] + writer.size("sounds.letters"))
    writer.append("sounds.letters", filed.sounds.letters)
    writer.append("spellings.offsets", ends(filed.spellings["name"], len(filed.owners), "spellings.lang"))
    for column in ("lang", "kind", "key", "links"):
        writer.append(f"spellings.{column}", filed.spellings[column])


def _file(build: Build, parts: dict[str, Array], entities: Array) -> Filed:
    languages, gathered = build.manifest.output_languages, list[tuple[pa.Array, Written]]()
    docs = np.zeros((2, len(entities)))
    for lang, lexicon in build.index.lexicons.items():
        owners = np.flatnonzero(lexicon.article_of[entities] >= 0)
        articles = lexicon.article_of[entities[owners]]
        gathered.append(_senses(lexicon, languages.index(lang), parts[lang], owners, articles, docs))
        gathered.append(_language_links(lexicon, owners, articles))
    texts, columns = zip(*gathered, strict=True)
    written = Written(*(np.concatenate(column).astype(np.int32) for column in zip(*columns, strict=True)))
    is_pivot = (written.lang == (languages.index("en") if "en" in languages else -1)) & (written.kind & TITLE > 0)
    order = np.argsort(2 * written.owner + ~is_pivot, kind="stable")
    owners, sounds, spellings = _names(CHARACTERS, SOUNDS, *joined(pa.concat_arrays(texts)), written, order)
    spellings = spellings.take(np.argsort(spellings["name"], kind="stable"))
    probabilities = ((docs[0] + 0.5) / (docs.max(axis=0) + 1)).astype(np.float32)
    return Filed(owners, sounds, spellings, probabilities)


def _senses(
    lexicon: Lexicon, lang: int, parts: Array, owners: Array, articles: Array, docs: Array
) -> tuple[pa.Array, Written]:
    """Also adds to `docs` the articles that link each entity's title, and those that hold it."""
    rows, places = expand(lexicon.articles.senses.offsets, articles)
    senses, owners = lexicon.articles.senses.values[places], owners[rows]
    forms, kinds, links = lexicon.senses.form[senses], lexicon.senses.source[senses], lexicon.senses.link_docs[senses]
    keys, titled = lexicon.forms.key[forms], kinds & (TITLE | SHORT_TITLE) > 0
    for total, counts in zip(docs, (lexicon.keys.link_docs, lexicon.keys.text_docs), strict=True):
        total += np.bincount(owners[titled], counts[keys[titled]], len(total))
    kinds = kinds | OF_A_PART * ((kinds & (REDIRECT | TITLE) == REDIRECT) & np.isin(keys, parts))
    kept = (kinds != ANCHOR) | (links >= RAREST_ANCHOR * lexicon.keys.link_docs[keys])
    written = Written(owners[kept], np.full(kept.sum(), lang), kinds[kept], links[kept])
    return lexicon.forms.label.arrow.take(forms[kept]), written


def _language_links(lexicon: Lexicon, owners: Array, articles: Array) -> tuple[pa.Array, Written]:
    links = lexicon.articles.language_links
    rows, places = expand(links.offsets, articles)
    written = Written(owners[rows], links.lang[places], np.full(len(rows), TITLE), np.zeros(len(rows)))
    return links.title.arrow.take(places), written


@kernel
def _names(
    characters: Characters, sounds: Ragged, texts: Array, offsets: Array, written: Written, order: Array
) -> tuple[Array, Sounds, Array]:
    """The distinct names of each owner with their sounds, and their distinct SPELLINGs."""
    room, tokens = 3 * len(order), empty_tokens(longest(offsets))
    owners, starts, spellings = np.empty(room, np.int32), np.zeros(room + 1, np.int64), np.empty(room, SPELLING)
    letters = np.empty(room * LONGEST_SOUND, np.uint8)  # only what is used takes memory
    seen, names, spelt = empty_table(room), 0, 0
    for row in order:
        text, owner = texts[offsets[row] : offsets[row + 1]], written.owner[row]
        count = tokenize_into(characters, text, tokens)
        head = min(1, count)
        while head < count and text[tokens.start[head]] not in QUALIFYING:
            head += 1
        for part in range(3 if written.kind[row] & TITLE else 1):
            kind, links, after = written.kind[row], written.links[row], count
            if part == HEAD:
                kind, links, after = SHORT_TITLE, 0, head * (head < count)
            elif part == ITS_INITIALS:
                kind, links, after = INITIALS, 0, _cut_to_initials(characters, text, tokens, head)
            if not after:
                continue
            sound = letters[starts[names] : starts[names] + LONGEST_SOUND]
            size, value = sound_into(characters, sounds, text, tokens, after, sound), np.uint64(owner + 1) * MIXER
            for position in range(size):
                value = value * BASE + np.uint64(sound[position])
            place = slot(seen, value)
            if not seen.hashes[place]:
                owners[names], starts[names + 1] = owner, starts[names] + size
                seen.hashes[place], seen.numbers[place], names = value, names, names + 1
            name, key = seen.numbers[place], short_key(tokens, after)
            is_capital = characters.upper[tabled(characters, text[tokens.start[0]])]
            value = value * MIXER + np.uint64((np.int64(written.lang[row]) << 17 | key << 1 | is_capital) + 1)
            place = slot(seen, value)
            if not seen.hashes[place]:
                spelling = spellings[spelt]
                spelling.name, spelling.lang, spelling.key = name, written.lang[row], key
                spelling.kind, spelling.links = CAPITALISED * is_capital, 0
                seen.hashes[place], seen.numbers[place], spelt = value, spelt, spelt + 1
            spelling = spellings[seen.numbers[place]]
            spelling.kind, spelling.links = spelling.kind | kind, min(spelling.links + links, MOST_LINKS)
    return owners[:names], Sounds(starts[: names + 1], letters[: starts[names]].copy()), spellings[:spelt]


@inlined
def _cut_to_initials(characters: Characters, text: Array, tokens: Tokens, after: int) -> int:
    """Make the capitals that open the first tokens one word, and return their number; 0 if they are no acronym."""
    count = 0
    for token in range(after):
        start = tokens.start[token]
        code = tabled(characters, text[start])
        if characters.upper[code] and tokens.end[token] > start + 1:
            tokens.start[count], tokens.end[count], tokens.kind[count] = start, start + 1, tokens.kind[token]
            tokens.gap[count], tokens.scale[count] = TOUCHING, BASE
            tokens.hash[count] = characters.folded[characters.folded_offsets[code]]
            count += 1
    return count * (FEWEST_INITIALS <= count <= MOST_INITIALS)


@kernel
def _buckets(sounds: Sounds, with_grams: bool, buckets: int) -> tuple[Array, Array]:
    """Each bucket of each name, and that name."""
    count, size = len(sounds.offsets) - 1, 0
    found = np.empty(sounds.offsets[-1] - sounds.offsets[0] + 3 * count + MOST_HASHES, np.int64)
    owners, starts = np.empty(len(found), np.int64), np.empty(MOST_WORDS + 1, np.int64)
    for name in range(count):
        sound = sounds.letters[sounds.offsets[name] : sounds.offsets[name + 1]][:LONGEST_SOUND]
        for _ in range(buckets_into(sound, starts, split_words(sound, starts), with_grams, buckets, found[size:])):
            owners[size], size = name, size + 1
    return found[:size], owners[:size]

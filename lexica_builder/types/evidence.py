"""What all wikis say of some entities: hashed features in several views, and the cues' votes."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.types import cues
from xlexica.lexica_builder.types.fields import Fields
from xlexica.lexica_builder.types.words import DIGITS, Words, mixed
from xlexica.lexica_store.index.index import Index
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.runtime.arrays import Array, Ragged, expand

FEATURES = 1 << 20
OPENING = 160  # characters of an abstract; by then it has said what its subject is
MOST_CATEGORIES, MOST_OUTLINKS = 8, 32
LATIN_END = 0x250  # a Russian or Japanese title in Latin letters is mostly a brand


class View(IntEnum):
    """Kinds of evidence. An entity may lack any, so the classifier must learn each by itself."""

    TITLES = 0
    LINKED_TITLES = 1
    ABSTRACTS = 2
    CATEGORIES = 3
    INFOBOX = 4
    INLINKS = 5
    OUTLINKS = 6


# How much one cue counts. There is a title in many languages, and an article has many categories.
EXAMPLE, DEFINITION, FIELD, LIFESPAN, QUALIFIER, PATTERN, COMMON_NOUN, TITLE_END, CATEGORY = 20, 3, 3, 2, 2, 2, 2, 1, 1


class Evidence(NamedTuple):
    offsets: Array  # the features of view v of row r start at offsets[r * len(View) + v]
    features: Array
    votes: Array  # by row and label


def gather(index: Index, fields: Fields, entities: Array) -> Evidence:
    notes = Notes(len(entities))
    members = []
    for lang, lexicon in index.lexicons.items():
        if not len(rows := np.flatnonzero(lexicon.article_of[entities] >= 0)):
            continue
        members.append(member := Members(lang, lexicon, rows, lexicon.article_of[entities[rows]]))
        _read_abstracts(notes, member)
        _read_categories(notes, member)
        _read_anchors(notes, member)
    _read_titles(notes, index, members)
    for view, table in ((View.INFOBOX, fields.own[entities]), (View.INLINKS, fields.linking[entities])):
        notes.add(view, np.nonzero(table)[0], mixed(view.name, table[table > 0]))
    rows, targets = _sample(index.entities.outlinks, entities, MOST_OUTLINKS)
    notes.add(View.OUTLINKS, rows, mixed("links to", targets))
    notes.vote(FIELD, np.arange(len(entities)), np.nonzero(fields.labels[entities, None] >> np.arange(8) & 1))
    return notes.evidence()


def joined(parts: list[Evidence]) -> Evidence:
    sizes, features, votes = zip(*((np.diff(part.offsets), part.features, part.votes) for part in parts), strict=True)
    return Evidence(np.append(0, np.concatenate(sizes).cumsum()), np.concatenate(features), np.concatenate(votes))


class Members(NamedTuple):
    """The articles that one wiki has on the entities."""

    lang: str
    lexicon: Lexicon
    rows: Array
    articles: Array


class Notes:
    def __init__(self, size: int) -> None:
        self._entries: list[Array] = []
        self._votes = np.zeros((size, len(cues.LABELS)), np.int32)

    def add(self, view: View, rows: Array, hashes: Array) -> None:
        features = (hashes % np.uint64(FEATURES)).astype(np.int64)
        self._entries.append((rows.astype(np.int64) * len(View) + view) * FEATURES + features)

    def vote(self, weight: int, owners: Array, votes: tuple[Array, ...]) -> None:
        """`owners` gives the row of each text that was read."""
        texts, labels = votes
        np.add.at(self._votes, (owners[texts], labels), weight)

    def evidence(self) -> Evidence:
        entries = np.sort(np.concatenate(self._entries))
        entries = entries[np.diff(entries, prepend=-1) > 0]
        offsets = np.searchsorted(entries, np.arange(len(self._votes) * len(View) + 1) * FEATURES)
        return Evidence(offsets, (entries % FEATURES).astype(np.int32), self._votes)


def _sample(lists: Ragged, rows: Array, most: int) -> tuple[Array, Array]:
    """Up to `most` values of each row, from end to end of it, and the place in `rows` of each."""
    starts, sizes = lists.offsets[rows], lists.offsets[rows + 1] - lists.offsets[rows]
    owners, places = np.nonzero(np.arange(most) < sizes[:, None])
    return owners, lists.values[starts[owners] + places * sizes[owners].clip(min=most) // most]


def _without_numbers(words: Words) -> Array:
    return np.where((words.shape > DIGITS) & (words.shape < ord(" ")), words.shape.astype(np.uint64), words.word)


def _read_abstracts(notes: Notes, members: Members) -> None:
    lang, rows = members.lang, members.rows
    words = Words.of(
        pc.utf8_slice_codeunits(members.lexicon.articles.abstract.arrow.take(members.articles), 0, OPENING)
    )
    plain = _without_numbers(words)
    notes.add(View.ABSTRACTS, rows[words.row], mixed("word", lang, plain))
    notes.add(View.ABSTRACTS, rows[words.row], mixed("pair", lang, words.before(plain), plain))
    notes.vote(LIFESPAN, rows, cues.lifespans(words))
    if lang in cues.LANGUAGES:
        notes.vote(
            DEFINITION, rows, cues.definition(words, cues.nouns(words, cues.numbered([lang]).repeat(len(rows))).label)
        )


def _read_categories(notes: Notes, members: Members) -> None:
    owners, categories = _sample(members.lexicon.articles.categories, members.articles, MOST_CATEGORIES)
    lang, rows = members.lang, members.rows[owners]
    words = Words.of(members.lexicon.categories.arrow.take(categories))
    notes.add(View.CATEGORIES, rows, mixed("category", lang, categories))
    notes.add(View.CATEGORIES, rows[words.row], mixed("in category", lang, words.place == 0, _without_numbers(words)))
    if lang in cues.LANGUAGES:
        labels = cues.nouns(words, cues.numbered([lang]).repeat(len(rows))).label
        notes.vote(CATEGORY, rows, cues.head_noun(words, labels, np.ones(len(labels), bool)))


def _read_anchors(notes: Notes, members: Members) -> None:
    """Editors write a common noun in lower case where they link it."""
    forms, senses, own = members.lexicon.forms, members.lexicon.senses, members.lexicon.articles.senses
    owners, entries = expand(own.offsets, members.articles)
    sense, size = own.values[entries], len(members.rows)
    keys, title_keys = forms.key[senses.form[sense]], np.full(size, -1)
    is_title = senses.source[sense] & Source.Title.value > 0
    title_keys[owners[is_title]] = keys[is_title]
    owners, sense = (column[keys == title_keys[owners]] for column in (owners, sense))
    is_lower = np.asarray(pc.utf8_is_lower(forms.label.arrow.take(senses.form[sense])))
    lower, upper = (np.bincount(owners, senses.links[sense] * case, size) for case in (is_lower, ~is_lower))
    linked = lower + upper > 0
    magnitudes = (np.log2(1 + counts[linked]).clip(max=3).astype(int) for counts in (lower, upper))
    notes.add(View.INLINKS, members.rows[linked], mixed("case", members.lang, *magnitudes))
    common = np.flatnonzero(lower > upper + 1)
    notes.vote(COMMON_NOUN, members.rows, (common, np.full(len(common), cues.OTHER)))


def _titles(index: Index, members: list[Members]) -> tuple[Array, Array, pa.Array, int]:
    """Row, language and text of the articles' titles, and then of one in each other language of the cues."""
    editions = index.manifest.output_languages
    wanted = np.isin(editions, [lang for lang in cues.LANGUAGES if lang not in index.lexicons])
    own = [
        (m.rows, np.full(len(m.rows), editions.index(m.lang)), m.lexicon.articles.title.arrow.take(m.articles))
        for m in members
    ]
    linked = []
    for member in members:
        links = member.lexicon.articles.language_links
        owners, entries = expand(links.offsets, member.articles)
        useful = wanted[links.lang[entries]]
        linked.append(
            (member.rows[owners[useful]], links.lang[entries[useful]], links.title.arrow.take(entries[useful]))
        )
    rows, langs, titles = zip(*own, *linked, strict=True)
    row, lang = np.concatenate(rows), np.concatenate(langs)
    once = np.sort(np.unique(row * len(editions) + lang, return_index=True)[1])
    articles = sum(len(member.rows) for member in members)
    return row[once], cues.numbered(editions)[lang[once]], pa.concat_arrays(titles).take(once), articles


def _read_titles(notes: Notes, index: Index, members: list[Members]) -> None:
    rows, langs, titles, articles = _titles(index, members)
    own, words = np.arange(len(rows)) < articles, Words.of(titles)
    in_head, plain = words.so_far(words.is_sign("(（")) == 0, _without_numbers(words)
    is_last = in_head & ~words.after(in_head)
    # The shape of a whole title, such as "Capital, Capital Capital". A run of one shape counts as two words at most.
    telling = in_head & ((words.shape != words.before(words.shape)) | (words.shape != words.after(words.shape)))
    shapes = np.zeros(len(rows), np.uint64)
    np.add.at(
        shapes,
        words.row[telling],
        mixed(words.so_far(telling), words.shape, words.text[words.start] < LATIN_END)[telling],
    )
    ending = words.text[(words.end[is_last, None] - (1, 2, 3)).clip(min=words.start[is_last, None])]
    features = (
        (words.row, mixed("title", langs[words.row], in_head, plain)),
        (words.row[is_last], mixed("last", langs[words.row], plain)[is_last]),
        (words.row[words.place == 0], mixed("first", langs[words.row], plain)[words.place == 0]),
        (words.row[is_last], mixed("ending", langs[words.row[is_last]], *ending.T)),
        (np.arange(len(rows)), mixed("shape", langs, shapes)),
    )
    for texts, hashes in features:
        for view, chosen in ((View.TITLES, own[texts]), (View.LINKED_TITLES, ~own[texts])):
            notes.add(view, rows[texts[chosen]], hashes[chosen])

    # Names are spelt alike in most languages, and other titles are translated.
    latin = is_last & (words.text[words.start] < LATIN_END)
    owners = rows[words.row[latin]]
    counts = np.bincount(owners)
    spellings = np.bincount(owners[np.unique(mixed(owners, words.word[latin]), return_index=True)[1]])
    several = np.flatnonzero(counts > 2)
    notes.add(View.LINKED_TITLES, several, mixed("spellings", 4 * spellings[several] // counts[several]))

    nouns = cues.nouns(words, langs)
    notes.vote(QUALIFIER, rows, cues.head_noun(words, nouns.label, ~in_head))
    notes.vote(TITLE_END, rows, cues.title_ends(words, nouns, in_head))
    notes.vote(EXAMPLE, rows, cues.examples(titles, langs))
    for votes in cues.title_patterns(titles, langs, own):
        notes.vote(PATTERN, rows, votes)

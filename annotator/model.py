"""What training leaves in a build for each language: flat arrays, mapped like the index, and a few settings."""

from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np

from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.index.types import COARSE
from xlexica.runtime.arrays import Array, HashTable, Ragged, create
from xlexica.runtime.bounds import counts, ids, lists, numbers, offsets, slots

# Rows of fixed width lie end to end in one array.
TERMS = 48
CONCEPTS = 16
TITLE_TERMS = 6
SIGNATURE = 4
AROUND = 6
# Terms are cut to 16 bits where they are only compared with those of one passage.
SHORT = 0xFFFF
# A type is its place in COARSE plus 1. Those up to EVENT have names; a species or a month is a term like any other.
NO_TYPE, TYPES = 0, len(COARSE) + 1
PERSON, PLACE, ORGANISATION, EVENT = (COARSE.index(name) + 1 for name in ("Person", "Place", "Organisation", "Event"))
# What a capital letter marks: as in English, as in German, or as in Chinese, which has none.
NAMES, NOUNS, NOTHING = range(3)


class WordCounts(NamedTuple):
    endings: Annotated[HashTable, slots(1)]
    # Four numbers of articles per bucket: that hold the term, and that hold the word as LOWER, CAPITAL and UPPER.
    counts: Annotated[Array, counts(per=("buckets", 4), fewest=2 * 4)]
    page: Annotated[Array, ids("pages", per="articles", none=True)]  # its row among those that have a page, or -1
    lengths: Annotated[Array, counts(per="pages")]  # in tokens
    terms: Annotated[Array, ids("buckets", per=("pages", TERMS))]  # its TERMS most telling ones, padded with 0
    frequencies: Annotated[Array, numbers("u1", per=("pages", TERMS))]  # of those terms


class Postings(NamedTuple):
    """For each term, the concepts whose articles it marks most."""

    offsets: Annotated[Array, offsets("postings", "i4", per="buckets")]
    concepts: Annotated[Array, ids("concepts", per="postings")]
    weights: Annotated[Array, numbers("f4", per="postings")]


class Descriptions(NamedTuple):
    """For each page, the CONCEPTS largest entries of a unit vector in the concept space."""

    concepts: Annotated[Array, ids("concepts", per=(".described", CONCEPTS))]
    weights: Annotated[Array, numbers("f4", per=(".described", CONCEPTS))]


class ConceptSpace(NamedTuple):
    entity: Annotated[Array, ids("entities", per="concepts")]
    concept: Annotated[Array, ids("concepts", per="entities", none=True)]
    shared: Annotated[Array, numbers("?", per="concepts")]  # whether the partner language has an article on it too
    postings: Postings
    own: Descriptions
    foreign: Descriptions  # from the partner language's article; empty without a partner
    translated: Annotated[Array, numbers("?", per="pages", extra=1)]  # whether that article is the longer


class Usage(NamedTuple):
    """A sample of the links to each article: where they stand, and the terms around them."""

    offsets: Annotated[Array, offsets("uses", per="articles")]
    # The linking article plus 1, or 0 for an unused row.
    source: Annotated[Array, ids("articles", per="uses", none=True, base=1)]
    capitalised: Annotated[Array, numbers("?", per="uses")]
    terms: Annotated[Array, numbers("u2", per=("uses", 2 * AROUND))]  # AROUND before the anchor and AROUND after it


class TitleFacts(NamedTuple):
    """By article. The head is the title up to a bracket or a comma."""

    # SIGNATURE words with a bit for each trigram of the title, then as many for its head.
    signature: Annotated[Array, numbers("u8", per=("articles", 2 * SIGNATURE))]
    terms: Annotated[Array, numbers("u2", per=("articles", TITLE_TERMS))]
    initials: Annotated[Array, numbers("u8", per="articles")]
    characters: Annotated[Array, numbers("u1", per="articles")]  # its length in code points
    spelling: Annotated[Array, numbers("u8", per="articles")]  # the hash of all but its first letter
    length: Annotated[Array, numbers("u1", per="articles")]  # of the head, in words
    capitals: Annotated[Array, numbers("u1", per="articles")]  # a bit for each word of the head after the first
    qualifier: Annotated[Array, numbers("u1", per="articles")]  # the sign that ends the head, or 0


class NameTables(NamedTuple):
    # Spots phrases by their stems and gives a row of `variant_keys`.
    variants: Annotated[HashTable, slots("variants", scale=2)]
    variant_keys: Annotated[Ragged, lists("keys", per="variants", starts="i4")]  # most linked first
    # By the bucket of a gram, the articles with it in their title, most linked first.
    near: Annotated[Ragged, lists("articles", per="grams", starts="i4", fewest=2)]
    titles: TitleFacts
    aliased: Annotated[Array, numbers("?", per="keys")]  # whether the user's own list has it


class Naming(NamedTuple):
    """What a wiki's typed entities teach about names."""

    types: Annotated[Array, ids(TYPES, "u1", per="articles")]  # the entity's, or a guess if it has no page
    proper: Annotated[Array, numbers("?", per="articles")]  # whether most links to it have a capital
    # By word, a code for where it stands in surface forms: "Ada" opens those of people, and "County" closes others.
    roles: Annotated[Array, numbers("u1", per="buckets")]
    capitals: Annotated[Array, ids(3, "u1", per=1)]  # what they mark


class Tables(NamedTuple):
    vocabulary: WordCounts
    space: ConceptSpace
    usage: Usage
    names: NameTables
    naming: Naming


class Held(NamedTuple):
    """An article to score as if the wiki lacked its text: training and evaluation take it out of every count."""

    article: int
    entity: int
    senses: Array  # of its links, sorted, with repeats
    targets: Array  # sorted and distinct
    hidden: Array = np.empty(0, np.int32)  # those that `learned` takes for missing, to learn of unknown names

    def leaves(self, lexicon: Lexicon, articles: Array | int) -> Array:
        """Whether articles exist without this one: in a partial wiki, a link may be all there is of them."""
        own = self.targets.searchsorted(articles, "right") - self.targets.searchsorted(articles)
        return lexicon.articles.has_page[articles] | (lexicon.articles.inlink_count[articles] > own)


NOTHING_HELD = Held(-1, -1, np.empty(0, np.int32), np.empty(0, np.int32))


def record(**fields: str) -> np.dtype:
    """The type of a table's rows, whose fields kernels read and write by name."""
    return np.dtype(list(fields.items()), align=True)


def column(stem: Path, name: str, rows: int, dtype: type, width: int = 1) -> Array:
    """A zeroed column on disk to fill in place, where it may not fit into memory."""
    values = create(Path(f"{stem}.{name}.npy"), rows * width, dtype)
    return values.reshape(rows, width) if width > 1 else values

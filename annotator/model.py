"""What training leaves in a build for each language: flat arrays, mapped like the index, and a few settings."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.runtime.arrays import Array, HashTable, Ragged, create

# Rows of fixed width lie end to end in one array.
TERMS = 48
CONCEPTS = 16
TITLE_TERMS = 6
SIGNATURE = 4
AROUND = 6
# Terms are cut to 16 bits where they are only compared with those of one passage.
SHORT = 0xFFFF


class WordCounts(NamedTuple):
    endings: HashTable
    # Four numbers of articles per bucket: that hold the term, and that hold the word as LOWER, CAPITAL and UPPER.
    counts: Array
    page: Array  # by article: its row among those that have a page, or -1
    lengths: Array  # by page, in tokens
    terms: Array  # by page: its TERMS most telling ones, padded with 0
    frequencies: Array  # of those terms


class Postings(NamedTuple):
    """For each term, the concepts whose articles it marks most."""

    offsets: Array
    concepts: Array
    weights: Array


class Descriptions(NamedTuple):
    """For each page, the CONCEPTS largest entries of a unit vector in the concept space."""

    concepts: Array
    weights: Array


class ConceptSpace(NamedTuple):
    entity: Array  # by concept
    concept: Array  # by entity, or -1
    shared: Array  # by concept: whether the partner language has an article on it too
    postings: Postings
    own: Descriptions
    foreign: Descriptions  # from the partner language's article; empty without a partner
    translated: Array  # by page: whether that article is the longer


class Usage(NamedTuple):
    """A sample of the links to each article: where they stand, and the terms around them."""

    offsets: Array
    source: Array  # the linking article plus 1, or 0 for an unused row
    capitalised: Array
    terms: Array  # AROUND before the anchor and AROUND after it


class TitleFacts(NamedTuple):
    """By article. The head is the title up to a bracket or a comma."""

    signature: Array  # SIGNATURE words with a bit for each trigram of the title, then as many for its head
    terms: Array  # TITLE_TERMS of them
    initials: Array
    characters: Array  # its length in code points
    spelling: Array  # the hash of all but its first letter
    length: Array  # of the head, in words
    capitals: Array  # a bit for each word of the head after the first
    qualifier: Array  # the sign that ends the head, or 0


class NameTables(NamedTuple):
    variants: HashTable  # spots phrases by their stems and gives a row of `variant_keys`
    variant_keys: Ragged  # most linked first
    near: Ragged  # by the bucket of a gram, the articles with it in their title, most linked first
    titles: TitleFacts
    aliased: Array  # by key: whether the user's own list has it
    first_names: Array  # by word: positive if it opens names that can be shortened to their last word


class Tables(NamedTuple):
    vocabulary: WordCounts
    space: ConceptSpace
    usage: Usage
    names: NameTables


class Held(NamedTuple):
    """An article to score as if the wiki lacked its text: training and evaluation take it out of every count."""

    article: int
    entity: int
    senses: Array  # of its links, sorted, with repeats
    targets: Array  # sorted and distinct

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

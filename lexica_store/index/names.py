"""Every entity's names in all languages: the surface forms of the loaded wikis, and the titles in language links.

entity --< name --< spelling

A *name* is a sound (lexica_store.text.sounds), and its *spellings* say which languages write it, and how. Entities go
by *rank*, the best known first, so the start of any list of names is the part most worth reading.
"""

import string
from typing import Annotated, NamedTuple

from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.runtime.arrays import Array, Ragged
from xlexica.runtime.bounds import counts, ids, lists, numbers, offsets

STEM = "entities.names"
SYMBOLS = f" {string.ascii_lowercase}{string.digits}"

# A spelling's `kind` has the bits of its `Source`, and these. A title up to a comma is a short title too.
TITLE, REDIRECT, ANCHOR, SHORT_TITLE, ALIAS = (
    int(Source[name]) for name in ("Title", "Redirect", "Anchor", "ShortTitle", "Alias")
)
INITIALS = 1 << 8  # of a title with several capitalised words
CAPITALISED = 1 << 9
OF_A_PART = 1 << 10  # a redirect to a section, or to an article on something wider


class Ranked(NamedTuple):
    """By rank."""

    entity: Annotated[Array, ids("entities", per="entities")]
    names: Annotated[Array, offsets("names", "i4", per="entities")]  # the English title comes first, if there is one
    inlinks: Annotated[Array, counts(per="entities")]  # summed over the loaded wikis
    # Of the articles that hold its title in a loaded wiki, the share that link it.
    mention_probability: Annotated[Array, numbers("f4", per="entities")]


class Spellings(NamedTuple):
    offsets: Annotated[Array, offsets("spellings", "i4", per="names")]
    lang: Annotated[Array, ids("output languages", "i2", per="spellings")]
    kind: Annotated[Array, numbers("u2", per="spellings")]
    key: Annotated[Array, numbers("u2", per="spellings")]  # lexica_store.text.sounds.short_key
    links: Annotated[Array, numbers("u2", per="spellings")]  # articles that link it to the entity


class Sounds(NamedTuple):
    offsets: Annotated[Array, offsets("sound letters", per="names")]
    letters: Annotated[Array, ids(len(SYMBOLS), "u1", per="sound letters")]


class Names(NamedTuple):
    ranked: Ranked
    rank: Annotated[Array, ids("entities", per="names")]
    sounds: Sounds
    spellings: Spellings
    postings: Annotated[Ragged, lists("names", per="name buckets", fewest=1)]

"""Makes a snippet look like a post. No wiki has such text, in which a capital or an unknown word is seldom a name."""

from collections import defaultdict
from random import Random

import numpy as np

from xlexica.annotator.learned.analysis import WikiTables
from xlexica.annotator.model import NO_TYPE
from xlexica.annotator.training.naming import usual_roles
from xlexica.lexica_store.index.lexicon import Lexicon
from xlexica.lexica_store.index.types import COARSE
from xlexica.lexica_store.text.spotting import find_keys
from xlexica.lexica_store.text.tokens import LETTER, Tokens
from xlexica.runtime.arrays import Array

# The chances that a word which is no name ends a sentence, gets a capital, and is all capitals.
BREAKS, CAPITALISED, SHOUTED = 0.12, 0.15, 0.06
# And that it is slang, where its capital says nothing and where it has none. Neither befalls a name's neighbour.
CAPITAL_SLANG, SLANG = 0.4, 0.06
WORK, WORKS = COARSE.index("Work") + 1, 5000
FAMILIAR = 5  # links, from which a word is a name in its own right


class Slang:
    """A wiki knows "Ugh" and "Wanna" only from the titles of songs. So the words of those stand in for slang."""

    def __init__(self, lexicon: Lexicon, wiki: WikiTables) -> None:
        works = np.flatnonzero(wiki.facts.types == WORK)
        titles = lexicon.articles.title.arrow.take(works[:: len(works) // WORKS + 1]).to_pylist()
        self.by_length = defaultdict(list)
        words = sorted({word.lower() for title in titles for word in title.split() if word.isalpha()})
        reading, bounds, _ = wiki.reader().read_all(words)
        kinds = usual_roles(wiki.tables.naming.roles[reading.words.word[bounds[:-1]]])[0]
        for word, key, kind in zip(words, find_keys(wiki.keys, words).tolist(), kinds.tolist(), strict=True):
            if kind in (NO_TYPE, WORK) and (key < 0 or lexicon.keys.link_docs[key] < FAMILIAR):
                self.by_length[len(word)].append(word)

    def like(self, word: str, random: Random) -> str:
        """As long as the word; every other one is a jumble that no wiki has."""
        known = self.by_length.get(len(word))
        return random.choice(known) if known and random.random() < 0.5 else "".join(random.sample(word, len(word)))


def as_post(text: str, tokens: Tokens, outside: Array, slang: Slang, random: Random) -> str:
    """Only tokens that are surely `outside` of names change, and each keeps its place."""
    pieces, done, opening = [], 0, True
    apart = outside & np.append(outside[1:], True) & np.append(True, outside[:-1])
    columns = (column.tolist() for column in (tokens.start, tokens.end, tokens.kind, outside, apart))
    for start, end, kind, is_outside, is_apart in zip(*columns, strict=False):
        word, draw = text[start:end], random.random()
        if kind == LETTER and is_outside and word.isalpha():
            shouted, capitalised = is_apart and draw > 1 - SHOUTED, is_apart and draw > 1 - SHOUTED - CAPITALISED
            if is_apart and random.random() < (CAPITAL_SLANG if opening or shouted else SLANG * (not capitalised)):
                word = slang.like(word, random)
            word = word.upper() if shouted else word.capitalize() if capitalised or opening else word
            word = "!".ljust(len(word)) if draw < BREAKS and not opening else word
        pieces += [text[done:start], word]
        done, opening = end, word[0] in ".!?"
    return "".join((*pieces, text[done:]))

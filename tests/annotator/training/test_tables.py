"""The tables that training makes, beside plain formulas."""

import re
from collections import Counter
from random import Random

import numpy as np
import pytest

from support.wikis import build_wikis
from xlexica.annotator.model import AROUND, SHORT, TERMS, TITLE_TERMS, Tables
from xlexica.annotator.training import word_counts
from xlexica.runtime.arrays import load_columns

WORDS = ["oak", "Oak", "OAK", "elm", "Elm", "fir", "yew", "Yew", "1990"]
TITLES = ["Ash", "Red Oak (tree)", "Oak, Elm", "(Fir) of the Yew", "Ab Cd ef Gh Ij kl Mn Op Qr St (uv)"]


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    random = Random(1)

    def sentence():
        return " ".join(random.choices(WORDS, k=random.randint(1, 4))) + "."

    texts = {title: " ".join(sentence() for _ in range(3)) for title in TITLES}
    build = build_wikis(tmp_path_factory.mktemp("tables"), {"en": texts | {"Linking": "elm fir [[ash]], yew [[Ash]]."}})
    tables = load_columns(Tables, build.models / "en" / "tables")
    reader = word_counts.open_reader(build, "en", len(tables.vocabulary.counts) // 4)
    texts["Linking"] = "elm fir ash, yew Ash."
    return build.index["en"], tables, texts, lambda word: int(reader.read(word).words.term[0]), reader


def test_words_are_counted_once_an_article_and_by_shape(wiki):
    lexicon, tables, texts, term, reader = wiki
    counts = tables.vocabulary.counts.reshape(-1, 4)
    for word in ("oak", "elm", "fir", "yew"):
        assert counts[term(word), 0] == sum(word in text.lower() for text in texts.values())
        shapes = word, rf"\w {word.title()}", word.upper()  # a capital that opens a sentence says nothing
        docs = [sum(bool(re.search(shape, text)) for text in texts.values()) for shape in shapes]
        assert counts[reader.read(word).words.word[0], 1:].tolist() == docs
    for title, text in texts.items():
        own = slice(start := lexicon.article(title) * TERMS, start + TERMS)
        kept = zip(tables.vocabulary.terms[own].tolist(), tables.vocabulary.frequencies[own].tolist(), strict=True)
        assert dict(kept) == {0: 0, **Counter(map(term, re.findall(r"\w+", text)))}


def test_an_articles_first_link_to_another_is_kept_with_its_surroundings(wiki):
    lexicon, tables, _, term, _ = wiki
    assert np.diff(tables.usage.offsets).tolist() == [title == "Ash" for title in lexicon.articles.title]
    assert (tables.usage.source[0] - 1, tables.usage.capitalised[0]) == (lexicon.article("Linking"), False)
    around = [[term(word) & SHORT for word in side] + [0] * (AROUND - 2) for side in (["fir", "elm"], ["yew", "ash"])]
    assert tables.usage.terms.reshape(2, AROUND).tolist() == around


def test_titles_are_described_by_their_heads(wiki):
    lexicon, tables, _, term, _ = wiki
    facts = tables.names.titles
    for title in TITLES:
        article, (head, sign) = lexicon.article(title), re.match(r"(.[^(,]*)(.?)", title).groups()
        words, terms = re.findall(r"\w+", head)[:9], [term(word) & SHORT for word in re.findall(r"\w+", title)]
        assert (facts.characters[article], facts.length[article]) == (len(title), len(words))
        assert facts.capitals[article] == sum(word.istitle() << place for place, word in enumerate(words[1:]))
        assert facts.qualifier[article] == ord(sign or "\0")
        kept = terms[:-1][: TITLE_TERMS - 1] + terms[-1:]
        assert facts.terms.reshape(-1, TITLE_TERMS)[article].tolist() == kept + [0] * (TITLE_TERMS - len(kept))
    assert set(tables.names.near.values.tolist()) == set(range(len(lexicon.articles.title)))

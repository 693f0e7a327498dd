import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import NamedNode

from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text import spotting
from xlexica.lexica_store.text.tokens import CHARACTERS, code_points, joined, key, tokenize
from xlexica.runtime import hashing
from xlexica.runtime.arrays import HashTable


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("Wien", "wien"),
        (" Jean-Paul \n Sartre ", "jean paul sartre"),
        ("İSTANBUL I\u0307zmir Straße", "istanbul izmir strasse"),
        ("Zu\u0308rich’s", "zürich's"),
        ("中國", "中国"),
        ("ＡＢＣ（x）", "abc(x)"),
        ("Paris – Texas", "paris - texas"),
        ("Donau\xadschiff", "donauschiff"),
    ],
)
def test_keys(phrase, expected):
    assert key(phrase) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("🎉 [Prague].", ["🎉", "[", "Prague", "]", "."]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
        ("東京タワーはA1", ["東", "京", "タワー", "は", "A1"]),
        ("ที่นี่", ["ที่", "นี่"]),
    ],
)
def test_tokens(text, words):
    tokens = tokenize(CHARACTERS, code_points(text))
    assert [text[start:end] for start, end in zip(tokens.start, tokens.end, strict=True)] == words


@given(st.text("aBéÜñİйẞ한글ガ中 -'.", max_size=20))
def test_composition_does_not_change_a_key(text):
    assert key(unicodedata.normalize("NFD", text)) == key(text) == key(key(text))


WORDS = st.lists(st.sampled_from(["a", "b", "ab", "中", "."]), min_size=1, max_size=3).map(" ".join)


@given(st.lists(WORDS, min_size=1, unique=True), st.lists(WORDS, max_size=8).map(" ".join))
def test_spotting_finds_what_trying_every_ngram_finds(phrases, text):
    size = hashing.capacity(3 * len(phrases))
    table = HashTable(np.zeros(size, np.uint64), np.zeros(size, np.int32))
    spotting.add_entries(table, *spotting.entries(CHARACTERS, *joined(phrases), np.arange(len(phrases))))
    words = text.split()
    ngrams = ((a, b, " ".join(words[a : b + 1])) for a in range(len(words)) for b in range(a, len(words)))
    expected = [(a, b, phrases.index(ngram)) for a, b, ngram in ngrams if ngram in phrases]
    assert list(zip(*spotting.spot(table, tokenize(CHARACTERS, code_points(text.upper()))), strict=True)) == expected


@pytest.mark.parametrize(
    ("title", "end"),
    [("Zürich", "Zürich"), ("AC/DC", "AC/DC"), ("AT&T (a, b)", "AT&T_(a,_b)"), ("Why?", "Why%3F"), ("100%", "100%25")],
)
def test_dbpedia_iris(title, end):
    assert iris.dbpedia("en", title) == f"http://dbpedia.org/resource/{end}"


@given(st.text(min_size=1))
def test_any_title_survives_the_way_to_an_iri_and_back(title):
    assert iris.article_named(NamedNode(iris.dbpedia("de", title)).value) == ("de", title)

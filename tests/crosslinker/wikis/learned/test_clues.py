"""Spellings, words and bags, which are worked out for many pages at once."""

import numpy as np
from scipy.sparse import csr_array

from xlexica.crosslinker.spelling import grams, name_grams, name_sounds, sounds
from xlexica.crosslinker.wikis.learned.bags import Shard, gathered, transposed
from xlexica.crosslinker.wikis.learned.clues import NUMBER, words
from xlexica.crosslinker.wikis.scratch import store

TEXTS = ["Philadelphia", "", "aa", "a", "Sh'h\0h", " 1100 – Anna\nKarenina ", "Филадельфия", "p", "h", "臺灣"]


def test_names_meet_across_scripts():
    assert name_sounds(["Москва (город)", "Moskwa", "臺灣", "台湾"]) == ["moskva", "moskva", "taivan", "taivan"]


def test_sounds_drop_signs_digraphs_and_doubled_letters_but_no_digit():
    assert sounds(TEXTS[:7]) == ["filadelfia", "", "a", "a", "sh h", "1100 ana karenina", "filadelfia"]


def test_a_string_is_spelt_and_split_the_same_whatever_its_neighbours():
    spoken = sounds(TEXTS)
    assert spoken == [sounds([text])[0] for text in TEXTS]
    rows, hashes = name_grams(spoken)
    for row, name in enumerate(spoken):
        assert hashes[rows == row].tolist() == name_grams([name]).hashes.tolist()


def test_equal_grams_have_equal_hashes():
    rows, hashes = grams(["abab", "a", "ba"], 2)
    assert rows.tolist() == [0, 0, 0, 2]
    assert np.array_equal(hashes == hashes[0], [True, False, True, False])
    assert hashes[1] == hashes[3]
    assert not grams(["ab"], 4).rows.size


def test_words_stay_with_their_text():
    found = words(["The 12 cats, the end", "", "北京", "市 B2"])
    listed = [[found.written[place] for place in found.places[found.rows == row]] for row in range(4)]
    assert listed == [["The", "cats", "the", "end"], [], ["北", "京", "北京"], ["市", "B2"]]


def test_pages_without_words_have_none():
    assert not words(["", "– !"]).rows.size
    assert not words([]).rows.size


def test_a_number_keeps_its_thousands_and_decimals():
    assert NUMBER.findall("1,234,567 and 1234 567, 3.14 or 12 3456") == [
        "1,234,567",
        "1234",
        "567",
        "3.14",
        "12",
        "3456",
    ]


def test_sets_are_transposed_across_parts(tmp_path):
    dense = np.random.default_rng(0).random((9, 9)) < 0.4
    matrix, everyone = csr_array(dense.astype("float32")), np.arange(9)
    parts = [Shard(rows, store(matrix[rows], tmp_path)) for rows in (np.array([7, 0, 3, 8]), np.array([5, 1, 2, 6, 4]))]
    assert np.array_equal(gathered(transposed(parts, everyone, tmp_path), everyone).toarray(), dense.T)

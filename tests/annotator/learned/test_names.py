"""`mentions`, `confidence` and `salience` through the public API, on the sample, whose weights are hand-set."""

import pytest

import xlexica
from support.wikis import build_wikis
from xlexica import LexicaError

TEXT = "Denver Okoro took a thermometer from Vienna to the Zorblat Texas Grill."


@pytest.fixture(scope="module")
def lexica(sample_dir):
    return xlexica.open(sample_dir)


def links(lexica, text, lang="en", **options):
    return [(found.text, found.title) for found in lexica.annotate(text, lang=lang, **options).annotations]


def test_mentions_chooses_between_names_and_terms(lexica):
    assert links(lexica, TEXT) == [("thermometer", "Thermometer"), ("Vienna", "Vienna")]
    names = [("Denver Okoro", None), ("Vienna", "Vienna"), ("Zorblat Texas Grill", None)]
    assert links(lexica, TEXT, mentions="names") == names
    unknown = lexica.annotate(TEXT, lang="en", mentions="names").annotations[0]
    assert (unknown.iri, unknown.confidence, unknown.salience) == (None, 0, 0)
    with pytest.raises(LexicaError, match="mentions must be one of all, names, wiki, not 'nouns'"):
        lexica.annotate(TEXT, mentions="nouns")


def test_a_name_that_editors_leave_alone_is_sure_but_not_salient(tmp_path):
    pages = {f"Note {number}": "They live in Tarnland and sing." for number in range(60)}
    pages |= {"Tarnland": "A land.", "Map": "It shows [[Tarnland]]."}
    lexica = xlexica.open(build_wikis(tmp_path, {"en": pages}).root)
    (found,) = lexica.annotate("We live in Tarnland.").annotations
    assert found.confidence > 0.8 > 0.3 > found.salience
    assert links(lexica, "We live in Tarnland.", mentions="wiki") == []


@pytest.mark.parametrize("method", ["xlisa", "prior"])
def test_without_a_tagger_names_are_the_entities_of_named_types(lexica, method):
    text = "A thermometer in Vienna"
    assert links(lexica, text, method=method, mentions="names") == [("Vienna", "Vienna")]
    found = lexica.annotate(text, lang="en", method=method, explain=True).annotations
    assert [each.salience for each in found] == [each.candidates[0].parts["mention_probability"] for each in found]
    assert len(found) == 2


def test_a_gold_files_own_mentions_are_no_option(lexica):
    (reply,) = lexica.annotate_many([{"text": TEXT, "mentions": [{"start": 0}]}], lang="en", mentions="names")
    assert len(reply.annotations) == 3


def test_every_name_of_a_list_is_linked(lexica):
    titles = [title for _, title in links(lexica, "London, Paris, Berlin, Madrid und Wien", "de")]
    assert titles == ["London", "Paris", "Berlin", "Madrid", "Wien"]


def test_german_nouns_are_no_names(lexica):
    found = links(lexica, "Im Zug nach Wien kaufte Anna Zorblat ein Thermometer.", "de", mentions="names")
    assert found == [("Wien", "Wien"), ("Anna Zorblat", None)]


def test_repeats_are_equally_salient_wherever_they_stand(lexica):
    text = "Vienna lies on the Danube near Prague. " + "Nothing else happened on that day. " * 200 + "So to Vienna."
    first, *_, last = lexica.annotate(text, lang="en").annotations
    assert (last.text, last.salience) == ("Vienna", first.salience)


def test_an_unknown_span_gets_no_entity(lexica):
    assert links(lexica, "Priya Roman", spans=[(0, 11)]) == [("Priya Roman", None)]
    assert links(lexica, "Priya Berlin", spans=[(0, 12)], min_confidence=0.15) == [("Priya Berlin", None)]


def test_what_stands_in_brackets_is_not_always_an_acronym(lexica):
    assert links(lexica, "Albert Einstein (US) spoke.")[1] == ("US", "United States")


def test_an_acronym_means_what_the_text_defines(tmp_path):
    pages = {"Alpine Broadcasting Company": "A station.", "Andean Bus Company": "A firm."}
    pages |= dict.fromkeys("PQRS", "It was on [[Alpine Broadcasting Company|ABC]] and in the news.")
    lexica = xlexica.open(build_wikis(tmp_path, {"en": pages}).root)
    assert links(lexica, "It was on ABC.") == [("ABC", "Alpine Broadcasting Company")]
    found = links(lexica, "We took the Andean Bus Company (ABC). The ABC was late.")
    assert [title for _, title in found] == ["Andean Bus Company"] * 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See https://example.org/Portugal/form.pdf in Bern", ["Bern"]),
        ("Write to Lisbon@example.org or www.example.org/Vienna, or see example.org/Rome", []),
        ("#AlbertEinstein Bern", ["AlbertEinstein", "Bern"]),
        ("by @albert_einstein and #sigmundfreud in #Vienna!", ["albert_einstein", "sigmundfreud", "Vienna"]),
    ],
)
def test_addresses_are_left_alone_and_tags_are_read(lexica, text, expected):
    assert [written for written, _ in links(lexica, text)] == expected


def test_a_tag_is_no_name_unless_it_has_an_entity(lexica):
    assert links(lexica, "RT @ZorblatKid: #GoodMorning #Bern", mentions="names") == [("Bern", "Bern")]


def test_a_given_tag_is_read_too(lexica):
    assert links(lexica, "#SigmundFreud, Bern", spans=[(0, 13), (15, 19)]) == [
        ("#SigmundFreud", "Sigmund Freud"),
        ("Bern", "Bern"),
    ]


def test_a_mistyped_entity_in_a_filter_is_an_error(lexica):
    assert links(lexica, "Wien", "de", only_entities=["prag", "http://example.org/other"]) == []
    assert links(lexica, "Wien", "de", output_lang="fr", only_entities=["Lisbonne"]) == []
    with pytest.raises(LexicaError, match="no entity has the title 'Wein' in de"):
        lexica.annotate("Wien", lang="de", only_entities=["Wien", "Wein"])

"""Entities that the text's wiki lacks, languages with no dump, and detection. The texts are model-written."""

import pytest
import requests

import xlexica
from xlexica import LexicaError

FRENCH = "Le train quitte Lisbonne ce matin et les voyageurs arriveront demain soir avec leurs enfants."
GERMAN = "Die Stadt Wien liegt an der Donau und ist die Hauptstadt eines Landes in den Bergen."
RUSSIAN = "Вчера вечером президент прибыл в Берлин на переговоры с правительством."


@pytest.fixture(scope="module")
def lexica(sample_dir):
    return xlexica.open(sample_dir)


def links(reply):
    return [(each.text, each.title, each.lang) for each in reply.annotations]


def test_a_name_reaches_an_entity_that_only_another_wiki_has(lexica, sample):
    assert sample.index["en"].article("Spree") is None
    text = "The boat went down the Spree to Berlin."
    assert ("Spree", "Spree", "de") in links(lexica.annotate(text, lang="en"))
    (given,) = lexica.annotate(text, lang="en", spans=[(23, 28)], explain=True).annotations
    assert given.iri == given.candidates[0].iri == "http://de.dbpedia.org/resource/Spree"


def test_a_language_with_no_dump_is_annotated_by_its_titles_and_by_sound(lexica):
    reply = lexica.annotate("Hier, Albert Einstein a quitté Lisbonne avec Zorblat.", lang="FR", output_lang="en")
    assert reply.lang == "fr"
    assert links(reply) == [("Albert Einstein", "Albert Einstein", "en"), ("Lisbonne", "Lisbon", "en")]
    names = lexica.annotate("Il quitte Lisbonne avec Zorblat.", lang="fr", mentions="names")
    assert links(names) == [("Lisbonne", "Lisbonne", "fr"), ("Zorblat", None, "fr")]
    assert links(lexica.annotate("à Lisbone", lang="fr", spans=[(2, 9)])) == [("Lisbone", "Lisbonne", "fr")]


def test_the_papers_methods_need_the_wiki(lexica):
    with pytest.raises(LexicaError, match="needs the wiki of fr"):
        lexica.annotate("Lisbonne", lang="fr", method="xlisa")


def test_other_interfaces_take_a_language_with_no_dump(server):
    found = requests.get(
        f"{server.url}/spotlight/fr/annotate", {"text": FRENCH}, headers={"Accept": "application/json"}
    )
    assert [each["@URI"] for each in found.json()["Resources"]] == ["http://fr.dbpedia.org/resource/Lisbonne"]


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        (FRENCH, "fr"),
        (GERMAN, "de"),
        (RUSSIAN, "und"),
        ("وصل الرئيس إلى العاصمة مساء أمس لإجراء محادثات", "und"),
        ("Ua hele aku nā keiki i ke kula i kēia kakahiaka me ko lākou mau hoaaloha", "und"),
        ("北京", "zh"),
    ],
)
def test_a_language_is_detected_or_called_unknown(lexica, text, lang):
    assert lexica.annotate(text).lang == lang


def test_an_unknown_language_gets_only_sure_names(lexica):
    text = "Ua hele ʻo Albert Einstein a me Albart Ainstain i ke kula me nā keiki a pau o ke kūlanakauhale"
    assert links(lexica.annotate(text, lang="und")) == [("Albert Einstein", "Albert Einstein", "en")]


def test_each_paragraph_is_read_in_its_own_language(lexica):
    text = f"{FRENCH}\n\n{GERMAN}\nWien\n{GERMAN}\n\n{RUSSIAN}"
    reply = lexica.annotate(text, output_lang="en")
    assert reply.lang == "de"
    assert {("Lisbonne", "Lisbon", "en"), ("Donau", "Danube", "en")} <= set(links(reply))
    assert all(text[each.start : each.end] == each.text for each in reply.annotations)
    spans = [(start := text.index(name), start + len(name)) for name in ("Lisbonne", "enfants.\n\nDie", "Donau")]
    given = lexica.annotate(text, output_lang="en", spans=spans).annotations
    assert [(each.start, each.end) for each in given] == spans
    assert (given[0].title, given[2].title) == ("Lisbon", "Danube")

"""Entities that the text's wiki lacks, languages with no dump, and detection. The texts are model-written."""

import re

import numpy as np
import pytest
import requests
from scipy.special import logit

import xlexica
from support.wikis import build_wikis
from xlexica import LexicaError
from xlexica.annotator.learned.analysis import analyse
from xlexica.annotator.learned.foreign import TYPE_FLOOR, TYPE_WEIGHT, Abroad
from xlexica.annotator.learned.linking import rank, score
from xlexica.annotator.linker import Linker
from xlexica.annotator.model import NOTHING_HELD, PERSON, PLACE, TYPES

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


def test_the_other_entities_of_the_text_choose_between_namesakes(tmp_path):
    filler = {f"Ort {number}": f"[[Ort {(number + 1) % 60}]]" for number in range(60)}
    lands = ("Tarnland", "Rookland")
    german = {f"Zorbau ({land})": f"Eine Stadt in [[{land}]]." for land in lands}
    german |= {land: f"Dort liegt [[Zorbau ({land})|Zorbau]]. [[en:{land}]]" for land in lands}
    english = {land: f"A land near [[Tarnland]] and [[Rookland]]. [[de:{land}]]" for land in lands}
    lexica = xlexica.open(build_wikis(tmp_path, {"de": german | filler, "en": english}).root)
    for land in lands:
        reply = lexica.annotate(f"They went to Zorbau in {land} today.", lang="en")
        assert [each.title for each in reply.annotations] == [f"Zorbau ({land})", land]


def test_an_offer_gains_by_the_type_that_the_name_seems_to_have(sample):
    def odds(kind):
        analysis = analyse(wiki, networks.tagger, "The boat went down the Spree.", None, NOTHING_HELD)
        analysis.typing.overall[:] = np.arange(TYPES) == kind
        ranking = rank(analysis, networks.ranker)
        scored = score(wiki, analysis, ranking, np.zeros(len(ranking.best)), 0)
        offers = (
            Abroad(linker.matcher, "en", wiki.entity).improve(analysis, ranking.probabilities, scored, 0, False).offers
        )
        return np.exp(offers.logit.max())

    linker = Linker(sample)
    wiki, networks, *_ = linker.models["en"]
    assert odds(PLACE) / odds(PERSON) == pytest.approx(((1 + TYPE_FLOOR) / TYPE_FLOOR) ** TYPE_WEIGHT, rel=0.05)


def test_without_a_dump_a_full_name_makes_its_part_surer(lexica):
    def confidence(text):
        spans = [found.span() for found in re.finditer("Wolfgang Amadeus Mozart|Amadeus", text)]
        return lexica.annotate(text, lang="fr", spans=spans, min_confidence=0).annotations[-1].confidence

    after, before = (confidence(f"{name} arrive, puis Amadeus part.") for name in ("Wolfgang Amadeus Mozart", "Il"))
    assert logit(after) - logit(before) > 2

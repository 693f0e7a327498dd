"""Entity types: from cues, learned for a language that has none, given by the user, and in each interface."""

from random import Random

import numpy as np
import pytest
import rdflib
import requests
from scipy.special import softmax

import xlexica
from support.wikis import build_wikis
from xlexica.lexica_builder.types import classifier
from xlexica.lexica_builder.types.evidence import Evidence

DBO, DBR = "http://dbpedia.org/ontology/", "http://dbpedia.org/resource/"
TEXT = "Mozart reiste von Wien nach Prag."
CUED = {
    "Ann Rook": ("Ann Rook is a British film director.", "Person"),
    "Bo Tern": ("Bo Tern (1901–1987) painted little.", "Person"),
    "Cy Lark": ("{{Infobox person|birth_date=1950|name=Cy}} Cy Lark sings.", "Person"),
    "Stephen Bridge": ("Stephen Bridge sings.", None),
    "Wren (river)": ("The Wren is wet.", "Place"),
    "Marsh End": ("Marsh End lies low. [[Category:Villages in Kent]] [[Category:Populated places]]", "Place"),
    "Zorblat": ("Zorblat (from the river's name) is an American rock band.", "Organisation"),
    "Night Wren": ("Night Wren is a 1990 novel by Ann Rook.", "Work"),
    "Siege of Marsh End": ("The siege (1640–1642) was a battle.", "Event"),
    "Rookidae": ("They fly.", "Species"),
    "1640": ("Much happened.", "TimePeriod"),
    "University": ("A place to learn.", None),
    "Tin roof": ("A tin roof is loud.", None),
}


def types_of(build, lang):
    articles = build.index[lang].articles
    return {title: build.index.types[entity] for title, entity in zip(articles.title, articles.entity, strict=True)}


def test_a_small_wiki_is_typed_by_its_cues(tmp_path):
    build = build_wikis(tmp_path, {"en": {title: text for title, (text, _) in CUED.items()}})
    assert types_of(build, "en") == {title: (name,) if name else () for title, (_, name) in CUED.items()}


def test_a_language_without_cues_learns_its_own_words_from_language_links(tmp_path):
    """Half of the articles have an English title with a qualifier. The rest have only a word that the wiki made up."""
    random, pages, wanted = Random(0), {}, {}
    kinds = {"singer": ("Person",), "town": ("Place",), "band": ("Organisation",), "physics": ()}
    for number in range(800):
        qualifier = [*kinds][number % 4]
        title = "".join(random.choice("bdfgklmnprt") + random.choice("aeio") for _ in range(4)).title()
        link = f"[[en:{title} ({qualifier})]]" if number < 400 else ""
        pages[title], wanted[title] = f"{title} estas {qualifier[::-1]}o. {link}", kinds[qualifier]
    found = types_of(build_wikis(tmp_path, {"eo": pages}), "eo")
    assert np.mean([found[title] == wanted[title] for title in [*pages][400:]]) > 0.97


def test_the_kernels_follow_their_formulas():
    random, views, size = np.random.default_rng(0), classifier.VIEWS, 30
    lists = [random.choice(np.arange(1, size), random.integers(4), replace=False) for _ in range(2 * views)]
    offsets, features = np.cumsum([0, *map(len, lists)]), np.concatenate(lists).astype(np.int32)
    vectors = np.array([np.bincount(own, minlength=size) / np.sqrt(len(own) or 1) for own in lists]).reshape(
        2, views, -1
    )
    weights = random.normal(size=(size, classifier.CLASSES)).astype(np.float32)
    model = classifier.Classifier(np.arange(size, dtype=np.int32), weights)
    assert np.allclose(
        model.probabilities(Evidence(offsets, features, None)), softmax(vectors.sum(1) @ weights, 1), atol=1e-5
    )

    shown = np.arange(views) == next(view for view in range(views) if vectors[1, view].any())
    vector = vectors[1, shown][0]
    gradient = np.outer(vector, softmax(vector @ weights) - np.eye(classifier.CLASSES)[2])
    stepped = weights - classifier.LEARNING_RATE * gradient / np.sqrt(
        (gradient**2).sum(1, keepdims=True) + classifier.DAMPING
    )
    classifier.descend(weights, offsets, features, np.array([1]), np.array([2]), shown[None])
    assert np.allclose(weights, stepped, atol=1e-5)


def test_given_types_count_and_bring_the_classes_above_them(tmp_path):
    (given := tmp_path / "types.ttl").write_text(f"""
        @prefix dbo: <{DBO}> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        <{DBR}Ann_Rook> a dbo:FictionalCharacter, <http://schema.org/Thing> .
        <https://en.wikipedia.org/wiki/Tin_roof> a dbo:City .
        <{DBR}Zorblat> a dbo:Quartet . <{DBR}University> a dbo:Seminary . dbo:Seminary rdfs:subClassOf dbo:School .
        <{DBR}Elsewhere> a dbo:City .""")
    build = build_wikis(tmp_path, {"en": {title: text for title, (text, _) in CUED.items()}}, types=given)
    found = types_of(build, "en")
    assert found["Ann Rook"] == ("FictionalCharacter",)
    assert found["Tin roof"] == ("City", "Settlement", "PopulatedPlace", "Place")
    assert found["Zorblat"] == ("Quartet", "Organisation")
    assert found["University"] == ("Seminary", "School", "EducationalInstitution", "Organisation")
    assert types_of(build_wikis(tmp_path, {}), "en") == found
    reply = xlexica.open(build.root).annotate("Tin roof, Marsh End", spans=[(0, 8), (10, 19)], only_types=["dbo:city"])
    assert [annotation.title for annotation in reply.annotations] == ["Tin roof", None]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"<{DBR}Oslo> a <http://schema.org/City> .", "holds no rdf:type"),
        (f"<{DBR}Bern> a <{DBO}City> .", "no type in"),
    ],
)
def test_a_file_of_types_that_says_nothing_is_refused(tmp_path, line, message):
    (given := tmp_path / "types.ttl").write_text(line)
    with pytest.raises(xlexica.LexicaError, match=message):
        build_wikis(tmp_path, {"en": {"Oslo": "A port."}}, types=given)


def test_replies_look_ups_and_nif_have_types_in_every_language(sample_dir):
    lexica = xlexica.open(sample_dir)
    assert [found.types for found in lexica.annotate(TEXT).annotations] == [["Person"], ["Place"], ["Place"]]
    assert lexica.lookup("维也纳", "zh")[0].senses[0].types == lexica.names(DBR + "Vienna")[0].types == ("Place",)
    graph = rdflib.Graph().parse(data=lexica.render(TEXT, format="nif", only_types=[" person"]))
    assert [*graph.objects(None, rdflib.URIRef("http://www.w3.org/2005/11/its/rdf#taClassRef"))] == [
        rdflib.URIRef(DBO + "Person")
    ]
    with pytest.raises(xlexica.LexicaError, match=r"no type 'City'.*Person, Place.*--types"):
        lexica.annotate("", lang="de", only_types=["City"])


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"types": "DBpedia:Place"}, {"Wien": "Schema:Place,DBpedia:Place", "Prag": "Schema:Place,DBpedia:Place"}),
        ({"types": "Schema:Place, DBpedia:Event", "policy": "blacklist"}, {"Mozart": "Schema:Person,DBpedia:Person"}),
    ],
)
def test_spotlight_filters_by_type(server, filters, kept):
    asked = {"text": TEXT, **filters}
    reply = requests.get(f"{server.url}/spotlight/de/annotate", asked, headers={"Accept": "application/json"}).json()
    assert {found["@surfaceForm"]: found["@types"] for found in reply["Resources"]} == kept

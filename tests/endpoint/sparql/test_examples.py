"""The example queries and the predicted links, on a sample with published links and a base IRI of its own."""

import pytest
import requests
from rdflib import SKOS, VOID, Graph, URIRef

import xlexica
from support.engines import assert_same_answer
from support.servers import serve
from support.wikis import SAMPLE
from xlexica.crosslinker.links import Alignment, Link
from xlexica.crosslinking import publish_links
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.predicted import graph_iri
from xlexica.lexica_store.rdf.sparql import Engines

BASE = "https://example.org/lexica/"
DBR = "http://dbpedia.org/resource/"
LINKS = [Link("Tagus", "Tajo", 0.8, 1, ("They share neighbours.",)), Link("Eiffel Tower", "Eiffelturm", 0.9, 1, ())]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    dumps = [path for path in SAMPLE.glob("*.xml") if path.name[:2] in ("en", "de")]
    xlexica.build(dumps, folder, workers=1, base_iri=BASE)
    publish_links(folder, "en", "de", Alignment(LINKS, "learned", 0))
    return folder


@pytest.fixture(scope="module")
def url(folder):
    with serve(folder, "--base-url", BASE) as server:
        yield server.url


def rows(url, query, **dataset):
    reply = requests.post(f"{url}/sparql", data={"query": query, **dataset}).json()
    return [{name: term["value"] for name, term in row.items()} for row in reply["results"]["bindings"]]


@pytest.fixture(scope="module")
def examples(url):
    return {each["name"]: each["query"] for each in requests.get(f"{url}/examples").json()["examples"]}


# Values of the first row, or of any row, that can be read off the sample's pages.
FIRST = {
    "senses": {"entity": DBR + "Mercury_(planet)"},
    "spellings": {"label": "Mercury"},
    "ambiguous": {"senses": "3"},
    "predicted": {"left": DBR + "Eiffel_Tower", "confidence": "0.9"},
    "most-linked": {"entity": DBR + "Europe"},
    "types": {"type": "http://dbpedia.org/ontology/Place"},
    "categories": {"label": "Capitals"},
    "wikis": {"edition": "de", "date": "2027-01-01", "articles": "67"},
}
ANY = {
    "translations": {"language": "zh", "title": "欧洲"},
    "surface-forms": {"language": "de", "label": "Europas"},
    "glossary": {"term": "Vienna", "translation": "Wien"},
    "search": {"label": "Mercury (planet)", "entity": DBR + "Mercury_(planet)"},
    "missing": {"entity": DBR + "Yorkshire_pudding"},
    "redirects": {"redirect": DBR + "USA"},
    "mutual-links": {"neighbour": DBR + "France"},
}


@pytest.mark.parametrize("name", FIRST | ANY)
def test_each_example_finds_what_it_promises(url, examples, name):
    found = rows(url, examples[name])[: 1 if name in FIRST else None]
    assert any(row.items() >= (FIRST | ANY)[name].items() for row in found)


def test_the_last_example_makes_a_graph(url, examples):
    assert examples.keys() - FIRST.keys() - ANY.keys() == {"skos"}
    graph = Graph().parse(data=requests.post(f"{url}/sparql", data={"query": examples["skos"]}).content)
    assert "Europas" in map(str, graph.objects(None, SKOS.altLabel))


def test_both_engines_hold_the_published_links_and_give_the_examples_rows(folder, examples):
    engines = Engines.of(Build.open(folder))
    tajo = "SELECT * { ?e owl:sameAs ?other FILTER(STRENDS(STR(?other), '/Tajo')) }"
    assert [entity.value for entity, _ in assert_same_answer(engines, tajo)] == [DBR + "Tagus"]
    for name in examples.keys() - {"predicted", "wikis"}:
        assert assert_same_answer(engines, examples[name], ordered=name != "skos")


def test_from_and_the_protocols_data_set_select_graphs(url):
    graph, count = graph_iri(BASE), "SELECT (COUNT(*) AS ?n) {} {{ {} }}".format
    plain, named = "?s xl:confidence ?o", "GRAPH ?g { ?s xl:confidence ?o }"
    cases = [
        (count("", plain), {}, "0"),
        (count("", named), {}, "2"),
        (count(f"FROM <{graph}>", plain), {}, "2"),
        (count(f"FROM <{graph}>", named), {}, "0"),
        (count("", plain), {"default-graph-uri": graph}, "2"),
        (count("", named), {"named-graph-uri": "a:other"}, "0"),
        (count(f"FROM <{graph}>", plain), {"named-graph-uri": graph}, "0"),
    ]
    assert [rows(url, query, **dataset)[0]["n"] for query, dataset, _ in cases] == [n for *_, n in cases]


def test_predicted_links_are_listed_either_way_round(url):
    listed = requests.get(f"{url}/links?left=de&right=en&offset=1").json()
    (link,) = listed["links"]
    assert (listed["total"], listed["pairs"]) == (2, [{"left": "en", "right": "de", "count": 2}])
    assert (link["left"], link["right_iri"], link["evidence"]) == ("Tajo", DBR + "Tagus", ["They share neighbours."])
    assert "Tajo" in link["left_abstract"]
    assert {each["left_lang"] for each in requests.get(f"{url}/links?left=de").json()["links"]} == {"de"}
    assert requests.get(f"{url}/links?min_confidence=0.85").json()["total"] == 1


def test_an_entity_marks_its_predicted_article(url):
    entity = requests.get(f"{url}/resource/Tagus?format=json").json()
    assert [(each["title"], each["predicted"]) for each in entity["articles"]] == [("Tagus", False), ("Tajo", True)]


def test_iris_under_the_builds_own_base_resolve_at_that_address(url, folder):
    link = Build.open(folder).index.predicted.links[0].iri(BASE)
    for iri in (f"{BASE}resource/form/en/Eiffel_Tower", link):
        graph = Graph().parse(data=requests.get(url + iri.removeprefix("https://example.org")).content)
        assert (URIRef(iri), None, None) in graph


def test_void_counts_the_default_graph_after_publishing(url):
    void = Graph().parse(data=requests.get(f"{url}/.well-known/void").content)
    (counted,) = rows(url, "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    assert void.value(URIRef(f"{BASE}.well-known/void#lexica"), VOID.triples).value == int(counted["n"])

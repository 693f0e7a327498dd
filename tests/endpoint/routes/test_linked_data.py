import gzip
import hashlib
import http.client
from urllib.parse import quote, urlsplit

import pytest
import requests
from rdflib import DCTERMS, OWL, RDF, RDFS, VOID, Graph, Literal, Namespace, URIRef

from xlexica.lexica_store.rdf.vocabulary import PREFIXES

DBR, XL, ONTOLEX = (Namespace(PREFIXES[name]) for name in ("dbr", "xl", "ontolex"))


def graph_at(server, path, media_type="text/turtle"):
    reply = requests.get(server.url + path, headers={"Accept": media_type})
    assert (reply.status_code, reply.headers["Content-Type"].split(";")[0]) == (200, media_type)
    return Graph().parse(data=reply.content, format=media_type)


def test_an_entity_is_the_same_by_every_name_and_in_every_format(server):
    vienna = graph_at(server, "/resource/Vienna")
    assert (DBR.Vienna, RDFS.label, Literal("Wien", lang="de")) in vienna
    assert Literal("Viena", lang="es") in set(
        vienna.objects(DBR.Vienna, ~ONTOLEX.reference / ~ONTOLEX.sense / RDFS.label)
    )
    for path, media_type in [
        ("/resource/entity/de/Wien", "application/ld+json"),
        ("/resource/entity/zh/维也纳", "application/n-triples"),
        (f"/resource?iri={DBR.Vienna}", "application/rdf+xml"),
        ("/resource?iri=https://es.wikipedia.org/wiki/Viena", "text/turtle"),
    ]:
        assert set(graph_at(server, path, media_type)) == set(vienna)


def test_an_entity_is_found_by_each_of_its_iris_and_by_its_address_as_browsed(server):
    vienna = requests.get(f"{server.url}/resource/Vienna?format=json").json()
    wiki = "https://de.wikipedia.org"
    addresses = [
        f"{wiki}/wiki/Wien#Lage",
        f"{wiki}/wiki/Wien?useskin=vector#a",
        f"{wiki}/w/index.php?title=Wien&oldid=1",
    ]
    iris = [each["iri"] for each in vienna["same_as"]]
    assert "http://fr.dbpedia.org/resource/Vienne_(Autriche)" in iris
    for iri in addresses + iris:
        assert requests.get(f"{server.url}/resource", {"iri": iri, "format": "json"}).json() == vienna
    for iri in ["http://it.dbpedia.org/resource/Vienne_(Autriche)", "http://www.wikidata.org/entity/Q0", "http://["]:
        assert requests.get(f"{server.url}/resource", {"iri": iri}, headers={"Accept": "text/html"}).status_code == 404


def test_our_own_iris_can_be_followed(server):
    base = requests.get(f"{server.url}/info").json()["base_iri"]
    own = {each for each in graph_at(server, "/resource/Mercury_(planet)").subjects() if each.startswith(base)}
    assert {iri.removeprefix(base).split("/")[1] for iri in own} == {"form", "sense"}
    for iri in own | {URIRef(f"{base}resource/wiki/de")}:
        assert (iri, None, None) in graph_at(server, "/" + iri.removeprefix(base))
        assert (iri, None, None) in graph_at(server, f"/resource?iri={quote(iri)}")


def test_json_and_html_views(server):
    form = requests.get(f"{server.url}/resource/form/en/Jaguar Cars?format=json").json()
    entity = requests.get(f"{server.url}/resource/entity/de/Wien", headers={"Accept": "application/json"}).json()
    assert (form["senses"][0]["title"], entity["entity"]) == ("Jaguar Cars", str(DBR.Vienna))
    (german,) = (article for article in entity["articles"] if article["lang"] == "de")
    assert "Donau" in [each["title"] for each in german["links_out"]]
    page = requests.get(f"{server.url}/resource/Vienna", headers={"Accept": "text/html,*/*;q=0.8"})
    assert (page.status_code, page.headers["Content-Type"], page.headers["Vary"]) == (
        200,
        "text/html; charset=utf-8",
        "Accept",
    )


@pytest.mark.parametrize("path", ["Zorblat", "form/de/Zorblat", "form/jp/Wien", "entity/de/> ?p ?o }", "a%0Ab"])
@pytest.mark.parametrize("media_type", ["text/turtle", "text/html", "application/json"])
def test_an_unknown_resource_is_404(server, path, media_type):
    assert requests.get(f"{server.url}/resource/{path}", headers={"Accept": media_type}).status_code == 404


def test_an_iri_cannot_add_to_the_query_that_describes_it(server):
    assert requests.get(f"{server.url}/resource", {"iri": "a:b> ?p ?o } UNION { ?s"}).status_code == 400


def test_void_tells_the_truth(server):
    void = graph_at(server, "/.well-known/void")
    dataset = void.value(None, VOID.sparqlEndpoint, URIRef(f"{server.url}/sparql"))
    counted = requests.get(f"{server.url}/sparql", {"query": "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }", "format": "csv"})
    assert void.value(dataset, VOID.triples).value == int(counted.text.split()[1])
    assert "by-sa/4.0" in void.value(dataset, DCTERMS.license)
    assert [str(each) for each in void.objects(dataset, VOID.subset / DCTERMS.date)] == ["2027-01-01"] * 4
    dumps = [gzip.decompress(requests.get(url).content) for url in void.objects(dataset, VOID.dataDump) if ".nt" in url]
    assert len(Graph().parse(data=b"".join(dumps), format="nt")) == void.value(dataset, VOID.triples).value


def test_the_vocabulary_and_its_shapes_are_served(server):
    assert (XL.linkCount, RDF.type, OWL.DatatypeProperty) in graph_at(server, "/ontology", "application/ld+json")
    assert (None, None, XL.linkCount) in graph_at(server, "/ontology/shapes")


def test_dumps_match_their_sums_and_resume(server):
    file = max(requests.get(f"{server.url}/dumps/").json()["files"], key=lambda each: each["bytes"])
    url = f"{server.url}/dumps/{file['name']}"
    content = requests.get(url).content
    assert (len(content), hashlib.sha256(content).hexdigest()) == (file["bytes"], file["sha256"])
    assert f"{file['sha256']}  {file['name']}\n" in requests.get(f"{server.url}/dumps/SHA256SUMS").text
    for start in range(40):  # more downloads than may run at once: each must give its place back
        rest = requests.get(url, headers={"Range": f"bytes={start}-", "If-Range": f'"{file["sha256"]}"'})
        assert (rest.status_code, rest.content) == (206, content[start:])
        assert requests.head(url).headers["Content-Length"] == str(file["bytes"])
    assert requests.get(url, headers={"Range": "bytes=99999999-"}).status_code == 416


@pytest.mark.parametrize("name", ["../manifest.json", "..%2Fmanifest.json", "%2E%2E/manifest.json", "..", "a%00"])
def test_there_is_no_way_out_of_the_dumps_folder(server, name):
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc)  # requests would tidy the path
    connection.request("GET", f"/dumps/{name}")
    assert connection.getresponse().status == 404

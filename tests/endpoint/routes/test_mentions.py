"""`mentions` and `salience` in each of the server's interfaces."""

import pytest
import requests
from rdflib import Graph, URIRef

import xlexica

TEXT = "Denver Okoro took a thermometer to Vienna."
FOUND = {"all": ["thermometer", "Vienna"], "wiki": ["thermometer", "Vienna"], "names": ["Denver Okoro", "Vienna"]}
NIF = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#"


@pytest.mark.parametrize(("mentions", "found"), FOUND.items())
def test_every_route_takes_mentions(server, mentions, found):
    asked = {"text": TEXT, "mentions": mentions}
    annotations = requests.get(f"{server.url}/annotate", asked | {"lang": "en"}).json()["annotations"]
    assert [each["text"] for each in annotations] == found
    assert 0.5 < annotations[-1]["salience"] < annotations[-1]["confidence"]

    spots = requests.get(f"{server.url}/spotlight/en/spot", asked, headers={"Accept": "application/json"}).json()
    assert [each["@name"] for each in spots["annotation"]["surfaceForm"]] == found
    linked = requests.get(f"{server.url}/spotlight/en/annotate", asked, headers={"Accept": "application/json"}).json()
    assert [each["@surfaceForm"] for each in linked["Resources"]] == [name for name in found if name != "Denver Okoro"]

    document = f'<urn:d> <{NIF}isString> "{TEXT}" .'
    turtle = requests.post(
        f"{server.url}/nif/en?mentions={mentions}", document, headers={"Content-Type": "text/turtle"}
    )
    assert set(map(str, Graph().parse(data=turtle.content).objects(None, URIRef(f"{NIF}anchorOf")))) == set(found)


def test_an_endpoint_gives_the_names_that_have_a_type_and_checks_titles(server):
    remote = xlexica.connect(f"{server.url}/sparql")
    assert [each.text for each in remote.annotate(TEXT, lang="en", mentions="names").annotations] == ["Vienna"]
    assert remote.annotate(TEXT, lang="en", only_entities=["prague"]).annotations == []
    with pytest.raises(xlexica.LexicaError, match="no entity has the title 'Veinna'"):
        remote.annotate(TEXT, lang="en", only_entities=["Veinna"])

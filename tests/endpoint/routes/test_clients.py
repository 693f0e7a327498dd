"""Spotlight's, GERBIL's and OpenRefine's interfaces, through clients that were written for other servers."""

import json
from urllib.parse import quote, quote_plus

import lxml.html
import pandas as pd
import pynif
import pytest
import reconciler
import requests
import spacy
import spacy_dbpedia_spotlight  # noqa: F401  (registers its pipe)
import spotlight
from lxml import etree
from rdflib import Graph, URIRef
from starlette.testclient import TestClient

import xlexica
from support.wikis import write_dump

DBR = "http://dbpedia.org/resource/"
TEXT = "🎉 Vienna lies on the Danube."
FOUND = [("Vienna", 2, DBR + "Vienna"), ("Danube", 21, DBR + "Danube")]


def linked(resources):
    return [(each["surfaceForm"], each["offset"], each["URI"]) for each in resources]


def post(server, action, accept="application/json", **fields):
    return requests.post(f"{server.url}/spotlight/en/{action}", {"text": TEXT} | fields, headers={"Accept": accept})


def test_pyspotlight_annotates_with_any_spotter(server):
    url = f"{server.url}/spotlight/en/annotate"
    assert (
        linked(spotlight.annotate(url, TEXT, confidence=0.3, spotter="LingPipeSpotter", disambiguator="Any")) == FOUND
    )
    with pytest.raises(spotlight.SpotlightException):
        spotlight.annotate(url, "nothing at all")


def test_the_base_url_can_name_an_output_language(server):
    assert linked(spotlight.annotate(f"{server.url}/spotlight/de/en/annotate", "Wien")) == [("Wien", 0, DBR + "Vienna")]


def test_pyspotlight_gets_ranked_candidates(server):
    spots = spotlight.candidates(f"{server.url}/spotlight/en/candidates", "Jaguar sold cars in Leeds")
    by_name = {spot["name"]: spot["resource"] for spot in spots}
    assert [each["uri"] for each in by_name["Jaguar"]] == ["Jaguar_Cars", "Jaguar"]
    assert by_name["Leeds"]["label"] == "Leeds"


@pytest.mark.parametrize(("encode", "offset"), [(str, 21), (str, 22), (quote_plus, 22)])
def test_disambiguate_links_the_given_spot_however_the_client_counts_and_encodes(server, encode, offset):
    xml = f'<annotation text="{encode(TEXT)}"><surfaceForm name="Danube" offset="{offset}"/></annotation>'
    assert linked(spotlight.annotate(f"{server.url}/spotlight/en/disambiguate", xml)) == FOUND[1:]


@pytest.mark.parametrize("action", ["annotate", "candidates", "spot"])
def test_the_xml_spotter_takes_the_given_spots_on_every_route(server, action):
    xml = f'<annotation text="{TEXT}"><surfaceForm name="Danube" offset="21"/></annotation>'
    root = etree.fromstring(post(server, action, "text/xml", text=xml, spotter="SpotXmlParser").content)
    assert (root.get("text"), root.xpath("//@offset")) == (TEXT, ["21"])


@pytest.mark.parametrize(("base", "iri"), [("en", DBR + "Danube"), ("en/de", "http://de.dbpedia.org/resource/Donau")])
def test_a_java_client_gets_its_offsets_by_the_base_url_alone(server, base, iri):
    spots = '<surfaceForm name="Danube" offset="22"/><surfaceForm name="C++" offset="30"/>'
    xml = f'<annotation text="{quote_plus(TEXT + " C++")}">{spots}</annotation>'
    for action, text in [("annotate", TEXT), ("disambiguate", xml)]:
        found = requests.post(f"{server.url}/spotlight/{base}/utf16/{action}", {"text": text}).json()["Resources"]
        assert (found[-1]["@offset"], found[-1]["@URI"]) == ("22", iri)


@pytest.mark.parametrize("process", ["annotate", "spot", "candidates"])
def test_spacy_gets_entities_from_each_process(server, process):
    nlp = spacy.blank("en")
    options = {"dbpedia_rest_endpoint": f"{server.url}/spotlight/en", "process": process, "confidence": 0}
    nlp.add_pipe("dbpedia_spotlight", config=options)
    vienna, ambiguous, lone, empty = nlp.pipe([TEXT, "Jaguar sold cars in Leeds", "Vienna", "nothing at all"])
    assert [(each.text, each.start_char) for each in vienna.ents] == [found[:2] for found in FOUND]
    assert ambiguous.ents[0].kb_id_ == ("" if process == "spot" else DBR + "Jaguar_Cars")
    assert (len(lone.ents), len(empty.ents)) == (1, 0)


def test_every_scalar_is_a_string_and_offsets_can_count_utf16(server):
    reply = post(server, "annotate", offsets="utf16").json()
    resources = reply.pop("Resources")
    assert {type(value) for each in [reply, *resources] for value in each.values()} == {str}
    assert [each["@offset"] for each in resources] == ["3", "22"]


def test_spotlights_filters_are_honoured(server):
    def names(**filters):
        return [each["@surfaceForm"] for each in post(server, "annotate", **filters).json().get("Resources", [])]

    support = {each["@surfaceForm"]: int(each["@support"]) for each in post(server, "annotate").json()["Resources"]}
    assert names(support=min(support.values())) == [max(support, key=support.get)]
    rivers = 'SELECT ?e { ?e rdfs:label "Donau"@de }'
    assert (names(sparql=rivers), names(sparql=rivers, policy="blacklist")) == (["Danube"], ["Vienna"])
    assert names(confidence=1, text="Mercury") == []


@pytest.mark.parametrize(
    "refused",
    [
        {"types": "DBpedia:City"},
        {"coreferenceResolution": "False"},
        {"sparql": "ASK {}"},
        {"sparql": "?"},
        {"policy": "grey"},
        {"spotter": "WikiMarkupSpotter"},
    ],
)
def test_a_filter_that_cannot_be_honoured_is_refused_by_name(server, refused):
    reply = post(server, "annotate", **refused)
    assert reply.status_code == 400
    assert next(iter(refused)) in reply.json()["detail"]


def test_spotlights_other_formats_keep_text_as_text(server):
    text = '<script>"&\nVienna\x01'
    root = etree.fromstring(post(server, "annotate", "text/xml", text=text).content)
    assert (root.get("text"), root.xpath("Resources/Resource/@offset")) == (text[:-1] + "\ufffd", ["11"])
    assert etree.fromstring(post(server, "candidates", "text/xml").content).xpath("//resource/@uri") == [
        "Vienna",
        "Danube",
    ]
    for media_type, parse in (("text/html", lxml.html.fromstring), ("application/xhtml+xml", etree.fromstring)):
        (block,) = parse(post(server, "annotate", media_type, text=text[:-1]).content).iter("{*}div")
        assert (block.text, [each.get("href") for each in block]) == ('<script>"&', [None, DBR + "Vienna"])
    nif = Graph().parse(data=post(server, "annotate", "text/turtle", prefix="http://example.org/a").content)
    assert (URIRef("http://example.org/a#char=2,8"), None, URIRef(DBR + "Vienna")) in nif


def gerbil(server, text, spans=(), query=""):
    collection = pynif.NIFCollection(uri="http://example.org/corpus")
    context = collection.add_context(uri=f"http://example.org/request_0#char=0,{len(text)}", mention=text)
    for start, end in spans:
        context.add_phrase(beginIndex=start, endIndex=end)
    headers = {"Content-Type": "application/x-turtle;charset=UTF-8", "Accept": "application/x-turtle"}
    reply = requests.post(f"{server.url}/nif/en{query}", collection.dumps(format="turtle").encode(), headers=headers)
    (answered,) = pynif.NIFCollection.loads(reply.content.decode(), format="turtle").contexts
    assert (str(answered.uri), answered.mention) == (str(context.uri), text)
    return sorted(
        ((each.mention, each.beginIndex, each.taIdentRef) for each in answered.phrases), key=lambda each: each[1]
    )


def test_pynif_gets_mentions_found_and_linked(server):
    assert gerbil(server, TEXT) == FOUND
    assert gerbil(server, "Vienna", query="?output_lang=de") == [("Vienna", 0, "http://de.dbpedia.org/resource/Wien")]


def test_pynif_gets_exactly_its_own_spans_linked(server):
    assert gerbil(server, TEXT, [(21, 27), (9, 13)]) == [("lies", 9, None), FOUND[1]]
    assert gerbil(server, TEXT, query="?task=D2KB") == []
    nested = gerbil(server, "the University of Vienna", [(4, 24), (18, 24)])
    assert [iri for *_, iri in nested] == [DBR + "University_of_Vienna", DBR + "Vienna"]


def reconcile(server, **cell):
    return requests.post(f"{server.url}/reconcile/en", {"queries": json.dumps({"q0": cell})}).json()["q0"]["result"]


@pytest.mark.parametrize(
    ("lang", "cells", "ids"),
    [
        ("de", ["Wien", " wien ", "USA"], ["Wien", "Wien", "Vereinigte_Staaten"]),
        ("zh", ["北京", "維也納"], ["北京市", "维也纳"]),
    ],
)
def test_a_reconciliation_client_matches_a_column(server, lang, cells, ids):
    matched = reconciler.reconcile(pd.Series(cells), reconciliation_endpoint=f"{server.url}/reconcile/{lang}")
    assert dict(zip(matched["input_value"], matched["id"], strict=True)) == dict(zip(cells, ids, strict=True))
    assert matched["match"].all()


def test_only_a_sure_candidate_is_a_match(server):
    ambiguous, misspelt = reconcile(server, query="Mercury", limit=2), reconcile(server, query="Albert Einstien")
    assert [each["match"] for each in ambiguous] == [False, False]
    assert (misspelt[0]["id"], misspelt[0]["match"]) == ("Albert_Einstein", False)
    assert reconcile(server, query="Zorblat") == reconcile(server, properties=[{"pid": "p", "v": 1}]) == []
    assert not reconcile(server, query="Vienna", type="Q5")[0]["match"]
    for identifier in ("Mercury_(element)", DBR + "Mercury_(element)"):
        assert [(each["id"], each["score"]) for each in reconcile(server, query=identifier)] == [
            ("Mercury_(element)", 100)
        ]


def test_a_category_or_another_column_settles_an_ambiguous_name(server):
    (category, *_) = requests.get(f"{server.url}/reconcile/en/suggest/type?prefix=astro").json()["result"]
    assert [each["id"] for each in reconcile(server, query="Mercury", type=category["id"])] == ["Mercury_(planet)"]
    best = reconcile(server, query="Mercury", properties=[{"pid": "related", "v": "Thermometer"}])[0]
    assert best["id"] == "Mercury_(element)"


def test_a_preview_is_found_by_an_id_as_openrefine_puts_it_in_the_address(tmp_path):
    titles = ["AT&T", "C++", "Who? 100% & A=B/C"]
    dump = write_dump(tmp_path, "en", {title: f"{title} is a name." for title in titles})
    xlexica.build(dump, tmp_path / "build", rdf=False, workers=1)
    with TestClient(xlexica.create_app(tmp_path / "build")) as client:
        manifest = client.get("/reconcile/en").json()
        for title in titles:
            found = client.get("/reconcile/en", params={"queries": json.dumps({"q": {"query": title}})}).json()
            for unescaped in ("", ";,/?:@&=+$!*'()#"):  # by encodeURIComponent, and by encodeURI
                written = quote(found["q"]["result"][0]["id"], safe=unescaped)
                preview, view = (manifest[kind]["url"].replace("{{id}}", written) for kind in ("preview", "view"))
                assert lxml.html.fromstring(client.get(preview).content).findtext(".//b") == title
                assert client.get(view, headers={"Accept": "application/json"}).json()["labels"] == {"en": title}


def test_the_manifests_links_work_as_openrefine_follows_them(server):
    manifest = requests.get(f"{server.url}/reconcile/de").json()
    assert (manifest["versions"], manifest["identifierSpace"]) == (["0.2"], "http://de.dbpedia.org/resource/")
    suggest = "".join(manifest["suggest"]["entity"].values())
    first = requests.get(suggest, {"prefix": "m"}).json()["result"]
    assert requests.get(suggest, {"prefix": "m", "cursor": 1}).json()["result"][0] == first[1]
    (austria, *_) = requests.get(suggest, {"prefix": "öster"}).json()["result"]
    preview, view = (manifest[kind]["url"].replace("{{id}}", quote(austria["id"])) for kind in ("preview", "view"))
    assert austria["description"] in lxml.html.fromstring(requests.get(preview).content).text_content()
    assert requests.get(view).ok
    proposed = requests.get("".join(manifest["extend"]["propose_properties"].values())).json()["properties"]
    extend = {"ids": ["Österreich", "Spree"], "properties": proposed}
    rows = requests.post(f"{server.url}/reconcile/de", {"extend": json.dumps(extend)}).json()["rows"]
    assert (rows["Österreich"]["title:en"], rows["Spree"]["title:en"]) == ([{"str": "Austria"}], [])

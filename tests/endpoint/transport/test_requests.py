"""Requests as real clients, forms and operators spell them."""

import json

import pytest
import requests

from support.servers import connect, unfinished_post
from xlexica.annotator.formats import nif
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.transport.server import free_address
from xlexica.runtime.errors import LexicaError

JAVA = "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2"


@pytest.mark.parametrize("path", ["/sparql?query=ASK{}", "/spotlight/en/spot?text=Vienna"])
def test_javas_accept_header_is_understood_and_an_endless_one_refused(server, path):
    assert requests.get(server.url + path, headers={"Accept": JAVA}).status_code == 200
    assert requests.get(server.url + path, headers={"Accept": "a/b;q=0.5," * 300}).status_code == 431


def test_a_multipart_form_keeps_every_part(server):
    parts = [("form", ("a.txt", "Wien")), ("form", ("b.txt", "Prag")), *[("form", (None, "Köln"))] * 998]
    forms = requests.post(f"{server.url}/lookup", data={"lang": "de"}, files=parts).json()["forms"]
    assert [form["form"] for form in forms] == ["Wien", "Prag", *["Köln"] * 998]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"files": {"text": (None, "Österreich".encode("latin-1"))}}, "UTF-8"),
        ({"data": "--b\r\n", "headers": {"Content-Type": "multipart/form-data; boundary=b"}}, "cut short"),
        ({"data": '{"text": "Wien"}'}, "Content-Type application/json"),
        ({"data": {"text": "Wien", "min_confidence": "0,5"}}, "must be a number"),
        ({"data": {"text": "Wien", "min_confidence": "nan"}}, "min_confidence"),
        ({"data": {"text": "Wien", "explain": "maybe"}}, "true or false"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(server, sent, cause):
    reply = requests.post(f"{server.url}/annotate", **sent)
    assert 400 <= reply.status_code < 500
    assert cause in reply.json()["detail"]


def test_numbers_and_checkboxes_are_read_as_forms_spell_them(server):
    loose, exact = (
        requests.get(f"{server.url}/annotate?text=Wien&lang=de&{options}").json()
        for options in ("min_confidence=.25&explain=on", "min_confidence=0.25&explain=true")
    )
    assert loose == exact
    assert loose["annotations"][0]["candidates"]


def test_the_urls_parameters_stand_for_what_a_json_body_leaves_open(server):
    reply = requests.post(f"{server.url}/annotate?lang=de&output_lang=en", json={"text": "Wien", "output_lang": None})
    assert reply.json()["annotations"][0]["title"] == "Vienna"
    assert requests.post(f"{server.url}/lookup?lang=de&form=Wien", json={}).json()["forms"][0]["senses"]


def test_chunks_outweigh_a_content_length(server):
    head = "Content-Type: text/plain\r\nContent-Length: 6\r\nTransfer-Encoding: chunked\r\nConnection: close"
    with connect(server) as client:
        client.sendall(f"POST /annotate?lang=en HTTP/1.1\r\nHost: a\r\n{head}\r\n\r\n".encode())
        client.sendall(b"6\r\nVienna\r\nb\r\n and Prague\r\n0\r\n\r\n")
        assert b'"title":"Prague"' in client.makefile("rb").read()


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with unfinished_post(server, length=600_000_000) as client:
        assert b" 413 " in client.recv(100)


def test_a_redirects_iri_gives_its_own_triple_too(server, sample):
    iri = sample.index.article_iri("en", sample.index["en"].redirects.title[0])
    triples = requests.get(f"{server.url}/resource", {"iri": iri, "format": "nt"}).text
    assert f"<{iri}> <http://dbpedia.org/ontology/wikiPageRedirects> " in triples
    assert "abstract" in triples


def test_a_malformed_address_is_named(tmp_path):
    with pytest.raises(LexicaError, match="--base-url"):
        Settings(tmp_path, base_url="http://[x")
    with pytest.raises(LexicaError, match="no such host"):
        free_address("a..b", 8080)


def test_the_phrases_of_two_parts_of_a_document_stay_apart(server):
    sent = "".join(f'<http://e/c#{name}> <{nif.NIF}isString> "{name} ist groß." . ' for name in ("Wien", "Bern"))
    reply = requests.post(f"{server.url}/nif/de", sent.encode(), headers={"Content-Type": "text/turtle"})
    assert [len(document.phrases) for document in nif.read(reply.content)] == [1, 1]


def test_a_cell_may_hold_a_sections_url_and_must_fit_its_type(server):
    cells = {
        "url": {"query": "https://de.wikipedia.org/wiki/Wien#Lage"},
        "typed": {"query": "Albert_Einstein", "type": "Fluss"},
    }
    found = requests.post(f"{server.url}/reconcile/de", {"queries": json.dumps(cells)}).json()
    assert [(each["result"][0]["id"], each["result"][0]["match"]) for each in found.values()] == [
        ("Wien", True),
        ("Albert_Einstein", False),
    ]

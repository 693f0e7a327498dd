"""The application inside another: Starlette's, on uvicorn, under a path prefix."""

import pytest
import requests
from rdflib import VOID, Graph, URIRef
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route
from starlette.testclient import TestClient

import xlexica
from support.servers import hosted


@pytest.fixture(scope="module")
def root(sample_dir):
    own = Route("/", lambda request: PlainTextResponse("the user's own"))
    site = Starlette(routes=[own, Mount("/a/lexica", xlexica.create_app(sample_dir, max_batch=2))])
    with hosted(site) as server:
        yield f"{server.url}/a/lexica"


@pytest.mark.parametrize(
    "path",
    [
        "annotate?text=Wien+liegt+an+der+Donau.&output_lang=en",
        "annotate?text=Wien&explain=true",
        "lookup?form=Köln",
        "sparql?query=SELECT * { ?a ?b ?c . ?d ?e ?f } LIMIT 5000",
        "resource/entity/de/Österreich",
        "static/main.js",
        "annotate?text=Wien&lang=xx",
    ],
)
def test_it_answers_as_the_server_does(root, server, path):
    mounted, served = requests.get(f"{root}/{path}"), requests.get(f"{server.url}/{path}")
    assert (mounted.status_code, mounted.content) == (served.status_code, served.content)
    assert mounted.ok == ("xx" not in path)


def test_its_links_stay_under_the_prefix(root):
    assert requests.get(root.removesuffix("a/lexica")).text == "the user's own"
    assert 'data-root="/a/lexica/"' in requests.get(root).text
    assert requests.get(f"{root}/dumps", allow_redirects=False).headers["Location"] == f"{root}/dumps/"
    void = Graph().parse(f"{root}/.well-known/void")
    assert list(void.objects(None, VOID.sparqlEndpoint)) == [URIRef(f"{root}/sparql")]
    assert requests.get(next(void.objects(None, VOID.dataDump))).content.startswith(b"\x1f\x8b")


def test_it_takes_bodies_and_keeps_its_settings(root):
    assert requests.post(f"{root}/annotate?lang=de", iter([b"text=", b"Wien"])).json()["annotations"]
    assert "2 (--max-batch)" in requests.post(f"{root}/annotate", json=[{}] * 3).json()["detail"]


def test_it_runs_with_lifespan_events_and_on_one_event_loop_after_another(sample_dir):
    client = TestClient(xlexica.create_app(str(sample_dir)))
    with client:
        assert client.get("/sparql?query=ASK{}").json()["boolean"]
    for number in range(2):
        assert client.post("/sparql", data={"query": f"ASK {{}} #{number}"}).json()["boolean"]


def test_a_wrong_folder_or_setting_is_named_at_once(sample_dir, tmp_path):
    with pytest.raises(xlexica.LexicaError, match="no finished build"):
        xlexica.create_app(tmp_path)
    with pytest.raises(TypeError, match="unknown setting 'port'"):
        xlexica.create_app(sample_dir, port=80)

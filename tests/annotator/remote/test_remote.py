"""Annotating through SPARQL, against the real server and against a plain store that holds the dumps."""

import gzip
import json
from urllib.parse import parse_qs

import pyoxigraph
import pytest
from click.testing import CliRunner

import xlexica
from support.sites import page, site
from xlexica import LexicaError, Request
from xlexica.annotator.annotator import Annotator
from xlexica.annotator.linker import Linker
from xlexica.annotator.xlisa.method import XlisaSettings
from xlexica.cli import application
from xlexica.lexica_store.text.tokens import OPENING_BYTES


@pytest.fixture(scope="module")
def local(sample):
    annotator = Annotator(sample)
    annotator.linker = Linker(sample, XlisaSettings(alpha=1.0))
    return annotator


@pytest.fixture(scope="module")
def remote(server):
    return xlexica.connect(server.url + "/sparql")


@pytest.fixture
def store(sample):
    store = pyoxigraph.Store()
    for dump in sample.dumps.glob("*.nt.gz"):
        store.load(gzip.decompress(dump.read_bytes()), pyoxigraph.RdfFormat.N_TRIPLES)
    return store


def endpoint(store):
    def answer(request):
        form = parse_qs(request.rfile.read(int(request.headers["Content-Length"])).decode())
        results = store.query(form["query"][0]).serialize(format=pyoxigraph.QueryResultsFormat.JSON)
        page(results, Content_Type="application/sparql-results+json")(request)

    return site({"/": answer})


@pytest.mark.parametrize("method", ["xlisa", "prior"])
@pytest.mark.parametrize(("lang", "output_lang"), [("en", "zh"), ("de", "en"), ("es", "fr"), ("zh", "zh")])
def test_it_answers_as_the_build_does_without_context(local, remote, sample, method, lang, output_lang):
    text = "\n\n".join(list(sample.index[lang].articles.abstract)[::4])
    options = {"text": text, "output_lang": output_lang, "method": method, "min_confidence": 0.0, "explain": True}
    reply = remote.annotate(**options)
    assert reply == local.annotate(Request(**options))
    assert reply.lang == lang
    assert sum(len(annotation.candidates) > 1 for annotation in reply.annotations) >= 1


@pytest.mark.parametrize(
    "options",
    [
        {"spans": [(0, 7), (9, 16), (21, 27)]},
        {"kb": "wikipedia", "output_lang": "de"},
        {"only_categories": ["Rivers", "Astro*"]},
        {"only_categories": ["Geography"]},
        {"only_entities": ["http://de.dbpedia.org/resource/Donau"]},
    ],
)
def test_options_work_as_they_do_locally(local, remote, options):
    options = {"text": 'Zorblat, Mercury and DANUBE "} \\ Venus', "lang": "en", "method": "xlisa", **options}
    assert remote.annotate(**options) == local.annotate(Request(**options))
    assert remote.annotate(**options).annotations


@pytest.mark.parametrize("lang", ["en", "de", "zh"])
def test_keys_of_every_length_are_found(local, remote, sample, lang):
    labels = list(sample.index[lang].forms.label)
    assert len(max(labels, key=len).encode()) > OPENING_BYTES
    options = {"text": " / ".join(labels), "lang": lang, "method": "prior", "min_confidence": 0.0}
    reply = remote.annotate(**options)
    assert reply == local.annotate(Request(**options))
    assert max(labels, key=len) in {annotation.text for annotation in reply.annotations}


def test_the_command_needs_no_build_and_few_queries(store):
    with endpoint(store) as server:
        flags = ["--endpoint", server.url, "--lang", "de", "--output-lang", "en", "--format", "json"]
        result = CliRunner().invoke(application(), ["annotate", *flags, "--text", "Wien und Prag. " * 100])
    assert [found["title"] for found in json.loads(result.stdout)["annotations"]] == ["Vienna", "Prague"] * 100
    assert len(server.seen) == 7


def test_missing_page_links_are_an_error_and_not_a_wrong_answer(store):
    prefixes = {"dbo": "http://dbpedia.org/ontology/", "xl": "https://w3id.org/xlexica/vocab#"}
    store.update("DELETE WHERE { ?a dbo:wikiPageWikiLink ?b }", prefixes=prefixes)
    with endpoint(store) as server:
        with pytest.raises(LexicaError, match="gave 0 of the"):
            xlexica.connect(server.url).annotate("Vienna", lang="en")
        store.update(
            "DELETE { ?a xl:hasPageLinks true } INSERT { ?a xl:hasPageLinks false } WHERE { ?a a xl:Lexica }",
            prefixes=prefixes,
        )
        with pytest.raises(LexicaError, match="--page-links"):
            xlexica.connect(server.url).annotate("Vienna", lang="en")
        assert xlexica.connect(server.url).annotate("Vienna", lang="en", method="prior").annotations


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "learned"}, "needs a local build"),
        ({"lang": "jp"}, "de, en, es, zh"),
        ({"output_lang": "xx"}, "fr"),
        ({"only_categories": ["Riverz"]}, "Riverz"),
    ],
)
def test_what_an_endpoint_lacks_is_named(remote, options, message):
    with pytest.raises(LexicaError, match=message):
        remote.annotate("Vienna", **options)


def test_a_wrong_address_gets_a_clear_error():
    with site({"/": page("<html>")}) as server, endpoint(pyoxigraph.Store()) as empty:
        for url, message in [
            (server.url, "did not answer with SPARQL results"),
            (server.url + "/missing", "cannot query"),
            (empty.url, "holds no lexica"),
            ("build/ten", "looks like"),
        ]:
            with pytest.raises(LexicaError, match=message):
                xlexica.connect(url)

"""Blocked means never linked: by every method and route."""

import json

import pytest
import requests

import xlexica
from support.servers import serve
from support.wikis import build_wikis
from xlexica.annotator.request import METHODS

PAGES = {
    "Albert Einstein": "He lived in [[Bern]], [[Prague|Prague.]] and [[Prague]], far from [[Jordan]].",
    "Physics": "[[Albert Einstein|Einstein]] met [[Anna Jordan|Jordan]] in [[Prague|Pragues]] and [[Bern|Berns]].",
    **dict.fromkeys(("Bern", "Prague", "Jordan", "Anna Jordan"), "A page on [[Physics]]."),
}
TEXT = "Albert Einstein met Anna Jordan. Einstein lived in Bern, and Jordan in Prague."
BLOCKED = {("Einstein", "Albert Einstein"), ("Jordan", "Anna Jordan"), ("Prague", "Prague"), ("Prague.", "Prague")}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blocked")
    (folder / "block.csv").write_text("form,title\neinstein,\nPrague,\nJordan,Anna Jordan\n")
    return build_wikis(folder, {"en": PAGES}, block=folder / "block.csv", rdf=True)


@pytest.fixture(scope="module")
def served(build):
    with serve(build.root) as server:
        yield server


def check(lexica, method):
    starts = {name: TEXT.rindex(name) for name in ("Einstein", "Bern", "Jordan", "Prague.")}
    for spans in (None, [(start, start + len(name)) for name, start in starts.items()]):
        found = lexica.annotate(TEXT, method=method, spans=spans, min_confidence=0, explain=True).annotations
        offered = {
            (annotation.text, each.title) for annotation in found for each in (annotation, *annotation.candidates)
        }
        assert ("Bern", "Bern") in offered
        assert not offered & BLOCKED
    assert [annotation.text for annotation in found] == list(starts)


@pytest.mark.parametrize("method", METHODS)
def test_no_method_links_or_offers_what_is_blocked(build, method):
    check(xlexica.open(build.root), method)


@pytest.mark.parametrize("method", ["xlisa", "prior"])
def test_nor_does_it_through_an_endpoint(served, method):
    check(xlexica.connect(served.url + "/sparql"), method)


def test_nor_does_reconciliation(served):
    names = ["Prague", "prague.", "Einstein", "Jordan", "Bern"]
    queries = json.dumps({name: {"query": name} for name in names})
    answers = requests.post(served.url + "/reconcile/en", data={"queries": queries}).json()
    assert [[each["id"] for each in answers[name]["result"]] for name in names] == [[], [], [], ["Jordan"], ["Bern"]]

import json

import pytest
import requests

import xlexica
from support.servers import hosted
from support.wikis import build_wikis, write_table
from xlexica import deriving
from xlexica.lexica_store.build.generation import Build

OWN, DBR, DE = "https://a.example/", "http://dbpedia.org/resource/", "http://de.dbpedia.org/resource/"
WIKIS = {
    "en": {
        "Vienna": "On the [[Danube]], home of [[Acme|the firm]]. [[de:Wien]] [[fr:Vienne]] [[it:Vienna (città)]]",
        "Danube": "It passes [[Vienna]]. [[de:Donau]] [[fr:Danube]]",
        "Mercury": "A planet. [[fr:Mercure]] [[de:Acme]]",
        "Prague": "A city. [[de:Prag]] [[cs:Praha]]",
        "Rome": "A city. [[fr:Rome]]",
        "Wean": "#REDIRECT [[Vienna]]",
        "Lost": "#REDIRECT [[Nowhere]]",
    },
    "de": {"Wien": "An der [[Donau]]. [[en:Vienna]]", "Donau": "[[Wien]] [[en:Danube]]", "Prag": "[[en:Prague]]"},
}
LIST = f"""id,label,lang,aliases,description,type,same_as
{OWN}office,Zentrale,de,,,,{DBR}Wean
{OWN}office,Siège,fr
{OWN}river,Ister,en,,,,Q1653|https://d-nb.info/gnd/1
{OWN}branch,Branch,en,,,,https://cs.wikipedia.org/wiki/Praha
{OWN}south,Süden,de,,Im Süden.,,{DBR}Rome
{OWN}acme,Acme,en,ACME Inc.,Sells [[pumps]] & </nowiki>{{{{more}}}}.,Company
{OWN}acme,Acme,de
{OWN}ship,Mercury,en,,,Product
{OWN}ship,Mercure,fr
{OWN}one,Twin,en
{OWN}two,Twin,en
{OWN}lost,Lost,en,,,,Atlantis
{OWN}second,Second office,en,,,,Vienna
under_score,x (disambiguation),en
"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "own.csv").write_text(LIST, encoding="utf-8")
    (folder / "aliases.csv").write_text("form,title\nPump people,Acme")
    (folder / "block.csv").write_text("form,title\nTwin,Twin (two)")
    write_table(folder / "dumps", "en", "page_props", [(2, "wikibase_item", "Q1653", None)])
    lists = {name: folder / f"{name}.csv" for name in ("aliases", "block")}
    return build_wikis(folder, WIKIS, rdf=True, entities=folder / "own.csv", **lists)


def senses(root, form, lang, **options):
    return [(sense.title, sense.iri) for sense in xlexica.open(root).lookup(form, lang, **options)[0].senses]


@pytest.mark.parametrize(
    ("form", "lang", "options", "expected"),
    [
        # Joined through a redirect in another language, an item, and a language that is not loaded
        ("Zentrale", "de", {}, [("Wien", f"{OWN}office")]),
        ("Vienna", "en", {"output_lang": "fr"}, [("Siège", f"{OWN}office")]),
        ("Vienna", "en", {"output_lang": "it"}, [("Vienna (città)", f"{OWN}office")]),
        ("Zentrale", "de", {"kb": "wikipedia"}, [("Wien", "https://de.wikipedia.org/wiki/Wien")]),
        ("Ister", "en", {"output_lang": "de"}, [("Donau", f"{OWN}river")]),
        ("Ister", "en", {"kb": "gnd"}, [("Danube", "https://d-nb.info/gnd/1")]),
        ("Prag", "de", {}, [("Prag", f"{OWN}branch")]),
        # A wiki that lacks the article gets one
        ("Rome", "en", {"output_lang": "de"}, [("Süden", f"{OWN}south")]),
        ("Acme", "de", {"output_lang": "en", "kb": "wikipedia"}, [("Acme", f"{OWN}acme")]),
        ("Pump people", "en", {}, [("Acme", f"{OWN}acme")]),
        # A name, a red link or a language link joins nothing
        ("Mercury", "en", {}, [("Mercury", f"{DBR}Mercury"), ("Mercury (ship)", f"{OWN}ship")]),
        ("Mercury", "en", {"output_lang": "fr", "limit": 1}, [("Mercure", "http://fr.dbpedia.org/resource/Mercure")]),
        ("Mercury", "en", {"output_lang": "de", "limit": 1}, [("Mercury", f"{DBR}Mercury")]),
        ("the firm", "en", {}, []),
        ("Twin", "en", {}, [("Twin (one)", f"{OWN}one")]),
        ("Lost", "en", {}, [("Lost (lost)", f"{OWN}lost")]),
        ("Second office", "en", {}, [("Second office", f"{OWN}second")]),
    ],
)
def test_an_own_entity_joins_only_the_article_that_it_names(build, form, lang, options, expected):
    assert senses(build.root, form, lang, **options) == expected


@pytest.mark.parametrize("method", ["learned", "xlisa", "prior"])
def test_own_entities_are_annotated(build, method):
    reply = xlexica.open(build.root).annotate("We wrote to ACME Inc. about it.", lang="en", method=method)
    assert [(found.iri, *found.types) for found in reply.annotations] == [(f"{OWN}acme", "Company", "Organisation")]


def test_they_are_queried_and_exported(build, tmp_path):
    lexica = xlexica.open(build.root)

    def values(subject, predicate):
        return sorted(row["o"] for row in lexica.query(f"SELECT (STR(?v) AS ?o) {{ <{subject}> {predicate} ?v }}"))

    assert values(f"{OWN}acme", "dbo:abstract") == ["Sells [[pumps]] & </nowiki>{{more}}."]
    assert values(f"{OWN}acme", "owl:sameAs") == []
    assert values(f"{OWN}office", "owl:sameAs") == [f"{DBR}Vienna", f"{DE}Wien"]
    assert values(f"{OWN}office", "rdfs:label") == ["Siège", "Vienna", "Vienna (città)", "Wien"]
    assert values(f"{DBR}Mercury", "rdfs:label") == ["Mercure", "Mercury"]
    assert len(lexica.query("SELECT ?e { ?e a xl:OwnEntity }")) == 11
    assert lexica.query("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }") == [{"n": build.manifest.counts["triples"]}]
    lexica.export("glossary", tmp_path / "terms.tsv", lang="en", output_lang="fr")
    text = (tmp_path / "terms.tsv").read_text(encoding="utf-8")
    rows = {(row[0], row[1], row[-1]) for row in (line.split("\t") for line in text.splitlines())}
    assert {("Vienna", "Siège", f"{OWN}office"), ("Mercury", "Mercure", f"{DBR}Mercury")} <= rows


def test_they_are_served(build):
    with hosted(xlexica.create_app(build.root)) as server:
        queries = json.dumps({"q": {"query": "ACME Inc."}})
        (found,) = requests.post(f"{server.url}/reconcile/en", {"queries": queries}).json()["q"]["result"]
        assert (found["id"], found["match"]) == (f"{OWN}acme", True)
        assert "Sells" in requests.get(f"{server.url}/reconcile/en/preview?id={found['id']}").text
        for path, iri in ((f"entity/en/{OWN}acme", f"{OWN}acme"), ("own/under_score", "/resource/own/under_score")):
            described = requests.get(f"{server.url}/resource/{path}", headers={"Accept": "application/json"})
            assert described.json()["entity"].endswith(iri)
        assert "Access-Control-Allow-Origin" not in described.headers
        remote = xlexica.connect(f"{server.url}/sparql")
        reply = remote.annotate("Acme, Mercury", lang="en", output_lang="de", method="prior", spans=[(0, 4), (6, 13)])
        assert [found.iri for found in reply.annotations] == [f"{OWN}acme", f"{DBR}Mercury"]


def test_they_outlast_a_pack_an_upgrade_and_a_rebuild(build, tmp_path, monkeypatch, caplog):
    xlexica.pack(build.root, tmp_path / "pack", workers=1)
    xlexica.unpack(tmp_path / "pack", root := tmp_path / "copy", rdf=False, workers=1)
    monkeypatch.setattr(deriving, "code", lambda: "0" * 16)
    dumps = build.root.parent / "dumps"
    for step in (xlexica.upgrade, lambda root, workers: xlexica.build(dumps, root, rdf=False, workers=workers)):
        step(root, workers=1)
        (sense,) = xlexica.open(root).lookup("Mercure", "fr")[0].senses
        assert (sense.iri, sense.types) == (f"{OWN}ship", ("Product",))
    assert f"line 13: {DBR}Atlantis" in caplog.text and f"line 14 and {OWN}office" in caplog.text
    with pytest.raises(xlexica.LexicaError, match="no MediaWiki XML export"):
        xlexica.build([], root)
    xlexica.build(dumps, root, rdf=False, workers=1, entities=[])
    assert (Build.open(root).languages, senses(root, "Wien", "de")) == (["de", "en"], [("Wien", f"{DE}Wien")])


def test_a_list_in_english_leaves_other_entities_their_english_iris(tmp_path):
    (tmp_path / "own.csv").write_text(f"id,label,lang\n{OWN}bar,Vienna,en\n{DBR}Danube,Ister,en")
    index = build_wikis(tmp_path, {"de": WIKIS["de"]}, entities=tmp_path / "own.csv", partial=True).index
    assert list(index.entities.iri) == [f"{DBR}Danube", f"{DBR}Prague", f"{DBR}Vienna", f"{OWN}bar"]
    assert [index.titles(entity) for entity in (0, 2)] == [
        {"de": "Donau", "en": "Ister"},
        {"de": "Wien", "en": "Vienna"},
    ]

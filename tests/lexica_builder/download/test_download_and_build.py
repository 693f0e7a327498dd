import bz2
import gzip
import json

import pytest

import xlexica
from support.dumpsite import dump_site
from support.wikis import dump_xml, table_sql
from xlexica.lexica_builder import memory
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.sparql import open_store

PAGES = {
    "Loundres": "Penncita [[Pow Sows]]. [[Rummas:Citys]]",
    "Pow Sows": "Bro [[Londres]].",
    "Londres": "#REDIRECT [[Loundres]]",
}
SITEINFO = {"query": {"general": {"wikiid": "kwwiki"}, "namespacealiases": [{"id": 14, "*": "Rummas"}]}}
XML = bz2.compress(dump_xml("kw", PAGES).encode())
ROWS = {
    "langlinkstable": ("langlinks", [(1, "en", "London")]),
    "pagepropstable": ("page_props", [(1, "wikibase_item", "Q84", None)]),
    "redirecttable": ("redirect", [(3, 0, "Loundres", "", "")]),
}
JOBS = {job: {f"{name}.sql.gz": gzip.compress(table_sql(name, rows).encode())} for job, (name, rows) in ROWS.items()}
JOBS["namespaces"] = {"siteinfo-namespaces.json.gz": gzip.compress(json.dumps(SITEINFO).encode())}


@pytest.mark.parametrize("date", ["2027-01-01", "2027-02-01"], ids=["dated run", "content export"])
def test_a_build_uses_all_that_was_downloaded(tmp_path, monkeypatch, date):
    monkeypatch.setenv("XLEXICA_DOWNLOADS", str(tmp_path / "cache"))
    with dump_site() as site:
        site.add_run("kwwiki", "20270101", JOBS | {"articlesdump": {"pages-articles.xml.bz2": XML}})
        site.add_export("kwwiki", date, {"p1p3": XML})
        site.faults["kwwiki-20270101-langlinks.sql.gz"] = ["drop"]
        manifest = xlexica.build([], tmp_path / "out", download=["kw"], mirror=site.url, workers=1)
    assert manifest.wikis["kw"].dump_date == date
    assert open_store(Build.open(tmp_path / "out")).query(
        """ASK { <http://dbpedia.org/resource/London> ?same <http://www.wikidata.org/entity/Q84> ;
                 <http://purl.org/dc/terms/subject> [ ?label "Citys"@kw ] .
                 <http://kw.dbpedia.org/resource/Londres> ?redirects <http://dbpedia.org/resource/London> }"""
    )


def test_a_build_goes_on_with_its_dump_and_the_next_takes_the_newest(tmp_path, monkeypatch):
    monkeypatch.setenv("XLEXICA_DOWNLOADS", str(tmp_path / "cache"))
    (aliases := tmp_path / "aliases.csv").write_text("form,title\nCita,Londra")
    with dump_site() as site:

        def build(date, **options):
            site.add_run("kwwiki", date, {"articlesdump": {"pages-articles.xml.bz2": XML}})
            return xlexica.build([], tmp_path / "out", download="kw", mirror=site.url, workers=1, rdf=False, **options)

        with pytest.raises(xlexica.LexicaError, match="no article 'Londra'"):
            build("20270101", aliases=aliases)
        assert [build(date).wikis["kw"].dump_date for date in ("20270201", "20270201")] == ["2027-01-01", "2027-02-01"]


def test_too_little_memory_is_said_before_the_download(tmp_path, monkeypatch):
    monkeypatch.setenv("XLEXICA_DOWNLOADS", str(tmp_path / "cache"))
    monkeypatch.setattr(memory, "PACKED_ARTICLE", len(XML) / 7.1e6)
    with dump_site() as site:
        site.add_run("kwwiki", "20270101", {"articlesdump": {"pages-articles.xml.bz2": XML}})
        with pytest.raises(xlexica.LexicaError, match=r"7\.1 million articles .* 1\.0 GB .* give --memory 3GB"):
            xlexica.build([], tmp_path / "out", download="kw", mirror=site.url, memory="1GB")
    assert not list(tmp_path.rglob("*.bz2*"))

import sys

import pytest

import xlexica
from support.wikis import NAMESPACES, build_wikis, write_dump
from xlexica.cli.info import summary
from xlexica.lexica_builder.inputs.sources import find_sources
from xlexica.runtime.errors import LexicaError

SITE = {"base": "https://wiki.example/wiki/Home", "name": "Intranet"}
PAGES = {
    "Billing": "<translate>Run by the [[Special:MyLanguage/Team|team]] for [[Product:Ledger|the ledger]].</translate>",
    "Billing/en": "Run by the [[Special:MyLanguage/Team|team]].",
    "Billing/de": "Betrieben von der [[Special:MyLanguage/Team|Mannschaft]].",
    "Team": "<translate>It runs [[special:mylanguage/billing|billing]].</translate>",
    "Team/de": "Sie betreibt die [[Billing|Abrechnung]].",
    "Notes": "See [[Notes/it]].",
    "Notes/it": "About IT.",
    "Product:Ledger": "Sold by the [[Team]].",
}


@pytest.fixture
def intranet(tmp_path, monkeypatch):
    monkeypatch.setitem(NAMESPACES, "Product", 3000)
    return write_dump(tmp_path / "dumps", "en", PAGES, **SITE)


def test_translations_are_wikis_of_their_own_and_a_namespace_can_hold_articles(tmp_path, intranet):
    build = build_wikis(tmp_path, {})
    assert list(build.index["en"].articles.title) == ["Billing", "Notes", "Notes/it", "Team"]
    assert list(build.index["de"].articles.title) == ["Billing/de", "Team/de"]
    assert [wiki.counts["links"] for wiki in build.manifest.wikis.values()] == [2, 3]
    ((sense,),) = (form.senses for form in xlexica.open(build.root).lookup("Mannschaft", "de", output_lang="en"))
    assert (sense.title, sense.iri) == ("Team", "https://wiki.example/wiki/Team")
    assert "Pages of en that --namespace would make articles: Product: (1)." in summary(build.manifest)

    for options in ({"namespaces": ["product:"]}, {}):  # the next build keeps it
        build = build_wikis(tmp_path, {}, **options)
        assert build.index["en"].articles.inlink_count[build.index["en"].article("Product:Ledger")] == 1
        assert "--namespace" not in summary(build.manifest)


def test_an_unknown_namespace_is_refused_with_the_known_ones(intranet):
    with pytest.raises(LexicaError, match=r"'Talk' is none of those that could hold articles: Product$"):
        find_sources([intranet], None, print, ["Talk"])


def test_a_language_with_few_translations_is_skipped_with_a_word(tmp_path):
    pages = {f"Page {number}": "<translate>x</translate>" for number in range(20)} | {"Page 1/fr": "x"}
    said = []
    assert list(find_sources([write_dump(tmp_path, "en", pages, **SITE)], None, said.append)) == ["en"]
    assert said == ["Skipped the pages that end in /fr: they translate only 5% of Intranet."]


def test_a_wikipedia_without_its_language_links_says_so_and_gives_no_other_language(tmp_path, caplog):
    strays = {f"Tre {number}": "Tre." for number in range(150)} | {"Loundres": "Cita. [[en:London]]"}
    build = build_wikis(tmp_path, {"kw": strays, "gd": {"Alba": "[[Alba]] [[en:Scotland]] [[de:Schottland]]"}})
    assert [line[:31] for line in caplog.messages] == [
        "No link of kw leads to an artic",
        "kw has next to no language link",
    ]
    lexica = xlexica.open(build.root)
    assert lexica.lookup("Alba", "gd", output_lang="en")[0].senses[0].title == "Scotland"
    for ask in (lexica.lookup, lexica.annotate):
        with pytest.raises(LexicaError, match=r"kw has no language links to 'en'; build it with its langlinks\.sql"):
            ask("Tre 1", lang="kw", output_lang="en")
    with pytest.raises(LexicaError, match="no language link joins gd and kw"):
        lexica.lookup("Alba", "gd", output_lang="kw")


def test_windows_is_refused_before_any_work(tmp_path, intranet, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(LexicaError, match="WSL"):
        patch.setattr(sys, "platform", "win32")
        xlexica.build(intranet, tmp_path / "build")
    assert not (tmp_path / "build").exists()

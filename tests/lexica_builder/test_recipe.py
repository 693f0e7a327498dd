"""A rebuild keeps what the user gave the build before it, and says so."""

import shutil

import pytest
from click.testing import CliRunner

import xlexica
from support.wikis import build_wikis, write_dump
from xlexica.cli import application
from xlexica.lexica_store.build.generation import Build

PAGES = {"Oslo": "A port on a [[fjord]].", "Fjord": "See [[Oslo]]."}
FILES = {
    "aliases": ("mine.csv", "form,title\nTiger City,Oslo\n"),
    "block": ("never.csv", "form\nfjord\n"),
    "same_as": (
        "places.nt",
        "<http://dbpedia.org/resource/Oslo> <http://www.w3.org/2002/07/owl#sameAs> <http://sws.geonames.org/1/> .",
    ),
}


@pytest.fixture
def root(tmp_path):
    """A build with every kind of list, whose files the user has deleted since."""
    (lists := tmp_path / "lists").mkdir()
    for name, text in FILES.values():
        (lists / name).write_text(text)
    given = {kind: lists / name for kind, (name, _) in FILES.items()}
    build_wikis(tmp_path, {"en": PAGES}, base_iri="https://own.example/", **given)
    shutil.rmtree(lists)
    return tmp_path / "build"


def rebuild(root, *options):
    arguments = ["build", root.with_name("dumps"), "--out", root, "--no-rdf", "--workers", "1", *options]
    return CliRunner().invoke(application(), list(map(str, arguments)), catch_exceptions=False).stderr


def in_force(root):
    lexica = xlexica.open(root)
    alias, blocked = lexica.lookup(["Tiger City", "fjord"], "en")
    info = lexica.info()
    facts = (
        alias.senses,
        not blocked.senses,
        "geonames" in info.knowledge_bases,
        "own" in info.base_iri,
    )
    return {name for name, holds in zip(("aliases", "block", "same-as", "base-iri"), facts, strict=True) if holds}


def test_a_rebuild_keeps_all_until_told_to_forget(root):
    said = rebuild(root)
    assert in_force(root) == {"aliases", "block", "same-as", "base-iri"}
    assert all(word in said for word in ("Keeping", "mine.csv", "never.csv", "places.nt", "own.example"))
    said = rebuild(root, "--forget", "block", "--forget", "base-iri")
    assert in_force(root) == {"aliases", "same-as"}
    assert "Dropping the block list of the previous build (never.csv)" in said and "base IRI changes" in said


def test_a_new_file_replaces_those_of_its_kind(root, tmp_path):
    (other := tmp_path / "other.csv").write_text("form,title\nChristiania,Oslo\n")
    assert "Dropping the aliases of the previous build (mine.csv), for other.csv" in rebuild(root, "--aliases", other)
    assert in_force(root) == {"block", "same-as", "base-iri"}


def test_rows_wait_for_an_article_or_a_language_that_has_gone(root, tmp_path):
    write_dump(tmp_path / "dumps", "en", {"Fjord": "An inlet."})
    assert "did not apply 1 of the rows of mine.csv: there is no article 'Oslo' in en" in rebuild(root)
    shutil.rmtree(tmp_path / "dumps")
    write_dump(tmp_path / "dumps", "sv", {"Hund": "Ett djur."})
    assert "Dropping en, whose dumps were not given" in rebuild(root)
    write_dump(tmp_path / "dumps", "en", PAGES)
    rebuild(root)
    assert in_force(root) == {"aliases", "block", "same-as", "base-iri"}


@pytest.mark.parametrize(
    ("kind", "name", "text", "message"),
    [
        ("aliases", "a.csv", "name\nOslo\n", "needs a header row"),
        ("block", "b.csv", "form,lang\nOslo,english\n", "not a language code"),
        ("same_as", "c.nt", "<a> is <b>", "not valid"),
    ],
)
def test_bad_lists_are_named_before_any_dump_is_read(tmp_path, kind, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(xlexica.LexicaError, match=message):
        build_wikis(tmp_path, {"en": PAGES}, **{kind: tmp_path / name})
    assert not (tmp_path / "build/scans").exists()


def test_a_lost_copy_is_never_taken_for_an_empty_list(root):
    shutil.rmtree(Build.open(root).recipe / "block")
    with pytest.raises(xlexica.LexicaError, match=r"copy of its block list is missing.*give --block again"):
        rebuild(root)


def test_a_build_of_a_later_version_is_not_replaced(root):
    (Build.open(root).folder / "manifest.json").write_text('{"format": 99}')
    with pytest.raises(xlexica.LexicaError, match="upgrade xlexica"):
        rebuild(root)

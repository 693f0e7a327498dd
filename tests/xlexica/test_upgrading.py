"""format-1.tar.xz was built by the release fc85168, and the answers here are that release's.

It holds the sample's German and English wikis, and a generated one ("eo") that is large enough to train the networks.
It was given aliases, a block list, a link set and a base IRI. Its links were published after two decisions.
"""

import shutil
import tarfile
from pathlib import Path

import pytest
from click.testing import CliRunner

import xlexica
from support.wikis import SAMPLE
from xlexica.cli import application
from xlexica.lexica_store.build.generation import Build

GENERATED = "The merole kafigi dirapa roleke Pekedi totiba. The lafobi renape roleke kipego Teboto madore."


def unpacked(folder):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return Build.in_service(unpacked(tmp_path_factory.mktemp("old")))


@pytest.fixture(scope="module")
def upgraded(old, tmp_path_factory):
    root = shutil.copytree(old.root, tmp_path_factory.mktemp("new") / "build")
    result = CliRunner().invoke(application(), ["upgrade", str(root), "--workers", "1"], catch_exceptions=False)
    assert "321 entities" in result.stdout
    return root


def assert_keeps_what_the_user_added(root):
    lexica = xlexica.open(root)

    def senses(form, lang):
        return [(sense.title, sense.link_count) for sense in lexica.lookup(form, lang)[0].senses]

    assert senses("Wien", "de") == [("Wien", 10)]
    assert (senses("Federal City", "en"), senses('Big "W", the', "de")) == ([("Bern", 0)], [("Wien", 0)])
    assert senses("Einstein", "de") == senses("Einstein", "en") == []
    assert senses("Mercury", "en") == [("Mercury (planet)", 7), ("Mercury (mythology)", 3)]
    assert lexica.lookup("Wien", "de", kb="geonames")[0].senses[0].iri == "http://sws.geonames.org/2761369/"
    assert lexica.info().base_iri == "https://lexica.example/"
    links = {link.left: link for link in Build.open(root).index.predicted.links}
    assert (len(links), links["Tagus"].method, "Gold" in links) == (10, "accepted", False)
    (tower,) = lexica.annotate("Eiffelturm", lang="de", output_lang="en", spans=[(0, 10)]).annotations
    assert (tower.title, tower.predicted) == ("Eiffel Tower", True)


def test_an_old_build_says_in_one_line_to_upgrade_it(old):
    with pytest.raises(xlexica.LexicaError, match=f"^[^\n]*run `xlexica upgrade {old.root}`$"):
        xlexica.open(old.root)


def test_an_upgrade_keeps_the_users_lists_links_and_decisions(old, upgraded):
    assert_keeps_what_the_user_added(upgraded)
    assert (upgraded / "decisions.tsv").read_bytes() == (old.root / "decisions.tsv").read_bytes()
    assert set(Build.open(upgraded).index.blocked["en"]) == {"einstein", "mercury"}
    assert Build.open(upgraded).index.blocked["eo"] == {}


def test_an_upgrade_keeps_iris_counts_and_triples(old, upgraded):
    lexica = xlexica.open(upgraded)
    assert lexica.info().wikis == old.manifest.wikis
    assert list(Build.open(upgraded).index.entities.iri) == list(old.index.entities.iri)
    form = "<https://lexica.example/resource/form/de/Wien>"
    assert lexica.query(f"SELECT ?n {{ {form} xl:linkDocCount ?n }}") == [{"n": 7}]
    assert lexica.query("ASK { dbr:Eiffel_Tower owl:sameAs <http://de.dbpedia.org/resource/Eiffelturm> }")


def test_the_upgraded_networks_choose_senses_by_their_context(upgraded):
    found = xlexica.open(upgraded).annotate(GENERATED, lang="eo").annotations
    assert [annotation.title for annotation in found] == ["Pekedi (geregi)", "Teboto (geregi)"]
    assert min(annotation.confidence for annotation in found) > 0.9


def test_an_upgraded_build_can_be_handed_on(upgraded, tmp_path):
    xlexica.pack(upgraded, tmp_path / "pack", workers=1)
    xlexica.unpack(tmp_path / "pack", tmp_path / "copy", rdf=False, workers=1)
    assert_keeps_what_the_user_added(tmp_path / "copy")


def test_a_second_upgrade_changes_nothing(upgraded):
    before = Build.open(upgraded)
    assert xlexica.upgrade(upgraded).id == before.manifest.id
    assert before.is_in_service()


def test_a_rebuild_over_an_old_build_keeps_its_recipe_too(tmp_path):
    xlexica.build(SAMPLE.glob("[de][en]wiki*"), unpacked(tmp_path), rdf=False, workers=1)
    assert_keeps_what_the_user_added(tmp_path)


def test_a_damaged_index_is_not_upgraded_and_stays_in_service(tmp_path):
    before = Build.in_service(unpacked(tmp_path))
    path = before.folder / "index/eo.senses.article.npy"
    path.write_bytes(path.read_bytes()[:-1] + b"\x7f")
    with pytest.raises(xlexica.LexicaError, match=r"eo\.senses\.article\.npy is damaged"):
        xlexica.upgrade(tmp_path)
    assert before.is_in_service()


def test_a_folder_without_a_build_is_not_touched(tmp_path):
    with pytest.raises(xlexica.LexicaError, match="holds no finished build"):
        xlexica.upgrade(tmp_path)
    assert not list(tmp_path.iterdir())

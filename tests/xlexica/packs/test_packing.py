import hashlib
import shutil
import zipfile

import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

import xlexica
from support.dumpsite import dump_site
from xlexica import deriving
from xlexica.cli import application
from xlexica.lexica_builder.download import client
from xlexica.lexica_store.build.generation import Build
from xlexica.packs import contents, tables
from xlexica.runtime.errors import LexicaError

SAME = "ASK { <http://de.dbpedia.org/resource/Donau> owl:sameAs <http://dbpedia.org/resource/Danube> }"


def run(*words):
    return CliRunner().invoke(application(), [*map(str, words), "--workers", "1"], catch_exceptions=False)


def files(build, *parts):
    paths = (path for part in parts for path in (build.folder / part).rglob("*") if path.is_file())
    return {path.relative_to(build.folder).as_posix(): path for path in paths}


def assert_same(build, copy, *parts):
    """A file that is missing from the copy has no check yet. See runtime/bounds.py and xlexica/packs/."""
    before, after = files(build, *parts), files(copy, *parts)
    assert after.keys() == before.keys()
    for name, path in before.items():
        read = (lambda path: pq.read_table(path).to_pydict()) if name.endswith(".parquet") else type(path).read_bytes
        assert read(after[name]) == read(path), name


def test_every_file_of_a_build_is_checked_and_comes_back(sample, tmp_path):
    assert "dump of 20" in run("pack", sample.root, tmp_path / "pack").stdout
    assert "entities, no RDF" in run("unpack", tmp_path / "pack", tmp_path / "copy", "--no-rdf").stdout
    assert_same(sample, Build.open(tmp_path / "copy"), "index", "models", "tables")


def test_a_shipped_build_is_served_published_to_upgraded_and_rebuilt(lived_in, packed, tmp_path, monkeypatch):
    manifest = xlexica.unpack(packed, root := tmp_path / "copy", workers=1)
    copy = Build.open(root)
    assert manifest == lived_in.manifest
    assert {path.name for path in copy.folder.iterdir()} == {path.name for path in lived_in.folder.iterdir()}
    assert_same(lived_in, copy, "index", "models", "tables", "recipe", "predicted", "dumps")
    assert xlexica.open(root).query(SAME)
    assert (root / "decisions.tsv").read_text().splitlines()[1:] == ["de\tTajo\ten\tDanube\treject"]

    (tmp_path / "review.tsv").write_text("left\tright\tdecision\nTajo\tTagus\taccept")
    xlexica.review(root, tmp_path / "review.tsv", pair=("de", "en"))
    monkeypatch.setattr(deriving, "code", lambda: "0" * 16)
    assert xlexica.upgrade(root, workers=1).code == "0" * 16
    xlexica.build(lived_in.root.parent / "dumps", root, workers=1, rdf=False)
    found = xlexica.open(root).lookup(["Bundeshauptstadt", "Donau", "Tajo", "die Hauptstadt"], "de", output_lang="en")
    assert [sense.title for form in found for sense in form.senses] == ["Vienna", "Danube", "Tagus"]


def test_a_pack_names_its_licence_and_checksums_to_any_zip_tool(lived_in, packed, tmp_path):
    with zipfile.ZipFile(packed) as pack:
        notice = pack.read("NOTICE.txt").decode()
        sums = {line[66:]: line[:64] for line in pack.read("SHA256SUMS").decode().splitlines()}
        assert sums == {name: hashlib.sha256(pack.read(name)).hexdigest() for name in pack.namelist()[:-1]}
    assert "dump of 2027-01-01, by its editors, under CC BY-SA 4.0" in notice
    assert "aliases.csv, block.csv" in notice
    xlexica.pack(lived_in.root, tmp_path / "again", workers=2)
    assert (tmp_path / "again").read_bytes() == packed.read_bytes()


def test_a_pack_for_annotation_answers_alike_and_says_what_it_lacks(lived_in, packed, tmp_path, monkeypatch):
    run("pack", lived_in.root, tmp_path / "pack", "--annotate-only")
    assert (tmp_path / "pack").stat().st_size < packed.stat().st_size
    xlexica.unpack(tmp_path / "pack", root := tmp_path / "copy", workers=1)
    assert files(Build.open(root), "tables", "recipe", "store") == {}
    before, after = (
        xlexica.open(each).annotate("Die Bundeshauptstadt an der Donau", lang="de", output_lang="en", min_confidence=0)
        for each in (lived_in.root, root)
    )
    assert after == before and [found.title for found in after.annotations] == ["Vienna", "Danube"]
    monkeypatch.setattr(deriving, "code", lambda: "0" * 16)
    for job in (
        xlexica.upgrade,
        lambda root: xlexica.crosslink(root, "de", "en"),
        lambda root: xlexica.open(root).query(SAME),
    ):
        with pytest.raises(LexicaError, match="packed with --annotate-only"):
            job(root)


def test_a_download_and_an_unpacking_go_on_where_they_stopped(packed, tmp_path, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(client, "FIRST_PAUSE_SECONDS", 0)
    with dump_site() as site:
        site.files["/a.pack?key=1"] = content = packed.read_bytes()
        site.faults["a.pack?key=1"] = [None, "drop", (404, {})]

        def unpack():
            return xlexica.unpack(f"{site.url}/a.pack?key=1", tmp_path, rdf=False, workers=1)

        with pytest.raises(LexicaError, match="HTTP 404"):
            unpack()
        with monkeypatch.context() as patch, pytest.raises(LexicaError, match="is full"):
            patch.setattr(tables, "read", full)
            unpack()
        monkeypatch.setattr(contents, "check", None)  # that part is done
        assert unpack().wikis.keys() == {"de", "en"}
    rest = f"bytes={len(content) // 2}-"
    assert [headers["Range"] for _, headers, _ in site.requests if headers["Range"] != "bytes=0-0"] == [
        None,
        rest,
        rest,
    ]
    assert list((tmp_path / "drafts").iterdir()) == []


def test_a_download_that_is_damaged_is_fetched_again(packed, tmp_path):
    with dump_site() as site:
        site.files["/a.pack"], site.files["/page"] = packed.read_bytes(), b"<html>Sign in</html>"
        site.faults["a.pack"] = [None, "damage"]
        xlexica.unpack(f"{site.url}/a.pack", tmp_path, rdf=False, workers=1)
        with pytest.raises(LexicaError, match="/page came twice"):
            xlexica.unpack(f"{site.url}/page", tmp_path / "other")


def test_nothing_of_the_users_is_replaced_unasked(lived_in, packed, tmp_path):
    root = shutil.copytree(lived_in.root, tmp_path / "own")
    (root / "decisions.tsv").write_text(own := "left_lang,left,right_lang,right,decision\nde,Donau,en,Danube,reject\n")
    with pytest.raises(LexicaError, match=r"holds a build already.*--replace"):
        xlexica.unpack(packed, root)
    with pytest.raises(LexicaError, match="exists and is no pack"):
        xlexica.pack(root, root / "decisions.tsv")
    run("unpack", packed, root, "--replace", "--no-rdf")
    assert (root / "decisions.tsv").read_text() == own + "de,Tajo,en,Danube,reject\n"
    assert Build.open(root).index.predicted.links == []

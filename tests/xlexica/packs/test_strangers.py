"""Each pack here has right checksums, unless the test is about those."""

import json
import zipfile

import numpy as np
import pytest

import xlexica
from support.packs import CHUNK_TYPES, decoded, encoded, members_of, place_in_chunk, seal, with_room
from xlexica.lexica_builder import disk
from xlexica.packs import archive, tables
from xlexica.runtime.errors import LexicaError


@pytest.fixture(scope="module")
def members(packed):
    return with_room(members_of(packed))


@pytest.fixture
def refused(members, tmp_path):
    def refused(changed, message):
        kept = {name: content for name, content in (members | changed).items() if content is not None}
        with pytest.raises(LexicaError, match=message):
            xlexica.unpack(seal(tmp_path / "pack", kept), tmp_path / "out", rdf=False, workers=1)
        assert [path.name for path in (tmp_path / "out").rglob("*") if path.is_file() and path.stat().st_size] == []

    return refused


def test_names_in_the_zip_are_never_paths(members, tmp_path):
    strays = dict.fromkeys(("../escaped", str(tmp_path / "absolute"), "store/CURRENT", "index/x.npy"), b"x")
    xlexica.unpack(seal(tmp_path / "pack", members | strays), tmp_path / "out", rdf=False, workers=1)
    assert {path.name for path in tmp_path.iterdir()} == {"pack", "out"}
    assert [path for path in tmp_path.rglob("*") if path.is_file() and path.read_bytes() == b"x"] == []


def test_damage_is_refused(packed, members, tmp_path):
    content, path = packed.read_bytes(), tmp_path / "pack"
    with zipfile.ZipFile(tmp_path / "edited", "w") as edited, zipfile.ZipFile(packed) as pack:
        for name in pack.namelist():
            edited.writestr(name, pack.read(name).replace(b"CC BY-SA", b"CC0"))
    others = (tmp_path / "edited").read_bytes(), seal(path, members, zipfile.ZIP_DEFLATED).read_bytes()
    for damaged in (b"", content[:-100], content.replace(b"2027-01-01", b"2028-01-01"), *others):
        path.write_bytes(damaged)
        with pytest.raises(LexicaError, match="cut short, damaged or no pack"):
            xlexica.unpack(path, tmp_path / "out")


@pytest.mark.parametrize(
    ("label", "message"),
    [({"bytes": 10**12}, "more than 100 times"), ({"bytes": 5000}, "more than it says"), ({"format": 3}, "format 3")],
)
def test_the_size_is_bounded(members, refused, label, message):
    refused({archive.LABEL: json.dumps(json.loads(members[archive.LABEL]) | label)}, message)


def test_disk_and_memory_are_asked_for_first(refused, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(disk.shutil, "disk_usage", lambda _: type("Usage", (), {"free": 1000}))
        refused({}, "of disk")
    monkeypatch.setattr(tables, "MOST_HELD_BYTES", 100)
    refused({}, "needs more memory")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"de"', '"../de"', "in wikis,"),
        ('"fr"', '"fr . <a> <b>"', "in output_languages"),
        ('"fr"', '"en"', "disagrees on its languages"),
        ('"aliases.csv"', '"../../../../a.csv"', "in recipe.name"),
        ('"aliases":', '"..":', "in recipe,"),
        ("https://de.wikipedia.org/", "javascript:alert(1)//", "in wikis.page_url"),
        ("https://de.wikipedia.org/", "https://%zz/", "RDF cannot hold"),
        ('"Wikipedia"', '"\\u001b[2J"', "in wikis.name"),
        ('"2027-01-01"', '"2027-13-01"', "in wikis.dump_date"),
        ('"id": "', '"id": "../', "in id"),
        ('"longest_key"', '"other"', "lacks a count"),
        ('"articles": 3', '"articles": 4', "3 rows, where 4|4 rows, where 5"),
        ('"redirects": 1', '"redirects": -1', "in wikis.counts"),
    ],
)
def test_the_manifest_is_checked(members, refused, old, new, message):
    refused({"manifest.json": members["manifest.json"].decode().replace(old, new)}, message)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("predicted/links.jsonl", b'"published":"', b'"published":"> <', "in published"),
        ("decisions.json", b"Tajo", b"Ta\\njo", "decisions.json has"),
        ("index/blocked.json", b"[-1]", b"[3]", "does not agree"),
        ("models/de/tuning.json", b'"damping":', b'"damping":1e300,"x":', "in xlisa.damping"),
        ("models/de/tuning.json", b"{", b"[", "malformed"),
        ("index/de.articles.title.values", b"Wien", b"Wie\xff", "not UTF-8"),
        ("index/entities.iri.values", b"http://", b"data://", "cannot stand there"),
    ],
)
def test_records_and_strings_are_checked(members, refused, name, old, new, message):
    (content,), _ = decoded(members[name], "u1")
    assert old in content.tobytes()
    refused({name: encoded(content.tobytes().replace(old, new))}, message)


@pytest.mark.parametrize(
    ("name", "dtype", "change", "message"),
    [
        ("index/de.senses.article", "i4", lambda values: values + 1, "none of 3 rows"),
        ("index/entities.outlinks.offsets", "i8", lambda values: values[::-1], "does not ascend"),
        ("index/de.senses.form", "i4", lambda values: values[::-1], "does not agree with forms.senses"),
        ("index/de.senses.source", "u1", lambda values: values | 64, "none of 64"),
        ("index/de.article_of", "i4", np.zeros_like, "does not agree with articles.entity"),
        ("index/de.articles.has_page", "?", np.zeros_like, "does not agree with the manifest"),
        ("models/en/tables.usage.source", "i4", lambda values: values + 100, "none of"),
        ("models/en/tables.vocabulary.counts", "i4", lambda values: values + 4, "more pages than there are"),
        ("index/de.articles.title.offsets", "i8", lambda values: np.r_[0, 0, values[2:]], "an empty title"),
        ("index/entities.names.sounds.letters", "u1", np.zeros_like, "ends in a blank"),
        ("index/entities.names.spellings.offsets", "i4", lambda ends: ends * (ends > ends[1]), "without any"),
        ("index/de.keys.link_docs", "i4", lambda values: values[1:], "rows, where"),
    ],
)
def test_every_offset_and_id_is_checked(members, refused, name, dtype, change, message):
    (values,), _ = decoded(members[name], dtype)
    refused({name: encoded(change(values))}, message)


@pytest.mark.parametrize(
    ("column", "change", "message"),
    [
        ("articles", np.zeros_like, "a text too many"),
        ("articles", lambda values: values + 3, "article is out of range"),
        ("text", lambda values: values + 1, "do not add up"),
        ("prose", lambda values: values + 999, "prose is out of range"),
        ("row", lambda values: values + 3, "row is out of range"),
        ("target", lambda values: values - 9, "target is out of range"),
        ("sense", np.zeros_like, "sense is of another article"),
        ("start", lambda values: values[1:], "expected length"),
        ("end", lambda values: values + 999, "outside its text"),
        ("article", np.zeros_like, "another article than its row"),
        ("red", np.ones_like, "wrong length"),
    ],
)
def test_tables_are_checked(members, refused, column, change, message):
    arrays, _ = decoded(members["tables/de/00000"], *CHUNK_TYPES)
    arrays[place_in_chunk(column)] = change(arrays[place_in_chunk(column)])
    refused({"tables/de/00000": encoded(*arrays)}, message)


def test_a_member_that_is_missing_or_another_is_named(members, refused):
    refused({"tables/en/00000": None}, "lacks tables/en/00000")
    refused({next(name for name in members if name.endswith("block.csv")): encoded(b"x")}, "not the file that")

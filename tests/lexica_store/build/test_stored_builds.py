"""What users have on disk: an old build opens whole, and a damaged or newer one is refused by name."""

import shutil
import tarfile
from pathlib import Path

import pytest

import xlexica
from xlexica.lexica_store.build import checksums
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError


def test_a_build_of_format_1_opens_whole(tmp_path):
    """The sample's German and English wikis, with their predicted links published and one of them rejected."""
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    lexica = xlexica.open(tmp_path)
    for method in ("learned", "xlisa", "prior"):
        found = lexica.annotate("Wien", lang="de", output_lang="en", method=method, spans=[(0, 4)]).annotations
        assert [annotation.title for annotation in found] == ["Vienna"]
    (tower,) = lexica.annotate("Eiffelturm", lang="de", output_lang="en").annotations
    assert (tower.title, tower.predicted) == ("Eiffel Tower", True)
    assert lexica.query('ASK { dbr:Vienna rdfs:label "Wien"@de }')
    links = {link.left for link in xlexica.crosslink(tmp_path, "en", "de")}
    assert "Tagus" in links and "Gold" not in links


@pytest.fixture
def copy(sample_dir, tmp_path):
    return Build.open(shutil.copytree(sample_dir, tmp_path / "build"))


def use(root):
    lexica = xlexica.open(root)
    lexica.annotate("Wien", lang="de"), lexica.query("ASK { ?s ?p ?o }"), Build.open(root).corpus("de").chunk(0)


@pytest.mark.parametrize("keep", [0, 0.5])
@pytest.mark.parametrize(
    "name",
    [
        "manifest.json",
        "checksums.json",
        "index/de.keys.table.hashes.npy",
        "models/de/tuning.json",
        "tables/de/text/00000.parquet",
    ],
)
def test_a_file_cut_short_is_named(copy, name, keep):
    content = (copy.folder / name).read_bytes()
    (copy.folder / name).write_bytes(content[: int(len(content) * keep)])
    with pytest.raises(LexicaError, match=f"{name} is damaged"):
        use(copy.root)


@pytest.mark.parametrize("name", ["index/de.senses.article.npy", "index/entities.inlinks.offsets.npy"])
def test_a_changed_number_is_named(copy, name):
    content = (copy.folder / name).read_bytes()
    (copy.folder / name).write_bytes(content[:-1] + b"\x7f")
    with pytest.raises(LexicaError, match=f"{name} is damaged"):
        use(copy.root)


def test_a_large_file_is_checked_in_part_or_whole(tmp_path):
    (path := tmp_path / "index/large.npy").parent.mkdir()
    path.write_bytes(content := b"x" * 10**6)
    checksums.write(tmp_path)
    checksums.check(tmp_path, whole=True)
    for changed, whole in ((content[:-1] + b"\0", False), (content[:50_000] + b"y" + content[50_001:], True)):
        path.write_bytes(changed)
        with pytest.raises(LexicaError, match=r"large\.npy is damaged"):
            checksums.check(tmp_path, whole)


def test_a_lost_store_is_named(copy):
    shutil.rmtree(copy.store)
    with pytest.raises(LexicaError, match="store is damaged"):
        use(copy.root)


def test_a_newer_format_is_refused(copy):
    (copy.folder / "manifest.json").write_text('{"format": 2, "wikis": "of another shape"}')
    with pytest.raises(LexicaError, match=r"built with format 2.*upgrade xlexica"):
        use(copy.root)

"""A build that is damaged, or of a later version, is refused by name."""

import shutil

import pytest

import xlexica
from xlexica.lexica_store.build import checksums
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError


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
    (copy.folder / "manifest.json").write_text('{"format": 99, "wikis": "of another shape"}')
    with pytest.raises(LexicaError, match=r"built with format 99.*upgrade xlexica"):
        use(copy.root)

"""Generations live while they are read, writers take turns, and nothing of the user's is deleted."""

import gc
import shutil
import subprocess
import sys
import threading

import pytest

import xlexica
from support.wikis import build_wikis
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build

PAGES = {"Oslo": "A port on a [[fjord]].", "Fjord": "See [[Oslo]]."}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_wikis(tmp_path_factory.mktemp("built"), {"en": PAGES}).root


@pytest.fixture
def root(built, tmp_path):
    return shutil.copytree(built, tmp_path / "build")


def switch(root, times=1):
    for _ in range(times):
        with directory.writing(root):
            directory.link_tree(directory.current(root), draft := directory.draft(root, directory.PUBLISHING))
            directory.switch(root, draft)


def numbers(root):
    return sorted(int(path.name[:4]) for path in (root / "generations").iterdir())


def test_a_generation_lives_as_long_as_it_is_open(root):
    lexica = xlexica.open(root)
    switch(root, 3)
    assert numbers(root) == [1, 3, 4]
    assert lexica.annotate("Oslo", spans=[(0, 4)]).annotations[0].title == "Oslo"
    del lexica
    gc.collect()
    switch(root)
    assert numbers(root) == [4, 5]


def test_a_reader_in_another_process_holds_its_generation_until_it_is_killed(root):
    script = f"from {Build.__module__} import Build; build = Build.open({str(root)!r}); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        reader.stdout.readline()
        switch(root, 2)
        assert numbers(root) == [1, 2, 3]
        reader.kill()
    switch(root)
    assert numbers(root) == [3, 4]


def test_opening_never_fails_while_generations_come_and_go(root):
    writers = [threading.Thread(target=switch, args=(root, 8)) for _ in range(3)]
    for writer in writers:
        writer.start()
    while any(writer.is_alive() for writer in writers):
        assert Build.open(root).corpus("en").chunk(0).texts[0] == "A port on a fjord."
    assert max(numbers(root)) == 1 + 3 * 8


def test_a_generation_is_not_known_by_its_path(root, built):
    build = Build.open(root)
    assert build.is_in_service()
    shutil.rmtree(root)
    shutil.copytree(built, root)
    assert Build.open(root).folder == build.folder and not build.is_in_service()


def test_a_rebuild_leaves_the_users_files_alone(root, tmp_path):
    own = [root / name / "notes.txt" for name in ("generations/0001-backup", "drafts/links", "scans/mine")]
    own += [root / name / ".DS_Store" for name in ("generations", "drafts", "scans")]
    for path in own:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    for title in ("Bay", "Cove"):
        build_wikis(tmp_path, {"en": PAGES | {title: "Water."}})
    assert all(path.exists() for path in own)


def test_a_copy_of_current_and_its_generation_can_be_built_into(root, tmp_path):
    (root / "XLEXICA").unlink()
    assert build_wikis(tmp_path, {"sv": {"Hund": "Ett djur."}}).languages == ["sv"]

import re
import socket

from click.testing import CliRunner

from xlexica.cli import application, demo
from xlexica.crosslinking import unpublish
from xlexica.lexica_store.build.generation import Build


def test_the_demo_builds_once_until_its_build_is_changed(tmp_path):
    folder = tmp_path / "demo"
    demo.build_once(folder)
    first = Build.open(folder)
    assert first.index.predicted.links
    demo.build_once(folder)
    assert Build.open(folder).folder == first.folder
    unpublish(folder, "de", "en")
    assert (folder / "demo.txt").read_text() != demo.stamp(folder)


def test_the_demo_shows_types_an_unknown_name_and_an_entity_of_another_wiki(sample_dir):
    assert [re.split(" {2,}", line)[2:6] for line in demo.example(sample_dir).splitlines()[1:]] == [
        ["Albert Einstein", "Albert Einstein", "en", "Person"],
        ["Merkur", "Mercury (planet)", "en", "Place"],
        ["Elsa Löwenthal", "-", "de", "-"],
        ["Río Manzanares", "Río Manzanares", "es", "Place"],
    ]


def test_the_demo_names_a_taken_port_before_it_builds(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["--port", str(taken.getsockname()[1]), "--out", str(tmp_path)]
        assert "already in use" in str(CliRunner().invoke(application(), ["demo", *flags]).exception)
    assert list(tmp_path.iterdir()) == []

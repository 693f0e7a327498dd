import shutil
from pathlib import Path

import pytest

import xlexica


def test_a_tilde_is_the_home_folder_in_every_path(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(home := tmp_path / "home"))
    shutil.copytree(Path(xlexica.__file__).with_name("sample"), home / "dumps")
    monkeypatch.chdir(tmp_path)
    xlexica.build("~/dumps", "~/lexica", rdf=False, workers=1)
    lexica = xlexica.open("~/lexica")
    lexica.crosslink("de", "en").write_tsv("~/links.tsv")
    (home / "text.txt").write_text("Mozart")
    assert len(list(lexica.annotate_many(Path("~/text.txt")))) == 1
    with pytest.raises(xlexica.LexicaError, match=r"home/links\.tsv needs a header"):
        lexica.review("~/links.tsv")
    assert list(tmp_path.iterdir()) == [home]


def test_a_tilde_before_no_users_name_is_a_letter():
    with pytest.raises(xlexica.LexicaError, match="~no-such-user"):
        xlexica.open("~no-such-user")

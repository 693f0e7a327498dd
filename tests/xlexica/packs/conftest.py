import pytest

import xlexica
from support.wikis import build_wikis
from xlexica.crosslinker.links import Alignment, Link
from xlexica.crosslinking import publish_links
from xlexica.lexica_store.build.generation import Build

WIKIS = {
    "de": {
        "Wien": "{{Infobox Ort|Fluss{{!}}Strom=[[Donau]]}} Wien an der [[Donau]], fern von [[Rom]]. [[en:Vienna]]",
        "Donau": "Die Donau fließt durch [[Wien|die Hauptstadt]]. [[Category:Fluss]]",
        "Tajo": "Der Tajo ist kürzer als die [[Donau]]. [https://example.org/ Karte] [[File:Tajo.png]]",
        "Vindobona": "#REDIRECT [[Wien]]",
        "Category:Fluss": "[[en:Category:Rivers]]",
    },
    "en": {
        "Vienna": "Vienna lies on the [[Danube]]. [[de:Wien]] [[fr:Vienne]]",
        "Danube": "The Danube flows through [[Vienna]]. [[Category:Rivers]]",
        "Tagus": "The Tagus is shorter than the [[Danube]]. [[fr:Tage]]",
    },
}


@pytest.fixture(scope="session")
def lived_in(tmp_path_factory):
    """A small build with all that a user can add."""
    folder = tmp_path_factory.mktemp("lived-in")
    (folder / "aliases.csv").write_text("form,title,lang\nBundeshauptstadt,Wien,de")
    (folder / "block.csv").write_text("form\ndie Hauptstadt")
    build = build_wikis(folder, WIKIS, rdf=True, aliases=folder / "aliases.csv", block=folder / "block.csv")
    (build.root / "decisions.tsv").write_text(
        "left_lang\tleft\tright_lang\tright\tdecision\tnote\nde\tTajo\ten\tDanube\treject\tmy secret\n"
    )
    publish_links(build.root, "de", "en", Alignment([Link("Donau", "Danube", 0.9, 1, ("Both flow.",))], "learned", 1))
    return Build.open(build.root)


@pytest.fixture(scope="session")
def packed(lived_in):
    xlexica.pack(lived_in.root, path := lived_in.root.with_suffix(".pack"), workers=1)
    return path

"""The lexica as files for other tools. The wikis are model-written."""

import csv
import json
import re

import pytest
import requests
import spacy
from click.testing import CliRunner
from lxml import etree

import xlexica
from support.wikis import build_wikis
from xlexica import LexicaError, crosslinking
from xlexica.cli import application
from xlexica.crosslinker.links import Alignment, Link
from xlexica.lexica_builder.exports import terms

USES = "[[Wien]], [[Wien|Donaumetropole]], [[Wien (Fluss)|Wien]], [[Wien|hier]], [[1848]], [[A, B & C]], [[=Null]]."
GERMAN = {
    "Wien": "Eine Stadt. [[en:Vienna]] [[fr:Vienne (Autriche)]]",
    "Wien (Fluss)": "Ein Fluss. [[en:Wien (river)]]",
    "1848": "Ein Jahr. [[en:1848]]",
    "A, B & C": "Ein Laden. [[en:A, B & C Ltd]]",
    "=Null": "Ein Lied. [[en:=Zero]]",
    "Tajo": "Ein Fluss.",
    "Tejo": "#REDIRECT [[Tajo]]",
    "Tacho": "#REDIRECT [[Tajo]]",
    "Eins": f"{USES} [[Wien]] [[Wien|Kaiserstadt]] [[Tejo]]",
    "Zwei": f"{USES} [[Wien]] [[Wien]] [[Wien]]",
    "Drei": "[[Grand Canyon Village]] [[Grand Canyon Village|dort]] [[Zorblat]] [[Bank]] [[Bank (Begriffsklärung)]].",
    "Vier": "[[Zorblat]] und [[@Quux]].",
    "Bank": "{{Begriffsklärung}}\n* [[Eins]]",
    "Bank (Begriffsklärung)": "#REDIRECT [[Bank]]",
    **{f"Notiz {number}": "Mehr steht hier." for number in range(400)},
}
ENGLISH = dict.fromkeys(("Vienna", "Wien (river)", "1848", "A, B & C Ltd", "=Zero", "Tagus"), "A page.")
ENGLISH["Grand Canyon Village"] = "A village."
ENGLISH |= dict.fromkeys(("One", "Two"), "[[Vienna]], the [[Vienna|Austrian capital]].")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = build_wikis(tmp_path_factory.mktemp("exports"), {"de": GERMAN, "en": ENGLISH}).root
    crosslinking.publish_links(root, "de", "en", Alignment([Link("Tajo", "Tagus", 0.9)], "learned", 5))
    return root


def run(*words):
    result = CliRunner().invoke(application(), [*map(str, words)], catch_exceptions=False)
    return result.stdout_bytes.decode("utf-8-sig")


def glossary(root, *flags):
    lines = run("export", root, "glossary", "--lang", "de", *flags).splitlines()
    return list(csv.DictReader(lines, delimiter="," if "csv" in flags else "\t"))


def test_a_glossary_has_terms_with_counts_and_no_noise(root, monkeypatch):
    rows = glossary(root, "--output-lang", "en")
    assert [tuple(row.values())[:6] for row in rows] == [
        ("'=Null", "'=Zero", "1", "2", "", ""),
        ("A, B & C", "A, B & C Ltd", "1", "2", "", ""),
        ("Tajo", "Tagus", "1", "0", "Tejo", ""),
        ("Tejo", "Tagus", "1", "1", "Tajo", ""),
        ("Wien", "Vienna", "0.75", "6", "Donaumetropole", "Austrian capital"),
        ("Donaumetropole", "Vienna", "1", "2", "Wien", "Austrian capital"),
        ("Wien", "Wien", "0.25", "2", "", ""),
    ]
    assert rows[4]["entity"] == "http://dbpedia.org/resource/Vienna"
    monkeypatch.setattr(terms, "BATCH", 2)
    assert glossary(root, "--output-lang", "en", "--format", "csv") == rows


def test_counts_and_types_filter_and_a_language_need_not_be_loaded(root, sample_dir):
    assert [row["term"] for row in glossary(root, "--output-lang", "en", "--min-count", 3)] == ["Wien"]
    once = glossary(root, "--output-lang", "fr", "--min-count", 1)
    assert [(row["term"], row["translation"]) for row in once] == [
        (term, "Vienne") for term in ("Wien", "Donaumetropole", "Kaiserstadt")
    ]
    people = glossary(sample_dir, "--output-lang", "en", "--only-type", "person")
    assert {row["type"] for row in people} == {"Person"}
    assert "Sigmund Freud" in [row["term"] for row in people]


def test_tbx_has_an_entry_for_each_entity(root, tmp_path):
    xlexica.open(root).export("glossary", tmp_path / "terms.TBX", lang="de", output_lang="en")
    entries = [
        [[term.text for term in language.iter("term")] for language in entry.iter("langSet")]
        for entry in etree.parse(tmp_path / "terms.TBX").iter("termEntry")
    ]
    assert len(entries) == 5
    assert entries[1] == [["A, B & C"], ["A, B & C Ltd"]]
    assert entries[3] == [["Wien", "Donaumetropole"], ["Vienna", "Austrian capital"]]


def test_synonyms_are_escaped_and_leave_out_what_is_ambiguous(root):
    lines = run("export", root, "synonyms", "--lang", "de", "--output-lang", "en").splitlines()
    assert [re.split(r"(?<!\\), ", line) for line in lines] == [
        [r"\=Null", r"\=Zero"],
        [r"A\, B & C", r"A\, B & C Ltd"],
        ["Tajo", "Tejo", "Tagus"],
        ["Donaumetropole", "Vienna", "Austrian capital"],
    ]


def test_spacys_entity_ruler_takes_the_gazetteer(sample_dir, tmp_path):
    run("export", sample_dir, "gazetteer", "--lang", "de", "--out", tmp_path / "patterns.jsonl")
    nlp = spacy.blank("de")
    nlp.add_pipe("entity_ruler").from_disk(tmp_path / "patterns.jsonl")
    found = [(ent.label_, ent.id_.rpartition("/")[2]) for ent in nlp("Sigmund Freud reiste nach Wien.").ents]
    assert found == [("Person", "Sigmund_Freud"), ("Place", "Vienna")]


@pytest.mark.parametrize(
    ("options", "message"),
    [({}, "second language"), ({"format": "xlsx"}, "tsv or csv or tbx"), ({"only_types": ["Town"]}, "no type 'Town'")],
)
def test_a_bad_option_leaves_the_file_as_it_was(root, tmp_path, options, message):
    (out := tmp_path / "out.tsv").write_text("mine")
    with pytest.raises(LexicaError, match=message):
        xlexica.open(root).export("glossary", out, lang="de", **options)
    assert out.read_text() == "mine"


def test_no_file_of_the_build_is_overwritten(root):
    with pytest.raises(LexicaError, match="belongs to the build"):
        xlexica.open(root).export("gazetteer", root / "CURRENT", lang="de")


def test_lookup_shows_senses_and_searches(root):
    rows = [
        re.split("  +", line)
        for line in run("lookup", root, "Wien", "--lang", "de", "--output-lang", "en").splitlines()
    ]
    assert [(row[2], row[4], row[5]) for row in rows[1:]] == [("Vienna", "6", "0.75"), ("Wien (river)", "2", "0.25")]
    found = json.loads(run("lookup", root, "donau", "--prefix", "--format", "json"))
    assert [form["form"] for form in found] == [form.form for form in xlexica.open(root).search("donau")]
    assert found[0]["form"] == "Donaumetropole"


def test_the_service_sends_the_same_file(server, sample_dir):
    for _ in range(3):  # more than may run at once
        sent = requests.get(f"{server.url}/export", {"kind": "glossary", "lang": "de", "output_lang": "zh"})
    assert sent.text == run("export", sample_dir, "glossary", "--lang", "de", "--output-lang", "zh")
    assert "second language" in requests.get(f"{server.url}/export?kind=glossary&lang=de").json()["detail"]


def test_red_links_are_ranked_and_matched_to_another_wikis_articles(root):
    rows = csv.DictReader(run("export", root, "wanted", "--lang", "de").splitlines(), delimiter="\t")
    assert [tuple(row.values())[:4] for row in rows] == [
        ("Zorblat", "2", "", ""),
        ("'@Quux", "1", "", ""),
        ("Grand Canyon Village", "1", "en", "Grand Canyon Village"),
    ]
    assert len(run("export", root, "wanted", "--lang", "de", "--min-count", 2).splitlines()) == 2


def test_lookup_matches_other_spellings(sample_dir):
    assert run("lookup", sample_dir, "Einstein, Albert", "--lang", "de") == ""
    assert "Albert_Einstein" in run("lookup", sample_dir, "Einstein, Albert", "--lang", "de", "--match")

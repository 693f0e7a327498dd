"""Links for a draft. The drafts are model-written."""

import json

import mwparserfromhell
import pytest
import requests
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import xlexica
from xlexica.cli import application


@pytest.fixture(scope="module")
def suggested(sample_dir):
    lexica = xlexica.open(sample_dir)
    return lambda wikitext, **options: lexica.suggest(wikitext, "de", **options).wikitext


@pytest.mark.parametrize(
    "expected",
    [
        "Von [[Wien]] nach [[Prag]], und zurück nach Wien.",
        "Hier lebte [[Albert Einstein|Albert&nbsp;Einstein]].",
        "Hier lebte ''[[Albert Einstein]]''. Einstein ging.",
        "== Wien ==\n{{Ort|Wien|a={{b|Wien}}}}<ref name=Wien>Wien</ref><!-- Wien -->\nSie zog nach [[Wien]].",
        "{|\n| Wien\n|}\n<nowiki>Wien</nowiki> [https://example.org/Wien Wien] https://example.org/Wien",
        "<div dir=ltr>\n* Sie zog nach [[Wien]].\n</div>",
        "{{Ort\n|a=1\n|}} Sie zog nach [[Wien]]. <!-- Prag",
        "'''Wien''' liegt an der [[Donau]]. Wien ist groß.",
    ],
)
def test_only_first_mentions_in_running_text_are_linked(suggested, expected):
    bare = expected.replace("[[Albert Einstein|", "").replace("[[", "").replace("]]", "")
    assert suggested(bare) == expected


@pytest.mark.parametrize(
    "page",
    [
        "Sie zog nach Wien, und blieb in [[wien#Lage|der Stadt]].",
        "[[Datei:a.jpg|mini|Blick auf Wien und [[Prag]]]]\n[[Kategorie:Wien]]",
        "#WEITERLEITUNG [[Donau]]\nSie zog nach Wien.",
        "Sie zog nach [Wien].",
    ],
)
def test_nothing_is_added_where_a_link_is_or_cannot_be(suggested, page):
    assert suggested(page) == page


def test_the_subject_is_not_linked_by_any_of_its_names(suggested):
    page = "Mozart lebte in Wien."
    assert suggested(page) == "[[Wolfgang Amadeus Mozart|Mozart]] lebte in [[Wien]]."
    assert suggested(page, title="Wolfgang_Amadeus_Mozart") == "Mozart lebte in [[Wien]]."
    assert suggested(page, title="Wien (Band)", min_score=0).endswith("in Wien.")
    assert suggested(page, min_score=1) == page


WORDS = st.sampled_from(
    [" in Wien ", " Prag, ", " die Donau ", " Madrid.", "\r\n", "\n\n", "&amp;", "😀", "''", "<br>"]
)
WRAPS = [
    "{{a|%s}}",
    "<ref>%s</ref>",
    "[[Datei:a.png|%s]]",
    "<blockquote>%s</blockquote>",
    "\n{|\n|%s\n|}\n",
    "%s",
    "%s",
]
PAGES = st.recursive(WORDS, lambda inner: st.builds(str.__mod__, st.sampled_from(WRAPS), st.lists(inner).map("".join)))


@settings(max_examples=150)
@given(st.lists(PAGES, max_size=6).map("".join))
def test_another_parser_sees_new_links_in_the_running_text_and_no_other_change(suggested, page):
    linked = mwparserfromhell.parse(suggested(page), skip_style_tags=True)
    new = [link for link in linked.filter_wikilinks(recursive=False) if "Datei" not in link.title]
    assert len({str(link.title) for link in new}) == len(new)
    for link in new:
        linked.replace(link, link.text or link.title)
    assert str(linked) == page


def test_every_byte_of_a_file_stays_and_http_gives_the_same(sample_dir, tmp_path, server):
    page = "\ufeffSie zog\r\n\r\n😀 nach Wien. \r\n".encode()
    (tmp_path / "a.wiki").write_bytes(page)
    command = ["suggest", str(sample_dir), "--lang", "DE", "--file", str(tmp_path / "a.wiki")]
    assert CliRunner().invoke(application(), command).stdout_bytes == page.replace(b"Wien", b"[[Wien]]")
    listed = json.loads(CliRunner().invoke(application(), [*command, "--format", "json"]).stdout)
    assert [(link["start"], link["title"]) for link in listed["links"]] == [(page.decode().index("Wien"), "Wien")]
    url, fields = f"{server.url}/suggest", {"wikitext": page.decode(), "lang": "de"}
    raw = {"data": page, "params": {"lang": "de"}, "headers": {"Content-Type": "text/plain"}}
    assert [requests.post(url, **sent).json() for sent in ({"json": fields}, {"data": fields}, raw)] == [listed] * 3
    assert requests.post(url, json=fields | {"wikitext": "a" * 2_100_000}).status_code == 413

import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st
from pynif import NIFCollection
from rdflib.compare import isomorphic

from xlexica.annotator import formats
from xlexica.annotator.formats import nif
from xlexica.annotator.request import Annotation, Reply
from xlexica.runtime.errors import LexicaError

VIENNA = "http://dbpedia.org/resource/Vienna"
TEXT = "🎉 Wien & <Zorblat>"
FOUND = [
    Annotation(2, 6, "Wien", "Vienna", "en", VIENNA, 0.97, 0.25, ["Place"]),
    Annotation(10, 17, "Zorblat", None, "de", None, 0.0, 0.25, []),
]
REPLY = Reply("doc 1", "de", "en", "b1", FOUND)


def test_json_has_the_fixed_keys_only():
    assert json.loads(formats.render(REPLY, TEXT, "json")) == {
        "id": "doc 1", "lang": "de", "output_lang": "en", "build": "b1",
        "annotations": [
            {"start": 2, "end": 6, "text": "Wien", "title": "Vienna", "lang": "en", "iri": VIENNA, "confidence": 0.97,
             "salience": 0.25, "types": ["Place"]},
            {"start": 10, "end": 17, "text": "Zorblat", "title": None, "lang": "de", "iri": None, "confidence": 0.0,
             "salience": 0.25, "types": []},
        ],
    }  # fmt: skip


def test_xml_has_the_shape_of_xlisa():
    response = ElementTree.fromstring(formats.render(REPLY, TEXT, "xml"))
    (annotation,) = response.findall("Annotations/Annotation")
    assert (response.tag, response.findtext("WikifiedDocument")) == ("Response", "🎉 [[Vienna|Wien]] & <Zorblat>")
    assert annotation.attrib == {"id": "1", "displayName": "Vienna", "lang": "en", "URL": VIENNA, "weight": "0.97"}
    assert annotation.find("mention").attrib == {"label": "Wien", "position": "2", "length": "4"}


def test_another_nif_library_reads_ours():
    (context,) = NIFCollection.loads(formats.render(REPLY, TEXT, "nif").decode(), format="turtle").contexts
    phrases = sorted((p.beginIndex, p.endIndex, p.mention, p.taIdentRef) for p in context.phrases)
    assert (context.mention, phrases) == (TEXT, [(2, 6, "Wien", VIENNA), (10, 17, "Zorblat", None)])


def test_we_read_the_nif_of_another_library():
    collection = NIFCollection(uri="http://site.test/corpus")
    context = collection.add_context(uri="http://site.test/1", mention=TEXT)
    context.add_phrase(beginIndex=10, endIndex=17)
    context.add_phrase(beginIndex=2, endIndex=6, taIdentRef=VIENNA)
    (document,) = nif.read(b"\xef\xbb\xbf" + collection.dumps(format="turtle").encode())
    assert document == ("http://site.test/1", TEXT, [(2, 6, [VIENNA]), (10, 17, [])])


@pytest.mark.parametrize("syntax", ["application/n-triples", "application/rdf+xml", "application/ld+json"])
def test_nif_is_the_same_graph_in_every_syntax(syntax):
    context = "http://site.test/1#char=0,18"
    written, turtle = nif.write(REPLY, TEXT, context, syntax), nif.write(REPLY, TEXT, context)
    assert isomorphic(rdflib.Graph().parse(data=written, format=syntax), rdflib.Graph().parse(data=turtle))
    assert nif.read(written, syntax) == [(context, TEXT, [(2, 6, [VIENNA]), (10, 17, [])])]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'beginIndex "2"', b'beginIndex "3"', "not bytes or UTF-16"),
        (b'beginIndex "2"', b'beginIndex "two"', "whole numbers"),
        (b"nif:isString", b"nif:other", "no context"),
        (b"referenceContext <urn", b"referenceContext <other", "referenceContext"),
        (b"@prefix", b"\xff", "not valid Turtle"),
    ],
)
def test_bad_nif_is_a_clear_error(old, new, message):
    with pytest.raises(LexicaError, match=message):
        nif.read(nif.write(REPLY, TEXT).replace(old, new))


HOSTILE = st.lists(st.sampled_from([*"<>&\"'\\\r\n\t\x01\x1b\x9b a🎉", "]]>", '"""', "&amp;"]), max_size=6).map("".join)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(HOSTILE, HOSTILE.filter(bool), HOSTILE)
def test_any_text_stays_text_in_every_format(before, mention, after):
    text, start, end = before + mention + after, len(before), len(before + mention)
    reply = Reply(
        after, "en", "en", "b1", [Annotation(start, end, mention, 'A&"B"', "en", VIENNA + "&'", 0.5, 0.25, [])]
    )
    assert unescape(re.sub("<[^>]*>", "", formats.render(reply, text, "html").decode())) == text
    assert nif.read(formats.render(reply, text, "nif"))[0][1:] == (text, [(start, end, [VIENNA + "&'"])])
    label = ElementTree.fromstring(formats.render(reply, text, "xml")).find(".//mention").get("label")
    assert label == re.sub("[\x01\x1b]", "\ufffd", mention)
    header, row = formats.render(reply, text, "table").decode().split("\n")
    assert header.startswith("start")
    assert row.isprintable()


def test_the_table_aligns_wide_characters():
    reply = Reply(None, "zh", "en", "b1", [Annotation(0, 3, "维也纳", "Vienna", "en", VIENNA, 0.974, 0.25, ["Place"])])
    assert formats.render(reply, "维也纳", "table").decode().splitlines() == [
        "start  end  text    title   lang  type   confidence  salience  iri",
        f"0      3    维也纳  Vienna  en    Place  0.97        0.25      {VIENNA}",
    ]

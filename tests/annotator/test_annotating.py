"""The annotator through the public API, on the sample."""

import re
import shutil
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import msgspec
import pytest
from selectolax.lexbor import LexborHTMLParser

import xlexica
from support.sites import page, site
from support.wikis import build_wikis, write_table
from xlexica import LexicaError, TooLarge

DBR = "http://dbpedia.org/resource/"
PARAGRAPH = "Mozart lived in Vienna, on the Danube. He travelled from Vienna to Prague and London.\n\n"
PAGE = """<!doctype html><title>Madrid</title><nav>Lisbon</nav>
<article><p title="Bern">Mozart lebte in <b>Wien</b> und reiste nach <a href="/prag">Prag</a>.</p></article>
<script>London</script>"""


@pytest.fixture(scope="module")
def lexica(sample_dir):
    return xlexica.open(sample_dir)


@pytest.fixture(params=["learned", "xlisa", "prior"])
def method(request):
    return request.param


def found(reply):
    return [(annotation.start, annotation.end, annotation.title) for annotation in reply.annotations]


def titles(reply):
    return [annotation.title for annotation in reply.annotations]


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("🎉🎉 Lisbon", "en", [(3, 9, "Lisbon")]),
        ("the University of Vienna library", "en", [(4, 24, "University of Vienna")]),
        ("They played in [Prague].", "en", [(16, 22, "Prague")]),
        ("北京是中国的首都", "zh", [(0, 2, "Beijing"), (3, 5, "China")]),
        ("北京是中國的首都", "zh", [(0, 2, "Beijing"), (3, 5, "China")]),
        ("罗马神话来自罗马", "zh", [(0, 4, "Roman mythology"), (6, 8, "Rome")]),
        ("flights to madrid", "en", [(11, 17, "Madrid")]),
        ("FLIGHTS TO MADRID", "en", [(11, 17, "Madrid")]),
        ("İİ ßß Madrid", "en", [(6, 12, "Madrid")]),
        ("", "en", []),
        (" \n", "en", []),
    ],
)
def test_mentions_and_their_offsets(lexica, method, text, lang, expected):
    reply = lexica.annotate(text, lang=lang, output_lang="en", method=method)
    assert found(reply) == expected
    assert all(text[annotation.start : annotation.end] == annotation.text for annotation in reply.annotations)


def test_a_pronoun_is_not_a_country(lexica):
    assert found(lexica.annotate("tell us", lang="en")) == []


def test_removing_the_tags_gives_the_text_back(lexica):
    text = "the University of Vienna <library> & Prague\r\n"
    html = lexica.render(text, lang="en", format="html")
    assert unescape(re.sub("<[^>]*>", "", html)) == text
    assert [link.text() for link in LexborHTMLParser(html).css("a")] == ["University of Vienna", "Prague"]


def test_a_long_text_ends_at_the_right_offset(lexica):
    text = PARAGRAPH * 2000
    reply = lexica.annotate(text)
    assert len(reply.annotations) == 2000 * len(lexica.annotate(PARAGRAPH).annotations)
    assert found(reply)[-1] == (len(text) - 9, len(text) - 3, "London")


def test_the_size_limit_counts_bytes_and_is_named(lexica, sample_dir):
    with pytest.raises(TooLarge, match="5 MB"):
        lexica.annotate("x" * 5_000_001)
    small = xlexica.open(sample_dir, max_bytes=6)
    assert titles(small.annotate("北京", lang="zh")) == ["北京市"]
    with pytest.raises(TooLarge):
        small.annotate("北京是", lang="zh")


def test_answers_are_the_same_in_parallel_and_after_a_restart(lexica, sample_dir):
    with ThreadPoolExecutor(8) as threads:
        replies = set(threads.map(lambda text: lexica.render(text, format="json") + "\n", [PARAGRAPH] * 50))
    command = [sys.executable, "-m", "xlexica", "annotate", sample_dir, "--text", PARAGRAPH, "--format", "json"]
    assert replies == {subprocess.check_output(command, text=True)}
    assert lexica.annotate(PARAGRAPH).build == lexica.info().id


def test_given_spans_are_answered_exactly_and_in_order(lexica, method):
    reply = lexica.annotate("Zorblat left Vienna for Leeds", lang="en", spans=[(24, 29), (0, 7)], method=method)
    assert found(reply) == [(0, 7, None), (24, 29, "Leeds")]
    assert reply.annotations[0].iri is None
    assert found(lexica.annotate("Vienna", lang="en", spans=[], method=method)) == []


def test_context_decides_a_given_span(lexica):
    assert found(lexica.annotate("Jaguar sold cars in Leeds", lang="en", spans=[(0, 6)])) == [(0, 6, "Jaguar Cars")]


def test_explain_ranks_the_candidates(lexica, method):
    reply = lexica.annotate("Paris is in France", lang="en", output_lang="es", method=method, explain=True)
    candidates = reply.annotations[0].candidates
    assert (candidates[0].title, len(candidates)) == ("París", 3)
    assert [c.score for c in candidates] == sorted((c.score for c in candidates), reverse=True)
    assert all({"prior", "mention_probability"} <= c.parts.keys() for c in candidates)
    assert 0 < reply.default_min_confidence < 1
    edges = {(edge.source, edge.target) for edge in reply.graph}
    assert (tuple(sorted(a.iri for a in reply.annotations)) in edges) == (method != "prior")


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("Wien", {}, ("Wien", "de", "http://de.dbpedia.org/resource/Wien")),
        ("Wien", {"output_lang": "EN"}, ("Vienna", "en", DBR + "Vienna")),
        ("Wien", {"output_lang": "en", "kb": "wikipedia"}, ("Vienna", "en", "https://en.wikipedia.org/wiki/Vienna")),
        ("Lissabon", {"output_lang": "fr"}, ("Lisbonne", "fr", "http://fr.dbpedia.org/resource/Lisbonne")),
        ("Spree", {"output_lang": "en"}, ("Spree", "de", "http://de.dbpedia.org/resource/Spree")),
    ],
)
def test_the_output_language_and_knowledge_base(lexica, text, options, expected):
    (annotation,) = lexica.annotate(text, lang="de", **options).annotations
    assert (annotation.title, annotation.lang, annotation.iri) == expected


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("We took the night train to Berlin", "en"),
        ("Wir fuhren mit dem Nachtzug nach Berlin", "de"),
        ("TOMAMOS EL TREN DE LA NOCHE A BERLÍN", "es"),
        (unicodedata.normalize("NFD", "El río más largo"), "es"),
        ("我们坐火车去柏林", "zh"),
        ("他在美国的University of Texas大学", "zh"),
        ("Guten Morgen und herzlich willkommen. " + "The river runs through the old town. " * 100, "en"),
    ],
)
def test_the_language_is_detected(lexica, text, lang):
    reply = lexica.annotate(text)
    assert (reply.lang, reply.output_lang) == (lang, lang)


def test_weights_are_shares_of_the_first_entitys_confidence(lexica):
    reply = lexica.annotate("Vienna, Vienna, Vienna, Vienna. Prague, Prague. Madrid.", lang="en", weights=True)
    sums = {title: sum(a.confidence for a in reply.annotations if a.title == title) for title in titles(reply)}
    assert [(e.title, e.mentions, e.relevance) for e in reply.entities] == [
        ("Vienna", 4, "high"), ("Prague", 2, "medium"), ("Madrid", 1, "low"),
    ]  # fmt: skip
    assert [e.weight for e in reply.entities] == pytest.approx([s / sums["Vienna"] for s in sums.values()], abs=1e-3)
    assert reply.entities[0].languages == ["de", "en", "es", "fr", "zh"]
    assert reply.entities[0].abstract.startswith("Vienna")


@pytest.mark.parametrize(
    "name",
    ["prague", "Prag", DBR + "Prague", "https://es.wikipedia.org/wiki/Praga", " http://de.dbpedia.org/page/Prag"],
)
def test_a_list_of_entities_filters(lexica, name):
    assert titles(lexica.annotate(PARAGRAPH, output_lang="de", only_entities=[name, "Leeds"])) == ["Prag"]


@pytest.mark.parametrize("name", ["Rivers", "rivers", "Category:Rivers", DBR + "Category:Rivers", "Riv*", "Ríos"])
def test_a_category_filters(lexica, name):
    assert titles(lexica.annotate(PARAGRAPH, only_categories=[name])) == ["Danube"]


def test_subcategories_count_to_the_given_depth(lexica):
    text, options = "Mozart never saw Leeds.", {"lang": "en", "only_categories": ["Geography"]}
    assert [titles(lexica.annotate(text, category_depth=depth, **options)) for depth in (1, 2)] == [[], ["Leeds"]]


def test_a_filtered_span_stays_without_an_entity(lexica):
    reply = lexica.annotate("Vienna, Danube", lang="en", spans=[(0, 6), (8, 14)], only_categories=["Rivers"])
    assert titles(reply) == [None, "Danube"]


def test_a_web_page_is_annotated_in_its_main_text(lexica):
    reply = lexica.annotate(html=PAGE, output_lang="en")
    assert (reply.lang, reply.text) == ("de", "Mozart lebte in Wien und reiste nach Prag.")
    assert found(reply) == [(0, 6, "Wolfgang Amadeus Mozart"), (16, 20, "Vienna"), (37, 41, "Prague")]


def test_a_fetched_page_comes_back_with_links(lexica, sample_dir):
    with site({"/news/": page(PAGE)}) as server:
        with pytest.raises(LexicaError, match="not public"):
            lexica.annotate(url=server.url + "/news/")
        trusting = xlexica.open(sample_dir, allow_hosts=[server.address])
        tree = LexborHTMLParser(trusting.render(url=server.url + "/news/", output_lang="en", format="html"))
    assert [link.attributes["href"] for link in tree.css("p[title=Bern] a")] == [
        DBR + "Wolfgang_Amadeus_Mozart", DBR + "Vienna", server.url + "/prag",
    ]  # fmt: skip
    assert "London" not in tree.html


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text": None}, "one of text, html and url"),
        ({"html": "<p>"}, "has text and html"),
        ({"text": b"Vienna"}, r"\$\.text"),
        ({"text": "a\ud800"}, "Unicode"),
        ({"lang": "jp"}, "de, en, es, zh"),
        ({"output_lang": "xx"}, "'xx'"),
        ({"kb": "freebase"}, "dbpedia, wikipedia"),
        ({"method": "best"}, "learned, xlisa, prior"),
        ({"min_confidence": 50}, "min_confidence"),
        ({"min_confidence": float("nan")}, "min_confidence"),
        ({"spans": [(0, 7)]}, "6 code points"),
        ({"spans": [(-1, 2)]}, "outside"),
        ({"spans": [(2, 2)]}, "empty"),
        ({"spans": [(0, 3), (2, 6)]}, "overlap"),
        ({"text": None, "html": "Vienna", "spans": [(0, 6)]}, "cannot go with html"),
        ({"only_entities": "Vienna"}, "array"),
        ({"only_categories": ["Riverz"]}, "Riverz"),
    ],
)
def test_a_bad_request_gets_a_clear_error(lexica, options, message):
    with pytest.raises(LexicaError, match=message):
        lexica.annotate(**{"text": "Vienna"} | options)


def test_a_misspelt_option_is_not_ignored(lexica):
    with pytest.raises(TypeError, match="output_lang"):
        lexica.annotate("Vienna", target="de")


def test_the_options_are_the_fields_of_a_request():
    from xlexica.lexica import Options

    assert {"text", *Options.__annotations__} == {field.name for field in msgspec.structs.fields(xlexica.Request)}


def test_queries_give_python_values(lexica):
    rows = lexica.query('SELECT * { VALUES (?a ?b ?c ?d ?e ?f) { (dbr:Vienna "Wien"@de 2 0.5 true UNDEF) } }')
    assert rows == [{"a": DBR + "Vienna", "b": "Wien", "c": 2, "d": 0.5, "e": True, "f": None}]
    assert lexica.query('ASK { dbr:Vienna rdfs:label "Wien"@de }') is True
    assert "Wien" in [triple["object"] for triple in lexica.query("DESCRIBE dbr:Vienna")]
    with pytest.raises(LexicaError):
        lexica.query("DROP ALL")
    with site({}) as server, pytest.raises(LexicaError, match="SERVICE"):
        lexica.query(f"SELECT * {{ SERVICE <{server.url}> {{ ?s ?p ?o }} }}")


def test_wikidata_and_link_sets_name_entities(tmp_path):
    pages = {"Port Zelma": "Port Zelma lies near [[Kleindorf]].", "Kleindorf": "Kleindorf lies near [[Port Zelma]]."}
    item, place = "http://www.wikidata.org/entity/Q7", "http://sws.geonames.org/42/"
    write_table(tmp_path / "dumps", "en", "page_props", [(1, "wikibase_item", "Q7", None)])
    (tmp_path / "links.nt").write_text(f"<{DBR}Kleindorf> <http://www.w3.org/2002/07/owl#sameAs> <{place}> .\n")
    lexica = xlexica.open(build_wikis(tmp_path, {"en": pages}, same_as=[tmp_path / "links.nt"]).root)

    def iris(**options):
        return [annotation.iri for annotation in lexica.annotate("Port Zelma, Kleindorf", **options).annotations]

    assert iris(kb="wikidata") == [item, DBR + "Kleindorf"]
    assert iris(kb="geonames") == [DBR + "Port_Zelma", place]
    assert iris(only_entities=[item]) == [DBR + "Port_Zelma"]


def test_a_published_link_is_followed_and_marked(sample_dir, tmp_path):
    lexica = xlexica.open(shutil.copytree(sample_dir, tmp_path / "build"))

    def names():
        return [
            (a.title, a.predicted) for a in lexica.annotate("Eiffelturm, Wien", lang="de", output_lang="en").annotations
        ]

    assert names() == [("Eiffelturm", False), ("Vienna", False)]
    lexica.crosslink("de", "en", workers=1, publish=True)
    assert names() == [("Eiffel Tower", True), ("Vienna", False)]

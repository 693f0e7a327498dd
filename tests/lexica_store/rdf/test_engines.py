"""DuckDB over the columns gives Oxigraph's answers, or leaves the query to it."""

import json
import shutil
from contextlib import suppress

import duckdb
import pytest

from support.engines import assert_same_answer, contents, engines_with
from support.queries import Generator, every_operand
from xlexica.lexica_store.rdf import handover, sparql
from xlexica.lexica_store.rdf.sparql import BOTH, DUCKDB, OXIGRAPH, Engines
from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable
from xlexica.lexica_store.rdf.syntax.parser import parse
from xlexica.lexica_store.rdf.translation.characters import CASED
from xlexica.lexica_store.rdf.vocabulary import PREFIXES

HOSTILE = "'); COPY (SELECT 1) TO 'x'; -- $p1 \\"
TEXTS = [CASED, "ΟΔΟΣ ΟΔΟΣ. Σ ΑΣ'Α ΑΣ ΑΣ", "café au lait", "cafés", "٣ 3", "a\nb\r", "\0\x7f\u2028", "\u212a", HOSTILE]
TEXTS += ["İz Straße"]
DATA = f"""
dbr:A xl:text {", ".join(json.dumps(text, ensure_ascii=False) for text in TEXTS)} .
dbr:A xl:count 9223372036854775807 ; xl:share 0.5 ; xl:next dbr:B ; rdfs:label "a"@en, "b"@en-gb, "c"@eno, "d" .
dbr:B xl:count 01, "2"^^xsd:int ; xl:share 1.50, -0.000000001 ; xl:next dbr:C ; rdfs:label "a"@de .
dbr:C xl:long 0.12345678901 ; xl:next dbr:A ; xl:odd 1e0, "2020-01-02"^^xsd:date, "x"^^xsd:integer, true .
"""
TEXT = "SELECT ?t ({} AS ?result) {{ ?s xl:text ?t }}".format
SEARCH = "SELECT ?t {{ ?s xl:text ?t FILTER({}) }}".format


@pytest.fixture(scope="module")
def engines(tmp_path_factory):
    folder = tmp_path_factory.mktemp("engines") / "a[1]*='b"
    folder.mkdir()
    return engines_with(DATA, folder)


@pytest.mark.parametrize("seed", range(4))
def test_generated_queries_get_the_same_answers(tmp_path, seed):
    generator = Generator(seed)
    engines, answers = engines_with(generator.data(), tmp_path), []
    for shared in [False] * 80 + [True] * 20:
        query, ordered = generator.query(shared)
        with suppress(Untranslatable):
            answers.append(assert_same_answer(engines, query, ordered, shared))
    assert len(answers) > 80
    assert sum(map(bool, answers)) > 35


def test_each_function_gives_the_same_for_every_operand(tmp_path):
    data, queries = every_operand()
    engines, left = engines_with(data, tmp_path), []
    for query in queries:
        try:
            assert any(result is not None for result, *_ in assert_same_answer(engines, query)), query
        except Untranslatable as error:
            left.append(str(error))
    assert len(left) <= 3, left


@pytest.mark.parametrize(
    "query",
    [
        *map(TEXT, ["LCASE(?t)", "UCASE(?t)", "STRLEN(?t)", "ENCODE_FOR_URI(?t)", "SUBSTR(?t, 4, 2)", "SHA256(?t)"]),
        *(TEXT(f'REGEX(?t, "{pattern}")') for pattern in (r"\\bcafé\\b", r"^\\d ", r"^\\w+$", "^a.b", "b$")),
        *map(TEXT, ['REGEX(?t, "^k$", "i")', 'REGEX(?t, "a$", "m")', 'REGEX(?t, "(", "q")']),
        TEXT(r'REPLACE(?t, "(a)(.)", "$2\\$1")'),
        *map(SEARCH, ['CONTAINS(LCASE(?t), "οδος. σ")', 'STRSTARTS(LCASE(?t), "i̇z")', 'STRENDS(UCASE(?t), "ASSE")']),
        *map(SEARCH, ['LCASE(STR(?t)) = "k"', 'CONTAINS(UCASE(?t), UCASE("É au"))', 'CONTAINS(LCASE(?t), "̇z")']),
        'SELECT * { ?s rdfs:label ?l FILTER(LANGMATCHES(LANG(?l), "EN")) }',
        "SELECT * { ?s xl:count 1, 2 ; xl:share 1.5 }",
        "SELECT (STR(?n) AS ?text) (?n / 3 AS ?third) (ROUND(?n) AS ?whole) { ?s xl:share ?n }",
        "SELECT ?s (AVG(?n) AS ?mean) { ?s xl:share ?n } GROUP BY ?s",
        "SELECT * { ?s xl:odd ?o }",
        "SELECT * { dbr:A xl:next+ ?o . ?o rdfs:label ?l }",
        "SELECT * { VALUES ?s { dbr:A dbr:Absent } OPTIONAL { ?s xl:next ?o } }",
        "CONSTRUCT { ?o xl:text ?t, 1.50 } { ?s xl:next ?o ; xl:text ?t }",
    ],
)
def test_where_duckdb_has_other_habits_the_answer_is_still_oxigraphs(engines, query):
    assert assert_same_answer(engines, query)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("SELECT (?n + 1 AS ?more) { ?s xl:count ?n }", "gave up"),
        ("SELECT (COUNT(STRLEN(?o)) AS ?n) { ?s xl:next ?o }", "gave up"),
        ("SELECT * { ?s xl:long ?n }", "decimals of many digits"),
        ("SELECT * { ?s xl:odd ?o FILTER(?o > 0) }", "a double, a date"),
        ("SELECT * { ?s xl:text ?t FILTER(REGEX(?t, 'a b', 'x')) }", "the flag x"),
        ("SELECT (RAND() AS ?x) { ?s xl:next ?o }", "the function RAND"),
        ("SELECT * { ?s xl:next ?o { ?s xl:count ?n FILTER EXISTS { ?a xl:next ?o } } }", "nested group"),
        ("SELECT * { ?s xl:next ?o OPTIONAL { ?s xl:count ?n OPTIONAL { ?o xl:count ?n } } }", "nested group"),
        ("SELECT * { ?s xl:next ?o OPTIONAL { ?s xl:count ?n MINUS { ?o xl:count ?m } } }", "nested group"),
        ("SELECT * { GRAPH ?g { ?s ?p ?o } }", "GRAPH"),
    ],
)
def test_what_could_differ_is_left_to_oxigraph(engines, query, reason):
    with pytest.raises(Untranslatable, match=reason):
        engines.on_columns(parse(query, PREFIXES))


@pytest.mark.parametrize(
    "query",
    [
        "SELECT ?s (xsd:double(?n) / 4 AS ?x) { ?s xl:share ?n ; xl:next [] }",
        "SELECT * { FILTER(?n > 0 && ?n < 1e0) # }\n ?s xl:share ?n OPTIONAL { ?s xl:odd ?o } }",
        "SELECT * { ?s xl:share ?n BIND(-?n AS ?a) BIND(1e0 * ?c AS ?b) BIND(?n AS ?c) FILTER(!BOUND(?b)) }",
        "SELECT (COUNT(*) AS ?n) { ?s xl:text ?t FILTER(SHA512(?t) != '') } HAVING(EXISTS { ?a ?b ?c })",
        "SELECT (COUNT(*) AS ?n) { ?s xl:text 'absent' FILTER(RAND() < 2) }",
        "SELECT (SHA512(?t) AS ?digest) { ?s xl:text ?t }",
        "CONSTRUCT { ?s xl:page ?page } { ?s rdfs:label ?l BIND(IRI(CONCAT('a:', ?l)) AS ?page) }",
    ],
)
def test_oxigraph_finishes_what_duckdb_has_begun(engines, query):
    assert assert_same_answer(engines, query, shared=True)


def test_too_many_rows_are_not_handed_over(engines, monkeypatch):
    monkeypatch.setattr(handover, "MOST_ROWS", len(TEXTS) - 1)
    with pytest.raises(Untranslatable, match="rows"):
        assert_same_answer(engines, TEXT("SHA512(?t)"), shared=True)


def test_no_text_of_a_query_becomes_sql(engines):
    text = json.dumps(HOSTILE)
    query = f"""SELECT ?zebra (GROUP_CONCAT(?t; SEPARATOR={text}) AS ?all) {{
        VALUES ?zebra {{ <a:zebra'> {text}@zeb {text}^^<a:zebra> }} ?s xl:text ?t, {text}
        FILTER(CONTAINS(?t, {text}) && REGEX(?t, {text}, "q") && STRLEN(?t) < 98765 && ?s != <a:zebra>)
    }} GROUP BY ?zebra LIMIT 98765"""
    assert len(assert_same_answer(engines, query)) == 3
    sql = engines.on_columns(parse(query, PREFIXES)).sql
    assert not [word for word in ("COPY", "zeb", "98765", "w3id") if word in sql]


def test_duckdb_reaches_no_other_file_and_cannot_be_told_to(engines, tmp_path):
    (other := tmp_path / "other.csv").write_text("a\n1\n")
    for statement in (f"FROM '{other}'", f"COPY (SELECT 1) TO '{other}'", "SET enable_external_access = true"):
        with pytest.raises(duckdb.Error, match=r"disabled|locked"):
            engines._database.connection.execute(statement)


@pytest.fixture(scope="module")
def sample_engines(sample):
    return Engines.of(sample)


SCAN = "SELECT ?c (COUNT(*) AS ?n) { ?a dbo:wikiPageWikiLink/dbo:wikiPageWikiLink ?c ; rdfs:label ?x, ?y } GROUP BY ?c"
NAMES = "?f rdfs:label ?l ; ontolex:sense/ontolex:reference ?e"


@pytest.mark.parametrize(
    ("query", "engine", "reason"),
    [
        ('SELECT * { ?form rdfs:label "Wien"@de ; ontolex:sense/ontolex:reference ?e }', OXIGRAPH, "a few rows"),
        ("SELECT * { ?s ?p ?o } LIMIT 10", OXIGRAPH, "a few rows"),
        (SCAN, DUCKDB, "the forecast is"),
        (f"SELECT * {{ ?e dct:subject ?c FILTER NOT EXISTS {{ {NAMES} }} }}", DUCKDB, "the forecast is"),
        (f"SELECT * {{ ?e dct:subject ?c {{ {NAMES} }} UNION {{ ?e a ?type }} }}", DUCKDB, "the forecast is"),
        (SCAN + " ORDER BY RAND()", BOTH, "not used for the function RAND"),
        (SCAN.replace("?y", "?y OPTIONAL { ?a dct:subject* ?d }"), OXIGRAPH, "a path with *"),
        ("ASK { " + "FILTER EXISTS { ?s a ?o " * 60 + "}" * 61, OXIGRAPH, ""),
    ],
)
def test_the_engine_is_chosen_by_the_work(sample_engines, query, engine, reason):
    plan = sample_engines.explain(query)
    assert (plan.engine, reason in plan.reason) == (engine, True)


def test_a_small_query_is_parsed_once_for_all_labels_and_comments(sample, monkeypatch):
    engines, parsed = Engines.of(sample), []
    monkeypatch.setattr(sparql, "parse", lambda *arguments: parsed.append(1) or parse(*arguments))
    head = "PREFIX a: <a:b#> "
    for label in ('"Wien"', "'a #b'", r'"\""'):
        engines.query(f"{head}SELECT * {{ ?form rdfs:label {label}@de }} # {label}")
    assert len(parsed) == 1
    assert engines.query(head + SCAN)[1] == DUCKDB


def test_pages_without_an_order_neither_overlap_nor_leave_rows_out(sample_engines):
    def rows(rest):
        query = parse(f"SELECT * {{ ?s rdfs:label ?l ; dct:subject ?c }} {rest}", PREFIXES)
        return contents(sample_engines.on_columns(query).result)[1]

    whole = rows("")
    pages = [row for offset in range(0, len(whole), 500) for row in rows(f"LIMIT 500 OFFSET {offset}")]
    assert len(pages) == len(set(pages) & set(whole)) == len(whole) > 1000


def test_oxigraph_answers_if_the_columns_are_damaged_or_memory_is_short(sample, sample_engines, tmp_path):
    for path in shutil.copytree(sample.columns, tmp_path / "columns").glob("*.parquet"):
        path.write_bytes(b"")
    expected = sorted(map(str, contents(sample_engines.query(SCAN)[0])[1]))
    for columns, memory in ((tmp_path / "columns", None), (sample.columns, 64_000_000)):
        result, engine = Engines(sample_engines.store, columns, "a:", memory).query(SCAN)
        assert (engine, sorted(map(str, contents(result)[1]))) == (OXIGRAPH, expected)

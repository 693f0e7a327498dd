import gzip
import hashlib
import json
import subprocess
import sys

import pyarrow.compute as pc
import pyoxigraph
import pytest
import rdflib

import xlexica
from support.engines import assert_same_answer
from support.wikis import build_wikis
from xlexica.lexica_builder.rdf import dumps, terms
from xlexica.lexica_store.rdf.sparql import Engines, open_store

ODD = {
    'Why? "100%" AC/DC\\': 'It is [[C++|a_b "c" <d> \\ \ue000 \u2028x]] and [[C++|a b]], [[C++|a_b]].',
    "C++": 'See [[Why? "100%" AC/DC\\]]. [[Category:Q? A]] [[zh-classical:西]]',
}


def dumped(build):
    lines = [
        line
        for dump in build.manifest.dumps
        for line in gzip.decompress((build.dumps / dump.name).read_bytes()).splitlines(True)
    ]
    return lines, set(pyoxigraph.parse(b"".join(lines), pyoxigraph.RdfFormat.N_TRIPLES))


def assert_dumps_equal_the_store(build):
    lines, quads = dumped(build)
    assert quads == set(open_store(build))
    assert len(lines) == len(quads) == build.manifest.counts["triples"]
    assert len(assert_same_answer(Engines.of(build), "SELECT * { ?s ?p ?o }")) == len(quads)


def test_the_dumps_equal_the_store_and_the_columns(sample):
    assert_dumps_equal_the_store(sample)
    for dump in sample.manifest.dumps:
        content = (sample.dumps / dump.name).read_bytes()
        assert (len(content), hashlib.sha256(content).hexdigest()) == (dump.bytes, dump.sha256)


def test_odd_names_stay_text(tmp_path, monkeypatch):
    """With the first salt all IRIs collide, so the columns are written twice."""
    hashed = terms.node_ids
    monkeypatch.setattr(
        terms, "node_ids", lambda iris, salt: hashed(iris if salt else pc.utf8_slice_codeunits(iris, 0, 1), salt)
    )
    monkeypatch.setattr(dumps, "PART_TRIPLES", 2)
    build = build_wikis(tmp_path, {"simple": ODD}, rdf=True, base_iri="https://lexica.example/")
    assert_dumps_equal_the_store(build)
    graph = rdflib.Graph().parse(data=b"".join(dumped(build)[0]), format="nt")
    labels = {(str(subject), str(label), label.language) for subject, label in graph[: rdflib.RDFS.label]}
    assert labels >= {
        ("http://simple.dbpedia.org/resource/Why%3F_%22100%25%22_AC/DC%5C", 'Why? "100%" AC/DC\\', "en-simple"),
        ("http://simple.dbpedia.org/resource/C++", "西", "lzh"),
        ("https://lexica.example/resource/form/simple/a_b", "a b", "en-simple"),
        ("https://lexica.example/resource/form/simple/a%5Fb", "a_b", "en-simple"),
    }


def test_raw_counts_and_probabilities(tmp_path):
    pages = {
        "Bern": "x",
        "Band": "x",
        "A": "[[Bern]]" + " Bern" * 9,
        "B": "[[Bern]] [[Bern]] [[Band|Bern]]",
        "C": "Bern",
    }
    build_wikis(tmp_path, {"en": pages}, rdf=True, page_links=False)
    lexica = xlexica.open(tmp_path / "build")
    (row,) = lexica.query("""SELECT * {
        ?form xl:key "bern"@en; xl:linkDocCount ?linked; xl:textDocCount ?seen; xl:mentionProbability ?mention;
            ontolex:sense [ontolex:reference dbr:Bern; xl:linkCount ?links; xl:priorProbability ?prior]
    }""")
    assert [row[name] for name in ("linked", "seen", "links")] == [2, 3, 3]
    assert [float(row["mention"]), float(row["prior"])] == pytest.approx([2 / 3, 3 / 4])
    assert not lexica.query("ASK { ?a dbo:wikiPageWikiLink ?b }")


def test_priors_sum_to_one(sample_dir):
    sums = xlexica.open(sample_dir).query(
        "SELECT (SUM(?p) AS ?sum) { ?form ontolex:sense/xl:priorProbability ?p } GROUP BY ?form"
    )
    assert len(sums) > 200
    assert all(float(row["sum"]) == pytest.approx(1) for row in sums)


def query(directory, *arguments):
    command = [sys.executable, "-m", "xlexica", "query", directory, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_query_needs_no_server(sample_dir):
    select = "SELECT ?name { dbr:Vienna rdfs:label ?name FILTER(lang(?name) = 'de') }"
    assert query(sample_dir, select).stdout.split() == ["name", "Wien@de"]
    assert query(sample_dir, select, "--format", "csv").stdout.split() == ["name", "Wien"]
    assert json.loads(query(sample_dir, "ASK { ?s ?p ?o }", "--format", "json").stdout)["boolean"] is True
    graph = rdflib.Graph().parse(data=query(sample_dir, "DESCRIBE dbr:Vienna", "--format", "turtle").stdout)
    assert rdflib.Literal("Wien", lang="de") in set(graph.objects())


def test_explain_names_the_engine_and_why(sample_dir):
    printed = query(sample_dir, "SELECT * { ?a rdfs:label ?l . ?b ?p ?l ; ?q ?o }", "--explain").stdout
    assert printed.startswith("Engine: duckdb\nReason: the forecast is ")
    assert "read_parquet" in printed


def test_a_bad_query_gets_one_message(sample_dir):
    result = query(sample_dir, "DROP ALL")
    assert result.returncode == 1
    assert result.stderr.startswith("xlexica: the query is not valid SPARQL")

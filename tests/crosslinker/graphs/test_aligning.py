"""The graphs here are generated or model-written."""

import gzip
import json
import lzma
import tracemalloc

import numpy as np
import pytest
from click.testing import CliRunner
from pyoxigraph import RdfFormat, parse, serialize

import xlexica
from benchmarks.align import generate
from xlexica.cli import application
from xlexica.crosslinker.graphs.matching import GraphMatcher
from xlexica.crosslinker.graphs.reading import read_graph
from xlexica.crosslinker.graphs.scoring import PRIOR
from xlexica.crosslinking import align
from xlexica.runtime.errors import LexicaError

PREFIXES = """@prefix a: <http://a.example/> . @prefix b: <http://b.example/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
"""
LEFT = """
a:1 rdfs:label "Vienna"@en ; a:in a:5 ; a:height 151 .
a:2 rdfs:label "Philadelphia"@en ; a:in a:6 .
a:3 rdfs:label "Springfield"@en ; a:in a:6 ; a:code "62701" .
a:4 rdfs:label "Springfield"@en ; a:in a:6 ; a:code "01101" ; a:mayor [ a:code "m7" ] .
a:5 rdfs:label "Austria"@en . a:6 rdfs:label "United States"@en . a:7 rdfs:label "Yorkshire pudding"@en .
"""
RIGHT = """
b:w1 rdfs:label "Wien"@de ; b:land b:a5 ; b:höhe 151.0 .
b:p2 rdfs:label "Филадельфия"@ru ; b:land b:u6 .
b:s4 rdfs:label "SPRINGFIELD"@de ; b:land b:u6 ; b:plz "01101" ; b:chef [ b:plz "m7" ] .
b:s3 rdfs:label "Springfield"@de ; b:land b:u6 ; b:plz "62701" .
b:a5 rdfs:label "Österreich"@de . b:u6 rdfs:label "USA"@de . b:h8 rdfs:label "Heuriger"@de .
"""
SEEDS = "a:5 owl:sameAs b:a5 . b:u6 owl:sameAs a:6 ."
EXPECTED = {"1": "w1", "2": "p2", "3": "s3", "4": "s4"}


def turtle(folder, **texts):
    for name, text in ({"left": LEFT, "right": RIGHT, "seeds": SEEDS} | texts).items():
        (folder / f"{name}.ttl").write_text(PREFIXES + text, encoding="utf-8")
    return [folder / f"{name}.ttl" for name in ("left", "right", "seeds")]


def ends(found):
    return {link.left.rpartition("/")[2]: link.right.rpartition("/")[2] for link in found}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    task = generate(tmp_path_factory.mktemp("graphs") / "task", 2500, alone=0.25)
    found = align(task / "left.nt", task / "right.nt", task / "seeds.nt", min_confidence=0)
    return found, json.loads((task / "gold.json").read_text())


def test_structure_alone_finds_most_pairs_one_to_one(generated):
    found, gold = generated
    assert sum(gold.get(link.left) == link.right for link in found) > 0.8 * len(gold)
    assert len({link.left for link in found}) == len({link.right for link in found}) == len(found)
    assert 0.8 < found.blocking_recall <= 1
    assert {1, 2} <= {link.round for link in found}


def test_confidences_come_true_although_many_nodes_have_no_counterpart(generated):
    found, gold = generated
    for low, high in ((0, 0.5), (0.5, 0.85), (0.85, 1)):
        links = [link for link in found if low < link.confidence <= high]
        right = sum(gold.get(link.left) == link.right for link in links)
        assert right / len(links) == pytest.approx(sum(link.confidence for link in links) / len(links), abs=0.2)
    assert right / len(links) > 0.95


def test_labels_values_and_structure_work_together(tmp_path):
    found = align(*turtle(tmp_path), min_confidence=0.5)
    assert ends(found) == EXPECTED
    vienna = next(link for link in found if link.left.endswith("/1"))
    assert vienna.evidence == (
        "Named alike: Vienna / Wien.",
        "Both have the values “151”.",
        "Both are connected to Austria / Österreich.",
    )
    assert found.expected_precision is None
    assert "rough" in found.notes[0]


def test_labels_need_no_seeds(tmp_path):
    assert ends(align(*turtle(tmp_path)[:2])).items() >= {"3": "s3", "4": "s4"}.items()


def test_words_in_iris_serve_as_labels_and_numbers_do_not(tmp_path):
    files = turtle(tmp_path, left="a:Marie_Curie a:p a:n1 . a:n2 a:q 1 .", right="b:Marie_Curie b:r 2 . b:n2 b:s 3 .")
    assert ends(align(*files[:2], min_confidence=0.5)) == {"Marie_Curie": "Marie_Curie"}


@pytest.mark.parametrize("name", ["g.nt.gz", "g.NQ", "g.trig", "g.owl", "g.rdf.xz", "g.jsonld", "g.n3"])
def test_any_syntax_gives_the_same_links(tmp_path, name):
    left, right, seeds = turtle(tmp_path)
    syntax = RdfFormat.from_extension(name.split(".")[1].replace("owl", "rdf"))
    pack = {"gz": gzip.compress, "xz": lzma.compress}.get(name[-2:], bytes)
    content = serialize(parse(path=left), format=syntax).replace(b"\n", b"\r\n")
    (tmp_path / name).write_bytes(pack(b"\xef\xbb\xbf" + content))
    assert ends(align(tmp_path / name, right, seeds, min_confidence=0.5, rounds=2)) == EXPECTED


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.csv", b"a,b", "cannot tell the RDF syntax"),
        ("g.nt", b"<http://a> <http://b> .", "not valid N-Triples.*line 1"),
        ("g.rdf", b"<rdf", "not valid RDF/XML"),
        ("g.rdf", b'<!DOCTYPE r [<!ENTITY a "' + b"a" * 200 + b'"><!ENTITY b "' + b"&a;" * 200 + b'">]><r/>', "entity"),
        ("g.ttl", b"<a> <p> " + b"<<( <a> <p> " * 2000 + b"1" + b" )>>" * 2000 + b" .", "nests triple terms"),
        ("g.nt", b"# nothing\n", "holds no triples"),
        ("g.nt.gz", gzip.compress(b"#" * 99)[:-9], "cut short"),
        ("g.jsonld", b'{"@context": "context.jsonld", "@id": "a"}', "remote @context"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_bad_file_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(LexicaError, match=message) as raised:
        align(tmp_path / name, *turtle(tmp_path)[1:])
    assert name in str(raised.value)


def test_seeds_that_do_not_fit_are_reported(tmp_path):
    assert "Skipped 1 " in align(*turtle(tmp_path, seeds=SEEDS + "a:x owl:sameAs b:y ."), rounds=1).notes[-1]
    with pytest.raises(LexicaError, match="no seed in"):
        align(*turtle(tmp_path, seeds="a:x owl:sameAs b:y ."))
    with pytest.raises(LexicaError, match="holds no owl:sameAs"):
        align(*turtle(tmp_path, seeds="a:5 a:p b:a5 ."))
    with pytest.raises(LexicaError, match="nowhere to start"):
        align(*turtle(tmp_path, left="a:1 a:p a:2 .", right="b:1 b:p b:2 .")[:2])


def test_nothing_is_found_when_all_is_known(tmp_path):
    files = turtle(tmp_path, left="a:5 a:p a:6 .", right="b:a5 b:p b:u6 .")
    assert len(align(*files, min_confidence=0)) == len(align(files[0], files[0], min_confidence=0)) == 0


def test_the_command_writes_a_table_and_triples_and_spares_its_input(tmp_path):
    left, right, seeds = map(str, turtle(tmp_path))
    command = ["align", left, right, "--seeds", seeds, "--min-confidence", "0.5"]
    result = CliRunner().invoke(application(), [*command, "--same-as", str(tmp_path / "same.nt")])
    rows = [line.split("\t") for line in result.stdout.splitlines()]
    assert rows[0][:3] == ["left", "right", "confidence"]
    triples = [[quad.subject.value, quad.object.value] for quad in parse(path=tmp_path / "same.nt")]
    assert triples == [row[:2] for row in rows[1:]]
    assert "Found 4 links from 2 seeds" in result.stderr
    assert "overwritten" in str(CliRunner().invoke(application(), [*command, "--out", seeds]).exception)


def test_sloppy_terms_do_not_stop_a_run_and_are_never_written_out(tmp_path):
    label = "<http://www.w3.org/2000/01/rdf-schema#label>"
    for name in "ab":
        rows = [f'<http://{name}/1> {label} "Goethe"@zh-classical .', f'<http://{name}/%zz> {label} "Schiller" .']
        (tmp_path / f"{name}.nt").write_text("\n".join(rows))
    found = xlexica.align(tmp_path / "a.nt", tmp_path / "b.nt", min_confidence=0)
    assert [(link.left, link.right) for link in found] == [("http://a/1", "http://b/1")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("b.ttl", '<0> <http://a/name> "Schiller" .', "relative IRI"),
        ("b.rdf", '<?xml version="1.0" encoding="Shift_JIS"?><r/>', "in UTF-8"),
        ("b.rdf", '<?xml version="1.0" encoding="nonesuch"?><r/>', "in UTF-8"),
    ],
)
def test_a_graph_that_cannot_be_used_is_named(tmp_path, name, content, message):
    (tmp_path / "a.ttl").write_text('<0> <http://a/name> "Goethe" .')
    (tmp_path / name).write_text(content)
    with pytest.raises(LexicaError, match=message):
        xlexica.align(tmp_path / "a.ttl", tmp_path / name)


@pytest.mark.parametrize("label", ["", " ", "–", "?"])
def test_two_empty_labels_are_not_alike(tmp_path, label):
    files = turtle(tmp_path, left=f'{LEFT} a:9 rdfs:label "{label}" .', right=f'{RIGHT} b:9 rdfs:label "{label}"@de .')
    assert ends(align(*files, min_confidence=0.5, rounds=2)) == EXPECTED


@pytest.mark.parametrize("predicate", ["http://www.w3.org/1999/02/22-rdf-syntax-ns#_{0}", "http://{1}.example/p{0}"])
def test_a_node_with_very_many_predicates_takes_little_memory(tmp_path, predicate):
    def listed(side):
        ends = [f"{side}:m{number}" if number < 1000 else f"{side}:last" for number in range(2500)]
        rows = [f"{side}:0 <{predicate.format(number + 1, side)}> {end} ." for number, end in enumerate(ends)]
        return "\n".join(rows + [f'{side}:m{number} rdfs:label "{number * 7919}" .' for number in range(1000)])

    align(*turtle(tmp_path), rounds=1)  # loads the kernels
    files = turtle(
        tmp_path, left=listed("a"), right=listed("b"), seeds="a:0 owl:sameAs b:0 . a:last owl:sameAs b:last ."
    )
    tracemalloc.start()
    found, peak = align(*files, rounds=2), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 80e6
    assert ends(found) == {f"m{number}": f"m{number}" for number in range(1000)}


def test_without_a_link_it_tells_of_the_near_misses(tmp_path):
    files = turtle(tmp_path)
    count = len(align(*files, min_confidence=0.1, rounds=1))
    assert f"are {count} near misses" in align(*files, min_confidence=1, rounds=1).notes[-1]


def test_what_lies_two_steps_away_tells_twins_apart(tmp_path):
    def graph(side):
        return "x:1 x:p x:3 . x:2 x:p x:4 . x:3 x:q x:5 . x:4 x:q x:6 .".replace("x", side)

    left, right = (read_graph(path) for path in turtle(tmp_path, left=graph("a"), right=graph("b"))[:2])
    number = {node.value[-1]: place for place, node in enumerate(left.nodes)}
    matcher = GraphMatcher([left, right], np.empty((2, 0), int))
    matcher.alike = np.array([[number["1"], number["1"]], [number["1"], number["2"]]])
    matcher.step(np.array([[number["5"], number["6"]]] * 2))
    cosines = matcher.signals[matcher.pairs[0] == number["1"], list(PRIOR).index("surroundings")]
    partners = matcher.pairs[1, matcher.pairs[0] == number["1"]].tolist()
    assert [cosines[partners.index(number[name])] for name in "12"] == pytest.approx([1, 0], abs=0.25)

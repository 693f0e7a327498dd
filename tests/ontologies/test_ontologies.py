import gzip
import re
import shutil
from pathlib import Path

import pyshacl
import pytest
from pyoxigraph import NamedNode, RdfFormat
from rdflib import OWL, RDF, RDFS, SH, Graph, Literal, Namespace, URIRef

from xlexica import ontologies
from xlexica.crosslinker.links import Alignment, Link
from xlexica.crosslinking import publish_links
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index import predicted
from xlexica.lexica_store.rdf import iris, vocabulary
from xlexica.lexica_store.rdf.sparql import open_store

XL = Namespace(vocabulary.XL)
VOCABULARY = Graph().parse(ontologies.VOCABULARY)
SHAPES = Graph().parse(ontologies.SHAPES)
PREFIXES = "".join(f"PREFIX {prefix}: <{iri}>\n" for prefix, iri in vocabulary.PREFIXES.items())
NAMES = {
    "FORM": iris.form("de", "Wien"),
    "SENSE": iris.sense("de", "Wien", "Wien"),
    "ENTITY": iris.dbpedia("en", "Vienna"),
    "WIKI": iris.wiki("de"),
}


def terms(triples):
    return {str(node) for triple in triples for node in triple if isinstance(node, URIRef) and node in XL} - {str(XL)}


def violations(graph):
    _, report, _ = pyshacl.validate(graph, shacl_graph=SHAPES)
    return [
        (report.value(result, SH.focusNode), report.value(result, SH.sourceConstraintComponent).fragment)
        for result in report.objects(None, SH.result)
    ]


def dumped(build):
    graph = Graph()
    for dump in build.dumps.glob("*.nt.gz"):
        graph.parse(data=gzip.decompress(dump.read_bytes()), format="nt")
    return graph


@pytest.fixture(scope="module")
def triples(sample):
    return dumped(sample)


@pytest.fixture
def excerpt(triples):
    """One form, sense, entity and wiki of the sample, valid on their own."""
    graph = Graph()
    links = {URIRef(vocabulary.expand(name)) for name in ("dct:subject", "dbo:wikiPageWikiLink")}
    for iri in NAMES.values():
        graph += (triple for triple in triples.triples((URIRef(iri), None, None)) if triple[1] not in links)
    assert violations(graph) == []
    return graph


def test_the_sample_conforms(triples):
    assert len(set(triples.subjects(XL.key))) > 400
    assert violations(triples) == []


@pytest.mark.parametrize(
    ("subject", "predicate", "values", "constraint"),
    [
        ("FORM", "rdfs:label", '"Wien"', "Datatype"),
        ("FORM", "rdfs:label", '"Wien"@de, "WIEN"@de', "MaxCount"),
        ("FORM", "xl:key", None, "MinCount"),
        ("FORM", "xl:linkDocCount", "1000000", "LessThanOrEquals"),
        ("FORM", "xl:mentionProbability", "1.5", "MaxInclusive"),
        ("FORM", "xl:linkDocCuont", "1", "Closed"),
        ("FORM", "ontolex:sense", None, "MinCount"),
        ("SENSE", "ontolex:reference", None, "MinCount"),
        ("SENSE", "ontolex:reference", "dbr:Nowhere", "MinCount"),
        ("SENSE", "ontolex:reference", "[]", "NodeKind"),
        ("SENSE", "xl:linkCount", "-1", "MinInclusive"),
        ("SENSE", "xl:priorProbability", '"0.5"', "Datatype"),
        ("SENSE", "xl:source", "xl:Rumour", "In"),
        ("ENTITY", "rdfs:label", '"Vienna"@en, "Venice"@en', "UniqueLang"),
        ("ENTITY", "owl:sameAs", '"Q1741"', "NodeKind"),
        ("ENTITY", "dct:subject", "dbr:Unlabelled", "MinCount"),
        ("WIKI", "xl:languageTag", '"zh-classical"', "Pattern"),
        ("WIKI", "xl:articleCount", '"many"', "Node"),
    ],
)
def test_a_broken_triple_is_caught(excerpt, subject, predicate, values, constraint):
    excerpt.remove((URIRef(NAMES[subject]), URIRef(vocabulary.expand(predicate)), None))
    if values:
        excerpt.parse(data=f"{PREFIXES} <{NAMES[subject]}> {predicate} {values} .", format="turtle")
    assert f"{constraint}ConstraintComponent" in {found for _, found in violations(excerpt)}


def test_a_published_link_conforms_unless_it_is_broken(sample_dir, tmp_path):
    copy = shutil.copytree(sample_dir, tmp_path / "copy")
    publish_links(copy, "en", "de", Alignment([Link("Vltava", "Moldau", 0.9, 1, ("Both link to Prague.",))], "wang", 9))
    named = NamedNode(predicted.graph_iri(iris.BASE))
    graph = Graph().parse(data=open_store(Build.open(copy)).dump(format=RdfFormat.TURTLE, from_graph=named))
    assert terms(graph) <= terms(VOCABULARY)
    assert violations(graph) == []
    link = graph.value(None, RDF.type, XL.PredictedLink)
    graph.set((link, XL.confidence, Literal(1.5)))
    assert violations(graph) == [(link, "MaxInclusiveConstraintComponent")]


def test_every_term_in_the_store_the_code_or_the_shapes_is_defined(sample):
    stored = {
        node.value
        for quad in open_store(sample)
        for node in (quad.subject, quad.predicate, quad.object)
        if node.value.startswith(vocabulary.XL)
    }
    assert str(XL.priorProbability) in stored
    sources = {str(XL[source.name]) for source in vocabulary.Source}
    assert stored | sources | terms(SHAPES) <= terms(VOCABULARY)


def test_every_term_is_described_checked_and_documented():
    page = (Path(__file__).parents[2] / "docs/vocabulary.md").read_text(encoding="utf-8")
    assert {str(XL[name]) for name in re.findall(r"xl:(\w+)", page)} == terms(VOCABULARY)
    for term in map(URIRef, terms(VOCABULARY)):
        assert VOCABULARY.value(term, RDFS.label), term
        assert VOCABULARY.value(term, RDFS.comment), term
        if VOCABULARY.value(term, RDF.type) in (OWL.DatatypeProperty, OWL.ObjectProperty):
            assert (None, SH.path, term) in SHAPES, term

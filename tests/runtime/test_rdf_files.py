"""Link sets and the graphs to align go through one reader, so both take the same files."""

import gzip

import pytest

from xlexica.crosslinker.graphs.reading import read_seeds
from xlexica.lexica_builder.inputs import link_sets

SAME_AS = "<http://www.w3.org/2002/07/owl#sameAs>"
VIENNA = ("en", "Vienna", "geonames", "http://sws.geonames.org/1/")
OWL = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#">
<rdf:Description rdf:about="http://dbpedia.org/resource/Vienna"><owl:sameAs rdf:resource="http://sws.geonames.org/1/"/>
</rdf:Description></rdf:RDF>"""


@pytest.mark.parametrize(("name", "pack"), [("links.owl", bytes), ("links.v2.OWL.gz", gzip.compress)])
def test_an_owl_file_is_rdf_xml(tmp_path, name, pack):
    (path := tmp_path / name).write_bytes(pack(OWL.encode()))
    assert list(link_sets.links(path)) == [VIENNA]
    assert len(read_seeds(path)) == 1


def test_sloppy_iris_are_read_and_never_passed_on(tmp_path):
    (path := tmp_path / "links.ttl").write_text(f"""
        <http://dbpedia.org/resource/Vienna> {SAME_AS} <http://sws.geonames.org/1/>, <http://a.example/%zz>, <near> .
        <http://dbpedia.org/resource/Vienna> {SAME_AS} "a literal" .
        <http://dbpedia.org/resource/100%_Love> {SAME_AS} <http://a.example/2> .""")
    assert list(link_sets.links(path)) == [VIENNA, ("en", "100% Love", "a", "http://a.example/2")]
    assert len(read_seeds(path)) == 5

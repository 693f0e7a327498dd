import shutil

import duckdb
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import Literal, NamedNode, Quad, Triple

from support.engines import assert_same_answer
from xlexica import LexicaError
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.columns.layout import CATALOGUE, Catalogue, node_id
from xlexica.lexica_store.rdf.columns.writing import ColumnWriter, node_ids
from xlexica.lexica_store.rdf.publishing import replace_published
from xlexica.lexica_store.rdf.sparql import Engines
from xlexica.lexica_store.rdf.vocabulary import expand


@given(st.lists(st.none() | st.text(), min_size=1), st.integers(0, 9))
def test_the_kernel_hashes_as_the_formula_does(iris, salt):
    ids = node_ids(pa.array(iris, pa.string())[1:], salt)
    assert ids.to_pylist() == [None if iri is None else node_id(iri, salt) for iri in iris[1:]]


def test_a_triple_that_is_stated_twice_is_stored_once(tmp_path):
    writer = ColumnWriter(tmp_path, salt=0)
    for tags in (["en", "de"], ["en"]):
        writer.add_triples(Triple(NamedNode("a:s"), NamedNode("a:p"), Literal("x", language=tag)) for tag in tags)
    (table,) = writer.finish(duckdb.connect()).tables
    assert (table.rows, table.languages) == (2, {"de": 1, "en": 1})


@pytest.mark.parametrize(
    ("old", "new"), [('"file":"', '"file":"../'), ('"kind":"node', '"kind":"x'), ('"rows":', '"rows":-'), ("{", "")]
)
def test_a_catalogue_that_no_build_wrote_is_refused(sample, tmp_path, old, new):
    (tmp_path / CATALOGUE).write_text((sample.columns / CATALOGUE).read_text().replace(old, new, 1))
    with pytest.raises(LexicaError, match="damaged"):
        Catalogue.read(tmp_path)


def test_a_publication_replaces_the_last_in_both_engines_and_keeps_what_the_build_said(sample, tmp_path):
    draft, graph = Build(shutil.copytree(sample.folder, tmp_path / "draft")), NamedNode("a:graph")
    query = "SELECT ?other { dbr:Vienna owl:sameAs ?other }"
    built = [other for (other,) in assert_same_answer(Engines.of(sample), query)]
    for others in ([NamedNode("a:first"), built[0]], [NamedNode("a:second")], []):
        links = [Triple(NamedNode(expand("dbr:Vienna")), NamedNode(expand("owl:sameAs")), other) for other in others]
        replace_published(draft, graph, [Quad(*link, name) for link in links for name in (None, graph)])
        assert {other for (other,) in assert_same_answer(Engines.of(draft), query)} == {*built, *others}

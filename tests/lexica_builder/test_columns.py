import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from support.wikis import SAMPLE
from xlexica.lexica_builder import columns, sql, strings
from xlexica.lexica_builder.indexing import Indexer, Scope
from xlexica.lexica_builder.inputs.sources import find_sources
from xlexica.lexica_builder.recipe import Recipe
from xlexica.lexica_builder.wikitext.titles import foreign, foreign_titles
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.arrays import Ragged, load_columns
from xlexica.runtime.pool import Pool

TITLES = st.lists(st.text("aiAß é\u0301_#:&+?%.<\xa0北", max_size=5), min_size=1, max_size=8)


def test_pairs_are_merged_over_many_runs_and_ranges(tmp_path, monkeypatch):
    monkeypatch.setattr(columns, "SAMPLED", 4)
    monkeypatch.setattr(columns, "SORTED_AT_ONCE", 16)
    random = np.random.default_rng(0)
    runs = [(random.zipf(1.5, size) % 30, random.integers(0, 40, size)) for size in (0, 300, 1, 200, 50)]
    with Pool(2) as pool:
        count = columns.save_pairs((columns.sorted_pairs(*run) for run in runs), tmp_path / "lists", 32, pool)
    pairs, lists = {pair for run in runs for pair in zip(*run, strict=True)}, load_columns(Ragged, tmp_path / "lists")
    assert [(row, value) for row in range(32) for value in lists.row(row)] == sorted(pairs)
    assert (count, len(list(tmp_path.iterdir()))) == (len(pairs), 2)


def test_the_index_does_not_depend_on_the_size_of_batches(tmp_path, monkeypatch, sample):
    monkeypatch.setattr(columns, "BATCH", 37)
    monkeypatch.setattr(sql, "GROUPED_BYTES", 10**7)
    with Pool(2, "4GB") as pool:
        indexer = Indexer(tmp_path, find_sources([SAMPLE], None, print), Recipe({}, {}, iris.BASE), Scope(), "", pool)
        indexer.make_index()
    files = [path for path in (indexer.draft.folder / "index").iterdir() if ".keys.table." not in path.name]
    assert len(files) > 100
    assert [p.name for p in files if p.read_bytes() != (sample.folder / "index" / p.name).read_bytes()] == []


@given(TITLES, st.sampled_from(["http://a.example/wiki/", "http://a.example/?title="]))
def test_iris_are_the_same_by_column(titles, prefix):
    assert strings.titled(prefix, pa.array(titles)).to_pylist() == [iris.titled(prefix, title) for title in titles]


@given(TITLES, st.sampled_from(["de", "tr", "jbo"]))
def test_language_links_are_the_same_by_column(titles, lang):
    links = [foreign(lang, title) for title in titles]
    found = foreign_titles(pa.repeat(lang, len(titles)), pa.array(titles))
    assert found.to_pylist() == ["" if link.section else link.title for link in links]

import gzip
import hashlib
import shutil
import signal
import subprocess
import sys

import pyshacl
import pytest
import rdflib
import requests
from click.testing import CliRunner
from pyoxigraph import RdfFormat, parse

import xlexica
from support.servers import serve, wait_for
from support.wikis import build_wikis, write_table
from xlexica import crosslinking, ontologies
from xlexica.cli import application
from xlexica.crosslinker.links import Alignment, Link
from xlexica.crosslinker.review import decisions
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.sparql import open_store
from xlexica.lexica_store.rdf.vocabulary import PREFIXES
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

HEADER = "left_lang\tleft\tright_lang\tright\tdecision\n"
TOWER = "dbr:Eiffel_Tower owl:sameAs <http://de.dbpedia.org/resource/Eiffelturm>"
GRAPH = "GRAPH <https://w3id.org/xlexica/graph/predicted>"


@pytest.fixture
def root(sample_dir, tmp_path):
    return shutil.copytree(sample_dir, tmp_path / "build")


def publish(root, left, right, *pairs):
    links = [Link(*pair, 0.99 - place / 100, 1, ('Both say "yes".',)) for place, pair in enumerate(pairs)]
    return " ".join(crosslinking.publish_links(root, left, right, Alignment(links, "learned", 9)))


def published(root):
    return {(link.left, link.right) for link in Build.open(root).index.predicted.links}


def query(build, text):
    return open_store(build).query(text, prefixes=PREFIXES)


def named(root, lang, title, output_lang):
    index = Build.open(root).index
    found = index.ground(lang, index[lang].article(title), output_lang)
    return found.title, found.predicted


def decide(root, text, encoding="utf-8"):
    (path := root.parent / "mine.tsv").write_bytes(text.encode(encoding))
    decisions.remember(Build.open(root), path, ("en", "de"))
    return path


def test_links_reach_sparql_the_dump_and_annotation(root):
    before = Build.open(root)
    publish(root, "en", "de", ("Eiffel Tower", "Eiffelturm"))
    build = Build.open(root)
    assert build.manifest.id != before.manifest.id
    assert query(build, f"ASK {{ {TOWER} {GRAPH} {{ {TOWER} }} }}")
    assert not query(before, f"ASK {{ {TOWER} }}")
    (row,) = query(
        build,
        f"""SELECT ?c ?m ?r ?e {{ {GRAPH} {{ [] rdf:subject dbr:Eiffel_Tower ; xl:confidence ?c ; xl:method ?m ;
        xl:round ?r ; xl:evidence ?e ; prov:wasGeneratedBy [ prov:used ?wiki ] }} ?wiki xl:edition "de" }}""",
    )
    assert [term.value for term in row] == ["0.99", "learned", "1", 'Both say "yes".']

    dump = build.manifest.dumps[-1]
    content = (build.dumps / dump.name).read_bytes()
    assert (dump.name, dump.sha256) == ("predicted-links.nq.gz", hashlib.sha256(content).hexdigest())
    store, quads = open_store(build), list(parse(gzip.decompress(content), RdfFormat.N_QUADS))
    assert all(quad in store for quad in quads)
    assert len(store) - len(open_store(before)) == len(quads) == dump.triples
    graph = rdflib.Graph().parse(data="".join(f"{quad.triple} .\n" for quad in quads), format="nt")
    conforms, _, report = pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(ontologies.SHAPES))
    assert conforms, report

    (found,) = xlexica.open(root).annotate("Eiffelturm", lang="de", output_lang="en", spans=[(0, 10)]).annotations
    assert (found.title, found.lang, found.predicted) == ("Eiffel Tower", "en", True)
    assert named(root, "de", "Wien", "en") == ("Vienna", False)


def test_undoing_restores_the_build_and_spares_other_languages(root):
    manifest, quads = Build.open(root).manifest, set(open_store(Build.open(root)))
    publish(root, "en", "de", ("Eiffel Tower", "Eiffelturm"), ("Tagus", "Tajo"))
    publish(root, "es", "en", ("Torre Eiffel", "Eiffel Tower"))
    assert named(root, "es", "Torre Eiffel", "de") == ("Eiffelturm", True)
    assert "in place of 2" in publish(root, "de", "en", ("Tajo", "Tagus"))
    assert not query(Build.open(root), f"ASK {{ {TOWER} }}")
    assert crosslinking.unpublish(root, "EN", "de") == 1
    assert published(root) == {("Torre Eiffel", "Eiffel Tower")}
    assert (crosslinking.unpublish(root, "en", "es"), crosslinking.unpublish(root, "en", "es")) == (1, 0)
    build = Build.open(root)
    assert (build.manifest, set(open_store(build))) == (manifest, quads)
    assert {path.name for path in build.dumps.iterdir()} == {dump.name for dump in manifest.dumps}
    assert named(root, "de", "Tajo", "en") == ("Tajo", False)


def test_no_link_overrules_an_editor_or_joins_two_articles_of_one_language(root):
    assert "2 pairs (Vienna = Spree; River Aire = Wien) because an editor's" in publish(
        root, "en", "de", ("Tagus", "Tajo"), ("Vienna", "Spree"), ("River Aire", "Wien")
    )
    publish(root, "en", "es", ("Tagus", "Río Tajo"))
    assert "surer link" in publish(root, "de", "es", ("Moldau", "Río Tajo"))
    assert published(root) == {("Tagus", "Tajo"), ("Tagus", "Río Tajo")}


def test_a_rejected_pair_is_not_joined_through_a_third_language(root):
    decide(root, HEADER + "en\tTagus\tde\tMoldau\treject\n")
    publish(root, "en", "es", ("Tagus", "Río Tajo"))
    assert "you rejected" in publish(root, "de", "es", ("Moldau", "Río Tajo"))
    assert named(root, "en", "Tagus", "de") == ("Tagus", False)


def test_the_command_honours_decisions_in_later_runs(root):
    path = root.parent / "reviewed.tsv"
    path.write_text(HEADER + "de\tGold\ten\tGold\treject\nen\tRiver Aire\tde\tSpree\taccept\n", encoding="utf-8")
    command = ["crosslink", str(root), "en", "de", "--workers", "1"]
    publish(root, "en", "de", ("Gold", "Gold"))
    first = CliRunner().invoke(application(), [*command, "--decisions", str(path)], catch_exceptions=False)
    assert published(root) == {("Gold", "Gold")}
    assert "Still published: 1 pair (Gold = Gold)" in first.stderr
    path.unlink()
    later = CliRunner().invoke(application(), [*command, "--publish"], catch_exceptions=False)
    rows = [line.split("\t") for line in later.stdout.splitlines()[1:]]
    assert "Still published" not in later.stderr
    assert first.stdout == later.stdout
    assert rows[0][:5] == ["River Aire", "Spree", "1.0000", "0", "accepted"]
    assert published(root) == {(row[0], row[1]) for row in rows} >= {("Eiffel Tower", "Eiffelturm")}
    assert ("Gold", "Gold") not in published(root)
    assert f"Withdrew {len(rows)} " in CliRunner().invoke(application(), [*command, "--unpublish"]).stderr


def test_links_and_decisions_outlive_a_rebuild(tmp_path, capsys):
    en = dict.fromkeys(("Ash", "Elm", "Oak", "Yew", "Fir", "=Pine"), "A tree.")
    de = dict.fromkeys(("Esche", "Ulme", "Eiche", "Eibe", "Tanne", "Kiefer"), "Ein Baum.")
    root = build_wikis(tmp_path, {"en": en, "de": de}).root
    publish(root, "en", "de", ("Ash", "Esche"), ("Elm", "Ulme"), ("Oak", "Eibe"), ("Fir", "Tanne"))
    path = decide(root, HEADER + "en\t=Pine\tde\tEibe\treject\nen\tElm\tde\tKiefer\treject\n")
    decided = decisions.kept(root)

    del en["Elm"]
    en |= {"Alder": "A tree.", "Oak": "A tree. [[de:Eiche]]", "Fir": "A tree. [[de:Tanne]]"}
    build = build_wikis(tmp_path, {"en": en, "de": de}, rdf=True, verbose=True)
    said = capsys.readouterr().err
    assert "Kept 1 of 4 published links" in said
    assert all(pair in said for pair in ("Elm = Ulme", "Oak = Eibe", "Fir = Tanne", "Elm = Kiefer"))
    assert (named(root, "de", "Esche", "en"), named(root, "de", "Tanne", "en")) == (("Ash", True), ("Fir", False))
    assert query(build, "ASK { dbr:Ash owl:sameAs <http://de.dbpedia.org/resource/Esche> }")
    decisions.remember(build, path, ("en", "de"))
    assert decisions.kept(root) == decided
    assert "Published 0 links" in publish(root, "en", "de", ("=Pine", "Eibe"))


@pytest.mark.parametrize("moment", ["publishing.replace_published", "publishing._dump", "directory._flush"])
def test_a_killed_publication_leaves_the_last_generation(root, moment):
    publish(root, "en", "de", ("Eiffel Tower", "Eiffelturm"))
    script = f"""
import os, sys
from xlexica.crosslinker.review import publishing
from xlexica.lexica_store.build import directory
from xlexica.crosslinking import unpublish
step = {moment}
{moment} = lambda *arguments: (step(*arguments), os.kill(os.getpid(), 9))
unpublish(sys.argv[1], "en", "de")
"""
    assert subprocess.run([sys.executable, "-c", script, root]).returncode == -signal.SIGKILL
    build = Build.open(root)
    assert query(build, f"ASK {{ {TOWER} }}")
    assert all((build.dumps / dump.name).stat().st_size == dump.bytes for dump in build.manifest.dumps)
    assert crosslinking.unpublish(root, "en", "de") == 1
    assert not list((root / "drafts").iterdir())


def test_a_running_server_picks_the_links_up(root):
    with serve(root) as server:

        def ask():
            text = "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in ("owl", "dbr")) + f"ASK {{ {TOWER} }}"
            return requests.get(f"{server.url}/sparql", {"query": text, "format": "json"}).json()["boolean"]

        assert not ask()
        publish(root, "en", "de", ("Eiffel Tower", "Eiffelturm"))
        wait_for(ask)
        assert requests.get(f"{server.url}/links").json()["links"][0]["right"] == "Eiffelturm"
        assert b"Eiffelturm" in gzip.decompress(requests.get(f"{server.url}/dumps/predicted-links.nq.gz").content)


def test_quickstatements_merge_items_or_add_a_sitelink(tmp_path, sample_dir):
    write_table(
        tmp_path / "dumps", "en", "page_props", [(1, "wikibase_item", "Q7", None), (2, "wikibase_item", "Q8", None)]
    )
    write_table(
        tmp_path / "dumps", "de", "page_props", [(1, "wikibase_item", "Q90", None), (3, "wikibase_item", "Q9", None)]
    )
    en, de = ("Ash", "Elm", "Oak", "Yew"), ("Esche", "Ulme", "Eiche", "Eibe")
    root = build_wikis(tmp_path, {"en": dict.fromkeys(en, "A tree."), "de": dict.fromkeys(de, "Ein Baum.")}).root
    links, path = [Link(*pair, 1.0) for pair in zip(en, de, strict=True)], tmp_path / "commands.txt"
    assert crosslinking.write_quickstatements(root, "en", "de", links, path) == 3
    assert path.read_text() == 'MERGE\tQ90\tQ7\nQ8\tSdewiki\t"Ulme"\nQ9\tSenwiki\t"Oak"\n'
    with pytest.raises(LexicaError, match="page_props"):
        crosslinking.write_quickstatements(sample_dir, "en", "de", [], path)


def test_no_command_replaces_a_sitelink_to_a_page_that_is_newer_than_the_dump(tmp_path):
    items = {"en": [(1, "Q7"), (2, "Q8"), (3, "Q9"), (4, "Q10")], "de": [(2, "Q80")], "es": [(1, "Q9")]}
    for lang, rows in items.items():
        write_table(
            tmp_path / "dumps", lang, "page_props", [(page, "wikibase_item", item, None) for page, item in rows]
        )
    en = {"Ash": "[[de:Gemeine Esche]]", "Elm": "[[de:Ulmen]]", "Oak": "[[es:Roble]]", "Yew": "A tree."}
    de = dict.fromkeys(("Esche", "Ulme", "Eiche", "Eibe"), "Ein Baum.")
    root = build_wikis(tmp_path, {"en": en, "de": de, "es": {"Roble": "[[de:Eichen]]"}}).root
    for left, right, pairs in (("en", "de", zip(en, de, strict=True)), ("de", "en", zip(de, en, strict=True))):
        crosslinking.write_quickstatements(root, left, right, [Link(*pair, 1.0) for pair in pairs], tmp_path / "out")
        assert (tmp_path / "out").read_text() == 'Q10\tSdewiki\t"Eibe"\n'


def test_bad_options_are_refused(sample_dir):
    for options, message in (({"rounds": 0}, "at least 1"), ({"min_confidence": 95}, "between 0 and 1")):
        with pytest.raises(LexicaError, match=message):
            crosslinking.crosslink(sample_dir, "en", "de", pool=Pool(1), **options)
    with pytest.raises(LexicaError, match="two different wikis"):
        crosslinking.unpublish(sample_dir, "en", "EN")


def test_a_pair_rejected_by_way_of_a_third_language_is_not_even_listed(root):
    decide(root, HEADER + "en\tGold\tde\tGold\treject\nen\tGold\tes\tOro\taccept\n")
    found = xlexica.crosslink(root, "de", "es")
    assert "Oro" not in {link.right for link in found}
    assert "(Gold = Oro) because you rejected" in " ".join(found.notes)

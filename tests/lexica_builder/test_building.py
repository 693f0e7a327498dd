"""The build as a whole: the same result however it ran, and the last good one always in service."""

import bz2
import json
import resource
import shutil
import subprocess
import sys
import threading
import time

import pytest
from pyoxigraph import Store

import xlexica
from support.wikis import SAMPLE, build_wikis, dump_xml, write_dump
from xlexica.lexica_builder import disk, memory
from xlexica.lexica_builder.rdf import extents, store
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError

COMMAND = [sys.executable, "-m", "xlexica"]
PAGES = {"Oslo": "A port on a [[fjord]].", "Fjord": "See [[Oslo]]."}


def content(root):
    """The files that decide answers, byte for byte."""
    folder = Build.open(root).folder
    files = (path for part in ("index", "models", "dumps") for path in (folder / part).rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def run(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, **options)


def test_a_killed_build_resumes_with_other_workers_to_the_same_result(tmp_path, sample_dir):
    out = tmp_path / "my [new] build"
    with subprocess.Popen([*COMMAND, "build", SAMPLE, "--out", out, "--workers", "2"]) as process:
        while not (finished := list(out.glob("drafts/*/work/de-senses.done"))):
            assert process.poll() is None
            time.sleep(0.002)
        process.kill()
    with pytest.raises(LexicaError, match="no finished build"):
        Build.open(out)
    early = finished[0].parent.parent / "index/de.forms.label.values.npy"
    written = early.stat().st_mtime_ns
    xlexica.build(SAMPLE, out, workers=2)
    assert (Build.open(out).folder / "index" / early.name).stat().st_mtime_ns == written
    assert content(out) == content(sample_dir)


def test_a_build_that_cannot_write_resumes_to_the_same_result(tmp_path, sample_dir):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))  # writes fall short, as on a full disk

    result = run("build", SAMPLE, "--out", tmp_path, preexec_fn=limit)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    xlexica.build(SAMPLE, tmp_path, workers=1)
    assert content(tmp_path) == content(sample_dir)


@pytest.mark.parametrize("budget", ["1GB", "4GB"], ids=["before training", "beside training"])
def test_a_build_that_stops_in_the_stores_last_batch_resumes_to_a_whole_and_tidy_store(tmp_path, monkeypatch, budget):
    def die(build, batch):
        (build.store / "bulk-1.sst").write_bytes(b"half a batch")
        raise KeyboardInterrupt

    dump = write_dump(tmp_path, "en", PAGES)
    monkeypatch.setattr(extents, "BATCH_TRIPLES", 10)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(store, "finish", die)
        xlexica.build(dump, tmp_path / "out", memory=budget)
    manifest = xlexica.build(dump, tmp_path / "out", memory=budget)
    folder = Build.open(tmp_path / "out").store
    assert not [*folder.glob("bulk-*"), *folder.glob("LOG*")]
    assert len(Store.read_only(str(folder))) == manifest.counts["triples"]


def test_a_cluster_gives_the_same_result_though_a_worker_dies(tmp_path, sample_dir):
    import psutil
    from distributed import LocalCluster

    out = tmp_path / "build"
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        victim = psutil.Process(cluster.workers[0].pid)

        def kill_once_under_way():
            while not list(out.glob("drafts/*/work/de-articles.done")):
                time.sleep(0.01)
            victim.kill()

        threading.Thread(target=kill_once_under_way, daemon=True).start()
        xlexica.build(SAMPLE, out, scheduler=cluster.scheduler_address)
        assert not victim.is_running()
    assert content(out) == content(sample_dir)


def test_a_new_dump_replaces_the_old_and_old_generations_go(tmp_path):
    build_wikis(tmp_path, {"en": PAGES}), build_wikis(tmp_path, {"en": PAGES | {"Bay": "x"}})
    shutil.rmtree(tmp_path / "dumps")
    write_dump(tmp_path / "dumps", "en", PAGES | {"Port Zelma": "A port near [[Oslo]]."}, date="20270201")
    build = build_wikis(tmp_path, {})
    assert build.manifest.wikis["en"].dump_date == "2027-02-01"
    assert [a.title for a in xlexica.open(build.root).annotate("We sail to Port Zelma.").annotations] == ["Port Zelma"]
    assert [len(list((build.root / name).iterdir())) for name in ("generations", "scans", "drafts")] == [2, 1, 0]


def test_adding_a_language_does_not_rescan_the_others(tmp_path):
    root = build_wikis(tmp_path, {"en": PAGES}).root
    before = {path: path.stat().st_mtime_ns for path in root.glob("scans/*/*/*.parquet")}
    assert build_wikis(tmp_path, {"sv": {"Hund": "[[Hund]]är"}}).languages == ["en", "sv"]
    assert before and before == {path: path.stat().st_mtime_ns for path in before}


def test_building_again_repairs_a_damaged_build(tmp_path):
    build_wikis(tmp_path, {"en": PAGES}).corpus("en").path("text", 0).write_bytes(b"")
    assert build_wikis(tmp_path, {}).corpus("en").chunk(0).texts[0] == "A port on a fjord."


def test_a_failed_build_leaves_the_previous_one(tmp_path):
    good = build_wikis(tmp_path, {"en": PAGES})
    packed = bz2.compress(dump_xml("en", {f"P{n}": f"{n**40}" * 9 for n in range(2000)}).encode(), 1)
    (cut := tmp_path / "enwiki-cut.xml.bz2").write_bytes(packed[: len(packed) // 2])
    result = run("build", cut, "--out", good.root)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "enwiki-cut.xml.bz2 is cut short" in result.stderr
    assert json.loads(run("info", good.root, "--json").stdout)["id"] == good.manifest.id
    assert good.corpus("en").chunk(0).texts[0] == "A port on a fjord."


def test_two_builds_do_not_share_a_folder(tmp_path):
    with directory.building(tmp_path / "build"):
        result = run("build", write_dump(tmp_path, "en", PAGES), "--out", tmp_path / "build")
    assert "another build or upgrade is running" in result.stderr


def test_a_folder_of_the_users_is_left_alone(tmp_path):
    (tmp_path / "build/drafts/thesis").mkdir(parents=True)
    with pytest.raises(LexicaError, match="'drafts' that is not xlexica's"):
        build_wikis(tmp_path, {"en": PAGES})
    assert (tmp_path / "build/drafts/thesis").exists()


def test_the_disk_is_checked_first(tmp_path):
    with pytest.raises(LexicaError, match=r"needs about .* of disk.*--no-rdf"):
        disk.check(tmp_path / "not yet made", 10**18, rdf=True)
    with pytest.raises(LexicaError, match=r"needs about .* of disk.*goes on"):
        disk.check_store(tmp_path, 10**16)


def test_the_memory_is_checked_once_the_articles_are_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "ARTICLE_BYTES", 10**9)
    with pytest.raises(LexicaError, match="give --memory 2GB"):
        xlexica.build(write_dump(tmp_path, "en", PAGES), tmp_path / "build", memory="1GB")


def test_a_low_open_file_limit_gives_success_or_its_name(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (80, 80))

    result = run("build", write_dump(tmp_path, "en", PAGES), "--out", tmp_path / "build", preexec_fn=limit)
    assert result.returncode == 0 or "limit of 80 open files" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"dumps": "no-such-file.xml"}, "does not exist"),
        ({"dumps": []}, "no MediaWiki XML export"),
        ({"lang": "en'; DROP"}, "not a language code"),
        ({"memory": "lots"}, "not a size"),
        ({"workers": 0}, "at least 1"),
        ({"base_iri": "lexica"}, "base IRI"),
    ],
)
def test_bad_options_are_named(tmp_path, options, message):
    with pytest.raises(LexicaError, match=message):
        xlexica.build(**{"dumps": SAMPLE, "out": tmp_path, **options})


def test_info_lists_the_wikis(sample_dir):
    rows = [line.split()[:2] for line in run("info", sample_dir).stdout.splitlines()[1:5]]
    assert rows == [[lang, "2027-01-01"] for lang in ("de", "en", "es", "zh")]

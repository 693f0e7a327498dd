"""Running the server: two processes on a folder of their own, through kills, switches and shutdown, in that order."""

import dataclasses
import hashlib
import json
import shutil
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import psutil
import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from support.servers import XLEXICA, free_port, has_ended, serve, unfinished_post, wait_for
from xlexica.endpoint.settings import Settings, flag
from xlexica.endpoint.transport.server import serve as serve_here
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError


@pytest.fixture(scope="module")
def folder(sample_dir, tmp_path_factory):
    return shutil.copytree(sample_dir, tmp_path_factory.mktemp("operating") / "build")


@pytest.fixture(scope="module")
def pair(folder):
    with serve(folder, "--workers", 2, "--query-timeout", 1.5, hangup=signal.SIG_IGN) as server:
        wait_for(lambda: len(listening(server)) == 2)
        yield server


def listening(server):
    children = psutil.Process(server.process.pid).children()
    return [each for each in children if any(c.status == "LISTEN" for c in each.net_connections())]


def publish(folder, damage=lambda draft: None, **changes):
    """A new generation: the current one with another manifest."""
    with directory.writing(folder):
        build, draft = Build.open(folder), directory.draft(folder, directory.PUBLISHING)
        directory.link_tree(build.folder, draft)
        msgspec.structs.replace(build.manifest, **changes).write(draft)
        damage(draft)
        directory.switch(folder, draft)


def builds(server):
    """New connections spread over both processes."""
    return {requests.get(f"{server.url}/health").json()["build"] for _ in range(20)}


def test_metrics_add_up_over_processes_and_the_log_holds_no_users_text(pair):
    for number in range(20):
        requests.get(f"{pair.url}/annotate", {"text": "Hush Vienna", "lang": "en" if number % 2 else "hush"})
    requests.get(f"{pair.url}/sparql", {"query": "ASK { ?s ?p 'Hush' }"})
    for path in ("resource/form/en/Hush", "Hush", "nif/Hush"):
        requests.get(f"{pair.url}/{path}")
    metrics = requests.get(f"{pair.url}/metrics").text
    samples = [sample for family in text_string_to_metric_families(metrics) for sample in family.samples]
    counts = {(each.labels["route"], each.labels["status"]): each.value for each in samples if "status" in each.labels}
    assert (counts["/annotate", "200"], counts["/annotate", "400"], counts["/sparql", "200"]) == (10, 10, 1)
    log = pair.log.read_text()
    assert sum(json.loads(line)["route"] == "/annotate" for line in log.splitlines() if line.startswith("{")) == 20
    assert "hush" not in (log + metrics).lower()


def test_under_nohup_the_server_outlives_its_terminal(pair):
    processes = listening(pair)
    for process in [pair.process, *processes]:
        process.send_signal(signal.SIGHUP)
    assert len(builds(pair)) == 1
    assert listening(pair) == processes


def test_a_second_server_cannot_take_the_port(pair, folder):
    with pytest.raises(LexicaError, match="already in use"):
        serve_here(Settings(folder, port=int(pair.url.rpartition(":")[2])))


def test_a_server_process_is_replaced_however_often_it_dies_and_leaves_no_query_process_behind(pair):
    main, victim = psutil.Process(pair.process.pid), listening(pair)[0]
    orphans, seen = victim.children(), set(main.children())
    assert orphans
    for _ in range(3):
        victim.kill()
        (replacement,) = wait_for(lambda: set(main.children()) - seen)
        seen.add(victim := replacement)
    victim.kill()
    wait_for(lambda: not victim.is_running() and len(listening(pair)) == 2)
    assert all(map(has_ended, orphans))
    assert len(builds(pair)) == 1


def test_builds_are_switched_under_load_with_no_failed_request(pair, folder, sample):
    done = threading.Event()

    def load(client):
        session, seen, number = requests.Session(), [], 0
        while not done.wait(0.01):
            annotated = session.post(f"{pair.url}/annotate", json={"text": "Wien", "lang": "de"})
            queried = session.get(f"{pair.url}/sparql", params={"query": f"ASK {{ ?s ?p ?o }} #{client} {number}"})
            assert (annotated.status_code, queried.status_code) == (200, 200)
            assert annotated.json()["annotations"][0]["title"] == "Wien"
            assert queried.json()["boolean"]
            seen.append(annotated.json()["build"])
            number += 1
        return list(dict.fromkeys(seen))

    before = requests.get(f"{pair.url}/sparql", {"query": "ASK {}"})
    with ThreadPoolExecutor(4) as threads:
        clients = threads.map(load, range(4))
        try:
            for names in (["second"], [*(f"brief{number}" for number in range(5)), "third"]):
                for name in names:  # faster than the server can follow, and each prunes what nobody reads
                    publish(folder, id=name)
                wait_for(lambda name=name: builds(pair) == {name})
        finally:
            done.set()
        assert [sample.manifest.id, "second", "third"] in [[*seen[:2], seen[-1]] for seen in clients]
    publish(folder, id="fourth")
    assert not list(folder.glob("generations/0001-*"))  # the server has let go of it
    wait_for(lambda: builds(pair) == {"fourth"})
    assert requests.get(before.url, headers={"If-None-Match": before.headers["ETag"]}).status_code == 200


def test_a_damaged_build_is_not_switched_to_and_a_later_one_is(pair, folder):
    (serving,) = builds(pair)
    whole = Build.open(folder).folder
    publish(folder, lambda draft: shutil.rmtree(draft / "store"), id="damaged")
    wait_for(lambda: f"still serving build {serving}" in pair.log.read_text())
    assert builds(pair) == {serving}
    (folder / "CURRENT").write_text(whole.name)
    publish(folder, id="lean", rdf=False, dumps=[])
    wait_for(lambda: builds(pair) == {"lean"})
    assert "--no-rdf" in requests.get(f"{pair.url}/sparql", {"query": "ASK {}"}).json()["detail"]
    assert requests.get(f"{pair.url}/lookup?form=Wien").ok
    wait_for(lambda: not any(each.children() for each in listening(pair)))  # the old stores' processes have ended


def test_a_dump_that_is_a_link_to_another_file_is_not_served(pair, folder, sample, tmp_path):
    name, private = sample.manifest.dumps[0].name, tmp_path / "private"
    private.write_text("private")

    def relink(draft):
        (draft / "dumps" / name).unlink()
        (draft / "dumps" / name).symlink_to(private)

    publish(folder, relink, id="linked", rdf=True, dumps=sample.manifest.dumps)
    wait_for(lambda: builds(pair) == {"linked"})
    assert [requests.get(f"{pair.url}/dumps/{each.name}").status_code for each in sample.manifest.dumps[:2]] == [
        404,
        200,
    ]


def test_a_folder_that_is_replaced_is_noticed_although_its_generation_has_the_same_name(pair, folder, sample, tmp_path):
    build = Build.open(shutil.copytree(folder, tmp_path / "new"))
    dump = msgspec.structs.replace(sample.manifest.dumps[1], sha256=hashlib.sha256(b"new").hexdigest())
    (build.dumps / dump.name).write_bytes(b"new")
    msgspec.structs.replace(build.manifest, id="replaced", dumps=[dump]).write(build.folder)
    folder.rename(tmp_path / "old")
    build.root.rename(folder)
    reply = requests.get(f"{pair.url}/dumps/{dump.name}")
    assert reply.status_code == 503 or reply.headers["ETag"] == f'"{dump.sha256}"'
    wait_for(lambda: builds(pair) == {"replaced"})
    assert requests.get(f"{pair.url}/dumps/{dump.name}").content == b"new"


def test_shutdown_lets_a_running_request_finish_and_leaves_no_process(pair):
    main, queriers = psutil.Process(pair.process.pid), [each for child in listening(pair) for each in child.children()]
    idle = sum(each.cpu_times().user for each in queriers)
    with ThreadPoolExecutor() as threads:
        query = {"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f FILTER(CONTAINS(STR(?c), STR(?f))) }"}
        running = threads.submit(requests.post, f"{pair.url}/sparql", query)
        wait_for(lambda: sum(each.cpu_times().user for each in queriers) > idle + 0.03)
        family = main.children(recursive=True)
        pair.process.terminate()
        assert "time limit" in running.result().json()["detail"]
    assert pair.process.wait() == 0
    wait_for(lambda: all(map(has_ended, family)))
    assert "Traceback" not in pair.log.read_text()


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGHUP])
def test_nothing_outlives_the_main_process(sample_dir, tmp_path, number):
    with serve(sample_dir, "--shutdown-timeout", 1, env={"TMPDIR": str(tmp_path)}) as server:
        family = psutil.Process(server.process.pid).children(recursive=True)
        with unfinished_post(server):
            assert requests.get(f"{server.url}/health").ok
            server.process.send_signal(number)
            wait_for(lambda: all(map(has_ended, family)), seconds=20)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "wrong", [{"port": 70000}, {"query_timeout": float("nan")}, {"workers": 0}, {"base_url": "/a"}]
)
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(LexicaError, match=flag(next(iter(wrong)))):
        Settings(Path(), **wrong)


def test_a_damaged_build_gets_one_message_and_no_server(sample_dir, tmp_path):
    copy = shutil.copytree(sample_dir, tmp_path / "build")
    shutil.rmtree(Build.open(copy).folder / "index")
    command = [*XLEXICA, "serve", copy, "--port", str(free_port()), "--workers", "1"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    (message,) = ended.stderr.splitlines()
    assert (ended.returncode, "damaged or missing" in message) == (1, True)


def test_every_setting_is_documented():
    manual = (Path(__file__).parents[3] / "docs/deploying.md").read_text()
    assert [row.name for row in dataclasses.fields(Settings)[1:] if f"`{flag(row.name)}`" not in manual] == []

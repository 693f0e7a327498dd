"""Memory: how the defaults share it out, and what happens when requests ask for more."""

import contextlib
import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

import msgspec
import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

import xlexica
from support.servers import connect, hosted, unfinished_post, wait_for
from support.sites import page, site
from xlexica.endpoint import settings
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.transport import visit

TEXT = "Wien liegt an der Donau. " * 4000  # 100 kB
LARGE = {"query": "SELECT * { ?a ?b ?c . ?d ?e ?f } LIMIT 30000"}  # more than sockets hold


def at_worst(given, store=0):
    """The sum that the manual gives."""
    query = 100 + store + given.query_memory_mb + 3 * given.max_result_mb
    own = 400 + store + given.cache_mb + given.transfer_mb + given.annotation_memory_mb
    return given.workers * (own + given.query_workers * query)


@given(megabytes=st.integers(1100, 600_000), cores=st.integers(1, 64))
def test_the_defaults_together_fit_the_machine(megabytes, cores):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(settings.machine, "memory", lambda: megabytes * 1_000_000)
        patch.setattr(settings.machine, "cores", lambda: cores)
        defaults = Settings(Path())
    assert at_worst(defaults) <= 0.9 * megabytes
    assert defaults.workers <= cores


@pytest.mark.parametrize("megabytes", [4000, 8000, 64_000])
def test_the_defaults_make_room_for_a_large_store(sample, tmp_path, megabytes):
    (folder := tmp_path / "generations" / "1").mkdir(parents=True)
    (tmp_path / "CURRENT").write_text("1")
    msgspec.structs.replace(sample.manifest, counts={"triples": 10**9}).write(folder)
    assert at_worst(Settings(tmp_path, memory_mb=megabytes), store=600) <= megabytes


def test_a_large_machine_gets_the_full_limits_and_the_defaults_make_room_for_what_is_given():
    full = Settings(Path(), memory_mb=80_000, workers=4)
    assert (full.query_workers, full.query_memory_mb, full.max_result_mb, full.cache_mb) == (8, 1000, 100, 64)
    for chosen in [{"workers": 6}, {"query_workers": 12}, {"cache_mb": 1500}, {"query_memory_mb": 2000, "workers": 1}]:
        mixed = Settings(Path(), memory_mb=8000, **chosen)
        assert {name: getattr(mixed, name) for name in chosen} == chosen
        assert at_worst(mixed) <= 8000


@pytest.fixture(scope="module")
def application(sample_dir):
    return xlexica.create_app(sample_dir, transfer_mb=2, annotation_memory_mb=20, allow_host="127.0.0.1")


@pytest.fixture(scope="module")
def small(application):
    with hosted(application) as server:
        yield server


def annotate(server, **fields):
    return requests.post(f"{server.url}/annotate", json={"text": TEXT, "lang": "de"} | fields)


def test_large_requests_share_a_bounded_memory_and_give_it_back(small):
    with contextlib.ExitStack() as held:
        for _ in range(6):
            held.enter_context(unfinished_post(small, sent=b" " * 350_000, length=400_000))
        assert "2 MB (--transfer-mb)" in wait_for(lambda: annotate(small).json().get("detail"))
        assert annotate(small, text="Wien").ok
    wait_for(lambda: annotate(small).ok)


def test_replies_that_are_not_read_count_too(small):
    with connect(small) as slow:
        slow.sendall(f"GET /sparql?{urlencode(LARGE)} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        (reply := http.client.HTTPResponse(slow)).begin()
        refused = requests.get(f"{small.url}/sparql", LARGE)
        assert (reply.status, refused.status_code, "--transfer-mb" in refused.text) == (200, 503, True)
        assert requests.get(f"{small.url}/sparql", {"query": "ASK {}"}).ok
        reply.close()
    wait_for(lambda: requests.get(f"{small.url}/sparql", LARGE).ok)


def test_work_that_would_not_fit_is_refused_by_every_route(small):
    assert annotate(small).ok
    with site({"/": page(f"<p>{TEXT}")}) as web:
        replies = [annotate(small, **more) for more in [{"explain": True}, {"format": "nif"}]]
        replies += [annotate(small, text=None, **more) for more in [{"url": web.url}, {"html": "<br>" * 25_000}]]
    replies.append(requests.post(f"{small.url}/spotlight/de/annotate", {"text": TEXT}))
    assert [(each.status_code, "20 MB (--annotation-memory-mb)" in each.text) for each in replies] == [(413, True)] * 5


def test_a_batch_needs_room_for_one_document_and_the_replies(small):
    batch = [{"text": TEXT}, {"text": TEXT, "explain": True}, {"text": TEXT}]
    replies = requests.post(f"{small.url}/annotate?lang=de", json=batch).json()
    assert ["error" in each for each in replies] == [False, True, False]


@contextlib.contextmanager
def pausing(application, monkeypatch):
    """Each annotation stops after it has reserved its memory, until the block ends. Gives their visits."""
    annotator, begun, resumed = application.follower.current().annotator, [], threading.Event()
    reserve = annotator.reserve

    def reserve_and_pause(size):
        reserve(size)
        begun.append(visit.VISIT.get())
        resumed.wait()

    monkeypatch.setattr(annotator, "reserve", reserve_and_pause)
    try:
        yield begun
    finally:
        resumed.set()


def test_large_texts_wait_for_each_other_but_small_ones_do_not(application, small, monkeypatch):
    monkeypatch.setattr(visit, "LONGEST_WAIT_SECONDS", 0.1)
    with ThreadPoolExecutor() as threads:
        with pausing(application, monkeypatch) as begun:
            running = [threads.submit(annotate, small)]
            wait_for(lambda: begun)
            assert requests.post(f"{small.url}/annotate", json=[{"text": TEXT}]).status_code == 503
            monkeypatch.setattr(visit, "LONGEST_WAIT_SECONDS", 60)
            running += [threads.submit(annotate, small, **more) for more in [{}, {"text": "Wien", "explain": True}]]
            wait_for(lambda: len(begun) == 2)
            assert begun[1].reserved < 10_000
        assert [each.result().status_code for each in running] == [200] * 3


def test_a_batch_ends_when_its_client_goes(application, small, monkeypatch):
    body = json.dumps([{"text": "Wien"}] * 50).encode()
    with pausing(application, monkeypatch) as begun:
        with unfinished_post(small, sent=body, length=len(body), media_type="application/json"):
            wait_for(lambda: begun)
        wait_for(lambda: begun[0].gone)
    wait_for(lambda: 'route="/annotate",status="499"' in requests.get(f"{small.url}/metrics").text)
    assert len(begun) == 1

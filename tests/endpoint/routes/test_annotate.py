import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

import xlexica
from support.servers import hosted, wait_for
from support.sites import page, site

SENTENCE = "Wien liegt an der Donau."


def annotate(server, **options):
    return requests.post(f"{server.url}/annotate", **options)


def titles(reply):
    return [each["title"] for each in reply["annotations"]]


def test_every_way_of_asking_gives_one_answer(server, sample):
    options = {"lang": "de", "output_lang": "en", "id": "doc-1", "min_confidence": 0.1}
    fields = options | {"text": SENTENCE}
    first, *others = [
        annotate(server, json=fields).json(),
        requests.get(f"{server.url}/annotate", fields).json(),
        annotate(server, data=fields | {"url": "", "method": ""}).json(),
        annotate(server, data=options, files={"text": SENTENCE}).json(),
        annotate(server, params=options, json={"text": SENTENCE}).json(),
        annotate(server, params=options, data=SENTENCE, headers={"Content-Type": "text/plain"}).json(),
    ]
    assert (first["id"], first["build"], titles(first)) == ("doc-1", sample.manifest.id, ["Vienna", "Danube"])
    assert others == [first] * 5


def test_lists_can_be_given_in_a_form(server):
    fields = {"text": SENTENCE, "lang": "de"}
    assert titles(annotate(server, data=fields | {"spans": "[[18, 23]]"}).json()) == ["Donau"]
    assert titles(annotate(server, data=fields | {"only_entities": ["Wien", "Berlin"]}).json()) == ["Wien"]


def test_empty_text_is_no_error(server):
    assert annotate(server, data={"text": "", "lang": "de"}).json()["annotations"] == []


def test_a_bad_request_in_a_batch_spoils_only_its_own_place(server):
    batch = [{"text": "Wien"}, {"id": 7, "text": "Wien", "lang": "jp"}, 5, {"text": "Vienna", "lang": "en"}]
    first, unknown, malformed, last = annotate(server, params={"lang": "de"}, json=batch).json()
    assert (titles(first), titles(last)) == (["Wien"], ["Vienna"])
    assert (unknown["id"], malformed["id"]) == (7, None)
    assert "'jp'" in unknown["error"]


def test_half_an_emoji_spoils_only_its_own_place_in_any_batch(server):
    whole, half = "Wien 🎉 \\ud83c", "Wien \ud83c"
    batch = [{"text": whole}, {"id": 1, "text": half}, {"id": half[::-1], "text": "Wien"}]
    first, *others = annotate(server, params={"lang": "de"}, json=batch).json()
    assert titles(first) == ["Wien"]
    assert [(each["id"], "surrogate" in each["error"]) for each in others] == [(1, True), ("\ufffd neiW", True)]
    forms = requests.post(f"{server.url}/lookup", json={"lang": "de", "forms": [whole, half]}).json()["forms"]
    assert [each["form"] for each in forms] == [whole, "Wien \ufffd"]
    cells = json.dumps({"half": {"query": half}, "whole": {"query": "Wien"}})
    assert requests.post(f"{server.url}/reconcile/de", {"queries": cells}).json()["whole"]["result"][0]["match"]


@pytest.mark.parametrize(
    ("name", "media_type"), [("xml", "application/xml"), ("nif", "text/turtle"), ("html", "text/html")]
)
def test_accept_or_format_picks_the_format(server, name, media_type):
    fields = {"text": SENTENCE, "lang": "de"}
    by_header, by_name = (
        annotate(server, json=fields, headers={"Accept": media_type}),
        annotate(server, json=fields | {"format": name}),
    )
    assert by_header.headers["Content-Type"].startswith(media_type)
    assert by_header.content == by_name.content
    assert ("sandbox" in by_name.headers.get("Content-Security-Policy", "")) == (name == "html")


def test_a_long_text_keeps_its_last_offset(server):
    paragraph = "Wien ist die Hauptstadt von Österreich 🎉 und liegt an der Donau.\n\n"
    reply = annotate(server, data={"text": paragraph * 2000, "lang": "de"}).json()
    assert reply["annotations"][-1]["start"] == 1999 * len(paragraph) + paragraph.index("Donau")


def test_one_text_in_parallel_gives_one_answer(server):
    fields = {"text": "Jaguar sold cars in Leeds and Paris, under the planet Mercury.", "explain": True}
    with ThreadPoolExecutor(50) as threads:
        replies = set(threads.map(lambda _: annotate(server, json=fields).content, range(50)))
    assert len(replies) == 1
    assert b"Leeds" in replies.pop()


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ({"json": {"text": "Wien", "lang": "jp"}}, 400, "de, en, es, zh"),
        ({"json": {"lang": "de"}}, 400, "text"),
        ({"json": {"text": 5}}, 400, "text"),
        ({"json": "Wien"}, 400, "object"),
        ({"json": {"text": "Wien", "format": "pdf"}}, 400, "format"),
        ({"data": {"text": "Wien", "spans": "[[0,"}}, 400, "spans"),
        ({"data": {"text": b"M\xfcnchen"}}, 400, "UTF-8"),
        ({"data": '{"text": "\\ud800"}', "headers": {"Content-Type": "application/json"}}, 400, "JSON"),
        ({"data": "[" * 100_000, "headers": {"Content-Type": "application/json"}}, 400, "JSON"),
        ({"data": "x", "headers": {"Content-Type": "application/pdf"}}, 415, "application/pdf"),
        ({"json": [{"text": "Wien"}], "params": {"format": "nif"}}, 406, "batch"),
    ],
)
def test_a_bad_request_gets_a_problem_that_names_the_cause(server, options, status, cause):
    reply = annotate(server, **options)
    assert (reply.status_code, reply.headers["Content-Type"]) == (status, "application/problem+json")
    assert cause in reply.json()["detail"]


def test_a_page_on_loopback_is_not_fetched_by_default(server):
    reply = annotate(server, json={"url": f"{server.url}/api"})
    assert reply.status_code == 400
    assert "--allow-host" in reply.json()["detail"]


def test_a_small_request_for_a_slow_page_holds_up_no_other(sample_dir):
    answered = threading.Event()

    def slow(request):
        answered.wait(60)
        page(f"<p>{SENTENCE}")(request)

    application = xlexica.create_app(sample_dir, allow_host="127.0.0.1")
    with site({"/": slow}) as web, hosted(application) as own, ThreadPoolExecutor() as pool:
        fetching = pool.submit(annotate, own, json={"url": web.url})
        wait_for(lambda: web.seen)
        assert titles(annotate(own, json={"text": SENTENCE}).json()) == ["Wien", "Donau"]
        assert not fetching.done()
        answered.set()
        assert '"title":"Donau"' in fetching.result().text

"""A server with tight limits, behind a path prefix, on a read-only folder."""

import json
import shutil
import stat
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest
import requests
from rdflib import VOID, Graph, URIRef

from support.servers import has_ended, serve, wait_for

RUNAWAY = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f FILTER(CONTAINS(STR(?c), STR(?f))) }"
PUBLIC = "https://example.org/lexica"


def snapshot(folder):
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in [folder, *folder.rglob("*")]}


@pytest.fixture(scope="module")
def folder(sample_dir, tmp_path_factory):
    copy = shutil.copytree(sample_dir, tmp_path_factory.mktemp("limits") / "build")
    paths = list(snapshot(copy))
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222)
    before = snapshot(copy)
    yield copy
    assert snapshot(copy) == before  # root may write in spite of the modes
    for path in paths:
        path.chmod(path.stat().st_mode | stat.S_IWUSR)


@pytest.fixture(scope="module")
def tight(folder):
    flags = "--query-timeout 2 --query-memory-mb 64 --query-workers 2 --query-queue 2 --max-text-mb 0.3 --max-batch 3"
    variables = {"BASE_URL": PUBLIC, "MAX_RESULT_MB": "0.1", "ALLOW_HOST": "localhost:1, 127.0.0.1", "CORS_ORIGIN": ""}
    environment = {f"XLEXICA_{name}": value for name, value in variables.items()}
    with serve(folder, *flags.split(), env=environment) as server:
        yield server


def ask(server, query):
    return requests.post(f"{server.url}/sparql", {"query": query})


def refusal(reply):
    return reply.status_code, reply.json()["detail"]


def query_processes(server):
    return [each for child in psutil.Process(server.process.pid).children() for each in child.children()]


def test_a_runaway_query_is_ended_and_holds_up_nothing(tight):
    with ThreadPoolExecutor() as threads:
        runaway = threads.submit(ask, tight, RUNAWAY)
        (process,) = wait_for(
            lambda: [each for each in query_processes(tight) if each.nice() > psutil.Process().nice()]
        )
        assert ask(tight, "ASK { ?s ?p ?o } # meanwhile").json()["boolean"]
        assert requests.get(f"{tight.url}/annotate", {"text": "Vienna", "lang": "en"}).json()["annotations"]
        assert refusal(runaway.result()) == (400, "the query timed out: the time limit is 2 s (--query-timeout)")
    assert not process.is_running()
    assert ask(tight, "ASK { ?s ?p ?o } # afterwards").json()["boolean"]


def test_a_three_way_cross_product_meets_a_limit(tight):
    """Oxigraph holds one side of it in memory, so which limit comes first depends on the machine."""
    status, detail = refusal(ask(tight, "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"))
    assert status == 400
    assert detail.endswith(("(--query-timeout)", "(--query-memory-mb)"))


def test_overload_gets_503_and_a_time_to_come_back(tight):
    with ThreadPoolExecutor(8) as threads:
        replies = [
            each.result() for each in as_completed(threads.submit(ask, tight, f"{RUNAWAY} #{n}") for n in range(8))
        ]
    overloaded = [reply for reply in replies if reply.status_code == 503]
    assert {reply.status_code for reply in replies} == {400, 503}
    assert all(int(reply.headers["Retry-After"]) > 0 for reply in overloaded)
    assert "--query-queue" in overloaded[0].text
    assert any("long queries" in reply.text for reply in overloaded)


def test_a_query_over_the_memory_limit_names_it(tight):
    growing = " ".join(f"BIND(CONCAT(?v{n}, ?v{n}, ?v{n}, ?v{n}) AS ?v{n + 1})" for n in range(14))
    reply = ask(tight, f'SELECT (STRLEN(?v14) AS ?n) {{ BIND("abcd" AS ?v0) {growing} }}')
    assert refusal(reply) == (400, "the query went over the memory limit of 64 MB (--query-memory-mb)")


@pytest.mark.parametrize("query", ["SELECT * { ?a ?b ?c . ?d ?e ?f }", "CONSTRUCT WHERE { ?s ?p ?o }"])
def test_a_result_over_the_size_limit_is_refused_not_cut(tight, query):
    status, detail = refusal(ask(tight, query))
    assert status == 400
    assert "0.1 MB (--max-result-mb)" in detail


def test_a_query_that_crashes_its_process_harms_no_other(tight):
    status, detail = refusal(ask(tight, "ASK " + "{" * 100_000 + "}" * 100_000))
    assert status == 400
    assert "nested too deeply" in detail
    assert ask(tight, "ASK {} # after the crash").json()["boolean"]


def test_a_killed_query_process_is_replaced(tight):
    victims = wait_for(lambda: query_processes(tight))
    for process in victims:
        process.kill()
    wait_for(lambda: all(map(has_ended, victims)))
    assert ask(tight, "ASK {} # after the kill").json()["boolean"]


@pytest.mark.parametrize("size", [300_001, 20_000_000])
@pytest.mark.parametrize("chunked", [False, True])
def test_a_text_over_the_limit_gets_413_that_names_it(tight, size, chunked):
    body = json.dumps({"text": "x" * size, "lang": "en"}).encode()
    headers = {"Content-Type": "application/json"}
    status, detail = refusal(requests.post(f"{tight.url}/annotate", iter([body]) if chunked else body, headers=headers))
    assert status == 413
    assert "0.3 MB" in detail or "300,000" in detail


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("annotate", {"json": [{"text": "a"}] * 4}),
        ("lookup", {"json": {"forms": list("abcd")}}),
        ("reconcile/en", {"data": {"queries": json.dumps({key: {"query": key} for key in "abcd"})}}),
    ],
)
def test_a_batch_over_the_limit_gets_413_that_names_it(tight, path, options):
    status, detail = refusal(requests.post(f"{tight.url}/{path}", **options))
    assert status == 413
    assert "3 (--max-batch)" in detail


def test_large_requests_give_their_places_back(tight):
    fields = {"text": "Vienna" + " " * 100_000, "lang": "en"}
    assert {requests.post(f"{tight.url}/annotate", json=fields).status_code for _ in range(30)} == {200}


def test_an_empty_variable_allows_no_other_origin(tight):
    assert "Access-Control-Allow-Origin" not in requests.get(f"{tight.url}/health").headers


def test_an_allowed_host_is_fetched(tight):
    """The server itself has a page about Vienna."""
    page = f"{tight.url}/reconcile/en/preview?id="
    found, missing = (requests.get(f"{tight.url}/annotate", {"url": page + name}) for name in ("Vienna", "Zorblat"))
    assert "Austria" in [each["title"] for each in found.json()["annotations"]]
    assert missing.status_code == 424


@pytest.mark.parametrize("prefix", ["", "/lexica"])
def test_links_use_the_public_url_whether_or_not_the_proxy_strips_its_prefix(tight, prefix):
    root = tight.url + prefix
    void = Graph().parse(f"{root}/.well-known/void")
    assert list(void.objects(None, VOID.sparqlEndpoint)) == [URIRef(f"{PUBLIC}/sparql")]
    assert requests.get(f"{root}/reconcile/de").json()["preview"]["url"].startswith(f"{PUBLIC}/reconcile/de/")
    assert requests.get(f"{root}/openapi.json").json()["servers"] == [{"url": "/lexica"}]
    assert requests.get(f"{root}/dumps", allow_redirects=False).headers["Location"] == f"{PUBLIC}/dumps/"
    assert "/lexica/" in requests.get(f"{root}/").text
    assert requests.get(f"{root}/sparql", {"query": "ASK {}"}).json()["boolean"]

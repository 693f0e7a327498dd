"""The server's two engines, its limits on DuckDB, and queries whose clients go."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests

from support.servers import has_ended, serve, unfinished_post, wait_for
from xlexica.endpoint.sparql.cache import AnswerCache
from xlexica.endpoint.sparql.pool import Answer, Query

PAIRS = "?a dbo:wikiPageWikiLink ?c ; rdfs:label ?x . ?b dbo:wikiPageWikiLink ?c ; a ?type"
ON_OXIGRAPH = "OPTIONAL { GRAPH <a:g> { ?a ?a ?a } }"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i FILTER(CONCAT(?c, ?f) = ?i || ?a = ?g) }"


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture(scope="module")
def small(sample_dir, scratch):
    flags = "--query-timeout 20 --query-memory-mb 300 --query-workers 2 --max-result-mb 5"
    with serve(sample_dir, *flags.split(), env={"TMPDIR": str(scratch)}) as server:
        yield server


def ask(server, query, **parameters):
    return requests.post(f"{server.url}/sparql", {"query": query, **parameters})


def query_processes(server):
    return [each for child in psutil.Process(server.process.pid).children() for each in child.children()]


@pytest.mark.parametrize("format", ["json", "xml", "csv", "tsv"])
def test_a_header_names_the_engine_and_the_replies_are_equal(small, format):
    query = f"SELECT ?x (COUNT(?b) / 7 AS ?n) {{ {PAIRS} REST }} GROUP BY ?x ORDER BY ?x"
    replies = [ask(small, query.replace("REST", rest), format=format) for rest in ("", "", ON_OXIGRAPH)]
    assert [reply.headers.get("SPARQL-Engine") for reply in replies] == ["duckdb", "duckdb", "oxigraph"]
    assert replies[1].headers["Cache-Status"] == "xlexica; hit"
    assert replies[0].content == replies[2].content


def test_duckdb_makes_graphs_too(small):
    query = f"CONSTRUCT {{ ?b skos:related ?x }} {{ {PAIRS} REST }}"
    replies = [ask(small, query.replace("REST", rest), format="nt") for rest in ("", ON_OXIGRAPH)]
    assert [reply.headers["SPARQL-Engine"] for reply in replies] == ["duckdb", "oxigraph"]
    assert set(replies[0].text.splitlines()) == set(replies[1].text.splitlines())


def test_duckdb_stops_at_the_size_limit(small):
    assert "5 MB (--max-result-mb)" in ask(small, "SELECT * { ?a rdfs:label ?b . ?c rdfs:label ?d }").json()["detail"]


def posted(server, query):
    return unfinished_post(server, "/sparql", query.encode(), len(query), "application/sparql-query")


def test_queries_end_when_their_clients_go(small, scratch):
    def lowered():
        return [each for each in query_processes(small) if each.nice() > psutil.Process().nice()]

    with contextlib.ExitStack() as clients:
        clients.enter_context(posted(small, ENDLESS))
        (process,) = wait_for(lowered)
        assert {psutil.Process(thread.id).nice() for thread in process.threads()} == {process.nice()}
        for number in range(4):  # one runs, and the others wait
            clients.enter_context(posted(small, f"{ENDLESS} #{number}"))
        assert 'status="499"' not in requests.get(f"{small.url}/metrics").text
    wait_for(lambda: has_ended(process), seconds=10)
    with ThreadPoolExecutor() as threads:
        counts = threads.map(lambda number: ask(small, f"SELECT (COUNT(*) AS ?n) {{ ?s ?p ?o }} #{number}"), range(2))
        assert [reply.status_code for reply in counts] == [200, 200]
    assert 'status="499"' in requests.get(f"{small.url}/metrics").text
    wait_for(lambda: len([*scratch.rglob("xlexica-query-*")]) == len(query_processes(small)))


def test_a_shared_query_is_answered_for_the_clients_that_stay():
    async def run(query):
        runs.append(query)
        await asyncio.sleep(0.01)
        return Answer(False, b"rows", "duckdb")

    async def clients():
        cache = AnswerCache(10_000, run)
        first, second, *others = (asyncio.create_task(cache.answer(Query("ASK {}"))) for _ in range(4))
        await asyncio.sleep(0)
        first.cancel()
        second.cancel()
        return await asyncio.gather(*others)

    runs = []
    assert [answer.body for answer in asyncio.run(clients())] == [b"rows"] * 2
    assert len(runs) == 2


def test_what_does_not_fit_into_the_memory_limit_spills_to_disk(small):
    """Each of the rows holds two abstracts, and together they take over 300 MB."""
    copies = " ".join(map(str, range(15)))
    pairs = f"SELECT DISTINCT ?a ?b ?c {{ ?x dbo:abstract ?a . ?y dbo:abstract ?b . VALUES ?c {{ {copies} }} }}"
    reply = ask(small, f"SELECT (SUM(STRLEN(?a) + STRLEN(?b)) AS ?n) {{ {pairs} }}", format="csv")
    assert reply.headers.get("SPARQL-Engine") == "duckdb", reply.text
    assert int(reply.text.split()[1]) > 300_000_000

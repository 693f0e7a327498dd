"""The SPARQL protocol, as real clients speak it."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
import SPARQLWrapper as wrapper
from rdflib import RDFS, Graph, Literal, Namespace, URIRef
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from rdflib.query import Result
from SPARQLWrapper.SPARQLExceptions import QueryBadFormed

VIENNA = URIRef("http://dbpedia.org/resource/Vienna")
SELECT = f'SELECT ?label {{ <{VIENNA}> <{RDFS.label}> ?label FILTER(LANG(?label) = "zh") }}'
CONSTRUCT = f"CONSTRUCT WHERE {{ <{VIENNA}> <{RDFS.label}> ?label }}"
WIEN = (VIENNA, RDFS.label, Literal("Wien", lang="de"))
SD = Namespace("http://www.w3.org/ns/sparql-service-description#")


def get(server, query, headers=None, **parameters):
    return requests.get(f"{server.url}/sparql", {"query": query, **parameters}, headers=headers)


def media_type(reply):
    return reply.headers["Content-Type"].split(";")[0]


def labels(reply):
    return [str(row.label) for row in Result.parse(io.BytesIO(reply.content), content_type=media_type(reply))]


@pytest.mark.parametrize(
    ("method", "form"), [("GET", wrapper.URLENCODED), ("POST", wrapper.URLENCODED), ("POST", wrapper.POSTDIRECTLY)]
)
def test_sparqlwrapper_asks_in_all_three_forms(server, method, form):
    client = wrapper.SPARQLWrapper(f"{server.url}/sparql", returnFormat=wrapper.JSON)
    client.setMethod(method)
    client.setRequestMethod(form)
    client.setQuery(f'SELECT ?entity {{ ?entity <{RDFS.label}> "维也纳"@zh ; <{RDFS.label}> "Wien"@de }}')
    assert [row["entity"]["value"] for row in client.queryAndConvert()["results"]["bindings"]] == [str(VIENNA)]


@pytest.mark.parametrize(
    ("short_name", "query", "expected"),
    [
        ("xml", SELECT, "application/sparql-results+xml"),
        ("csv", SELECT, "text/csv"),
        ("tsv", SELECT, "text/tab-separated-values"),
        ("turtle", SELECT, "application/sparql-results+json"),
        ("xml", CONSTRUCT, "application/rdf+xml"),
        ("rdf+xml", CONSTRUCT, "application/rdf+xml"),
        ("turtle", CONSTRUCT, "text/turtle"),
        ("json-ld", CONSTRUCT, "application/ld+json"),
    ],
)
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_sparqlwrapper_gets_the_format_it_names(server, short_name, query, expected):
    client = wrapper.SPARQLWrapper(f"{server.url}/sparql", returnFormat=short_name)
    client.setQuery(query)
    assert client.query().info()["content-type"].startswith(expected)


def test_sparqlwrapper_shows_why_a_query_is_malformed(server):
    client = wrapper.SPARQLWrapper(f"{server.url}/sparql")
    client.setQuery("SELECT ?s WHERE {")
    with pytest.raises(QueryBadFormed, match="line 1, column 18: expected a triple pattern"):
        client.query()


@pytest.mark.parametrize("options", [{}, {"returnFormat": "json", "method": "POST"}, {"method": "POST_FORM"}])
def test_rdflib_reads_the_endpoint_as_a_graph(server, sample, options):
    graph = Graph(SPARQLStore(f"{server.url}/sparql", **options))
    assert WIEN in graph
    assert len(graph) == sample.manifest.counts["triples"]
    assert WIEN in graph.query(CONSTRUCT).graph
    rows = graph.query("SELECT ?l { ?e rdfs:label ?l }", initBindings={"e": VIENNA})
    assert WIEN[2] in {row.l for row in rows}


@pytest.mark.parametrize(
    "wanted",
    ["application/sparql-results+json", "application/sparql-results+xml", "text/csv", "text/tab-separated-values"],
)
def test_every_result_format_parses(server, wanted):
    reply = get(server, SELECT, {"Accept": f"{wanted}; charset=utf-8, */*;q=0.9"})
    assert (media_type(reply), labels(reply)) == (wanted, ["维也纳"])


@pytest.mark.parametrize(
    "name", ["text/turtle", "text/n3", "application/n-triples", "application/rdf+xml", "application/ld+json"]
)
def test_every_rdf_format_parses(server, name):
    reply = get(server, CONSTRUCT, {"Accept": name})
    assert media_type(reply) == name
    assert WIEN in Graph().parse(data=reply.content, format=name)


def test_a_short_name_counts_unless_accept_is_specific(server):
    browser = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}
    assert media_type(get(server, SELECT, format="tsv", output="tsv", results="tsv")) == "text/tab-separated-values"
    assert media_type(get(server, CONSTRUCT, format="xml")) == "application/rdf+xml"
    assert media_type(get(server, SELECT, browser, format="csv")) == "text/csv"
    assert media_type(get(server, SELECT, {"Accept": "text/csv"}, format="json")) == "text/csv"
    assert get(server, SELECT, {"Accept": "image/png"}).status_code == 406


def test_a_query_saved_with_a_byte_order_mark_and_crlf_runs(server):
    body = f"# saved on Windows\r\n{SELECT}\r\n".encode("utf-8-sig")
    reply = requests.post(f"{server.url}/sparql", body, headers={"Content-Type": "application/sparql-query"})
    assert labels(reply) == ["维也纳"]


@pytest.mark.parametrize(
    ("status", "options"),
    [
        (403, {"data": {"update": "DROP ALL"}}),
        (403, {"data": "DROP ALL", "headers": {"Content-Type": "application/sparql-update"}}),
        (403, {"params": {"update": "DROP ALL"}, "method": "GET"}),
        (400, {"data": {"query": "DROP ALL"}}),
        (400, {"data": {"query": "INSERT DATA { <a:s> <a:p> 1 }"}}),
        (400, {"data": {"query": ["ASK {}", "ASK {}"]}}),
        (400, {"data": {"other": "ASK {}"}}),
        (400, {"data": {"query": b"ASK { ?s ?p '\xe9' }"}}),
        (400, {"data": {"query": "ASK {}", "default-graph-uri": "not an IRI"}}),
        (400, {"data": {"query": "ASK { FILTER(<a:unknown>(1)) }"}}),
        (415, {"data": "ASK {}", "headers": {"Content-Type": "text/plain"}}),
        (413, {"data": {"query": "ASK {} #" + "x" * 3_000_000}}),
        (405, {"method": "DELETE"}),
    ],
)
def test_updates_and_bad_requests_are_refused_and_change_nothing(server, status, options):
    reply = requests.request(**{"method": "POST", "url": f"{server.url}/sparql"} | options)
    assert (reply.status_code, media_type(reply), reply.json()["status"]) == (
        status,
        "application/problem+json",
        status,
    )
    assert labels(get(server, f"{SELECT} # after {options!r:.80}")) == ["维也纳"]


def test_a_repeated_query_comes_from_the_cache_and_has_a_tag(server):
    query = f"{SELECT} # cached"
    first, second = get(server, query), get(server, query)
    assert [reply.headers["Cache-Status"] for reply in (first, second)] == ["xlexica; fwd=miss", "xlexica; hit"]
    assert first.content == second.content
    held = {"If-None-Match": first.headers["ETag"]}
    assert get(server, query, held).status_code == 304
    assert get(server, query, held, format="csv").status_code == 200


@pytest.mark.parametrize("call", ["RAND()", "uuid ()", "STRUUID # a comment\n()"])
def test_a_query_that_differs_each_time_is_not_cached(server, call):
    first, second = (get(server, f"SELECT ({call} AS ?x) {{}}") for _ in range(2))
    assert first.content != second.content
    assert "ETag" not in first.headers


def test_queries_sent_together_get_their_own_answers(server):
    """Small, slow and malformed ones, so that batches are cut short and handed on."""

    def ask(number):
        slow = "{ SELECT (COUNT(*) AS ?n) { ?s ?p ?o VALUES ?x { 1 2 3 } MINUS { GRAPH ?g {} } } }" * (number % 20 == 0)
        reply = get(server, f"SELECT ({number} AS ?label) {{ {slow} }}" + "!" * (number % 7 == 0))
        return labels(reply) if reply.ok else reply.status_code

    with ThreadPoolExecutor(32) as threads:
        assert list(threads.map(ask, range(200))) == [[str(n)] if n % 7 else 400 for n in range(200)]


def test_pages_of_other_origins_may_query(server):
    asked = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
    preflight = requests.options(f"{server.url}/sparql", headers=asked)
    assert preflight.ok
    assert "POST" in preflight.headers["Access-Control-Allow-Methods"]
    assert {get(server, query).headers["Access-Control-Allow-Origin"] for query in (SELECT, "?")} == {"*"}


def test_without_a_query_the_service_describes_itself(server):
    graph = Graph().parse(f"{server.url}/sparql")
    service = graph.value(None, SD.endpoint, URIRef(f"{server.url}/sparql"))
    assert list(graph.objects(service, SD.supportedLanguage)) == [SD.SPARQL11Query]
    assert media_type(requests.get(f"{server.url}/sparql", headers={"Accept": "text/html"})) == "text/html"

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import requests

from xlexica.lexica_store.rdf.federation import refuse_service
from xlexica.runtime.errors import LexicaError

CLAUSES = [
    "SERVICE <URL> { ?s ?p ?o }",
    "sErViCe silent <URL> { ?s ?p ?o }",
    "SERVICESILENT<URL>{}",
    "SERVICE:sparql{}",
    "SERVICE # a comment\n <URL> {}",
    "VALUES ?where { <URL> } SERVICE ?where {}",
    "OPTIONAL { { SELECT * { FILTER EXISTS { SERVICE <URL> {} } } } }",
    'BIND("#" AS ?x) SERVICE <URL> {}',
    "BIND(<a:b#c> AS ?x) SERVICE <URL> {}",
]
# Refused too, though as malformed: Oxigraph reads no escapes in keywords, and takes ''' for a long string's start.
ODD_CLAUSES = [r"\u0053ERVICE <URL> {}", "VALUES ?x { '''a' } SERVICE <URL> {}"]
HARMLESS = [
    '?s ?p "secret service"',
    '?s ?p """\nSERVICE <a:b> {}\n"""',
    "?service ?p ?Service",
    "?s ?p <http://dbpedia.org/resource/Secret_Service>",
    "?s ?p service:service",
    "?s ?p ?o # SERVICE <a:b> {}\n",
]


@pytest.fixture
def mock():
    """A loopback endpoint that notes each request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            endpoint.seen.append(self.path)
            self.send_error(404)

        do_GET = do_POST

    with HTTPServer(("127.0.0.1", 0), Handler) as endpoint:
        endpoint.seen, endpoint.root = [], f"http://127.0.0.1:{endpoint.server_port}/"
        threading.Thread(target=endpoint.serve_forever, args=[0.01], daemon=True).start()
        yield endpoint
        endpoint.shutdown()


def query(pattern, root):
    return f"PREFIX : <{root}> PREFIX service: <a:> SELECT * {{ {pattern.replace('URL', root + 'sparql')} }}"


@pytest.mark.parametrize("pattern", CLAUSES)
def test_the_clause_is_refused_however_it_is_spelt(pattern, mock):
    with pytest.raises(LexicaError, match="SERVICE is refused"):
        refuse_service(query(pattern, mock.root))
    assert mock.seen == []


def test_a_malformed_query_that_only_holds_the_word_is_a_syntax_error():
    with pytest.raises(SyntaxError):
        refuse_service('SELECT * { ?s "secret service" }')


def test_the_server_calls_no_other_endpoint_and_lets_the_mere_word_pass(server, mock):
    def status(text):
        return requests.post(f"{server.url}/sparql", {"query": text}).status_code

    assert {status(query(pattern, mock.root)) for pattern in CLAUSES + ODD_CLAUSES} == {400}
    assert {status(query(pattern, mock.root) + " LIMIT 1") for pattern in HARMLESS} == {200}
    assert status(f"ASK FROM <{mock.root}data> {{ ?s ?p ?o }}") == 200
    filtered = {"text": "Vienna", "sparql": query(CLAUSES[0], mock.root)}
    assert "SERVICE" in requests.post(f"{server.url}/spotlight/en/annotate", filtered).json()["detail"]
    assert mock.seen == []

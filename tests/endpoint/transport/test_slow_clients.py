"""Clients that send or read slowly are cut off, and hold up no other."""

import contextlib
import http.client
import select
import socket
import time
from urllib.parse import urlencode

import pytest
import requests

from support.servers import connect, serve, unfinished_post

SECONDS = 1
LARGE = {"query": "SELECT * { ?a ?b ?c . ?d ?e ?f } LIMIT 30000"}


@pytest.fixture(scope="module")
def impatient(sample_dir):
    with serve(sample_dir, "--client-timeout", SECONDS) as server:
        yield server


def reply_on(connection):
    reply = http.client.HTTPResponse(connection)
    reply.begin()
    return reply


def test_unfinished_requests_hold_up_no_other(server):
    with contextlib.ExitStack() as held:
        slow = [held.enter_context(unfinished_post(server, path)) for path in ["/annotate", "/sparql", "/none"] * 100]
        assert requests.post(f"{server.url}/annotate", json={"text": "Wien", "lang": "de"}).json()["annotations"]
        assert requests.post(f"{server.url}/sparql", {"query": "ASK {}"}).json()["boolean"]
        assert select.select(slow, [], [], 0)[0] == []  # all of them are still waiting


def test_a_trickling_request_gets_408_and_is_disconnected(impatient):
    with unfinished_post(impatient, length=10_000) as connection:
        while not select.select([connection], [], [], 0.3)[0]:
            connection.sendall(b" ")
        reply = reply_on(connection)
        assert (reply.status, b"1 s (--client-timeout)" in reply.read()) == (408, True)
        with contextlib.suppress(ConnectionResetError):
            assert connection.recv(1) == b""


def test_a_request_that_is_cut_short_is_not_taken_for_whole(impatient):
    with unfinished_post(impatient, sent=b"lang=de&text=Wien") as connection:
        connection.shutdown(socket.SHUT_WR)
        assert b" 200 " not in connection.recv(100)
    assert "Traceback" not in impatient.log.read_text()


def test_a_reply_that_is_not_read_is_broken_off_and_one_that_is_comes_whole(impatient):
    assert len(requests.get(f"{impatient.url}/sparql", LARGE).json()["results"]["bindings"]) == 30_000
    with connect(impatient) as connection:
        connection.sendall(f"GET /sparql?{urlencode(LARGE)} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        reply = reply_on(connection)
        time.sleep(SECONDS + 0.5)
        with pytest.raises((http.client.IncompleteRead, ConnectionError)):
            reply.read()

"""Every address here is that of a loopback server which the test starts."""

import gzip
import ipaddress
import socket
import time

import pytest

from support.sites import page, site
from xlexica.annotator.pages.fetching import fetch
from xlexica.annotator.request import Unreachable
from xlexica.runtime.errors import LexicaError, TooLarge


def fetched(handler, **limits):
    with site({"/": handler}) as server:
        return fetch(server.url, allow_hosts=[server.address], **{"max_bytes": 1000} | limits)[0]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "127.1", "[::ffff:127.0.0.1]"])
def test_an_address_that_is_not_public_is_refused_however_it_is_written(host):
    with site({"/": page("secret")}) as server:
        with pytest.raises(LexicaError, match=r"not public.*--allow-host"):
            fetch(f"http://{host}:{server.server_port}/", 1000)
        assert server.seen == []


def test_an_allowed_host_is_fetched_with_or_without_its_port():
    with site({"/": page("", 302, Location="/new"), "/new": page("Wien")}) as server:
        for allowed in ("127.0.0.1", server.address):
            assert fetch(server.url, 1000, [allowed]) == ("Wien", server.url + "/new")


def test_a_redirect_is_checked_like_the_first_address():
    with site({"/": page("secret")}) as inner, site({"/": page("", 302, Location=inner.url)}) as outer:
        with pytest.raises(LexicaError, match="not public"):
            fetch(outer.url, 1000, [outer.address])
        assert (outer.seen, inner.seen) == (["/"], [])


def test_a_user_name_cannot_pose_as_the_allowed_host():
    with site({}) as allowed, site({"/": page("secret")}) as inner:
        with pytest.raises(LexicaError, match="not public"):
            fetch(f"http://{allowed.address}@{inner.address}/", 1000, [allowed.address])
        assert inner.seen == []


def test_a_changed_dns_answer_is_not_followed(monkeypatch):
    """127.0.0.1 plays a public address, and 127.0.0.2 a private one."""
    answers, resolve = iter(["127.0.0.1"]), socket.getaddrinfo

    def rebinding(host, *rest, **options):
        return resolve(next(answers, "127.0.0.2") if host == "shifty.test" else host, *rest, **options)

    with site({"/": page("public")}) as public, site({"/": page("secret")}, "127.0.0.2", public.server_port) as inner:
        monkeypatch.setattr(socket, "getaddrinfo", rebinding)
        monkeypatch.setattr(ipaddress.IPv4Address, "is_private", property(lambda ip: str(ip) != "127.0.0.1"))
        url = f"http://shifty.test:{public.server_port}/"
        assert fetch(url, 1000)[0] == "public"
        with pytest.raises(LexicaError, match="not public"):
            fetch(url, 1000)
        assert inner.seen == []


def test_only_http_is_fetched(tmp_path):
    (tmp_path / "page.html").write_text("secret")
    address = (tmp_path / "page.html").as_uri()
    with pytest.raises(LexicaError, match="only http"):
        fetch(address, 1000)
    with pytest.raises(LexicaError, match="only http"):
        fetched(page("", 302, Location=address))


@pytest.mark.parametrize("url", ["", "Vienna", "http://", "http://[", "http://127.0.0.1:port/"])
def test_a_malformed_address_is_a_clear_error(url):
    with pytest.raises(LexicaError, match="cannot fetch"):
        fetch(url, 1000)


@pytest.mark.parametrize("handler", [page("x" * 1001), page(gzip.compress(b"x" * 500_000), Content_Encoding="gzip")])
def test_the_size_limit_counts_unpacked_bytes(handler):
    with pytest.raises(TooLarge, match=r"0\.001 MB"):
        fetched(handler)


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_the_time_limit_ends_a_dripping_answer(start):
    sent = []

    def drip(request):
        request.wfile.write(start)
        for _ in range(500):
            sent.append(request.wfile.write(b"x"))
            time.sleep(0.02)

    with pytest.raises(Unreachable, match=r"limit of 0\.2 s"):
        fetched(drip, seconds=0.2)
    assert len(sent) < 500


@pytest.mark.parametrize(
    ("handler", "message"),
    [
        (page("", 404), "status 404"),
        (page("", 302, Location="/"), "more than 5 redirects"),
        (page("%PDF", Content_Type="application/pdf"), "not a web page"),
        (page("not gzip", Content_Encoding="gzip"), "cannot fetch"),
        (page("cut", Content_Length="500"), "cannot fetch"),
    ],
)
def test_an_unusable_answer_is_a_clear_error(handler, message):
    with pytest.raises(LexicaError, match=message):
        fetched(handler)


@pytest.mark.parametrize(
    "handler",
    [
        page("Köln"),
        page("Köln".encode("latin-1"), Content_Type="text/html; charset=ISO-8859-1"),
        page('<meta charset="windows-1252">Köln'.encode("cp1252")),
        page("Köln".encode("utf-16")),
    ],
)
def test_the_declared_encoding_is_read(handler):
    assert fetched(handler).endswith("Köln")


def test_plain_text_stays_text():
    assert "a &lt;b&gt;" in fetched(page("a <b>", Content_Type="text/plain"))


def test_a_failure_is_put_in_plain_words(monkeypatch):
    def cause(url):
        with pytest.raises(LexicaError) as failure:
            fetch(url, 1000, ["127.0.0.1"])
        return str(failure.value).rpartition(": ")[2]

    pages = {
        "/drop": lambda request: None,
        "/noise": lambda request: request.wfile.write(b"hello\r\n"),
        "/packed": page("not gzip", Content_Encoding="gzip"),
    }
    with site(pages) as server:
        assert [cause(server.url + path) for path in pages] == [
            "the connection dropped",
            "its answer is not valid HTTP",
            "its answer cannot be unpacked",
        ]
        assert cause(f"https://{server.address}/") == "no secure connection could be made"
    assert cause("http://127.0.0.1:port/") == cause("http://") == "it is, or redirects to, no valid http(s) address"

    def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert cause("http://wiki.invalid/") == "no host of this name is known"

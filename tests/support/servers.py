"""The real server, and Virtuoso, started by their commands on loopback ports."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

XLEXICA = (sys.executable, "-m", "xlexica")
VIRTUOSO_GRAPH = "urn:xlexica:lexica"
VIRTUOSO = """[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = 127.0.0.1:{sql_port}
DisableUnixSocket = 1
NumberOfBuffers = 170000
MaxDirtyBuffers = 130000
MaxQueryMem = 2G
DirsAllowed = {dumps}
[HTTPServer]
ServerPort = 127.0.0.1:{http_port}
ServerThreads = 4
[SPARQL]
ResultSetMaxRows = 1000000
MaxQueryExecutionTime = {seconds}
"""


@dataclass
class Server:
    url: str
    process: subprocess.Popen | None = None
    log: Path | None = None  # its standard output and error


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return value


def has_ended(process):
    """Whether a psutil.Process is gone, or only waits for its parent to notice."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1
    except psutil.NoSuchProcess:
        return True


@contextlib.contextmanager
def serve(directory, *flags, env=None, hangup=signal.SIG_DFL):
    """Run `xlexica serve` with one server process, unless the flags ask for more."""
    port = free_port()
    command = [*XLEXICA, "serve", directory, "--port", port, "--workers", 1, *flags]
    with tempfile.NamedTemporaryFile(suffix=".log") as output:
        log = Path(output.name)
        own = signal.signal(signal.SIGHUP, hangup)  # a child inherits what we ignore, as we do SIGHUP under nohup
        process = subprocess.Popen(map(str, command), stdout=output, stderr=output, env=os.environ | (env or {}))
        signal.signal(signal.SIGHUP, own)
        try:
            wait_for(lambda: process.poll() is not None or "Serving" in log.read_text(), seconds=300)
            assert process.poll() is None, log.read_text()
            yield Server(f"http://127.0.0.1:{port}", process, log)
        finally:
            process.terminate()
            process.wait()


@contextlib.contextmanager
def hosted(application):
    """Run an ASGI application on uvicorn, in this process. That starts ten times as fast as `serve`."""
    import uvicorn

    server = uvicorn.Server(uvicorn.Config(application, port=0, log_config=None, timeout_graceful_shutdown=1))
    (thread := threading.Thread(target=server.run)).start()
    try:
        wait_for(lambda: server.started or not thread.is_alive())
        yield Server(f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}")
    finally:
        server.should_exit = True
        thread.join()


@contextlib.contextmanager
def virtuoso(dumps, seconds=60):
    """Load the dumps into a new Virtuoso, which gives a query so many seconds. Yields its endpoint."""
    sql_port, http_port = free_port(), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "virtuoso.ini").write_text(
            VIRTUOSO.format(sql_port=sql_port, http_port=http_port, dumps=dumps, seconds=seconds)
        )
        log = Path(folder, "output")
        with log.open("wb") as output:
            process = subprocess.Popen(["virtuoso-t", "+foreground"], cwd=folder, stdout=output, stderr=output)
        try:
            wait_for(lambda: "Server online" in log.read_text())
            load = f"exec=ld_dir('{dumps}', '*.gz', '{VIRTUOSO_GRAPH}'); rdf_loader_run(); checkpoint;"
            client = shutil.which("isql-vt") or "isql"
            # A new database's account is dba/dba.
            subprocess.run([client, f"127.0.0.1:{sql_port}", "dba", "dba", load], check=True, capture_output=True)
            yield f"http://127.0.0.1:{http_port}/sparql"
        finally:
            process.kill()
            process.wait()


def connect(server):
    return socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=20)


def unfinished_post(server, path="/annotate", sent=b"{", length=100, media_type="application/x-www-form-urlencoded"):
    """A connection that has sent the start of a request's body."""
    connection = connect(server)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\nContent-Type: {media_type}\r\n\r\n"
    connection.sendall(head.encode() + sent)
    return connection


@pytest.fixture(scope="session")
def server(sample_dir):
    """The sample, served with the default settings."""
    with serve(sample_dir) as running:
        yield running

"""Run the application on granian: several processes on one port, each replaced if it dies."""

import contextlib
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from endpoint.settings import Settings
from lexica_store.build import Build
from lexica_store.errors import LexicaError

# Beyond those that queries and large annotations may hold while they wait.
SPARE_THREADS = 64
STARTED, FAILED = "started", "failed"  # files by which the server processes tell the main one
LOGGING = {
    "handlers": {
        name: {"class": "logging.StreamHandler", "formatter": "generic", "stream": "ext://sys.stderr"}
        for name in ("console", "access")
    },
    "loggers": {
        "_granian": {"handlers": ["console"], "propagate": False},
        "xlexica": {"handlers": ["console"], "level": logging.INFO, "propagate": False},
    },
}


def serve(settings: Settings) -> None:
    """Serve until SIGINT or SIGTERM."""
    Build.open(settings.directory)
    address = free_address(settings.host, settings.port)
    server = Granian(
        "xlexica",
        address=address,
        port=settings.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=settings.workers,
        blocking_threads=settings.query_workers + settings.query_queue + SPARE_THREADS,
        backpressure=1024,
        respawn_failed_workers=True,
        workers_kill_timeout=settings.shutdown_timeout,
        log_level=LogLevels.error,
        log_dictconfig=LOGGING,
    )
    server.on_startup(threading.Thread(target=announce, args=(address, settings), daemon=True).start)
    with tempfile.TemporaryDirectory(prefix="xlexica-") as scratch:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch
        for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):  # requests are the unit of parallel work
            os.environ.setdefault(name, "1")
        server.serve(target_loader=partial(load, settings, Path(scratch)), wrap_loader=False)
        if (failure := Path(scratch, FAILED)).exists():
            raise LexicaError(failure.read_text("utf-8"))


def free_address(host: str, port: int) -> str:
    """granian shares its port with any other that asks, so a second server would silently get half the requests."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        socket.create_server(address, family=family).close()
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise LexicaError(f"cannot listen on {host} port {port}: {reason}; choose another --host or --port") from None
    return str(address[0])


def announce(address: str, settings: Settings) -> None:
    """Print the URL once it works, which is when the first process has opened the build."""
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    while True:
        with contextlib.suppress(OSError), socket.create_connection((address, settings.port), timeout=1):
            break
        time.sleep(0.05)
    host = f"[{address}]" if ":" in address else address
    print(f"Serving {settings.directory} at http://{host}:{settings.port}/ (Ctrl-C stops it)", file=sys.stderr)


def load(settings: Settings, scratch: Path) -> WSGIApplication:
    """Runs in each server process. If none has opened the build yet, a failure stops the server with one message."""
    from endpoint.app import create_app

    threading.Thread(target=stop_with_parent, daemon=True).start()
    try:
        application = create_app(settings)
    except Exception as error:
        if (scratch / STARTED).exists():
            raise
        (scratch / FAILED).write_text(str(error) if isinstance(error, LexicaError) else repr(error), "utf-8")
        os.kill(os.getppid(), signal.SIGTERM)
        signal.pause()  # until the main process ends us; if we left by ourselves, it would start another
        raise
    (scratch / STARTED).touch()
    return application


def stop_with_parent() -> None:
    """If the main process is killed outright, do not keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

"""Run the application on granian: several processes on one port, each replaced if it dies."""

import contextlib
import logging
import multiprocessing
import os
import resource
import shutil
import signal
import socket
import sys
import tempfile
import threading
import time
from functools import partial
from pathlib import Path
from typing import Any

from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from xlexica.endpoint.settings import Settings
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError

MOST_OPEN_FILES, RETRY_SECONDS = 65_536, 2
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

log = logging.getLogger("xlexica")


class Server(MPServer):
    def _respawn_workers(self, *arguments: Any, **options: Any) -> None:
        """granian takes two deaths within 5.5 s for a crash loop, and exits. Ours wait in `load` instead of looping."""
        super()._respawn_workers(*arguments, **options)
        self.respawned_wrks.clear()


def serve(settings: Settings) -> None:
    """Serve until SIGINT, SIGTERM or SIGHUP."""
    Build.open(settings.directory)
    address = free_address(settings.host, settings.port)
    server = Server(
        "xlexica",
        address=address,
        port=settings.port,
        interface=Interfaces.RSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=settings.workers,
        backpressure=MOST_OPEN_FILES,  # it would count slow clients too; the application has limits of its own
        respawn_failed_workers=True,
        workers_kill_timeout=settings.shutdown_timeout,
        log_level=LogLevels.error,
        log_dictconfig=LOGGING,
    )
    # granian restarts its processes on SIGHUP, and so would outlive its terminal.
    on_hangup = signal.SIG_IGN if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN else server.signal_handler_interrupt
    server.on_startup(partial(signal.signal, signal.SIGHUP, on_hangup))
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
    except (OSError, UnicodeError) as error:
        reason = os.strerror(number) if (number := getattr(error, "errno", None) or 0) > 0 else "no such host"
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


def load(settings: Settings, scratch: Path) -> Any:
    """Runs in each server process. If none has opened the build yet, a failure stops the server with one message."""
    threading.Thread(target=stop_with_parent, args=(settings, scratch), daemon=True).start()
    allow_connections()
    reported = ""
    while True:
        try:
            from xlexica.endpoint.app import create_app

            application = create_app(settings)
        except Exception as error:
            reason = str(error) if isinstance(error, LexicaError) else repr(error)
            if not (scratch / STARTED).exists():
                (scratch / FAILED).write_text(reason, "utf-8")
                os.kill(os.getppid(), signal.SIGTERM)
            elif reason != reported:
                log.error("a server process waits for a build that it can open: %s", reported := reason)
            time.sleep(RETRY_SECONDS)
        else:
            (scratch / STARTED).touch()
            return application


def allow_connections() -> None:
    """The usual 1,024 open files are soon taken by idle and slow clients."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError):
        most = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def stop_with_parent(settings: Settings, scratch: Path) -> None:
    """If the main process is killed outright, do what it would have done."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(settings.shutdown_timeout)
        os._exit(1)

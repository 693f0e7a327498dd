"""`xlexica serve`: several processes run the application on granian, on one port, and each is replaced if it dies."""

import asyncio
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
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from xlexica.endpoint.settings import Settings
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError

MOST_OPEN_FILES, RETRY_SECONDS = 65_536, 2
LONGEST_REPORT = 900  # characters that surely reach a pipe in one piece, whoever else writes to it
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
# What the main process is told. Any other news is why a server process cannot open the build.
LISTENING, STOP = "listening", "stop"

log = logging.getLogger("xlexica")


def serve(settings: Settings) -> None:
    """Serve until SIGINT, SIGTERM or SIGHUP."""
    Build.open(settings.directory)
    address = free_address(settings.host, settings.port)
    news, reports = multiprocessing.Pipe(duplex=False)
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    for number in (signal.SIGINT, signal.SIGTERM, *([] if under_nohup else [signal.SIGHUP])):
        signal.signal(number, lambda *_: reports.send(STOP))
    log_to_standard_error()

    def start() -> BaseProcess:
        process = multiprocessing.get_context("spawn").Process(target=run, args=(settings, address, reports))
        process.start()
        return process

    with tempfile.TemporaryDirectory(prefix="xlexica-") as scratch:
        os.environ[METRICS_FOLDER] = scratch
        for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):  # requests are the unit of parallel work
            os.environ.setdefault(name, "1")
        processes = [start() for _ in range(settings.workers)]
        try:
            supervise(processes, start, news, f"Serving {settings.directory} at {url(address, settings.port)}")
        finally:
            stop(processes, settings.shutdown_timeout)


def supervise(processes: list[BaseProcess], start: Callable[[], BaseProcess], news: Connection, greeting: str) -> None:
    """Until the first process listens, a failure stops the server with one message. After that, nothing does."""
    serving, last = False, ""
    while True:
        if news in wait([news, *(process.sentinel for process in processes)]):
            if (report := news.recv()) == STOP:
                return
            if not serving:
                if report != LISTENING:
                    raise LexicaError(report)
                print(f"{greeting} (Ctrl-C stops it)", file=sys.stderr)
            elif report not in (LISTENING, last):
                log.error("a server process waits for a build that it can open: %s", report)
            serving, last = True, report
            continue
        for place, process in enumerate(processes):
            if not process.is_alive():
                if not serving:
                    raise LexicaError(f"a server process ended with status {process.exitcode} while opening the build")
                log.error("a server process ended with status %s, and is replaced", process.exitcode)
                processes[place] = start()


def stop(processes: list[BaseProcess], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(max(deadline - time.monotonic(), 0))
        process.kill()
        process.join()


def free_address(host: str, port: int) -> str:
    """granian shares its port with any other that asks, so a second server would silently get half the requests."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        reason = os.strerror(number) if (number := getattr(error, "errno", None) or 0) > 0 else "no such host"
        raise LexicaError(f"cannot listen on {host} port {port}: {reason}; choose another --host or --port") from None
    return str(address[0])


def reachable(address: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)


def url(address: str, port: int) -> str:
    host = reachable(address)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def log_to_standard_error() -> None:
    logging.basicConfig(format="[%(levelname)s] %(message)s", level=logging.ERROR)
    log.setLevel(logging.INFO)


def run(settings: Settings, address: str, reports: Connection) -> None:
    """A server process."""
    for number in (signal.SIGINT, signal.SIGHUP):  # a terminal sends these to all, but the main process decides
        signal.signal(number, signal.SIG_IGN)
    import uvloop

    tempfile.tempdir = os.environ[METRICS_FOLDER]  # so what queries spill goes with that, even after a kill
    threading.Thread(target=stop_with_parent, args=(settings,), daemon=True).start()
    log_to_standard_error()
    allow_connections()
    while True:
        try:
            return uvloop.run(listen(settings, address, reports))
        except Exception as error:
            reports.send((str(error) if isinstance(error, LexicaError) else repr(error))[:LONGEST_REPORT])
            time.sleep(RETRY_SECONDS)


async def listen(settings: Settings, address: str, reports: Connection) -> None:
    from granian.constants import HTTPModes, Interfaces
    from granian.server.embed.asyncio import Server

    from xlexica.endpoint.app import Application

    application = Application(settings)
    application.follower.start()
    server = Server(
        application,
        address,
        settings.port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        backpressure=MOST_OPEN_FILES,  # it would count slow clients too; the application has limits of its own
        log_enabled=False,
    )
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, server.stop)
    threading.Thread(target=report_listening, args=(reachable(address), settings.port, reports), daemon=True).start()
    await server.serve()


def report_listening(address: str, port: int, reports: Connection) -> None:
    """granian does not tell when its port is open."""
    while True:
        with contextlib.suppress(OSError), socket.create_connection((address, port), timeout=1):
            return reports.send(LISTENING)
        time.sleep(0.01)


def allow_connections() -> None:
    """The usual 1,024 open files are soon taken by idle and slow clients."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError):
        most = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def stop_with_parent(settings: Settings) -> None:
    """If the main process is killed outright, do what it would have done."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(os.environ[METRICS_FOLDER], ignore_errors=True)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(settings.shutdown_timeout)
        os._exit(1)

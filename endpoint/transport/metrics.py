"""Prometheus metrics. Under `xlexica serve` the processes write them to shared files, so any one reports for all."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

SECONDS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30)

OWN = CollectorRegistry()
REQUESTS = Counter("xlexica_requests", "Requests answered.", ["route", "status"], registry=OWN)
DURATION = Histogram("xlexica_request_seconds", "Time to a reply's headers.", ["route"], buckets=SECONDS, registry=OWN)
CACHE_HITS = Counter("xlexica_sparql_cache_hits", "SPARQL queries answered without running.", registry=OWN)
QUERY_LIMITS = Counter("xlexica_sparql_limits", "SPARQL queries ended by a limit.", ["limit"], registry=OWN)
SWITCHES = Counter("xlexica_build_switches", "Moves of a server process to a new build.", registry=OWN)


@cache
def _series(route: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(route, status), DURATION.labels(route)


def count_request(route: str, status: int, seconds: float) -> None:
    requests, duration = _series(route, status)
    requests.inc()
    duration.observe(seconds)


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(OWN)
    everyone = CollectorRegistry()
    multiprocess.MultiProcessCollector(everyone)
    return generate_latest(everyone)

"""The defaults that depend on the machine. With every limit reached at once, they still fit its memory."""

from collections.abc import Mapping
from typing import Any

MB = 1_000_000
MACHINE_SHARE = 0.9
# Megabytes that no setting bounds: a server process with its small requests and its spare query process, and a query
# process beside its query.
SERVER_PROCESS, QUERY_PROCESS = 400, 100
STORE_BYTES = 0.6  # for each triple, in each query process: Oxigraph holds the index blocks of its files
ROOMY_SERVER = 3800  # a server process with room for the largest text and for two queries of nearly the full size
MOST_WORKERS, MOST_QUERY_WORKERS, FEWEST_QUERY_WORKERS = 4, 8, 2
# Of what a server process has to share out: a setting's part, and the most that it has use for. Queries get the rest.
PARTS = {"cache_mb": (0.02, 64), "transfer_mb": (0.06, 360), "annotation_memory_mb": (0.25, 4000)}
FULL_QUERY, FULL_RESULT = 1000, 100
RESULT_COPIES = 3  # a result in the server process: as read, as decoded, and as the reply that goes over --transfer-mb
LEAST_QUERY = 64


def share_out(machine_mb: float, cores: int, triples: int, given: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that are `given`, and defaults for the others that make room for them."""
    settled = dict(given)

    def settle(name: str, default: float) -> Any:
        return settled.setdefault(name, max(int(default), 1))

    memory_mb, store = settle("memory_mb", MACHINE_SHARE * machine_mb), STORE_BYTES * triples / MB
    roomy = ROOMY_SERVER + (FEWEST_QUERY_WORKERS + 1) * store  # with the spare process
    workers = settle("workers", min(memory_mb // roomy, cores, MOST_WORKERS))
    room = max(memory_mb / workers - SERVER_PROCESS - store, 0)
    queries = room - sum(settle(name, min(part * room, most)) for name, (part, most) in PARTS.items())
    query, result = given.get("query_memory_mb", FULL_QUERY), given.get("max_result_mb", FULL_RESULT)
    full = QUERY_PROCESS + query + RESULT_COPIES * result
    processes = settle("query_workers", max(min(queries // (full + store), MOST_QUERY_WORKERS), FEWEST_QUERY_WORKERS))
    each = queries / processes - QUERY_PROCESS - store
    result = settle("max_result_mb", min(FULL_RESULT * each / (full - QUERY_PROCESS), FULL_RESULT))
    settle("query_memory_mb", max(min(each - RESULT_COPIES * result, FULL_QUERY), LEAST_QUERY))
    return settled

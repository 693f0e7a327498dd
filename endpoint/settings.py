"""The service's one table of settings. Each is a flag of `xlexica serve` and a variable of the environment."""

import math
import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from xlexica.endpoint import budget
from xlexica.endpoint.budget import MB
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.build.manifest import Manifest
from xlexica.runtime import machine
from xlexica.runtime.errors import LexicaError

BY_MEMORY = None  # the default is a part of memory_mb
BASE_URL = re.compile(r"https?://([^\s/?#\[\]]+|\[[\da-f:]+\](:\d+)?)(/[^?#]*)?", re.I)
LISTENING = ("host", "port", "shutdown_timeout")  # these are for the server around the application


def setting(default: Any, description: str, least: float | None = None, most: float = 1e6) -> Any:
    return field(default=default, metadata={"help": description, "least": least, "most": most})


@dataclass(frozen=True)
class Settings:
    directory: Path
    host: str = setting("127.0.0.1", "Address to listen on; 0.0.0.0 opens the service to the network.")
    port: int = setting(8080, "Port to listen on.", least=1, most=65535)
    memory_mb: int = setting(None, "Memory that the defaults below share out; 90% of the machine's.", least=1, most=1e8)
    workers: int = setting(BY_MEMORY, "Server processes: one per core, up to 4.", least=1)
    base_url: str = setting("", "Public URL of the service behind a proxy, with any path prefix.")
    cors_origin: str = setting("auto", "Origin whose pages may read the replies; auto: * if all is public, else none.")
    allow_host: tuple[str, ...] = setting((), "Host that url= may reach although it is not public; repeatable.")
    query_timeout: float = setting(30.0, "Seconds that a SPARQL query may run.", least=0.01)
    query_memory_mb: int = setting(BY_MEMORY, "Memory that a SPARQL query may take: up to 1000.", least=32)
    max_query_mb: float = setting(1.0, "Largest SPARQL request.", least=0.001)
    max_result_mb: float = setting(BY_MEMORY, "Largest SPARQL result: up to 100.", least=0.001, most=4000)
    query_workers: int = setting(BY_MEMORY, "Query processes per server process: up to 8. Half may run long.", least=2)
    query_queue: int = setting(128, "Queries that may wait per server process; more get 503.", least=0, most=1000)
    cache_mb: float = setting(BY_MEMORY, "SPARQL result cache per server process: up to 64. 0 turns it off.", least=0)
    max_text_mb: float = setting(5.0, "Most text or HTML to annotate in one request.", least=0.001)
    annotation_memory_mb: float = setting(BY_MEMORY, "Memory for annotating per server process: up to 4000.", least=1)
    transfer_mb: float = setting(BY_MEMORY, "Requests and replies held per server process: up to 360.", least=0.1)
    max_batch: int = setting(1000, "Most documents, look-ups or reconciliation queries in one request.", least=1)
    client_timeout: float = setting(30.0, "Seconds that a client may take to send or receive a megabyte.", least=0.1)
    shutdown_timeout: int = setting(10, "Seconds that running requests get to finish at shutdown.", least=1)
    access_log: bool = setting(True, "Write a line of JSON per request to standard error.")

    def __post_init__(self) -> None:
        for row in fields(self):
            least, most, value = row.metadata.get("least"), row.metadata.get("most"), getattr(self, row.name)
            if None not in (least, value) and not (math.isfinite(value) and least <= value <= most):
                raise LexicaError(f"{flag(row.name)} must be from {least:g} to {most:.0f}, not {value}")
        if self.base_url and not BASE_URL.fullmatch(self.base_url):
            raise LexicaError(f"--base-url must look like https://example.org/lexica, not {self.base_url!r}")
        given = {name: value for name, value in vars(self).items() if value is not None}
        vars(self).update(budget.share_out(machine.memory() / MB, machine.cores(), _triples(self.directory), given))

    def limit(self, name: str) -> str:
        """A limit as error messages name it: `5 MB (--max-text-mb)`."""
        unit = " MB" if name.endswith("_mb") else " s" if name.endswith("_timeout") else ""
        return f"{getattr(self, name):g}{unit} ({flag(name)})"


def _triples(root: Path) -> int:
    try:
        return Manifest.read(directory.current(root)).counts.get("triples", 0)
    except LexicaError:  # opening the build will report it
        return 0


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def variable(name: str) -> str:
    return f"XLEXICA_{name.upper()}"

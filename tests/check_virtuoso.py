"""Load a build's dumps into Virtuoso, and compare the example queries and `--endpoint` with our own server.

    python tests/check_virtuoso.py BUILD

Needs `virtuoso-t` and `isql-vt` (or `isql`) on the PATH. It starts a Virtuoso of its own on loopback.
"""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import requests
from rdflib import Graph

from support.servers import XLEXICA, free_port, serve, wait_for
from xlexica.lexica_store.build.generation import Build

GRAPH = "urn:xlexica:lexica"
CONFIGURATION = """[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = 127.0.0.1:{sql_port}
DisableUnixSocket = 1
DirsAllowed = {dumps}
[HTTPServer]
ServerPort = 127.0.0.1:{http_port}
ServerThreads = 4
[SPARQL]
ResultSetMaxRows = 1000000
MaxQueryExecutionTime = 60
"""


@contextlib.contextmanager
def virtuoso(dumps):
    sql_port, http_port = free_port(), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "virtuoso.ini").write_text(
            CONFIGURATION.format(sql_port=sql_port, http_port=http_port, dumps=dumps)
        )
        log = Path(folder, "output")
        with log.open("wb") as output:
            process = subprocess.Popen(["virtuoso-t", "+foreground"], cwd=folder, stdout=output, stderr=output)
        try:
            wait_for(lambda: "Server online" in log.read_text())
            load = f"exec=ld_dir('{dumps}', '*.gz', '{GRAPH}'); rdf_loader_run(); checkpoint;"
            client = shutil.which("isql-vt") or "isql"
            # A new database's account is dba/dba.
            subprocess.run([client, f"127.0.0.1:{sql_port}", "dba", "dba", load], check=True, capture_output=True)
            yield f"http://127.0.0.1:{http_port}/sparql"
        finally:
            process.kill()
            process.wait()


def answer(endpoint, query):
    """Values only: the two stores write a number's type and digits differently."""
    if "CONSTRUCT" in query:
        reply = requests.post(endpoint, {"query": query}, headers={"Accept": "text/turtle"})
        return set(Graph().parse(data=reply.content, format="turtle"))
    reply = requests.post(endpoint, {"query": query}, headers={"Accept": "application/sparql-results+json"})
    reply.raise_for_status()
    return [{name: value(term) for name, term in row.items()} for row in reply.json()["results"]["bindings"]]


def value(term):
    if term.get("datatype", "").endswith(("integer", "decimal", "double")):
        return round(float(term["value"]), 5)
    return term["value"], term.get("xml:lang")


def annotations(endpoint, example, method):
    options = ["--endpoint", endpoint, "--lang", example["lang"], "--output-lang", "en", "--method", method]
    command = [*XLEXICA, "annotate", *options, "--format", "json", "--text", example["text"]]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def main(directory):
    different = 0
    with serve(directory) as server, virtuoso(Build.open(directory).dumps) as theirs:
        ours = f"{server.url}/sparql"

        def compare(name, ask, *arguments):
            nonlocal different
            left, right = ask(ours, *arguments), ask(theirs, *arguments)
            different += left != right
            print(f"same       {name} ({len(left)})" if left == right else f"DIFFERENT  {name}\n{left}\n{right}")

        for example in requests.get(f"{server.url}/examples").json()["examples"]:
            compare(f"query {example['name']}", answer, example["query"])
        texts = {example["lang"]: example for example in requests.get(f"{server.url}/info").json()["examples"]}
        for lang, example in texts.items():
            for method in ("xlisa", "prior"):
                compare(f"--endpoint, {lang}, {method}", annotations, example, method)
    return different > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)

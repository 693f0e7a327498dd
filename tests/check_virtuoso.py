"""Load a build's dumps into Virtuoso, and compare the example queries and `--endpoint` with our own server.

    python tests/check_virtuoso.py BUILD

Needs `virtuoso-t` and `isql-vt` (or `isql`) on the PATH. It starts a Virtuoso of its own on loopback.
"""

import subprocess
import sys

import requests
from rdflib import Graph

from support.servers import XLEXICA, serve, virtuoso
from xlexica.lexica_store.build.generation import Build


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

"""Run the W3C's SPARQL 1.1 Protocol tests against the real server.

    python tests/check_w3c.py MANIFEST.ttl BUILD

The manifest is sparql/sparql11/protocol/manifest.ttl of https://github.com/w3c/rdf-tests. Its graphs are added to a
copy of the build, so use a small one. An update case passes if the server refuses the update.
"""

import io
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pyoxigraph as ox
import requests
from rdflib import FOAF, RDF, RDFS, Graph, Namespace
from rdflib.query import Result

from support.servers import serve
from xlexica.lexica_store.build.generation import Build

MF = Namespace("http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#")
UT = Namespace("http://www.w3.org/2009/sparql/tests/test-update#")
HT = Namespace("http://www.w3.org/2011/http#")
CNT = Namespace("http://www.w3.org/2011/content#")


def add_graphs(manifest, store_folder):
    """Each of the suite's data files says only that its own graph is a foaf:Document."""
    store = ox.Store(str(store_folder))
    for label in set(manifest.objects(None, UT.graphData / RDFS.label)):
        graph = ox.NamedNode(str(label))
        store.add(ox.Quad(graph, ox.NamedNode(str(RDF.type)), ox.NamedNode(str(FOAF.Document)), graph))
    store.flush()


def send(manifest, request, url):
    headers = {
        str(manifest.value(header, HT.fieldName)): str(manifest.value(header, HT.fieldValue))
        for header in manifest.items(manifest.value(request, HT.headers))
    }
    body = manifest.value(request, HT.body)
    data = body and manifest.value(body, CNT.chars).encode(str(manifest.value(body, CNT.characterEncoding)))
    path = manifest.value(request, HT.absolutePath).replace("/sparql/", "/sparql", 1)
    return requests.request(str(manifest.value(request, HT.methodName)), url + path, headers=headers, data=data)


def is_expected(manifest, expected, reply):
    classes = {str(status)[-3] for status in manifest.objects(expected, MF.expectedStatus)}
    if str(reply.status_code)[0] not in classes:
        return False
    shape, media_type = str(manifest.value(expected, MF.expectedFormat)), reply.headers["Content-Type"].split(";")[0]
    if shape == "RDF":
        return Graph().parse(data=reply.content, format=media_type) is not None
    if shape not in ("boolean", "tabular"):
        return True
    result, truth = (
        Result.parse(io.BytesIO(reply.content), content_type=media_type),
        manifest.value(expected, MF.expectedBoolean),
    )
    return result.type == {"boolean": "ASK", "tabular": "SELECT"}[shape] and (
        truth is None or result.askAnswer == truth.value
    )


def run_case(manifest, case, url):
    steps = list(manifest.items(manifest.value(manifest.value(case, MF.action), HT.requests)))
    if "update" in case.fragment:
        return 400 <= send(manifest, steps[0], url).status_code < 500
    return all(is_expected(manifest, manifest.value(step, HT.resp), send(manifest, step, url)) for step in steps)


def main(manifest_path, build):
    manifest, passed, total = Graph().parse(manifest_path, format="turtle"), Counter(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(build, Path(scratch, "build"))
        add_graphs(manifest, Build.open(copy).store)
        with serve(copy) as server:
            for case in manifest.items(next(manifest.objects(None, MF.entries))):
                kind = "update cases refused" if "update" in case.fragment else "query cases passed"
                total[kind] += 1
                if run_case(manifest, case, server.url):
                    passed[kind] += 1
                else:
                    print("FAILED", case.fragment)
    for kind in total:
        print(f"{passed[kind]} of {total[kind]} {kind}")
    return passed != total


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)

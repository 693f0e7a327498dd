"""Compare the columns with Oxigraph, at more length than the suite does.

python tests/check_engines.py w3c RDF_TESTS     the query evaluation tests, from a checkout of w3c/rdf-tests
python tests/check_engines.py fuzz FIRST LAST   a hundred generated queries on generated data, for each seed
"""

import re
import sys
import tempfile
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import pyoxigraph as ox

from support.engines import assert_same_answer, both_answers, by_value, engines_over, engines_with
from support.queries import Generator
from xlexica.lexica_store.rdf.syntax.algebra import Untranslatable
from xlexica.lexica_store.rdf.syntax.terms import Malformed

CASES = """
PREFIX mf: <http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#>
PREFIX qt: <http://www.w3.org/2001/sw/DataAccess/tests/test-query#>
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
SELECT ?query ?data {
  [] mf:entries/rdf:rest*/rdf:first [ a mf:QueryEvaluationTest ; mf:action ?action ] .
  ?action qt:query ?query OPTIONAL { ?action qt:data ?data }
} ORDER BY ?query ?data"""
INCLUDED = """
PREFIX mf: <http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#>
SELECT ?manifest { [] mf:include/!<a:>* ?manifest FILTER isIRI(?manifest) }"""


def loaded(*paths, folder=None):
    store = ox.Store(folder)
    for path in paths:
        store.load(path=path, base_iri=path.as_uri())
    return store


def path_of(iri):
    return Path(urlsplit(iri.value).path)


def w3c_cases(manifest):
    for (included,) in loaded(manifest).query(INCLUDED):
        if included.value.endswith(".ttl"):
            for query, data in loaded(path_of(included)).query(CASES):
                yield path_of(query), [path_of(data)] if data else []


def w3c_verdict(query, data, folder):
    """An order is compared too, so a case whose ties the engines break differently shows up, to be read."""
    engines = engines_over(loaded(*data, folder=folder / "store"), folder / "columns")
    try:
        (names, expected), (our_names, found) = both_answers(engines, query)
    except Untranslatable as error:
        return f"left to Oxigraph: {error}"
    except SyntaxError:
        return "refused by Oxigraph's parser, and so by both"
    if "GROUP_CONCAT" in query.upper() or "SAMPLE" in query.upper():
        note = " (with GROUP_CONCAT or SAMPLE, where SPARQL allows several answers)"
    else:
        note = ""
    if names != our_names or Counter(expected) != Counter(found):
        return "DIFFERENT" + note
    if re.search(r"ORDER BY[^}]*$", query, re.I) and [*map(by_value, expected)] != [*map(by_value, found)]:
        return "DIFFERENT in order"
    return "answered by the columns, as by Oxigraph"


def w3c(checkout):
    for manifest in ("sparql11/manifest-sparql11-query.ttl", "sparql10/manifest-evaluation.ttl"):
        verdicts = Counter()
        for query, data in w3c_cases(Path(checkout, "sparql", manifest).resolve()):
            with tempfile.TemporaryDirectory() as folder:
                try:
                    verdict = w3c_verdict(query.read_text("utf-8"), data, Path(folder))
                except Malformed as error:
                    verdict = f"DIFFERENT: not parsed: {error}"
            verdicts[verdict] += 1
            if verdict.startswith("DIFFERENT"):
                print(query, verdict)
        yield manifest, verdicts


def fuzz(first, last):
    verdicts = Counter()
    for seed in range(int(first), int(last) + 1):
        with tempfile.TemporaryDirectory() as folder:
            generator = Generator(seed)
            engines = engines_with(generator.data(), Path(folder))
            for shared in [False] * 80 + [True] * 20:
                query, ordered = generator.query(shared)
                try:
                    rows = assert_same_answer(engines, query, ordered, shared)
                    verdicts[f"same, {'with' if rows else 'without'} rows{', by both' * shared}"] += 1
                except Untranslatable as error:
                    verdicts[f"left to Oxigraph: {str(error)[:110]}"] += 1
                except AssertionError:
                    verdicts["DIFFERENT"] += 1
                    print(f"seed {seed}: {query}")
    yield "generated", verdicts


def main(mode, *arguments):
    different = False
    for name, verdicts in {"w3c": w3c, "fuzz": fuzz}[mode](*arguments):
        print(f"{name}: {verdicts.total()} queries", *(f"{n:6} {what}" for what, n in verdicts.most_common()), sep="\n")
        different |= any(verdict.startswith("DIFFERENT") for verdict in verdicts)
    return different


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)

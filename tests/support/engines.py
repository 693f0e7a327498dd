"""Both SPARQL engines over any RDF, and the comparison of their answers."""

from collections import Counter
from decimal import Decimal
from functools import partial

import duckdb
import pyoxigraph as ox

from xlexica.lexica_store.rdf.columns.writing import ColumnWriter
from xlexica.lexica_store.rdf.sparql import GRAPHS, Engines
from xlexica.lexica_store.rdf.syntax.parser import parse
from xlexica.lexica_store.rdf.vocabulary import PREFIXES, expand

NUMBERS = {ox.NamedNode(expand(name)) for name in ("xsd:integer", "xsd:decimal")}


def engines_over(store, folder):
    writer = ColumnWriter(folder, salt=0)
    writer.add_triples(quad.triple for quad in store.quads_for_pattern(None, None, None, ox.DefaultGraph()))
    with duckdb.connect() as database:
        writer.finish(database).write(folder)
    return Engines(store, folder, "http://example.org/")


def engines_with(turtle, folder):
    """In a store on disk, which unlike one in memory is what the product has."""
    store = ox.Store(folder / "store")
    store.load("".join(f"PREFIX {name}: <{iri}>\n" for name, iri in PREFIXES.items()) + turtle, ox.RdfFormat.TURTLE)
    return engines_over(store, folder / "columns")


def contents(result):
    if isinstance(result, ox.QueryBoolean):
        return [], [(bool(result),)]
    if isinstance(result, GRAPHS):
        return [], [tuple(triple) for triple in set(result)]
    return [variable.value for variable in result.variables], [tuple(row) for row in result]


def both_answers(engines, query, shared=False):
    """Oxigraph's, and that of DuckDB alone or with Oxigraph to finish. Raises Untranslatable."""
    parsed, oxigraph = parse(query, PREFIXES), partial(engines.store.query, prefixes=PREFIXES)
    ours = oxigraph(engines.on_both(query, parsed).rest) if shared else engines.on_columns(parsed).result
    return contents(oxigraph(query)), contents(ours)


def assert_same_answer(engines, query, ordered=False, shared=False):
    """With `ordered`, the query must order its rows fully. Returns them."""
    (names, expected), (our_names, found) = both_answers(engines, query, shared)
    assert our_names == names, query
    if ordered:
        assert [by_value(row) for row in found] == [by_value(row) for row in expected], query
    if not (ordered and ("LIMIT" in query or "OFFSET" in query)):
        assert Counter(found) == Counter(expected), query
    return found


def by_value(row):
    """1 and 1.0 have one place in an order."""
    return [Decimal(term.value) if getattr(term, "datatype", None) in NUMBERS else term for term in row]

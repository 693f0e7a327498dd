"""Published statements in the RDF of a generation that is not in service yet."""

from collections.abc import Sequence

import duckdb
from pyoxigraph import DefaultGraph, NamedNode, Quad, RdfFormat, Store, parse, serialize

from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.columns.layout import Catalogue
from xlexica.lexica_store.rdf.columns.writing import ColumnWriter
from xlexica.runtime.errors import LexicaError

PREFIX = "published-"  # of the files among the columns that a publication adds
ADDED = PREFIX + "triples.nt"  # what the default graph did not have before


def replace_published(draft: Build, graph: NamedNode, quads: Sequence[Quad]) -> None:
    """Take out what was published before, and put in `quads`, which are in `graph` or the default graph.

    The draft's store must be its own (`Store.backup`). Its other files may be hard links: none is changed in place.
    """
    try:
        store = Store(draft.store)
        if (draft.columns / ADDED).exists():
            for quad in parse(path=draft.columns / ADDED):
                store.remove(quad)
        store.remove_graph(graph)
        added = [quad for quad in dict.fromkeys(quads) if quad.graph_name == DefaultGraph() and quad not in store]
        store.extend(quads)
        store.flush()
    except (OSError, RuntimeError, SyntaxError) as error:
        raise LexicaError(f"the links could not be written to the SPARQL store: {error}") from error
    draft.tidy_store()
    _replace_in_columns(draft, added)


def _replace_in_columns(draft: Build, added: list[Quad]) -> None:
    catalogue = Catalogue.read(draft.columns)
    for path in draft.columns.glob(PREFIX + "*"):
        path.unlink()
    serialize(added, draft.columns / ADDED, RdfFormat.N_TRIPLES)
    writer = ColumnWriter(draft.columns, catalogue.salt, PREFIX)
    writer.add_triples(quad.triple for quad in added)
    with duckdb.connect() as database:
        published = writer.finish(database)
    catalogue.iris = [file for file in catalogue.iris if not file.startswith(PREFIX)] + published.iris
    catalogue.tables = [table for table in catalogue.tables if not table.file.startswith(PREFIX)] + published.tables
    catalogue.write(draft.columns)

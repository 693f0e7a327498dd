"""A generation's Oxigraph store, opened for reading."""

import pyoxigraph

from lexica_store.build import Build
from lexica_store.errors import LexicaError, damaged
from lexica_store.federation import refuse_service
from lexica_store.vocabulary import PREFIXES

Result = pyoxigraph.QuerySolutions | pyoxigraph.QueryBoolean | pyoxigraph.QueryTriples


def open_store(build: Build) -> pyoxigraph.Store:
    if not build.manifest.rdf:
        raise LexicaError(f"{build.root} was built with --no-rdf, so it has no SPARQL store; build it again without")
    try:
        return pyoxigraph.Store.read_only(str(build.store))
    except (OSError, RuntimeError) as error:
        raise damaged(build.store, error) from error


def query(store: pyoxigraph.Store, text: str) -> Result:
    """Run a query, with the usual prefixes known and without SERVICE."""
    try:
        refuse_service(text, prefixes=PREFIXES)
        return store.query(text, prefixes=PREFIXES)
    except SyntaxError as error:
        raise LexicaError(f"the query is not valid SPARQL: {error}") from None

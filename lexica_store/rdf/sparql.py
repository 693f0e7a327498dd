"""A generation's Oxigraph store, opened for reading."""

import re
from itertools import accumulate

import pyoxigraph

from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.federation import refuse_service
from xlexica.lexica_store.rdf.vocabulary import PREFIXES
from xlexica.runtime.errors import LexicaError, TooLarge, damaged
from xlexica.runtime.patterns import run_of

Result = pyoxigraph.QuerySolutions | pyoxigraph.QueryBoolean | pyoxigraph.QueryTriples
DEEPEST = 500  # at about 2,000, Oxigraph's parser overflows its stack and ends the process
STRINGS = "|".join(quote + run_of(rf"[^{quote}\\\n]", r"\\.") + f"{quote}?" for quote in "\"'")
STRING_OR_BRACKET = re.compile(STRINGS + r"|([(\[{])|([)\]}])")


def open_store(build: Build) -> pyoxigraph.Store:
    build.require_whole()
    if not build.manifest.rdf:
        raise LexicaError(f"{build.root} was built with --no-rdf, so it has no SPARQL store; build it again without")
    try:
        return pyoxigraph.Store.read_only(str(build.store))
    except (OSError, RuntimeError) as error:
        raise damaged(build.store, error) from error


def query(store: pyoxigraph.Store, text: str) -> Result:
    """Run a query, with the usual prefixes known and without SERVICE."""
    if len(text) > DEEPEST and _depth(text) > DEEPEST:
        raise TooLarge(f"the query's brackets are nested deeper than the limit of {DEEPEST}")
    try:
        refuse_service(text, prefixes=PREFIXES)
        return store.query(text, prefixes=PREFIXES)
    except SyntaxError as error:
        raise LexicaError(f"the query is not valid SPARQL: {error}") from None
    except UnicodeError:
        raise LexicaError("the query is not valid UTF-8") from None
    except RuntimeError as error:
        raise LexicaError(f"the query cannot be run: {error}") from None


def _depth(text: str) -> int:
    return max(accumulate(len(opens) - len(closes) for opens, closes in STRING_OR_BRACKET.findall(text)), default=0)

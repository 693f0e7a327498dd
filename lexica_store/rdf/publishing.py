"""Published statements in the RDF of a generation that is not in service yet."""

from collections.abc import Sequence

from pyoxigraph import NamedNode, Quad, Store

from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.rdf.vocabulary import expand
from xlexica.runtime.errors import LexicaError


def replace_published(draft: Build, graph: NamedNode, quads: Sequence[Quad]) -> None:
    """Take out what was published before, and put in `quads`, which are in `graph` or the default graph.

    The draft's store must be its own (`Store.backup`). Its other files may be hard links: none is changed in place.
    """
    try:
        store = Store(draft.store)
        link = f"?left <{expand('owl:sameAs')}> ?right"
        store.update(f"DELETE {{ {link} }} WHERE {{ GRAPH {graph} {{ {link} }} }} ; DROP SILENT GRAPH {graph}")
        store.extend(quads)
        store.flush()
    except (OSError, RuntimeError) as error:
        raise LexicaError(f"the links could not be written to the SPARQL store: {error}") from error
    for log in draft.store.glob("LOG*"):
        log.unlink()  # it names this machine's paths, and builds get shared

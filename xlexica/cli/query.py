import sys
from pathlib import Path
from typing import Any

import click

from xlexica.cli import options
from xlexica.lexica_store.rdf.vocabulary import PREFIXES
from xlexica.runtime.errors import LexicaError


@click.command()
@options.build_folder()
@click.argument("sparql")
@click.option(
    "--format",
    type=click.Choice(["table", "json", "csv", "tsv", "turtle"], case_sensitive=False),
    default="table",
    help="turtle is for CONSTRUCT and DESCRIBE.",
)
@click.option("--explain", is_flag=True, help="Print which engine answers and why, in place of the result.")
def command(directory: Path, sparql: str, format: str, explain: bool) -> None:
    """Run a SPARQL query on a build, with no server.

    SPARQL is the query, or - for standard input. Prefixes such as xl: are known.
    """
    import signal

    from pyoxigraph import QueryBoolean, QueryResultsFormat, RdfFormat

    from xlexica.lexica_store.build.generation import Build
    from xlexica.lexica_store.rdf.sparql import GRAPHS, Engines

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot interrupt a query
    text = sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape") if sparql == "-" else sparql
    build = Build.open(directory)  # while it is held, no publication deletes its files
    engines = Engines.of(build)
    if explain:
        plan = engines.explain(text)
        print(f"Engine: {plan.engine}\nReason: {plan.reason}\n\n{plan.sql}".rstrip())
        return
    result, _ = engines.query(text)
    if isinstance(result, GRAPHS):
        if format in ("csv", "tsv"):
            raise LexicaError(f"CONSTRUCT and DESCRIBE give a graph, not {format}; use --format turtle or json")
        syntax = RdfFormat.JSON_LD if format == "json" else RdfFormat.TURTLE
        result.serialize(sys.stdout.buffer, syntax)
    elif format == "turtle":
        raise LexicaError("SELECT and ASK give a table, not turtle; use --format table, json, csv or tsv")
    elif format != "table":
        result.serialize(sys.stdout.buffer, QueryResultsFormat.from_extension(format))
    elif isinstance(result, QueryBoolean):
        print(str(bool(result)).lower())
    else:
        from xlexica.annotator.formats.table import aligned

        rows = [[_short(term) for term in solution] for solution in result]
        print(aligned([[variable.value for variable in result.variables], *rows]) if result.variables else "")


def _short(term: Any) -> str:
    """A term as one would write it in a query, but without quotes."""
    if term is None:
        return ""
    if hasattr(term, "language"):
        return f"{term.value}@{term.language}" if term.language else term.value
    iri = getattr(term, "value", str(term))
    return next((f"{name}:{iri[len(start) :]}" for name, start in PREFIXES.items() if iri.startswith(start)), iri)

"""`xlexica serve`. Its flags are made from the table of settings."""

import dataclasses
import os
from typing import Any

import click

from xlexica.cli import options
from xlexica.endpoint.settings import Settings, flag, variable


def option(row: dataclasses.Field[Any]) -> click.Parameter:
    name = flag(row.name)
    # click takes an empty variable for an unset one, but an empty origin means none.
    emptied = row.name == "cors_origin" and os.environ.get(variable(row.name)) == ""
    return click.Option(
        [f"{name}/--no{name[1:]}" if row.type is bool else name],
        default="" if emptied else row.default,
        type=row.type if row.default is None else None,
        multiple=row.default == (),
        envvar=variable(row.name),
        show_default=row.default != "",
        show_envvar=True,
        help=row.metadata["help"],
    )


@click.command(
    short_help="Serve a build over HTTP.", params=[option(row) for row in dataclasses.fields(Settings) if row.metadata]
)
@options.build_folder(envvar=variable("directory"))
def command(**given: Any) -> None:
    """Serve a build over HTTP: SPARQL, annotation, look-ups, linked data and the web page."""
    from xlexica.endpoint.transport.server import serve

    serve(Settings(**given))

"""`xlexica serve`. Its flags are made from the table of settings."""

import dataclasses
import inspect
from pathlib import Path
from typing import Annotated, Any

import typer

from endpoint.settings import Settings, variable


def command(**given: Any) -> None:
    """Serve a build over HTTP: SPARQL, annotation, look-ups, linked data and the web page."""
    from endpoint.server import serve

    serve(Settings(allow_host=tuple(given.pop("allow_host")), **given))


def parameter(row: dataclasses.Field[Any]) -> inspect.Parameter:
    kind = inspect.Parameter.KEYWORD_ONLY
    if row.name == "directory":
        argument = typer.Argument(metavar="DIR", envvar=variable(row.name), help="A folder made by `xlexica build`.")
        return inspect.Parameter(row.name, kind, annotation=Annotated[Path, argument])
    option = typer.Option(envvar=variable(row.name), help=row.metadata["help"])
    parsed = list[str] if row.default == () else row.type
    return inspect.Parameter(row.name, kind, default=row.default, annotation=Annotated[parsed, option])


command.__signature__ = inspect.Signature([parameter(row) for row in dataclasses.fields(Settings)])  # type: ignore[attr-defined]

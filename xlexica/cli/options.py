"""What the verbs' arguments and options share."""

from functools import partial
from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)  # the code that opens a file says what is wrong with it

flag = partial(click.option, is_flag=True)
build_folder = partial(click.argument, "directory", metavar="DIR", type=PATH)
links_file = click.option("--out", type=PATH, help="Where to write the table of links. [default: standard output]")
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
memory = click.option("--memory", metavar="SIZE", help="The budget for all processes. [default: half of the machine's]")
workers = click.option("--workers", type=int, help="Processes. [default: one a core]")

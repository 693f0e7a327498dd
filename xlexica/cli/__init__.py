"""The command line: one module per verb, each with a `command` that imports what it needs when run."""

import gc
import importlib
import io
import sys

import click

from xlexica.cli.output import Remarks, reader_may_leave
from xlexica.runtime.errors import LexicaError

VERBS = (
    "demo",
    "build",
    "upgrade",
    "pack",
    "unpack",
    "info",
    "serve",
    "query",
    "annotate",
    "lookup",
    "export",
    "suggest",
    "crosslink",
    "review",
    "align",
    "evaluate",
    "evaluate-links",
)


def application() -> click.Group:
    group = click.Group(
        "xlexica",
        {verb: importlib.import_module(f"{__name__}.{verb.replace('-', '_')}").command for verb in VERBS},
        help="Cross-lingual lexica from Wikipedia dumps: SPARQL, entity linking and missing language links.",
        context_settings={"show_default": True, "max_content_width": 120, "help_option_names": ["-h", "--help"]},
    )
    return click.version_option(package_name="xlexica")(group)


def main() -> None:
    """click's own `main` would end with status 1 on Ctrl-C and on a closed pipe."""
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    sys.stdin, group = sys.stdin or io.TextIOWrapper(io.BytesIO()), application()
    if sys.stderr:
        remarks = io.BufferedWriter(Remarks(sys.stderr.fileno(), "w", closefd=False))
        sys.stderr = io.TextIOWrapper(remarks, sys.stderr.encoding, sys.stderr.errors, line_buffering=True)
    try:
        with reader_may_leave(), group.make_context(group.name, sys.argv[1:]) as context:
            group.invoke(context)
    except click.exceptions.Exit as ending:
        sys.exit(ending.exit_code)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (LexicaError, OSError) as error:
        sys.exit(f"xlexica: {error}")
    except KeyboardInterrupt:
        sys.excepthook = lambda *_: None  # Python then ends by the signal, which stops a shell's loop too
        raise
    finally:
        gc.freeze()  # or Python would spend a third of a second on collecting numba's objects as it ends

"""The command line: one module per verb, each with a `command` that imports what it needs when run."""

import gc
import importlib
import os
import sys

import click

from lexica_store.errors import LexicaError

VERBS = ("demo", "build", "info", "serve", "query", "annotate", "crosslink", "align", "evaluate", "evaluate-links")


def application() -> click.Group:
    return click.Group(
        "xlexica",
        {verb: importlib.import_module(f"{__name__}.{verb.replace('-', '_')}").command for verb in VERBS},
        help="Cross-lingual lexica from Wikipedia dumps: SPARQL, entity linking and missing language links.",
        context_settings={"show_default": True, "max_content_width": 120},
    )


def main() -> None:
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    try:
        application()()
    except BrokenPipeError:
        # The reader, such as `head`, has what it wanted; keep Python from complaining as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (LexicaError, OSError) as error:
        sys.exit(f"xlexica: {error}")
    finally:
        gc.freeze()  # or Python would spend a third of a second on collecting numba's objects as it ends

import sys
from contextlib import suppress
from pathlib import Path

import click

from xlexica.cli.options import PATH

# An ambiguous name, one that no wiki of the sample knows, and one that only the Spanish wiki has.
SENTENCE = "Albert Einstein erklärte die Bahn des Planeten Merkur und reiste mit Elsa Löwenthal an den Río Manzanares."


@click.command(short_help="Build the sample wiki, annotate a sentence, and serve.")
@click.option("--port", type=click.IntRange(1, 65535), default=8080, help="The port to serve on.")
@click.option("--out", metavar="DIR", type=PATH, help="Keep the build here, not in your cache folder.")
def command(port: int, out: Path | None) -> None:
    """Build the sample wiki, print one cross-lingual annotation, and serve."""
    from platformdirs import user_cache_path

    from xlexica.endpoint.settings import Settings
    from xlexica.endpoint.transport.server import free_address, serve

    settings = Settings(out or user_cache_path("xlexica") / "demo", port=port)
    free_address(settings.host, port)  # a taken port should fail before the build, not after
    build_once(settings.directory)
    print(f"\n{SENTENCE}\n")
    print(example(settings.directory), flush=True)
    serve(settings)


def example(folder: Path) -> str:
    import xlexica

    return xlexica.open(folder).render(SENTENCE, lang="de", output_lang="en", mentions="names", format="table")


def build_once(folder: Path) -> None:
    """Build the sample and publish its links, unless this very code did so and its result is still in service."""
    import xlexica

    note = folder / "demo.txt"
    with suppress(OSError, xlexica.LexicaError):
        if note.read_text("utf-8") == stamp(folder):
            return
    from xlexica.crosslinking import publish_missing_links

    print("Building the sample wiki.", file=sys.stderr)
    xlexica.build(Path(xlexica.__file__).with_name("sample").glob("*.xml"), folder, verbose=True)
    print(f"Found and published {publish_missing_links(folder)} missing language links.", file=sys.stderr)
    note.write_text(stamp(folder), "utf-8")


def stamp(folder: Path) -> str:
    from xlexica.deriving import DECIDING
    from xlexica.lexica_store.build.generation import Build
    from xlexica.runtime import fingerprints

    return f"{Build.open(folder).folder.name} {fingerprints.of_folders(*DECIDING, 'crosslinker', 'sample')}\n"

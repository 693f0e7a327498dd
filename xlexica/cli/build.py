import sys
import time
from pathlib import Path
from typing import Any

import click

from xlexica.cli import options
from xlexica.cli.options import PATH, flag
from xlexica.lexica_store.rdf import iris

KEPT_FILES = ("same-as", "aliases", "block", "types", "entities")


@click.command()
@click.argument("dumps", metavar="[FILE_OR_FOLDER]...", nargs=-1, type=PATH)
@click.option("--out", metavar="DIR", required=True, type=PATH, help="An earlier build there stays in service.")
@click.option(
    "--download", metavar="en,de", default="", show_default=False, help="Fetch these Wikipedias' newest dumps."
)
@click.option("--mirror", metavar="URL", help="Download from this mirror of the dump site.")
@click.option("--lang", help="The dumps' language, where their header is wrong or missing.")
@flag("--partial", help="The dump is part of a wiki: any link target counts.")
@click.option("--namespace", "namespaces", metavar="NAME", multiple=True, help="It holds articles too; repeatable.")
@click.option("--rdf/--no-rdf", default=True, help="Write the RDF dumps and the SPARQL store.")
@click.option("--page-links/--no-page-links", default=None, help="Page links in the RDF. [default: up to 20 million]")
@click.option("--same-as", metavar="RDF_FILE", multiple=True, help="owl:sameAs links from DBpedia; repeatable.")
@click.option("--aliases", metavar="CSV", multiple=True, help="Your own names: form, title, lang; repeatable.")
@click.option("--block", metavar="CSV", multiple=True, help="Names never to link: form, title, lang; repeatable.")
@click.option("--types", metavar="RDF_FILE", multiple=True, help="DBpedia's instance types, or the like; repeatable.")
@click.option("--entities", metavar="CSV_OR_SKOS", multiple=True, help="Your own list or thesaurus; repeatable.")
@click.option("--base-iri", metavar="IRI", help=f"Where the IRIs of forms and senses start. [default: {iris.BASE}]")
@click.option(
    "--forget",
    type=click.Choice([*KEPT_FILES, "base-iri", "namespace"]),
    multiple=True,
    help="Drop what the build in DIR was given; without this it is kept. Repeatable.",
)
@options.workers
@options.memory
@options.scheduler
def command(dumps: tuple[Path, ...], out: Path, forget: tuple[str, ...], **settings: Any) -> None:
    """Build lexica from Wikipedia or MediaWiki dumps.

    Give XML dumps, SQL dumps and siteinfo files, or folders of them. With --entities, they are optional.
    """
    from xlexica.building import build
    from xlexica.cli.info import summary

    for option in KEPT_FILES:
        name = option.replace("-", "_")
        settings[name] = settings[name] or (() if option in forget else None)
    settings["namespaces"] = settings["namespaces"] or (() if "namespace" in forget else None)
    if "base-iri" in forget:
        settings["base_iri"] = settings["base_iri"] or iris.BASE
    started = time.monotonic()
    print(summary(build(dumps, out, verbose=True, **settings)))
    print(f"Built {out} in {time.monotonic() - started:.1f} s.", file=sys.stderr)

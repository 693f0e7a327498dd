import sys
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lexica_store import iris


def command(
    out: Annotated[Path, Option(metavar="DIR", help="The build's folder. An earlier build there stays in service.")],
    dumps: Annotated[
        list[Path] | None,
        Argument(metavar="FILE_OR_FOLDER...", help="XML dumps, SQL dumps and siteinfo files.", show_default=False),
    ] = None,
    download: Annotated[str, Option(metavar="en,de", help="Fetch these Wikipedias' newest dumps.")] = "",
    mirror: Annotated[str | None, Option(metavar="URL", help="Download from this mirror of the dump site.")] = None,
    lang: Annotated[str | None, Option(help="The dumps' language, where their header is wrong or missing.")] = None,
    partial: Annotated[bool, Option("--partial", help="The dump is part of a wiki: any link target counts.")] = False,
    rdf: Annotated[bool, Option(help="Write the RDF dumps and the SPARQL store.")] = True,
    page_links: Annotated[
        bool | None, Option(help="Put page links into the RDF. [default: up to 20 million]", show_default=False)
    ] = None,
    same_as: Annotated[list[Path] | None, Option(metavar="RDF_FILE", help="owl:sameAs links from DBpedia.")] = None,
    aliases: Annotated[list[Path] | None, Option(metavar="CSV", help="Your own names: form, title, lang.")] = None,
    block: Annotated[list[Path] | None, Option(metavar="CSV", help="Names never to link: form, title, lang.")] = None,
    base_iri: Annotated[str, Option(metavar="IRI", help="Where the IRIs of forms and senses start.")] = iris.BASE,
    workers: Annotated[int | None, Option(help="Worker processes. [default: one a core]", show_default=False)] = None,
    memory: Annotated[str, Option(metavar="SIZE", help="The budget for all processes together.")] = "4GB",
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
) -> None:
    """Build lexica from Wikipedia or MediaWiki dumps."""
    from xlexica.building import build
    from xlexica.cli.info import summary

    started = time.monotonic()
    manifest = build(
        dumps or (),
        out,
        download=download,
        mirror=mirror,
        lang=lang,
        partial=partial,
        rdf=rdf,
        page_links=page_links,
        same_as=same_as or (),
        aliases=aliases or (),
        block=block or (),
        base_iri=base_iri,
        workers=workers,
        memory=memory,
        scheduler=scheduler,
        verbose=True,
    )
    print(summary(manifest))
    print(f"Built {out} in {time.monotonic() - started:.1f} s.", file=sys.stderr)

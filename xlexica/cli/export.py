"""`xlexica export`."""

import sys
from pathlib import Path
from typing import Any

import click

from xlexica import exporting
from xlexica.cli import options
from xlexica.cli.options import PATH


@click.command(short_help="Write a glossary, synonyms, a gazetteer or wanted articles.")
@options.build_folder()
@click.argument("kind", type=click.Choice([*exporting.FORMATS], case_sensitive=False))
@click.option("--lang", required=True, help="The language of the terms.")
@click.option("--output-lang", help="The language of their translations.")
@click.option("--out", type=PATH, help="The file to write. [default: standard output]")
@click.option("--format", help="tsv or csv; for a glossary also tbx. [default: by the ending of --out, or else tsv]")
@click.option("--only-type", "only_types", multiple=True, help="Keep only this type, such as Place; repeatable.")
@click.option("--min-count", type=int, help="Keep only terms with so many links. [default: titles, and what recurs]")
@click.option("--kb", default="dbpedia", help="Whose IRIs to give: dbpedia, wikipedia, wikidata, or a link set's name.")
def command(directory: Path, kind: str, lang: str, out: Path | None, **filters: Any) -> None:
    """Write the lexica for other tools.

    glossary is bilingual, synonyms is for Solr and Elasticsearch, and gazetteer for spaCy's entity ruler. wanted ranks
    a wiki's red links.
    """
    from xlexica.lexica_store.build.generation import Build

    build = Build.open(directory)
    if out and str(out) != "-":
        exporting.export(build, kind, out, lang, **filters)
    else:
        sys.stdout.buffer.writelines(exporting.pieces(build, kind, lang, **filters))

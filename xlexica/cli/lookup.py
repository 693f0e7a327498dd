"""`xlexica lookup`."""

from pathlib import Path
from typing import Any

import click

from xlexica.cli import options
from xlexica.cli.options import flag
from xlexica.runtime.errors import LexicaError

SENSES = ("form", "lang", "title", "type", "links", "prior", "iri")
MATCHES = ("name", "title", "lang", "type", "probability", "iri")


@click.command(short_help="Show the entities that a name may refer to.")
@options.build_folder()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option("--lang", help="The names' language. [default: all that are loaded]")
@click.option("--output-lang", help="The entities' language. [default: the name's]")
@click.option("--kb", default="dbpedia", help="Whose IRIs to give: dbpedia, wikipedia, wikidata, or a link set's name.")
@click.option("--limit", type=click.IntRange(1), help="The most senses of a name, or names with a prefix.")
@flag("--prefix", help="Search for the names that start so.")
@flag("--match", help="Search in all languages and spellings, and give probabilities.")
@flag("--fold", help="Sum over all spellings, whatever their letter case.")
@click.option("--format", type=click.Choice(["table", "json"], case_sensitive=False), default="table")
def command(
    directory: Path,
    names: tuple[str, ...],
    lang: str | None,
    output_lang: str | None,
    kb: str,
    limit: int | None,
    prefix: bool,
    match: bool,
    fold: bool,
    format: str,
) -> None:
    """Show the entities that each NAME may refer to, most linked first."""
    import msgspec

    from xlexica.annotator.formats.table import aligned
    from xlexica.annotator.matching.search import search
    from xlexica.lexica_store.build.generation import Build
    from xlexica.lexica_store.index.lookup import Lookup

    if prefix + match + fold > 1:
        raise LexicaError("give at most one of --prefix, --match and --fold")
    build, asked = Build.open(directory), (lang, output_lang, kb, limit)
    found: list[Any]
    rows: list[tuple[str, ...]]
    if match:
        from xlexica.annotator.matching.matcher import Matcher

        found = search(Matcher(build), names, *asked)
        rows = [
            (each.name, m.title, m.lang, (*m.types, "-")[0], f"{m.probability:.2f}", m.iri)
            for each in found
            for m in each.matches
        ]
    else:
        lookup = Lookup(build)
        found = (
            [form for name in names for form in lookup.prefix(name, *asked)]
            if prefix
            else lookup.forms(names, *asked, fold=fold)
        )
        rows = [
            (form.form, form.lang, s.title, (*s.types, "-")[0], str(s.link_count), f"{s.prior_probability:.2f}", s.iri)
            for form in found
            for s in form.senses
        ]
    if format == "json" or rows:
        print(
            msgspec.json.encode(found).decode() if format == "json" else aligned([MATCHES if match else SENSES, *rows])
        )
    if unknown := names * (not rows) if prefix else sorted({*names} - {row[0] for row in rows}):
        advice = "; --match tries other spellings and languages" * (not match)
        click.echo(f"Found nothing for {', '.join(map(repr, unknown))}{advice}.", err=True)

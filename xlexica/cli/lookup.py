"""`xlexica lookup`."""

from pathlib import Path

import click

from xlexica.cli import options
from xlexica.cli.options import flag

COLUMNS = ("form", "lang", "title", "type", "links", "prior", "iri")


@click.command(short_help="Show the entities that a name may refer to.")
@options.build_folder()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option("--lang", help="The names' language. [default: all that are loaded]")
@click.option("--output-lang", help="The entities' language. [default: the name's]")
@click.option("--kb", default="dbpedia", help="Whose IRIs to give: dbpedia, wikipedia, wikidata, or a link set's name.")
@click.option("--limit", type=click.IntRange(1), help="The most senses of a name, or names with a prefix.")
@flag("--prefix", help="Search for the names that start so.")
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
    fold: bool,
    format: str,
) -> None:
    """Show the entities that each NAME may refer to, most linked first."""
    import msgspec

    from xlexica.annotator.formats.table import aligned
    from xlexica.lexica_store.build.generation import Build
    from xlexica.lexica_store.index.lookup import Lookup

    lookup, asked = Lookup(Build.open(directory)), (lang, output_lang, kb, limit)
    found = {name: lookup.prefix(name, *asked) if prefix else lookup.forms(name, *asked, fold=fold) for name in names}
    forms = [form for own in found.values() for form in own]
    if format == "json":
        print(msgspec.json.encode(forms).decode())
        return
    rows = [
        (form.form, form.lang, s.title, (*s.types, "-")[0], str(s.link_count), f"{s.prior_probability:.2f}", s.iri)
        for form in forms
        for s in form.senses
    ]
    if rows:
        print(aligned([COLUMNS, *rows]))
    for name in (name for name, own in found.items() if not any(form.senses for form in own)):
        click.echo(f"No entity has {'a name that starts with' if prefix else 'the name'} {name!r}.", err=True)

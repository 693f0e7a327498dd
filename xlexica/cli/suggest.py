"""`xlexica suggest`."""

import sys
from pathlib import Path

import click

from xlexica.cli import options
from xlexica.cli.options import PATH
from xlexica.runtime.errors import LexicaError


@click.command(short_help="Add links to a draft in wikitext.")
@options.build_folder()
@click.option("--lang", required=True, help="The loaded wiki that the page is for.")
@click.option("--file", "path", type=PATH, required=True, help="The page's wikitext, in UTF-8; - is standard input.")
@click.option("--title", help="The page's title, if its bold names do not give it.")
@click.option("--min-score", type=float, help="From 0 to 1; a lower one gives more links, and more wrong ones.")
@click.option("--format", type=click.Choice(["wikitext", "json"], case_sensitive=False), default="wikitext")
def command(directory: Path, lang: str, path: Path, title: str | None, min_score: float | None, format: str) -> None:
    """Print the page with links added at first mentions, and no other byte changed."""
    import msgspec

    from xlexica import lexica
    from xlexica.annotator import files
    from xlexica.annotator.drafts.suggesting import MAX_BYTES, too_large

    with files.opened(path) as stream:
        if len(content := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise too_large()
    try:
        wikitext = content.decode()
    except UnicodeDecodeError as error:
        raise LexicaError(f"{path} is not UTF-8 text (at byte {error.start}); save it as UTF-8") from None
    found = lexica.open(directory).suggest(wikitext, lang, title=title, min_score=min_score)
    sys.stdout.buffer.write(msgspec.json.encode(found) + b"\n" if format == "json" else found.wikitext.encode())
    click.echo(f"Added {len(found.links):,} link{'s' * (len(found.links) != 1)}.", err=True)

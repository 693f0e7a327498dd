import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from xlexica.cli import options
from xlexica.cli.options import flag

if TYPE_CHECKING:
    from xlexica.lexica_store.build.manifest import Manifest

COLUMNS = ("articles", "redirects", "disambiguations", "categories", "links", "language_links", "forms", "senses")
WIDTH = 116
SKIPPED = {
    "skipped_other_namespaces": "pages in other namespaces",
    "skipped_older_copies": "older copies of pages",
    "skipped_redirects": "redirects to no article",
    "skipped_links": "links to no article",
}


@click.command()
@options.build_folder()
@flag("--json", help="Print the whole manifest.")
@flag("--verify", help="Check every byte of the index and the models.")
def command(directory: Path, json: bool, verify: bool) -> None:
    """Show a build's languages, dump dates and counts."""
    import msgspec

    from xlexica.lexica_store.build import checksums
    from xlexica.lexica_store.build.generation import Build

    build = Build.open(directory)
    if verify:
        checksums.check(build.folder, whole=True)
    manifest = build.manifest
    print(
        msgspec.json.format(msgspec.json.encode(manifest)).decode() if json else summary(manifest, len(manifest.names))
    )


def summary(manifest: "Manifest", most_languages: int = 8) -> str:
    wikis, counts = manifest.wikis.values(), manifest.counts
    rows = [["lang", "dump", *(name.replace("_", " ") for name in COLUMNS)]]
    rows += [[wiki.lang, wiki.dump_date or "-", *(f"{wiki.counts[name]:,}" for name in COLUMNS)] for wiki in wikis]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]
    rdf = f"{counts['triples']:,} triples" if manifest.rdf else "no RDF"
    lines += [
        "",
        f"Build {manifest.id} of {manifest.created[:10]}: {counts['entities']:,} entities, {rdf}"
        + (" (without page links)." if manifest.rdf and not manifest.page_links else "."),
        f"Output languages: {len(manifest.output_languages)}. Knowledge bases: {', '.join(manifest.knowledge_bases)}.",
    ]
    if linked := sorted(manifest.names.keys() - manifest.wikis.keys(), key=lambda lang: (-manifest.names[lang], lang)):
        sizes = ", ".join(f"{lang}\N{NO-BREAK SPACE}{manifest.names[lang]:,}" for lang in linked[:most_languages])
        rest = f", and {len(linked) - most_languages} more, which `xlexica info` lists" * (len(linked) > most_languages)
        lines.append(textwrap.fill(f"Names in languages with no dump: {sizes}{rest}.", WIDTH).replace("\xa0", " "))
    totals = {words: sum(wiki.counts[name] for wiki in wikis) for name, words in SKIPPED.items()}
    if skipped := [f"{total:,} {words}" for words, total in totals.items() if total]:
        lines.append(f"Skipped: {', '.join(skipped)}.")
    for wiki in wikis:
        if named := [f"{name}: ({count:,})" for name, count in wiki.skipped_namespaces.items()]:
            lines.append(f"Pages of {wiki.lang} that --namespace would make articles: {', '.join(named)}.")
    return "\n".join(lines)

"""Writing the lexica as files for other tools."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.paths import write_whole

if TYPE_CHECKING:
    from xlexica.annotator.matching.matcher import Matcher

Export = Literal["glossary", "synonyms", "gazetteer", "wanted"]
# The first is the default.
FORMATS = {"glossary": ("tsv", "csv", "tbx"), "synonyms": ("txt",), "gazetteer": ("jsonl",), "wanted": ("tsv", "csv")}


def export(build: Build, kind: str, out: Path, lang: str, *, format: str | None = None, **options: Any) -> None:
    """The file's ending gives the default format."""
    by_ending = (format for format in FORMATS.get(kind, ()) if out.name.lower().endswith(f".{format}"))
    content = pieces(build, kind, lang, format=format or next(by_ending, None), **options)
    if out.resolve().is_relative_to(build.root.resolve()) and out.exists():
        raise LexicaError(f"{out} belongs to the build, and would be overwritten; choose another name")
    write_whole(out, content)


def pieces(
    build: Build,
    kind: str,
    lang: str,
    *,
    output_lang: str | None = None,
    format: str | None = None,
    kb: str = "dbpedia",
    only_types: Sequence[str] | None = None,
    min_count: int | None = None,
) -> Iterator[bytes]:
    """A bad option is refused at once, before the first piece is asked for."""
    from xlexica.annotator.matching.matcher import Matcher
    from xlexica.lexica_builder.exports import gazetteer, glossary, synonyms, wanted
    from xlexica.lexica_builder.exports.terms import Selection
    from xlexica.lexica_store.index import types

    if kind not in FORMATS:
        raise LexicaError(f"the export must be one of {', '.join(FORMATS)}, not {kind!r:.60}")
    if (format := (format or FORMATS[kind][0]).lower()) not in FORMATS[kind]:
        raise LexicaError(f"the format of {kind} must be {' or '.join(FORMATS[kind])}, not {format!r:.60}")
    if min_count is not None and min_count < 0:
        raise LexicaError(f"the least count cannot be {min_count}")
    index, lang = build.index, build.language(lang)
    output_lang = index.output_language(output_lang) if output_lang else None
    classes = types.named(only_types, index.types.names) if only_types else None
    selection = Selection(
        lang, None if output_lang == lang else output_lang, index.knowledge_base(kb), classes, min_count
    )
    if kind == "glossary":
        if not selection.output_lang:
            raise LexicaError(f"a glossary needs a second language beside {lang}; name it with --output-lang")
        return glossary.tbx(index, selection) if format == "tbx" else glossary.table(index, selection, format)
    if kind == "wanted":
        if build.manifest.partial:
            raise LexicaError("a --partial build takes every link for one to an article, so it knows no red links")
        return wanted.table(build, selection, partial(_likeliest, Matcher(build), lang), format)
    return (synonyms.solr if kind == "synonyms" else gazetteer.patterns)(index, selection)


def _likeliest(matcher: "Matcher", lang: str, titles: list[str]) -> list[tuple[int, float] | None]:
    return [matches[0][:2] if matches else None for matches in matcher.match(titles, lang, 1)]

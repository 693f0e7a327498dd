"""Reads the user's gold links, from JSON Lines or NIF, as documents of a build's languages."""

import codecs
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec

from xlexica.annotator.evaluation.heldout import LabelledText
from xlexica.annotator.formats import nif
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index import types
from xlexica.lexica_store.text import titles
from xlexica.runtime.errors import LexicaError

NIF_SYNTAXES = {
    ".ttl": "text/turtle",
    ".nif": "text/turtle",
    ".nt": "application/n-triples",
    ".rdf": "application/rdf+xml",
    ".jsonld": "application/ld+json",
}


class GoldMention(msgspec.Struct):
    """It names its article by a title in the text's language or by an IRI; with neither, it has none."""

    start: int
    end: int
    title: str | None = None
    iri: str | list[str] | None = None
    type: str | None = None


class GoldText(msgspec.Struct):
    text: str
    mentions: list[GoldMention]
    lang: str | None = None


def read(build: Build, path: Path, lang: str | None) -> dict[str, list[LabelledText]]:
    """Documents by language. `lang` is that of the documents that name none."""
    documents = defaultdict(list)
    for place, gold in _texts(path):
        try:
            code = gold.lang or lang or (build.languages[0] if len(build.languages) == 1 else None)
            if code is None:
                raise LexicaError(f"its language is not given; pass --lang with one of: {', '.join(build.languages)}")
            code = build.language(code)
            documents[code].append(_document(build, code, gold))
        except LexicaError as error:
            raise LexicaError(f"{path}, {place}: {error}") from None
    if not any(document.spans for own in documents.values() for document in own):
        raise LexicaError(f"{path} has no gold mentions")
    if not any(target >= 0 for own in documents.values() for document in own for target in document.targets):
        raise LexicaError(
            f'no mention in {path} names an article of this build; each needs a "title" in the language of its text, '
            'or a DBpedia or Wikipedia "iri"'
        )
    return documents


def _texts(path: Path) -> Iterator[tuple[str, GoldText]]:
    try:
        data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise LexicaError(f"cannot read {path}: {error.strerror}") from None
    if syntax := NIF_SYNTAXES.get(path.suffix.lower()):
        for iri, text, phrases in nif.read(data, syntax):
            yield f"<{iri}>", GoldText(text, [GoldMention(start, end, iri=iris) for start, end, iris in phrases])
        return
    for number, line in enumerate(data.splitlines(), start=1):
        if line.strip():
            try:
                yield f"line {number}", msgspec.json.decode(line, type=GoldText, strict=False)
            except (msgspec.DecodeError, UnicodeDecodeError) as error:
                raise LexicaError(
                    f'{path}, line {number}: {error}; expected UTF-8 lines like {{"text": "Bern", "mentions": '
                    f'[{{"start": 0, "end": 4, "title": "Bern"}}]}}, or a NIF file ({", ".join(NIF_SYNTAXES)})'
                ) from None


def _document(build: Build, lang: str, gold: GoldText) -> LabelledText:
    """Of nested or crossing mentions, the first and longest counts."""
    kinds: list[int] = []
    document, reached = LabelledText(gold.text, [], [], types=kinds), 0
    for mention in sorted(gold.mentions, key=lambda mention: (mention.start, -mention.end)):
        if not 0 <= mention.start < mention.end <= len(gold.text):
            raise LexicaError(
                f"the mention {mention.start}-{mention.end} is not within its {len(gold.text)} code points"
            )
        if mention.start >= reached:
            document.spans.append((mention.start, reached := mention.end))
            document.targets.append(_article(build, lang, mention))
            kinds.append(types.coarse(tuple(types.named([mention.type] if mention.type else (), types.COARSE))))
    return document


def _article(build: Build, lang: str, mention: GoldMention) -> int:
    lexicon = build.index[lang]
    for iri in [mention.iri] if isinstance(mention.iri, str) else mention.iri or ():
        if (entity := build.index.entity(iri)) is not None:
            return int(lexicon.article_of[entity])
    article = lexicon.article(titles.typed(mention.title or ""))
    return -1 if article is None else article

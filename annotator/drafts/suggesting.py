"""Which links to add to a page, and the page with them."""

import re
from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec import Meta

from xlexica.annotator.drafts.prose import Prose
from xlexica.annotator.request import Annotation, Request, Types
from xlexica.lexica_store.text.titles import QUALIFIER, capitalised, typed
from xlexica.runtime.errors import LexicaError, TooLarge

if TYPE_CHECKING:
    from xlexica.annotator.documents import DocumentAnnotator
    from xlexica.lexica_store.build.generation import Build

MAX_BYTES = 2 << 20  # MediaWiki's limit on a page
MIN_SCORE = 0.5
REDIRECT = re.compile(r"\ufeff?\s*#[^\W\d]+[\s:]*\[\[")


class Draft(msgspec.Struct, kw_only=True):
    """A page that may lack links."""

    wikitext: Annotated[str, Meta(description="The page's source.")]
    lang: Annotated[str, Meta(description="The loaded wiki that the page is for.")]
    title: Annotated[str | None, Meta(description="The page's title. Its bold names count as such too.")] = None
    min_score: Annotated[float, Meta(ge=0, le=1, description="Leave out links that score less.")] = MIN_SCORE


class Suggestion(msgspec.Struct):
    """A link to add."""

    start: Annotated[int, Meta(description="The offset of its first code point, in the wikitext as given.")]
    end: int
    text: Annotated[str, Meta(description="The words to link, as written.")]
    title: Annotated[str, Meta(description="The article to link to.")]
    markup: Annotated[str, Meta(description="The link, to stand in place of the words.")]
    score: Annotated[float, Meta(description="The probability that an editor would link this article.")]
    types: Types


class Suggested(msgspec.Struct):
    wikitext: Annotated[str, Meta(description="The page with the links added, and nothing else changed.")]
    links: list[Suggestion]


def suggest(build: "Build", annotator: "DocumentAnnotator", draft: Draft) -> Suggested:
    """One link for each article, at its first mention; none to the subject, or to what is linked already."""
    _check(draft)
    lang, prose = build.language(draft.lang), Prose(draft.wikitext)
    lexicon = build.index[lang]
    subject = [*filter(None, [draft.title and typed(draft.title)]), *prose.bold_names()]
    linked = (typed(piece.target) for piece in prose.pieces if piece.target)
    taken = {lexicon.article(title) for title in (*subject, *linked)} | {None}
    own_names = {re.sub(QUALIFIER, "", name).casefold() for name in subject}

    request = Request(text=prose.text, lang=lang, mentions="wiki")
    mentions: dict[str, list[Annotation]] = {}
    for found in annotator.annotate(request).annotations:
        if found.title and found.lang == lang and not found.predicted and found.text.casefold() not in own_names:
            mentions.setdefault(found.title, []).append(found)
    links = [_first(prose, title, each) for title, each in mentions.items() if lexicon.article(title) not in taken]
    kept = sorted((link for link in links if link and link.score >= draft.min_score), key=lambda link: link.start)
    kept = [] if REDIRECT.match(draft.wikitext) else kept
    return Suggested(_with_links(draft.wikitext, kept), kept)


def _first(prose: Prose, title: str, mentions: list[Annotation]) -> Suggestion | None:
    score = max(found.salience for found in mentions)
    for found in mentions:
        if span := prose.free_range(found.start, found.end):
            text = prose.wikitext[slice(*span)]
            target = "" if title in (text, capitalised(text, found.lang)) else f"{title}|"
            return Suggestion(*span, text, title, f"[[{target}{text}]]", score, found.types)
    return None


def _with_links(wikitext: str, links: list[Suggestion]) -> str:
    parts, place = list[str](), 0
    for link in links:
        parts += wikitext[place : link.start], link.markup
        place = link.end
    return "".join((*parts, wikitext[place:]))


def _check(draft: Draft) -> None:
    if not 0 <= draft.min_score <= 1:
        raise LexicaError(f"the least score must be from 0 to 1, not {draft.min_score}")
    if len(draft.wikitext.encode(errors="replace")) > MAX_BYTES:
        raise too_large()


def too_large() -> TooLarge:
    return TooLarge(f"the wikitext is larger than MediaWiki's limit of {MAX_BYTES >> 20} MiB")

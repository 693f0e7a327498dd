"""Cuts one page into passages: its lead, its body, each infobox value, and its asides (captions, tables and notes)."""

import re
from itertools import islice
from typing import NamedTuple

from xlexica.lexica_builder.wikitext import tables, templates, variants
from xlexica.lexica_builder.wikitext.disambiguation import template_names
from xlexica.lexica_builder.wikitext.marks import DROPPED, PIPE
from xlexica.lexica_builder.wikitext.tags import strip_tags
from xlexica.lexica_builder.wikitext.titles import LONGEST_PLAIN, MEDIA_FILE, Kind, TitleRules
from xlexica.lexica_store.text.titles import capitalised, tidy
from xlexica.runtime.patterns import run_of

MOST_URLS = 50  # of a page; link prediction compares them, and a longer list of sources tells no more
_URL = re.compile(r"https?://[^\s\[\]<>\"|{}\x00-\x08]++")
_HEADING = re.compile(r"\n\x05*+=++[^\n]*=[ \t\x05]*+(?![^\n])")
# Indented italics above the lead, such as :''For the film, see…''
_HATNOTES = re.compile(run_of(r"[\s\x04\x05]*+(?<=[\n\x05]):++ *+''[^\n]*+"))
# A prefixed link with a pipe may be a file with a caption.
_CAPTIONED = re.compile(rf"\[\[(?=([^\[\]|:\n]{{1,40}}+:[^\[\]|]*+)\|){templates.REST_OF_LINK}")
_IMAGE_OPTIONS = "mini|miniatur|miniatura|miniaturadeimagen|links|rechts|zentriert|hochkant|izquierda|derecha|centro"
_MARKUP = re.compile(r"[|!<{\x06]")
_SIZE = re.compile(r"[\dx ]+px|#[0-9a-fA-F]{3,6}")


class Passages(NamedTuple):
    texts: list[str]  # the lead, the body, the infobox values, and the asides
    fields: list[str | None]  # for each text, the name of its infobox field
    files: list[str]
    urls: list[str]
    disambiguation: bool


class Cutter:
    def __init__(self, titles: TitleRules) -> None:
        self._titles, self._disambiguating = titles, template_names(titles.lang)
        options = "|".join(re.escape(option).replace(r"\$1", "[\\dx.]*") for option in titles.site.image_options)
        self._option = re.compile(rf"(?:{options}|{_IMAGE_OPTIONS}|[\dx ]+\w{{0,5}}|\w+ ?=.*|)", re.I | re.S)

    def cut(self, wikitext: str) -> Passages:
        urls = list(dict.fromkeys(url[0] for url in islice(_URL.finditer(wikitext), MOST_URLS)))
        found = templates.Contents()
        notes: list[str] = []
        text = "\n" + strip_tags(wikitext, notes)
        text = templates.expand(text, self._titles.lang, found, _lead_end(text))
        notes = [templates.expand(note, self._titles.lang, found) for note in notes]
        marked = any(word in text for word in self._titles.site.disambiguation_words)
        disambiguation = marked or not found.names.isdisjoint(self._disambiguating)

        asides: list[str] = []
        files: list[str] = []
        text = self._without_asides(text, asides, files)
        if hatnotes := _HATNOTES.match(text)[0]:  # type: ignore[index]
            asides.append(hatnotes)
            text = text[len(hatnotes) :]
        lead_end = _lead_end(text)
        texts = [text[:lead_end], text[lead_end:]]
        fields: list[str | None] = [None, None]
        for name, value in found.fields:
            if len(value) < LONGEST_PLAIN and "[" not in value and MEDIA_FILE.search(value):
                files.append(capitalised(tidy(value.split(":", 1)[-1])))
            elif value != DROPPED and not _SIZE.fullmatch(value):
                fields.append(name)
                texts.append(self._aside(value, files))
        texts.append(self._aside("\n\n".join((*asides, *found.asides, *notes)), files))
        return Passages(texts, [*fields, None], files, urls, disambiguation)

    def _aside(self, text: str, files: list[str]) -> str:
        if not _MARKUP.search(text):
            return text
        inner: list[str] = []
        text = self._without_asides("\n" + text, inner, files)
        return "\n\n".join((text, *inner))

    def _without_asides(self, text: str, asides: list[str], files: list[str]) -> str:
        def caption(link: re.Match[str]) -> str:
            if (target := self._titles.target(link[1])).kind != Kind.FILE:
                return link[0]
            parameters = (parameter.strip() for parameter in reversed(templates.ARGUMENT.findall(link[0][:-2])))
            asides.append(next((text for text in parameters if not self._option.fullmatch(text)), ""))
            files.append(target.title)
            return DROPPED

        if "{" in text:
            text = variants.choose(text)
        text = text.replace(PIPE, "|")
        return tables.take_out(_CAPTIONED.sub(caption, text) if "|" in text else text, asides)


def _lead_end(text: str) -> int:
    return heading.start() if (heading := _HEADING.search(text)) else len(text)

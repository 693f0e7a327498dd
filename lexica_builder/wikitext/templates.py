"""Templates, read without their definitions: infoboxes, those that show text or a link, and any that holds links."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from xlexica.lexica_builder.wikitext import inline
from xlexica.lexica_builder.wikitext.marks import DROPPED
from xlexica.lexica_builder.wikitext.showing import Arguments, Date, Show, guess
from xlexica.lexica_store.text.titles import LONGEST_TITLE
from xlexica.runtime.patterns import run_of

REMEMBERED_NAMES = 1 << 14
DEEPEST = 40  # as in MediaWiki; it also bounds how often a character is copied

INFOBOX = re.compile(r"info|ficha|карточка|taxobox|speciesbox|chembox|geobox")
CITATION = re.compile(r"cit|vcite|ouvrage|article|lien web|literatur|книга|статья|quot|cquote|nav|multiple|hatnote")

_BRACES = re.compile(r"\{\{(?:([^{}]*+)\}\})?|\}\}")
# What follows the "[[" of a link, perhaps with links in its caption. It gives up at the next "[[" that is not closed.
REST_OF_LINK = run_of(r"[^\[\]]++", r"\[\[[^\[\]]*+\]\]", r"\[[^\[\]]*+\]", r"\[(?!\[)", r"\](?!\])") + r"\]\]"
ARGUMENT = re.compile(r"\|(" + run_of(r"[^|\[]++", rf"\[\[{REST_OF_LINK}", r"\[") + ")")  # a file link's parameters too
# A word is due after a word and a space, or after a bracket that follows them.
_DUE = re.compile(r"(?<=[\w,;'\]] )|(?<=[\w'\]] [(«])|(?<=\w ''')|(?<=\w '')")
_NAMED = re.compile(r"([^=\[<]{0,100}+)=")


class Template(NamedTuple):
    """What its name tells."""

    name: str  # in lower case
    written: str
    show: Show | None
    is_infobox: bool
    is_citation: bool
    may_be_words: bool


@lru_cache(REMEMBERED_NAMES)
def _template(written: str, lang: str) -> Template:
    written = written.strip().replace("_", " ")
    name = written.lower().removeprefix("template:")
    if name.startswith("formatnum:"):
        return Template(name, written.partition(":")[2].strip(), itemgetter("0"), False, False, False)
    show, is_infobox = inline.show_of(name, lang), bool(INFOBOX.match(name))
    may_be_words = not (show or is_infobox or inline.SILENT.match(name))
    return Template(name, written[-len(name) :], show, is_infobox, bool(CITATION.match(name)), may_be_words)


@dataclass
class Contents:
    """What the templates of a page held, besides the text that they show in place."""

    fields: list[tuple[str, str]] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def expand(text: str, lang: str, found: Contents, lead_end: int = 0) -> str:
    """Replace templates, innermost first. Only one that starts before `lead_end` is an infobox by its shape alone."""
    if "{{" not in text:
        return text
    kept: list[str] = []
    open_at: list[tuple[int, int]] = []
    position = 0
    for braces in _BRACES.finditer(text):
        start = braces.start()
        kept.append(text[position:start])
        position = braces.end()
        if (body := braces[1]) is None:
            if text[start] == "{":
                open_at.append((len(kept), start))
                continue
            if not open_at:
                continue
            first, start = open_at.pop()
            body = "".join(kept[first:])
            del kept[first:]
        written, pipe, _ = body.partition("|")
        template, depth = _template(written[:LONGEST_TITLE], lang), len(open_at)
        found.names.add(template.name)
        if pipe and template.may_be_words and not depth and "\n" not in body and _DUE.match(text, start):
            template = template._replace(show=guess)
        kept.append(_shown(template, body, found, depth, start < lead_end) if pipe or template.show else DROPPED)
    kept.append(text[position:])
    return "".join(kept)


def _shown(template: Template, body: str, found: Contents, depth: int, in_lead: bool) -> str:
    if template.show and depth < DEEPEST and not (depth and in_lead and isinstance(template.show, Date)):
        arguments = _arguments(body)
        arguments["0"] = template.written
        shown = template.show(arguments)
        if "[[" in body:
            found.asides += [value for value in arguments.values() if "[[" in value and value not in shown]
        return shown or DROPPED
    shaped = in_lead and not depth and body.count("\n") > 2 and body.count("=") > 2 and not template.is_citation
    if shaped or template.is_infobox:
        found.fields += [(label, value) for label, value in _arguments(body).items() if value]
    elif "[[" in body:
        values = [value for value in _arguments(body).values() if "[[" in value]
        if 0 < depth < DEEPEST:
            return "\n".join(values)  # so that a list inside an infobox stays in its field
        found.asides += values
    elif depth and in_lead:
        return " ".join(part for part in body.split("|") if part.isdecimal()) or DROPPED  # dates and measures
    return DROPPED


def _arguments(body: str) -> Arguments:
    arguments: Arguments = {}
    position = 0
    for argument in ARGUMENT.findall(body) if "[[" in body else body.split("|")[1:]:
        if named := _NAMED.match(argument):
            name, value = named[1].strip().lower(), argument[named.end() :].strip()
            arguments[name] = value or arguments.get(name, "")
        else:
            position += 1
            arguments[str(position)] = argument.strip()
    return arguments

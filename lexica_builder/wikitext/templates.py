"""Templates, read without their definitions: infoboxes, those that show text or a link, and any that holds links."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from xlexica.lexica_builder.wikitext.marks import DROPPED, PIPE
from xlexica.runtime.patterns import run_of

DEEPEST = 40  # as in MediaWiki; it also bounds how often a character is copied

INFOBOX = re.compile(r"info|ficha|карточка|taxobox|speciesbox|chembox|geobox")
CITATION = re.compile(r"cit|vcite|ouvrage|article|lien web|literatur|книга|статья|quot|cquote|nav|multiple|hatnote")
SIGNS = {"!": PIPE, "!!": PIPE * 2, "=": "&#61;", "'": "&#39;", "'s": "&#39;s", "nbsp": " ", "·": " · "} | {
    "ndash": "–",
    "mdash": "—",
    "snd": " – ",
    "spaced ndash": " – ",
}

Arguments = dict[str, str]


def _link(title: str | None, label: str | None) -> str:
    return f"[[{title}|{label or title}]]" if title and "[[" not in f"{title}{label}" else DROPPED


def _first(arguments: Arguments) -> str:
    return arguments.get("1", "")


def _measure(arguments: Arguments) -> str:
    count = 4 if arguments.get("3", "")[:1].isdigit() and "4" in arguments else 2
    return " ".join(arguments.get(str(number + 1), "") for number in range(count))


def _date(arguments: Arguments) -> str:
    parts = (arguments.get(number, "") for number in "123")
    return " ".join(part for part in parts if part.lower() not in ("", "dmy", "mdy", "ymd", "iso", "none"))


INLINE: dict[str, Callable[[Arguments], str]] = {
    **dict.fromkeys(("nowrap", "nobr", "small", "smaller", "big", "nihongo", "abbr", "lang-"), _first),
    **dict.fromkeys(("japonais", "нихонго"), _first),
    **dict.fromkeys(("date", "date-", "date de naissance", "date de décès"), _date),
    **dict.fromkeys(("lang", "langx", "langue"), lambda given: given.get("2", "")),
    **dict.fromkeys(("convert", "cvt", "unité", "nombre"), _measure),
    # Links to articles that so far exist only in another language.
    **dict.fromkeys(
        ("ill", "interlanguage link", "interlanguage link multi", "illm", "仮リンク"),
        lambda given: _link(_ill_title(given), given.get("lt") or given.get("label")),
    ),
    **dict.fromkeys(("link-", "le"), lambda given: _link(given.get("1"), given.get("3"))),
    **dict.fromkeys(("tsl", "translink"), lambda given: _link(given.get("3") or given.get("2"), given.get("4"))),
    **dict.fromkeys(("нп", "нп3", "нп5", "не переведено 5", "iw"), lambda given: _link(given.get("1"), given.get("2"))),
    "lien": lambda given: _link(given.get("fr") or given.get("1") or given.get("trad"), given.get("texte")),
}


def _ill_title(given: Arguments) -> str | None:
    """The older form of the template named the language first."""
    return given.get("2" if re.fullmatch("[a-z]{2,3}", given.get("1", "")) else "1")


_BRACES = re.compile(r"\{\{(?:([^{}]*+)\}\})?|\}\}")
# What follows the "[[" of a link, perhaps with links in its caption. It gives up at the next "[[" that is not closed.
REST_OF_LINK = run_of(r"[^\[\]]++", r"\[\[[^\[\]]*+\]\]", r"\[[^\[\]]*+\]", r"\[(?!\[)", r"\](?!\])") + r"\]\]"
ARGUMENT = re.compile(r"\|(" + run_of(r"[^|\[]++", rf"\[\[{REST_OF_LINK}", r"\[") + ")")  # a file link's parameters too
_NAMED = re.compile(r"([^=\[<]{0,100}+)=")


@dataclass
class Contents:
    """What the templates of a page held, besides the text that they show in place."""

    fields: list[tuple[str, str]] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def expand(text: str, found: Contents, lead_end: int = 0) -> str:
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
        kept.append(_shown(body, found, len(open_at), start < lead_end))
    kept.append(text[position:])
    return "".join(kept)


def _shown(body: str, found: Contents, depth: int, in_lead: bool) -> str:
    name, pipe, _ = body.partition("|")
    name = name.strip().lower().replace("_", " ").removeprefix("template:")
    if name in SIGNS:
        return SIGNS[name]
    if name.startswith("formatnum:"):
        return body.partition("|")[0].partition(":")[2].strip() or DROPPED
    if depth < DEEPEST and (show := INLINE.get(name[:5] if name[4:5] == "-" else name)):
        shown = show(arguments := _arguments(body))
        found.asides += [value for value in arguments.values() if "[[" in value and value not in shown]
        return shown or DROPPED
    found.names.add(name)
    if not pipe:
        return DROPPED
    shaped = in_lead and not depth and body.count("\n") > 2 and body.count("=") > 2 and not CITATION.match(name)
    if shaped or INFOBOX.match(name):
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

"""Ways in which a template turns its arguments into words of a sentence."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from xlexica.lexica_builder.wikitext.marks import DROPPED
from xlexica.lexica_builder.wikitext.titles import MEDIA_FILE

Arguments = dict[str, str]  # by position or name; under "0" is the template's own name, as it was written
Show = Callable[[Arguments], str]

LONGEST_GUESS = 100  # characters; more is a note or a quotation
_FIELD = re.compile(r"\{([^{}]+)\}")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-\w+)?")
_COUNTRY_CODE = re.compile(r"[A-Z]{2,3}")
_SETTINGS = {"", DROPPED, "dmy", "mdy", "ymd", "iso", "none", "icon", "lang", "pron", "local", "us", "uk", "also"}


def pattern(*choices: str) -> Show:
    """The first choice whose fields are all given. `{lt|1}` is the first of these arguments that is not empty."""
    parsed = [("[[" in choice, _FIELD.split(choice)) for choice in choices]
    fields = [[field.split("|") for field in parts[1::2]] for _, parts in parsed]

    def show(given: Arguments) -> str:
        for (is_link, parts), wanted in zip(parsed, fields, strict=True):
            values = [next(filter(None, map(given.get, names)), "") for names in wanted]
            if all(values) and not (is_link and "[[" in "".join(values)):
                return "".join(map(str.__add__, parts[::2], [*values, ""]))
        return ""

    return show


def positional(given: Arguments) -> list[str]:
    return [value for name, value in given.items() if name.isdecimal() and name != "0" and value]


def joined(separator: str, frame: str = "{}", most: int | None = None) -> Show:
    """The positional arguments, but not those that only choose a style."""

    def show(given: Arguments) -> str:
        kept = [value for value in positional(given)[:most] if value.lower() not in _SETTINGS]
        return frame.format(separator.join(kept)) if kept else ""

    return show


def words(given: Arguments) -> str:
    """The first argument that is neither a file nor the code of the words' language."""
    values = [value for value in positional(given) if value != DROPPED and not MEDIA_FILE.search(value)]
    return values[len(values) > 1 and bool(_LANGUAGE_CODE.fullmatch(values[0]))] if values else ""


def guess(given: Arguments) -> str:
    """For an unknown template that stands where a word is due. Most such templates dress their first argument."""
    shown = words(given)
    return shown if len(shown) <= LONGEST_GUESS else ""


def measure(given: Arguments) -> str:
    count = 4 if given.get("3", "")[:1].isdigit() and "4" in given else 2
    return " ".join(given.get(str(number + 1), "") for number in range(count))


def coordinates(given: Arguments) -> str:
    if given.get("display", "").lower() in ("t", "title"):
        return ""
    return " ".join(value for value in positional(given) if ":" not in value)


def country(given: Arguments) -> str:
    """Which article a code such as GER stands for, only the wiki's own templates know."""
    name, label = given.get("1", ""), given.get("name") or given.get("1", "")
    return label if not name or "[[" in name + label or _COUNTRY_CODE.fullmatch(name) else f"[[{name}|{label}]]"


def ship(given: Arguments) -> str:
    """{{ship|prefix|name|number|style}}, or with the prefix as the template's name."""
    values = [given.get(place, "") for place in ("1234" if given["0"].lower() == "ship" else "0123")]
    prefix, name, number, style = values
    title = f"{prefix} {name}" + f" ({number})" * bool(number)
    label = {"1": number, "2": name, "3": title.removeprefix(prefix), "6": f"{prefix} {name}"}.get(style) or title
    return f"[[{title}|{label.strip()}]]" if name and "[[" not in title else ""


def interlanguage_link(given: Arguments) -> str:
    """The older form of the template named the language first."""
    title = given.get("2" if _LANGUAGE_CODE.fullmatch(given.get("1", "")) else "1")
    return f"[[{title}|{given.get('lt') or given.get('label') or title}]]" if title and "[[" not in title else ""


@dataclass(frozen=True)
class Date:
    """A date in numbers. In an infobox it stays so, because numbers compare across languages."""

    months: str
    places: str  # of the day, the month and the year among the arguments

    def __call__(self, given: Arguments) -> str:
        day, month, year = (given.get(place, "").lstrip("0") for place in self.places)
        names = {str(number): name for number, name in enumerate(self.months.split(), start=1)}
        return f"{day} {names.get(month, month)} {year}".strip()

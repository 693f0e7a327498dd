"""How MediaWiki spells a title, for the builder that stores titles and for whatever looks them up."""

import re
import unicodedata

LONGEST_TITLE = 255
# Patterns that re, DuckDB and Arrow read alike.
DISAMBIGUATION_TITLE = (
    r"(?i) ?\((disambiguation|begriffsklärung|desambiguaci[óo]n?|desambiguação|disambigua|homonymie|razločitev"
    r"|ujednoznacznienie|doorverwijspagina|значения|значення|айрық|消歧[义義]|曖昧さ回避)\)$"
)
QUALIFIER = r" \([^()]*\)$"
AFTER_HEAD = r" \(.*|, .*"  # what follows "Paris" in "Paris, Texas"
DOTTED_I = {"az", "tr", "kaa", "kk"}  # editions in which the capital of "i" is "İ"
_BLANKS = re.compile("[ _\xa0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_DIRECTIONS = re.compile("[\u200e\u200f\u202a-\u202e]")


def tidy(title: str) -> str:
    """One spelling of a title's characters and spaces."""
    return _BLANKS.sub(" ", _DIRECTIONS.sub("", unicodedata.normalize("NFC", title))).strip(" ")


def typed(title: str) -> str:
    """The same for a title from a user, where a tab or a line break is a space. In wikitext it spoils the link."""
    return tidy(" ".join(title.split()))


def capitalised(title: str, lang: str = "") -> str:
    """A letter with no single capital, such as "ß", stays as it is."""
    first = "İ" if title[:1] == "i" and lang in DOTTED_I else title[:1].title()
    return first + title[1:] if len(first) == 1 else title

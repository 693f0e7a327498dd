"""IRIs made from names: entities as DBpedia spells them, wiki pages, and our own forms and senses."""

import re
from collections.abc import Collection
from urllib.parse import quote, unquote

# Not registered yet. A server shows what is under BASE + "resource/" at its own /resource/.
BASE = "https://w3id.org/xlexica/"
WIKIDATA = "http://www.wikidata.org/entity/"
SENSE_SEPARATOR = "//"
IN_QUERY = str.maketrans({"&": "%26", "+": "%2B"})

# DBpedia's rule, plus the few characters that no IRI may hold.
UNSAFE = (
    '["#%<>?\\[\\\\\\]^`{|}\\x00-\\x1f\\x7f-\\x9f\ue000-\uf8ff\ufdd0-\ufdef\ufff0-\uffff'
    + "".join(f"{chr(plane + 0xFFFE)}{chr(plane + 0xFFFF)}" for plane in range(0x10000, 0xE0000, 0x10000))
    + "\U000e0000-\U000e0fff\U000efffe-\U0010ffff]"
)
_UNSAFE = re.compile(UNSAFE)
SUSPECT = r'[_"#%<>?\[\\\]^`{|}\x00-\x1f\x7f-\x9f' + "\ue000-\U0010ffff]"  # far quicker to search for
_SUSPECT = re.compile(SUSPECT)
_DBPEDIA = re.compile(r"https?://(?:([a-z-]+)\.)?dbpedia\.org/(?:resource|page)/(.+)", re.S)
_WIKIPEDIA = re.compile(r"https?://([a-z-]+)(?:\.m)?\.wikipedia\.org/wiki/(.+)", re.S)


def escape(name: str) -> str:
    """A title or surface form as the last part of an IRI. Titles hold no underscore; a surface form may."""
    if _SUSPECT.search(name):
        name = _UNSAFE.sub(lambda match: quote(match[0], safe=""), name).replace("_", "%5F")
    return name.replace(" ", "_")


def titled(prefix: str, title: str) -> str:
    """A page's IRI. Some wikis have the title in the query: `index.php?title=R%26D`."""
    return prefix + (escape(title).translate(IN_QUERY) if "?" in prefix else escape(title))


def unescape(part: str) -> str:
    return unquote(part.replace("_", " "))


def dbpedia_prefix(lang: str) -> str:
    return "http://dbpedia.org/resource/" if lang == "en" else f"http://{lang}.dbpedia.org/resource/"


def wikipedia_prefix(lang: str) -> str:
    return f"https://{lang}.wikipedia.org/wiki/"


def dbpedia(lang: str, title: str) -> str:
    return dbpedia_prefix(lang) + escape(title)


def form(lang: str, label: str, base: str = BASE) -> str:
    return f"{base}resource/form/{lang}/{escape(label)}"


def sense_prefix(lang: str, base: str = BASE) -> str:
    return f"{base}resource/sense/{lang}/"


def sense(lang: str, label: str, title: str, base: str = BASE) -> str:
    return sense_prefix(lang, base) + escape(label) + SENSE_SEPARATOR + escape(title)


def own(local_id: str, base: str = BASE) -> str:
    """For an entity of the user's list that has no IRI. In an id, an underscore is no space."""
    return f"{base}resource/own/" + escape(local_id).replace("_", "%20").replace("%5F", "_")


def wiki(lang: str, base: str = BASE) -> str:
    return f"{base}resource/wiki/{lang}"


def article_named(iri: str) -> tuple[str, str] | None:
    """The language and title in a DBpedia IRI or Wikipedia URL, however much of it is percent-encoded."""
    match = _DBPEDIA.fullmatch(iri) or _WIKIPEDIA.fullmatch(iri)
    return (match[1] or "en", unescape(match[2])) if match else None


# Editions whose code is not their language's BCP 47 tag.
_TAGS = {
    "als": "gsw",
    "bat-smg": "sgs",
    "be-x-old": "be-tarask",
    "cbk-zam": "cbk",
    "eml": "egl",
    "fiu-vro": "vro",
    "map-bms": "jv-x-bms",
    "nrm": "nrf",
    "roa-rup": "rup",
    "roa-tara": "nap-x-tara",
    "simple": "en-simple",
    "zh-classical": "lzh",
    "zh-min-nan": "nan",
    "zh-yue": "yue",
}


def language_tag(lang: str) -> str:
    return _TAGS.get(lang, lang)


def language_code(written: str) -> str:
    return written.strip().lower().replace("_", "-")


def edition_among(written: str, editions: Collection[str]) -> str | None:
    """The edition that a user means by its code or its BCP 47 tag, in any letter case."""
    code = language_code(written)
    return code if code in editions else next((lang for lang in editions if language_tag(lang) == code), None)

"""The MediaWiki API's siteinfo answer, as JSON or XML."""

import json
import re
from itertools import groupby
from pathlib import Path
from typing import Any

import pyarrow.compute as pc
from lxml import etree

from xlexica.lexica_builder.inputs.editions import FIRST_CUSTOM, LAST_LETTER, Site
from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.streams import blocks

MOST_BYTES = 16 << 20
SURROGATES = range(0xD800, 0xE000)
Query = dict[str, Any]


def read(path: Path) -> Site:
    try:
        return _site(_query(path))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise LexicaError(f"{path} is not a siteinfo answer that can be read ({error!r})") from error


def database_name(path: Path) -> str | None:
    return _query(path).get("general", {}).get("wikiid")


def _query(path: Path) -> Query:
    content = b""
    for block in blocks(path):
        if len(content := content + block) > MOST_BYTES:
            raise TooLarge(f"{path} is over {MOST_BYTES >> 20} MB, too large for a siteinfo answer")
    try:
        answer = _from_xml(content) if content.lstrip().startswith(b"<") else dict(json.loads(content))
        return dict(answer.get("query", answer))  # client libraries hand on the query without its envelope
    except (etree.XMLSyntaxError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise LexicaError(f"{path} is not a siteinfo answer that can be read ({error})") from error


def _from_xml(content: bytes) -> Query:
    root = etree.fromstring(content.lstrip(), etree.XMLParser(resolve_entities=False))
    return {
        "general": next((dict(general.attrib) for general in root.iter("general")), {}),
        "namespacealiases": [{**ns.attrib, "*": ns.text} for ns in root.iter("ns")],
        "interwikimap": [dict(iw.attrib) for iw in root.iter("iw")],
        "magicwords": [
            {"name": word.get("name"), "aliases": [alias.text for alias in word.iter("alias")]}
            for word in root.iter("magicword")
        ],
    }


def _site(query: Query) -> Site:
    general = query.get("general", {})
    listed = [*query.get("namespaces", {}).values(), *query.get("namespacealiases", ())]
    namespaces = {
        name.lower().replace("_", " "): int(namespace["id"])
        for namespace in listed
        for label in ("*", "name", "alias", "canonical")
        if (name := namespace.get(label))
    }
    content = (each for each in listed if each.get("content", False) is not False and int(each["id"]) >= FIRST_CUSTOM)
    if not namespaces:
        raise KeyError("namespaces")
    words = {word["name"]: word["aliases"] for word in query.get("magicwords", ())}
    interwikis, charset = query.get("interwikimap", ()), general.get("linkprefixcharset")
    case = next(
        (each.get("case") for each in (general, *listed) if "case" in each and not int(each.get("id", 0))), None
    )
    return Site(
        namespaces=namespaces,
        content={each.get("*") or each["name"]: int(each["id"]) for each in content},
        languages={entry["prefix"]: _edition(entry) for entry in interwikis if "language" in entry},
        interwikis=[entry["prefix"] for entry in interwikis if "language" not in entry],
        redirect_words=words.get("redirect", []),
        image_options=[alias for name, aliases in words.items() if name.startswith("img_") for alias in aliases],
        disambiguation_words=words.get("disambiguation", []),
        trail=_trail(general["linktrail"]) if general.get("linktrail") else None,
        prefix=charset and _letters(f"[{charset}]"),
        first_letter=case and case == "first-letter",
    )


def _edition(entry: dict[str, str]) -> str:
    host = re.match(r"(?:https?:)?//([a-z-]+)\.wikipedia\.org/", entry.get("url", ""))
    return host[1] if host else entry["prefix"]


def _trail(pattern: str) -> str:
    """From PHP's `/^([a-z]+)(.*)$/sD`. The kernels know the rule that an apostrophe of italics is no letter."""
    if not (parts := re.fullmatch(r"(.)\^(.*)\(\.\*\)\$\1(\w*)", pattern, re.S)):
        raise ValueError(f"the link trail {pattern!r:.80} has an unknown form")
    return _letters("(?i)" * ("i" in parts[3]) + parts[2].replace("(?!')", ""))


def _letters(pattern: str) -> str:
    """The characters that a PHP pattern matches, as the inside of a class for Python. RE2 reads PHP's spelling."""
    characters = [chr(code) for code in range(ord(" "), LAST_LETTER + 1) if code not in SURROGATES]
    matched = pc.filter(characters, pc.match_substring_regex(characters, f"^(?:{pattern})$")).to_pylist()
    runs = ([letter for _, letter in run] for _, run in groupby(enumerate(matched), lambda at: ord(at[1]) - at[0]))
    return "".join(re.escape(run[0]) + f"-{re.escape(run[-1])}" * (len(run) > 1) for run in runs)

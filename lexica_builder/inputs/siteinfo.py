"""The MediaWiki API's siteinfo answer, as JSON or XML."""

import json
import re
from pathlib import Path
from typing import Any

from lxml import etree

from xlexica.lexica_builder.inputs.editions import FIRST_CUSTOM, Site
from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.streams import blocks

MOST_BYTES = 16 << 20
Query = dict[str, Any]


def read(path: Path) -> Site:
    try:
        return _site(_query(path))
    except (AttributeError, KeyError, TypeError, ValueError, re.error) as error:
        raise LexicaError(f"{path} is not a siteinfo answer that can be read ({error!r})") from error


def database_name(path: Path) -> str | None:
    return _query(path).get("general", {}).get("wikiid")


def _query(path: Path) -> Query:
    content = b""
    for block in blocks(path):
        if len(content := content + block) > MOST_BYTES:
            raise TooLarge(f"{path} is over {MOST_BYTES >> 20} MB, too large for a siteinfo answer")
    try:
        return _from_xml(content) if content.lstrip().startswith(b"<") else dict(json.loads(content)["query"])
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
    interwikis = query.get("interwikimap", ())
    return Site(
        namespaces=namespaces,
        content={each.get("*") or each["name"]: int(each["id"]) for each in content},
        languages={entry["prefix"]: _edition(entry) for entry in interwikis if "language" in entry},
        interwikis=[entry["prefix"] for entry in interwikis if "language" not in entry],
        redirect_words=words.get("redirect", []),
        image_options=[alias for name, aliases in words.items() if name.startswith("img_") for alias in aliases],
        disambiguation_words=words.get("disambiguation", []),
        trail=_letters(general["linktrail"]) if "linktrail" in general else None,
        prefix=_letters(f"[{general['linkprefixcharset']}]") if "linkprefixcharset" in general else None,
        first_letter=general["case"] == "first-letter" if "case" in general else None,
    )


def _edition(entry: dict[str, str]) -> str:
    host = re.match(r"(?:https?:)?//([a-z-]+)\.wikipedia\.org/", entry.get("url", ""))
    return host[1] if host else entry["prefix"]


def _letters(pattern: str) -> str:
    """The character class in a PHP pattern such as `/^([a-z\\x{0E01}-\\x{0E5B}]+)(.*)$/sDu`, in Python's spelling."""
    found = re.search(r"\[((?:\\.|[^\]\\])*)\]", pattern)
    letters = re.sub(r"\\x\{(\w+)\}", lambda code: f"\\U{int(code[1], 16):08x}", found[1] if found else "")
    letters = re.sub(r"\\p\{\w+\}", r"\\w", letters) + ("'" if "'(?!')" in pattern else "")
    re.compile(f"[{letters}a]")
    return letters

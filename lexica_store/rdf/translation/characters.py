"""Letter case and classes of characters, as Oxigraph has them. It is asked, since Unicode's versions differ."""

from array import array
from bisect import bisect_right
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any

from pyoxigraph import Literal, Store, Variable

# The blocks that have letters with a case.
CASED_BLOCKS = (
    (0x41, 0x600), (0x10A0, 0x1400), (0x1C80, 0x2D30), (0xA640, 0xABC0), (0xFB00, 0xFB20), (0xFF20, 0xFF60),
    (0x10400, 0x10E00), (0x118A0, 0x11900), (0x16E40, 0x16F00), (0x1E900, 0x1E960),
)  # fmt: skip
CASED = "\n".join(chr(code) for block in CASED_BLOCKS for code in range(*block))
LONGEST_LOOK = 20


def evaluated(expression: str, **strings: str) -> str | None:
    """The text of a SPARQL expression of these variables, or None if it is an error."""
    known: dict[Any, Any] = {Variable(name): Literal(text) for name, text in strings.items()}
    query = f"SELECT ({expression} AS ?result) {' '.join(map(str, known))} {{}}"
    (row,) = Store().query(query, substitutions=known)  # type: ignore[misc]
    return row[0] and row[0].value


@cache
def case_mapping(function: str) -> dict[str, str]:
    """What LCASE or UCASE makes of each character that it changes."""
    mapped = evaluated(f"{function}(?text)", text=CASED) or ""
    return {old: new for old, new in zip(CASED[::2], mapped.split("\n"), strict=True) if old != new}


def escaped(character: str) -> str:
    return rf"\x{{{ord(character):X}}}"


@cache
def _sources(function: str) -> dict[str, str]:
    """For a character, the others of which LCASE or UCASE can make it, alone or among several."""
    sources = defaultdict(str, {"ς": "Σ"})
    for old, new in case_mapping(function).items():
        for character in new:
            sources[character] += old
    return dict(sources)


def in_any_case(part: str, function: str) -> str:
    """A regular expression that a text must match, if LCASE or UCASE of it holds `part`.

    One character can become several, so it covers only the start of `part`, up to where that may have happened.
    """
    expansions = [new for new in case_mapping(function).values() if len(new) > 1]
    doubtful = (at for at in range(1, LONGEST_LOOK) if any(part[at - 1 : at + 1] in new for new in expansions))
    start = part[: next(doubtful, LONGEST_LOOK)]
    return "".join(f"[{''.join(map(escaped, each + _sources(function).get(each, '')))}]" for each in start)


@lru_cache(maxsize=64)
def members(character_class: str, flags: str = "") -> str:
    """A class such as `\\w` or `[^\\d.]`, spelled out in ranges."""
    everything = (array("I", range(0xD800)) + array("I", range(0xE000, 0x110000))).tobytes().decode("utf-32")
    found = evaluated(
        'REPLACE(?text, ?others, "", ?flags)', text=everything, others=f"[^{character_class}]+", flags=flags
    )
    found, ranges, start = found or "", [], 0
    while start < len(found):
        stop = bisect_right(range(len(found)), ord(found[start]) - start, key=lambda at: ord(found[at]) - at)
        ranges.append(f"{escaped(found[start])}-{escaped(found[stop - 1])}")
        start = stop
    return f"[{''.join(ranges)}]"

"""The parts of a page that are not its running text, found in one pass and by their offsets."""

import re
from collections import defaultdict
from collections.abc import Iterator

# Elements whose content is not wikitext, and elements whose content is running text like any other.
VERBATIM = {"nowiki", "pre", "math", "chem", "source", "syntaxhighlight", "score", "timeline", "templatedata", "graph"}
TRANSPARENT = {"div", "p", "span", "center", "font", "small", "big", "i", "em", "u", "ul", "ol", "li", "onlyinclude"}
TOKEN = re.compile(
    r"(?P<comment><!--)|(?P<opens>\{\{|\[\[|^[ \t:]*\{\|)|(?P<closes>\}\}|\]\]|^[ \t]*\|\}(?!\}))"
    r"|<(?P<end>/?)(?P<element>[a-zA-Z]\w*+)(?:[\s/][^<>]*)?>",
    re.M,
)
OPENING = {"}}": "{{", "]]": "[[", "|}": "{|"}
# Headings; external links and addresses; switches such as __TOC__; rules for converting between scripts.
SIMPLE = re.compile(
    r"^=.*|\[(?:[a-z]{3,6}:)?//[^\]\n]*\]?|\b[a-z]{3,6}://[^\s<>\[\]{}|]+|__[^\W\d_]+__|-\{[^{}]*\}-",
    re.M,
)


def outermost(wikitext: str) -> Iterator[tuple[int, int]]:
    """In order. Parts that overlap count as one."""
    start = end = 0
    for first, last in sorted([*_nested(wikitext), *(found.span() for found in SIMPLE.finditer(wikitext))]):
        if first >= end:
            if end:
                yield start, end
            start = first
        end = max(end, last)
    if end:
        yield start, end


def _nested(wikitext: str) -> Iterator[tuple[int, int]]:
    """As in MediaWiki, a comment or table that is never closed runs to the end, and other openings are mere text."""
    opened: defaultdict[str, list[int]] = defaultdict(list)
    never_closed, place = set[str](), 0
    while token := TOKEN.search(wikitext, place):
        start, place = token.span()
        kind = token["element"].lower() if token["element"] else token[0][-2:]
        is_opening = bool(token["opens"] or (token["element"] and not token["end"] and not token[0].endswith("/>")))
        if token["comment"]:
            closing = wikitext.find("-->", place)
            place = len(wikitext) if closing < 0 else closing + len("-->")
        elif is_opening and kind in VERBATIM and kind not in never_closed:
            if end_tag := re.compile(rf"(?i)</{kind}\s*>").search(wikitext, place):
                place = end_tag.end()
            else:
                never_closed.add(kind)
        elif is_opening and kind not in TRANSPARENT:
            opened[kind].append(start)
        elif (token["closes"] or token["end"]) and (starts := opened[OPENING.get(kind, kind)]):
            start = starts.pop()
        yield start, place
    if opened["{|"]:
        yield opened["{|"][0], len(wikitext)

"""Limits that are checked before parsing, since HTML's parsing rules are not linear.

Their time is quadratic in the depth and in a tag's attributes, and they copy each formatting element that was left open
into every later paragraph. One pass over the tags estimates all three.
"""

import re
from typing import NamedTuple

from xlexica.runtime.errors import TooLarge
from xlexica.runtime.patterns import run_of

MAX_DEPTH = 512  # browsers flatten what is deeper
MAX_ATTRIBUTES = 512
MAX_GROWTH = 10
SMALL_GROWTH_BYTES = 2_000_000
ELEMENT_BYTES = 40

INSIDE_TAG = run_of("[^>=]++", r"""=\s*+(?:"[^"]*+"?|'[^']*+'?)?""")
# Every branch runs to the end of the page rather than fail, which keeps the scan linear.
TAGS = re.compile(
    rf"""<!--.*?(?:-->|\Z)
      | <(/)?(?:(script|style|textarea|title)(?=[\s/>])|([a-z][^\s/>]*+))
        ({INSIDE_TAG})
        (?(1)|(?(2).*?(?=</\2|\Z)))""",
    re.I | re.S | re.X,
)
VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
# The open elements that a start tag closes, since their end tags are optional.
CLOSES = {
    "p": {"p"},
    "a": {"a"},
    "li": {"li", "p"},
    "option": {"option"},
    **{name: {"dd", "dt", "p"} for name in ("dd", "dt")},
    **{name: {"rt", "rp"} for name in ("rt", "rp")},
}
# A row or cell closes all that is open inside one of these.
PARENTS = {"tr": {"table", "template"}, "td": {"tr", "table", "template"}, "th": {"tr", "table", "template"}}
# No end tag reaches past these.
SCOPES = {"table", "object", "applet", "marquee", "template"}
FORMATTING = {"a", "b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"}
ATTRIBUTE = re.compile(r"""[^\s/=]++(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|\S*+))?""")


class Formatting(NamedTuple):
    name: str
    attributes: str
    cells: int  # how many table cells it is in; it ends with the innermost


class OpenElements:
    def __init__(self) -> None:
        self.stack: list[str] = []
        self.formatting: list[Formatting] = []

    def start(self, name: str, attributes: str) -> None:
        stack = self.stack
        if name in PARENTS and "table" in stack:
            while stack[-1] not in PARENTS[name]:
                stack.pop()
            self._leave_cells()
        while stack and stack[-1] in CLOSES.get(name, ()):
            stack.pop()
        if not (attributes.endswith("/") and (name == "svg" or "svg" in stack or "math" in stack)):
            stack.append(name)
        if name == "a":
            self._end_formatting(name)
        # Parsers keep three of a kind.
        if name in FORMATTING and self.formatting.count(opened := Formatting(name, attributes, self._cells())) < 3:
            self.formatting.append(opened)

    def end(self, name: str) -> None:
        stack = self.stack
        if stack and stack[-1] == name:
            stack.pop()
        elif name in stack:
            opened = len(stack) - 1 - stack[::-1].index(name)
            if not SCOPES.isdisjoint(stack[opened + 1 :]):
                return
            del stack[opened:]
        if name in FORMATTING:
            self._end_formatting(name)
        elif name == "table":
            self._leave_cells()

    def _cells(self) -> int:
        return self.stack.count("td") + self.stack.count("th") if "table" in self.stack else 0

    def _leave_cells(self) -> None:
        while self.formatting and self.formatting[-1].cells > self._cells():
            self.formatting.pop()

    def _end_formatting(self, name: str) -> None:
        for place in reversed(range(len(self.formatting))):
            if self.formatting[place].name == name:
                del self.formatting[place]
                return


def check_limits(source: str) -> None:
    elements, room, on_roots = OpenElements(), MAX_GROWTH * len(source) + SMALL_GROWTH_BYTES, 0
    for closing, raw_text, other, attributes in map(re.Match.groups, TAGS.finditer(source)):
        if not (name := (raw_text or other or "").lower()):
            continue
        # The attributes of every <html> and <body> are added to those of the first.
        if (is_root := name in ("html", "body")) or len(attributes) > MAX_ATTRIBUTES:
            count = len(ATTRIBUTE.findall(attributes))
            on_roots += count * is_root
            if max(count, on_roots) > MAX_ATTRIBUTES:
                raise TooLarge(f"an element of the page has more attributes than the limit of {MAX_ATTRIBUTES}")
        if closing:
            elements.end(name)
        elif name not in VOID:
            elements.start(name, attributes)
            if len(elements.stack) > MAX_DEPTH:
                raise TooLarge(f"the page's elements are nested deeper than the limit of {MAX_DEPTH}")
        for formatting in elements.formatting:
            room -= ELEMENT_BYTES + len(formatting.attributes)
        if room < 0:
            raise TooLarge(
                f"the page's unclosed formatting tags would swell it past the limit of {MAX_GROWTH} times its size"
            )

"""A limit on nesting, checked before parsing: HTML's parsing rules take time quadratic in the depth."""

import re

from lexica_store.errors import TooLarge

MAX_DEPTH = 512  # browsers flatten what is deeper

# Every branch runs to the end of the page rather than fail, which keeps the scan linear.
TAGS = re.compile(
    r"""<!--.*?(?:-->|\Z)
      | <(script|style|textarea|title)(?=[\s/>]).*?(?:</\1|\Z)
      | <(/?)([a-z][^\s/>]*+)((?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+)""",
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


def check_depth(source: str) -> None:
    if source.count("<") <= MAX_DEPTH:
        return
    stack: list[str] = []
    for _, closing, name, attributes in map(re.Match.groups, TAGS.finditer(source)):
        if name is None or (name := name.lower()) in VOID:
            continue
        if not closing:
            if name in PARENTS and "table" in stack:
                while stack[-1] not in PARENTS[name]:
                    stack.pop()
            while stack and stack[-1] in CLOSES.get(name, ()):
                stack.pop()
            if not (attributes.endswith("/") and (name == "svg" or "svg" in stack or "math" in stack)):
                stack.append(name)
            if len(stack) > MAX_DEPTH:
                raise TooLarge(f"the page's elements are nested deeper than the limit of {MAX_DEPTH}")
        elif stack and stack[-1] == name:
            stack.pop()
        elif name in stack:
            opened = len(stack) - 1 - stack[::-1].index(name)
            if SCOPES.isdisjoint(stack[opened + 1 :]):
                del stack[opened:]

"""A page's tree as HTML that keeps its layout and can do nothing: no scripts, frames, plug-ins or form targets."""

import re
from contextlib import suppress
from functools import cache
from html import escape
from urllib.parse import urljoin, urlsplit

import nh3
from selectolax.lexbor import LexborHTMLParser, LexborNode

from xlexica.annotator.formats.html import HEAD

TAGS = nh3.ALLOWED_TAGS | {
    "address", "audio", "big", "button", "dialog", "fieldset", "font", "form", "input", "label", "legend", "link",
    "main", "menu", "meter", "optgroup", "option", "picture", "progress", "section", "select", "source", "style",
    "textarea", "tfoot", "video",
}  # fmt: skip
# Foreign content goes too: it is where a sanitiser and a browser can disagree on what a <style> holds.
REMOVED = {"script", "template", "iframe", "noembed", "noframes", "svg", "math", "title"}
ON_ROOTS = ("class", "id", "lang", "dir", "style", "bgcolor", "text")
ATTRIBUTES = {
    "*": {*ON_ROOTS, "title", "role", "hidden", "align", "valign", "width", "height", "border", "name", "type"},
    "a": {"href", "hreflang"},
    "link": {"href", "media", "rel"},
    "style": {"media"},
    "font": {"color", "face", "size"},
    "img": {"src", "srcset", "sizes", "alt", "loading"},
    "table": {"cellpadding", "cellspacing"},
    "ol": {"start", "reversed"},
    "input": {"value", "placeholder", "checked", "size"},
    **{tag: {"src", "srcset", "media", "poster", "controls"} for tag in ("source", "video", "audio")},
    **{tag: {"colspan", "rowspan", "span", "scope", "nowrap"} for tag in ("td", "th", "col", "colgroup")},
    **{tag: {"open"} for tag in ("details", "dialog")},
}
SOURCE = re.compile(r"([^\s,]\S*+)((?<=,)|[^,]*+)")  # of a srcset: an address, which may hold commas, and its size
CSS_URL = re.compile(r"""(url\(\s*+["']?|@import\s*+["'])([^"'()\s]++)""", re.I)


def sanitised(tree: LexborHTMLParser, url: str | None) -> str:
    """Relative addresses are made absolute, since the page is no longer where it was."""
    base = _base(tree, url)

    def absolute(address: str) -> str:
        with suppress(ValueError):
            return address if address.startswith("#") else urljoin(base, address.strip())
        return ""

    def styled(css: str) -> str:
        return CSS_URL.sub(lambda match: match[1] + absolute(match[2]), css)

    @cache
    def attribute(tag: str, name: str, value: str) -> str | None:
        if name == "style":
            return styled(value)
        if name == "srcset":
            return value if "data:" in value else SOURCE.sub(lambda match: absolute(match[1]) + match[2], value)
        if name in ("href", "src", "poster"):
            value = absolute(value)
            # Only an image may be inline data. Browsers skip blanks and controls in a scheme.
            return None if tag != "img" and re.sub(r"[\x00- ]", "", value).lower().startswith("data:") else value
        return "stylesheet" if name == "rel" else value

    for link in tree.css("link"):
        if (link.attributes.get("rel") or "").lower().split() != ["stylesheet"]:
            link.decompose()
    for style in tree.css("style"):
        if (sheet := style.first_child) and sheet.text_content:
            sheet.replace_with(styled(sheet.text_content))
    tree.unwrap_tags(["noscript"])
    cleaner = nh3.Cleaner(
        tags=TAGS,
        clean_content_tags=REMOVED,
        attributes=ATTRIBUTES,
        attribute_filter=attribute,
        generic_attribute_prefixes={"data-", "aria-"},
        url_schemes={"http", "https", "mailto", "tel", "data"},
        link_rel=None,
    )
    head, body = (cleaner.clean(part.inner_html or "") if part else "" for part in (tree.head, tree.body))
    title = tree.css_first("head > title")
    # Without a doctype, a browser lays the page out by other rules.
    doctype = "<!doctype html>" * (tree.root is not None and _has_doctype(tree.root))
    return (
        f"{doctype}<html{_attributes(tree.root)}><head>{HEAD}<title>{escape(title.text()) if title else ''}</title>"
        f"{head}</head><body{_attributes(tree.body)}>{body}</body></html>"
    )


def _base(tree: LexborHTMLParser, url: str | None) -> str:
    if declared := tree.css_first("base[href]"):
        with suppress(ValueError):
            base = urljoin(url or "", declared.attributes["href"])
            if urlsplit(base).scheme in ("http", "https"):
                return base
    return url or ""


def _has_doctype(node: LexborNode) -> bool:
    while earlier := node.prev:
        if (node := earlier).tag == "-doctype":
            return True
    return False


def _attributes(root: LexborNode | None) -> str:
    attributes = root.attributes.items() if root else ()
    return "".join(f' {name}="{escape(value)}"' for name, value in attributes if name in ON_ROOTS and value)

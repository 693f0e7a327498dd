"""Markup that only changes how text looks: tables, variants, headings, lists, quotes, HTML and entities."""

import html
import html.entities
import re

from lexica_builder.wikitext.marks import ANCHOR_END, ANCHOR_START, DROPPED

# Tables are known by their lines alone, because templates often open or close them.
_TABLE_LINE = r"\n[ \t:\x05]*+(?:\{\||[|!])[^\n]*+"
TABLE = re.compile(f"{_TABLE_LINE}(?:{_TABLE_LINE})*+")
HTML_TABLE = re.compile(r"<(?i:table)\b(?:[^<]++|<(?!/?(?i:table)\b))*+</(?i:table)\s*>")
_TABLE_FRAME = re.compile(r"\n[ \t:\x05]*+(?:(?:\{\||\|-)[^\n]*+|\|\})")
_ATTRIBUTE = r"""[ \t\x05]*+(?:style|class|v?align|colspan|rowspan|bgcolor|width|scope) ?= ?(?:"[^"\n|]*+"?|[\w#%]++)"""
_CELL = re.compile(rf"(?:\n[ \t:\x05]*+(?:\|\+|[|!])|\|\||!!)(?:(?:[^|\[\n!]++|!(?!!))*+\|(?!\|)|(?:{_ATTRIBUTE})*+)")

_VARIANTS = re.compile(r"-\{((?:[^{}]++)*+)\}-")
_VARIANT = re.compile(r"(?:^|;)\s*+(?:[^;:=]{0,80}=>)?[a-z]{2,3}(?:-[A-Za-z]{2,4})*\s*+:([^;]*+)")
_FLAGS = re.compile(r"\s*+([A-Za-z;\- ]{0,40})\|")

HEADING = re.compile(r"\n\x05*+=++([^\n]*)=[ \t\x05]*+(?![^\n])")
_LINE_MARK = re.compile(r"\n[ \x05]*+(?:[*#:;]++|-{4,}+)")
URL = re.compile(r"https?://[^\s\[\]<>\"|{}\x00-\x08]++")
_EXTERNAL = re.compile(r"\[(?:(?:https?:|ftp:|irc:)?//|mailto:)[^\s\[\]\x00-\x08]*+ ?([^\[\]\n]*+)\]")
_BLOCK_TAGS = "p|div|li|ul|ol|dl|dd|dt|table|tbody|tr|td|th|caption|blockquote|center|poem|hr|h[1-6]|references"
_INLINE_TAGS = (
    "a|b|i|u|s|q|big|small|sub|sup|span|font|em|strong|strike|del|ins|code|tt|kbd|samp|var|cite|abbr|dfn|bdi|bdo|mark"
    "|time|data|wbr|ruby|r[btp]|noinclude|onlyinclude|includeonly|section|ref|nowiki|pre|gallery|math|img"
)
_TAG = re.compile(rf"</?(?i:(br)|({_BLOCK_TAGS})|{_INLINE_TAGS})(?:[\s/\\.][^<>\x01-\x03]*+)?>")
_QUOTES = re.compile(r"''+")
_SWITCH = re.compile(r"__[^\W\d_a-z]{2,40}+(?:_[^\W\d_a-z]{2,40}+){0,4}__")
_UNMATCHED_LINK = re.compile(r"\[\[(?:[^\[\]|\n\x01-\x03]*+\|)?")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,30});")
_SPACES = re.compile(r"  +")
_BLANK_LINES = re.compile(r"\n ?\n\s*+")
# A replacement by name is several times faster than one pattern or str.translate.
_REMOVED = ("]]", "{{", "}}", DROPPED)
_INVISIBLE = (("\xa0", " "), ("\t", " "), ("\u200e", ""), ("\u200f", ""), ("\u200b", ""), ("\xad", ""), ("\ufeff", ""))


def table_cells(table: str) -> str:
    return _CELL.sub("\n\n", _TABLE_FRAME.sub("", table))


def choose_variants(text: str) -> str:
    """Of -{zh-cn:A;zh-tw:B}-, show the first."""
    for _ in range(8):
        text, count = _VARIANTS.subn(_chosen_variant, text)
        if not count:
            break
    return text


def _chosen_variant(rule: re.Match[str]) -> str:
    text = rule[1]
    if flags := _FLAGS.match(text):
        if flags[1].strip() in ("H", "T", "-", "D", "N"):
            return ""
        text = text[flags.end() :]
        if flags[1].strip() == "R":
            return text
    variant = _VARIANT.match(text)
    return variant[1].strip() if variant else text


def decode_entities(text: str) -> str:
    return _ENTITY.sub(_decoded, text) if "&" in text else text


def _decoded(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[0][1] == "#" else html.entities.html5.get(entity[0][1:], entity[0])


def plain(text: str) -> str:
    """Text without styling. The marks around anchors and between passages stay."""
    text = HEADING.sub(lambda heading: f"\n\n{heading[1].rstrip('=')}\n\n", text)
    text = _LINE_MARK.sub("\n\n", text)
    text = _TAG.sub(lambda tag: " " if tag[1] else "\n\n" if tag[2] else "", text)
    text = URL.sub("", _EXTERNAL.sub(r"\1", text))
    text = _QUOTES.sub(lambda quotes: "'" * (len(quotes[0]) == 4), text)
    text = _UNMATCHED_LINK.sub("", _SWITCH.sub("", text))
    for leftover in _REMOVED:
        text = text.replace(leftover, "")
    text = decode_entities(text)
    for character, visible in _INVISIBLE:
        text = text.replace(character, visible)
    text = _SPACES.sub(" ", text).replace(ANCHOR_START + " ", " " + ANCHOR_START)
    text = text.replace(" " + ANCHOR_END, ANCHOR_END + " ").replace(" \n", "\n").replace("\n ", "\n")
    return _BLANK_LINES.sub("\n\n", text)

"""MediaWiki's XML export: its header, its chunks of whole pages, and the pages in a chunk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from xlexica.lexica_builder.inputs.editions import Site, edition_code
from xlexica.runtime.errors import LexicaError, TooLarge
from xlexica.runtime.streams import blocks

# Chunks start small, so that a small wiki keeps all workers busy, and grow, so that a large one has few files.
SMALLEST_CHUNK, LARGEST_CHUNK = 4 << 20, 32 << 20
GROWTH = 16  # a chunk is this fraction of all before it
LONGEST_NUMBER = 17  # digits; an id must fit into 63 bits
TREE_BYTES = 1 << 16  # parsed at once: a tree of short pages takes ten times their size
LARGEST_PAGE = 64 << 20  # with all its revisions; Wikipedia allows 2 MB a revision
PAGE_END, DUMP_END = b"</page>", b"</mediawiki>"
_WHOLE = re.compile(r"\s*-?\d+\s*")
_BODY = re.compile(rb"<page[\s>]|</mediawiki>")


@dataclass(frozen=True)
class Header:
    lang: str | None
    name: str
    database: str | None
    page_url: str | None
    wikipedia: bool
    site: Site
    namespaces: dict[int, str]  # as titles spell them


class WikiPage(NamedTuple):
    id: int
    title: str
    namespace: int | None
    redirect: str | None
    timestamp: str
    text: str


def header(path: Path, start: bytes) -> Header:
    """`start` is the beginning of the file."""
    if b"<!DOCTYPE" in start.partition(b"<mediawiki")[0]:
        raise LexicaError(f"{path} declares a document type, which no MediaWiki export does")
    if not (body := _BODY.search(start)):
        raise LexicaError(f"{path} is cut short: it ends before its first page; download it again")
    root = _parse(path, start[: body.start()].lstrip() + DUMP_END)
    facts = {name: (root.findtext(f"{{*}}siteinfo/{{*}}{name}") or "").strip() for name in ("base", "dbname", "case")}
    name = root.findtext("{*}siteinfo/{*}sitename") or "Wikipedia"
    host = re.match(r"(?:https?:)?//([a-z-]+)(?:\.m)?\.wikipedia\.org/", facts["base"])
    lang = host[1] if host else root.get("{http://www.w3.org/XML/1998/namespace}lang")
    if not facts["base"] and facts["dbname"].endswith("wiki") and name == "Wikipedia":
        lang = facts["dbname"].removesuffix("wiki")
    listed = root.iterfind(".//{*}namespace")
    names = {number: ns.text for ns in listed if ns.text and (number := _number(ns.get("key"))) is not None}
    first_letter = facts["case"] != "case-sensitive" if facts["case"] else None
    site = Site({name.lower(): number for number, name in names.items()}, first_letter=first_letter)
    wikipedia = bool(host) or (not facts["base"] and name == "Wikipedia")
    identity = lang and edition_code(lang), name, facts["dbname"] or None, _page_url(facts["base"])
    return Header(*identity, wikipedia, site, names)


def is_stub(start: bytes) -> bool:
    """Stub dumps give the size of each text, but not the text."""
    return b"</text>" not in start and bool(re.search(rb'<text [^<>]*bytes="[1-9][^<>]*/>', start))


def _page_url(main_page: str) -> str | None:
    """From the main page's URL, that of any page up to its title."""
    found = re.match(r"(https?:)?//(?:[^/@]*@)?([^/]+)(.*[?&]title=|.*?/index\.php/|.*?/wiki/|.*/)?", main_page)
    if not found or re.search(r'[\s<>"{}|\\^`#]|%(?![0-9A-Fa-f]{2})', found[0]):
        return None
    return f"{found[1] or 'https:'}//{found[2]}{found[3] or '/'}"


def chunk_size(done: int) -> int:
    return min(max(SMALLEST_CHUNK, done // GROWTH), LARGEST_CHUNK)


def chunks(path: Path, threads: int = 1) -> Iterator[bytes]:
    """Runs of whole <page> elements. Where they are cut depends on the file alone."""
    buffer, done, started = bytearray(), 0, False
    for block in blocks(path, threads):
        buffer += block
        if not started and (body := _BODY.search(buffer)):
            del buffer[: body.start()]
            started = True
        if len(buffer) >= chunk_size(done):
            # Text escapes "<", so this is always a real end tag.
            end = buffer.rfind(PAGE_END, max(0, len(buffer) - len(block) - len(PAGE_END)))
            if end >= 0:
                yield bytes(memoryview(buffer)[: end + len(PAGE_END)])
                done += end
                del buffer[: end + len(PAGE_END)]
            elif len(buffer) > LARGEST_CHUNK + LARGEST_PAGE:
                raise TooLarge(f"{path} holds a page of over {LARGEST_PAGE >> 20} MB; use a dump without the history")
    pages, ended, rest = buffer.rpartition(DUMP_END)
    if not ended or b"<page" in rest:
        raise LexicaError(f"{path} is cut short: it ends without </mediawiki>; download it again")
    if pages.strip():
        yield bytes(pages)


def pages(path: Path, chunk: bytes) -> Iterator[WikiPage]:
    """Each page with its newest revision."""
    for element in _elements(path, chunk):
        facts, newest = {}, ("", 0, "")
        for child in element:
            if child.tag == "revision":
                parts = {part.tag: part.text or "" for part in child}
                revision = parts.get("timestamp", ""), _number(parts.get("id")) or 0, parts.get("text", "")
                newest = revision if revision[:2] >= newest[:2] else newest
            else:
                facts[child.tag] = child.get("title", "") if child.tag == "redirect" else child.text
        identity = _number(facts.get("id")) or 0, facts.get("title") or "", _number(facts.get("ns"))
        yield WikiPage(*identity, facts.get("redirect"), newest[0], newest[2])


def _elements(path: Path, chunk: bytes) -> Iterator[etree._Element]:
    start = 0
    while start < len(chunk):
        end = chunk.find(PAGE_END, start + TREE_BYTES)
        end = len(chunk) if end < 0 else end + len(PAGE_END)
        yield from _parse(path, b"<pages>" + chunk[start:end] + b"</pages>").iterchildren("page")
        start = end


def _number(text: str | None) -> int | None:
    return int(text) if text and len(text) <= LONGEST_NUMBER and _WHOLE.fullmatch(text) else None


def _parse(path: Path, content: bytes) -> etree._Element:
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, huge_tree=True, remove_comments=True)
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        before = b"\n".join(content.split(b"\n", error.lineno or 0)[: error.lineno])
        title = before.rpartition(b"<title>")[2].partition(b"<")[0][:200].decode(errors="replace")
        where = f" in or after the page {title!r}" if title else ""
        raise LexicaError(f"{path} is not well-formed XML{where}: {error.msg.partition(', line')[0]}") from error

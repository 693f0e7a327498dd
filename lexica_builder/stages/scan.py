"""Stage 1: each chunk of a dump becomes Parquet tables of its pages, text and links, or of its rows of SQL."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from xlexica.lexica_builder.inputs import sql_dump, xml_dump
from xlexica.lexica_builder.inputs.editions import ARTICLE, CATEGORY, Edition, edition_code
from xlexica.lexica_builder.strings import each_distinct
from xlexica.lexica_builder.wikitext.abstracts import abstracts
from xlexica.lexica_builder.wikitext.scanner import Scanner
from xlexica.lexica_builder.wikitext.titles import Kind, TitleRules, foreign_titles
from xlexica.lexica_store.text.titles import tidy

HEADS = pa.schema(
    {
        "id": pa.int64(),
        "ns": pa.int32(),
        "title": pa.string(),
        "timestamp": pa.string(),
        "hashed": pa.bool_(),  # its text starts as a redirect's does
        "declared": pa.string(),  # a redirect's target
        "written": pa.string(),  # the same in its text
    }
)
SQL_TABLES = {
    "langlinks": pa.schema({"id": pa.int64(), "lang": pa.string(), "title": pa.string()}),
    "page_props": pa.schema({"id": pa.int64(), "item": pa.int64(), "disambiguation": pa.bool_()}),
    "redirect": pa.schema({"id": pa.int64(), "redirect": pa.string(), "section": pa.bool_()}),
}
LEVEL = 3  # of zstd. Text is half of a large build, and this saves a tenth of it for 2% more time in this stage.

_FIRST_LINK = re.compile(r"\[\[([^\[\]|\n]++)")


class Chunk(NamedTuple):
    dump: Path
    edition: Edition
    output: Path
    layout: sql_dump.Layout | None  # of an SQL dump

    @property
    def unpacked(self) -> Path:
        return self.output.with_suffix(".unpacked")


def chunks(dump: Path, is_sql: bool, edition: Edition, scan: Path, threads: int) -> Iterator[Chunk]:
    """Unpack the chunks that are still to do, each only when it is asked for."""
    contents = sql_dump.chunks(dump) if is_sql else ((None, pages) for pages in xml_dump.chunks(dump, threads))
    for number, (layout, content) in enumerate(contents):
        if not (chunk := Chunk(dump, edition, scan / f"{number:05}", layout)).output.exists():
            chunk.unpacked.write_bytes(content)
            yield chunk


def expected_chunks(size: int) -> int:
    count = done = 0
    while done < size:
        count, done = count + 1, done + xml_dump.chunk_size(done)
    return count


def articles(chunk: Path) -> int:
    """In a scanned chunk, with its disambiguation pages."""
    return pq.read_metadata(chunk / "text.parquet").num_rows


def run(chunk: Chunk) -> None:
    """The output folder appears whole or not at all."""
    if chunk.output.exists():
        return
    scratch = Path(tempfile.mkdtemp(prefix="unfinished-", dir=chunk.output.parent)) / "chunk"
    scratch.mkdir()
    if chunk.layout:
        _write(_rows(chunk, chunk.layout), scratch / "rows.parquet")
    else:
        _scan_pages(chunk, scratch)
    if not chunk.output.exists():
        scratch.rename(chunk.output)
    shutil.rmtree(scratch.parent)
    chunk.unpacked.unlink(missing_ok=True)


def _scan_pages(chunk: Chunk, folder: Path) -> None:
    scanner = Scanner(chunk.edition)
    heads, skipped = [], 0

    def wikitexts() -> Iterator[str]:
        nonlocal skipped
        for page in xml_dump.pages(chunk.dump, chunk.unpacked.read_bytes()):
            namespace, title = scanner.titles.page(page.title, page.namespace)
            if namespace not in (ARTICLE, CATEGORY) or not title:
                skipped += 1
                continue
            written, hashed = _redirect(scanner, page), page.text[:20].lstrip().startswith("#")
            heads.append((page.id, namespace, title, page.timestamp, hashed, page.redirect or written, written))
            if written is None:
                yield scanner.titles.implied_link(title) + page.text

    scanned, links = scanner.scan(wikitexts())
    pages = _with_redirects(_table(heads, HEADS), scanner.titles)
    # Page ids may be missing or repeated, so pages get numbers of their own, from a start that is the chunk's.
    digest = hashlib.sha256(f"{chunk.output.parent.name}/{chunk.output.name}".encode()).digest()
    docs = np.arange(len(pages)) + (int.from_bytes(digest[:8]) >> 2)
    has_text = ~pages["is_redirect"].to_numpy()
    own_row = pa.array(np.cumsum(has_text) - 1, mask=~has_text)
    facts = {name: scanned[name] for name in ("disambiguation", "categories", "link_langs", "link_titles")}
    for name, column in {"abstract": abstracts(scanned), **facts}.items():
        pages = pages.append_column(name, column.take(own_row))
    _write(pages.append_column("doc", [docs]), folder / "pages.parquet")

    docs, is_article = docs[has_text], pages["ns"].to_numpy()[has_text] == ARTICLE
    texts = scanned.select(["text", "prose", "files", "urls", "infobox"]).add_column(0, "doc", [docs])
    _write(texts.filter(is_article), folder / "text.parquet")
    rows = links["page"].to_numpy()
    _write(links.set_column(0, "doc", [docs[rows]]).filter(is_article[rows]), folder / "links.parquet")
    (folder / "skipped").write_text(str(skipped), encoding="utf-8")


def _redirect(scanner: Scanner, page: xml_dump.WikiPage) -> str | None:
    """A redirect's target as its text has it. Old exports have no <redirect> element."""
    if page.redirect is None:
        return scanner.redirect(page.text)
    return link[1] if (link := _FIRST_LINK.search(page.text)) else ""


def _with_redirects(heads: pa.Table, titles: TitleRules) -> pa.Table:
    """The <redirect> element knows every wiki's keyword, but drops the section. Off the articles, a target is null."""
    is_redirect = heads["written"].is_valid().combine_chunks()
    declared, written = (titles.targets(heads[name].combine_chunks().drop_null()) for name in ("declared", "written"))
    targets = pc.if_else(declared.kind == Kind.ARTICLE, declared.title, None)
    return (
        heads.drop_columns(["declared", "written"])
        .append_column("is_redirect", is_redirect)
        .append_column("redirect", pc.replace_with_mask(pa.nulls(len(heads), targets.type), is_redirect, targets))
        .append_column("section", pc.replace_with_mask(is_redirect, is_redirect, pa.array(written.section)))
    )


def _rows(chunk: Chunk, layout: sql_dump.Layout) -> pa.Table:
    ids, *values = sql_dump.columns(chunk.dump, layout, chunk.unpacked.read_bytes())
    kept = pc.match_substring_regex(ids, r"^\d{1,18}$")
    if layout.table == "langlinks":
        langs = each_distinct(edition_code, sql_dump.text(values[0]))
        columns = [langs, foreign_titles(langs, sql_dump.text(values[1]))]
    elif layout.table == "page_props":
        name, value = values
        is_item = pc.and_(pc.equal(name, b"wikibase_item"), pc.match_substring_regex(value, r"^[Qq]\d{1,15}$"))
        columns = [pc.if_else(is_item, pc.binary_slice(value, 1, 16), None), pc.equal(name, b"disambiguation")]
        kept = pc.and_(kept, pc.or_(is_item, columns[1]))
    else:
        (namespace, title, interwiki, fragment), rules = map(sql_dump.text, values), TitleRules(chunk.edition)
        own = pc.if_else(pc.and_(pc.equal(namespace, "0"), pc.equal(interwiki, "")), title, None)
        columns = [each_distinct(lambda title: rules.cased(tidy(title)), own), pc.not_equal(fragment, "")]
    schema = SQL_TABLES[layout.table]
    return pa.table([ids, *columns], names=schema.names).filter(kept).cast(schema)


def _table(rows: list, schema: pa.Schema) -> pa.Table:
    return pa.table(list(zip(*rows, strict=True)), schema=schema) if rows else schema.empty_table()


def _write(table: pa.Table, path: Path) -> None:
    pq.write_table(
        table, path, compression="zstd", compression_level=LEVEL, use_dictionary=False, write_statistics=["doc"]
    )

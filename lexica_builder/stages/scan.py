"""Stage 1: each chunk of a dump becomes Parquet tables of its pages, text and links."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from xlexica.lexica_builder.inputs import sql_dump, xml_dump
from xlexica.lexica_builder.inputs.editions import ARTICLE, CATEGORY, Edition, edition_code
from xlexica.lexica_builder.wikitext.abstracts import abstracts
from xlexica.lexica_builder.wikitext.scanner import Scanner
from xlexica.lexica_builder.wikitext.titles import TEXT, Kind, Target, TitleRules, foreign
from xlexica.lexica_store.text.titles import tidy

HEADS = pa.schema(
    {
        "id": pa.int64(),
        "ns": pa.int32(),
        "title": pa.string(),
        "timestamp": pa.string(),
        "is_redirect": pa.bool_(),
        "redirect": pa.string(),  # null if it leads out of the articles
        "section": pa.bool_(),
        "hashed": pa.bool_(),  # its text starts as a redirect's does
    }
)
SQL_TABLES = {
    "langlinks": pa.schema({"id": pa.int64(), "lang": pa.string(), "title": pa.string()}),
    "page_props": pa.schema({"id": pa.int64(), "item": pa.int64(), "disambiguation": pa.bool_()}),
    "redirect": pa.schema({"id": pa.int64(), "redirect": pa.string(), "section": pa.bool_()}),
}

_FIRST_LINK = re.compile(r"\[\[([^\[\]|\n]++)")


class Task(NamedTuple):
    dump: Path
    edition: Edition
    output: Path
    table: str | None = None  # for an SQL dump, which is read whole


def chunk_tasks(dump: Path, edition: Edition, scan: Path, threads: int) -> Iterator[Task]:
    """Unpack the chunks that are still to do, each only when it is asked for."""
    for number, chunk in enumerate(xml_dump.chunks(dump, threads)):
        if not (output := scan / f"{number:05}").exists():
            output.with_suffix(".xml").write_bytes(chunk)
            yield Task(dump, edition, output)


def expected_chunks(size: int) -> int:
    count = done = 0
    while done < size:
        count, done = count + 1, done + xml_dump.chunk_size(done)
    return count


def run(task: Task) -> None:
    """The output folder appears whole or not at all."""
    if task.output.exists():
        return
    scratch = Path(tempfile.mkdtemp(prefix="unfinished-", dir=task.output.parent)) / "chunk"
    scratch.mkdir()
    (_scan_table if task.table else _scan_chunk)(task, scratch)
    if not task.output.exists():
        scratch.rename(task.output)
    shutil.rmtree(scratch.parent)
    task.output.with_suffix(".xml").unlink(missing_ok=True)


def _scan_chunk(task: Task, folder: Path) -> None:
    scanner = Scanner(task.edition)
    heads, skipped = [], 0

    def wikitexts() -> Iterator[str]:
        nonlocal skipped
        for page in xml_dump.pages(task.dump, task.output.with_suffix(".xml").read_bytes()):
            namespace, title = scanner.titles.page(page.title, page.namespace)
            if namespace not in (ARTICLE, CATEGORY) or not title:
                skipped += 1
                continue
            redirect = _redirect(scanner, page)
            target = redirect.title if redirect and redirect.kind == Kind.ARTICLE else None
            section, hashed = bool(redirect and redirect.section), page.text[:20].lstrip().startswith("#")
            heads.append((page.id, namespace, title, page.timestamp, bool(redirect), target, section, hashed))
            yield "" if redirect else page.text

    scanned, links = scanner.scan(wikitexts())
    pages = _table(heads, HEADS)
    # Page ids may be missing or repeated, so pages get numbers of their own, from a start that is the chunk's.
    digest = hashlib.sha256(f"{task.output.parent.name}/{task.output.name}".encode()).digest()
    docs = np.arange(len(pages)) + (int.from_bytes(digest[:8]) >> 2)
    facts = {name: scanned[name] for name in ("disambiguation", "categories", "link_langs", "link_titles")}
    for name, column in {"doc": [docs], "abstract": abstracts(scanned), **facts}.items():
        pages = pages.append_column(name, column)
    _write(pages, folder / "pages.parquet")

    is_article = (pages["ns"].to_numpy() == ARTICLE) & ~pages["is_redirect"].to_numpy()
    texts = scanned.select(["text", "prose", "files", "urls", "infobox"]).add_column(0, "doc", [docs])
    _write(texts.filter(is_article), folder / "text.parquet")
    rows = links["page"].to_numpy()
    _write(links.set_column(0, "doc", [docs[rows]]).filter(is_article[rows]), folder / "links.parquet")
    (folder / "skipped").write_text(str(skipped), encoding="utf-8")


def _redirect(scanner: Scanner, page: xml_dump.WikiPage) -> Target | None:
    """The <redirect> element knows every wiki's keyword, but drops the section; old exports have none."""
    if page.redirect is None:
        return scanner.redirect(page.text)
    written = scanner.titles.target(link[1]) if (link := _FIRST_LINK.search(page.text)) else TEXT
    return scanner.titles.target(page.redirect)._replace(section=written.section) if page.redirect else written


def _scan_table(task: Task, folder: Path) -> None:
    schema, titles = SQL_TABLES[task.table or ""], TitleRules(task.edition)
    with pq.ParquetWriter(folder / "rows.parquet", schema, compression="zstd") as writer:
        for ids, *columns in sql_dump.rows(task.dump):
            rows = zip(map(sql_dump.text, ids), *columns, strict=True)
            kept = [(int(id), *row) for id, *raw in rows if id.isdecimal() and (row := _row(task, titles, raw))]
            writer.write_table(_table(kept, schema))


def _row(task: Task, titles: TitleRules, values: list[bytes]) -> tuple | None:
    if task.table == "langlinks":
        link = foreign(edition_code(sql_dump.text(values[0])), sql_dump.text(values[1]))
        return link.lang, "" if link.section else link.title
    if task.table == "page_props":
        if values[0] == b"'wikibase_item'" and (item := re.fullmatch(rb"'[Qq](\d{1,15})'", values[1])):
            return int(item[1]), False
        return (None, True) if values[0] == b"'disambiguation'" else None
    namespace, title, interwiki, fragment = map(sql_dump.text, values)
    return titles.cased(tidy(title)) if namespace == "0" and not interwiki else None, bool(fragment)


def _table(rows: list, schema: pa.Schema) -> pa.Table:
    return pa.table(list(zip(*rows, strict=True)), schema=schema) if rows else schema.empty_table()


def _write(table: pa.Table, path: Path) -> None:
    pq.write_table(table, path, compression="zstd", use_dictionary=False, write_statistics=["doc"])

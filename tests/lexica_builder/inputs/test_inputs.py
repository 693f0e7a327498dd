import bz2
import gzip
import json
import lzma
import re
import tarfile

import pytest

from support.wikis import dump_xml, page_xml, scanned, table_sql, write_dump, write_table
from xlexica.lexica_builder.inputs import link_sets, sql_dump, word_lists, xml_dump
from xlexica.lexica_builder.inputs.sources import find_sources
from xlexica.lexica_builder.wikitext.scanner import Scanner
from xlexica.runtime.errors import LexicaError, TooLarge

PAGES = {"Wien": "Die Hauptstadt von [[Österreich]].", "Österreich": "Ein Land & mehr."}
XML = dump_xml("de", PAGES).encode()


def read(path):
    (source,) = find_sources([path], None, print).values()
    return source.wiki.lang, {page.title: page.text for c in xml_dump.chunks(path) for page in xml_dump.pages(path, c)}


@pytest.mark.parametrize(
    "content",
    [
        XML,
        bz2.compress(XML),
        b"".join(bz2.compress(XML[start : start + 200]) for start in range(0, len(XML), 200)),
        gzip.compress(XML),
        lzma.compress(XML),
        b'\xef\xbb\xbf<?xml version="1.0"?>\r\n' + XML.replace(b"\n", b"\r\n"),
        XML.replace(b"0.11", b"0.3").replace(b"<ns>0</ns>", b""),
    ],
    ids=["plain", "bz2", "multistream", "gz", "xz", "windows", "schema-0.3"],
)
def test_every_packaging_gives_the_same_pages(tmp_path, content):
    (path := tmp_path / "dump").write_bytes(content)
    assert read(path) == ("de", PAGES)


def test_another_encoding_is_refused_by_name(tmp_path):
    (path := tmp_path / "dump.xml").write_text(XML.decode(), encoding="utf-16")
    with pytest.raises(LexicaError, match=r"dump\.xml is UTF-16"):
        read(path)


def test_the_newest_revision_counts(tmp_path):
    older = "<revision><id>9</id><timestamp>2020-01-01T00:00:00Z</timestamp><text>old</text></revision>"
    (path := tmp_path / "dump").write_bytes(XML.replace(b"</revision>", b"</revision>" + older.encode()))
    assert read(path) == ("de", PAGES)


def test_chunks_hold_every_page_once(tmp_path):
    pages = {f"Page {number}": "x" * 100_000 for number in range(100)}
    path = write_dump(tmp_path, "en", pages)
    assert len(list(xml_dump.chunks(path))) == 3
    assert read(path) == ("en", pages)


BOMB = b'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>' + XML.replace(b"Land", b"&b;")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"<html><body>404</body></html>", "is not a MediaWiki XML export"),
        (XML[:-40], "cut short"),
        (XML[:200], "cut short"),
        (bz2.compress(XML)[:200], "cut short"),
        (gzip.compress(XML)[:200], "cut short"),
        (lzma.compress(XML)[:200], "cut short"),
        (XML.replace(b"&amp;", b"&"), "not well-formed XML in or after the page 'Österreich'"),
        (re.sub(b"<text>.*?</text>", b'<text bytes="9" id="1" />', XML), "stub dump"),
        (BOMB, "document type"),
        (XML.replace(b"Land", b"<a>" * 5000), "not well-formed"),
    ],
    ids=[
        "empty",
        "html",
        "cut",
        "cut-header",
        "cut-bz2",
        "cut-gz",
        "cut-xz",
        "malformed",
        "stub",
        "entity-bomb",
        "deep",
    ],
)
def test_bad_dumps_are_refused_by_name(tmp_path, content, message):
    (path := tmp_path / "bad.xml").write_bytes(content)
    with pytest.raises(LexicaError, match=f"bad.xml.*{message}"):
        read(path)


def test_a_compression_bomb_is_refused(tmp_path):
    head, tail = XML.split(b"<page>", 1)
    filler = bz2.compress(page_xml(1, "A", "a" * 4_000_000).encode())
    (path := tmp_path / "bomb.xml.bz2").write_bytes(bz2.compress(head) + filler * 100 + bz2.compress(b"<page>" + tail))
    with pytest.raises(TooLarge, match="expands"):
        sum(map(len, xml_dump.chunks(path)))


def test_an_oversized_page_is_refused(tmp_path):
    (path := tmp_path / "big.xml").write_bytes(XML.replace(b"Land", b"a" * 100 * 2**20))
    with pytest.raises(TooLarge, match="64 MB"):
        list(xml_dump.chunks(path))


ROWS = [(1, "de", "A),(B's"), (2, "fr", "back\\slash;"), (3, "zh", "北京")]


def sql_rows(folder, text):
    (path := folder / "table.sql").write_text(text, encoding="utf-8", newline="")
    batches = (map(sql_dump.text, sql_dump.columns(path, *chunk)) for chunk in sql_dump.chunks(path))
    return [row for batch in batches for row in zip(*(column.to_pylist() for column in batch), strict=True)]


@pytest.mark.parametrize("separator", ["", "\n", "\r\n  "])
def test_sql_rows_in_each_layout(tmp_path, separator):
    assert sql_rows(tmp_path, table_sql("langlinks", ROWS, separator)) == [(str(a), b, c) for a, b, c in ROWS]


def test_sql_is_cut_into_chunks_of_whole_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(sql_dump, "CHUNK_BYTES", 100_000)
    rows = [(str(number), "de", "),(" * 300) for number in range(2500)]
    assert sql_rows(tmp_path, table_sql("langlinks", rows, "\n")) == rows
    assert len(list(sql_dump.chunks(tmp_path / "table.sql"))) == 3


def test_sql_values_in_every_spelling(tmp_path):
    start = table_sql("langlinks", ROWS).partition("VALUES")[0]
    text = start + r"VALUES ( 1 , _binary 'it''s' ,NULL) , (-2,'','a\\\n\'NULL');"
    assert sql_rows(tmp_path, text) == [("1", "it's", ""), ("-2", "", "a\\\n'NULL")]
    for rows in ("(1,,'a');", "(1,'a','b','c');", "(1,'a','b\\');", "(1,'a' 'b');", "(1,'a','b') x;"):
        with pytest.raises(LexicaError, match="cannot read"):
            sql_rows(tmp_path, f"{start}VALUES {rows}")


def test_sql_columns_come_from_create_table(tmp_path):
    text = table_sql("langlinks", [("Wien", None, 7, "de")], columns=("ll_title", "extra", "ll_from", "ll_lang"))
    assert sql_rows(tmp_path, text) == [("7", "de", "Wien")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table_sql("langlinks", [(1, "de")]), "cannot read"),
        (table_sql("langlinks", ROWS, "\n")[:-12], "cannot read|cut short"),
        (table_sql("langlinks", ROWS, "\n").replace(");\n", "),\n").replace("`b`)\n),", "`b`)\n);"), "cut short"),
        (table_sql("langlinks", ROWS, columns=("a", "b", "c")), "no column ll_from"),
    ],
)
def test_sql_rows_are_never_lost_in_silence(tmp_path, text, message):
    with pytest.raises(LexicaError, match=message):
        sql_rows(tmp_path, text)


def test_files_are_sorted_into_their_wikis(tmp_path):
    write_dump(tmp_path, "de", PAGES), write_dump(tmp_path, "zh-yue", PAGES)
    write_table(tmp_path, "zh_yue", "langlinks", ROWS), write_table(tmp_path, "fr", "langlinks", ROWS)
    (tmp_path / "dewiki-page.sql").write_text(table_sql("page", [], columns=("page_id",)))
    said = []
    sources = find_sources([tmp_path], None, said.append)
    assert {lang: len(source.tables) for lang, source in sources.items()} == {"de": 0, "zh-yue": 1}
    assert sources["de"].wiki.dump_date == "2027-01-01"
    assert said == [
        "Skipped dewiki-page.sql: the table page is not needed.",
        "Skipped frwiki-20270101-langlinks.sql.gz: no XML dump of frwiki was given.",
    ]


def test_two_months_of_one_wiki_are_refused(tmp_path):
    write_dump(tmp_path, "de", PAGES), write_dump(tmp_path, "de", {"Graz": "x"}, date="20261201")
    with pytest.raises(LexicaError, match="different dates"):
        find_sources([tmp_path], None, print)


def test_lang_does_not_merge_two_wikis(tmp_path):
    write_dump(tmp_path, "de", PAGES), write_dump(tmp_path, "en", PAGES)
    with pytest.raises(LexicaError, match="--lang is for one wiki"):
        find_sources([tmp_path], "en", print)


def test_a_password_in_the_base_url_is_not_published(tmp_path):
    write_dump(tmp_path, "en", PAGES, base="https://me:secret@wiki.example/wiki/Home", name="Intranet")
    assert find_sources([tmp_path], None, print)["en"].wiki.page_url == "https://wiki.example/wiki/"


SITEINFO = {
    "general": {"linktrail": "/^([a-c\\x{0E01}]+)(.*)$/sDu", "case": "case-sensitive"},
    "namespaces": {"14": {"id": 14, "*": "Schublade"}},
}
SITEINFO_XML = (
    '<?xml version="1.0"?><api><query><general linktrail="/^([a-c\\x{0E01}]+)(.*)$/sDu" case="case-sensitive"/>'
    '<namespaces><ns id="14">Schublade</ns></namespaces></query></api>'
)


@pytest.mark.parametrize("content", [json.dumps({"query": SITEINFO}), SITEINFO_XML])
def test_siteinfo_overrides_the_shipped_table(tmp_path, content):
    write_dump(tmp_path, "de", PAGES)
    (tmp_path / "dewiki-siteinfo").write_text(content)
    (article,) = scanned(Scanner(find_sources([tmp_path], None, print)["de"].edition), "[[hund]]aกe [[Schublade:X]]")
    assert (article.targets, article.anchors, article.categories) == (["hund"], ["hundaก"], ["X"])


@pytest.mark.parametrize(
    "text",
    [
        'form,title\nCafé,"Paris, Texas"\n',
        "\ufeffAlias;Title\r\n\r\n Cafe\u0301 ;Paris, Texas\r\n;\r\n",
        "Our names\n\ntitle\tnote\tform\nParis, Texas\tx\tCafé",
    ],
)
def test_word_lists_as_people_save_them(tmp_path, text):
    (path := tmp_path / "list.csv").write_text(text, encoding="utf-8", newline="")
    assert [entry[:3] for entry in word_lists.read(path, needs_title=True)] == [("Café", "Paris, Texas", "")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"Cafe,Paris\n", "header row"),
        (b"form,title\nCafe,Paris, Texas\n", "line 2: there are more cells"),
        (b'form,title\n"Cafe,Paris\nBar,Rome\n', "line 3: unexpected end"),
        (b"form,title\nCafe,\n", "line 2 has no title"),
        (b"form,title\nCaf\xe9,Paris\n", "not UTF-8"),
    ],
)
def test_unclear_word_lists_say_why(tmp_path, content, message):
    (path := tmp_path / "list.csv").write_bytes(content)
    with pytest.raises(LexicaError, match=message):
        word_lists.read(path, needs_title=True)


def test_link_sets_in_either_direction_and_old_spelling(tmp_path):
    text = """@prefix owl: <http://www.w3.org/2002/07/owl#> .
        <http://dbpedia.org/resource/Z%C3%BCrich> owl:sameAs <http://sws.geonames.org/1/> .
        <https://d-nb.info/gnd/2> owl:sameAs <http://de.dbpedia.org/resource/Wien> ."""
    (path := tmp_path / "links.ttl.bz2").write_bytes(bz2.compress(text.encode()))
    assert list(link_sets.links(path)) == [
        ("en", "Zürich", "geonames", "http://sws.geonames.org/1/"),
        ("de", "Wien", "gnd", "https://d-nb.info/gnd/2"),
    ]


@pytest.mark.parametrize(
    ("trail", "prefix", "wikitext", "anchor"),
    [
        ("/^([áða-z-–]+)(.*)$/sDu", "áÁA-Za-z–-", "Ó-á[[x]]ið-a.", "-áxið-a"),
        ("/^((?:[a-z]|л|ә|»)+)(.*)$/sDu", "", "a[[x]]лә»|", "xлә»"),
        ("/^((?:[a-z]|'(?!'))+)(.*)$/sDu", "", "''[[x]]'s''", "x's"),
        (r"/^([\x{0B80}-\x{0BFF}\p{Greek}]+)(.*)$/sDu", r"\x{80}-\x{10ffff}", "aé[[x]]ல்λb", "éxல்λ"),
        ("/^([a-z]+)(.*)$/isD", "", "[[x]]aB1", "xaB"),
        ("/^()(.*)$/sD", "", "[[x]]a", "x"),
    ],
)
def test_link_trails_and_prefixes_in_each_form_that_php_takes(tmp_path, trail, prefix, wikitext, anchor):
    write_dump(tmp_path, "de", PAGES)
    query = SITEINFO | {"general": {"linktrail": trail, "linkprefixcharset": prefix}}
    (tmp_path / "dewiki-siteinfo").write_text(json.dumps(query))
    assert scanned(Scanner(find_sources([tmp_path], None, print)["de"].edition), wikitext)[0].anchors == [anchor]


@pytest.mark.parametrize("trail", ["[a-z]+", "/^([z-a]+)(.*)$/sD"])
def test_a_link_trail_that_cannot_be_read_is_refused(tmp_path, trail):
    write_dump(tmp_path, "de", PAGES)
    (tmp_path / "dewiki-siteinfo").write_text(json.dumps(SITEINFO | {"general": {"linktrail": trail}}))
    with pytest.raises(LexicaError, match="not a siteinfo answer that can be read"):
        find_sources([tmp_path], None, print)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xml.7z", b"7z\xbc\xaf\x27\x1c\0\4", "7z archive.*`7z x .*a.xml.7z`"),
        ("a.xml.zip", b"PK\3\4", "zip archive.*`unzip "),
        ("a.xml.zst", b"\x28\xb5\x2f\xfd", "zstd archive"),
        ("a.xml.gz", gzip.compress(tarfile.TarInfo("a.xml").tobuf()), "tar archive"),
    ],
    ids=["7z", "zip", "zstd", "tar"],
)
def test_an_archive_is_named_with_the_way_out(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(LexicaError, match=message):
        find_sources([tmp_path], None, print)
    (tmp_path / "a.xml").write_bytes(XML)
    assert list(find_sources([tmp_path], None, print)) == ["de"]

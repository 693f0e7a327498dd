"""Small dumps for tests. All their text is model-written."""

import gzip
import re
from pathlib import Path
from types import SimpleNamespace
from xml.sax.saxutils import escape, quoteattr

import xlexica
from xlexica.lexica_store.build.generation import Build

SAMPLE = Path(xlexica.__file__).parent / "sample"
NAMESPACES = {"Talk": 1, "File": 6, "Template": 10, "Category": 14}
COLUMNS = {
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
    "page_props": ("pp_page", "pp_propname", "pp_value", "pp_sortkey"),
    "redirect": ("rd_from", "rd_namespace", "rd_title", "rd_interwiki", "rd_fragment"),
}
WIKITEXT_PIECES = [
    *("[[", "]]", "{{", "}}", "|", "{|", "|}", "|-", "\n", "\n*", "=", "==", "''", "[", "]", "<", ">", " ", "-{", "}-"),
    *("<ref>", "</ref>", "<!--", "-->", "<nowiki>", "</nowiki>", "<gallery>", "</gallery>", "<table>", "</table>"),
    *("File:", "de:", "Infobox", "ill", "http://a", "&#1;", "&#3;", "&amp;", "!", "a", "B", "中", "[[a]]", "[[a|b]]"),
    *("{{!}}", "nowrap|", "style=", "px", "<br", "\n=", "__A", "mailto:", "//", "\xa0", "𐐷", "و"),
    *("<imagemap>", "</imagemap>", "zh-cn:", "#REDIRECT", "[[File:a|", "{{Infobox|a="),
    *"{}:;#%_&(.1\t\"'-",
]


def page_xml(number, title, text):
    namespace = NAMESPACES.get(title.partition(":")[0], 0) if ":" in title else 0
    target = re.match(r"#REDIRECT \[\[([^\]#]*)", text)
    redirect = f"<redirect title={quoteattr(target[1])} />" if target else ""
    return (
        f"<page><title>{escape(title)}</title><ns>{namespace}</ns><id>{number}</id>{redirect}<revision><id>{number}</id>"
        f"<timestamp>2026-12-24T00:00:00Z</timestamp><text>{escape(text)}</text></revision></page>\n"
    )


def dump_xml(lang, pages, base=None, name="Wikipedia"):
    """`pages` maps titles to wikitext. Page ids count from 1."""
    base = base or f"https://{lang}.wikipedia.org/wiki/Main_Page"
    namespaces = "".join(f'<namespace key="{key}">{label}</namespace>' for label, key in NAMESPACES.items())
    return (
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="{lang}">\n'
        f"<siteinfo><sitename>{name}</sitename><dbname>{lang.replace('-', '_')}wiki</dbname><base>{base}</base>"
        f"<case>first-letter</case><namespaces>{namespaces}</namespaces></siteinfo>\n"
        + "".join(page_xml(number, *page) for number, page in enumerate(pages.items(), start=1))
        + "</mediawiki>\n"
    )


def write_dump(folder, lang, pages, date="20270101", **site):
    path = Path(folder) / f"{lang.replace('-', '_')}wiki-{date}-pages-articles.xml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dump_xml(lang, pages, **site), encoding="utf-8")
    return path


def table_sql(table, rows, separator="", columns=None):
    def value(cell):
        if isinstance(cell, str):
            return "'" + cell.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
        return "NULL" if cell is None else str(cell)

    definitions = "".join(f"  `{name}` varbinary(255) NOT NULL DEFAULT '',\n" for name in columns or COLUMNS[table])
    values = f",{separator}".join(f"({','.join(map(value, row))})" for row in rows)
    return (
        f"/*M!999999\\- enable the sandbox mode */\nCREATE TABLE `{table}` (\n{definitions}  KEY `k` (`a`,`b`)\n);\n"
        + (f"INSERT INTO `{table}` VALUES{separator or ' '}{values};\n" if rows else "")
    )


def write_table(folder, lang, table, rows):
    path = Path(folder) / f"{lang}wiki-20270101-{table}.sql.gz"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(table_sql(table, rows).encode()))
    return path


def build_wikis(folder, wikis, **options):
    """Build {lang: {title: wikitext}}, and whatever else is in FOLDER/dumps, into FOLDER/build. No RDF by default."""
    for lang, pages in wikis.items():
        write_dump(Path(folder) / "dumps", lang, pages)
    xlexica.build(Path(folder) / "dumps", Path(folder) / "build", **{"rdf": False, "workers": 1, **options})
    return Build.open(Path(folder) / "build")


def scanned(scanner, *wikitexts):
    """What the scanner finds in each page of a chunk, with a list for each column of its links."""
    pages, links = scanner.scan(wikitexts)
    own = (links.filter(links["page"].to_numpy() == number).drop("page").to_pydict() for number in range(len(pages)))
    return [SimpleNamespace(**page, **found) for page, found in zip(pages.to_pylist(), own, strict=True)]

"""Writes generated wikis as dumps: one of a given size, a pair with missing language links, or English's counts."""

import argparse
import bz2
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from isal import igzip

from benchmarks import markup
from benchmarks.edition import Edition, Shape, hashed, subjects
from xlexica.lexica_builder.strings import TEXT, concatenated, content

# English Wikipedia has about 14 kB of XML and 5 language links for each article.
XML_PER_ARTICLE = 14_000
SENTENCES = 57  # in the mean article, to reach that size
WORDS_PER_SENTENCE = 200  # more than there are: real names need a larger vocabulary than prose does
LANGUAGE_LINKS = 5.4
LINKED_EDITIONS = "fr es it ru pl nl ja pt zh sv uk ca ar fa no fi cs hu ko tr id ro he da bg el eo et eu".split()  # noqa: SIM905
SHARED_ARTICLES = 0.6  # of each edition in a pair

# Articles, and their shape. With texts of little but links, English's counts take a fifth of its 100 GB.
NAME_LENGTHS = (0.1, 0.55, 0.8)  # titles of about 20 characters
ENGLISH = 7_000_000, Shape(42, 100, markup.outline, 12 / 7, 2.5 / 7, NAME_LENGTHS)
GERMAN = 3_000_000, Shape(14, 100, markup.outline, 0.65, 0.18, NAME_LENGTHS)
IN_BOTH = 2_000_000
WITHOUT_ITEM = 0.02  # new articles have none yet

DATE = "20270101"
PART_BYTES = 1 << 30  # of XML
ROWS_PER_INSERT = 20_000
COLUMNS = {
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
    "page_props": ("pp_page", "pp_propname", "pp_value", "pp_sortkey"),
}

HEADER = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="{0}">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>{0}wiki</dbname>
    <base>https://{0}.wikipedia.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
"""
PAGE = """  <page>
    <title>{title}</title>
    <ns>{namespace}</ns>
    <id>{id}</id>{redirect}
    <revision>
      <id>{id}</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Generator</username>
        <id>1</id>
      </contributor>
      <comment>A generated page</comment>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{text}</text>
      <sha1 />
    </revision>
  </page>
"""


def _filled(template: str, **fields: pa.Array | str) -> pa.Array:
    """`str.format` for columns."""
    parts = ((text, fields[name] if name else "") for text, name, _, _ in Formatter().parse(template))
    return concatenated(*(part for pair in parts for part in pair))


def _xml(edition: Edition) -> Iterator[pa.Buffer]:
    """Page ids count from 1."""
    written = 0
    for namespace, titles, texts, targets in edition.pages():
        ids = pa.array(np.arange(len(titles)) + written + 1).cast(TEXT)
        redirect = "" if targets is None else concatenated('\n    <redirect title="', targets, '" />')
        yield content(_filled(PAGE, title=titles, namespace=str(namespace), id=ids, redirect=redirect, text=texts))
        written += len(titles)


def write_dump(edition: Edition, folder: Path, compress: bool = False) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    dump = folder / f"{edition.lang}wiki-{DATE}-pages-articles.xml{'.bz2' if compress else ''}"
    with bz2.open(dump, "wb") if compress else dump.open("wb") as file:
        file.write(HEADER.format(edition.lang).encode())
        file.writelines(_xml(edition))
        file.write(b"</mediawiki>\n")
    return dump


def write_parts(edition: Edition, folder: Path) -> list[Path]:
    """The dump in parts, as large wikis come. They hold gzip: bzip2 would take an hour to write."""
    folder.mkdir(parents=True, exist_ok=True)
    parts, blocks = list[Path](), _xml(edition)
    for first in blocks:
        parts.append(folder / f"{edition.lang}wiki-{DATE}-pages-articles{len(parts) + 1}.xml.gz")
        with igzip.IGzipFile(parts[-1], "wb", compresslevel=1, mtime=0) as file:
            size = file.write(HEADER.format(edition.lang).encode()) + file.write(first)
            while size < PART_BYTES and (block := next(blocks, None)):
                size += file.write(block)
            file.write(b"</mediawiki>\n")
    return parts


def write_table(edition: Edition, folder: Path, table: str, batches: Iterable[pa.Array]) -> Path:
    """Each row of `batches` is the values of a row in SQL."""
    path = folder / f"{edition.lang}wiki-{DATE}-{table}.sql.gz"
    columns = ",\n".join(f"  `{column}` varbinary(255)" for column in COLUMNS[table])
    with igzip.IGzipFile(path, "wb", compresslevel=1, mtime=0) as sql:
        sql.write(f"CREATE TABLE `{table}` (\n{columns}\n);\n".encode())
        for rows in filter(len, batches):
            values = content(concatenated("(", rows, "),")).to_pybytes()[:-1]
            sql.write(f"INSERT INTO `{table}` VALUES ".encode() + values + b";\n")
    return path


def _language_links(
    edition: Edition, english: Edition, partner: Edition | None, linked: np.ndarray, mean: float
) -> Iterator[pa.Array]:
    """A link to `partner` for each concept in `linked`, and on average `mean` to editions that are not generated."""
    langs = pa.array([partner.lang if partner else "", *LINKED_EDITIONS], TEXT)
    is_linked, step = np.isin(edition.articles, linked), int(ROWS_PER_INSERT / (mean + 1))
    for start in range(0, len(edition.articles), step):
        concepts = edition.articles[start : start + step]
        counts = np.log1p(-hashed(edition.seed, 10, concepts)) / np.log(mean / (mean + 1)) if mean else 0 * concepts
        chosen = np.arange(len(langs)) <= counts[:, None]
        chosen[:, 0] = is_linked[start : start + step]
        rows, numbers = np.nonzero(chosen)
        titles = concatenated(english.titles.take(concepts[rows]), " ", langs.take(numbers))
        if partner:
            titles = pc.if_else(numbers == 0, partner.titles.take(concepts[rows]), titles)
        yield concatenated(pa.array(start + rows + 1), ",'", langs.take(numbers), "','", titles, "'")


def _page_properties(edition: Edition) -> Iterator[pa.Array]:
    """Wikidata items, and for each a property that builds do not use."""
    rows = np.flatnonzero(edition.random.random(len(edition.articles)) >= WITHOUT_ITEM)
    for batch in np.array_split(rows, len(rows) // ROWS_PER_INSERT + 1):
        ids, concepts = pa.array(batch + 1), edition.articles[batch]
        yield concatenated(ids, ",'defaultsort','", edition.titles.take(concepts), "',NULL")
        yield concatenated(ids, ",'wikibase_item','Q", pa.array(concepts + 1), "',NULL")


def _prose(sentences: int) -> Shape:
    return Shape(sentences, sentences * WORDS_PER_SENTENCE)


def wiki(folder: Path, size: float, seed: int = 0, compress: bool = False) -> list[Path]:
    """An English wiki of about `size` bytes of XML: its dump and its langlinks table."""
    articles = max(10, round(size / XML_PER_ARTICLE))
    own = subjects([articles] * 2, int(SHARED_ARTICLES * articles), seed)[0]
    edition = Edition("en", 0, own, 2 * articles, _prose(SENTENCES), seed)
    links = _language_links(edition, edition, None, np.empty(0, int), LANGUAGE_LINKS)
    return [write_dump(edition, folder, compress), write_table(edition, folder, "langlinks", links)]


@dataclass
class Pair:
    files: list[Path]  # the dumps and langlinks tables of `en` and `de`
    known: list[tuple[str, str]]  # English and German titles
    hidden: list[tuple[str, str]]  # also in gold.tsv


def _editions(wikis: list[tuple[int, Shape]], shared: int, seed: int) -> list[Edition]:
    sizes = [size for size, _ in wikis]
    return [
        Edition(("en", "de")[side], side, own, 2 * max(sizes), wikis[side][1], seed)
        for side, own in enumerate(subjects(sizes, shared, seed))
    ]


def pair(folder: Path, articles: int, seed: int = 0, known: float = 0.5, sentences: int = 10) -> Pair:
    """Two wikis of `articles` articles each, in folder/dumps, with the share `known` of their true language links."""
    left, right = _editions([(articles, _prose(sentences))] * 2, int(SHARED_ARTICLES * articles), seed)
    shared = np.intersect1d(left.articles, right.articles)
    given, files = hashed(seed, 9, shared) < known, []
    for one, other in ((left, right), (right, left)):
        links = _language_links(one, left, other, shared[given], 0)
        files += [write_dump(one, folder / "dumps"), write_table(one, folder / "dumps", "langlinks", links)]

    def titles(concepts: np.ndarray) -> list[tuple[str, str]]:
        return list(zip(left.titles.take(concepts).to_pylist(), right.titles.take(concepts).to_pylist(), strict=True))

    result = Pair(files, titles(shared[given]), titles(shared[~given]))
    gold = "".join(f"{one}\t{other}\n" for one, other in [("left", "right"), *result.hidden])
    (folder / "gold.tsv").write_text(gold, encoding="utf-8")
    return result


def english(folder: Path, share: float = 1, seed: int = 0) -> list[Path]:
    """A share of English Wikipedia's counts, and of a second wiki's, with their language links and Wikidata items."""
    wikis = [(round(share * size), shape) for size, shape in (ENGLISH, GERMAN)]
    left, right = _editions(wikis, round(share * IN_BOTH), seed)
    shared, files = np.intersect1d(left.articles, right.articles), []
    for one, other in ((left, right), (right, left)):
        files += write_parts(one, folder)
        files.append(write_table(one, folder, "langlinks", _language_links(one, left, other, shared, LANGUAGE_LINKS)))
        files.append(write_table(one, folder, "page_props", _page_properties(one)))
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    kind = parser.add_mutually_exclusive_group(required=True)
    kind.add_argument("--gb", type=float, help="one wiki with about this many gigabytes of XML")
    kind.add_argument("--pair", type=int, metavar="ARTICLES", help="two wikis with this many articles each")
    kind.add_argument("--english", type=float, metavar="SHARE", help="this share of en and de, with short texts")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bz2", action="store_true", help="compress the dump of --gb")
    options = parser.parse_args()
    if options.pair:
        files = pair(options.folder, options.pair, options.seed).files
    elif options.english:
        files = english(options.folder, options.english, options.seed)
    else:
        files = wiki(options.folder, options.gb * 1e9, options.seed, options.bz2)
    print(*files, sep="\n")


if __name__ == "__main__":
    main()

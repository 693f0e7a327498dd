"""A wiki's Parquet tables in a pack. They travel as flat arrays and become Parquet again here.

A stranger's Parquet would be parsed by Arrow and DuckDB, and a few bytes of it can stand for any number of rows.
"""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from xlexica.lexica_builder.columns import BATCH
from xlexica.lexica_builder.inputs.sources import LANGUAGE_CODE
from xlexica.lexica_builder.strings import content
from xlexica.lexica_store.build.corpus import Corpus
from xlexica.lexica_store.rdf.vocabulary import Place
from xlexica.packs.archive import MOST_HELD_BYTES, Reader, Writer
from xlexica.packs.contents import Sizes
from xlexica.runtime import arrays, checking
from xlexica.runtime.arrays import Array
from xlexica.runtime.progress import progress

TEXT, TEXTS, ROW = pa.string(), pa.list_(pa.string()), pa.int32()


class Column(NamedTuple):
    type: pa.DataType
    below: str | int | None = None  # what its numbers index
    least: int = 0
    optional: bool = False
    pattern: str | None = ""  # None allows control characters too


LANGUAGE = Column(TEXT, pattern=LANGUAGE_CODE.pattern)
ARTICLE, NUMBER = Column(ROW, "articles"), Column(pa.int64(), optional=True)
WHOLE = {
    "articles": {
        "article": ARTICLE,
        "title": Column(TEXT),
        "has_page": Column(pa.bool_()),
        "doc": NUMBER,
        "item": NUMBER,
    },
    "redirects": {"title": Column(TEXT), "article": ARTICLE, "same": Column(pa.bool_(), optional=True)},
    "categories": {"article": ARTICLE, "category": Column(TEXT)},
    "category_links": {"category": Column(TEXT), "lang": LANGUAGE, "title": Column(TEXT)},
    "language_links": {"article": ARTICLE, "lang": LANGUAGE, "title": Column(TEXT)},
}
BY_CHUNK = {
    "text": {
        "doc": NUMBER,
        "text": Column(TEXT),
        "prose": Column(ROW),
        "files": Column(TEXTS),
        "urls": Column(TEXTS),
        "infobox": Column(TEXTS, pattern=None),  # a field's name may hold one of the scanner's marks
    },
    "links": {
        "row": Column(ROW, "rows"),
        "article": ARTICLE,
        "target": Column(ROW, "articles", -1),
        "sense": Column(ROW, "senses", -1),
        "start": Column(ROW),
        "end": Column(ROW),
        "place": Column(pa.uint8(), len(Place)),
        "field": Column(TEXT, optional=True, pattern=None),
        "red": Column(TEXT, optional=True),
    },
}
Columns = dict[str, Column]
Take = Callable[[Any], Array]  # gives the next array, which has this type


def write(pack: Writer, corpus: Corpus, lang: str, verbose: bool) -> None:
    """A whole table is batches up to an empty one. A chunk is the articles of its rows, its text and its links."""
    for name, columns in WHOLE.items():
        with pack.member(f"tables/{lang}/{name}") as member:
            table = pq.ParquetFile(corpus.path(name))
            for batch in (*filter(len, table.iter_batches(BATCH)), table.schema_arrow.empty_table()):
                for values in _flat_table(pa.table(batch), columns):
                    pack.append(member, values)
    for chunk in _counted(len(corpus), f"{lang}: packing tables", verbose):
        with pack.member(_chunk_name(lang, chunk)) as member:
            pack.append(member, corpus.articles(chunk).astype(np.int32))
            for name, columns in BY_CHUNK.items():
                for values in _flat_table(corpus.read(name, chunk), columns):
                    pack.append(member, values)


def _counted(chunks: int, label: str, verbose: bool) -> Iterator[int]:
    with progress(label, chunks, verbose) as report:
        for chunk in range(chunks):
            yield chunk
            report(chunk + 1)


def _chunk_name(lang: str, chunk: int) -> str:
    return f"tables/{lang}/{chunk:05}"


def _flat_table(table: pa.Table, columns: Columns) -> Iterator[Array]:
    for name, column in columns.items():
        # An upgraded build lacks the columns that only the stages read.
        values = table[name].combine_chunks() if name in table.schema.names else pa.nulls(len(table))
        if column.optional:
            yield np.asarray(values.is_valid())
        yield from _flat(values.cast(column.type).drop_null() if column.optional else values.cast(column.type))


def _flat(values: pa.Array) -> Iterator[Array]:
    if values.type == TEXT:
        yield np.asarray(pc.binary_length(values))
        yield np.frombuffer(content(values), np.uint8)
    elif values.type == TEXTS:
        yield np.asarray(values.value_lengths())
        yield from _flat(values.flatten())
    else:
        yield np.asarray(values)


def read(pack: Reader, folder: Path, lang: str, sizes: Sizes, verbose: bool) -> None:
    """Into a draft whose index has been checked."""
    corpus = Corpus(folder / "tables" / lang)
    for name in BY_CHUNK:
        (corpus.folder / name).mkdir(parents=True, exist_ok=True)
    for name, columns in WHOLE.items():
        schema = pa.schema({name: column.type for name, column in columns.items()})
        with (
            pack.member(f"tables/{lang}/{name}") as member,
            pq.ParquetWriter(corpus.path(name), schema, compression="zstd") as file,
        ):
            while len(batch := _table(_taker(pack, member), columns, sizes)):
                file.write_table(batch)

    unseen = arrays.load(folder / f"index/{lang}.articles.has_page.npy").copy()
    sense_articles = arrays.load(folder / f"index/{lang}.senses.article.npy")
    chunks = next(chunk for chunk in count(1) if _chunk_name(lang, chunk) not in pack.names)
    for chunk in _counted(chunks, f"{lang}: unpacking tables", verbose):
        with pack.member(_chunk_name(lang, chunk)) as member:
            articles = (take := _taker(pack, member))(np.int32)
            tables = {name: _table(take, own, sizes | {"rows": len(articles)}) for name, own in BY_CHUNK.items()}
            _check_pages(articles, tables["text"], unseen)
            _check_links(articles, tables["text"], tables["links"], sense_articles)
        arrays.save(corpus.path("text", chunk).with_suffix(""), articles)
        for name, table in tables.items():
            pq.write_table(table, corpus.path(name, chunk), compression="zstd", use_dictionary=["field"])
    if unseen.any():
        raise checking.OutOfBounds(f"tables/{lang}", "lacks the text of a page")


def _taker(pack: Reader, member: Any) -> Take:
    room = MOST_HELD_BYTES

    def take(dtype: Any) -> Array:
        nonlocal room
        values = np.concatenate([*pack.blocks(member, dtype, room)])
        room -= values.nbytes
        return values.view(np.uint8) > 0 if values.dtype == bool else values

    return take


def _table(take: Take, columns: Columns, sizes: Sizes) -> pa.Table:
    """Raises ValueError, as Arrow does, for whatever is wrong."""
    found = {}
    for name, column in columns.items():
        valid = take(bool) if column.optional else None
        values = _array(take, column.type)
        texts = values.flatten() if column.type == TEXTS else values
        if texts.type == TEXT:
            odd = column.pattern is not None and checking.first_odd(texts, column.pattern)
            _require(odd in (None, False), f"{name} holds {odd!r:.80}, which cannot stand there")
        elif len(values) and column.type != pa.bool_():
            below, numbers = sizes[column.below] if isinstance(column.below, str) else column.below, np.asarray(values)
            is_within = numbers.min() >= column.least and (below is None or numbers.max() < below)
            _require(is_within, f"{name} is out of range")
        if valid is not None:
            _require(valid.sum() == len(values), f"{name} has the wrong length")
            values = values.take(pa.array(np.cumsum(valid, dtype=np.int32) - 1, mask=~valid))
        found[name] = values
    return pa.table(found)


def _array(take: Take, kind: pa.DataType) -> pa.Array:
    if kind not in (TEXT, TEXTS):
        return pa.array(take(kind.to_pandas_dtype()))
    lengths, items = take(np.int32), take(np.uint8) if kind == TEXT else _array(take, TEXT)
    _require(lengths.min(initial=0) >= 0 and lengths.sum(dtype=np.int64) == len(items), "its lengths do not add up")
    offsets = np.append(np.int32(0), np.cumsum(lengths, dtype=np.int32))
    if kind == TEXTS:
        return pa.ListArray.from_arrays(offsets, items)
    texts = pa.StringArray.from_buffers(len(lengths), pa.py_buffer(offsets), pa.py_buffer(items))
    texts.validate(full=True)
    return texts


def _check_pages(articles: Array, text: pa.Table, unseen: Array) -> None:
    """Each article that has a page has one row in one chunk."""
    own = articles[articles != -1]
    _require(len(articles) == len(text) and ((own >= 0) & (own < len(unseen))).all(), "an article is out of range")
    _require(unseen[own].all() and len(np.unique(own)) == len(own), "an article has a text too many")
    unseen[own] = False
    _require((text["prose"].to_numpy() <= pc.utf8_length(text["text"]).to_numpy()).all(), "prose is out of range")


def _check_links(articles: Array, text: pa.Table, links: pa.Table, sense_articles: Array) -> None:
    row, article, target, sense, start, end = (links[name].to_numpy() for name in links.schema.names[:6])
    lengths = pc.utf8_length(text["text"]).to_numpy()
    _require(((start <= end) & (end <= lengths[row])).all(), "an anchor lies outside its text")
    _require((np.diff(row.astype(np.int64) << 32 | start) >= 0).all(), "the links are out of order")
    _require((article == articles[row]).all(), "a link is of another article than its row")
    _require((sense_articles[sense[sense >= 0]] == target[sense >= 0]).all(), "a link's sense is of another article")
    _require((links["red"].is_valid().to_numpy() == (target < 0)).all(), "a link has both a target and none")


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)

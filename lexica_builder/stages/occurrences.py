"""Stage 5: find the sense of each link and spot each text, for the counts behind X-LiSA's eq. 1 and 2."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from xlexica.lexica_builder.columns import MappedArrays
from xlexica.lexica_builder.job import Job, Statistics
from xlexica.lexica_builder.stages import anchors
from xlexica.lexica_builder.strings import joined
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.text.spotting import Spots, form_of, key_of, spot
from xlexica.lexica_store.text.tokens import CHARACTERS, Characters, Tokens, spelling, tokenize
from xlexica.runtime.arrays import Array, HashTable, Ragged, create, load, save
from xlexica.runtime.hashing import AHEAD
from xlexica.runtime.jit import inlined, kernel, prefetch, tight
from xlexica.runtime.pool import Pool

COUNTS = {
    "keys": ("link_docs", "text_docs", "occurrences"),
    "forms": ("link_docs", "text_docs"),
    "senses": ("links", "link_docs"),
    "articles": ("inlink_count",),
}
GOLDEN = 0x9E3779B1  # spreads neighbouring numbers over a table


class SenseFinder(NamedTuple):
    """The columns of a `Lexicon` that lead from a phrase to its sense."""

    table: HashTable
    key_forms: Array
    form_spellings: Array
    form_senses: Array
    sense_articles: Array


class LinkSpans(NamedTuple):
    offsets: Array  # between texts
    start: Array
    end: Array
    target: Array


def run(job: Job, lang: str, pool: Pool) -> Statistics:
    index, work = MappedArrays(job.index(lang)), MappedArrays(job.work(lang))
    sizes = {
        "keys": len(index["keys.forms"]) - 1,
        "forms": len(index["forms.key"]),
        "senses": len(index["senses.form"]),
        "articles": len(index["articles.has_page"]),
    }
    totals = {
        f"{table}.{name}": create(job.index(f"{lang}.{table}.{name}.npy"), sizes[table], np.int32)
        for table, names in COUNTS.items()
        for name in names
    }
    links = red_links = 0
    count, chunks = partial(count_chunk, job, lang, index, work), list(enumerate(job.chunks(lang)))
    for sightings, red in pool.map(count, chunks, f"{lang}: counting", threads=True):
        for name, seen in sightings.items():
            _add_one(totals[name], seen)
        links, red_links = links + len(sightings["senses.links"]), red_links + red
    return {"links": links, "skipped_links": red_links}


def count_chunk(
    job: Job, lang: str, index: MappedArrays, work: MappedArrays, numbered: tuple[int, Path]
) -> tuple[dict[str, Array], int]:
    """For each count, the rows to add one to; and the number of links that lead to no article."""
    number, chunk = numbered
    pages = pq.ParquetFile(chunk / "text.parquet").read(["doc", "text"], use_threads=False)
    docs = pages["doc"].to_numpy()
    articles = anchors.articles_of(work, docs)
    links = pq.ParquetFile(chunk / "links.parquet").read(use_threads=False)
    rows = np.searchsorted(docs, links["doc"].to_numpy()).astype(np.int32)
    kept = articles[rows] >= 0
    links, rows, targets = links.filter(kept), rows[kept], load(anchors.result(job, lang, number, "targets.npy"))[kept]
    starts = np.array(links["starts"].to_numpy())
    ends = starts + pc.utf8_length(links["anchors"]).to_numpy()
    by_row = np.searchsorted(rows, np.arange(len(docs) + 1))
    texts = pc.if_else(articles >= 0, pages["text"].combine_chunks(), "")

    table = HashTable(index["keys.table.hashes"], index["keys.table.numbers"])
    finder = SenseFinder(
        table, index["keys.forms"], index["forms.spelling"], index["forms.senses"], index["senses.article"]
    )
    link_forms, keys, forms = _sightings(CHARACTERS, finder, *joined(texts), LinkSpans(by_row, starts, ends, targets))
    senses = _senses(finder, link_forms, targets)
    red = pc.if_else(targets < 0, links["targets"].combine_chunks(), pa.scalar(None, pa.string()))
    resolved = {"row": rows, "article": articles[rows], "target": targets, "sense": senses, "start": starts}
    resolved |= {"end": ends, "place": links["places"], "field": links["fields"], "red": red}
    _keep(job, lang, number, chunk, articles, pa.table(resolved))

    linked = senses >= 0
    link_forms = link_forms[linked]
    by_linked_row = np.searchsorted(rows[linked], np.arange(len(docs) + 1))
    sightings = {
        "keys.occurrences": keys.values,
        "keys.text_docs": _once_a_row(keys),
        "forms.text_docs": _once_a_row(forms),
        "senses.links": senses[linked],
        "senses.link_docs": _once_a_row(Ragged(by_row, senses)),
        "forms.link_docs": _once_a_row(Ragged(by_linked_row, link_forms)),
        "keys.link_docs": _once_a_row(Ragged(by_linked_row, index["forms.key"][link_forms])),
        "articles.inlink_count": _once_a_row(Ragged(by_row, np.where(targets == articles[rows], -1, targets))),
    }
    return sightings, int((targets < 0).sum())


def _keep(job: Job, lang: str, number: int, chunk: Path, articles: Array, links: pa.Table) -> None:
    text_path, links_path = (job.corpus(lang).path(table, number) for table in ("text", "links"))
    save(text_path.with_suffix(""), articles)
    directory.link_file(chunk / "text.parquet", text_path)
    links_path.parent.mkdir(exist_ok=True)
    rising = dict.fromkeys(("start", "end"), "DELTA_BINARY_PACKED")
    pq.write_table(links, links_path, compression="zstd", use_dictionary=["field"], column_encoding=rising)


@kernel
def _sightings(
    characters: Characters, finder: SenseFinder, texts: Array, offsets: Array, links: LinkSpans
) -> tuple[Array, Ragged, Ragged]:
    """Each link's form, and by text the key and the form of every occurrence of a key. No form is -1."""
    link_forms, by_text = np.full(len(links.start), -1, np.int32), np.zeros(len(offsets), np.int64)
    keys, forms, size = np.empty(len(offsets), np.int32), np.empty(len(offsets), np.int32), 0
    for row in range(len(offsets) - 1):
        text = texts[offsets[row] : offsets[row + 1]]
        tokens = tokenize(characters, text)
        spots = spot(finder.table, tokens)
        while size + len(spots.key) + links.offsets[row + 1] - links.offsets[row] > len(keys):
            keys, forms = np.concatenate((keys, keys)), np.concatenate((forms, forms))
        keys[size : size + len(spots.key)] = spots.key
        spot_forms, found = forms[size : size + len(spots.key)], 0
        _spell(characters, finder, text, tokens, spots, spot_forms)
        size += len(spots.key)
        for link in range(links.offsets[row], links.offsets[row + 1]):
            start, end = links.start[link], links.end[link]
            if links.target[link] < 0:
                continue
            while found < len(spots.key) and _span(tokens, spots, found) < (start, end):
                found += 1
            if found < len(spots.key) and _span(tokens, spots, found) == (start, end):
                link_forms[link] = spot_forms[found]
            else:  # such as an anchor that ends within a word
                keys[size], forms[size] = _key_and_form(characters, finder, text[start:end])
                link_forms[link] = forms[size]
                size += forms[size] >= 0
        by_text[row + 1] = size
    return link_forms, Ragged(by_text, keys[:size]), Ragged(by_text, forms[:size])


@inlined
def _span(tokens: Tokens, spots: Spots, found: int) -> tuple[int, int]:
    return tokens.start[spots.first[found]], tokens.end[spots.last[found]]


@tight
def _spell(
    characters: Characters, finder: SenseFinder, text: Array, tokens: Tokens, spots: Spots, forms: Array
) -> None:
    """Fill in the form of each spot."""
    for found in range(len(spots.key)):
        if found + 2 * AHEAD < len(spots.key):
            prefetch(finder.key_forms, spots.key[found + 2 * AHEAD])
            prefetch(finder.form_spellings, finder.key_forms[spots.key[found + AHEAD]])
        start, end = _span(tokens, spots, found)
        spelt = spelling(characters, text, start, end)
        forms[found] = form_of(finder.key_forms, finder.form_spellings, spots.key[found], spelt)


@kernel
def _key_and_form(characters: Characters, finder: SenseFinder, phrase: Array) -> tuple[int, int]:
    tokens = tokenize(characters, phrase)
    key = key_of(finder.table, tokens, 0, len(tokens.start) - 1) if len(tokens.start) else -1
    spelt = spelling(characters, phrase, 0, len(phrase))
    return key, form_of(finder.key_forms, finder.form_spellings, key, spelt) if key >= 0 else -1


@kernel
def _senses(finder: SenseFinder, forms: Array, targets: Array) -> Array:
    """The sense of each form that is its target, or -1."""
    senses = np.full(len(forms), -1, np.int32)
    for link in range(len(forms)):
        if link + 2 * AHEAD < len(forms):
            prefetch(finder.form_senses, forms[link + 2 * AHEAD])
            prefetch(finder.sense_articles, finder.form_senses[forms[link + AHEAD]])
        if forms[link] >= 0:
            first, after = finder.form_senses[forms[link]], finder.form_senses[forms[link] + 1]
            sense = first + np.searchsorted(finder.sense_articles[first:after], targets[link])
            if sense < after and finder.sense_articles[sense] == targets[link]:
                senses[link] = sense
    return senses


@tight
def _add_one(totals: Array, rows: Array) -> None:
    for row in rows:
        totals[row] += 1


@kernel
def _once_a_row(rows: Ragged) -> Array:
    """The values that are not negative, without those that their row has had before."""
    kept, size = np.empty(len(rows.values), np.int32), 0
    for row in range(len(rows.offsets) - 1):
        values = rows.values[rows.offsets[row] : rows.offsets[row + 1]]
        slots = 4
        while slots < 2 * len(values):
            slots *= 2
        seen = np.full(slots, -1, np.int32)
        for value in values:
            place = (np.int64(value) * GOLDEN >> 16) & (slots - 1)
            while seen[place] != value and seen[place] >= 0:
                place = (place + 1) & (slots - 1)
            if value >= 0 and seen[place] != value:
                seen[place] = kept[size] = value
                size += 1
    return kept[:size]

"""Stage 4: resolve each chunk's links and spot its text, for the counts behind X-LiSA's eq. 1 and 2."""

from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from xlexica.lexica_builder.job import Counts, Job
from xlexica.lexica_builder.strings import joined
from xlexica.lexica_store.build import directory
from xlexica.lexica_store.text.spotting import Spots, form_of, key_of, spot
from xlexica.lexica_store.text.tokens import CHARACTERS, Characters, Tokens, spelling, spellings, tokenize
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, HashTable, Ragged, create, load, load_columns, save
from xlexica.runtime.hashing import AHEAD
from xlexica.runtime.jit import kernel, prefetch, tight
from xlexica.runtime.pool import Pool

# Each count of the index, and a column that is as long.
COUNTS = {
    "keys": (("link_docs", "text_docs", "occurrences"), "text.offsets", 1),
    "forms": (("link_docs", "text_docs"), "key", 0),
    "senses": (("links", "link_docs"), "form", 0),
    "articles": (("inlink_count",), "has_page", 0),
}


def run(job: Job, lang: str, pool: Pool) -> Counts:
    def column(name: str) -> Path:
        return job.index(f"{lang}.{name}.npy")

    totals = {
        f"{table}.{name}": create(column(f"{table}.{name}"), len(load(column(f"{table}.{like}"))) - extra, np.int32)
        for table, (names, like, extra) in COUNTS.items()
        for name in names
    }
    pages = job.corpus(lang).read("articles", columns=["doc", "article"]).drop_null().sort_by("doc")
    save(job.work(f"{lang}.docs"), pages["doc"].to_numpy())
    save(job.work(f"{lang}.doc_articles"), pages["article"].to_numpy())
    links = red_links = 0
    chunks = list(enumerate(job.chunks(lang)))
    for sightings, red in pool.map(partial(count_chunk, job, lang), chunks, f"{lang}: counting", threads=True):
        for name, seen in sightings.items():
            np.add.at(totals[name], seen, np.int32(1))
        links, red_links = links + len(sightings["senses.links"]), red_links + red
    return {"links": links, "skipped_links": red_links}


def count_chunk(job: Job, lang: str, numbered: tuple[int, Path]) -> tuple[dict[str, Array], int]:
    """For each count, the rows to add one to; and the number of links that lead to no article."""
    number, chunk = numbered

    def column(name: str) -> Array:
        return load(job.index(f"{lang}.{name}.npy"))

    pages = pq.ParquetFile(chunk / "text.parquet").read(["doc", "text"], use_threads=False)
    docs = pages["doc"].to_numpy()
    articles = _articles(job, lang, docs)
    links = pq.ParquetFile(chunk / "links.parquet").read(use_threads=False)
    rows = np.searchsorted(docs, links["doc"].to_numpy()).astype(np.int32)
    links, rows = links.filter(articles[rows] >= 0), rows[articles[rows] >= 0]
    names = load_columns(HashTable, job.work(f"{lang}.names.table"))
    targets = hashing.find(names, spellings(CHARACTERS, *joined(links["targets"].combine_chunks())))
    starts = np.array(links["starts"].to_numpy())
    ends = starts + pc.utf8_length(links["anchors"]).to_numpy()
    by_row = np.searchsorted(rows, np.arange(len(docs) + 1))
    texts = pc.if_else(articles >= 0, pages["text"].combine_chunks(), "")

    senses, keys, forms = _sightings(
        CHARACTERS,
        load_columns(HashTable, job.index(f"{lang}.keys.table")),
        (column("keys.forms"), column("forms.spelling"), column("forms.senses"), column("senses.article")),
        joined(texts),
        (by_row, starts, ends, targets),
    )
    red = pc.if_else(targets < 0, links["targets"].combine_chunks(), pa.scalar(None, pa.string()))
    resolved = {"row": rows, "article": articles[rows], "target": targets, "sense": senses, "start": starts}
    resolved |= {"end": ends, "place": links["places"], "field": links["fields"], "red": red}
    _keep(job, lang, number, chunk, articles, pa.table(resolved))

    linked = senses >= 0
    link_forms = column("senses.form")[senses[linked]]
    by_linked_row = np.searchsorted(rows[linked], np.arange(len(docs) + 1))
    sightings = {
        "keys.occurrences": keys.values,
        "keys.text_docs": _once_a_row(keys),
        "forms.text_docs": _once_a_row(forms),
        "senses.links": senses[linked],
        "senses.link_docs": _once_a_row(Ragged(by_row, senses)),
        "forms.link_docs": _once_a_row(Ragged(by_linked_row, link_forms)),
        "keys.link_docs": _once_a_row(Ragged(by_linked_row, column("forms.key")[link_forms])),
        "articles.inlink_count": _once_a_row(Ragged(by_row, np.where(targets == articles[rows], -1, targets))),
    }
    return sightings, int((targets < 0).sum())


def _articles(job: Job, lang: str, docs: Array) -> Array:
    known, articles = load(job.work(f"{lang}.docs.npy")), load(job.work(f"{lang}.doc_articles.npy"))
    if not len(known):
        return np.full(len(docs), -1, np.int32)
    places = np.searchsorted(known, docs).clip(max=len(known) - 1)
    return np.where(known[places] == docs, articles[places], -1)


def _keep(job: Job, lang: str, number: int, chunk: Path, articles: Array, links: pa.Table) -> None:
    text_path, links_path = (job.corpus(lang).path(table, number) for table in ("text", "links"))
    save(text_path.with_suffix(""), articles)
    directory.link_file(chunk / "text.parquet", text_path)
    links_path.parent.mkdir(exist_ok=True)
    pq.write_table(links, links_path, compression="zstd", use_dictionary=["field"])


@kernel
def _sightings(
    characters: Characters,
    table: HashTable,
    lexicon: tuple[Array, Array, Array, Array],
    texts: tuple[Array, Array],
    links: tuple[Array, Array, Array, Array],
) -> tuple[Array, Ragged, Ragged]:
    """Each link's sense, and by text the key and the form (or -1) of every occurrence of a key."""
    key_forms, form_spellings, form_senses, sense_articles = lexicon
    (all_text, offsets), (by_row, starts, ends, targets) = texts, links
    senses, by_text = np.full(len(starts), -1, np.int32), np.zeros(len(offsets), np.int64)
    keys, forms, size = np.empty(1024, np.int32), np.empty(1024, np.int32), 0
    for row in range(len(offsets) - 1):
        text = all_text[offsets[row] : offsets[row + 1]]
        tokens = tokenize(characters, text)
        spots = spot(table, tokens)
        while size + len(spots.key) + by_row[row + 1] - by_row[row] > len(keys):
            keys, forms = np.concatenate((keys, keys)), np.concatenate((forms, forms))
        keys[size : size + len(spots.key)] = spots.key
        _spell(characters, text, tokens, spots, key_forms, form_spellings, forms[size:])
        size += len(spots.key)
        found = 0
        for link in range(by_row[row], by_row[row + 1]):
            start, end = starts[link], ends[link]
            if targets[link] < 0:
                continue
            while found < len(spots.key) and (
                tokens.start[spots.first[found]] < start
                or (tokens.start[spots.first[found]] == start and tokens.end[spots.last[found]] < end)
            ):
                found += 1
            spotted = found < len(spots.key) and tokens.start[spots.first[found]] == start
            spotted = spotted and tokens.end[spots.last[found]] == end
            if spotted:
                key = spots.key[found]
            else:  # such as an anchor that ends within a word
                anchor = tokenize(characters, text[start:end])
                key = key_of(table, anchor, 0, len(anchor.start) - 1) if len(anchor.start) else -1
            form = form_of(key_forms, form_spellings, key, spelling(characters, text, start, end)) if key >= 0 else -1
            if form < 0:
                continue
            candidates = sense_articles[form_senses[form] : form_senses[form + 1]]
            place = np.searchsorted(candidates, targets[link])
            if place < len(candidates) and candidates[place] == targets[link]:
                senses[link] = form_senses[form] + place
            if not spotted:
                keys[size], forms[size] = key, form
                size += 1
        by_text[row + 1] = size
    return senses, Ragged(by_text, keys[:size]), Ragged(by_text, forms[:size])


@tight
def _spell(
    characters: Characters, text: Array, tokens: Tokens, spots: Spots, key_forms: Array, spelt: Array, forms: Array
) -> None:
    for found in range(len(spots.key)):
        if found + 2 * AHEAD < len(spots.key):
            prefetch(key_forms, spots.key[found + 2 * AHEAD])
            prefetch(spelt, key_forms[spots.key[found + AHEAD]])
        start, end = tokens.start[spots.first[found]], tokens.end[spots.last[found]]
        forms[found] = form_of(key_forms, spelt, spots.key[found], spelling(characters, text, start, end))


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
            place = (np.int64(value) * 0x9E3779B1 >> 16) & (slots - 1)
            while seen[place] != value and seen[place] >= 0:
                place = (place + 1) & (slots - 1)
            if value >= 0 and seen[place] != value:
                seen[place] = kept[size] = value
                size += 1
    return kept[:size]

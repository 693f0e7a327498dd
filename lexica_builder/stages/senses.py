"""Stage 3: one wiki's surface forms and their senses (X-LiSA 3.1), and the table that spots them."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from xlexica.lexica_builder.columns import BATCH, save_query
from xlexica.lexica_builder.inputs.word_lists import Entry
from xlexica.lexica_builder.job import Counts, Database, Job, count, define_text_functions, view
from xlexica.lexica_builder.stages.articles import QUALIFIER
from xlexica.lexica_builder.strings import joined
from xlexica.lexica_builder.wikitext.titles import TitleRules
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text import spotting
from xlexica.lexica_store.text.punctuation import MARKS
from xlexica.lexica_store.text.tokens import CHARACTERS, spellings
from xlexica.runtime import hashing
from xlexica.runtime.arrays import Array, HashTable, Strings, create, load, load_columns, save

LONGEST_FORM = 255
QUOTED_MARKS = MARKS.replace("'", "''")
ODD_BLANKS = r"[\s\p{Z}\x{85}]{2,}|[^\P{Z} ]|[\t-\r\x{85}]"  # all but a single plain space


def run(job: Job, lang: str) -> Counts:
    with job.database(lang) as database:
        define_text_functions(database)
        view(database, "link", *(chunk / "links.parquet" for chunk in job.chunks(lang)))
        view(database, "article", job.corpus(lang).path("articles"))
        view(database, "redirect", job.corpus(lang).path("redirects"))
        view(database, "name", job.work(f"{lang}.names.parquet"))
        view(database, "disambiguation", job.work(f"{lang}.disambiguations.parquet"))
        titles = TitleRules(job.sources[lang].edition)
        database.register("alias", _entries(job.aliases, titles))
        database.register("blocked", _entries(job.blocked, titles))
        _gather(database)
        counts = _write(database, job, lang)
        save_query(database, "SELECT title, article FROM name", job.work(f"{lang}.names"))
    _hash_keys(job.index(lang))
    _hash_titles(job.work(f"{lang}.names"))
    return counts


def _entries(entries: list[Entry], titles: TitleRules) -> pa.Table:
    own = [entry for entry in entries if entry.lang in ("", titles.lang)]
    targets = [titles.article(entry.title) if entry.title else None for entry in own]
    return pa.table({"label": pa.array([e.form for e in own], pa.string()), "title": pa.array(targets, pa.string())})


def _gather(database: Database) -> None:
    database.execute(f"""
        CREATE TABLE sense AS
        WITH anchor AS (
            SELECT DISTINCT anchors AS label, targets AS title FROM link SEMI JOIN article USING (doc)
        ),
        -- A disambiguation page offers the first link of each list item, or, if it has no list, every link.
        entry AS (
            SELECT doc, targets FROM link SEMI JOIN disambiguation USING (doc)
            QUALIFY entries OR NOT bool_or(entries) OVER (PARTITION BY doc)
        ),
        title AS (
            SELECT title, article, {Source.Title:d} AS source FROM article
            UNION ALL SELECT title, article, {Source.Redirect:d} FROM redirect
        ),
        named(label, article, source) AS (
            FROM title
            UNION ALL SELECT regexp_replace(title, '{QUALIFIER}', ''), article, {Source.ShortTitle:d} FROM title
                WHERE ends_with(title, ')') AND regexp_matches(title, '{QUALIFIER}')
            UNION ALL SELECT label, article, {Source.Anchor:d} FROM anchor JOIN name USING (title)
            UNION ALL SELECT disambiguation.title, article, {Source.Disambiguation:d}
                FROM entry JOIN disambiguation USING (doc) JOIN name ON name.title = targets
            UNION ALL SELECT label, article, {Source.Alias:d} FROM alias JOIN name USING (title)
        ),
        merged AS (
            SELECT trim(regexp_replace(nfc_normalize(label), '{ODD_BLANKS}', ' ', 'g')) AS label, article,
                bit_or(source)::UTINYINT AS source
            FROM named WHERE length(label) <= {LONGEST_FORM} GROUP BY 1, 2
        ),
        keyed AS MATERIALIZED (SELECT text_key(label) AS key, * FROM merged),
        ban AS (
            SELECT text_key(label) AS key, blocked.title IS NULL AS whole, article
            FROM blocked LEFT JOIN name USING (title)
        )
        FROM keyed ANTI JOIN ban ON ban.key = keyed.key AND (ban.whole OR ban.article = keyed.article)
        -- An editor's slip such as [[Prague|Prague.]] is the blocked name too.
        ANTI JOIN ban bare ON bare.key = trim(keyed.key, '{QUOTED_MARKS}')
            AND (bare.whole OR bare.article = keyed.article)
        WHERE key <> '' ORDER BY key, label, article;

        CREATE TABLE form AS
        SELECT key, label, first FROM (SELECT *, rowid AS first, lag(label) OVER () AS previous FROM sense)
        WHERE label IS DISTINCT FROM previous;
        CREATE TABLE key AS
        SELECT key, first FROM (SELECT key, rowid AS first, lag(key) OVER () AS previous FROM form)
        WHERE key IS DISTINCT FROM previous;
    """)


def _write(database: Database, job: Job, lang: str) -> Counts:
    save_query(database, "SELECT article, source FROM sense", job.index(f"{lang}.senses"))
    save_query(database, "SELECT label FROM form", job.index(f"{lang}.forms"))
    save_query(database, "SELECT key AS text FROM key", job.index(f"{lang}.keys"))
    for owner, part in (("form", "sense"), ("key", "form")):
        firsts = database.sql(f"SELECT first::INTEGER AS first FROM {owner}").fetchnumpy()["first"]
        offsets = np.append(firsts, np.int32(count(database, part)))
        save(job.index(f"{lang}.{owner}s.{part}s"), offsets)
        save(job.index(f"{lang}.{part}s.{owner}"), np.repeat(np.arange(len(firsts), dtype=np.int32), np.diff(offsets)))
    by_article = "SELECT article AS row, rowid::INTEGER AS values FROM sense ORDER BY ALL"
    save_query(database, by_article, job.index(f"{lang}.articles.senses"), count(database, "article"))
    longest = database.sql("SELECT coalesce(max(length(key)), 0) FROM key").fetchall()[0][0]
    return {"forms": count(database, "form"), "senses": count(database, "sense"), "longest_key": longest}


def _batches(strings: Strings) -> Iterator[tuple[slice, Array, Array]]:
    for start in range(0, len(strings), BATCH):
        rows = slice(start, min(start + BATCH, len(strings)))
        yield rows, *joined(strings.arrow[rows])


def _hash_keys(stem: Path) -> None:
    labels, keys = load_columns(Strings, Path(f"{stem}.forms.label")), load(Path(f"{stem}.forms.key.npy"))
    spelt, size = create(Path(f"{stem}.forms.spelling.npy"), len(labels), np.uint64), 0
    for rows, text, offsets in _batches(labels):
        spelt[rows] = spellings(CHARACTERS, text, offsets)
        hashes = np.sort(spotting.entries(CHARACTERS, text, offsets, keys[rows])[0])
        size += 1 + int(np.count_nonzero(np.diff(hashes)))
    table = _empty_table(f"{stem}.keys.table", size)
    for rows, text, offsets in _batches(labels):
        spotting.add_entries(table, *spotting.entries(CHARACTERS, text, offsets, keys[rows]))


def _hash_titles(stem: Path) -> None:
    titles, articles = load_columns(Strings, Path(f"{stem}.title")), load(Path(f"{stem}.article.npy"))
    table = _empty_table(f"{stem}.table", len(titles))
    for rows, text, offsets in _batches(titles):
        hashing.insert(table, spellings(CHARACTERS, text, offsets), articles[rows])


def _empty_table(stem: str, entries: int) -> HashTable:
    size = hashing.capacity(entries)
    return HashTable(
        create(Path(f"{stem}.hashes.npy"), size, np.uint64), create(Path(f"{stem}.numbers.npy"), size, np.int32)
    )

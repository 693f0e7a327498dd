"""Stage 4: one wiki's surface forms and their senses (X-LiSA 3.1), and the table that spots them."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from xlexica.lexica_builder.columns import ColumnWriter, batches, save_pairs, slices, sorted_pairs
from xlexica.lexica_builder.inputs.word_lists import Entry
from xlexica.lexica_builder.job import Job, Statistics
from xlexica.lexica_builder.sql import Database, aggregate, count, define_text_functions, view, view_arrays
from xlexica.lexica_builder.stages import anchors
from xlexica.lexica_builder.stages.hash_tables import hash_keys
from xlexica.lexica_builder.wikitext.titles import TitleRules
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.punctuation import MARKS
from xlexica.lexica_store.text.titles import LONGEST_TITLE, QUALIFIER
from xlexica.runtime.arrays import Array, load
from xlexica.runtime.pool import Pool

QUOTED_MARKS = MARKS.replace("'", "''")
ODD_BLANKS = r"[\s\p{Z}\x{85}]{2,}|[^\P{Z} ]|[\t-\r\x{85}]"  # all but a single plain space


def run(job: Job, lang: str) -> Statistics:
    with job.database(lang) as database:
        define_text_functions(database)
        for name in ("piped", "listed"):
            numbers = range(len(job.chunks(lang)))
            view(database, name, *(anchors.result(job, lang, number, f"{name}.parquet") for number in numbers))
        view(database, "article", job.corpus(lang).path("articles"))
        view(database, "redirect", job.corpus(lang).path("redirects"))
        view_arrays(database, "name", job.work(f"{lang}.names"), "title", "article", "is_anchor")
        view(database, "disambiguation", job.work(f"{lang}.disambiguations.parquet"))
        titles = TitleRules(job.sources[lang].edition)
        database.register("alias", _entries(job.aliases, titles))
        database.register("blocked", _entries(job.blocked, titles))
        database.register("own", job.own(lang))
        _gather(database, job.memory)
        statistics, articles = _write(database, job, lang), count(database, "article")
    with Pool(job.workers) as pool:
        hash_keys(job.index(lang), pool)
        list_by_article(job.index(lang), articles, pool)
    return statistics


def list_by_article(stem: Path, articles: int, pool: Pool) -> None:
    owners = load(Path(f"{stem}.senses.article.npy"))
    runs = (sorted_pairs(owners[rows], np.arange(rows.start, rows.stop)) for rows in slices(len(owners)))
    save_pairs(runs, Path(f"{stem}.articles.senses"), articles, pool)


def _entries(entries: list[Entry], titles: TitleRules) -> pa.Table:
    own = [entry for entry in entries if entry.lang in ("", titles.lang)]
    targets = [titles.article(entry.title) if entry.title else None for entry in own]
    return pa.table({"label": pa.array([e.form for e in own], pa.string()), "title": pa.array(targets, pa.string())})


def _gather(database: Database, memory: int) -> None:
    database.execute(f"""
        -- A disambiguation page offers the first link of each list item, or, if it has no list, every link.
        CREATE TABLE offered AS
        SELECT title, article FROM listed JOIN disambiguation USING (doc)
        WHERE article >= 0 AND (entries OR doc NOT IN (SELECT doc FROM listed WHERE entries));
        CREATE TABLE owned AS SELECT title, article, names, listed FROM article JOIN own USING (title);
        CREATE VIEW known AS SELECT title, article FROM name UNION ALL SELECT title, article FROM owned WHERE listed;
        CREATE TABLE aliased AS SELECT label, article FROM known JOIN alias USING (title)
        UNION ALL SELECT unnest(names), article FROM owned;
        CREATE TABLE ban AS
        SELECT text_key(label) AS key, blocked.title IS NULL AS whole, article
        FROM known RIGHT JOIN blocked USING (title);

        CREATE VIEW title AS SELECT title, article, {Source.Title:d} AS source FROM article
        UNION ALL SELECT title, article, {Source.Redirect:d} FROM redirect;
        CREATE VIEW named(label, article, source) AS
        FROM title
        UNION ALL SELECT regexp_replace(title, '{QUALIFIER}', ''), article, {Source.ShortTitle:d} FROM title
            WHERE ends_with(title, ')') AND regexp_matches(title, '{QUALIFIER}')
        UNION ALL SELECT title, article, {Source.Anchor:d} FROM name WHERE is_anchor
        UNION ALL SELECT label, article, {Source.Anchor:d} FROM piped
        UNION ALL SELECT title, article, {Source.Disambiguation:d} FROM offered
        UNION ALL SELECT label, article, {Source.Alias:d} FROM aliased;
    """)
    query = f"""
        SELECT trim(regexp_replace(nfc_normalize(label), '{ODD_BLANKS}', ' ', 'g')) AS label, article,
            bit_or(source::UTINYINT) AS source
        FROM part WHERE length(label) <= {LONGEST_TITLE} GROUP BY 1, 2
    """
    aggregate(database, "sense", query, "named", "article", memory)


def _write(database: Database, job: Job, lang: str) -> Statistics:
    """Senses come sorted by key and label, so one pass finds the forms and the keys."""
    query = f"""
        FROM (SELECT text_key(label) AS key, * FROM sense) AS keyed
        ANTI JOIN ban ON ban.key = keyed.key AND (ban.whole OR ban.article = keyed.article)
        -- An editor's slip such as [[Prague|Prague.]] is the blocked name too.
        ANTI JOIN ban bare ON bare.key = trim(keyed.key, '{QUOTED_MARKS}')
            AND (bare.whole OR bare.article = keyed.article)
        ORDER BY key, label, article
    """
    last_key, last_label, longest = "", "", 0
    with ColumnWriter(job.index(lang)) as index:
        for batch in batches(database, query):
            keys, labels, articles, sources = batch.filter(pc.not_equal(batch["key"], "")).columns
            opens_form = _changes(labels, last_label)
            keys, labels = keys.filter(opens_form), labels.filter(opens_form)
            index.append("senses.article", articles)
            index.append("senses.source", sources)
            _group(index, "sense", "form", opens_form)
            index.append("forms.label", labels)
            opens_key = _changes(keys, last_key)
            _group(index, "form", "key", opens_key)
            index.append("keys.text", keys.filter(opens_key))
            if len(keys):
                last_key, last_label = keys[-1].as_py(), labels[-1].as_py()
                longest = max(longest, pc.max(pc.utf8_length(keys)).as_py())
        forms, senses = index.size("forms.key"), index.size("senses.form")
        index.append("keys.forms", np.array([forms]))
        index.append("forms.senses", np.array([senses]))
    return {"forms": forms, "senses": senses, "longest_key": longest}


def _changes(values: pa.Array, before: str) -> Array:
    """Whether each differs from the one before it."""
    return np.asarray(pc.not_equal(values, pa.concat_arrays([pa.array([before], values.type), values])[:-1]))


def _group(index: ColumnWriter, part: str, owner: str, opens: Array) -> None:
    """Append the owner of each part, and the first part of each owner that opens here."""
    owners, firsts = f"{part}s.{owner}", f"{owner}s.{part}s"
    parts_before, owners_before = index.size(owners), index.size(firsts)
    index.append(owners, np.cumsum(opens, dtype=np.int32) + np.int32(owners_before - 1))
    index.append(firsts, (np.flatnonzero(opens) + parts_before).astype(np.int32))

"""Stage 2: one wiki's pages become its articles, redirects, categories and language links."""

import pyarrow as pa
import pyarrow.parquet as pq

from xlexica.lexica_builder.columns import save_query, slices
from xlexica.lexica_builder.inputs.editions import CASE_SENSITIVE
from xlexica.lexica_builder.inputs.sources import LANGUAGE_CODE
from xlexica.lexica_builder.job import Job, Statistics
from xlexica.lexica_builder.sql import Database, count, define_text_functions, export, first_rows, view
from xlexica.lexica_builder.stages.hash_tables import hash_titles
from xlexica.lexica_builder.stages.scan import SQL_TABLES
from xlexica.lexica_store.text.titles import DISAMBIGUATION_TITLE, QUALIFIER
from xlexica.runtime.arrays import Ragged, Strings, load_columns, owners_of
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

LONGEST_CHAIN = 10
HAN_VARIANTS = {"zh", "gan", "wuu"}
NOT_AN_ARTICLE = "(?i)^(category|template|wikipedia|portal|user|help|file|image|talk|special|module|draft):"


def run(job: Job, lang: str) -> Statistics:
    with job.database(lang) as database:
        database.register("own", job.own(lang))
        _read_pages(database, job, lang)
        _resolve(database, job, lang)
        articles, pages = count(database, "article"), count(database, "article WHERE doc IS NOT NULL")
        if not pages:
            raise LexicaError(f"{job.sources[lang].dumps[0].path} holds no articles")
        _write_articles(database, job, lang)
        _write_categories(database, job, lang, articles)
        _write_language_links(database, job, lang)
        newest = database.sql("SELECT max(try_cast(timestamp[:10] AS DATE)) FROM scanned").fetchall()[0][0]
        statistics = {
            "articles": articles,
            "pages": pages,
            "redirects": count(database, "name WHERE is_redirect"),
            "disambiguations": count(database, "page WHERE ns = 0 AND disambiguation"),
            "categories": count(database, "category"),
            "skipped_other_namespaces": sum(int((chunk / "skipped").read_bytes()) for chunk in job.chunks(lang)),
            "skipped_older_copies": count(database, "superseded"),
            "skipped_redirects": count(database, "redirect") - count(database, "name WHERE is_redirect"),
            "last_edit": newest.toordinal() if newest else 0,
        }
    with Pool(job.workers) as pool:
        hash_titles(job.work(f"{lang}.names"), pool)
    return statistics


def _read_pages(database: Database, job: Job, lang: str) -> None:
    source = job.sources[lang]
    if not (chunks := job.chunks(lang)):
        raise LexicaError(f"{source.dumps[0].path} holds no pages")
    view(database, "scanned_page", *(chunk / "pages.parquet" for chunk in chunks))
    edited = "coalesce(epoch_ms(try_cast(timestamp AS TIMESTAMP)), 0) AS edited"
    database.execute(f"CREATE VIEW scanned AS SELECT *, {edited} FROM scanned_page")
    view(database, "scanned_link", *(chunk / "links.parquet" for chunk in chunks))
    for name, schema in SQL_TABLES.items():
        if paths := [chunk / "rows.parquet" for chunk in job.chunks(lang, name)]:
            view(database, f"sql_{name}", *paths)
        else:
            database.register(f"sql_{name}", pa.table(schema.empty_table()))
    database.execute(f"""
        CREATE TABLE repeated AS SELECT hash(ns, title) AS name FROM scanned GROUP BY name HAVING count(*) > 1;
        CREATE TABLE copy AS SELECT doc, ns, title, edited FROM scanned SEMI JOIN repeated ON name = hash(ns, title);
        CREATE TABLE superseded AS
        SELECT doc FROM copy EXCEPT SELECT doc FROM ({first_rows("copy", ["ns", "title"], "edited DESC, doc DESC")});
        CREATE VIEW newest AS FROM scanned ANTI JOIN superseded USING (doc);

        CREATE TABLE property AS SELECT id, min(item) AS item, bool_or(disambiguation) AS listed
        FROM sql_page_props GROUP BY id;

        -- The table may be older than the XML, so it only helps with an unknown keyword or a missing section.
        CREATE TABLE doubtful AS SELECT id FROM sql_redirect GROUP BY id HAVING count(*) > 1;
        CREATE TABLE moved AS FROM sql_redirect ANTI JOIN doubtful USING (id)
        WHERE section OR id IN (SELECT id FROM scanned WHERE hashed AND NOT is_redirect);

        CREATE TABLE page AS
        SELECT doc, scanned.id, ns, title, item,
            is_redirect OR moved.id IS NOT NULL AS is_redirect,
            coalesce(scanned.redirect, moved.redirect) AS redirect,
            scanned.section OR coalesce(moved.section, false) AS section,
            NOT is_redirect AND moved.id IS NULL AND (
                regexp_matches(title, '{DISAMBIGUATION_TITLE}') OR coalesce(
                    listed,  -- null where page_props says nothing of the page
                    disambiguation OR ends_with(link_titles[list_position(link_langs, 'en')], '(disambiguation)'),
                    false
                )
            ) AS disambiguation
        FROM newest AS scanned LEFT JOIN property USING (id)
        LEFT JOIN moved ON moved.id = scanned.id AND if(is_redirect, moved.redirect = scanned.redirect, hashed);
        DROP TABLE copy; DROP TABLE property; DROP TABLE moved;

        CREATE VIEW redirect AS FROM page WHERE ns = 0 AND is_redirect;
        CREATE VIEW content AS FROM page WHERE ns = 0 AND NOT is_redirect;
    """)


def _resolve(database: Database, job: Job, lang: str) -> None:
    """`destination` maps every title that leads somewhere to the page at its end; `name` does so to articles."""
    database.execute(f"""
        CREATE TABLE led_to AS SELECT DISTINCT redirect AS title FROM redirect;
        CREATE TABLE hop AS FROM redirect SEMI JOIN led_to USING (title);
        CREATE TABLE destination AS
        WITH RECURSIVE chain(title, target, section, item, hops) AS (
            SELECT title, redirect, section, item, 1 FROM redirect
            UNION ALL
            SELECT chain.title, next.redirect, chain.section OR next.section, coalesce(chain.item, next.item), hops + 1
            FROM chain JOIN hop AS next ON next.title = chain.target WHERE hops < {LONGEST_CHAIN}
        )
        SELECT title, target, section, item, true AS is_redirect, false AS has_page
        FROM chain ANTI JOIN hop ON hop.title = chain.target WHERE target IS NOT NULL
        UNION ALL SELECT title, title, false, NULL, false, true FROM content;
        DROP TABLE led_to;
    """)
    if lang in HAN_VARIANTS or job.partial:
        database.execute("""
            CREATE TABLE linked AS
            SELECT DISTINCT targets AS title FROM scanned_link ANTI JOIN superseded USING (doc);
            CREATE VIEW missing AS FROM linked EXCEPT SELECT title FROM destination EXCEPT SELECT title FROM redirect;
        """)
    if lang in HAN_VARIANTS:
        define_text_functions(database)
        database.execute("""
            INSERT INTO destination
            SELECT missing.title, arg_min(target, other.title), bool_or(section), min(item), false, false
            FROM destination AS other JOIN (FROM missing WHERE regexp_matches(title, '\\p{Han}')) AS missing
            ON text_key(missing.title) = text_key(other.title) GROUP BY missing.title
        """)
    if job.partial:
        database.execute("""
            INSERT INTO destination SELECT title, title, false, NULL, false, false FROM (
                FROM missing UNION (SELECT target FROM destination EXCEPT SELECT title FROM destination)
            )
        """)
    database.execute(f"""
        CREATE TABLE sorted AS
        SELECT title, doc, id, item FROM content WHERE NOT disambiguation
        UNION ALL SELECT title, NULL, NULL, NULL FROM destination
        WHERE title = target AND NOT has_page AND NOT regexp_matches(title, '{DISAMBIGUATION_TITLE}')
        ORDER BY title;
        CREATE VIEW article AS SELECT rowid::INTEGER AS article, * FROM sorted;

        -- A redirect to a section, or with a Wikidata item of its own, is about something else than its target.
        CREATE TABLE name AS
        SELECT destination.title, article, is_redirect,
            NOT section AND (destination.item IS NULL OR destination.item IS NOT DISTINCT FROM article.item) AS same
        FROM destination JOIN article ON article.title = destination.target
        -- A red link that happens to have the title of one of the user's entities does not mean it.
        ANTI JOIN (FROM own WHERE listed) AS listed ON listed.title = destination.target;
    """)


def _write_articles(database: Database, job: Job, lang: str) -> None:
    corpus = job.corpus(lang)
    export(
        database, "SELECT article, title, doc IS NOT NULL AS has_page, doc, item FROM article", corpus.path("articles")
    )
    save_query(database, "SELECT title, doc IS NOT NULL AS has_page FROM article", job.index(f"{lang}.articles"))
    save_query(
        database, "SELECT doc, article FROM article WHERE doc IS NOT NULL ORDER BY doc", job.work(f"{lang}.pages")
    )
    export(database, "SELECT title, article, same FROM name WHERE is_redirect ORDER BY title", corpus.path("redirects"))
    view(database, "sorted_redirect", corpus.path("redirects"))
    save_query(database, "SELECT title, article FROM sorted_redirect", job.index(f"{lang}.redirects"))
    save_query(database, "SELECT title, article, same FROM name", job.work(f"{lang}.names"))
    export(
        database,
        f"""SELECT DISTINCT doc, destination.title AS page,
            regexp_replace(regexp_replace(page, '{DISAMBIGUATION_TITLE}', ''), '{QUALIFIER}', '') AS title
        FROM destination JOIN (FROM content WHERE disambiguation) AS listing ON listing.title = destination.target""",
        job.work(f"{lang}.disambiguations.parquet"),
    )
    database.execute("DROP TABLE destination")
    save_query(
        database,
        """SELECT abstract FROM (
            SELECT article, coalesce(abstract, '') AS abstract FROM scanned JOIN article USING (doc)
            UNION ALL SELECT article, '' FROM article WHERE doc IS NULL
        ) ORDER BY article""",
        job.index(f"{lang}.articles"),
    )


def _write_categories(database: Database, job: Job, lang: str, articles: int) -> None:
    database.execute("""
        CREATE VIEW category_page AS FROM page WHERE ns = 14 AND NOT is_redirect;
        CREATE VIEW tag AS FROM (SELECT doc, unnest(list_distinct(categories)) AS title FROM newest) WHERE title <> '';
        CREATE TABLE unsorted AS SELECT title FROM tag UNION SELECT title FROM category_page;
        CREATE TABLE sorted_category AS FROM unsorted ORDER BY title;
        CREATE VIEW category AS SELECT rowid::INTEGER AS category, title FROM sorted_category;
        CREATE TABLE tagged AS SELECT doc, category FROM tag JOIN category USING (title);
        CREATE TABLE child AS SELECT doc, category AS child FROM category_page JOIN category USING (title);
    """)
    save_query(database, "SELECT title AS categories FROM category", job.index(lang))
    query = "SELECT article AS row, category AS values FROM tagged JOIN article USING (doc) ORDER BY ALL"
    save_query(database, query, job.index(f"{lang}.articles.categories"), articles)
    query = "SELECT child AS row, category AS values FROM tagged JOIN child USING (doc) ORDER BY ALL"
    save_query(database, query, job.index(f"{lang}.category_parents"), count(database, "category"))
    database.execute("DROP TABLE unsorted; DROP TABLE tagged; DROP TABLE child")

    titles = load_columns(Strings, job.index(f"{lang}.categories")).arrow
    offsets, categories = load_columns(Ragged, job.index(f"{lang}.articles.categories"))
    schema = pa.schema({"article": pa.int32(), "category": pa.string()})
    with pq.ParquetWriter(job.corpus(lang).path("categories"), schema, compression="zstd") as table:
        for rows in slices(articles):
            own = offsets[rows.start : rows.stop + 1]
            columns = [owners_of(own) + rows.start, titles.take(categories[own[0] : own[-1]])]
            table.write_table(pa.table(columns, names=schema.names).cast(schema))


def _write_language_links(database: Database, job: Job, lang: str) -> None:
    links = _language_links("SELECT doc, id, article AS owner FROM article", lang)
    export(
        database,
        f"""SELECT owner AS article, lang, title FROM ({links})
        WHERE title <> '' AND NOT regexp_matches(title, '{NOT_AN_ARTICLE}')""",
        job.corpus(lang).path("language_links"),
    )
    links = _language_links("SELECT doc, id, title AS owner FROM category_page", lang)
    export(
        database,
        f"""SELECT owner AS category, lang,
            if(lang IN {tuple(sorted(CASE_SENSITIVE))}, bare, upper(bare[1]) || bare[2:]) AS title
        FROM (SELECT owner, lang, trim(regexp_extract(title, ':(.*)', 1)) AS bare FROM ({links})) WHERE bare <> '' """,
        job.corpus(lang).path("category_links"),
    )


def _language_links(pages: str, lang: str) -> str:
    """A query, sorted by owner and language.

    The SQL table overrides the text. Two links to one language contradict each other, so neither counts.
    """
    written = f"""(
        SELECT owner, lang, title, 0 AS rank FROM sql_langlinks JOIN ({pages}) USING (id)
        WHERE regexp_full_match(lang, '{LANGUAGE_CODE.pattern}')
        UNION ALL SELECT owner, unnest(link_langs), unnest(link_titles), 1
        FROM scanned JOIN ({pages}) USING (doc) WHERE len(link_langs) > 0
    ) WHERE lang <> '{lang}'"""
    return f"""
        SELECT owner, lang, title FROM ({first_rows(written, ["owner", "lang", "rank", "title"])})
        QUALIFY (owner IS DISTINCT FROM lag(owner) OVER () OR lang <> lag(lang) OVER ())
            AND (owner IS DISTINCT FROM lead(owner) OVER () OR lang <> lead(lang) OVER () OR rank <> lead(rank) OVER ())
    """

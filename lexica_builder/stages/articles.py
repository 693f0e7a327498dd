"""Stage 2: one wiki's pages become its articles, redirects, categories and language links."""

import pyarrow as pa

from xlexica.lexica_builder.columns import save_query
from xlexica.lexica_builder.inputs.sources import LANGUAGE_CODE
from xlexica.lexica_builder.job import Counts, Database, Job, count, define_text_functions, export, view
from xlexica.lexica_builder.stages.scan import SQL_TABLES
from xlexica.runtime.errors import LexicaError

LONGEST_CHAIN = 10
HAN_VARIANTS = {"zh", "gan", "wuu"}
DISAMBIGUATION_TITLE = (
    r"(?i) ?\((disambiguation|begriffsklärung|desambiguaci[óo]n?|desambiguação|disambigua|homonymie|razločitev"
    r"|ujednoznacznienie|doorverwijspagina|значения|значення|айрық|消歧[义義]|曖昧さ回避)\)$"
)
QUALIFIER = r" \([^()]*\)$"
NOT_AN_ARTICLE = "(?i)^(category|template|wikipedia|portal|user|help|file|image|talk|special|module|draft):"


def run(job: Job, lang: str) -> Counts:
    with job.database(lang) as database:
        _read_pages(database, job, lang)
        _resolve(database, job, lang)
        articles, pages = count(database, "article"), count(database, "article WHERE doc IS NOT NULL")
        if not pages:
            raise LexicaError(f"{job.sources[lang].dumps[0].path} holds no articles")
        _write_articles(database, job, lang)
        _write_categories(database, job, lang, articles)
        _write_language_links(database, job, lang)
        newest = database.sql("SELECT max(try_cast(timestamp[:10] AS DATE)) FROM scanned").fetchall()[0][0]
        return {
            "articles": articles,
            "pages": pages,
            "redirects": count(database, "name WHERE is_redirect"),
            "disambiguations": count(database, "page WHERE ns = 0 AND disambiguation"),
            "categories": count(database, "category"),
            "skipped_other_namespaces": sum(int((chunk / "skipped").read_bytes()) for chunk in job.chunks(lang)),
            "skipped_older_copies": count(database, "scanned") - count(database, "page"),
            "skipped_redirects": count(database, "redirect") - count(database, "name WHERE is_redirect"),
            "last_edit": newest.toordinal() if newest else 0,
        }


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
        CREATE TABLE page AS
        -- Aggregates of numbers can spill to disk; those of strings cannot.
        WITH newest AS (
            SELECT arg_max(doc, edited * {2**62}::HUGEINT + doc) AS doc
            FROM scanned GROUP BY ns, title
        ),
        property AS (SELECT id, min(item) AS item, bool_or(disambiguation) AS listed FROM sql_page_props GROUP BY id),
        moved AS (FROM sql_redirect SEMI JOIN (SELECT id FROM sql_redirect GROUP BY id HAVING count(*) = 1) USING (id))
        -- The table may be older than the XML, so it only helps with an unknown keyword or a missing section.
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
        FROM scanned SEMI JOIN newest USING (doc) LEFT JOIN property USING (id)
        LEFT JOIN moved ON moved.id = scanned.id AND if(is_redirect, moved.redirect = scanned.redirect, hashed);

        CREATE VIEW redirect AS FROM page WHERE ns = 0 AND is_redirect;
        CREATE VIEW content AS FROM page WHERE ns = 0 AND NOT is_redirect;
    """)


def _resolve(database: Database, job: Job, lang: str) -> None:
    """`destination` maps every title that leads somewhere to the page at its end; `name` does so to articles."""
    database.execute(f"""
        CREATE TABLE destination AS
        WITH RECURSIVE chain(title, target, section, item, hops) AS (
            SELECT title, redirect, section, item, 1 FROM redirect
            UNION ALL
            SELECT chain.title, next.redirect, chain.section OR next.section, coalesce(chain.item, next.item), hops + 1
            FROM chain JOIN redirect AS next ON next.title = chain.target WHERE hops < {LONGEST_CHAIN}
        )
        SELECT title, target, section, item, true AS is_redirect
        FROM chain ANTI JOIN redirect ON redirect.title = chain.target WHERE target IS NOT NULL
        UNION ALL SELECT title, title, false, NULL, false FROM content;

        CREATE VIEW missing AS
        FROM (SELECT DISTINCT targets AS title FROM scanned_link SEMI JOIN content USING (doc))
        ANTI JOIN destination USING (title) ANTI JOIN redirect USING (title);
    """)
    if lang in HAN_VARIANTS:
        define_text_functions(database)
        database.execute("""
            INSERT INTO destination
            SELECT missing.title, arg_min(target, other.title), bool_or(section), min(item), false
            FROM missing JOIN destination AS other ON text_key(missing.title) = text_key(other.title)
            WHERE regexp_matches(missing.title, '\\p{Han}') GROUP BY missing.title
        """)
    if job.partial:
        database.execute("""
            INSERT INTO destination SELECT title, title, false, NULL, false FROM (
                FROM missing UNION (SELECT target FROM destination EXCEPT SELECT title FROM destination)
            )
        """)
    database.execute(f"""
        CREATE TABLE sorted AS
        SELECT title, doc, content.item FROM destination LEFT JOIN content USING (title)
        WHERE title = target AND NOT coalesce(disambiguation, regexp_matches(title, '{DISAMBIGUATION_TITLE}'))
        ORDER BY title;
        CREATE VIEW article AS SELECT rowid::INTEGER AS article, * FROM sorted;

        -- A redirect to a section, or with a Wikidata item of its own, is about something else than its target.
        CREATE TABLE name AS
        SELECT destination.title, article, is_redirect,
            NOT section AND (destination.item IS NULL OR destination.item IS NOT DISTINCT FROM article.item) AS same
        FROM destination JOIN article ON article.title = destination.target;
    """)


def _write_articles(database: Database, job: Job, lang: str) -> None:
    corpus = job.corpus(lang)
    export(
        database, "SELECT article, title, doc IS NOT NULL AS has_page, doc, item FROM article", corpus.path("articles")
    )
    export(database, "SELECT title, article FROM name WHERE is_redirect ORDER BY title", corpus.path("redirects"))
    export(database, "SELECT title, article, same FROM name", job.work(f"{lang}.names.parquet"))
    export(
        database,
        f"""SELECT DISTINCT doc, destination.title AS page,
            regexp_replace(regexp_replace(page, '{DISAMBIGUATION_TITLE}', ''), '{QUALIFIER}', '') AS title
        FROM destination JOIN content ON content.title = destination.target WHERE disambiguation""",
        job.work(f"{lang}.disambiguations.parquet"),
    )
    save_query(
        database,
        """SELECT article.title, doc IS NOT NULL AS has_page, coalesce(abstract, '') AS abstract
        FROM article LEFT JOIN scanned USING (doc) ORDER BY article""",
        job.index(f"{lang}.articles"),
    )
    save_query(
        database, "SELECT title, article FROM name WHERE is_redirect ORDER BY title", job.index(f"{lang}.redirects")
    )


def _write_categories(database: Database, job: Job, lang: str, articles: int) -> None:
    database.execute("""
        CREATE VIEW category_page AS FROM page WHERE ns = 14 AND NOT is_redirect;
        CREATE TABLE tag AS
        SELECT DISTINCT * FROM (SELECT doc, unnest(categories) AS title FROM scanned SEMI JOIN page USING (doc))
        WHERE title <> '';
        CREATE TABLE sorted_category AS SELECT title FROM tag UNION SELECT title FROM category_page ORDER BY title;
        CREATE VIEW category AS SELECT rowid::INTEGER AS category, title FROM sorted_category;
    """)
    members = "SELECT article, tag.title AS category FROM article JOIN tag USING (doc) ORDER BY ALL"
    export(database, members, job.corpus(lang).path("categories"))
    save_query(database, "SELECT title AS categories FROM category", job.index(lang))
    save_query(
        database,
        """SELECT article AS row, category AS values
        FROM article JOIN tag USING (doc) JOIN category ON category.title = tag.title ORDER BY ALL""",
        job.index(f"{lang}.articles.categories"),
        articles,
    )
    save_query(
        database,
        """SELECT child.category AS row, parent.category AS values
        FROM category_page JOIN category AS child USING (title) JOIN tag USING (doc)
        JOIN category AS parent ON parent.title = tag.title ORDER BY ALL""",
        job.index(f"{lang}.category_parents"),
        count(database, "category"),
    )


def _write_language_links(database: Database, job: Job, lang: str) -> None:
    """The SQL table overrides the text. Two links to one language contradict each other, so neither counts."""
    database.execute(f"""
        CREATE TABLE language_link AS
        WITH written AS NOT MATERIALIZED (
            SELECT doc, lang, sql_langlinks.title, 0 AS rank FROM sql_langlinks JOIN page USING (id)
            WHERE regexp_full_match(lang, '{LANGUAGE_CODE.pattern}')
            UNION ALL SELECT doc, unnest(link_langs), unnest(link_titles), 1 FROM scanned
        )
        SELECT doc, lang, title FROM (
            SELECT *, lag(rank) OVER pair AS before, lead(rank) OVER pair AS after
            FROM (SELECT DISTINCT * FROM written WHERE lang <> '{lang}')
            WINDOW pair AS (PARTITION BY doc, lang ORDER BY rank)
        ) WHERE before IS NULL AND after IS DISTINCT FROM rank
    """)
    export(
        database,
        f"""SELECT article, lang, link.title FROM language_link AS link JOIN article USING (doc)
        WHERE link.title <> '' AND NOT regexp_matches(link.title, '{NOT_AN_ARTICLE}') ORDER BY article, lang""",
        job.corpus(lang).path("language_links"),
    )
    export(
        database,
        """SELECT page.title AS category, lang, upper(bare[1]) || bare[2:] AS title
        FROM (SELECT doc, lang, trim(regexp_extract(title, ':(.*)', 1)) AS bare FROM language_link)
        JOIN category_page AS page USING (doc) WHERE bare <> '' ORDER BY ALL""",
        job.corpus(lang).path("category_links"),
    )

"""Stage 6: the articles of all wikis become entities, each with its IRI and its links to other editions."""

from itertools import chain, islice
from pathlib import Path

import msgspec
import numpy as np
import pyarrow as pa

from xlexica.lexica_builder.columns import save_query
from xlexica.lexica_builder.inputs import link_sets
from xlexica.lexica_builder.job import Job
from xlexica.lexica_builder.sql import Database, count, define_text_functions, first_rows, parts_of, view, view_arrays
from xlexica.lexica_store.rdf import iris
from xlexica.runtime.arrays import Array, load, load_columns, save

# Where many articles of a wiki link to one page, such as a list, the link says nothing of any of them.
MOST_CLAIMANTS = 3


class Summary(msgspec.Struct):
    entities: int
    output_languages: list[str]
    knowledge_bases: list[str]
    language_links: dict[str, int]


def run(job: Job) -> Summary:
    with job.database("entities") as database:
        define_text_functions(database)
        join_articles(database, job)
        _choose_english_titles(database, job)
        _name(database)
        entities = count(database, "entity")
        save_query(database, "SELECT iri, item AS wikidata FROM entity", job.index("entities"))
        _mark_own(database, job)
        languages = [lang for (lang,) in database.sql("SELECT lang FROM language ORDER BY number").fetchall()]
        links = {lang: _write_wiki(database, job, lang, entities) for lang in job.sources}
        return Summary(entities, languages, _write_same_as(database, job, entities), links)


def join_articles(database: Database, job: Job) -> None:
    """The table `joined` gives each node the head of its entity. An own entity's is an article of a wiki, if it can."""
    _read_nodes(database, job)
    _resolve_links(database, job)
    heads = _join(database, job)
    query = "SELECT node, first(node) OVER (PARTITION BY iri ORDER BY listed, node) AS first FROM own"
    own = database.sql(query).fetchnumpy()
    heads[own["node"]] = heads[own["first"]]
    database.register("joined", pa.table({"node": np.arange(len(heads), dtype=np.int32), "head": heads}))


def _read_nodes(database: Database, job: Job) -> None:
    """Stack the wikis' tables, and number their articles in one series."""
    wikis, first = [], 0
    for number, (lang, source) in enumerate(job.sources.items()):
        view(database, f"article{number}", job.corpus(lang).path("articles"))
        view(database, f"written{number}", job.corpus(lang).path("language_links"))
        view_arrays(database, f"name{number}", job.work(f"{lang}.names"), "title", "article", "same")
        view(database, f"listing{number}", job.work(f"{lang}.disambiguations.parquet"))
        database.register(f"own{number}", job.own(lang))
        wiki = source.wiki
        wikis.append({"wiki": lang, "first": first, "wikipedia": wiki.wikipedia, "prefix": wiki.resource_prefix})
        first += count(database, f"article{number}")
    has_dump = [bool(source.dumps) for source in job.sources.values()]
    database.register("wiki", pa.Table.from_pylist(wikis).append_column("has_dump", [has_dump]))
    for view_name, table in (("node", "article"), ("written", "written"), ("name", "name")):
        parts = (
            f"SELECT '{wiki['wiki']}' AS wiki, (article + {wiki['first']})::INTEGER AS node, * FROM {table}{number}"
            for number, wiki in enumerate(wikis)
        )
        database.execute(f"CREATE VIEW {view_name} AS {' UNION ALL '.join(parts)}")
    parts = (f"SELECT '{lang}' AS lang, page AS title FROM listing{number}" for number, lang in enumerate(job.sources))
    database.execute(f"CREATE VIEW disambiguation AS {' UNION ALL '.join(parts)}")
    parts = (f"SELECT '{lang}' AS wiki, * FROM own{number}" for number, lang in enumerate(job.sources))
    database.execute(f"""CREATE TABLE own AS SELECT wiki, node, iri, listed, others
        FROM node JOIN ({" UNION ALL ".join(parts)}) USING (wiki, title)""")


def _resolve_links(database: Database, job: Job) -> None:
    """A link into a loaded wiki must reach an article there, and one that is not known to be about something else."""
    database.execute(f"""
        CREATE VIEW written_article AS FROM node ANTI JOIN (FROM own WHERE listed) USING (node);
        CREATE VIEW usable AS
        SELECT written.*, far.wiki IS NOT NULL AS loaded
        FROM written JOIN wiki AS near USING (wiki) LEFT JOIN wiki AS far ON far.wiki = written.lang AND far.has_dump
        -- Another wiki's prefixes lead to its own sisters, not to Wikipedia.
        WHERE near.wikipedia = coalesce(far.wikipedia, true);

        CREATE TABLE inward AS FROM usable ANTI JOIN disambiguation USING (lang, title) WHERE loaded;
        CREATE TABLE with_item AS SELECT inward.*, item FROM inward JOIN node USING (node);
        CREATE TABLE with_name AS
        SELECT near.*, name.node AS far, same
        FROM name RIGHT JOIN with_item AS near ON name.wiki = near.lang AND name.title = near.title;
        CREATE TABLE resolved AS
        SELECT near.wiki, near.article, near.node, lang, coalesce(far.title, near.title) AS title
        FROM node AS far RIGHT JOIN with_name AS near ON far.node = near.far
        WHERE if(near.far IS NULL, {job.partial}, same AND coalesce(near.item = far.item, true));
        DROP TABLE inward; DROP TABLE with_item; DROP TABLE with_name;

        CREATE VIEW link AS SELECT wiki, article, node, lang, title FROM usable WHERE NOT loaded
        UNION ALL FROM resolved;
        CREATE TABLE language AS SELECT lang, (row_number() OVER (ORDER BY lang) - 1)::SMALLINT AS number
        FROM (SELECT DISTINCT lang FROM link UNION SELECT wiki FROM wiki);
    """)


def _join(database: Database, job: Job) -> Array:
    size = count(database, "node")
    if len(job.sources) == 1:
        return np.arange(size, dtype=np.int32)
    from xlexica.lexica_builder.stages import joining

    database.execute(f"""
        CREATE TABLE about AS
        SELECT node, number AS wiki, coalesce(item, 0) AS item FROM node JOIN language ON lang = wiki ORDER BY node;
        CREATE TABLE claim AS SELECT node, number AS lang, hash(title) AS title
        FROM (SELECT node, lang, title FROM link UNION ALL SELECT node, wiki, title FROM written_article)
        JOIN language USING (lang) ORDER BY node, lang;

        -- Wikidata settles every pair in which both have an item, so the claims of those need not meet.
        CREATE TABLE unsettled AS
        SELECT node, wiki, lang, title FROM claim JOIN (FROM about WHERE item = 0) USING (node);
        CREATE TABLE crowded AS
        SELECT wiki, lang, title FROM unsettled GROUP BY ALL HAVING count(*) > {MOST_CLAIMANTS};
        CREATE TABLE open AS FROM unsettled ANTI JOIN crowded USING (wiki, lang, title);
        CREATE TABLE pair AS
        SELECT least(open.node, claim.node) AS a, greatest(open.node, claim.node) AS b
        FROM claim JOIN open USING (lang, title) WHERE open.node <> claim.node;
        INSERT INTO pair SELECT a.node, b.node FROM about AS a JOIN (FROM about WHERE item > 0) AS b USING (item)
        WHERE a.wiki < b.wiki;
    """)
    stem = job.work("nodes")
    save_query(database, "SELECT wiki, item FROM about", stem)
    save_query(database, "SELECT node AS row, lang, title FROM claim", stem, size)
    save_query(database, "SELECT DISTINCT a, b FROM pair", stem)
    database.execute("DROP TABLE about; DROP TABLE claim; DROP TABLE unsettled; DROP TABLE open; DROP TABLE pair")
    return joining.join(load_columns(joining.Nodes, stem), load(Path(f"{stem}.a.npy")), load(Path(f"{stem}.b.npy")))


def _choose_english_titles(database: Database, job: Job) -> None:
    """An entity takes the English title that most of its articles give, unless another has a stronger claim to it."""
    is_wikipedia = "en" not in job.sources or job.sources["en"].wiki.wikipedia or job.sources["en"].wiki.is_list
    strongest = "own DESC, votes DESC, links DESC"  # an English article's title is its own
    database.execute(f"""
        CREATE TABLE weight AS SELECT node, count(*)::INTEGER AS links FROM link GROUP BY node;
        CREATE TABLE voter AS SELECT node, head, coalesce(links, 0) AS links FROM joined LEFT JOIN weight USING (node);
        CREATE TABLE ballot AS SELECT head, title, own, links FROM (
            SELECT node, title, false AS own FROM link WHERE lang = 'en'
            UNION ALL SELECT node, title, true FROM written_article WHERE wiki = 'en'
        ) JOIN voter USING (node) WHERE {is_wikipedia};
        CREATE TABLE vote AS
        SELECT head, title, bool_or(own) AS own, count(*)::INTEGER AS votes, sum(links)::INTEGER AS links
        FROM ballot GROUP BY head, title;
        CREATE TABLE wish AS {first_rows("vote", ["head"], f"{strongest}, title")};
        CREATE TABLE english AS SELECT head, title FROM ({first_rows("wish", ["title"], f"{strongest}, head")});
        DROP TABLE weight; DROP TABLE voter; DROP TABLE ballot; DROP TABLE vote; DROP TABLE wish;
    """)


def _name(database: Database) -> None:
    database.execute(f"""
        CREATE TABLE part AS SELECT wiki, article, node, head, item FROM node JOIN joined USING (node);
        CREATE TABLE item AS SELECT head, coalesce(min(item), 0) AS item FROM part GROUP BY head;
        -- An item that two entities share would make them one for a reasoner.
        CREATE TABLE shared AS SELECT item FROM item GROUP BY item HAVING count(*) > 1;
        CREATE TABLE head AS
        SELECT head, prefix, title, if(item.item IN (FROM shared), 0, item.item) AS item
        FROM node JOIN item ON node = head JOIN wiki USING (wiki);
        CREATE TABLE own_head AS SELECT DISTINCT head, iri FROM joined JOIN own USING (node);
        CREATE TABLE unsorted AS
        SELECT head, item,
            coalesce(own_head.iri, titled_iri(
                if(english.title IS NULL, prefix, '{iris.dbpedia_prefix("en")}'), coalesce(english.title, head.title)
            )) AS iri
        FROM head LEFT JOIN english USING (head) LEFT JOIN own_head USING (head);
        DROP TABLE item; DROP TABLE head; DROP TABLE english;
        CREATE TABLE entity AS FROM unsorted ORDER BY iri;

        CREATE TABLE member AS SELECT wiki, article, node, entity.rowid::INTEGER AS entity
        FROM part JOIN entity USING (head) ORDER BY node;
        DROP TABLE unsorted; DROP TABLE part;
    """)


def _mark_own(database: Database, job: Job) -> None:
    def mark(name: str, table: str, rows: str) -> None:
        marks = np.zeros(count(database, table), bool)
        marks[database.sql(rows).fetchnumpy()["row"]] = True
        save(job.index(name), marks)

    if count(database, "own"):
        mark("entities.own", "entity", "SELECT entity AS row FROM member JOIN own USING (node)")
        for number, lang in enumerate(job.sources):
            rows = f"SELECT article AS row FROM member JOIN own USING (wiki, node) WHERE listed AND wiki = '{lang}'"
            mark(f"{lang}.articles.listed", f"article{number}", rows)


def _write_wiki(database: Database, job: Job, lang: str, entities: int) -> int:
    save_query(database, f"SELECT entity FROM member WHERE wiki = '{lang}'", job.index(f"{lang}.articles"))
    entity_of = load(job.index(f"{lang}.articles.entity.npy"))
    article_of = np.full(entities, -1, np.int32)
    article_of[entity_of] = np.arange(len(entity_of), dtype=np.int32)
    save(job.index(f"{lang}.article_of"), article_of)
    save_query(
        database,
        f"""SELECT article AS row, number AS lang, title FROM link JOIN language USING (lang) WHERE wiki = '{lang}'
        ORDER BY article, number""",
        job.index(f"{lang}.articles.language_links"),
        len(entity_of),
        parts_of(database, f"written WHERE wiki = '{lang}'", job.memory),
    )
    return len(load(job.index(f"{lang}.articles.language_links.lang.npy")))


def _write_same_as(database: Database, job: Job, entities: int) -> list[str]:
    """Returns the knowledge bases that annotations can use."""
    database.execute("CREATE TABLE given (wiki VARCHAR, title VARCHAR, kb VARCHAR, iri VARCHAR, own VARCHAR)")
    listed = database.sql("SELECT DISTINCT iri, unnest(others) FROM own").fetchall()
    rows = chain(
        ((*link, iris.dbpedia(*link[:2])) for link_set in job.link_sets for link in link_sets.links(link_set.path)),
        (("", "", link_sets.knowledge_base(other), other, iri) for iri, other in listed),
    )
    while batch := list(islice(rows, 100_000)):
        database.from_arrow(pa.table(list(zip(*batch, strict=True)), names=list("abcde"))).insert_into("given")
    database.execute("""
        CREATE TABLE of_node AS SELECT node, kb, iri FROM name JOIN given USING (wiki, title)
        WHERE same AND given.wiki IN (SELECT wiki FROM wiki WHERE wikipedia);
        CREATE TABLE of_entity AS
        SELECT entity.rowid AS entity, kb, given.iri FROM entity JOIN given ON entity.iri = own;
        INSERT INTO of_entity SELECT entity, kb, iri FROM member JOIN of_node USING (node);
        -- What page_props gives is not said twice.
        CREATE TABLE same_as AS SELECT DISTINCT link.* FROM entity JOIN of_entity AS link ON link.entity = entity.rowid
        WHERE NOT (kb = 'wikidata' AND item > 0);
    """)
    names = ["dbpedia", "wikipedia", *["wikidata"] * bool(count(database, "entity WHERE item > 0"))]
    names += [kb for (kb,) in database.sql("SELECT DISTINCT kb FROM same_as ORDER BY kb").fetchall() if kb not in names]
    database.register("kb", pa.table({"kb": names, "number": np.arange(len(names), dtype=np.int32)}))
    query = "SELECT entity AS row, number AS kb, iri FROM same_as JOIN kb USING (kb) ORDER BY ALL"
    save_query(database, query, job.index("entities.same_as"), entities)
    return names

"""Between two runs of stage 2: the user's own entities get their places among the articles.

In a language whose wiki has an article on it, an own entity adds its names to that article. In any other it is
*listed*: it becomes an article itself, with its description as text. Which wikis have one shows when they are joined.
"""

import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple
from xml.sax.saxutils import escape

import pyarrow as pa
import pyarrow.parquet as pq

from xlexica.lexica_builder.inputs.editions import Edition
from xlexica.lexica_builder.inputs.entity_lists import Entity
from xlexica.lexica_builder.job import OWN, Job
from xlexica.lexica_builder.sql import Database, view, view_arrays
from xlexica.lexica_builder.stages import entities, scan
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.text.titles import DISAMBIGUATION_TITLE, capitalised, tidy

PAGES_PER_CHUNK = 20_000
LONGEST_QUALIFIER = 40
ASKED = pa.schema({"iri": pa.string(), "other": pa.string(), "wiki": pa.string(), "title": pa.string(), "item": "i8"})


class Match(NamedTuple):
    head: int  # of the wikis' entity
    is_article: bool  # the IRI is that of a loaded article


def run(job: Job, own: Sequence[Entity]) -> list[str]:
    """Writes what `Job.own` and `Job.chunks` read. Returns sentences on the entities that could not be joined."""
    for lang in job.sources:
        shutil.rmtree(job.own_pages(lang), ignore_errors=True)  # an interrupted run left them
        job.own_table(lang).unlink(missing_ok=True)
    wikis = replace(job, sources={lang: source for lang, source in job.sources.items() if source.dumps})
    with job.database("own") as database:
        matches = _matches(database, wikis, own) if wikis.sources else {}
        heads, notes = _heads(wikis, own, matches)
        articles = _articles(database, heads) if heads else {}
        for lang, source in job.sources.items():
            listed = [each for each in own if lang in each.entries and (each.iri, lang) not in articles]
            titles = dict(zip((each.iri for each in listed), _titles(database, wikis, lang, listed), strict=True))
            _scan(job, source.edition, [(titles[each.iri], each.entries[lang].description) for each in listed])
            rows = [
                (title, each.iri, each.iri in titles, each.entries[lang].names if lang in each.entries else [], others)
                for each in own
                if (title := titles.get(each.iri) or articles.get((each.iri, lang)))
                for others in [_others(each, heads, matches)]
            ]
            table = pa.Table.from_pylist([dict(zip(OWN.names, row, strict=True)) for row in rows], OWN)
            pq.write_table(table, job.own_table(lang))
    return notes


def _questions(wikis: Job, entity: Entity) -> Iterator[tuple[str, str, str | None, str | None, int | None]]:
    """Rows of ASKED, for the IRIs that could name an article."""
    for other in dict.fromkeys((entity.iri, *entity.same_as)):
        named, item = iris.article_named(other), other.removeprefix(f"{iris.WIKIDATA}Q")
        if named and named[0] in wikis.sources and not wikis.sources[named[0]].wiki.wikipedia:
            named = None
        for lang, source in wikis.sources.items():
            if other.startswith(source.wiki.page_url):
                named = lang, iris.unescape(other.removeprefix(source.wiki.page_url))
        if named:
            yield from ((entity.iri, other, named[0], title, None) for title in {named[1], capitalised(named[1])})
        elif item.isdecimal() and len(item) < 16:
            yield entity.iri, other, None, None, int(item)


def _matches(database: Database, wikis: Job, own: Sequence[Entity]) -> dict[tuple[str, str], Match]:
    """By an own entity's IRI and one that it is the same as. A title in a language that is not loaded may do too."""
    asked = [dict(zip(ASKED.names, row, strict=True)) for each in own for row in _questions(wikis, each)]
    if not asked:
        return {}
    entities.join_articles(database, wikis)
    database.register("asked", pa.Table.from_pylist(asked, ASKED))
    database.execute("""
        CREATE TABLE found AS
        SELECT iri, other, node, true AS is_article FROM name JOIN asked USING (wiki, title) WHERE same
        UNION ALL SELECT iri, other, node, false FROM link JOIN asked ON lang = asked.wiki AND link.title = asked.title
        WHERE lang NOT IN (SELECT wiki FROM wiki)
        UNION ALL SELECT iri, other, node, false FROM node JOIN asked USING (item)
    """)
    query = """SELECT iri, other, min(head), bool_or(is_article) FROM joined JOIN found USING (node)
        GROUP BY iri, other HAVING min(head) = max(head)"""
    return {(iri, other): Match(*match) for iri, other, *match in database.sql(query).fetchall()}


def _heads(
    wikis: Job, own: Sequence[Entity], matches: dict[tuple[str, str], Match]
) -> tuple[dict[str, int], list[str]]:
    """The entity of the wikis that each own one joins. One whose own IRI names it goes first."""
    holders: dict[int, str] = {}
    faults = defaultdict[str, list[str]](list)
    for each in sorted(own, key=lambda each: (each.iri, each.iri) not in matches):
        found = [match for other in (each.iri, *each.same_as) if (match := matches.get((each.iri, other)))]
        if found and holders.setdefault(found[0].head, each.iri) != each.iri:
            faults["another of them names the same one"].append(f"{each.where} and {holders[found[0].head]}")
        elif not found and (lost := [row for row in _questions(wikis, each) if row[2] in wikis.sources]):
            faults["the wiki has none of that title"].append(f"{each.where}: {lost[0][1]}")
    return {iri: head for head, iri in holders.items()}, [
        f"Joined {len(places):,} of your entities to no article, because {fault} ({'; '.join(places[:3])})."
        for fault, places in faults.items()
    ]


def _articles(database: Database, heads: dict[str, int]) -> dict[tuple[str, str], str]:
    """By own IRI and language, the title of the wiki's article."""
    database.register("holder", pa.table({"iri": list(heads), "head": list(heads.values())}))
    query = "SELECT iri, wiki, title FROM node JOIN (FROM joined JOIN holder USING (head)) USING (node)"
    return {(iri, lang): title for iri, lang, title in database.sql(query).fetchall()}


def _others(entity: Entity, heads: dict[str, int], matches: dict[tuple[str, str], Match]) -> list[str]:
    """The IRIs that it is the same as, but for those that its articles give anyway."""
    joined = Match(heads.get(entity.iri, -1), True)
    others = dict.fromkeys(entity.same_as)
    return [other for other in others if other != entity.iri and matches.get((entity.iri, other)) != joined]


def _titles(database: Database, wikis: Job, lang: str, listed: Sequence[Entity]) -> Iterator[str]:
    """The label, or where that is not the entity's alone, the label and the end of its IRI."""
    labels = [tidy(each.entries[lang].names[0]) for each in listed]
    longer = [tidy(f"{label} ({_last_part(each.iri)})") for label, each in zip(labels, listed, strict=True)]
    taken = {label for label, times in Counter(labels).items() if times > 1}
    if listed and lang in wikis.sources:
        database.register("wanted", pa.table({"title": labels + longer}))
        view(database, "wiki_page", *(chunk / "pages.parquet" for chunk in wikis.chunks(lang)))
        view_arrays(database, "wiki_name", wikis.work(f"{lang}.names"), "title")
        query = """SELECT title FROM (SELECT title FROM wiki_page WHERE ns = 0 UNION ALL FROM wiki_name)
            SEMI JOIN wanted USING (title)"""
        taken |= {title for (title,) in database.sql(query).fetchall()}
    numbers = count(2)  # shared, so that many equal titles do not try the same ones
    for label, other in zip(labels, longer, strict=True):
        title = label
        while title in taken or re.search(DISAMBIGUATION_TITLE, title):
            title = other if title == label else f"{other[:-1]} {next(numbers)})"
        taken.add(title)
        yield title


def _last_part(iri: str) -> str:
    name = iris.unescape(re.split("[/#:=]", iri.rstrip("/#"))[-1])
    return "".join(sign for sign in name if sign.isprintable() and sign not in "()")[:LONGEST_QUALIFIER]


def _scan(job: Job, edition: Edition, pages: list[tuple[str, str]]) -> None:
    """As pages of a dump, so that all later stages read them as they read any. A description is text, not wikitext."""
    (folder := job.own_pages(edition.lang)).mkdir(parents=True)
    edition = replace(edition, site=replace(edition.site, first_letter=False), endings=(), ending="")  # titles stay
    for number, start in enumerate(range(0, len(pages), PAGES_PER_CHUNK)):
        chunk = scan.Chunk(folder, edition, folder / f"{number:05}", None)
        elements = (
            f"<page><title>{escape(title)}</title><ns>0</ns>"
            f"<revision><text>{escape(f'<nowiki>{escape(text)}</nowiki>')}</text></revision></page>"
            for title, text in pages[start : start + PAGES_PER_CHUNK]
        )
        chunk.unpacked.write_text("".join(elements), encoding="utf-8")
        scan.run(chunk)

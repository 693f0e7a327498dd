"""N-Triples for a range of rows of the index. There are no blank nodes, and no types that a property implies."""

import re
from collections.abc import Iterator
from itertools import pairwise
from types import SimpleNamespace

import pyarrow.parquet as pq

from lexica_store import iris
from lexica_store.arrays import Ragged
from lexica_store.build import Build
from lexica_store.vocabulary import XL, Source, expand

TERMS = """rdf:type rdfs:label owl:sameAs dct:subject skos:broader ontolex:sense ontolex:reference dbo:abstract
    dbo:wikiPageRedirects dbo:wikiPageWikiLink xsd:integer xsd:decimal xsd:date xsd:boolean xl:key xl:linkDocCount
    xl:textDocCount xl:keyLinkDocCount xl:keyTextDocCount xl:mentionProbability xl:linkCount xl:priorProbability
    xl:source xl:inLinkCount"""
T = SimpleNamespace(**{name.partition(":")[2]: f"<{expand(name)}>" for name in TERMS.split()})
SOURCES = [[f"<{XL}{s.name}>" for s in Source(flags)] for flags in range(2 * max(Source))]
_UNQUOTABLE = re.compile(r'["\\\x00-\x1f\x7f\x85\u2028\u2029]')

Lines = Iterator[str]


def literal(text: str) -> str:
    return '"' + _UNQUOTABLE.sub(lambda found: f"\\u{ord(found[0]):04X}", text) + '"'


def _share(part: int, whole: int) -> str:
    """In the canonical form, so that the dumps and the store spell it alike."""
    digits = "1" if part == whole else f"{part / whole:.9f}".rstrip("0").rstrip(".")
    return f'"{digits}"^^{T.decimal}'


def forms(build: Build, lang: str, start: int, stop: int) -> Lines:
    lexicon, tag, base = build.index[lang], build.manifest.wikis[lang].tag, build.manifest.base_iri
    table, keys = lexicon.forms, lexicon.forms.key[start:stop]
    key_texts = lexicon.keys.text.between(keys[0], keys[-1] + 1)
    columns = [keys - keys[0], table.link_docs[start:stop], table.text_docs[start:stop]]
    columns += [lexicon.keys.link_docs[keys], lexicon.keys.text_docs[keys]]
    rows = zip(table.label.between(start, stop), *(column.tolist() for column in columns), strict=True)
    for label, key, link_docs, text_docs, key_link_docs, key_text_docs in rows:
        form = f"<{iris.form(lang, label, base)}>"
        yield (
            f"{form} {T.label} {literal(label)}@{tag} .\n"
            f"{form} {T.key} {literal(key_texts[key])}@{tag} .\n"
            f'{form} {T.linkDocCount} "{link_docs}"^^{T.integer} .\n'
            f'{form} {T.textDocCount} "{text_docs}"^^{T.integer} .\n'
        )
        if text_docs:
            yield f"{form} {T.mentionProbability} {_share(link_docs, text_docs)} .\n"
        if key_link_docs != link_docs:
            yield f'{form} {T.keyLinkDocCount} "{key_link_docs}"^^{T.integer} .\n'
        if key_text_docs != text_docs:
            yield f'{form} {T.keyTextDocCount} "{key_text_docs}"^^{T.integer} .\n'


def senses(build: Build, lang: str, start: int, stop: int) -> Lines:
    """The senses of the forms from `start` to `stop`."""
    lexicon, base, entities = build.index[lang], build.manifest.base_iri, build.index.entities.iri
    offsets, table = lexicon.forms.senses[start : stop + 1], lexicon.senses
    own = slice(offsets[0], offsets[-1])
    articles, links, sources = table.article[own].tolist(), table.links[own].tolist(), table.source[own].tolist()
    references = lexicon.articles.entity[table.article[own]].tolist()
    spans = pairwise((offsets - offsets[0]).tolist())
    for label, (first, last) in zip(lexicon.forms.label.between(start, stop), spans, strict=True):
        form, total = f"<{iris.form(lang, label, base)}>", sum(links[first:last])
        for row in range(first, last):
            sense = f"<{iris.sense(lang, label, lexicon.articles.title[articles[row]], base)}>"
            yield (
                f"{form} {T.sense} {sense} .\n"
                f"{sense} {T.reference} <{entities[references[row]]}> .\n"
                f'{sense} {T.linkCount} "{links[row]}"^^{T.integer} .\n'
            )
            if total:
                yield f"{sense} {T.priorProbability} {_share(links[row], total)} .\n"
            for source in SOURCES[sources[row]]:
                yield f"{sense} {T.source} {source} .\n"


def articles(build: Build, lang: str, start: int, stop: int) -> Lines:
    table, wiki = build.index[lang].articles, build.manifest.wikis[lang]
    entities = map(build.index.entities.iri.__getitem__, table.entity[start:stop].tolist())
    prefix, tag = wiki.resource_prefix, wiki.tag
    rows = zip(entities, table.title.between(start, stop), table.abstract.between(start, stop), strict=True)
    for (entity, title, abstract), categories in zip(rows, _rows(table.categories, start, stop), strict=True):
        yield f"<{entity}> {T.label} {literal(title)}@{tag} .\n"
        if (own := prefix + iris.escape(title)) != entity:
            yield f"<{entity}> {T.sameAs} <{own}> .\n"
        if abstract:
            yield f"<{entity}> {T.abstract} {literal(abstract)}@{tag} .\n"
        for category in categories:
            yield f"<{entity}> {T.subject} <{wiki.category_iri(build.index[lang].categories[category])}> .\n"


def redirects(build: Build, lang: str, start: int, stop: int) -> Lines:
    lexicon, prefix = build.index[lang], build.manifest.wikis[lang].resource_prefix
    entities = lexicon.articles.entity[lexicon.redirects.article[start:stop]].tolist()
    for title, entity in zip(lexicon.redirects.title.between(start, stop), entities, strict=True):
        yield f"<{prefix}{iris.escape(title)}> {T.wikiPageRedirects} <{build.index.entities.iri[entity]}> .\n"


def categories(build: Build, lang: str, start: int, stop: int) -> Lines:
    lexicon, wikis = build.index[lang], build.manifest.wikis
    wiki, titles = wikis[lang], lexicon.categories.between(start, stop)
    for title, parents in zip(titles, _rows(lexicon.category_parents, start, stop), strict=True):
        yield f"<{wiki.category_iri(title)}> {T.label} {literal(title)}@{wiki.tag} .\n"
        for parent in parents:
            yield f"<{wiki.category_iri(title)}> {T.broader} <{wiki.category_iri(lexicon.categories[parent])}> .\n"
    if sisters := [code for code, other in wikis.items() if code != lang and other.wikipedia == wiki.wikipedia]:
        wanted = [("category", ">=", titles[0]), ("category", "<=", titles[-1]), ("lang", "in", sisters)]
        for link in pq.read_table(build.corpus(lang).path("category_links"), filters=wanted).to_pylist():
            if build.index[link["lang"]].categories.find(link["title"]) is not None:
                other = wikis[link["lang"]].category_iri(link["title"])
                yield f"<{wiki.category_iri(link['category'])}> {T.sameAs} <{other}> .\n"


def entities(build: Build, _: str, start: int, stop: int) -> Lines:
    index = build.index
    table = index.entities
    inlinks = table.inlinks.offsets[start + 1 : stop + 1] - table.inlinks.offsets[start:stop]
    elsewhere = (
        table.same_as.offsets[start + 1 : stop + 1] - table.same_as.offsets[start:stop] + table.wikidata[start:stop]
    )
    rows = zip(range(start, stop), table.iri.between(start, stop), inlinks.tolist(), elsewhere.tolist(), strict=True)
    for number, entity, count, is_elsewhere in rows:
        if count:
            yield f'<{entity}> {T.inLinkCount} "{count}"^^{T.integer} .\n'
        if is_elsewhere:
            yield from (f"<{entity}> {T.sameAs} <{other}> .\n" for _, other in index.same_as(number))


def labels(build: Build, _: str, start: int, stop: int) -> Lines:
    """Titles in the editions that are not loaded."""
    index = build.index
    tags = {lang: iris.language_tag(lang) for lang in build.manifest.output_languages if lang not in index.lexicons}
    linked: set[int] = set()
    for lexicon in index.lexicons.values():
        own, offsets = lexicon.article_of[start:stop], lexicon.articles.language_links.offsets
        linked.update((((own >= 0) & (offsets[own + 1] > offsets[own])).nonzero()[0] + start).tolist())
    for number in sorted(linked):
        subject = f"<{index.entities.iri[number]}> {T.label}"
        titles = index.titles(number).items()
        yield from (f"{subject} {literal(title)}@{tags[lang]} .\n" for lang, title in titles if lang in tags)


def page_links(build: Build, _: str, start: int, stop: int) -> Lines:
    table = build.index.entities
    for entity, targets in zip(table.iri.between(start, stop), _rows(table.outlinks, start, stop), strict=True):
        yield from (f"<{entity}> {T.wikiPageWikiLink} <{table.iri[target]}> .\n" for target in targets)


def totals(build: Build, _: str, start: int, stop: int) -> Lines:
    manifest = build.manifest

    def described(subject: str, kind: str, facts: list[tuple[str, str | int]]) -> Lines:
        yield f"<{subject}> {T.type} <{XL}{kind}> .\n"
        for name, value in facts:
            term = f'"{value}"^^{T.integer}' if isinstance(value, int) else value
            yield f"<{subject}> <{XL}{name}> {term} .\n"

    facts: list[tuple[str, str | int]] = [("build", literal(manifest.id)), ("entityCount", manifest.counts["entities"])]
    facts += [("hasPageLinks", f'"{str(manifest.page_links).lower()}"^^{T.boolean}')]
    facts += [("linkedEdition", literal(lang)) for lang in manifest.output_languages]
    facts += [("wiki", f"<{iris.wiki(lang, manifest.base_iri)}>") for lang in manifest.wikis]
    yield from described(f"{manifest.base_iri}resource/lexica", "Lexica", facts)
    for lang, wiki in manifest.wikis.items():
        facts = [("edition", literal(lang)), ("languageTag", literal(wiki.tag))]
        facts += [("pageUrl", literal(wiki.page_url)), ("resourcePrefix", literal(wiki.resource_prefix))]
        facts += [(f"{name}Count", wiki.counts[f"{name}s"]) for name in ("article", "form", "sense", "link")]
        facts += [("longestKey", wiki.counts["longest_key"])]
        facts += [("dumpDate", f'"{wiki.dump_date}"^^{T.date}')] * bool(wiki.dump_date)
        yield from described(iris.wiki(lang, manifest.base_iri), "Wiki", facts)


def _rows(table: Ragged, start: int, stop: int) -> Iterator[list[int]]:
    offsets = table.offsets[start : stop + 1]
    values = table.values[offsets[0] : offsets[-1]].tolist()
    return (values[low:high] for low, high in pairwise((offsets - offsets[0]).tolist()))

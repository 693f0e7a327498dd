"""The triples of a range of rows of the index. There are no blank nodes, and no types that a property implies."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from xlexica.lexica_builder.rdf.terms import (
    Terms,
    Triples,
    boolean,
    date,
    described,
    integer,
    iri,
    literal,
    name,
    only,
    quoted,
    share,
    triple,
)
from xlexica.lexica_builder.strings import TEXT, each_distinct, escaped, titled
from xlexica.lexica_store.build.generation import Build
from xlexica.lexica_store.index.types import ONTOLOGY
from xlexica.lexica_store.rdf import iris
from xlexica.lexica_store.rdf.vocabulary import Source
from xlexica.lexica_store.text.tokens import OPENING_BYTES, key_opening
from xlexica.runtime.arrays import Array, expand, owners_of


def forms(build: Build, lang: str, rows: slice) -> Iterator[Triples]:
    table, keys, tag = build.index[lang].forms, build.index[lang].keys, build.manifest.wikis[lang].tag
    labels, key = table.label.arrow[rows], table.key[rows]
    link_docs, text_docs, texts = table.link_docs[rows], table.text_docs[rows], keys.text.arrow.take(key)
    long = pc.if_else(pc.greater(pc.binary_length(texts), OPENING_BYTES), texts, None)
    yield described(
        iri(iris.form(lang, "", build.manifest.base_iri), escaped(labels)),
        ("rdfs:label", literal(labels, tag)),
        ("xl:key", literal(texts, tag)),
        ("xl:keyOpening", literal(each_distinct(key_opening, long), tag)),
        ("xl:linkDocCount", integer(link_docs)),
        ("xl:textDocCount", integer(text_docs)),
        ("xl:mentionProbability", share(link_docs, text_docs)),
        ("xl:keyLinkDocCount", integer(keys.link_docs[key], keys.link_docs[key] != link_docs)),
        ("xl:keyTextDocCount", integer(keys.text_docs[key], keys.text_docs[key] != text_docs)),
    )


def senses(build: Build, lang: str, rows: slice) -> Iterator[Triples]:
    """The senses of these forms."""
    lexicon, base = build.index[lang], build.manifest.base_iri
    own, form = _members(lexicon.forms.senses, rows)
    article, links, sources = lexicon.senses.article[own], lexicon.senses.links[own], lexicon.senses.source[own]
    labels = escaped(lexicon.forms.label.arrow[rows]).take(form)
    titles = escaped(lexicon.articles.title.arrow.take(article))
    sense = iri(iris.sense_prefix(lang, base), labels, iris.SENSE_SEPARATOR, titles)
    facts = described(
        sense,
        ("ontolex:reference", _entities(build, lexicon.articles.entity[article])),
        ("xl:linkCount", integer(links)),
        ("xl:priorProbability", share(links, np.bincount(form, links)[form])),
        *(("xl:source", only(name(f"xl:{source.name}"), sources & source > 0)) for source in Source),
    )
    yield triple(iri(iris.form(lang, "", base), labels, listed=True), "ontolex:sense", sense) + facts


def articles(build: Build, lang: str, rows: slice) -> Iterator[Triples]:
    table, wiki = build.index[lang].articles, build.manifest.wikis[lang]
    entity, titles, abstracts = (
        _entities(build, table.entity[rows]),
        table.title.arrow[rows],
        table.abstract.arrow[rows],
    )
    own = iri(titled(wiki.resource_prefix, titles))
    if build.index.own:
        own = only(own, ~build.index.own.listed[lang][rows])
    yield described(
        entity,
        ("rdfs:label", literal(titles, wiki.tag)),
        ("owl:sameAs", only(own, pc.not_equal(own.value, entity.value))),
        ("dbo:abstract", only(literal(abstracts, wiki.tag), pc.not_equal(abstracts, ""))),
    )
    tags, article = _members(table.categories.offsets, rows)
    yield triple(entity.take(article), "dct:subject", _categories(build, lang, table.categories.values[tags]))


def redirects(build: Build, lang: str, rows: slice) -> Iterator[Triples]:
    lexicon = build.index[lang]
    own = iri(titled(build.manifest.wikis[lang].resource_prefix, lexicon.redirects.title.arrow[rows]))
    target = _entities(build, lexicon.articles.entity[lexicon.redirects.article[rows]])
    yield triple(own, "dbo:wikiPageRedirects", target)


def categories(build: Build, lang: str, rows: slice) -> Iterator[Triples]:
    lexicon, wikis = build.index[lang], build.manifest.wikis
    wiki, titles = wikis[lang], lexicon.categories.arrow[rows]
    own = _categories(build, lang, np.arange(rows.start, rows.stop))
    parents, child = _members(lexicon.category_parents.offsets, rows)
    yield triple(own._replace(listed=False), "rdfs:label", literal(titles, wiki.tag))
    yield triple(own.take(child), "skos:broader", _categories(build, lang, lexicon.category_parents.values[parents]))
    if sisters := [code for code, other in wikis.items() if code != lang and other.wikipedia == wiki.wikipedia]:
        wanted = [
            ("category", ">=", titles[0].as_py()),
            ("category", "<=", titles[-1].as_py()),
            ("lang", "in", sisters),
        ]
        yield _same_as(
            [
                (wiki.category_iri(link["category"]), wikis[link["lang"]].category_iri(link["title"]))
                for link in pq.read_table(build.corpus(lang).path("category_links"), filters=wanted).to_pylist()
                if build.index[link["lang"]].categories.find(link["title"]) is not None
            ]
        )


def entities(build: Build, _: str, rows: slice) -> Iterator[Triples]:
    table = build.index.entities
    entity, items = iri(table.iri.arrow[rows]), table.wikidata[rows]
    inlinks = np.diff(table.inlinks.offsets[rows.start : rows.stop + 1])
    yield described(
        entity,
        ("xl:inLinkCount", integer(inlinks, inlinks > 0)),
        ("owl:sameAs", iri(f"{iris.WIKIDATA}Q", pa.array(items, mask=items == 0))),
    )
    if build.index.own:
        yield triple(entity, "rdf:type", only(name("xl:OwnEntity"), build.index.own.entities[rows]))
    elsewhere, owner = _members(table.same_as.offsets, rows)
    yield triple(_entities(build, owner + rows.start), "owl:sameAs", iri(table.same_as.iri.arrow[elsewhere]))
    classes = build.index.types.of(rows)
    yield triple(entity.take(classes.value_parent_indices()), "rdf:type", iri(ONTOLOGY, classes.flatten()))


def labels(build: Build, _: str, rows: slice) -> Iterator[Triples]:
    """Titles in the editions that are not loaded. As in `Index.titles`, the first loaded wiki that has one gives it."""
    index, languages = build.index, build.manifest.output_languages
    owners, langs, titles = [], [], []
    for lexicon in index.lexicons.values():
        links, entity = lexicon.articles.language_links, np.flatnonzero(lexicon.article_of[rows] >= 0) + rows.start
        linking, own = expand(links.offsets, lexicon.article_of[entity])
        owners.append(entity[linking])
        langs.append(links.lang[own])
        titles.append(links.title.arrow.take(own))
    owner, lang = np.concatenate(owners), np.concatenate(langs)
    first = np.unique(owner * len(languages) + lang, return_index=True)[1]
    for code, wiki in build.manifest.wikis.items():  # a wiki gives its own labels, and a list those of its entities
        named = index[code].article_of[owner[first]] >= 0 if wiki.is_list else True
        first = first[~((lang[first] == languages.index(code)) & named)]
    tags = pa.array([*map(iris.language_tag, languages)], TEXT)
    label = literal(pa.concat_arrays(titles).take(first), tags.take(lang[first]))
    yield triple(_entities(build, owner[first]), "rdfs:label", label)


def page_links(build: Build, _: str, rows: slice) -> Iterator[Triples]:
    outlinks = build.index.entities.outlinks
    own, source = _members(outlinks.offsets, rows)
    yield triple(_entities(build, source + rows.start), "dbo:wikiPageWikiLink", _entities(build, outlinks.values[own]))


def totals(build: Build, _: str, rows: slice) -> Iterator[Triples]:
    manifest = build.manifest

    def about(subject: str, kind: str, facts: list[tuple[str, Terms]]) -> Triples:
        named = ((f"xl:{predicate}", terms) for predicate, terms in facts)
        return described(iri(pa.array([subject])), ("rdf:type", name(f"xl:{kind}")), *named)

    def count(number: int) -> Terms:
        return integer(np.array([number]))

    facts = [("build", quoted(manifest.id)), ("entityCount", count(manifest.counts["entities"]))]
    facts += [("hasPageLinks", boolean(manifest.page_links))]
    facts += [("linkedEdition", quoted(lang)) for lang in manifest.output_languages]
    facts += [("wiki", iri(pa.array([iris.wiki(lang, manifest.base_iri)]))) for lang in manifest.wikis]
    yield about(f"{manifest.base_iri}resource/lexica", "Lexica", facts)
    for lang, wiki in manifest.wikis.items():
        facts = [("edition", quoted(lang)), ("languageTag", quoted(wiki.tag))]
        facts += [("pageUrl", quoted(build.index.prefix(lang, "wikipedia")))]
        facts += [("resourcePrefix", quoted(build.index.prefix(lang)))]
        facts += [(f"{kind}Count", count(wiki.counts[f"{kind}s"])) for kind in ("article", "form", "sense", "link")]
        facts += [("longestKey", count(wiki.counts["longest_key"]))]
        facts += [("dumpDate", date(wiki.dump_date))] if wiki.dump_date else []
        yield about(iris.wiki(lang, manifest.base_iri), "Wiki", facts)


def _members(offsets: Array, rows: slice) -> tuple[slice, Array]:
    """Where the lists of these rows lie, and for each member, which of the rows it belongs to."""
    own = offsets[rows.start : rows.stop + 1]
    return slice(own[0], own[-1]), owners_of(own)


def _entities(build: Build, numbers: Array) -> Terms:
    return iri(build.index.entities.iri.arrow.take(numbers), listed=True)


def _categories(build: Build, lang: str, numbers: Array) -> Terms:
    titles = build.index[lang].categories.arrow.take(numbers)
    return iri(titled(build.manifest.wikis[lang].category_iri(""), titles), listed=True)


def _same_as(pairs: list[tuple[str, str]]) -> Triples:
    left, right = (pa.array([pair[side] for pair in pairs], TEXT) for side in (0, 1))
    return triple(iri(left), "owl:sameAs", iri(right))

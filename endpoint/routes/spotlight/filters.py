"""Spotlight's parameters. Each filter is either honoured or refused by name."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple, cast

import msgspec
import pyoxigraph as ox
from msgspec import Meta
from msgspec.structs import replace

from xlexica.annotator.request import Annotation, Mentions, Method, Reply
from xlexica.endpoint.routes.exchange import generation
from xlexica.endpoint.sparql.pool import Query
from xlexica.lexica_store.index import types
from xlexica.lexica_store.index.index import Grounding
from xlexica.runtime.errors import LexicaError

SCHEMA = {
    "Person": "Person",
    "Place": "Place",
    "Organisation": "Organization",
    "Work": "CreativeWork",
    "Event": "Event",
}


class SpotlightOptions(msgspec.Struct, kw_only=True):
    text: str | None = None
    url: Annotated[str | None, Meta(description="A web page; `text` wins.")] = None
    confidence: Annotated[
        Annotated[float, Meta(ge=0, le=1)] | None, Meta(description="Default: the method's own threshold.")
    ] = None
    support: Annotated[int, Meta(description="Keep entities with more in-links than this; 0 keeps all.")] = 0
    types: Annotated[str, Meta(description="Keep only these, such as DBpedia:Place,Schema:Person.")] = ""
    sparql: Annotated[str, Meta(description="A SELECT on this store, whose IRIs filter the entities.")] = ""
    policy: Literal["whitelist", "blacklist"] = "whitelist"
    coreference: Annotated[bool, Meta(description="False is refused with the learned method.")] = msgspec.field(
        default=True, name="coreferenceResolution"
    )
    spotter: Annotated[str | None, Meta(description="SpotXmlParser: `text` is XML with the spots.")] = None
    disambiguator: Annotated[str | None, Meta(description="Any value is accepted.")] = None
    prefix: Annotated[str | None, Meta(description="The document's IRI in NIF.")] = None
    offsets: Annotated[Literal["codepoints", "utf16"], Meta(description="What offsets count.")] = "codepoints"
    output_lang: str | None = None
    method: Method | None = None
    mentions: Mentions = "all"


class Resource(NamedTuple):
    """A candidate with Spotlight's figures."""

    name: Grounding
    types: types.Classes
    score: float
    confidence: float
    support: int
    second_rank: float  # the next candidate's score over this one's


class Occurrence(NamedTuple):
    annotation: Annotation
    resources: list[Resource]  # the chosen one first; none for an unknown name


def refuse_unsupported(options: SpotlightOptions) -> None:
    if options.spotter == "WikiMarkupSpotter":
        raise LexicaError("`spotter=WikiMarkupSpotter` is not supported; give the spots as XML, with SpotXmlParser")
    if not options.coreference and options.method in (None, "learned"):
        raise LexicaError(
            "`coreferenceResolution=false` is not supported: the learned method always lets a surname follow its "
            "full name. Leave it out, or add method=xlisa"
        )


def listed_types(options: SpotlightOptions) -> frozenset[str]:
    in_schema = {f"schema:{theirs}".lower(): ours for ours, theirs in SCHEMA.items()}
    written = [in_schema.get(name.strip().lower(), name) for name in options.types.split(",") if name.strip()]
    return types.named(written, generation().index.types.names)


def spelt_types(classes: Sequence[str]) -> str:
    schema = [f"Schema:{SCHEMA[name]}" for name in classes if name in SCHEMA]
    return ",".join([*schema, *(f"DBpedia:{name}" for name in classes)])


def listed_entities(options: SpotlightOptions) -> set[str] | None:
    """The IRIs in the result of the `sparql` filter."""
    if not options.sparql.strip():
        return None
    try:
        answer = generation().query(Query(options.sparql, table_format="TSV"))
    except LexicaError as error:
        error.args = (f"the `sparql` filter failed: {error}",)
        raise
    rows = None if answer.is_graph else ox.parse_query_results(answer.body, ox.QueryResultsFormat.TSV)
    if not isinstance(rows, ox.QuerySolutions):
        raise LexicaError("the `sparql` filter must be a SELECT query")
    return {term.value for row in rows for term in row if isinstance(term, ox.NamedNode)}


def passing(reply: Reply, output_lang: str, options: SpotlightOptions, listed: set[str] | None) -> list[Occurrence]:
    """The mentions that pass, in the output language."""
    index, threshold = generation().index, options.confidence or 0
    wanted, whitelist = listed_types(options), options.policy == "whitelist"

    @cache
    def judged(own_iri: str) -> tuple[Grounding, types.Classes, int, bool]:
        entity = cast(int, index.entities.iri.find(own_iri))
        name = index.name(entity, reply.lang, output_lang)
        counts = {lang: int(index[lang].articles.inlink_count[own]) for lang, own in index.members(entity).items()}
        support = counts.get(reply.lang, max(counts.values()))
        allowed = listed is None or bool({name.iri, own_iri} & listed) == whitelist
        return name, index.types[entity], support, allowed and (options.support <= 0 or support > options.support)

    def has_wanted_type(classes: Sequence[str]) -> bool:
        return not wanted or bool(wanted.intersection(classes)) == whitelist

    def resources(annotation: Annotation) -> Iterator[Resource]:
        ranked = sorted(annotation.candidates or [], key=lambda each: each.iri != annotation.iri)
        scores = [each.score for each in ranked] + [0.0]
        for rank, candidate in enumerate(ranked):
            name, classes, support, allowed = judged(candidate.entity)
            classes = classes if rank else tuple(annotation.types)
            allowed &= has_wanted_type(classes)
            confidence = annotation.confidence * (min(candidate.score / (scores[0] or 1), 1) if rank else 1)
            second_rank = min(scores[rank + 1] / (candidate.score or 1), 1)
            if allowed and (confidence >= threshold if rank else second_rank <= 1 - threshold**2):
                yield Resource(name, classes, candidate.score, confidence, support, second_rank)
            elif not rank:
                return  # a filter drops the mention; it does not promote a wrong sense

    mentions = []
    for each in reply.annotations:
        if each.iri and (kept := list(resources(each))):
            title, lang, iri, _ = kept[0].name
            mentions.append(Occurrence(replace(each, title=title, lang=lang, iri=iri, candidates=None), kept))
        elif (
            not each.iri and options.mentions == "names" and options.support <= 0 and (listed is None or not whitelist)
        ):
            mentions += [Occurrence(each, [])] * has_wanted_type(each.types)
    return mentions

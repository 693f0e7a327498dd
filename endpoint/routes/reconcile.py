"""/reconcile/LANG: the Reconciliation Service API 0.2, which OpenRefine speaks."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from flask import Blueprint, Response, render_template_string, request
from msgspec import Meta

from xlexica.endpoint.openapi import JSON, described, texts
from xlexica.endpoint.reconciliation import Reconciler
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import HTML, Name, generation
from xlexica.endpoint.transport.parameters import unquoted
from xlexica.endpoint.transport.problems import Refusal
from xlexica.lexica_store.index.types import COARSE
from xlexica.lexica_store.rdf import iris, vocabulary
from xlexica.runtime.errors import LexicaError, TooLarge

blueprint = Blueprint("reconcile", __name__)

# OpenRefine restricts a column to the commonest type among its first results, so those list no categories.
ANY_TYPE = {"id": "entity", "name": "Any article"}
SUGGESTIONS, MOST_PROPERTIES = 10, 50
PREVIEW = """<!DOCTYPE html><html lang="{{ tag }}"><meta charset="utf-8"><title>{{ name }}</title>
<body style="margin: 8px; font: 13px/1.4 system-ui, sans-serif">
<a href="{{ url }}" target="_blank" rel="noopener" dir="auto"><b>{{ name }}</b></a>
<p style="margin: 4px 0" dir="auto">{{ description }}</p></body></html>"""
PREVIEW_POLICY = "default-src 'none'; style-src 'unsafe-inline'"

Json = dict[str, Any]


class Call(msgspec.Struct):
    queries: Annotated[str | None, Meta(description='JSON, such as {"q0": {"query": "Bern"}}.')] = None
    extend: Annotated[str | None, Meta(description='JSON: {"ids": ["Bern"], "properties": [{"id": "iri"}]}.')] = None


class Property(msgspec.Struct):
    v: Any = None


class Cell(msgspec.Struct):
    query: Name | int | float | None = None
    type: str | list[str] | None = None
    limit: Annotated[int, Meta(ge=0)] | None = None
    properties: Annotated[list[Property], Meta(max_length=MOST_PROPERTIES)] = []


class Named(msgspec.Struct):
    id: str


class Extension(msgspec.Struct):
    ids: list[str]
    properties: Annotated[list[Named], Meta(max_length=MOST_PROPERTIES)]


class Typing(msgspec.Struct):
    prefix: Name = ""
    cursor: Annotated[int, Meta(ge=0, le=1000, description="How many suggestions to skip.")] = 0


@blueprint.route("/reconcile/<lang>", methods=["GET", "POST"], strict_slashes=False)
@described({JSON: dict}, Call)
def reconcile(lang: str) -> Response:
    """Match the cells in `queries`, or fetch the columns in `extend`; with neither, the service's manifest."""
    call, reconciler = exchange.read(Call), reconciler_for(lang)
    if call.queries:
        cells = exchange.from_json(call.queries, dict[str, Cell], "`queries`", mend=True)
        exchange.check_batch(cells, "queries")
        with exchange.turn(len(call.queries)):
            return exchange.json_reply({key: {"result": candidates(reconciler, cell)} for key, cell in cells.items()})
    if call.extend:
        extension = exchange.from_json(call.extend, Extension, "`extend`", mend=True)
        return exchange.json_reply(extend(reconciler, extension))
    return exchange.json_reply(manifest(reconciler.lang))


@blueprint.get("/reconcile/<lang>/suggest/entity")
@described({JSON: dict}, Typing)
def suggest_entity(lang: str) -> Response:
    """Entities with a name that starts with `prefix`, and then those that it may name as it stands."""
    typed, reconciler = exchange.read(Typing), reconciler_for(lang)
    index, limit = reconciler.index, typed.cursor + SUGGESTIONS
    forms = generation().lookup.prefix(typed.prefix, lang, limit=3 * limit) if reconciler.lexicon else []
    entities = [reconciler.by_id(iris.escape(typed.prefix))]
    entities += [index.entities.iri.find(sense.entity) for form in forms for sense in form.senses]
    entities += [match.entity for match in reconciler.match(typed.prefix)]
    distinct = [entity for entity in dict.fromkeys(entities) if entity is not None]
    return suggestions([summary(reconciler, entity) for entity in distinct[:limit]], typed)


@blueprint.get("/reconcile/<lang>/suggest/type")
@described({JSON: dict}, Typing)
def suggest_type(lang: str) -> Response:
    """Types that start with `prefix`, and then categories, which serve as types too."""
    typed, reconciler = exchange.read(Typing), reconciler_for(lang)
    names = [name for name in reconciler.index.types.names if name.lower().startswith(typed.prefix.lower())]
    if reconciler.lexicon:
        categories = reconciler.lexicon.categories
        rows = categories.starting_with(typed.prefix[:1].upper() + typed.prefix[1:])[: typed.cursor + SUGGESTIONS]
        names += [categories[row] for row in rows]
    return suggestions(named_types(list(dict.fromkeys(names))), typed)


@blueprint.get("/reconcile/<lang>/suggest/property")
@described({JSON: dict}, Typing)
def suggest_property(lang: str) -> Response:
    """Columns that can be added, and `related`, which makes another column the context of a match."""
    exchange.named_language(lang)
    typed, names = exchange.read(Typing), {"related": "Related to"} | columns()
    fitting = [key for key, name in names.items() if typed.prefix.lower() in f"{key} {name}".lower()]
    return suggestions([{"id": key, "name": names[key]} for key in fitting], typed)


@blueprint.get("/reconcile/<lang>/properties")
@described({JSON: dict})
def propose_properties(lang: str) -> Response:
    """The columns to offer for a reconciled column."""
    languages = {"en", *generation().build.languages} - {exchange.named_language(lang)}
    offered = (key for key in columns() if not key.startswith("title:") or key.removeprefix("title:") in languages)
    return exchange.json_reply({"type": ANY_TYPE["id"], "properties": named_columns(list(offered))})


@blueprint.get("/reconcile/<lang>/preview")
@described(texts(HTML), Named)
def preview(lang: str) -> Response:
    """An article's title and abstract, for an iframe."""
    reconciler = reconciler_for(lang)
    # OpenRefine leaves & and + in an id as they are, so the whole query is tried first.
    ids = unquoted(request.query_string.removeprefix(b"id=")), exchange.read(Named).id
    if (entity := next((each for each in map(reconciler.by_id, ids) if each is not None), None)) is None:
        raise Refusal(404, "no article has this id")
    facts = summary(reconciler, entity)
    (url,) = column(reconciler, entity, "url")
    response = exchange.reply(
        render_template_string(PREVIEW, url=url, tag=iris.language_tag(reconciler.lang), **facts), HTML
    )
    response.headers["Content-Security-Policy"] = PREVIEW_POLICY
    return response


def reconciler_for(lang: str) -> Reconciler:
    return Reconciler(generation().matcher, exchange.named_language(lang))


def manifest(lang: str) -> Json:
    wiki, here = generation().build.manifest.wikis.get(lang), f"{request.root_url}reconcile/{lang}"
    return {
        "versions": ["0.2"],
        "name": f"xlexica: {wiki.name if wiki else 'language links'} ({lang})",
        "identifierSpace": wiki.resource_prefix if wiki else iris.dbpedia_prefix(lang),
        "schemaSpace": vocabulary.XL,
        "defaultTypes": [ANY_TYPE, *named_types(COARSE)],
        "batchSize": exchange.service().settings.max_batch,
        "view": {"url": f"{request.root_url}resource/entity/{lang}/" + "{{id}}"},
        "preview": {"url": here + "/preview?id={{id}}", "width": 420, "height": 140},
        "suggest": {
            kind: {"service_url": here, "service_path": f"/suggest/{kind}"} for kind in ("entity", "type", "property")
        },
        "extend": {"propose_properties": {"service_url": here, "service_path": "/properties"}},
    }


def summary(reconciler: Reconciler, entity: int) -> Json:
    index, lang = reconciler.index, reconciler.lang
    name, description = index.name(entity, lang, lang).title, index.abstract(entity, lang)[0]
    return {"id": reconciler.id_of(entity), "name": name, "description": description}


def named_types(names: Sequence[str]) -> list[Json]:
    return [{"id": iris.escape(name), "name": name} for name in names]


def suggestions(found: list[Json], typed: Typing) -> Response:
    return exchange.json_reply({"result": found[typed.cursor : typed.cursor + SUGGESTIONS]})


def candidates(reconciler: Reconciler, cell: Cell) -> list[Json]:
    types = [cell.type] if isinstance(cell.type, str) else cell.type or []
    types = [] if ANY_TYPE["id"] in types else [iris.unescape(each) for each in types if each]
    values = [value for each in cell.properties for value in (each.v if isinstance(each.v, list) else [each.v])]
    if len(values) > MOST_PROPERTIES:
        raise TooLarge(f"a query is over the limit of {MOST_PROPERTIES} property values")
    context = [str(value.get("name") or value.get("id") if isinstance(value, dict) else value) for value in values]
    matches = reconciler.match("" if cell.query is None else str(cell.query), types, context)
    return [
        summary(reconciler, entity)
        | {"type": named_types(reconciler.index.types[entity]) or [ANY_TYPE]}
        | {"score": round(100 * probability, 2), "match": sure}
        for entity, probability, sure in matches[: cell.limit or SUGGESTIONS]
    ]


def columns() -> dict[str, str]:
    manifest = generation().build.manifest
    return (
        {"iri": "Entity IRI", "url": "Article URL", "abstract": "Abstract", "categories": "Categories"}
        | {"types": "Types"}
        | {kb: f"IRI in {kb}" for kb in manifest.knowledge_bases if kb not in ("dbpedia", "wikipedia")}
        | {f"title:{lang}": f"Title in {lang}" for lang in manifest.output_languages}
    )


def named_columns(keys: list[str]) -> list[Json]:
    names = columns()
    if unknown := [key for key in keys if key not in names]:
        raise LexicaError(f"unknown property {unknown[0]!r}; there are: {', '.join(names)}")
    return [{"id": key, "name": names[key]} for key in keys]


def extend(reconciler: Reconciler, asked: Extension) -> Json:
    exchange.check_batch(asked.ids, "ids")
    keys = [each.id for each in asked.properties]
    meta, rows = named_columns(keys), {}
    for identifier in asked.ids:
        entity = reconciler.by_id(identifier)
        values = {key: [] if entity is None else column(reconciler, entity, key) for key in keys}
        rows[identifier] = {key: [{"str": value} for value in values[key] if value] for key in keys}
    return {"meta": meta, "rows": rows}


def column(reconciler: Reconciler, entity: int, key: str) -> list[str]:
    index, own = reconciler.index, reconciler.lang
    match key.split(":"):
        case ["title", lang]:
            name = index.name(entity, own, lang)
            return [name.title] if name.lang == lang else []
        case ["iri"]:
            return [index.entities.iri[entity]]
        case ["url"]:
            return [index.name(entity, own, own, "wikipedia").iri]
        case ["abstract"]:
            return [index.abstract(entity, own)[0]]
        case ["categories"]:
            return reconciler.categories(*reconciler.article_of(entity))
        case ["types"]:
            return list(index.types[entity])
        case _:
            return [iri for kb, iri in index.same_as(entity) if kb == key]

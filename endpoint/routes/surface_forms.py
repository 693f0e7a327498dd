"""/lookup: the index, without SPARQL."""

from functools import partial
from typing import Annotated

import msgspec
from flask import Blueprint, Response, request
from msgspec import Meta

from xlexica.annotator.matching.search import Search, search
from xlexica.endpoint.openapi import JSON, described
from xlexica.endpoint.routes import exchange
from xlexica.endpoint.routes.exchange import Name, generation
from xlexica.lexica_store.index.lookup import EntityNames, Form
from xlexica.runtime.errors import LexicaError

blueprint = Blueprint("lookup", __name__)

BRIEF_FORMS = 10
PLURALS = {"form": "forms", "entity": "entities", "name": "names"}
Limit = Annotated[int, Meta(ge=1, le=1000)]


class Question(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """What to look up. In JSON the lists are called `forms`, `entities` and `names`."""

    form: Annotated[list[Name], Meta(description="Surface forms whose senses are wanted.")] = []
    entity: Annotated[list[Name], Meta(description="IRIs or Wikipedia URLs whose surface forms are wanted.")] = []
    name: Annotated[list[Name], Meta(description="Names to search for, in any language and spelling.")] = []
    prefix: Annotated[Name | None, Meta(description="The start of the surface forms wanted.")] = None
    lang: Annotated[str | None, Meta(description="The forms' language. Default: all that are loaded.")] = None
    output_lang: Annotated[str | None, Meta(description="The senses' language. Default: the form's.")] = None
    kb: Annotated[str, Meta(description="The knowledge base of the senses' IRIs.")] = "dbpedia"
    limit: Annotated[Limit | None, Meta(description="Most senses or forms of each. Default: all; 10 searched.")] = None
    fold: Annotated[bool, Meta(description="Sum over all spellings, whatever their letter case.")] = False
    details: Annotated[bool, Meta(description="Add each sense's abstract.")] = False


class JsonQuestion(Question, kw_only=True, forbid_unknown_fields=True):
    """What to look up."""

    form: list[Name] = msgspec.field(default_factory=list, name="forms")
    entity: list[Name] = msgspec.field(default_factory=list, name="entities")
    name: list[Name] = msgspec.field(default_factory=list, name="names")


class LookupResults(msgspec.Struct):
    build: str
    forms: Annotated[list[Form], Meta(description="One per form asked and language, then those with the prefix.")]
    entities: list[EntityNames]
    names: list[Search]


@blueprint.route("/lookup", methods=["GET", "POST"])
@described({JSON: LookupResults}, Question, {JSON: JsonQuestion})
async def lookup() -> Response:
    """Surface forms to their senses, and entities to their surface forms, in batches."""
    asked: Question
    if request.method == "POST" and request.mimetype == JSON:
        given = exchange.from_json(exchange.body(), dict, mend=True)
        defaults = exchange.flattened(Question, exchange.in_url())
        defaults = {PLURALS.get(name, name): value for name, value in defaults.items()}
        asked = exchange.converted(defaults | given, JsonQuestion)
    else:
        asked = exchange.read(Question)
    if not (asked.form or asked.entity or asked.name or asked.prefix or isinstance(asked, JsonQuestion)):
        raise LexicaError("give `form`, `name`, `prefix` or `entity`, as in /lookup?lang=en&form=Paris")
    exchange.check_batch(asked.form + asked.entity + asked.name, "look-ups")
    brief = len(asked.form) <= BRIEF_FORMS and not (asked.prefix or asked.entity or asked.name)
    return await exchange.work(partial(look_up, asked), sum(map(len, asked.form + asked.name)), brief=brief)


def look_up(asked: Question) -> Response:
    current, options = generation(), (asked.lang, asked.output_lang, asked.kb, asked.limit)
    forms = current.lookup.forms(asked.form, *options, fold=asked.fold, details=asked.details) if asked.form else []
    if asked.prefix:
        forms += current.lookup.prefix(asked.prefix, *options, details=asked.details)
    entities = current.lookup.entities(asked.entity, asked.lang, asked.limit) if asked.entity else []
    names = search(current.matcher, asked.name, *options, details=asked.details) if asked.name else []
    return exchange.conditional(exchange.json_reply(LookupResults(current.id, forms, entities, names)))

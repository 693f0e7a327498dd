"""Spotlight's replies. Its JSON is its XML with `@` before attribute names, so every scalar is a string."""

from typing import Any, NamedTuple

import msgspec
from flask import Response
from lxml import etree
from lxml.builder import E

from xlexica.annotator import formats
from xlexica.annotator.formats import nif
from xlexica.annotator.formats.xml import ILLEGAL
from xlexica.annotator.request import Reply
from xlexica.endpoint.openapi import JSON
from xlexica.endpoint.routes import exchange, rdf
from xlexica.endpoint.routes.exchange import HTML, generation
from xlexica.endpoint.routes.spotlight.filters import Occurrence, Resource, SpotlightOptions, spelt_types
from xlexica.endpoint.routes.spotlight.spots import Utf16
from xlexica.lexica_store.rdf import iris

XML, XHTML = ("text/xml", "application/xml"), "application/xhtml+xml"
NIF_SYNTAXES = {"text/turtle": "text/turtle", "application/x-turtle": "text/turtle", "text/plain": "text/turtle"} | {
    name: name for name in ("application/n-triples", "application/rdf+xml", "application/ld+json")
}

Node = dict[str, Any]


class Result(NamedTuple):
    reply: Reply
    text: str
    mentions: list[Occurrence]
    options: SpotlightOptions


def offers(action: str) -> tuple[str, ...]:
    return (JSON, *XML, *NIF_SYNTAXES, *((HTML, XHTML) if action in ("annotate", "disambiguate") else ()))


def render(action: str, media_type: str, result: Result) -> Response:
    if action in ("annotate", "disambiguate") and media_type not in NIF_SYNTAXES:
        result = result._replace(mentions=[each for each in result.mentions if each.resources])
    if media_type in (HTML, XHTML):
        response = exchange.reply(as_page(result, media_type), media_type)
        response.headers["Content-Security-Policy"] = formats.HTML_POLICY
        return response
    if media_type in NIF_SYNTAXES:
        reply = msgspec.structs.replace(result.reply, annotations=[each.annotation for each in result.mentions])
        context = result.options.prefix and f"{result.options.prefix.partition('#')[0]}#char=0,{len(result.text)}"
        written = nif.write(reply, result.text, context and rdf.term(context).value, NIF_SYNTAXES[media_type])
        return exchange.reply(written, media_type)
    if action in ("annotate", "disambiguate"):
        node = annotation_node(result)
        if media_type == JSON:
            return exchange.json_reply(node)
        if resources := node.pop("Resources", None):
            node["Resources"] = {"Resource": resources}
        root = element("Annotation", node)
    else:
        # spaCy's client crashes on a list of candidates. It names no disambiguator; pyspotlight, which reads one, does.
        runners_up = media_type != JSON or result.options.disambiguator is not None
        node = spots_node(result, 0 if action == "spot" else None if runners_up else 1)
        if media_type == JSON:
            return exchange.json_reply({"annotation": node})
        root = element("annotation", node)
    return exchange.reply(etree.tostring(root, xml_declaration=True, encoding="utf-8"), media_type)


def offsets(result: Result) -> list[int]:
    convert = Utf16(result.text).to_units if result.options.offsets == "utf16" else int
    return [convert(mention.annotation.start) for mention in result.mentions]


def attributes(**values: object) -> Node:
    return {f"@{name}": str(value) for name, value in values.items()}


def annotation_node(result: Result) -> Node:
    options = result.options
    resources = [
        attributes(
            URI=annotation.iri,
            support=chosen.support,
            types=spelt_types(chosen.types),
            surfaceForm=annotation.text,
            offset=offset,
            similarityScore=chosen.confidence,
            percentageOfSecondRank=chosen.second_rank,
        )
        for (annotation, (chosen, *_)), offset in zip(result.mentions, offsets(result), strict=True)
    ]
    return attributes(
        text=result.text,
        confidence=result.reply.default_min_confidence or 0.0 if options.confidence is None else options.confidence,
        support=options.support,
        types=options.types,
        sparql=options.sparql,
        policy=options.policy,
    ) | ({"Resources": resources} if resources else {})


def spots_node(result: Result, most_candidates: int | None) -> Node:
    links = {lang: wiki.counts["links"] for lang, wiki in generation().build.manifest.wikis.items()}
    all_links = links.get(result.reply.lang, sum(links.values())) or 1
    spots = []
    for mention, offset in zip(result.mentions, offsets(result), strict=True):
        spot = attributes(name=mention.annotation.text, offset=offset)
        if resources := [resource_node(each, all_links) for each in mention.resources[:most_candidates]]:
            spot["resource"] = resources if len(resources) > 1 else resources[0]
        spots.append(spot)
    return attributes(text=result.text) | ({"surfaceForm": spots} if spots else {})


def resource_node(resource: Resource, all_links: int) -> Node:
    return attributes(
        label=resource.name.title,
        uri=iris.escape(resource.name.title),
        contextualScore=resource.score,
        percentageOfSecondRank=resource.second_rank,
        support=resource.support,
        priorScore=resource.support / all_links,
        finalScore=resource.confidence,
        types=spelt_types(resource.types),
    )


def legal(text: str) -> str:
    """XML cannot hold some characters even when escaped. One stands in for each, so offsets hold."""
    return ILLEGAL.sub("\ufffd", text)


def element(tag: str, node: Node) -> Any:
    made = etree.Element(tag)
    for name, value in node.items():
        if name.startswith("@"):
            made.set(name[1:], legal(value))
        else:
            made.extend(element(name, child) for child in (value if isinstance(value, list) else [value]))
    return made


def as_page(result: Result, media_type: str) -> bytes:
    text, block, done = legal(result.text), E.div(), 0

    def write(passage: str) -> None:
        for number, line in enumerate(passage.split("\n")):
            if number:
                block.append(E.br())
            if (last := next(block.iterchildren(reversed=True), None)) is None:
                block.text = line
            else:
                last.tail = line

    for annotation, _ in result.mentions:
        if annotation.start >= done:  # given spans may overlap, and links cannot
            write(text[done : annotation.start])
            rdfa = {"about": annotation.iri, "typeof": ""} if media_type == XHTML else {}
            words, done = text[annotation.start : annotation.end], annotation.end
            block.append(E.a(words, href=annotation.iri, title=annotation.iri, target="_blank", **rdfa))
    write(text[done:])
    page = E.html(E.head(E.meta(charset="utf-8"), E.title("Annotation")), E.body(block))
    if media_type == XHTML:
        page.set("xmlns", "http://www.w3.org/1999/xhtml")
    method = "xml" if media_type == XHTML else "html"
    return bytes(etree.tostring(page, encoding="utf-8", method=method, doctype="<!DOCTYPE html>"))

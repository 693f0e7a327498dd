"""The NLP Interchange Format, as GERBIL reads and writes it. Offsets count code points."""

import codecs
import hashlib
from collections import defaultdict
from typing import NamedTuple
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, parse, serialize

from xlexica.annotator.request import Reply
from xlexica.lexica_store.index.types import ONTOLOGY
from xlexica.runtime.errors import LexicaError

NIF = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#"
ITS = "http://www.w3.org/2005/11/its/rdf#"
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
PREFIXES = {"nif": NIF, "itsrdf": ITS, "xsd": "http://www.w3.org/2001/XMLSchema#"}
STRUCTURE = {NIF + name for name in ("Context", "Sentence", "Paragraph", "Section", "Title", "Word")}
DOCUMENT = "urn:xlexica:document:"

Properties = dict[str, list[str]]


class Phrase(NamedTuple):
    start: int
    end: int
    iris: list[str]  # names of one entity; none for a bare span


class Document(NamedTuple):
    iri: str
    text: str
    phrases: list[Phrase]


def write(reply: Reply, text: str, context: str | None = None, syntax: str = "text/turtle") -> bytes:
    """`context` is the IRI that the caller gave the text; without one, it is named after its id or its content."""
    if context is None:
        name = hashlib.sha256(text.encode()).hexdigest()[:16] if reply.id is None else quote(str(reply.id), safe="")
        context = f"{DOCUMENT}{name}#char=0,{len(text)}"
    (document, _, part), whole = context.partition("#"), NamedNode(context)
    # Several contexts may be parts of one document, each with offsets of its own.
    stem = f"{document}#" if not part or part.startswith(("char=0,", "offset_0_")) else f"{context};"
    lines = [f"@prefix {prefix}: <{namespace}> ." for prefix, namespace in PREFIXES.items()]
    lines.append(
        f"\n{whole} a nif:Context, nif:String, nif:RFC5147String ;\n"
        f"    nif:isString {Literal(text)} ;\n    {_offsets(0, len(text))} ."
    )
    for found in reply.annotations:
        link = f' ;\n    itsrdf:taIdentRef <{found.iri}> ; itsrdf:taConfidence "{found.confidence}"^^xsd:double'
        classes = "".join(f" ;\n    itsrdf:taClassRef <{ONTOLOGY}{name}>" for name in found.types)
        # A phrase that is the whole text must not take the context's name: readers expect two resources.
        name = f"{stem}char={found.start},{found.end}"
        name += ";phrase" * (name == context)
        lines.append(
            f"\n<{name}> a nif:Phrase, nif:String, nif:RFC5147String ;\n"
            f"    nif:referenceContext {whole} ;\n    nif:anchorOf {Literal(found.text)} ;\n"
            f"    {_offsets(found.start, found.end)}{link if found.iri else ''}{classes} ."
        )
    turtle, format = "\n".join(lines).encode(), _format(syntax)
    if format == RdfFormat.TURTLE:
        return turtle
    return serialize(parse(turtle, RdfFormat.TURTLE), format=format, prefixes=PREFIXES) or b""


def read(data: bytes, syntax: str = "text/turtle") -> list[Document]:
    """Every context in the order written, each with its phrases by offset."""
    resources = _resources(data, _format(syntax))
    documents = {
        iri: Document(iri, properties[NIF + "isString"][0], [])
        for iri, properties in resources.items()
        if NIF + "isString" in properties
    }
    if not documents:
        raise LexicaError("the NIF has no context: nothing in it has a nif:isString")
    for iri, properties in resources.items():
        types = set(properties.get(TYPE, ()))
        is_phrase = ITS + "taIdentRef" in properties or NIF + "Phrase" in types or not types & STRUCTURE
        if is_phrase and NIF + "referenceContext" in properties:
            if not (document := documents.get(properties[NIF + "referenceContext"][0])):
                raise LexicaError(f"the nif:referenceContext of <{iri}> is missing or has no nif:isString")
            document.phrases.append(_phrase(iri, properties, document.text))
    for document in documents.values():
        document.phrases.sort()
    return list(documents.values())


def _offsets(start: int, end: int) -> str:
    return f'nif:beginIndex "{start}"^^xsd:nonNegativeInteger ; nif:endIndex "{end}"^^xsd:nonNegativeInteger'


def _format(syntax: str) -> RdfFormat:
    if format := RdfFormat.from_media_type(syntax):
        return format
    raise LexicaError(f"{syntax!r:.60} is not an RDF media type; use text/turtle")


def _resources(data: bytes, format: RdfFormat) -> dict[str, Properties]:
    if format == RdfFormat.RDF_XML and b"<!ENTITY" in data:
        raise LexicaError("the NIF declares XML entities, which can expand without limit; send it as Turtle")
    resources: dict[str, Properties] = defaultdict(lambda: defaultdict(list))
    try:
        for quad in parse(data.removeprefix(codecs.BOM_UTF8), format, base_iri=DOCUMENT):
            if isinstance(quad.subject, NamedNode) and isinstance(quad.object, NamedNode | Literal):
                resources[quad.subject.value][quad.predicate.value].append(quad.object.value)
    except (SyntaxError, ValueError) as error:
        raise LexicaError(f"the NIF is not valid {format.name}: {error}") from None
    return resources


def _phrase(iri: str, properties: Properties, text: str) -> Phrase:
    try:
        start, end = (int(properties[NIF + name][0]) for name in ("beginIndex", "endIndex"))
    except (IndexError, ValueError):
        raise LexicaError(f"<{iri}> needs whole numbers for nif:beginIndex and nif:endIndex") from None
    anchors = properties.get(NIF + "anchorOf")
    if not 0 <= start <= end <= len(text) or (anchors and anchors[0] != text[start:end]):
        raise LexicaError(
            f"<{iri}> does not fit its text of {len(text)} code points, which has {text[start:end]!r:.60} from "
            f"{start} to {end}; offsets count code points, not bytes or UTF-16 units"
        )
    return Phrase(start, end, sorted(set(properties.get(ITS + "taIdentRef", ()))))

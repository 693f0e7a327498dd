"""What the annotator is asked and what it answers: the same in Python, in JSON Lines and over HTTP."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from xlexica.runtime.errors import LexicaError

Method = Literal["learned", "xlisa", "prior"]
Mentions = Literal["all", "names", "wiki"]
Relevance = Literal["high", "medium", "low"]
Format = Literal["json", "xml", "nif", "html", "csv", "table"]

METHODS: tuple[Method, ...] = get_args(Method)
MENTIONS: tuple[Mentions, ...] = get_args(Mentions)
MAX_BYTES = 5_000_000

Id = Annotated[str | int | None, Meta(description="The caller's name for the document, repeated in the reply.")]
Title = Annotated[str, Meta(description="The article's title, with spaces.")]
TitleLang = Annotated[str, Meta(description="The title's language: the input's where the output language has none.")]
Iri = Annotated[str, Meta(description="The entity in the chosen knowledge base.")]
Types = Annotated[list[str], Meta(description="Classes of the DBpedia ontology by local name; empty if none is known.")]
OwnKeys = Annotated[
    dict[str, Any] | None, Meta(description="In a batch: those of the request's own keys that a reply has too.")
]
OwnIri = Annotated[str, Meta(description="The entity's IRI in the RDF, the same from every language.")]


class Unreachable(LexicaError):
    """A web page or SPARQL endpoint gave no usable answer."""


class Request(msgspec.Struct, kw_only=True, omit_defaults=True):
    """One document to annotate. Give exactly one of `text`, `html` and `url`."""

    text: Annotated[str | None, Meta(description="Plain text.")] = None
    html: Annotated[str | None, Meta(description="A web page's source.")] = None
    url: Annotated[str | None, Meta(description="The public http(s) address of a web page.")] = None
    id: Id = None
    lang: Annotated[
        str | None, Meta(description="The text's language: any that the build has names in. Default: detected.")
    ] = None
    output_lang: Annotated[str | None, Meta(description="The entities' language. Default: the text's.")] = None
    kb: Annotated[str, Meta(description="Whose IRIs to give: dbpedia, wikipedia, wikidata, or a link set's name.")] = (
        "dbpedia"
    )
    method: Annotated[
        Method | None,
        Meta(description=f"How to link: {', '.join(METHODS)}. Default: learned; xlisa through an endpoint."),
    ] = None
    mentions: Annotated[
        Mentions,
        Meta(
            description="What to find: names, with or without an entity; wiki, what an editor would link; "
            "or all, the names that have an entity and the terms that an editor would link."
        ),
    ] = "all"
    min_confidence: Annotated[
        Annotated[float, Meta(ge=0, le=1)] | None,
        Meta(
            description="Leave out what is less sure. Default: the method's own threshold, and next to none with spans."
        ),
    ] = None
    spans: Annotated[
        Sequence[tuple[int, int]] | None,
        Meta(description="Link exactly these [start, end] ranges of `text`, in code points."),
    ] = None
    explain: Annotated[bool, Meta(description="Add ranked candidates, the entities and their graph.")] = False
    weights: Annotated[bool, Meta(description="Add the document's entities with their weights.")] = False
    only_entities: Annotated[
        Sequence[str] | None,
        Meta(description="Keep only these entities: IRIs, or titles in the input or output language."),
    ] = None
    only_types: Annotated[
        Sequence[str] | None, Meta(description="Keep only these types, such as Person, Place or Organisation.")
    ] = None
    only_categories: Annotated[
        Sequence[str] | None,
        Meta(description="Keep only entities in these categories of any loaded wiki; a final * matches any ending."),
    ] = None
    category_depth: Annotated[int, Meta(ge=0, le=5, description="Levels of subcategories that also count.")] = 2


class Candidate(msgspec.Struct, gc=False):
    """An entity that a mention may refer to."""

    title: Title
    lang: TitleLang
    iri: Iri
    entity: OwnIri
    score: Annotated[float, Meta(description="The candidate's share of the mention's score.")]
    parts: Annotated[dict[str, float], Meta(description="The signals behind the score, such as `prior`.")]


class Annotation(msgspec.Struct, omit_defaults=True, gc=False):
    """A mention and its entity. `title` and `iri` are null for a name or a given span that has no entity."""

    start: Annotated[int, Meta(description="The offset of the first code point.")]
    end: Annotated[int, Meta(description="The offset after the last code point.")]
    text: Annotated[str, Meta(description="The mention as written.")]
    title: Title | None
    lang: TitleLang
    iri: Iri | None
    confidence: Annotated[float, Meta(description="For learned: the probability that the words refer to this entity.")]
    salience: Annotated[float, Meta(description="The probability that an editor would link it.")]
    types: Types
    predicted: Annotated[bool, Meta(description="The title comes from a predicted language link.")] = False
    candidates: Annotated[list[Candidate] | None, Meta(description="With `explain`: best first.")] = None


class Entity(msgspec.Struct, gc=False):
    """An entity of the document."""

    title: Title
    lang: TitleLang
    iri: Iri
    entity: OwnIri
    types: Types
    weight: Annotated[float, Meta(description="Its summed confidence over that of the document's first entity.")]
    relevance: Annotated[Relevance, Meta(description="High from a weight of 2/3, medium from 1/3.")]
    mentions: Annotated[int, Meta(description="How many annotations name it.")]
    languages: Annotated[list[str], Meta(description="The editions that have an article on it.")]
    abstract: Annotated[str, Meta(description="The start of its article, in the output language if that is loaded.")]
    abstract_lang: Annotated[str, Meta(description="The abstract's language.")]


class Edge(msgspec.Struct, gc=False):
    """An edge of the disambiguation graph, between two candidates of which one links to the other."""

    source: Iri
    target: Iri
    relatedness: Annotated[float, Meta(description="Milne-Witten relatedness, from 0 to 1.")]


class Reply(msgspec.Struct, omit_defaults=True):
    """The annotations of one document."""

    id: Id
    lang: Annotated[str, Meta(description="The text's language, as given or detected; und if it is unknown.")]
    output_lang: Annotated[str, Meta(description="The language asked for.")]
    build: Annotated[str, Meta(description="The id of the build that answered.")]
    annotations: Annotated[list[Annotation], Meta(description="In order, never overlapping.")]
    text: Annotated[str | None, Meta(description="For a web page: its main text, which the offsets count.")] = None
    entities: Annotated[list[Entity] | None, Meta(description="With `weights` or `explain`: weightiest first.")] = None
    graph: Annotated[list[Edge] | None, Meta(description="With `explain`: edges around the weightiest entities.")] = (
        None
    )
    default_min_confidence: Annotated[
        float | None, Meta(description="With `explain`: the method's own threshold in this language.")
    ] = None
    own: OwnKeys = None


class Failure(msgspec.Struct, omit_defaults=True):
    """Stands for the reply to a bad request in a batch."""

    id: Id
    error: Annotated[str, Meta(description="What was wrong.")]
    own: OwnKeys = None


FIELDS = frozenset(Request.__struct_fields__)
_SPELLINGS = {name.replace("_", ""): name for name in FIELDS} | {"outputlanguage": "output_lang"}
# A document may well have one of these as a key of its own.
_SYNONYMS = {"language": "lang", "confidence": "min_confidence"}
_WORDS = ("method", "mentions")  # which people type in any letter case
_CHOICES = {
    "method": f"one of {', '.join(METHODS)}",
    "mentions": f"one of {', '.join(MENTIONS)}",
    "min_confidence": "a number from 0 to 1",
    "category_depth": "a whole number from 0 to 5",
}


def is_field(key: object, value: object) -> bool:
    """Gold files and posts list `mentions` of their own."""
    return key in FIELDS and (key != "mentions" or isinstance(value, str | None))


def parse(fields: object, defaults: Mapping[str, object] | None = None, *, strict: bool = True) -> Request:
    """Check decoded JSON or keyword arguments; unless `strict`, numbers and booleans may be strings, as in a form.

    Null stands for the default. Unknown keys are ignored, except one that seems meant as a field that is not given.
    """
    if not isinstance(fields, Mapping):
        raise LexicaError('a request must be an object, such as {"text": "…"}')
    fields = {key: value for key, value in fields.items() if key not in FIELDS or is_field(key, value)}
    given = {key: value for source in (defaults or {}, fields) for key, value in source.items() if value is not None}
    if not strict:
        given |= {name: value.lower() for name in _WORDS if isinstance(value := given.get(name), str)}
    for key in fields.keys() - FIELDS:
        misspelt = _SPELLINGS.get(str(key).lower().replace("_", "").replace("-", "").strip())
        for meant, known in ((misspelt, fields), (_SYNONYMS.get(key), given)):
            if meant and meant not in known:
                raise LexicaError(f"unknown field {key!r}; did you mean {meant!r}?")
    try:
        known = {name: value for name, value in given.items() if name in FIELDS}
        plain = msgspec.to_builtins(known, builtin_types=(bytes, bytearray, memoryview), enc_hook=_plain)
        return msgspec.convert(plain, Request, strict=strict)
    except (msgspec.ValidationError, UnicodeError) as error:
        if (name := str(error).rpartition("`$.")[2].rstrip("`")) in _CHOICES:
            raise LexicaError(f"{name} must be {_CHOICES[name]}, not {given[name]!r:.60}") from None
        raise LexicaError(f"invalid request: {error}") from None


def _plain(value: object) -> object:
    """The numbers and arrays of numpy and pandas as Python's."""
    if not hasattr(value, "tolist"):
        raise LexicaError(f"invalid request: a field cannot hold a {type(value).__name__}")
    return value.tolist()

"""What the routes share: the service's state, and reading a request and writing a reply."""

import asyncio
import contextlib
import contextvars
import re
from collections.abc import Callable, Iterator, Sized
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import Annotated, Any, TypeVar, cast

import msgspec
from flask import Response, current_app, request
from msgspec import Meta
from msgspec.inspect import BoolType, FloatType, ListType, Metadata, StructType, Type, UnionType, type_info

from xlexica.endpoint import web
from xlexica.endpoint.following import Generation
from xlexica.endpoint.openapi import FORM, JSON
from xlexica.endpoint.settings import Settings
from xlexica.endpoint.sparql.formats import accepted
from xlexica.endpoint.transport.gate import LONGEST_WAIT_SECONDS, Gate, Places
from xlexica.endpoint.transport.parameters import Parameters, decode, decode_multipart, utf8
from xlexica.endpoint.transport.problems import Refusal
from xlexica.endpoint.transport.traffic import GENERATION
from xlexica.endpoint.transport.transfer import LARGE_BYTES
from xlexica.endpoint.transport.visit import VISIT
from xlexica.runtime.errors import LexicaError, TooLarge

HTML = "text/html"
Name = Annotated[str, Meta(max_length=2000)]  # a form, title or IRI to look up
BOOLEANS = dict.fromkeys(("true", "1", "on", "yes"), True) | dict.fromkeys(("false", "0", "off", "no"), False)
SMALL_AT_ONCE, LARGE_AT_ONCE, LARGE_WAITING, DOWNLOADS_AT_ONCE, EXPORTS_AT_ONCE = 4, 4, 20, 24, 2
# Beyond those that queries may hold while they wait.
SPARE_THREADS = 64
MOST_UNANSWERED = 1024
MOST_BRIEF_BYTES = 6000
# In JSON: an escaped backslash, a whole surrogate pair, or half of one.
SURROGATES = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(?P<lone>ud[89a-f]..))", re.I)

Typed = TypeVar("Typed")


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.threads = ThreadPoolExecutor(settings.query_workers + settings.query_queue + SPARE_THREADS)
        self.admitted = Places(MOST_UNANSWERED, "too many requests are waiting")
        self.small = Places(SMALL_AT_ONCE, "too many texts and look-ups are waiting", LONGEST_WAIT_SECONDS)
        self.large = Gate(LARGE_AT_ONCE, LARGE_WAITING, "too many large texts and web pages are being annotated")
        self.downloads = Places(DOWNLOADS_AT_ONCE, "too many dumps are being downloaded")
        self.exports = Places(EXPORTS_AT_ONCE, "too many exports are being written")


def service() -> Service:
    return cast(Service, current_app.extensions["xlexica"])


def generation() -> Generation:
    return cast(Generation, request.environ[GENERATION])


def named_language(lang: str) -> str:
    """Loaded or not."""
    return generation().index.text_language(lang)


def loaded(lang: str) -> str:
    return generation().build.language(lang)


async def in_thread(function: Callable[[], Typed]) -> Typed:
    """Call a function beside the event loop, with the request in view."""
    state = service()
    with state.admitted:
        return await asyncio.get_running_loop().run_in_executor(state.threads, contextvars.copy_context().run, function)


async def work(function: Callable[[], Typed], size: int, fetches: bool = False, brief: bool = False) -> Typed:
    """An `async` view's work, in a thread and in its turn.

    `brief` work takes a few milliseconds at most if the request is small, and then runs at once on the event loop.
    """
    if brief and len(request.environ["QUERY_STRING"]) + len(body()) < MOST_BRIEF_BYTES:
        return function()
    return await in_thread(turn(size, fetches)(function))


@contextlib.contextmanager
def turn(size: int, fetches: bool = False) -> Iterator[None]:
    """Threads take turns, short work apart from long. That bounds memory, and how many vie for the interpreter."""
    state = service()
    if size < LARGE_BYTES and not fetches:
        with state.small:
            VISIT.get().check()
            yield
    else:
        with state.large.admitted, state.large.working:
            VISIT.get().check()
            yield


def check_batch(items: Sized, what: str) -> None:
    settings = service().settings
    if len(items) > settings.max_batch:
        raise TooLarge(f"{len(items)} {what} are over the limit of {settings.limit('max_batch')} in one request")


def body() -> bytes:
    return cast(bytes, request.environ["wsgi.input"].getvalue())


def from_json(content: bytes | str, kind: Any = Any, what: str = "the body", mend: bool = False) -> Any:
    """`mend` makes half a surrogate pair, as of an emoji cut in two, U+FFFD. So one cell cannot fail its batch."""
    text = content if isinstance(content, str) else utf8(content)
    try:
        return msgspec.json.decode(text.removeprefix("\ufeff"), type=kind, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        if mend:
            return from_json(SURROGATES.sub(lambda found: "\ufffd" if found["lone"] else found[0], text), kind, what)
        raise LexicaError(f"{what} is not the JSON expected: {error}") from None


def in_url() -> Parameters:
    return decode(request.query_string)


def in_url_and_form() -> Parameters:
    if request.method != "POST":
        return in_url()
    if request.mimetype == "multipart/form-data":
        return in_url() | decode_multipart(body(), request.mimetype_params.get("boundary", ""))
    if request.mimetype not in (FORM, ""):
        raise Refusal(415, f"this route does not read {request.mimetype}; see /openapi.json for what it does")
    if body().startswith((b"{", b"[")):
        raise Refusal(415, f"the body looks like JSON, but is sent as a form; give it the Content-Type {JSON}")
    return in_url() | decode(body())


@cache
def _shapes(kind: type[msgspec.Struct]) -> dict[str, set[type[Type]]]:
    def of(shape: Type) -> set[type[Type]]:
        if isinstance(shape, Metadata):
            return of(shape.type)
        return set().union(*map(of, shape.types)) if isinstance(shape, UnionType) else {type(shape)}

    return {each.encode_name: of(each.type) for each in cast(StructType, type_info(kind)).fields}


def _typed(name: str, values: list[str], shapes: set[type[Type]]) -> Any:
    """Forms spell more numbers and booleans than JSON does: `.5`, and `on` for a checkbox."""
    try:
        if BoolType in shapes:
            return BOOLEANS[values[0].lower()]
        return float(values[0]) if FloatType in shapes else values if ListType in shapes else values[0]
    except (KeyError, ValueError):
        wanted = "true or false" if BoolType in shapes else "a number, such as 0.5"
        raise LexicaError(f"{name} must be {wanted}, not {values[0]!r:.60}") from None


def flattened(kind: type[msgspec.Struct], parameters: Parameters, blank: tuple[str, ...] = ()) -> dict[str, Any]:
    """A value per field. Forms send unused fields empty, so those count as absent, unless named in `blank`."""
    shapes, given = _shapes(kind), (each for each in parameters.items() if any(each[1]) or each[0] in blank)
    return {name: _typed(name, values, shapes.get(name, set())) for name, values in given}


def read(kind: type[Typed], parameters: Parameters | None = None, blank: tuple[str, ...] = ()) -> Typed:
    """The URL's and the form's parameters as a checked struct."""
    fields = flattened(kind, in_url_and_form() if parameters is None else parameters, blank)  # type: ignore[arg-type]
    return converted(fields, kind)


def converted(fields: object, kind: type[Typed]) -> Typed:
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise LexicaError(f"invalid request: {error}") from None


@lru_cache(maxsize=64)
def _best(accept: str, offers: tuple[str, ...]) -> str | None:
    return accepted(accept).best_match(offers)


def negotiated(*offers: str) -> str:
    """The offer that the Accept header likes best; of equals, the first."""
    if best := _best(request.environ.get("HTTP_ACCEPT", ""), offers):
        return best
    raise Refusal(406, f"no format fits the Accept header; choose among {', '.join(offers)}")


def reply(content: bytes | str, media_type: str) -> Response:
    return current_app.response_class(content, mimetype=media_type, headers=[("Vary", "Accept")])


def json_reply(value: object) -> Response:
    return reply(msgspec.json.encode(value), JSON)


def conditional(response: Response) -> Response:
    """Tag the reply to a GET, and answer 304 to a client that has it."""
    if request.method != "POST":
        response.add_etag()
        response.cache_control.no_cache = True
        response.make_conditional(request)
    return response


def page(status: int = 200) -> Response:
    """The web page's view of the requested path."""
    response = web.page()
    response.status_code = status
    response.vary.add("Accept")
    return response

"""Many documents, answered in order and in constant memory over a pool's workers. A bad one fails alone."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from xlexica.annotator import files, json_lines
from xlexica.annotator.json_lines import LineBlock
from xlexica.annotator.request import MAX_BYTES, Failure, Reply, is_field, parse
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

if TYPE_CHECKING:
    from xlexica.annotator.documents import DocumentAnnotator

# Threads get through this much sooner than processes, which must start first.
SMALL_BYTES = 6_000_000
LINE_BYTES = 300  # what a line costs besides its text
GROUP = 64  # documents in one task
WORKER_MEMORY = 250 * 10**6  # the index is mapped, so all workers share it

Writer = Callable[[list[Reply | Failure]], bytes]


class AnnotatorSpec(NamedTuple):
    """What a worker needs to make its own annotator."""

    source: Path | str  # a generation's folder, or the URL of a SPARQL endpoint
    max_bytes: int = MAX_BYTES
    allow_hosts: tuple[str, ...] = ()

    def make(self) -> "DocumentAnnotator":
        if isinstance(self.source, str):
            from xlexica.annotator.remote.annotator import RemoteAnnotator

            return RemoteAnnotator(self.source, self.max_bytes, self.allow_hosts)
        from xlexica.annotator.annotator import Annotator

        return Annotator(Build(self.source), self.max_bytes, self.allow_hosts)


# One annotator for a process, however many tasks bring the spec.
shared = lru_cache(1)(AnnotatorSpec.make)


class Answers(NamedTuple):
    data: bytes
    documents: int
    failures: list[Failure]


def answer(
    annotator: "DocumentAnnotator", document: object, defaults: Mapping[str, Any], *, strict: bool = True
) -> Reply | Failure:
    """The reply to a file or to the fields of a request."""
    own = own_keys(document)
    try:
        if isinstance(document, Path):
            return _answer_file(annotator, document, defaults)
        fields = {**document, "url": None} if isinstance(document, Mapping) and "url" in own else document
        reply = annotator.annotate(parse(fields, defaults, strict=strict))
    except LexicaError as error:
        return replace(failure(document, str(error)), own=own or None)
    return replace(reply, own=own) if own else reply


def own_keys(document: object) -> dict[str, Any]:
    """What is no field of a request. A `url` beside the content only says where that came from."""
    if not isinstance(document, Mapping):
        return {}
    has_content = document.get("text") is not None or document.get("html") is not None
    return {key: value for key, value in document.items() if not is_field(key, value) or (key == "url" and has_content)}


def failure(document: object, message: str) -> Failure:
    if isinstance(document, Path):
        return Failure(files.name_of(document), message.encode(errors="replace").decode())
    name = document.get("id") if isinstance(document, Mapping) else None
    return Failure(name if isinstance(name, str | int) else None, message)


def check_defaults(annotator: "DocumentAnnotator", defaults: Mapping[str, Any]) -> None:
    """Fail once, and before any work, on an option that would fail every document."""
    lang = defaults.get("lang") or annotator.languages[0]
    annotator.annotate(parse({**defaults, "text": "", "lang": lang, "spans": None, "explain": False}))


def annotate_lines(
    spec: AnnotatorSpec, blocks: Iterator[LineBlock], defaults: Mapping[str, Any], write: Writer, pool: Pool
) -> Iterator[Answers]:
    """Whenever the input pauses, all that came before is answered, so a program can send a line and await its reply."""
    work = partial(_answer_lines, spec, defaults, write)
    for first in blocks:
        burst = json_lines.until_pause(chain([first], blocks))
        head, size = [], 0
        for lines in burst:
            head.append(lines)
            size += len(lines.data) + LINE_BYTES * lines.data.count(b"\n") if lines.data else 0
            if size > SMALL_BYTES:
                break
        yield from pool.map(work, chain(head, burst)) if size > SMALL_BYTES else pool.map(work, head, threads=True)


def annotate_files(
    spec: AnnotatorSpec, paths: Sequence[Path], defaults: Mapping[str, Any], write: Writer, pool: Pool
) -> Iterator[Answers]:
    groups: list[list[Path]] = []
    total = filled = 0
    for path in paths:
        if not groups or filled > json_lines.BLOCK_BYTES or len(groups[-1]) == GROUP:
            groups.append([])
            filled = 0
        size = path.stat().st_size if path.is_file() else 0
        groups[-1].append(path)
        total, filled = total + size, filled + size
    return pool.map(partial(_answer_files, spec, defaults, write), groups, threads=total <= SMALL_BYTES)


def annotate_documents(
    spec: AnnotatorSpec, documents: Iterable[object], defaults: Mapping[str, Any], pool: Pool
) -> Iterator[Reply | Failure]:
    """The same for files and Python mappings, as replies. The pool is closed at the end."""
    documents = iter(documents)
    groups = iter(lambda: list(islice(documents, GROUP)), [])
    with pool:
        yield from chain.from_iterable(pool.map(partial(_answer_documents, spec, defaults), groups))


def _answer_file(annotator: "DocumentAnnotator", path: Path, defaults: Mapping[str, Any]) -> Reply:
    fields, extracted = files.read(path, annotator.max_bytes)
    reply = annotator.annotate(parse(fields | {"id": files.name_of(path)}, defaults))
    return replace(reply, text=fields["text"]) if extracted else reply


def _answer_lines(spec: AnnotatorSpec, defaults: Mapping[str, Any], write: Writer, lines: LineBlock) -> Answers:
    replies = []
    for number, value in json_lines.decoded(lines, spec.max_bytes):
        reply = value if isinstance(value, Failure) else answer(shared(spec), value, defaults)
        replies.append(replace(reply, error=f"line {number}: {reply.error}") if isinstance(reply, Failure) else reply)
    return _written(replies, write)


def _answer_files(spec: AnnotatorSpec, defaults: Mapping[str, Any], write: Writer, paths: list[Path]) -> Answers:
    return _written(_answer_documents(spec, defaults, paths), write)


def _answer_documents(
    spec: AnnotatorSpec, defaults: Mapping[str, Any], documents: Sequence[object]
) -> list[Reply | Failure]:
    annotator = shared(spec)
    return [answer(annotator, document, defaults) for document in documents]


def _written(replies: list[Reply | Failure], write: Writer) -> Answers:
    return Answers(write(replies), len(replies), [reply for reply in replies if isinstance(reply, Failure)])

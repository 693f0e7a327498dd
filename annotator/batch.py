"""JSON Lines in, JSON Lines out, in order and in constant memory, over a pool's workers."""

import codecs
import io
import select
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from xlexica.annotator.request import MAX_BYTES, Failure, Reply, parse
from xlexica.lexica_store.build.generation import Build
from xlexica.runtime.errors import LexicaError
from xlexica.runtime.pool import Pool

if TYPE_CHECKING:
    from xlexica.annotator.documents import DocumentAnnotator

BLOCK_BYTES = 1 << 17
# Threads get through this much sooner than processes, which must start first.
SMALL_BYTES = 6_000_000
LINE_BYTES = 300  # what a line costs besides its text
PAUSE_SECONDS = 0.005
WORKER_MEMORY = 250 * 10**6  # the index is mapped, so all workers share it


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


class LineBlock(NamedTuple):
    first: int  # the number of the first line
    data: bytes | None  # None stands for one line that is too long to hold
    more: bool  # further input is waiting


class Answers(NamedTuple):
    data: bytes
    documents: int
    failures: int


def answer(
    annotator: "DocumentAnnotator", document: object, defaults: Mapping[str, Any], *, strict: bool = True
) -> Reply | Failure:
    try:
        return annotator.annotate(parse(document, defaults, strict=strict))
    except LexicaError as error:
        return failure(document, str(error))


def failure(document: object, message: str) -> Failure:
    name = document.get("id") if isinstance(document, Mapping) else None
    return Failure(name if isinstance(name, str | int) else None, message)


def check_defaults(annotator: "DocumentAnnotator", defaults: Mapping[str, Any]) -> None:
    """Fail once, and before any work, on an option that would fail every document."""
    lang = defaults.get("lang") or annotator.languages[0]
    annotator.annotate(parse({**defaults, "text": "", "lang": lang, "spans": None, "explain": False}))


def annotate_lines(
    spec: AnnotatorSpec, stream: io.BufferedIOBase, defaults: Mapping[str, Any], pool: Pool
) -> Iterator[Answers]:
    """Whenever the input pauses, all that came before is answered, so a program can send a line and await its reply."""
    # JSON may spend six bytes on a character.
    blocks, work = _lines(stream, 6 * spec.max_bytes + BLOCK_BYTES), partial(_answer_lines, spec, defaults)
    for first in blocks:
        burst = _until_pause(chain([first], blocks))
        head, size = [], 0
        for lines in burst:
            head.append(lines)
            size += len(lines.data) + LINE_BYTES * lines.data.count(b"\n") if lines.data else 0
            if size > SMALL_BYTES:
                break
        yield from pool.map(work, chain(head, burst)) if size > SMALL_BYTES else pool.map(work, head, threads=True)


def annotate_documents(
    spec: AnnotatorSpec, documents: Iterable[object], defaults: Mapping[str, Any], pool: Pool
) -> Iterator[Reply | Failure]:
    """The same for requests as Python mappings. The pool is closed at the end."""
    documents = iter(documents)
    groups = iter(lambda: list(islice(documents, 64)), [])
    with pool:
        yield from chain.from_iterable(pool.map(partial(_answer_documents, spec, defaults), groups))


def _until_pause(blocks: Iterable[LineBlock]) -> Iterator[LineBlock]:
    for lines in blocks:
        yield lines
        if not lines.more:
            return


def _lines(stream: io.BufferedIOBase, longest: int) -> Iterator[LineBlock]:
    """Whole lines, as many as have arrived."""
    number, unfinished, skipping = 1, bytearray(), False
    while block := stream.read1(BLOCK_BYTES):
        if number == 1 and not unfinished and block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise LexicaError("the input is UTF-16, but JSON Lines must be UTF-8; save it as UTF-8")
        if skipping:
            skipping, block = b"\n" not in block, block.partition(b"\n")[2]
        unfinished += block
        whole = len(unfinished) - len(block.rpartition(b"\n")[2]) if b"\n" in block else 0
        more = stream.seekable() or bool(select.select([stream], [], [], PAUSE_SECONDS)[0])
        if whole or not more:
            yield LineBlock(number, bytes(unfinished[:whole]), more)
            number += block.count(b"\n")
            del unfinished[:whole]
        if len(unfinished) > longest:
            yield LineBlock(number, None, False)
            number, unfinished, skipping = number + 1, bytearray(), True
    if unfinished:
        yield LineBlock(number, bytes(unfinished), False)


def _answer_lines(spec: AnnotatorSpec, defaults: Mapping[str, Any], lines: LineBlock) -> Answers:
    annotator, replies = shared(spec), list[Reply | Failure]()
    if lines.data is None:
        problem = f"line {lines.first}: larger than the limit of {spec.max_bytes / 1e6:g} MB (--max-text-mb)"
        replies.append(Failure(None, problem))
    for number, line in enumerate((lines.data or b"").split(b"\n"), lines.first):
        if line := line.removeprefix(codecs.BOM_UTF8).strip():
            try:
                reply = answer(annotator, msgspec.json.decode(line), defaults)
            except UnicodeDecodeError:
                reply = Failure(None, "not UTF-8; save the file as UTF-8")
            except (msgspec.DecodeError, RecursionError) as error:
                reply = Failure(None, f"not one JSON object on one line: {error}")
            replies.append(Failure(reply.id, f"line {number}: {reply.error}") if isinstance(reply, Failure) else reply)
    failures = sum(isinstance(reply, Failure) for reply in replies)
    return Answers(msgspec.json.Encoder().encode_lines(replies), len(replies), failures)


def _answer_documents(
    spec: AnnotatorSpec, defaults: Mapping[str, Any], documents: list[object]
) -> list[Reply | Failure]:
    annotator = shared(spec)
    return [answer(annotator, document, defaults) for document in documents]
